//! A clue as it is written, and the size in squares that it comes to.

use serde::{Deserialize, Serialize};

use crate::{
    board::Grid,
    num::{Exact, Num, Op},
    puzzles::partition::field::Block,
    refusal::{Result, refusal},
    text::{Text, text},
};

const LARGEST: i64 = 10_000;

/// What a clue's number means. The last two are perimeters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Word {
    Area,
    Perimeter,
    /// Of the whole grid.
    Fraction,
    Cm,
    M,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Area,
    Perimeter,
}

impl Measure {
    pub fn of(self, block: Block) -> usize {
        match self {
            Self::Area => block.height * block.width,
            Self::Perimeter => 2 * (block.height + block.width),
        }
    }
}

/// In squares, or in their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub measure: Measure,
    pub amount: usize,
}

pub struct Clue {
    pub square: usize,
    pub number: Num,
    pub word: Word,
    pub size: Size,
}

impl Clue {
    pub fn checked(
        square: usize,
        number: Num,
        word: Word,
        grid: Grid,
        side_cm: Option<u32>,
    ) -> Result<Self> {
        let sides_in = |cm: i64| {
            let side = side_cm.map(i64::from).filter(|side| (1..=LARGEST).contains(side));
            let side =
                side.ok_or_else(|| refusal!("clues in cm or m need a side_cm of 1 to {LARGEST}"))?;
            Ok(Op::Multiply.apply(number.value, Exact::new(cm, side)))
        };
        let (measure, amount) = match word {
            Word::Area => (Measure::Area, Some(number.value)),
            Word::Fraction => {
                (Measure::Area, Op::Multiply.apply(number.value, (grid.area() as i64).into()))
            }
            Word::Perimeter => (Measure::Perimeter, Some(number.value)),
            Word::Cm => (Measure::Perimeter, sides_in(1)?),
            Word::M => (Measure::Perimeter, sides_in(100)?),
        };
        let amount = amount.filter(Exact::is_integer).map(|amount| *amount.numer());
        let amount = amount.filter(|amount| (1..=LARGEST).contains(amount)).ok_or_else(|| {
            refusal!(
                "the clue {number} must come to a whole number of squares or sides, from 1 to \
                 {LARGEST}"
            )
        })?;
        Ok(Self { square, number, word, size: Size { measure, amount: amount as usize } })
    }

    pub fn unit(&self) -> Option<&'static str> {
        match self.word {
            Word::Cm => Some("cm"),
            Word::M => Some("m"),
            _ => None,
        }
    }

    /// "6", "1/4" or "3 m"
    pub fn name(&self) -> Text {
        match self.unit() {
            Some(unit) => text!("{number} {unit}", number = self.number, unit),
            None => Text::of(self.number),
        }
    }
}
