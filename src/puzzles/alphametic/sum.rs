//! Reading a sum such as "A7 + 2B = 95".

use crate::{
    board::{Bits, Part, Slot},
    num::Op,
    refusal::{Result, refusal, require},
};

const MOST_NUMBERS: usize = 1000;
/// In a number, or in numbers that are multiplied together. It keeps every total within an `i128`.
const MOST_DIGITS: usize = 30;
/// So that a carry is a single digit.
const MOST_IN_A_COLUMN: usize = 9;

pub struct Sum {
    /// In the order that they first appear.
    pub letters: Vec<char>,
    /// The letters that start a number of two or more digits, and so are not 0.
    pub leading: Bits,
    pub rows: Vec<Row>,
}

/// One number, with the sign that stands before it.
pub struct Row {
    pub sign: Sign,
    /// From the ones up.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    First,
    Op(Op),
    Equals,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub glyph: Glyph,
    pub row: usize,
    /// Its number among all the cells of the sum.
    pub spot: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Digit(usize),
    Letter(Slot),
}

impl Cell {
    pub fn letter(self) -> Option<Slot> {
        match self.glyph {
            Glyph::Letter(letter) => Some(letter),
            Glyph::Digit(_) => None,
        }
    }

    /// `digits` has the digit of each letter, where that is known.
    pub fn digit(self, digits: &[Option<usize>]) -> Option<usize> {
        match self.glyph {
            Glyph::Letter(letter) => digits[letter],
            Glyph::Digit(digit) => Some(digit),
        }
    }

    /// Each copy of a letter is a part of its own, so that one column can be lit.
    pub fn part(self) -> Part {
        if self.letter().is_some() { Part::Spot(self.spot) } else { Part::Clue(self.spot) }
    }
}

impl Sum {
    pub fn parse(text: &str) -> Result<Self> {
        let mut sum = Self { letters: Vec::new(), leading: Bits::NONE, rows: Vec::new() };
        let mut sign = Sign::First;
        let mut rest = text;
        let mut multiplied = 0;
        loop {
            let end = rest.char_indices().find_map(|(at, mark)| Some((at, mark, Sign::of(mark)?)));
            let number = rest[..end.map_or(rest.len(), |(at, ..)| at)].trim();
            multiplied = number.chars().count()
                + if sign == Sign::Op(Op::Multiply) { multiplied } else { 0 };
            require!(
                multiplied <= MOST_DIGITS,
                "a number, or a product's numbers, may have at most {MOST_DIGITS} digits"
            );
            sum.add_row(sign, number)?;
            let Some((at, mark, next)) = end else { break };
            sign = next;
            rest = &rest[at + mark.len_utf8()..];
        }
        let equals = sum.rows.iter().filter(|row| row.sign == Sign::Equals).count();
        require!(equals == 1, "a sum needs one = sign, but this has {equals}");
        require!(
            !sum.letters.is_empty(),
            "the sum has no letters; write a letter for each hidden digit"
        );
        Ok(sum)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub fn copies(&self, letter: Slot) -> impl Iterator<Item = Part> {
        self.cells().filter(move |cell| cell.letter() == Some(letter)).map(Cell::part)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The operation, if it is an addition, one subtraction or a short multiplication.
    pub fn column_op(&self) -> Option<Op> {
        let [first, middle @ .., answer] = &self.rows[..] else { return None };
        let Sign::Op(op) = middle.first()?.sign else { return None };
        let suits = match (op, middle) {
            (Op::Add, _) => {
                middle.len() < MOST_IN_A_COLUMN && middle.iter().all(|row| row.sign == Sign::Op(op))
            }
            (Op::Subtract, [_]) => true,
            (Op::Multiply, [times]) => times.cells.len() == 1 || first.cells.len() == 1,
            _ => false,
        };
        let total = if op == Op::Subtract { first } else { answer };
        (suits && total.cells.len() == self.width()).then_some(op)
    }

    fn add_row(&mut self, sign: Sign, number: &str) -> Result<()> {
        let row = self.rows.len();
        require!(row < MOST_NUMBERS, "a sum may have at most {MOST_NUMBERS} numbers");
        require!(
            !number.is_empty(),
            "number {} of the sum is missing; write it like A7 + 2B = 95",
            row + 1
        );
        require!(
            number == "0" || !number.starts_with('0'),
            "a number cannot start with 0, but one is {number}"
        );
        let first_spot =
            self.rows.last().and_then(|row| row.cells.first()).map_or(0, |ones| ones.spot + 1);
        let mut cells = Vec::with_capacity(number.len());
        for (spot, mark) in (first_spot..).zip(number.chars()) {
            cells.push(Cell { glyph: self.glyph(mark)?, row, spot });
        }
        if let [first, _, ..] = cells[..] {
            self.leading |= first.letter().into_iter().collect();
        }
        cells.reverse();
        self.rows.push(Row { sign, cells });
        Ok(())
    }

    fn glyph(&mut self, mark: char) -> Result<Glyph> {
        if !mark.is_ascii_alphabetic() {
            let refused = || {
                refusal!("“{mark}” cannot be in a number; a sum has digits, A to Z, +, -, * and =")
            };
            return mark.to_digit(10).map(|digit| Glyph::Digit(digit as usize)).ok_or_else(refused);
        }
        if let Some(letter) = self.letters.iter().position(|&letter| letter == mark) {
            return Ok(Glyph::Letter(letter));
        }
        self.letters.push(mark);
        Ok(Glyph::Letter(self.letters.len() - 1))
    }
}

impl Sign {
    fn of(mark: char) -> Option<Self> {
        match mark {
            '+' => Some(Self::Op(Op::Add)),
            '-' | '−' => Some(Self::Op(Op::Subtract)),
            '*' | '×' => Some(Self::Op(Op::Multiply)),
            '=' => Some(Self::Equals),
            _ => None,
        }
    }
}
