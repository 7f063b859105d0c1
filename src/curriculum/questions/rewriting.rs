//! The arithmetic of writing one number in another way: 3/4 as 6/8, 0.75 or 75%.

use crate::num::{Calculation, Form, Num, Op};

/// What a pupil works out to turn `from` into `to`, which must be equal to it.
pub fn rewriting(from: Num, to: Num) -> Vec<Calculation> {
    let mut calculations = Vec::new();
    if let Some((in_wholes, parts, rest)) = wholes_and_rest(from) {
        calculations.push(in_wholes);
        calculations.push(Calculation::new(parts, Op::Add, rest, parts + rest));
    }
    let first = as_read(from);
    let last = as_read(to);
    if first.1 % last.1 == 0 || last.1 % first.1 == 0 {
        calculations.extend(scaling(first, last));
    } else {
        let lowest = from.value.into_raw();
        calculations.extend(scaling(first, lowest));
        calculations.extend(scaling(lowest, last));
    }
    if let Some((in_wholes, parts, rest)) = wholes_and_rest(to) {
        calculations.push(in_wholes);
        calculations.push(Calculation::new(parts + rest, Op::Subtract, parts, rest));
    }
    calculations
}

/// The places that it needs as a decimal. `None` if it would not end.
pub fn decimal_places(number: Num) -> Option<u8> {
    (0..=9).find(|&places| 10i64.pow(places.into()) % number.value.denom() == 0)
}

/// For 2 3/4: "2 × 4 = 8", the 8 quarters in the wholes, and the other 3.
fn wholes_and_rest(mixed: Num) -> Option<(Calculation, i64, i64)> {
    mixed.stacked().filter(|stacked| stacked.wholes > 0)?;
    let (top, bottom) = mixed.terms();
    let rest = top % bottom;
    Some((Calculation::new(top / bottom, Op::Multiply, bottom, top - rest), top - rest, rest))
}

/// Its top and bottom as it is read aloud: 0.5 is 5 tenths, and 50% is 50 hundredths.
fn as_read(number: Num) -> (i64, i64) {
    let places = match (number.form, decimal_places(number)) {
        (Form::Fraction(_) | Form::Mixed(_), _) | (_, None) => return number.terms(),
        (Form::Percent, Some(places)) => places.max(2),
        (_, Some(places)) => places,
    };
    number.written_as(Form::Fraction(10u32.pow(places.into()))).terms()
}

/// The same thing done to top and bottom. One bottom divides the other.
fn scaling((top, bottom): (i64, i64), (new_top, new_bottom): (i64, i64)) -> Vec<Calculation> {
    if bottom == new_bottom {
        return Vec::new();
    }
    let op = if new_bottom > bottom { Op::Multiply } else { Op::Divide };
    let by = bottom.max(new_bottom) / bottom.min(new_bottom);
    vec![Calculation::new(bottom, op, by, new_bottom), Calculation::new(top, op, by, new_top)]
}
