//! A pack's learning objective, which it claims only if every one of its puzzles is on it.

use super::Pack;
use crate::{
    curriculum::{
        Strand,
        skills::{Exchange, WallRules},
    },
    engine::{Game, Recipe},
    num::Num,
    objectives::Objective,
    phrase,
};

impl Pack {
    pub fn objective(&self) -> String {
        if let Some(own) = &self.print.objective {
            return own.trim().to_owned();
        }
        let is_true =
            |objective: &&Objective| self.games.iter().all(|game| objective.is_practised_by(game));
        match self.shared(Objective::of).filter(is_true) {
            Some(objective) => objective.title.to_owned(),
            None => self.shared(skills_in_words).unwrap_or_else(|| topic(&self.games)),
        }
    }

    /// For one pupil's puzzles. Where they are on something else, it must not tell who is behind.
    pub fn objective_on(&self, sheet: &[Game], usual: &str) -> String {
        let is_alike =
            recipes(sheet).zip(self.recipes()).all(|(own, other)| own.is_same_lesson(other));
        if self.print.objective.is_some() || is_alike && !self.class.is_planned() {
            return usual.to_owned();
        }
        topic(sheet)
    }

    /// An objective that was typed for the other would not be true of this one.
    pub(super) fn objective_differs(&self, other: &Self) -> bool {
        let aim =
            |recipe: &Recipe| (Objective::of(recipe), skills_in_words(recipe), strands(recipe));
        self.recipes().next().map(aim) != other.recipes().next().map(aim)
    }

    /// What this gives for every recipe, if that is the same.
    fn shared<T: PartialEq>(&self, of: impl Fn(&Recipe) -> Option<T>) -> Option<T> {
        let first = of(self.recipes().next()?)?;
        self.recipes().all(|recipe| of(recipe).as_ref() == Some(&first)).then_some(first)
    }

    fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        recipes(&self.games)
    }
}

fn recipes(games: &[Game]) -> impl Iterator<Item = &Recipe> {
    games.iter().filter_map(|game| Some(&game.origin.as_ref()?.recipe))
}

/// The heading that they all come under. Empty if there is none.
fn topic(games: &[Game]) -> String {
    let first = recipes(games).next().map(strands).unwrap_or_default();
    let is_shared = |strand: &Strand| recipes(games).all(|recipe| strands(recipe).contains(strand));
    first.into_iter().find(is_shared).map_or("", Strand::name).to_owned()
}

/// That of what it aims at, and then those of its mode, unless a focus has made it something else.
fn strands(recipe: &Recipe) -> Vec<Strand> {
    let aim = Objective::of(recipe).map(|objective| objective.strand);
    let tables = recipe.skills.tables.map(|_| Strand::Tables);
    let topics = recipe.mode.topics_in(recipe.year).filter(|_| recipe.skills.focus.is_none());
    aim.into_iter().chain(tables).chain(topics.map(|topic| topic.strand)).collect()
}

/// For skills that no objective of the year has.
fn skills_in_words(recipe: &Recipe) -> Option<String> {
    let skills = recipe.skills;
    if let Some(tables) = skills.tables.map(|tables| tables.list()) {
        let noun = if tables.len() == 1 { "table" } else { "tables" };
        return Some(format!("The {} times {noun}", phrase::and(tables)));
    }
    if let Some(focus) = skills.focus {
        return Some(focus.name().to_owned());
    }
    let mut words = if skills.is_none() {
        return None;
    } else {
        match skills.rules {
            Some(WallRules::Add) => "Add two parts to make a whole".to_owned(),
            Some(WallRules::Subtract) => "Subtract to find a missing part".to_owned(),
            None => "Add and subtract".to_owned(),
        }
    };
    words.extend(skills.within.map(|most| format!(" within {}", Num::whole(most.into()).shown())));
    words.extend(skills.exchange.map(|exchange| match exchange {
        Exchange::None => ", with no exchange",
        Exchange::Most => ", with exchange",
    }));
    Some(words)
}
