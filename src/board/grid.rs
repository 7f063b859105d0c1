//! The shape of a rectangular grid, whose cells are numbered in reading order.

use crate::refusal::{Result, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
}

impl Grid {
    pub fn square(size: usize) -> Self {
        Self { rows: size, cols: size }
    }

    /// A grid of a size that a user gave.
    pub fn checked(rows: usize, cols: usize, longest_side: usize) -> Result<Self> {
        let fits = |side| (1..=longest_side).contains(&side);
        require!(
            fits(rows) && fits(cols),
            "the grid is {rows} by {cols}; each side must be 1 to {longest_side}"
        );
        Ok(Self { rows, cols })
    }

    /// The shape of rows that a user gave.
    pub fn of_rows<T>(rows: &[Vec<T>], longest_side: usize) -> Result<Self> {
        let grid = Self::checked(rows.len(), rows.first().map_or(0, Vec::len), longest_side)?;
        for (row, cells) in (1..).zip(rows) {
            let found = cells.len();
            let wanted = grid.cols;
            require!(
                found == wanted,
                "row {row} of the grid has {found} cells, but the first has {wanted}"
            );
        }
        Ok(grid)
    }

    /// The cell at a `[row, column]` that a user gave.
    pub fn checked_cell(self, [row, col]: [usize; 2]) -> Result<usize> {
        let Self { rows, cols } = self;
        require!(
            row < rows && col < cols,
            "cell [{row}, {col}] is outside the {rows} by {cols} grid"
        );
        Ok(self.cell(row, col))
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.area()
    }

    pub fn cell(self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    /// `[row, column]`, as JSON has it.
    pub fn place(self, cell: usize) -> [usize; 2] {
        [cell / self.cols, cell % self.cols]
    }

    /// "row 2, column 3"
    pub fn name(self, cell: usize) -> String {
        let [row, col] = self.place(cell);
        format!("row {}, column {}", row + 1, col + 1)
    }

    /// The cells of one line. The rows come first, then the columns.
    pub fn line(
        self,
        line: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        let (first, step, length) = if line < self.rows {
            (line * self.cols, 1, self.cols)
        } else {
            (line - self.rows, self.cols, self.rows)
        };
        (0..length).map(move |along| first + along * step)
    }

    pub fn lines(self) -> std::ops::Range<usize> {
        0..self.rows + self.cols
    }

    /// "row" or "column"
    pub fn line_noun(self, line: usize) -> &'static str {
        if line < self.rows { "row" } else { "column" }
    }

    pub fn step(self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let [row, col] = self.place(cell);
        let row = row.checked_add_signed(down)?;
        let col = col.checked_add_signed(right)?;
        (row < self.rows && col < self.cols).then(|| self.cell(row, col))
    }

    /// The cells that share a side with this one.
    pub fn beside(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| self.step(cell, down, right))
    }

    /// The cells that share a side or a corner with this one.
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        steps.into_iter().filter_map(move |(down, right)| self.step(cell, down, right))
    }

    /// Every cell reached from `start` by sideways steps that `may_step(from, to)` allows.
    pub fn flood(self, start: usize, may_step: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let mut reached = vec![start];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for to in self.beside(from) {
                if !reached.contains(&to) && may_step(from, to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached
    }

    /// A value for each cell, as JSON's list of rows.
    pub fn rows_of<T>(self, value: impl Fn(usize) -> T) -> Vec<Vec<T>> {
        (0..self.rows).map(|row| self.line(row).map(&value).collect()).collect()
    }
}
