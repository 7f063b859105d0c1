//! A rule for each mode and year, with numbers that keep it and near misses that look like them.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::{Property, Rule, Settings, bands, focused};
use crate::{
    curriculum::{largest_number, tables},
    engine::{Choices, Recipe, Setting},
    num::{Exact, Form, Num},
    phrase,
    rng::Rng,
};

pub const OF: Setting = Setting::new("of", "Number in the rule", rule_numbers);
pub const PAIR: Setting = Setting::new("pair", "Numbers in the rule", rule_pairs);

/// Each has eight factors or more.
const RICH_IN_FACTORS: [u32; 16] =
    [24, 30, 36, 40, 42, 48, 54, 56, 60, 72, 80, 84, 90, 96, 100, 120];

/// 1 and 2 are factors of every number in a rule, and would make the smallest way on the right one.
const LEAST_TESTED: i64 = 3;

/// The `pair` setting counts these from 1. The common factors come first.
const PAIRS: [Rule; 12] = [
    Rule::CommonFactor { of: [24, 36] },
    Rule::CommonFactor { of: [36, 48] },
    Rule::CommonFactor { of: [36, 54] },
    Rule::CommonFactor { of: [40, 60] },
    Rule::CommonFactor { of: [48, 72] },
    Rule::CommonFactor { of: [60, 90] },
    Rule::CommonMultiple { of: [2, 3] },
    Rule::CommonMultiple { of: [3, 4] },
    Rule::CommonMultiple { of: [3, 5] },
    Rule::CommonMultiple { of: [4, 6] },
    Rule::CommonMultiple { of: [6, 8] },
    Rule::CommonMultiple { of: [6, 9] },
];

fn rich_in_factors(year: u8) -> &'static [u32] {
    if year <= 4 { &RICH_IN_FACTORS[..10] } else { &RICH_IN_FACTORS }
}

fn rule_numbers(recipe: &Recipe) -> Option<Choices> {
    use Property::*;
    let offered = match (recipe.mode_as(), recipe.year) {
        (Multiples, ..=4) => tables(recipe.year).iter().map(|&table| table as u32).collect(),
        (Multiples, _) => (2..=12).chain([15, 25]).collect(),
        (Factors, year) => rich_in_factors(year).to_vec(),
        (Divisible, _) => vec![2, 3, 4, 5, 6, 8, 9, 10],
        (Primes | Squares | Cubes | Common | Compare | Fractions | Percent, _) => return None,
        (OddEven | Rounding, _) => return None,
    };
    Some(Choices::of(offered, 0).labelled(|of| if of == 0 { "Any".into() } else { of.to_string() }))
}

fn rule_pairs(recipe: &Recipe) -> Option<Choices> {
    let label = |choice| match pair(choice) {
        Some(Rule::CommonFactor { of }) => format!("Factors of {}", phrase::and(of)),
        Some(Rule::CommonMultiple { of }) => format!("Multiples of {}", phrase::and(of)),
        _ => "Any".into(),
    };
    let applies = recipe.mode_as::<Property>() == Property::Common;
    applies.then(|| Choices::of(1..=PAIRS.len() as u32, 0).labelled(label))
}

pub fn pair(choice: u32) -> Option<Rule> {
    PAIRS.get(choice.checked_sub(1)? as usize).copied()
}

