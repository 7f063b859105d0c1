//! Rules that hold between two bounds, with numbers just inside and just outside each.
//!
//! With decoys on both sides, the way on cannot be found without the rule's own numbers.

use super::{
    Rule,
    numbers::{decimal, over, three_ways},
    rounding::Rounding,
};
use crate::{
    num::{Exact, Form, Num},
    rng::Rng,
};

pub fn between(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    Some(match year {
        ..=1 => {
            let low = rng.range(4..=9);
            let bounds = [low, low + rng.range(7..=8)].map(Num::whole);
            near(bounds, 4.into(), (1..=20).map(Num::whole))
        }
        2 => {
            let low = rng.range(22..=62);
            let bounds = [low, low + rng.range(12..=24)].map(Num::whole);
            near(bounds, 7.into(), (1..=100).map(Num::whole))
        }
        3 if rng.chance(1, 2) => {
            let unit = |bottom| Num::fraction(1, bottom);
            near(
                [rng.pick(&[9, 10])?, rng.pick(&[4, 5])?].map(unit),
                Exact::ONE,
                (2..=12).map(unit),
            )
        }
        3 => {
            let bottom = rng.pick(&[10, 12])?;
            let tops = [3, i64::from(bottom) - rng.range(3..=4)];
            near(tops.map(|top| Num::fraction(top, bottom)), Exact::ONE, over(bottom))
        }
        4 => {
            // Tenths among hundredths, since 0.45 looks larger than 0.5.
            let low = rng.pick(&[25, 30, 35, 40])?;
            let bounds = [low, low + rng.pick(&[30, 35])?];
            let hundredths = bounds.repeat(8).into_iter().map(|bound| bound + rng.range(-15..=15));
            let pool = (1..=9).map(|tenths| 10 * tenths).chain([7, 9]).chain(hundredths);
            near(bounds.map(decimal), Exact::ONE, pool.map(decimal))
        }
        _ => {
            let (tops, bottom) =
                rng.pick(&[([1, 2], 3), ([1, 3], 4), ([1, 3], 5), ([2, 3], 5), ([2, 4], 5)])?;
            let bottoms: Vec<u32> = if year == 5 {
                (2..=5).map(|by| by * bottom).collect()
            } else {
                (3..=12).collect()
            };
            let bounds = tops.map(|top| Num::fraction(top, bottom));
            near(bounds, Exact::new(1, 6), bottoms.into_iter().flat_map(over))
        }
    })
}

pub fn between_percentages(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let low = rng.pick(if year <= 5 { &[20, 30, 40] } else { &[25, 35, 45] })?;
    let bounds = [low, low + rng.pick(&[30, 40])?].map(|bound| three_ways(bound)[0]);
    Some(near(bounds, Exact::new(3, 20), (1..20).flat_map(|fives| three_ways(5 * fives))))
}

/// Those within reach of a bound. None is on one, where "between" could be read either way.
pub fn near(
    [low, high]: [Num; 2],
    reach: Exact,
    pool: impl Iterator<Item = Num>,
) -> (Rule, Vec<Num>) {
    let is_near = |number: &Num| {
        let gaps = [low, high].map(|bound| number.value - bound.value);
        !gaps.contains(&Exact::ZERO) && gaps.iter().any(|gap| (-reach..=reach).contains(gap))
    };
    (Rule::Between { low, high, signs: false }, pool.filter(is_near).collect())
}

pub fn rounding(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let (power, kept, dropped): (i32, u32, u32) = rng.pick(match year {
        ..=4 => &[(1, 2, 1), (2, 1, 2), (2, 2, 2), (3, 1, 3)],
        5 => &[(3, 2, 3), (4, 1, 4), (0, 2, 1), (-1, 2, 1)],
        _ => &[(2, 3, 2), (0, 2, 2), (-1, 2, 2), (-2, 3, 1)],
    })?;
    Some(rounding_of(power, [kept, dropped], rng))
}

/// To a power of ten, with so many digits before the first that is dropped, and so many from there.
pub fn rounding_of(power: i32, [kept, dropped]: [u32; 2], rng: &mut Rng) -> (Rule, Vec<Num>) {
    let nearest = Exact::from(10).pow(power);
    let count = rng.range(10i64.pow(kept - 1) + 1..=10i64.pow(kept) - 1);
    // The numbers are counted in their last place, of which `parts` make one step of rounding.
    let parts = 10i64.pow(dropped);
    let written = |value: Exact, places: i32| Num::new(value, Form::Decimal(places.max(0) as u8));
    let mut numbers = Vec::new();
    for halfway in [count * parts - parts / 2, count * parts + parts / 2] {
        // Each tenth of a step has its share, on both sides of halfway.
        for tenth in (-4..4).flat_map(|tenth| [tenth; 2]) {
            let last = halfway + tenth * parts / 10 + rng.range(0..=parts / 10 - 1);
            numbers.push(written(nearest * last / parts, dropped as i32 - power));
        }
    }
    let to = written(nearest * count, -power);
    let nearest = written(nearest, 0);
    (Rule::Rounds(Rounding { to, nearest }), numbers)
}
