//! Setting work on tablets, and taking it in.

use egui::Event;

use super::{App, action::Action, screens::Place};
use crate::{
    engine::Progress,
    pack::{Cause, Change, PackDraft},
    refusal::Result,
    store::{
        Start,
        hand_in::{self, FoundLink},
        link::Link,
    },
};

impl App {
    pub(super) fn open_link(&mut self, link: Result<Link>, is_resumed: bool) {
        self.go_to(Place::Link);
        // Work on a link that a whole class shares may be another child's, so that is asked.
        let is_theirs =
            |link: &&Link| is_resumed || link.ticket.is_some() || !self.workspace.has_begun(link);
        if let Some(link) = link.as_ref().ok().filter(is_theirs) {
            self.workspace.begin_link(link, Start::AsLeft);
        }
        self.screens.link.open(link);
    }

    /// A hand-in can be pasted anywhere.
    pub(super) fn take_paste(&mut self) {
        let is_expected = self.screens.place() == Place::HandIns;
        let is_ours = |event: &mut Event| matches!(event, Event::Paste(text) if is_expected || hand_in::is_in(text));
        let pasted =
            self.ctx.input_mut(|input| Vec::from_iter(input.events.extract_if(.., is_ours)));
        for event in pasted {
            if let Event::Paste(text) = event {
                self.actions.push_back(Action::TakeHandIns(text));
            }
        }
    }

    pub(super) fn take_hand_ins(&mut self, found: Result<Vec<FoundLink>>) {
        self.go_to(Place::HandIns);
        let found = match found {
            Ok(found) => found,
            Err(refusal) => return self.notices.warning(&refusal),
        };
        let read = async move |progress: &Progress| {
            progress.expect(found.len());
            let mut read = Vec::new();
            for found in found {
                progress.tick().await?;
                let hand_in = found.read();
                read.push((found, hand_in));
            }
            Ok(read)
        };
        self.work("Reading the hand-ins", read, |app, read: Vec<_>| {
            for (found, hand_in) in read {
                let goes = app.screens.hand_ins.tray.add(found, hand_in, &app.workspace);
                app.workspace.record(goes);
            }
        });
    }

    /// Keeps the pack's address in line with the setting.
    pub(super) fn follow_site(&mut self) {
        let site = self.workspace.preferences.site.clone().or_else(|| self.platform.site());
        let pack = self.workspace.pack.pack();
        let is_in_use = self.screens.place() == Place::Print || pack.games.is_empty();
        if pack.print.site == site || !is_in_use || self.job.is_running() {
            return;
        }
        self.workspace.pack.amend_all(|draft| {
            let mut draft = PackDraft::clone(draft);
            draft.pack.print.site.clone_from(&site);
            Some(draft)
        });
        let pack = self.workspace.pack.pack();
        // A QR code takes room, so the sides are fitted again.
        if pack.print.sides.is_some() && !pack.games.is_empty() {
            self.edit_pack(Change::Print(pack.print.clone()), Cause::ItsClass);
        }
        self.ctx.request_repaint();
    }
}
