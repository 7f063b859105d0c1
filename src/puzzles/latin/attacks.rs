//! Cheap rules that must not fill a Latin square.

use crate::{
    board::{Board, Slot},
    conformance::{Attack, Tally},
    engine::Game,
};

const KINDS: [&str; 4] = ["sudoku", "killer", "cages", "towers"];

/// `guess` is told the solved board, its size and a blank, and may pass.
fn fails(name: &str, others: usize, guess: impl Fn(&Board, usize, Slot) -> Option<usize>) {
    let play = |game: &Game, tally: &mut Tally| {
        let solved = game.solved().unwrap();
        let size = game.surface.picks(0);
        for cell in solved.slots().filter(|&cell| !solved.is_given(cell)) {
            if let Some(pick) = guess(&solved, size, cell) {
                tally.record(solved.pick(cell) == Some(pick), 1.0 / (size - others) as f64);
            }
        }
    };
    for kind in KINDS {
        Attack { name, kind, modes: &[], play: &play }.fails();
    }
}

#[test]
fn counting_on_from_the_left_fails() {
    fails("count on from the cell to the left", 1, |solved, size, cell| {
        let left = (cell % size > 0).then(|| cell - 1)?;
        Some((solved.pick(left)? + 1) % size)
    });
}

#[test]
fn writing_the_columns_own_number_fails() {
    fails("write 1, 2, 3 along each row", 0, |_, size, cell| Some(cell % size));
}
