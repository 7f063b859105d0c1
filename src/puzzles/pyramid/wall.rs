//! The shape of a wall, whose bricks are numbered from the top in reading order.

use std::ops::RangeInclusive;

use crate::{
    board::Slot,
    num::{Exact, Op},
    refusal::{Result, require},
};

/// The rows of a wall from a file or the editor.
pub const ROWS: RangeInclusive<usize> = 2..=12;

#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub rows: usize,
}

/// A brick and the two that it sits on.
#[derive(Clone, Copy, Debug)]
pub struct Trio {
    pub parent: Slot,
    pub left: Slot,
    pub right: Slot,
}

impl Trio {
    pub fn slots(self) -> [Slot; 3] {
        [self.parent, self.left, self.right]
    }
}

impl Wall {
    pub fn checked(rows: usize) -> Result<Self> {
        require!(
            ROWS.contains(&rows),
            "a pyramid has {} to {} rows, not {rows}",
            ROWS.start(),
            ROWS.end()
        );
        Ok(Self { rows })
    }

    pub fn of_rows<T>(rows: &[Vec<T>]) -> Result<Self> {
        for (row, bricks) in (1..).zip(rows) {
            require!(
                bricks.len() == row,
                "row {row} of the pyramid has {} bricks, but needs {row}",
                bricks.len()
            );
        }
        Self::checked(rows.len())
    }

    pub fn slot(row: usize, col: usize) -> Slot {
        row * (row + 1) / 2 + col
    }

    pub fn place(slot: Slot) -> [usize; 2] {
        let row = ((8 * slot + 1).isqrt() - 1) / 2;
        [row, slot - Self::slot(row, 0)]
    }

    pub fn bricks(self) -> std::ops::Range<Slot> {
        0..Self::slot(self.rows, 0)
    }

    /// How many times over the bottom row counts in the top brick.
    pub fn weight(self) -> i64 {
        1 << (self.rows - 1)
    }

    /// From the bottom row up, and left to right.
    pub fn trios(self) -> impl Iterator<Item = Trio> + Clone {
        (0..self.rows - 1)
            .rev()
            .flat_map(|row| (0..=row).map(move |col| Self::trio(Self::slot(row, col))))
    }

    pub fn trio(parent: Slot) -> Trio {
        let left = parent + Self::place(parent)[0] + 1;
        Trio { parent, left, right: left + 1 }
    }

    /// Every brick of the wall that stands on this bottom row. `None` for one that overflows.
    pub fn built_on(
        self,
        op: Op,
        bottom: impl IntoIterator<Item = Option<Exact>>,
    ) -> Vec<Option<Exact>> {
        let mut bricks = vec![None; Self::slot(self.rows - 1, 0)];
        bricks.extend(bottom);
        for Trio { parent, left, right } in self.trios() {
            bricks[parent] =
                bricks[left].zip(bricks[right]).and_then(|(left, right)| op.apply(left, right));
        }
        bricks
    }

    pub fn rows_of<T>(self, brick: impl Fn(Slot) -> T) -> Vec<Vec<T>> {
        (0..self.rows)
            .map(|row| (0..=row).map(|col| brick(Self::slot(row, col))).collect())
            .collect()
    }
}
