//! The sorts of calculation that a focus keeps to. One description both makes them and knows them.
//!
//! A fact is two parts and their whole: 27 and 15 make 42, or 6 and 7 make 42. Subtracting and
//! dividing take the second part from the whole.

use std::ops::RangeInclusive;

use super::{Focus, largest_number, skills::Tables, tables};
use crate::{
    num::{Calculation, Exact, Form, Num, Op},
    rng::Rng,
};

const DRAWS: usize = 500;
const ADD: &[Op] = &[Op::Add];
const SUBTRACT: &[Op] = &[Op::Subtract];
const ADD_AND_SUBTRACT: &[Op] = &[Op::Add, Op::Subtract];
const MULTIPLY: &[Op] = &[Op::Multiply];
const DIVIDE: &[Op] = &[Op::Divide];
const MULTIPLY_AND_DIVIDE: &[Op] = &[Op::Multiply, Op::Divide];

type Range = RangeInclusive<i64>;

/// How a fact is found, which settles the wrong answers that tempt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Its whole is always the same.
    Bond,
    Mental,
    Table,
    /// A known fact, in another place.
    Scaled,
    Written,
}

#[derive(Clone)]
pub struct Facts {
    pub ops: &'static [Op],
    pub manner: Manner,
    parts: [Range; 2],
    /// Each part is a multiple of its step.
    steps: [i64; 2],
    whole: Range,
    /// The numbers are counted in so many parts of 1, except for what multiplies or divides.
    pub in_one: i64,
    keeps: fn([i64; 2]) -> bool,
    tables: Option<Tables>,
}

impl Facts {
    /// `None` for a focus that is not on plain calculations.
    pub fn of(focus: Focus, year: u8) -> Option<Self> {
        Self::adding(focus, year).or_else(|| Self::multiplying(focus, year))
    }

    fn adding(focus: Focus, year: u8) -> Option<Self> {
        use Manner::*;
        let largest = largest_number(year);
        let bonds = |whole| {
            Self::new(ADD_AND_SUBTRACT, Bond, [1..=whole - 1, 1..=whole - 1], whole..=whole)
        };
        let mental = |ops, parts, whole| Self::new(ops, Mental, parts, whole);
        let two_digits = |ops| {
            Self::new(ops, Written, [11..=88, 11..=88], 22..=99)
                .keeping(|[_, second]| second % 10 != 0)
        };
        let columns = |ops, largest: i64| {
            let part = largest / 40..=largest * 9 / 10;
            Self::new(ops, Written, [part.clone(), part], largest / 10 + 2..=largest)
                .keeping(needs_columns)
        };
        Some(match focus {
            Focus::BondsTo10 => bonds(10),
            Focus::BondsTo20 => bonds(20),
            Focus::BondsInTens => bonds(100).in_steps([10, 10]),
            Focus::BondsTo100 => bonds(100).keeping(|[part, _]| part % 10 != 0),
            Focus::AddTo20 => mental(ADD, [1..=18, 1..=9], 3..=20),
            Focus::SubtractTo20 => mental(SUBTRACT, [1..=18, 1..=9], 3..=20),
            Focus::BridgeTen => mental(ADD_AND_SUBTRACT, [2..=9, 2..=9], 11..=18),
            Focus::Ones => mental(ADD_AND_SUBTRACT, [11..=97, 2..=9], 21..=99),
            Focus::Tens => mental(ADD_AND_SUBTRACT, [11..=89, 10..=70], 21..=99)
                .in_steps([1, 10])
                .keeping(|[first, _]| first % 10 != 0),
            Focus::TwoDigits => two_digits(ADD_AND_SUBTRACT),
            Focus::AddTwoDigits => two_digits(ADD),
            Focus::SubtractTwoDigits => two_digits(SUBTRACT),
            Focus::OnePlace => mental(ADD_AND_SUBTRACT, [101..=899, 2..=600], 103..=999)
                .keeping(|[first, second]| !has_one_digit(first) && has_one_digit(second)),
            Focus::AddInColumns => columns(ADD, largest),
            Focus::SubtractInColumns => columns(SUBTRACT, largest),
            Focus::AcrossZero => columns(SUBTRACT, largest.min(9_999)).keeping(crosses_a_zero),
            Focus::ScaledSums => {
                let step = if year == 5 { 1 } else { 10_i64.pow(u32::from(year) - 2) };
                let part = 2 * step..=9 * step;
                let in_one = if year == 5 { 10 } else { 1 };
                let facts = Self::new(
                    ADD_AND_SUBTRACT,
                    Scaled,
                    [part.clone(), part],
                    11 * step..=18 * step,
                );
                Self { in_one, ..facts.in_steps([step, step]) }
            }
            _ => return None,
        })
    }

