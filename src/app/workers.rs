//! Work on other threads, so that the window never freezes.

use std::sync::{Arc, mpsc};

use egui::Context;

use super::faults::FaultLog;
use crate::{engine::Progress, refusal::Result};

#[derive(Clone)]
pub struct Workers {
    ctx: Context,
    log: FaultLog,
    /// Each thread holds a copy until it ends.
    alive: Arc<()>,
}

/// Work under way. Dropping it cancels it, so whoever replaces a task never hears from the old one.
pub struct Task<T> {
    pub progress: Arc<Progress>,
    outcome: mpsc::Receiver<Result<T>>,
}

impl Workers {
    pub fn new(ctx: Context, log: FaultLog) -> Self {
        Self { ctx, log, alive: Arc::default() }
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let (workers, watched) = (self.clone(), progress.clone());
        std::thread::spawn(move || {
            // Nobody is listening once the work has been cancelled.
            let _ = sender.send(workers.log.catch(|| work(&watched)).flatten());
            workers.ctx.request_repaint();
            drop(workers.alive);
        });
        Task { progress, outcome }
    }

    #[cfg(test)]
    pub fn are_busy(&self) -> bool {
        Arc::strong_count(&self.alive) > 1
    }
}

impl<T> Task<T> {
    /// The outcome, once there is one. The task is then gone from its place.
    pub fn take_outcome(task: &mut Option<Self>) -> Option<Result<T>> {
        let outcome = task.as_ref()?.outcome.try_recv().ok()?;
        *task = None;
        Some(outcome)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
