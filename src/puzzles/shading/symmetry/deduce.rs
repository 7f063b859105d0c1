//! Symmetry's steps: reflecting one shape in one mirror line, and finding a mirror line.

use super::{CHOSEN, MirrorLine, RULED_OUT, Symmetry, explain, shape_in};
use crate::{
    board::{Board, Edit, Slot},
    engine::{Level, Reasoning, Trail},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

const ONE_MIRROR: Technique = Technique::plain("one-mirror");
const TWO_MIRRORS: Technique = Technique::hard("two-mirrors");
const DIAGONAL: Technique = Technique::hard("diagonal-mirror");
const NOT_A_MIRROR: Technique = Technique::hard("not-a-mirror");
const LAST_LINE: Technique = Technique::plain("last-line");
pub const TECHNIQUES: &[&Technique] =
    &[&ONE_MIRROR, &TWO_MIRRORS, &DIAGONAL, &NOT_A_MIRROR, &LAST_LINE];

pub enum Why {
    Reflection(Reflection),
    /// The shape in `source` can have no reflection in the lettered line.
    NotAMirror {
        lettered: Slot,
        line: MirrorLine,
        source: Slot,
    },
    LastLine(Slot),
}

pub struct Reflection {
    pub source: Slot,
    pub image: Slot,
    pub line: MirrorLine,
    pub shape: usize,
}

impl Reasoning for Symmetry {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        for technique in [&ONE_MIRROR, &DIAGONAL, &TWO_MIRRORS] {
            for line in self.mirrors(board) {
                for source in self.grid.cells() {
                    let Some(shape) = shape_in(board, source) else { continue };
                    let Some(image) = line.image(self.grid, source) else { continue };
                    let needs = match (board.is_given(source), line.mirror.is_diagonal()) {
                        (true, false) => &ONE_MIRROR,
                        (true, true) => &DIAGONAL,
                        (false, _) => &TWO_MIRRORS,
                    };
                    if needs == technique && board.is_blank(image) {
                        let why = Why::Reflection(Reflection { source, image, line, shape });
                        found(Deduction { technique, edits: vec![Edit::pick(image, shape)], why })?;
                    }
                }
            }
        }
        self.find_the_line(board, found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        match deduction.why {
            Why::Reflection(ref reflection) => explain::reflection(self, board, reflection),
            Why::NotAMirror { lettered, line, source } => {
                explain::not_a_mirror(self, board, lettered, line, source)
            }
            Why::LastLine(lettered) => explain::last_line(self, lettered),
        }
    }

    /// Every shape takes a step of its own, so the lines to rule out, or else the mirrors, set the
    /// level.
    fn grade(&self, trail: &Trail) -> Option<Level> {
        Some(match (trail.uses(&NOT_A_MIRROR), trail.uses(&DIAGONAL), trail.uses(&TWO_MIRRORS)) {
            (0, 0, 0) => Level::Easy,
            (1, ..) | (0, 0, _) => Level::Standard,
            _ => Level::Challenge,
        })
    }
}

impl Symmetry {
    fn find_the_line(&self, board: &Board, found: Found<Why>) -> Flow {
        let left: Vec<(Slot, MirrorLine)> =
            self.lettered().filter(|&(slot, _)| board.pick(slot) != Some(RULED_OUT)).collect();
        if left.iter().any(|&(slot, _)| !board.is_blank(slot)) {
            return NO_MORE;
        }
        if let [(lettered, _)] = left[..] {
            let edits = vec![Edit::pick(lettered, CHOSEN)];
            return found(Deduction { technique: &LAST_LINE, edits, why: Why::LastLine(lettered) });
        }
        for (lettered, line) in left {
            if let Some(source) = line.misfit(self.grid, |slot| shape_in(board, slot)) {
                let edits = vec![Edit::pick(lettered, RULED_OUT)];
                let why = Why::NotAMirror { lettered, line, source };
                found(Deduction { technique: &NOT_A_MIRROR, edits, why })?;
            }
        }
        NO_MORE
    }
}
