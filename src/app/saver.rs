//! Writing the desk after every change, on a thread of its own, since a memory stick can be slow.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
};

use crate::{
    refusal::Refusal,
    store::{Storage, Workspace},
};

pub struct Saver {
    worker: Option<(Sender<Workspace>, JoinHandle<()>)>,
    troubles: Receiver<Refusal>,
}

impl Saver {
    pub fn new(mut drawer: Storage, ctx: egui::Context) -> Self {
        let ((sender, desks), (complain, troubles)) = (channel::<Workspace>(), channel());
        let thread = std::thread::spawn(move || {
            let mut was_failing = false;
            while let Ok(desk) = desks.recv() {
                let trouble = drawer.put(&desks.try_iter().last().unwrap_or(desk)).err();
                // A full disk is said once, not at every tap.
                if !std::mem::replace(&mut was_failing, trouble.is_some())
                    && let Some(trouble) = trouble
                {
                    let _ = complain.send(trouble.within("your work is not being saved"));
                    ctx.request_repaint();
                }
            }
        });
        Self { worker: Some((sender, thread)), troubles }
    }

    pub fn save(&self, desk: &Workspace) {
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(desk.clone());
        }
    }

    pub fn trouble(&self) -> Option<Refusal> {
        self.troubles.try_recv().ok()
    }
}

/// Waits for the last write.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
