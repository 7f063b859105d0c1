//! The times-table grid: shuffled headers and their products, most of them hidden.

#[cfg(test)]
mod attacks;
mod build;
mod deduce;
mod draw;
mod edition_1;
mod pictured;
mod rules;
#[cfg(test)]
mod tests;

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, Grid, Slot},
    curriculum::Skill,
    engine::{Category, Edition, KindInfo, Mode, Puzzle, Retired, Setting, Settings},
    refusal::{Result, require},
    rng::Rng,
};

const HEADERS: RangeInclusive<i64> = 2..=12;
/// A longer side would have to repeat a header.
const LONGEST_SIDE: usize = 11;
const LARGEST_PRODUCT: i64 = 144;

/// Its slots are the headers, numbered as the grid numbers its lines, and then the products.
pub struct TimesGrid {
    data: Data,
    grid: Grid,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    rows: Vec<Option<i64>>,
    cols: Vec<Option<i64>>,
    grid: Vec<Vec<Option<i64>>>,
}

/// The slots of one multiplication.
#[derive(Clone, Copy)]
pub struct Fact {
    row: Slot,
    col: Slot,
    product: Slot,
}

impl Puzzle for TimesGrid {
    const INFO: &'static KindInfo = &KindInfo {
        id: "times-grid",
        name: "Times-Table Grid",
        number: 22,
        category: Category::Numbers,
        modes: &[Mode::new("classic", "Classic")
            .years(2..=6, 4)
            .topics(&["Y2 tables", "3C6", "4C6a", "4C3", "5C5a", "6C5"])
            .skills(&[Skill::Tables])],
        settings: &[Setting::size("Size", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[
        Retired {
            replaced_in: Edition::One,
            replaced_for: |settings| settings.year == 6,
            build: edition_1::year_6_of_edition_0,
        },
        Retired {
            replaced_in: Edition::Two,
            replaced_for: |settings| settings.skills.tables.is_some(),
            build: edition_1::puzzle,
        },
    ];

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        for (name, headers, wanted) in
            [("rows", &data.rows, grid.rows), ("cols", &data.cols, grid.cols)]
        {
            require!(
                headers.len() == wanted,
                "{name} has {} headers, but the grid needs {wanted}",
                headers.len()
            );
            for header in headers.iter().flatten() {
                require!(HEADERS.contains(header), "a header must be 2 to 12, not {header}");
            }
        }
        for product in data.grid.iter().flatten().flatten() {
            require!(
                (1..=LARGEST_PRODUCT).contains(product),
                "a product must be 1 to {LARGEST_PRODUCT}, not {product}"
            );
        }
        Ok(Self { data, grid })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::puzzle(settings, rng)
    }

    fn sets_own_level(settings: &Settings) -> bool {
        settings.skills.tables.is_some()
    }
}

impl Data {
    fn of(grid: Grid, number: impl Fn(Slot) -> Option<i64>) -> Self {
        Self {
            rows: (0..grid.rows).map(&number).collect(),
            cols: (grid.rows..grid.lines().end).map(&number).collect(),
            grid: grid.rows_of(|cell| number(grid.lines().end + cell)),
        }
    }
}

impl TimesGrid {
    fn givens(&self) -> impl Iterator<Item = Option<i64>> {
        self.data.rows.iter().chain(&self.data.cols).chain(self.data.grid.iter().flatten()).copied()
    }

    /// The row headers, and the column headers.
    fn sides(&self) -> [Range<Slot>; 2] {
        [0..self.grid.rows, self.grid.rows..self.grid.lines().end]
    }

    fn side_of(&self, header: Slot) -> Range<Slot> {
        let [rows, cols] = self.sides();
        if rows.contains(&header) { rows } else { cols }
    }

    fn fact(&self, cell: usize) -> Fact {
        let [row, col] = self.grid.place(cell);
        Fact { row, col: self.grid.rows + col, product: self.grid.lines().end + cell }
    }

    fn facts(&self) -> impl Iterator<Item = Fact> {
        self.grid.cells().map(|cell| self.fact(cell))
    }
}

fn whole(board: &Board, slot: Slot) -> Option<i64> {
    board.number(slot)?.as_whole()
}
