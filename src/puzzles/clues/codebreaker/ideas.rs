//! What each mode makes its codes from: the numbers, the clues, the links and the slips.

use super::{DigitPlace, Ideas, Property, Relation, place::digits};
use crate::{engine::Settings, rng::Rng};

/// Linked numbers are added and multiplied in the head.
const LARGEST_LINKED: i64 = 50;

/// The numbers that a row may hold, in rising order: if it has no link, and if it has one.
pub fn pools(settings: &Settings<Ideas>, rng: &mut Rng) -> [Vec<i64>; 2] {
    let pool: Vec<i64> = match (settings.mode, settings.year) {
        (Ideas::PlaceValue, ..=2) => (10..=99).collect(),
        (Ideas::PlaceValue, year) => look_alikes(year, rng),
        (Ideas::Remainders, ..=4) => (10..=80).collect(),
        (Ideas::Remainders, year) => {
            let least = if year == 5 { rng.range(60..=200) } else { rng.range(200..=800) };
            (least..least + 150).collect()
        }
        (_, year) => {
            let largest = if year <= 4 { LARGEST_LINKED } else { 100 };
            return [largest, LARGEST_LINKED].map(|largest| (1..=largest).collect());
        }
    };
    [pool.clone(), pool]
}

/// Numbers made of the same few digits, so that only a digit's place tells them apart.
fn look_alikes(year: u8, rng: &mut Rng) -> Vec<i64> {
    let least = rng.range(0..=4);
    let mut numbers = vec![0];
    for place in 0..year {
        let mut choices = rng.shuffled(least.max(i64::from(place == 0))..least + 6);
        // From 125 to 256 numbers in all.
        choices.truncate(usize::from(8 - year));
        choices.sort_unstable();
        let longer = |number: &i64| Vec::from_iter(choices.iter().map(|digit| 10 * number + digit));
        numbers = numbers.iter().flat_map(longer).collect();
    }
    numbers
}

/// The `first` clue is the one that the mode is about.
pub fn property(
    settings: &Settings<Ideas>,
    first: bool,
    pool: &[i64],
    rng: &mut Rng,
) -> Option<Property> {
    match settings.mode {
        Ideas::PlaceValue => about_digits(settings.year, first, rng.pick(pool)?, rng),
        Ideas::Remainders => {
            let by = divisor(settings.year, first, rng)?;
            Some(Property::Remainder { by, leaves: rng.range(1..=by - 1) })
        }
        Ideas::Properties | Ideas::Primes | Ideas::Squares => about_factors(settings, first, rng),
    }
}

/// A year's numbers have as many digits as its own number.
fn places(year: u8) -> impl Iterator<Item = DigitPlace> {
    DigitPlace::ALL.into_iter().take(year.into())
}

/// Its numbers are taken from the `sample`, so that something in the pool fits.
fn about_digits(year: u8, first: bool, sample: i64, rng: &mut Rng) -> Option<Property> {
    let order = rng.shuffled(places(year));
    let places = [order[0], order[1]];
    let value = places[0].digit(sample) * places[0].unit();
    let choices = [
        Property::DigitWorth { value },
        Property::DigitWorth { value },
        Property::DoubleDigit { places },
        Property::GreaterDigit { places },
        Property::DigitSum { total: digits(sample).sum() },
    ];
    rng.pick(&choices[..if first { 3 } else { 5 }]).filter(|_| value > 0)
}

fn divisor(year: u8, first: bool, rng: &mut Rng) -> Option<i64> {
    match year {
        ..=5 => Some(rng.range(3..=9)),
        _ if first => rng.pick(&[11, 12, 13, 15, 25]),
        _ => rng.pick(&[4, 6, 7, 8, 9, 11, 12]),
    }
}

