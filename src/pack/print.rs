//! How a pack's pages look.

use serde::{Deserialize, Serialize};

use crate::scene::Picture;

pub const MOST_SIDES: u8 = 6;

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
    /// Each pupil gets as many puzzles as fit this many sides.
    pub sides: Option<u8>,
    /// `None` takes it from the topic and the skill.
    pub objective: Option<String>,
    pub logo: Option<Picture>,
    /// Squared paper under the puzzles.
    pub working_space: bool,
    /// "How did you find it?", with three faces.
    pub reflection: bool,
    /// The address of the browser version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// Each sheet has its link, if there is a site.
    pub qr_code: bool,
}

impl Print {
    pub fn site_on_the_sheet(&self) -> Option<&str> {
        self.site.as_deref().filter(|_| self.qr_code)
    }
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
            sides: None,
            objective: None,
            logo: None,
            working_space: false,
            reflection: true,
            site: None,
            qr_code: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Answers {
    None,
    End,
    Only,
    // The pupils' pages, then everybody's answers, small and by name.
    Marking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PaperSize {
    A4,
    Letter,
}