    fn multiplying(focus: Focus, year: u8) -> Option<Self> {
        use Manner::*;
        let largest = largest_number(year);
        let table = |ops| Self {
            tables: Tables::of(tables(year).iter().copied()),
            ..Self::new(ops, Table, [2..=12, 2..=12], 4..=largest.min(144))
        };
        let written = |ops, parts, whole| Self {
            tables: Tables::of([3, 4, 5, 8]).filter(|_| year == 3),
            ..Self::new(ops, Written, parts, whole)
                .keeping(|parts| parts.iter().all(|part| part % 10 != 0))
        };
        let product = |parts| written(MULTIPLY, parts, 1..=largest);
        let scaled = |part, keeps| Self {
            tables: Tables::of([3, 4, 5, 8]).filter(|_| year == 3),
            ..Self::new(MULTIPLY_AND_DIVIDE, Scaled, [part, 3..=9], 1..=largest).keeping(keeps)
        };
        let decimal = |ops| Self { in_one: 100, ..written(ops, [112..=989, 3..=9], 1..=9_999) };
        Some(match (focus, year) {
            (Focus::Multiply, _) => table(MULTIPLY),
            (Focus::Divide, _) => table(DIVIDE),
            (Focus::ScaledProducts, 3) => scaled(20..=90, |_| true).in_steps([10, 1]),
            (Focus::ScaledProducts, 4) => scaled(200..=900, |_| true).in_steps([100, 1]),
            (Focus::ScaledProducts, _) => Self {
                in_one: 100,
                ..scaled(2..=90, |[part, _]| has_one_digit(part) && part != 10)
            },
            (Focus::TimesTen, _) => {
                Self::new(MULTIPLY_AND_DIVIDE, Scaled, [2..=99, 10..=100], 1..=largest)
                    .in_steps([1, 10])
                    .keeping(|[_, by]| by == 10 || by == 100)
            }
            (Focus::TwoByOne, 3) => product([13..=49, 3..=8]),
            (Focus::TwoByOne, _) => product([13..=99, 3..=9]),
            (Focus::ThreeByOne, _) => product([102..=999, 3..=9]),
            (Focus::FourByOne, _) => product([1_002..=9_999, 3..=9]),
            (Focus::TwoByTwo, _) => product([13..=99, 13..=79]),
            (Focus::ThreeByTwo, _) => product([102..=899, 13..=69]),
            (Focus::FourByTwo, _) => product([1_002..=7_999, 13..=69]),
            (Focus::DivideTwoDigits, _) => written(DIVIDE, [13..=33, 3..=8], 39..=99),
            (Focus::DivideThreeDigits, _) => written(DIVIDE, [23..=333, 3..=9], 101..=999),
            (Focus::DivideFourDigits, _) => written(DIVIDE, [123..=3_333, 3..=9], 1_001..=9_999),
            (Focus::LongDivision, _) => written(DIVIDE, [23..=399, 13..=39], 500..=9_999),
            (Focus::MultiplyDecimals, _) => decimal(MULTIPLY),
            (Focus::DivideDecimals, _) => decimal(DIVIDE),
            _ => return None,
        })
    }

    fn new(ops: &'static [Op], manner: Manner, parts: [Range; 2], whole: Range) -> Self {
        Self { ops, manner, parts, steps: [1, 1], whole, in_one: 1, keeps: |_| true, tables: None }
    }

    fn in_steps(self, steps: [i64; 2]) -> Self {
        Self { steps, ..self }
    }

