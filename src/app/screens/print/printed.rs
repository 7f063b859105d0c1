//! The dated list of packs that were printed or saved, to be printed again.

use egui::Ui;

use crate::{
    app::{
        action::{Action, Export, Printable, Saving},
        screens::ScreenFrame,
        widgets::{Button, Icon, Toolbar, look::TARGET, rows},
    },
    pack::Answers,
    phrase,
    store::{Doomed, PrintedPack},
};

pub fn show(ui: &mut Ui, frame: &mut ScreenFrame) {
    if frame.put_back_button().is_some_and(|button| button.show_wide(ui)) {
        frame.ask(Action::UndoErasing);
    }
    if frame.workspace.printed.is_empty() {
        rows::empty(
            ui,
            Icon::Page,
            "Nothing printed yet",
            "Each pack that you print or save is kept here, with every pupil's own puzzles.",
        );
    }
    for printed in frame.workspace.printed.iter().rev() {
        frame.actions.extend(rows::card(ui, "", |ui| show_one(ui, printed)));
    }
}

fn show_one(ui: &mut Ui, printed: &PrintedPack) -> Option<Action> {
    rows::heading(ui, &printed.subject());
    rows::note(ui, &summary(printed));
    let button = |name: &str, face: &str, icon| {
        Button::new(format!("{name}: {}", printed.title)).face(face).icon(icon)
    };
    let printing = |answers| {
        Action::Export(Export {
            what: Printable::Printed(printed.id, answers),
            saving: Saving::Directly,
            then_print: true,
        })
    };
    let mut bar = Toolbar::default();
    bar.lead(button("Print the sheets", "Sheets", Icon::Page), printing(Answers::None));
    bar.lead(button("Print the answers", "Answers", Icon::Tick), printing(Answers::Only));
    bar.lead(button("Open", "Open", Icon::Folder), Action::OpenPrinted(printed.id));
    bar.trail(button("Delete", "", Icon::Bin), Action::OfferToErase(Doomed::Printed(printed.id)));
    let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), TARGET));
    bar.show(ui, room)
}

fn summary(printed: &PrintedPack) -> String {
    let mut parts =
        vec![printed.when.strftime("%a %-d %b %Y, %H:%M").to_string(), printed.class.clone()];
    parts.push(phrase::counted(printed.puzzles, "puzzle"));
    if printed.pupils > 0 {
        parts.push(phrase::counted(printed.pupils, "pupil"));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("  ·  ")
}
