//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{Data, Questions, build::visits, face::Face};
use crate::{
    curriculum::questions::{Question, edition_0::Source},
    engine::Settings,
    rng::Rng,
};

const TRIES: usize = 40;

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
