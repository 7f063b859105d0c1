//! Gem Hunt: each number counts the gems in the squares round it.

mod build;
mod deduce;
mod draw;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{LONGEST_SIDE, tally::Tally};
use crate::{
    board::{Board, Grid, Slot},
    curriculum::REASONING,
    engine::{Category, KindInfo, Mode, Puzzle, Setting, Settings, challenge},
    refusal::{Result, require},
    rng::Rng,
};

/// A square with a number is given as empty. The total is `Part::Clue(0)`.
pub struct Mines {
    data: Data,
    grid: Grid,
    numbers: Vec<Number>,
    total: Tally,
}

#[derive(Clone, Copy)]
pub struct Number {
    slot: Slot,
    tally: Tally,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Option<usize>>>,
    gems: usize,
}

impl Puzzle for Mines {
    const INFO: &'static KindInfo = &KindInfo {
        id: "mines",
        name: "Gem Hunt",
        number: 14,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(2..=6, 4).topics(&[REASONING])],
        settings: &[Setting::size("Size", build::sizes).replacing(&[super::edition_0::MINES_SIZES])],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        require!(
            data.gems <= grid.area(),
            "gems is {}, but the grid has only {} squares",
            data.gems,
            grid.area()
        );
        let mut numbers = Vec::new();
        for (slot, &number) in data.grid.iter().flatten().enumerate() {
            let Some(wanted) = number else { continue };
            require!(
                wanted <= 8,
                "the number in {} is {wanted}; the largest is 8",
                grid.name(slot)
            );
            numbers.push(Number {
                slot,
                tally: Tally { squares: grid.around(slot).collect(), wanted },
            });
        }
        Ok(Self {
            total: Tally { squares: grid.cells().collect(), wanted: data.gems },
            numbers,
            grid,
            data,
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::puzzle(settings, rng)
    }

    fn is_fit(&self, settings: &Self::Settings, solution: &Board) -> bool {
        challenge::is_kept(self, settings.level, solution)
    }
}
