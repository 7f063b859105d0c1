//! Grids in which a tap moves a square on to its next state: crossed out, a gem, a ship.

#[cfg(test)]
mod attacks;
mod battleships;
mod draw;
mod edition_0;
mod levels;
mod lines;
mod mines;
mod pictured;
mod sumplete;
mod symmetry;
mod takuzu;
mod tally;
#[cfg(test)]
mod testing;
mod words;

pub use battleships::Battleships;
pub use mines::Mines;
pub use sumplete::Sumplete;
pub use symmetry::Symmetry;
pub use takuzu::Takuzu;

use crate::{
    board::{Board, Part},
    engine::{Tap, gestures},
};

/// The most rows or columns that the bit sets hold.
const LONGEST_SIDE: usize = 16;

/// Moves the tapped square on to the next pick in `order`.
fn cycle(board: &Board, part: Part, order: &[usize]) -> Tap {
    match part {
        Part::Slot(slot) => gestures::cycle(board, slot, order),
        _ => Tap::default(),
    }
}
