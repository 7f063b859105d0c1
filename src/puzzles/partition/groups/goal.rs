//! What the numbers of one group must do, and their working as a pupil would write it.

use crate::{
    num::{Calculation, Exact, Form, Num, Op, common_denominator, properties::is_prime},
    text::{self, Text},
};

/// The laws state a target as a [`Num`]. The techniques count in whole parts of a common unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal<Target> {
    Equal,
    Sum(Target),
    Product(Target),
    PrimeSum,
}

impl<Target: Copy> Goal<Target> {
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Sum(target) | Self::Product(target) => Some(target),
            Self::Equal | Self::PrimeSum => None,
        }
    }

    pub fn map<Other>(self, convert: impl Fn(Target) -> Other) -> Goal<Other> {
        match self {
            Self::Equal => Goal::Equal,
            Self::Sum(target) => Goal::Sum(convert(target)),
            Self::Product(target) => Goal::Product(convert(target)),
            Self::PrimeSum => Goal::PrimeSum,
        }
    }
}

impl Goal<Num> {
    pub fn is_met_by(self, numbers: &[Num]) -> bool {
        match self {
            Self::Equal => numbers.windows(2).all(|pair| pair[0] == pair[1]),
            Self::Sum(target) | Self::Product(target) => self.value(numbers) == Some(target.value),
            Self::PrimeSum => self.value(numbers).is_some_and(|sum| is_prime(sum.to_integer())),
        }
    }

    /// Whether one more number is sure to take a group off the goal that it has met.
    pub fn is_spoilt_by(self, number: Num) -> bool {
        match self {
            Self::Sum(_) => number != Num::whole(0),
            Self::Product(target) => number != Num::whole(1) && target != Num::whole(0),
            Self::Equal | Self::PrimeSum => false,
        }
    }

    /// The sum or the product, written to match the numbers. `None` on overflow.
    pub fn total(self, numbers: &[Num]) -> Option<Num> {
        let form = shared_denominator(numbers).map_or(numbers.first()?.form, Form::Fraction);
        let total = Num::new(self.value(numbers)?, form);
        Some(self.target().filter(|&target| target == total).unwrap_or(total))
    }

    /// "1/2 + 1/4"
    pub fn expression(self, numbers: &[Num]) -> Text {
        text::joined(numbers, &format!(" {} ", self.op()))
    }

    /// "1/2 + 1/4 = 2/4 + 1/4 = 3/4"
    pub fn working(self, numbers: &[Num]) -> Text {
        let mut chain = vec![self.expression(numbers)];
        if let Some(shared) = shared_denominator(numbers) {
            let alike: Vec<Num> =
                numbers.iter().map(|number| number.written_as(Form::Fraction(shared))).collect();
            chain.push(self.expression(&alike));
        }
        chain.extend(self.total(numbers).map(Text::of));
        // The forms are equal by value, so only those that are written alike are dropped.
        chain.dedup_by_key(|form| form.to_string());
        text::joined(chain, " = ")
    }

    /// The arithmetic that shows what the numbers make, or that they are equal.
    pub fn calculations(self, numbers: &[Num]) -> Vec<Calculation> {
        let [first, others @ ..] = numbers else { return Vec::new() };
        if self == Self::Equal {
            return others.iter().flat_map(|&other| converting(*first, other)).collect();
        }
        match self.total(numbers) {
            Some(total) if !others.is_empty() => {
                vec![Calculation::chain(self.op(), numbers.iter().copied(), total)]
            }
            _ => Vec::new(),
        }
    }

    fn op(self) -> Op {
        if matches!(self, Self::Product(_)) { Op::Multiply } else { Op::Add }
    }

    fn value(self, numbers: &[Num]) -> Option<Exact> {
        // A product that has overflowed is still brought to nothing by a later 0.
        if self.op() == Op::Multiply && numbers.contains(&Num::whole(0)) {
            return Some(0.into());
        }
        let (first, rest) = numbers.split_first()?;
        rest.iter().try_fold(first.value, |total, number| self.op().apply(total, number.value))
    }
}

/// What fractions are added over: a denominator that is written, if it serves for all of them.
fn shared_denominator(numbers: &[Num]) -> Option<u32> {
    let fractions = numbers.iter().filter(|number| number.form.is_fraction());
    let largest = fractions.map(|fraction| fraction.terms().1).max()?;
    if numbers.iter().all(|number| largest % number.terms().1 == 0) {
        u32::try_from(largest).ok()
    } else {
        common_denominator(numbers.iter().copied())
    }
}

/// Scales the top and bottom of a number to those of its equal, by way of lowest terms if need be.
fn converting(one: Num, other: Num) -> Vec<Calculation> {
    let from = as_read(one);
    let to = as_read(other);
    let is_direct = from.1 % to.1 == 0 || to.1 % from.1 == 0;
    let between = if is_direct { from } else { one.value.into_raw() };
    let mut steps = Vec::new();
    for (from, to) in [(from, between), (between, to)] {
        let (op, by) =
            if to.1 > from.1 { (Op::Multiply, to.1 / from.1) } else { (Op::Divide, from.1 / to.1) };
        if by > 1 {
            steps.push(Calculation::new(from.0, op, by, to.0));
            steps.push(Calculation::new(from.1, op, by, to.1));
        }
    }
    steps
}

/// The top and bottom that a number is read with: 0.5 is five tenths, and 50% fifty hundredths.
fn as_read(number: Num) -> (i64, i64) {
    number.place_value().map_or(number, |over| number.written_as(Form::Fraction(over))).terms()
}
