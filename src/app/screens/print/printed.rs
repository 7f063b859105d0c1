//! The dated list of packs that were printed or saved, to be printed again.

use egui::Ui;

use crate::{
    app::{
        action::{Action, Export, Printable, Saving},
        screens::Frame,
        widgets::{Button, Icon, rows},
    },
    pack::Answers,
    phrase,
    store::{Doomed, PrintedPack},
};

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    frame.put_back_button(ui);
    if frame.workspace.printed.is_empty() {
        rows::note(
            ui,
            "Each pack that you print or save is kept here, with every pupil's own puzzles.",
        );
    }
    for printed in frame.workspace.printed.iter().rev() {
        rows::heading(ui, &printed.title);
        rows::note(ui, &summary(printed));
        let button = |face: &str| Button::new(format!("{face}: {}", printed.title)).face(face);
        rows::wrapped(ui, |ui| {
            for (face, answers) in
                [("Print the sheets", Answers::None), ("Print the answers", Answers::Only)]
            {
                if button(face).show(ui) {
                    let what = Printable::Printed(printed.id, answers);
                    frame.ask(Action::Export(Export {
                        what,
                        saving: Saving::Directly,
                        then_print: true,
                    }));
                }
            }
            if button("Open").show(ui) {
                frame.ask(Action::OpenPrinted(printed.id));
            }
            if button("Delete").face("").icon(Icon::Cross).show(ui) {
                frame.ask(Action::OfferToErase(Doomed::Printed(printed.id)));
            }
        });
        ui.separator();
    }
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
