//! A teacher's own puzzle: the form it is typed in, and what it turns out to be.

use std::sync::Arc;

use super::{Game, Kind, Progress, Reading, Surface};
use crate::{
    board::{Board, Edit, Slot, Source},
    laws::Effort,
    refusal::Result,
};

/// The units of effort between two pauses.
const STRETCH: usize = 500_000;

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
    pub async fn of(
        kind: &'static Kind,
        form: &dyn ClueForm,
        entries: &Board,
        progress: &Progress,
    ) -> Result<Self> {
        let mut reader = FormReader { kind, form, effort: Effort::full(), progress };
        Ok(match reader.read(entries).await? {
            Reading::NoSolution => Self::NoSolution(reader.clash(entries.clone()).await?),
            Reading::Playable(game) => Self::One(game),
            Reading::Many(first, second) => {
                let mut open =
                    first.slots().filter(|&slot| first.value(slot) != second.value(slot));
                Self::Many(open.find_map(|slot| form.entry_for(&second, slot)))
            }
        })
    }

    #[cfg(test)]
    pub fn at_once(kind: &'static Kind, form: &dyn ClueForm, entries: &Board) -> Result<Self> {
        pollster::block_on(Self::of(kind, form, entries, &Progress::default()))
    }
}

/// All its counts come out of one effort.
struct FormReader<'a> {
    kind: &'static Kind,
    form: &'a dyn ClueForm,
    effort: Effort,
    progress: &'a Progress,
}

impl FormReader<'_> {
    async fn read(&mut self, entries: &Board) -> Result<Reading> {
        let json = self.form.read(entries)?;
        loop {
            self.progress.pause().await?;
            let stretch = self.effort.stretch(STRETCH, |effort| self.kind.read(&json, effort));
            if let Some(reading) = stretch {
                return reading;
            }
        }
    }

    /// Rubs out each entry in turn, and leaves it out if the rest still clash.
    async fn clash(&mut self, mut entries: Board) -> Result<Vec<Slot>> {
        let filled = |entries: &Board| {
            entries.slots().filter(|&slot| !entries.is_blank(slot)).collect::<Vec<_>>()
        };
        if !self.form.has_separate_clues() {
            return Ok(filled(&entries));
        }
        for slot in filled(&entries) {
            // A refusal below only keeps the entry, so being cancelled is noticed here.
            self.progress.pause().await?;
            let mut fewer = entries.clone();
            fewer.apply(&[Edit::clear(slot)], Source::Pupil);
            if matches!(self.read(&fewer).await, Ok(Reading::NoSolution)) {
                entries = fewer;
            }
        }
        Ok(filled(&entries))
    }
}
