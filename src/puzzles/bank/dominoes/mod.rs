//! Domino Sums: lay each domino so that the rows and columns, or the regions, make their totals.

mod build;
mod deduce;
mod draw;
mod explain;
mod rules;
mod tap;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::cards::{Cards, Spare};
use crate::{
    board::{Board, Grid, Slot},
    curriculum::REASONING,
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Setting, Settings, modes},
    refusal::{Result, refusal, require},
    rng::Rng,
    text::{Text, text},
};

const MOST_DOMINOES: usize = 64;
const MOST_PIPS: usize = 18;
const MOST_REGIONS: usize = 128;
const LONGEST_SIDE: usize = 24;
const LARGEST_TOTAL: i64 = 10_000;

/// A slot is half of a place and holds its pips: place `n` has slots `2n` and `2n + 1`.
/// A domino is laid once both halves of a place show it.
pub struct Dominoes {
    data: Data,
    grid: Grid,
    /// Each with its smaller half first.
    cards: Cards<[usize; 2]>,
    givens: Vec<Option<usize>>,
    sums: Vec<Sum>,
}

type Cell = [usize; 2];

#[derive(Clone, Serialize, Deserialize)]
pub struct Data {
    places: Vec<[Cell; 2]>,
    dominoes: Vec<[usize; 2]>,
    #[serde(default)]
    rows: Vec<Option<i64>>,
    #[serde(default)]
    cols: Vec<Option<i64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<Region>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given: Option<Vec<[usize; 3]>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Region {
    total: i64,
    cells: Vec<Cell>,
}

/// Some halves and their total.
struct Sum {
    halves: Vec<Slot>,
    total: i64,
    /// The line of the grid that it is, or `None` for a region.
    line: Option<usize>,
}

const TOPICS: &[&str] = &[
    "Y1 add and subtract",
    "Y2 add and subtract",
    "Y1 missing numbers",
    "Y2 missing numbers",
    "3C4",
    REASONING,
];

modes! {
    /// What the totals belong to.
    pub enum Totals {
        Lines => Mode::new("lines", "Rows and columns").years(1..=6, 2).topics(TOPICS),
        Regions => Mode::new("regions", "Regions").years(1..=6, 2).topics(TOPICS),
    }
}

impl Puzzle for Dominoes {
    const INFO: &'static KindInfo = &KindInfo {
        id: "dominoes",
        name: "Domino Sums",
        number: 13,
        category: Category::Calculate,
        modes: Totals::INFO,
        settings: &[Setting::size("Dominoes", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Totals>;

    fn new(data: Data) -> Result<Self> {
        let places = data.places.len();
        let dominoes = data.dominoes.len();
        require!(
            (1..=MOST_DOMINOES).contains(&places),
            "there must be 1 to {MOST_DOMINOES} places, not {places}"
        );
        require!(
            dominoes == places,
            "there are {dominoes} dominoes for {places} places; each place needs one"
        );
        let givens = data.given.iter().flatten().map(|&[.., pips]| pips);
        for pips in data.dominoes.iter().flatten().copied().chain(givens) {
            require!(pips <= MOST_PIPS, "half a domino has at most {MOST_PIPS} pips, not {pips}");
        }
        let grid = data.grid()?;
        let cards = Cards::new(data.dominoes.iter().copied().map(sorted));
        Ok(Self { grid, cards, givens: data.givens()?, sums: data.sums(grid)?, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::dominoes(settings, rng)
    }
}

impl Data {
    /// The cell of each slot.
    fn cells(&self) -> &[Cell] {
        self.places.as_flattened()
    }

    fn half_at(&self, cell: Cell) -> Result<Slot> {
        self.cells()
            .iter()
            .position(|&other| other == cell)
            .ok_or_else(|| refusal!("cell {cell:?} is in no place"))
    }

    fn grid(&self) -> Result<Grid> {
        let reach = |axis: usize| {
            self.cells().iter().map(|cell| cell[axis].saturating_add(1)).max().unwrap_or(0)
        };
        let grid = Grid::checked(
            reach(0).max(self.rows.len()),
            reach(1).max(self.cols.len()),
            LONGEST_SIDE,
        )?;
        for (half, &cell) in self.cells().iter().enumerate() {
            require!(self.half_at(cell)? == half, "cell {cell:?} is used twice in the places");
        }
        for [one, other] in &self.places {
            let apart = one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]);
            require!(
                apart == 1,
                "cells {one:?} and {other:?} do not touch, so they cannot be a place"
            );
        }
        Ok(grid)
    }

    fn givens(&self) -> Result<Vec<Option<usize>>> {
        let mut givens = vec![None; self.cells().len()];
        for &[row, col, pips] in self.given.iter().flatten() {
            let earlier = givens[self.half_at([row, col])?].replace(pips);
            require!(
                earlier.is_none_or(|earlier| earlier == pips),
                "cell [{row}, {col}] is given twice"
            );
        }
        Ok(givens)
    }

    fn sums(&self, grid: Grid) -> Result<Vec<Sum>> {
        let mut sums = Vec::new();
        for (axis, first_line, totals) in [(0, 0, &self.rows), (1, grid.rows, &self.cols)] {
            for (along, total) in totals.iter().enumerate() {
                let Some(total) = *total else { continue };
                let mut halves: Vec<Slot> = (0..self.cells().len())
                    .filter(|&half| self.cells()[half][axis] == along)
                    .collect();
                halves.sort_by_key(|&half| self.cells()[half]);
                sums.push(Sum { halves, total, line: Some(first_line + along) });
            }
        }
        let regions = self.regions.as_deref().unwrap_or_default();
        require!(
            regions.len() <= MOST_REGIONS,
            "there can be at most {MOST_REGIONS} regions, not {}",
            regions.len()
        );
        for Region { total, cells } in regions {
            require!(!cells.is_empty(), "a region has no cells");
            let mut halves = Vec::new();
            for &cell in cells {
                let half = self.half_at(cell)?;
                require!(!halves.contains(&half), "cell {cell:?} is in one region twice");
                halves.push(half);
            }
            sums.push(Sum { halves, total: *total, line: None });
        }
        for Sum { total, .. } in &sums {
            require!(
                (0..=LARGEST_TOTAL).contains(total),
                "a total must be 0 to {LARGEST_TOTAL}, not {total}"
            );
        }
        Ok(sums)
    }
}

impl Dominoes {
    fn places(&self) -> std::ops::Range<usize> {
        0..self.data.places.len()
    }

    /// A place's two slots, the left or top one first.
    fn halves(&self, place: usize) -> [Slot; 2] {
        let [one, other] = self.data.places[place];
        if one < other { [2 * place, 2 * place + 1] } else { [2 * place + 1, 2 * place] }
    }

    fn lies_across(&self, place: usize) -> bool {
        let [one, other] = self.data.places[place];
        one[0] == other[0]
    }

    /// The pips in a place, once both halves have some.
    fn lying_in(&self, board: &Board, place: usize) -> Option<[usize; 2]> {
        let [first, second] = self.halves(place);
        Some([board.pick(first)?, board.pick(second)?])
    }

    /// The pick of the domino in a place.
    fn laid_in(&self, board: &Board, place: usize) -> Option<usize> {
        self.cards.pick_of(&sorted(self.lying_in(board, place)?))
    }

    fn spare(&self, board: &Board) -> Spare {
        self.cards.without(self.places().filter_map(|place| self.laid_in(board, place)))
    }

    /// "row", "column" or "region"
    fn noun(&self, sum: &Sum) -> &'static str {
        sum.line.map_or("region", |line| self.grid.line_noun(line))
    }
}

impl Sum {
    fn so_far(&self, board: &Board) -> i64 {
        self.halves.iter().filter_map(|&half| board.pick(half)).sum::<usize>() as i64
    }

    /// The pips that its blank halves must have between them.
    fn needed(&self, board: &Board) -> i64 {
        self.total - self.so_far(board)
    }

    fn blanks(&self, board: &Board) -> impl Iterator<Item = Slot> + Clone {
        self.halves.iter().copied().filter(|&half| board.is_blank(half))
    }
}

fn sorted([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

/// "3–5"
fn name([one, other]: [usize; 2]) -> Text {
    text!("{one}–{other}", one, other)
}
