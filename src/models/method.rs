//! The names of the models, and the sorts of calculation that they are chosen for.

use serde::{Deserialize, Serialize};

/// Settings hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    TenFrame,
    PartWhole,
    NumberLine,
    BaseTen,
    Bar,
    Column,
    Counters,
    Array,
    Grid,
    FractionBars,
    Words,
    KnownFact,
    PlaceValue,
    ShortDivision,
    LongDivision,
    Rounding,
    Numerals,
    Clock,
    Coins,
    Expression,
}

impl Method {
    /// Its id in JSON, and its name on a button.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::TenFrame => ["ten-frame", "Ten frame"],
            Self::PartWhole => ["part-whole", "Part-whole"],
            Self::NumberLine => ["number-line", "Number line"],
            Self::BaseTen => ["base-ten", "Base ten"],
            Self::Bar => ["bar", "Bar"],
            Self::Column => ["column", "Columns"],
            Self::Counters => ["counters", "Counters"],
            Self::Array => ["array", "Array"],
            Self::Grid => ["grid", "Grid"],
            Self::FractionBars => ["fraction-bars", "Fraction bars"],
            Self::Words => ["words", "Steps"],
            Self::KnownFact => ["known-fact", "Known fact"],
            Self::PlaceValue => ["place-value", "Place value"],
            Self::ShortDivision => ["column", "Short division"],
            Self::LongDivision => ["long-division", "Long division"],
            Self::Rounding => ["rounding", "Rounding"],
            Self::Numerals => ["numerals", "Numerals"],
            Self::Clock => ["clock", "Clock"],
            Self::Coins => ["coins", "Coins"],
            Self::Expression => ["expression", "In order"],
        }
    }

    pub fn id(self) -> &'static str {
        self.names()[0]
    }

    pub fn name(self) -> &'static str {
        self.names()[1]
    }
}

/// A sort of calculation for which a school has its own way. Settings hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sort {
    WithinTwenty,
    WithinHundred,
    Columns,
    Tables,
    LargerProducts,
    Other,
    RoundNumbers,
    PartsOfANumber,
    Jumps,
    TimesTen,
    LongDivision,
    Change,
}
