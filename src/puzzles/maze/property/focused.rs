//! The rule and the numbers of a maze that keeps to one focus.

use super::{Rule, bands, numbers::of_wholes};
use crate::{
    curriculum::Focus,
    num::{Exact, Form, Num},
    rng::Rng,
};

/// How many numbers are drawn near each bound.
const NEAR_A_BOUND: usize = 30;

pub fn compares(focus: Focus) -> bool {
    use Focus::*;
    matches!(focus, Signs | BetweenTens | CompareWholes | CompareDecimals | CompareMixed)
}

/// Seven of them would not fit across a page.
pub fn has_long_numbers(focus: Focus, year: u8) -> bool {
    year >= 5 && (focus == Focus::CompareWholes || rounds_to(focus) > Some(0))
}

/// The power of ten.
pub fn rounds_to(focus: Focus) -> Option<i32> {
    use Focus::*;
    let places = [
        NearestTenth,
        NearestWhole,
        Nearest10,
        Nearest100,
        Nearest1000,
        Nearest10000,
        Nearest100000,
        NearestMillion,
    ];
    (-1..).zip(places).find(|&(_, place)| place == focus).map(|(power, _)| power)
}

pub fn stock(focus: Focus, year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let largest = if year == 1 { 20 } else { 100 };
    Some(match focus {
        Focus::OddAndEven => {
            of_wholes(rng.pick(&[Rule::Odd, Rule::Even])?, 1..=largest, Vec::new(), rng)
        }
        Focus::Counting => {
            let step = rng.pick(if year == 1 { &[2, 5, 10] } else { &[2, 3, 5, 10] })?;
            of_wholes(Rule::Counting { step }, 1..=(12 * step).min(100), Vec::new(), rng)
        }
        Focus::Signs => match bands::between(year, rng)? {
            (Rule::Between { low, high, .. }, numbers) => {
                (Rule::Between { low, high, signs: true }, numbers)
            }
            _ => return None,
        },
        Focus::BetweenTens => between_tens(year, rng),
        Focus::CompareWholes => alike_in_front(u32::from(year) + u32::from(year >= 5), 1, rng),
        Focus::CompareDecimals => alike_in_front(4, 1_000, rng),
        Focus::CompareMixed => mixed_numbers(rng)?,
        _ => {
            let power = rounds_to(focus)?;
            let digits = match power {
                -1 => [2, 1],
                0 if year == 4 => [2, 1],
                0 => [2, 2],
                // A year's numbers have as many digits as its own number, and at least one is kept.
                _ => [(i32::from(year) - power).clamp(1, 3) as u32, power as u32],
            };
            bands::rounding_of(power, digits, rng)
        }
    })
}

/// From one ten to the next, or in Year 3 as often from one hundred to the next.
fn between_tens(year: u8, rng: &mut Rng) -> (Rule, Vec<Num>) {
    let step = if year > 2 && rng.chance(1, 2) { 100 } else { 10 };
    let hundreds = if year > 2 && step == 10 { 100 * rng.range(1..=9) } else { 0 };
    let low = hundreds + step * rng.range(2..=7);
    let numbers = (low - step..=low + 2 * step).map(Num::whole);
    bands::near([low, low + step].map(Num::whole), step.into(), numbers)
}

/// The bounds share their first digit, and a number may share more with one, so that it has to be
/// compared place by place. All are counted in so many parts of 1.
fn alike_in_front(digits: u32, in_one: i64, rng: &mut Rng) -> (Rule, Vec<Num>) {
    let second_place = 10_i64.pow(digits - 2);
    let front = 10 * rng.range(1..=9) + rng.range(2..=4);
    let bounds = [front, front + rng.range(2..=3)]
        .map(|front| front * second_place + rng.range(1..=9) * second_place / 10);
    let written = |count: i64| Num::new(Exact::new(count, in_one), Form::WHOLE);
    let mut numbers = Vec::new();
    for bound in bounds.repeat(NEAR_A_BOUND) {
        let reach = if rng.chance(1, 2) { second_place } else { second_place / 2 };
        let count = bound + rng.range(-reach..=reach);
        // A short decimal looks smaller than a long one.
        let rounded_to = if in_one > 1 { 10_i64.pow(rng.below(3) as u32) } else { 1 };
        numbers.push(written(count - count % rounded_to));
    }
    bands::near(bounds.map(written), Exact::new(2 * second_place, in_one), numbers.into_iter())
}

fn mixed_numbers(rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let bottom: u32 = rng.pick(&[5, 7, 8, 10])?;
    let parts = i64::from(bottom);
    let written = |top| Num::fraction(top, bottom).written_as(Form::Mixed(bottom));
    let low = parts * rng.range(2..=5) + rng.range(2..=parts - 2);
    let high = low - low % parts + 2 * parts + rng.range(1..=parts / 2);
    let numbers = (low - parts..=high + parts).filter(|top| top % parts != 0).map(written);
    Some(bands::near([low, high].map(written), Exact::ONE, numbers))
}
