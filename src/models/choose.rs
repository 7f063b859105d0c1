//! The models of an idea, with the usual one first.

use super::{
    Frame, Idea, Method, Model, Sort, array, bar, clock, coins, column,
    division::{self, Division},
    expression, fractions, grid, known_fact, number_line, numerals, part_whole, pieces,
    place_value, rectangles, sharing, ten_frame, usual, words,
};
use crate::num::{Calculation, Exact, Expression, Form, Num, Op};

/// More than this in one step are a check down a list, and its last few are what settle it.
const MOST_IDEAS: usize = 3;
/// A card has room for so many tabs.
const MOST_METHODS: usize = 5;

#[derive(Clone)]
pub struct Models {
    pub sort: Sort,
    /// The usual one first. Never empty.
    pub all: Vec<Model>,
}

impl Models {
    /// One for each thing that a step has to show, in turn. With no year, the numbers decide.
    pub fn of_step(ideas: &[Idea], year: Option<u8>) -> Vec<Self> {
        let ideas = ideas.iter().flat_map(in_turn).filter(|idea| match idea {
            Idea::Calculation(calculation) => !usual::needs_no_picture(calculation, year),
            _ => true,
        });
        let mut last =
            Vec::from_iter(ideas.rev().filter_map(|idea| Self::of(&idea, year)).take(MOST_IDEAS));
        last.reverse();
        last
    }

    /// A step's as one: the last idea's methods, each after the frames of the ideas before it.
    pub fn joined(mut each: Vec<Self>) -> Vec<Model> {
        let mut all = each.pop().map(|last| last.all).unwrap_or_default();
        for model in &mut all {
            model.frames.splice(..0, each.iter().flat_map(|earlier| earlier.all[0].frames.clone()));
        }
        all
    }

    /// The usual one, if there is none by that method.
    pub fn by(&self, method: Option<Method>) -> &Model {
        self.all
            .iter()
            .find(|model| Some(model.method.id()) == method.map(Method::id))
            .unwrap_or(&self.all[0])
    }

    /// `None` if there is no working to show.
    pub fn of(idea: &Idea, year: Option<u8>) -> Option<Self> {
        let (sort, ways) = match *idea {
            Idea::Calculation(ref calculation) => ways_to_calculate(calculation, year)?,
            Idea::By(method, ref calculation) => {
                let (_, mut ways) = ways_to_calculate(calculation, year)?;
                ways.retain(|way| way.as_ref().is_some_and(|way| way.method != method));
                ways.insert(0, by_method(method, calculating(method, calculation, year)));
                (Sort::Other, ways)
            }
            Idea::Remainder { number, by } => {
                let division = Division::leaving(number, by)?;
                let (sort, methods) = usual::for_remainder(number, by, year);
                let way = |method| by_method(method, dividing(method, &division, year));
                (sort, methods.into_iter().map(for_division).map(way).collect())
            }
            _ => (Sort::Other, ways_to_show(idea, year)),
        };
        let all = Vec::from_iter(ways.into_iter().flatten().take(MOST_METHODS));
        (!all.is_empty()).then_some(Self { sort, all })
    }
}

/// Taking away or dividing several times is done a pair at a time.
fn in_turn(idea: &Idea) -> Vec<Idea> {
    match idea {
        Idea::Calculation(chain)
            if chain.operands.len() > 2 && matches!(chain.op, Op::Subtract | Op::Divide) =>
        {
            chain.in_pairs().into_iter().map(Idea::from).collect()
        }
        _ => vec![idea.clone()],
    }
}

fn by_method(method: Method, frames: Option<Vec<Frame>>) -> Option<Model> {
    Some(Model { method, frames: frames? })
}

/// A division in columns has a name of its own.
fn for_division(method: Method) -> Method {
    if method == Method::Column { Method::ShortDivision } else { method }
}

