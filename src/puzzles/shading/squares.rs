//! Sets of squares, and clues that count how many of a set are filled.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

use super::LONGEST_SIDE;
use crate::board::{Bits, Board, Edit, Part, Slot};

/// The picks of a square that holds something, such as a gem, or nothing.
pub const EMPTY: usize = 0;
pub const FILLED: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([Bits; LONGEST_SIDE * LONGEST_SIDE / Bits::CAPACITY]);

impl Squares {
    pub fn contains(self, slot: Slot) -> bool {
        self.0[slot / Bits::CAPACITY].contains(slot % Bits::CAPACITY)
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|word| !word.is_none()).map(Bits::count).sum()
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> + Clone {
        let words = self.0.into_iter().enumerate();
        words.flat_map(|(number, word)| word.iter().map(move |bit| number * Bits::CAPACITY + bit))
    }

    pub fn parts(self) -> impl Iterator<Item = Part> {
        self.iter().map(Part::Slot)
    }

    pub fn edits(self, pick: usize) -> Vec<Edit> {
        self.iter().map(|slot| Edit::pick(slot, pick)).collect()
    }

    /// Whether they must all take this pick, given how many of them are filled.
    pub fn must_be(self, pick: usize, filled: usize) -> bool {
        !self.is_none() && filled == if pick == FILLED { self.count() } else { 0 }
    }

    fn insert(&mut self, slot: Slot) {
        self.0[slot / Bits::CAPACITY] |= Bits::only(slot % Bits::CAPACITY);
    }
}

impl FromIterator<Slot> for Squares {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        let mut squares = Self::default();
        slots.into_iter().for_each(|slot| squares.insert(slot));
        squares
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Squares {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, Sub sub);

/// What a board says of its squares. The rest are marked as empty.
#[derive(Clone, Copy, Default)]
pub struct Shading {
    pub filled: Squares,
    pub open: Squares,
}

impl Shading {
    pub fn of(board: &Board) -> Self {
        let mut shading = Self::default();
        for slot in board.slots() {
            match board.pick(slot) {
                None => shading.open.insert(slot),
                Some(FILLED) => shading.filled.insert(slot),
                Some(_) => {}
            }
        }
        shading
    }
}

/// A clue: so many of these squares are filled.
#[derive(Clone, Copy)]
pub struct Tally {
    pub squares: Squares,
    pub wanted: usize,
}

pub enum Fault {
    TooMany,
    NoRoom,
}

impl Tally {
    pub fn open(&self, shading: &Shading) -> Squares {
        self.squares & shading.open
    }

    pub fn found(&self, shading: &Shading) -> Squares {
        self.squares & shading.filled
    }

    pub fn needed(&self, shading: &Shading) -> usize {
        self.wanted.saturating_sub(self.found(shading).count())
    }

    /// The edits, if the count leaves every open square no pick but this.
    pub fn forces(&self, shading: &Shading, pick: usize) -> Option<Vec<Edit>> {
        let open = self.open(shading);
        (!open.is_none() && open.must_be(pick, self.needed(shading))).then(|| open.edits(pick))
    }

    /// What is wrong, and the squares whose marks make it so.
    pub fn fault(&self, shading: &Shading) -> Option<(Fault, Squares)> {
        let (found, open) = (self.found(shading), self.open(shading));
        if found.count() > self.wanted {
            return Some((Fault::TooMany, found));
        }
        ((found | open).count() < self.wanted).then(|| (Fault::NoRoom, self.squares - found - open))
    }
}
