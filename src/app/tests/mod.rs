//! The real app, driven through `egui_kittest` as a teacher or a pupil would drive it.

mod board;
mod classroom;
mod keeping;
mod printing;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{Event, Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::{conformance::game_of, engine::Game, store::Document};

struct Window {
    harness: Harness<'static, App>,
    folder: Arc<TempDir>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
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

    fn in_folder(folder: Arc<TempDir>, game: Option<Game>) -> Self {
        let places = Places {
            desk: Some(folder.path().join("desk")),
            documents: Some(folder.path().into()),
        };
        let opening = game.map(|game| Opening {
            document: Document::Board(Box::new(Session::new(game))),
            path: None,
        });
        let builder = Harness::builder()
            .with_size([1024.0, 768.0])
            .with_step_dt(0.02)
            .with_accessibility_check(true);
        let mut window = Self {
            harness: builder.build_eframe(|context| App::new(&context.egui_ctx, places, opening)),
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
        self.app().session().unwrap()
    }

    /// Runs frames until the work on other threads has landed.
    fn settle(&mut self) {
        self.harness.run_steps(2);
        while !self.app().jobs.is_empty() {
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.harness.step();
        }
        self.harness.step();
    }

    fn tap(&mut self, names: &[&str]) {
        for name in names {
            let button = self.harness.get_by_role_and_label(egui::Role::Button, name);
            if self.harness.ctx.content_rect().shrink(4.0).contains_rect(button.rect()) {
                button.click();
            } else {
                button.click_accesskit();
            }
            self.settle();
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.settle();
        }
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

    fn says(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}
