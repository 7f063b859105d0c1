//! Questions that are put in words, or as a run of numbers, and how each is worked and explained.

mod written;

use super::{Misreading, Working};
use crate::{
    board::Part,
    num::names::{self, place_name},
    num::{Calculation, Exact, Form, Num, Op},
    text::{Text, and, joined, naming, text},
};

#[derive(Clone, Debug)]
pub enum Worded {
    /// "10 more than 394"
    Step { by: i64, op: Op, from: i64 },
    /// "15, 20, 25, ?": a run of equal steps, with its gap at one end.
    Count { shown: Vec<i64>, is_gap_first: bool },
    /// "forty-two"
    Name(i64),
    /// "3 tens 14 ones": how many there are of each power of ten.
    Parts(Vec<(i64, i32)>),
    /// "value of 7 in 3,472,150". That digit stands only once.
    Digit { number: i64, power: u32 },
    /// "double 6"
    Double(i64),
    /// "half of 12" or "quarter of 12", for those who have not met ÷.
    Share { total: i64, groups: i64 },
    /// "15 is ? more than 8"
    Difference(i64, i64),
    /// "Costs 35p. Pay 50p.", in pence.
    Change { price: i64, paid: i64 },
    /// "4,357 ÷ 6 = ? r 1"
    Leaving { number: i64, by: i64 },
    /// "24 × 15 = 360, so 2.4 × 15": the first factor has moved so many places.
    Related { factors: [i64; 2], power: i32 },
    /// "mean of 4, 8, 9"
    Mean(Vec<i64>),
}

