//! Mirror lines: the four through the middle of a grid, and those that run beside them.

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mirror {
    Vertical,
    Horizontal,
    /// From the top left corner to the bottom right.
    Falling,
    /// From the bottom left corner to the top right.
    Rising,
}

impl Mirror {
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Falling | Self::Rising)
    }

    pub fn at_right_angles(self) -> Self {
        match self {
            Self::Vertical => Self::Horizontal,
            Self::Horizontal => Self::Vertical,
            Self::Falling => Self::Rising,
            Self::Rising => Self::Falling,
        }
    }

    /// Where a square lands if the other half is copied as it stands. `None` for a diagonal.
    pub fn slid(self, grid: Grid, slot: Slot) -> Option<Slot> {
        let [row, col] = grid.place(slot);
        match self {
            Self::Vertical => Some(grid.cell(row, (col + grid.cols / 2) % grid.cols)),
            Self::Horizontal => Some(grid.cell((row + grid.rows / 2) % grid.rows, col)),
            Self::Falling | Self::Rising => None,
        }
    }

    pub fn shifted(self, shift: i8) -> MirrorLine {
        MirrorLine { mirror: self, shift }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MirrorLine {
    pub mirror: Mirror,
    /// In squares from the middle: down for a horizontal line, and otherwise to the right.
    pub shift: i8,
}

impl MirrorLine {
    /// `None` if it is off the grid. A diagonal needs a square grid.
    pub fn image(self, grid: Grid, slot: Slot) -> Option<Slot> {
        let [row, col] = grid.place(slot).map(|along| along as isize);
        let from_bottom = grid.rows as isize - 1 - row;
        let from_right = grid.cols as isize - 1 - col;
        let shift = isize::from(self.shift);
        let (to_row, to_col) = match self.mirror {
            Mirror::Vertical => (row, from_right + 2 * shift),
            Mirror::Horizontal => (from_bottom + 2 * shift, col),
            Mirror::Falling => (col - shift, row + shift),
            Mirror::Rising => (from_right + shift, from_bottom + shift),
        };
        grid.step(slot, to_row - row, to_col - col)
    }

    /// A shape whose reflection would fall on a different shape, or else off the grid. It proves
    /// that this is no mirror line.
    pub fn misfit(self, grid: Grid, shape: impl Fn(Slot) -> Option<usize>) -> Option<Slot> {
        let mut shapes = grid.cells().filter(|&slot| shape(slot).is_some());
        let clashes = |&slot: &Slot| {
            self.image(grid, slot).and_then(&shape).is_some_and(|other| Some(other) != shape(slot))
        };
        let clash = shapes.clone().find(clashes);
        clash.or_else(|| shapes.find(|&slot| self.image(grid, slot).is_none()))
    }
}
