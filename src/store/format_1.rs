//! Taking in desks of format 1, each of which was one file: `desk-1.ron`, and for further windows
//! `desk-2.ron` and so on.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::Arc,
};

use ron::value::RawValue;
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Id, KeptBoard, Preferences, PrintedPack, Side, Theme, Workspace, files, record,
    saved::{self, SavedBoard, SavedPack},
    storage::set_aside,
};
use crate::{
    engine::Request,
    pack::Draft,
    play::Checking,
    refusal::{Refusal, Result, refusal},
};

const MOST_DESKS: u64 = 100;
/// More than a desk of format 1 held.
const BOARDS_EACH: u64 = 1000;

/// Each part is read by itself, so that a bad one costs no other.
#[derive(Deserialize)]
struct Parts {
    preferences: Box<RawValue>,
    boards: Vec<Box<RawValue>>,
    pack: Box<RawValue>,
    drafts: BTreeMap<String, Box<RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldPreferences {
    theme: Theme,
    keypad: Side,
    checking: Checking,
    timer: bool,
    hide_levels: bool,
    pack_follows_board: bool,
    wishes: BTreeMap<String, Request>,
    recent_files: Vec<PathBuf>,
}

pub struct OldDesk {
    path: PathBuf,
    /// What could not be read.
    losses: Vec<Refusal>,
}

impl OldDesk {
    /// If the workspace `is_new`, the first desk gives it its settings and its pack.
    pub fn import_all(
        folder: &Path,
        workspace: &mut Workspace,
        mut is_new: bool,
        troubles: &mut Vec<Refusal>,
    ) -> Vec<Self> {
        let mut desks = Vec::new();
        for number in 1..=MOST_DESKS {
            let mut desk =
                Self { path: folder.join(format!("desk-{number}.ron")), losses: Vec::new() };
            if !desk.path.is_file() || desk.is_in_use() {
                continue;
            }
            match files::read_save(&desk.path).and_then(|text| saved::from_ron(&text)) {
                Ok(parts) => {
                    desk.import(parts, number, workspace, is_new);
                    is_new = false;
                }
                Err(refusal) => desk.losses.push(refusal),
            }
            for loss in &desk.losses {
                troubles.push(refusal!(
                    "{} is kept in “set aside”, and the rest is safe: {loss}",
                    desk.path.display()
                ));
            }
            desks.push(desk);
        }
        desks
    }

    /// Call this only once the workspace is saved. If it fails, the desk is taken in again at the
    /// next start, which does no harm.
    pub fn retire(self, root: &Path) {
        let _ = fs::remove_file(self.path.with_extension("lock"));
        let _ = if self.losses.is_empty() {
            files::remove(&self.path)
        } else {
            set_aside(root, &self.path).map(drop)
        };
    }

    /// By an older Brickwork, which would go on writing to it.
    fn is_in_use(&self) -> bool {
        let lock = File::open(self.path.with_extension("lock"));
        lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn import(&mut self, parts: Parts, number: u64, workspace: &mut Workspace, is_first: bool) {
        for (place, board) in (1..).zip(&parts.boards) {
            let id = Id::of(board.get_ron());
            let session = read(board).and_then(SavedBoard::session);
            if let Some(session) = self.keep(session, &format!("board {place}"))
                && workspace.boards.all().iter().all(|kept| kept.id != id)
            {
                // The first window's last board is the one to open on.
                let used = (MOST_DESKS - number) * BOARDS_EACH + place;
                workspace.boards.absorb(KeptBoard { id, used, session: Arc::new(session) });
            }
        }
        for (layout, history) in &parts.drafts {
            if let Some(history) = self.keep(read(history), layout) {
                workspace.forms.entry(layout.clone()).or_insert(history);
            }
        }
        let old: OldPreferences =
            self.keep(read(&parts.preferences), "its settings").unwrap_or_default();
        let pack = self.keep(read(&parts.pack).and_then(SavedPack::pack), "its pack");
        let pack = pack.or_else(|| record::class_alone(&parts.pack)).unwrap_or_default();
        let draft = Draft { follows_board: old.pack_follows_board, ..Draft::of(pack) };
        if !is_first {
            workspace.keep_class_of(&draft.pack);
        }
        // Format 1 did not say whether a pack was printed, so any that was worked on is listed.
        if !draft.follows_board && !draft.pack.games.is_empty() {
            workspace.note_printed(PrintedPack::of(draft.pack.clone()));
        }
        if is_first {
            workspace.pack.adopt(Arc::new(draft));
            workspace.preferences = old.into();
        }
    }

    fn keep<T>(&mut self, part: Result<T>, name: &str) -> Option<T> {
        part.map_err(|refusal| self.losses.push(refusal.within(name))).ok()
    }
}

fn read<T: DeserializeOwned>(part: &RawValue) -> Result<T> {
    part.into_rust().map_err(|error| refusal!("it is damaged ({})", error.code))
}

impl From<OldPreferences> for Preferences {
    fn from(old: OldPreferences) -> Self {
        Self {
            theme: old.theme,
            keypad: old.keypad,
            checking: old.checking,
            timer: old.timer,
            hide_levels: old.hide_levels,
            requests: old.wishes,
            recent_files: old.recent_files,
            ..Self::default()
        }
    }
}
