//! A question that must be answered before anything else is done.

use egui::{Align2, Area, Context, Id, Key, Modal, Order, Pos2, vec2};

use super::{
    action::Action,
    widgets::{Button, look, rows},
};

const WIDTH: f32 = 620.0;
const EDGE: f32 = 72.0;

pub struct Dialog {
    title: String,
    notes: Vec<String>,
    /// What leaves everything as it is.
    refusal: &'static str,
    choices: Vec<(String, Action)>,
    is_low: bool,
}

pub enum Reply {
    Refused,
    Chose(Action),
}

impl Dialog {
    pub fn new(title: impl Into<String>, refusal: &'static str) -> Self {
        Self { title: title.into(), notes: Vec::new(), refusal, choices: Vec::new(), is_low: false }
    }

    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn offering(mut self, choice: impl Into<String>, action: Action) -> Self {
        self.choices.push((choice.into(), action));
        self
    }

    /// In the other half of the window, where the second tap of a double tap cannot answer it.
    pub fn away_from(self, tap: Pos2, ctx: &Context) -> Self {
        Self { is_low: tap.y < ctx.content_rect().center().y, ..self }
    }

    /// A tap outside it does nothing.
    pub fn show(&mut self, ctx: &Context) -> Option<Reply> {
        let (anchor, offset) =
            if self.is_low { (Align2::CENTER_BOTTOM, -EDGE) } else { (Align2::CENTER_TOP, EDGE) };
        let id = Id::unique("dialog");
        let area = Area::new(id).order(Order::Foreground).anchor(anchor, vec2(0.0, offset));
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(20).corner_radius(16);
        let reply = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
            ui.set_width(WIDTH.min(ctx.content_rect().width() - 4.0 * look::SPACE));
            rows::title(ui, &self.title);
            for note in &self.notes {
                rows::note(ui, note);
            }
            ui.add_space(look::GAP);
            rows::wrapped(ui, |ui| {
                let is_refused = Button::new(self.refusal).show(ui);
                let pressed = Vec::from_iter(
                    self.choices
                        .iter()
                        .enumerate()
                        .map(|(place, choice)| button(place, choice).show(ui)),
                );
                let chosen = pressed.iter().position(|&is_pressed| is_pressed);
                chosen
                    .map(|place| Reply::Chose(self.choices.remove(place).1))
                    .or(is_refused.then_some(Reply::Refused))
            })
        });
        let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape));
        // The screen behind must not take its keys.
        ctx.input_mut(|input| input.events.clear());
        reply.inner.or(is_escaped.then_some(Reply::Refused))
    }
}

fn button(place: usize, (name, action): &(String, Action)) -> Button {
    match (action, place) {
        (Action::Erase(_), _) => Button::new(name).dangerous(),
        (_, 0) => Button::new(name).strong(),
        _ => Button::new(name),
    }
}
