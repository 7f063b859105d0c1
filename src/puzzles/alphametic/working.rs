//! One column as a pupil sees it part of the way through: what is known, and what could still be.

use std::ops::RangeInclusive;

use super::{Alphametic, columns::Column, sum::Cell};
use crate::board::{Bits, Board, Slot};

pub struct Working<'a> {
    pub place: usize,
    pub column: &'a Column,
    pub digits: &'a [Option<usize>],
    pub carry_in: Option<usize>,
    pub carry_out: Option<usize>,
    /// A letter that is both a part and the last digit, as A is in A + B = A. Any digit suits it.
    pub cancelled: Option<Slot>,
    /// The other letters that have no digit.
    pub unknowns: Bits,
}

/// One way to make a column work that has at most one unknown letter.
#[derive(Clone, Copy)]
pub struct Way {
    pub digit: usize,
    pub carry_in: usize,
    pub carry_out: usize,
}

impl Alphametic {
    /// A carry is known if it is written in, or can be read straight off a column that is filled in.
    pub fn workings<'a>(&'a self, board: &Board, digits: &'a [Option<usize>]) -> Vec<Working<'a>> {
        let mut carry_in = Some(0);
        let working = |(place, column): (usize, &'a Column)| {
            let carry_out = self.carry_slot(place + 1).map_or(Some(0), |slot| {
                let from_here = || Some((column.filled(digits)?.0 + carry_in?) / 10);
                let next = &self.columns[place + 1];
                let stands_alone =
                    || next.last_digit.digit(digits).filter(|_| next.parts.is_empty());
                let is_front = place + 2 == self.columns.len();
                board.pick(slot).or_else(from_here).or_else(|| stands_alone().filter(|_| is_front))
            });
            let unknown = |cell: Cell| cell.letter().filter(|&letter| digits[letter].is_none());
            let cancelled = unknown(column.last_digit).filter(|&letter| {
                column.times.is_none()
                    && column.parts.iter().filter(|cell| cell.letter() == Some(letter)).count() == 1
            });
            let unknowns = column
                .cells()
                .filter_map(unknown)
                .filter(|&letter| Some(letter) != cancelled)
                .collect();
            let carry_in = std::mem::replace(&mut carry_in, carry_out);
            Working { place, column, digits, carry_in, carry_out, cancelled, unknowns }
        };
        self.columns.iter().enumerate().map(working).collect()
    }
}

impl Working<'_> {
    /// What a cell is worth if every unknown letter is `digit`.
    pub fn worth(&self, cell: Cell, digit: usize) -> usize {
        cell.digit(self.digits).unwrap_or(if cell.letter() == self.cancelled { 0 } else { digit })
    }

    /// Without the carry, if every unknown letter is `digit`.
    pub fn total(&self, digit: usize) -> usize {
        self.column.total_with(|cell| self.worth(cell, digit))
    }

    /// The digit that the total must end in, unless that is an unknown letter.
    pub fn ending(&self) -> Option<usize> {
        self.column.last_digit.digit(self.digits).or(self.cancelled.map(|_| 0))
    }

    pub fn carries_in(&self) -> RangeInclusive<usize> {
        self.carry_in.map_or(0..=self.column.most_carried, |carry| carry..=carry)
    }

    /// From the least that it could make with its carry, to the most.
    pub fn reach(&self) -> RangeInclusive<usize> {
        self.total(0) + self.carries_in().start()..=self.total(9) + self.carries_in().end()
    }

    /// The way that it works if every unknown letter is `digit`, if it does.
    pub fn way(&self, digit: usize) -> Option<Way> {
        let total = self.total(digit);
        let carry_in = (self.worth(self.column.last_digit, digit) + 10 - total % 10) % 10;
        let carry_out = (total + carry_in) / 10;
        let works = self.carries_in().contains(&carry_in)
            && self.carry_out.is_none_or(|known| known == carry_out);
        works.then_some(Way { digit, carry_in, carry_out })
    }

    /// The digits that its one unknown letter could be, going by this column alone.
    pub fn options(&self) -> Bits {
        (0..10).filter(|&digit| self.way(digit).is_some()).collect()
    }

    /// Whether its total is odd or even whatever the unknown letters are, because each is doubled.
    pub fn is_doubled(&self) -> bool {
        let copies =
            |letter| self.column.parts.iter().filter(|cell| cell.letter() == Some(letter)).count();
        match self.column.times {
            Some(times) => times.digit(self.digits) == Some(2),
            None => {
                self.cancelled.is_none() && self.unknowns.iter().all(|letter| copies(letter) == 2)
            }
        }
    }
}
