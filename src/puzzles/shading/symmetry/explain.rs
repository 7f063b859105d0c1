//! Symmetry's steps in words.

use super::{Mirror, Symmetry, deduce::Reflection, shape_name};
use crate::{
    board::{Board, Part},
    reason::Words,
    text::{counted, naming, text},
};

pub fn words(puzzle: &Symmetry, board: &Board, reflection: &Reflection) -> Words {
    let &Reflection { source, mirror, shape } = reflection;
    let image = mirror.image(puzzle.grid, source);
    let [[row, col], [to_row, to_col]] = [source, image].map(|slot| puzzle.grid.place(slot));
    let this = if board.is_given(source) { "this" } else { "this new" };
    let this = naming(format!("{this} {}", shape_name(shape)), [Part::Slot(source)]);
    let reflection = naming("its reflection", [Part::Slot(image)]);
    let line = match mirror {
        _ if puzzle.data.mirrors.len() == 1 => "the mirror line",
        Mirror::Vertical => "the vertical mirror line",
        Mirror::Horizontal => "the horizontal mirror line",
        Mirror::Falling => "the downhill mirror line",
        Mirror::Rising => "the uphill mirror line",
    };
    let reason = if mirror.is_diagonal() {
        let distance = col.abs_diff(to_col);
        let across = if to_col > col { "right" } else { "left" };
        let down = if to_row > row { "down" } else { "up" };
        text!(
            "From {this}, go {squares} {across} to {line}. \
             Then go {distance} {down} to {reflection}.",
            this,
            squares = counted(distance, "square"),
            distance,
            across,
            line,
            down,
            reflection
        )
    } else {
        let distance = (row.abs_diff(to_row) + col.abs_diff(to_col)).div_ceil(2);
        let (here, there) = match mirror {
            Mirror::Vertical if to_col > col => ("left of", "right of"),
            Mirror::Vertical => ("right of", "left of"),
            _ if to_row > row => ("above", "below"),
            _ => ("below", "above"),
        };
        text!(
            "{this} is {squares} {here} {line}. {reflection} is {distance} {there} that line.",
            this,
            squares = counted(distance, "square"),
            here,
            line,
            reflection = reflection.capitalised(),
            distance,
            there
        )
    };
    let nudge = text!("How far is {this} from {line}? Where is its reflection?", this, line);
    Words::new(nudge, reason.capitalised())
        .resting_on([Part::Slot(source)])
        .looking_at([Part::Slot(source)])
}
