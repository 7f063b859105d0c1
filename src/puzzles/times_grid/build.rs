//! Making a times-table grid: fill it in, then hide all that the level can do without.
//!
//! Products are hidden one by one, and each is put back if the techniques no longer find every
//! header, or need too many hard steps. The headers settle the rest, so there is always one
//! solution.

use super::{Data, TimesGrid};
use crate::{
    board::Grid,
    curriculum::{Skills, skills::Tables, tables},
    engine::{Choices, Level, Recipe, Settings, Trail},
    rng::Rng,
};

/// Each row is a different one of the year's tables.
pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let chosen = chosen(recipe.skills);
    let others = tables(recipe.year).iter().filter(|table| !chosen.contains(table)).count();
    let largest = (chosen.len() + others).min(6) as u32;
    let usual = recipe.level.of([3, 4, 5]).max(chosen.len() as u32);
    Some(Choices::of(3..=largest, usual.min(largest)))
}

fn chosen(skills: Skills) -> Vec<i64> {
    skills.tables.map(Tables::list).unwrap_or_default()
}

/// The headers along one side: the chosen tables, and then others, in any order.
fn side(
    chosen: &[i64],
    others: impl Iterator<Item = i64>,
    size: usize,
    rng: &mut Rng,
) -> Option<Vec<i64>> {
    let others = rng.shuffled(others.filter(|other| !chosen.contains(other)));
    let headers = [chosen, &others].concat().get(..size)?.to_vec();
    Some(if chosen.is_empty() { headers } else { rng.shuffled(headers) })
}

pub fn puzzle(settings: &Settings, rng: &mut Rng) -> Option<TimesGrid> {
    let Settings { level, year, size, skills, .. } = *settings;
    let grid = Grid::square(size);
    let (least_row, cols) = match year {
        ..=2 => (2, 2..=10),
        3 | 4 => (2, 2..=12),
        5 => (3, 3..=12),
        _ => (6, 4..=12),
    };
    let mut chosen = chosen(skills);
    if chosen.len() > size {
        rng.shuffle(&mut chosen);
    }
    let rows = tables(year).iter().copied().filter(|&table| table >= least_row);
    let (rows, cols) = (&side(&chosen, rows, size, rng)?, &side(&chosen, cols, size, rng)?);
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
