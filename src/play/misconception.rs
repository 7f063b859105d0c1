//! What a wrong answer shows that a pupil needs to practise. It is worked out on reading.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    curriculum::{Strand, skills},
    num::{Num, Op},
    reason::{Answer, slips::Slip},
};

const COLUMNS: [&str; 5] = ["ones", "tens", "hundreds", "thousands", "larger columns"];

/// Results of format 2 hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Misconception {
    /// With the first column that went wrong, from 0 for the ones.
    Exchange(u8),
    Carrying(u8),
    Operation,
    Table(u8),
    Adding,
    Subtracting,
    LargerProducts,
    Fractions,
    Decimals,
    /// For a question that is no calculation: the topic of its puzzle.
    Topic(Strand),
}

impl Misconception {
    /// `None` for a right answer, and for a question that is no calculation.
    pub fn of(answer: &Answer) -> Option<Self> {
        if answer.is_right() {
            return None;
        }
        let calculation = &answer.calculation()?;
        let table = skills::tables_of(calculation).first().map(|&table| Self::Table(table as u8));
        let slip = answer.slip();
        let column = || {
            let mut gap = (calculation.result.as_whole()?
                - answer.entry.parse::<Num>().ok()?.as_whole()?)
            .abs();
            let mut column = 0;
            while gap > 0 && gap % 10 == 0 {
                gap /= 10;
                column += 1;
            }
            Some(column)
        };
        let numbers = || calculation.operands.iter().chain([&calculation.result]);
        Some(match slip {
            Some(Slip::WrongOperation(_)) if table.is_none() => Self::Operation,
            _ if numbers().any(|number| number.stacked().is_some()) => Self::Fractions,
            _ if numbers().any(|number| number.as_whole().is_none()) => Self::Decimals,
            Some(
                Slip::SmallerFromLarger
                | Slip::ExchangeNotTaken
                | Slip::ExchangeAcrossZero
                | Slip::ZeroWritten,
            ) => Self::Exchange(column()?),
            Some(Slip::CarryForgotten | Slip::ColumnsSideBySide) => Self::Carrying(column()?),
            _ => match calculation.op {
                Op::Add => Self::Adding,
                Op::Subtract => Self::Subtracting,
                Op::Multiply | Op::Divide => table.unwrap_or(Self::LargerProducts),
            },
        })
    }
}

impl fmt::Display for Misconception {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let column = |column: u8| COLUMNS[usize::from(column).min(COLUMNS.len() - 1)];
        match *self {
            Self::Exchange(place) => write!(out, "exchange in the {}", column(place)),
            Self::Carrying(place) => write!(out, "carrying into the {}", column(place.max(1))),
            Self::Table(table) => write!(out, "the {table} times table"),
            Self::Operation => out.write_str("choosing the operation"),
            Self::Topic(strand) => out.write_str(&strand.name().to_lowercase()),
            Self::Adding => out.write_str("adding"),
            Self::Subtracting => out.write_str("subtracting"),
            Self::LargerProducts => out.write_str("multiplying and dividing larger numbers"),
            Self::Fractions => out.write_str("calculating with fractions"),
            Self::Decimals => out.write_str("calculating with decimals"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_named_for_what_needs_practice() {
        for (left, op, right, entry, named) in [
            (143, Op::Subtract, 28, 125, "exchange in the tens"),
            (845, Op::Subtract, 399, 554, "exchange in the ones"),
            (27, Op::Add, 15, 32, "carrying into the tens"),
            (17, Op::Subtract, 9, 26, "choosing the operation"),
            (56, Op::Divide, 7, 9, "the 7 times table"),
            (12, Op::Multiply, 7, 77, "the 7 times table"),
        ] {
            let answer =
                Answer::to_calculation(op, [left, right].map(Num::whole), Num::whole(entry));
            assert_eq!(Misconception::of(&answer.unwrap()).unwrap().to_string(), named);
        }
    }
}
