//! The property that a maze asks for, and whether a number has it.

use num_integer::Roots;
use serde::{Deserialize, Serialize};

use super::rounding::Rounding;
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
    Divisible {
        by: i64,
    },
    Equal {
        to: Num,
    },
    Greater {
        than: Num,
    },
    Less {
        than: Num,
    },
    /// More than `low` and less than `high`.
    Between {
        low: Num,
        high: Num,
        /// It is written with < and >, and not in words.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        signs: bool,
    },
    Odd,
    Even,
    /// A multiple, in the words of Year 1.
    Counting {
        step: i64,
    },
    Rounds(Rounding),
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
            Self::Counting { step } => [step; 2],
            Self::Between { low, high, .. } => return check_number(low).and(check_number(high)),
            Self::Rounds(rounding) => {
                return check_number(rounding.to).and_then(|()| rounding.check());
            }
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

    /// The bounds of a rule that a number can miss on either side.
    pub fn band(self) -> Option<[Exact; 2]> {
        match self {
            Self::Between { low, high, .. } => Some([low.value, high.value]),
            Self::Rounds(rounding) => Some(rounding.band()),
            _ => None,
        }
    }

    /// The rule's own numbers with this one, to be compared. Empty for a rule that has none.
    pub fn compared(self, number: Num) -> Vec<Num> {
        match self {
            Self::Between { low, high, .. } => vec![low, number, high],
            _ => self.target().map_or_else(Vec::new, |target| vec![number, target]),
        }
    }

    pub fn holds(self, number: Num) -> bool {
        match (self, number.as_whole()) {
            (Self::Equal { to }, _) => number == to,
            (Self::Greater { than }, _) => number.value > than.value,
            (Self::Less { than }, _) => number.value < than.value,
            (Self::Between { low, high, .. }, _) => {
                low.value < number.value && number.value < high.value
            }
            (Self::Rounds(rounding), _) => {
                let [low, high] = rounding.band();
                (low..high).contains(&number.value)
            }
            (_, None) => false,
            (Self::Odd, Some(whole)) => !divides(2, whole),
            (Self::Even, Some(whole)) => divides(2, whole),
            (Self::Counting { step }, Some(whole)) => divides(step, whole),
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
            Self::Odd => Text::of("odd numbers"),
            Self::Even => Text::of("even numbers"),
            _ => self.named("", "s", "numbers "),
        }
    }

    /// What stands above the maze.
    pub fn heading(self) -> Text {
        match self {
            Self::Rounds(rule) => {
                text!("Rounds to {to} (nearest {step})", to = rule.to, step = rule.step())
            }
            Self::Between { low, high, signs: true } => text!("{low} < ? < {high}", low, high),
            _ => self.plural().capitalised(),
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
            Self::Between { low, high, signs: true } => {
                text!("{numbers}> {low} and < {high}", numbers, low, high)
            }
            Self::Between { low, high, .. } => {
                text!("{numbers}between {low} and {high}", numbers, low, high)
            }
            Self::Odd => Text::of("odd"),
            Self::Even => Text::of("even"),
            Self::Counting { step } => text!("{numbers}in the {step}s count", numbers, step),
            Self::Rounds(rule) => text!(
                "{lead}{to} to the nearest {step}",
                lead = if numbers.is_empty() { "" } else { "numbers that round to " },
                to = rule.to,
                step = rule.step(),
            ),
        }
    }

    /// A quick test that pupils are taught.
    pub fn tip(self) -> Text {
        Text::of(match self {
            Self::Counting { step } => return text!(" Can you count in {step}s?", step),
            Self::Divisible { by: 2 | 5 | 10 } => " Look at the last digit.",
            Self::Divisible { by: 3 | 9 } => " Add up the digits.",
            Self::Divisible { by: 4 } => " Look at the last two digits.",
            Self::Divisible { by: 6 } => " It must be even, and divisible by 3.",
            Self::Divisible { by: 8 } => " Can you halve it three times?",
            _ => "",
        })
    }
}

pub fn divides(factor: i64, whole: i64) -> bool {
    whole.checked_rem(factor) == Some(0)
}
