//! Which file of the desk holds each record, and its text.

use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    Id, KeptBoard, Preferences, Record,
    saved::{SavedBoard, SavedPack, from_ron, to_ron},
};
use crate::{
    pack::{Class, Draft, MOST_PUPILS, Pack},
    play::History,
    refusal::{Result, refusal, require},
};

pub const SETTINGS: &str = "settings.ron";
pub const PACK: &str = "pack.ron";
/// Each holds a file for each record of its sort.
pub const FOLDERS: [&str; 5] = ["boards", "forms", "printed", "classes", "results"];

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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FormFile {
    layout: String,
    history: History,
}

impl Record {
    /// Its file's path inside the desk.
    pub fn name(&self) -> String {
        match self {
            Self::Settings(..) => SETTINGS.into(),
            Self::Pack(_) => PACK.into(),
            Self::Board(board) => format!("boards/{}.ron", board.id),
            Self::Form(layout, _) => format!("forms/{}.ron", Id::of(layout)),
            Self::Printed(printed) => format!("printed/{}.ron", printed.id),
            Self::Class(class) => format!("classes/{}.ron", class.id),
            Self::Results(results) => format!("results/{}.ron", results.class.unwrap_or(Id(0))),
        }
    }

    /// Whether one is an unchanged copy of the other, found without writing either out.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Settings(one, shown), Self::Settings(other, also)) => {
                one == other && shown == also
            }
            (Self::Pack(one), Self::Pack(other)) => Arc::ptr_eq(one, other),
            (Self::Board(one), Self::Board(other)) => {
                one.used == other.used && Arc::ptr_eq(&one.session, &other.session)
            }
            (Self::Form(_, one), Self::Form(_, other)) => one == other,
            (Self::Printed(one), Self::Printed(other)) => one.id == other.id,
            (Self::Class(one), Self::Class(other)) => one == other,
            (Self::Results(one), Self::Results(other)) => {
                Arc::ptr_eq(&one.outcomes, &other.outcomes)
            }
            _ => false,
        }
    }

    pub fn to_text(&self) -> Result<String> {
        match self {
            Self::Settings(preferences, showing) => {
                to_ron(&SettingsFile { preferences: preferences.clone(), showing: *showing })
            }
            Self::Pack(draft) => to_ron(&PackFile {
                follows_board: draft.follows_board,
                pack: SavedPack::of(&draft.pack),
            }),
            Self::Board(board) => {
                to_ron(&BoardFile { used: board.used, board: SavedBoard::of(&board.session) })
            }
            Self::Form(layout, history) => {
                to_ron(&FormFile { layout: layout.clone(), history: history.clone() })
            }
            Self::Printed(printed) => to_ron(printed),
            Self::Class(class) => to_ron(class),
            Self::Results(results) => to_ron(results),
        }
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        let (folder, file) = name.split_once('/').unwrap_or((name, ""));
        let record = match folder {
            SETTINGS => {
                let SettingsFile { preferences, showing } = from_ron(text)?;
                Self::Settings(preferences, showing)
            }
            PACK => {
                let PackFile::<SavedPack> { follows_board, pack } = from_ron(text)?;
                Self::Pack(Arc::new(Draft { follows_board, ..Draft::of(pack.pack()?) }))
            }
            "boards" => {
                let BoardFile { used, board } = from_ron(text)?;
                let id = id_of(file).ok_or_else(|| refusal!("it is not a board of the desk"))?;
                Self::Board(KeptBoard { id, used, session: Arc::new(board.session()?) })
            }
            "forms" => {
                let FormFile { layout, history } = from_ron(text)?;
                Self::Form(layout, history)
            }
            "printed" => Self::Printed(from_ron(text)?),
            "results" => Self::Results(from_ron(text)?),
            _ => Self::Class(from_ron(text)?),
        };
        require!(record.name() == name, "it is under another file's name");
        Ok(record)
    }

    /// What can be had from a damaged file: the class of a pack whose puzzles are unreadable.
    pub fn salvaged(name: &str, text: &str) -> Option<Self> {
        if name != PACK {
            return None;
        }
        let file: PackFile<Box<RawValue>> = from_ron(text).ok()?;
        Some(Self::Pack(Arc::new(Draft::of(class_alone(&file.pack)?))))
    }
}

/// The id in the name of one of the desk's files.
pub fn id_of(file: &str) -> Option<Id> {
    Id::parse(file.strip_suffix(".ron")?)
}

/// A saved pack with nothing but its class.
pub fn class_alone(pack: &RawValue) -> Option<Pack> {
    #[derive(Deserialize)]
    struct Names {
        class: Class,
    }
    let Names { class } = pack.into_rust().ok()?;
    let sheets = vec![Arc::from([]); class.pupils.len()];
    (sheets.len() <= MOST_PUPILS).then(|| Pack { class, sheets, ..Pack::default() })
}
