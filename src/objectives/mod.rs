//! What a teacher can aim at: one list of small steps, in teaching order.
//!
//! Choose, the command line, a sheet's heading and `docs/coverage.md` all read this list.

mod maths;
mod paths;
mod search;
#[cfg(test)]
mod tests;
mod way;
mod year_1;
mod year_2;
mod year_3;
mod year_4;
mod year_5;
mod year_6;

use std::{cell::LazyCell, sync::LazyLock};

use maths::Test;
pub use paths::stand_in;
pub use search::search;
pub use way::Way;

use crate::{
    curriculum::{Facts, Focus, Strand, Topic, YEARS},
    engine::{Game, Level, Recipe},
    phrase,
    refusal::{Result, refusal},
};

pub static OBJECTIVES: LazyLock<Vec<Objective>> = LazyLock::new(|| {
    let years = [year_1::all, year_2::all, year_3::all, year_4::all, year_5::all, year_6::all];
    let of_year = |(year, all): (u8, fn() -> Vec<Unresolved>)| {
        all().into_iter().map(move |draft| draft.in_year(year))
    };
    YEARS.zip(years).flat_map(of_year).collect()
});

pub struct Objective {
    /// As in `--for ID`. It never changes.
    pub id: &'static str,
    pub year: u8,
    pub strand: Strand,
    pub title: &'static str,
    /// What one of its questions looks like.
    pub example: &'static str,
    /// The ids of the steps that lead straight to it.
    pub after: Vec<&'static str>,
    /// The puzzles that practise just this, the best first.
    pub ways: Vec<Way>,
    /// What else a teacher might call it, with commas between.
    words: &'static str,
    test: Test,
}

impl Objective {
    pub fn find(id: &str) -> Result<&'static Self> {
        OBJECTIVES.iter().find(|objective| objective.id.eq_ignore_ascii_case(id.trim())).ok_or_else(
            || {
                let near = Vec::from_iter(
                    search(id, None)
                        .into_iter()
                        .take(if id.trim().is_empty() { 0 } else { 3 })
                        .map(|objective| objective.id),
                );
                let advice = match near[..] {
                    [] => "`brickwork objectives` lists them".to_owned(),
                    _ => format!("did you mean {}?", phrase::or(near)),
                };
                refusal!("there is no objective “{id}”; {advice}")
            },
        )
    }

    /// The one that lists this recipe, at any level and size.
    pub fn of(recipe: &Recipe) -> Option<&'static Self> {
        let mut of_year = OBJECTIVES.iter().filter(|objective| objective.year == recipe.year);
        of_year.find(|objective| objective.ways.iter().any(|way| way.gives(recipe)))
    }

    /// The youngest start with the gentlest.
    pub fn usual_level(&self) -> Level {
        if self.year <= 2 { Level::Easy } else { Level::Standard }
    }

    /// The one that a puzzle was made for, or else the earliest in its strands, from the year
    /// before its own, that it practises.
    pub fn practised_by(game: &Game) -> Option<&'static Self> {
        let recipe = game.origin.as_ref().map(|origin| &origin.recipe);
        recipe.and_then(Self::of).or_else(|| {
            let modes =
                recipe.map_or(game.kind.info.modes, |recipe| std::slice::from_ref(recipe.mode));
            let topics =
                modes.iter().flat_map(|mode| mode.topics).filter_map(|code| Topic::find(code));
            let strands = Vec::from_iter(topics.map(|topic| topic.strand));
            let steps = LazyCell::new(|| game.steps());
            let mut possible =
                OBJECTIVES.iter().filter(|objective| strands.contains(&objective.strand));
            // Small numbers in a later year's puzzle do not make it work for the infants.
            let year = game.year().unwrap_or(0);
            possible
                .find(|objective| objective.year + 1 >= year && objective.test.is_passed_by(&steps))
        })
    }

    /// Each kind has its own instruction, and the youngest can take in only a few.
    pub fn ways_for_a_sheet(&self) -> &[Way] {
        &self.ways[..self.ways.len().min(if self.year <= 2 { 2 } else { 3 })]
    }

    /// Whether enough of the maths in its steps is this objective's.
    pub fn is_practised_by(&self, game: &Game) -> bool {
        self.test.is_passed_by(&game.steps())
    }
}

impl PartialEq for Objective {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// An objective as its year's list writes it.
struct Unresolved {
    id: &'static str,
    strand: Strand,
    title: &'static str,
    example: &'static str,
    words: &'static str,
    after: &'static str,
    focus: Option<Focus>,
    ways: Vec<String>,
    test: Option<Test>,
}

fn objective(id: &'static str, strand: Strand, title: &'static str) -> Unresolved {
    Unresolved {
        id,
        strand,
        title,
        example: "",
        words: "",
        after: "",
        focus: None,
        ways: Vec::new(),
        test: None,
    }
}

impl Unresolved {
    fn like(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    fn called(self, words: &'static str) -> Self {
        Self { words, ..self }
    }

    /// Ids, with spaces between.
    fn after(self, after: &'static str) -> Self {
        Self { after, ..self }
    }

    /// By every mode that takes the focus. A focus on plain calculations is its own test.
    fn on(self, focus: Focus) -> Self {
        Self { focus: Some(focus), ..self }
    }

    /// Each as `KIND:MODE KEY=VALUE…`.
    fn by(self, ways: &[&str]) -> Self {
        Self { ways: ways.iter().map(ToString::to_string).collect(), ..self }
    }

    /// One times table, or several together.
    fn on_tables(self, tables: &[i64]) -> Self {
        let kinds =
            ["times-grid:classic", "answer-maze:multiply-divide", "domino-chain:multiply-divide"];
        let ways = kinds.map(|kind| format!("{kind} tables={}", phrase::joined(tables, ",")));
        Self { ways: ways.into(), ..self.when(maths::table_facts(tables)) }
    }

    fn when(self, test: Test) -> Self {
        Self { test: Some(test), ..self }
    }

    fn in_year(self, year: u8) -> Objective {
        let Self { id, strand, title, example, words, after, focus, ways, test } = self;
        let mut all = focus.map(|focus| Way::all_on(focus, year)).unwrap_or_default();
        all.extend(ways.iter().filter_map(|way| Way::read(way, year)));
        debug_assert!(ways.iter().all(|way| Way::read(way, year).is_some()), "{id}: {ways:?}");
        let of_facts = || Some(maths::facts(focus?, Facts::of(focus?, year)?));
        let test = test.or_else(of_facts).unwrap_or_else(|| maths::calculations(|_| false));
        Objective {
            id,
            year,
            strand,
            title,
            example,
            words,
            after: after.split_whitespace().collect(),
            ways: all,
            test,
        }
    }
}
