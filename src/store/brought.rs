//! A file that a teacher brings, as bytes and a name, and the name of one that they take away.

use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::names;
use crate::{
    refusal::{Result, require},
    scene::Picture,
};

pub const PICTURE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

pub struct Brought {
    /// As a message gives it.
    pub name: String,
    pub sort: Sort,
    pub bytes: Vec<u8>,
    /// Where it can be opened again, on a platform that tells.
    pub path: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// Of names, or of hand-ins.
    List,
    Picture,
    Save,
    Backup,
}

impl Sort {
    /// So many bytes of a file tell a backup from a save.
    pub const OPENING: u64 = 200;

    pub fn of(name: &str, opening: &[u8]) -> Self {
        let opening = String::from_iter(String::from_utf8_lossy(opening).split_whitespace());
        match extension_of(name).as_str() {
            own if names::EXTENSIONS.contains(&own) => Self::List,
            own if PICTURE_EXTENSIONS.contains(&own) => Self::Picture,
            _ if opening.contains("holds:Backup(") => Self::Backup,
            _ => Self::Save,
        }
    }

    pub const fn most_megabytes(self) -> u64 {
        match self {
            Self::List | Self::Picture => 8,
            // The largest class set of the largest puzzles needs about a third of this.
            Self::Save => 64,
            // About thirty years of one class.
            Self::Backup => 512,
        }
    }

    pub fn most_bytes(self) -> u64 {
        self.most_megabytes() << 20
    }

    pub fn check_size(self, name: &str, bytes: u64) -> Result<()> {
        let limit = self.most_megabytes();
        require!(bytes <= self.most_bytes(), "{name} is too large; the limit is {limit} MB");
        Ok(())
    }
}

impl Brought {
    /// In lower case.
    pub fn extension(&self) -> String {
        extension_of(&self.name)
    }

    /// Without its folder or its extension.
    pub fn title(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// In whatever encoding a spreadsheet or an editor saved it.
    pub fn any_text(&self) -> String {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.bytes, true);
        // Without the hint, a short list's Hélène is read as Hélčne.
        detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(&self.bytes).0.into_owned()
    }

    /// Of a file that Brickwork wrote.
    pub fn own_text(&self) -> Result<String> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&self.bytes);
        require!(!is_damaged, "{} is not UTF-8 text", self.name);
        Ok(text.into_owned())
    }

    pub fn picture(&self) -> Result<Picture> {
        Picture::read(&self.bytes).map_err(|refusal| refusal.within(&self.name))
    }
}

fn extension_of(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// A title as a file's name: only letters, digits and spaces, so it cannot name another folder.
pub fn plain_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    // The prefix also keeps clear of the names that Windows reserves, such as CON.
    let name = String::from_iter(format!("Brickwork {}", words.join(" ")).chars().take(60));
    name.trim_end().to_owned()
}

/// As [`plain_name`], with today's date.
pub fn dated_name(title: &str) -> String {
    format!("{} {}", plain_name(title), super::now().date())
}
