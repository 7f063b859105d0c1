//! The laws of Number Codes: different digits, no 0 in front, and a sum that is right.

use super::{
    Alphametic,
    columns::{self, Column},
    count::{self, Balance},
    sum::Cell,
};
use crate::{
    board::{Board, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    num::Op,
    phrase,
    reason::{Answer, Claim, slips::Slip},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Alphametic {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let digits = self.digits(board);
        let mut breaches = self.letter_breaches(&digits);
        breaches.extend(self.column_breaches(board, &digits));
        let all: Option<Vec<usize>> = digits.into_iter().collect();
        if breaches.is_empty()
            && all.is_some_and(|digits| Balance::of(&self.sum).with(&digits) != 0)
        {
            breaches.push(Breach::new(
                self.sum.cells().map(Cell::part),
                "With these digits, the sum is not right.",
            ));
        }
        breaches
    }

    /// A column is met only once the carry into it is known.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let digits = self.digits(board);
        if self.columns.is_empty() {
            let all: Option<Vec<usize>> = digits.into_iter().collect();
            let works = all.is_some_and(|digits| Balance::of(&self.sum).with(&digits) == 0);
            return Vec::from_iter(works.then(|| self.sum.cells().map(Cell::part).collect()));
        }
        let carries = self.carries(&digits);
        let is_met = |&(place, column): &(usize, &Column)| {
            carries[place].is_some()
                && column.filled(&digits).is_some()
                && self.column_works(place, &digits, carries[place])
        };
        let columns = self.columns.iter().enumerate().filter(is_met);
        columns.map(|(_, column)| column.cells().map(Cell::part).collect()).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        Ok(count::solutions(&self.sum, &self.givens, effort)?.map(|digits| {
            let digits: Vec<Option<usize>> = digits.into_iter().map(Some).collect();
            let carries = self.carries(&digits);
            Board::of_picks(digits.into_iter().chain(carries.into_iter().skip(1)))
        }))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let hidden = self.letters().filter(|&letter| self.givens[letter].is_none());
        hidden.map(|letter| (self.sum.letters[letter].to_string(), solution.pick(letter))).collect()
    }

    /// The carry boxes are only for working.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        self.letters().all(|letter| board.value(letter) == solution.value(letter))
    }

    /// A digit answers each column that it fills. Where the carry is not known yet, a pupil is taken
    /// to have meant the one that works.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let digits = self.digits(board);
        let claim = |(column, carry): (&Column, Option<usize>)| {
            let (made, last_digit) = column.filled(&digits)?;
            let suits = |carry: &usize| (made + carry) % 10 == last_digit;
            let carry = carry.or_else(|| (0..=column.most_carried).find(suits)).unwrap_or(0);
            let op = if column.times.is_some() { Op::Multiply } else { Op::Add };
            let cells = column.parts.iter().chain(&column.times);
            let operands = Vec::from_iter(cells.filter_map(|cell| cell.digit(&digits)));
            let answer = Answer::to_column(op, &operands, carry, last_digit)?;
            Some(answer.given_by(column.cells().filter_map(Cell::letter)))
        };
        let columns = self.columns.iter().zip(self.carries(&digits));
        let claims =
            Vec::from_iter(columns.filter(|(column, _)| column.copies(slot) > 0).filter_map(claim));
        if self.columns.is_empty() { Vec::from_iter(self.whole_claim(&digits)) } else { claims }
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        self.forgotten_carry(board, |column| column.copies(slot) > 0)
    }

    fn question_about(&self, board: &Board, _slot: Slot, breach: &Breach) -> Option<Text> {
        self.forgotten_carry(board, |column| {
            column.cells().map(Cell::part).eq(breach.parts.iter().copied())
        })
    }

    fn parts_of(&self, _board: &Board, slot: Slot) -> Vec<Part> {
        if self.letters().contains(&slot) {
            self.sum.copies(slot).collect()
        } else {
            vec![Part::Slot(slot)]
        }
    }
}

