//! Saving and opening files, with a dialog or without one.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rfd::AsyncFileDialog;

use super::{
    App,
    action::{Action, Export, Printable, Saving},
    screens::Place,
};
use crate::{
    engine::Progress,
    pack::{Answers, Cause, Change, Naming, Pack, Print},
    pdf,
    refusal::{Result, refusal},
    sheet::Booklet,
    store::{Backup, Document, Id, Storage, files, names, results},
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
        let usual = |user: directories::UserDirs| {
            user.document_dir().map_or(user.home_dir().join("Documents"), Path::to_owned)
        };
        let documents = directories::UserDirs::new().map(usual).filter(|folder| folder.is_dir());
        Self {
            home: files::home(),
            documents: files::portable_home().or(documents).or_else(files::home),
            open: |path| open::that_detached(path),
        }
    }

    /// Holds the copies that ask to be printed, which nobody should keep or send on.
    fn print_copies(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join("printing"))
    }

    /// One that a viewer still holds goes the next time.
    pub fn clear_print_copies(&self) {
        let _ = self.print_copies().map(std::fs::remove_dir_all);
    }
}

/// The class, and the title that was typed or else the objective.
fn file_title(pack: &Pack) -> String {
    let topic = Some(pack.objective())
        .filter(|topic| !topic.is_empty() && pack.print.title.trim().is_empty());
    format!("{} {}", pack.print.class, topic.as_deref().unwrap_or(pack.title()))
}

/// The folder is named, and its whole path is not.
fn saved_as(path: &Path) -> String {
    let name =
        |path: &Path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    format!("Saved as “{}” in {}.", name(path), name(path.parent().unwrap_or(path)))
}

/// A copy of a saved PDF that opens the viewer's print dialog.
fn print_copy(
    booklet: &Booklet,
    folder: &Path,
    saved: &Path,
    progress: &Progress,
) -> Option<PathBuf> {
    // Only this folder is made: a home that has gone is not made again.
    let _ = std::fs::create_dir(folder);
    let copy = files::unused_path(&folder.join(saved.file_stem()?), "pdf");
    files::write(&copy, &pdf::print(booklet, true, progress).ok()?.bytes).ok()?;
    Some(copy)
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
                Box::new(move |progress| draft.pack.with_only(game, progress))
            }
            Printable::Printed(id, answers) => {
                let Some(printed) = self.workspace.find_printed(id) else { return };
                let part = if answers == Answers::Only { "answers" } else { "" };
                title = format!("{} {} {part}", printed.class, printed.title);
                let read = self.reader_of_printed(id);
                Box::new(move |progress| {
                    let mut pack = read(progress)?;
                    pack.print.answers = answers;
                    Ok(pack)
                })
            }
        };
        let copies = self.places.print_copies().filter(|_| then_print);
        let is_new = !matches!(what, Printable::Printed(..));
        let write = move |path: &Path, progress: &Progress| {
            let pack = get_pack(progress)?;
            let booklet = Booklet::new(&pack, progress)?;
            let printed = pdf::print(&booklet, false, progress)?;
            files::write(path, &printed.bytes)?;
            // Without a copy, the saved file is opened, and the teacher presses the viewer's Print.
            let copy = copies.and_then(|folder| print_copy(&booklet, &folder, path, progress));
            let warnings = [pack.warnings(Naming::ByCount), printed.warnings].concat();
            drop(booklet);
            Ok((pack, copy, warnings))
        };
        self.save_file(
            (
                saving,
                &title,
                "pdf",
                Action::Export(Export { saving: Saving::WithDialog, then_print: false, what }),
            ),
            write,
            move |app, path, (pack, copy, warnings)| {
                if is_new {
                    app.workspace.note_printed(&pack);
                }
                for warning in warnings {
                    app.notices.warning(&refusal!("{warning}"));
                }
                if then_print && let Err(error) = (app.places.open)(copy.as_deref().unwrap_or(path))
                {
                    app.notices.trouble(&refusal!(
                        "the PDF is saved, but no program would open it: {error}"
                    ));
                }
            },
        );
    }

    /// What reads the pack of a line in the printed list, on another thread, without the erased.
    pub(super) fn reader_of_printed(&self, id: Id) -> GetPack {
        let (held, shelf) = (self.workspace.held_sheets(id), self.shelf.clone());
        let named =
            self.workspace.find_printed(id).map(|line| line.named.clone()).unwrap_or_default();
        Box::new(move |_| {
            let saved = match (held, shelf) {
                (Some(held), _) => Arc::unwrap_or_clone(held),
                (None, Some(shelf)) => Storage::read_sheets(&*shelf, id)?,
                (None, None) => return Err(refusal!("there is no folder for your files")),
            };
            Ok(saved
                .pack()?
                .without_pupils(|pupil| pupil.id.is_some_and(|id| !named.contains(&Id(id)))))
        })
    }

    pub(super) fn save_pack(&mut self, saving: Saving) {
        self.workspace.pack.stop_following();
        let pack = self.workspace.pack.pack().clone();
        let title = file_title(&pack);
        let write = move |path: &Path, _: &Progress| {
            Document::Pack(Box::new(pack.clone())).save(path)?;
            Ok(pack)
        };
        self.save_file(
            (saving, &title, Document::EXTENSION, Action::SavePack(Saving::WithDialog)),
            write,
            |app, path, pack| {
                app.workspace.preferences.note_file(path);
                app.workspace.note_printed(&pack);
            },
        );
    }

    pub(super) fn save_board(&mut self, saving: Saving) {
        let Some(session) = self.workspace.boards.current().cloned() else { return };
        let title = session.game.kind.info.name;
        let write = move |path: &Path, _: &Progress| Document::Board(Box::new(session)).save(path);
        self.save_file(
            (saving, title, Document::EXTENSION, Action::SaveBoard(Saving::WithDialog)),
            write,
            |app, path, ()| app.workspace.preferences.note_file(path),
        );
    }

    pub(super) fn save_results(&mut self, saving: Saving) {
        let class = self.workspace.preferences.class;
        let goes = self.workspace.evidence.in_order(|go| go.who.class == class);
        let table = results::csv(&self.workspace, &goes);
        let title = format!(
            "{} Results",
            self.workspace.find_class(class).map_or("", |class| class.name.get())
        );
        let write = move |path: &Path, _: &Progress| {
            files::write(path, &[results::BYTE_ORDER_MARK.as_bytes(), &table?].concat())
        };
        self.save_file(
            (saving, &title, "csv", Action::SaveResults(Saving::WithDialog)),
            write,
            |_, _, ()| {},
        );
    }

    /// Finds a path, and then writes there on another thread.
    pub(super) fn save_file<T: Send + 'static>(
        &mut self,
        (saving, title, extension, elsewhere): (Saving, &str, &'static str, Action),
        write: impl FnOnce(&Path, &Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, &Path, T) + Send + 'static,
    ) {
        let finish = move |app: &mut Self, path: PathBuf| {
            app.work(
                "Saving",
                move |progress| Ok((write(&path, progress)?, path)),
                |app, (done, path): (T, PathBuf)| {
                    app.notices.news(saved_as(&path));
                    app.notices.offer_elsewhere(elsewhere);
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
                        None => app.notices.news("No other copy was saved.".into()),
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

    /// A save, a backup, a class list or a logo.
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
                    app.edit_pack(Change::Print(print), Cause::Press);
                    app.notices.news("The logo will head your worksheets.".into());
                },
            );
        } else if Backup::is_at(&path) {
            self.open_backup(&path);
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
            Document::Pack(pack) => self.offer_pack(*pack),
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
