//! Which models suit some maths in some year, with the usual one first.

use serde::{Deserialize, Serialize};

use super::{
    Frame, Idea, Method, Model, array, bar, column, division, fraction_bars, grid, number_line,
    part_whole, pieces, rectangles, ten_frame, words,
};
use crate::num::{Calculation, Num, Op};

/// More than this in one step are a check down a list, and its last few are what settle it.
const MOST_IDEAS: usize = 3;

/// A sort of calculation for which a school has its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sort {
    WithinTwenty,
    WithinHundred,
    Columns,
    Tables,
    LargerProducts,
    Other,
}

#[derive(Clone)]
pub struct Models {
    pub sort: Sort,
    /// The usual one first. Never empty.
    pub all: Vec<Model>,
}

impl Models {
    /// The last idea chooses the methods. Those before it are shown in the same way where they can
    /// be. With no year, the numbers decide.
    pub fn of(ideas: &[Idea], year: Option<u8>) -> Option<Self> {
        let shown = &ideas[ideas.len().saturating_sub(MOST_IDEAS)..];
        let mut each: Vec<Self> = shown.iter().flat_map(|idea| Self::of_idea(idea, year)).collect();
        let mut last = each.pop()?;
        for model in &mut last.all {
            let earlier =
                each.iter().flat_map(|models| models.by(Some(model.method)).frames.clone());
            model.frames.splice(..0, earlier.collect::<Vec<Frame>>());
        }
        Some(last)
    }

    /// The usual one, if there is none by that method.
    pub fn by(&self, method: Option<Method>) -> &Model {
        self.all.iter().find(|model| Some(model.method) == method).unwrap_or(&self.all[0])
    }

    /// One for each calculation that the idea is done as.
    fn of_idea(idea: &Idea, year: Option<u8>) -> Vec<Self> {
        let ways = match *idea {
            Idea::Calculation(ref calculation) => return Self::of_calculation(calculation, year),
            Idea::PartOf { part, amount } => vec![bar::part_of(part, amount)],
            Idea::WholeFrom { part, amount } => vec![bar::whole_from(part, amount)],
            Idea::Share { total, ratio } => vec![bar::share(total, ratio).map(by(Method::Bar))],
            Idea::Sides { measure, size, ref fitting } => {
                vec![rectangles::sides(measure, size, fitting).map(by(Method::Array))]
            }
            Idea::Divides { number, by: divisor } => {
                vec![words::divides(number, divisor).map(by(Method::Words))]
            }
            Idea::Compare(left, right) => vec![
                fraction_bars::compare(left, right).map(by(Method::FractionBars)),
                Some(by(Method::NumberLine)(number_line::compare(left, right))),
            ],
            Idea::Convert { units, ref calculation } => {
                vec![words::convert(units, calculation).map(by(Method::Words))]
            }
        };
        let all: Vec<Model> = ways.into_iter().flatten().collect();
        if all.is_empty() { Vec::new() } else { vec![Self { sort: Sort::Other, all }] }
    }

    fn of_calculation(calculation: &Calculation, year: Option<u8>) -> Vec<Self> {
        if calculation.operands.len() < 2 || !calculation.is_true() {
            return Vec::new();
        }
        if calculation.operands.len() > 2 && matches!(calculation.op, Op::Subtract | Op::Divide) {
            return calculation
                .in_pairs()
                .iter()
                .flat_map(|pair| Self::of_calculation(pair, year))
                .collect();
        }
        let (sort, methods) = methods(calculation, year);
        let mut all: Vec<Model> = methods
            .iter()
            .filter_map(|&method| frames(method, calculation).map(by(method)))
            .collect();
        if all.is_empty() {
            all.push(by(Method::Words)(words::calculation(calculation)));
        }
        vec![Self { sort, all }]
    }
}

fn by(method: Method) -> impl Fn(Vec<Frame>) -> Model {
    move |frames| Model { method, frames }
}

pub fn methods(calculation: &Calculation, year: Option<u8>) -> (Sort, &'static [Method]) {
    use Method::*;
    let is_within = |most: i64| {
        let fits = |number: Num| number.is_written_whole() && number.value <= most.into();
        calculation.numbers().all(fits)
    };
    let is_adding = matches!(calculation.op, Op::Add | Op::Subtract);
    let is_chain = calculation.operands.len() > 2;
    if calculation.numbers().any(|number| number.stacked().is_some()) {
        (Sort::Other, &[FractionBars])
    } else if calculation.numbers().any(|number| *number.value.numer() < 0) {
        (Sort::Other, &[NumberLine])
    } else if is_adding && is_within(20) {
        (Sort::WithinTwenty, &[TenFrame, PartWhole, NumberLine])
    } else if is_adding && is_within(100) && year.is_none_or(|year| year <= 2) {
        (Sort::WithinHundred, &[BaseTen, NumberLine, PartWhole, Bar])
    } else if is_adding
        && is_chain
        && calculation
            .operands
            .iter()
            .all(|number| number.is_written_whole() && number.value <= 12.into())
    {
        // Nobody sets out a handful of digits in a column.
        (Sort::WithinTwenty, &[PartWhole, NumberLine, Column])
    } else if is_adding {
        (Sort::Columns, &[Column, Bar, Counters, NumberLine])
    } else if is_chain {
        (Sort::Other, &[PartWhole])
    } else if array::fact(calculation).is_some() {
        (Sort::Tables, &[Array, NumberLine, Bar])
    } else if year.is_some_and(|year| year <= if calculation.op == Op::Multiply { 3 } else { 4 }) {
        // Short multiplication comes in Year 4, and short division in Year 5.
        (Sort::LargerProducts, &[Grid, Column])
    } else {
        (Sort::LargerProducts, &[Column, Grid])
    }
}

/// `None` where the numbers are too many or too large for that picture.
fn frames(method: Method, calculation: &Calculation) -> Option<Vec<Frame>> {
    match method {
        Method::TenFrame => ten_frame::frames(calculation),
        Method::PartWhole => part_whole::frames(calculation),
        Method::NumberLine => number_line::frames(calculation),
        Method::BaseTen => pieces::frames(calculation, pieces::Look::Blocks),
        Method::Counters => pieces::frames(calculation, pieces::Look::Counters),
        Method::Bar => bar::frames(calculation),
        Method::Column if calculation.op == Op::Divide => {
            column::shift(calculation).or_else(|| division::frames(calculation))
        }
        Method::Column => column::frames(calculation),
        Method::Array => array::frames(calculation),
        Method::Grid => grid::frames(calculation),
        Method::FractionBars => fraction_bars::frames(calculation),
        Method::Words => Some(words::calculation(calculation)),
    }
}
