//! Another like it: new numbers that need the same method, with as many steps.

use super::Problem;
use crate::{
    models::Method,
    num::{Calculation, Exact, Expression, Form, Num, Op, Term},
    rng::Rng,
};

const TRIES: usize = 600;

/// What makes two problems alike, the most important first.
#[derive(PartialEq)]
struct Likeness {
    method: (std::mem::Discriminant<Problem>, Method, bool),
    is_whole: bool,
    frames: usize,
    /// For a written sum, the columns that carry or exchange.
    exchanges: Vec<bool>,
    answer_length: usize,
}

impl Problem {
    /// `None` if no other numbers are like these.
    pub fn another(&self, year: Option<u8>, rng: &mut Rng) -> Option<Self> {
        let wanted = self.likeness(year)?;
        let mut best: Option<([bool; 4], Self)> = None;
        for _ in 0..TRIES {
            let Some(other) = self.redrawn(year, rng).filter(|other| other != self) else {
                continue;
            };
            let Some(found) = other.likeness(year).filter(|found| found.method == wanted.method)
            else {
                continue;
            };
            let score = [
                found.is_whole == wanted.is_whole,
                found.exchanges == wanted.exchanges,
                found.frames == wanted.frames,
                found.answer_length == wanted.answer_length,
            ];
            if best.as_ref().is_none_or(|(most, _)| score > *most) && other.models(year).is_ok() {
                best = Some((score, other));
                if score == [true; 4] {
                    break;
                }
            }
        }
        best.map(|(_, other)| other)
    }

    fn likeness(&self, year: Option<u8>) -> Option<Likeness> {
        let models = crate::models::Models::of(&self.idea(), year)?;
        let usual = models.by(None);
        Some(Likeness {
            method: (std::mem::discriminant(self), usual.method, self.value().is_negative()),
            is_whole: self.value().as_whole().is_some(),
            frames: usual.frames.len(),
            exchanges: self.exchanges().unwrap_or_default(),
            answer_length: self.answer().to_string().len(),
        })
    }

    fn exchanges(&self) -> Option<Vec<bool>> {
        let Self::Calculation(sum @ Calculation { op: Op::Add | Op::Subtract, .. }) = self else {
            return None;
        };
        let scale = i64::from(
            sum.numbers()
                .map(Num::place_value)
                .min()?
                .and(sum.numbers().filter_map(Num::place_value).max())?,
        );
        let [first, second] = [0, 1].map(|side| (sum.operands[side].value * scale).to_integer());
        let crosses = |place: i64| match sum.op {
            Op::Add => first % place + second % place >= place,
            _ => first % place < second % place,
        };
        Some((1..=10).map(|power| crosses(10i64.pow(power))).collect())
    }

    fn redrawn(&self, year: Option<u8>, rng: &mut Rng) -> Option<Self> {
        match *self {
            Self::Calculation(Calculation { op: Op::Divide, ref operands, result })
                if !self.question().has_fraction() && result.stacked().is_none() =>
            {
                let by = like_factor(operands[1], rng);
                let number = Calculation::worked(like(result, rng), Op::Multiply, by)?.result;
                let is_alike = number.place_value() == operands[0].place_value();
                Self::calculating(Op::Divide, vec![number, by], year).ok().filter(|_| is_alike)
            }
            Self::Calculation(Calculation { op, ref operands, .. }) => {
                let redraw = if op.is_adding() { like } else { like_factor };
                let numbers = Vec::from_iter(operands.iter().map(|&number| redraw(number, rng)));
                let is_alike = denominators(&numbers) == denominators(operands);
                Self::calculating(op, numbers, year).ok().filter(|_| is_alike)
            }
            Self::InPence(ref sum) => {
                Some(Self::Calculation(sum.clone()).redrawn(year, rng)?.kept_in_pence(year))
            }
            Self::Remainder { number, by } => {
                let numbers = vec![like(number.into(), rng), like_factor(by.into(), rng)];
                Self::calculating(Op::Divide, numbers, year).ok()
            }
            Self::PartOf { part, amount, .. } => {
                let part = if part.form == Form::Percent {
                    like_percentage(part, rng)
                } else {
                    like(part, rng)
                };
                Self::part_of(part, like(amount, rng)).ok()
            }
            Self::Order { ref line, .. } => {
                let redraw = |&term: &Term| {
                    if let Term::Number(number) = term {
                        Term::Number(like_factor(number, rng))
                    } else {
                        term
                    }
                };
                let other = Expression(line.0.iter().map(redraw).collect());
                let sorts = |line: &Expression| {
                    let results =
                        line.reductions()?.into_iter().map(|step| step.calculation.result);
                    Some(Vec::from_iter(
                        results.map(|result| (result.is_negative(), result.value.is_integer())),
                    ))
                };
                (sorts(&other) == sorts(line)).then(|| Self::in_order(other).ok())?
            }
        }
    }
}

/// Whether the first two are the same, and whether one goes into the other.
fn denominators(numbers: &[Num]) -> Option<[bool; 2]> {
    let [one, other] = [numbers[0].stacked()?.bottom, numbers[1].stacked()?.bottom];
    Some([one == other, one.max(other) % one.min(other) == 0])
}

/// As long, with its zeros and its point in the same places.
fn like(number: Num, rng: &mut Rng) -> Num {
    if let Some(stacked) = number.stacked() {
        let bottom = rng.range(2..=12.max(stacked.bottom.cast_signed()));
        let wholes = match number.value.to_integer() {
            0 => 0,
            wholes => like(wholes.into(), rng).value.to_integer().min(wholes + 3),
        };
        let top = rng.range(1..=bottom - 1);
        let value = Exact::new(top, bottom) + wholes;
        return Num::new(
            value,
            if stacked.wholes > 0 { Form::Mixed(1) } else { Form::LOWEST_TERMS },
        );
    }
    let scale = i64::from(number.place_value().unwrap_or(1));
    let digits = (number.value * scale).to_integer();
    let places = (0..=digits.abs().max(1).ilog10()).map(|power| 10i64.pow(power));
    let drawn: i64 =
        places.filter(|place| digits / place % 10 != 0).map(|place| place * rng.range(1..=9)).sum();
    Num::new(Exact::new(digits.signum() * drawn, scale), number.form)
}

/// One and the powers of ten stay, and a table's number stays in the tables.
fn like_factor(number: Num, rng: &mut Rng) -> Num {
    match number.as_whole().filter(|_| number.is_written_whole()) {
        Some(1 | 10 | 100 | 1000) => number,
        Some(2..=9) => rng.range(2..=9).into(),
        Some(11 | 12) => rng.range(11..=12).into(),
        _ => like(number, rng),
    }
}

fn like_percentage(part: Num, rng: &mut Rng) -> Num {
    let percent = match Num::new(part.value * 100, Form::WHOLE).as_whole() {
        Some(25 | 50 | 75) => 25 * rng.range(1..=3),
        Some(percent) if percent % 10 == 5 => 10 * rng.range(0..=9) + 5,
        _ => return like(part, rng),
    };
    Num::new(Exact::new(percent, 100), Form::Percent)
}
