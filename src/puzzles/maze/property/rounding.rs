//! The rule that a number rounds to another, and the words for whether it does.

use serde::{Deserialize, Serialize};

use crate::{
    num::{Exact, Num},
    refusal::{Result, require},
    text::{Text, text},
};

/// From a thousandth up. The digit in one place settles rounding to the next.
const PLACES: [&str; 9] = [
    "thousandths",
    "hundredths",
    "tenths",
    "ones",
    "tens",
    "hundreds",
    "thousands",
    "ten thousands",
    "hundred thousands",
];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rounding {
    pub to: Num,
    pub nearest: Num,
}

impl Rounding {
    pub fn check(self) -> Result<()> {
        let Self { to, nearest } = self;
        require!(
            self.deciding_place().is_some(),
            "nearest must be a power of ten from 0.01 to 1000000, not {nearest}"
        );
        require!(
            (to.value / nearest.value).is_integer(),
            "nothing rounds to {to} to the nearest {nearest}"
        );
        Ok(())
    }

    /// The halfway points. The lower one rounds up, and so keeps the rule.
    pub fn band(self) -> [Exact; 2] {
        let half = self.nearest.value / 2;
        [self.to.value - half, self.to.value + half]
    }

    /// What follows "the nearest".
    pub fn step(self) -> Text {
        match self.nearest.value.into_raw() {
            (1, 100) => Text::of("hundredth"),
            (1, 10) => Text::of("tenth"),
            (1, 1) => Text::of("whole"),
            _ => Text::of(self.nearest),
        }
    }

    /// "The tens digit of 243 is 4, so it rounds down to 200, not 300."
    pub fn verdict(self, number: Num) -> Text {
        let tenths = (number.value * 10 / self.nearest.value).to_integer();
        let digit = tenths % 10;
        let rounded = Num::new(self.nearest.value * ((tenths + 5) / 10), self.to.form);
        let way = if rounded == number {
            ""
        } else {
            match digit {
                ..5 => "down ",
                _ => "up ",
            }
        };
        text!(
            "The {place} digit of {number} is {digit}, so it rounds {way}to {rounded}{not}.",
            place = self.deciding_place(),
            number,
            digit,
            way,
            rounded,
            not = (rounded != self.to).then(|| text!(", not {to}", to = self.to)),
        )
    }

    fn deciding_place(self) -> Option<&'static str> {
        let is_step = |&(power, _): &(i32, &str)| Exact::from(10).pow(power) == self.nearest.value;
        (-2..).zip(PLACES).find(is_step).map(|(_, place)| place)
    }
}
