//! Making Cross-Out Sums: fill a grid, then change one square at a time until it fits the level.
//!
//! A random grid is seldom both solvable and hard. So each draft is scored, and a change is kept
//! unless it lowers the score. The targets follow the kept numbers, so there is always a solution.

use std::cmp::Reverse;

use num_integer::Integer;

use super::{Data, Numbers, Sums};
use crate::{
    board::{Bits, Grid, Slot},
    curriculum::largest_number,
    engine::{Choices, Level, Recipe, Settings},
    num::{Exact, Form, Num},
    puzzles::shading::{
        levels,
        lines::{ByLine, Lines},
    },
    rng::Rng,
};

const MOST_CHANGES: usize = 800;
/// With few different numbers a line can be made in several ways, so that one hard step does not
/// unravel the whole grid.
const VALUES_IN_A_CHALLENGE: usize = 7;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    // Longer lines would take the targets past the limit, or past one whole.
    let has_small_targets = recipe.year == 1
        || recipe.skills.within.is_some_and(|within| within < 50)
        || (recipe.mode_as::<Numbers>() == Numbers::Fraction && recipe.year == 3);
    let smallest = recipe.level.of([3, 4, 5]);
    Some(Choices::squares(smallest..=if has_small_targets { 5 } else { 7 }, smallest))
}

pub fn data(settings: &Settings<Numbers>, rng: &mut Rng) -> Option<Data> {
    let mut stock = Stock::of(settings, rng)?;
    let level = settings.level;
    let bars_short_cuts = level == Level::Challenge;
    if bars_short_cuts {
        stock.thin_out(rng);
    }
    let score = |draft: &Candidate| match draft.flaws(&stock) {
        0 if bars_short_cuts => draft.score_by_short_cuts(),
        0 => draft.score(level),
        flaws => Score { flaws: Reverse(flaws), ..Score::default() },
    };
    let mut draft = Candidate::new(Grid::square(settings.size), &stock, rng)?;
    let mut best = score(&draft);
    for _ in 0..MOST_CHANGES {
        if best.is_at(level) {
            return Some(draft.data(&stock));
        }
        let slot = rng.below(draft.kept.len());
        let value = draft.sums.values[slot];
        let kept = draft.kept[slot];
        let new_value = rng.pick(&stock.values)?;
        draft.set(slot, new_value, if rng.chance(1, 3) { !kept } else { kept });
        match score(&draft) {
            score if score >= best => best = score,
            _ => draft.set(slot, value, kept),
        }
    }
    None
}

/// The numbers that suit a mode and year, counted in parts of 1.
struct Stock {
    /// In rising order, and no more than a [`Bits`] holds.
    values: Vec<i64>,
    parts: u32,
    form: Form,
    largest_target: i64,
}

impl Stock {
    fn of(settings: &Settings<Numbers>, rng: &mut Rng) -> Option<Self> {
        let stock =
            |values: Vec<i64>, parts, form| Self { values, parts, form, largest_target: i64::MAX };
        let proper = |parts: u32| 1..i64::from(parts);
        Some(match (settings.mode, settings.year) {
            (Numbers::Fraction, 3) => {
                let parts = rng.pick(&[10, 12])?;
                Self {
                    largest_target: parts.into(),
                    ..stock((1..=6).collect(), parts, Form::Fraction(parts))
                }
            }
            (Numbers::Fraction, 4) => {
                let parts = rng.pick(&[7, 8, 9, 10, 12])?;
                stock(proper(parts).collect(), parts, Form::Fraction(parts))
            }
            // Of any two denominators, even in a running total, one is a multiple of the other.
            (Numbers::Fraction, 5) => {
                let parts = rng.pick(&[8, 9, 16])?;
                stock(proper(parts).collect(), parts, Form::Mixed(1))
            }
            (Numbers::Fraction, _) => {
                let parts = rng.pick(&[12, 20, 24])?;
                let is_familiar = |top: &i64| i64::from(parts) / top.gcd(&parts.into()) <= 12;
                stock(proper(parts).filter(is_familiar).collect(), parts, Form::Mixed(1))
            }
            (Numbers::Decimal, 4) => stock((1..=9).collect(), 10, Form::WHOLE),
            // Twentieths put 0.5 beside 0.45 and 0.05.
            (Numbers::Decimal, year) => {
                stock((1..if year == 5 { 20 } else { 40 }).collect(), 20, Form::WHOLE)
            }
            (Numbers::Whole, year) => {
                let values = match year {
                    1 => 1..=6,
                    2 => 1..=12,
                    3 => 2..=20,
                    4 => 3..=30,
                    5 => 5..=50,
                    _ => 12..=75,
                };
                let within = settings.skills.within.map_or(i64::MAX, i64::from);
                // Two or three numbers must fit in a target.
                let largest = (within / 5 * 2).max(6).min(*values.end());
                let smallest = if largest < *values.end() { 1 } else { *values.start() };
                Self {
                    largest_target: largest_number(year).min(within),
                    ..stock((smallest..=largest).collect(), 1, Form::WHOLE)
                }
            }
        })
    }

