//! A pack of puzzles, who it is for, and how it is to be printed.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Level};

pub const MOST_PUPILS: usize = 200;

#[derive(Clone, Default)]
pub struct Pack {
    pub games: Vec<Game>,
    pub print: Print,
    pub class: Class,
}

impl Pack {
    pub fn title(&self) -> &str {
        let only_kind = self
            .games
            .first()
            .map(|game| game.kind)
            .filter(|&kind| self.games.iter().all(|game| game.kind == kind));
        Some(self.print.title.trim())
            .filter(|title| !title.is_empty())
            .unwrap_or(only_kind.map_or("Maths Puzzles", |kind| kind.info.name))
    }

    /// Whether one is an unchanged copy of the other.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_copy =
            |(one, other): (&Game, &Game)| std::sync::Arc::ptr_eq(&one.surface, &other.surface);
        (&self.print, &self.class, self.games.len())
            == (&other.print, &other.class, other.games.len())
            && self.games.iter().zip(&other.games).all(is_copy)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Print {
    /// Left empty, it is the name of the kind.
    pub title: String,
    pub class: String,
    pub name_and_date: bool,
    pub instruction: bool,
    pub example: bool,
    pub levels: bool,
    /// At most: a page takes fewer when more would be too small.
    pub per_page: usize,
    pub answers: Answers,
    /// The answer copy lists each puzzle's steps.
    pub steps: bool,
    pub paper: PaperSize,
    /// Each pupil starts on a fresh leaf, for two-sided printing.
    pub fresh_leaf: bool,
}

impl Default for Print {
    fn default() -> Self {
        Self {
            title: String::new(),
            class: String::new(),
            name_and_date: true,
            instruction: true,
            example: false,
            levels: true,
            per_page: 6,
            answers: Answers::End,
            steps: false,
            paper: PaperSize::A4,
            fresh_leaf: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Answers {
    None,
    End,
    Only,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PaperSize {
    A4,
    Letter,
}

/// With no pupils, the pack is printed once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// Each pupil gets puzzles of their own.
    pub different: bool,
    /// Each pupil's level comes from their group.
    pub grouped: bool,
    /// Fixes the pupils' own puzzles, so that the answers can be printed again later.
    pub seed: String,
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
