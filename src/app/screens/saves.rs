//! Saving the board, opening a file, and going back to any earlier board.

use egui::{Key, Ui, vec2};

use super::{Place, ScreenFrame, picker};
use crate::{
    app::{
        FileSource,
        action::{Action, Saving},
        input::keys,
        widgets::{Button, Icon, controls, gallery, rows},
    },
    play::Checking,
};

#[derive(Default)]
pub struct Saves {
    typed_path: String,
    shows_path: bool,
}

impl Saves {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let (files, boards) = rows::panes(frame.body, 360.0);
        rows::column(ui, files, "files", |ui| {
            rows::card(ui, "Save", |ui| show_saving(ui, frame));
            rows::card(ui, "Open", |ui| self.show_opening(ui, frame));
        });
        rows::column(ui, boards, "boards", |ui| show_boards(ui, frame));
        frame.show_bar(ui, picker::tabs(frame.workspace, Place::Saves));
    }

    fn show_opening(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        if Button::new("Open a file…").icon(Icon::Folder).show_wide(ui) {
            frame.ask(Action::ChooseSave);
        }
        if !frame.platform.has_folders() {
            return;
        }
        for path in &frame.workspace.preferences.recent_files {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if Button::new(name).quiet().left_aligned().show_wide(ui) {
                frame.ask(Action::OpenFile(FileSource::Path(path.clone())));
            }
        }
        if controls::fold(ui, "If no dialog opens", &mut self.shows_path) {
            rows::note(ui, "Drop the file on this window.");
            let typed =
                controls::text(ui, "Or type its path", &mut self.typed_path, "Then press Enter");
            if typed.lost_focus() && keys::pressed(ui.ctx(), &[Key::Enter]) {
                // Windows puts quotes round a path that is copied.
                let path = self.typed_path.trim().trim_matches('"');
                frame.ask(Action::OpenFile(FileSource::Path(path.into())));
            }
        }
    }
}

fn show_saving(ui: &mut Ui, frame: &mut ScreenFrame) {
    rows::note(ui, "Brickwork keeps your work by itself. Save a file to share it.");
    if Button::new("Save the board").icon(Icon::Save).show_wide(ui) {
        frame.ask(Action::SaveBoard(Saving::Directly));
    }
    let has_pack = !frame.workspace.pack.pack().games.is_empty();
    if Button::new("Save the pack").icon(Icon::Save).enabled(has_pack).show_wide(ui) {
        frame.ask(Action::SavePack(Saving::Directly));
    }
}

fn show_boards(ui: &mut Ui, frame: &mut ScreenFrame) {
    rows::heading(ui, "Earlier boards, the latest first");
    let boards = frame.workspace.boards.all();
    for (kept, rect) in boards.iter().rev().zip(rows::tiles(ui, boards.len(), vec2(165.0, 170.0))) {
        let session = &kept.session;
        let state = match (session.is_finished(), session.is_untouched()) {
            (true, _) => "solved",
            (_, true) => "not started",
            _ => "half done",
        };
        let picture = ui.is_rect_visible(rect).then(|| session.show(Checking::Off).0);
        if gallery::card(ui, rect, &[session.game.kind.info.name, state], picture.as_ref()) {
            frame.ask(Action::ShowBoard(kept.id));
        }
    }
}
