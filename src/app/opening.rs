//! What the window is asked to start on.

use std::path::PathBuf;

use super::{App, FileSource, action::Action, screens::Place};
use crate::{
    engine::{Game, Recipe, Request},
    play::Session,
    puzzles::KINDS,
    refusal::{Result, refusal},
    store::{Document, hand_in, link::Link},
};

#[derive(Clone)]
pub enum Opening {
    Document(Document, Option<PathBuf>),
    /// It is read once the window is showing.
    File(PathBuf),
    /// The pupil's view. `is_resumed` if the same child is surely still there, as after a reload.
    Link {
        link: Result<Link>,
        is_resumed: bool,
    },
    HandIn(String),
    /// After a panic, on a platform that must start again.
    #[allow(dead_code, reason = "only the browser makes one")]
    AfterAFault,
}

impl Opening {
    pub fn board(game: Game) -> Self {
        Self::Document(Document::Board(Box::new(Session::new(game))), None)
    }

    /// From what follows an address's `#`.
    pub fn link(fragment: &str, is_resumed: bool) -> Option<Self> {
        let whole = format!("#{fragment}");
        if hand_in::is_in(&whole) {
            return Some(Self::HandIn(whole));
        }
        (!fragment.is_empty()).then(|| Self::Link { link: Link::read(fragment), is_resumed })
    }

    /// It must then be given a desk of its own, which holds no class.
    pub fn is_for_a_pupil(&self) -> bool {
        matches!(self, Self::Link { .. })
    }
}

impl App {
    pub(super) fn start_on(&mut self, opening: Option<Opening>) {
        let workspace = &self.workspace;
        let is_first_start = workspace.boards.all().is_empty() && workspace.classes.is_empty();
        match opening {
            Some(Opening::Link { link, is_resumed }) => return self.open_link(link, is_resumed),
            Some(Opening::Document(document, path)) => self.take_document(document, path),
            Some(Opening::File(path)) => self.open_file(FileSource::Path(path)),
            // A child may be at the window, and must not leave pupil mode by a link or a fault.
            _ if workspace.was_in_pupil_mode => self.go_to(Place::Pupil),
            Some(Opening::HandIn(link)) => {
                self.go_to(Place::HandIns);
                self.actions.push_back(Action::TakeHandIns(link));
            }
            Some(Opening::AfterAFault) => {
                self.go_to(Place::Picker);
                self.notices.warning(&refusal!("your work is saved; choose a puzzle to carry on"));
            }
            None if is_first_start => self.go_to(Place::Welcome),
            None => {}
        }
        if self.workspace.boards.current().is_none() && self.screens.place() != Place::Welcome {
            match Recipe::nearest(&KINDS[0], &Request::default()).generate(&mut self.rng) {
                Ok(game) => self.workspace.boards.bring(Session::new(game)),
                Err(refusal) => self.notices.trouble(&refusal),
            }
        }
    }
}
