//! The method follows the numbers: which a teacher would reach for first, and which others fit.

use super::{
    Method::{self, *},
    Sort, array, coins, known_fact, number_line, place_value,
    places::Places,
    words,
};
use crate::num::{Calculation, Num, Op};

/// From this year, facts within 20 are far behind.
const YEAR_PAST_SMALL_FACTS: u8 = 5;
/// A larger divisor has no times table to lean on.
const LARGEST_TABLE: i64 = 12;
const MOST_STEPS_COUNTED: i64 = 10;

/// As for × 1, + 0, or a fact far below the year.
pub fn needs_no_picture(calculation: &Calculation, year: Option<u8>) -> bool {
    let is_pair = calculation.operands.len() == 2;
    let is_far_below = calculation.op.is_adding()
        && is_within(calculation, 20)
        && year >= Some(YEAR_PAST_SMALL_FACTS);
    let leaves_nothing = calculation.result == Num::whole(0) && year >= Some(3);
    words::plain_rule(calculation).is_some() || is_pair && (is_far_below || leaves_nothing)
}

/// Whether it is done with blocks and jumps, and never written in columns.
pub fn is_before_columns(calculation: &Calculation, year: Option<u8>) -> bool {
    is_within(calculation, 100) && year.is_none_or(|year| year <= 2)
}

fn is_within(calculation: &Calculation, most: i64) -> bool {
    calculation.numbers().all(|number| is_whole_up_to(number, most))
}

fn is_whole_up_to(number: Num, most: i64) -> bool {
    number.is_written_whole() && (0..=most).contains(number.value.numer())
}

pub fn for_calculation(calculation: &Calculation, year: Option<u8>) -> (Sort, Vec<Method>) {
    if words::plain_rule(calculation).is_some() && !is_within(calculation, 12) {
        return (Sort::Other, vec![Words]);
    }
    if calculation.numbers().any(|number| number.stacked().is_some()) {
        return (Sort::Other, vec![FractionBars]);
    }
    if calculation.numbers().any(Num::is_negative) {
        return (Sort::Other, vec![NumberLine]);
    }
    let ((sort, mut methods), in_the_head) = if calculation.op.is_adding() {
        (written_sum(calculation, year), mental_sum(calculation, year))
    } else {
        (written_product(calculation, year), mental_product(calculation, year))
    };
    let Some((sort, first)) = in_the_head else { return (sort, methods) };
    methods.retain(|&method| {
        method != first && (sort != Sort::TimesTen || calculation.op == Op::Multiply)
    });
    methods.insert(0, first);
    (sort, methods)
}

pub fn for_remainder(number: i64, by: i64, year: Option<u8>) -> (Sort, Vec<Method>) {
    if by > LARGEST_TABLE && number / by <= MOST_STEPS_COUNTED {
        (Sort::Jumps, vec![NumberLine, LongDivision])
    } else if by > LARGEST_TABLE {
        (Sort::LongDivision, vec![LongDivision, Column, Grid])
    } else if number / by <= LARGEST_TABLE {
        (Sort::Tables, vec![Array, NumberLine, Column])
    } else {
        written_by_year(Op::Divide, year)
    }
}

fn written_sum(sum: &Calculation, year: Option<u8>) -> (Sort, Vec<Method>) {
    let is_chain = sum.operands.len() > 2;
    let large = sum.operands.iter().filter(|&&number| !is_whole_up_to(number, 20)).count();
    if is_within(sum, 20) && year >= Some(4) {
        (Sort::WithinTwenty, vec![NumberLine, PartWhole, TenFrame])
    } else if is_within(sum, 20) {
        (Sort::WithinTwenty, vec![TenFrame, PartWhole, NumberLine])
    } else if is_before_columns(sum, year) {
        (Sort::WithinHundred, vec![BaseTen, NumberLine, PartWhole, Bar])
    } else if is_chain && (large <= 1 && sum.result.is_written_whole() || is_within(sum, 100)) {
        // Nobody sets out a handful of small numbers in a column.
        (Sort::WithinTwenty, vec![PartWhole, NumberLine, Column])
    } else {
        (Sort::Columns, vec![Column, Counters, BaseTen, NumberLine, Bar])
    }
}