impl Worded {
    /// What follows its answer, wherever that is written.
    pub fn unit(&self) -> Option<&'static str> {
        matches!(self, Self::Change { .. }).then_some("p")
    }

    /// `None` if its answer would be negative, or not exact.
    pub fn working(&self) -> Option<Working> {
        let sum = |left: i64, op, right: i64| Calculation::worked(left.into(), op, right.into());
        let calculations = match *self {
            Self::Step { by, op, from } => vec![sum(from, op, by)?],
            Self::Count { ref shown, is_gap_first } => {
                let (from, step) = onward(shown, is_gap_first)?;
                vec![sum(from, if step > 0 { Op::Add } else { Op::Subtract }, step.abs())?]
            }
            Self::Name(number) if number < 10 || number % 10 == 0 => {
                return Some(Working { calculations: Vec::new(), answer: number.into() });
            }
            Self::Name(number) => vec![sum(number - number % 10, Op::Add, number % 10)?],
            Self::Parts(ref parts) => return gathering(parts),
            Self::Digit { number, power } => {
                let place = 10_i64.pow(power);
                vec![sum(number / place % 10, Op::Multiply, place)?]
            }
            Self::Double(number) => vec![sum(number, Op::Add, number)?],
            Self::Share { total, groups } => {
                vec![sum(total, Op::Divide, groups).filter(|_| total % groups == 0)?]
            }
            Self::Difference(more, fewer) => vec![sum(more, Op::Subtract, fewer)?],
            Self::Change { price, paid } => vec![sum(paid, Op::Subtract, price)?],
            Self::Leaving { number, by } => {
                vec![sum(number - number.checked_rem(by)?, Op::Divide, by)?]
            }
            Self::Related { factors, power } => {
                vec![moving(factors[0].checked_mul(factors[1])?, power)?]
            }
            Self::Mean(ref numbers) => {
                let total: i64 = numbers.iter().sum();
                let count = numbers.len() as i64;
                let shared = sum(total, Op::Divide, count).filter(|_| total % count == 0)?;
                vec![Calculation::chain(Op::Add, numbers.iter().copied(), total), shared]
            }
        };
        let answer = calculations.last()?.result;
        (!answer.is_negative()).then_some(Working { calculations, answer })
    }

    /// As a teacher would ask it. `place` is where it is drawn.
    pub fn asked(&self, place: Part) -> Text {
        let named = |words: Text| naming(words, [place]);
        let this = named(joined(self.phrases(), " "));
        match *self {
            Self::Count { .. } => {
                text!("What is missing from {this}?", this = named(Text::of("this count")))
            }
            Self::Difference(more, fewer) => {
                text!("How many more is {more} than {fewer}?", more = named(Text::of(more)), fewer)
            }
            Self::Leaving { number, by } => text!(
                "How many times does {by} go into {number}?",
                by,
                number = named(Text::of(number))
            ),
            Self::Related { factors: [first, second], power } => text!(
                "How does {fact} help with {moved} × {second}?",
                fact = named(text!("{first} × {second}", first, second)),
                moved = moving(first, power).map(|sum| sum.result),
                second,
            ),
            Self::Name(_) | Self::Parts(_) => text!("Which number is {this}?", this),
            Self::Digit { .. } | Self::Mean(_) => text!("What is the {this}?", this),
            Self::Share { groups: 4, .. } => text!("What is a {this}?", this),
            Self::Change { .. } => text!("{this} What is the change?", this),
            Self::Step { .. } | Self::Double(_) | Self::Share { .. } => {
                text!("What is {this}?", this)
            }
        }
    }

    /// How the answer is found, with no full stop.
    pub fn reason(&self) -> Option<Text> {
        let Working { calculations, answer } = self.working()?;
        let sums = joined(&calculations, ", then ");
        Some(match *self {
            Self::Step { by, op: Op::Add, .. } => text!("Count on {by}: {sums}", by, sums),
            Self::Step { by, .. } => text!("Count back {by}: {sums}", by, sums),
            Self::Count { ref shown, is_gap_first } => {
                let step = shown.get(1)? - shown.first()?;
                let way = if step > 0 { "up" } else { "down" };
                let back = is_gap_first.then_some(", so go back");
                text!("It goes {way} in {step}s{back}: {sums}", way, step = step.abs(), back, sums)
            }
            Self::Name(number) => {
                let parts = [(number / 10, 1), (number % 10, 0)];
                let parts = parts.into_iter().filter(|&(count, _)| count > 0).map(written::counted);
                text!("{name} is {parts}", name = names::of(number), parts = and(parts))
                    .capitalised()
            }
            Self::Parts(ref parts) if parts.len() == 1 => {
                let (count, power) = parts[0];
                text!(
                    "10 {small} make 1 {large}, so {these} make {answer}",
                    small = place_name(power, 10),
                    large = if power == -1 { "whole".into() } else { place_name(power + 1, 1) },
                    these = written::counted((count, power)),
                    answer,
                )
            }
            Self::Parts(_) => text!("Put the parts together: {sum}", sum = calculations.last()?),
            Self::Digit { number, power } => text!(
                "The {digit} is in the {place} place, so it is worth {answer}",
                digit = number / 10_i64.pow(power) % 10,
                place = place_name(power as i32, 10),
                answer,
            ),
            Self::Double(_) => text!("Double means two the same: {sums}", sums),
            Self::Share { total, groups } => {
                text!(
                    "Share {total} into {groups} equal groups: {answer} in each",
                    total,
                    groups,
                    answer
                )
            }
            Self::Difference(..) => text!("Find the difference: {sums}", sums),
            Self::Change { price, paid } => text!(
                "Count up from {price} to {paid}: that is {answer}p",
                price = written::money(price),
                paid = written::money(paid),
                answer,
            ),
            Self::Leaving { number, by } => text!(
                "{number} ÷ {by} is {answer}, with {over} left over",
                by,
                number,
                answer,
                over = number % by,
            ),
            Self::Related { factors: [factor, _], power } => {
                let moved = moving(factor, power)?;
                text!("{moved}, so do the same to the answer: {sums}", moved, sums)
            }
            Self::Mean(ref numbers) => {
                text!("Add them, and share between {count}: {sums}", count = numbers.len(), sums)
            }
        })
    }

    /// The wrong answers that are its own, besides the slips of its arithmetic.
    pub fn mistakes(&self) -> Vec<(Num, Misreading)> {
        let Some(Working { calculations, answer }) = self.working() else { return Vec::new() };
        let whole = |number: i64, how| (Num::whole(number), how);
        let misplaced = |powers: &[i32]| {
            let moved = powers.iter().map(|&power| answer.value * Exact::from(10).pow(power));
            moved.map(|value| (Num::new(value, Form::WHOLE), Misreading::WrongPlace)).collect()
        };
        match *self {
            Self::Step { by, op, from } => {
                let others = [by * 10, by / 10].into_iter().filter(|&other| other > 0);
                let wrong =
                    others.filter_map(|other| Calculation::worked(from.into(), op, other.into()));
                wrong.map(|sum| (sum.result, Misreading::WrongPlace)).collect()
            }
            Self::Count { ref shown, is_gap_first } => {
                let by_one = onward(shown, is_gap_first).map(|(from, step)| from + step.signum());
                Vec::from_iter(by_one.map(|wrong| whole(wrong, Misreading::CountedInOnes)))
            }
            Self::Name(number @ 13..=19) => vec![whole(number % 10 * 10, Misreading::TeenOrTy)],
            Self::Name(number @ 30..=90) if number % 10 == 0 => {
                vec![whole(10 + number / 10, Misreading::TeenOrTy)]
            }
            Self::Parts(ref parts)
                if parts.len() > 1 && parts.iter().all(|&(_, power)| power >= 0) =>
            {
                let digits = String::from_iter(parts.iter().map(|(count, _)| count.to_string()));
                Vec::from_iter(
                    digits.parse().ok().map(|wrong| (wrong, Misreading::DigitsSideBySide)),
                )
            }
            Self::Parts(_) | Self::Digit { .. } | Self::Related { .. } => {
                misplaced(&[1, -1, 2, -2])
            }
            Self::Share { total, groups: 2 } => {
                vec![whole(2 * total, Misreading::DoubledForHalved)]
            }
            Self::Share { total, .. } => vec![whole(total / 2, Misreading::WrongNumberOfParts)],
            Self::Change { price, .. } => vec![whole(price, Misreading::PriceForChange)],
            Self::Mean(_) => vec![(calculations[0].result, Misreading::Unfinished)],
            Self::Name(_) | Self::Double(_) | Self::Difference(..) | Self::Leaving { .. } => {
                Vec::new()
            }
        }
    }
}

