//! Gem Hunt's techniques: one count settles its squares, or one count lies inside another.

use super::{Mines, Number, explain};
use crate::{
    board::Board,
    engine::Reasoning,
    puzzles::shading::squares::{EMPTY, FILLED, Shading, Tally},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

const ALL_FOUND: Technique = Technique::plain("all-found");
const ALL_NEEDED: Technique = Technique::plain("all-needed");
pub const INSIDE: Technique = Technique::hard("one-inside-another");
const TOTAL: Technique = Technique::hard("the-total");
pub const TECHNIQUES: &[&Technique] = &[&ALL_FOUND, &ALL_NEEDED, &INSIDE, &TOTAL];

/// The counts that a step rests on.
#[derive(Clone, Copy)]
pub struct Why {
    /// The number whose squares are settled, or `None` for the total.
    pub outer: Option<Number>,
    /// A number whose open squares are all among those, and are left out.
    pub inner: Option<Number>,
    pub pick: usize,
}

impl Reasoning for Mines {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let shading = Shading::of(board);
        let unfinished =
            || self.numbers.iter().filter(|number| !number.tally.open(&shading).is_none());
        for (technique, pick) in [(&ALL_NEEDED, FILLED), (&ALL_FOUND, EMPTY)] {
            for &number in &self.numbers {
                if let Some(edits) = number.tally.forces(&shading, pick) {
                    found(Deduction {
                        technique,
                        edits,
                        why: Why { outer: Some(number), inner: None, pick },
                    })?;
                }
            }
        }
        let outers = unfinished().map(|&number| (&INSIDE, Some(number))).chain([(&TOTAL, None)]);
        for (technique, outer) in outers {
            let tally = outer.map_or(self.total, |number| number.tally);
            let inners = unfinished().map(|&number| Some(number));
            for inner in outer.is_none().then_some(None).into_iter().chain(inners) {
                let rest =
                    inner.map_or(Some(tally), |inner| outside(&tally, &inner.tally, &shading));
                for pick in [FILLED, EMPTY] {
                    if let Some(edits) = rest.and_then(|rest| rest.forces(&shading, pick)) {
                        found(Deduction { technique, edits, why: Why { outer, inner, pick } })?;
                    }
                }
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        explain::words(self, &Shading::of(board), deduction.why, deduction.edits.len())
    }
}

/// What is left of a count without the open squares of one that lies inside it.
fn outside(outer: &Tally, inner: &Tally, shading: &Shading) -> Option<Tally> {
    let shared = Some(inner.open(shading)).filter(|&open| (open - outer.squares).is_none())?;
    Some(Tally {
        squares: outer.squares - shared,
        wanted: outer.wanted.checked_sub(inner.needed(shading))?,
    })
}
