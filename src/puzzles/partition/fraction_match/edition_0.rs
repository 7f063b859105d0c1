//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{Data, FractionMatch, Matching, Rule};
use crate::{
    engine::{Puzzle, Settings},
    num::{Exact, Form, Num},
    puzzles::partition::{
        climb::oblong,
        groups::{
            Goal,
            build::{Brief, Filled},
        },
    },
    rng::Rng,
};

/// One value in each of the ways that it may be written.
type Family = Vec<Num>;

/// Three or four values, whatever the size of the grid.
pub fn puzzle(settings: &Settings<Matching>, rng: &mut Rng) -> Option<FractionMatch> {
    let plan = plan(settings, Goal::Equal);
    let families = match settings.mode {
        Matching::Percent => conversions(settings.year, rng)?,
        Matching::Trios => equivalents(settings.year, 3, rng).take(3).collect(),
        _ => equivalents(settings.year, 2, rng).take(4).collect(),
    };
    let filled = plan.fill(rng, |size, rng| Some(vec![rng.below(families.len()) as i64; size]))?;
    FractionMatch::new(Data::of(&plan, Rule::Equal, &written_out(&filled, &families, rng)?)).ok()
}

fn plan(settings: &Settings<Matching>, goal: Goal<i64>) -> Brief {
    let size = if settings.mode == Matching::Trios { 3 } else { 2 };
    Brief { grid: oblong(settings.size), level: settings.level, goal, sizes: size..=size }
}

/// Each group is of one family, and no two of its squares are written alike.
fn written_out(
    Filled { groups, values }: &Filled,
    families: &[Family],
    rng: &mut Rng,
) -> Option<Vec<Num>> {
    let mut numbers = vec![Num::whole(0); values.len()];
    for group in groups {
        let forms = rng.shuffled(families[values[group.first()?] as usize].iter().copied());
        for (square, form) in group.iter().zip(forms) {
            numbers[square] = form;
        }
    }
    Some(numbers)
}

/// The fraction with its top and bottom multiplied by 1, 2, 3 and so on, as far as the year goes.
fn multiples(value: Exact, year: u8) -> Family {
    let (top, bottom) = value.into_raw();
    let (most_times, largest) = match year {
        ..=3 => (6, 12),
        4 => (5, 20),
        5 => (6, 30),
        _ => (8, 48),
    };
    let times = (1..=most_times).filter(|times| bottom * times <= largest);
    // Year 5 meets the same fractions as hundredths.
    let hundredths = (year >= 5 && 100 % bottom == 0).then(|| 100 / bottom);
    times
        .chain(hundredths)
        .map(|times| Num::fraction(top * times, (bottom * times) as u32))
        .collect()
}

/// The fractions below 1 that this year simplifies to.
fn simplest_fractions(year: u8) -> Vec<Exact> {
    let bottoms: &[i64] = match year {
        ..=3 => &[2, 3, 4, 5],
        4 => &[2, 3, 4, 5, 6],
        5 => &[2, 3, 4, 5, 6, 8, 10],
        _ => &[3, 4, 5, 6, 7, 8, 9, 10, 12],
    };
    let over = |&bottom: &i64| {
        (1..bottom).map(move |top| Exact::new(top, bottom)).filter(move |f| *f.denom() == bottom)
    };
    bottoms.iter().flat_map(over).collect()
}

/// The families with enough forms for a group, in a random order.
fn equivalents(year: u8, group: usize, rng: &mut Rng) -> impl Iterator<Item = Family> + use<> {
    let families =
        rng.shuffled(simplest_fractions(year)).into_iter().map(move |value| multiples(value, year));
    families.filter(move |family| family.len() >= group)
}

/// Two pairs of values that pupils mix up, such as 3/4 and 0.34, or 0.7 and 7%.
fn conversions(year: u8, rng: &mut Rng) -> Option<Vec<Family>> {
    // In thousandths. The first of each is a half, a quarter, a fifth or an eighth.
    const LOOKALIKES: [[i64; 2]; 10] = [
        [500, 120],
        [500, 50],
        [250, 140],
        [250, 400],
        [750, 340],
        [200, 150],
        [800, 450],
        [600, 350],
        [125, 180],
        [375, 380],
    ];
    let first = rng.pick(&LOOKALIKES[..[5, 8, 10][usize::from(year.clamp(4, 6)) - 4]])?;
    let digits: Vec<i64> = (1..=9)
        .filter(|digit| !first.contains(&(digit * 100)) && !first.contains(&(digit * 10)))
        .collect();
    let digit = rng.pick(&digits)?;
    let family = |thousandths| {
        let number = Num::new(Exact::new(thousandths, 1000), Form::WHOLE);
        let simplest = *number.value.denom();
        let is_known = simplest <= [4, 25, 50][usize::from(year.clamp(4, 6)) - 4];
        let over = [10, 100].into_iter().find(|&over| i64::from(over) % simplest == 0);
        let fraction = match over {
            Some(over) if !is_known => Form::Fraction(over),
            _ => Form::LOWEST_TERMS,
        };
        let mut forms = vec![Form::Decimal(1), fraction];
        if year >= 5 {
            forms.push(Form::Percent);
        }
        forms.into_iter().map(|form| number.written_as(form)).collect()
    };
    Some(first.into_iter().chain([digit * 100, digit * 10]).map(family).collect())
}
