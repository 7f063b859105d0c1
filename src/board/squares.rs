//! A set of a grid's squares, 0 to 255.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Squares([u64; WORDS]);

impl Squares {
    pub const NONE: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = WORDS * 64;

    pub fn only(square: usize) -> Self {
        Self::NONE.with(square)
    }

    pub fn with(mut self, square: usize) -> Self {
        self.0[square / 64] |= 1 << (square % 64);
        self
    }

    pub fn contains(self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn has_several(self) -> bool {
        self.0.iter().any(|&word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether it takes some of the other's squares and leaves the rest.
    pub fn cuts(self, other: Self) -> bool {
        self.meets(other) && !self.covers(other)
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.0[word].ilog2() as usize)
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            self.first().inspect(|first| self.0[first / 64] ^= 1 << (first % 64))
        })
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }

    /// The squares that lie in exactly one of the sets.
    pub fn in_just_one(sets: impl IntoIterator<Item = Self>) -> Self {
        let add = |(once, again), set| (once | set, again | (once & set));
        let (once, again) = sets.into_iter().fold((Self::NONE, Self::NONE), add);
        once - again
    }
}

impl FromIterator<usize> for Squares {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
