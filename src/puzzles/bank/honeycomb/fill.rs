//! A full honeycomb: whole numbers, every line that they suit, and how they are written.

use std::ops::RangeInclusive;

use super::{Line, Variant, angles, shape::Shape};
use crate::{
    board::Bits,
    curriculum::largest_number,
    engine::Settings,
    num::{Exact, Form, Num},
    rng::Rng,
};

pub struct Filling {
    pub numbers: Vec<i64>,
    pub lines: Vec<Line>,
    pub unit: Unit,
}

/// What the whole numbers count: eighths, say. The reasoning is the same whatever it is.
#[derive(Clone, Copy)]
pub struct Unit {
    parts: i64,
    form: Form,
}

impl Unit {
    pub const WHOLE: Self = Self { parts: 1, form: Form::WHOLE };

    /// As it will be read back from JSON, so that the puzzle is the same either way.
    pub fn times(self, count: i64) -> Num {
        Num::new(Exact::new(count, self.parts), self.form).as_stored()
    }
}

impl Filling {
    /// `cards` are the cells that are meant for the bank.
    pub fn new(
        settings: &Settings<Variant>,
        shape: &Shape,
        cards: &[usize],
        rng: &mut Rng,
    ) -> Option<Self> {
        let tracks =
            shape.tracks().into_iter().map(|track| track.cells).filter(|cells| cells.len() > 1);
        let size = settings.size;
        let year = settings.year;
        let (pool, unit) = match settings.mode {
            Variant::Add | Variant::Wheel => (addends(settings).collect(), Unit::WHOLE),
            Variant::Angles => (angles::choose(size, rng)?, Unit::WHOLE),
            Variant::Multiply if year == 3 => (vec![2, 3, 4, 5, 6, 8, 10, 2, 3, 4], Unit::WHOLE),
            Variant::Multiply => ((2..=12).chain(2..=4).collect(), Unit::WHOLE),
            Variant::Fraction => fractions(year, rng)?,
            Variant::Decimal => decimals(year),
            Variant::Sequence => {
                let tracks = rng.shuffled(tracks.filter(|cells| cells.len() > 2));
                return Some(sequences(size, year, tracks, rng));
            }
        };
        let numbers = match settings.mode {
            Variant::Angles => pool,
            Variant::Add | Variant::Wheel | Variant::Decimal
                if pool.len() > 20 && unit.parts != 20 =>
            {
                let largest_given = if year <= 2 { 12 } else { i64::MAX };
                with_cards_ending_alike(pool, cards, size, largest_given, rng)?
            }
            _ => {
                // A number is repeated only when the pool runs out.
                let numbers: Vec<i64> = rng.shuffled(pool).into_iter().cycle().take(size).collect();
                rng.shuffled(numbers)
            }
        };
        let line = |cells: Vec<usize>| {
            let along = cells.iter().map(|&cell| numbers[cell]);
            if settings.mode == Variant::Multiply {
                let product: i64 = along.product();
                let suits =
                    cells.len() <= 3 && product <= [120, 180, 360, 600][usize::from(year) - 3];
                suits.then(|| Line { cells, product: Some(Num::whole(product)), ..Line::default() })
            } else {
                let total: i64 = along.sum();
                (total <= limit(settings).unwrap_or(largest_number(year))).then(|| Line {
                    cells,
                    total: Some(Num::whole(total)),
                    ..Line::default()
                })
            }
        };
        Some(Self { lines: tracks.filter_map(line).collect(), numbers, unit })
    }

    pub fn cells_on(&self, lines: Bits) -> Bits {
        lines.iter().flat_map(|line| self.lines[line].cells.iter().copied()).collect()
    }

    /// A given that is on no line would be there for nothing.
    pub fn joins_every_cell(&self, lines: Bits) -> bool {
        self.cells_on(lines).count() == self.numbers.len()
    }
}

