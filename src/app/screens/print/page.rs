//! How the pages look.

use egui::Ui;

use crate::{
    app::{action::Action, screens::Frame, widgets::rows},
    pack::{Answers, Change, PaperSize, Print},
};

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    let before = &frame.workspace.pack.pack().print;
    let mut print = before.clone();
    edit(ui, &mut print);
    if print != *before {
        let is_typed = print.title != before.title || print.class != before.class;
        let change = Box::new(Change::Print(print));
        frame.ask(if is_typed {
            Action::TypeInPack(change, "heading")
        } else {
            Action::EditPack(change)
        });
    }
}

fn edit(ui: &mut Ui, print: &mut Print) {
    ui.columns(2, |halves| {
        rows::text(&mut halves[0], "Title", &mut print.title, "The kind's name");
        rows::text(&mut halves[1], "Class", &mut print.class, "");
    });
    rows::choose(
        ui,
        "Most on a page",
        &mut print.per_page,
        (1..=6).map(|count| (count, count.to_string())),
    );
    rows::heading(ui, "Show");
    rows::wrapped(ui, |ui| {
        rows::switch(ui, "Name and date", &mut print.name_and_date);
        rows::switch(ui, "Instruction", &mut print.instruction);
        rows::switch(ui, "Levels", &mut print.levels);
        rows::switch(ui, "Worked example", &mut print.example);
        rows::switch(ui, "Steps with the answers", &mut print.steps);
    });
    rows::choose(
        ui,
        "Copies",
        &mut print.answers,
        [(Answers::None, "Pupil copy"), (Answers::Only, "Answer copy"), (Answers::End, "Both")],
    );
    rows::choose(
        ui,
        "Paper",
        &mut print.paper,
        [(PaperSize::A4, "A4"), (PaperSize::Letter, "Letter")],
    );
}
