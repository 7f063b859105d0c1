//! A chain of times, in which neither the hour nor the minutes are enough alone.
//!
//! One of the two has many values, and the other only two, which leave most of the bank to choose
//! from. Three dominoes then get a twin among the spares, alike in the first at both ends.

use super::{
    Data, Questions, build,
    face::Face,
    time::{DAY, HOUR, NOON, Time},
};
use crate::{curriculum::Focus, engine::Settings, rng::Rng};

const TWINS: usize = 3;

/// What is turned into what.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    ClockToWords,
    ClockToDigits,
    WordsToDigits,
    ToTwentyFour,
    /// With at most so many minutes added.
    Later(i64),
}

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let task = match (settings.skills.focus, settings.year) {
        (Some(Focus::Minutes), _) => Task::WordsToDigits,
        (Some(_), _) => Task::Later(55),
        (None, ..=2) => Task::ClockToWords,
        (None, 3) => Task::ClockToDigits,
        (None, 4) => Task::ToTwentyFour,
        (None, _) => Task::Later(115),
    };
    let (many, two) = parts(task, settings.year, rng);
    let visits = build::visits(settings, rng);
    let sides = rng.shuffled((0..visits.len()).map(|value| value % 2));
    let time = |value: usize, is_twin: bool| {
        Some(many.get(value)? + two[sides[value] ^ usize::from(is_twin)])
    };
    let mut halves = Vec::new();
    for &value in &visits {
        halves.extend([task.question(time(value, false)?, rng)?, task.answer(time(value, false)?)]);
    }
    let end = halves.pop()?;
    let start = halves.remove(0);
    let mut dominoes = halves.as_chunks::<2>().0.to_vec();
    for place in rng.shuffled(0..visits.len() - 1).into_iter().take(TWINS) {
        let onward = time(visits[place + 1], rng.chance(1, 2))?;
        dominoes.push([task.answer(time(visits[place], true)?), task.question(onward, rng)?]);
    }
    rng.shuffle(&mut dominoes);
    Some(Data { start, end, dominoes, spares: Some(TWINS) })
}

/// A time is one of the many, which are in the order to be used, added to one of the two.
fn parts(task: Task, year: u8, rng: &mut Rng) -> (Vec<i64>, [i64; 2]) {
    let two_hours = |first: i64| [first * HOUR, (first + 1) * HOUR];
    match task {
        Task::ClockToWords if year == 1 => (rng.shuffled((0..12).map(|hour| hour * HOUR)), [0, 30]),
        // Each "past" comes with its "to".
        Task::ClockToWords | Task::ClockToDigits => {
            let pairs = rng.shuffled([[0, 30], [15, 45], [5, 55], [10, 50], [20, 40], [25, 35]]);
            (
                pairs.into_iter().flat_map(|pair| rng.shuffled(pair)).collect(),
                two_hours(rng.range(0..=10)),
            )
        }
        Task::WordsToDigits => {
            let to = rng.shuffled((2..30).filter(|minutes| minutes % 5 != 0));
            let mut minutes = vec![HOUR - to[0], HOUR - to[1], to[0]];
            minutes.extend(to[2..].iter().map(|to| HOUR - to));
            rng.shuffle(&mut minutes[..4]);
            (minutes, two_hours(rng.range(0..=10)))
        }
        // Each hour comes in the morning and after noon.
        Task::ToTwentyFour => {
            let hours =
                rng.shuffled(0..12).into_iter().flat_map(|hour| [hour * HOUR + NOON, hour * HOUR]);
            let minutes = rng.shuffled((5..HOUR).step_by(5));
            (hours.collect(), [minutes[0], minutes[1]])
        }
        // Before Year 5 every hour is one that a 12-hour clock has too.
        Task::Later(_) => {
            let first = if year < 5 { 11 } else { rng.range(9..=19) };
            (rng.shuffled((5..=45).step_by(5)), two_hours(first))
        }
    }
}

impl Task {
    fn question(self, time: i64, rng: &mut Rng) -> Option<Face> {
        Some(Face::Time(match self {
            Self::ClockToWords | Self::ClockToDigits => Time::Clock(time),
            Self::WordsToDigits => Time::Words(time),
            Self::ToTwentyFour => Time::AmPm(time),
            Self::Later(most) => {
                // It always passes an hour, from a start that is not on one.
                let spans = (time % HOUR + 5..=most).step_by(5);
                let by = rng.pick(&Vec::from_iter(spans.filter(|by| (time - by) % HOUR > 0)))?;
                Time::Later(time - by, by)
            }
        }))
    }

    fn answer(self, time: i64) -> Face {
        Face::Time(match self {
            Self::ClockToWords => Time::Words(time % NOON),
            Self::ClockToDigits | Self::WordsToDigits => Time::Digital(time % NOON),
            Self::ToTwentyFour | Self::Later(_) => Time::TwentyFour(time % DAY),
        })
    }
}
