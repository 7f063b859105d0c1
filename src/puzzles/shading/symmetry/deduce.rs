//! Symmetry's steps: each reflects one shape in one mirror line.

use super::{Mirror, Symmetry, explain, shape_in};
use crate::{
    board::{Board, Edit, Slot},
    engine::{Level, Reasoning, Trail},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

const ONE_MIRROR: Technique = Technique::plain("one-mirror");
const TWO_MIRRORS: Technique = Technique::hard("two-mirrors");
const DIAGONAL: Technique = Technique::hard("diagonal-mirror");
pub const TECHNIQUES: &[&Technique] = &[&ONE_MIRROR, &TWO_MIRRORS, &DIAGONAL];

pub struct Reflection {
    pub source: Slot,
    pub mirror: Mirror,
    pub shape: usize,
}

impl Reasoning for Symmetry {
    type Why = Reflection;

    fn deduce(&self, board: &Board, found: Found<Reflection>) -> Flow {
        for technique in [&ONE_MIRROR, &DIAGONAL, &TWO_MIRRORS] {
            for &mirror in &self.data.mirrors {
                for source in board.slots() {
                    let Some(shape) = shape_in(board, source) else { continue };
                    let image = mirror.image(self.grid, source);
                    let needs = match (board.is_given(source), mirror.is_diagonal()) {
                        (true, false) => &ONE_MIRROR,
                        (true, true) => &DIAGONAL,
                        (false, _) => &TWO_MIRRORS,
                    };
                    if needs == technique && board.is_blank(image) {
                        let why = Reflection { source, mirror, shape };
                        found(Deduction { technique, edits: vec![Edit::pick(image, shape)], why })?;
                    }
                }
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Reflection>) -> Words {
        explain::words(self, board, &deduction.why)
    }

    /// The mirrors set the level, since every shape takes a step of its own.
    fn grade(&self, trail: &Trail) -> Option<Level> {
        Some(match (trail.uses(&DIAGONAL), trail.uses(&TWO_MIRRORS)) {
            (0, 0) => Level::Easy,
            (0, _) => Level::Standard,
            _ => Level::Challenge,
        })
    }
}
