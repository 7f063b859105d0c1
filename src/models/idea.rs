//! The maths of a step, as a model needs it.

use crate::num::{Calculation, Num};

#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    Calculation(Calculation),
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
    /// Which is the greater, or that they are equal.
    Compare(Num, Num),
    /// `units` are from and to. The calculation multiplies or divides by how many make one.
    Convert {
        units: [&'static str; 2],
        calculation: Calculation,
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
