//! The code's clues and links in words.

use super::{Clue, Link, Property, Relation, row_name};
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
        let verb = match self.rows.len() {
            1 => "is",
            2 => "are both",
            _ => "are all",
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
        }
    }
}

impl Property {
    /// What follows "is", or "are" if there are `several`.
    pub fn phrase(self, several: bool) -> Text {
        let noun =
            |noun: &str| if several { text!("{noun}s", noun) } else { text!("a {noun}", noun) };
        let of = |name| text!("{noun} of {of}", noun = noun(name), of = text::and(self.numbers()));
        match self {
            Self::Odd => Text::of("odd"),
            Self::Even => Text::of("even"),
            Self::Greater { than } => text!("greater than {than}", than),
            Self::Less { than } => text!("less than {than}", than),
            Self::Multiple { .. } => of("multiple"),
            Self::Factor { .. } => of("factor"),
            Self::CommonMultiple { .. } => of("common multiple"),
            Self::CommonFactor { .. } => of("common factor"),
            Self::Prime => noun("prime number"),
            Self::Square => noun("square number"),
            Self::Cube => noun("cube number"),
        }
    }
}
