//! Taking in desks of format 1, each of which was one file: `desk-1.ron`, and for further windows
//! `desk-2.ron` and so on.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use ron::value::RawValue;
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Id, KeptBoard, Preferences, Record, Side, Theme,
    format_2::Import,
    record,
    saved::{self, SavedBoard, SavedPack},
    storage::Chore,
};
use crate::{
    engine::Request,
    pack::PackDraft,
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

pub fn import_all(import: &mut Import) {
    let files = import.shelf.list("").unwrap_or_default();
    for number in 1..=MOST_DESKS {
        let name = format!("desk-{number}.ron");
        let lock = format!("desk-{number}.lock");
        // An older Brickwork that has it open would go on writing to it.
        if files.iter().all(|file| file.name != name) || import.shelf.is_locked(&lock) {
            continue;
        }
        let text = match import.shelf.read_existing(&name) {
            Ok(text) => text,
            Err(refusal) => {
                import.troubles.push(refusal);
                continue;
            }
        };
        let mut losses = Losses::default();
        match saved::from_ron(&text) {
            Ok(parts) => import_one(import, &parts, number, &mut losses),
            Err(refusal) => losses.0.push(refusal),
        }
        for loss in &losses.0 {
            let whereabouts = import.shelf.whereabouts(&name);
            import.troubles.push(refusal!(
                "{whereabouts} is kept in “set aside”, and the rest is safe: {loss}"
            ));
        }
        let chore = if losses.0.is_empty() { Chore::Retire } else { Chore::SetAside };
        import.chores.extend([chore(name, Id::of(&text)), Chore::Retire(lock, Id::of(""))]);
    }
}

fn import_one(import: &mut Import, parts: &Parts, number: u64, losses: &mut Losses) {
    for (place, board) in (1..).zip(&parts.boards) {
        let session = read(board).and_then(SavedBoard::session);
        if let Some(session) = losses.keep(session, &format!("board {place}")) {
            // The first window's last board is the one to open on.
            let used = (MOST_DESKS - number) * BOARDS_EACH + place;
            let board = KeptBoard { id: Id::of(board.get_ron()), used, session: Arc::new(session) };
            import.workspace.take_in(Record::Board(board));
        }
    }
    for (layout, history) in &parts.drafts {
        if let Some(history) = losses.keep(read(history), layout) {
            import.workspace.take_in(Record::Form(layout.clone(), history));
        }
    }
    let old: OldPreferences =
        losses.keep(read(&parts.preferences), "its settings").unwrap_or_default();
    let pack = losses.keep(read(&parts.pack).and_then(SavedPack::pack), "its pack");
    let mut pack = pack.or_else(|| record::class_alone(&parts.pack)).unwrap_or_default();
    import.workspace.enrol(&mut pack);
    // Format 1 did not say whether a pack was printed, so any that was worked on is listed.
    if !old.pack_follows_board && !pack.games.is_empty() {
        Record::as_printed(&pack).into_iter().for_each(|record| import.workspace.take_in(record));
    }
    import.take_pack(PackDraft { follows_board: old.pack_follows_board, ..PackDraft::of(pack) });
    if std::mem::take(&mut import.is_first) {
        import.workspace.preferences = old.into();
    }
}

/// What could not be read.
#[derive(Default)]
struct Losses(Vec<Refusal>);

impl Losses {
    fn keep<T>(&mut self, part: Result<T>, name: &str) -> Option<T> {
        part.map_err(|refusal| self.0.push(refusal.within(name))).ok()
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
