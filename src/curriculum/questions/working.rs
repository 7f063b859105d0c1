//! Working a question out as it is taught, and the ways in which that goes wrong.

use std::fmt;

use super::{Measure, Quantity, Question, Unit};
use crate::num::{Exact, Form, LARGEST, Num, Op};

const UNFINISHED: &str = "That is only the first step. What comes next?";

/// One line of working.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub left: Num,
    pub op: Op,
    pub right: Num,
    pub result: Num,
}

impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} = {}", self.left, self.op, self.right, self.result)
    }
}

#[derive(Clone, Debug)]
pub struct Working {
    pub sums: Vec<Sum>,
    pub answer: Num,
}

impl Working {
    fn of(answer: Num) -> Self {
        Self { sums: Vec::new(), answer }
    }

    fn then(mut self, op: Op, right: Num) -> Option<Self> {
        let left = self.answer;
        let fits =
            |value: &Exact| (0..=LARGEST).contains(value.numer()) && *value.denom() <= LARGEST;
        let form = if left.form.is_fraction() || right.form.is_fraction() {
            Form::Mixed(1)
        } else {
            Form::WHOLE
        };
        self.answer = Num::new(op.apply(left.value, right.value).filter(fits)?, form);
        self.sums.push(Sum { left, op, right, result: self.answer });
        Some(self)
    }

    /// Multiplying or dividing by 1 is not worth a line.
    fn scaled(self, op: Op, by: i64) -> Option<Self> {
        if by == 1 { Some(self) } else { self.then(op, Num::whole(by)) }
    }

    fn converted(amount: Num, from: Unit, to: Unit) -> Option<Self> {
        let op = if from.size > to.size { Op::Multiply } else { Op::Divide };
        Self::of(amount).scaled(op, from.ratio(to)).filter(|_| from.quantity == to.quantity)
    }

    fn measured(measure: Measure, to: Unit) -> Option<Self> {
        let mut first = Self::converted(measure.first.0, measure.unit(), to)?;
        let Some((op, amount, unit)) = measure.then else { return Some(first) };
        let second = Self::converted(amount, unit, to)?;
        first.sums.extend(second.sums);
        first.then(op, second.answer)
    }
}

impl Question {
    /// `None` when there is no one answer, or it is negative or too large.
    pub fn working(&self) -> Option<Working> {
        match *self {
            Self::Number(number) => Some(Working::of(number)),
            Self::Measure(measure) => Working::measured(measure, measure.smallest_unit()?),
            Self::Sum(left, op, right) => Working::of(left).then(op, right),
            Self::Of(part, amount) => {
                let (top, bottom) = part.terms();
                Working::of(amount).scaled(Op::Divide, bottom)?.scaled(Op::Multiply, top)
            }
            Self::Convert(measure, unit) => Working::measured(measure, unit),
            Self::Missing(Op::Divide, right, _) if *right.value.numer() == 0 => None,
            Self::Missing(op, right, result) => Working::of(result).then(op.inverse(), right),
            Self::WholeOf(part, result) => {
                let (top, bottom) = part.terms();
                Working::of(result).scaled(Op::Divide, top)?.scaled(Op::Multiply, bottom)
            }
            Self::Then(ref first, op, last) => first.working()?.then(op, last),
        }
    }

    /// What a pupil has to see before the working makes sense.
    pub fn idea(&self) -> Option<String> {
        let fraction = |part: Num| part.written_as(Form::LOWEST_TERMS);
        match *self {
            Self::Of(part, _) if part.form.is_fraction() => {
                let (top, bottom) = part.terms();
                Some(format!("Take {top} of {bottom} equal parts"))
            }
            Self::Of(part, _) => Some(format!("{part} is {}", fraction(part))),
            Self::Convert(measure, unit) => measure.unit().fact(unit),
            Self::WholeOf(part, _) if !part.form.is_fraction() => {
                Some(format!("{part} is {}, so work backwards", fraction(part)))
            }
            Self::Missing(..) | Self::WholeOf(..) => Some("Work backwards".into()),
            Self::Then(ref first, ..) => first.idea(),
            Self::Number(_) | Self::Measure(_) | Self::Sum(..) => None,
        }
    }

    /// The wrong answers that come of misreading this sort of question, each with what to ask about it.
    pub fn mistakes(&self) -> Vec<(Num, &'static str)> {
        let Some(working) = self.working() else { return Vec::new() };
        let (answer, halfway) = (working.answer, working.sums.first().map(|sum| sum.result));
        let done =
            |left, op, right| Self::Sum(left, op, right).working().map(|working| working.answer);
        let answer_to = |question: Self| question.working().map(|working| working.answer);
        let mistakes = match *self {
            Self::Sum(left, Op::Multiply, right) => [Op::Add, Op::Subtract]
                .into_iter()
                .zip([left, right])
                .map(|(op, by)| (done(answer, op, by), "Are you one step out in the times table?"))
                .collect(),
            Self::Of(part, amount) => {
                let written = match part.form {
                    Form::Percent => done(part, Op::Multiply, Num::whole(100)),
                    _ => Some(Num::whole(part.terms().1)),
                };
                vec![
                    (halfway, "That is just one part. How many parts do you need?"),
                    (
                        done(amount, Op::Subtract, answer),
                        "Is that the part you want, or the part left over?",
                    ),
                    (
                        written.and_then(|by| done(amount, Op::Subtract, by)),
                        "Did you take away, instead of sharing?",
                    ),
                    (
                        written.and_then(|by| done(amount, Op::Divide, by)),
                        "How many equal parts make the whole?",
                    ),
                    (
                        halfway.and_then(|one| done(answer, Op::Add, one)),
                        "Did you take too many parts?",
                    ),
                ]
            }
            Self::Convert(measure, unit) => {
                let op = if measure.unit().size > unit.size { Op::Multiply } else { Op::Divide };
                let with = |ratio| {
                    let first = done(measure.first.0, op, Num::whole(ratio))?;
                    measure.then.map_or(Some(first), |(op, rest, _)| done(first, op, rest))
                };
                let ratios = if unit.quantity == Quantity::Time {
                    [100, 10, 6, 30]
                } else {
                    [10, 100, 1_000, 10_000]
                };
                let wrong = ratios.map(|ratio| {
                    (with(ratio), "How many of the small unit make one of the large unit?")
                });
                wrong.into_iter().chain([(halfway, UNFINISHED)]).collect()
            }
            Self::Missing(op, right, result) => {
                vec![(done(result, op, right), "To work backwards, did you do the opposite?")]
            }
            Self::WholeOf(part, result) => vec![
                (
                    answer_to(Self::Of(part, result)),
                    "You are given a part. Should the whole be smaller than that?",
                ),
                (halfway, "That is just one part. How many parts make the whole?"),
                (
                    done(result, Op::Multiply, Num::whole(part.terms().1)),
                    "How many of the parts are you given?",
                ),
            ],
            Self::Then(ref first, ..) => vec![(answer_to((**first).clone()), UNFINISHED)],
            Self::Number(_) | Self::Measure(_) | Self::Sum(..) => Vec::new(),
        };
        mistakes
            .into_iter()
            .filter_map(|(wrong, ask)| Some((wrong.filter(|&wrong| wrong != answer)?, ask)))
            .collect()
    }
}
