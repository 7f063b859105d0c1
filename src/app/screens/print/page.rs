//! How the pages look.

use egui::Ui;

use crate::{
    app::{
        action::Action,
        screens::ScreenFrame,
        widgets::{Button, Icon, controls, rows},
    },
    pack::{Answers, Change, PaperSize, Print},
};

pub fn show(ui: &mut Ui, frame: &mut ScreenFrame, only_board: bool) {
    let pack = frame.workspace.pack.pack();
    let mut print = pack.print.clone();
    rows::card(ui, "", |ui| edit_printing(ui, &mut print, only_board));
    let mut typed = pack.print.clone();
    let has_left_a_box = rows::card(ui, "", |ui| {
        let has_left_a_box = edit_words(ui, &mut typed, pack.objective());
        edit_logo(ui, frame, &mut print);
        has_left_a_box
    });
    rows::card(ui, "", |ui| edit_contents(ui, &mut print));
    if typed != pack.print {
        return frame.ask(Action::TypeInPack(Box::new(Change::Print(typed)), "heading"));
    }
    // A longer heading may leave room for fewer puzzles.
    if print != pack.print || has_left_a_box && print.sides.is_some() {
        frame.ask(Action::edit_pack(Change::Print(print)));
    }
}

/// True when a box has just been left.
fn edit_words(ui: &mut Ui, print: &mut Print, usual_objective: String) -> bool {
    let title = controls::text(ui, "Title", &mut print.title, "The kind's name");
    let class = controls::text(ui, "Class on the sheet", &mut print.class, "");
    let mut typed = print.objective.clone().unwrap_or(usual_objective);
    let objective = controls::text(ui, "Learning objective", &mut typed, "None");
    if objective.changed() {
        print.objective = Some(typed);
    }
    [title, class, objective].iter().any(egui::Response::lost_focus)
}

fn edit_printing(ui: &mut Ui, print: &mut Print, only_board: bool) {
    let mut sides = vec![
        (Some(1), "One side".to_owned()),
        (Some(2), "Two sides".into()),
        (None, "Any length".into()),
    ];
    // The command line can ask for more.
    sides.extend(
        print.sides.filter(|&sides| sides > 2).map(|sides| (Some(sides), format!("{sides} sides"))),
    );
    if !only_board {
        controls::choose(ui, "Fit each sheet to", &mut print.sides, sides);
    }
    let answers = [
        (Answers::Marking, "Marking sheet"),
        (Answers::End, "In full"),
        (Answers::None, "None"),
        (Answers::Only, "Only the answers"),
    ];
    controls::choose(ui, "Answers", &mut print.answers, answers);
    controls::switch(ui, "Two-sided printer", &mut print.fresh_leaf);
}

fn edit_logo(ui: &mut Ui, frame: &mut ScreenFrame, print: &mut Print) {
    if Button::new("The school's logo…").icon(Icon::Folder).show_wide(ui) {
        frame.ask(Action::ChooseLogo);
    }
    if print.logo.is_some() && Button::new("No logo").icon(Icon::Cross).show_wide(ui) {
        print.logo = None;
    }
}

fn edit_contents(ui: &mut Ui, print: &mut Print) {
    controls::switch(ui, "Worked example", &mut print.example);
    controls::switch(ui, "Working space", &mut print.working_space);
    if print.site.is_some() {
        controls::switch(ui, "QR code for a tablet", &mut print.qr_code);
    }
    controls::switch(ui, "Name and date", &mut print.name_and_date);
    controls::switch(ui, "Instruction", &mut print.instruction);
    controls::switch(ui, "Levels", &mut print.levels);
    controls::switch(ui, "How did you find it?", &mut print.reflection);
    controls::switch(ui, "Steps with the answers", &mut print.steps);
    controls::choose(
        ui,
        "Most on a page",
        &mut print.per_page,
        (1..=6).map(|count| (count, count.to_string())),
    );
    controls::choose(
        ui,
        "Paper",
        &mut print.paper,
        [(PaperSize::A4, "A4"), (PaperSize::Letter, "Letter")],
    );
}
