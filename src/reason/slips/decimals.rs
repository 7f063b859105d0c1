//! Slips with the decimal point.

use super::Slip;
use crate::num::{Exact, Form, Num, Op};

/// A decimal as its digits, and what they are over: 372 and 100 for 3.72.
fn digits(number: Num) -> Option<(i64, i64)> {
    let scale = i64::from(number.place_value().filter(|_| number.form != Form::Percent)?);
    let digits = Op::Multiply.apply(number.value, scale.into())?.to_integer();
    (0..1_000_000_000).contains(&digits).then_some((digits, scale))
}

/// Two whole numbers written on either side of a point.
pub fn side_by_side(wholes: i64, part: i64) -> Option<Exact> {
    let scale = 10i64.checked_pow(part.max(1).ilog10() + 1)?;
    Op::Add.apply(wholes.into(), Exact::new(part, scale))
}

pub fn slip(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let answer = op.apply(left.value, right.value)?;
    let ((one, scale), (other, other_scale)) = (digits(left)?, digits(right)?);
    digits(entry)?;
    let is_entry = |result: Option<Exact>| result == Some(entry.value);
    let has_a_point = scale > 1 || other_scale > 1 || !answer.is_integer();
    let mut shifted = [10, 100, 1000, 10_000]
        .into_iter()
        .flat_map(|by: i64| [Op::Multiply, Op::Divide].map(|way| way.apply(answer, by.into())));
    if op == Op::Multiply
        && scale > 1
        && entry == left
        && [10, 100, 1000].map(Num::whole).contains(&right)
    {
        return Some(Slip::ZeroOnTheEnd);
    }
    if shifted.any(is_entry) && has_a_point {
        return Some(Slip::PointMisplaced);
    }
    if op.is_adding() && scale != other_scale {
        let ragged = if op == Op::Add { one + other } else { (one - other).abs() };
        let mut places = [scale, other_scale, scale * other_scale].into_iter();
        return places
            .any(|scale| is_entry(Some(Exact::new(ragged, scale))))
            .then_some(Slip::LinedUpOnTheRight);
    }
    if op != Op::Multiply || scale.max(other_scale) == 1 {
        return None;
    }
    let wholes = (one / scale) * (other / other_scale);
    let part = |digits: i64, scale: i64| if scale == 1 { digits } else { digits % scale };
    let parts = part(one, scale) * part(other, other_scale);
    let in_their_places = Exact::new(parts, scale * other_scale) + wholes;
    (is_entry(side_by_side(wholes, parts)) || is_entry(Some(in_their_places)))
        .then_some(Slip::WholesAndPartsApart)
}
