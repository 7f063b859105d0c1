//! Choosing the times of one chain. They share a few hours and minutes, so both must be read.

use super::{
    face::Face,
    links::{Link, Links},
    time::{DAY, HOUR, NOON, Time},
};
use crate::rng::Rng;

pub struct Times {
    year: u8,
    hours: Vec<i64>,
    minutes: Vec<i64>,
}

impl Times {
    pub fn new(year: u8, rng: &mut Rng) -> Self {
        let (first, past) = (rng.range(0..=11), [5, 10, 20, 25][rng.below(4)]);
        let (hours, minutes) = match year {
            ..=1 => ((first..first + 5).collect(), vec![0, 30]),
            2 | 3 => {
                let [one, other] = if rng.chance(2, 3) { [15, 45] } else { [0, 30] };
                ((first..first + 3).collect(), vec![past, HOUR - past, one, other])
            }
            4 => {
                let hours = (first..first + 5).flat_map(|hour| [hour, (hour + 12) % 24]);
                (hours.collect(), vec![5 * rng.range(1..=11)])
            }
            _ => ((first + 8..first + 11).collect(), (5 + past % 10..=40).step_by(10).collect()),
        };
        Self { year, hours, minutes }
    }

    fn answer(&self, time: i64) -> Face {
        let time = time.rem_euclid(DAY);
        Face::Time(match self.year {
            ..=2 => Time::Words(time % NOON),
            3 => Time::Digital(time % NOON),
            _ => Time::TwentyFour(time),
        })
    }
}

impl Links for Times {
    fn link(&self, _alike: bool, rng: &mut Rng) -> Option<Link> {
        let time = rng.pick(&self.hours)? * HOUR + rng.pick(&self.minutes)?;
        let mut question = || match self.year {
            ..=3 => Some(Time::Clock(time)),
            4 => Some(Time::AmPm(time)),
            _ => {
                // It always passes an hour, from a start that is not on one.
                let by = time % HOUR + 5 * rng.range(1..=18);
                ((time - by) % HOUR > 0).then_some(Time::Later(time - by, by))
            }
        };
        let questions = [question()?, question()?].map(Face::Time);
        Some(Link { answer: self.answer(time), questions })
    }

    fn slips(&self, link: &Link, rng: &mut Rng) -> Vec<Face> {
        let Face::Time(answer) = link.answer else { return Vec::new() };
        let time = answer.minutes();
        let errors = match self.year {
            ..=1 => vec![HOUR, -HOUR],
            // The wrong hour, or "to" for "past".
            2 | 3 => vec![HOUR, -HOUR, (HOUR - time % HOUR) - time % HOUR],
            // The wrong half of the day, or 15:00 taken for 5 o'clock.
            4 => vec![NOON, 2 * HOUR, -2 * HOUR],
            // The hour not carried, or taken to have 100 minutes.
            _ => vec![-HOUR, -40, 10],
        };
        rng.shuffled(errors).into_iter().map(|error| self.answer(time + error)).collect()
    }
}
