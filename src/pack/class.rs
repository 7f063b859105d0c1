//! Who a pack is for.

use serde::{Deserialize, Serialize};

use crate::engine::Level;

pub const MOST_PUPILS: usize = 200;

/// With no pupils, the pack is printed once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// Each pupil gets puzzles of their own.
    pub different: bool,
    /// Each pupil's level comes from their group.
    pub grouped: bool,
    /// Starts the stream that the pupils' own puzzles come from.
    pub seed: String,
}

impl Class {
    /// `None` unless the class is grouped.
    pub fn group_of(&self, pupil: usize) -> Option<PupilGroup> {
        self.grouped.then(|| self.pupils[pupil].group.unwrap_or_default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pupil {
    /// Empty for a pupil who goes by number.
    pub name: String,
    pub group: Option<PupilGroup>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PupilGroup {
    Support,
    #[default]
    Core,
    Stretch,
}

impl PupilGroup {
    pub const ALL: [Self; 3] = [Self::Support, Self::Core, Self::Stretch];

    pub fn level(self) -> Level {
        Level::ALL[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.level().of(["Support", "Core", "Stretch"])
    }
}
