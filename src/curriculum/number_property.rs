//! The properties of whole numbers that more than one kind asks about.

use num_integer::Roots;

use crate::{
    num::properties::{divides, is_prime},
    text::{Text, and, text},
};

#[derive(Clone, Copy)]
pub enum NumberProperty {
    Odd,
    Even,
    Prime,
    Square,
    Cube,
    Multiple(i64),
    Factor(i64),
    CommonMultiple([i64; 2]),
    CommonFactor([i64; 2]),
}

impl NumberProperty {
    pub fn holds(self, number: i64) -> bool {
        match self {
            Self::Odd => !divides(2, number),
            Self::Even => divides(2, number),
            Self::Prime => is_prime(number),
            Self::Square => number.checked_isqrt().is_some_and(|root| root * root == number),
            Self::Cube => number.cbrt().pow(3) == number,
            Self::Multiple(of) => divides(of, number),
            Self::Factor(of) => divides(number, of),
            Self::CommonMultiple(of) => of.iter().all(|&of| divides(of, number)),
            Self::CommonFactor(of) => of.iter().all(|&of| divides(number, of)),
        }
    }

    /// What follows "is" or "are": "odd", "a factor of 36", "square numbers".
    pub fn named(self, is_plural: bool) -> Text {
        let noun =
            |noun: &str| if is_plural { text!("{noun}s", noun) } else { text!("a {noun}", noun) };
        let noun_of = |name, of: &[i64]| text!("{noun} of {of}", noun = noun(name), of = and(of));
        match self {
            Self::Odd => Text::of("odd"),
            Self::Even => Text::of("even"),
            Self::Prime => noun("prime number"),
            Self::Square => noun("square number"),
            Self::Cube => noun("cube number"),
            Self::Multiple(of) => noun_of("multiple", &[of]),
            Self::Factor(of) => noun_of("factor", &[of]),
            Self::CommonMultiple(of) => noun_of("common multiple", &of),
            Self::CommonFactor(of) => noun_of("common factor", &of),
        }
    }
}
