//! The platform of the program that is installed: folders, threads, dialogs and the system's voice.

mod fault_log;
pub mod files;
mod folder;
mod launch;
mod voice;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

pub use folder::Folder;
pub use launch::{run, run_without_terminal};
use pollster::FutureExt;
use rfd::AsyncFileDialog;

use crate::{
    app::{Delivered, FileSource, Later, Outgoing, Platform, Saving, Viewing, Work},
    engine::Progress,
    refusal::{Result, refusal},
    store::{Brought, Shelf, link},
};

pub struct Native {
    /// Holds the desk.
    pub home: Option<PathBuf>,
    /// Where files go when nobody is asked.
    pub documents: Option<PathBuf>,
    /// Shows a file in its usual program.
    pub open: fn(&Path) -> std::io::Result<()>,
    /// A file dialog that belongs to the window, so that a touch cannot hide it behind the board.
    pub parented: OnceLock<AsyncFileDialog>,
}

impl Native {
    pub fn usual() -> Self {
        let usual = |user: directories::UserDirs| {
            user.document_dir().map_or(user.home_dir().join("Documents"), Path::to_owned)
        };
        let documents = directories::UserDirs::new().map(usual).filter(|folder| folder.is_dir());
        Self {
            home: files::home(),
            documents: files::portable_home().or(documents).or_else(files::home),
            open: |path| open::that_detached(path),
            parented: OnceLock::new(),
        }
    }

    /// With its desk in this folder, and nowhere else to write.
    pub fn at(home: &Path) -> Self {
        Self { home: Some(home.into()), documents: None, ..Self::usual() }
    }

    fn dialog(&self, extensions: &[&str]) -> AsyncFileDialog {
        let dialog = self.parented.get().cloned().unwrap_or_default();
        let dialog = dialog.add_filter(extensions.join(", "), extensions);
        match &self.documents {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }

    async fn path_for(&self, file: &Outgoing, saving: Saving) -> Result<Option<PathBuf>> {
        let Outgoing { name, extension, .. } = file;
        if saving == Saving::Directly {
            let folder = self.documents.as_ref();
            let folder = folder.ok_or_else(|| refusal!("there is no folder for your files"))?;
            return Ok(Some(files::unused_path(&folder.join(name), extension)));
        }
        let dialog = self.dialog(&[extension]).set_file_name(format!("{name}.{extension}"));
        let Some(chosen) = dialog.save_file().await else { return Ok(None) };
        let chosen = chosen.path();
        // The dialog asked about replacing only the very name that was typed.
        let is_whole = files::with_extension(chosen, extension) == chosen;
        Ok(Some(if is_whole { chosen.into() } else { files::unused_path(chosen, extension) }))
    }

    /// Holds the copies that ask to be printed, which nobody should keep or send on.
    fn print_copies(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join("printing"))
    }

    fn write_print_copy(&self, saved: &Path, bytes: &[u8]) -> Option<PathBuf> {
        let folder = self.print_copies()?;
        // Only this folder is made: a home that has gone is not made again.
        let _ = std::fs::create_dir(&folder);
        let copy = files::unused_path(&folder.join(saved.file_stem()?), "pdf");
        files::write(&copy, bytes).ok()?;
        Some(copy)
    }
}

impl Platform for Native {
    fn shelf(&self) -> Option<Arc<dyn Shelf>> {
        Some(Arc::new(Folder::at(self.home.as_ref()?).swept()))
    }

    fn run(&self, work: Work) {
        std::thread::spawn(|| work().block_on());
    }

    fn has_folders(&self) -> bool {
        true
    }

    fn bring(&self, source: FileSource) -> Later<'_, Result<Option<Brought>>> {
        Box::pin(async move {
            let path = match source {
                FileSource::Chosen(extensions) => {
                    self.dialog(extensions).pick_file().await.map(|file| file.path().to_owned())
                }
                FileSource::Dropped(file) => Some(file.path().to_owned()),
                FileSource::Path(path) => Some(path),
            };
            path.map(|path| files::bring(&path)).transpose()
        })
    }

    fn deliver(&self, file: Outgoing, saving: Saving) -> Later<'_, Result<Option<Delivered>>> {
        Box::pin(async move {
            let Some(path) = self.path_for(&file, saving).await? else { return Ok(None) };
            files::write(&path, &file.bytes)?;
            let shown = match &file.viewing {
                Viewing::None => None,
                Viewing::Open => Some(path.clone()),
                // Without a copy, the teacher presses the viewer's Print.
                Viewing::Print(copy) => self.write_print_copy(&path, copy).or(Some(path.clone())),
            };
            let error = shown.and_then(|shown| (self.open)(&shown).err());
            let trouble = error
                .map(|error| refusal!("the PDF is saved, but no program would open it: {error}"));
            Ok(Some(Delivered { told: saved_as(&path), path: Some(path), trouble }))
        })
    }

    fn say<'a>(&'a self, words: &'a str, progress: &'a Progress) -> Later<'a, Result<()>> {
        Box::pin(async { voice::say(words, progress) })
    }

    fn site(&self) -> Option<String> {
        link::site(option_env!("BRICKWORK_SITE")?).ok()
    }

    fn note_fault(&self, message: &str) {
        if let Some(home) = &self.home {
            fault_log::write(home, message);
        }
    }

    /// One that a viewer still holds goes the next time.
    fn clear_print_copies(&self) {
        let _ = self.print_copies().map(std::fs::remove_dir_all);
    }
}

/// The folder is named, and its whole path is not.
fn saved_as(path: &Path) -> String {
    let name =
        |path: &Path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    format!("Saved as “{}” in {}.", name(path), name(path.parent().unwrap_or(path)))
}
