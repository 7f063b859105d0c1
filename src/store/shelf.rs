//! The platform's side of keeping things: named files of bytes, and nothing about what they hold.

use crate::refusal::{Result, refusal};

/// Where today's desk is. Releases that cannot read it never look there.
pub const DESK: &str = "desk-v3";

pub struct Listed {
    /// With its folder.
    pub name: String,
    /// Changes whenever the file's length does.
    pub version: u64,
}

/// A name is a path with `/` between its parts. Any number of windows may share a shelf, and it has
/// no locks. A shelf that has gone away refuses everything, and never seems empty.
pub trait Shelf: Send + Sync {
    /// The files that are directly in a folder, which need not exist.
    fn list(&self, folder: &str) -> Result<Vec<Listed>>;

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>>;

    /// The file is then as it was, or holds all of the bytes.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// A file that is not there is no failure.
    fn remove(&self, name: &str) -> Result<()>;

    /// Where a teacher would look for the file.
    fn whereabouts(&self, name: &str) -> String;

    /// Whether a release of format 1 still holds this lock file.
    fn is_locked(&self, _name: &str) -> bool {
        false
    }

    /// Bytes that are not UTF-8 are replaced, so that such a file reads as a damaged one.
    fn read_text(&self, name: &str) -> Result<Option<String>> {
        Ok(self.read(name)?.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    fn read_existing(&self, name: &str) -> Result<String> {
        self.read_text(name)?.ok_or_else(|| refusal!("{} is missing", self.whereabouts(name)))
    }
}
