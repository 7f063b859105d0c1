//! Making a times-table grid: fill it in, then hide all that the level can do without.

use super::{Data, TimesGrid};
use crate::{
    board::Grid,
    curriculum::tables,
    engine::{Choices, Level, Recipe, Trail},
    rng::Rng,
};

/// Each row is a different one of the year's tables.
pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let largest = tables(recipe.year).len().min(6) as u32;
    Some(Choices::of(3..=largest, recipe.level.of([3, 4, 5]).min(largest)))
}

pub fn puzzle(recipe: &Recipe, rng: &mut Rng) -> Option<TimesGrid> {
    let (grid, level) = (Grid::square(recipe.size()), recipe.level);
    let (least, most) = match recipe.year {
        ..=2 => (2, 10),
        3 | 4 => (2, 12),
        _ => (3, 12),
    };
    let rows = rng.shuffled(tables(recipe.year).iter().copied().filter(|&table| table >= least));
    let cols = rng.shuffled(least..=most);
    let (rows, cols) = (rows.get(..grid.rows)?, cols.get(..grid.cols)?);
    let products = rows.iter().flat_map(|row| cols.iter().map(move |col| row * col));
    let mut shown: Vec<Option<i64>> =
        rows.iter().chain(cols).copied().chain(products).map(Some).collect();

    // With a header to start from, dividing does the work that a common factor must do otherwise.
    let headers_kept = level.of([grid.rows, 0, 0]);
    rng.shuffled(grid.lines())
        .into_iter()
        .skip(headers_kept)
        .for_each(|header| shown[header] = None);
    let showing =
        |shown: &[Option<i64>]| TimesGrid { data: Data::of(grid, |slot| shown[slot]), grid };
    let most_hard_steps = level.of([0, 1, usize::MAX]);
    for slot in rng.shuffled(grid.lines().end..shown.len()) {
        let hidden = shown[slot].take();
        let trail = Trail::until(&showing(&shown), |trail| {
            grid.lines().all(|header| !trail.board.is_blank(header))
        });
        if grid.lines().any(|header| trail.board.is_blank(header))
            || trail.hard_steps() > most_hard_steps
        {
            shown[slot] = hidden;
        }
    }
    let puzzle = showing(&shown);
    (Level::of_hard_steps(Trail::of(&puzzle).hard_steps()) == level).then_some(puzzle)
}
