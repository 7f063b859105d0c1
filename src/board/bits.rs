//! A set of small numbers, 0 to 63.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(transparent)]
pub struct Bits(pub u64);

impl Bits {
    pub const NONE: Self = Self(0);
    pub const CAPACITY: usize = 64;

    pub fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// All of `0..count`.
    pub fn below(count: usize) -> Self {
        if count >= Self::CAPACITY { Self(u64::MAX) } else { Self((1 << count) - 1) }
    }

    /// This set or an empty one. Unlike an `if`, it leaves the processor no branch to mispredict.
    pub fn when(self, is_so: bool) -> Self {
        std::hint::select_unpredictable(is_so, self, Self::NONE)
    }

    pub fn contains(self, member: usize) -> bool {
        member < Self::CAPACITY && self.0 >> member & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_none(&self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
    }
}

macro_rules! set_operation {
    ($name:ident $method:ident, $assign_name:ident $assign_method:ident, $combine:expr) => {
        impl $name for Bits {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($combine(self.0, other.0))
            }
        }

        impl $assign_name for Bits {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operation!(Sub sub, SubAssign sub_assign, without);

fn without(set: u64, removed: u64) -> u64 {
    set & !removed
}
