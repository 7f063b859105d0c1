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
    models::{self, Idea, Method, Models},
    num::{Calculation, Exact, Expression, Form, Num, Op},
    refusal::{Result, refusal},
    scene::{Scene, coin::COINS},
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
            Self::InPence(ref sum) => {
                let plain = in_whole_pence(sum);
                let pence =
                    Vec::from_iter(plain.operands.iter().map(|number| number.value.to_integer()));
                let are_coins = sum.op == Op::Add && pence.iter().all(|coin| COINS.contains(coin));
                if are_coins { Idea::Coins(pence) } else { plain.into() }
            }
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

    /// Change is counted in coins, and any other model says at each end that it counts pence.
    fn name_the_pence(&self, models: &mut Models, sum: &Calculation, year: Option<u8>) {
        for model in models.all.iter_mut().filter(|model| model.method != Method::Coins) {
            if let [first, .., last] = &mut model.frames[..] {
                first.sentence = text!("Work in pence. {said}", said = &first.sentence);
                last.sentence.push(text!(" That is {answer}.", answer = self.answer()));
            }
        }
        let in_pounds =
            Models::of(&sum.clone().into(), year).map(|models| models.all).unwrap_or_default();
        models.all.splice(..0, in_pounds.into_iter().filter(|model| model.method == Method::Coins));
    }

    /// A division may be answered with a remainder, a fraction or a decimal.
    pub fn judge(&self, typed: &str, year: Option<u8>) -> Result<Judgement> {
        let (entry, over) = reading::entry(typed)?;
        Ok(self.judge_entry(entry, over, year))
    }

    /// `over` is the remainder that was written after it.
    pub fn judge_entry(&self, entry: Num, over: Option<i64>, year: Option<u8>) -> Judgement {
        let is_money = self.value().form == Form::Money;
        let as_written =
            if matches!(self, Self::InPence(_)) { as_typed(entry) } else { Text::of(entry) };
        if is_money
            && entry.form != Form::Money
            && entry == pence(self.value())
            && entry.value > Exact::ZERO
            && (entry.value < 100.into() || matches!(self, Self::InPence(_)))
        {
            let words = text!("{entry} what? Pence need a p, or a point before them.", entry);
            return Judgement {
                is_right: false,
                slip: Some(Slip::PointMisplaced),
                words,
                picture: None,
            };
        }
        let written = text!(
            "{as_written}{over}",
            as_written,
            over = over.map(|over| text!(" r {over}", over))
        );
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
                words: text!(
                    "Yes, {written} is right!",
                    written = if is_money { self.answer() } else { written }
                ),
                picture: None,
            };
        }
        if let (&Self::Remainder { number, by }, Some(groups), Some(over)) =
            (self, entry.as_whole(), over)
            && groups.checked_mul(by).and_then(|made| made.checked_add(over)) == Some(number)
        {
            let slip = Slip::RemainderTooLarge;
            let picture = models::mistaken::setting_out(&self.idea(), None, year);
            return Judgement {
                is_right,
                slip: Some(slip),
                words: Text::of(slip.question()),
                picture,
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
            Self::InPence(ref sum) => {
                Answer::to_calculation(sum.op, in_whole_pence(sum).operands, pence(entry))
            }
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

/// Money as a number of pence. Any other number stays as it is.
fn pence(number: Num) -> Num {
    let times = if number.form == Form::Money { 100 } else { 1 };
    Num::new(number.value * times, Form::WHOLE)
}

fn in_whole_pence(sum: &Calculation) -> Calculation {
    Calculation::chain(sum.op, sum.operands.iter().copied().map(pence), pence(sum.result))
}

/// "35p" and "£2", with no point unless it needs one.
fn as_typed(number: Num) -> Text {
    match pence(number).as_whole().filter(|&pence| number.form == Form::Money && pence >= 0) {
        Some(pence) => models::in_pence(pence),
        None => Text::of(number),
    }
}
