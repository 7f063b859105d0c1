//! Edition 0's questions. Its codes depend on every random number that is drawn here.

use super::{
    Measure, Quantity, Question, Subject, Unit,
    amounts::{CONVERSIONS, decimal},
    parts::{percent, proper_fraction},
    source::ADD_AND_SUBTRACT,
};
use crate::{
    curriculum::{largest_number, tables},
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

/// The questions of one puzzle. They take turns, so that even a short run has every sort.
pub struct Source {
    subject: Subject,
    year: u8,
    turn: usize,
    /// Only two, or the unit alone would show which measures match.
    conversions: [(Unit, Unit); 2],
}

impl Source {
    pub fn new(subject: Subject, year: u8, rng: &mut Rng) -> Self {
        let first = rng.below(4);
        let second = (first + 1 + rng.below(CONVERSIONS.len() - 1)) % CONVERSIONS.len();
        Self {
            subject,
            year,
            turn: rng.below(12),
            conversions: [CONVERSIONS[first], CONVERSIONS[second]],
        }
    }

    /// Moves on to the next sort of question.
    pub fn advance(&mut self) {
        self.turn += 1;
    }

    /// A question that is worked straight through.
    pub fn plain(&self, rng: &mut Rng) -> Option<Question> {
        Some(match self.subject {
            Subject::Operations(ops) => {
                let (left, op, right) = self.sum(ops, rng)?;
                Question::Sum(left, op, right)
            }
            Subject::Fractions | Subject::Percent => {
                let (part, amount) = self.share(rng)?;
                Question::Of(part, amount)
            }
            Subject::Units => {
                let (large, small) = self.conversion();
                let ratio = large.ratio(small);
                let rest = if self.year <= 4 || rng.chance(1, 5) { 0 } else { self.rest(rng)? };
                let amount = rng.range(2..=9) * ratio + rest;
                if rng.chance(2, 3) {
                    Question::Convert(Measure::of(decimal(amount, ratio), large), small)
                } else {
                    Question::Convert(Measure::of(Num::whole(amount), small), large)
                }
            }
            Subject::Order => return None,
        })
    }

    /// A question that is worked backwards, or in two steps.
    pub fn hard(&self, rng: &mut Rng) -> Option<Question> {
        let op = rng.pick(ADD_AND_SUBTRACT)?;
        if self.subject == Subject::Units {
            let (large, small) = self.conversion();
            let first = (Num::whole(rng.range(1..=8)), large);
            let then = Some((op, Num::whole(self.rest(rng)?), small));
            return Some(Question::Convert(Measure { first, then }, small));
        }
        let first = self.plain(rng)?;
        let answer = first.working()?.answer;
        match first {
            Question::Sum(_, op, right) if rng.chance(1, 2) => {
                Some(Question::Missing(op, right, answer))
            }
            Question::Of(part, _) if rng.chance(2, 3) => Some(Question::WholeOf(part, answer)),
            _ => {
                let halfway = answer.as_whole()?;
                let (most, step) = match halfway {
                    _ if self.year <= 2 => (if self.year == 1 { 5 } else { 9 }, 1),
                    ..200 => (19, 1),
                    200..2_000 => (9, 10),
                    _ => (9, 100),
                };
                let last = rng.range(2..=most) * step;
                let result = if op == Op::Add { halfway + last } else { halfway - last };
                let fits = (1..=largest_number(self.year)).contains(&result);
                fits.then(|| Question::Then(Box::new(first), op, Num::whole(last)))
            }
        }
    }

    /// An answer, and two questions that both come to it.
    pub fn equals(&self, rng: &mut Rng) -> Option<(Question, [Question; 2])> {
        let [answer, first, second] = match self.subject {
            Subject::Operations(_) => {
                let first = self.plain(rng)?;
                let answer = first.working()?.answer;
                [Question::Number(answer), first, self.making(answer.as_whole()?, rng)]
            }
            Subject::Fractions => self.fractions(rng)?.map(Question::Number),
            Subject::Percent => self.percentages(rng)?.map(Question::Number),
            Subject::Units => self.measures(rng)?.map(Question::Measure),
            Subject::Order => return None,
        };
        Some((answer, [first, second]))
    }

    fn sum(&self, ops: &[Op], rng: &mut Rng) -> Option<(Num, Op, Num)> {
        let ops = if self.year == 1 { ADD_AND_SUBTRACT } else { ops };
        let op = ops[self.turn % ops.len()];
        let (first, second, whole) = if matches!(op, Op::Add | Op::Subtract) {
            let (firsts, seconds, step) = match self.year {
                1 => (2..=11, 1..=9, 1),
                2 => (11..=59, 3..=39, 1),
                3 => (105..=599, 15..=299, 1),
                4 => (101..=599, 15..=299, 10),
                _ => (101..=599, 25..=299, 100),
            };
            let (first, second) = (rng.range(firsts) * step, rng.range(seconds) * step);
            (first, second, first + second)
        } else {
            let (firsts, tables) = match self.year {
                2 => (2..=10, tables(2)),
                3 => (3..=12, &[3, 4, 8][..]),
                4 => (3..=12, &tables(4)[1..]),
                5 => (13..=30, &tables(5)[1..8]),
                _ => (13..=60, &tables(6)[2..]),
            };
            let (first, second) = (rng.range(firsts), rng.pick(tables)?);
            (first, second, first * second)
        };
        let left = if matches!(op, Op::Add | Op::Multiply) { first } else { whole };
        Some((Num::whole(left), op, Num::whole(second)))
    }

    /// An addition or a subtraction with this answer.
    fn making(&self, answer: i64, rng: &mut Rng) -> Question {
        let step = [100, 10]
            .into_iter()
            .find(|step| answer >= 20 * step && answer % step == 0)
            .unwrap_or(1);
        let (answer, room) = (answer / step, (largest_number(self.year) - answer) / step);
        let (left, op, right) = if room < 2 || answer >= 4 && rng.chance(1, 2) {
            let right = rng.range(1..=answer / 2);
            (answer - right, Op::Add, right)
        } else {
            let right = rng.range(2..=room.min(answer.max(9)));
            (answer + right, Op::Subtract, right)
        };
        Question::Sum(Num::whole(left * step), op, Num::whole(right * step))
    }

    /// A fraction or a percentage, and an amount that it divides exactly.
    fn share(&self, rng: &mut Rng) -> Option<(Num, Num)> {
        let part = match (self.subject, self.year) {
            (Subject::Percent, ..=5) => percent(rng.pick(&[10, 20, 25, 40, 50, 75, 80])?),
            (Subject::Percent, _) => {
                percent(rng.pick(&[5, 15, 20, 25, 30, 35, 40, 60, 70, 75, 80, 90])?)
            }
            (_, ..=2) => Num::fraction(1, rng.pick(&[2, 3, 4])?),
            (_, 3) => proper_fraction(&[2, 3, 4, 5, 8, 10], rng)?,
            _ => proper_fraction(&[3, 4, 5, 6, 7, 8, 9, 10, 12], rng)?,
        };
        let bottom = part.terms().1;
        let one_part = match self.year {
            ..=2 => rng.range(2..=6),
            5.. if bottom <= 5 => rng.range(3..=12) * rng.pick(&[1, 2, 5])?,
            _ => rng.range(2..=12),
        };
        Some((part, Num::whole(bottom * one_part)))
    }

    fn fractions(&self, rng: &mut Rng) -> Option<[Num; 3]> {
        let bottoms: &[u32] =
            if self.year <= 3 { &[2, 3, 4, 5, 6, 8] } else { &[2, 3, 4, 5, 6, 8, 10] };
        let (top, bottom) = proper_fraction(bottoms, rng)?.terms();
        let scaled = |top: i64, by: i64| Num::fraction(top * by, (bottom * by) as u32);
        if self.year >= 5 && !self.turn.is_multiple_of(3) {
            let top = top + bottom * rng.range(1..=3);
            let (improper, mixed) =
                (scaled(top, 1), scaled(top, 1).written_as(Form::Mixed(bottom as u32)));
            return Some([mixed, improper, scaled(top, 2)]);
        }
        let by = rng.shuffled(2..=i64::from(self.year.max(3)));
        Some([1, by[0], by[1]].map(|by| scaled(top, by)))
    }

    fn percentages(&self, rng: &mut Rng) -> Option<[Num; 3]> {
        let value = match rng.below(6) {
            0 => Exact::new(rng.pick(&[1, 2, 3, 4, 7, 8, 9])?, 100),
            1 if self.year >= 6 => Exact::new(rng.pick(&[1, 3, 5, 7])?, 8),
            1 | 2 => Exact::new(rng.range(1..=19), 20),
            _ => Exact::new(rng.pick(&[5, 10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90])?, 100),
        };
        let mut forms = [Form::Percent, Form::LOWEST_TERMS, Form::WHOLE];
        // The percentage is always the answer or the first question.
        forms.swap(1, 1 + self.turn % 2);
        forms.swap(0, self.turn / 2 % 2);
        Some(forms.map(|form| Num::new(value, form)))
    }

    fn measures(&self, rng: &mut Rng) -> Option<[Measure; 3]> {
        let (large, small) = self.conversion();
        let (ratio, wholes) = (large.ratio(small), rng.range(1..=4));
        let rest = if rng.chance(1, 4) { 0 } else { self.rest(rng)? };
        let amount = wholes * ratio + rest;
        let then = (rest > 0).then_some((Op::Add, Num::whole(rest), small));
        let (in_two, in_one) = (
            Measure { first: (Num::whole(wholes), large), then },
            Measure::of(decimal(amount, ratio), large),
        );
        let answer = Measure::of(Num::whole(amount), small);
        Some(if self.year <= 4 { [answer, in_two, in_two] } else { [answer, in_one, in_two] })
    }

    fn conversion(&self) -> (Unit, Unit) {
        self.conversions[self.turn % 2]
    }

    /// Less than one large unit, in the small one. The same few digits recur, so that their places
    /// matter.
    fn rest(&self, rng: &mut Rng) -> Option<i64> {
        let (large, small) = self.conversion();
        rng.pick(match (large.ratio(small), self.year) {
            _ if large.quantity == Quantity::Time => &[15, 30, 45],
            (10, _) => &[2, 4, 5, 8],
            (100, _) => &[2, 5, 20, 25, 50, 75],
            (_, ..=5) => &[20, 50, 200, 250, 500, 750],
            _ => &[5, 25, 50, 75, 250, 500, 750],
        })
    }
}
