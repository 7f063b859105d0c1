//! Edition 1's chains of times, and those of Year 1 above Easy. Its codes depend on every random
//! number that is drawn here.

use super::{
    Data, Questions,
    face::Face,
    links::{Link, Links},
    time::{DAY, HOUR, NOON, Time},
};
use crate::{curriculum::questions::Source, engine::Settings, rng::Rng};

const SPARES: usize = 2;
const TRIES: usize = 200;
/// After so many, a value need not look like the others.
const TRIES_ALIKE: usize = 100;
/// After so many, another sort of question is tried.
const TRIES_OF_A_SORT: usize = 25;

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let year = settings.year;
    let mut source: Box<dyn Links> = match settings.mode {
        Questions::Time => Box::new(Times::new(year, rng)),
        mode => Box::new(Source::new(mode.subject()?, year, settings.skills, rng)),
    };
    let (mut links, mut halves) = (Vec::<Link>::new(), Vec::new());
    for value in visits(settings.size - 1, loops(settings), rng) {
        let is_return = value < links.len();
        if !is_return {
            links.push(new_link(&mut *source, &links, rng)?);
        }
        let Link { answer, questions, .. } = &links[value];
        halves.extend([questions[usize::from(is_return)].clone(), answer.clone()]);
    }
    let (end, start) = (halves.pop()?, halves.remove(0));
    let mut dominoes = halves.as_chunks::<2>().0.to_vec();
    dominoes.extend(spares(&mut *source, &links, rng)?);
    rng.shuffle(&mut dominoes);
    Some(Data { start, end, dominoes, spares: Some(SPARES) })
}

fn loops(settings: &Settings<Questions>) -> usize {
    settings.level.of([0, 1, 2])
}

/// A link whose value none of these has.
fn new_link(source: &mut dyn Links, links: &[Link], rng: &mut Rng) -> Option<Link> {
    (0..TRIES).find_map(|tries| {
        if tries % TRIES_OF_A_SORT == 0 {
            source.advance();
        }
        source.link(tries < TRIES_ALIKE, rng).filter(|link| is_new(&link.answer, links))
    })
}

fn is_new(face: &Face, links: &[Link]) -> bool {
    links.iter().all(|link| !link.answer.matches(face))
}

/// Each starts with a slip in a different link. The last link is given, so it tempts nobody.
fn spares(source: &mut dyn Links, links: &[Link], rng: &mut Rng) -> Option<Vec<[Face; 2]>> {
    let mut spares: Vec<[Face; 2]> = Vec::new();
    for link in rng.shuffled(links.split_last()?.1) {
        let is_free =
            |slip: &Face| is_new(slip, links) && spares.iter().all(|[left, _]| !left.matches(slip));
        let Some(slip) = source.slips(link, rng).into_iter().find(is_free) else { continue };
        // The shortest lists of values are used up by the longest chains.
        let onward = new_link(source, links, rng).or_else(|| source.link(false, rng))?;
        let [question, _] = onward.questions;
        if !question.matches(&slip) {
            spares.push([slip, question]);
        }
        if spares.len() == SPARES {
            return Some(spares);
        }
    }
    None
}

/// Which value each link has, numbered as they first appear. A loop passes one or two others.
fn visits(links: usize, loops: usize, rng: &mut Rng) -> Vec<usize> {
    // The last link stays outside the loops: the domino marked End would be no real rival.
    let mut spare = links.saturating_sub(3 * loops + 1);
    let mut runs = Vec::new();
    for _ in 0..loops {
        let longer = usize::from(spare > 0 && rng.chance(2, 3));
        spare -= longer;
        runs.push(2 + longer);
    }
    runs.extend(std::iter::repeat_n(1, spare));
    rng.shuffle(&mut runs);
    let (mut visits, mut next) = (Vec::new(), 0);
    for run in runs.into_iter().chain([1]) {
        visits.extend(next..next + run);
        if run > 1 {
            visits.push(next);
        }
        next += run;
    }
    visits
}

struct Times {
    year: u8,
    hours: Vec<i64>,
    minutes: Vec<i64>,
}

impl Times {
    fn new(year: u8, rng: &mut Rng) -> Self {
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
        Some(Link::asked(questions, self.answer(time)))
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
