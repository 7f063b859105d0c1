//! The places of a whole number's digits.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DigitPlace {
    Ones,
    Tens,
    Hundreds,
    Thousands,
    TenThousands,
}

impl DigitPlace {
    pub const ALL: [Self; 5] =
        [Self::Ones, Self::Tens, Self::Hundreds, Self::Thousands, Self::TenThousands];

    pub fn name(self) -> &'static str {
        ["ones", "tens", "hundreds", "thousands", "ten thousands"][self as usize]
    }

    pub fn unit(self) -> i64 {
        10_i64.pow(self as u32)
    }

    pub fn digit(self, number: i64) -> i64 {
        number / self.unit() % 10
    }
}

/// In the order that they are written.
pub fn digits(number: i64) -> impl Iterator<Item = i64> {
    units(number).map(move |unit| number / unit % 10)
}

/// What each digit but a zero is worth: 400 and 2, for 402.
pub fn worths(number: i64) -> impl Iterator<Item = i64> {
    units(number).map(move |unit| number / unit % 10 * unit).filter(|&worth| worth > 0)
}

fn units(number: i64) -> impl Iterator<Item = i64> {
    (0..=number.max(1).ilog10()).rev().map(|power| 10_i64.pow(power))
}
