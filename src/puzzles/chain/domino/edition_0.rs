//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{Data, Questions, face::Face};
use crate::{
    curriculum::questions::{Question, edition_0::Source},
    engine::{Choices, Edition, Recipe, RetiredChoices, Settings},
    rng::Rng,
};

const TRIES: usize = 40;

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    let least = recipe.level.of([5, 6, 8]);
    let usual = if recipe.year <= 2 { least } else { recipe.level.of([6, 9, 12]) };
    Some(Choices::of(least..=12, usual))
}

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let mut source = Source::new(settings.mode.subject()?, settings.year, rng);
    // Each value's answer, and the questions for its first visit and its second.
    let mut values: Vec<(Question, [Question; 2])> = Vec::new();
    let mut halves = Vec::new();
    for value in visits(settings.size - 1, settings.level.of([0, 1, 2]), rng) {
        let is_return = value < values.len();
        if !is_return {
            let is_new = |(answer, _): &(Question, _)| {
                values.iter().all(|(other, _)| other.worth() != answer.worth())
            };
            values.push((0..TRIES).filter_map(|_| source.equals(rng)).find(is_new)?);
            source.advance();
        }
        let (answer, questions) = &values[value];
        for half in [&questions[usize::from(is_return)], answer] {
            halves.push(Face::Question(half.as_stored()?));
        }
    }
    let (end, start) = (halves.pop()?, halves.remove(0));
    let chain = halves.as_chunks::<2>().0;
    let order = rng.shuffled(0..chain.len());
    (!order.is_sorted()).then(|| Data {
        start,
        end,
        dominoes: order.iter().map(|&place| chain[place].clone()).collect(),
        spares: None,
    })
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
