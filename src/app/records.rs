//! What a teacher does to the records as a whole: marking, reporting, erasing, backing up, and
//! taking in what a file holds.

use std::sync::Arc;

use super::{
    App, Viewing,
    action::{Action, Deleted, Saving},
    dialog::Dialog,
    files::{Made, Save},
    screens::Place,
};
use crate::{
    assessment::{Marking, Report},
    engine::Progress,
    pack::{Cause, Change, Pack},
    pdf, phrase,
    refusal::refusal,
    sheet::ReportPages,
    store::{self, Backup, Brought, Document, Doomed, Id, Offer, Player, Who},
};

const UNDO: &str = "You can put it back until Brickwork is closed.";
const MOST_NAMED: usize = 8;

impl App {
    pub(super) fn open_marking(&mut self, id: Id) {
        let Some(class) = self.workspace.find_class(self.workspace.preferences.class).cloned()
        else {
            return;
        };
        let Some(earlier) = self.earlier_pack(id) else { return };
        let open = async move |_: &_| Marking::of(id, &earlier.read()?, &class);
        self.work("Opening", open, |app, marking: Marking| {
            app.screens.classes.marking.open(marking.resumed(&app.workspace));
        });
    }

    pub(super) fn save_report(&mut self, only: Option<Who>, saving: Saving) {
        let workspace = &self.workspace;
        let report =
            Report::of(workspace, workspace.preferences.class, only.as_ref(), store::now().date());
        let print = workspace.pack.pack().print.clone();
        let make = async move |progress: &Progress| {
            let printed = pdf::print(&ReportPages::new(&report, &print), false, progress).await?;
            let viewing = if saving == Saving::Directly { Viewing::Open } else { Viewing::None };
            Ok(Made { bytes: printed.bytes, viewing, rest: printed.warnings })
        };
        let save = Save {
            title: self.titled_for_the_class("Report"),
            extension: "pdf",
            saving,
            elsewhere: Action::Report(only, Saving::WithDialog),
        };
        self.save_file(save, make, |app, warnings: Vec<String>| {
            app.notices.add_to_latest("It holds children's names and results.");
            for warning in warnings {
                app.notices.warning(&refusal!("{warning}"));
            }
        });
    }

    pub(super) fn offer_to_erase(&mut self, doomed: Doomed) {
        let (what, button) = match &doomed {
            Doomed::Class(_) => (
                "Its names, results and printed packs go from this desk.",
                "Delete its names, printed packs and results",
            ),
            Doomed::Person(who) if who.player == Player::Board => {
                ("These results go from this desk.", "Delete these results")
            }
            Doomed::Person(_) => (
                "Their name and results go from this desk, and from its printed packs.",
                "Delete their name and results",
            ),
            Doomed::Results(_) => (
                "What children have written in pupil mode goes too. The pupils and the printed packs stay.",
                "Delete these results",
            ),
            Doomed::Printed(_) => {
                ("Its answers can no longer be printed from here.", "Delete the pack")
            }
        };
        let dialog = Dialog::new(format!("Delete {}?", self.workspace.called(&doomed)), "Keep it")
            .noting(format!(
                "{what} PDFs, backups and other files that you have saved are not changed."
            ))
            .noting(UNDO);
        self.ask(dialog.offering(button, Action::Erase(doomed)));
    }

    pub(super) fn erase(&mut self, doomed: &Doomed) {
        self.workspace.erase(doomed);
        self.platform.clear_print_copies();
    }

    pub(super) fn undo_erasing(&mut self) {
        if let Some(what) = self.workspace.last_erased() {
            self.notices.news(format!("Brickwork has put back {what}."));
        }
        self.workspace.undo_erasing();
    }

