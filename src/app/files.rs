//! Saving and opening files, with a dialog or without one.

use std::path::{Path, PathBuf};

use rfd::AsyncFileDialog;

use super::{
    App,
    action::{Export, Printable, Saving},
    screens::Place,
};
use crate::{
    engine::Progress,
    pack::{Answers, Change, Pack, Print},
    pdf,
    refusal::{Result, refusal},
    sheet::Booklet,
    store::{Document, PrintedPack, Storage, files, names},
};

const LOGOS: [&str; 3] = ["png", "jpg", "jpeg"];

type GetPack = Box<dyn FnOnce(&Progress) -> Result<Pack> + Send>;

/// Where files go when nobody is asked.
pub struct Places {
    /// Holds the desk.
    pub home: Option<PathBuf>,
    pub documents: Option<PathBuf>,
    /// Shows a file in its usual program.
    pub open: fn(&Path) -> std::io::Result<()>,
}

impl Places {
    pub fn usual() -> Self {
        let documents = directories::UserDirs::new()
            .and_then(|user| user.document_dir().map(Path::to_owned))
            .filter(|folder| folder.is_dir());
        Self {
            home: files::home(),
            documents: files::portable_home().or(documents).or_else(files::home),
            open: |path| open::that_detached(path),
        }
    }
}

/// The class, and the title that was typed or else the topic.
fn file_title(pack: &Pack) -> String {
    let topic =
        Some(pack.topic()).filter(|topic| !topic.is_empty() && pack.print.title.trim().is_empty());
    format!("{} {}", pack.print.class, topic.as_deref().unwrap_or(pack.title()))
}

impl App {
    pub(super) fn export(&mut self, export: &Export) {
        let Export { what, saving, then_print } = *export;
        let draft = self.workspace.pack.draft().clone();
        let mut title = file_title(&draft.pack);
        let get_pack: GetPack = match what {
            Printable::Pack => {
                // Its answers may be wanted tomorrow.
                self.workspace.pack.stop_following();
                Box::new(move |_| Ok(draft.pack.clone()))
            }
            Printable::Board => {
                let Some(game) =
                    self.workspace.boards.current().map(|session| session.game.clone())
                else {
                    return;
                };
                if draft.pack.print.title.trim().is_empty() {
                    title = format!("{} {}", draft.pack.print.class, game.kind.info.name);
                }
                Box::new(move |progress| draft.pack.with_games(vec![game], progress))
            }
            Printable::Printed(id, answers) => {
                let Some(printed) = self.workspace.find_printed(id).cloned() else { return };
                let part = if answers == Answers::Only { "answers" } else { "" };
                title = format!("{} {} {part}", printed.class, printed.title);
                let home = self.places.home.clone();
                Box::new(move |_| {
                    let mut pack = Storage::printed_pack(home.as_deref(), &printed)?;
                    pack.print.answers = answers;
                    Ok(pack)
                })
            }
        };
        let write = move |path: &Path, progress: &Progress| {
            let pack = get_pack(progress)?;
            let printed = pdf::print(&Booklet::new(&pack, progress)?, then_print, progress)?;
            files::write(path, &printed.bytes)?;
            let warnings = [pack.warnings(), printed.warnings].concat();
            Ok((PrintedPack::of(pack), warnings))
        };
        self.save_file((saving, &title, "pdf"), write, move |app, path, (printed, warnings)| {
            app.workspace.note_printed(printed);
            for warning in warnings {
                app.notices.trouble(&refusal!("{warning}"));
            }
            if then_print && let Err(error) = (app.places.open)(path) {
                app.notices
                    .trouble(&refusal!("the PDF is saved, but no program would open it: {error}"));
            }
        });
    }

    pub(super) fn save_pack(&mut self, saving: Saving) {
        self.workspace.pack.stop_following();
        let pack = self.workspace.pack.pack().clone();
        let title = file_title(&pack);
        let write = move |path: &Path, _: &Progress| {
            Document::Pack(Box::new(pack.clone())).save(path)?;
            Ok(PrintedPack::of(pack))
        };
        self.save_file((saving, &title, Document::EXTENSION), write, |app, path, printed| {
            app.workspace.preferences.note_file(path);
            app.workspace.note_printed(printed);
        });
    }

    pub(super) fn save_board(&mut self, saving: Saving) {
        let Some(session) = self.workspace.boards.current().cloned() else { return };
        let title = session.game.kind.info.name;
        let write = move |path: &Path, _: &Progress| Document::Board(Box::new(session)).save(path);
        self.save_file((saving, title, Document::EXTENSION), write, |app, path, ()| {
            app.workspace.preferences.note_file(path)
        });
    }

