//! The text of each record's file, and what can be had from a damaged one.

use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    BOARDS, CLASSES, ERASED, FORMS, GOES, PACK, PACKS, PRINTED, PUPIL_MODE, Record, SETTINGS, WORK,
};
use crate::{
    pack::{Class, Pack, PackDraft},
    play::History,
    refusal::{Result, refusal, require},
    store::{
        ClassList, Id, KeptBoard, Preferences, Sort,
        evidence::GoPage,
        saved::{SavedBoard, SavedPack, from_ron, to_ron, to_ron_within},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    preferences: Preferences,
    showing: Option<Id>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    used: u64,
    board: SavedBoard,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile<P> {
    follows_board: bool,
    pack: P,
    #[serde(default)]
    opened_beside: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FormFile {
    layout: String,
    history: History,
}

impl Record {
    pub fn to_text(&self) -> Result<String> {
        match self {
            Self::Settings(preferences, showing) => {
                to_ron(&SettingsFile { preferences: preferences.clone(), showing: *showing })
            }
            Self::PupilMode(turn) => to_ron(turn),
            Self::Pack(draft) => to_ron(&PackFile {
                follows_board: draft.follows_board,
                pack: SavedPack::of(&draft.pack),
                opened_beside: draft.opened_beside,
            }),
            Self::Board(board) => {
                to_ron(&BoardFile { used: board.used, board: SavedBoard::of(&board.session) })
            }
            Self::Form(layout, history) => {
                to_ron(&FormFile { layout: layout.clone(), history: history.clone() })
            }
            Self::Printed(printed) => to_ron(&**printed),
            Self::Sheets(_, pack) => pack.to_text(),
            // A line for each pupil, go or puzzle, so that damage to one line costs no other.
            Self::Class(class) => to_ron_within(&**class, 3, Sort::Save.most_megabytes()),
            Self::Work(work) => to_ron_within(&**work, 3, Sort::Save.most_megabytes()),
            Self::Goes(page) => to_ron_within(&page.goes, 2, Sort::Save.most_megabytes()),
            Self::Erasure(erasure) => to_ron_within(&**erasure, 2, Sort::Save.most_megabytes()),
        }
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        let folder = name.split_once('/').map_or(name, |(folder, _)| folder);
        let id = || id_of(name).ok_or_else(|| refusal!("it is not a file of the desk"));
        let record = match folder {
            SETTINGS => {
                let SettingsFile { preferences, showing } = from_ron(text)?;
                Self::Settings(preferences, showing)
            }
            PUPIL_MODE => Self::PupilMode(from_ron(text)?),
            PACK => {
                let PackFile::<SavedPack> { follows_board, pack, opened_beside } = from_ron(text)?;
                Self::Pack(Arc::new(PackDraft {
                    follows_board,
                    opened_beside,
                    ..PackDraft::of(pack.pack()?)
                }))
            }
            BOARDS => {
                let BoardFile { used, board } = from_ron(text)?;
                Self::Board(KeptBoard { id: id()?, used, session: Arc::new(board.session()?) })
            }
            FORMS => {
                let FormFile { layout, history } = from_ron(text)?;
                Self::Form(layout, history)
            }
            PRINTED => Self::Printed(Arc::new(from_ron(text)?)),
            PACKS => Self::Sheets(id()?, Arc::new(SavedPack::from_text(text)?)),
            CLASSES => Self::Class(Arc::new(from_ron(text)?)),
            GOES => Self::Goes(Arc::new(GoPage { id: id()?, goes: from_ron(text)? })),
            WORK => Self::Work(Arc::new(from_ron(text)?)),
            ERASED => Self::Erasure(Arc::new(from_ron(text)?)),
            _ => return Err(refusal!("it is not a file of the desk")),
        };
        require!(record.name() == name, "it is under another file's name");
        Ok(record)
    }

    /// What can still be read of a damaged file.
    pub fn salvaged(name: &str, text: &str) -> Option<Self> {
        if name == PACK {
            let file: PackFile<Box<RawValue>> = from_ron(text).ok()?;
            return Some(Self::Pack(Arc::new(PackDraft::of(class_alone(&file.pack)?))));
        }
        let id = id_of(name)?;
        match name.split_once('/')?.0 {
            CLASSES => Some(Self::Class(Arc::new(ClassList::salvaged(id, text)))),
            GOES => {
                let go = |line: &str| ron::from_str(line.trim().trim_end_matches(',')).ok();
                Some(Self::Goes(Arc::new(GoPage {
                    id,
                    goes: text.lines().filter_map(go).collect(),
                })))
            }
            _ => None,
        }
    }
}

/// The id in the name of one of the desk's files.
pub fn id_of(name: &str) -> Option<Id> {
    Id::parse(name.rsplit('/').next()?.strip_suffix(".ron")?)
}

/// A saved pack with nothing but its class.
pub fn class_alone(pack: &RawValue) -> Option<Pack> {
    #[derive(Deserialize)]
    struct Names {
        class: Class,
    }
    let Names { class } = pack.into_rust().ok()?;
    let sheets = vec![Arc::from([]); class.pupils.len()];
    Some(Pack { class, sheets, ..Pack::default() })
}
