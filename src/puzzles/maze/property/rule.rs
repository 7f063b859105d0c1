//! The property that a maze asks for, and whether a number has it.

use serde::{Deserialize, Serialize};

use super::rounding::Rounding;
use crate::{
    curriculum::NumberProperty,
    num::{Exact, Num, properties::divides},
    refusal::{Result, require},
    text::{Text, text},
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
            (Self::Counting { step: by } | Self::Divisible { by }, Some(whole)) => {
                divides(by, whole)
            }
            (_, Some(whole)) => self.usual().is_some_and(|property| property.holds(whole)),
        }
    }

    /// Unless it is this kind's own.
    fn usual(self) -> Option<NumberProperty> {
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

    /// What follows "it is".
    pub fn singular(self) -> Text {
        if matches!(self, Self::Prime) { Text::of("prime") } else { self.named(false) }
    }

    /// What follows "step only on".
    pub fn plural(self) -> Text {
        match self {
            Self::Odd => Text::of("odd numbers"),
            Self::Even => Text::of("even numbers"),
            _ => self.named(true),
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

    fn named(self, is_plural: bool) -> Text {
        let numbers = if is_plural { "numbers " } else { "" };
        let related = |how: &str, to: Num| text!("{numbers}{how} {to}", numbers, how, to);
        match self {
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
            Self::Counting { step } => text!("{numbers}in the {step}s count", numbers, step),
            Self::Rounds(rule) => text!(
                "{lead}{to} to the nearest {step}",
                lead = if is_plural { "numbers that round to " } else { "" },
                to = rule.to,
                step = rule.step(),
            ),
            _ => Text::of(self.usual().map(|property| property.named(is_plural))),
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
