//! Reading and writing files so that a failure never costs a good one.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use crate::refusal::{Refusal, Result, refusal, require};

const MOST_MEGABYTES: u64 = 8;

/// A `saves` folder beside the program, as on a memory stick.
pub fn portable_home() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("saves")).filter(|folder| folder.is_dir())
}

pub fn home() -> Option<PathBuf> {
    portable_home().or_else(|| {
        Some(directories::ProjectDirs::from("", "", "Brickwork")?.data_dir().to_owned())
    })
}

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes));
    read.map_err(|error| refusal!("{} could not be read: {error}", path.display()))?;
    require!(
        bytes.len() as u64 <= MOST_MEGABYTES << 20,
        "{} is too large; the limit is {MOST_MEGABYTES} MB",
        path.display()
    );
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    require!(
        !damaged,
        "{} is not UTF-8 text; from a spreadsheet, save it as “CSV UTF-8”",
        path.display()
    );
    Ok(text.into_owned())
}

/// Writes beside the path and then renames, so the path holds either the old file or all of the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // Renaming would replace a link, a device or a protected file, which a plain write never does.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&path).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(std::io::Error::other("it is read-only, or is not a file"));
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new()
            .prefix(".brickwork")
            .make_in(folder, |draft| File::create_new(draft))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(&path).map(drop)?)
    };
    attempt().map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &std::io::Error) -> Refusal {
    refusal!("{} could not be written: {error}", path.display())
}

/// Adds the extension unless it is there. "Week 1.2" keeps its ".2".
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let has_it = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if has_it { path.to_owned() } else { path.with_added_extension(extension) }
}

/// A title as a file's name: only letters, digits and spaces, so it cannot name another folder.
pub fn plain_name(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    // The prefix also keeps clear of the names that Windows reserves, such as CON.
    format!("Brickwork {}", words.join(" "))
        .chars()
        .take(60)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// `stem` with the extension, and with a number too if that file exists.
pub fn unused_path(stem: &Path, extension: &str) -> PathBuf {
    let copy = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 {
            format!(".{extension}")
        } else {
            format!(" ({number}).{extension}")
        });
        PathBuf::from(name)
    };
    (1..).map(copy).find(|path| !path.exists()).unwrap_or_default()
}
