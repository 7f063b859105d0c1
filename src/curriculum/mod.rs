//! England's primary curriculum: years, their number ranges, and topics.

mod facts;
mod focus;
mod number_property;
pub mod questions;
pub mod skills;
mod taught;
mod topics;
pub mod words;

use std::ops::RangeInclusive;

pub use facts::{Facts, Manner};
pub use focus::Focus;
pub use number_property::NumberProperty;
pub use skills::{Skill, Skills};
pub use taught::is_taught;
pub use topics::{REASONING, Strand, TOPICS, Topic};

pub const YEARS: RangeInclusive<u8> = 1..=6;

/// The largest number that a pupil of this year should meet.
pub fn largest_number(year: u8) -> i64 {
    match year {
        ..=1 => 20,
        2 => 100,
        3 => 999,
        4 => 9_999,
        5 => 99_999,
        _ => 999_999,
    }
}

/// Counting and place value run ahead of calculating.
pub fn largest_counted(year: u8) -> i64 {
    match year {
        ..=2 => 100,
        3 => 1_000,
        4 => 10_000,
        5 => 1_000_000,
        _ => 10_000_000,
    }
}

/// In anything that a pupil reads at one go.
pub const MOST_WORDS: usize = 35;
pub const MOST_WORDS_FOR_THE_YOUNGEST: usize = 20;

pub fn most_words(year: Option<u8>) -> usize {
    if year.is_some_and(|year| year <= 2) { MOST_WORDS_FOR_THE_YOUNGEST } else { MOST_WORDS }
}

/// The times tables that a pupil of this year has met.
pub fn tables(year: u8) -> &'static [i64] {
    match year {
        ..=2 => &[2, 5, 10],
        3 => &[2, 3, 4, 5, 8, 10],
        _ => &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    }
}
