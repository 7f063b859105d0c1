//! A sum as columns. A subtraction is read upwards, as the addition that checks it.

use super::sum::{Cell, Row, Sum};
use crate::{board::Slot, num::Op};

/// Its parts, added or multiplied, and the carry into it make a number that ends in its last digit.
pub struct Column {
    pub parts: Vec<Cell>,
    pub times: Option<Cell>,
    pub last_digit: Cell,
    /// The largest carry that could come into it.
    pub most_carried: usize,
}

pub fn of(sum: &Sum) -> Vec<Column> {
    let (parts, times, total): (&[Row], _, _) = match (sum.column_op(), &sum.rows[..]) {
        (Some(Op::Add), [parts @ .., total]) | (Some(Op::Subtract), [total, parts @ ..]) => {
            (parts, None, total)
        }
        (Some(_), [first, second, total]) => {
            let (long, short) =
                if second.cells.len() == 1 { (first, second) } else { (second, first) };
            (std::slice::from_ref(long), short.cells.first().copied(), total)
        }
        _ => return Vec::new(),
    };
    let unknown = vec![None; sum.letters.len()];
    let largest_times = times.map_or(1, |times| times.digit(&unknown).unwrap_or(9));
    let mut columns = Vec::new();
    let mut most_carried = 0;
    for (place, &last_digit) in total.cells.iter().enumerate() {
        let parts: Vec<Cell> =
            parts.iter().filter_map(|row| row.cells.get(place).copied()).collect();
        let times = if parts.is_empty() { None } else { times };
        let most_made = 9 * parts.len() * largest_times + most_carried;
        columns.push(Column { parts, times, last_digit, most_carried });
        most_carried = most_made / 10;
    }
    columns
}

impl Column {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.parts.iter().copied().chain(self.times).chain([self.last_digit])
    }

    pub fn copies(&self, letter: Slot) -> usize {
        self.cells().filter(|cell| cell.letter() == Some(letter)).count()
    }

    /// What it makes without a carry.
    pub fn total_with(&self, digit: impl Fn(Cell) -> usize) -> usize {
        self.parts.iter().map(|&cell| digit(cell)).sum::<usize>() * self.times.map_or(1, digit)
    }

    /// Its total without a carry, and its last digit, once all its letters have digits.
    pub fn filled(&self, digits: &[Option<usize>]) -> Option<(usize, usize)> {
        if self.cells().any(|cell| cell.digit(digits).is_none()) {
            return None;
        }
        let total = self.total_with(|cell| cell.digit(digits).unwrap_or(0));
        Some((total, self.last_digit.digit(digits)?))
    }
}

/// "tens"
pub fn name(place: usize) -> String {
    const NAMES: [&str; 7] =
        ["ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands", "millions"];
    NAMES
        .get(place)
        .map_or_else(|| format!("digits {} from the right", place + 1), |&name| name.to_owned())
}
