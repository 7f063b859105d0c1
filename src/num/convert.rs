//! Showing why two differently written numbers are the same.

use num_integer::Integer;

use super::{Form, Num, Op};

/// The least denominator over which all the values are whole, unless it passes `u32`.
pub fn common_denominator(numbers: impl IntoIterator<Item = Num>) -> Option<u32> {
    numbers.into_iter().try_fold(1u32, |common, number| {
        let denominator = u32::try_from(*number.value.denom()).ok()?;
        (common / common.gcd(&denominator)).checked_mul(denominator)
    })
}

/// The conversion between two equal numbers, with no full stop: "3/4 = 75/100 = 0.75", or
/// "1/2 = 3/6 (top and bottom × 3)".
pub fn equal_because(first: Num, second: Num) -> String {
    let (from, to) = (first.terms().1, second.terms().1);
    let plain = |number: Num| matches!(number.form, Form::Fraction(_));
    if plain(first) && plain(second) && from != to {
        if to % from == 0 {
            return format!("{first} = {second} (top and bottom × {})", to / from);
        }
        if from % to == 0 {
            return format!("{first} = {second} (top and bottom ÷ {})", from / to);
        }
    }
    let places = [first, second].iter().filter_map(|&number| place_value(number)).max();
    let between = first.written_as(Form::Fraction(places.unwrap_or(1)));
    let mut chain = vec![first.to_string(), between.to_string(), second.to_string()];
    chain.dedup();
    if chain.len() == 1 || first.to_string() == second.to_string() {
        return format!("{first} = {second}");
    }
    chain.join(" = ")
}

/// A calculation written out, by way of a common denominator where it needs one:
/// "1/2 + 1/4 = 2/4 + 1/4 = 3/4".
pub fn calculation(left: Num, op: Op, right: Num, answer: Num) -> String {
    let mut chain = vec![format!("{left} {op} {right}")];
    let unlike = left.terms().1 != right.terms().1
        && [left, right].iter().all(|number| number.to_string().contains('/'));
    if let Some(common) =
        common_denominator([left, right]).filter(|_| unlike && matches!(op, Op::Add | Op::Subtract))
    {
        let [left, right] = [left, right].map(|number| number.written_as(Form::Mixed(common)));
        chain.extend([
            format!("{left} {op} {right}"),
            answer.written_as(Form::Mixed(common)).to_string(),
        ]);
    }
    chain.push(answer.to_string());
    chain.dedup();
    chain.join(" = ")
}

/// The denominator that a decimal or a percentage is read over.
fn place_value(number: Num) -> Option<u32> {
    let least = match number.form {
        Form::Fraction(_) | Form::Mixed(_) => return None,
        Form::Decimal(places) => places.into(),
        Form::Percent | Form::Money => 2,
    };
    (least..=9)
        .map(|places| 10u32.pow(places))
        .find(|&over| i64::from(over) % number.value.denom() == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unlike_fractions_are_added_over_a_common_denominator() {
        let shown = |[left, right, sum]: [&str; 3]| {
            calculation(
                left.parse().unwrap(),
                Op::Add,
                right.parse().unwrap(),
                sum.parse().unwrap(),
            )
        };
        assert_eq!(shown(["1/2", "1/6", "2/3"]), "1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3");
        assert_eq!(shown(["1/5", "2/5", "3/5"]), "1/5 + 2/5 = 3/5");
    }

    #[test]
    fn a_conversion_goes_by_the_way_that_is_taught() {
        for (first, second, shown) in [
            ("3/4", "0.75", "3/4 = 75/100 = 0.75"),
            ("0.5", "50%", "0.5 = 50/100 = 50%"),
            ("1/2", "3/6", "1/2 = 3/6 (top and bottom × 3)"),
            ("2/4", "3/6", "2/4 = 1/2 = 3/6"),
            ("7/10", "0.7", "7/10 = 0.7"),
        ] {
            assert_eq!(equal_because(first.parse().unwrap(), second.parse().unwrap()), shown);
        }
    }
}
