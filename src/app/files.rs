//! Saving and opening files, with a dialog or without one.

use std::path::{Path, PathBuf};

use rfd::AsyncFileDialog;

use super::{App, screens::Screen};
use crate::{
    engine::Progress,
    refusal::{Result, refusal},
    store::{Document, files},
};

const CLASS_LISTS: [&str; 3] = ["csv", "tsv", "txt"];

/// Where files go when nobody is asked.
pub struct Places {
    pub desk: Option<PathBuf>,
    pub documents: Option<PathBuf>,
}

impl Places {
    pub fn usual() -> Self {
        let documents = directories::UserDirs::new()
            .and_then(|user| user.document_dir().map(Path::to_owned))
            .filter(|folder| folder.is_dir());
        Self {
            desk: files::home(),
            documents: files::portable_home().or(documents).or_else(files::home),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    WithDialog,
    Directly,
}

impl App {
    /// Finds a path, and then writes there on another thread.
    pub(super) fn save_file<T: Send + 'static>(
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
                finish(self, files::unused_path(&folder.join(files::plain_name(title)), extension))
            }
            (Saving::Directly, None) => {
                self.notices.trouble(&refusal!("there is no folder for your files"))
            }
            (Saving::WithDialog, _) => {
                let chosen = self
                    .dialog(&[extension])
                    .set_file_name(format!("{}.{extension}", files::plain_name(title)))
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
            }
        }
    }

    pub(super) fn save_document(&mut self, saving: Saving, title: &str, document: Document) {
        let write = move |path: &Path, _: &_| files::write(path, document.to_text()?.as_bytes());
        self.save_file((saving, title, Document::EXTENSION), write, |app, path, ()| {
            app.desk.note_file(path)
        });
    }

    pub(super) fn choose_save(&mut self) {
        self.choose_file(&[Document::EXTENSION]);
    }

    pub(super) fn choose_class_list(&mut self) {
        self.choose_file(&CLASS_LISTS);
    }

    pub(super) fn take_dropped_file(&mut self) {
        if let Some(path) = self
            .ctx
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.open_file(path);
        }
    }

    /// A save, or a class list.
    pub(super) fn open_file(&mut self, path: PathBuf) {
        if path
            .extension()
            .is_some_and(|own| CLASS_LISTS.iter().any(|list| own.eq_ignore_ascii_case(list)))
        {
            let read = move |_: &_| {
                crate::store::names::read(&files::read_text(&path)?)
                    .map_err(|refusal| refusal.within(path.display()))
            };
            self.work("Reading the names", read, Self::take_class_list);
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
        path.into_iter().for_each(|path| self.desk.note_file(path));
        match document {
            Document::Board(session) => {
                self.go_to(Screen::Board);
                self.put_on_board(*session);
            }
            Document::Pack(pack) => self.take_pack(*pack),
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
    }

    fn dialog(&self, extensions: &[&str]) -> AsyncFileDialog {
        let dialog = AsyncFileDialog::new().add_filter(extensions.join(", "), extensions);
        self.places.documents.iter().fold(dialog, AsyncFileDialog::set_directory)
    }
}
