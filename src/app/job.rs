//! The one piece of work that the teacher is waiting for, and its progress box.

use std::time::Duration;

use egui::{Context, Id, Key, Modal, ProgressBar};

use super::{
    App,
    input::Gate,
    widgets::{Button, look, rows},
    workers::Task,
};
use crate::{refusal::Result, scene::Ink};

/// Work that ends sooner than this many seconds is never seen.
const PATIENCE: f64 = 0.25;

/// What is done with the work's result, back on the window's thread.
pub type Finish = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub struct Job {
    task: Option<Task<Finish>>,
    label: &'static str,
    since: f64,
    is_showing: bool,
    /// It waits for a file dialog, which only its own buttons can close.
    pub is_dialog: bool,
}

impl Job {
    pub fn new(label: &'static str, task: Task<Finish>, now: f64) -> Self {
        Self { task: Some(task), label, since: now, is_showing: false, is_dialog: false }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    pub fn gate(&self) -> Gate {
        match (self.is_running(), self.is_showing) {
            (false, _) => Gate::Open,
            (true, false) => Gate::Holding,
            (true, true) => Gate::Modal,
        }
    }

    pub fn take_outcome(&mut self) -> Option<Result<Finish>> {
        Task::take_outcome(&mut self.task)
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some(task) = &self.task else { return };
        ctx.request_repaint_after(Duration::from_millis(100));
        self.is_showing = ctx.input(|input| input.time) - self.since >= PATIENCE;
        if !self.is_showing {
            return;
        }
        let share_done = task.progress.share_done();
        let cancel = Modal::new(Id::unique("progress")).show(ctx, |ui| {
            ui.set_width(420.0);
            rows::title(ui, self.label);
            if share_done > 0.0 {
                let bar = ui.add(ProgressBar::new(share_done).fill(look::ink(ctx, Ink::Strong(0))));
                bar.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::ProgressIndicator, true, self.label)
                });
            }
            if self.is_dialog {
                rows::note(ui, "Finish or cancel in the window that has opened.");
            }
            !self.is_dialog && Button::new("Cancel").show(ui)
        });
        if cancel.inner || !self.is_dialog && ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.task = None;
        }
        // The screen behind the box must not take its keys.
        ctx.input_mut(|input| input.events.clear());
    }
}
