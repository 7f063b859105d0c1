//! Saving the board, opening a file, and going back to any earlier board.

use egui::{Key, Ui};

use super::Frame;
use crate::{
    app::{
        action::{Action, Saving},
        input::keys,
        widgets::{Button, gallery, rows},
    },
    play::Checking,
};

#[derive(Default)]
pub struct Saves {
    typed_path: String,
}

impl Saves {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (files, boards) = frame.body.split_left_right_at_x(frame.body.left() + 400.0);
        rows::column(ui, files, "files", |ui| self.show_files(ui, frame));
        rows::column(ui, boards.with_min_x(boards.left() + 16.0), "boards", |ui| {
            rows::heading(ui, "Earlier boards, the latest first");
            let size = gallery::card_size(ui, (boards.width() / 185.0) as usize, 175.0);
            rows::wrapped(ui, |ui| {
                for kept in frame.workspace.boards.all().iter().rev() {
                    let ((_, rect), session) = (ui.allocate_space(size), &kept.session);
                    let state = match (session.is_finished(), session.is_untouched()) {
                        (true, _) => "solved",
                        (_, true) => "not started",
                        _ => "half done",
                    };
                    let picture = ui.is_rect_visible(rect).then(|| session.show(Checking::Off).0);
                    if gallery::card(
                        ui,
                        rect,
                        &[session.game.kind.info.name, state],
                        picture.as_ref(),
                    ) {
                        frame.ask(Action::ShowBoard(kept.id));
                    }
                }
            });
        });
        frame.title_over_board(ui, "Save and open");
    }

    fn show_files(&mut self, ui: &mut Ui, frame: &mut Frame) {
        rows::note(
            ui,
            "Brickwork keeps your boards by itself. Save one to share it, or to keep it for good.",
        );
        if let Some(saving) = rows::wrapped(ui, |ui| save_buttons(ui, "board", true)) {
            frame.ask(Action::SaveBoard(saving));
        }
        let has_pack = !frame.workspace.pack.pack().games.is_empty();
        if let Some(saving) = rows::wrapped(ui, |ui| save_buttons(ui, "pack", has_pack)) {
            frame.ask(Action::SavePack(saving));
        }
        rows::heading(ui, "Back up everything");
        rows::note(
            ui,
            "One file with your classes, results, packs and boards. It holds children's names.",
        );
        if let Some(saving) = rows::wrapped(ui, |ui| save_buttons(ui, "backup", true)) {
            frame.ask(Action::SaveBackup(saving));
        }
        rows::heading(ui, "Open a board, a pack or a backup");
        if Button::new("Open a file…").show(ui) {
            frame.ask(Action::ChooseSave);
        }
        for path in &frame.workspace.preferences.recent_files {
            if Button::new(path.file_name().unwrap_or_default().to_string_lossy())
                .sized(16.0)
                .show(ui)
            {
                frame.ask(Action::OpenFile(path.clone()));
            }
        }
        let typed = rows::text(ui, "Or type its path", &mut self.typed_path, "Then press Enter");
        if typed.lost_focus() && keys::pressed(ui.ctx(), &[Key::Enter]) {
            // Windows puts quotes round a path that is copied.
            frame.ask(Action::OpenFile(self.typed_path.trim().trim_matches('"').into()));
        }
    }
}

/// Both ways of saving. Returns the one that was pressed.
fn save_buttons(ui: &mut Ui, what: &str, enabled: bool) -> Option<Saving> {
    let with_dialog = Button::new(format!("Save {what} as…")).strong().enabled(enabled).show(ui);
    let directly =
        Button::new(format!("Quick save {what}")).face("Quick save").enabled(enabled).show(ui);
    match (with_dialog, directly) {
        (true, _) => Some(Saving::WithDialog),
        (_, true) => Some(Saving::Directly),
        _ => None,
    }
}
