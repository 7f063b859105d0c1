//! Typing the code from a worksheet.

use egui::{Rect, Ui, vec2};

use super::{Screen, keys};
use crate::{
    app::{
        App,
        widgets::{Button, Icon, look, paint},
    },
    phrase,
    play::{Input, Session},
    scene::{self, Ink, Pen, Scene, Style, pt},
    store::code,
};

const KEY: egui::Vec2 = vec2(80.0, 70.0);

#[derive(Default)]
pub struct Entry {
    text: String,
    trouble: Option<String>,
}

impl App {
    pub(super) fn show_code(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let Screen::Code(entry) = &mut self.screen else { return };
        let step = KEY + vec2(look::GAP, look::GAP);
        let (display, pad) = body.split_top_bottom_at_y(body.bottom() - 4.0 * step.y);
        let place = |col: usize, row: usize| {
            Rect::from_min_size(pad.center_top() + vec2(col as f32 - 5.0, row as f32) * step, KEY)
        };
        let mut inputs = keys::inputs(ui.ctx());
        for (number, character) in code::ALPHABET.chars().chain(['-']).enumerate() {
            if Button::new(character)
                .sized(32.0)
                .unfocusable()
                .at(ui, place(number % 10, number / 10))
            {
                inputs.push(Input::Character(character));
            }
        }
        inputs.extend(
            Button::new("Rub out")
                .icon(Icon::Rubber)
                .sized(22.0)
                .unfocusable()
                .at(ui, place(4, 3).union(place(5, 3)))
                .then_some(Input::Rubber),
        );
        inputs.extend(
            Button::new("Open it")
                .icon(Icon::Tick)
                .sized(24.0)
                .strong()
                .unfocusable()
                .at(ui, place(7, 3).union(place(9, 3)))
                .then_some(Input::Enter),
        );
        for input in &inputs {
            entry.trouble = None;
            match *input {
                Input::Character(character) if entry.text.len() < code::LONGEST => {
                    entry.text.push(character.to_ascii_uppercase())
                }
                Input::Rubber => drop(entry.text.pop()),
                _ => {}
            }
        }
        entry.show(ui, display);
        if inputs.contains(&Input::Enter) {
            let text = entry.text.clone();
            self.work(
                "Making the puzzle",
                move |_| Ok(code::open(&text)),
                |app, opened| match (opened, &mut app.screen) {
                    (Ok(game), _) => app.put_on_board(Session::new(game)),
                    (Err(refusal), Screen::Code(entry)) => {
                        entry.trouble = Some(phrase::sentence(refusal))
                    }
                    (Err(_), _) => {}
                },
            );
        }
        self.board_bar(ui, bar, "Type a code");
    }
}

impl Entry {
    fn show(&self, ui: &Ui, room: Rect) {
        let mut display = Scene::new(room.width(), room.height());
        let field =
            scene::Rect::around(pt(display.width / 2.0, display.height * 0.42), 872.0, 120.0);
        let (fill, edge) = if self.trouble.is_some() {
            (Ink::MistakeFill, Ink::Mistake)
        } else {
            (Ink::Cell, Ink::Line)
        };
        display.shape(field.rounded(18.0), fill, Pen::new(edge, 3.0));
        let style = Style::new(68.0, Ink::Entry).bold();
        display.text(
            field.centre(),
            &self.text,
            style.sized(style.size.min(68.0 * 830.0 / style.width(&self.text))),
        );
        let said = self.trouble.as_deref().unwrap_or(
            "It is printed beside each puzzle on a worksheet. Dashes and capitals do not matter.",
        );
        display.paragraph(
            field.at(0.0, 1.0) + pt(0.0, 18.0),
            field.width,
            said,
            Style::new(22.0, Ink::Given),
        );
        paint::picture(ui, &display, room);
        paint::describe(ui, room, "code", &format!("Code: {}. {said}", self.text));
    }
}
