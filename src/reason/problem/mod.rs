//! Any primary calculation, as a teacher types it: its answer, its models, and a child's try at it.

mod another;
mod reading;
#[cfg(test)]
mod tests;

use super::{
    Answer,
    slips::{self, Slip},
};
use crate::{
    curriculum::questions::Question,
    models::{self, Idea, Models},
    num::{Calculation, Exact, Expression, Form, Num, Op},
    refusal::{Result, refusal},
    scene::Scene,
    text::{Text, text},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Calculation(Calculation),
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

/// What is made of a child's answer.
pub struct Judgement {
    pub is_right: bool,
    pub slip: Option<Slip>,
    pub words: Text,
    pub picture: Option<Scene>,
}

impl Problem {
    pub fn question(&self) -> Text {
        match *self {
            Self::Calculation(ref calculation) => models::question(calculation),
            Self::Remainder { number, by } => text!("{number} ÷ {by}", number, by),
            Self::PartOf { part, amount, .. } => text!("{part} of {amount}", part, amount),
            Self::Order { ref line, .. } => Text::of(&line.0[..]),
        }
    }

    /// With any remainder as a fraction.
    pub fn value(&self) -> Num {
        match *self {
            Self::Calculation(Calculation { result, .. })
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
            None => Text::of(self.value()),
        }
    }

    fn idea(&self) -> Idea {
        match *self {
            Self::Calculation(ref calculation) => calculation.clone().into(),
            Self::Remainder { number, by } => Idea::Remainder { number, by },
            Self::PartOf { part, amount, .. } => Idea::PartOf { part, amount },
            Self::Order { ref line, .. } => Idea::Order(line.clone()),
        }
    }

    /// Every model that fits and can be read, with the usual one first.
    pub fn models(&self, year: Option<u8>) -> Result<Models> {
        let readable = Models::of(&self.idea(), year).and_then(|mut models| {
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

    /// A division may be answered with a remainder, a fraction or a decimal.
    pub fn judge(&self, typed: &str, year: Option<u8>) -> Result<Judgement> {
        let (entry, over) = reading::entry(typed)?;
        Ok(self.judge_entry(entry, over, year))
    }

    /// `over` is the remainder that was written after it.
    pub fn judge_entry(&self, entry: Num, over: Option<i64>, year: Option<u8>) -> Judgement {
        let written =
            text!("{entry}{over}", entry, over = over.map(|over| text!(" r {over}", over)));
        let is_right = match over {
            Some(over) => {
                self.with_remainder().map_or(over == 0 && entry == self.value(), |right| {
                    Some(right) == entry.as_whole().map(|groups| [groups, over])
                })
            }
            None => entry == self.value(),
        };
        if is_right {
            return Judgement {
                is_right,
                slip: None,
                words: text!("Yes, {written} is right!", written),
                picture: None,
            };
        }
        // Beside a remainder, the groups are judged as if it were not there.
        let answer = match (self, over) {
            (&Self::Remainder { number, by }, Some(_)) => {
                Answer::to_calculation(Op::Divide, [number - number % by, by], entry)
            }
            (_, Some(_)) => None,
            _ => self.answered(entry),
        };
        let slip = answer.as_ref().and_then(Answer::slip).or_else(|| self.out_of_order(entry));
        if let Some((words, picture)) =
            answer.as_ref().and_then(|answer| answer.for_the_youngest(year))
        {
            return Judgement { is_right, slip, words, picture: Some(picture) };
        }
        let ask = match (slip, &answer) {
            (Some(slip), _) => slip.question(),
            (None, Some(groups)) if groups.is_right() => {
                "That many groups fit. How many are left over?"
            }
            _ => "Have another look.",
        };
        let words =
            text!("{question} is not {written}. {ask}", question = self.question(), written, ask);
        Judgement { is_right, slip, words, picture: answer.and_then(|answer| answer.picture(year)) }
    }

    fn answered(&self, entry: Num) -> Option<Answer> {
        match *self {
            Self::Calculation(Calculation { op, ref operands, .. }) => {
                Answer::to_calculation(op, operands.clone(), entry)
            }
            Self::Remainder { number, by } => {
                Answer::to_calculation(Op::Divide, [number, by], entry)
            }
            Self::PartOf { part, amount, .. } => {
                Answer::to_question(&Question::Of(part, amount), entry)
            }
            Self::Order { .. } => None,
        }
    }

    fn out_of_order(&self, entry: Num) -> Option<Slip> {
        let Self::Order { line, .. } = self else { return None };
        slips::in_order(line, entry)
    }
}
