//! The builder of editions 0 and 1. Their codes depend on every random number that is drawn here.

use std::ops::RangeInclusive;

use super::{
    Data, Honeycomb, Line, Variant,
    angles::{Rays, STRAIGHT},
    deduce::{LONG_CROSSING, TWO_PAIRS, breakthroughs},
    shape::Shape,
};
use crate::{
    board::Bits,
    curriculum::largest_number,
    engine::{Level, Puzzle, Settings, Trail},
    num::{Exact, Form, Num},
    rng::Rng,
};

pub fn honeycomb(settings: &Settings<Variant>, rng: &mut Rng) -> Option<Honeycomb> {
    let (size, level) = (settings.size, settings.level);
    let shape = match settings.mode {
        Variant::Wheel => Shape::wheel(size)?,
        Variant::Angles => Shape::Angles(Rays::between(&angles(size, rng)?)),
        _ => Shape::comb(size)?,
    };
    let filling = Filling::new(settings, &shape, rng)?;
    let lines = Bits::below(filling.lines.len());
    let mut draft =
        Draft { settings, filling: &filling, blanks: Bits::NONE, lines, breakthroughs: 0 };
    let (cards, enough) =
        (size * level.of([3, 4, 5]) / 10 + level.of([2, 3, 3]), level.of([0, 1, 2]));
    let mut cells = rng.shuffled(0..size).into_iter();
    // Taking all the cards at once usually works, and saves solving it after each one.
    draft.try_with(cells.clone().take(cards).collect(), lines);
    while draft.blanks.count() < cards {
        draft.try_with(draft.blanks | Bits::only(cells.next()?), lines);
    }
    // A wheel keeps its spokes, and angles keep their straight line.
    let is_fixed =
        |&line: &usize| !matches!(shape, Shape::Rows(_)) && filling.lines[line].cells.len() > 2;
    let fixed: Bits = lines.iter().filter(is_fixed).collect();
    for line in rng.shuffled(lines.iter()) {
        // Easy keeps a line for every card.
        if !fixed.contains(line) && (level != Level::Easy || draft.lines.count() > cards) {
            draft.try_with(draft.blanks, draft.lines - Bits::only(line));
        }
    }
    for cell in cells {
        if draft.breakthroughs < enough {
            draft.try_with(draft.blanks | Bits::only(cell), draft.lines);
        }
    }
    let skips_the_straight_line = settings.mode == Variant::Angles
        && Draft { lines: draft.lines - fixed, ..draft }.solve().is_some();
    if draft.breakthroughs < enough || skips_the_straight_line {
        return None;
    }
    let data = draft.data(|whole| filling.unit.times(whole));
    Honeycomb::new(Data { layout: Some(shape.layout()), ..data }).ok()
}

#[derive(Clone, Copy)]
struct Draft<'a> {
    settings: &'a Settings<Variant>,
    filling: &'a Filling,
    blanks: Bits,
    lines: Bits,
    breakthroughs: usize,
}

impl Draft<'_> {
    /// Makes the change if the puzzle is then no easier, and still within the level.
    fn try_with(&mut self, blanks: Bits, lines: Bits) {
        let changed = Self { blanks, lines, ..*self };
        let is_new = (blanks, lines) != (self.blanks, self.lines);
        if is_new
            && let Some(breakthroughs) =
                changed.solve().filter(|&count| count >= self.breakthroughs)
        {
            *self = Self { breakthroughs, ..changed };
        }
    }

    fn solve(&self) -> Option<usize> {
        let on_a_line: Bits = self
            .lines
            .iter()
            .flat_map(|line| self.filling.lines[line].cells.iter().copied())
            .collect();
        if !(self.blanks - on_a_line).is_empty() {
            return None;
        }
        let (level, is_infant) = (self.settings.level, self.settings.year <= 2);
        let is_too_hard = |trail: &Trail| {
            breakthroughs(trail) > level.of([0, 1, 3])
                || trail.uses(TWO_PAIRS) > 0 && (is_infant || level != Level::Challenge)
                || trail.uses(LONG_CROSSING) > 0 && is_infant
        };
        let trail = Trail::until(&Honeycomb::new(self.data(Num::whole)).ok()?, is_too_hard);
        (trail.is_full() && !is_too_hard(&trail)).then(|| breakthroughs(&trail))
    }

    fn data(&self, write: impl Fn(i64) -> Num) -> Data {
        let Filling { numbers, lines, .. } = self.filling;
        let mut bank: Vec<i64> = self.blanks.iter().map(|cell| numbers[cell]).collect();
        bank.sort_unstable();
        let written = |line: &Line| Line {
            total: line.total.and_then(Num::as_whole).map(&write),
            ..line.clone()
        };
        Data {
            cells: (0..numbers.len())
                .map(|cell| (!self.blanks.contains(cell)).then(|| write(numbers[cell])))
                .collect(),
            bank: bank.into_iter().map(&write).collect(),
            lines: self.lines.iter().map(|line| written(&lines[line])).collect(),
            layout: None,
        }
    }
}