/// The cards come in threes and fours that share a last digit, so that it cannot pick one out.
fn with_cards_ending_alike(
    pool: Vec<i64>,
    cards: &[usize],
    size: usize,
    largest_given: i64,
    rng: &mut Rng,
) -> Option<Vec<i64>> {
    let pool = rng.shuffled(pool);
    let mut faces: Vec<i64> = Vec::new();
    for ending in rng.shuffled(1..=9) {
        let wanted = cards.len() - faces.len();
        let alike = pool.iter().filter(|&number| number % 10 == ending);
        faces.extend(alike.take(if wanted.is_multiple_of(3) { 3 } else { 4 }.min(wanted)));
    }
    let givens = pool.iter().filter(|&number| *number <= largest_given && !faces.contains(number));
    let mut numbers = Vec::from_iter(givens.copied().cycle().take(size));
    for (&cell, face) in cards.iter().zip(rng.shuffled(faces)) {
        *numbers.get_mut(cell)? = face;
    }
    Some(numbers)
}

/// The largest total under `within`. A hexagon has room for three digits.
fn limit(settings: &Settings<Variant>) -> Option<i64> {
    Some(i64::from(settings.skills.within?).min(largest_number(settings.year)).min(999))
}

fn addends(settings: &Settings<Variant>) -> RangeInclusive<i64> {
    // Most lines of three must stay within the limit.
    match limit(settings) {
        Some(limit @ ..=20) => return 1..=limit / 2,
        Some(..100) => return 1..=10,
        Some(limit) => return 1 + limit / 50..=(limit / 3).max(39),
        None => {}
    }
    match settings.year {
        1 => 1..=9,
        2 => 1..=29,
        3 => 2..=39,
        4 => 6..=59,
        5 => 11..=75,
        _ => 15..=99,
    }
}

/// Year 4 keeps one denominator. Later years simplify, and so meet several.
fn fractions(year: u8, rng: &mut Rng) -> Option<(Vec<i64>, Unit)> {
    let bottoms: &[u32] = match year {
        4 => &[8, 9, 10, 12],
        5 => &[8, 16],
        _ => &[12, 12, 20],
    };
    let bottom = rng.pick(bottoms)?;
    let form = if year == 4 { Form::Fraction(bottom) } else { Form::Mixed(1) };
    Some(((1..bottom.into()).collect(), Unit { parts: bottom.into(), form }))
}

fn decimals(year: u8) -> (Vec<i64>, Unit) {
    let (counts, parts) = match year {
        4 => (1..=39, 10),
        5 => (1..=24, 20),
        _ => (5..=95, 100),
    };
    (counts.collect(), Unit { parts, form: Form::WHOLE })
}

/// Lays one sequence after another through what is there, so that each has a step of its own.
fn sequences(size: usize, year: u8, tracks: Vec<Vec<usize>>, rng: &mut Rng) -> Filling {
    let (largest, longest_step) = [(40, 5), (60, 9), (80, 12), (99, 15)][usize::from(year) - 3];
    let mut numbers = vec![None; size];
    let mut lines = Vec::new();
    for cells in tracks {
        let known: Vec<(i64, i64)> =
            (0..).zip(&cells).filter_map(|(along, &cell)| Some((along, numbers[cell]?))).collect();
        // Two known numbers fix the run, so there is nothing to try again.
        let tries = if known.len() < 2 { 8 } else { 1 };
        let run = (0..tries).find_map(|_| {
            let (start, first) =
                known.first().copied().unwrap_or_else(|| (0, rng.range(1..=largest)));
            let step = match known.get(1) {
                Some(&(along, second)) => (second - first) / (along - start),
                None => rng.range(2..=longest_step) * if rng.chance(1, 2) { 1 } else { -1 },
            };
            let run: Vec<i64> =
                (0..cells.len() as i64).map(|along| first + (along - start) * step).collect();
            let fits = |(&cell, &number): (&usize, &i64)| match numbers[cell] {
                Some(there) => there == number,
                None => (1..=largest).contains(&number) && !numbers.contains(&Some(number)),
            };
            (step.abs() <= 2 * longest_step && cells.iter().zip(&run).all(fits)).then_some(run)
        });
        if let Some(run) = run {
            for (&cell, number) in cells.iter().zip(run) {
                numbers[cell] = Some(number);
            }
            lines.push(Line { cells, sequence: true, ..Line::default() });
        }
    }
    let numbers = numbers
        .into_iter()
        .map(|number| number.unwrap_or_else(|| rng.range(1..=largest)))
        .collect();
    Filling { numbers, lines, unit: Unit::WHOLE }
}
