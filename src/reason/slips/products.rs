//! Slips in multiplying and dividing whole numbers.

use super::{Slip, agreed, decimals::side_by_side};
use crate::{
    curriculum::questions::Misreading,
    num::{Num, Op},
};

const LARGEST_TABLE: i64 = 12;
/// Past any written method here, and small enough that nothing overflows.
const LARGEST: i64 = 99_999_999;

pub fn slip(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let whole = |number: Num| number.as_whole().filter(|whole| (1..=LARGEST).contains(whole));
    match op {
        Op::Multiply => in_product(whole(left)?, whole(right)?, entry.as_whole()?),
        Op::Divide => in_quotient(whole(left)?, whole(right)?, entry),
        Op::Add | Op::Subtract => None,
    }
}

/// From the ones up.
fn digits(number: i64) -> Vec<i64> {
    (0..=number.max(1).ilog10()).map(|power| number / 10i64.pow(power) % 10).collect()
}

fn from_digits(digits: impl DoubleEndedIterator<Item = i64>) -> i64 {
    digits.rev().fold(0, |number, digit| 10 * number + digit)
}

fn in_product(left: i64, right: i64, entry: i64) -> Option<Slip> {
    let top = left.max(right);
    let by = left.min(right);
    if top <= LARGEST_TABLE {
        return None;
    }
    let unshifted = |top: i64, by: i64| digits(by).iter().sum::<i64>() * top;
    if by >= 10 && by % 10 > 0 && [unshifted(top, by), unshifted(by, top)].contains(&entry) {
        return Some(Slip::NoPlaceholder);
    }
    let answer = top * by;
    if [10, 100].iter().any(|&times| {
        answer.checked_mul(times) == Some(entry) || answer % times == 0 && answer / times == entry
    }) {
        return Some(Slip::PlacesMiscounted);
    }
    let by_rows = |row: &dyn Fn(i64) -> i64| from_digits(digits(by).into_iter().map(row));
    let mut results = vec![
        (Slip::CarryLost, by_rows(&|digit| row_with(top, digit, |own, _| own * digit))),
        (
            Slip::CarryAddedFirst,
            by_rows(&|digit| row_with(top, digit, |own, carry| (own + carry) * digit)),
        ),
    ];
    if by < 10 {
        let in_a_row = digits(top)
            .into_iter()
            .rev()
            .fold(0, |row, digit| row * if digit * by > 9 { 100 } else { 10 } + digit * by);
        results.push((Slip::ColumnsSideBySide, in_a_row));
        // Just one of the carries may be lost.
        let places = (1..digits(top).len() as u32).map(|power| 10i64.pow(power));
        results.extend(
            places.map(|place| (Slip::CarryLost, answer - top % place * by / place * place)),
        );
    }
    agreed(results.into_iter().filter(|&(_, result)| result == entry).map(|(slip, _)| slip))
}

/// One row of a multiplication, with each column's total made from its digit and the carry.
fn row_with(top: i64, by: i64, total: impl Fn(i64, i64) -> i64) -> i64 {
    let mut written = Vec::new();
    let mut carry = 0;
    for digit in digits(top).into_iter().filter(|_| by > 0) {
        let total = total(digit, carry);
        written.push(total % 10);
        carry = total / 10;
    }
    from_digits(written.into_iter().chain([carry]))
}

fn in_quotient(number: i64, by: i64, entry: Num) -> Option<Slip> {
    let quotient = number / by;
    let over = number % by;
    if over > 0 && side_by_side(quotient, over) == Some(entry.value) {
        return Some(Slip::RemainderAsDecimal);
    }
    let entry = entry.as_whole()?;
    let all = digits(quotient);
    let without = |dropped: &dyn Fn(usize) -> bool| {
        from_digits(
            (0..all.len())
                .filter(|&place| all[place] > 0 || !dropped(place))
                .map(|place| all[place]),
        )
    };
    if entry == quotient {
        return Some(Slip::RemainderLeftOut);
    }
    let is_known_fact = over == 0 && without(&|_| true) <= LARGEST_TABLE && quotient % 10 == 0;
    if is_known_fact && [10, 100].iter().any(|times| entry.checked_mul(*times) == Some(quotient)) {
        return Some(Slip::PlacesMiscounted);
    }
    if entry == without(&|_| true)
        || (0..all.len()).any(|one| entry == without(&|place| place == one))
    {
        return Some(Slip::ZeroDropped);
    }
    let is_a_neighbour =
        over == 0 && by.max(quotient) <= LARGEST_TABLE && entry.abs_diff(quotient) == 1;
    is_a_neighbour.then_some(Slip::Misread(Misreading::OneStepOut))
}
