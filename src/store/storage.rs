//! The desk on the disk: a small file for each record, which every window shares.
//!
//! A damaged file then costs only itself, no file grows with the others, and one window finds
//! another's work by looking for files that have changed. There are no locks, which network folders
//! may lack. Instead a window looks at a file before it writes over it, and if another window has
//! changed it, keeps that version too.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use super::{
    ClassList, Document, Id, KeptBoard, PrintedPack, Record, Workspace, files,
    format_1::OldDesk,
    record::{self, FOLDERS, PACK, SETTINGS},
    saved,
};
use crate::{
    pack::Pack,
    refusal::{Refusal, Result, refusal},
};

pub struct Storage {
    root: PathBuf,
    /// A hash of each file's text as this window last read or wrote it.
    seen: HashMap<String, Id>,
    /// The window's own records as they were last saved.
    saved: HashMap<String, Record>,
    /// They go once all that they held is safely written.
    old_desks: Vec<OldDesk>,
}

impl Storage {
    /// Reads all that can be read, even from a folder that cannot be written.
    pub fn open(folder: &Path, troubles: &mut Vec<Refusal>) -> (Self, Workspace) {
        let mut storage = Self {
            root: Self::root_in(folder),
            seen: HashMap::new(),
            saved: HashMap::new(),
            old_desks: Vec::new(),
        };
        files::sweep(folder);
        for inner in FOLDERS.into_iter().chain(["", "packs"]) {
            files::sweep(&storage.root.join(inner));
        }
        let mut workspace = Workspace::default();
        for record in storage.news(troubles) {
            if let Record::Settings(_, Some(showing)) = record {
                workspace.boards.show(showing);
            }
            workspace.absorb(record);
        }
        let on_disk = workspace.records().into_iter().map(|record| (record.name(), record));
        storage.saved = on_disk.filter(|(name, _)| storage.seen.contains_key(name)).collect();
        let is_new = !storage.seen.contains_key(SETTINGS);
        storage.old_desks = OldDesk::import_all(folder, &mut workspace, is_new, troubles);
        (storage, workspace)
    }

    pub fn root_in(folder: &Path) -> PathBuf {
        folder.join("desk")
    }

    /// The pack of a line in the printed list.
    pub fn printed_pack(folder: Option<&Path>, printed: &PrintedPack) -> Result<Pack> {
        match (&printed.pack, folder) {
            (Some(pack), _) => Ok(Pack::clone(pack)),
            (None, Some(folder)) => {
                Document::open_pack(&Self::root_in(folder).join(pack_name(printed.id)))
            }
            (None, None) => Err(refusal!("there is no folder for your files")),
        }
    }

    /// The records that this window has not seen as they now are.
    pub fn news(&mut self, troubles: &mut Vec<Refusal>) -> Vec<Record> {
        let mut news = Vec::new();
        for name in self.names() {
            let path = self.root.join(&name);
            let text = match files::read_save(&path) {
                Ok(text) if self.seen.get(&name) == Some(&Id::of(&text)) => continue,
                Ok(text) => text,
                Err(refusal) => {
                    troubles.push(refusal);
                    continue;
                }
            };
            match Record::from_text(&name, &text) {
                Ok(record) => {
                    self.seen.insert(name, Id::of(&text));
                    news.push(record);
                }
                // Its own release can still open it, so it stays where that will look.
                Err(refusal) if saved::is_newer(&text) => {
                    troubles.push(refusal.within(path.display()))
                }
                Err(refusal) => {
                    news.extend(Record::salvaged(&name, &text));
                    let path = set_aside(&self.root, &path).unwrap_or(path);
                    troubles.push(refusal!(
                        "{} is set aside, and the rest is safe: {refusal}",
                        path.display()
                    ));
                }
            }
        }
        news
    }

