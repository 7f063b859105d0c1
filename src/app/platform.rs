//! All that differs between the native window and the browser.

use std::{path::PathBuf, pin::Pin, sync::Arc};

use egui::{ColorImage, DroppedFileHandle};

use super::action::Saving;
use crate::{
    engine::Progress,
    refusal::{Refusal, Result},
    store::{Brought, Shelf},
};

pub type Later<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// The future is made wherever the work runs, so it need not cross threads.
pub type Work = Box<dyn FnOnce() -> Later<'static, ()> + Send>;

pub trait Platform: Send + Sync {
    /// Where the desk is kept.
    fn shelf(&self) -> Option<Arc<dyn Shelf>>;

    /// Without holding up the window.
    fn run(&self, work: Work);

    /// True where files have paths and the desk is one user's own. Otherwise files are downloaded,
    /// and whoever uses the device has the desk.
    fn has_folders(&self) -> bool;

    /// `None` if nothing was chosen.
    fn bring(&self, source: FileSource) -> Later<'_, Result<Option<Brought>>>;

    /// `None` if no place was chosen.
    fn deliver(&self, file: Outgoing, saving: Saving) -> Later<'_, Result<Option<Delivered>>>;

    /// Until it has finished, or is cancelled.
    fn say<'a>(&'a self, words: &'a str, progress: &'a Progress) -> Later<'a, Result<()>>;

    /// The address of the browser version.
    fn site(&self) -> Option<String>;

    /// Leaves a trace of a panic that was caught.
    fn note_fault(&self, _message: &str) {}

    /// Removes the copies of PDFs that were made for a printer.
    fn clear_print_copies(&self) {}

    /// False if the desk may be cleared to make room.
    fn ask_to_keep_the_desk(&self) -> Later<'_, bool> {
        Box::pin(async { true })
    }

    /// Why what the shelf has taken is not yet safe.
    fn late_failure(&self) -> Option<Refusal> {
        None
    }

    /// Whether there is a menu that sends a link to another app.
    fn can_share(&self) -> bool {
        false
    }

    fn share(&self, _link: &str) {}

    /// In white, with fonts that Brickwork cannot read.
    fn draw_words(&self, _words: &Lettering) -> Option<ColorImage> {
        None
    }
}

#[derive(Clone)]
pub enum FileSource {
    /// In a dialog, from the files with these extensions.
    Chosen(&'static [&'static str]),
    Dropped(DroppedFileHandle),
    Path(PathBuf),
}

pub struct Outgoing {
    /// Without its extension.
    pub name: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    pub viewing: Viewing,
}

/// What a platform with folders does with a file once it is saved.
pub enum Viewing {
    None,
    Open,
    /// Opens this copy, which asks to be printed.
    Print(Vec<u8>),
}

pub struct Delivered {
    /// A sentence on where it went.
    pub told: String,
    pub path: Option<PathBuf>,
    pub trouble: Option<Refusal>,
}

/// One line of text in an image. Every measure is in pixels.
#[allow(dead_code, reason = "only the browser reads one")]
pub struct Lettering<'a> {
    pub text: &'a str,
    pub is_bold: bool,
    pub em: f32,
    /// The left end of the baseline.
    pub start: [f32; 2],
    pub image: [usize; 2],
}
