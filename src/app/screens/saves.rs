//! Saving the board, opening a file, and going back to any earlier board.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::{Screen, gallery};
use crate::{
    app::{
        App,
        files::Saving,
        widgets::{Button, rows},
    },
    play::Checking,
    store::Document,
};

#[derive(Default)]
pub struct Shelf {
    typed_path: String,
}

impl App {
    pub(super) fn open_saves(&mut self) {
        self.go_to(Screen::Saves(Shelf::default()));
    }

    pub(super) fn show_saves(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let (files, boards) = body.split_left_right_at_x(body.left() + 400.0);
        rows::column(ui, files, "files", |ui| self.show_files(ui));
        let chosen = rows::column(ui, boards.with_min_x(boards.left() + 16.0), "boards", |ui| {
            rows::heading(ui, "Earlier boards, the latest first");
            let size = gallery::card_size(ui, (boards.width() / 185.0) as usize, 175.0);
            rows::wrapped(ui, |ui| {
                let mut chosen = None;
                for session in self.desk.boards.iter().rev() {
                    let (_, rect) = ui.allocate_space(size);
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
                        chosen = Some(session.clone());
                    }
                }
                chosen
            })
        });
        chosen.into_iter().for_each(|session| self.put_on_board(session));
        self.board_bar(ui, bar, "Save and open");
    }

    /// Both ways of saving. Returns the one that was pressed.
    pub(super) fn save_buttons(ui: &mut Ui, what: &str, enabled: bool) -> Option<Saving> {
        let with_dialog =
            Button::new(format!("Save {what} as…")).strong().enabled(enabled).show(ui);
        let directly =
            Button::new(format!("Quick save {what}")).face("Quick save").enabled(enabled).show(ui);
        with_dialog.then_some(Saving::WithDialog).or(directly.then_some(Saving::Directly))
    }

    fn show_files(&mut self, ui: &mut Ui) {
        rows::note(
            ui,
            "Brickwork keeps your boards by itself. Save one to share it, or to keep it for good.",
        );
        if let Some((saving, session)) =
            rows::wrapped(ui, |ui| Self::save_buttons(ui, "board", true))
                .zip(self.session().cloned())
        {
            self.save_document(
                saving,
                session.game.kind.info.name,
                Document::Board(Box::new(session)),
            );
        }
        rows::heading(ui, "Open a board or a pack");
        if Button::new("Open a file…").show(ui) {
            self.choose_save();
        }
        let mut chosen = None;
        for path in &self.desk.preferences.recent_files {
            if Button::new(path.file_name().unwrap_or_default().to_string_lossy())
                .sized(16.0)
                .show(ui)
            {
                chosen = Some(path.clone());
            }
        }
        if let Screen::Saves(shelf) = &mut self.screen {
            let entered =
                rows::text(ui, "Or type its path", &mut shelf.typed_path, "Then press Enter")
                    .lost_focus()
                    && ui.input(|input| input.key_pressed(egui::Key::Enter));
            // Windows puts quotes round a path that is copied.
            chosen = chosen
                .or(entered.then(|| PathBuf::from(shelf.typed_path.trim().trim_matches('"'))));
        }
        chosen.into_iter().for_each(|path| self.open_file(path));
    }
}
