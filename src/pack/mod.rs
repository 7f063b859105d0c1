//! Packs: some puzzles, who they are for, how they print, and every way of changing them.
//!
//! The window and the command line both make their packs here, so a seed means the same in each.

mod class;
mod class_set;
mod editor;
mod levels;
pub mod limit;
mod maker;
mod objective;
mod order;
mod print;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

pub use class::{Class, MOST_PUPILS, Needs, Pupil, PupilGroup};
pub use editor::{Cause, Change, Draft, PackEditor};
pub use levels::Levels;
pub use maker::PuzzleMaker;
pub use order::{Choice, Order};
pub use print::{Answers, MOST_SIDES, PaperSize, Print};

use crate::{
    engine::{Game, Origin, Progress},
    phrase,
    refusal::Result,
};

/// On one pupil's sheet.
pub const MOST_PUZZLES: usize = 40;

/// How a warning speaks of pupils. A terminal may name them, but the class may be watching a window.
#[derive(Clone, Copy)]
pub enum Naming {
    ByName,
    ByCount,
}

#[derive(Clone, Default)]
pub struct Pack {
    pub games: Vec<Game>,
    pub print: Print,
    pub class: Class,
    /// Each pupil's puzzles, in step with `games`. Pupils who share theirs share the list.
    pub sheets: Vec<Arc<[Game]>>,
}

impl Pack {
    pub fn title(&self) -> &str {
        let title = self.print.title.trim();
        match &self.games[..] {
            _ if !title.is_empty() => title,
            [first, rest @ ..] if rest.iter().all(|game| game.kind == first.kind) => {
                first.kind.info.name
            }
            _ => "Maths Puzzles",
        }
    }

    pub fn needs_of(&self, pupil: usize) -> Needs {
        let Pupil { group, year, .. } = self.class.pupils[pupil];
        let differs = |&year: &u8| self.games.iter().filter_map(Game::year).any(|own| own != year);
        Needs {
            group: self.class.grouped.then(|| group.unwrap_or_default()),
            year: year.filter(differs),
        }
    }

    /// With a sheet for each pupil. Whoever had a puzzle in `before` keeps it.
    pub fn dealt(mut self, before: &Self, progress: &Progress) -> Result<Self> {
        self.sheets = class_set::deal(&self, before, progress)?;
        Ok(self)
    }

    /// The same class and pages, with other puzzles.
    pub fn with_games(&self, games: Vec<Game>, progress: &Progress) -> Result<Self> {
        Self { games, ..self.clone() }.dealt(self, progress)
    }

    /// Each different list of puzzles that somebody is given.
    pub fn different_sheets(&self) -> Vec<&[Game]> {
        if self.sheets.is_empty() {
            return vec![&self.games];
        }
        let mut seen = HashSet::new();
        let sheets = self.sheets.iter().filter(|sheet| seen.insert(sheet.as_ptr()));
        sheets.map(|sheet| &sheet[..]).collect()
    }

    /// With these pupils and their sheets taken out.
    pub fn without_pupils(&self, leaves: impl Fn(&Pupil) -> bool) -> Self {
        let everyone = self.class.pupils.iter().cloned().zip(self.sheets.iter().cloned());
        let (pupils, sheets) = everyone.filter(|(pupil, _)| !leaves(pupil)).unzip();
        Self { sheets, class: Class { pupils, ..self.class.clone() }, ..self.clone() }
    }

    /// The same puzzles and pages, for nobody.
    pub fn without_class(&self) -> Self {
        let print = Print { class: String::new(), ..self.print.clone() };
        Self { print, class: Class::default(), sheets: Vec::new(), ..self.clone() }
    }

    /// Where it is not quite what was asked for.
    pub fn warnings(&self, naming: Naming) -> Vec<String> {
        self.repeats()
            .map(String::from)
            .into_iter()
            .chain(self.years_out_of_reach(naming))
            .collect()
    }

    /// A sentence for each mode that gives some pupils a year other than their own.
    pub fn years_out_of_reach(&self, naming: Naming) -> Vec<String> {
        let mut missed: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
        for (place, (pupil, sheet)) in self.class.pupils.iter().zip(&self.sheets).enumerate() {
            for Origin { recipe, .. } in sheet.iter().filter_map(|game| game.origin.as_ref()) {
                if let Some(year) = pupil.year.filter(|&year| year != recipe.year) {
                    let what = (recipe.kind.info.name, recipe.mode.name, year, recipe.year);
                    missed.entry(what).or_default().insert(place);
                }
            }
        }
        let said = missed.into_iter().map(|((kind, mode, wanted, given), places)| {
            let name = |&place: &usize| self.class.pupils[place].name_or_number(place);
            let whom = match naming {
                Naming::ByName => phrase::and(places.iter().map(name)),
                Naming::ByCount => phrase::counted(places.len(), "pupil"),
            };
            format!("{kind} ({mode}) has no Year {wanted}, so its nearest, Year {given}, is set for {whom}")
        });
        said.collect()
    }

    /// What had to be repeated because the settings have too few puzzles.
    fn repeats(&self) -> Option<&'static str> {
        let mut puzzles = HashSet::new();
        let mut is_shared = false;
        for sheet in self.different_sheets() {
            let mut solutions = HashSet::new();
            for game in sheet {
                let Some(solution) = game.solution_fingerprint() else { continue };
                if !solutions.insert(solution) {
                    return Some(
                        "these settings have too few solutions, so some puzzles on a sheet have \
                         the same answers; ask for fewer, or choose larger numbers",
                    );
                }
                if self.class.different && game.origin.is_some() {
                    is_shared |= !puzzles.insert(game.fingerprint());
                }
            }
        }
        is_shared.then_some("these settings have too few puzzles, so some pupils share one")
    }
}
