//! A pack's learning objective, from what its puzzles practise.

use super::Pack;
use crate::{
    curriculum::{
        Strand,
        skills::{Exchange, WallRules},
    },
    engine::Recipe,
    num::Num,
    phrase,
};

impl Pack {
    pub fn objective(&self) -> String {
        if let Some(own) = &self.print.objective {
            return own.trim().to_owned();
        }
        let mut objectives: Vec<String> = self.recipes().map(objective).collect();
        objectives.dedup();
        match &objectives[..] {
            [only] => only.clone(),
            _ => self.topic(),
        }
    }

    /// The heading that all its puzzles come under. Empty if there is none.
    pub fn topic(&self) -> String {
        let comes_under = |recipe: &Recipe, strand| {
            recipe.mode.topics_in(recipe.year).any(|topic| topic.strand == strand)
        };
        let is_shared = |&strand: &Strand| self.recipes().all(|recipe| comes_under(recipe, strand));
        // After the skill that it aims at comes the topic that its mode names first.
        let topics = self.recipes().take(1).flat_map(|recipe| recipe.mode.topics_in(recipe.year));
        let aim =
            self.recipes().next().and_then(|recipe| recipe.skills.tables).map(|_| Strand::Tables);
        let shared = aim.into_iter().chain(topics.map(|topic| topic.strand)).find(is_shared);
        shared.map_or("", Strand::name).to_owned()
    }

    /// An objective that was typed for the other would not be true of this one.
    pub(super) fn objective_differs(&self, other: &Self) -> bool {
        let first = |pack: &Self| pack.recipes().next().map(objective);
        first(self) != first(other)
    }

    fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.games.iter().filter_map(|game| Some(&game.origin.as_ref()?.recipe))
    }
}

fn objective(recipe: &Recipe) -> String {
    let skills = recipe.skills;
    if let Some(tables) = skills.tables.map(|tables| tables.list()) {
        let noun = if tables.len() == 1 { "table" } else { "tables" };
        return format!("Use the {} times {noun}", phrase::and(tables));
    }
    let topic = recipe.mode.topics_in(recipe.year).next();
    let mut words = match (skills.rules, skills.within, topic) {
        (Some(WallRules::Add), ..) => "Add two parts to make a whole".to_owned(),
        (Some(WallRules::Subtract), ..) => "Subtract to find a missing part".to_owned(),
        (_, Some(_), _) => "Add and subtract".to_owned(),
        (.., Some(topic)) => phrase::capitalised(topic.name),
        (.., None) => return String::new(),
    };
    words.extend(skills.within.map(|most| format!(" within {}", Num::whole(most.into()).shown())));
    words.extend(skills.exchange.map(|exchange| match exchange {
        Exchange::None => ", with no exchange",
        Exchange::Most => ", with exchange",
    }));
    words
}
