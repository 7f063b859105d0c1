//! What the teacher is told outside a puzzle: where a file went, or why it did not.

use egui::{Area, Context, Frame, Id, Order, Stroke, vec2};

use super::widgets::{Button, Icon, look, rows};
use crate::{phrase::capitalised, refusal::Refusal, scene::Ink};

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

#[derive(PartialEq)]
struct Notice {
    text: String,
    is_trouble: bool,
}

impl Notices {
    pub fn news(&mut self, text: String) {
        self.drop_news();
        self.add(Notice { text, is_trouble: false });
    }

    pub fn trouble(&mut self, refusal: &Refusal) {
        // A file's name keeps its own letter case.
        let starts_with_file =
            refusal.0.split(' ').next().is_some_and(|word| word.contains(['.', '/', '\\']));
        let text = if starts_with_file { refusal.0.clone() } else { capitalised(&refusal.0) };
        self.add(Notice {
            text: format!("{}.", text.chars().take(400).collect::<String>()),
            is_trouble: true,
        });
    }

    /// Trouble stays until it is dismissed.
    pub fn drop_news(&mut self) {
        self.0.retain(|notice| notice.is_trouble);
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|other| *other != notice);
        self.0.insert(0, notice);
        self.0.truncate(MOST_SHOWN);
    }

    pub fn show(&mut self, ctx: &Context) {
        if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.0.clear();
        }
        if self.0.is_empty() {
            return;
        }
        Area::new(Id::unique("notices"))
            .order(Order::Foreground)
            .anchor(egui::Align2::RIGHT_TOP, vec2(-12.0, 66.0))
            .show(ctx, |ui| {
                ui.set_width(470.0);
                self.0.retain(|notice| {
                    let (fill, edge) = if notice.is_trouble {
                        (Ink::MistakeFill, Ink::Mistake)
                    } else {
                        (Ink::GoodFill, Ink::Good)
                    };
                    let frame = Frame::new()
                        .fill(look::ink(ctx, fill))
                        .stroke(Stroke::new(2.5, look::ink(ctx, edge)))
                        .corner_radius(14)
                        .inner_margin(12);
                    let row = |ui: &mut egui::Ui| {
                        ui.vertical(|ui| {
                            ui.set_width(385.0);
                            rows::heading(ui, &notice.text);
                        });
                        !Button::picture("Dismiss", Icon::Cross).unfocusable().show(ui)
                    };
                    frame.show(ui, |ui| ui.horizontal(row).inner).inner
                });
            });
    }
}
