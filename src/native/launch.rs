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

use super::{Native, fault_log, files};
use crate::{
    app::{App, Opening, faults},
    refusal::{Result, refusal},
    store::{Document, Sort, code},
};

const NEEDS: &str = if cfg!(target_os = "linux") {
    "It needs a display, libxkbcommon-x11, libXcursor, libXi and libX11-xcb \
     (or Wayland), and OpenGL or Vulkan"
} else {
    "It needs a display with a working graphics driver"
};

/// Beside the teacher's desk, the one that a link's puzzles are kept in.
const LINKS: &str = "links";

struct Window {
    app: App,
    platform: Arc<Native>,
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, window: &mut eframe::Frame) {
        self.platform.parented.get_or_init(|| rfd::AsyncFileDialog::new().set_parent(window));
        self.app.ui(ui, window);
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.app.raw_input_hook(ctx, input);
    }
}

/// A file, a link or a code. A code typed with spaces comes as several words.
fn opening_of(words: &[PathBuf]) -> Result<Option<Opening>> {
    let text: String = words.iter().map(|word| word.to_string_lossy()).collect();
    let is_file = matches!(words, [path] if path.exists());
    Ok(match (words, text.split_once('#')) {
        ([], _) => None,
        (_, Some((_, fragment))) if !is_file => Opening::link(fragment, false),
        ([path], _) if is_file || text.contains(['.', '/', '\\']) => {
            let file = files::bring(path)?;
            Some(match file.sort {
                Sort::Backup => Opening::File(path.clone()),
                _ => Opening::Document(Document::open(&file)?, file.path),
            })
        }
        _ => Some(Opening::board(code::open(&text)?)),
    })
}

pub fn run_without_terminal() -> ExitCode {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let Err(refusal) = run(&words) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "brickwork: {refusal}");
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Brickwork")
        .set_description(refusal.0)
        .show();
    ExitCode::FAILURE
}

pub fn run(words: &[PathBuf]) -> Result<()> {
    let opening = opening_of(words)?;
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
                fault_log::note_places();
            }
            let mut platform = Native::usual();
            if opening.as_ref().is_some_and(Opening::is_for_a_pupil) {
                platform.home = platform.home.map(|home| home.join(LINKS));
            }
            let platform = Arc::new(platform);
            let app = App::new(&context.egui_ctx, platform.clone(), opening.clone());
            Ok(Box::new(Window { app, platform }) as Box<dyn eframe::App>)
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
