//! The grid and its houses: the rows, columns and boxes that each hold every number once.

use std::ops::Range;

use super::{Givens, Rows};
use crate::{
    board::{Bits, Grid, Squares},
    refusal::{Result, require},
};

pub const LARGEST_SIZE: usize = 16;
pub const MOST_CELLS: usize = LARGEST_SIZE * LARGEST_SIZE;
pub const MOST_HOUSES: usize = 3 * LARGEST_SIZE;

/// Houses are numbered like the grid's lines, with the boxes after them.
pub struct Square {
    pub size: usize,
    pub grid: Grid,
    /// Every pick.
    pub all: Bits,
    /// The rows and columns of one box.
    pub boxes: Option<[usize; 2]>,
    cells: [[u8; LARGEST_SIZE]; MOST_HOUSES],
    /// The same, as sets.
    pub cell_sets: Vec<Squares>,
    /// Each cell's row, column and box. Without boxes, the last is no house's number.
    homes: [[u8; 3]; MOST_CELLS],
    /// The same, as sets.
    home_sets: [Bits; MOST_CELLS],
}

impl Square {
    /// A square with no boxes, of a size that a user gave.
    pub fn checked(size: usize, largest: usize) -> Result<Self> {
        require!((1..=largest).contains(&size), "the size is {size}; it must be 1 to {largest}");
        Ok(Self::new(size, None))
    }

    /// A square with boxes of a shape that a user gave.
    pub fn checked_boxes([rows, cols]: [usize; 2]) -> Result<Self> {
        let size = rows.saturating_mul(cols);
        require!(
            (1..=LARGEST_SIZE).contains(&size),
            "a box is {rows} by {cols}; it must have 1 to {LARGEST_SIZE} cells"
        );
        Ok(Self::new(size, Some([rows, cols])))
    }

    /// The usual boxes for a size: as nearly square as can be, and no taller than they are wide.
    pub fn box_for(size: usize) -> [usize; 2] {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        [rows, size / rows]
    }

    pub fn new(size: usize, boxes: Option<[usize; 2]>) -> Self {
        let grid = Grid::square(size);
        let mut cells = [[0; LARGEST_SIZE]; MOST_HOUSES];
        let mut homes = [[u8::MAX; 3]; MOST_CELLS];
        let mut home_sets = [Bits::NONE; MOST_CELLS];
        let mut cell_sets = vec![Squares::NONE; 3 * size];
        let mut filled = [0; MOST_HOUSES];
        for cell in grid.cells() {
            let [row, col] = grid.place(cell);
            let in_box = boxes.map(|[rows, cols]| 2 * size + row / rows * rows + col / cols);
            for (home, house) in
                homes[cell].iter_mut().zip([row, size + col].into_iter().chain(in_box))
            {
                *home = house as u8;
                home_sets[cell] |= Bits::only(house);
                cells[house][filled[house]] = cell as u8;
                cell_sets[house] = cell_sets[house].with(cell);
                filled[house] += 1;
            }
        }
        Self { size, grid, all: Bits::below(size), boxes, cells, cell_sets, homes, home_sets }
    }

    /// The picks in a grid that a user gave.
    pub fn givens(&self, rows: Option<&Rows>) -> Result<Givens> {
        let Some(rows) = rows else { return Ok(vec![None; self.grid.area()]) };
        let size = self.size;
        let found = Grid::of_rows(rows, LARGEST_SIZE)?;
        require!(
            found == self.grid,
            "the grid is {} by {}; it must be {size} by {size}",
            found.rows,
            found.cols
        );
        for number in rows.iter().flatten().flatten() {
            require!(
                (1..=size).contains(number),
                "the grid holds {number}; its numbers must be 1 to {size}"
            );
        }
        Ok(rows.iter().flatten().map(|number| number.map(|number| number - 1)).collect())
    }

    pub fn rows(&self, pick: impl Fn(usize) -> Option<usize>) -> Rows {
        self.grid.rows_of(|cell| pick(cell).map(|pick| pick + 1))
    }

    pub fn houses(&self) -> Range<usize> {
        0..self.homes_each() * self.size
    }

    pub fn box_houses(&self) -> Range<usize> {
        2 * self.size..self.houses().end
    }

    pub fn cells_of(
        &self,
        house: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<'_> {
        self.cells[house][..self.size].iter().map(|&cell| cell.into())
    }

    /// A cell's row, its column, and its box if there are boxes.
    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.homes[cell][..self.homes_each()].iter().map(|&house| house.into())
    }

    pub fn house_set(&self, cell: usize) -> Bits {
        self.home_sets[cell]
    }

    pub fn holds(&self, house: usize, cell: usize) -> bool {
        self.house_set(cell).contains(house)
    }

    pub fn share_a_house(&self, one: usize, other: usize) -> bool {
        !(self.house_set(one) & self.house_set(other)).is_empty()
    }

    pub fn share_a_line(&self, one: usize, other: usize) -> bool {
        self.homes[one][0] == self.homes[other][0] || self.homes[one][1] == self.homes[other][1]
    }

    /// What the numbers of any house add up to.
    pub fn house_total(&self) -> i64 {
        (self.size * (self.size + 1) / 2) as i64
    }

    pub fn noun(&self, house: usize) -> &'static str {
        ["row", "column", "box"][house / self.size]
    }

    /// "row 2"
    pub fn name(&self, house: usize) -> String {
        format!("{} {}", self.noun(house), house % self.size + 1)
    }

    fn homes_each(&self) -> usize {
        if self.boxes.is_some() { 3 } else { 2 }
    }
}
