//! Letting another thread watch long work, and stop it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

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

    /// Counts one piece of work, unless the work has been cancelled.
    pub fn tick(&self) -> Result<()> {
        self.done.fetch_add(1, Relaxed);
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
