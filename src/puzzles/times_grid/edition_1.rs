//! The builder of editions 0 and 1. Their codes depend on every random number that is drawn here.

use super::{Data, TimesGrid};
use crate::{
    board::Grid,
    curriculum::{Skills, skills::Tables, tables},
    engine::{Level, Settings, Trail},
    rng::Rng,
};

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

/// Edition 0 gave Year 6 the grids of Year 5.
pub fn year_6_of_edition_0(settings: &Settings, rng: &mut Rng) -> Option<TimesGrid> {
    puzzle(&Settings { year: 5, ..*settings }, rng)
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
