//! Any primary calculation, as a teacher types it: its answer, its models, and a child's try at it.

mod another;
mod judging;
mod pence;
mod reading;
#[cfg(test)]
mod tests;

pub use judging::Judgement;
use pence::as_typed;

use crate::{
    models::{self, Idea, Models},
    num::{Calculation, Exact, Expression, Form, Num},
    refusal::{Result, refusal},
    text::{self, Text, text},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Calculation(Calculation),
    /// Money that was typed in pence, and is worked in them.
    InPence(Calculation),
    /// Some is left over.
    Remainder {
        number: i64,
        by: i64,
    },
    PartOf {
        part: Num,
        amount: Num,
        result: Num,
    },
    /// With more than one sort of sign, or with brackets.
    Order {
        line: Expression,
        result: Num,
    },
}

impl Problem {
    pub fn question(&self) -> Text {
        match *self {
            Self::Calculation(ref calculation) => models::question(calculation),
            Self::InPence(ref sum) => text::joined(
                sum.operands.iter().map(|&number| as_typed(number)),
                &format!(" {} ", sum.op),
            ),
            Self::Remainder { number, by } => text!("{number} ÷ {by}", number, by),
            Self::PartOf { part, amount, .. } => text!("{part} of {amount}", part, amount),
            Self::Order { ref line, .. } => Text::of(&line.0[..]),
        }
    }

    /// With any remainder as a fraction.
    pub fn value(&self) -> Num {
        match *self {
            Self::Calculation(Calculation { result, .. })
            | Self::InPence(Calculation { result, .. })
            | Self::PartOf { result, .. }
            | Self::Order { result, .. } => result,
            Self::Remainder { number, by } => Num::new(Exact::new(number, by), Form::Mixed(1)),
        }
    }

    /// The whole groups, and what is left over.
    pub fn with_remainder(&self) -> Option<[i64; 2]> {
        let &Self::Remainder { number, by } = self else { return None };
        Some([number / by, number % by])
    }

    pub fn answer(&self) -> Text {
        match self.with_remainder() {
            Some([groups, over]) => text!("{groups} r {over}", groups, over),
            None if matches!(self, Self::InPence(_)) => as_typed(self.value()),
            None => Text::of(self.value()),
        }
    }

    fn idea(&self) -> Idea {
        match *self {
            Self::Calculation(ref calculation) => calculation.clone().into(),
            Self::InPence(ref sum) => pence::idea(sum),
            Self::Remainder { number, by } => Idea::Remainder { number, by },
            Self::PartOf { part, amount, .. } => Idea::PartOf { part, amount },
            Self::Order { ref line, .. } => Idea::Order(line.clone()),
        }
    }

    /// Every model that fits and can be read, with the usual one first.
    pub fn models(&self, year: Option<u8>) -> Result<Models> {
        let readable = Models::of(&self.idea(), year).and_then(|mut models| {
            if let Self::InPence(sum) = self {
                self.name_the_pence(&mut models, sum, year);
            }
            models.all.retain(|model| model.is_readable());
            (!models.all.is_empty()).then_some(models)
        });
        readable.ok_or_else(|| {
            refusal!(
                "Brickwork has no clear way to show {}; try shorter numbers, or fewer",
                self.question()
            )
        })
    }
}
