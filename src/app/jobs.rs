//! Work on other threads, so that the window never freezes.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, mpsc},
    time::Duration,
};

use egui::{Context, Id, Modal, ProgressBar};

use super::{
    App,
    widgets::{Button, look, rows},
};
use crate::{
    engine::Progress,
    refusal::{Result, refusal},
    scene::Ink,
};

/// Work that ends sooner than this is never seen.
const PATIENCE: f64 = 0.25;

type Finish = Box<dyn FnOnce(&mut App) + Send>;

pub struct Job {
    /// `None` for work that nobody waits for.
    label: Option<&'static str>,
    since: f64,
    progress: Arc<Progress>,
    finish: mpsc::Receiver<Finish>,
}

impl App {
    /// Work that the teacher waits for, and can cancel. A refusal becomes a notice.
    pub(super) fn work<T: Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.start(Some(label), work, |app, outcome| match outcome {
            Ok(done) => then(app, done),
            Err(refusal) => app.notices.trouble(&refusal),
        });
    }

    /// Work behind the scenes. Returns a way to cancel it.
    pub(super) fn work_quietly<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, Result<T>) + Send + 'static,
    ) -> Arc<Progress> {
        self.start(None, work, then)
    }

    fn start<T: Send + 'static>(
        &mut self,
        label: Option<&'static str>,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, Result<T>) + Send + 'static,
    ) -> Arc<Progress> {
        let (progress, (sender, finish)) = (Arc::<Progress>::default(), mpsc::channel::<Finish>());
        let (ctx, watched) = (self.ctx.clone(), progress.clone());
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&watched)));
            let outcome = outcome.unwrap_or_else(|_| {
                Err(refusal!("something went wrong inside Brickwork; the board is safe"))
            });
            // Nobody is listening once the work has been cancelled.
            let _ = sender.send(Box::new(|app| then(app, outcome)));
            ctx.request_repaint();
        });
        self.jobs.push(Job {
            label,
            since: self.ctx.input(|input| input.time),
            progress: progress.clone(),
            finish,
        });
        progress
    }

    /// True if any work ended.
    pub(super) fn finish_jobs(&mut self) -> bool {
        // Cancelled work never lands.
        self.jobs.retain(|job| !job.progress.is_cancelled());
        let mut finished = Vec::new();
        self.jobs.retain(|job| job.finish.try_recv().map(|finish| finished.push(finish)).is_err());
        let any = !finished.is_empty();
        finished.into_iter().for_each(|finish| finish(self));
        any
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.jobs.iter().any(|job| job.label.is_some())
    }

    pub(super) fn show_progress(&mut self, ctx: &Context) {
        let Some((place, label)) =
            self.jobs.iter().enumerate().find_map(|(place, job)| Some((place, job.label?)))
        else {
            return;
        };
        ctx.request_repaint_after(Duration::from_millis(100));
        let job = &self.jobs[place];
        if ctx.input(|input| input.time) - job.since < PATIENCE {
            return;
        }
        let cancelled = Modal::new(Id::unique("progress")).show(ctx, |ui| {
            ui.set_width(420.0);
            rows::title(ui, label);
            if job.progress.share_done() > 0.0 {
                let bar = ui.add(
                    ProgressBar::new(job.progress.share_done())
                        .fill(look::ink(ctx, Ink::Strong(0))),
                );
                bar.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::ProgressIndicator, true, label)
                });
            }
            Button::new("Cancel").show(ui)
        });
        if cancelled.inner {
            self.jobs.remove(place).progress.cancel();
        }
    }
}
