//! Questions with one answer and their usual wrong answers, for mazes and chains.

mod measure;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod working;

use measure::{Measure, Quantity, Unit};
pub use source::{Source, Subject};
pub use working::Working;

use crate::num::{Exact, Num, Op, equal_because};

/// JSON holds a question as it is written, so its answer is always worked out and never stored.
#[derive(Clone, Debug)]
pub enum Question {
    /// "3/4"
    Number(Num),
    /// "2 km 500 m"
    Measure(Measure),
    /// "7 × 8"
    Sum(Num, Op, Num),
    /// "3/4 of 48"
    Of(Num, Num),
    /// "2.5 km = ? m"
    Convert(Measure, Unit),
    /// "? + 15 = 42"
    Missing(Op, Num, Num),
    /// "3/4 of ? = 36"
    WholeOf(Num, Num),
    /// "(6 × 7) + 15"
    Then(Box<Self>, Op, Num),
}

/// What a question comes to. 2 km and 2000 m are worth the same; 2000 g is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth(Exact, Option<Quantity>);

impl Question {
    /// `None` for a question with a gap in it, which is not equal to anything.
    pub fn worth(&self) -> Option<Worth> {
        let quantity = match self {
            Self::Convert(..) | Self::Missing(..) | Self::WholeOf(..) => return None,
            Self::Measure(measure) => Some(measure.unit().quantity),
            _ => None,
        };
        Some(Worth(self.working()?.answer.value, quantity))
    }

    pub fn is_inverse(&self) -> bool {
        matches!(self, Self::Missing(..) | Self::WholeOf(..))
    }

    pub fn is_two_step(&self) -> bool {
        matches!(self, Self::Then(..) | Self::Convert(Measure { then: Some(_), .. }, _))
    }

    /// The question as a teacher would say it.
    pub fn asked(&self) -> String {
        match self {
            Self::Convert(measure, unit) => format!("What is {measure} in {}?", unit.plural),
            Self::Missing(..) | Self::WholeOf(..) => {
                format!("Work backwards to find the missing number in {self}.")
            }
            Self::Then(first, ..) => format!("What is {first}? Then do the second step."),
            _ => format!("What is {self}?"),
        }
    }

    /// Why this is worth the same as `other`, with no full stop.
    pub fn equal_because(&self, other: &Self) -> String {
        match (self, other) {
            (Self::Number(first), Self::Number(second)) => equal_because(*first, *second),
            (Self::Measure(first), Self::Measure(second)) => match first.unit().fact(second.unit())
            {
                Some(fact) => format!("{first} = {second} ({fact})"),
                None => format!("{first} = {second}"),
            },
            _ => format!("{self} = {other}"),
        }
    }
}
