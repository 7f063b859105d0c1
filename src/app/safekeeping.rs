//! Telling the teacher when the desk is not safe: it is not being saved, may be cleared, or may be
//! on a device that children use.

use std::time::Duration;

use super::{
    App,
    action::{Action, Saving},
    dialog::Dialog,
    widgets::{Button, Icon},
    workers::Task,
};
use crate::{
    refusal::{Refusal, refusal},
    store,
};

/// Between tries while saving fails, since a full disk or a held file may put itself right.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Safekeeping {
    /// Of the last save.
    pub failure: Option<Refusal>,
    tried_at: f64,
    /// Whether the platform will keep the desk for good. It is asked once there is a class.
    asking: Option<Task<bool>>,
    has_asked: bool,
    pub may_keep_names: bool,
}

impl App {
    pub(super) fn watch_over_the_desk(&mut self) {
        let failure = self.safekeeping.failure.clone().or_else(|| self.platform.late_failure());
        let no_folder = self.shelf.is_none().then(|| refusal!("there is no folder for your files"));
        self.notices.not_saving(failure.or(no_folder));
        if self.safekeeping.failure.is_some() {
            self.retry();
        }
        if !self.workspace.classes.is_empty() && !self.safekeeping.has_asked {
            let platform = self.platform.clone();
            let ask = async move |_: &_| Ok(platform.ask_to_keep_the_desk().await);
            self.safekeeping.asking = Some(self.workers.start(ask));
            self.safekeeping.has_asked = true;
        }
        let is_refused = Task::take_outcome(&mut self.safekeeping.asking) == Some(Ok(false));
        if is_refused && !self.workspace.preferences.has_a_recent_backup(store::now().date()) {
            self.notices.warning(&refusal!(
                "this browser has not promised to keep your classes and results, so save a backup often"
            ));
            let button = Button::new("Save a backup now").face("Back up").icon(Icon::Save);
            self.notices.offer(button, Action::SaveBackup(Saving::Directly));
        }
    }

    fn retry(&mut self) {
        let now = self.ctx.input(|input| input.time);
        if now - self.safekeeping.tried_at >= RETRY.as_secs_f64() {
            self.safekeeping.tried_at = now;
            self.save();
        }
        self.ctx.request_repaint_after(RETRY);
    }

    /// Gives the action back, unless the teacher must first be warned about the first names.
    pub(super) fn unless_it_needs_a_warning(&mut self, action: Action) -> Option<Action> {
        let brings_names = match &action {
            Action::KeepClass(_) | Action::MergeBackup(..) => true,
            Action::OpenPack(pack, _) => {
                pack.class.pupils.iter().any(|pupil| !pupil.name.is_empty())
            }
            _ => false,
        };
        let is_settled = self.platform.has_folders()
            || self.safekeeping.may_keep_names
            || !self.workspace.classes.is_empty();
        if is_settled || !brings_names {
            return Some(action);
        }
        let dialog = Dialog::new("Do children use this device?", "Do not keep them").noting(
            "Names and results stay in this browser, where anyone who opens Brickwork can see \
             them. Keep a class only on a device, or under a sign-in, that is your own.",
        );
        self.ask(dialog.offering("It is my own: keep them", Action::KeepNames(Box::new(action))));
        None
    }
}
