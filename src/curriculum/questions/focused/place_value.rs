//! Counting, and what digits are worth. A hard question crosses a ten, or has its parts out of order.

use super::{Focused, QuestionItem};
use crate::{
    curriculum::{
        Focus, largest_counted,
        questions::{Question, Worded},
    },
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

impl Focused {
    pub(super) fn worded(
        &self,
        worded: Worded,
        step: impl Into<Exact>,
        rng: &mut Rng,
    ) -> Option<QuestionItem> {
        Some(
            QuestionItem::new(Question::Worded(worded), step, rng)?
                .within(largest_counted(self.year)),
        )
    }

    pub(super) fn count(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let step: i64 = self.in_turn(match (self.focus, self.year) {
            (Focus::CountInOnes, _) => &[1, -1],
            (_, 1) => &[2, 5, 10],
            (_, 2) => &[2, 3, 5, 10, -2, -3, -5, -10],
            (_, 3) => &[4, 50, 8, 100, -4, -50, -8, -100],
            _ => &[6, 25, 7, 1_000, 9, -6, -25, -7, -1_000, -9],
        });
        let size = step.abs();
        let answer = match size {
            // Most slips are made at a ten.
            1 => 10 * rng.range(1..=9) + rng.range(-1..=1),
            _ => size * rng.range(1..=(largest_counted(self.year) / size).min(14)),
        };
        // Commas run together in a long row of thousands.
        let length = if size < 25 { 3 } else { 2 };
        let first = if is_hard { answer + step } else { answer - length * step };
        let shown = Vec::from_iter((0..length).map(|place| first + place * step));
        if shown.iter().any(|number| !(0..=largest_counted(self.year)).contains(number)) {
            return None;
        }
        let mut item =
            self.worded(Worded::Count { shown: shown.clone(), is_gap_first: is_hard }, size, rng)?;
        // A number that is in the box already tempts nobody.
        item.decoys.retain(|decoy| shown.iter().all(|&number| *decoy != number.into()));
        let near = if size < 25 { [1, -1, 10, -10, 2, -2] } else { [10, -10, 100, -100, 20, -20] };
        let mut item = item.tempted_by(
            near.map(|off| answer + off)
                .into_iter()
                .filter(|wrong| !shown.contains(wrong))
                .map(Exact::from),
        );
        rng.shuffle(&mut item.decoys);
        Some(item.within(largest_counted(self.year)))
    }

    pub(super) fn more_or_less(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let sizes: &[i64] = [&[1][..], &[10], &[10, 100], &[1_000], &[1_000, 10_000, 100_000]]
            [usize::from(self.year) - 1];
        let by = sizes[self.turn / 2 % sizes.len()];
        let largest = largest_counted(self.year) - 1;
        let mut lower = rng.range(largest / 10..=largest - by);
        if is_hard && 10 * by <= largest {
            lower += (9 - lower / by % 10) * by;
        }
        let (op, from) = self.in_turn(&[(Op::Add, lower), (Op::Subtract, lower + by)]);
        let step = self
            .worded(Worded::Step { by, op, from }, by, rng)
            .filter(|_| lower + by <= largest)?;
        let mut item = step.stepping_by((2 * by).into()).within(largest);
        item.decoys.retain(|decoy| *decoy != from.into());
        Some(item)
    }

    pub(super) fn number_in_words(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let number = match (is_hard, self.turn % 2) {
            (true, 0) => rng.range(11..=19),
            (true, _) => 10 * rng.range(2..=9),
            (false, _) => rng.range(11..=99),
        };
        let reversed = number % 10 * 10 + number / 10;
        let others = rng.shuffled([reversed, number + 10, number - 10, number + 1, number - 1]);
        let item = self
            .worded(Worded::Name(number), 0, rng)?
            .tempted_by(others.into_iter().map(Exact::from));
        Some(item.stepping_by(10.into()).within(100))
    }

    /// Its decoys have the same digits in other places.
    pub(super) fn partition(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let powers = match (self.focus, self.year) {
            (Focus::DecimalParts, _) => -2..=0,
            (_, year) => 0..=i32::from(year.max(2)) - 1,
        };
        let mut parts = Vec::from_iter(
            powers.clone().rev().zip(rng.shuffled(1..=9)).map(|(power, digit)| (digit, power)),
        );
        // A box has room for three parts. One that is left out needs a zero.
        if parts.len() > 3
            || parts.len() == 3
                && (self.focus == Focus::DecimalParts || self.turn.is_multiple_of(2))
        {
            parts.remove(1 + rng.below(parts.len() - 1));
        }
        if is_hard && self.year > 1 && self.turn.is_multiple_of(3) {
            parts.last_mut()?.0 += 10;
        } else if is_hard || self.turn % 4 == 1 {
            parts.reverse();
        }
        let ten = Exact::from(10);
        let mut moved = Vec::new();
        for _ in 0..8 {
            let places = rng.shuffled(powers.clone());
            moved.push(
                parts
                    .iter()
                    .zip(places)
                    .map(|(&(count, _), power)| ten.pow(power) * (count % 10))
                    .sum(),
            );
        }
        let step = ten.pow(rng.pick(&parts)?.1);
        let item = self
            .worded(Worded::Parts(parts), 0, rng)
            .filter(|item| item.answer.value < ten.pow(powers.end() + 1))?;
        let mut item = item.tempted_by(moved).stepping_by(step).within(largest_counted(self.year));
        item.decoys.retain(|decoy| (decoy.value * 100).is_integer());
        Some(item)
    }

    pub(super) fn many_of_a_place(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let power = match self.year {
            3 => 1,
            4 => 2,
            _ => self.in_turn(&[-1, -2]),
        };
        let count = if is_hard { 10 * rng.range(1..=9) } else { rng.range(11..=99) };
        let place = Exact::from(10).pow(power);
        // 34 tens taken for 304, or with its digits changed round.
        let apart = (place * (count - count % 10)) + place * (count % 10) / 10;
        let reversed = place * (count % 10 * 10 + count / 10);
        let item =
            self.worded(Worded::Parts(vec![(count, power)]), 0, rng)?.tempted_by([apart, reversed]);
        let mut item = item.stepping_by(place * 10).within(largest_counted(self.year));
        item.decoys.retain(|decoy| (decoy.value * 1_000).is_integer());
        Some(item)
    }

    pub(super) fn digit_value(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let length = usize::from(self.year) + 1;
        let mut digits = rng.shuffled(1..=9);
        digits.truncate(length);
        let power = 1 + rng.below(length - 1);
        if is_hard {
            // Zeros make the places harder to count.
            digits[rng.below(power)] = 0;
        }
        let number = digits.iter().rev().fold(0, |number, digit| 10 * number + digit);
        let item = self.worded(Worded::Digit { number, power: power as u32 }, 0, rng)?;
        Some(
            item.tempted_by(
                (0..length as u32).map(|other| (digits[power] * 10_i64.pow(other)).into()),
            ),
        )
    }

    pub(super) fn related_fact(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let factors = [rng.range(13..=89), rng.range(13..=49)];
        let power = self.in_turn(if is_hard { &[-2, 2] } else { &[1, -1, 2, -2] });
        if (factors[0] * factors[1]) % 10 == 0 {
            return None;
        }
        let product = Exact::from(factors[0] * factors[1]);
        let mut item = self.worded(Worded::Related { factors, power }, 0, rng)?;
        // Here a decimal is as likely an answer as a whole number.
        let others = rng.shuffled((-3..=3).filter(|&other| other != power && other != 0));
        item.decoys = Vec::from_iter(
            others
                .into_iter()
                .map(|other| Num::new(product * Exact::from(10).pow(other), Form::WHOLE)),
        );
        Some(item.within(largest_counted(self.year)))
    }
}
