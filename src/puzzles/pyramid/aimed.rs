//! Making a pyramid whose calculations are aimed at a skill or a year, and which fits a page.
//!
//! The givens settle which calculations are needed, so they come first. Bottom rows are then drawn
//! to suit, until one gives the right calculations.

use std::ops::RangeInclusive;

use num_integer::binomial;

use super::{Numbers::*, Pyramid, Settings, build, givens, wall::Wall};
use crate::{
    curriculum::{Skills, is_taught, largest_number, skills::Exchange, tables},
    engine::Recipe,
    num::{Calculation, Exact, Form, Op},
    refusal::{Result, require},
    rng::Rng,
};

const BOTTOM_ROWS_TRIED: usize = 100;
const DRAWS: usize = 1000;
/// With more, even a bottom row of 1s carries.
const MOST_ROWS_WITHOUT_EXCHANGE: usize = 4;

/// Whether a bottom row drawn freely might not do.
pub fn is_needed(settings: &Settings) -> bool {
    let Settings { mode, year, wall, largest, skills, .. } = *settings;
    !skills.is_none()
        || match mode {
            Multiply => wall.rows == 3 || year == 6,
            Fraction | Decimal if year == 6 => true,
            Fraction => false,
            Whole | Decimal | Money | Algebra => {
                largest * parts(settings) * wall.weight() > printable(settings)
            }
        }
}

/// The most rows to offer and the usual number, given those of the mode and year.
pub fn rows(recipe: &Recipe, most: u32, usual: u32) -> (u32, u32) {
    let skills = recipe.skills;
    if skills.is_none() {
        return (most, usual);
    }
    let is_whole = recipe.mode_as::<super::Numbers>() == Whole;
    let top = skills.within.map_or(largest_number(recipe.year), i64::from);
    // In the tightest walls so few bottom rows carry that finding one is slow.
    let spare = if skills.exchange == Some(Exchange::Most) { 2 } else { 1 };
    let has_room =
        |&rows: &u32| !is_whole || spare * roomy_top(Wall { rows: rows as usize }, skills) <= top;
    let (most, usual) = match skills.exchange {
        Some(Exchange::None) => (MOST_ROWS_WITHOUT_EXCHANGE as u32, 3),
        _ if is_whole && skills.rules.is_some() => (most.max(4), usual),
        _ => (most, usual),
    };
    let most = (3..=most).rfind(has_room).unwrap_or(3);
    let usual = if skills.rules.is_some() { recipe.level.of([3, 4, 5]) } else { usual };
    (most, usual.min(most))
}

pub fn check(settings: &Settings) -> Result<()> {
    let Settings { mode, wall, largest, skills, .. } = *settings;
    let rows = wall.rows;
    let carries = skills.exchange == Some(Exchange::Most);
    require!(
        skills.exchange != Some(Exchange::None) || rows <= MOST_ROWS_WITHOUT_EXCHANGE,
        "a wall with exchange=none has 3 or 4 rows, not {rows}; change rows or exchange"
    );
    let least = if carries { roomy_top(wall, skills) } else { wall.weight() };
    require!(
        skills.within.is_none_or(|within| i64::from(within) >= least),
        "a wall of {rows} rows{} needs within to be at least {least}; change rows or within",
        if carries { " with exchange=most" } else { "" }
    );
    require!(
        !carries || mode != Whole || !(1..9).contains(&largest),
        "exchange=most needs largest to be at least 9; change largest or exchange"
    );
    Ok(())
}

/// The least top that leaves the bottom row a fair choice of numbers.
fn roomy_top(wall: Wall, skills: Skills) -> i64 {
    wall.weight() * if skills.exchange == Some(Exchange::Most) { 5 } else { 2 }
}

pub fn pyramid(settings: &Settings, rng: &mut Rng) -> Option<Pyramid> {
    let givens = match settings.skills.rules {
        Some(rules) => givens::for_one_rule(settings.wall, rules, rng),
        None => givens::choose(settings, rng)?,
    };
    (0..BOTTOM_ROWS_TRIED).find_map(|_| {
        let (bottom, form) = bottom_row(settings, rng)?;
        build::showing(settings, bottom, form, givens).filter(|pyramid| suits(pyramid, settings))
    })
}

fn suits(pyramid: &Pyramid, settings: &Settings) -> bool {
    let calculations = pyramid.calculations();
    let year = settings.year;
    let suits_year = match settings.mode {
        Multiply => calculations.iter().all(|product| has_a_method(product, year)),
        Fraction if year == 6 => {
            let unrelated = calculations.iter().filter(|sum| has_unrelated_denominators(sum));
            3 * unrelated.count() >= calculations.len()
        }
        Whole | Decimal | Money | Fraction | Algebra => true,
    };
    suits_year && settings.skills.are_kept_by(&calculations)
}

