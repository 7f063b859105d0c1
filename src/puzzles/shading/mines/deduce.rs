//! Gem Hunt's techniques: one count settles its squares, or one count lies inside another.

use super::{Mines, Number, explain};
use crate::{
    board::Board,
    engine::Reasoning,
    puzzles::shading::tally::{EMPTY, FILLED, Shading, Tally},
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
        for (technique, pick) in [(&ALL_NEEDED, FILLED), (&ALL_FOUND, EMPTY)] {
            for &number in &self.numbers {
                if let Some(edits) = number.tally.forces(&shading, pick) {
                    let why = Why { outer: Some(number), inner: None, pick };
                    found(Deduction { technique, edits, why })?;
                }
            }
        }
        let unfinished =
            || self.numbers.iter().filter(|number| number.tally.squares.meets(shading.open));
        let mut offer = |technique, rest: Tally, outer, inner| {
            for pick in [FILLED, EMPTY] {
                if let Some(edits) = rest.forces(&shading, pick) {
                    found(Deduction { technique, edits, why: Why { outer, inner, pick } })?;
                }
            }
            NO_MORE
        };
        for &outer in unfinished() {
            for &inner in unfinished() {
                if let Some(rest) = outside(&outer.tally, &inner.tally, &shading) {
                    offer(&INSIDE, rest, Some(outer), Some(inner))?;
                }
            }
        }
        offer(&TOTAL, self.total, None, None)?;
        for &inner in unfinished() {
            if let Some(rest) = outside(&self.total, &inner.tally, &shading) {
                offer(&TOTAL, rest, None, Some(inner))?;
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        let settled = deduction.edits.iter().map(|edit| edit.slot).collect();
        explain::words(self, &Shading::of(board), deduction.why, settled)
    }
}

/// What is left of a count without the open squares of one that lies inside it. Wherever
/// the inner count puts its gems, the outer one counts them too, and so needs that many fewer.
fn outside(outer: &Tally, inner: &Tally, shading: &Shading) -> Option<Tally> {
    let shared = inner.open(shading);
    if !outer.squares.covers(shared) {
        return None;
    }
    Some(Tally {
        squares: outer.squares - shared,
        wanted: outer.wanted.checked_sub(inner.needed(shading))?,
    })
}