    pub(super) fn save_results(&mut self, saving: Saving) {
        let class = self.workspace.preferences.class;
        let Some(results) = self.workspace.results_of(class).cloned() else { return };
        let title =
            format!("{} Results", self.workspace.find_class(class).map_or("", |class| &class.name));
        let write = move |path: &Path, _: &Progress| files::write(path, &results.csv()?);
        self.save_file((saving, &title, "csv"), write, |_, _, ()| {});
    }

    /// Finds a path, and then writes there on another thread.
    fn save_file<T: Send + 'static>(
        &mut self,
        (saving, title, extension): (Saving, &str, &'static str),
        write: impl FnOnce(&Path, &Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, &Path, T) + Send + 'static,
    ) {
        let finish = move |app: &mut Self, path: PathBuf| {
            app.work(
                "Saving",
                move |progress| Ok((write(&path, progress)?, path)),
                |app, (done, path): (T, PathBuf)| {
                    app.notices.news(format!("Saved as {}", path.display()));
                    then(app, &path, done);
                },
            );
        };
        match (saving, self.places.documents.clone()) {
            (Saving::Directly, Some(folder)) => {
                finish(self, files::unused_path(&folder.join(files::dated_name(title)), extension))
            }
            (Saving::Directly, None) => {
                self.notices.trouble(&refusal!("there is no folder for your files"))
            }
            (Saving::WithDialog, _) => {
                let chosen = self
                    .dialog(&[extension])
                    .set_file_name(format!("{}.{extension}", files::dated_name(title)))
                    .save_file();
                self.work(
                    "Choose where to save",
                    |_| Ok(pollster::block_on(chosen)),
                    move |app, chosen| match chosen {
                        // The dialog asked about replacing only the very name that was typed.
                        Some(file)
                            if files::with_extension(file.path(), extension) == file.path() =>
                        {
                            finish(app, file.path().to_owned())
                        }
                        Some(file) => finish(app, files::unused_path(file.path(), extension)),
                        None => app.notices.news(
                            "Nothing was saved. If no dialog appeared, use Quick save.".into(),
                        ),
                    },
                );
                self.job.is_dialog = true;
            }
        }
    }

    pub(super) fn choose_save(&mut self) {
        self.choose_file(&[Document::EXTENSION]);
    }

    pub(super) fn choose_class_list(&mut self) {
        self.choose_file(&names::EXTENSIONS);
    }

    pub(super) fn choose_logo(&mut self) {
        self.choose_file(&LOGOS);
    }

    /// A save, a class list or a logo.
    pub(super) fn open_file(&mut self, path: PathBuf) {
        let is_one_of = |extensions: &[&str]| {
            path.extension()
                .is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
        };
        if is_one_of(&names::EXTENSIONS) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            self.work(
                "Reading the names",
                move |_| names::Table::open(&path),
                |app, table| {
                    app.screens.classes.read(table, name);
                    app.go_to(Place::Classes);
                },
            );
        } else if is_one_of(&LOGOS) {
            self.work(
                "Reading the logo",
                move |_| files::read_picture(&path),
                |app, logo| {
                    let print =
                        Print { logo: Some(logo), ..app.workspace.pack.pack().print.clone() };
                    app.edit_pack(Change::Print(print), None);
                    app.notices.news("The logo will head your worksheets.".into());
                },
            );
        } else {
            self.work(
                "Opening",
                move |_| Ok((Document::open(&path)?, path)),
                |app, (document, path): (Document, PathBuf)| {
                    app.take_document(document, Some(&path));
                },
            );
        }
    }

    pub(super) fn take_document(&mut self, document: Document, path: Option<&Path>) {
        if let Some(path) = path {
            self.workspace.preferences.note_file(path);
        }
        match document {
            Document::Board(session) => {
                self.go_to(Place::Board);
                self.put_on_board(*session);
            }
            Document::Pack(pack) => {
                self.go_to(Place::Print);
                self.edit_pack(Change::Open(pack), None);
            }
        }
    }

    fn choose_file(&mut self, extensions: &[&str]) {
        let chosen = self.dialog(extensions).pick_file();
        self.work(
            "Choose a file",
            |_| Ok(pollster::block_on(chosen)),
            |app, chosen| match chosen {
                Some(file) => app.open_file(file.path().to_owned()),
                None => app
                    .notices
                    .news("Nothing was opened. You can also drop a file on this window.".into()),
            },
        );
        self.job.is_dialog = true;
    }

    fn dialog(&self, extensions: &[&str]) -> AsyncFileDialog {
        let dialog =
            self.parented.clone().unwrap_or_default().add_filter(extensions.join(", "), extensions);
        match &self.places.documents {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }
}
