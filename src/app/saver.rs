//! Writing the desk after every change, in the background, since a memory stick can be slow.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    mpsc::{Receiver, Sender, channel},
};

use egui::Context;

use super::{Later, Platform, faults};
use crate::{
    engine::Progress,
    refusal::Refusal,
    store::{News, Snapshot, Storage, Workspace},
};

pub enum SaverNews {
    /// Saving has started to fail, or with `None` works again.
    Failing(Option<Refusal>),
    News(Vec<News>),
    /// A file could not be read.
    Trouble(Refusal),
}

pub struct Saver {
    desk: Arc<Desk>,
    reports: Receiver<SaverNews>,
}

/// What the window shares with whatever is running its errands.
struct Desk {
    /// Never held for long, so the window never waits for a disk.
    errands: Mutex<Errands>,
    /// With the failure that was last reported.
    storage: Mutex<(Storage, Option<Refusal>)>,
    reporter: Sender<SaverNews>,
    ctx: Context,
    platform: Arc<dyn Platform>,
}

#[derive(Default)]
struct Errands {
    unsaved: Option<Snapshot>,
    wants_news: bool,
    /// From when news is wanted until every go has been read.
    is_reading: bool,
    is_running: bool,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saver {
    pub fn new(storage: Storage, ctx: Context, platform: Arc<dyn Platform>) -> Self {
        let (reporter, reports) = channel();
        let storage = Mutex::new((storage, None));
        let desk = Desk { errands: Mutex::default(), storage, reporter, ctx, platform };
        Self { desk: Arc::new(desk), reports }
    }

    pub fn save(&self, workspace: &Workspace) {
        self.ask(|errands| errands.unsaved = Some(workspace.snapshot()));
    }

    pub fn look_for_news(&self) {
        self.ask(|errands| {
            errands.wants_news = true;
            errands.is_reading = true;
        });
    }

    pub fn is_reading(&self) -> bool {
        lock(&self.desk.errands).is_reading
    }

    pub fn reports(&self) -> Vec<SaverNews> {
        self.reports.try_iter().collect()
    }

    fn ask(&self, add: impl FnOnce(&mut Errands)) {
        let mut errands = lock(&self.desk.errands);
        add(&mut errands);
        if std::mem::replace(&mut errands.is_running, true) {
            return;
        }
        drop(errands);
        let desk = self.desk.clone();
        let run = || -> Later<'static, ()> {
            Box::pin(async move {
                let progress = Progress::default();
                while desk.take_a_turn() && progress.pause().await.is_ok() {}
            })
        };
        self.desk.platform.run(Box::new(run));
    }
}

impl Desk {
    /// Saves what is waiting, and reads a little. True if there is more to do.
    fn take_a_turn(&self) -> bool {
        let (storage, failure) = &mut *lock(&self.storage);
        let mut errands = lock(&self.errands);
        let unsaved = errands.unsaved.take();
        let wants_news = std::mem::take(&mut errands.wants_news);
        let is_reading = errands.is_reading;
        drop(errands);
        if let Some(snapshot) = unsaved {
            let now = faults::catch(&*self.platform, || storage.save(&snapshot)).flatten().err();
            if now != *failure {
                *failure = now;
                self.report(SaverNews::Failing(failure.clone()));
            }
        }
        let read = faults::catch(&*self.platform, || {
            if wants_news {
                storage.start_looking();
            }
            is_reading && storage.read_on()
        });
        let has_read = read.map_err(|fault| self.report(SaverNews::Trouble(fault))) == Ok(true);
        if !has_read {
            self.pass_on_news(storage);
        }
        let mut errands = lock(&self.errands);
        errands.is_reading = has_read || errands.wants_news;
        errands.is_running = errands.is_reading || errands.unsaved.is_some();
        errands.is_running
    }

    fn pass_on_news(&self, storage: &mut Storage) {
        let news = storage.take_news();
        if !news.is_empty() {
            self.report(SaverNews::News(news));
        }
        for trouble in storage.take_troubles() {
            self.report(SaverNews::Trouble(trouble));
        }
    }

    fn report(&self, report: SaverNews) {
        let _ = self.reporter.send(report);
        self.ctx.request_repaint();
    }
}

/// Makes the last write, or waits for it.
impl Drop for Saver {
    fn drop(&mut self) {
        let mut errands = lock(&self.desk.errands);
        errands.wants_news = false;
        errands.is_reading = false;
        drop(errands);
        self.desk.take_a_turn();
    }
}
