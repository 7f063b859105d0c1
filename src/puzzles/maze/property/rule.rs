//! The property that a maze asks for, and whether a number has it.

use num_integer::Roots;
use serde::{Deserialize, Serialize};

use crate::{
    num::{Exact, Num, properties::is_prime},
    refusal::{Result, require},
    text::{Text, and, text},
};

const LARGEST: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Rule {
    Prime,
    Square,
    Cube,
    Multiple { of: i64 },
    Factor { of: i64 },
    CommonMultiple { of: [i64; 2] },
    CommonFactor { of: [i64; 2] },
    Divisible { by: i64 },
    Equal { to: Num },
    Greater { than: Num },
    Less { than: Num },
}

pub fn check_number(number: Num) -> Result<()> {
    let fits = (Exact::ZERO..=LARGEST.into()).contains(&number.value);
    require!(fits, "a maze's numbers must be 0 to {LARGEST}, but one is {number}");
    Ok(())
}

impl Rule {
    pub fn check(self) -> Result<()> {
        let wholes = match self {
            Self::Multiple { of } | Self::Factor { of } | Self::Divisible { by: of } => [of; 2],
            Self::CommonMultiple { of } | Self::CommonFactor { of } => of,
            _ => return self.target().map_or(Ok(()), check_number),
        };
        for whole in wholes {
            require!(
                (1..=LARGEST).contains(&whole),
                "the rule's number must be 1 to {LARGEST}, not {whole}"
            );
        }
        Ok(())
    }

    /// The number that the others are compared with.
    pub fn target(self) -> Option<Num> {
        match self {
            Self::Equal { to: target }
            | Self::Greater { than: target }
            | Self::Less { than: target } => Some(target),
            _ => None,
        }
    }

    pub fn holds(self, number: Num) -> bool {
        match (self, number.as_whole()) {
            (Self::Equal { to }, _) => number == to,
            (Self::Greater { than }, _) => number.value > than.value,
            (Self::Less { than }, _) => number.value < than.value,
            (_, None) => false,
            (Self::Prime, Some(whole)) => is_prime(whole),
            (Self::Square, Some(whole)) => whole.isqrt().pow(2) == whole,
            (Self::Cube, Some(whole)) => whole.cbrt().pow(3) == whole,
            (Self::Multiple { of } | Self::Divisible { by: of }, Some(whole)) => divides(of, whole),
            (Self::Factor { of }, Some(whole)) => divides(whole, of),
            (Self::CommonMultiple { of }, Some(whole)) => of.iter().all(|&of| divides(of, whole)),
            (Self::CommonFactor { of }, Some(whole)) => of.iter().all(|&of| divides(whole, of)),
        }
    }

    /// What follows "it is".
    pub fn singular(self) -> Text {
        self.named("a ", "", "")
    }

    /// What follows "step only on".
    pub fn plural(self) -> Text {
        match self {
            Self::Prime => Text::of("prime numbers"),
            _ => self.named("", "s", "numbers "),
        }
    }

    /// A property is either a noun, which takes `a` and `s`, or words that follow `numbers`.
    fn named(self, a: &str, s: &str, numbers: &str) -> Text {
        let noun = |noun: &str| text!("{a}{noun}{s}", a, noun, s);
        let noun_of = |name, of: &[i64]| text!("{noun} of {of}", noun = noun(name), of = and(of));
        let related = |how: &str, to: Num| text!("{numbers}{how} {to}", numbers, how, to);
        match self {
            Self::Prime => Text::of("prime"),
            Self::Square => noun("square number"),
            Self::Cube => noun("cube number"),
            Self::Multiple { of } => noun_of("multiple", &[of]),
            Self::Factor { of } => noun_of("factor", &[of]),
            Self::CommonMultiple { of } => noun_of("common multiple", &of),
            Self::CommonFactor { of } => noun_of("common factor", &of),
            Self::Divisible { by } => related("divisible by", Num::whole(by)),
            Self::Equal { to } => related("equal to", to),
            Self::Greater { than } => related("more than", than),
            Self::Less { than } => related("less than", than),
        }
    }

    /// A quick test that pupils are taught.
    pub fn tip(self) -> &'static str {
        match self {
            Self::Divisible { by: 2 | 5 | 10 } => " Look at the last digit.",
            Self::Divisible { by: 3 | 9 } => " Add up the digits.",
            Self::Divisible { by: 4 } => " Look at the last two digits.",
            Self::Divisible { by: 6 } => " It must be even, and divisible by 3.",
            Self::Divisible { by: 8 } => " Can you halve it three times?",
            _ => "",
        }
    }
}

pub fn divides(factor: i64, whole: i64) -> bool {
    whole.checked_rem(factor) == Some(0)
}
