//! What a tap or a drag does to the sea, the counts and the fleet.

use super::{Battleships, SHIP, WATER};
use crate::{
    board::{Board, Edit, Part},
    engine::Tap,
    puzzles::shading::{
        cycle,
        tally::{Shading, edits},
    },
    text::{counted, text},
};

pub fn tap(puzzle: &Battleships, board: &Board, part: Part) -> Tap {
    match part {
        Part::Clue(line) => tap_count(puzzle, board, line),
        Part::Card(ship) => Tap::default().noting(text!(
            "This ship covers {length}. Mark it in the sea, with water at its ends, to tick it off.",
            length = counted(puzzle.fleet[ship], puzzle.noun())
        )),
        Part::Slot(slot) if board.is_given(slot) && board.pick(slot) == Some(SHIP) => {
            Tap::default().noting("This piece of ship is given. The ship may be longer than this.")
        }
        _ => cycle(board, part, &[SHIP, WATER]),
    }
}

/// A line that has all its pieces is filled with water.
fn tap_count(puzzle: &Battleships, board: &Board, line: usize) -> Tap {
    let tally = puzzle.lines[line];
    let shading = Shading::of(board);
    match tally.needed(&shading) {
        0 => Tap::edit(edits(tally.open(&shading), WATER)),
        needed => Tap::default().noting(text!(
            "{title} still needs {pieces}.",
            title = puzzle.line_name(line).capitalised(),
            pieces = counted(needed, "ship piece")
        )),
    }
}

/// Water spreads from water, and otherwise a ship is laid. What is marked already stays.
pub fn drag(board: &Board, path: &[Part]) -> Tap {
    let slot = |&part: &Part| if let Part::Slot(slot) = part { Some(slot) } else { None };
    let slots = path.iter().filter_map(slot);
    let pick = slots.clone().next().and_then(|first| board.pick(first)).unwrap_or(SHIP);
    Tap::edit(slots.filter(|&slot| board.is_blank(slot)).map(|slot| Edit::pick(slot, pick)))
}
