//! Straight runs of squares: the ships that a board shows, and the places where one could lie.

use crate::{
    board::{Grid, Slot, Squares},
    puzzles::shading::tally::Shading,
};

/// A run of one square counts as lying across.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    /// The top or left end.
    pub first: Slot,
    pub length: usize,
    pub is_across: bool,
}

impl Run {
    /// Every run of this length that fits in the grid.
    pub fn all(grid: Grid, length: usize) -> impl Iterator<Item = Self> {
        let runs = grid.cells().flat_map(move |first| {
            [true, false].map(|is_across| Self { first, length, is_across })
        });
        runs.filter(move |run| {
            let [row, col] = grid.place(run.first);
            if run.is_across {
                col + length <= grid.cols
            } else {
                length > 1 && row + length <= grid.rows
            }
        })
    }

    /// The runs of ship squares on a board, each as long as it goes.
    pub fn shown(grid: Grid, ships: Squares) -> impl Iterator<Item = Self> {
        let next = move |slot, down, right| {
            grid.step(slot, down, right).filter(|&next| ships.contains(next))
        };
        let firsts = ships
            .iter()
            .filter(move |&slot| next(slot, -1, 0).is_none() && next(slot, 0, -1).is_none());
        firsts.map(move |first| {
            let reach = |down, right| {
                std::iter::successors(Some(first), |&slot| next(slot, down, right)).count()
            };
            let across = reach(0, 1);
            let down = reach(1, 0);
            Self { first, length: across.max(down), is_across: across >= down }
        })
    }

    pub fn last(self, grid: Grid) -> Slot {
        self.first + (self.length - 1) * self.stride(grid)
    }

    pub fn line(self, grid: Grid) -> usize {
        let [row, col] = grid.place(self.first);
        if self.is_across { row } else { grid.rows + col }
    }

    pub fn squares(self, grid: Grid) -> Squares {
        (self.first..).step_by(self.stride(grid)).take(self.length).collect()
    }

    /// The squares that touch it, at a side or a corner.
    pub fn surround(self, grid: Grid) -> Squares {
        let ([top, left], [bottom, right]) = (grid.place(self.first), grid.place(self.last(grid)));
        let rows = top.saturating_sub(1)..grid.rows.min(bottom + 2);
        let cols = move || left.saturating_sub(1)..grid.cols.min(right + 2);
        rows.flat_map(|row| cols().map(move |col| grid.cell(row, col))).collect::<Squares>()
            - self.squares(grid)
    }

    /// The squares into which it could grow.
    pub fn ends(self, grid: Grid) -> Squares {
        if self.length == 1 {
            return grid.beside(self.first).collect();
        }
        let (down, right) = if self.is_across { (0, 1) } else { (1, 0) };
        let ends = [grid.step(self.first, -down, -right), grid.step(self.last(grid), down, right)];
        ends.into_iter().flatten().collect()
    }

    fn stride(self, grid: Grid) -> usize {
        if self.is_across { 1 } else { grid.cols }
    }
}

/// The fleet, checked off against the ships on a board that have no room to grow.
pub struct Muster {
    pub whole: Vec<Run>,
    /// Ships that the fleet does not have, or has no more of.
    pub extra: Vec<Run>,
    /// For each ship of the fleet, whether it is among the whole ones.
    pub is_found: Vec<bool>,
}

impl Muster {
    pub fn of(grid: Grid, fleet: &[usize], shading: &Shading) -> Self {
        let mut muster =
            Self { whole: Vec::new(), extra: Vec::new(), is_found: vec![false; fleet.len()] };
        let is_closed = |run: &Run| !run.ends(grid).meets(shading.open | shading.filled);
        for run in Run::shown(grid, shading.filled).filter(is_closed) {
            match (0..fleet.len()).find(|&ship| fleet[ship] == run.length && !muster.is_found[ship])
            {
                Some(ship) => {
                    muster.is_found[ship] = true;
                    muster.whole.push(run);
                }
                None => muster.extra.push(run),
            }
        }
        muster
    }

    /// The ships of the fleet that are still to be found, longest first.
    pub fn missing(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.is_found.len()).filter(|&ship| !self.is_found[ship])
    }
}
