//! Lengths, masses, volumes and times, and their units.

use crate::{
    num::{Num, Op},
    text::{Piece, Text, joined, text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Length,
    Mass,
    Volume,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub symbol: &'static str,
    pub plural: &'static str,
    pub quantity: Quantity,
    /// In the smallest unit of its quantity. Each size divides the next.
    pub size: i64,
}

impl Unit {
    pub const MM: Self = Self::new("mm", "millimetres", Quantity::Length, 1);
    pub const CM: Self = Self::new("cm", "centimetres", Quantity::Length, 10);
    pub const M: Self = Self::new("m", "metres", Quantity::Length, 1_000);
    pub const KM: Self = Self::new("km", "kilometres", Quantity::Length, 1_000_000);
    pub const G: Self = Self::new("g", "grams", Quantity::Mass, 1);
    pub const KG: Self = Self::new("kg", "kilograms", Quantity::Mass, 1_000);
    pub const ML: Self = Self::new("ml", "millilitres", Quantity::Volume, 1);
    pub const L: Self = Self::new("l", "litres", Quantity::Volume, 1_000);
    pub const S: Self = Self::new("s", "seconds", Quantity::Time, 1);
    pub const MIN: Self = Self::new("min", "minutes", Quantity::Time, 60);
    pub const H: Self = Self::new("h", "hours", Quantity::Time, 3_600);
    const ALL: [Self; 11] = [
        Self::MM,
        Self::CM,
        Self::M,
        Self::KM,
        Self::G,
        Self::KG,
        Self::ML,
        Self::L,
        Self::S,
        Self::MIN,
        Self::H,
    ];

    const fn new(
        symbol: &'static str,
        plural: &'static str,
        quantity: Quantity,
        size: i64,
    ) -> Self {
        Self { symbol, plural, quantity, size }
    }

    pub fn find(symbol: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.symbol == symbol)
    }

    /// How many of the smaller of the two make the larger.
    pub fn ratio(self, other: Self) -> i64 {
        self.size.max(other.size) / self.size.min(other.size)
    }

    /// What is done with the ratio to turn this unit into the other.
    pub fn op_to(self, other: Self) -> Op {
        if self.size > other.size { Op::Multiply } else { Op::Divide }
    }

    /// "1 km = 1000 m", unless they are the same unit.
    pub fn fact(self, other: Self) -> Option<Text> {
        let (large, small) = if self.size > other.size { (self, other) } else { (other, self) };
        let large = large.symbol;
        let small = small.symbol;
        let ratio = self.ratio(other);
        (self != other).then(|| text!("1 {large} = {ratio} {small}", large, ratio, small))
    }
}

/// "2.5 km", "2 km 500 m" or "2 km − 300 m".
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub first: (Num, Unit),
    pub then: Option<(Op, Num, Unit)>,
}

impl Measure {
    pub fn of(amount: Num, unit: Unit) -> Self {
        Self { first: (amount, unit), then: None }
    }

    pub fn unit(self) -> Unit {
        self.first.1
    }

    pub fn has_two_units(self) -> bool {
        self.then.is_some_and(|(_, _, unit)| unit != self.unit())
    }

    pub fn smallest_unit(self) -> Option<Unit> {
        Unit::ALL.into_iter().find(|unit| unit.quantity == self.unit().quantity)
    }

    /// See [`super::Question::phrases`].
    pub fn phrases(self) -> Vec<Text> {
        let amount = |amount: Num, unit: Unit| text!("{amount} {unit}", amount, unit = unit.symbol);
        let first = amount(self.first.0, self.unit());
        match self.then {
            Some((Op::Add, rest, unit)) if self.has_two_units() => {
                vec![joined([first, amount(rest, unit)], " ")]
            }
            Some((op, rest, unit)) => {
                vec![first, text!("{op} {rest}", op, rest = amount(rest, unit))]
            }
            None => vec![first],
        }
    }
}

impl Piece for Measure {
    fn add_to(&self, text: &mut Text) {
        text.push(joined(self.phrases(), " "));
    }
}
