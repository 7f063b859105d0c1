//! The calculations that a pupil does in one column, in the order that they do them.

use super::{
    sum::Cell,
    working::{Filling, Working},
};
use crate::{
    board::Slot,
    num::{Calculation, Op},
};

impl Working<'_> {
    /// The column's total with this carry, if every unknown letter is `digit`.
    pub fn forwards(&self, digit: usize, carry: usize) -> Vec<Calculation> {
        let total = self.total(digit);
        let mut calculations = Vec::new();
        let mut terms: Vec<usize> = self.terms().map(|cell| self.worth(cell, digit)).collect();
        if let Some(times) = self.column.times {
            terms.push(self.worth(times, digit));
            calculations.push(Calculation::chain(Op::Multiply, terms, total));
            terms = vec![total];
        }
        if carry > 0 {
            terms.push(carry);
        }
        if terms.len() > 1 {
            drop_noughts(&mut terms);
            calculations.push(Calculation::chain(Op::Add, terms, total + carry));
        }
        calculations
    }

    /// From the total back to the letter: take away what is known, and share what is left.
    /// A letter that cannot be reached like that is tried and checked.
    pub fn finding_letter(&self, letter: Slot, filling: Filling) -> Vec<Calculation> {
        let Filling { digit, carry_in, .. } = filling;
        let is_letter = |cell: Cell| cell.letter() == Some(letter);
        let others = self.terms().chain(self.column.times).filter(|&cell| !is_letter(cell));
        let others: Vec<usize> = others.map(|cell| self.worth(cell, digit)).collect();
        let (shares, mut taken) = match self.column.times {
            Some(_) => (others.first().copied().unwrap_or(0), Vec::new()),
            None => (self.column.copies(letter), others),
        };
        if shares == 0 || is_letter(self.column.last_digit) {
            return self.forwards(digit, carry_in);
        }
        if carry_in > 0 {
            taken.insert(0, carry_in);
        }
        let mut calculations = Vec::new();
        if !taken.is_empty() {
            taken.insert(0, self.total(digit) + carry_in);
            drop_noughts(&mut taken);
            calculations.push(Calculation::chain(Op::Subtract, taken, shares * digit));
        }
        if shares > 1 {
            calculations.push(Calculation::new(shares * digit, Op::Divide, shares, digit));
        }
        calculations
    }

    /// What the column makes by itself, and how far that is from what it must make.
    pub fn finding_carry(&self, Filling { digit, carry_in, .. }: Filling) -> Vec<Calculation> {
        let total = self.total(digit);
        let mut calculations = self.forwards(digit, 0);
        if total > 0 {
            calculations.push(Calculation::new(total + carry_in, Op::Subtract, total, carry_in));
        }
        calculations
    }

    /// The parts that count: all but a cancelled letter.
    fn terms(&self) -> impl Iterator<Item = Cell> {
        let counts = |cell: &Cell| self.cancelled.is_none() || cell.letter() != self.cancelled;
        self.column.parts.iter().copied().filter(counts)
    }
}

/// A 0 changes nothing, but a calculation keeps two numbers.
fn drop_noughts(terms: &mut Vec<usize>) {
    while terms.len() > 2
        && let Some(place) = terms.iter().rposition(|&term| term == 0)
    {
        terms.remove(place);
    }
}
