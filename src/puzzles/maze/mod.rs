//! Mazes: find the one route, by a property of numbers or by answering questions.

mod answer;
mod pictured;
mod property;

pub use answer::AnswerMaze;
pub use property::PropertyMaze;

use crate::{
    board::{Board, Slot},
    scene::Ink,
};

/// The two picks of a place in a maze. A blank place counts as `OFF`.
const ON: usize = 0;
const OFF: usize = 1;

/// The edge and the floor of the route as it is walked. Nobody takes blue for a mistake's red.
const TRAIL: Ink = Ink::Strong(1);
const TRAIL_FLOOR: Ink = Ink::Tint(1);

fn is_on(board: &Board, slot: Slot) -> bool {
    board.pick(slot) == Some(ON)
}

/// A solution in which just these places are on the route.
fn route_board(slots: usize, route: &[Slot]) -> Board {
    let mut picks = vec![OFF; slots];
    for &slot in route {
        picks[slot] = ON;
    }
    Board::of_picks(picks)
}
