//! The desk on its shelf: a small file for each record, which every window shares.
//!
//! A damaged file then costs only itself, no file grows with the others, and one window finds
//! another's work by looking for files that have changed. There are no locks, which network folders
//! may lack. Reading changes nothing: what it finds to put right waits for the next save.

mod chores;
mod writing;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub use chores::{Chore, SET_ASIDE};

use super::{
    Id, Record, SavedPack, Shelf, Workspace,
    erasure::Erased,
    format_1, format_2,
    record::{
        self, BOARDS, CLASSES, ERASED, FORMS, GOES, PACK, PACKS, PRINTED, PUPIL_MODE, SETTINGS,
        WORK, name_in,
    },
    saved::{FORMAT, format_of},
    shelf::DESK,
};
use crate::{
    engine::Progress,
    refusal::{Refusal, Result, refusal},
};

/// What a window has yet to take in.
pub enum News {
    /// It is on the desk.
    Found(Record),
    /// It has been taken off the desk, as erased or damaged, and is now only here.
    TakenOff(Record),
}

pub struct Storage {
    shelf: Arc<dyn Shelf>,
    /// A hash of each file's text as this window last read or wrote it.
    seen: HashMap<String, Id>,
    /// For the files that only grow, so that a year of them need not be read to find no change.
    versions: HashMap<String, u64>,
    /// The files of goes that are still to be read, with their versions.
    unread: Vec<(String, u64)>,
    /// The window's own records as they were last saved.
    saved: HashMap<String, Record>,
    erased: Erased,
    chores: Vec<Chore>,
    /// They are done once everything is safely written.
    last_chores: Vec<Chore>,
    news: Vec<News>,
    troubles: Vec<Refusal>,
}

fn on_desk(name: &str) -> String {
    format!("{DESK}/{name}")
}

impl Storage {
    /// Reads all that a window needs to start, even from a shelf that cannot be written. The goes
    /// come with the first [`Self::look_for_news`].
    pub fn open(shelf: Arc<dyn Shelf>) -> (Self, Workspace) {
        let mut storage = Self {
            shelf,
            seen: HashMap::new(),
            versions: HashMap::new(),
            unread: Vec::new(),
            saved: HashMap::new(),
            erased: Erased::default(),
            chores: vec![Chore::SearchSetAside],
            last_chores: Vec::new(),
            news: Vec::new(),
            troubles: Vec::new(),
        };
        let mut workspace = Workspace::default();
        storage.look_in(&[ERASED, CLASSES, PRINTED, WORK, BOARDS, FORMS, ""]);
        let mut damaged_classes = Vec::new();
        let mut whole = HashSet::new();
        for news in storage.take_news() {
            match &news {
                News::Found(record) => drop(whole.insert(record.name())),
                News::TakenOff(Record::Class(class)) => damaged_classes.push(class.id),
                News::TakenOff(Record::Pack(draft)) => {
                    workspace.absorb(Record::Pack(draft.clone()))
                }
                News::TakenOff(_) => {}
            }
            if let News::Found(Record::Settings(_, Some(showing))) = news {
                workspace.boards.show(showing);
            }
            workspace.hear(news);
        }
        let records =
            workspace.snapshot().records.into_iter().map(|record| (record.name(), record));
        storage.saved = records.filter(|(name, _)| whole.contains(name)).collect();
        let mut old = format_2::Import {
            shelf: &*storage.shelf,
            is_first: !storage.seen.contains_key(SETTINGS),
            workspace: &mut workspace,
            chores: &mut storage.last_chores,
            troubles: &mut storage.troubles,
        };
        old.format_2();
        format_1::import_all(&mut old);
        workspace.enrol_the_pack_in_hand();
        for class in damaged_classes {
            workspace.mend_class(class, &*storage.shelf);
        }
        (storage, workspace)
    }

    /// The whole desk, goes and all, with whatever could not be read. It changes nothing.
    pub async fn read_all(
        shelf: Arc<dyn Shelf>,
        progress: &Progress,
    ) -> Result<(Workspace, Vec<Refusal>)> {
        let (mut storage, mut workspace) = Self::open(shelf);
        storage.list_the_goes();
        progress.expect(storage.unread.len());
        while storage.read_on() {
            progress.tick().await?;
            for news in storage.take_news() {
                workspace.hear(news);
            }
        }
        Ok((workspace, storage.troubles))
    }

