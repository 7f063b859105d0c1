//! A full honeycomb for a mode and a year: whole numbers, every line that they suit, and how they are written.

use super::{Line, shape::Shape};
use crate::{
    curriculum::largest_number,
    engine::Recipe,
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
        let number = Num::new(Exact::new(count, self.parts), self.form);
        number.to_string().parse().unwrap_or(number)
    }
}

impl Filling {
    pub fn new(recipe: &Recipe, shape: &Shape, rng: &mut Rng) -> Option<Self> {
        let tracks =
            shape.tracks().into_iter().map(|track| track.cells).filter(|cells| cells.len() > 1);
        let (size, year) = (recipe.size(), recipe.year);
        if recipe.mode.id == "sequence" {
            return Some(sequences(
                size,
                year,
                rng.shuffled(tracks.filter(|cells| cells.len() > 2)),
                rng,
            ));
        }
        let (pool, unit) = pool(recipe, rng)?;
        // A number is repeated only when the pool runs out.
        let numbers: Vec<i64> = rng.shuffled(pool).into_iter().cycle().take(size).collect();
        let numbers = rng.shuffled(numbers);
        let line = |cells: Vec<usize>| {
            let along = cells.iter().map(|&cell| numbers[cell]);
            if recipe.mode.id == "multiply" {
                let product: i64 = along.product();
                let suits =
                    cells.len() <= 3 && product <= [120, 180, 360, 600][usize::from(year) - 3];
                suits.then(|| Line { cells, product: Some(Num::whole(product)), ..Line::default() })
            } else {
                let total: i64 = along.sum();
                (total <= largest_number(year)).then(|| Line {
                    cells,
                    total: Some(Num::whole(total)),
                    ..Line::default()
                })
            }
        };
        Some(Self { lines: tracks.filter_map(line).collect(), numbers, unit })
    }
}

fn pool(recipe: &Recipe, rng: &mut Rng) -> Option<(Vec<i64>, Unit)> {
    let decimal = |parts| Unit { parts, form: Form::WHOLE };
    let (range, unit) = match (recipe.mode.id, recipe.year) {
        ("multiply", 3) => return Some((vec![2, 3, 4, 5, 6, 8, 10, 2, 3, 4], Unit::WHOLE)),
        ("multiply", _) => return Some(((2..=12).chain(2..=4).collect(), Unit::WHOLE)),
        ("fraction", 4) => {
            let parts = rng.pick(&[8u32, 9, 10, 12])?;
            (1..=i64::from(parts) - 1, Unit { parts: parts.into(), form: Form::Fraction(parts) })
        }
        ("fraction", year) => {
            let parts = rng.pick(if year == 5 { &[8, 16][..] } else { &[12, 12, 20] })?;
            (1..=parts - 1, Unit { parts, form: Form::Mixed(1) })
        }
        ("decimal", 4) => (1..=19, decimal(10)),
        ("decimal", 5) => (1..=24, decimal(20)),
        ("decimal", _) => (5..=95, decimal(100)),
        (_, 1) => (1..=9, Unit::WHOLE),
        (_, 2) => (1..=16, Unit::WHOLE),
        (_, 3) => (2..=30, Unit::WHOLE),
        (_, 4) => (6..=50, Unit::WHOLE),
        (_, 5) => (11..=75, Unit::WHOLE),
        _ => (15..=99, Unit::WHOLE),
    };
    Some((range.collect(), unit))
}

/// Lays one sequence after another through what is there, so that each line has a step of its own.
fn sequences(size: usize, year: u8, tracks: Vec<Vec<usize>>, rng: &mut Rng) -> Filling {
    let (largest, longest_step) = [(40, 5), (60, 9), (80, 12), (99, 15)][usize::from(year) - 3];
    let (mut numbers, mut lines) = (vec![None; size], Vec::new());
    for cells in tracks {
        let known: Vec<(i64, i64)> =
            (0..).zip(&cells).filter_map(|(along, &cell)| Some((along, numbers[cell]?))).collect();
        let run = (0..if known.len() < 2 { 8 } else { 1 }).find_map(|_| {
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
            cells.iter().zip(run).for_each(|(&cell, number)| numbers[cell] = Some(number));
            lines.push(Line { cells, sequence: true, ..Line::default() });
        }
    }
    let numbers = numbers
        .into_iter()
        .map(|number| number.unwrap_or_else(|| rng.range(1..=largest)))
        .collect();
    Filling { numbers, lines, unit: Unit::WHOLE }
}
