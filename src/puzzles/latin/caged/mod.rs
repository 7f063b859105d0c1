//! Cages, which Killer Sudoku and Arithmetic Cages share: groups of cells that make a target.

pub mod build;
pub mod deduce;
mod draw;
mod explain;
mod gaps;
pub mod rules;
mod sums;
pub mod unpencilled;

use super::{
    Clues,
    deduce::Take,
    explain::naming_cells,
    notes::{Effect, Notes},
    pictured,
    square::Square,
};
use crate::{
    board::{Board, Part, Slot, Squares},
    engine::{PicturedRule, View},
    laws::{Breach, Laws},
    num::{LARGEST, Op},
    reason::{Answer, Claim, Flow, Words},
    refusal::{Result, require},
    scene::Scene,
    text::{self, Text, text},
};

pub struct Cage {
    pub op: Op,
    pub target: i64,
    /// In reading order.
    pub cells: Vec<Slot>,
}

impl Cage {
    /// A cage that a user gave.
    pub fn checked(square: &Square, op: Op, target: i64, places: &[[usize; 2]]) -> Result<Self> {
        require!(
            (0..=LARGEST).contains(&target),
            "a cage makes {target}; it must make 0 to {LARGEST}"
        );
        require!(!places.is_empty(), "a cage has no cells; it needs at least one");
        let count = places.len();
        require!(
            count == 2 || matches!(op, Op::Add | Op::Multiply),
            "a {op} cage must have 2 cells, not {count}"
        );
        let mut cells = places
            .iter()
            .map(|&place| square.grid.checked_cell(place))
            .collect::<Result<Vec<_>>>()?;
        cells.sort_unstable();
        Ok(Self { op, target, cells })
    }

    pub fn places(&self, square: &Square) -> Vec<[usize; 2]> {
        self.cells.iter().map(|&cell| square.grid.place(cell)).collect()
    }

    /// The numbers for these picks as they are written: the larger first only with − or ÷.
    fn operands(&self, picks: &[usize]) -> Vec<usize> {
        let mut numbers: Vec<usize> = picks.iter().map(|pick| pick + 1).collect();
        numbers.sort_unstable();
        if matches!(self.op, Op::Subtract | Op::Divide) {
            numbers.reverse();
        }
        numbers
    }

    /// "1 + 3", or "6 ÷ 2".
    fn written(&self, picks: &[usize]) -> Text {
        text::joined(self.operands(picks), &format!(" {} ", self.op))
    }

    fn named(&self, words: &str) -> Text {
        naming_cells(words, self.cells.iter().copied())
    }
}

pub struct Caged {
    pub cages: Vec<Cage>,
    /// Each cage's cells, as a set.
    cell_sets: Vec<Squares>,
    /// The cage that each cell is in.
    homes: Vec<Option<usize>>,
    /// Killer's cages all add, and never hold a number twice.
    is_killer: bool,
}

impl Caged {
    pub fn checked(square: &Square, cages: Vec<Cage>) -> Result<Self> {
        let mut homes = vec![None; square.grid.area()];
        for (number, cage) in cages.iter().enumerate() {
            for &cell in &cage.cells {
                let is_free = homes[cell].replace(number).is_none();
                require!(
                    is_free,
                    "cell {:?} is caged twice; it can be in only one cage",
                    square.grid.place(cell)
                );
            }
        }
        let cell_sets = cages.iter().map(|cage| cage.cells.iter().copied().collect()).collect();
        Ok(Self { cages, cell_sets, homes, is_killer: square.boxes.is_some() })
    }

    fn cage_of(&self, cell: Slot) -> Option<&Cage> {
        self.homes[cell].map(|number| &self.cages[number])
    }

    /// What is printed in a cage's corner.
    fn sign(&self, cage: &Cage) -> Text {
        if self.is_killer || cage.cells.len() == 1 {
            Text::of(cage.target)
        } else {
            text!("{target}{op}", target = cage.target, op = cage.op)
        }
    }
}

impl Clues for Caged {
    type Why = deduce::CageWhy;

    const AID: Option<&'static str> = Some("Combinations");

    fn instruction(&self, square: &Square) -> Text {
        let size = square.size;
        if self.is_killer {
            text!(
                "Put 1 to {size} once in every row, column and box. \
                 Each dashed cage adds up to its small number, with no number twice.",
                size
            )
        } else {
            text!(
                "Put 1 to {size} once in every row and column. \
                 The numbers in each cage make its target with its sign, in any order.",
                size
            )
        }
    }

    fn pictured_rule(&self) -> PicturedRule {
        if self.is_killer { pictured::killer() } else { pictured::cages() }
    }

    fn draw(&self, square: &Square, view: &View) -> Scene {
        draw::puzzle(self, square, view)
    }

    fn peers(&self, cell: Slot) -> &[Slot] {
        self.cage_of(cell).filter(|_| self.is_killer).map_or(&[], |cage| &cage.cells)
    }

    fn add_laws(&self, square: &Square, laws: &mut Laws<()>) {
        rules::add_laws(self, square, laws);
    }

    fn breaches(&self, square: &Square, board: &Board) -> Vec<Breach> {
        let breaches = |cage| rules::breaches(cage, self.is_killer, square.size, board);
        self.cages.iter().flat_map(breaches).collect()
    }

    fn met(&self, square: &Square, board: &Board) -> Vec<Vec<Part>> {
        let met =
            self.cages.iter().filter(|cage| rules::is_met(cage, self.is_killer, square, board));
        met.map(|cage| cage.cells.iter().copied().map(Part::Slot).collect()).collect()
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |cage: &Cage| {
            let picks: Vec<usize> =
                cage.cells.iter().map(|&cell| board.pick(cell)).collect::<Option<_>>()?;
            let answer = Answer::to_calculation(cage.op, cage.operands(&picks), cage.target)?;
            Some(answer.given_by(cage.cells.clone()))
        };
        Vec::from_iter(self.cage_of(slot).and_then(claim))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        if self.is_killer {
            return None;
        }
        rules::wrong_operation(self.cage_of(slot)?, board)
    }

    fn first_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.remainder(notes, take)
    }

    fn later_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.only_combination(notes, take)
    }

    fn hard_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.house_total(notes, take)?;
        self.combinations_ruled_out(notes, take)
    }

    fn words(&self, notes: &Notes, why: Self::Why, effect: &Effect) -> Words {
        explain::words(self, notes, why, effect)
    }
}
