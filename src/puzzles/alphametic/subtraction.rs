//! The words for a column of a subtraction, read downwards as pupils work it.

use super::{explain::Wording, sum::Cell, working::Filling};
use crate::{
    board::Slot,
    num::{Calculation, Op},
    reason::Words,
    text::{Text, naming, text},
};

impl Wording<'_> {
    /// The column has one unknown letter, and it is known whether it gave 1 away.
    pub fn taking_away(&self, letter: Slot, filling: Filling) -> Words {
        let working = self.working;
        let name = self.name(letter);
        let worked = self.downwards(filling);
        let opening = self.lending();
        let claim = self.must_leave();
        let found = text!("{name} is {digit}", name, digit = filling.digit);
        let so = text!("{worked}, so {found}", worked, found);
        let is_answer = working.column.copies(letter) == 1
            && self.left().is_some_and(|cell| cell.letter() == Some(letter));
        let reason = match (is_answer, filling.carry_out) {
            (true, 0) => text!("{opening}, {worked}. So {found}.", opening, worked, found),
            (true, _) => {
                let sum = self.difference(self.top());
                text!("{opening}, {sum} needs an exchange. {so}.", opening, sum, so)
            }
            (false, 1..) if working.carry_out.is_none() => {
                text!("{claim}. With an exchange, {so}.", claim, so)
            }
            (false, _) => text!("{claim}. {so}.", claim, so),
        };
        let mut calculations = working.finding_letter(letter, filling);
        if calculations.is_empty() {
            calculations.push(worked);
        }
        let words =
            Words::new(text!("{claim}. What digit is the letter {name}?", claim, name), reason);
        let is_inverse = !is_answer && working.carry_out.is_some() && calculations.len() == 1;
        if is_inverse { words.asking_for_operation() } else { words }.working(calculations)
    }

    /// Whether the column needs an exchange, whatever its letters are.
    pub fn exchange(&self, carry: usize) -> Words {
        let working = self.working;
        let opening = self.lending();
        let claim = self.must_leave();
        let column = self.column();
        let left = self.left_over();
        let exchange =
            naming(if carry == 0 { "no exchange" } else { "an exchange" }, self.box_out());
        let found = text!("{column} need {exchange}", column, exchange);
        let (least_lent, most_lent) = working.carries_in().into_inner();
        let (least, most) = working.reach().into_inner();
        let mut calculations =
            if carry == 0 { self.adding_up(9, most_lent) } else { self.adding_up(0, least_lent) };
        let reason = if working.cancelled.is_some() {
            text!("{claim}. That only works with {exchange}.", claim, exchange)
        } else {
            match (working.column.last_digit.digit(working.digits), carry) {
                (Some(top), 0) => {
                    let taken = self.taken().map_or(0, |cell| working.worth(cell, 9));
                    let lowest = take_away(10 + top, most_lent, taken);
                    let sum = self.difference(Text::of(10 + top));
                    let leaves = text!("{sum}, leaving at least {rest}", sum, rest = lowest.result);
                    let fact = text!("{opening}, an exchange would give {leaves}", opening, leaves);
                    calculations = vec![lowest];
                    text!("{fact}. That is more than {left}, so {found}.", fact, left, found)
                }
                (None, 0) => {
                    text!(
                        "{claim}. Adding back makes at most {most}, so {found}.",
                        claim,
                        most,
                        found
                    )
                }
                _ => {
                    let makes = text!("at least {least}, more than {top}", least, top = self.top());
                    text!("{claim}. Adding back makes {makes}, so {found}.", claim, makes, found)
                }
            }
        };
        let nudge = text!("{claim}. Do {column} need an exchange?", claim, column);
        Words::new(nudge, reason).working(calculations)
    }

    /// "In the tens, which gave 1 away, B − 1 − 6 must leave 8"
    pub fn must_leave(&self) -> Text {
        let working = self.working;
        let opening = self.lending();
        let top = self.top();
        if working.column.parts.is_empty() {
            return text!("{opening}, nothing is left of {top}", opening, top);
        }
        // The front column has nowhere to exchange from, which goes without saying.
        let exchange = self
            .box_out()
            .and(working.carry_out)
            .map(|carry| if carry == 0 { " with no exchange" } else { " after an exchange" });
        let sum = self.difference(top);
        let left = self.left_over();
        text!("{opening}, {sum} must leave {left}{exchange}", opening, sum, left, exchange)
    }

    /// "15 − 1 − 6 = 8"
    pub fn downwards(&self, Filling { digit, carry_in, .. }: Filling) -> Calculation {
        let taken = self.taken().map_or(0, |cell| self.working.worth(cell, digit));
        take_away(self.working.total(digit) + carry_in, carry_in, taken)
    }

    /// "In the tens, which gave 1 away"
    fn lending(&self) -> Text {
        let lent = match self.working.carry_in {
            Some(0) => "",
            Some(_) => ", which gave 1 away",
            None => ", which may give 1 away",
        };
        text!("In {column}{lent}", column = self.column(), lent = naming(lent, self.box_in()))
    }

    /// "B − 1 − 6"
    fn difference(&self, top: Text) -> Text {
        let lent = self.working.carry_in.filter(|&lent| lent > 0);
        let lent = lent.map(|lent| text!(" − {lent}", lent));
        let taken = self.taken().map(|cell| self.shown(cell));
        let taken = taken.or(lent.is_none().then(|| Text::of(0)));
        text!(
            "{top}{lent}{taken}",
            top,
            lent,
            taken = taken.map(|taken| text!(" − {taken}", taken))
        )
    }

    fn top(&self) -> Text {
        self.shown(self.working.column.last_digit)
    }

    fn left_over(&self) -> Text {
        self.left().map_or(Text::of(0), |cell| self.shown(cell))
    }

    fn taken(&self) -> Option<Cell> {
        self.working.column.parts.iter().copied().find(|cell| cell.row == 1)
    }

    fn left(&self) -> Option<Cell> {
        self.working.column.parts.iter().copied().find(|cell| cell.row == 2)
    }
}

fn take_away(top: usize, lent: usize, taken: usize) -> Calculation {
    let terms =
        if lent > 0 && taken > 0 { vec![top, lent, taken] } else { vec![top, lent + taken] };
    Calculation::chain(Op::Subtract, terms, top.saturating_sub(lent + taken))
}
