//! Sets of small numbers, as bits.

use std::{
    array,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign},
};

use serde::{Deserialize, Serialize};

/// Picks, cards or the places of a line: 0 to 63.
pub type Bits = BitSet<u64>;
/// A grid's squares: 0 to 255.
pub type Squares = BitSet<WideMask>;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct BitSet<M>(pub M);

/// What a set's bits are kept in.
pub trait Mask:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    const WIDTH: usize;

    fn only(bit: usize) -> Self;
    fn has(self, bit: usize) -> bool;
    fn count(self) -> usize;
    fn lowest(self) -> Option<usize>;
    fn without_lowest(self) -> Self;
}

impl<M: Mask> BitSet<M> {
    pub const NONE: Self = Self(M::EMPTY);
    pub const CAPACITY: usize = M::WIDTH;

    pub fn only(member: usize) -> Self {
        Self(M::only(member))
    }

    pub fn with(self, member: usize) -> Self {
        self | Self::only(member)
    }

    pub fn contains(self, member: usize) -> bool {
        member < M::WIDTH && self.0.has(member)
    }

    pub fn count(self) -> usize {
        self.0.count()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == M::EMPTY
    }

    pub fn has_several(self) -> bool {
        self.0.without_lowest() != M::EMPTY
    }

    pub fn first(self) -> Option<usize> {
        self.0.lowest()
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether it takes some of the other's members and leaves the rest.
    pub fn cuts(self, other: Self) -> bool {
        self.meets(other) && !self.covers(other)
    }

    /// In rising order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 = self.0.without_lowest();
            Some(first)
        })
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }

    /// The members of exactly one of the sets.
    pub fn in_just_one(sets: impl IntoIterator<Item = Self>) -> Self {
        let add = |(once, again), set| (once | set, again | (once & set));
        let (once, again) = sets.into_iter().fold((Self::NONE, Self::NONE), add);
        once - again
    }
}

impl Bits {
    pub const fn of_mask(mask: u64) -> Self {
        Self(mask)
    }

    /// All of `0..count`.
    pub fn below(count: usize) -> Self {
        if count >= Self::CAPACITY { Self(u64::MAX) } else { Self((1 << count) - 1) }
    }

    /// This set or an empty one. Unlike an `if`, it leaves the processor no branch to mispredict.
    pub fn when(self, is_so: bool) -> Self {
        std::hint::select_unpredictable(is_so, self, Self::NONE)
    }

    pub fn toggled(self, member: usize) -> Self {
        Self(self.0 ^ u64::only(member))
    }
}

impl Squares {
    pub fn last(self) -> Option<usize> {
        let WideMask(words) = self.0;
        let word = words.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + words[word].ilog2() as usize)
    }
}

impl<M: Mask> FromIterator<usize> for BitSet<M> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, Self::with)
    }
}

macro_rules! set_operation {
    ($name:ident $method:ident, $assign_name:ident $assign_method:ident, $combine:expr) => {
        impl<M: Mask> $name for BitSet<M> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($combine(self.0, other.0))
            }
        }

        impl<M: Mask> $assign_name for BitSet<M> {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, M::bitand);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, M::bitor);
set_operation!(Sub sub, SubAssign sub_assign, without);

fn without<M: Mask>(mask: M, removed: M) -> M {
    mask & !removed
}

impl Mask for u64 {
    const EMPTY: Self = 0;
    const WIDTH: usize = 64;

    fn only(bit: usize) -> Self {
        1 << bit
    }

    fn has(self, bit: usize) -> bool {
        self >> bit & 1 == 1
    }

    fn count(self) -> usize {
        self.count_ones() as usize
    }

    fn lowest(self) -> Option<usize> {
        (self != 0).then(|| self.trailing_zeros() as usize)
    }

    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(1)
    }
}

const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WideMask([u64; WORDS]);

impl Mask for WideMask {
    const EMPTY: Self = Self([0; WORDS]);
    const WIDTH: usize = WORDS * 64;

    fn only(bit: usize) -> Self {
        let mut mask = Self::EMPTY;
        mask.0[bit / 64] = u64::only(bit % 64);
        mask
    }

    fn has(self, bit: usize) -> bool {
        self.0[bit / 64].has(bit % 64)
    }

    fn count(self) -> usize {
        self.0.iter().map(|word| word.count()).sum()
    }

    fn lowest(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].lowest()?)
    }

    fn without_lowest(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word = word.without_lowest();
        }
        self
    }
}

impl BitAnd for WideMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for WideMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for WideMask {
    type Output = Self;

    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_set_works_across_its_words() {
        let squares = Squares::from_iter([200, 3, 64]);
        assert_eq!(Vec::from_iter(squares.iter()), [3, 64, 200]);
        assert_eq!((squares.count(), squares.last(), squares.single()), (3, Some(200), None));
        assert_eq!((squares - Squares::from_iter([3, 200])).single(), Some(64));
        assert!(squares.contains(64) && !squares.contains(65) && !squares.contains(999));
    }
}