    fn keeping(self, keeps: fn([i64; 2]) -> bool) -> Self {
        Self { keeps, ..self }
    }

    pub fn of_tables(self, tables: Option<Tables>) -> Self {
        Self { tables: tables.or(self.tables), ..self }
    }

    pub fn is_adding(&self) -> bool {
        self.ops[0].is_adding()
    }

    fn whole_of(&self, [first, second]: [i64; 2]) -> i64 {
        if self.is_adding() { first + second } else { first * second }
    }

    /// Whether this operation on these parts is one of them. Adding and multiplying go either way round.
    pub fn has(&self, op: Op, parts @ [first, second]: [i64; 2]) -> bool {
        let turns_round = matches!(op, Op::Add | Op::Multiply);
        self.ops.contains(&op)
            && (self.has_in_order(parts) || turns_round && self.has_in_order([second, first]))
    }

    pub fn has_calculation(&self, calculation: &Calculation) -> bool {
        let [left, right] = calculation.operands[..] else { return false };
        let count = |number: Num| {
            Some(number.value * self.in_one)
                .filter(Exact::is_integer)
                .map(|count| count.to_integer())
        };
        let first = if matches!(calculation.op, Op::Add | Op::Multiply) {
            left
        } else {
            calculation.result
        };
        let second = if self.is_adding() { count(right) } else { right.as_whole() };
        count(first)
            .zip(second)
            .is_some_and(|(first, second)| self.has(calculation.op, [first, second]))
    }

    fn has_in_order(&self, parts: [i64; 2]) -> bool {
        let is_allowed = |place: usize| {
            self.parts[place].contains(&parts[place]) && parts[place] % self.steps[place] == 0
        };
        is_allowed(0)
            && is_allowed(1)
            && self.whole.contains(&self.whole_of(parts))
            && (self.keeps)(parts)
            && self.tables.is_none_or(|tables| tables.has(parts[1]))
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<[i64; 2]> {
        let mut part = |place: usize| {
            let (least, most) = self.parts[place].clone().into_inner();
            let step = self.steps[place];
            rng.range((least + step - 1) / step..=most / step) * step
        };
        let mut parts = (0..DRAWS).map(|_| match (part(1), self.manner) {
            (second, Manner::Bond) => [self.whole.start() - second, second],
            (second, _) => [part(0), second],
        });
        parts.find(|&parts| self.has_in_order(parts))
    }

    /// A count of this sort's parts of 1, as it is written.
    pub fn number(&self, count: i64) -> Num {
        Num::new(Exact::new(count, self.in_one), Form::WHOLE)
    }

    pub fn calculation(&self, op: Op, parts: [i64; 2]) -> Calculation {
        let first = self.number(parts[0]);
        let second = if op.is_adding() { self.number(parts[1]) } else { Num::whole(parts[1]) };
        let whole = self.number(self.whole_of(parts));
        match op {
            Op::Add | Op::Multiply => Calculation::new(first, op, second, whole),
            Op::Subtract | Op::Divide => Calculation::new(whole, op, second, first),
        }
    }
}

/// Such as 7, 40 or 600.
fn has_one_digit(number: i64) -> bool {
    number > 0 && number % 10_i64.pow(number.ilog10()) == 0
}

/// For each column of their addition, from the ones, whether it carries.
fn carries([first, second]: [i64; 2]) -> impl Iterator<Item = (i64, bool)> {
    let places = (1..=(first + second).ilog10()).map(|power| 10_i64.pow(power));
    places.map(move |place| (place, first % place + second % place >= place))
}

/// It carries, and neither part is round enough for the head.
fn needs_columns(parts: [i64; 2]) -> bool {
    parts.iter().all(|part| part % 10 != 0) && carries(parts).any(|(_, carries)| carries)
}

/// Taking the second part from the whole has to exchange from a column that holds a zero.
fn crosses_a_zero(parts: [i64; 2]) -> bool {
    let whole = parts[0] + parts[1];
    needs_columns(parts)
        && carries(parts).any(|(place, carries)| carries && whole / place % 10 == 0)
}
