//! Making a Gem Hunt: scatter the gems, number every other square, then rub numbers out.
//!
//! A number goes only if the techniques still finish within the level's hard steps, so the puzzle
//! grows harder without ever losing its one solution.

use super::{Data, Mines, deduce::INSIDE};
use crate::{
    board::{Grid, Squares},
    engine::{Choices, Level, Puzzle, Recipe, Settings},
    puzzles::shading::{levels::Trial, tally},
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = recipe.level.of([4, 5, 5]);
    Some(match recipe.year {
        ..=2 => Choices::squares(smallest..=6, smallest),
        _ => Choices::squares(smallest..=8, recipe.level.of([5, 6, 7])),
    })
}

pub fn puzzle(settings: &Settings, rng: &mut Rng) -> Option<Mines> {
    let grid = Grid::square(settings.size);
    let level = settings.level;
    let gems = (3 * grid.rows).saturating_sub(11).max(3);
    let order = rng.shuffled(grid.cells());
    let hidden: Squares = order.iter().copied().take(gems).collect();
    let solution = tally::solution_of(grid, hidden);
    let counts: Vec<usize> = grid
        .cells()
        .map(|slot| grid.around(slot).filter(|&near| hidden.contains(near)).count())
        .collect();
    let showing = |shown: Squares| {
        Mines::new(Data {
            grid: grid.rows_of(|slot| shown.contains(slot).then_some(counts[slot])),
            gems,
        })
        .ok()
    };

    // Easy keeps spare numbers, so that there is more than one way on.
    let fewest = level.of([grid.area() * 2 / 5, 0, 0]);
    let mut shown: Squares = order.iter().copied().skip(gems).collect();
    for &slot in &order[gems..] {
        let fewer = shown - Squares::only(slot);
        // A square that no number touches is left to the total, which is counting, not hunting.
        let is_seen =
            |square| fewer.contains(square) || grid.around(square).any(|near| fewer.contains(near));
        let all_seen = grid.around(slot).chain([slot]).all(is_seen);
        if fewer.count() >= fewest
            && all_seen
            && Trial::of(&showing(fewer)?, &solution, level).solved
        {
            shown = fewer;
        }
    }
    let puzzle = showing(shown)?;
    let trial = Trial::of(&puzzle, &solution, level);
    (trial.fits(level) && (level == Level::Easy || trial.trail.uses(&INSIDE) > 0)).then_some(puzzle)
}
