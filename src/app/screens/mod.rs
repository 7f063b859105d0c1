//! The screens, a file for each, and the bar across the top of them.

mod board;
mod card;
mod code;
mod confetti;
mod dock;
mod editor;
mod gallery;
mod how_to_play;
mod keys;
mod menu;
mod options;
mod picker;
mod print;
mod saves;
mod topics;

use egui::{Key, Rect, Ui, vec2};

pub use board::Stage;
pub use editor::Editor;
pub use picker::Picker;
pub use print::Workshop;

use super::{
    App,
    widgets::{Button, Icon, look, rows},
};
use crate::{play::Direction, scene::Ink};

const BAR_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 12.0;

pub enum Screen {
    Board,
    Options,
    Picker,
    Topics,
    HowToPlay(Box<how_to_play::Lesson>),
    Print,
    Code(code::Entry),
    Editor,
    Saves(saves::Shelf),
    Menu,
}

impl App {
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.notices.drop_news();
        self.ctx.memory_mut(egui::Memory::stop_text_input);
        self.screen = screen;
    }

    pub(super) fn show_screen(&mut self, ui: &mut Ui, window: Rect) {
        let (bar, body) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        ui.painter().rect_filled(bar, 0.0, look::ink(ui.ctx(), Ink::Tile));
        let (bar, body) = (bar.shrink2(vec2(MARGIN, 0.0)), body.shrink(MARGIN));
        match self.screen {
            Screen::Board => self.show_board(ui, bar, body),
            Screen::Options => self.show_options(ui, bar, body),
            Screen::Picker => self.show_picker(ui, bar, body),
            Screen::Topics => self.show_topics(ui, bar, body),
            Screen::HowToPlay(_) => self.show_how_to_play(ui, bar, body),
            Screen::Print => self.show_print(ui, bar, body),
            Screen::Code(_) => self.show_code(ui, bar, body),
            Screen::Editor => self.show_editor(ui, bar, body),
            Screen::Saves(_) => self.show_saves(ui, bar, body),
            Screen::Menu => self.show_menu(ui, bar, body),
        }
    }

    /// The title of a screen, and the way back from it. True when that is taken.
    fn title_bar(ui: &mut Ui, bar: Rect, title: &str) -> bool {
        rows::strip(ui, bar, true, |ui| {
            let back =
                Button::new("Back").icon(Icon::Arrow(Direction::Left)).unfocusable().show(ui);
            ui.add_space(look::GAP);
            rows::title(ui, title);
            back || ui.input(|input| input.key_pressed(Key::Escape))
        })
    }

    /// As [`Self::title_bar`], for a screen that leads back to the board.
    fn board_bar(&mut self, ui: &mut Ui, bar: Rect, title: &str) {
        if Self::title_bar(ui, bar, title) {
            self.go_to(Screen::Board);
        }
    }
}
