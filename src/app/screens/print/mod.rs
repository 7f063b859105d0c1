//! The Print screen: a pack, its pages and its class, beside a preview of the real pages.

mod list;
mod order;
mod page;
mod path;
mod preview;
mod printed;

use egui::{Key, Ui};

use super::{Frame, options::PANEL_WIDTH};
use crate::{
    app::{
        action::{Action, Export, Printable, Saving},
        input::keys,
        widgets::{Button, Icon, look, rows},
    },
    scene::Ink,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Start,
    Pack,
    List,
    Page,
    Printed,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Start, "Start"),
    (Tab::Pack, "Choose puzzles"),
    (Tab::List, "Swap"),
    (Tab::Page, "The page"),
    (Tab::Printed, "Printed"),
];

#[derive(Default)]
pub struct PrintScreen {
    tab: Tab,
    /// Prints only the puzzle on the board, and leaves the pack as it is.
    only_board: bool,
    order: order::OrderTab,
    preview: preview::Preview,
}

impl PrintScreen {
    pub fn print_only_the_board(&mut self, only_board: bool) {
        self.only_board = only_board;
    }

    pub fn show_list(&mut self) {
        self.tab = Tab::List;
        self.only_board = false;
    }

    pub fn start(&mut self) {
        self.tab = Tab::Start;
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
            Tab::Start => {
                self.tab = path::show(ui, frame, &mut self.only_board).unwrap_or(Tab::Start)
            }
            Tab::Pack => self.order.show(ui, frame),
            Tab::List => list::show(ui, frame),
            Tab::Page => page::show(ui, frame),
            Tab::Printed => printed::show(ui, frame),
        });
        let board = frame.workspace.boards.current().map(|session| &session.game);
        let only = if self.only_board { board } else { None };
        self.preview.show(ui, preview.with_min_x(preview.left() + 16.0), frame, only);
        rows::strip(ui, frame.bar, false, |ui| self.show_tools(ui, frame));
        frame.title_over_board(ui, "Print");
    }

    fn show_tools(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let what = if self.only_board { Printable::Board } else { Printable::Pack };
        for (button, saving, then_print) in [
            (Button::new("Print it").icon(Icon::Page).sized(22.0).strong(), Saving::Directly, true),
            (Button::new("Quick save"), Saving::Directly, false),
            (Button::new("Save as…"), Saving::WithDialog, false),
        ] {
            if button.show(ui) {
                frame.ask(Action::Export(Export { what, saving, then_print }));
            }
        }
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
