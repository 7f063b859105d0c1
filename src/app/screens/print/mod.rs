//! The export panel: a pack, its pages and its class, beside a preview of the real pages.

mod class;
mod order;
mod page;
mod preview;

use egui::{Rect, Ui};

use super::{Screen, options::PANEL_WIDTH};
use crate::{
    app::{
        App,
        widgets::{Button, look, rows},
    },
    pdf,
    refusal::refusal,
    sheet::Booklet,
    store::{Pack, files},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Pack,
    List,
    Page,
    Class,
}

#[derive(Default)]
pub struct Workshop {
    tab: Tab,
    /// Prints only the puzzle on the board, and leaves the pack as it is.
    only_board: bool,
    order: order::Order,
    names: class::Names,
    preview: preview::Preview,
    /// The pack as it was before it was last replaced.
    replaced: Option<Pack>,
    open_afterwards: bool,
}

impl App {
    pub(super) fn open_workshop(&mut self) {
        self.go_to(Screen::Print);
        self.workshop.names = class::Names::of(&self.desk.pack.class);
        self.follow_the_board();
    }

    pub(in crate::app) fn take_pack(&mut self, pack: Pack) {
        self.desk.preferences.pack_follows_board = false;
        let replaced = std::mem::replace(&mut self.desk.pack, pack);
        self.workshop.replaced = Some(replaced).filter(|replaced| !replaced.games.is_empty());
        (self.workshop.order, self.workshop.names) =
            (order::Order::of(&self.desk.pack.games), class::Names::of(&self.desk.pack.class));
        (self.workshop.only_board, self.workshop.tab, self.stage.place_in_pack) =
            (false, Tab::List, None);
        self.go_to(Screen::Print);
    }

    pub(super) fn show_print(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let (panel, preview) = body.split_left_right_at_x(body.left() + PANEL_WIDTH);
        let (tabs, panel) = panel.split_top_bottom_at_y(panel.top() + look::TARGET);
        rows::strip(ui, tabs, true, |ui| {
            for (tab, name) in [
                (Tab::Pack, "Make a pack"),
                (Tab::List, "Its puzzles"),
                (Tab::Page, "The page"),
                (Tab::Class, "The class"),
            ] {
                if Button::new(name).selected(self.workshop.tab == tab).show(ui) {
                    self.workshop.tab = tab;
                }
            }
        });
        let panel = panel.with_min_y(panel.top() + 2.0 * look::GAP);
        ui.painter().hline(
            panel.x_range(),
            panel.top() - look::GAP,
            (1.5, look::ink(ui.ctx(), crate::scene::Ink::Faint)),
        );
        match self.workshop.tab {
            Tab::Pack => rows::column(ui, panel, "pack", |ui| self.show_order(ui)),
            Tab::List => rows::column(ui, panel, "list", |ui| self.show_list(ui)),
            Tab::Page => {
                rows::column(ui, panel, "page", |ui| page::show(ui, &mut self.desk.pack.print))
            }
            Tab::Class => rows::column(ui, panel, "class", |ui| self.show_class(ui)),
        }
        self.show_preview(ui, preview.with_min_x(preview.left() + 16.0));
        rows::strip(ui, bar, false, |ui| self.show_export(ui));
        self.board_bar(ui, bar, "Print");
    }

    fn to_print(&self) -> Pack {
        let mut pack = self.desk.pack.clone();
        if let Some(session) = self.session().filter(|_| self.workshop.only_board) {
            pack.games = vec![session.game.clone()];
        }
        pack
    }

    fn show_export(&mut self, ui: &mut Ui) {
        let saving = Self::save_buttons(ui, "PDF", !self.is_waiting());
        rows::switch(ui, "Open it afterwards", &mut self.workshop.open_afterwards);
        let Some(saving) = saving else { return };
        // Its answers may be wanted tomorrow.
        self.desk.preferences.pack_follows_board &= self.workshop.only_board;
        let pack = self.to_print();
        let title = pack.title().to_owned();
        let write = move |path: &_, progress: &_| {
            let printed = pdf::print(&Booklet::new(&pack, progress)?, progress)?;
            files::write(path, &printed.bytes).map(|()| printed.warning)
        };
        self.save_file((saving, &title, "pdf"), write, |app, path, warning| {
            warning.into_iter().for_each(|warning| app.notices.trouble(&refusal!("{warning}")));
            if app.workshop.open_afterwards
                && let Err(error) = open::that_detached(path)
            {
                app.notices
                    .trouble(&refusal!("the PDF is saved, but no program would open it: {error}"));
            }
        });
    }
}
