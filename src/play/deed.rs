//! A go as the changes that it made to the board, from which it can be judged again elsewhere.
//!
//! They are changes and not presses, so they mean the same in a release with other gestures or hints.

use serde::{Deserialize, Serialize};

use super::{Event, Help, Session};
use crate::{
    board::{Board, Edit, Source},
    engine::Game,
    refusal::{Result, require},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    /// Of a second, since the go began.
    pub tenths: u32,
    pub act: Act,
}

/// Pencil marks answer nothing, and are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// By the pupil. It is judged.
    Wrote(Vec<Edit>, Help),
    /// By an undo or a hint. The first are the pupil's own entries, and the second a hint's.
    Restored(Vec<Edit>, Vec<Edit>),
    Hinted,
    Skipped,
}

impl Act {
    pub(super) fn of_writing(before: &Board, edits: &[Edit], help: Help) -> Self {
        let is_written = |slot| edits.iter().any(|edit| edit.slot == slot && edit.value.is_some());
        let counts = |edit: &&Edit| is_written(edit.slot) || !before.is_blank(edit.slot);
        let entries = edits.iter().filter(counts).map(|edit| Edit::set(edit.slot, edit.value));
        Self::Wrote(entries.collect(), help)
    }

    pub(super) fn of_restoring(before: &Board, after: &Board) -> Self {
        let entry = |board: &Board, slot| (board.value(slot), board.cell(slot).source);
        let changed = after.slots().filter(|&slot| entry(before, slot) != entry(after, slot));
        let edits = changed.map(|slot| Edit::set(slot, after.value(slot)));
        let (own, hinted) = edits.partition(|edit| after.cell(edit.slot).source == Source::Pupil);
        Self::Restored(own, hinted)
    }

    pub(super) fn changes_nothing(&self) -> bool {
        self.edits().next().is_none() && !matches!(self, Self::Hinted | Self::Skipped)
    }

    fn edits(&self) -> impl Iterator<Item = &Edit> {
        let lists: [&[Edit]; 2] = match self {
            Self::Wrote(edits, _) => [edits, &[]],
            Self::Restored(own, hinted) => [own, hinted],
            Self::Hinted | Self::Skipped => [&[], &[]],
        };
        lists.into_iter().flatten()
    }
}

impl Session {
    /// How the go stands after its deeds, and all that they answered.
    pub fn replayed(game: Game, deeds: &[Deed]) -> Result<(Self, Vec<Event>)> {
        let mut session = Self::new(game);
        let mut events = Vec::new();
        for Deed { tenths, act } in deeds {
            let editor = &session.editor;
            let fits = |edit: &Edit| editor.fits(edit) && !editor.board().is_given(edit.slot);
            require!(act.edits().all(fits), "a move does not fit its puzzle");
            session.sitting.seconds = f64::from(*tenths) / 10.0;
            events.extend(session.redo(act));
            session.sitting.turns += 1;
            session.sitting.stars = session.stars();
            if session.sitting.stars.is_some() {
                events.extend(session.settle());
                break;
            }
        }
        Ok((session, events))
    }

    fn redo(&mut self, act: &Act) -> Vec<Event> {
        match act {
            Act::Wrote(edits, help) => {
                self.editor.write(edits.clone(), Source::Pupil);
                [self.settle(), self.judge(edits, *help)].concat()
            }
            Act::Restored(own, hinted) => {
                self.editor.write(own.clone(), Source::Pupil);
                self.editor.write(hinted.clone(), Source::Hint);
                self.settle()
            }
            Act::Hinted => {
                self.sitting.hints += 1;
                Vec::new()
            }
            Act::Skipped => {
                self.sitting.is_skipped = true;
                Vec::new()
            }
        }
    }
}
