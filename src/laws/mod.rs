//! What must hold of a finished board, and counting the boards that it holds of.
//!
//! Nothing here knows a technique, so a count is an independent check on the reasoning.

mod common;
mod counter;
pub mod cover;
mod effort;
mod holders;

pub use common::{Bank, Different, Holds, Total};
pub use counter::Laws;
pub use effort::Effort;

use crate::{
    board::{Bits, Part, Slot},
    text::{Piece, Text},
};

/// One condition on some slots, each of which holds one of at most 64 picks.
pub trait Law {
    fn slots(&self) -> &[Slot];

    /// Removes picks that the law rules out from `open`, which has a set for every slot of the
    /// board. False if the law cannot hold. It may miss some, but not once each slot has one pick.
    fn narrow(&self, open: &mut [Bits]) -> bool;

    /// What narrowing costs, in units of [`Effort`].
    fn cost(&self, _open: &[Bits]) -> usize {
        self.slots().len() + 2
    }
}

/// A rule that the board breaks, in words that give no answer away.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub parts: Vec<Part>,
    pub text: Text,
}

impl Breach {
    pub fn new(parts: impl IntoIterator<Item = Part>, text: impl Piece) -> Self {
        Self { parts: parts.into_iter().collect(), text: Text::of(text) }
    }
}

/// How many solutions there are, with up to two of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Count<T> {
    #[default]
    None,
    One(T),
    Many(T, T),
}

impl<T> Count<T> {
    /// Notes one more solution.
    pub fn add(&mut self, solution: T) {
        *self = match std::mem::replace(self, Self::None) {
            Self::None => Self::One(solution),
            Self::One(first) => Self::Many(first, solution),
            many => many,
        };
    }

    pub fn is_many(&self) -> bool {
        matches!(self, Self::Many(..))
    }

    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Count<U> {
        match self {
            Self::None => Count::None,
            Self::One(only) => Count::One(convert(only)),
            Self::Many(first, second) => Count::Many(convert(first), convert(second)),
        }
    }
}
