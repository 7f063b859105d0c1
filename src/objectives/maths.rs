//! Tests of whether a puzzle's steps are on an objective.

use crate::{
    curriculum::{
        Facts, Focus, Manner,
        skills::{self, Tables},
    },
    models::Idea,
    num::{Calculation, Num, Op},
    reason::Step,
};

type Fits<T> = Box<dyn Fn(&T) -> bool + Send + Sync>;

pub enum Test {
    /// Two in three of its calculations fit.
    Calculations(Fits<Calculation>),
    /// Nine in ten do, as they must for a named written method.
    Method(Fits<Calculation>),
    /// Two in three of the steps that show any maths show this.
    Ideas(Fits<Idea>),
    /// Two in three of its steps use one of these words.
    Words(&'static [&'static str]),
    /// Two in three of its calculations are in steps that use this word.
    WorkingFor(&'static str),
    /// It cannot be finished without a step that shows this.
    Needs(Fits<Idea>),
}

impl Test {
    pub fn is_passed_by(&self, steps: &[Step]) -> bool {
        let calculations = steps.iter().flat_map(|step| &step.words.calculations);
        let ideas = steps.iter().map(|step| step.words.ideas()).filter(|ideas| !ideas.is_empty());
        match self {
            Self::Calculations(fits) => at_least([2, 3], calculations.map(fits)),
            Self::Method(fits) => at_least([9, 10], calculations.map(fits)),
            Self::Ideas(fits) => at_least([2, 3], ideas.map(|ideas| ideas.iter().any(fits))),
            Self::Needs(fits) => ideas.flatten().any(|idea| fits(&idea)),
            Self::WorkingFor(word) => {
                let each =
                    |step: &Step| vec![said(step).contains(word); step.words.calculations.len()];
                at_least([2, 3], steps.iter().flat_map(each))
            }
            Self::Words(words) => at_least(
                [2, 3],
                steps.iter().map(said).map(|said| words.iter().any(|word| said.contains(word))),
            ),
        }
    }
}

fn said(step: &Step) -> String {
    format!("{} {}", step.words.nudge, step.words.reason)
}

/// Of none, no share is enough.
fn at_least([so_many, of_every]: [usize; 2], verdicts: impl Iterator<Item = bool>) -> bool {
    let verdicts = Vec::from_iter(verdicts);
    let fitting = verdicts.iter().filter(|&&fits| fits).count();
    fitting > 0 && fitting * of_every >= verdicts.len() * so_many
}

pub fn calculations(fits: impl Fn(&Calculation) -> bool + Send + Sync + 'static) -> Test {
    Test::Calculations(Box::new(fits))
}

pub fn method(fits: impl Fn(&Calculation) -> bool + Send + Sync + 'static) -> Test {
    Test::Method(Box::new(fits))
}

pub fn shows(fits: impl Fn(&Idea) -> bool + Send + Sync + 'static) -> Test {
    Test::Ideas(Box::new(fits))
}

pub fn needs(fits: impl Fn(&Idea) -> bool + Send + Sync + 'static) -> Test {
    Test::Needs(Box::new(fits))
}

pub fn says(words: &'static [&'static str]) -> Test {
    Test::Words(words)
}

pub fn works_out(word: &'static str) -> Test {
    Test::WorkingFor(word)
}

pub fn facts(focus: Focus, facts: Facts) -> Test {
    let is_method = facts.manner == Manner::Written && focus != Focus::AcrossZero;
    let fits = move |calculation: &Calculation| facts.has_calculation(calculation);
    if is_method { method(fits) } else { calculations(fits) }
}

pub fn table_facts(tables: &[i64]) -> Test {
    let tables = Tables::of(tables.iter().copied());
    calculations(move |fact| tables.is_some_and(|tables| tables.has_calculation(fact)))
}

/// Adding and subtracting whole numbers.
pub fn sums_within(most: i64) -> Test {
    calculations(move |sum| {
        sum.op.is_adding()
            && sum.numbers().all(|number| number.as_whole().is_some_and(|whole| whole <= most))
    })
}

/// Adding and subtracting, with at least one number of a sort.
pub fn sums_with(is_wanted: fn(Num) -> bool) -> Test {
    calculations(move |sum| sum.op.is_adding() && sum.numbers().any(is_wanted))
}

pub fn sums_without_exchange() -> Test {
    method(|sum| sum.op.is_adding() && !skills::exchanges(sum))
}

pub fn sums_with_exchange(most: i64) -> Test {
    calculations(move |sum| {
        skills::exchanges(sum) && sum.numbers().all(|number| number.value <= most.into())
    })
}

/// Going up or down by one of these.
pub fn steps_of(sizes: &'static [i64]) -> Test {
    calculations(move |sum| {
        sum.op.is_adding() && sum.wholes().is_some_and(|[_, step]| sizes.contains(&step))
    })
}

/// Putting a number together from what its places are worth.
pub fn place_parts() -> Test {
    calculations(|sum| {
        let has_few_digits = |part: &Num| part.to_string().trim_matches(['0', '.']).len() <= 2;
        sum.op == Op::Add && sum.operands.iter().all(has_few_digits)
    })
}

pub fn powers_of_ten() -> Test {
    calculations(|product| {
        !product.op.is_adding() && [10, 100, 1_000].map(Num::whole).contains(&product.operands[1])
    })
}

pub fn compares(is_wanted: fn(Num) -> bool) -> Test {
    shows(
        move |idea| matches!(*idea, Idea::Compare(one, other) if is_wanted(one) || is_wanted(other)),
    )
}

pub fn rounds_to(nearest: &'static [&'static str]) -> Test {
    shows(
        |idea| matches!(idea, Idea::Round { nearest: place, .. } if nearest.contains(&place.to_string().as_str())),
    )
}

pub fn parts_of_amounts(is_wanted: fn(Num) -> bool) -> Test {
    shows(
        move |idea| matches!(*idea, Idea::PartOf { part, .. } | Idea::WholeFrom { part, .. } if is_wanted(part)),
    )
}

pub fn is_fraction(number: Num) -> bool {
    number.stacked().is_some()
}

pub fn is_decimal(number: Num) -> bool {
    number.stacked().is_none() && number.as_whole().is_none()
}

pub fn is_more_than_one(number: Num) -> bool {
    is_fraction(number) && number.value > 1.into()
}
