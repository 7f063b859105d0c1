//! Symmetry: add the missing shapes, so that the pattern matches across each mirror line.

mod build;
mod deduce;
mod draw;
mod explain;
mod mirror;
mod rules;
#[cfg(test)]
mod tests;

use mirror::Mirror;
use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::{
    board::{Board, Grid, Slot},
    engine::{Category, KindInfo, Mode, Puzzle, Setting, Settings},
    refusal::{Result, require},
    rng::Rng,
};

/// The picks, which are also the numbers in the JSON.
const NOTHING: usize = 0;
const BLOCK: usize = 1;
const SPOT: usize = 2;

/// The count of missing shapes is `Part::Clue(0)`.
pub struct Symmetry {
    data: Data,
    grid: Grid,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Option<usize>>>,
    mirrors: Vec<Mirror>,
    /// Without this, any symmetrical shapes could be added too.
    missing: usize,
}

impl Puzzle for Symmetry {
    const INFO: &'static KindInfo = &KindInfo {
        id: "symmetry",
        name: "Symmetry",
        number: 20,
        category: Category::ShapeAndData,
        modes: &[Mode::new("mirror", "Mirror lines")
            .years(2..=6, 4)
            .topics(&["Y2 symmetry", "4G2c"])],
        settings: &[Setting::size("Size", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        for &shape in data.grid.iter().flatten().flatten() {
            require!(
                matches!(shape, BLOCK | SPOT),
                "a square holds 1 (a block), 2 (a spot) or null, but one holds {shape}"
            );
        }
        require!(!data.mirrors.is_empty(), "mirrors must name at least one mirror line");
        for (place, mirror) in data.mirrors.iter().enumerate() {
            require!(!data.mirrors[..place].contains(mirror), "mirrors names the same line twice");
            require!(
                !mirror.is_diagonal() || grid.rows == grid.cols,
                "a diagonal mirror needs a square grid"
            );
        }
        require!(
            data.missing <= grid.area(),
            "missing is {}, but the grid has only {} squares",
            data.missing,
            grid.area()
        );
        Ok(Self { data, grid })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }
}

fn shape_in(board: &Board, slot: Slot) -> Option<usize> {
    board.pick(slot).filter(|&pick| pick != NOTHING)
}

/// The squares in which a shape has been added.
fn added(board: &Board) -> impl Iterator<Item = Slot> + Clone {
    board.slots().filter(|&slot| !board.is_given(slot) && shape_in(board, slot).is_some())
}

fn shape_name(shape: usize) -> &'static str {
    if shape == BLOCK { "block" } else { "spot" }
}