fn ways_to_show(idea: &Idea, year: Option<u8>) -> Vec<Option<Model>> {
    let only = |method, frames| vec![by_method(method, frames)];
    match *idea {
        Idea::Calculation(_) | Idea::By(..) | Idea::Remainder { .. } => Vec::new(),
        Idea::PartOf { part, amount } => {
            only(Method::Bar, bar::percent_of(part, amount).or_else(|| bar::part_of(part, amount)))
        }
        Idea::WholeFrom { part, amount } => only(Method::Bar, bar::whole_from(part, amount)),
        Idea::Share { total, ratio } => only(Method::Bar, bar::share(total, ratio)),
        Idea::Letter { known, total, letter } => {
            only(Method::Bar, bar::letter(known, total, letter))
        }
        Idea::Sides { measure, size, ref fitting } => {
            only(Method::Array, rectangles::sides(measure, size, fitting))
        }
        Idea::Power { number, times } => only(Method::Words, words::power(number, times)),
        Idea::Divides { number, by } => only(Method::Words, words::divides(number, by)),
        Idea::Compare(left, right) => vec![
            by_method(Method::FractionBars, fractions::compare(left, right, year)),
            by_method(Method::NumberLine, Some(number_line::compare(left, right))),
        ],
        Idea::Convert { units, ref calculation } => vec![
            by_method(Method::Words, words::convert(units, calculation)),
            by_method(Method::PlaceValue, place_value::shift(calculation)),
        ],
        Idea::Round { number, nearest } => {
            only(Method::Rounding, number_line::round(number, nearest))
        }
        Idea::Numeral(ref groups) => only(Method::Numerals, numerals::frames(groups)),
        Idea::Clock { time, ref reading, is_in_words } => {
            only(Method::Clock, Some(clock::frames(time, reading, is_in_words)))
        }
        Idea::Later { time, by } => only(Method::NumberLine, number_line::later(time, by)),
        Idea::Afternoon(time) => only(Method::NumberLine, Some(number_line::afternoon(time))),
        Idea::Coins(ref pence) => {
            let sum = Calculation::chain(Op::Add, pence.iter().copied(), pence.iter().sum::<i64>());
            let others = ways_to_calculate(&sum, year).map(|(_, ways)| ways).unwrap_or_default();
            [only(Method::Coins, coins::total(pence)), others].concat()
        }
        Idea::Change { price, paid } => {
            let [price_in_pounds, paid_in_pounds] =
                [price, paid].map(|pence| Num::new(Exact::new(pence, 100), Form::Money));
            let in_pounds = Calculation::worked(paid_in_pounds, Op::Subtract, price_in_pounds);
            let in_pence = Calculation::new(paid, Op::Subtract, price, paid - price);
            vec![
                by_method(Method::Coins, in_pounds.and_then(|sum| coins::change(&sum))),
                by_method(Method::NumberLine, number_line::frames(&in_pence, year)),
            ]
        }
        Idea::Dealt { total, groups } => only(Method::Array, sharing::frames(total, groups)),
        Idea::Order(ref line) => only(Method::Expression, expression::frames(line)),
        Idea::Digits { number, ref places } => {
            only(Method::PlaceValue, place_value::worth(number, places))
        }
        Idea::OddOrEven(number) => only(Method::TenFrame, ten_frame::pairs(number)),
        Idea::Scale { step, value, is_pictured } => {
            only(Method::NumberLine, number_line::scale(step, value, is_pictured))
        }
    }
}

fn ways_to_calculate(
    calculation: &Calculation,
    year: Option<u8>,
) -> Option<(Sort, Vec<Option<Model>>)> {
    if calculation.operands.len() < 2 || !calculation.is_true() {
        return None;
    }
    let (sort, methods) = usual::for_calculation(calculation, year);
    let way = |method| by_method(method, calculating(method, calculation, year));
    let named = |method| if calculation.op == Op::Divide { for_division(method) } else { method };
    let mut ways = Vec::from_iter(methods.into_iter().map(named).map(way));
    if ways.iter().all(Option::is_none) {
        ways.push(way(Method::Words));
    }
    Some((sort, ways))
}

/// `None` where the numbers are too many or too large for that picture.
fn calculating(method: Method, calculation: &Calculation, year: Option<u8>) -> Option<Vec<Frame>> {
    let has_columns = !usual::is_before_columns(calculation, year);
    match method {
        Method::ShortDivision | Method::Grid | Method::Array | Method::LongDivision
            if calculation.op == Op::Divide =>
        {
            dividing(method, &Division::exact(calculation)?, year)
        }
        Method::TenFrame => ten_frame::frames(calculation),
        Method::PartWhole => part_whole::frames(calculation, part_whole::Outline::Circles),
        Method::NumberLine => number_line::frames(calculation, year),
        Method::BaseTen => pieces::frames(calculation, pieces::Material::Blocks, has_columns),
        Method::Counters => pieces::frames(calculation, pieces::Material::Counters, has_columns),
        Method::Bar => bar::frames(calculation, year),
        Method::Column => column::frames(calculation),
        Method::Array => array::product(calculation, year),
        Method::Grid => grid::product(calculation),
        Method::FractionBars => fractions::frames(calculation),
        Method::KnownFact => {
            known_fact::frames(calculation).or_else(|| known_fact::adjusted(calculation))
        }
        Method::PlaceValue => {
            place_value::cards(calculation).or_else(|| place_value::shift(calculation))
        }
        Method::Coins => coins::change(calculation),
        Method::Expression => {
            expression::frames(&Expression::chain(calculation.op, &calculation.operands))
        }
        Method::Words => words::calculation(calculation),
        Method::ShortDivision
        | Method::LongDivision
        | Method::Rounding
        | Method::Numerals
        | Method::Clock => None,
    }
}

fn dividing(method: Method, division: &Division, year: Option<u8>) -> Option<Vec<Frame>> {
    match method {
        Method::ShortDivision => division::short(division),
        Method::LongDivision => division::long(division),
        Method::Grid => grid::chunks(division),
        Method::Array => array::quotient(division, year),
        Method::NumberLine => number_line::steps_into(division),
        _ => None,
    }
}
