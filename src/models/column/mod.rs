//! The written methods in columns: a frame for each column, carry and exchange.

mod layout;
mod multiply;

pub use layout::{Digits, Layout, mark_as_wrong};
pub use multiply::long_layout;

use super::{Film, Frame, ask, conclude, places::Places};
use crate::{
    num::{Calculation, Op},
    text::{self, Text, text},
};

/// With more, the headings would be too small to read.
const MOST_ROWS: usize = 5;

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    if calculation.op == Op::Multiply {
        return multiply::frames(calculation);
    }
    let layout = set_out(calculation)?;
    let places = layout.places;
    let start = if places.decimals > 0 { "Line up the points." } else { "Line up the places." };
    let mut film = Film::opening(layout, ask(calculation, start));
    fill_places(&mut film, calculation);
    let operands = film.picture.operands.clone();
    if calculation.op == Op::Add {
        add(&mut film, &operands);
    } else {
        subtract(&mut film, &operands, places.written(calculation.result));
    }
    film.picture.lit = None;
    Some(film.ending(read_off(places, calculation)))
}

/// The numbers as they are given, with no working.
pub fn set_out(calculation: &Calculation) -> Option<Layout> {
    let places = Places::of(calculation.numbers())?;
    let operands = calculation.operands.iter().map(|&number| places.unpadded(number)).collect();
    (calculation.operands.len() <= MOST_ROWS)
        .then(|| Layout::new(places, calculation.op, operands, 1))
}

fn fill_places(film: &mut Film<Layout>, calculation: &Calculation) {
    let places = film.picture.places;
    let same =
        |&number| Some(text!("{number} = {padded}", number, padded = places.padded(number)?));
    let changes = Vec::from_iter(calculation.operands.iter().filter_map(same).take(2));
    if !changes.is_empty() {
        film.picture.operands =
            calculation.operands.iter().map(|&one| places.written(one)).collect();
        let changes = text::and(changes);
        film.take(text!(
            "Fill the empty places with zeros, which add nothing: {changes}.",
            changes
        ));
    }
}

/// The last sentence, which drops any zeros from the end of a decimal.
pub fn read_off(places: Places, calculation: &Calculation) -> Text {
    match places.padded(calculation.result) {
        Some(padded) => text!(
            "{padded} is the same as {result}, so {calculation}.",
            padded,
            result = calculation.result,
            calculation
        ),
        None => conclude(calculation),
    }
}

/// Adds these rows into the answer.
fn add(film: &mut Film<Layout>, rows: &[Digits]) {
    let places = film.picture.places;
    let answer = film.picture.worked.len() - 1;
    for column in 0..places.width {
        let mut digits: Vec<i64> = rows.iter().filter_map(|row| row[column]).collect();
        let is_only_the_carry = digits.is_empty();
        digits.extend(film.picture.worked[answer].carries[column]);
        let total: i64 = digits.iter().sum();
        let mut sentence = match digits[..] {
            [] => continue,
            [only] if is_only_the_carry => {
                text!("there is just the {only} that was carried.", only)
            }
            [only] => text!("there is nothing to add to {only}.", only),
            _ => text!("{sum}.", sum = Calculation::chain(Op::Add, digits, total)),
        };
        sentence.push(write(&mut film.picture, answer, column, total));
        film.take(places.in_column(column, sentence));
    }
}

/// Writes a column's total, and returns the words for its carry, if it has one.
fn write(layout: &mut Layout, row: usize, column: usize, total: i64) -> Option<Text> {
    let carry = layout.write(row, column, total)?;
    let carry = layout.places.counted(carry, column + 1);
    Some(text!(" Write {digit} and carry {carry}.", digit = total % 10, carry))
}

fn subtract(film: &mut Film<Layout>, operands: &[Digits], answer: Digits) {
    let places = film.picture.places;
    let mut top: Vec<i64> = operands[0].iter().map(|digit| digit.unwrap_or(0)).collect();
    for column in 0..places.width {
        let taken = operands[1][column];
        film.picture.light(column);
        for (from, sentence) in places.exchanges(&top, column, taken.unwrap_or(0)) {
            top[from] -= 1;
            top[from - 1] += 10;
            film.picture.exchange(from, top[from]);
            film.take(sentence);
        }
        let have = top[column];
        let mut sentence = match taken {
            Some(taken) => {
                text!("{sum}.", sum = Calculation::new(have, Op::Subtract, taken, have - taken))
            }
            None if answer[column].is_none() => continue,
            None => text!("there is nothing to take from {have}.", have),
        };
        if answer[column].is_none() {
            sentence.push(" We do not write a zero at the front.");
        }
        film.picture.worked[0].digits[column] = answer[column];
        film.take(places.in_column(column, sentence));
    }
}