struct Filling {
    numbers: Vec<i64>,
    lines: Vec<Line>,
    unit: Unit,
}

/// What the whole numbers count: eighths, say. The reasoning is the same whatever it is.
#[derive(Clone, Copy)]
struct Unit {
    parts: i64,
    form: Form,
}

impl Unit {
    const WHOLE: Self = Self { parts: 1, form: Form::WHOLE };

    /// As it will be read back from JSON, so that the puzzle is the same either way.
    fn times(self, count: i64) -> Num {
        Num::new(Exact::new(count, self.parts), self.form).as_stored()
    }
}

impl Filling {
    fn new(settings: &Settings<Variant>, shape: &Shape, rng: &mut Rng) -> Option<Self> {
        let tracks =
            shape.tracks().into_iter().map(|track| track.cells).filter(|cells| cells.len() > 1);
        let (size, year) = (settings.size, settings.year);
        let (pool, unit) = match settings.mode {
            Variant::Add | Variant::Wheel => (addends(settings).collect(), Unit::WHOLE),
            Variant::Angles => {
                let Shape::Angles(rays) = shape else { return None };
                (rays.0.windows(2).map(|pair| pair[1] - pair[0]).collect(), Unit::WHOLE)
            }
            Variant::Multiply if year == 3 => (vec![2, 3, 4, 5, 6, 8, 10, 2, 3, 4], Unit::WHOLE),
            Variant::Multiply => ((2..=12).chain(2..=4).collect(), Unit::WHOLE),
            Variant::Fraction => fractions(year, rng)?,
            Variant::Decimal => decimals(year),
            Variant::Sequence => {
                let tracks = rng.shuffled(tracks.filter(|cells| cells.len() > 2));
                return Some(sequences(size, year, tracks, rng));
            }
        };
        let numbers: Vec<i64> = if settings.mode == Variant::Angles {
            pool
        } else {
            // A number is repeated only when the pool runs out.
            let numbers: Vec<i64> = rng.shuffled(pool).into_iter().cycle().take(size).collect();
            rng.shuffled(numbers)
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
}

/// The largest total under `within`. A hexagon has room for three digits.
fn limit(settings: &Settings<Variant>) -> Option<i64> {
    Some(i64::from(settings.skills.within?).min(largest_number(settings.year)).min(999))
}

fn addends(settings: &Settings<Variant>) -> RangeInclusive<i64> {
    // Most lines of three must stay within the limit.
    match limit(settings) {
        Some(limit @ ..=20) => return 1..=limit / 2,
        Some(limit) => return 1 + limit / 25..=(limit / 3).max(10),
        None => {}
    }
    match settings.year {
        1 => 1..=9,
        2 => 1..=16,
        3 => 2..=30,
        4 => 6..=50,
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
        4 => (1..=19, 10),
        5 => (1..=24, 20),
        _ => (5..=95, 100),
    };
    (counts.collect(), Unit { parts, form: Form::WHOLE })
}

/// Lays one sequence after another through what is there, so that each has a step of its own.
fn sequences(size: usize, year: u8, tracks: Vec<Vec<usize>>, rng: &mut Rng) -> Filling {
    let (largest, longest_step) = [(40, 5), (60, 9), (80, 12), (99, 15)][usize::from(year) - 3];
    let (mut numbers, mut lines) = (vec![None; size], Vec::new());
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

/// Different angles, of which each half makes a straight line.
fn angles(count: usize, rng: &mut Rng) -> Option<Vec<i64>> {
    const SPREAD: i64 = 6;
    let mean = 2 * STRAIGHT / count as i64;
    (0..2000).find_map(|_| {
        let mut angles = rng.shuffled(mean - SPREAD..=mean + SPREAD);
        angles.truncate(count);
        angles.chunks(count / 2).all(|side| side.iter().sum::<i64>() == STRAIGHT).then_some(angles)
    })
}
