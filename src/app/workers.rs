//! Work in the background, so that the window never freezes.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{Arc, mpsc},
    task::Poll,
};

use egui::Context;

use super::{Platform, faults};
use crate::{engine::Progress, refusal::Result};

#[derive(Clone)]
pub struct Workers {
    ctx: Context,
    platform: Arc<dyn Platform>,
    /// Each piece of work holds a copy until it ends.
    alive: Arc<()>,
}

/// Work under way. Dropping it cancels it, so whoever replaces a task never hears from the old one.
pub struct Task<T> {
    pub progress: Arc<Progress>,
    outcome: mpsc::Receiver<Result<T>>,
}

impl Workers {
    pub fn new(ctx: Context, platform: Arc<dyn Platform>) -> Self {
        Self { ctx, platform, alive: Arc::default() }
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let workers = self.clone();
        let watched = progress.clone();
        let run = async move || {
            let mut work = pin!(work(&watched));
            let guarded = poll_fn(|context| {
                let step = faults::catch(&*workers.platform, || work.as_mut().poll(context));
                step.unwrap_or_else(|fault| Poll::Ready(Err(fault)))
            });
            // Nobody is listening once the work has been cancelled.
            let _ = sender.send(guarded.await);
            workers.ctx.request_repaint();
            drop(workers.alive);
        };
        self.platform.run(Box::new(|| Box::pin(run())));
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
