//! Reading and writing files so that a failure never costs a good one.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{
    refusal::{Refusal, Result, refusal},
    store::{Brought, Sort},
};

/// A temporary file's name is this and so many letters and digits.
const TEMPORARY: (&str, usize) = (".brickwork", 6);
/// The waits between tries at a rename, in milliseconds. A virus checker soon lets go of a new file.
const PATIENCE: [u64; 5] = [10, 30, 80, 180, 400];
/// Windows' errors for a file that another program holds: access denied, and a sharing violation.
const HELD: [i32; 2] = [5, 32];

/// A `saves` folder beside the program, as on a memory stick.
pub fn portable_home() -> Option<PathBuf> {
    saves_beside(&std::env::current_exe().ok()?)
}

/// On macOS the program is `Brickwork.app/Contents/MacOS/brickwork`, and what is seen is the `.app`.
fn saves_beside(program: &Path) -> Option<PathBuf> {
    let bundle = program.ancestors().nth(3).filter(|bundle| {
        bundle.extension().is_some_and(|ending| ending == "app")
            && program.starts_with(bundle.join("Contents/MacOS"))
    });
    let places = [program].into_iter().chain(bundle);
    places.map(|place| place.with_file_name("saves")).find(|folder| folder.is_dir())
}

pub fn home() -> Option<PathBuf> {
    portable_home().or_else(|| {
        Some(directories::ProjectDirs::from("", "", "Brickwork")?.data_dir().to_owned())
    })
}

/// As whatever sort its name and its opening say.
pub fn bring(path: &Path) -> Result<Brought> {
    let mut opening = Vec::new();
    if path.is_file() {
        // What cannot be read is reported when the whole is wanted.
        let _ =
            File::open(path).and_then(|file| file.take(Sort::OPENING).read_to_end(&mut opening));
    }
    bring_as(path, Sort::of(&path.to_string_lossy(), &opening))
}

pub fn bring_as(path: &Path, sort: Sort) -> Result<Brought> {
    let name = path.display().to_string();
    sort.check_size(&name, fs::metadata(path).map_or(0, |about| about.len()))?;
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(sort.most_bytes() + 1).read_to_end(&mut bytes));
    read.map_err(|error| refusal!("{name} could not be read: {error}"))?;
    sort.check_size(&name, bytes.len() as u64)?;
    Ok(Brought { name, sort, bytes, path: Some(path.into()) })
}

/// Writes beside the path and then renames, so the path holds the old file or all of the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Staged::new(path, bytes)?.put_in_place()
}

/// As [`write`], for a folder of Brickwork's own, which is made if need be and swept at the start.
pub(super) fn write_in_own_folder(path: &Path, bytes: &[u8]) -> Result<()> {
    let staged = fs::create_dir_all(folder_of(path)).and_then(|()| Staged::beside(path, bytes));
    staged.map_err(|error| unwritable(path, &error))?.put_in_place()
}

/// A file that is written in full, and not yet under its name. Dropping it leaves no trace.
pub struct Staged {
    draft: tempfile::NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        sweep(folder_of(path));
        Self::beside(path, bytes).map_err(|error| unwritable(path, &error))
    }

    fn beside(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        // Renaming would replace a link, a device or a protected file, which a plain write never does.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or is not a file"));
        }
        let mut draft = tempfile::Builder::new()
            .prefix(TEMPORARY.0)
            .rand_bytes(TEMPORARY.1)
            .make_in(folder_of(&path), |draft| File::create_new(draft))?;
        // The lock tells `sweep` that the writer is alive. Some network folders have no locks.
        let _ = draft.as_file().try_lock();
        if let Some(old) = old {
            // A private file stays private. A memory stick has no permissions, and may refuse them.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all().or_else(|error| sync_plainly(draft.as_file(), error))?;
        Ok(Self { draft, path })
    }

    pub fn put_in_place(self) -> Result<()> {
        let mut draft = self.draft.into_temp_path();
        let is_held = |error: &io::Error| {
            cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code))
        };
        patiently(|| fs::rename(&draft, &self.path), is_held)
            .map_err(|error| unwritable(&self.path, &error))?;
        // It has been renamed, so there is nothing left to clear away.
        draft.disable_cleanup(true);
        Ok(())
    }
}

/// On macOS, `sync_all` is `F_FULLFSYNC`, which SMB shares refuse though they take a plain `fsync`.
#[cfg(unix)]
fn sync_plainly(file: &File, refusal: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];
    match Errno::from_io_error(&refusal) {
        Some(code) if unsupported.contains(&code) => Ok(rustix::fs::fsync(file)?),
        _ => Err(refusal),
    }
}

#[cfg(not(unix))]
fn sync_plainly(_file: &File, refusal: io::Error) -> io::Result<()> {
    Err(refusal)
}

fn patiently(
    mut attempt: impl FnMut() -> io::Result<()>,
    is_held: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
    for wait in PATIENCE {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    Err(io::Error::other("another program has it open; close it first"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Removes the temporary files of writers that were killed.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_temporary =
            name.to_str().and_then(|name| name.strip_prefix(TEMPORARY.0)).is_some_and(|rest| {
                rest.len() == TEMPORARY.1 && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
            });
        if is_temporary && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A writer locks its file before it writes a byte. Where that says nothing, age must.
fn is_abandoned(path: &Path) -> io::Result<bool> {
    let about = fs::symlink_metadata(path)?;
    let is_old = about.modified()?.elapsed().is_ok_and(|age| age.as_secs() > 600);
    Ok(about.is_file() && (is_old || about.len() > 0 && File::open(path)?.try_lock().is_ok()))
}

/// A file that is not there is no failure.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(refusal!("{} could not be removed: {error}", path.display()))
        }
        _ => Ok(()),
    }
}

pub fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    refusal!("{} could not be written: {error}", path.display())
}

/// Adds the extension unless it is there. "Week 1.2" keeps its ".2".
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let has_it = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if has_it { path.to_owned() } else { path.with_added_extension(extension) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saves_folder_is_found_beside_the_program_or_beside_its_app() {
        let stick = tempfile::tempdir().unwrap();
        let saves = stick.path().join("saves");
        fs::create_dir(&saves).unwrap();
        let found = |program: &str| saves_beside(&stick.path().join(program));
        assert_eq!(found("brickwork.exe"), Some(saves.clone()));
        assert_eq!(found("Brickwork.app/Contents/MacOS/brickwork"), Some(saves));
        assert_eq!(found("tools/maths/bin/brickwork"), None);
    }

    #[cfg(unix)]
    #[test]
    fn a_share_that_refuses_a_full_sync_gets_a_plain_one_but_a_real_failure_stands() {
        use rustix::io::Errno;
        let file = tempfile::tempfile().unwrap();
        assert!(sync_plainly(&file, Errno::NOTSUP.into()).is_ok());
        assert!(sync_plainly(&file, Errno::IO.into()).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_stays_private_when_it_is_replaced() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("4B.pdf");
        write(&path, b"old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_held_file_is_waited_for_and_then_is_to_be_closed() {
        let held_for = |mut tries: usize| {
            let attempt = || match std::mem::replace(&mut tries, 0) {
                0 => Ok(()),
                left => {
                    tries = left - 1;
                    Err(io::Error::from_raw_os_error(HELD[1]))
                }
            };
            patiently(attempt, |_| true)
        };
        assert!(held_for(2).is_ok());
        assert!(held_for(99).unwrap_err().to_string().ends_with("close it first"));
    }
}
