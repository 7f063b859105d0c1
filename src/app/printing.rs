//! Making a PDF of the pack in hand, of the board, or of a pack that was printed before.

use std::sync::Arc;

use super::{
    App, Viewing,
    action::{Action, Export, Printable, Saving},
    files::{Made, Save},
};
use crate::{
    engine::Progress,
    pack::{Answers, Naming, Pack},
    pdf,
    refusal::{Refusal, Result, refusal},
    sheet::Booklet,
    store::{Id, PrintedPack, SavedPack, Shelf, Storage},
};

/// The pack of a line in the printed list, still to be read.
pub struct EarlierPack {
    line: PrintedPack,
    held: Option<Arc<SavedPack>>,
    shelf: Option<Arc<dyn Shelf>>,
}

impl EarlierPack {
    /// Without the erased.
    pub fn read(self) -> Result<Pack> {
        let saved = match (self.held, self.shelf) {
            (Some(held), _) => Arc::unwrap_or_clone(held),
            (None, Some(shelf)) => Storage::read_sheets(&*shelf, self.line.id)?,
            (None, None) => return Err(refusal!("there is no folder for your files")),
        };
        let is_erased = |id| !self.line.named.contains(&Id(id));
        let pack = saved.pack()?.without_pupils(|pupil| pupil.id.is_some_and(is_erased));
        Ok(Pack { tickets: self.line.tickets_by_pupil(), ..pack })
    }
}

/// The class, and the title that was typed or else the objective.
pub fn file_title(pack: &Pack) -> String {
    let topic = Some(pack.objective())
        .filter(|topic| !topic.is_empty() && pack.print.title.trim().is_empty());
    format!("{} {}", pack.print.class, topic.as_deref().unwrap_or(pack.title()))
}

impl App {
    pub(super) fn earlier_pack(&self, id: Id) -> Option<EarlierPack> {
        let line = self.workspace.find_printed(id)?.clone();
        Some(EarlierPack { line, held: self.workspace.held_sheets(id), shelf: self.shelf.clone() })
    }

    pub(super) fn export(&mut self, export: Export) {
        let pack = self.workspace.pack.pack().clone();
        match export.what {
            Printable::Pack => {
                // Its answers may be wanted tomorrow.
                self.workspace.pack.stop_following();
                self.print(export, file_title(&pack), async |_: &_| Ok(pack.with_fresh_tickets()));
            }
            Printable::Board => {
                let Some(session) = self.workspace.boards.current() else { return };
                let game = session.game.clone();
                let title = if pack.print.title.trim().is_empty() {
                    format!("{} {}", pack.print.class, game.kind.info.name)
                } else {
                    file_title(&pack)
                };
                let get_pack = async move |progress: &Progress| {
                    Ok(pack.with_only(game, progress).await?.with_fresh_tickets())
                };
                self.print(export, title, get_pack);
            }
            Printable::Printed(id, answers) => {
                let Some(earlier) = self.earlier_pack(id) else { return };
                let part = if answers == Answers::Only { "answers" } else { "" };
                let title = format!("{} {} {part}", earlier.line.class, earlier.line.title);
                let get_pack = async move |_: &_| {
                    let mut pack = earlier.read()?;
                    pack.print.answers = answers;
                    Ok(pack)
                };
                self.print(export, title, get_pack);
            }
        }
    }

    fn print(
        &mut self,
        Export { what, saving, then_print }: Export,
        title: String,
        get_pack: impl AsyncFnOnce(&Progress) -> Result<Pack> + Send + 'static,
    ) {
        let wants_a_copy = then_print && self.platform.has_folders();
        let make = async move |progress: &Progress| {
            let pack = get_pack(progress).await?;
            let booklet = Booklet::new(&pack, progress).await?;
            let printed = pdf::print(&booklet, false, progress).await?;
            let viewing = if wants_a_copy {
                Viewing::Print(pdf::print(&booklet, true, progress).await?.bytes)
            } else {
                Viewing::None
            };
            let warnings = [pack.warnings(Naming::ByCount), printed.warnings].concat();
            Ok(Made { bytes: printed.bytes, viewing, rest: (pack, warnings) })
        };
        let elsewhere =
            Action::Export(Export { what, saving: Saving::WithDialog, then_print: false });
        let save = Save { title, extension: "pdf", saving, elsewhere };
        self.save_file(save, make, move |app, (pack, warnings): (Pack, Vec<String>)| {
            if !matches!(what, Printable::Printed(..)) {
                app.workspace.note_printed(&pack);
            }
            for warning in warnings {
                app.notices.warning(&Refusal(warning));
            }
        });
    }
}
