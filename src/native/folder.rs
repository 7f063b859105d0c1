//! The shelf of the native program: a folder on a disk, a memory stick or a network share.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use super::files;
use crate::{
    refusal::{Result, refusal, require},
    store::{DESK, FORMAT_2_DESK, Id, Listed, Shelf, Sort},
};

pub struct Folder {
    home: PathBuf,
    /// A desk that was here and has gone is on a stick that was pulled out, and is not made anew.
    has_had_desk: AtomicBool,
}

impl Folder {
    pub fn at(home: &Path) -> Self {
        Self { home: home.into(), has_had_desk: home.join(DESK).is_dir().into() }
    }

    /// Clears away what killed writers left.
    pub fn swept(self) -> Self {
        files::sweep(&self.home);
        for desk in [DESK, FORMAT_2_DESK].map(|desk| self.home.join(desk)) {
            files::sweep(&desk);
            for inner in fs::read_dir(desk).into_iter().flatten().flatten() {
                files::sweep(&inner.path());
            }
        }
        self
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let desk = self.home.join(DESK);
        require!(
            !self.has_had_desk.load(Ordering::Relaxed) || desk.is_dir(),
            "{} has gone. Put its memory stick or drive back, or save a backup",
            desk.display()
        );
        Ok(self.home.join(name))
    }
}

fn is_absent(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Shelf for Folder {
    fn list(&self, folder: &str) -> Result<Vec<Listed>> {
        let path = self.path(folder)?;
        let entries = match fs::read_dir(&path) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries
                .map_err(|error| refusal!("{} could not be read: {error}", path.display()))?,
        };
        let listed = |entry: fs::DirEntry| {
            let about = entry.metadata().ok().filter(|about| !about.is_dir())?;
            let file = entry.file_name().into_string().ok()?;
            Some(Listed {
                name: if folder.is_empty() { file } else { format!("{folder}/{file}") },
                version: Id::of(&format!("{} {:?}", about.len(), about.modified().ok())).0,
            })
        };
        Ok(entries.flatten().filter_map(listed).collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name)?;
        if fs::metadata(&path).is_err_and(|error| is_absent(&error)) {
            return Ok(None);
        }
        Ok(Some(files::bring_as(&path, Sort::Save)?.bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        files::write_in_own_folder(&self.path(name)?, bytes)?;
        self.has_had_desk.fetch_or(name.starts_with(DESK), Ordering::Relaxed);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.path(name)?;
        files::remove(&path)?;
        // Only an empty folder goes. Those of today's desk stay, for other windows to write in.
        let folders = path.ancestors().skip(1).take_while(|&folder| folder != self.home);
        for folder in folders.filter(|_| !name.starts_with(DESK)) {
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }

    fn whereabouts(&self, name: &str) -> String {
        name.split('/').fold(self.home.clone(), |path, part| path.join(part)).display().to_string()
    }

    fn is_locked(&self, name: &str) -> bool {
        let lock = File::open(self.home.join(name));
        lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }
}
