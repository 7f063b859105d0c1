//! Wrong answers to set beside the right one: real slips, on both sides of it, that look like it.

use super::{Measure, Quantity, Question, Source, Subject};
use crate::{
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

impl Question {
    /// Whether it ends in a written method, whose last digit is much easier than the rest.
    pub fn is_in_columns(&self) -> bool {
        let is_large = |number: Num| number.value > 12.into();
        match self {
            Self::Then(first, ..) if !matches!(**first, Self::Sum(..)) => false,
            Self::Sum(..) | Self::Missing(..) | Self::Then(..) => {
                self.working().is_some_and(|working| {
                    let is_long =
                        |(left, op, right)| op != Op::Multiply || is_large(left) || is_large(right);
                    working.answer.value > 20.into() && working.last_step().is_some_and(is_long)
                })
            }
            _ => false,
        }
    }
}

impl Source {
    /// Different wrong answers that a pupil could believe, the most telling first.
    pub fn decoys(&self, question: &Question, rng: &mut Rng) -> Option<Vec<Num>> {
        let working = question.working()?;
        let (answer, (left, op, right)) = (working.answer.value, working.last_step()?);
        let mut telling: Vec<Exact> =
            question.mistakes().into_iter().map(|(wrong, _)| wrong.value).collect();
        let side = rng.pick(&[1, -1])?;
        let around = |steps: &[i64]| -> Vec<Exact> {
            steps.iter().flat_map(|&step| [answer + side * step, answer - side * step]).collect()
        };
        let is_believable = |wrong: &Exact| (answer / 4..=answer * 4).contains(wrong);
        let near = match *question {
            Question::Convert(measure, unit) if unit.quantity == Quantity::Time => {
                telling.retain(is_believable);
                around(if measure.unit().size > unit.size { &[10, 30, 60] } else { &[1, 2] })
            }
            Question::Convert(Measure { then: Some(_), .. }, _) => around(&[10, 100, 1_000]),
            Question::Convert(..) => {
                [10, 100].into_iter().flat_map(|by| [answer * by, answer / by]).collect()
            }
            _ if question.is_in_columns() => {
                // A carry or an exchange that is forgotten, or made twice, is one out in a column.
                telling
                    .retain(|wrong| is_believable(wrong) && ((wrong - answer) / 10).is_integer());
                // They all differ in one column, or the answer would be the one most like the rest.
                let columns = answer.to_integer().ilog10().min(3);
                let step = 10i64.pow(1 + rng.below(columns as usize) as u32);
                around(&[step, 2 * step, 3 * step])
            }
            // Every decoy is in the same table, or knowing how its numbers end would be enough.
            Question::Sum(..) | Question::Missing(..) if op == Op::Multiply => {
                let factors = [right.as_whole()?, left.as_whole()?];
                let table = factors.into_iter().find(|factor| self.tables().contains(factor))?;
                telling = around(&[table]);
                around(&[2 * table, 3 * table])
            }
            _ => {
                if op.is_adding() {
                    telling.extend(op.inverse().apply(left.value, right.value));
                }
                telling.retain(is_believable);
                // Among round numbers, one that is not round would stand out.
                let is_round =
                    |&step: &i64| answer >= (6 * step).into() && (answer / step).is_integer();
                let step = [10, 5].into_iter().find(is_round).unwrap_or(1);
                around(&[step, 2 * step, 3 * step])
            }
        };
        rng.shuffle(&mut telling);
        let parts = match (question, self.year) {
            (Question::Convert(Measure { then: None, .. }, _), ..=4) => 100,
            (Question::Convert(Measure { then: None, .. }, _), _) => 1_000,
            _ => 1,
        };
        let mut decoys = Vec::new();
        let in_order = question.left_to_right().map(|wrong| wrong.value);
        for wrong in in_order.into_iter().chain(telling).chain(near) {
            let decoy = Num::new(wrong, Form::WHOLE);
            let fits = self.has_room_for(wrong) && (wrong * parts).is_integer();
            if fits && wrong != answer && !decoys.contains(&decoy) {
                decoys.push(decoy);
            }
        }
        Some(decoys)
    }

    /// As [`Self::decoys`], for a pair from [`Self::equals`]. Each is written as `answer` is.
    pub fn unequals(&self, question: &Question, answer: &Question, rng: &mut Rng) -> Vec<Question> {
        let numbers = match (self.subject, answer) {
            (Subject::Fractions, &Question::Number(fraction)) => self.near_fractions(fraction),
            (Subject::Percent, &Question::Number(number)) => near_percentages(number),
            (_, Question::Measure(measure)) => {
                let mut amounts = rng.shuffled(self.misplaced(measure.first.0));
                amounts.sort_by_key(|amount| !amount.value.is_integer());
                let written = |amount| Question::Measure(Measure::of(amount, measure.unit()));
                return amounts.into_iter().map(written).collect();
            }
            _ => {
                let decoys = self.decoys(question, rng).unwrap_or_default();
                return decoys.into_iter().map(Question::Number).collect();
            }
        };
        rng.shuffled(numbers).into_iter().map(Question::Number).collect()
    }

    /// A whole too many or too few, or one out in the top or the bottom.
    fn near_fractions(&self, fraction: Num) -> Vec<Num> {
        let (top, bottom) = fraction.terms();
        if top > bottom {
            let values = [fraction.value + 1, fraction.value - 1].into_iter();
            let mixed = values.filter(|value| *value > 1.into());
            return mixed.map(|value| Num::new(value, fraction.form)).collect();
        }
        let terms = [(top + 1, bottom), (top - 1, bottom), (top, bottom + 1), (top, bottom - 1)];
        let written = |(top, bottom): (i64, i64)| match Num::fraction(top, bottom as u32) {
            fraction if self.year <= 5 => fraction.written_as(Form::LOWEST_TERMS),
            fraction => fraction,
        };
        terms.into_iter().filter(|(top, bottom)| (1..*bottom).contains(top)).map(written).collect()
    }

    /// The same digits, a place too high or too low.
    fn misplaced(&self, amount: Num) -> Vec<Num> {
        let parts = if self.year <= 4 { 1 } else { 1_000 };
        let fits = |&value: &Exact| self.has_room_for(value) && (value * parts).is_integer();
        let values = [amount.value * 10, amount.value / 10].into_iter().filter(fits);
        values.map(|value| Num::new(value, Form::WHOLE)).collect()
    }

    fn has_room_for(&self, value: Exact) -> bool {
        value > 0.into() && value <= self.largest.into()
    }
}

/// 5% for 0.5, 34% for 3/4, or 4% for 1/4.
fn near_percentages(number: Num) -> Vec<Num> {
    let (top, bottom) = number.value.into_raw();
    let misread = [bottom, 10 * top + bottom].map(|hundredths| Exact::new(hundredths, 100));
    let values = [number.value * 10, number.value / 10].into_iter().chain(misread);
    let fits = |value: &Exact| *value < 1.into() && (value * 100).is_integer();
    values.filter(fits).map(|value| Num::new(value, number.form)).collect()
}
