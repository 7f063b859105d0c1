//! Packs: some puzzles, who they are for, how they print, and every way of changing them.
//!
//! The window and the command line both make their packs here, so a seed means the same in each.

mod class;
mod class_set;
mod editor;
mod levels;
mod maker;
mod order;
mod print;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, sync::Arc};

pub use class::{Class, MOST_PUPILS, Pupil, PupilGroup};
pub use editor::{Change, Draft, PackEditor};
pub use levels::Levels;
pub use maker::PuzzleMaker;
pub use order::{Choice, Order};
pub use print::{Answers, PaperSize, Print};

use crate::{
    engine::{Edition, Game, Progress},
    refusal::Result,
};

/// On one pupil's sheet.
pub const MOST_PUZZLES: usize = 40;

#[derive(Clone, Default)]
pub struct Pack {
    pub games: Vec<Game>,
    pub print: Print,
    pub class: Class,
    /// Each pupil's puzzles, in step with `games`. Pupils who share theirs share the list.
    pub sheets: Vec<Arc<[Game]>>,
    /// Makes any further puzzles for it.
    pub edition: Edition,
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

    /// What had to be repeated because the settings have too few puzzles.
    pub fn warning(&self) -> Option<&'static str> {
        if self.edition == Edition::ZERO {
            return None;
        }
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
