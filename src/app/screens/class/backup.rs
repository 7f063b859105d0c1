//! Saving the whole desk as one file, and opening one.

use egui::Ui;

use crate::app::{
    action::{Action, Saving},
    screens::ScreenFrame,
    widgets::{Button, Icon, rows},
};

pub fn show(ui: &mut Ui, frame: &mut ScreenFrame) {
    rows::column(ui, rows::readable(frame.body), "backup", |ui| {
        rows::card(ui, "Back up everything", |ui| {
            rows::note(
                ui,
                "One file with your classes, results, packs and boards. It holds children's names, so keep it as safe as a mark book.",
            );
            if Button::new("Save a backup").icon(Icon::Save).strong().show(ui) {
                frame.ask(Action::SaveBackup(Saving::Directly));
            }
        });
        rows::card(ui, "Bring in a backup", |ui| {
            rows::note(
                ui,
                "You see what it would add first, and nothing here is deleted. You can also drop it on this window.",
            );
            if Button::new("Open a backup…").icon(Icon::Folder).show(ui) {
                frame.ask(Action::ChooseSave);
            }
        });
    });
}
