//! Opening the window: on what, and with whichever renderer works.

use std::{
    cell::Cell,
    io::Write,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use eframe::{NativeOptions, Renderer};

use super::{App, Places, faults};
use crate::{
    engine::Game,
    play::Session,
    refusal::{Result, refusal},
    store::{Backup, Document, code},
};

const NEEDS: &str = if cfg!(target_os = "linux") {
    "It needs a display, libxkbcommon-x11, libXcursor, libXi and libX11-xcb \
     (or Wayland), and OpenGL or Vulkan"
} else {
    "It needs a display with a working graphics driver"
};

/// A file or a code from the command line.
#[derive(Clone)]
pub enum Opening {
    Document(Document, Option<PathBuf>),
    Backup(PathBuf),
}

impl Opening {
    pub(super) fn board(game: Game) -> Self {
        Self::Document(Document::Board(Box::new(Session::new(game))), None)
    }

    /// A code typed with spaces comes as several words.
    pub fn of(words: &[PathBuf]) -> Result<Self> {
        let text: String = words.iter().map(|word| word.to_string_lossy()).collect();
        match words {
            [path] if Backup::is_at(path) => Ok(Self::Backup(path.clone())),
            [path] if path.exists() || text.contains(['.', '/', '\\']) => {
                Ok(Self::Document(Document::open(path)?, Some(path.clone())))
            }
            _ => Ok(Self::board(code::open(&text)?)),
        }
    }
}

pub fn run_without_terminal() -> ExitCode {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let Err(refusal) = (!words.is_empty()).then(|| Opening::of(&words)).transpose().and_then(run)
    else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(std::io::stderr(), "brickwork: {refusal}");
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Brickwork")
        .set_description(refusal.0)
        .show();
    ExitCode::FAILURE
}

pub fn run(opening: Option<Opening>) -> Result<()> {
    // A missing library or driver can panic. The cause goes into the message, not onto the terminal.
    let mut usual_hook = Some(panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let mut causes: Vec<String> = Vec::new();
    for renderer in [Renderer::Glow, Renderer::Wgpu] {
        let opened = Cell::new(false);
        let create = |context: &eframe::CreationContext| {
            opened.set(true);
            if let Some(hook) = usual_hook.take() {
                panic::set_hook(hook);
                faults::note_places();
            }
            Ok(Box::new(App::new(&context.egui_ctx, Places::usual(), opening.clone()))
                as Box<dyn eframe::App>)
        };
        let (cause, has_display) = match panic::catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native("Brickwork", options(renderer), Box::new(create))
        })) {
            Ok(Ok(())) => return Ok(()),
            // Its own message is a page of settings.
            Ok(Err(eframe::Error::NoGlutinConfigs(..))) => ("there is no OpenGL".into(), true),
            Ok(Err(error)) => {
                (error.to_string(), !matches!(error, eframe::Error::WinitEventLoop(_)))
            }
            Err(panic) => (faults::message_of(&*panic).to_owned(), true),
        };
        if opened.get() && !causes.is_empty() {
            return Err(refusal!("the window stopped ({cause}); your board is saved"));
        }
        // winit's messages start with the path of its own source file.
        if has_display || causes.is_empty() {
            causes.push(
                cause
                    .rsplit_once(".rs:")
                    .map_or(&*cause, |(_, rest)| {
                        rest.trim_start_matches(|mark: char| !mark.is_alphabetic())
                    })
                    .to_owned(),
            );
        }
        if !has_display {
            break;
        }
    }
    Err(refusal!(
        "the window could not open ({}). {NEEDS}. The other commands need no display; see --help",
        causes.join("; ")
    ))
}

fn options(renderer: Renderer) -> NativeOptions {
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("brickwork")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([390.0, 560.0])
        .with_maximized(true);
    viewport.icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))
        .ok()
        .map(Arc::new);
    NativeOptions { viewport, renderer, ..NativeOptions::default() }
}
