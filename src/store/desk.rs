//! The teacher's desk: all that a window keeps from one run to the next.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Pack, SavedBoard, SavedPack, files,
    saved::{from_ron, to_ron},
};
use crate::{
    engine::Request,
    play::{Checking, History, Session},
    refusal::{Refusal, Result, refusal},
};

const MOST_BOARDS: usize = 100;
const MOST_RECENT_FILES: usize = 8;
const MOST_DRAWERS: usize = 100;

#[derive(Clone, Default)]
pub struct Workspace {
    pub preferences: Preferences,
    /// The last is the one on the board.
    pub boards: Vec<Session>,
    pub pack: Pack,
    /// Puzzles that are being typed in, by kind and layout.
    pub drafts: BTreeMap<String, History>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub theme: Theme,
    pub keypad: Side,
    pub checking: Checking,
    pub timer: bool,
    pub hide_levels: bool,
    /// The teacher has not worked on the pack, so it may be remade to match the board.
    pub pack_follows_board: bool,
    /// What was last asked of each kind, by its id.
    #[serde(rename = "wishes")]
    pub requests: BTreeMap<String, Request>,
    /// The newest first.
    pub recent_files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    #[default]
    Right,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDesk {
    preferences: Preferences,
    boards: Vec<SavedBoard>,
    pack: SavedPack,
    drafts: BTreeMap<String, History>,
}

impl Workspace {
    /// Puts a puzzle on the board. If it was here before and `session` adds nothing, it comes back as it was left.
    pub fn bring(&mut self, session: Session) {
        let fingerprint = session.game.fingerprint();
        let is_same = |kept: &Session| {
            (session.is_untouched()
                || kept.is_untouched()
                || kept.editor.history() == session.editor.history())
                && kept.game.kind == session.game.kind
                && kept.game.fingerprint() == fingerprint
        };
        let kept = self.boards.iter().rposition(is_same).map(|place| self.boards.remove(place));
        self.boards.push(kept.filter(|_| session.is_untouched()).unwrap_or(session));
        if self.boards.len() > MOST_BOARDS {
            // Half-finished boards and the teacher's own puzzles are the last to go.
            let is_spare = |kept: &Session| {
                kept.game.origin.is_some() && (kept.is_untouched() || kept.is_finished())
            };
            let spare = self.boards[..MOST_BOARDS - 1].iter().position(is_spare);
            self.boards.remove(spare.unwrap_or(0));
        }
    }

    pub fn note_file(&mut self, path: &Path) {
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
        else {
            return;
        };
        let recent = &mut self.preferences.recent_files;
        recent.retain(|other| *other != path);
        recent.insert(0, path);
        recent.truncate(MOST_RECENT_FILES);
    }

    fn from_text(text: &str) -> Result<Self> {
        let saved: SavedDesk = from_ron(text)?;
        let boards = saved.boards.into_iter().map(SavedBoard::session).collect::<Result<_>>()?;
        Ok(Self {
            preferences: saved.preferences,
            boards,
            pack: saved.pack.pack()?,
            drafts: saved.drafts,
        })
    }
}

/// The file that holds one window's desk. It is locked, so a second window takes another.
pub struct Storage {
    path: PathBuf,
    /// What was last written, so that an unchanged desk costs no write.
    written: String,
    _lock: File,
}

impl Storage {
    /// Takes the first drawer that is free and sound. A damaged one is reported and left as it is.
    pub fn open(folder: &Path, troubles: &mut Vec<Refusal>) -> Result<(Self, Workspace)> {
        fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
        for number in 1..=MOST_DRAWERS {
            let path = folder.join(format!("desk-{number}.ron"));
            let lock = File::options()
                .append(true)
                .create(true)
                .read(true)
                .open(path.with_extension("lock"));
            let lock = lock.map_err(|error| files::unwritable(&path, &error))?;
            // Some network folders have no locks. Whole-file writes still keep the desk sound there.
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                continue;
            }
            let read = |text: String| {
                Workspace::from_text(&text).map_err(|refusal| refusal.within(path.display()))
            };
            match if path.exists() {
                files::read_text(&path).and_then(read)
            } else {
                Ok(Workspace::default())
            } {
                Ok(desk) => return Ok((Self { path, written: String::new(), _lock: lock }, desk)),
                Err(refusal) => troubles.push(refusal),
            }
        }
        Err(refusal!("{} has no free desk file", folder.display()))
    }

    pub fn put(&mut self, desk: &Workspace) -> Result<()> {
        let boards = desk.boards.iter().map(SavedBoard::of).collect();
        let saved = SavedDesk {
            preferences: desk.preferences.clone(),
            boards,
            pack: SavedPack::of(&desk.pack),
            drafts: desk.drafts.clone(),
        };
        let text = to_ron(&saved)?;
        if text != self.written {
            files::write(&self.path, text.as_bytes())?;
            self.written = text;
        }
        Ok(())
    }
}
