//! Working a question out as it is taught.

use super::{Measure, Question, Unit, needs_brackets};
use crate::{
    num::{Calculation, Exact, Form, LARGEST, Num, Op},
    text::{Text, text},
};

#[derive(Clone, Debug)]
pub struct Working {
    pub calculations: Vec<Calculation>,
    pub answer: Num,
}

impl Working {
    /// The calculation that gives the answer, which is where a slip would show.
    pub fn last_step(&self) -> Option<(Num, Op, Num)> {
        let last = self.calculations.last()?;
        Some((*last.operands.first()?, last.op, *last.operands.last()?))
    }

    fn of(answer: Num) -> Self {
        Self { calculations: Vec::new(), answer }
    }

    fn then(mut self, op: Op, right: Num) -> Option<Self> {
        let left = self.answer;
        let fits =
            |value: &Exact| (0..=LARGEST).contains(value.numer()) && *value.denom() <= LARGEST;
        let form = answer_form(left, op, right);
        self.answer = Num::new(op.apply(left.value, right.value).filter(fits)?, form);
        self.calculations.push(Calculation::new(left, op, right, self.answer));
        Some(self)
    }

    /// Multiplying or dividing by 1 is not worth a line.
    fn scaled(self, op: Op, by: i64) -> Option<Self> {
        if by == 1 { Some(self) } else { self.then(op, Num::whole(by)) }
    }

    fn converted(amount: Num, from: Unit, to: Unit) -> Option<Self> {
        if from.quantity != to.quantity {
            return None;
        }
        Self::of(amount).scaled(from.op_to(to), from.ratio(to))
    }

    fn measured(measure: Measure, to: Unit) -> Option<Self> {
        let mut first = Self::converted(measure.first.0, measure.unit(), to)?;
        let Some((op, amount, unit)) = measure.then else { return Some(first) };
        let second = Self::converted(amount, unit, to)?;
        first.calculations.extend(second.calculations);
        first.then(op, second.answer)
    }
}

/// Fractions keep their denominator, where there is just one and they are not being divided.
fn answer_form(left: Num, op: Op, right: Num) -> Form {
    let fractions = [left, right].into_iter().filter(|number| number.form.is_fraction());
    let mut bottoms = fractions.filter_map(|number| u32::try_from(number.stacked()?.bottom).ok());
    match (bottoms.next(), bottoms.next()) {
        (Some(one), Some(other)) if op.is_adding() && one == other => Form::Mixed(one),
        (Some(only), None) if op != Op::Divide => Form::Mixed(only),
        _ if left.form.is_fraction() || right.form.is_fraction() => Form::Mixed(1),
        _ => Form::WHOLE,
    }
}

impl Question {
    /// `None` when there is no one answer, or it is negative or too large.
    pub fn working(&self) -> Option<Working> {
        match *self {
            Self::Number(number) => Some(Working::of(number)),
            Self::Worded(ref worded) => worded.working(),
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
            Self::Ordered(first, op, (left, inner, right)) => {
                let Working { calculations, answer } = Working::of(left).then(inner, right)?;
                Working { calculations, answer: first }.then(op, answer)
            }
        }
    }

    /// What a pupil has to see before the working makes sense.
    pub fn idea(&self) -> Option<Text> {
        let as_fraction = |part: Num| {
            text!("{part} is {fraction}", part, fraction = part.written_as(Form::LOWEST_TERMS))
        };
        let one_part = |bottom: i64| Some(Num::fraction(1, u32::try_from(bottom).ok()?));
        match *self {
            Self::Of(part, _) if part.form.is_fraction() => Some(match part.terms() {
                (1, bottom) => text!("Make {bottom} equal parts", bottom),
                (_, bottom) => text!("Find {one}, then {part}", one = one_part(bottom)?, part),
            }),
            Self::Of(part, _) => Some(as_fraction(part)),
            Self::Convert(measure, unit) => measure.unit().fact(unit),
            Self::WholeOf(part, _) => {
                let fact = (!part.form.is_fraction())
                    .then(|| text!("{fact}, so ", fact = as_fraction(part)));
                let method = match part.terms() {
                    (1, bottom) => text!("work back to the whole, which is {bottom} parts", bottom),
                    (_, bottom) => {
                        text!("work back to {one}, then find the whole", one = one_part(bottom)?)
                    }
                };
                Some(text!("{fact}{method}", fact, method).capitalised())
            }
            Self::Missing(op, right, _) => {
                Some(text!("Work backwards to undo {op} {right}", op, right))
            }
            Self::Then(ref first, ..) => first.idea(),
            Self::Ordered(_, op, (_, inner, _)) => Some(Text::of(if needs_brackets(op, inner) {
                "Brackets first"
            } else {
                match inner {
                    Op::Multiply => "Multiply first",
                    _ => "Divide first",
                }
            })),
            Self::Number(_) | Self::Measure(_) | Self::Sum(..) | Self::Worded(_) => None,
        }
    }
}
