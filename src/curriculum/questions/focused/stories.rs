//! Calculations that come as something else: a double, change, a measure, a mean.

use super::{Focused, QuestionItem};
use crate::{
    curriculum::{
        Facts, Focus,
        questions::{Measure, Question, Unit, Worded},
    },
    num::{Exact, Num, Op},
    rng::Rng,
};

impl Focused {
    pub(super) fn double_or_share(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let each = rng.range(if is_hard { 6..=10 } else { 1..=10 });
        let worded = match (self.focus, self.turn % 3) {
            (Focus::Doubles, 0 | 1) => Worded::Double(each),
            (Focus::HalvesAndQuarters, 0) => {
                Worded::Share { total: 4 * each.midpoint(1), groups: 4 }
            }
            _ => Worded::Share { total: 2 * each, groups: 2 },
        };
        // Any odd number would be seen not to be a double.
        let step = if matches!(worded, Worded::Double(_)) { 2 } else { 1 };
        Some(self.worded(worded, step, rng)?.within(20))
    }

    pub(super) fn difference(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let largest = if self.year == 2 { 40 } else { 99 };
        let gap = rng.range(if is_hard { 7..=19 } else { 2..=12 });
        let fewer = rng.range(3..=largest - gap);
        let item = self.worded(Worded::Difference(fewer + gap, fewer), 0, rng)?;
        Some(item.stepping_by(1.into()).tempted_by([(2 * fewer + gap).into()]).within(100))
    }

    pub(super) fn change(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let paid = self.in_turn(if self.year == 2 { &[20, 50, 100] } else { &[100, 200, 500] });
        let step = if is_hard || paid == 20 || self.year > 2 && self.turn.is_multiple_of(2) {
            1
        } else {
            5
        };
        let change = step * rng.range(1..=(paid.min(100) - step) / step);
        let mut item = self.worded(Worded::Change { price: paid - change, paid }, 0, rng)?;
        item = item.stepping_by(if paid == 20 { 1 } else { 10 }.into()).within(paid.min(100) - 1);
        rng.shuffle(&mut item.decoys);
        Some(item)
    }

    pub(super) fn measures(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let unit = self.in_turn(&[Unit::G, Unit::ML, Unit::CM]);
        let op = self.in_turn(&[Op::Add, Op::Subtract]);
        let parts = if is_hard {
            Facts::of(Focus::AddInColumns, self.year)?.draw(rng)?
        } else {
            [5 * rng.range(21..=110), 5 * rng.range(5..=80)]
        };
        let left = if op == Op::Add { parts[0] } else { parts[0] + parts[1] };
        let measure = Measure {
            first: (Num::whole(left), unit),
            then: Some((op, Num::whole(parts[1]), unit)),
        };
        Some(
            QuestionItem::new(Question::Convert(measure, unit), rng.pick(&[10, 100])?, rng)?
                .within(999),
        )
    }

    /// A hard one has a zero in its answer.
    pub(super) fn remainder(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let [mut quotient, by] = Facts::of(Focus::DivideFourDigits, self.year)?.draw(rng)?;
        if is_hard {
            quotient -= quotient / 10 % 10 * 10;
        }
        let number = quotient * by + rng.range(1..=by - 1);
        let step: Exact = rng.pick(&[1, 10])?.into();
        self.worded(Worded::Leaving { number, by }, step, rng)
            .filter(|_| quotient * by > 1_000 && number < 10_000)
    }

    pub(super) fn mean(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let count = if is_hard { 4 } else { 3 };
        let mean = rng.range(if is_hard { 12..=40 } else { 6..=25 });
        let mut numbers = Vec::from_iter((1..count).map(|_| rng.range(mean / 3..=mean * 5 / 3)));
        numbers.push(count * mean - numbers.iter().sum::<i64>());
        rng.shuffle(&mut numbers);
        // The mean would be guessed if it were among them.
        if numbers.iter().any(|&number| number < 1 || number == mean) {
            return None;
        }
        let mut item = self.worded(Worded::Mean(numbers), 1, rng)?;
        item.decoys
            .sort_by_key(|decoy| decoy.value > (2 * mean).into() && !self.turn.is_multiple_of(3));
        Some(item)
    }
}
