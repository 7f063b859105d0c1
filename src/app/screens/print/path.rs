//! The short way through printing: what, for whom, and how it looks.

use egui::Ui;

use super::Tab;
use crate::{
    app::{
        action::Action,
        screens::{Frame, Place},
        widgets::{Button, Icon, rows},
    },
    pack::{Answers, Change, Class, Naming, Order, Pack, Print},
    phrase,
};

/// Returns the tab that was asked for.
pub fn show(ui: &mut Ui, frame: &mut Frame, only_board: &mut bool) -> Option<Tab> {
    let pack = frame.workspace.pack.pack();
    let mut print = pack.print.clone();
    let mut tab = show_what(ui, frame, only_board).then_some(Tab::Pack);
    ui.separator();
    show_for_whom(ui, frame, pack);
    ui.separator();
    rows::heading(ui, "3.  How it looks");
    rows::wrapped(ui, |ui| {
        for (sides, name) in [(1, "Fit one side"), (2, "Fit two sides")] {
            if Button::new(name).selected(print.sides == Some(sides)).enabled(!*only_board).show(ui)
            {
                print.sides = Some(sides).filter(|_| print.sides != Some(sides));
            }
        }
        rows::switch(ui, "Two-sided printer", &mut print.fresh_leaf);
        for (answers, name) in [
            (Answers::Marking, "Marking sheet"),
            (Answers::End, "Full answers"),
            (Answers::None, "No answers"),
        ] {
            if Button::new(name).selected(print.answers == answers).show(ui) {
                print.answers = answers;
            }
        }
        if Button::new("Title, objective and logo…").show(ui) {
            tab = Some(Tab::Page);
        }
    });
    if print != pack.print {
        frame.ask(Action::edit_pack(Change::Print(print)));
    }
    for sentence in pack.years_out_of_reach(Naming::ByCount) {
        rows::note(ui, &phrase::sentence(sentence));
    }
    tab
}

/// True if the teacher wants to choose the puzzles.
fn show_what(ui: &mut Ui, frame: &mut Frame, only_board: &mut bool) -> bool {
    let draft = frame.workspace.pack.draft();
    let what = if *only_board {
        "the puzzle on the board".to_owned()
    } else {
        format!("{} × {}", draft.pack.games.len(), draft.pack.title())
    };
    rows::heading(ui, &format!("1.  What: {what}"));
    rows::wrapped(ui, |ui| {
        if Button::new("New puzzles")
            .icon(Icon::Restart)
            .enabled(!draft.order.choices.is_empty())
            .show(ui)
        {
            *only_board = false;
            frame.ask(Action::edit_pack(Change::Order(
                Order { seed: String::new(), ..draft.order.clone() },
                None,
            )));
        }
        if Button::new("More like the board").show(ui)
            && let Some(choice) = frame.workspace.choice_on_board()
        {
            *only_board = false;
            frame.ask(Action::edit_pack(Change::FollowBoard(choice)));
        }
        let is_choosing = Button::new("Choose…").show(ui);
        rows::switch(ui, "Just the puzzle on the board", only_board);
        is_choosing
    })
}

fn show_for_whom(ui: &mut Ui, frame: &mut Frame, pack: &Pack) {
    let (class, count) = (&pack.class, pack.class.pupils.len());
    let whom = if count == 0 { "the photocopier".into() } else { phrase::counted(count, "pupil") };
    rows::heading(ui, &format!("2.  For whom: {whom}"));
    rows::wrapped(ui, |ui| {
        if Button::new("One copy").selected(count == 0).show(ui) {
            let print = Print { class: String::new(), ..pack.print.clone() };
            let nobody = Class { pupils: Vec::new(), list: None, ..class.clone() };
            frame.ask(Action::edit_pack(Change::For(nobody, print)));
        }
        for list in &frame.workspace.classes {
            let button = Button::new(format!("For {}", list.label())).face(list.label());
            if button.selected(class.list == Some(list.id.0)).show(ui) {
                frame.ask(Action::PrintFor(list.id));
            }
        }
        let name = if frame.workspace.classes.is_empty() { "Add a class" } else { "Classes…" };
        if Button::new(name).icon(Icon::Plus).show(ui) {
            frame.go_to(Place::Classes);
        }
    });
    if count > 0 {
        let mut different = class.different;
        rows::switch(ui, "Different puzzles for each pupil", &mut different);
        if different != class.different {
            frame.ask(Action::edit_pack(Change::Class(Class { different, ..class.clone() })));
        }
    }
}
