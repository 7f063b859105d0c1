//! Questions with one answer and their usual wrong answers, for mazes and chains.

mod amounts;
mod decoys;
pub mod edition_0;
mod focused;
mod measure;
mod mistakes;
mod parts;
mod rewriting;
mod source;
mod sums;
#[cfg(test)]
mod tests;
mod worded;
mod working;
mod written;

pub use focused::{Focused, QuestionItem};
use measure::{Measure, Quantity, Unit};
pub use mistakes::Misreading;
pub use rewriting::{decimal_places, rewriting};
pub use source::{Source, Subject, check_skills};
pub use worded::Worded;
pub use working::Working;

use crate::{
    board::Part,
    num::{Calculation, Exact, Num, Op},
    text::{Text, equal_because, naming, text},
};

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
    /// "2 + 3 × 4" or "2 × (3 + 4)": the calculation at the end is done first.
    Ordered(Num, Op, (Num, Op, Num)),
    /// "10 more than 394"
    Worded(Worded),
}

/// What a question comes to. 2 km and 2000 m are worth the same; 2000 g is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth(Exact, Option<Quantity>);

/// Whether `inner` needs brackets to be done before the `outer` sign on its left.
pub fn needs_brackets(outer: Op, inner: Op) -> bool {
    !outer.is_adding() || inner.is_adding()
}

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
        match self {
            Self::Convert(measure, _) => measure.has_two_units(),
            _ => matches!(self, Self::Then(..)),
        }
    }

    /// What follows its answer, where the question does not say.
    pub fn unit(&self) -> Option<&'static str> {
        match self {
            Self::Worded(worded) => worded.unit(),
            _ => None,
        }
    }

    /// The question as a teacher would say it. `place` is where it is drawn.
    pub fn asked(&self, place: Part) -> Text {
        let question = naming(self, [place]);
        match self {
            Self::Convert(measure, unit) => text!(
                "What is {measure} in {units}?",
                measure = naming(measure, [place]),
                units = unit.plural
            ),
            Self::Missing(..) | Self::WholeOf(..) => {
                text!("What is the missing number in {question}?", question)
            }
            Self::Then(first, ..) if !matches!(**first, Self::Ordered(..)) => text!(
                "What is {question}? Start with {first}.",
                question,
                first = naming(&**first, [place])
            ),
            Self::Worded(worded) => worded.asked(place),
            Self::Number(_) => text!("Look for a number that is equal to {question}.", question),
            _ => text!("What is {question}?", question),
        }
    }

    /// Why this is worth the same as `other`, with no full stop.
    pub fn equal_because(&self, other: &Self) -> Text {
        let fact = match (self, other) {
            (Self::Number(first), Self::Number(second)) => return equal_because(*first, *second),
            (Self::Measure(first), Self::Measure(second)) => first.unit().fact(second.unit()),
            _ => None,
        };
        let because = fact.map(|fact| text!(" ({fact})", fact));
        text!("{this} = {other}{because}", this = self, other, because)
    }

    /// The arithmetic that shows this to be worth the same as `other`.
    pub fn calculations_to_match(&self, other: &Self) -> Vec<Calculation> {
        if let (Self::Number(first), Self::Number(second)) = (self, other) {
            return rewriting(*first, *second);
        }
        let both = self.asked_alike(other);
        both.iter().filter_map(Self::working).flat_map(|working| working.calculations).collect()
    }

    /// The two as questions whose answers can be compared: measures go into the other's unit.
    pub fn asked_alike(&self, other: &Self) -> [Self; 2] {
        match (self, other) {
            (Self::Measure(first), Self::Measure(second)) => {
                [first, second].map(|&measure| Self::Convert(measure, second.unit()))
            }
            _ => [self.clone(), other.clone()],
        }
    }
}
