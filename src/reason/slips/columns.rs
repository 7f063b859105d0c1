//! Slips in adding and subtracting in columns, made in just one place.

use super::{Slip, in_last_places};
use crate::num::{Num, Op};

/// Where the other columns were done well.
pub fn in_one_column(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let [left, right, entry] = in_last_places([left, right, entry])?;
    let mut fitting = Vec::new();
    for place in (0..=left.max(right).max(1).ilog10()).map(|power| 10i64.pow(power)) {
        // The columns up to this one, and how they stand.
        let top = left % (10 * place);
        let bottom = right % (10 * place);
        let slips = match op {
            Op::Add if top + bottom >= 10 * place => {
                vec![(Slip::CarryForgotten, left + right - 10 * place)]
            }
            Op::Subtract if top < bottom => {
                let short = bottom / place + i64::from(left % place < right % place) - top / place;
                vec![
                    (Slip::SmallerFromLarger, left - right + 2 * short * place),
                    (Slip::ExchangeNotTaken, left - right + 10 * place),
                ]
            }
            _ => Vec::new(),
        };
        fitting
            .extend(slips.into_iter().filter(|&(_, result)| result == entry).map(|(slip, _)| slip));
    }
    fitting.last().copied()
}

/// An exchange that has to pass through zeros, and leaves a ten in one or takes nothing from the digit beyond.
pub fn across_zero(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let [left, right, entry] =
        in_last_places([left, right, entry]).filter(|_| op == Op::Subtract)?;
    let is_zero = |place: &i64| left / place % 10 == 0 && *place <= left;
    let fits = |needy: i64| {
        let zeros = Vec::from_iter(
            std::iter::successors(Some(10 * needy), |place| Some(10 * place)).take_while(is_zero),
        );
        let Some(giver) = zeros.last().map(|last| 10 * last) else { return false };
        let tens_left: i64 = zeros.iter().sum();
        // The last is a zero passed over, so that the digit beyond it gives twice.
        let mut errors =
            zeros.iter().copied().chain([tens_left, giver, tens_left + giver, tens_left - giver]);
        errors.any(|error| entry == left - right + error)
    };
    let places = (0..=left.max(1).ilog10()).map(|power| 10i64.pow(power));
    let mut needy = places.filter(|place| left % (10 * place) < right % (10 * place));
    (left > right && needy.any(fits)).then_some(Slip::ExchangeAcrossZero)
}

/// With no carry or exchange anywhere, on either side of a point.
pub fn in_every_column(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let [left, right, entry] = in_last_places([left, right, entry])?;
    let is_made_by = |column: fn(i64, i64) -> i64| {
        let places = (0..=left.max(right).max(1).ilog10()).map(|power| 10i64.pow(power));
        entry
            == places
                .map(|place| place * column(left / place % 10, right / place % 10))
                .sum::<i64>()
    };
    match op {
        Op::Add if is_made_by(|top, bottom| (top + bottom) % 10) => Some(Slip::CarryForgotten),
        Op::Subtract if is_made_by(|top, bottom| (top - bottom).abs()) => {
            Some(Slip::SmallerFromLarger)
        }
        Op::Subtract if is_made_by(|top, bottom| (top - bottom).max(0)) => Some(Slip::ZeroWritten),
        _ => None,
    }
}
