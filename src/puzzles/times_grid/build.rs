//! Making a times-table grid: fill it in, then hide all that the level can do without.
//!
//! Products are hidden one by one, and each is put back if the techniques no longer find every
//! header, or need too many hard steps. The headers settle the rest, so there is always one
//! solution.

use super::{Data, TimesGrid};
use crate::{
    board::Grid,
    curriculum::{Skills, skills::Tables, tables},
    engine::{Choices, Level, Reasoning, Recipe, Settings, Trail},
    rng::Rng,
};

const MOST_COLUMNS: usize = 7;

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

pub fn puzzle(settings: &Settings, rng: &mut Rng) -> Option<TimesGrid> {
    let Settings { level, year, size, skills, .. } = *settings;
    let (least_row, cols) = match year {
        ..=2 => (2, 2..=10),
        3 | 4 => (2, 2..=12),
        5 => (3, 3..=12),
        _ => (6, 4..=12),
    };
    let rows = rng.shuffled(tables(year).iter().copied().filter(|&table| table >= least_row));
    let cols = rng.shuffled(cols);
    if let Some(tables) = skills.tables {
        return of_tables(settings, tables, cols, rng);
    }
    let mut draft = Candidate::full(rows.get(..size)?, cols.get(..size)?);
    // With a header to start from, dividing does the work that a common factor must do otherwise.
    for header in rng.shuffled(draft.grid.lines()).into_iter().skip(level.of([size, 0, 0])) {
        draft.shown[header] = None;
    }
    draft.hide_products(level.of([0, 1, usize::MAX]), |_| true, rng);
    let puzzle = draft.puzzle();
    (Level::of_hard_steps(Trail::of(&puzzle).hard_steps()) == level).then_some(puzzle)
}

/// A row for each table. One table alone gets a second row, and enough of that stays filled in for
/// two facts in three to be the table's own. The level goes by how many headers are hidden.
fn of_tables(
    settings: &Settings,
    tables: Tables,
    cols: Vec<i64>,
    rng: &mut Rng,
) -> Option<TimesGrid> {
    let Settings { level, size, .. } = *settings;
    let chosen = rng.shuffled(tables.list());
    let height = chosen.len().clamp(2, size);
    let width = (2 * size - height).min(MOST_COLUMNS);
    let side = |others: Vec<i64>, length: usize| {
        let others = others.into_iter().filter(|&other| !tables.has(other));
        Vec::from_iter(chosen.iter().copied().chain(others).take(length))
    };
    // The second row must not be a table that is still to be learnt.
    let known: &[i64] = if settings.year <= 2 { &[2, 10] } else { &[2, 5, 10] };
    let rows = rng.shuffled(known.iter().copied());
    let mut draft = Candidate::full(&side(rows, height), &rng.shuffled(side(cols, width)));
    let rows_hidden = level.of([height, 1, 0])..height;
    let cols_hidden = rng.shuffled(height..height + width).into_iter().take(level.of([
        width / 3,
        2 * width / 3,
        width,
    ]));
    for header in rows_hidden.chain(cols_hidden) {
        draft.shown[header] = None;
    }
    let keeps_to_tables = |puzzle: &TimesGrid| {
        let facts = puzzle.walkthrough_calculations();
        3 * facts.iter().filter(|fact| tables.has_calculation(fact)).count() >= 2 * facts.len()
    };
    draft.hide_products(level.of([0, 0, usize::MAX]), keeps_to_tables, rng);
    Some(draft.puzzle()).filter(keeps_to_tables)
}

struct Candidate {
    grid: Grid,
    shown: Vec<Option<i64>>,
}

impl Candidate {
    fn full(rows: &[i64], cols: &[i64]) -> Self {
        let products = rows.iter().flat_map(|row| cols.iter().map(move |col| row * col));
        let shown = rows.iter().chain(cols).copied().chain(products).map(Some).collect();
        Self { grid: Grid { rows: rows.len(), cols: cols.len() }, shown }
    }

    fn puzzle(&self) -> TimesGrid {
        TimesGrid { data: Data::of(self.grid, |slot| self.shown[slot]), grid: self.grid }
    }

    fn hide_products(
        &mut self,
        most_hard_steps: usize,
        suits: impl Fn(&TimesGrid) -> bool,
        rng: &mut Rng,
    ) {
        let headers = self.grid.lines();
        let has_headers =
            |trail: &Trail| headers.clone().all(|header| !trail.board.is_blank(header));
        for slot in rng.shuffled(headers.end..self.shown.len()) {
            let hidden = self.shown[slot].take();
            let puzzle = self.puzzle();
            let trail = Trail::until(&puzzle, has_headers);
            if !has_headers(&trail) || trail.hard_steps() > most_hard_steps || !suits(&puzzle) {
                self.shown[slot] = hidden;
            }
        }
    }
}
