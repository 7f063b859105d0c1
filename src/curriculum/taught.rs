//! Whether a year has been taught to do a calculation.

use super::{largest_number, skills::factors, tables};
use crate::num::{Calculation, Form, Num, Op};

pub fn is_taught(calculation: &Calculation, year: u8) -> bool {
    let is_met = |number: Num| {
        let first_year = if *number.value.numer() < 0 {
            4
        } else if number.stacked().is_some() {
            3
        } else {
            match number.form {
                Form::Percent => 5,
                _ if number.value.is_integer() => 1,
                _ => 4,
            }
        };
        // The end of a year's range, such as 1,000 in Year 3, is met in counting up to it.
        year >= first_year && number.value <= (largest_number(year) + i64::from(year >= 3)).into()
    };
    calculation.numbers().all(is_met)
        && calculation.in_pairs().iter().all(|pair| match factors(pair) {
            Some([one, other]) => is_taught_product(one, other, pair.op, year),
            None => is_taught_sum(pair, year),
        })
}

/// Fractions share a denominator until Year 5, when one may be a multiple of the other.
fn is_taught_sum(sum: &Calculation, year: u8) -> bool {
    let bottoms: Vec<u64> =
        sum.operands.iter().filter_map(|number| Some(number.stacked()?.bottom)).collect();
    let (Some(&least), Some(&most)) = (bottoms.iter().min(), bottoms.iter().max()) else {
        return true;
    };
    match year {
        ..=3 => least == most && most <= 12,
        4 => least == most,
        5 => most % least == 0,
        _ => true,
    }
}

/// For a division, `one` is the divisor.
fn is_taught_product(one: Num, other: Num, op: Op, year: u8) -> bool {
    let is_power_of_ten = |number: Num| [10, 100, 1000].map(Num::whole).contains(&number);
    let Some((one, other)) = one.as_whole().zip(other.as_whole()) else {
        return year >= 5 || year == 4 && (is_power_of_ten(one) || is_power_of_ten(other));
    };
    let small = one.min(other);
    let large = one.max(other);
    let in_a_table = |most: i64| {
        let is_fact = |table, times| (table <= 1 || tables(year).contains(&table)) && times <= most;
        is_fact(one, other) || is_fact(other, one)
    };
    // Multiplying by 10, 100 or 1,000, or by the 60 minutes of an hour, needs no written method.
    let is_scaling = [one, other].iter().any(|&by| is_power_of_ten(by.into()) || by == 60);
    // Those are counted in, or move the digits.
    let needs_long_division =
        op == Op::Divide && one > 12 && ![25, 50, 60, 100, 1000].contains(&one);
    match year {
        ..=1 => false,
        ..=4 if needs_long_division => false,
        // With thirds and quarters of small amounts.
        2 => in_a_table(12) || small <= 4 && large <= 6,
        3 => in_a_table(99),
        4 => large <= 12 || small <= 9 && large <= 999 || is_scaling,
        5 if op == Op::Divide => small <= 12 || is_scaling,
        _ => small <= 99 && large <= 9999 || small <= 12 || is_scaling,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_calculation_comes_in_its_own_year() {
        for (left, op, right, year) in [
            ("8", Op::Add, "5", 1),
            ("7", Op::Multiply, "5", 2),
            ("23", Op::Multiply, "8", 3),
            ("3/8", Op::Add, "2/8", 3),
            ("7", Op::Multiply, "9", 4),
            ("3/28", Op::Add, "2/28", 4),
            ("0.7", Op::Add, "0.5", 4),
            ("48", Op::Divide, "24", 5),
            ("60", Op::Divide, "15", 5),
            ("45", Op::Multiply, "63", 5),
            ("1/2", Op::Add, "1/8", 5),
            ("1/3", Op::Add, "1/4", 6),
            ("2835", Op::Divide, "45", 6),
        ] {
            let calculation =
                Calculation::worked(left.parse().unwrap(), op, right.parse().unwrap()).unwrap();
            assert_eq!(
                (1..=6).find(|&year| is_taught(&calculation, year)),
                Some(year),
                "{left} {op} {right}"
            );
        }
    }
}
