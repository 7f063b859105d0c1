//! Saving and opening files, with a dialog or without one.

use std::path::PathBuf;

use super::{
    App, FileSource, Outgoing, Viewing,
    action::{Action, Saving},
    screens::Place,
    widgets::{Button, Icon},
};
use crate::{
    engine::Progress,
    pack::{Cause, Change, Print},
    refusal::Result,
    store::{Brought, Document, Sort, dated_name, hand_in, names::Table, results},
};

/// A file that is about to be made.
pub struct Save {
    pub title: String,
    pub extension: &'static str,
    pub saving: Saving,
    /// Makes it again, through a dialog.
    pub elsewhere: Action,
}

/// A file's bytes, and whatever else came of making them.
pub struct Made<T> {
    pub bytes: Vec<u8>,
    pub viewing: Viewing,
    pub rest: T,
}

impl<T> Made<T> {
    pub fn of(bytes: impl Into<Vec<u8>>, rest: T) -> Self {
        Self { bytes: bytes.into(), viewing: Viewing::None, rest }
    }
}

impl App {
    pub(super) fn save_pack(&mut self, saving: Saving) {
        self.workspace.pack.stop_following();
        let pack = self.workspace.pack.pack().clone();
        let save = Save {
            title: super::printing::file_title(&pack),
            extension: Document::EXTENSION,
            saving,
            elsewhere: Action::SavePack(Saving::WithDialog),
        };
        let make = async move |_: &_| {
            Ok(Made::of(Document::Pack(Box::new(pack.clone())).to_text()?, pack))
        };
        self.save_file(save, make, |app, pack| app.workspace.note_printed(&pack));
    }

    pub(super) fn save_board(&mut self, saving: Saving) {
        let Some(session) = self.workspace.boards.current().cloned() else { return };
        let save = Save {
            title: session.game.kind.info.name.into(),
            extension: Document::EXTENSION,
            saving,
            elsewhere: Action::SaveBoard(Saving::WithDialog),
        };
        let make =
            async move |_: &_| Ok(Made::of(Document::Board(Box::new(session)).to_text()?, ()));
        self.save_file(save, make, |_, ()| {});
    }

    pub(super) fn save_results(&mut self, saving: Saving) {
        let class = self.workspace.preferences.class;
        let goes = self.workspace.evidence.in_order(|go| go.who.class == class);
        let table = results::csv(&self.workspace, &goes);
        let save = Save {
            title: self.titled_for_the_class("Results"),
            extension: "csv",
            saving,
            elsewhere: Action::SaveResults(Saving::WithDialog),
        };
        let make = async move |_: &_| {
            Ok(Made::of([results::BYTE_ORDER_MARK.as_bytes(), &table?].concat(), ()))
        };
        self.save_file(save, make, |_, ()| {});
    }

    /// A notice shows a file's name, so that holds no child's.
    pub(super) fn titled_for_the_class(&self, what: &str) -> String {
        let class = self.workspace.find_class(self.workspace.preferences.class);
        format!("{} {what}", class.map_or("", |class| class.name.get()))
    }

    /// `then` is done only once the file has gone out.
    pub(super) fn save_file<T: Send + 'static>(
        &mut self,
        save: Save,
        make: impl AsyncFnOnce(&Progress) -> Result<Made<T>> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.work("Saving", make, |app, Made { bytes, viewing, rest }| {
            let name = dated_name(&save.title);
            let file = Outgoing { name, extension: save.extension, bytes, viewing };
            app.deliver(file, save, |app| then(app, rest));
        });
    }

    fn deliver(
        &mut self,
        file: Outgoing,
        save: Save,
        then: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let Save { saving, extension, elsewhere, .. } = save;
        let has_dialog = saving == Saving::WithDialog;
        let platform = self.platform.clone();
        let deliver = async move |_: &_| platform.deliver(file, saving).await;
        let label = if has_dialog { "Choose where to save" } else { "Saving" };
        self.work(label, deliver, move |app, delivered| {
            let Some(delivered) = delivered else {
                return app.notices.news("No other copy was saved.".into());
            };
            app.notices.news(delivered.told);
            if let Some(path) = delivered.path {
                app.notices.offer(Button::new("Save elsewhere…").icon(Icon::Folder), elsewhere);
                if extension == Document::EXTENSION {
                    app.workspace.preferences.note_file(&path);
                }
            }
            then(app);
            if let Some(trouble) = delivered.trouble {
                app.notices.trouble(&trouble);
            }
        });
        self.job.is_dialog = has_dialog;
    }

    /// A save, a backup, a class list, hand-ins or a logo.
    pub(super) fn open_file(&mut self, source: FileSource) {
        let has_dialog = matches!(source, FileSource::Chosen(_));
        let platform = self.platform.clone();
        let bring = async move |_: &_| platform.bring(source).await;
        let label = if has_dialog { "Choose a file" } else { "Opening" };
        self.work(label, bring, |app, file| match file {
            Some(file) => app.take_file(file),
            None => app
                .notices
                .news("Nothing was opened. You can also drop a file on this window.".into()),
        });
        // Some browsers never tell that their dialog was closed, so there the box can be cancelled.
        self.job.is_dialog = has_dialog && self.platform.has_folders();
    }

    fn take_file(&mut self, file: Brought) {
        match file.sort {
            Sort::List => {
                let title = file.title();
                let read = async move |_: &_| Table::open(&file);
                self.work("Reading the list", read, |app, table| app.take_table(table, title));
            }
            Sort::Picture => {
                self.work(
                    "Reading the logo",
                    async move |_: &_| file.picture(),
                    |app, logo| {
                        let print =
                            Print { logo: Some(logo), ..app.workspace.pack.pack().print.clone() };
                        app.edit_pack(Change::Print(print), Cause::Press);
                        app.notices.news("The logo will head your worksheets.".into());
                    },
                );
            }
            Sort::Backup => self.open_backup(file),
            Sort::Save => {
                let read = async move |_: &_| Ok((Document::open(&file)?, file.path));
                self.work("Opening", read, |app, (document, path)| {
                    app.take_document(document, path)
                });
            }
        }
    }

    fn take_table(&mut self, table: Table, title: String) {
        let has_hand_ins =
            table.cells().flat_map(|(_, cells)| cells).any(|cell| hand_in::is_in(cell));
        if has_hand_ins || self.screens.place() == Place::HandIns {
            return self.take_hand_ins(hand_in::in_table(&table));
        }
        self.screens.classes.read(table, title);
        self.go_to(Place::Classes);
    }

    pub(super) fn take_document(&mut self, document: Document, path: Option<PathBuf>) {
        if let Some(path) = path {
            self.workspace.preferences.note_file(&path);
        }
        match document {
            Document::Board(session) => {
                self.go_to(Place::Board);
                self.put_on_board(*session);
            }
            Document::Pack(pack) => self.offer_pack(*pack),
        }
    }
}
