//! The window: which screen is showing, and what all of them share.

mod actions;
mod files;
mod headless;
mod jobs;
mod launch;
mod notices;
mod saver;
mod screens;
#[cfg(test)]
mod tests;
mod touch;
mod widgets;

use std::panic::{AssertUnwindSafe, catch_unwind};

use egui::{Context, Event, Key, Ui};

use files::Places;
pub use headless::Headless;
pub use launch::{Opening, run, run_without_terminal};

use crate::{
    engine::{Recipe, Request},
    play::Session,
    puzzles::KINDS,
    refusal::refusal,
    rng::{Rng, seed_or_fresh},
    scene::Ink,
    store::{Storage, Workspace},
};
use screens::Screen;
use widgets::look;

struct App {
    ctx: Context,
    desk: Workspace,
    places: Places,
    screen: Screen,
    stage: screens::Stage,
    picker: screens::Picker,
    editor: screens::Editor,
    workshop: screens::Workshop,
    /// Makes the next puzzles the same on every machine. Empty for fresh ones.
    seed: String,
    /// Where the seed's run of puzzles has got to.
    rng: Rng,
    jobs: Vec<jobs::Job>,
    notices: notices::Notices,
    saver: Option<saver::Saver>,
    touches: touch::Touches,
    /// The tests set this to see a panic caught.
    #[cfg(test)]
    sabotaged: bool,
}

impl App {
    fn new(ctx: &Context, places: Places, opening: Option<Opening>) -> Self {
        look::install(ctx);
        let mut troubles = Vec::new();
        let folder =
            places.desk.as_deref().ok_or_else(|| refusal!("there is no folder for your files"));
        let (saver, desk) = match folder.and_then(|folder| Storage::open(folder, &mut troubles)) {
            Ok((drawer, desk)) => (Some(saver::Saver::new(drawer, ctx.clone())), desk),
            Err(refusal) => {
                troubles.push(refusal.within("your work is not being saved"));
                (None, Workspace::default())
            }
        };
        look::wear(ctx, desk.preferences.theme);
        let mut app = Self {
            ctx: ctx.clone(),
            desk,
            places,
            screen: Screen::Board,
            stage: screens::Stage::default(),
            picker: screens::Picker::default(),
            editor: screens::Editor::default(),
            workshop: screens::Workshop::default(),
            seed: String::new(),
            rng: Rng::from_text(&seed_or_fresh("")),
            jobs: Vec::new(),
            notices: notices::Notices::default(),
            saver,
            touches: touch::Touches::default(),
            #[cfg(test)]
            sabotaged: false,
        };
        if let Some(Opening { document, path }) = opening {
            app.take_document(document, path.as_deref());
        }
        if app.desk.boards.is_empty() {
            match Recipe::nearest(&KINDS[0], &Request::default()).generate(&mut app.rng) {
                Ok(game) => app.desk.bring(Session::new(game)),
                Err(refusal) => troubles.push(refusal),
            }
        }
        troubles.iter().for_each(|trouble| app.notices.trouble(trouble));
        app.save();
        app
    }

    /// One frame. A panic in it costs nothing, since the desk was saved after the frame before.
    fn frame(&mut self, ui: &mut Ui) {
        if catch_unwind(AssertUnwindSafe(|| self.show(ui))).is_err() {
            self.notices.trouble(&refusal!(
                "something went wrong inside Brickwork. Your board is saved; choose a puzzle to carry on"
            ));
            self.stage = screens::Stage::default();
            self.screen =
                if matches!(self.screen, Screen::Picker) { Screen::Board } else { Screen::Picker };
            ui.ctx().request_repaint_after_secs(0.2);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        #[cfg(test)]
        assert!(!std::mem::take(&mut self.sabotaged), "sabotaged");
        let ctx = self.ctx.clone();
        look::fit_window(&ctx);
        look::wear(&ctx, self.desk.preferences.theme);
        let finished = self.finish_jobs();
        self.take_dropped_file();
        if let Some(trouble) = self.saver.as_ref().and_then(saver::Saver::trouble) {
            self.notices.trouble(&trouble);
        }
        if ctx.input(|input| input.key_pressed(Key::F11)) {
            self.toggle_full_screen();
        }
        ui.painter().rect_filled(ctx.content_rect(), 0.0, look::ink(&ctx, Ink::Page));
        self.show_screen(ui, ctx.content_rect());
        self.notices.show(&ctx);
        self.show_progress(&ctx);

        let may_change = |event: &Event| {
            !matches!(
                event,
                Event::PointerMoved(_) | Event::MouseMoved(_) | Event::MouseWheel { .. }
            )
        };
        if finished || ctx.input(|input| input.events.iter().any(may_change)) {
            self.save();
            ctx.request_repaint();
        }
    }

    fn save(&self) {
        self.saver.iter().for_each(|saver| saver.save(&self.desk));
    }

    fn toggle_full_screen(&self) {
        let is_full = self.ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
        self.ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.touches.translate(
            &mut input.events,
            input.time.unwrap_or_else(|| ctx.input(|input| input.time)),
        ) {
            ctx.request_repaint();
        }
    }
}

/// The timer's last seconds are the only change that no input has saved.
impl Drop for App {
    fn drop(&mut self) {
        self.save();
    }
}