    /// Keeps a few values, evenly spaced.
    fn thin_out(&mut self, rng: &mut Rng) {
        let count = self.values.len();
        let gaps = VALUES_IN_A_CHALLENGE - 1;
        if count > VALUES_IN_A_CHALLENGE {
            let stride = 1 + rng.below((count - 1) / gaps);
            let from_first = self.values.iter().skip(rng.below(count - gaps * stride));
            self.values = from_first.step_by(stride).take(VALUES_IN_A_CHALLENGE).copied().collect();
        }
    }
}

/// How near a draft is to its level. Earlier fields matter more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    flaws: Reverse<usize>,
    /// The squares left unsolved, or a Challenge's short cuts.
    shortfall: Reverse<usize>,
    hard_steps: usize,
    /// Lines with no plain step just after the last hard one. The more there are, the nearer
    /// another hard step is.
    stubborn_lines: usize,
}

impl Score {
    fn is_at(self, level: Level) -> bool {
        self.flaws.0 == 0 && self.shortfall.0 == 0 && Level::of_hard_steps(self.hard_steps) == level
    }
}

struct Candidate {
    sums: Sums,
    kept: Vec<bool>,
}

impl Candidate {
    fn new(grid: Grid, stock: &Stock, rng: &mut Rng) -> Option<Self> {
        let values = vec![0; grid.area()];
        let targets = vec![0; grid.lines().len()];
        let mut draft = Self {
            sums: Sums { grid, parts: stock.parts, values, targets },
            kept: vec![false; grid.area()],
        };
        for slot in grid.cells() {
            draft.set(slot, rng.pick(&stock.values)?, rng.chance(5, 9));
        }
        Some(draft)
    }

    fn set(&mut self, slot: Slot, value: i64, kept: bool) {
        let Sums { grid, values, targets, .. } = &mut self.sums;
        let change = i64::from(kept) * value - i64::from(self.kept[slot]) * values[slot];
        let [row, col] = grid.place(slot);
        targets[row] += change;
        targets[grid.rows + col] += change;
        values[slot] = value;
        self.kept[slot] = kept;
    }

    /// What would make it dull or too hard for the year, whatever its reasoning.
    fn flaws(&self, stock: &Stock) -> usize {
        let Sums { grid, values, targets, .. } = &self.sums;
        let repeats_allowed = grid.rows.saturating_sub(stock.values.len() / 2);
        // A line that keeps one number has nothing to add. The smallest grid needs a few, or every
        // line would keep two.
        let mut lone_numbers_allowed = if grid.rows == 3 { 2 } else { 0 };
        let mut flaws = 0;
        for line in grid.lines() {
            let kept = grid.line(line).filter(|&slot| self.kept[slot]).count();
            if kept == 1 && lone_numbers_allowed > 0 {
                lone_numbers_allowed -= 1;
            } else {
                flaws += kept.abs_diff(kept.clamp(2, grid.rows - 1));
            }
            let different: Bits = grid
                .line(line)
                .map(|slot| stock.values.partition_point(|&value| value < values[slot]))
                .collect();
            flaws += (grid.rows - different.count()).saturating_sub(repeats_allowed);
            flaws += usize::from(targets[line] > stock.largest_target);
        }
        flaws
    }

    /// Short cuts are weighed against being stuck, so that a draft may pass through either.
    fn score_by_short_cuts(&self) -> Score {
        const STUCK: usize = 3;
        let mut lines = Lines::blank(self.sums.grid);
        let every_line = lines.every_line();
        self.sums.settle(&mut lines, every_line);
        if lines.open_squares() == 0 {
            return Score { shortfall: Reverse(usize::MAX), ..Score::default() };
        }
        let short_cuts = self.sums.short_cuts(&lines);
        let most = levels::most_hard_steps(Level::Challenge);
        let hard_steps = self.sums.solve(&mut lines, most, |_| {});
        match short_cuts + if lines.open_squares() > 0 { STUCK } else { 0 } {
            0 => Score { hard_steps, ..Score::default() },
            shortfall => Score { shortfall: Reverse(shortfall), ..Score::default() },
        }
    }

    fn score(&self, level: Level) -> Score {
        let sums = &self.sums;
        let grid = self.sums.grid;
        let mut lines = Lines::blank(grid);
        let mut last_start = lines;
        let hard_steps =
            sums.solve(&mut lines, levels::most_hard_steps(level), |lines| last_start = *lines);
        let stubborn_lines =
            grid.lines().filter(|&line| sums.plain_step(&last_start, line).is_none()).count();
        match lines.open_squares() {
            0 => Score { hard_steps, stubborn_lines, ..Score::default() },
            unsolved => Score { shortfall: Reverse(unsolved), ..Score::default() },
        }
    }

    fn data(&self, stock: &Stock) -> Data {
        let Sums { grid, values, targets, .. } = &self.sums;
        let written =
            |&value: &i64| Num::new(Exact::new(value, stock.parts.into()), stock.form).as_stored();
        let (rows, cols) = targets.split_at(grid.rows);
        Data {
            grid: grid.rows_of(|slot| written(&values[slot])),
            rows: rows.iter().map(written).collect(),
            cols: cols.iter().map(written).collect(),
        }
    }
}
