//! The written methods in columns: a frame for each column, carry and exchange.

mod layout;
mod multiply;

use layout::{Digits, Layout};
pub use multiply::shift;

use super::{Film, Frame, Picture, ask, conclude, places::Places};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Ink, Scene},
    text::{Text, text},
};

const MOST_ROWS: usize = 6;

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    if calculation.op == Op::Multiply {
        return shift(calculation).or_else(|| multiply::frames(calculation));
    }
    let places = Places::of(calculation.numbers())?;
    if calculation.operands.len() > MOST_ROWS {
        return None;
    }
    let operands: Vec<Digits> =
        calculation.operands.iter().map(|&number| places.written(number)).collect();
    let start = if places.decimals > 0 { "Line up the points." } else { "Line up the places." };
    let mut film = Film::opening(
        Layout::new(places, calculation.op, operands.clone(), 1),
        ask(calculation, start),
    );
    if calculation.op == Op::Add {
        add(&mut film, &operands);
    } else {
        subtract(&mut film, &operands, places.written(calculation.result));
    }
    film.picture.lit = None;
    Some(film.ending(conclude(calculation)))
}

/// Adds these rows into the answer.
fn add(film: &mut Film<Layout>, rows: &[Digits]) {
    let (places, answer) = (film.picture.places, film.picture.worked.len() - 1);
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
    layout.light(column);
    let (digit, carry) = (total % 10, total / 10);
    layout.worked[row].digits[column] = Some(digit);
    if carry == 0 {
        return None;
    }
    *layout.worked[row].carries.get_mut(column + 1)? = Some(carry);
    Some(text!(
        " Write {digit} and carry {carry}.",
        digit,
        carry = layout.places.counted(carry, column + 1)
    ))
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
            film.picture.exchanges[from].rewritten = Some(top[from]);
            let taker = &mut film.picture.exchanges[from - 1];
            match &mut taker.rewritten {
                Some(count) => *count += 10,
                None => taker.took_ten = true,
            }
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

/// A pupil's wrong answer in the column layout, with the first column that went wrong marked.
pub fn slip(calculation: &Calculation, entry: Num) -> Option<Scene> {
    let is_short = calculation.op == Op::Multiply
        && calculation.operands.iter().all(|number| number.is_written_whole())
        // A times-table fact is recalled, and never set out in columns.
        && calculation.operands.iter().any(|number| number.as_whole() > Some(12));
    let places = Places::of(calculation.numbers().chain([entry]))?;
    let is_in_columns = is_short || matches!(calculation.op, Op::Add | Op::Subtract);
    if !is_in_columns || calculation.operands.len() > MOST_ROWS || places.width < 2 {
        return None;
    }
    let (right, written) = (places.digits(calculation.result), places.digits(entry));
    let wrong = (0..places.width).find(|&column| right[column] != written[column])?;
    let operands = calculation.operands.iter().map(|&number| places.written(number)).collect();
    let mut layout = Layout::new(places, calculation.op, operands, 1);
    layout.worked[0].digits = places.written(entry);
    layout.lit = Some((wrong, Ink::MistakeFill));
    Some(layout.draw())
}
