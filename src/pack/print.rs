//! How a pack's pages look.

use serde::{Deserialize, Serialize};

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
