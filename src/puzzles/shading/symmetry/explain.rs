//! Symmetry's steps in words.

use super::{BLOCK, Mirror, MirrorLine, Symmetry, deduce::Reflection, shape_in, shape_name};
use crate::{
    board::{Board, Part, Slot},
    reason::Words,
    text::{Text, counted, naming, text},
};

pub fn reflection(puzzle: &Symmetry, board: &Board, reflection: &Reflection) -> Words {
    let &Reflection { source, image, line: MirrorLine { mirror, .. }, shape } = reflection;
    let [[row, col], [to_row, to_col]] = [source, image].map(|slot| puzzle.grid.place(slot));
    let this = if board.is_given(source) { "this" } else { "this new" };
    let this = naming(format!("{this} {}", shape_name(shape)), [Part::Slot(source)]);
    let reflection = naming("its reflection", [Part::Slot(image)]);
    let line = if puzzle.shown().count() + puzzle.data.hidden.iter().len() == 1 {
        "the mirror line"
    } else {
        match mirror {
            Mirror::Vertical => "the vertical mirror line",
            Mirror::Horizontal => "the horizontal mirror line",
            Mirror::Falling => "the downhill mirror line",
            Mirror::Rising => "the uphill mirror line",
        }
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

pub fn not_a_mirror(
    puzzle: &Symmetry,
    board: &Board,
    lettered: Slot,
    line: MirrorLine,
    source: Slot,
) -> Words {
    let shape = |slot| shape_name(shape_in(board, slot).unwrap_or(BLOCK));
    let this = naming(format!("this {}", shape(source)), [Part::Slot(source)]);
    let image = line.image(puzzle.grid, source);
    let lands = image.map_or(Text::of("off the grid"), |image| {
        naming(format!("onto a {}", shape(image)), [Part::Slot(image)])
    });
    let name = line_name(puzzle, lettered);
    Words::new(
        text!("Imagine a mirror on {name}. Where would {this} go?", name, this),
        text!(
            "{name} would reflect {this} {lands}. So it is not a mirror line.",
            name = name.capitalised(),
            this,
            lands
        ),
    )
    .resting_on([source].into_iter().chain(image).map(Part::Slot))
    .looking_at([source, lettered].map(Part::Slot))
}

pub fn last_line(puzzle: &Symmetry, lettered: Slot) -> Words {
    let name = line_name(puzzle, lettered).capitalised();
    let others = puzzle.lettered().map(|(slot, _)| slot).filter(|&slot| slot != lettered);
    Words::new(
        text!("Just one line with a letter is a mirror line. Which is left?"),
        text!("{name} is the only one left, so it is a mirror line.", name),
    )
    .resting_on(others.map(Part::Slot))
}

fn line_name(puzzle: &Symmetry, lettered: Slot) -> Text {
    naming(format!("line {}", puzzle.letter(lettered)), [Part::Slot(lettered)])
}