/// A rule, and numbers of both sorts to fill its maze with.
pub fn stock(settings: &Settings, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let year = settings.year;
    let chosen = |usual: &[i64], rng: &mut Rng| settings.of.or_else(|| rng.pick(usual));
    if let Some(focus) = settings.focus {
        return focused::stock(focus, year, rng);
    }
    let (rule, range, traps): (Rule, RangeInclusive<i64>, Vec<i64>) = match settings.mode {
        Property::Multiples => {
            let (usual, most): (&[i64], i64) = match year {
                ..=2 => (&[2, 5, 10], 10),
                3 => (&[3, 4, 8], 12),
                4 => (&[6, 7, 8, 9, 12], 12),
                _ => (&[6, 7, 8, 9, 12], 5 * i64::from(year - 2)),
            };
            let (of, most) = match settings.tables {
                Some(tables) => (chosen(&tables.list(), rng)?, most.min(12)),
                None => (chosen(usual, rng)?, most),
            };
            (Rule::Multiple { of }, of..=of * most, Vec::new())
        }
        Property::Factors => {
            let usual: Vec<i64> = rich_in_factors(year).iter().map(|&of| of.into()).collect();
            // Year 6 has outgrown the smallest.
            let skipped = if year == 6 { 8 } else { 0 };
            let of = chosen(&usual[skipped..], rng)?;
            // Small numbers are mostly factors, so each that is not must be there.
            let traps = (5..=10).filter(|small| of % small != 0).flat_map(|small| [small; 2]);
            (Rule::Factor { of }, LEAST_TESTED..=of, traps.chain([2 * of]).collect())
        }
        Property::Primes if year == 6 => (Rule::Prime, 20..=120, vec![51, 57, 87, 91, 111, 119]),
        Property::Primes => (Rule::Prime, 1..=100, vec![1, 51, 57, 87, 91]),
        Property::Squares => (
            Rule::Square,
            1..=if year <= 5 { 144 } else { 225 },
            vec![2, 8, 18, 24, 48, 56, 111, 125],
        ),
        Property::Cubes => (
            Rule::Cube,
            1..=if year == 6 { 1_728 } else { 1_000 },
            vec![3, 9, 16, 25, 36, 81, 100, 144, 256, 625, 900],
        ),
        Property::Divisible => {
            let range = if year <= 5 { 100..=500 } else { 500..=3_000 };
            (Rule::Divisible { by: chosen(&[3, 4, 6, 9], rng)? }, range, Vec::new())
        }
        Property::Common => {
            let usual = &PAIRS[..if year <= 5 { 6 } else { 12 }];
            return common(settings.pair.or_else(|| rng.pick(usual))?);
        }
        Property::Compare => return bands::between(year, rng),
        Property::Fractions => return equal_fractions(year, rng),
        Property::Percent if rng.chance(1, 2) => return bands::between_percentages(year, rng),
        Property::Percent => return equal_percentages(year, rng),
        Property::OddEven => {
            let steps = if year == 1 { [2, 5] } else { [5, 10] };
            let [one, other] = steps.map(|step| Rule::Counting { step });
            let rule = rng.pick(&[Rule::Odd, Rule::Odd, Rule::Even, Rule::Even, one, other])?;
            (rule, 1..=largest_number(year), Vec::new())
        }
        Property::Rounding => return bands::rounding(year, rng),
    };
    Some(of_wholes(rule, range, traps, rng))
}

/// Some of the range that keep the rule, their near misses, and the traps.
pub fn of_wholes(
    rule: Rule,
    range: RangeInclusive<i64>,
    traps: Vec<i64>,
    rng: &mut Rng,
) -> (Rule, Vec<Num>) {
    let (fitting, others): (Vec<i64>, Vec<i64>) =
        range.partition(|&whole| rule.holds(Num::whole(whole)));
    let mut wholes = rng.shuffled(fitting);
    wholes.truncate(30);
    let misses: Vec<i64> = wholes.iter().flat_map(|&whole| near_misses(whole, &others)).collect();
    (rule, wholes.into_iter().chain(misses).chain(traps).map(Num::whole).collect())
}

/// The two nearest that are odd, even, or end in 5 or 0 just as it does, so that a glance tells
/// nothing.
fn near_misses(whole: i64, others: &[i64]) -> Vec<i64> {
    let place = others.partition_point(|&other| other < whole);
    let mut near = others[place.saturating_sub(20)..others.len().min(place + 20)].to_vec();
    near.sort_by_key(|other| (other.gcd(&10) != whole.gcd(&10), other.abs_diff(whole)));
    // Where the last digit is the whole test, there are none, and a wider spread serves better.
    let alike = near.first().is_some_and(|other| other.gcd(&10) == whole.gcd(&10));
    near.truncate(if alike { 2 } else { 10 });
    near
}