fn about_factors(settings: &Settings<Ideas>, first: bool, rng: &mut Rng) -> Option<Property> {
    let multiple = Property::Multiple { of: rng.range(3..=9) };
    let factor = Property::Factor { of: rng.pick(&[24, 30, 36, 40, 42, 48, 56, 60, 72])? };
    let common = [
        Property::CommonMultiple {
            of: rng.pick(&[[2, 3], [2, 5], [3, 4], [4, 6], [3, 5], [2, 7]])?,
        },
        Property::CommonFactor {
            of: rng.pick(&[
                [24, 36],
                [36, 54],
                [48, 72],
                [40, 60],
                [60, 90],
                [32, 48],
                [56, 84],
            ])?,
        },
    ];
    let than = 5 * rng.range(2..=8);
    let simple = rng.pick(&[
        Property::Odd,
        Property::Even,
        Property::Greater { than },
        Property::Less { than },
    ])?;
    match (first, settings.mode, settings.year) {
        (true, Ideas::Properties, ..=5) => Some(factor),
        (true, Ideas::Properties, _) => rng.pick(&common),
        (true, Ideas::Primes, _) => Some(Property::Prime),
        (true, Ideas::Squares, _) => Some(Property::Square),
        (false, Ideas::Properties | Ideas::Primes, ..=5) => {
            rng.pick(&[multiple, multiple, factor, simple])
        }
        (false, Ideas::Properties | Ideas::Primes, _) => {
            rng.pick(&[multiple, factor, common[0], common[1], simple])
        }
        (false, Ideas::Squares, _) => {
            rng.pick(&[Property::Cube, Property::Cube, multiple, factor, simple])
        }
        (_, Ideas::PlaceValue | Ideas::Remainders, _) => None,
    }
}

/// A sort of link. A factor pair's product is filled in once its numbers are chosen.
pub fn relation(settings: &Settings<Ideas>, rng: &mut Rng) -> Option<Relation> {
    const OF_FACTORS: [Relation; 5] = [
        Relation::FactorPair { of: 0 },
        Relation::Multiple,
        Relation::PrimeSum,
        Relation::SquareSum,
        Relation::CommonFactor,
    ];
    match (settings.mode, settings.year) {
        (Ideas::PlaceValue, year) => {
            let place = rng.pick(&Vec::from_iter(places(year)))?;
            let more = Relation::More { by: place.unit().max(10) };
            // A shared digit is far easier to find a partner for, so it is seldom tried.
            Some(if rng.chance(1, 10) { Relation::SameDigit { place } } else { more })
        }
        (Ideas::Remainders, year) => {
            Some(Relation::SameRemainder { by: divisor(year, false, rng)? })
        }
        (_, ..=4) => rng.pick(&OF_FACTORS[..2]),
        (_, 5) => rng.pick(&OF_FACTORS[..4]),
        _ => rng.pick(&OF_FACTORS),
    }
}

pub fn is_simple(property: Property) -> bool {
    matches!(
        property,
        Property::Odd | Property::Even | Property::Greater { .. } | Property::Less { .. }
    )
}

/// Whether a child might take the number to have the property, though it has not.
pub fn is_tempting(property: Property, number: i64) -> bool {
    match property {
        Property::Prime => number % 2 == 1 && number % 5 != 0,
        Property::Multiple { of } => number > of && (of % 2 == 1 || number % 2 == 0),
        Property::Factor { of } | Property::CommonFactor { of: [of, _] } => 2 * number < of,
        Property::CommonMultiple { of } => of.iter().any(|of| number % of == 0),
        Property::Cube => Property::Square.holds(number) || number % 3 == 0,
        // The right digit in the wrong place.
        Property::DigitWorth { value } => {
            digits(number).any(|digit| digits(value).next() == Some(digit))
        }
        Property::DoubleDigit { places: [high, low] } => {
            Property::DoubleDigit { places: [low, high] }.holds(number)
        }
        Property::DigitSum { total } => (digits(number).sum::<i64>() - total).abs() == 1,
        // One out, or counted up to the next multiple.
        Property::Remainder { by, leaves } => {
            (number % by - leaves).abs() == 1 || number % by == by - leaves
        }
        _ => true,
    }
}
