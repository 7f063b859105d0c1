//! The maths of a step, as a model needs it.

use super::Method;
use crate::num::{Calculation, Expression, Num};

#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    Calculation(Calculation),
    /// A calculation whose idea is best shown by this method, whatever its numbers.
    By(Method, Calculation),
    /// 3/4 of 48, or 25% of 80.
    PartOf {
        part: Num,
        amount: Num,
    },
    /// 3/4 of ? = 36.
    WholeFrom {
        part: Num,
        amount: Num,
    },
    /// 30 in the ratio 2 : 3.
    Share {
        total: i64,
        ratio: [i64; 2],
    },
    /// The sides that give a rectangle this area or perimeter, and which pairs of them fit.
    Sides {
        measure: Measure,
        size: i64,
        fitting: Vec<[i64; 2]>,
    },
    /// Whether the first divides exactly by the second.
    Divides {
        number: i64,
        by: i64,
    },
    /// Whether it is a square (2) or a cube (3).
    Power {
        number: i64,
        times: u32,
    },
    /// Which is the greater, or that they are equal.
    Compare(Num, Num),
    /// `units` are from and to. The calculation multiplies or divides by how many make one.
    Convert {
        units: [&'static str; 2],
        calculation: Calculation,
    },
    /// A division of whole numbers that may leave some over.
    Remainder {
        number: i64,
        by: i64,
    },
    /// `nearest` is a power of ten.
    Round {
        number: Num,
        nearest: Num,
    },
    /// A Roman numeral, cut into the groups that are added: XL and VI.
    Numeral(Vec<String>),
    /// Minutes after midnight, and how they are to be read: "quarter to 4" or "3:45".
    Clock {
        time: i64,
        reading: String,
        is_in_words: bool,
    },
    /// So many minutes on from a time, on the 24-hour clock.
    Later {
        time: i64,
        by: i64,
    },
    /// Minutes after midnight, from 1 pm on, to be written on the 24-hour clock.
    Afternoon(i64),
    /// What these come to, in pence.
    Coins(Vec<i64>),
    /// In pence.
    Change {
        price: i64,
        paid: i64,
    },
    /// Counters dealt into equal groups, for those who have not met ÷.
    Dealt {
        total: i64,
        groups: i64,
    },
    /// Which part is done first.
    Order(Expression),
    /// `known[0] + n + n + known[1] = total`, as three rows of bricks give it.
    Letter {
        known: [Num; 2],
        total: Num,
        letter: char,
    },
    /// What the digits in these places are worth, counted from 0 for the ones.
    Digits {
        number: i64,
        places: Vec<usize>,
    },
    OddOrEven(i64),
    /// Counting a scale's marks, or a pictogram's pictures, up to a whole or a half.
    Scale {
        step: i64,
        value: i64,
        is_pictured: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Area,
    Perimeter,
}

impl From<Calculation> for Idea {
    fn from(calculation: Calculation) -> Self {
        Self::Calculation(calculation)
    }
}
