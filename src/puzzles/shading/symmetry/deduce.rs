//! Symmetry's steps, and their words: each reflects one shape in one mirror line.

use super::{Mirror, Symmetry, shape_in, shape_name};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Level, Reasoning, Trail},
    phrase::counted,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

const ONE_MIRROR: Technique = Technique::plain("one-mirror");
const TWO_MIRRORS: Technique = Technique::hard("two-mirrors");
const DIAGONAL: Technique = Technique::hard("diagonal-mirror");
pub const TECHNIQUES: &[&Technique] = &[&ONE_MIRROR, &TWO_MIRRORS, &DIAGONAL];

pub struct Reflection {
    source: Slot,
    mirror: Mirror,
    shape: usize,
}

impl Reasoning for Symmetry {
    type Why = Reflection;

    fn deduce(&self, board: &Board, found: Found<Reflection>) -> Flow {
        for technique in [&ONE_MIRROR, &DIAGONAL, &TWO_MIRRORS] {
            for &mirror in &self.data.mirrors {
                for source in board.slots() {
                    let (Some(shape), image) =
                        (shape_in(board, source), mirror.image(self.grid, source))
                    else {
                        continue;
                    };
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
        let Reflection { source, mirror, shape } = deduction.why;
        let ([row, col], [to_row, to_col]) =
            (self.grid.place(source), self.grid.place(mirror.image(self.grid, source)));
        let (across, down) =
            (if to_col > col { "right" } else { "left" }, if to_row > row { "down" } else { "up" });
        let name =
            format!("{}{}", if board.is_given(source) { "" } else { "new " }, shape_name(shape));
        let line = match mirror {
            _ if self.data.mirrors.len() == 1 => "the mirror line",
            Mirror::Vertical => "the vertical mirror line",
            Mirror::Horizontal => "the horizontal mirror line",
            Mirror::Falling => "the downhill mirror line",
            Mirror::Rising => "the uphill mirror line",
        };
        let reason = if mirror.is_diagonal() {
            let squares = counted(col.abs_diff(to_col), "square");
            format!(
                "From this {name}, go {squares} {across} to {line}. Turn there and go {squares} {down} to its reflection."
            )
        } else {
            let squares =
                counted((row.abs_diff(to_row) + col.abs_diff(to_col)).div_ceil(2), "square");
            let (here, there) = match mirror {
                Mirror::Vertical if to_col > col => ("left of", "right of"),
                Mirror::Vertical => ("right of", "left of"),
                _ if to_row > row => ("above", "below"),
                _ => ("below", "above"),
            };
            format!(
                "This {name} is {squares} {here} {line}, so its reflection is {squares} {there} it."
            )
        };
        Words::new(format!("How far is this {name} from {line}? Where is its reflection?"), reason)
            .resting_on([Part::Slot(source)])
            .looking_at([Part::Slot(source)])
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
