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
mod ticket;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

pub use class::{Assignment, Class, MOST_PUPILS, Needs, Pupil, PupilGroup};
pub use editor::{Cause, Change, PackDraft, PackEditor};
pub use levels::Levels;
pub use maker::PuzzleMaker;
pub use order::{Choice, Order};
pub use print::{Answers, MOST_SIDES, PaperSize, Print};
pub use ticket::Ticket;

use crate::{
    engine::{Game, Progress},
    objectives::Objective,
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
    /// Each pupil's puzzles, in step with `games`, as far as their sides hold. Pupils who share
    /// theirs share the list.
    pub sheets: Vec<Arc<[Game]>>,
    /// By the pupils' ids, while it is being printed. The printed list keeps them.
    pub tickets: BTreeMap<u64, Ticket>,
}

impl Pack {
    pub fn title(&self) -> &str {
        let title = self.print.title.trim();
        let mut games = self.different_sheets().into_iter().flatten();
        if !title.is_empty() {
            title
        } else {
            match games.next() {
                Some(first) if games.all(|game| game.kind == first.kind) => first.kind.info.name,
                _ => "Maths Puzzles",
            }
        }
    }

    pub fn needs_of(&self, pupil: usize) -> Needs {
        let Pupil { group, year, ref assignment, .. } = self.class.pupils[pupil];
        let aim = |own: &Assignment| Some((Objective::with_id(&own.objective)?.id, own.level));
        if let Some(aim) = assignment.as_ref().and_then(aim) {
            return Needs { aim: Some(aim), ..Needs::default() };
        }
        let differs = |&year: &u8| self.games.iter().filter_map(Game::year).any(|own| own != year);
        Needs {
            group: self.class.grouped.then(|| group.unwrap_or_default()),
            year: year.filter(differs),
            aim: None,
        }
    }

    /// With a sheet for each pupil. Whoever had a puzzle in `before` keeps it.
    pub async fn dealt(mut self, before: &Self, progress: &Progress) -> Result<Self> {
        self.sheets = class_set::deal(&self, before, progress).await?;
        Ok(self)
    }

    /// The same class and pages, with other puzzles.
    pub async fn with_games(&self, games: Vec<Game>, progress: &Progress) -> Result<Self> {
        Self { games, ..self.clone() }.dealt(self, progress).await
    }

    /// The same class and pages, with one puzzle for all, whatever was planned.
    pub async fn with_only(&self, game: Game, progress: &Progress) -> Result<Self> {
        let mut pack = Self { games: vec![game], ..self.clone() };
        pack.class.drop_plan();
        pack.dealt(self, progress).await
    }

    /// For the pupils of a named class, if their sheets are to have links.
    pub fn with_fresh_tickets(self) -> Self {
        let has_links = self.print.site_on_the_sheet().is_some() && self.class.list.is_some();
        let pupils = self.class.pupils.iter().filter_map(|pupil| pupil.id).filter(|_| has_links);
        Self { tickets: pupils.map(|id| (id, Ticket::fresh())).collect(), ..self }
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

    /// A sentence for each mode that some pupils cannot have at their own year.
    pub fn years_out_of_reach(&self, naming: Naming) -> Vec<String> {
        let mut missed: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for (place, sheet) in self.sheets.iter().enumerate() {
            let Some(year) = self.needs_of(place).year else { continue };
            let origins = self.games.iter().zip(sheet.iter());
            for (asked, given) in origins
                .filter_map(|(asked, given)| asked.origin.as_ref().zip(given.origin.as_ref()))
            {
                let asked = &asked.recipe;
                let given = &given.recipe;
                let is_same_mode = asked.kind == given.kind && asked.mode.id == given.mode.id;
                let instead = if is_same_mode && given.year == year {
                    continue;
                } else if is_same_mode {
                    format!("its nearest, Year {},", given.year)
                } else if let Some(step) = Objective::of(given) {
                    format!("an earlier step, “{}”,", step.title)
                } else {
                    format!("{} ({})", given.kind.info.name, given.subject_name())
                };
                let kind = asked.kind.info.name;
                let subject = asked.subject_name();
                let said =
                    format!("{kind} ({subject}) has no Year {year}, so {instead} is set for");
                missed.entry(said).or_default().insert(place);
            }
        }
        let said = missed.into_iter().map(|(said, places)| {
            let name = |&place: &usize| self.class.pupils[place].name_or_number(place);
            match naming {
                Naming::ByName => format!("{said} {}", phrase::and(places.iter().map(name))),
                Naming::ByCount => format!("{said} {}", phrase::counted(places.len(), "pupil")),
            }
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
