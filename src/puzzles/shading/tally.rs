//! Clues that count how many of a set of squares are filled.

use crate::{
    board::{Board, Edit, Grid, Part, Squares},
    num::{Calculation, Op},
};

/// The picks of a square that holds something, such as a gem, or nothing.
pub const EMPTY: usize = 0;
pub const FILLED: usize = 1;

pub fn parts(squares: Squares) -> impl Iterator<Item = Part> {
    squares.iter().map(Part::Slot)
}

pub fn edits(squares: Squares, pick: usize) -> Vec<Edit> {
    squares.iter().map(|slot| Edit::pick(slot, pick)).collect()
}

/// The full board on which just these squares are filled.
pub fn solution_of(grid: Grid, filled: Squares) -> Board {
    Board::of_picks(grid.cells().map(|slot| if filled.contains(slot) { FILLED } else { EMPTY }))
}

/// A solution as JSON has it: the row and column of each filled square.
pub fn answer(grid: Grid, solution: &Board) -> serde_json::Value {
    Shading::of(solution).filled.iter().map(|slot| serde_json::json!(grid.place(slot))).collect()
}

/// What a board says of its squares. The rest are marked as empty.
#[derive(Clone, Copy, Default)]
pub struct Shading {
    pub filled: Squares,
    pub open: Squares,
}

impl Shading {
    pub fn of(board: &Board) -> Self {
        let mut shading = Self::default();
        for slot in board.slots() {
            match board.pick(slot) {
                None => shading.open = shading.open.with(slot),
                Some(FILLED) => shading.filled = shading.filled.with(slot),
                Some(_) => {}
            }
        }
        shading
    }
}

/// A clue: so many of these squares are filled.
#[derive(Clone, Copy)]
pub struct Tally {
    pub squares: Squares,
    pub wanted: usize,
}

pub enum Fault {
    TooMany,
    NoRoom,
}

impl Tally {
    pub fn open(&self, shading: &Shading) -> Squares {
        self.squares & shading.open
    }

    pub fn found(&self, shading: &Shading) -> Squares {
        self.squares & shading.filled
    }

    /// The filled squares, if there are just as many as are wanted.
    pub fn made(&self, shading: &Shading) -> Option<Squares> {
        Some(self.found(shading)).filter(|found| found.count() == self.wanted)
    }

    pub fn needed(&self, shading: &Shading) -> usize {
        self.wanted.saturating_sub(self.found(shading).count())
    }

    /// How a pupil finds what is needed. `None` while nothing has been found.
    pub fn subtraction(&self, shading: &Shading) -> Option<Calculation> {
        let found = self.found(shading).count();
        (found > 0)
            .then(|| Calculation::new(self.wanted, Op::Subtract, found, self.needed(shading)))
    }

    /// The edits, if the count leaves every open square no pick but this.
    pub fn forces(&self, shading: &Shading, pick: usize) -> Option<Vec<Edit>> {
        let open = self.open(shading);
        if open.is_empty() {
            return None;
        }
        let would_fill = if pick == FILLED { open.count() } else { 0 };
        (would_fill == self.needed(shading)).then(|| edits(open, pick))
    }

    /// What is wrong, and the squares whose marks make it so.
    pub fn fault(&self, shading: &Shading) -> Option<(Fault, Squares)> {
        let found = self.found(shading);
        let open = self.open(shading);
        if found.count() > self.wanted {
            return Some((Fault::TooMany, found));
        }
        ((found | open).count() < self.wanted).then(|| (Fault::NoRoom, self.squares - found - open))
    }
}
