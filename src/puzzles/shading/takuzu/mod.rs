//! The Binary Puzzle: lines of half 0s and half 1s, with never three alike and no two the same.

mod build;
mod deduce;
mod draw;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::{
    board::{Board, Grid},
    curriculum::REASONING,
    engine::{Category, KindInfo, Mode, Puzzle, Setting, Settings, challenge},
    refusal::{Result, require},
    rng::Rng,
};

/// A square's pick is its digit.
pub struct Takuzu {
    data: Data,
    grid: Grid,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Option<usize>>>,
}

impl Puzzle for Takuzu {
    const INFO: &'static KindInfo = &KindInfo {
        id: "takuzu",
        name: "Binary Puzzle",
        number: 5,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(2..=6, 4).topics(&[REASONING])],
        settings: &[
            Setting::size("Size", build::sizes).replacing(&[super::edition_0::TAKUZU_SIZES])
        ],
        techniques: deduce::TECHNIQUES,
        layouts: draw::LAYOUTS,
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid @ Grid { rows, cols } = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        require!(
            rows % 2 == 0 && cols % 2 == 0,
            "the grid is {rows} by {cols}; each side must be even"
        );
        for &digit in data.grid.iter().flatten().flatten() {
            require!(digit <= 1, "a square holds 0, 1 or null, but one holds {digit}");
        }
        Ok(Self { data, grid })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    fn is_fit(&self, settings: &Self::Settings, solution: &Board) -> bool {
        challenge::is_kept(self, settings.level, solution)
    }
}
