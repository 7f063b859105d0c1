//! Making up calculations with whole numbers.

use super::{Question, Source, Subject, source::ADD_AND_SUBTRACT};
use crate::{
    curriculum::{skills::Exchange, tables},
    num::{Num, Op},
    rng::Rng,
};

impl Source {
    pub(super) fn calculation(&self, ops: &[Op], alike: bool, rng: &mut Rng) -> Option<Question> {
        let op = ops[self.turn % ops.len()];
        if op.is_adding() {
            return self.sum(op, self.total(alike, rng), rng);
        }
        let by = self.multiplier(op, rng)?;
        let other = self.multiplicand(op, by, alike, rng);
        let answer = if op == Op::Multiply { other * by } else { other };
        // The last digit of a table fact is no easier than the fact, so a run of them may differ.
        let is_all_facts = self.subject == Subject::MULTIPLY_DIVIDE && self.keeps_to_tables();
        if alike && !is_all_facts && answer % 10 != self.likeness.ending {
            return None;
        }
        Some(match op {
            Op::Divide => written(other * by, op, by),
            _ if self.keeps_to_tables() && rng.chance(1, 2) => written(by, op, other),
            _ => written(other, op, by),
        })
    }

    /// Another calculation of the same family with the same answer.
    pub(super) fn same_answer(&self, first: &Question, rng: &mut Rng) -> Option<Question> {
        let answer = first.working()?.answer.as_whole()?;
        match *first {
            Question::Sum(left, Op::Multiply, right) => {
                Some(Question::Sum(right, Op::Multiply, left))
            }
            Question::Sum(_, Op::Divide, used) => {
                let by = self.multiplier(Op::Divide, rng).filter(|&by| used != by.into())?;
                Some(written(answer * by, Op::Divide, by))
            }
            _ => self.sum(rng.pick(ADD_AND_SUBTRACT)?, answer, rng),
        }
    }

    /// A question that comes to another whole number if it is worked from left to right.
    pub(super) fn ordered(&self, rng: &mut Rng) -> Option<Question> {
        let sign = rng.pick(ADD_AND_SUBTRACT)?;
        let by = rng.range(3..=9);
        let times = rng.range(3..=12);
        let more = rng.range(2..=12);
        let (first, op, (left, inner, right)) = match (rng.below(6), sign) {
            (0..=2, Op::Add) => (rng.range(2..=20), sign, (times, Op::Multiply, by)),
            (0..=2, _) => (times * by + more, sign, (times, Op::Multiply, by)),
            (3 | 4, Op::Add) => (more * by, sign, (times * by, Op::Divide, by)),
            (3 | 4, _) => ((times + more) * by, sign, (times * by, Op::Divide, by)),
            _ => (by, Op::Multiply, (times + more, sign, more)),
        };
        Some(Question::Ordered(first.into(), op, (left.into(), inner, right.into())))
    }

    /// The tables that are being practised.
    pub(super) fn tables(&self) -> Vec<i64> {
        match (self.skills.tables, self.year) {
            (Some(tables), _) => tables.list(),
            (None, ..=2) => tables(2).to_vec(),
            (None, 3) => vec![3, 4, 8],
            (None, _) => (3..=12).collect(),
        }
    }

    /// Year 4 is still learning its tables, and meets short multiplication in mixed calculations.
    fn keeps_to_tables(&self) -> bool {
        let last_year = if self.subject == Subject::MULTIPLY_DIVIDE { 4 } else { 3 };
        self.skills.tables.is_some() || self.year <= last_year
    }

    fn multiplier(&self, op: Op, rng: &mut Rng) -> Option<i64> {
        if self.keeps_to_tables() {
            return rng.pick(&self.tables());
        }
        let range = match (self.year, op) {
            (5, Op::Multiply) if rng.chance(1, 2) => 13..=29,
            (..=5, _) => 3..=9,
            (_, Op::Multiply) => 13..=79,
            _ => 13..=39,
        };
        Some(rng.range(range)).filter(|by| by % 10 != 0)
    }

    /// What is multiplied by `by`, or the answer to a division by it.
    fn multiplicand(&self, op: Op, by: i64, alike: bool, rng: &mut Rng) -> i64 {
        if self.keeps_to_tables() {
            return rng.range(2..=12);
        }
        let [least_product, least_quotient] = match self.year {
            ..=4 => [150, 25],
            5 => [1_000, 200],
            _ => [8_000, 60],
        };
        let least = if op == Op::Multiply { least_product / by } else { least_quotient };
        rng.range(least..=least * if alike { 2 } else { 4 })
    }

    /// The answer to an addition or a subtraction.
    fn total(&self, alike: bool, rng: &mut Rng) -> i64 {
        if self.largest <= 20 {
            rng.range(1..=self.largest)
        } else if alike {
            let column = 1 + rng.below((self.largest - 1).ilog10() as usize) as u32;
            self.likeness.middle + 10i64.pow(column) * rng.range(-4..=4)
        } else {
            rng.range(self.largest / 5..=self.largest * 9 / 10)
        }
    }

    fn sum(&self, op: Op, answer: i64, rng: &mut Rng) -> Option<Question> {
        let room = if op == Op::Add { answer - 1 } else { self.largest - answer };
        if answer < 1 || room < 1 {
            return None;
        }
        let right = match self.skills.exchange {
            Some(Exchange::None) => without_exchange(op, answer, room, rng),
            _ if op == Op::Add => rng.range(1 + room / 8..=room - room / 8),
            _ => rng.range(1 + room / 8..=room),
        };
        let left = if op == Op::Add { answer - right } else { answer + right };
        (right > 0).then(|| written(left, op, right))
    }
}

/// A number of at most `room` to add or take away, chosen so that no column overflows.
fn without_exchange(op: Op, answer: i64, room: i64, rng: &mut Rng) -> i64 {
    let mut number = 0;
    for place in (0..=room.ilog10()).rev().map(|power| 10i64.pow(power)) {
        let digit = answer / place % 10;
        let most = if op == Op::Add { digit } else { 9 - digit };
        number += place * rng.range(0..=most.min((room - number) / place));
    }
    number
}

fn written(left: i64, op: Op, right: i64) -> Question {
    Question::Sum(Num::whole(left), op, Num::whole(right))
}
