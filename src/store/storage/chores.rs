//! Putting the desk's files right: erasing, setting aside, and clearing away old formats.

use std::sync::Arc;

use super::{News, Storage, on_desk};
use crate::{
    refusal::Result,
    store::{
        Id, Record,
        erasure::Erasure,
        record::{CLASSES, GOES, PACK, PACKS, PRINTED, Parted, WORK, name_in},
    },
};

pub const SET_ASIDE: &str = "set aside";

/// A chore that fails is tried again at the next save. One with a hash of a file's text is dropped if
/// the file has changed since.
#[derive(Clone, PartialEq)]
pub enum Chore {
    /// Takes the erased out of this file of the desk.
    Erase(String),
    EraseEverywhere,
    /// Removes the damaged files that hold anyone who is erased.
    SearchSetAside,
    /// Moves a file that cannot be read to where nothing will write over it.
    SetAside(String, Id),
    /// Removes a file of an old format, all of which has been taken in.
    Retire(String, Id),
}

impl Storage {
    pub(super) fn add_chore(&mut self, chore: Chore) {
        if !self.chores.contains(&chore) {
            self.chores.push(chore);
        }
    }

    /// True if it changes what is erased.
    pub(super) fn note_erasure(&mut self, act: &Arc<Erasure>) -> bool {
        let has_changed = self.erased.absorb(act);
        if has_changed {
            // What was left out of a file, or cut from it by another window, may be wanted again.
            self.saved.retain(|_, record| !record.can_join() && !matches!(record, Record::Goes(_)));
            self.add_chore(Chore::SearchSetAside);
        }
        has_changed
    }

    pub(super) fn do_chores(&mut self, erased_names: &[String]) -> Result<()> {
        let mut outcome = Ok(());
        let mut failed = Vec::new();
        while !self.chores.is_empty() {
            for chore in std::mem::take(&mut self.chores) {
                if let Err(refusal) = self.do_chore(&chore, erased_names) {
                    outcome = outcome.and(Err(refusal));
                    failed.push(chore);
                }
            }
        }
        self.chores = failed;
        outcome
    }

    fn do_chore(&mut self, chore: &Chore, erased_names: &[String]) -> Result<()> {
        match chore {
            Chore::Erase(name) => self.erase_from(name),
            Chore::EraseEverywhere => {
                for folder in [CLASSES, GOES, WORK, PACKS, PRINTED] {
                    let files = self.files_in(folder)?;
                    self.chores.extend(files.into_iter().map(|(name, _)| Chore::Erase(name)));
                }
                self.chores.push(Chore::Erase(PACK.into()));
                Ok(())
            }
            Chore::SearchSetAside => self.search_set_aside(erased_names),
            Chore::SetAside(name, hash) => self.set_aside(name, *hash),
            Chore::Retire(name, hash) => match self.shelf.read_text(name)? {
                Some(text) if Id::of(&text) == *hash => self.shelf.remove(name),
                _ => Ok(()),
            },
        }
    }

    pub(super) fn erase_from(&mut self, name: &str) -> Result<()> {
        let Some(text) = self.shelf.read_text(&on_desk(name))? else { return Ok(()) };
        let Ok(record) = Record::from_text(name, &text) else {
            self.take_text(name, &text);
            return Ok(());
        };
        let Parted { kept, taken: Some(taken) } = record.parted(&self.erased) else {
            return Ok(());
        };
        // The line says that its pack needs this, so the pack is done first.
        if let Record::Printed(line) = &taken {
            self.erase_from(&name_in(PACKS, line.id))?;
        }
        self.news.push(News::TakenOff(taken));
        let Some(kept) = kept else { return self.shelf.remove(&on_desk(name)) };
        let cleaned = kept.to_text()?;
        self.shelf.write(&on_desk(name), cleaned.as_bytes())?;
        if self.seen.get(name) == Some(&Id::of(&text)) {
            self.seen.insert(name.into(), Id::of(&cleaned));
        }
        Ok(())
    }

    pub(super) fn set_aside(&mut self, name: &str, hash: Id) -> Result<()> {
        if self.shelf.read_text(name)?.is_none_or(|text| Id::of(&text) != hash) {
            return Ok(());
        }
        let bytes = self.shelf.read(name)?.unwrap_or_default();
        let stem = name.rsplit('/').next().unwrap_or(name).trim_end_matches(".ron");
        self.shelf.write(&on_desk(&format!("{SET_ASIDE}/{stem} {hash}.ron")), &bytes)?;
        self.add_chore(Chore::SearchSetAside);
        self.shelf.remove(name)
    }

    /// A damaged file cannot be cleaned, so it goes whole. A pack that has lost its line is cleaned.
    fn search_set_aside(&mut self, erased_names: &[String]) -> Result<()> {
        if self.erased.acts().next().is_none() {
            return Ok(());
        }
        for file in self.shelf.list(&on_desk(SET_ASIDE))? {
            let text = self.shelf.read_text(&file.name)?.unwrap_or_default();
            let numbers = text
                .split(|mark: char| !mark.is_ascii_digit())
                .filter_map(|digits| digits.parse().ok());
            if self.erased.has_any(numbers.map(Id))
                || erased_names.iter().any(|name| mentions(&text, name))
            {
                self.shelf.remove(&file.name)?;
            }
        }
        let lines = self.files_in(PRINTED)?;
        for (name, _) in self.files_in(PACKS)? {
            let line = name.replacen(PACKS, PRINTED, 1);
            if lines.iter().all(|(listed, _)| *listed != line) {
                self.erase_from(&name)?;
            }
        }
        Ok(())
    }
}

/// As whole words, so that Ann is not found in "Annual".
fn mentions(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + name.len()..].starts_with(char::is_alphanumeric)
    })
}
