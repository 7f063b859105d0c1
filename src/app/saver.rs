//! Writing the desk after every change, on a thread of its own, since a memory stick can be slow.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread::JoinHandle,
    time::Duration,
};

use egui::Context;

use super::faults::FaultLog;
use crate::{
    refusal::Refusal,
    store::{News, Snapshot, Storage, Workspace},
};

/// Between tries while saving fails, since a full disk or a held file may put itself right.
const RETRY: Duration = Duration::from_secs(2);

enum Errand {
    Save(Snapshot),
    LookForNews,
}

pub enum Report {
    /// Saving has started to fail, or with `None` works again.
    Failing(Option<Refusal>),
    News(Vec<News>),
    /// A file could not be read.
    Trouble(Refusal),
}

pub struct Saver {
    worker: Option<(Sender<Errand>, JoinHandle<()>)>,
    reports: Receiver<Report>,
}

impl Saver {
    pub fn new(storage: Storage, ctx: Context, log: FaultLog) -> Self {
        let ((sender, errands), (reporter, reports)) = (channel(), channel());
        let report = move |report| {
            let _ = reporter.send(report);
            ctx.request_repaint();
        };
        let thread = std::thread::spawn(move || run(storage, &errands, report, &log));
        Self { worker: Some((sender, thread)), reports }
    }

    pub fn save(&self, workspace: &Workspace) {
        self.send(Errand::Save(workspace.snapshot()));
    }

    pub fn look_for_news(&self) {
        self.send(Errand::LookForNews);
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    fn send(&self, errand: Errand) {
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(errand);
        }
    }
}

fn run(mut storage: Storage, errands: &Receiver<Errand>, report: impl Fn(Report), log: &FaultLog) {
    let mut unsaved: Option<Snapshot> = None;
    let mut failure = None;
    loop {
        let first = errands.recv_timeout(if unsaved.is_some() { RETRY } else { Duration::MAX });
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        let mut wants_news = false;
        for errand in first.into_iter().chain(errands.try_iter()) {
            match errand {
                Errand::Save(snapshot) => unsaved = Some(snapshot),
                Errand::LookForNews => wants_news = true,
            }
        }
        if let Some(snapshot) = &unsaved {
            let now = log.catch(|| storage.save(snapshot)).flatten().err();
            if now.is_none() {
                unsaved = None;
            }
            if now != failure {
                failure = now;
                report(Report::Failing(failure.clone()));
            }
        }
        if wants_news && let Err(fault) = log.catch(|| storage.look_for_news()) {
            report(Report::Trouble(fault));
        }
        let news = storage.take_news();
        if !news.is_empty() {
            report(Report::News(news));
        }
        storage.take_troubles().into_iter().map(Report::Trouble).for_each(&report);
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
