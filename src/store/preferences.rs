//! The classroom's settings.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    engine::Request,
    play::{Checking, Methods},
};

const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub theme: Theme,
    pub keypad: Side,
    pub checking: Checking,
    pub timer: bool,
    /// On the screen, for children who cannot reach the puzzle.
    pub arrow_keys: bool,
    /// Nothing on the board moves.
    pub keeps_still: bool,
    /// Years 1 and 2 hear each card without asking.
    pub reads_aloud: bool,
    /// The extras that are switched on, such as Dots, by name.
    pub aids: std::collections::BTreeSet<String>,
    pub hide_levels: bool,
    pub methods: Methods,
    pub lesson: Lesson,
    /// The kinds that have shown how their move is made.
    pub introduced: std::collections::BTreeSet<String>,
    /// The class that is at the board: the one last printed for or chosen.
    pub class: Option<super::Id>,
    /// What was last asked of each kind, by its id.
    pub requests: BTreeMap<String, Request>,
    /// The address of the browser version, if it is not the platform's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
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

/// Where the picker was left. Format 2 also held its filters, which are passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    pub by_topic: bool,
    pub year: u8,
}

impl Default for Lesson {
    fn default() -> Self {
        Self { by_topic: true, year: 4 }
    }
}

impl Preferences {
    pub fn note_file(&mut self, path: &Path) {
        let Ok(path) = std::path::absolute(path) else { return };
        // RON holds only Unicode.
        if path.to_str().is_some() {
            self.recent_files.retain(|other| *other != path);
            self.recent_files.insert(0, path);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}
