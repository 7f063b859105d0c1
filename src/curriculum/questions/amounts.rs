//! Making up questions about units of measure.

use super::{Measure, Quantity, Question, Source, Unit, source::ADD_AND_SUBTRACT};
use crate::{
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

/// Large unit and small. The times come last.
pub(super) const CONVERSIONS: [(Unit, Unit); 7] = [
    (Unit::KM, Unit::M),
    (Unit::KG, Unit::G),
    (Unit::L, Unit::ML),
    (Unit::M, Unit::CM),
    (Unit::CM, Unit::MM),
    (Unit::H, Unit::MIN),
    (Unit::MIN, Unit::S),
];

/// One that is by 1,000, and one that is not.
pub(super) fn two_conversions(rng: &mut Rng) -> [(Unit, Unit); 2] {
    [CONVERSIONS[rng.below(3)], CONVERSIONS[3 + rng.below(4)]]
}

impl Source {
    pub(super) fn conversion(&self, rng: &mut Rng) -> Option<Question> {
        let (large, small) = self.conversions[self.turn % 2];
        let ratio = large.ratio(small);
        let rest = if self.year <= 4 { 0 } else { self.rest(large, small, rng)? };
        let amount = self.wholes(large, rng) * ratio + rest;
        Some(if rng.chance(1, 2) {
            Question::Convert(Measure::of(decimal(amount, ratio), large), small)
        } else {
            Question::Convert(Measure::of(Num::whole(amount), small), large)
        })
    }

    /// "2 km 500 m = ? m", or "2 km − 300 m = ? m".
    pub(super) fn two_units(&self, rng: &mut Rng) -> Option<Question> {
        let (large, small) = self.conversions[self.turn % 2];
        let first = (Num::whole(self.wholes(large, rng)), large);
        let rest = Num::whole(self.rest(large, small, rng)?);
        let then = Some((rng.pick(ADD_AND_SUBTRACT)?, rest, small));
        Some(Question::Convert(Measure { first, then }, small))
    }

    /// One amount in the small unit, and then two other ways to write it. Those that are `alike`
    /// have the same two digits, and differ only in where their zeros stand.
    pub(super) fn measures(&self, alike: bool, rng: &mut Rng) -> [Measure; 3] {
        // Year 4's numbers have too few places to fill a chain from one pair of units.
        let (large, small) = match self.conversions {
            [only, _] if self.year > 4 || self.turn.is_multiple_of(2) => only,
            [_, (large, _)] if large.quantity == Quantity::Time => (Unit::M, Unit::CM),
            [_, other] => other,
        };
        let ratio = large.ratio(small);
        let [first, second] =
            if alike { self.likeness.digits } else { [rng.range(1..=9), rng.range(1..=9)] };
        let lowest = if self.year <= 4 { ratio.ilog10() } else { 1 };
        let high = rng.range(lowest.into()..=self.largest.ilog10().into()) as u32;
        let amount = first * 10i64.pow(high) + second * 10i64.pow(rng.below(high as usize) as u32);
        let wholes = amount / ratio;
        let rest = amount % ratio;
        let then = (rest > 0).then_some((Op::Add, Num::whole(rest), small));
        let in_two = Measure { first: (Num::whole(wholes), large), then };
        let in_one = Measure::of(decimal(amount, ratio), large);
        let answer = Measure::of(Num::whole(amount), small);
        match self.year {
            ..=4 => [answer, in_two, in_two],
            _ if wholes == 0 => [answer, in_one, in_one],
            6.. if self.turn.is_multiple_of(2) => [in_one, answer, in_two],
            _ => [answer, in_one, in_two],
        }
    }

    fn wholes(&self, large: Unit, rng: &mut Rng) -> i64 {
        rng.range(2..=if self.year >= 6 && large.quantity != Quantity::Time { 40 } else { 9 })
    }

    /// Less than one large unit, in the small one.
    fn rest(&self, large: Unit, small: Unit, rng: &mut Rng) -> Option<i64> {
        Some(match large.ratio(small) {
            60 => rng.pick(&[15, 30, 45])?,
            10 => rng.range(1..=9),
            100 => rng.range(1..=19) * 5,
            _ if self.year <= 5 => rng.range(1..=19) * 50,
            _ => rng.range(1..=99) * rng.pick(&[1, 5])?,
        })
    }
}

pub(super) fn decimal(top: i64, bottom: i64) -> Num {
    Num::new(Exact::new(top, bottom), Form::WHOLE)
}
