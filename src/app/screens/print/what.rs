//! What is printed, and for whom.

use egui::{Ui, vec2};

use super::{list, order::OrderPanel};
use crate::{
    app::{
        action::Action,
        screens::{Place, ScreenFrame},
        widgets::{Button, Icon, controls, look::TARGET, rows},
    },
    pack::{Change, Class, Naming, Order, Print},
    phrase,
    store::Id,
};

#[derive(Default)]
pub struct WhatTab {
    /// Prints only the puzzle on the board, and leaves the pack as it is.
    pub only_board: bool,
    pub shows_each: bool,
    shows_more: bool,
    order: OrderPanel,
}

impl WhatTab {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        if frame.workspace.pack.pack().class.is_planned() && !self.only_board {
            return rows::card(ui, "Each child's own sheet", |ui| show_planned(ui, frame));
        }
        rows::card(ui, "", |ui| show_for_whom(ui, frame));
        rows::card(ui, "", |ui| self.show_puzzles(ui, frame));
        if !self.only_board {
            rows::card(ui, "", |ui| {
                if controls::fold(ui, "Swap or move single puzzles", &mut self.shows_each) {
                    list::show(ui, frame);
                }
                if controls::fold(ui, "Numbered copies, and a seed", &mut self.shows_more) {
                    self.order.show_more(ui, frame);
                }
                if Button::new("One link for tablets").icon(Icon::QrCode).show_wide(ui) {
                    frame.ask(Action::ShowLink { is_for_the_pack: true });
                }
            });
        }
    }

    fn show_puzzles(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        if !self.only_board {
            let order = &frame.workspace.pack.draft().order;
            let half = vec2(ui.available_width() / 2.0 - TARGET / 2.0, TARGET);
            let rooms = rows::tiles(ui, 2, half);
            if Button::new("New puzzles")
                .icon(Icon::Restart)
                .enabled(!order.choices.is_empty())
                .at(ui, rooms[0])
            {
                frame.ask(Action::edit_pack(Change::Order(
                    Order { seed: String::new(), ..order.clone() },
                    None,
                )));
            }
            if Button::new("More like the board").at(ui, rooms[1])
                && let Some(choice) = frame.workspace.choice_on_board()
            {
                frame.ask(Action::edit_pack(Change::FollowBoard(choice)));
            }
            self.order.show(ui, frame);
            let lengths = frame.workspace.pack.pack().sheets.iter().map(|sheet| sheet.len());
            if let (Some(fewest), Some(most)) = (lengths.clone().min(), lengths.max())
                && fewest < most
            {
                let said = format!("Each child gets as many as fit: {fewest} to {most} puzzles.");
                rows::note(ui, &said);
            }
            let left_out = frame.workspace.pack.draft().left_out();
            if !left_out.is_empty() {
                rows::note(
                    ui,
                    &format!("There is no room for {}. Try two sides.", phrase::and(left_out)),
                );
            }
        }
        controls::switch(ui, "Just the puzzle on the board", &mut self.only_board);
    }
}

fn show_planned(ui: &mut Ui, frame: &mut ScreenFrame) {
    let draft = frame.workspace.pack.draft();
    let children = phrase::children(draft.pack.class.pupils.len());
    rows::note(
        ui,
        &format!(
            "From the plan, for {children}. The sheets look alike, and none shows a level or a year."
        ),
    );
    if Button::new("New puzzles").icon(Icon::Restart).show_wide(ui) {
        frame.ask(Action::edit_pack(Change::Order(draft.order.clone(), None)));
    }
    if Button::new("Change the plan").icon(Icon::Bulb).show_wide(ui) {
        frame.go_to(Place::Plan);
    }
    if Button::new("Go back to one sheet for all").icon(Icon::People).show_wide(ui) {
        frame.ask(Action::edit_pack(Change::DropPlan));
    }
}

fn show_for_whom(ui: &mut Ui, frame: &mut ScreenFrame) {
    let pack = frame.workspace.pack.pack();
    let class = &pack.class;
    let classes = frame.workspace.classes.iter().map(|list| (Some(list.id), list.label()));
    let options = [(None, "One copy".to_owned())].into_iter().chain(classes);
    let options = options.map(|(id, label)| {
        (id, label, class.list.map(Id) == id && (id.is_some() || class.pupils.is_empty()))
    });
    match controls::choice_of_several(ui, "For", options) {
        Some(Some(id)) => frame.ask(Action::PrintFor(id)),
        Some(None) => {
            let print = Print { class: String::new(), ..pack.print.clone() };
            let nobody =
                Class { pupils: Vec::new(), list: None, list_name: String::new(), ..class.clone() };
            frame.ask(Action::edit_pack(Change::For(nobody, print)));
        }
        None => {}
    }
    if frame.workspace.classes.is_empty() {
        let button = Button::new("Add a class").under("to print a named sheet for each child");
        if button.show_wide(ui) {
            frame.go_to(Place::Classes);
        }
    }
    if !class.pupils.is_empty() {
        let mut different = class.different;
        let name = format!(
            "Different puzzles for each of {}",
            phrase::counted(class.pupils.len(), "pupil")
        );
        if controls::switch(ui, &name, &mut different) {
            frame.ask(Action::edit_pack(Change::Class(Class { different, ..class.clone() })));
        }
    }
    for sentence in pack.years_out_of_reach(Naming::ByCount) {
        rows::note(ui, &phrase::sentence(sentence));
    }
}
