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

/// A digit and carries that make a column work, when it has at most one unknown letter.
#[derive(Clone, Copy)]
pub struct Filling {
    pub digit: usize,
    pub carry_in: usize,
    pub carry_out: usize,
}

impl Alphametic {
    pub fn workings<'a>(&'a self, board: &Board, digits: &'a [Option<usize>]) -> Vec<Working<'a>> {
        let unknown = |cell: Cell| cell.letter().filter(|&letter| digits[letter].is_none());
        let mut workings = Vec::with_capacity(self.columns.len());
        let mut carry_in = Some(0);
        for (place, column) in self.columns.iter().enumerate() {
            let carry_out = self.known_carry_out(board, digits, place, carry_in);
            let cancelled = unknown(column.last_digit)
                .filter(|&letter| column.times.is_none() && column.copies(letter) == 2);
            let letters = column.cells().filter_map(unknown);
            let unknowns = letters.filter(|&letter| Some(letter) != cancelled).collect();
            let working =
                Working { place, column, digits, carry_in, carry_out, cancelled, unknowns };
            workings.push(working);
            carry_in = carry_out;
        }
        workings
    }

    /// A carry is known if it is written in, if its column is filled in, or if it stands alone at
    /// the front of the answer.
    fn known_carry_out(
        &self,
        board: &Board,
        digits: &[Option<usize>],
        place: usize,
        carry_in: Option<usize>,
    ) -> Option<usize> {
        let Some(slot) = self.carry_slot(place + 1) else { return Some(0) };
        if let Some(written) = board.pick(slot) {
            return Some(written);
        }
        if let Some(carry) = carry_in
            && let Some((total, _)) = self.columns[place].filled(digits)
        {
            return Some((total + carry) / 10);
        }
        match &self.columns[place + 1..] {
            [front] if front.parts.is_empty() => front.last_digit.digit(digits),
            _ => None,
        }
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

    /// How it works if every unknown letter is `digit`, if it does.
    pub fn filling(&self, digit: usize) -> Option<Filling> {
        let total = self.total(digit);
        let carry_in = (self.worth(self.column.last_digit, digit) + 10 - total % 10) % 10;
        let carry_out = (total + carry_in) / 10;
        let works = self.carries_in().contains(&carry_in)
            && self.carry_out.is_none_or(|known| known == carry_out);
        works.then_some(Filling { digit, carry_in, carry_out })
    }

    /// The digits that its one unknown letter could be, going by this column alone.
    pub fn options(&self) -> Bits {
        (0..10).filter(|&digit| self.filling(digit).is_some()).collect()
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
