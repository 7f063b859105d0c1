//! What one pupil has written in pupil mode, kept for their next turn. The pack holds the puzzles.

use serde::{Deserialize, Serialize};

use super::{Id, Who, id::stamp_after};
use crate::{
    engine::Game,
    play::{History, Session, Sitting},
};

/// Unfinished puzzles of earlier sheets that are kept, in case their pack is opened again.
const MOST_LEFT_OVER: usize = 12;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PupilWork {
    pub who: Who,
    /// The fingerprints of the puzzles that they were last given.
    sheet: Vec<u64>,
    /// The latest first.
    boards: Vec<Entries>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entries {
    puzzle: u64,
    used: u64,
    history: History,
    sitting: Sitting,
}

impl PupilWork {
    pub fn new(who: Who) -> Self {
        Self { who, sheet: Vec::new(), boards: Vec::new() }
    }

    /// The puzzle as they left it, or blank.
    pub fn session(&self, game: &Game) -> Session {
        let puzzle = game.fingerprint();
        let left = self.boards.iter().find(|entries| entries.puzzle == puzzle).cloned();
        left.and_then(|left| Session::restored(game.clone(), left.history, Some(left.sitting)).ok())
            .unwrap_or_else(|| Session::new(game.clone()))
    }

    pub fn sitting(&self, game: &Game) -> Option<&Sitting> {
        let puzzle = game.fingerprint();
        Some(&self.boards.iter().find(|entries| entries.puzzle == puzzle)?.sitting)
    }

    pub fn keep(&mut self, session: &Session, sheet: &[u64]) {
        let entries = Entries {
            puzzle: session.game.fingerprint(),
            used: stamp_after(self.last_used()),
            history: session.editor.history().clone(),
            sitting: session.sitting.clone(),
        };
        self.join(&Self { who: self.who.clone(), sheet: sheet.into(), boards: vec![entries] });
    }

    /// Keeps the later of each puzzle. Both went into the evidence as they were made.
    pub fn join(&mut self, other: &Self) {
        if other.last_used() > self.last_used() {
            self.sheet.clone_from(&other.sheet);
        }
        let mut boards = [std::mem::take(&mut self.boards), other.boards.clone()].concat();
        boards.sort_by_key(|entries| std::cmp::Reverse((entries.used, entries.sitting.id)));
        let mut seen = std::collections::HashSet::new();
        let mut left_over = 0;
        boards.retain(|entries| seen.insert(entries.puzzle));
        boards.retain(|entries| {
            let is_left_over = !self.sheet.contains(&entries.puzzle);
            let is_unfinished = entries.sitting.stars.is_none();
            left_over += usize::from(is_left_over && is_unfinished);
            !is_left_over || is_unfinished && left_over <= MOST_LEFT_OVER
        });
        self.boards = boards;
    }

    pub fn goes(&self) -> impl Iterator<Item = Id> {
        self.boards.iter().map(|entries| Id(entries.sitting.id))
    }

    pub fn retain_goes(&mut self, stays: impl Fn(Id) -> bool) {
        self.boards.retain(|entries| stays(Id(entries.sitting.id)));
    }

    fn last_used(&self) -> u64 {
        self.boards.first().map_or(0, |entries| entries.used)
    }
}