    /// The pack of a line in the printed list.
    pub fn read_sheets(shelf: &dyn Shelf, id: Id) -> Result<SavedPack> {
        let name = on_desk(&name_in(PACKS, id));
        SavedPack::from_text(&shelf.read_existing(&name)?)
            .map_err(|refusal| refusal.within(shelf.whereabouts(&name)))
    }

    /// Reads the records that this window has not seen as they now are.
    pub fn look_for_news(&mut self) {
        self.start_looking();
        while self.read_on() {}
    }

    /// As [`Self::look_for_news`], but leaves the goes, which may be a year's, for [`Self::read_on`].
    pub fn start_looking(&mut self) {
        self.look_in(&[ERASED, CLASSES, PRINTED, WORK, BOARDS, FORMS, ""]);
        self.list_the_goes();
    }

    /// Reads one file of goes. False if none was left.
    pub fn read_on(&mut self) -> bool {
        let Some((name, version)) = self.unread.pop() else { return false };
        self.look_at(name, version);
        true
    }

    fn list_the_goes(&mut self) {
        match self.files_in(GOES) {
            Ok(mut files) => {
                files.retain(|(name, version)| self.versions.get(name) != Some(version));
                files.reverse();
                self.unread = files;
            }
            Err(refusal) => self.note_trouble(GOES, refusal),
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Each damaged or newer file is named once.
    pub fn take_troubles(&mut self) -> Vec<Refusal> {
        std::mem::take(&mut self.troubles)
    }

    fn look_in(&mut self, folders: &[&str]) {
        for folder in folders {
            if let Err(refusal) = self.look_in_folder(folder) {
                self.note_trouble(folder, refusal);
            }
        }
    }

    fn look_in_folder(&mut self, folder: &str) -> Result<()> {
        let only_grows = [GOES, ERASED].contains(&folder);
        for (name, version) in self.files_in(folder)? {
            if !only_grows || self.versions.get(&name) != Some(&version) {
                self.look_at(name, version);
            }
        }
        Ok(())
    }

    fn look_at(&mut self, name: String, version: u64) {
        match self.shelf.read_text(&on_desk(&name)) {
            Ok(Some(text)) => {
                self.take_text(&name, &text);
                self.versions.insert(name, version);
            }
            Ok(None) => {}
            Err(refusal) => self.note_trouble(&name, refusal),
        }
    }

    /// Each file of the desk in a folder, with its version. "" is the desk's own folder.
    fn files_in(&self, folder: &str) -> Result<Vec<(String, u64)>> {
        let listed = self.shelf.list(on_desk(folder).trim_end_matches('/'))?;
        let named =
            listed.into_iter().map(|file| (file.name[DESK.len() + 1..].to_owned(), file.version));
        let is_ours = |name: &str| {
            if folder.is_empty() {
                [PACK, PUPIL_MODE, SETTINGS].contains(&name)
            } else {
                record::id_of(name).is_some()
            }
        };
        let mut files = Vec::from_iter(named.filter(|(name, _)| is_ours(name)));
        files.sort();
        Ok(files)
    }

    /// A file that cannot be read now is tried again, but not named again.
    fn note_trouble(&mut self, name: &str, refusal: Refusal) {
        if self.seen.insert(name.into(), Id::of(&refusal.0)) != Some(Id::of(&refusal.0)) {
            self.troubles.push(refusal);
        }
    }

    /// Makes news of a file's text, unless this window has seen it.
    fn take_text(&mut self, name: &str, text: &str) {
        let hash = Id::of(text);
        if self.seen.insert(name.into(), hash) == Some(hash) {
            return;
        }
        let whereabouts = self.shelf.whereabouts(&on_desk(name));
        match Record::from_text(name, text) {
            Ok(record) => {
                if let Record::Erasure(act) = &record {
                    self.note_erasure(act);
                }
                if record.clone().parted(&self.erased).taken.is_some() {
                    self.add_chore(Chore::Erase(name.into()));
                }
                self.news.push(News::Found(record));
            }
            Err(refusal) if is_newer(text) => {
                self.troubles.push(refusal!(
                    "{whereabouts} is left as it is, and changes to it are not kept: {refusal}"
                ));
            }
            Err(refusal) => {
                self.news.extend(Record::salvaged(name, text).map(News::TakenOff));
                self.add_chore(Chore::SetAside(on_desk(name), hash));
                self.troubles.push(refusal!(
                    "{whereabouts} goes into “set aside”, and the rest is safe: {refusal}"
                ));
            }
        }
    }
}

/// Its own release can still open it, so it stays where that will look.
fn is_newer(text: &str) -> bool {
    format_of(text).is_some_and(|format| format > FORMAT)
}