/// Long multiplication comes in Year 5, and dividing by more than a table in Year 6.
fn has_a_method(product: &Calculation, year: u8) -> bool {
    let Some([left, right]) = product.wholes() else { return false };
    is_taught(product, year)
        && match product.op {
            Op::Divide => year == 6 || right == 1 || tables(year).contains(&right),
            _ => year >= 5 || left.min(right) <= 12,
        }
}

fn has_unrelated_denominators(sum: &Calculation) -> bool {
    let [one, other] = [0, 1].map(|place| sum.operands[place].terms().1);
    one % other != 0 && other % one != 0
}

fn bottom_row(settings: &Settings, rng: &mut Rng) -> Option<(Vec<Exact>, Form)> {
    let Settings { mode, year, wall, largest, skills, .. } = *settings;
    if mode == Multiply && year == 6 && wall.rows == 3 && largest >= 10 {
        // From 4 × 4 up, the top brick is a long multiplication.
        return Some(((0..3).map(|_| rng.range(4..=largest).into()).collect(), Form::WHOLE));
    }
    if matches!(mode, Multiply | Fraction) {
        return build::bottom_row(settings, rng);
    }
    let parts = parts(settings);
    let top = match skills.within {
        Some(within) => within.into(),
        None if largest == 0 => largest_number(year).max(roomy_top(wall, skills)),
        None => printable(settings),
    };
    let most = if largest == 0 { top } else { largest * parts };
    let bottom = match skills.exchange {
        Some(Exchange::None) => without_exchange(wall, most, top, rng)?,
        _ => under(wall, 1..=most, top, rng)?,
    };
    let form = if mode == Money { Form::Money } else { Form::WHOLE };
    Some((bottom.into_iter().map(|brick| Exact::new(brick, parts)).collect(), form))
}

/// Each brick is a whole number of these parts of 1.
fn parts(settings: &Settings) -> i64 {
    match (settings.mode, settings.year) {
        (Decimal, 4) => 10,
        (Decimal, 6) => 1000,
        // Columns that are only ever 0 or 5 would leave little to exchange.
        (Money, 4) if settings.skills.exchange.is_none() => 20,
        (Decimal | Money, _) => 100,
        (Whole | Fraction | Multiply | Algebra, _) => 1,
    }
}

/// The largest top, in parts, whose digits a page has room for: seven to a brick in seven rows,
/// and one more for each row fewer. A pound sign takes the place of one.
fn printable(settings: &Settings) -> i64 {
    let digits = 14 - settings.wall.rows as u32;
    match settings.mode {
        Money => 10i64.pow(digits - 3) * parts(settings) - 1,
        _ => 10i64.pow(digits) - 1,
    }
}

/// A bottom row from this range, on which the top brick comes to at most `top`.
fn under(wall: Wall, range: RangeInclusive<i64>, top: i64, rng: &mut Rng) -> Option<Vec<i64>> {
    let (least, most) = range.into_inner();
    // Much above the mean, a brick would hardly ever fit.
    let most = most.min(least + 4 * (top - least * wall.weight()) / wall.weight());
    let height = wall.rows as i64 - 1;
    (0..DRAWS).find_map(|_| {
        let bottom: Vec<i64> = (0..wall.rows).map(|_| rng.range(least..=most)).collect();
        let total: i64 = (0..).zip(&bottom).map(|(col, brick)| binomial(height, col) * brick).sum();
        (total <= top).then_some(bottom)
    })
}

/// Nothing carries just when the ones, the tens and so on each make a wall that stays below 10.
fn without_exchange(wall: Wall, most: i64, top: i64, rng: &mut Rng) -> Option<Vec<i64>> {
    let mut bottom = vec![0; wall.rows];
    for place in (0..=most.ilog10()).map(|power| 10i64.pow(power)) {
        // The largest digit that leaves the lower places free to be 9s.
        let [most, top] = [most, top].map(|limit| ((limit + 1) / place - 1).clamp(0, 9));
        // Left to chance, most of the digits would be 0.
        let least = i64::from(most > 0 && top >= 2 * wall.weight() && rng.chance(4, 5));
        for (brick, digit) in bottom.iter_mut().zip(under(wall, least..=most, top, rng)?) {
            *brick += digit * place;
        }
    }
    (!bottom.contains(&0)).then_some(bottom)
}
