//! Symmetry: add the missing shapes, so that the pattern matches across each mirror line.

mod build;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod hidden;
mod mirror;
mod rules;
#[cfg(test)]
mod tests;

use mirror::{Mirror, MirrorLine};
use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::{
    board::{Board, Grid, Slot},
    engine::{
        Category, Edition, KindInfo, Level, Mode, Puzzle, Retired, Setting, Settings, Surface,
    },
    refusal::{Result, require},
    rng::Rng,
};

/// The picks, which are also the numbers in the JSON.
const NOTHING: usize = 0;
const BLOCK: usize = 1;
const SPOT: usize = 2;

/// The picks of a lettered line.
const RULED_OUT: usize = 0;
const CHOSEN: usize = 1;

const MOST_LETTERED: usize = 5;

/// The lettered lines' slots follow the squares'. The count of missing shapes is `Part::Clue(0)`.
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hidden: Option<Hidden>,
}

/// Lettered lines side by side, of which just one is a mirror line.
#[derive(Serialize, Deserialize)]
struct Hidden {
    mirror: Mirror,
    shifts: Vec<i8>,
}

impl Hidden {
    fn check(&self, grid: Grid) -> Result<()> {
        let count = self.shifts.len();
        require!(
            (2..=MOST_LETTERED).contains(&count),
            "hidden must have 2 to {MOST_LETTERED} shifts, not {count}"
        );
        require!(self.shifts.is_sorted_by(|one, next| one < next), "hidden's shifts must rise");
        let across = if self.mirror == Mirror::Horizontal { grid.rows } else { grid.cols };
        for shift in &self.shifts {
            require!(
                2 * usize::from(shift.unsigned_abs()) < across,
                "a shift of {shift} is too far; it must be less than half of the grid"
            );
        }
        Ok(())
    }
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
    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.level != Level::Easy,
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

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
        let hidden = data.hidden.iter().map(|hidden| hidden.mirror);
        let mirrors: Vec<Mirror> = data.mirrors.iter().copied().chain(hidden).collect();
        require!(!mirrors.is_empty(), "mirrors must name at least one mirror line");
        for (place, mirror) in mirrors.iter().enumerate() {
            require!(!mirrors[..place].contains(mirror), "mirrors names the same line twice");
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
        if let Some(hidden) = &data.hidden {
            hidden.check(grid)?;
        }
        Ok(Self { data, grid })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let make = if settings.level == Level::Easy { build::data } else { hidden::data };
        Self::new(make(settings, rng)?).ok()
    }

    fn is_fit(&self, _settings: &Self::Settings, solution: &Board) -> bool {
        let ([mirror], None) = (&self.data.mirrors[..], &self.data.hidden) else {
            return true;
        };
        let start = self.start();
        let is_block = |slot| solution.pick(slot) == Some(BLOCK);
        build::sliding_fails(self.grid, *mirror, |slot| start.is_given(slot), is_block)
    }
}

impl Symmetry {
    /// Each with its slot.
    fn lettered(&self) -> impl Iterator<Item = (Slot, MirrorLine)> + Clone {
        let hidden = self.data.hidden.iter();
        let lines = hidden
            .flat_map(|hidden| hidden.shifts.iter().map(|&shift| hidden.mirror.shifted(shift)));
        (self.grid.area()..).zip(lines)
    }

    fn letter(&self, slot: Slot) -> char {
        ('A'..='Z').nth(slot - self.grid.area()).unwrap_or('?')
    }

    /// The mirror lines that are drawn from the start.
    fn shown(&self) -> impl Iterator<Item = MirrorLine> + Clone {
        self.data.mirrors.iter().map(|mirror| mirror.shifted(0))
    }

    /// Those, and the one that has been chosen.
    fn mirrors(&self, board: &Board) -> impl Iterator<Item = MirrorLine> + Clone {
        let chosen = self.lettered().filter(|&(slot, _)| board.pick(slot) == Some(CHOSEN));
        self.shown().chain(chosen.map(|(_, line)| line))
    }

    /// The squares in which a shape has been added.
    fn added(&self, board: &Board) -> impl Iterator<Item = Slot> + Clone {
        self.grid.cells().filter(|&slot| !board.is_given(slot) && shape_in(board, slot).is_some())
    }

    /// The shape that faces a square across a line.
    fn facing(&self, board: &Board, line: MirrorLine, slot: Slot) -> Option<usize> {
        shape_in(board, line.image(self.grid, slot)?)
    }
}

fn shape_in(board: &Board, slot: Slot) -> Option<usize> {
    board.pick(slot).filter(|&pick| pick != NOTHING)
}

fn shape_name(shape: usize) -> &'static str {
    if shape == BLOCK { "block" } else { "spot" }
}
