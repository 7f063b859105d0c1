//! What is written on a puzzle: a value and pencil marks for each slot.

mod bits;
mod grid;

use serde::{Deserialize, Serialize};

pub use bits::{Bits, Squares};
pub use grid::Grid;

use crate::num::Num;

/// A place for one answer: a cell, a brick, the gap between two islands.
pub type Slot = usize;

/// Something in a drawing that can be tapped or lit. Each kind numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Slot(Slot),
    Clue(usize),
    /// A card in a bank.
    Card(usize),
    /// Anything else: an island, a grid point.
    Spot(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// One of the slot's few choices, counted from 0.
    Pick(usize),
    /// A number that was typed.
    Number(Num),
}

/// Who wrote a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Given,
    #[default]
    Pupil,
    Hint,
    /// The answers, or a demonstration.
    Shown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub value: Option<Value>,
    /// The picks that are pencilled in as still possible. Empty when none is written.
    pub marks: Bits,
    pub source: Source,
}

/// Replaces what one slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub slot: Slot,
    pub value: Option<Value>,
    #[serde(default, skip_serializing_if = "Bits::is_empty")]
    pub marks: Bits,
}

impl Edit {
    pub fn set(slot: Slot, value: Option<Value>) -> Self {
        Self { slot, value, marks: Bits::NONE }
    }

    pub fn pick(slot: Slot, pick: usize) -> Self {
        Self::set(slot, Some(Value::Pick(pick)))
    }

    pub fn number(slot: Slot, number: Num) -> Self {
        Self::set(slot, Some(Value::Number(number)))
    }

    pub fn marks(slot: Slot, marks: Bits) -> Self {
        Self { slot, value: None, marks }
    }

    pub fn clear(slot: Slot) -> Self {
        Self::set(slot, None)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    cells: Vec<Cell>,
}

impl Board {
    pub fn blank(slots: usize) -> Self {
        Self { cells: vec![Cell::default(); slots] }
    }

    /// A board whose values are all givens.
    pub fn of_values(values: impl IntoIterator<Item = Option<Value>>) -> Self {
        let source =
            |value: Option<Value>| if value.is_some() { Source::Given } else { Source::Pupil };
        let cells = values.into_iter().map(|value| Cell {
            value,
            marks: Bits::NONE,
            source: source(value),
        });
        Self { cells: cells.collect() }
    }

    /// As [`Self::of_values`], from `usize` or `Option<usize>`.
    pub fn of_picks<P: Into<Option<usize>>>(picks: impl IntoIterator<Item = P>) -> Self {
        Self::of_values(picks.into_iter().map(|pick| pick.into().map(Value::Pick)))
    }

    /// As [`Self::of_values`], from `Num` or `Option<Num>`.
    pub fn of_numbers<N: Into<Option<Num>>>(numbers: impl IntoIterator<Item = N>) -> Self {
        Self::of_values(numbers.into_iter().map(|number| number.into().map(Value::Number)))
    }

    pub fn slots(&self) -> std::ops::Range<Slot> {
        0..self.cells.len()
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        self.cells[slot]
    }

    pub fn value(&self, slot: Slot) -> Option<Value> {
        self.cells[slot].value
    }

    pub fn pick(&self, slot: Slot) -> Option<usize> {
        match self.cells[slot].value {
            Some(Value::Pick(pick)) => Some(pick),
            _ => None,
        }
    }

    pub fn number(&self, slot: Slot) -> Option<Num> {
        match self.cells[slot].value {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn marks(&self, slot: Slot) -> Bits {
        self.cells[slot].marks
    }

    pub fn is_blank(&self, slot: Slot) -> bool {
        self.cells[slot].value.is_none()
    }

    pub fn is_given(&self, slot: Slot) -> bool {
        self.cells[slot].source == Source::Given
    }

    /// The first slot that holds this pick: where a card lies.
    pub fn slot_of(&self, pick: usize) -> Option<Slot> {
        self.slots().find(|&slot| self.pick(slot) == Some(pick))
    }

    /// Givens are never overwritten.
    pub fn apply(&mut self, edits: &[Edit], source: Source) {
        for edit in edits {
            if !self.is_given(edit.slot) {
                let source = if edit.value.is_some() { source } else { Source::Pupil };
                self.cells[edit.slot] = Cell { value: edit.value, marks: edit.marks, source };
            }
        }
    }

    /// This board with every other slot as `solution` has it.
    pub fn completed_from(&self, solution: &Self) -> Self {
        let edits: Vec<Edit> =
            self.slots().map(|slot| Edit::set(slot, solution.value(slot))).collect();
        let mut board = self.clone();
        board.apply(&edits, Source::Shown);
        board
    }
}