impl Alphametic {
    /// A question, if one of the wanted columns would work but for its carry.
    fn forgotten_carry(&self, board: &Board, is_wanted: impl Fn(&Column) -> bool) -> Option<Text> {
        let digits = self.digits(board);
        let carries = self.carries(&digits);
        let forgot = self.columns.iter().enumerate().any(|(place, column)| {
            is_wanted(column)
                && !self.column_works(place, &digits, carries[place])
                && self.column_works(place, &digits, Some(0))
        });
        let slip =
            if self.is_subtraction() { Slip::ExchangeNotTaken } else { Slip::CarryForgotten };
        forgot.then(|| Text::of(slip.question()))
    }

    /// For a sum that is not set in columns, once every letter has its digit.
    fn whole_claim(&self, digits: &[Option<usize>]) -> Option<Claim> {
        let all: Vec<usize> = digits.iter().copied().collect::<Option<_>>()?;
        let letters =
            self.letters().map(|letter| format!("{} = {}", self.sum.letters[letter], all[letter]));
        let question = format!("Does the sum work with {}?", phrase::and(letters));
        let works = Balance::of(&self.sum).with(&all) == 0;
        Some(Answer::yes_or_no(question, true, works).given_by(self.letters()))
    }

    fn letter_breaches(&self, digits: &[Option<usize>]) -> Vec<Breach> {
        let sum = &self.sum;
        let mut breaches = Vec::new();
        for letter in self.letters() {
            let Some(digit) = digits[letter] else { continue };
            if let Some(twin) = (0..letter).find(|&other| digits[other] == Some(digit)) {
                let text = text!(
                    "{one} and {other} are both {digit}. Different letters are different digits.",
                    one = sum.letters[twin],
                    other = sum.letters[letter],
                    digit,
                );
                breaches.push(Breach::new(sum.copies(twin).chain(sum.copies(letter)), text));
            }
            if digit == 0 && sum.leading.contains(letter) {
                breaches.push(Breach::new(sum.copies(letter), "A number cannot start with 0."));
            }
        }
        breaches
    }

    fn column_breaches(&self, board: &Board, digits: &[Option<usize>]) -> Vec<Breach> {
        let carries = self.carries(digits);
        let mut breaches = Vec::new();
        for (place, column) in self.columns.iter().enumerate() {
            if !self.column_works(place, digits, carries[place]) {
                let text = text!("The {name} column does not work.", name = columns::name(place));
                breaches.push(Breach::new(column.cells().map(Cell::part), text));
            }
            if let (Some(slot), Some(carry)) = (self.carry_slot(place), carries[place])
                && board.pick(slot).is_some_and(|written| written != carry)
            {
                let noun = self.carry_noun();
                let name = columns::name(place - 1);
                let text = text!("This {noun} does not match the {name}.", noun, name);
                let source = self.columns[place - 1].cells().map(Cell::part);
                breaches.push(Breach::new([Part::Slot(slot)].into_iter().chain(source), text));
            }
        }
        breaches
    }

    /// The carry into each column, as far as the columns to its right are filled in and work.
    fn carries(&self, digits: &[Option<usize>]) -> Vec<Option<usize>> {
        let mut carry = Some(0);
        let mut carries = Vec::with_capacity(self.columns.len());
        for column in &self.columns {
            carries.push(carry);
            carry = carry.zip(column.filled(digits)).and_then(|(carry, (total, last_digit))| {
                ((total + carry) % 10 == last_digit).then_some((total + carry) / 10)
            });
        }
        carries
    }

    /// A column with a blank in it may yet work, and so may one that some unknown carry would suit.
    fn column_works(&self, place: usize, digits: &[Option<usize>], carry: Option<usize>) -> bool {
        let column = &self.columns[place];
        let Some((total, last_digit)) = column.filled(digits) else { return true };
        let mut carries = carry.map_or(0..=column.most_carried, |carry| carry..=carry);
        let is_front = place + 1 == self.columns.len();
        carries.any(|carry| (total + carry) % 10 == last_digit && !(is_front && total + carry > 9))
    }
}
