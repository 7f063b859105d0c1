//! The boards that are kept, and which of them is showing.

use std::sync::Arc;

use super::{Id, id::stamp_after};
use crate::play::Session;

/// Solved and unstarted boards are let go past this many.
const MOST_SPARE_BOARDS: usize = 100;
/// Half-done boards and a teacher's own puzzles are kept for years of lessons.
const MOST_BOARDS: usize = 2000;

#[derive(Clone)]
pub struct KeptBoard {
    pub id: Id,
    /// When it was last brought out or worked on, in milliseconds since 1970.
    pub used: u64,
    pub session: Arc<Session>,
}

#[derive(Clone, Default)]
pub struct Boards {
    /// The one that was used longest ago comes first.
    kept: Vec<KeptBoard>,
    showing: Option<Id>,
}

impl Boards {
    pub fn all(&self) -> &[KeptBoard] {
        &self.kept
    }

    pub fn showing(&self) -> Option<&KeptBoard> {
        self.kept.get(self.place()?)
    }

    pub fn current(&self) -> Option<&Session> {
        Some(&self.showing()?.session)
    }

    /// For working on the board, which makes it the latest.
    pub fn current_mut(&mut self) -> Option<&mut Session> {
        let board = self.kept.remove(self.place()?);
        self.push(board.id, board.session);
        Some(Arc::make_mut(&mut self.kept.last_mut()?.session))
    }

    pub fn show(&mut self, id: Id) {
        self.showing = Some(id);
    }

    /// Going back leaves the order alone, so that going on back reaches every board.
    pub fn show_earlier(&mut self) {
        if let Some(place) = self.place() {
            self.show(self.kept[place.checked_sub(1).unwrap_or(self.kept.len() - 1)].id);
        }
    }

    /// Puts a puzzle on the board. If it was here before and `session` adds nothing, it comes back
    /// as it was left.
    pub fn bring(&mut self, session: Session) {
        let fingerprint = session.game.fingerprint();
        let is_same = |kept: &KeptBoard| {
            let kept = &kept.session;
            kept.game.kind == session.game.kind
                && (session.is_untouched()
                    || kept.is_untouched()
                    || session.editor.history() == kept.editor.history()
                        && session.jottings == kept.jottings)
                && kept.game.fingerprint() == fingerprint
        };
        match self.kept.iter().rposition(is_same).map(|place| self.kept.remove(place)) {
            Some(kept) if session.is_untouched() => self.push(kept.id, kept.session),
            Some(kept) => self.push(kept.id, Arc::new(session)),
            None => self.push(Id::fresh(), Arc::new(session)),
        }
        self.let_go();
    }

    /// Takes in a board from the disk. Where two windows went different ways with it, both stay.
    pub fn absorb(&mut self, board: KeptBoard) {
        if let Some(place) = self.kept.iter().position(|kept| kept.id == board.id) {
            if board.session.carries_on_from(&self.kept[place].session) {
                self.kept.remove(place);
            } else {
                self.kept[place].id = Id::fresh();
                if self.showing == Some(board.id) {
                    self.show(self.kept[place].id);
                }
            }
        }
        let place = self.kept.partition_point(|kept| kept.used <= board.used);
        self.kept.insert(place, board);
    }

    /// Takes in a board from a backup or an old desk, unless one here holds all that it does.
    pub fn add(&mut self, board: KeptBoard) {
        let session = &board.session;
        let spare_id =
            Id::of(&format!("{} {:?} {:?}", board.id, session.editor.history(), session.jottings));
        for id in [board.id, spare_id] {
            match self.kept.iter().find(|kept| kept.id == id) {
                Some(kept) if kept.session.carries_on_from(session) => return,
                Some(kept) if !session.carries_on_from(&kept.session) => {}
                _ => return self.absorb(KeptBoard { id, ..board }),
            }
        }
    }

    fn place(&self) -> Option<usize> {
        let shown = self.kept.iter().rposition(|kept| Some(kept.id) == self.showing);
        shown.or(self.kept.len().checked_sub(1))
    }

    fn push(&mut self, id: Id, session: Arc<Session>) {
        let used = stamp_after(self.kept.last().map_or(0, |last| last.used));
        self.kept.push(KeptBoard { id, used, session });
        self.show(id);
    }

    fn let_go(&mut self) {
        let is_spare = |kept: &KeptBoard| {
            let session = &kept.session;
            session.game.origin.is_some() && (session.is_untouched() || session.is_finished())
        };
        let mut extra = self
            .kept
            .iter()
            .filter(|kept| is_spare(kept))
            .count()
            .saturating_sub(MOST_SPARE_BOARDS);
        self.kept.retain(|kept| {
            let goes = extra > 0 && is_spare(kept);
            extra -= usize::from(goes);
            !goes
        });
        self.kept.drain(..self.kept.len().saturating_sub(MOST_BOARDS));
    }
}