    /// Writes what has changed. One file that fails does not stop the others.
    pub fn save(&mut self, workspace: &Workspace) -> Result<()> {
        let mut before = std::mem::take(&mut self.saved);
        let mut outcome = Ok(());
        for record in workspace.records() {
            let name = record.name();
            let is_saved = before.remove(&name).is_some_and(|saved| saved.is_copy_of(&record));
            if !is_saved && let Err(refusal) = self.write(&name, &record) {
                outcome = outcome.and(Err(refusal));
                continue;
            }
            self.saved.insert(name, record);
        }
        for (name, record) in before {
            if let Err(refusal) = self.remove(&name, &record) {
                outcome = outcome.and(Err(refusal));
                self.saved.insert(name, record);
            }
        }
        outcome?;
        for old in std::mem::take(&mut self.old_desks) {
            old.retire(&self.root);
        }
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for folder in FOLDERS {
            let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
            let files = entries.filter_map(|entry| entry.file_name().into_string().ok());
            let files = files.filter(|file| record::id_of(file).is_some());
            names.extend(files.map(|file| format!("{folder}/{file}")));
        }
        names.sort();
        names.extend(
            [PACK, SETTINGS]
                .into_iter()
                .filter(|name| self.root.join(name).exists())
                .map(String::from),
        );
        names
    }

    fn write(&mut self, name: &str, record: &Record) -> Result<()> {
        let text = record.to_text()?;
        if self.seen.get(name) != Some(&Id::of(&text)) || !self.root.join(name).is_file() {
            self.keep_other_version(name)?;
            self.put(record, &text)?;
            self.seen.insert(name.into(), Id::of(&text));
        }
        Ok(())
    }

    fn put(&self, record: &Record, text: &str) -> Result<()> {
        if let Record::Printed(PrintedPack { id, pack: Some(pack), .. }) = record {
            let document = Document::Pack(Box::new(Pack::clone(pack)));
            files::write_in_own_folder(&self.root.join(pack_name(*id)), &document.to_text()?)?;
        }
        files::write_in_own_folder(&self.root.join(record.name()), text)
    }

    fn has_changed_elsewhere(&self, name: &str) -> bool {
        let path = self.root.join(name);
        let text = files::read_save(&path).ok();
        path.is_file() && text.is_none_or(|text| self.seen.get(name) != Some(&Id::of(&text)))
    }

    /// Gives what another window wrote here a file of its own, where `news` will find it.
    fn keep_other_version(&self, name: &str) -> Result<()> {
        if !self.has_changed_elsewhere(name) {
            return Ok(());
        }
        let path = self.root.join(name);
        let copy = match files::read_save(&path).and_then(|text| Record::from_text(name, &text)) {
            Ok(Record::Board(board)) => Record::Board(KeptBoard { id: Id::fresh(), ..board }),
            Ok(Record::Class(class)) => Record::Class(ClassList { id: Id::fresh(), ..class }),
            Ok(Record::Pack(draft)) if draft.is_worth_keeping() => {
                Record::Printed(PrintedPack::of(draft.pack.clone()))
            }
            Ok(_) => return Ok(()),
            Err(_) => return set_aside(&self.root, &path).map(drop),
        };
        self.put(&copy, &copy.to_text()?)
    }

    fn remove(&mut self, name: &str, record: &Record) -> Result<()> {
        // A board that this window has let go may be half done in another.
        if matches!(record, Record::Board(_)) && self.has_changed_elsewhere(name) {
            return Ok(());
        }
        files::remove(&self.root.join(name))?;
        self.seen.remove(name);
        match record {
            Record::Printed(printed) => files::remove(&self.root.join(pack_name(printed.id))),
            _ => Ok(()),
        }
    }
}

fn pack_name(id: Id) -> String {
    format!("packs/{id}.ron")
}

/// Moves a file that cannot be read to where nothing will write over it.
pub fn set_aside(root: &Path, path: &Path) -> Result<PathBuf> {
    let folder = root.join("set aside");
    let target = files::unused_path(&folder.join(path.file_stem().unwrap_or_default()), "ron");
    let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &target));
    moved.map_err(|error| files::unwritable(&target, &error))?;
    Ok(target)
}
