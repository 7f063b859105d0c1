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
const DAYS_BETWEEN_BACKUPS: i64 = 7;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_backup: Option<jiff::civil::Date>,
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
    pub fn has_a_recent_backup(&self, today: jiff::civil::Date) -> bool {
        let days_since = |date: jiff::civil::Date| today.duration_since(date).as_hours() / 24;
        self.last_backup.is_some_and(|date| (0..DAYS_BETWEEN_BACKUPS).contains(&days_since(date)))
    }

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

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_backup_is_recent_for_a_week() {
        let backed_up = Preferences { last_backup: Some(date(2027, 1, 4)), ..Default::default() };
        let is_recent = [3, 4, 10, 11].map(|day| backed_up.has_a_recent_backup(date(2027, 1, day)));
        assert_eq!(is_recent, [false, true, true, false]);
        assert!(!Preferences::default().has_a_recent_backup(date(2027, 1, 4)));
    }
}
