//! Short and long multiplication.

use super::{Digits, Layout, add, read_off, write};
use crate::{
    models::{Film, Frame, ask, places::Places},
    num::{Calculation, Op},
    text::{Text, text},
};

/// A digit of the multiplier, and its column. A zero has no row.
type Row = (usize, i64);

/// With the longer number on top, and a labelled row for each digit of the other.
pub fn long_layout(calculation: &Calculation) -> Option<(Layout, Vec<Row>)> {
    let [mut top, mut by] = calculation.operands[..] else { return None };
    if !by.is_written_whole() || top.is_written_whole() && top.value < by.value {
        (top, by) = (by, top);
    }
    let places = Places::of(calculation.numbers())?;
    let multiplier = by.as_whole().filter(|by| (1..1000).contains(by))?;
    if !by.is_written_whole() || *top.value.numer() == 0 {
        return None;
    }
    let mut under = vec![None; places.width];
    let mut rows = Vec::new();
    for power in 0..=multiplier.ilog10() as usize {
        let digit = multiplier / 10i64.pow(power as u32) % 10;
        *under.get_mut(places.decimals + power)? = Some(digit);
        rows.extend((digit > 0).then_some((power, digit)));
    }
    let height = if rows.len() == 1 { 1 } else { rows.len() + 1 };
    let mut layout = Layout::new(places, Op::Multiply, vec![places.written(top), under], height);
    if rows.len() > 1 {
        layout.row_labels =
            rows.iter().map(|&row| text!("{top} × {by}", top, by = worth(row))).collect();
    }
    Some((layout, rows))
}

fn worth((power, digit): Row) -> i64 {
    digit * 10i64.pow(power as u32)
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let (layout, rows) = long_layout(calculation).filter(|(_, rows)| rows.len() <= 2)?;
    let digits = layout.operands[0].clone();
    let mut film = Film::opening(layout, ask(calculation, "Start on the right."));
    for (row, &(power, digit)) in rows.iter().enumerate() {
        if power > 0 {
            rub_out_carries(&mut film.picture);
            film.picture.worked[row].digits[..power].fill(Some(0));
            film.picture.light(0);
            film.take(holding_places((power, digit)));
        }
        multiply_row(&mut film, &digits, digit, row, power);
    }
    if rows.len() > 1 {
        let partial: Vec<Digits> =
            film.picture.worked[..rows.len()].iter().map(|row| row.digits.clone()).collect();
        rub_out_carries(&mut film.picture);
        film.picture.lit = None;
        film.take(text!("Those carries are used up, so rub them out. Now add the rows."));
        add(&mut film, &partial);
    }
    film.picture.lit = None;
    let last = read_off(film.picture.places, calculation);
    Some(film.ending(last))
}

fn holding_places(row @ (power, digit): Row) -> Text {
    let zeros =
        if power == 1 { "a zero to hold the place" } else { "two zeros to hold the places" };
    text!(
        "To multiply by {worth}, write {zeros}, then multiply by {digit}.",
        worth = worth(row),
        zeros,
        digit
    )
}

/// Left in, they would be added again.
fn rub_out_carries(layout: &mut Layout) {
    for row in &mut layout.worked {
        row.carries.fill(None);
    }
}

fn multiply_row(film: &mut Film<Layout>, digits: &Digits, by: i64, row: usize, power: usize) {
    let places = film.picture.places;
    for column in power..places.width {
        let carry = film.picture.worked[row].carries[column];
        let product = digits[column - power]
            .map(|digit| Calculation::new(digit, Op::Multiply, by, digit * by));
        let made = digits[column - power].unwrap_or(0) * by;
        let total = made + carry.unwrap_or(0);
        let mut sentence = match (product, carry) {
            (Some(product), Some(carry)) => {
                text!(
                    "{product}, and {sum}.",
                    product,
                    sum = Calculation::new(made, Op::Add, carry, total)
                )
            }
            (Some(product), None) => text!("{product}.", product),
            (None, Some(carry)) => text!("there is just the {carry} that was carried.", carry),
            (None, None) => break,
        };
        sentence.push(write(&mut film.picture, row, column, total));
        film.take(places.in_column(column, sentence));
    }
}
