//! The code's clues and links in words.

use super::{Clue, DigitPlace, Link, Property, Relation, row_name};
use crate::{
    board::Part,
    text::{self, Text, naming, text},
};

/// "A", naming its row.
pub fn secret(row: usize) -> Text {
    naming(row_name(row), [Part::Slot(row)])
}

impl Clue {
    pub fn sentence(&self) -> Text {
        let each = if self.rows.len() == 2 { "both" } else { "all" };
        let verb = match (self.rows.len(), self.property.verb()) {
            (1, None) => "is".into(),
            (1, Some([one, _])) => one.into(),
            (_, None) => format!("are {each}"),
            (_, Some([_, several])) => format!("{each} {several}"),
        };
        let rows = text::and(self.rows.iter().copied().map(secret));
        let property = self.property.phrase(self.rows.len() > 1);
        text!("{rows} {verb} {property}.", rows, verb, property)
    }
}

impl Link {
    pub fn sentence(self) -> Text {
        let [first, second] = self.rows.map(secret);
        let both = text::and([&first, &second]);
        match self.relation {
            Relation::FactorPair { of } => text!("{both} are a factor pair of {of}.", both, of),
            Relation::Multiple => text!("{first} is a multiple of {second}.", first, second),
            Relation::PrimeSum => text!("{first} + {second} is a prime number.", first, second),
            Relation::SquareSum => text!("{first} + {second} is a square number.", first, second),
            Relation::CommonFactor => text!("{both} have a common factor greater than 1.", both),
            Relation::More { by } => {
                text!("{first} is {by} more than {second}.", first, by, second)
            }
            Relation::SameDigit { place } => {
                text!("{both} have the same {place} digit.", both, place = place.name())
            }
            Relation::SameRemainder { by } => {
                text!("{both} leave the same remainder when divided by {by}.", both, by)
            }
        }
    }
}

impl Property {
    /// For one number and for several, unless it is "is" and "are".
    pub fn verb(self) -> Option<[&'static str; 2]> {
        match self {
            Self::DigitWorth { .. }
            | Self::DoubleDigit { .. }
            | Self::GreaterDigit { .. }
            | Self::DigitSum { .. } => Some(["has", "have"]),
            Self::Remainder { .. } => Some(["leaves", "leave"]),
            _ => None,
        }
    }

    /// "is not a prime number"
    pub fn denied(self) -> Text {
        match self.verb() {
            Some([_, verb]) => text!("does not {verb} {phrase}", verb, phrase = self.phrase(false)),
            None => text!("is not {phrase}", phrase = self.phrase(false)),
        }
    }

    /// What follows the verb.
    pub fn phrase(self, several: bool) -> Text {
        match self {
            Self::Greater { than } => text!("greater than {than}", than),
            Self::Less { than } => text!("less than {than}", than),
            Self::DigitWorth { value } => text!("a digit worth {value}", value),
            Self::DoubleDigit { places } => {
                let [high, low] = places.map(DigitPlace::name);
                text!("a {high} digit double the {low}, not 0", high, low)
            }
            Self::GreaterDigit { places } => {
                let [high, low] = places.map(DigitPlace::name);
                text!("a greater {high} digit than {low} digit", high, low)
            }
            Self::DigitSum { total } => text!("digits that add up to {total}", total),
            Self::Remainder { by, leaves } => text!("{leaves} when divided by {by}", leaves, by),
            _ => Text::of(self.usual().map(|property| property.named(several))),
        }
    }
}
