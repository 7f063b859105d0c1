//! Making Battleships: lay the fleet, and choose the squares to give.
//!
//! Squares are given wherever the techniques stick, until they finish within the level's hard
//! steps. A later given may make an earlier one needless, so each is then taken back if it can be.

use super::{Battleships, Data, Sighting, Variant, fleet::Run};
use crate::{
    board::{Grid, Slot, Squares},
    engine::{Choices, Puzzle, Recipe, Settings},
    puzzles::shading::{levels::Trial, tally},
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::squares(recipe.level.of([5, 6, 7])..=8, recipe.level.of([5, 6, 7])))
}

fn fleet(size: usize) -> &'static [usize] {
    match size {
        ..=5 => &[3, 2, 1, 1],
        6 => &[3, 2, 2, 1, 1],
        7 => &[4, 3, 2, 2, 1, 1],
        _ => &[4, 3, 3, 2, 2, 1, 1, 1],
    }
}

pub fn puzzle(settings: &Settings<Variant>, rng: &mut Rng) -> Option<Battleships> {
    let grid = Grid::square(settings.size);
    let level = settings.level;
    let coordinates = settings.mode == Variant::Coordinates;
    let ships = lay_fleet(grid, rng)?;
    let solution = tally::solution_of(grid, ships);
    let counts: Vec<usize> = grid
        .lines()
        .map(|line| grid.line(line).filter(|&slot| ships.contains(slot)).count())
        .collect();
    let giving = |slots: &[Slot]| {
        let given = slots.iter().map(|&slot| {
            let [row, col] = grid.place(slot);
            (row, col, if ships.contains(slot) { Sighting::Ship } else { Sighting::Water })
        });
        let (rows, cols) = counts.split_at(grid.rows);
        let size = grid.rows;
        let fleet = fleet(grid.rows).into();
        Battleships::new(Data {
            size,
            fleet,
            rows: rows.into(),
            cols: cols.into(),
            given: given.collect(),
            coordinates,
        })
        .ok()
    };
    let trial = |slots: &[Slot]| Some(Trial::of(&giving(slots)?, &solution, level));

    let order = rng.shuffled(grid.cells());
    let mut givens =
        if coordinates { points_to_plot(grid, &order, ships, &counts)? } else { Vec::new() };
    let kept = givens.len();
    let mut best = trial(&givens)?;
    while !best.solved {
        // A trail that went too far has already filled the square that would have saved it.
        let is_new = |slot: &&Slot| !givens.contains(slot);
        let stuck = order.iter().find(|&&slot| best.trail.board.is_blank(slot));
        givens.push(*stuck.or_else(|| order.iter().find(is_new))?);
        best = trial(&givens)?;
    }
    for place in (kept..givens.len()).rev() {
        let fewer = [&givens[..place], &givens[place + 1..]].concat();
        if let Some(trial) = trial(&fewer)
            && trial.solved
        {
            givens = fewer;
            best = trial;
        }
    }
    if best.fits(level) && givens.len() <= grid.rows { giving(&givens) } else { None }
}

fn lay_fleet(grid: Grid, rng: &mut Rng) -> Option<Squares> {
    const MOST_TRIES: usize = 40;
    let mut ships = Squares::NONE;
    for &length in fleet(grid.rows) {
        let places: Vec<Run> = Run::all(grid, length).collect();
        let is_clear = |run: &Run| !ships.meets(run.squares(grid) | run.surround(grid));
        let run = (0..MOST_TRIES).filter_map(|_| rng.pick(&places)).find(is_clear)?;
        ships |= run.squares(grid);
    }
    Some(ships)
}

/// A ship and two of water, however few the reasoning needs. None has x = y, which would forgive
/// a swap, and none is in a line that is plainly all water.
fn points_to_plot(
    grid: Grid,
    order: &[Slot],
    ships: Squares,
    counts: &[usize],
) -> Option<Vec<Slot>> {
    let worth_plotting = order.iter().copied().filter(|&slot| {
        let [row, col] = grid.place(slot);
        col + 1 != grid.rows - row && counts[row] > 0 && counts[grid.rows + col] > 0
    });
    let (ship, water): (Vec<Slot>, Vec<Slot>) =
        worth_plotting.partition(|&slot| ships.contains(slot));
    Some([ship.get(..1)?, water.get(..2)?].concat())
}
