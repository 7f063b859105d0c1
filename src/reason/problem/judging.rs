//! What is made of a child's answer to a problem.

use super::{
    Problem,
    pence::{as_typed, in_whole_pence, pence},
    reading,
};
use crate::{
    curriculum::questions::Question,
    models::mistaken,
    num::{Calculation, Form, Num, Op},
    reason::{
        Answer,
        slips::{self, Slip},
    },
    refusal::Result,
    scene::Scene,
    text::{Text, text},
};

pub struct Judgement {
    pub is_right: bool,
    pub slip: Option<Slip>,
    pub words: Text,
    pub picture: Option<Scene>,
}

impl Judgement {
    fn wrong(slip: Option<Slip>, words: Text, picture: Option<Scene>) -> Self {
        Self { is_right: false, slip, words, picture }
    }
}

impl Problem {
    /// A division may be answered with a remainder, a fraction or a decimal.
    pub fn judge(&self, typed: &str, year: Option<u8>) -> Result<Judgement> {
        let (entry, over) = reading::entry(typed)?;
        Ok(self.judge_entry(entry, over, year))
    }

    /// `over` is the remainder that was written after it.
    pub fn judge_entry(&self, entry: Num, over: Option<i64>, year: Option<u8>) -> Judgement {
        let mut written =
            if matches!(self, Self::InPence(_)) { as_typed(entry) } else { Text::of(entry) };
        written.push(over.map(|over| text!(" r {over}", over)));
        if self.is_answered_by(entry, over) {
            // Money is said back as it should be written.
            let answer = if self.value().form == Form::Money { self.answer() } else { written };
            let words = text!("Yes, {answer} is right!", answer);
            return Judgement { is_right: true, slip: None, words, picture: None };
        }
        if self.lacks_only_a_p(entry) {
            let words = text!("{entry} what? Pence need a p, or a point before them.", entry);
            return Judgement::wrong(Some(Slip::PointMisplaced), words, None);
        }
        if self.leaves_too_many(entry, over) {
            let slip = Slip::RemainderTooLarge;
            let picture = mistaken::setting_out(&self.idea(), None, year);
            return Judgement::wrong(Some(slip), Text::of(slip.question()), picture);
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
            return Judgement::wrong(slip, words, Some(picture));
        }
        let ask = match (slip, &answer) {
            (Some(slip), _) => slip.question(),
            (None, Some(groups)) if groups.is_right() && over.is_some() => {
                "That many groups fit. How many are left over?"
            }
            _ => "Have another look.",
        };
        let words =
            text!("{question} is not {written}. {ask}", question = self.question(), written, ask);
        Judgement::wrong(slip, words, answer.and_then(|answer| answer.picture(year)))
    }

    fn is_answered_by(&self, entry: Num, over: Option<i64>) -> bool {
        match (over, self.with_remainder()) {
            (Some(over), Some([groups, left])) => entry == groups.into() && over == left,
            (Some(0) | None, _) => entry == self.value(),
            (Some(_), None) => false,
        }
    }

    /// 45 for 45p.
    fn lacks_only_a_p(&self, entry: Num) -> bool {
        let amount = self.value();
        let is_said_in_pence = amount.value < 1.into() || matches!(self, Self::InPence(_));
        amount.form == Form::Money
            && entry.form != Form::Money
            && entry == pence(amount)
            && is_said_in_pence
    }

    /// 2 r 7 for 17 ÷ 5.
    fn leaves_too_many(&self, groups: Num, over: Option<i64>) -> bool {
        let &Self::Remainder { number, by } = self else { return false };
        let total =
            || groups.as_whole()?.checked_mul(by)?.checked_add(over.filter(|&over| over >= by)?);
        total() == Some(number)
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
