//! A grid of numbers to be split into small groups that each meet one goal.
//!
//! Fraction Match and Region Sums are both this puzzle, with different data and numbers.

pub mod build;
pub mod deduce;
mod explain;
mod goal;
mod look;
mod pictured;
mod rules;
mod surface;

use std::ops::RangeInclusive;

pub use goal::Goal;
pub use look::{MOST_SHADED_PARTS, SquareStyle};

use super::field::Field;
use crate::{
    board::{Grid, Squares},
    num::{Num, common_denominator},
    refusal::{Result, refusal, require},
};

pub const LONGEST_SIDE: usize = 12;
/// For a number, and for the denominator that all of a puzzle's numbers share.
const LARGEST: i64 = 1_000_000;

pub struct Groups<Data> {
    pub data: Data,
    field: Field,
    numbers: Vec<Num>,
    goal: Goal<Num>,
    sizes: RangeInclusive<usize>,
    /// Whether the target and each group's running total are shown.
    keeps_score: bool,
    look: SquareStyle,
    /// Every group that meets the goal, as the techniques find them.
    ways: Vec<Squares>,
}

/// What a kind's data says, before it is checked.
pub struct Terms<'a> {
    pub rows: &'a [Vec<Num>],
    pub goal: Goal<Num>,
    pub sizes: RangeInclusive<usize>,
    pub keeps_score: bool,
    pub look: SquareStyle,
}

impl<Data> Groups<Data> {
    pub fn checked(data: Data, terms: impl Fn(&Data) -> Result<Terms>) -> Result<Self> {
        let Terms { rows, goal, sizes, keeps_score, look } = terms(&data)?;
        let field = Field::new(Grid::of_rows(rows, LONGEST_SIDE)?);
        let numbers = rows.concat();
        let all = || numbers.iter().copied().chain(goal.target());
        for number in all() {
            let in_range =
                *number.value.numer() >= 0 && number.value.ceil().to_integer() <= LARGEST;
            require!(in_range, "{number} is out of range; each number must be 0 to {LARGEST}");
            let may_be_part = matches!(goal, Goal::Equal | Goal::Sum(_));
            require!(
                may_be_part || number.value.is_integer(),
                "products and primes need whole numbers, not {number}"
            );
        }
        let unit = common_denominator(all()).map(i64::from).filter(|&unit| unit <= LARGEST);
        let unit = unit.ok_or_else(|| {
            refusal!("the numbers need a common denominator of at most {LARGEST}")
        })?;
        let in_units = |number: Num| number.value.numer() * (unit / number.value.denom());
        let values: Vec<i64> = numbers.iter().copied().map(in_units).collect();
        let ways = deduce::Shapes::new(&field, &sizes).meeting(goal.map(in_units), &values);
        Ok(Self { data, field, numbers, goal, sizes, keeps_score, look, ways })
    }

    fn is_pairs(&self) -> bool {
        self.sizes == (2..=2)
    }

    fn numbers_in(&self, group: Squares) -> Vec<Num> {
        group.iter().map(|square| self.numbers[square]).collect()
    }

    fn keeps_the_rule(&self, numbers: &[Num]) -> bool {
        self.sizes.contains(&numbers.len()) && self.goal.is_met_by(numbers)
    }

    /// Whether the group can take no more squares: it is full, or any more would spoil it.
    fn is_closed(&self, group: Squares) -> bool {
        group.count() >= *self.sizes.end()
            || self.keeps_the_rule(&self.numbers_in(group))
                && self
                    .numbers_in(self.field.beside(group))
                    .iter()
                    .all(|&number| self.goal.is_spoilt_by(number))
    }
}