/// Every decoy passes half of the test, but for a few small ones among common factors.
fn common(rule: Rule) -> Option<(Rule, Vec<Num>)> {
    let mut wholes: Vec<i64> = match rule {
        // A decoy above the highest common factor could be told by its size.
        Rule::CommonFactor { of: [a, b] } => (LEAST_TESTED..=a.gcd(&b))
            .filter(|&whole| whole <= 8 || a % whole == 0 || b % whole == 0)
            .collect(),
        Rule::CommonMultiple { of: [a, b] } => {
            (1..=(8 * a.lcm(&b)).max(72)).filter(|whole| whole % a == 0 || whole % b == 0).collect()
        }
        _ => return None,
    };
    wholes.sort_unstable();
    wholes.dedup();
    Some((rule, wholes.into_iter().map(Num::whole).collect()))
}

fn equal_fractions(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let targets =
        [(1, 2), (1, 3), (1, 4), (2, 3), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5), (5, 6), (3, 8)];
    let (targets, most) = match year {
        ..=3 => (&targets[..5], 6),
        4 => (&targets[1..7], 8),
        5 => (&targets[3..], 10),
        _ => (&targets[3..], 12),
    };
    let (top, bottom): (u32, u32) = rng.pick(targets)?;
    let finest = if year == 3 { 12 } else { u32::MAX };
    // A decoy pairs the same tops and bottoms wrongly, or adds to both instead of multiplying.
    let terms = (2..=most.min(finest / bottom)).flat_map(|by| {
        let high = top * by;
        let low = bottom * by;
        let near = if by % 2 == 0 { (high + 1, low) } else { (high - 1, low) };
        [(high, low), near, (high, low + bottom), (top + by, bottom + by)]
    });
    let fractions = terms
        .filter(|&(top, bottom)| top < bottom && bottom <= finest)
        .map(|(top, bottom)| Num::fraction(top.into(), bottom));
    Some((Rule::Equal { to: Num::fraction(top.into(), bottom) }, fractions.collect()))
}

fn equal_percentages(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let equal = rng.pick(if year <= 5 {
        &[10, 20, 25, 40, 50, 80][..]
    } else {
        &[20, 25, 30, 40, 60, 70, 75, 80]
    })?;
    let every_way = |hundredths: i64| {
        let bottoms = [10, 20, 50, 100]
            .into_iter()
            .filter(move |&bottom| hundredths * i64::from(bottom) % 100 == 0);
        three_ways(hundredths).into_iter().chain(
            bottoms.map(move |bottom| decimal(hundredths).written_as(Form::Fraction(bottom))),
        )
    };
    // 3/4 misread as 0.34, and 40% as 0.04 or 1/40.
    let (top, bottom) = decimal(equal).terms();
    let misread = [if bottom < 10 { 10 * top + bottom } else { top }, (equal / 10).max(1)];
    let misread = misread.into_iter().flat_map(|hundredths| every_way(hundredths).take(2));
    let numbers = [equal, equal - 5, equal + 10].into_iter().flat_map(every_way).chain(misread);
    let to = rng.pick(&three_ways(equal))?;
    let numbers =
        numbers.chain([Num::fraction(1, equal as u32)]).filter(|number| !number.looks_like(to));
    Some((Rule::Equal { to }, numbers.collect()))
}

/// Every proper fraction with this denominator.
pub fn over(bottom: u32) -> impl Iterator<Item = Num> {
    (1..bottom.into()).map(move |top| Num::fraction(top, bottom))
}

pub fn three_ways(hundredths: i64) -> [Num; 3] {
    [Form::Percent, Form::WHOLE, Form::LOWEST_TERMS]
        .map(|form| decimal(hundredths).written_as(form))
}

pub fn decimal(hundredths: i64) -> Num {
    Num::new(Exact::new(hundredths, 100), Form::WHOLE)
}
