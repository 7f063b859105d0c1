//! Bridges: join the islands into one group, each with its number of bridges.

#[cfg(test)]
mod attacks;
mod build;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod map;
mod pictured;
mod rules;
mod survey;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use map::{Gap, Island, Map};

use crate::{
    board::{Board, Edit, Grid, Part, Slot},
    curriculum::REASONING,
    engine::{Category, KindInfo, Mode, Puzzle, Setting, Settings, challenge},
    refusal::{Result, require},
    rng::Rng,
};

const LONGEST_SIDE: usize = 40;
const MOST_ISLANDS: usize = 400;
const MOST_IN_A_GAP: usize = 2;

/// The picks of a slot. A gap has a slot for each of its two bridges, so that one bridge where two
/// belong is half of the answer and not a mistake.
const UNBUILT: usize = 0;
const BUILT: usize = 1;

pub struct Bridges {
    data: Data,
    map: Map,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    width: usize,
    height: usize,
    /// Row, column and number.
    islands: Vec<[usize; 3]>,
}

impl Puzzle for Bridges {
    const INFO: &'static KindInfo = &KindInfo {
        id: "bridges",
        name: "Bridges",
        number: 10,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(2..=6, 4).topics(&[REASONING])],
        settings: &[Setting::size("Size", build::sizes).replacing(&[edition_0::SIZES])],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::checked(data.height, data.width, LONGEST_SIDE)?;
        let count = data.islands.len();
        require!(
            (2..=MOST_ISLANDS).contains(&count),
            "there must be 2 to {MOST_ISLANDS} islands, not {count}"
        );
        let mut cells = Vec::with_capacity(count);
        for &[row, col, number] in &data.islands {
            let cell = grid.checked_cell([row, col])?;
            require!(!cells.contains(&cell), "there are two islands at [{row}, {col}]");
            require!(
                (1..=8).contains(&number),
                "the island at [{row}, {col}] is {number}; an island must be 1 to 8"
            );
            cells.push(cell);
        }
        Ok(Self { map: Map::new(grid, cells), data })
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

impl Bridges {
    fn number(&self, island: Island) -> usize {
        self.data.islands[island][2]
    }

    /// The bridges that an island has so far.
    fn bridges_at(&self, board: &Board, island: Island) -> usize {
        self.map.gaps_at(island).map(|gap| bridges_in(board, gap)).sum()
    }
}

fn slots_of(gap: Gap) -> [Slot; MOST_IN_A_GAP] {
    [MOST_IN_A_GAP * gap, MOST_IN_A_GAP * gap + 1]
}

fn gap_of(slot: Slot) -> Gap {
    slot / MOST_IN_A_GAP
}

fn gap_part(gap: Gap) -> Part {
    Part::Slot(slots_of(gap)[0])
}

fn bridges_in(board: &Board, gap: Gap) -> usize {
    slots_of(gap).into_iter().filter(|&slot| board.pick(slot) == Some(BUILT)).count()
}

/// The edits that bring a gap up to so many bridges.
fn build_up_to(gap: Gap, bridges: usize) -> impl Iterator<Item = Edit> {
    slots_of(gap).into_iter().take(bridges).map(|slot| Edit::pick(slot, BUILT))
}
