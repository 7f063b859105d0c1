//! The Print screen: a pack, its pages and its class, beside a preview of the real pages.

mod class;
mod list;
mod order;
mod page;
mod preview;
mod printed;

use egui::{Key, Ui};

use super::{Frame, options::PANEL_WIDTH, saves::save_buttons};
use crate::{
    app::{
        action::{Action, Export, Printable},
        input::keys,
        widgets::{Button, Icon, look, rows},
    },
    scene::Ink,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Pack,
    List,
    Page,
    Class,
    Printed,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Pack, "Make a pack"),
    (Tab::List, "Its puzzles"),
    (Tab::Page, "The page"),
    (Tab::Class, "The class"),
    (Tab::Printed, "Printed"),
];

#[derive(Default)]
pub struct PrintScreen {
    tab: Tab,
    /// Prints only the puzzle on the board, and leaves the pack as it is.
    only_board: bool,
    order: order::OrderTab,
    class: class::ClassTab,
    printed: printed::PrintedTab,
    preview: preview::Preview,
    open_afterwards: bool,
}

impl PrintScreen {
    pub fn print_only_the_board(&mut self, only_board: bool) {
        self.only_board = only_board;
    }

    pub fn show_list(&mut self) {
        self.tab = Tab::List;
        self.only_board = false;
    }

    pub fn show_class(&mut self) {
        self.tab = Tab::Class;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (panel, preview) =
            frame.body.split_left_right_at_x(frame.body.left() + PANEL_WIDTH + 40.0);
        let (tabs, panel) = panel.split_top_bottom_at_y(panel.top() + look::TARGET);
        rows::strip(ui, tabs, true, |ui| {
            for (tab, name) in TABS {
                if Button::new(name).sized(17.0).selected(self.tab == tab).show(ui) {
                    self.tab = tab;
                }
            }
        });
        let panel = panel.with_min_y(panel.top() + 2.0 * look::GAP);
        ui.painter().hline(
            panel.x_range(),
            panel.top() - look::GAP,
            (1.5, look::ink(ui.ctx(), Ink::Faint)),
        );
        rows::column(ui, panel, TABS[self.tab as usize].1, |ui| match self.tab {
            Tab::Pack => self.order.show(ui, frame, &mut self.only_board),
            Tab::List => list::show(ui, frame),
            Tab::Page => page::show(ui, frame),
            Tab::Class => self.class.show(ui, frame),
            Tab::Printed => self.printed.show(ui, frame, self.open_afterwards),
        });
        let board = frame.workspace.boards.current().map(|session| &session.game);
        let only = if self.only_board { board } else { None };
        self.preview.show(ui, preview.with_min_x(preview.left() + 16.0), frame, only);
        rows::strip(ui, frame.bar, false, |ui| self.show_tools(ui, frame));
        frame.title_over_board(ui, "Print");
    }

    fn show_tools(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if let Some(saving) = save_buttons(ui, "PDF", true) {
            let what = if self.only_board { Printable::Board } else { Printable::Pack };
            frame.ask(Action::Export(Export {
                what,
                saving,
                open_afterwards: self.open_afterwards,
            }));
        }
        rows::switch(ui, "Open it afterwards", &mut self.open_afterwards);
        ui.add_space(2.0 * look::GAP);
        let (pack, ctx) = (&frame.workspace.pack, ui.ctx().clone());
        // A text box has its own undo.
        let shortcut = |key| !ctx.text_edit_focused() && keys::shortcut(&ctx, key);
        if Button::new("Redo").icon(Icon::Redo).enabled(pack.can_redo()).show(ui)
            || shortcut(Key::Y)
        {
            frame.ask(Action::RedoPack);
        }
        if Button::new("Undo").icon(Icon::Undo).enabled(pack.can_undo()).show(ui)
            || shortcut(Key::Z)
        {
            frame.ask(Action::UndoPack);
        }
    }
}
