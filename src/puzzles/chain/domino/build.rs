//! Writing a chain link by link, with a loop back to each repeated value, and then its spares.
//!
//! While every link has a value of its own, one domino fits each place. A value that comes twice
//! makes a fork, but still one order: the loop between its two visits has to be laid first. A spare
//! starts with a slip that no link is worth, so it fits nowhere.

use super::{
    Data, Questions,
    face::Face,
    links::{Link, Links},
    roman::Numerals,
    times,
};
use crate::{
    curriculum::questions::{Focused, Source, check_skills},
    engine::{Choices, Recipe, Settings},
    refusal::{Result, require},
    rng::Rng,
};

const SPARES: usize = 2;
const TRIES: usize = 200;
/// After so many, a value need not look like the others.
const TRIES_ALIKE: usize = 100;
/// After so many, another sort of question is tried.
const TRIES_OF_A_SORT: usize = 25;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let level = recipe.level;
    let mode = recipe.mode_as();
    let least = level.of([5, 6, 8]);
    let has_few_values = recipe.skills.within.is_some_and(|most| most <= 20);
    Some(match mode {
        Questions::Time => Choices::of(least..=9, least),
        Questions::Roman => Choices::of(least..=9, level.of([6, 8, 9])),
        _ if recipe.skills.focus.is_some() => Choices::of(least..=8, level.of([6, 7, 8])),
        _ if recipe.year <= 2 || has_few_values => Choices::of(least..=12, least),
        _ => Choices::of(least..=12, level.of([6, 8, 10])),
    })
}

pub fn check(settings: &Settings<Questions>) -> Result<()> {
    let values = settings.size.saturating_sub(1 + loops(settings)) + SPARES;
    require!(
        settings.skills.within.is_none_or(|most| values < most as usize),
        "there are too few different answers for {} dominoes; lower the size or raise within",
        settings.size
    );
    check_skills(&settings.skills)
}

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let year = settings.year;
    let mut source: Box<dyn Links> = match settings.mode {
        Questions::Time => return times::data(settings, rng),
        _ if settings.skills.focus.is_some() => Box::new(Focused::new(settings.skills, year, rng)?),
        Questions::Roman => Box::new(Numerals::new(year, rng)),
        mode => Box::new(Source::new(mode.subject()?, year, settings.skills, rng)),
    };
    let mut links = Vec::<Link>::new();
    let mut halves = Vec::new();
    for value in visits(settings, rng) {
        let is_return = value < links.len();
        if !is_return {
            links.push(new_link(&mut *source, &links, rng)?);
        }
        let Link { answer, questions, .. } = &links[value];
        halves.extend([questions[usize::from(is_return)].clone(), answer.clone()]);
    }
    let end = halves.pop()?;
    let start = halves.remove(0);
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
pub fn visits(settings: &Settings<Questions>, rng: &mut Rng) -> Vec<usize> {
    let links = settings.size - 1;
    let loops = loops(settings);
    if settings.year == 1 && loops > 0 {
        // In Year 1 it passes none: one domino leads straight back, so there is no looking ahead.
        let values = links - loops;
        let mut visits =
            Vec::from_iter((0..values).chain(rng.shuffled(0..values - 1).into_iter().take(loops)));
        visits.sort_unstable();
        return visits;
    }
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
    let mut visits = Vec::new();
    let mut next = 0;
    for run in runs.into_iter().chain([1]) {
        visits.extend(next..next + run);
        if run > 1 {
            visits.push(next);
        }
        next += run;
    }
    visits
}
