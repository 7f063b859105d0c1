//! The wrong answers that released generators lay as decoys. What these give is frozen.

use super::Slip;
use crate::num::{Exact, Form, Num, Op};

/// The wrong answers that each slip gives, the most telling first.
pub fn results(left: Num, op: Op, right: Num) -> Vec<(Slip, Exact)> {
    let Some(answer) = op.apply(left.value, right.value) else { return Vec::new() };
    let larger = left.value.max(right.value);
    let smaller = left.value.min(right.value);
    let mistaken: &[Op] = match op {
        Op::Add => &[Op::Subtract],
        Op::Subtract => &[Op::Add],
        Op::Multiply => &[Op::Add],
        Op::Divide => &[Op::Subtract, Op::Multiply],
    };
    let mut results: Vec<_> = mistaken
        .iter()
        .map(|&done| (Slip::WrongOperation(done), done.apply(larger, smaller)))
        .collect();
    let whole = |number: Num| {
        number
            .as_whole()
            .filter(|whole| (0..1_000_000_000).contains(whole) && !number.form.is_fraction())
    };
    if let (Some(left), Some(right), Some(answer)) =
        (whole(left), whole(right), whole(Num::new(answer, Form::WHOLE)))
    {
        results.extend(
            whole_slips(left, op, right, answer)
                .into_iter()
                .map(|(slip, result)| (slip, result.map(Exact::from))),
        );
    } else if op == Op::Add && left.form.is_fraction() && right.form.is_fraction() {
        let ((top, bottom), (other_top, other_bottom)) = (left.terms(), right.terms());
        let terms = top.checked_add(other_top).zip(bottom.checked_add(other_bottom));
        results.push((Slip::DenominatorsAdded, terms.map(Exact::from)));
    } else if op == Op::Add {
        results.push((Slip::DecimalsAsWholes, decimals_as_wholes(left, right)));
    }
    let wrong = |result: &Exact| *result != answer && *result.numer() >= 0;
    results.into_iter().filter_map(|(slip, result)| Some((slip, result.filter(wrong)?))).collect()
}

fn whole_slips(left: i64, op: Op, right: i64, answer: i64) -> Vec<(Slip, Option<i64>)> {
    let by_columns = |column: fn(i64, i64) -> i64| {
        let places = (0..=left.max(right).max(1).ilog10()).rev().map(|power| 10i64.pow(power));
        side_by_side(places.map(|place| column(left / place % 10, right / place % 10)))
    };
    let mut slips = match op {
        Op::Add if left.max(right) > 9 => vec![
            (Slip::CarryForgotten, by_columns(|top, bottom| (top + bottom) % 10)),
            (Slip::ColumnsSideBySide, by_columns(|top, bottom| top + bottom)),
        ],
        Op::Subtract => vec![
            (Slip::SmallerFromLarger, by_columns(|top, bottom| (top - bottom).abs())),
            (Slip::ExchangeNotTaken, by_columns(|top, bottom| (top - bottom).rem_euclid(10))),
        ],
        _ => Vec::new(),
    };
    let leading_parts =
        std::iter::successors(Some(answer), |rest| (*rest > 9).then_some(rest / 10));
    let reversed = side_by_side(leading_parts.map(|part| part % 10));
    if answer % 10 != 0 {
        slips.push((Slip::DigitsReversed, reversed));
    }
    for (slip, by) in [(Slip::OffByOne, 1), (Slip::OffByTen, 10)] {
        slips.extend([(slip, Some(answer + by)), (slip, Some(answer - by))]);
    }
    slips
}

/// 1, 12 and 3 make 1123.
fn side_by_side(mut numbers: impl Iterator<Item = i64>) -> Option<i64> {
    numbers.try_fold(0i64, |so_far, number| {
        let room = 10i64.checked_pow(number.max(1).ilog10() + 1)?;
        so_far.checked_mul(room)?.checked_add(number)
    })
}

/// 0.7 + 0.5 as "0" and "7 + 5": 0.12.
fn decimals_as_wholes(left: Num, right: Num) -> Option<Exact> {
    let halves = |number: Num| {
        let has_a_point = number.form != Form::Percent && !number.is_negative();
        let scale = number.place_value().filter(|&scale| scale > 1 && has_a_point)?;
        let part = (number.value.fract() * i64::from(scale)).to_integer();
        Some((u32::try_from(number.value.to_integer()).ok()?, part))
    };
    let ((wholes, part), (other_wholes, other_part)) = (halves(left)?, halves(right)?);
    super::decimals::side_by_side(wholes.checked_add(other_wholes)?.into(), part + other_part)
}
