//! The four mirror lines of a grid, which all pass through its middle.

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

    /// A diagonal needs a square grid.
    pub fn image(self, grid: Grid, slot: Slot) -> Slot {
        let [row, col] = grid.place(slot);
        let (row_from_bottom, col_from_right) = (grid.rows - 1 - row, grid.cols - 1 - col);
        match self {
            Self::Vertical => grid.cell(row, col_from_right),
            Self::Horizontal => grid.cell(row_from_bottom, col),
            Self::Falling => grid.cell(col, row),
            Self::Rising => grid.cell(col_from_right, row_from_bottom),
        }
    }
}
