//! The Print screen: what is printed and how it looks, beside a preview of the real pages.

mod list;
mod order;
mod page;
mod preview;
mod printed;
mod what;

use egui::{Key, Ui};

use super::{Place, ScreenFrame, options::PANEL_WIDTH};
use crate::app::{
    action::{Action, Export, Printable, Saving},
    input::keys,
    widgets::{Button, Icon, Toolbar, rows},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    What,
    Look,
    Printed,
}

const TABS: [(Tab, &str, Icon); 3] = [
    (Tab::What, "What", Icon::Grid),
    (Tab::Look, "How it looks", Icon::Sliders),
    (Tab::Printed, "Printed", Icon::List),
];

enum Tool {
    Turn(Tab),
    Ask(Action),
}

#[derive(Default)]
pub struct PrintScreen {
    tab: Tab,
    what: what::WhatTab,
    preview: preview::Preview,
}

impl PrintScreen {
    pub fn print_only_the_board(&mut self, only_board: bool) {
        self.what.only_board = only_board;
    }

    pub fn show_list(&mut self) {
        self.tab = Tab::What;
        self.what.only_board = false;
        self.what.shows_each = true;
    }

    pub fn start(&mut self) {
        self.tab = Tab::What;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let (panel, preview) = rows::panes(frame.body, PANEL_WIDTH);
        rows::column(ui, panel, TABS[self.tab as usize].1, |ui| match self.tab {
            Tab::What => self.what.show(ui, frame),
            Tab::Look => page::show(ui, frame, self.what.only_board),
            Tab::Printed => printed::show(ui, frame),
        });
        let board = frame.workspace.boards.current().map(|session| &session.game);
        self.preview.show(ui, preview, frame, board.filter(|_| self.what.only_board));
        self.show_bar(ui, frame);
    }

    fn show_bar(&mut self, ui: &Ui, frame: &mut ScreenFrame) {
        let what = if self.what.only_board { Printable::Board } else { Printable::Pack };
        let export = |then_print| {
            Tool::Ask(Action::Export(Export { what, saving: Saving::Directly, then_print }))
        };
        let pack = &frame.workspace.pack;
        let mut bar = Toolbar::default();
        for (tab, name, icon) in TABS {
            bar.lead(Button::new(name).icon(icon).selected(self.tab == tab), Tool::Turn(tab));
        }
        bar.trail(
            Button::picture("Undo", Icon::Undo).enabled(pack.can_undo()),
            Tool::Ask(Action::UndoPack),
        );
        bar.trail(
            Button::picture("Redo", Icon::Redo).enabled(pack.can_redo()),
            Tool::Ask(Action::RedoPack),
        );
        bar.trail(Button::new("Save").icon(Icon::Save), export(false));
        bar.trail(Button::new("Print it").icon(Icon::Page).strong(), export(true));
        match bar.show(ui, frame.bar) {
            Some(Tool::Turn(tab)) => self.tab = tab,
            Some(Tool::Ask(action)) => frame.ask(action),
            None => {}
        }
        // A text box has its own undo.
        for (key, action) in [(Key::Z, Action::UndoPack), (Key::Y, Action::RedoPack)] {
            if !ui.ctx().text_edit_focused() && keys::shortcut(ui.ctx(), key) {
                frame.ask(action);
            }
        }
        if keys::pressed(ui.ctx(), &[Key::Escape]) {
            frame.go_to(Place::Board);
        }
    }
}
