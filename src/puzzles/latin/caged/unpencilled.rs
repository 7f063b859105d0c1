//! Choosing givens for Year 1, whose walkthrough never makes a pencil mark.

use super::Caged;
use crate::{
    engine::Level,
    puzzles::latin::{
        Givens,
        build::{self, Candidate},
        deduce::{self, Step},
        houses::{ONLY_NUMBER, ONLY_PLACE},
        notes::Notes,
    },
    reason::Flow,
    rng::Rng,
};

/// Gives numbers until the walkthrough finishes, and takes back those that it can spare. The level
/// goes by the steps that read a row and a column together.
pub fn givens(draft: &Candidate<Caged>, level: Level, rng: &mut Rng) -> Option<Givens> {
    let square = draft.square;
    let order = rng.shuffled(square.grid.cells());
    let mut givens = vec![None; order.len()];
    let mut walk = Walk::of(draft, &givens);
    while let Some(&cell) = order.iter().find(|&&cell| walk.notes.is_blank(cell)) {
        givens[cell] = Some(draft.solution[cell]);
        walk = Walk::of(draft, &givens);
    }
    for &cell in &order {
        let Some(given) = givens[cell].take() else { continue };
        match Walk::of(draft, &givens) {
            without if without.notes.is_full() => walk = without,
            _ => givens[cell] = Some(given),
        }
    }
    let no_cages = Caged::checked(square, Vec::new()).ok()?;
    let needs_the_cages = !build::settled(&no_cages, square, &givens).is_full();
    let is_sparse = givens.iter().flatten().count() <= order.len() / 3;
    (needs_the_cages && is_sparse && Level::of_hard_steps(walk.crossings) == level)
        .then_some(givens)
}

/// The walkthrough, up to where it would stop or take a pencil.
struct Walk<'a> {
    notes: Notes<'a>,
    /// How many of its steps read a row and a column together.
    crossings: usize,
}

impl<'a> Walk<'a> {
    fn of(draft: &Candidate<'a, Caged>, givens: &Givens) -> Self {
        let mut walk = Self { notes: Notes::of_givens(draft.square, givens), crossings: 0 };
        loop {
            let mut first = None;
            let mut take = |_: &mut Notes, step: Step<_>| {
                first = Some(step);
                Flow::Break(())
            };
            let _ = deduce::quick_steps(draft.clues, &mut walk.notes, &mut take);
            let Some(step) = first.filter(|step| !step.effect.in_pencil) else { return walk };
            walk.notes.apply(&step.effect);
            walk.crossings += usize::from([&ONLY_PLACE, &ONLY_NUMBER].contains(&step.technique));
        }
    }
}
