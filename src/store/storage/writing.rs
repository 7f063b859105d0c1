//! Saving. A window looks at a file before it writes over it, and loses nothing that it finds there.

use std::collections::HashSet;

use super::{Chore, News, Storage, is_newer, on_desk};
use crate::{
    refusal::Result,
    store::{
        Id, KeptBoard, Record, Snapshot,
        record::{CLASSES, ERASED, GOES, WORK},
    },
};

impl Storage {
    /// Writes what has changed. One file that fails does not stop the others.
    pub fn save(&mut self, snapshot: &Snapshot) -> Result<()> {
        // Nothing is written until it is known whom another window has erased.
        self.look_in_folder(ERASED)?;
        let mut is_erasing = false;
        for record in &snapshot.records {
            if let Record::Erasure(act) = record {
                is_erasing |= !self.is_saved(&record.name(), record);
                if self.note_erasure(act) {
                    self.add_chore(Chore::EraseEverywhere);
                }
            }
        }
        if is_erasing {
            // Other windows' work is read before any of it goes, so that it can be put back.
            self.look_in(&[CLASSES, WORK, GOES]);
        }
        let mut outcome = Ok(());
        let mut names = HashSet::new();
        for record in &snapshot.records {
            let name = record.name();
            if !self.is_saved(&name, record) {
                match self.write(&name, record.clone()) {
                    Ok(()) => drop(self.saved.insert(name.clone(), record.clone())),
                    // Nothing may go, or come back, before the other windows can know of it.
                    Err(refusal) if matches!(record, Record::Erasure(_)) => return Err(refusal),
                    Err(refusal) => outcome = outcome.and(Err(refusal)),
                }
            }
            names.insert(name);
        }
        outcome = outcome.and(self.let_boards_go(&names));
        if outcome.is_ok() {
            self.chores.append(&mut self.last_chores);
        }
        outcome.and(self.do_chores(&snapshot.erased_names))
    }

    fn is_saved(&self, name: &str, record: &Record) -> bool {
        self.saved.get(name).is_some_and(|saved| saved.is_copy_of(record))
    }

    /// Only a board goes by being left out of a snapshot. All else goes by being erased.
    fn let_boards_go(&mut self, kept: &HashSet<String>) -> Result<()> {
        let gone = self.saved.iter().filter(|(name, _)| !kept.contains(*name));
        let gone = Vec::from_iter(
            gone.map(|(name, record)| (name.clone(), matches!(record, Record::Board(_)))),
        );
        for (name, is_board) in gone {
            let text = if is_board { self.shelf.read_text(&on_desk(&name))? } else { None };
            // A board that this window has let go may be half done in another.
            if text.is_some_and(|text| self.seen.get(&name) == Some(&Id::of(&text))) {
                self.shelf.remove(&on_desk(&name))?;
            }
            self.saved.remove(&name);
        }
        Ok(())
    }

    fn write(&mut self, name: &str, mut record: Record) -> Result<()> {
        let there = self.shelf.read_text(&on_desk(name))?;
        if let Some(text) = &there {
            if is_newer(text) {
                self.take_text(name, text);
                return Ok(());
            }
            self.keep_what_is_there(name, text, &mut record)?;
        }
        let Some(record) = record.parted(&self.erased).kept else { return Ok(()) };
        let text = record.to_text()?;
        if there.as_ref() != Some(&text) {
            self.shelf.write(&on_desk(name), text.as_bytes())?;
        }
        self.seen.insert(name.into(), Id::of(&text));
        Ok(())
    }

    /// Joins what is in the file into the record, or else gives it a file of its own.
    fn keep_what_is_there(&mut self, name: &str, text: &str, record: &mut Record) -> Result<()> {
        let is_seen = self.seen.get(name) == Some(&Id::of(text));
        let set_aside = Chore::SetAside(on_desk(name), Id::of(text));
        if is_seen && !record.can_join() && !self.chores.contains(&set_aside) {
            return Ok(());
        }
        match Record::from_text(name, text) {
            Ok(theirs) if record.can_join() => {
                record.join(&theirs);
                if theirs.clone().parted(&self.erased).taken.is_some() {
                    self.erase_from(name)?;
                }
                self.news.extend((!is_seen).then_some(News::Found(theirs)));
            }
            Ok(Record::Board(board)) => {
                self.put_beside(Record::Board(KeptBoard { id: Id::fresh(), ..board }))?
            }
            Ok(Record::Pack(theirs)) if matches!(record, Record::Pack(ours) if theirs.adds_to(ours)) =>
            {
                Record::as_printed(&theirs.pack)
                    .into_iter()
                    .try_for_each(|record| self.put_beside(record))?;
            }
            Ok(_) => {}
            Err(_) => self.set_aside(&on_desk(name), Id::of(text))?,
        }
        Ok(())
    }

    /// Writes a record where the next look for news will find it.
    fn put_beside(&self, record: Record) -> Result<()> {
        match record.parted(&self.erased).kept {
            Some(record) => {
                self.shelf.write(&on_desk(&record.name()), record.to_text()?.as_bytes())
            }
            None => Ok(()),
        }
    }
}
