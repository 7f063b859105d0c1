//! Making a Binary Puzzle: fill a grid, and choose the digits to give.
//!
//! Digits are given in a random order until plain steps finish the grid. Each is then taken back if
//! the level's hard steps can make up for it.

use super::{Data, deduce::Binary};
use crate::{
    board::{Bits, Grid},
    engine::{Choices, Level, Recipe, Settings},
    puzzles::shading::{
        levels,
        lines::{ByLine, Lines},
    },
    rng::Rng,
};

/// A fill that needs more tries than this is quicker to start again.
const MOST_TRIES: usize = 150;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = recipe.level.of([4, 4, 6]);
    let (largest, usual) = match recipe.year {
        ..=2 => (6, smallest),
        3 | 4 => (10, recipe.level.of([6, 6, 8])),
        _ => (10, recipe.level.of([6, 8, 8])),
    };
    Some(Choices::squares((smallest..=largest).step_by(2), usual))
}

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let level = settings.level;
    let mut tries = MOST_TRIES;
    let solution = fill(Lines::blank(grid), &mut tries, rng)?;
    let mut squares = rng.shuffled(grid.cells().map(|cell| grid.place(cell)));

    let mut givens = Lines::blank(grid);
    let mut reached = Lines::blank(grid);
    for &[row, col] in &squares {
        if reached.open(row).contains(col) {
            let digit = solution.pick(row, col)?;
            givens.write(row, col, digit);
            let changed = reached.write(row, col, digit);
            Binary.settle(&mut reached, changed);
        }
    }

    let mut hard_steps = 0;
    for &[row, col] in &squares {
        if givens.pick(row, col).is_some() {
            let mut fewer = givens;
            fewer.erase(row, col);
            let mut reached = fewer;
            let taken = Binary.solve(&mut reached, levels::most_hard_steps(level), |_| {});
            if reached.open_squares() == 0 {
                givens = fewer;
                hard_steps = taken;
            }
        }
    }

    // Spare digits give a beginner more than one place to start.
    squares.retain(|&[row, col]| givens.pick(row, col).is_none());
    for &[row, col] in squares.iter().take(level.of([grid.rows / 2, 0, 0])) {
        givens.write(row, col, solution.pick(row, col)?);
    }
    let rows = (0..grid.rows).map(|row| (0..grid.cols).map(|col| givens.pick(row, col)).collect());
    (Level::of_hard_steps(hard_steps) == level).then(|| Data { grid: rows.collect() })
}

/// Tries digits in reading order, where a bad choice shows soonest.
fn fill(lines: Lines, tries: &mut usize, rng: &mut Rng) -> Option<Lines> {
    let Some((row, col)) =
        (0..lines.grid.rows).find_map(|row| Some((row, lines.open(row).first()?)))
    else {
        return Some(lines);
    };
    let first = rng.below(2);
    [first, 1 - first].into_iter().find_map(|digit| {
        *tries = tries.checked_sub(1)?;
        let mut next = lines;
        let changed = next.write(row, col, digit);
        Binary.settle(&mut next, changed);
        let is_changed = |&line: &usize| next.open(line) != lines.open(line);
        let is_sound = lines.grid.lines().filter(is_changed).all(|line| is_sound(&next, line));
        if is_sound { fill(next, tries, rng) } else { None }
    })
}

fn is_sound(lines: &Lines, line: usize) -> bool {
    let fits = |held: Bits| {
        let bits = held.0;
        bits & (bits >> 1) & (bits >> 2) == 0 && held.count() <= lines.length(line) / 2
    };
    let is_copy = |other| other != line && lines.holding(other, 1) == lines.holding(line, 1);
    (0..2).all(|digit| fits(lines.holding(line, digit)))
        && !(lines.open(line).is_empty() && lines.alongside(line).any(is_copy))
}
