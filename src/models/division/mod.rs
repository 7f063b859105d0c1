//! A division, exact or with a remainder, and its two written methods.

mod long;
mod short;

pub use long::long;
pub use short::{short, with_gap};

use super::{conclude, or_unknown, places::Places};
use crate::{
    num::{Calculation, Num, Op},
    text::{Piece, Text, text},
};

#[derive(Clone, Copy)]
pub struct Division {
    pub dividend: Num,
    pub divisor: i64,
    pub quotient: Num,
    pub remainder: i64,
}

impl Division {
    /// `None` unless it is by a whole number.
    pub fn exact(calculation: &Calculation) -> Option<Self> {
        let [dividend, by] = calculation.operands[..] else { return None };
        let divisor = by.as_whole().filter(|&divisor| divisor > 0 && by.is_written_whole())?;
        Some(Self { dividend, divisor, quotient: calculation.result, remainder: 0 })
    }

    pub fn leaving(number: i64, by: i64) -> Option<Self> {
        (number >= 0 && by > 0).then(|| Self {
            dividend: number.into(),
            divisor: by,
            quotient: (number / by).into(),
            remainder: number % by,
        })
    }

    pub fn ask(&self, start: impl Piece) -> Text {
        text!(
            "What is {dividend} ÷ {by}? {start}",
            dividend = self.dividend,
            by = self.divisor,
            start
        )
    }

    pub fn caption(&self, is_answered: bool) -> Text {
        let answer = text!("{quotient}{over}", quotient = self.quotient, over = self.leftover());
        let answer = or_unknown(answer, is_answered);
        text!("{dividend} ÷ {by} = {answer}", dividend = self.dividend, by = self.divisor, answer)
    }

    /// " r 2"
    fn leftover(&self) -> Option<Text> {
        (self.remainder > 0).then(|| text!(" r {over}", over = self.remainder))
    }

    pub fn conclude(&self) -> Text {
        let Self { dividend, divisor, quotient, remainder } = *self;
        if remainder == 0 {
            return conclude(&Calculation::new(dividend, Op::Divide, divisor, quotient));
        }
        text!(
            "So {dividend} ÷ {divisor} is {quotient} remainder {remainder}.",
            dividend,
            divisor,
            quotient,
            remainder
        )
    }

    fn places(&self) -> Option<Places> {
        Places::of([self.dividend, self.quotient])
    }

    /// For when the digits run out with some left over.
    fn carrying_on(&self, places: Places) -> Option<Text> {
        let padded = places.padded(self.dividend)?;
        let number = self.dividend;
        Some(text!(
            "To share what is left, write {number} as {padded}. The zeros add nothing.",
            number,
            padded
        ))
    }
}
