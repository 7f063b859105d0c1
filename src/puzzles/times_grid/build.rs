//! Making a times-table grid: fill it in, then hide all that the level can do without.
//!
//! Products are hidden one by one, and each is put back if the techniques no longer find every
//! header, or need too many hard steps. The headers settle the rest, so there is always one
//! solution.

use super::{Data, TimesGrid};
use crate::{
    board::Grid,
    curriculum::tables,
    engine::{Choices, Level, Recipe, Settings, Trail},
    rng::Rng,
};

/// Each row is a different one of the year's tables.
pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let largest = tables(recipe.year).len().min(6) as u32;
    Some(Choices::of(3..=largest, recipe.level.of([3, 4, 5]).min(largest)))
}

pub fn puzzle(settings: &Settings, rng: &mut Rng) -> Option<TimesGrid> {
    let Settings { level, year, size, .. } = *settings;
    let grid = Grid::square(size);
    let (least, most) = match year {
        ..=2 => (2, 10),
        3 | 4 => (2, 12),
        _ => (3, 12),
    };
    let rows = rng.shuffled(tables(year).iter().copied().filter(|&table| table >= least));
    let cols = rng.shuffled(least..=most);
    let (rows, cols) = (rows.get(..grid.rows)?, cols.get(..grid.cols)?);
    let products = rows.iter().flat_map(|row| cols.iter().map(move |col| row * col));
    let mut shown: Vec<Option<i64>> =
        rows.iter().chain(cols).copied().chain(products).map(Some).collect();

    // With a header to start from, dividing does the work that a common factor must do otherwise.
    let headers_kept = level.of([grid.rows, 0, 0]);
    for header in rng.shuffled(grid.lines()).into_iter().skip(headers_kept) {
        shown[header] = None;
    }
    let showing =
        |shown: &[Option<i64>]| TimesGrid { data: Data::of(grid, |slot| shown[slot]), grid };
    let has_headers = |trail: &Trail| grid.lines().all(|header| !trail.board.is_blank(header));
    let most_hard_steps = level.of([0, 1, usize::MAX]);
    for slot in rng.shuffled(grid.lines().end..shown.len()) {
        let hidden = shown[slot].take();
        let trail = Trail::until(&showing(&shown), has_headers);
        if !has_headers(&trail) || trail.hard_steps() > most_hard_steps {
            shown[slot] = hidden;
        }
    }
    let puzzle = showing(&shown);
    (Level::of_hard_steps(Trail::of(&puzzle).hard_steps()) == level).then_some(puzzle)
}