    pub(super) fn save_backup(&mut self, saving: Saving) {
        let own = Backup::of(&self.workspace);
        let shelf = self.shelf.clone();
        let make = async move |progress: &Progress| {
            let (backup, missing) = own.completed(shelf, progress).await?;
            Ok(Made::of(backup.to_text(progress).await?, missing))
        };
        let save = Save {
            title: "Backup".into(),
            extension: Document::EXTENSION,
            saving,
            elsewhere: Action::SaveBackup(Saving::WithDialog),
        };
        self.save_file(save, make, |app, missing: Vec<_>| {
            app.workspace.preferences.last_backup = Some(store::now().date());
            app.notices.add_to_latest("It holds children's names and results.");
            if let Some(cause) = missing.first() {
                let packs = phrase::counted(missing.len(), "printed pack");
                app.notices.trouble(&refusal!("the backup lacks the puzzles of {packs}: {cause}"));
            }
        });
    }

    pub(super) fn open_backup(&mut self, file: Brought) {
        let own = Backup::of(&self.workspace);
        let shelf = self.shelf.clone();
        let read = async move |progress: &Progress| {
            let backup = Backup::open(&file, progress).await?;
            Ok((backup.offer(own, shelf, progress).await?, Arc::new(backup)))
        };
        self.work("Reading the backup", read, |app, (offer, backup)| {
            app.go_to(Place::Backup);
            app.ask(offer_of(&offer, &backup));
        });
    }

    pub(super) fn merge_backup(&mut self, backup: Arc<Backup>, deleted: Deleted) {
        Arc::unwrap_or_clone(backup).merge_into(&mut self.workspace, deleted == Deleted::ComeBack);
        self.notices.news("The backup has been added to this desk.".into());
    }

    /// From a file or the printed list.
    pub(super) fn offer_pack(&mut self, mut pack: Pack) {
        self.go_to(Place::Print);
        self.workspace.identify(&mut pack.class);
        if self.workspace.erased_in(&pack.class).is_empty() {
            return self.actions.push_front(Action::OpenPack(Box::new(pack), Deleted::StayDeleted));
        }
        let opening = |deleted| Action::OpenPack(Box::new(pack.clone()), deleted);
        let dialog = Dialog::new("This pack names pupils who were deleted", "Cancel")
            .offering("Open it without them", opening(Deleted::StayDeleted))
            .offering("Bring their names back", opening(Deleted::ComeBack));
        self.ask(dialog);
    }

    pub(super) fn open_pack(&mut self, pack: Pack, deleted: Deleted) {
        if deleted == Deleted::ComeBack {
            self.workspace.bring_back(&pack);
        }
        let mut pack = self.workspace.without_erased_pupils(pack);
        self.workspace.enrol(&mut pack);
        let beside =
            self.workspace.find_class(pack.class.list.map(Id)).map(|class| class.fingerprint());
        self.screens.print.show_list();
        self.edit_pack(Change::Open(Box::new(pack), beside), Cause::Press);
    }
}

fn offer_of(Offer { adds, deleted }: &Offer, backup: &Arc<Backup>) -> Dialog {
    let merging = |deleted| Action::MergeBackup(backup.clone(), deleted);
    let mut dialog = if adds.is_empty() {
        if deleted.is_empty() {
            Dialog::new("This backup has nothing new for this desk", "OK")
        } else {
            Dialog::new("This backup adds only what was deleted", "Leave them deleted")
        }
    } else {
        let button = if deleted.is_empty() { "Add them" } else { "Add only what is new" };
        Dialog::new("Add this backup to your desk?", "Cancel")
            .noting(format!("It adds {}. Nothing here is deleted.", phrase::and(adds)))
            .offering(button, merging(Deleted::StayDeleted))
    };
    if !deleted.is_empty() {
        let mut named = Vec::from_iter(deleted.iter().take(MOST_NAMED).cloned());
        named.extend((deleted.len() > MOST_NAMED).then(|| "more".to_owned()));
        dialog = dialog
            .noting(format!("It holds what was deleted here: {}.", phrase::and(named)))
            .offering("Bring back the deleted too", merging(Deleted::ComeBack));
    }
    dialog
}
