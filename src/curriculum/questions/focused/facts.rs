//! Plain calculations of one sort.

use super::{Focused, QuestionItem};
use crate::{
    curriculum::{Facts, Focus, Manner, largest_number, questions::Question},
    num::{Calculation, Exact, Op},
    rng::Rng,
};

/// To find an answer that looks like the others.
const DRAWS_ALIKE: usize = 60;

impl Focused {
    /// A hard one hides its first number, so that the same calculation is reached backwards.
    pub(super) fn fact(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let facts = self.facts.as_ref()?;
        let is_backwards =
            if facts.manner == Manner::Bond { !self.turn.is_multiple_of(3) } else { is_hard };
        self.asking(facts, &self.calculation(facts, !is_backwards, rng)?, is_backwards, rng)
    }

    /// A plain question whose answer cannot be told from the others' at a glance, where that could be done.
    pub fn item_alike(&self, rng: &mut Rng) -> Option<QuestionItem> {
        let Some(facts) = &self.facts else { return self.item(self.turn % 2 == 1, rng) };
        let last_digit = 2 * (1 + self.shared % 4);
        let is_alike = |sum: &Calculation| {
            facts.manner != Manner::Written
                || (sum.result.value * facts.in_one).to_integer() % 10 == last_digit
        };
        let sum =
            (0..DRAWS_ALIKE).filter_map(|_| self.calculation(facts, true, rng)).find(is_alike)?;
        self.asking(facts, &sum, false, rng)
    }

    fn calculation(
        &self,
        facts: &Facts,
        may_turn_round: bool,
        rng: &mut Rng,
    ) -> Option<Calculation> {
        let op = if facts.manner == Manner::Bond { Op::Subtract } else { self.in_turn(facts.ops) };
        let mut parts = facts.draw(rng)?;
        if self.focus == Focus::OnePlace {
            // Left to chance, the ones would seldom be chosen.
            parts[1] = rng.range(2..=6) * 10_i64.pow(rng.below(3) as u32);
        }
        if op == Op::Multiply && facts.manner == Manner::Table && may_turn_round {
            rng.shuffle(&mut parts);
        }
        facts.has(op, parts).then(|| facts.calculation(op, parts))
    }

    fn asking(
        &self,
        facts: &Facts,
        sum: &Calculation,
        is_backwards: bool,
        rng: &mut Rng,
    ) -> Option<QuestionItem> {
        let [left, right] = sum.operands[..] else { return None };
        let question = if is_backwards {
            Question::Missing(sum.op.inverse(), right, left)
        } else {
            Question::Sum(left, sum.op, right)
        };
        let item = QuestionItem { question, answer: sum.result, decoys: Vec::new() };
        let answer = sum.result.value;
        let count = (answer * facts.in_one).to_integer();
        let (telling, step) = match (facts.manner, sum.op) {
            (Manner::Table, Op::Multiply) => {
                (Vec::new(), left.value.max(right.value) * facts.in_one)
            }
            (Manner::Scaled, _) => {
                (rng.shuffled([answer * 10, answer / 10]), last_place(count).into())
            }
            (Manner::Bond, _) if self.focus == Focus::BondsInTens => (Vec::new(), 10.into()),
            // Making each column up to 10 gives ten too many.
            (Manner::Bond, _) if self.focus == Focus::BondsTo100 => (Vec::new(), 10.into()),
            (Manner::Mental, _) if count > 20 => {
                let place = last_place(right.value.to_integer());
                let misplaced =
                    [right.value * 10, right.value / 10].into_iter().filter(Exact::is_integer);
                (
                    misplaced.filter_map(|wrong| sum.op.apply(left.value, wrong)).collect(),
                    place.into(),
                )
            }
            // A carry or an exchange that is forgotten, or made twice, is one out in a column. The
            // last digit is the easiest, so they all share it.
            (Manner::Written, _) => {
                let columns = count.max(10).ilog10().saturating_sub(1).clamp(1, 3);
                (Vec::new(), 10_i64.pow(1 + rng.below(columns as usize) as u32).into())
            }
            _ => (Vec::new(), 1.into()),
        };
        let largest = if facts.manner == Manner::Table { 170 } else { largest_number(self.year) };
        let item = item.tempted_by(telling).stepping_by(step / facts.in_one);
        Some(item.within(if self.year <= 2 { largest_number(self.year) } else { largest }))
    }
}

/// What its last digit that is not 0 counts.
fn last_place(number: i64) -> i64 {
    (0..7)
        .map(|power| 10_i64.pow(power))
        .take_while(|place| number % place == 0)
        .last()
        .unwrap_or(1)
}
