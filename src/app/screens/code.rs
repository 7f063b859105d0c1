//! Typing the code from a worksheet.

use egui::{Rect, Ui, vec2};

use super::{Place, ScreenFrame, picker};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{Button, Icon, look, paint, typed_line},
        workers::Task,
    },
    engine::Game,
    phrase,
    play::Input,
    store::code,
};

const KEY: egui::Vec2 = vec2(80.0, 70.0);

#[derive(Default)]
pub struct CodeEntry {
    opening: Option<Task<Game>>,
    text: String,
    trouble: Option<String>,
}

impl CodeEntry {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let body = frame.body;
        let across = if body.width() < look::NARROW { 7 } else { 11 };
        let rows = (code::ALPHABET.len() + 1).div_ceil(across);
        let gap = egui::Vec2::splat(look::GAP);
        let step = (KEY + gap)
            .min(vec2((body.width() + gap.x) / across as f32, body.height() / (rows + 4) as f32))
            .max(egui::Vec2::splat(look::TARGET) + gap);
        let (display, pad) =
            body.split_top_bottom_at_y(body.bottom() - (rows + 1) as f32 * step.y + gap.y);
        let place = |col: usize, row: usize| {
            Rect::from_min_size(
                pad.center_top()
                    + vec2(col as f32 - across as f32 / 2.0, row as f32) * step
                    + vec2(gap.x / 2.0, 0.0),
                step - gap,
            )
        };
        let mut inputs = keys::inputs(ui.ctx());
        for (number, character) in code::ALPHABET.chars().chain(['-']).enumerate() {
            if Button::new(character)
                .sized(32.0)
                .raised()
                .unfocusable()
                .at(ui, place(number % across, number / across))
            {
                inputs.push(Input::Character(character));
            }
        }
        let rubber = Button::new("Rub out").icon(Icon::Rubber).sized(22.0).raised().unfocusable();
        if rubber.at(ui, place(0, rows).union(place(2, rows))) {
            inputs.push(Input::Rubber);
        }
        let open =
            Button::new("Open it").icon(Icon::Tick).sized(24.0).strong().raised().unfocusable();
        if open.at(ui, place(across - 3, rows).union(place(across - 1, rows))) {
            inputs.push(Input::Enter);
        }
        for input in inputs {
            self.take(input, frame);
        }
        match Task::take_outcome(&mut self.opening) {
            Some(Ok(game)) => frame.ask(Action::Play(Box::new(game))),
            Some(Err(refusal)) => self.trouble = Some(phrase::sentence(refusal)),
            None => {}
        }
        self.show_text(ui, display);
        frame.show_bar(ui, picker::tabs(frame.workspace, Place::Code));
    }

    fn take(&mut self, input: Input, frame: &ScreenFrame) {
        self.trouble = None;
        match input {
            Input::Character(character) if self.text.len() < code::LONGEST => {
                self.text.push(character.to_ascii_uppercase())
            }
            Input::Rubber => drop(self.text.pop()),
            Input::Enter => {
                let text = self.text.clone();
                self.opening = Some(frame.workers.start(async move |_: &_| code::open(&text)));
            }
            _ => {}
        }
    }

    fn show_text(&self, ui: &Ui, room: Rect) {
        let said = self.trouble.as_deref().unwrap_or(
            "It is printed beside each puzzle on a worksheet. Dashes and capitals do not matter.",
        );
        typed_line::show(ui, room, &self.text, said, self.trouble.is_some());
        paint::describe(ui, room, "code", &format!("Code: {}. {said}", self.text));
    }
}
