//! The real app, driven through `egui_kittest` as a teacher or a pupil would drive it.

mod board;
mod classes;
mod classroom;
mod keeping;
mod layout;
mod lesson;
mod marking;
mod places;
mod printing;
mod records;
mod tablets;
mod teaching;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use eframe::App as _;
use egui::{Event, Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::{
    conformance::game_of,
    engine::{Game, Recipe, Request},
    native::Native,
    play::Session,
    puzzles::KINDS,
};

/// Of the puzzle that a first start in Year 4 gives.
const USUAL_OBJECTIVE: &str = "Add and subtract to 4 digits";

pub struct Window {
    harness: Harness<'static, App>,
    folder: Arc<TempDir>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> std::result::Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// 17 over 9 and 8, over 4, 5 and 3.
fn small_pyramid() -> Game {
    game_of("pyramid", &json!({ "rows": [[17], [9, null], [4, null, null]] }))
}

impl Window {
    fn new() -> Self {
        Self::in_folder(Arc::new(TempDir::new().unwrap()), None)
    }

    fn on(game: Game) -> Self {
        Self::in_folder(Arc::new(TempDir::new().unwrap()), Some(game))
    }

    /// Past the question of a first start.
    fn in_folder(folder: Arc<TempDir>, game: Option<Game>) -> Self {
        let mut window = Self::started(folder, game);
        if window.app().screens.place() == Place::Welcome {
            window.tap(&["Year 4"]);
        }
        window
    }

    fn started(folder: Arc<TempDir>, game: Option<Game>) -> Self {
        Self::opening(folder, game.map(Opening::board))
    }

    fn opening(folder: Arc<TempDir>, opening: Option<Opening>) -> Self {
        let platform = Native {
            parented: Default::default(),
            home: Some(folder.path().join("home")),
            documents: Some(folder.path().into()),
            // From `home/printing`, to beside the saved file.
            open: |path| {
                let copy = path.ancestors().nth(3).unwrap().join(path.file_name().unwrap());
                std::fs::copy(path, copy.with_extension("opened")).map(drop)
            },
        };
        Self::on_platform(Arc::new(platform), folder, opening)
    }

    fn on_platform(
        platform: Arc<dyn Platform>,
        folder: Arc<TempDir>,
        opening: Option<Opening>,
    ) -> Self {
        let builder = Harness::builder()
            .with_size([1024.0, 768.0])
            .with_step_dt(0.02)
            .with_accessibility_check(true);
        let mut window = Self {
            harness: builder.build_eframe(|context| App::new(&context.egui_ctx, platform, opening)),
            folder,
        };
        window.settle();
        window
    }

    fn reopened(self) -> Self {
        drop(self.harness);
        Self::in_folder(self.folder, None)
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn session(&self) -> &Session {
        self.app().workspace.boards.current().unwrap()
    }

    /// Runs frames until the work on other threads has landed.
    fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            let is_busy = self.app().workers.are_busy()
                || self.app().job.is_running()
                || !self.app().actions.is_empty();
            if is_busy {
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
            quiet_frames =
                if is_busy || !self.app().input.is_empty() { 0 } else { quiet_frames + 1 };
            self.raw(Vec::new());
        }
    }

    /// One frame, with events as the window system sends them: through the app's own queue.
    fn raw(&mut self, events: Vec<Event>) {
        let ctx = self.harness.ctx.clone();
        let mut input = egui::RawInput { events, ..Default::default() };
        self.harness.state_mut().raw_input_hook(&ctx, &mut input);
        self.harness.input_mut().events.extend(input.events);
        self.harness.step();
    }

    /// Runs frames until something comes of work that nobody waits for, such as saving.
    fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..4000 {
            self.settle();
            if is_so(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("it never happened");
    }

    fn tap(&mut self, names: &[&str]) {
        for name in names {
            // It ignores the second half of a double tap.
            if *name == "Skip this one" {
                self.harness.run_steps(25);
            }
            let button = self.harness.get_by_role_and_label(egui::Role::Button, name);
            // One that has scrolled out of its column is reached as a screen reader would.
            let shapes = self.harness.output().shapes.iter();
            let mut here = shapes.filter(|clipped| {
                button.rect().expand(1.0).contains_rect(clipped.shape.visual_bounding_rect())
            });
            if self.harness.ctx.zoom_factor() == 1.0
                && here.any(|clipped| clipped.clip_rect.contains_rect(button.rect()))
            {
                button.click();
            } else {
                button.click_accesskit();
            }
            self.settle();
        }
    }

    fn wait(&mut self, seconds: f64) {
        let now = self.harness.ctx.input(|input| input.time);
        self.harness.input_mut().time = Some(now + seconds);
        self.settle();
    }

    fn wait_for_the_start(&mut self) {
        while self.says("Starting in") {
            self.wait(0.5);
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.settle();
        }
    }

    /// Presses Hint until it has written something.
    fn take_a_hint(&mut self) {
        let before = self.session().editor.board().clone();
        for _ in 0..60 {
            self.press(&[Key::F1]);
            if *self.session().editor.board() != before {
                return;
            }
        }
        panic!("the hints wrote nothing");
    }

    fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    fn fill_in(&mut self, field: &str, text: &str) {
        let is_field = |node: &egui_kittest::Node| format!("{node:?}").contains("TextInput");
        self.harness.get_all_by_label(field).find(is_field).unwrap().focus();
        self.settle();
        self.type_text(text);
    }

    fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.settle();
    }

    /// Where a file of this title goes today.
    fn saved(&self, title: &str, ending: &str) -> PathBuf {
        self.folder.path().join(crate::store::dated_name(title) + ending)
    }

    fn says(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}
