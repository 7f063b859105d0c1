//! What a pack is to hold, and making it.

use super::{Levels, PuzzleMaker, levels::deal, maker::Sheet};
use crate::{
    engine::{Game, Kind, Level, Progress, Recipe, Request},
    objectives::{Objective, Way},
    phrase,
    refusal::{Result, require},
};

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub kind: &'static Kind,
    pub request: Request,
}

impl Choice {
    /// Brought down to a year, in another mode if its own has none so early.
    pub fn within(self, year: u8) -> Self {
        let recipe = self.recipe();
        let mut modes = [recipe.mode].into_iter().chain(self.kind.info.modes);
        let Some(mode) =
            modes.find(|mode| mode.years.contains(&year)).filter(|_| recipe.year > year)
        else {
            return self;
        };
        let request = Request {
            mode: Some(mode.id.into()),
            year: Some(year),
            level: recipe.level,
            ..Request::default()
        };
        Self { request, ..self }
    }

    pub fn of(way: &Way, level: Level) -> Self {
        Self { kind: way.kind, request: way.request(level) }
    }

    /// The puzzle to start an objective with.
    pub fn first_for(objective: &Objective) -> Option<Self> {
        Some(Self::of(objective.ways.first()?, objective.usual_level()))
    }

    pub fn recipe(&self) -> Recipe {
        Recipe::nearest(self.kind, &self.request)
    }
}

#[derive(Clone, PartialEq)]
pub struct Order {
    pub choices: Vec<Choice>,
    pub levels: Levels,
    pub count: usize,
    /// Empty for fresh puzzles.
    pub seed: String,
    /// Refuses a setting that does not suit a level, where the window would take the nearest.
    pub exact: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            levels: Levels::only(Level::Standard),
            count: 6,
            seed: String::new(),
            exact: false,
        }
    }
}

impl Order {
    pub fn like(choice: Choice) -> Self {
        Self {
            levels: Levels::only(choice.request.level),
            choices: vec![choice],
            ..Self::default()
        }
    }

    /// An order for more of the same.
    pub fn of(games: &[Game]) -> Self {
        let counts =
            Level::ALL.map(|level| games.iter().filter(|game| game.level() == Some(level)).count());
        let used: Vec<Level> =
            Level::ALL.into_iter().filter(|&level| level.of(counts) > 0).collect();
        let levels = match used[..] {
            [] => Levels::only(Level::Standard),
            [level] => Levels::only(level),
            _ => Levels(counts.map(|count| (100 * count / games.len()) as u16)),
        };
        let mut choices = Vec::new();
        for origin in games.iter().filter_map(|game| game.origin.as_ref()) {
            let choice =
                Choice { kind: origin.recipe.kind, request: origin.recipe.request_for_any_level() };
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        Self { choices, levels, count: games.len().max(1), ..Self::default() }
    }

    pub async fn fill(&self, seed: &str, progress: &Progress) -> Result<Vec<Game>> {
        require!(!self.choices.is_empty(), "add a kind of puzzle first");
        require!(
            !self.exact || self.choices.len() <= self.count,
            "{} kinds do not fit in {}; raise --count",
            self.choices.len(),
            phrase::counted(self.count, "puzzle")
        );
        progress.expect(self.count);
        let mut maker = PuzzleMaker::new(seed);
        let mut sheet = Sheet::default();
        let mut games = Vec::new();
        for (choice, level) in deal(self.choices.len(), self.levels, self.count) {
            progress.tick().await?;
            let Choice { kind, request } = &self.choices[choice];
            let request = Request { level, ..request.clone() };
            let recipe = if self.exact {
                Recipe::exact(kind, &request)?
            } else {
                Recipe::nearest(kind, &request)
            };
            games.push(maker.make(&recipe, &mut sheet)?);
        }
        Ok(games)
    }
}
