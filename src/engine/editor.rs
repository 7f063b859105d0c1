//! A teacher's own puzzle: the form it is typed in, and what it turns out to be.

use std::sync::Arc;

use super::{Game, Kind, Reading, Surface};
use crate::{
    board::{Board, Edit, Slot, Source},
    laws::Effort,
    refusal::Result,
};

/// One size or shape of blank form.
pub struct Layout {
    /// A desk keeps a draft under this name, so it never changes.
    pub name: &'static str,
    pub form: fn() -> Arc<dyn ClueForm>,
}

/// A surface whose slots hold a puzzle's clues.
pub trait ClueForm: Surface {
    /// The JSON of the puzzle that the entries state.
    fn read(&self, entries: &Board) -> Result<serde_json::Value>;

    /// Whether each entry is a clue by itself. The digits of one number are not.
    fn has_separate_clues(&self) -> bool {
        true
    }

    /// The entry that would give away what `solution` has in one of the puzzle's slots.
    fn entry_for(&self, solution: &Board, slot: Slot) -> Option<Edit> {
        Some(Edit::set(slot, solution.value(slot)))
    }
}

pub enum Verdict {
    /// With entries that cannot all be right, and none to spare.
    NoSolution(Vec<Slot>),
    One(Game),
    /// With an entry that would rule some out.
    Many(Option<Edit>),
}

impl Verdict {
    pub fn of(kind: &'static Kind, form: &dyn ClueForm, entries: &Board) -> Result<Self> {
        let effort = &mut Effort::full();
        Ok(match kind.read(&form.read(entries)?, effort)? {
            Reading::NoSolution => Self::NoSolution(clash(kind, form, entries.clone(), effort)),
            Reading::Playable(game) => Self::One(game),
            Reading::Many(first, second) => {
                let mut open =
                    first.slots().filter(|&slot| first.value(slot) != second.value(slot));
                Self::Many(open.find_map(|slot| form.entry_for(&second, slot)))
            }
        })
    }
}

/// Rubs out each entry in turn, and leaves it out if the rest still clash.
fn clash(
    kind: &'static Kind,
    form: &dyn ClueForm,
    mut entries: Board,
    effort: &mut Effort,
) -> Vec<Slot> {
    let filled = |entries: &Board| {
        entries.slots().filter(|&slot| !entries.is_blank(slot)).collect::<Vec<_>>()
    };
    if !form.has_separate_clues() {
        return filled(&entries);
    }
    for slot in filled(&entries) {
        let mut fewer = entries.clone();
        fewer.apply(&[Edit::clear(slot)], Source::Pupil);
        if matches!(
            form.read(&fewer).and_then(|json| kind.read(&json, effort)),
            Ok(Reading::NoSolution)
        ) {
            entries = fewer;
        }
    }
    filled(&entries)
}