fn mental_sum(sum: &Calculation, year: Option<u8>) -> Option<(Sort, Method)> {
    if is_within(sum, 20) {
        return None;
    }
    if coins::is_change(sum) {
        return Some((Sort::Change, Coins));
    }
    if known_fact::is_scaled_fact(sum) {
        return Some((Sort::RoundNumbers, KnownFact));
    }
    if known_fact::is_nearly_round(sum)
        && !is_before_columns(sum, year)
        && !number_line::is_close(sum)
    {
        return Some((Sort::RoundNumbers, KnownFact));
    }
    if place_value::are_parts_of_a_number(sum) {
        return Some((Sort::PartsOfANumber, PlaceValue));
    }
    let places = Places::of(sum.numbers())?;
    let has_one_digit = |&number: &Num| places.partition(number).len() == 1;
    let is_small_in_tens =
        |number| places.scaled(number) % 10 == 0 && places.scaled(number) <= 1000;
    let is_a_few_jumps = match sum.operands[..] {
        // Whole tens are what blocks are best at.
        [first, second] if is_before_columns(sum, year) => {
            is_whole_up_to(second, 9) || sum.op == Op::Add && is_whole_up_to(first, 9)
        }
        [first, second] => has_one_digit(&second) || sum.op == Op::Add && has_one_digit(&first),
        _ => sum.operands.iter().filter(|number| !has_one_digit(number)).count() <= 1,
    };
    let is_mental =
        is_a_few_jumps || number_line::is_close(sum) || sum.numbers().all(is_small_in_tens);
    let is_a_handful = sum.operands.len() > 2 && sum.result.is_written_whole();
    is_mental.then_some((Sort::Jumps, if is_a_handful { PartWhole } else { NumberLine }))
}

fn written_product(product: &Calculation, year: Option<u8>) -> (Sort, Vec<Method>) {
    let [first, second] = product.operands[..] else { return (Sort::Other, vec![Expression]) };
    let is_dividing = product.op == Op::Divide;
    let is_decimal = |number: Num| number.as_whole().is_none();
    let is_half = |number: Num| number == Num::fraction(1, 2);
    let is_made_whole = [(first, second), (second, first)]
        .into_iter()
        .any(|(one, other)| is_decimal(one) && (is_half(one) || !is_whole_up_to(other, 9)));
    if array::Fact::of(product, year).is_some() {
        (Sort::Tables, vec![Array, NumberLine, Bar])
    } else if is_dividing && is_decimal(second) || !is_dividing && is_made_whole {
        (Sort::Other, vec![Words, Grid])
    } else if is_dividing && second.value > LARGEST_TABLE.into() {
        (Sort::LongDivision, vec![LongDivision, Column, Grid])
    } else if is_dividing && is_within(product, 100) {
        // Two known facts are quicker than setting it out.
        (Sort::Jumps, vec![Grid, Column])
    } else {
        written_by_year(product.op, year)
    }
}

/// Short multiplication comes in Year 4, and short division in Year 5.
fn written_by_year(op: Op, year: Option<u8>) -> (Sort, Vec<Method>) {
    let first_year = if op == Op::Multiply { 4 } else { 5 };
    let is_taught = year.is_none_or(|year| year >= first_year);
    (Sort::LargerProducts, if is_taught { vec![Column, Grid] } else { vec![Grid, Column] })
}

fn mental_product(product: &Calculation, year: Option<u8>) -> Option<(Sort, Method)> {
    let [_, second] = product.operands[..] else { return None };
    let is_a_few_steps = product.op == Op::Divide
        && second.value > LARGEST_TABLE.into()
        && is_whole_up_to(product.result, MOST_STEPS_COUNTED);
    if array::Fact::of(product, year).is_some() {
        None
    } else if place_value::is_times_ten(product) {
        Some((Sort::TimesTen, PlaceValue))
    } else if known_fact::is_scaled_fact(product) {
        Some((Sort::RoundNumbers, KnownFact))
    } else {
        is_a_few_steps.then_some((Sort::Jumps, NumberLine))
    }
}