/// The number beside the gap, and the step from it into the gap.
fn onward(shown: &[i64], is_gap_first: bool) -> Option<(i64, i64)> {
    let step = shown.get(1)? - shown[0];
    if step == 0 || shown.windows(2).any(|pair| pair[1] - pair[0] != step) {
        return None;
    }
    Some(if is_gap_first { (shown[0], -step) } else { (*shown.last()?, step) })
}

/// Multiplying or dividing by a power of ten.
fn moving(number: i64, power: i32) -> Option<Calculation> {
    let op = if power < 0 { Op::Divide } else { Op::Multiply };
    Calculation::worked(number.into(), op, 10_i64.pow(power.unsigned_abs()).into())
}

/// What each part is worth, where that takes more than reading it, and then their sum.
fn gathering(parts: &[(i64, i32)]) -> Option<Working> {
    let each: Vec<Calculation> =
        parts.iter().map(|&(count, power)| moving(count, power)).collect::<Option<_>>()?;
    if let [only] = &each[..] {
        return Some(Working { answer: only.result, calculations: each });
    }
    let answer = Num::new(each.iter().map(|part| part.result.value).sum(), Form::WHOLE);
    let sum = Calculation::chain(Op::Add, each.iter().map(|part| part.result), answer);
    Some(Working { calculations: vec![sum], answer })
}
