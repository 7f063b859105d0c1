//! Who a pack is for.

use serde::{Deserialize, Serialize};

use super::limit;
use crate::engine::Level;

pub const MOST_PUPILS: usize = 200;

/// With no pupils, the pack is printed once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    #[serde(deserialize_with = "limit::pupils")]
    pub pupils: Vec<Pupil>,
    /// Each pupil gets puzzles of their own.
    pub different: bool,
    /// Each pupil's level comes from their group.
    pub grouped: bool,
    /// Starts the stream that the pupils' own puzzles come from.
    pub seed: String,
    /// The id of the named class that these pupils were taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<u64>,
    /// What that class was called then.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub list_name: String,
}

/// What sets one pupil's puzzles apart from the pack's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub group: Option<PupilGroup>,
    pub year: Option<u8>,
    /// An objective's id and a level, which take the place of both.
    pub aim: Option<(&'static str, Level)>,
}

/// What a plan gives one pupil in place of the pack's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    /// Its id.
    pub objective: String,
    pub level: Level,
    /// A question that they got wrong, to be worked at the top of their sheet.
    pub example: Option<String>,
}

impl Class {
    pub fn is_planned(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.assignment.is_some())
    }

    pub(super) fn drop_plan(&mut self) {
        // It was the plan that made them different, and not the teacher.
        self.different &= !self.is_planned();
        for pupil in &mut self.pupils {
            pupil.assignment = None;
        }
    }
}

impl Pupil {
    /// `place` counts from 0.
    pub fn name_or_number(&self, place: usize) -> String {
        if self.name.is_empty() { format!("Pupil {}", place + 1) } else { self.name.clone() }
    }

    /// As [`Self::name_or_number`], and two of one name are "Amy (1)" and "Amy (2)".
    pub fn told_apart(pupils: &[Self], place: usize) -> String {
        let name = &pupils[place].name;
        let count = |pupils: &[Self]| pupils.iter().filter(|other| other.name == *name).count();
        if name.is_empty() || count(pupils) == 1 {
            return pupils[place].name_or_number(place);
        }
        format!("{name} ({})", count(&pupils[..=place]))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pupil {
    /// Empty for a pupil who goes by number.
    pub name: String,
    pub group: Option<PupilGroup>,
    /// The year that they work at, which sets their numbers. `None` for the pack's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub year: Option<u8>,
    /// `None` for a pupil of no named class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Assignment>,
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
