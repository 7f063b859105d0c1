//! Letting the window watch long work, and stop it.
//!
//! Long work is `async` only so that it can pause. A browser has one thread, and draws in the pauses.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    task::Poll,
};

use crate::refusal::{Result, require};

#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn expect(&self, more: usize) {
        self.total.fetch_add(more, Relaxed);
    }

    /// Counts one piece of work, and pauses.
    pub async fn tick(&self) -> Result<()> {
        self.done.fetch_add(1, Relaxed);
        self.pause().await
    }

    /// Refuses if the work has been cancelled.
    pub async fn pause(&self) -> Result<()> {
        let mut has_paused = false;
        let once = std::future::poll_fn(|context| {
            if std::mem::replace(&mut has_paused, true) {
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        });
        once.await;
        require!(!self.is_cancelled(), "cancelled");
        Ok(())
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }
}
