//! What a clue can say of a secret number, and a link of two.

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::place::{DigitPlace, digits, worths};
use crate::curriculum::NumberProperty;

/// The secret number of each of these rows has the property.
#[derive(Clone, Serialize, Deserialize)]
pub struct Clue {
    pub rows: Vec<usize>,
    #[serde(flatten)]
    pub property: Property,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Link {
    pub rows: [usize; 2],
    #[serde(flatten)]
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Property {
    Odd,
    Even,
    Greater {
        than: i64,
    },
    Less {
        than: i64,
    },
    Multiple {
        of: i64,
    },
    Factor {
        of: i64,
    },
    CommonMultiple {
        of: [i64; 2],
    },
    CommonFactor {
        of: [i64; 2],
    },
    Prime,
    Square,
    Cube,
    /// One of its digits is worth this much.
    DigitWorth {
        value: i64,
    },
    /// The digit in the first place is double that in the second, and not 0.
    DoubleDigit {
        places: [DigitPlace; 2],
    },
    GreaterDigit {
        places: [DigitPlace; 2],
    },
    DigitSum {
        total: i64,
    },
    Remainder {
        by: i64,
        leaves: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Relation {
    FactorPair {
        of: i64,
    },
    /// The first is a multiple of the second.
    Multiple,
    PrimeSum,
    SquareSum,
    /// Above 1.
    CommonFactor,
    /// The first is this much more than the second.
    More {
        by: i64,
    },
    SameDigit {
        place: DigitPlace,
    },
    SameRemainder {
        by: i64,
    },
}

impl Property {
    pub fn holds(self, number: i64) -> bool {
        match self {
            Self::Greater { than } => number > than,
            Self::Less { than } => number < than,
            Self::DigitWorth { value } => worths(number).any(|worth| worth == value),
            Self::DoubleDigit { places: [high, low] } => {
                high.digit(number) == 2 * low.digit(number) && low.digit(number) > 0
            }
            Self::GreaterDigit { places: [high, low] } => high.digit(number) > low.digit(number),
            Self::DigitSum { total } => digits(number).sum::<i64>() == total,
            Self::Remainder { by, leaves } => number % by == leaves,
            _ => self.usual().is_some_and(|property| property.holds(number)),
        }
    }

    /// Unless it is this kind's own.
    pub fn usual(self) -> Option<NumberProperty> {
        Some(match self {
            Self::Odd => NumberProperty::Odd,
            Self::Even => NumberProperty::Even,
            Self::Prime => NumberProperty::Prime,
            Self::Square => NumberProperty::Square,
            Self::Cube => NumberProperty::Cube,
            Self::Multiple { of } => NumberProperty::Multiple(of),
            Self::Factor { of } => NumberProperty::Factor(of),
            Self::CommonMultiple { of } => NumberProperty::CommonMultiple(of),
            Self::CommonFactor { of } => NumberProperty::CommonFactor(of),
            _ => return None,
        })
    }

    pub fn numbers(self) -> Vec<i64> {
        match self {
            Self::Greater { than } | Self::Less { than } => vec![than],
            Self::Multiple { of } | Self::Factor { of } => vec![of],
            Self::CommonMultiple { of } | Self::CommonFactor { of } => of.into(),
            Self::DigitWorth { value } => vec![value],
            Self::DigitSum { total } => vec![total],
            Self::Remainder { by, leaves } => vec![by, leaves],
            Self::Odd | Self::Even | Self::Prime | Self::Square | Self::Cube => Vec::new(),
            Self::DoubleDigit { .. } | Self::GreaterDigit { .. } => Vec::new(),
        }
    }
}

impl Relation {
    pub fn holds(self, [first, second]: [i64; 2]) -> bool {
        match self {
            Self::FactorPair { of } => first * second == of,
            Self::Multiple => first % second == 0,
            Self::PrimeSum => Property::Prime.holds(first + second),
            Self::SquareSum => Property::Square.holds(first + second),
            Self::CommonFactor => first.gcd(&second) > 1,
            Self::More { by } => first == second + by,
            Self::SameDigit { place } => place.digit(first) == place.digit(second),
            Self::SameRemainder { by } => first % by == second % by,
        }
    }

    pub fn numbers(self) -> Vec<i64> {
        match self {
            Self::FactorPair { of } => vec![of],
            Self::More { by } | Self::SameRemainder { by } => vec![by],
            _ => Vec::new(),
        }
    }
}
