//! How the pages look.

use egui::Ui;

use crate::{
    app::{
        action::Action,
        screens::Frame,
        widgets::{Button, rows},
    },
    pack::{Answers, Change, PaperSize, Print},
};

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    let pack = frame.workspace.pack.pack();
    let mut print = pack.print.clone();
    let has_left_a_box = edit_words(ui, &mut print, pack.objective());
    if print != pack.print {
        frame.ask(Action::TypeInPack(Box::new(Change::Print(print.clone())), "heading"));
    }
    let typed = print.clone();
    edit(ui, frame, &mut print);
    // A longer heading may leave room for fewer puzzles.
    if print != typed || has_left_a_box && print.sides.is_some() {
        frame.ask(Action::edit_pack(Change::Print(print)));
    }
}

/// True when a box has just been left.
fn edit_words(ui: &mut Ui, print: &mut Print, usual_objective: String) -> bool {
    let [title, class] = ui.columns(2, |halves| {
        [
            rows::text(&mut halves[0], "Title", &mut print.title, "The kind's name"),
            rows::text(&mut halves[1], "Class", &mut print.class, ""),
        ]
    });
    let mut typed = print.objective.clone().unwrap_or(usual_objective);
    let objective = rows::text(ui, "Learning objective", &mut typed, "None");
    if objective.changed() {
        print.objective = Some(typed);
    }
    [title, class, objective].iter().any(egui::Response::lost_focus)
}

fn edit(ui: &mut Ui, frame: &mut Frame, print: &mut Print) {
    rows::wrapped(ui, |ui| {
        if Button::new("The school's logo…").show(ui) {
            frame.ask(Action::ChooseLogo);
        }
        if print.logo.is_some() && Button::new("No logo").show(ui) {
            print.logo = None;
        }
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
        rows::switch(ui, "Working space", &mut print.working_space);
        rows::switch(ui, "How did you find it?", &mut print.reflection);
        rows::switch(ui, "Steps with the answers", &mut print.steps);
    });
    let mut only_answers = print.answers == Answers::Only;
    rows::switch(ui, "Print only the answers", &mut only_answers);
    if only_answers != (print.answers == Answers::Only) {
        print.answers = if only_answers { Answers::Only } else { Answers::End };
    }
    rows::choose(
        ui,
        "Paper",
        &mut print.paper,
        [(PaperSize::A4, "A4"), (PaperSize::Letter, "Letter")],
    );
}
