//! What the teacher is told outside a puzzle: where a file went, or why it did not.

use egui::{Area, Context, Frame, Id, Order, Rect, Stroke, vec2};

use super::widgets::{Button, Icon, look, paint, rows};
use crate::{
    phrase::capitalised,
    refusal::Refusal,
    scene::{Ink, Scene, Style, pt},
};

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// It cannot be dismissed, and goes by itself when saving works again.
    not_saving: Option<String>,
}

#[derive(PartialEq)]
struct Notice {
    text: String,
    is_trouble: bool,
    /// It goes with the screen that it is about.
    is_local: bool,
}

impl Notices {
    pub fn news(&mut self, text: String) {
        self.shown.retain(|notice| notice.is_trouble);
        self.add(Notice { text, is_trouble: false, is_local: true });
    }

    /// It stays until it is dismissed, so it must name no pupil.
    pub fn trouble(&mut self, refusal: &Refusal) {
        self.add_trouble(refusal, false);
    }

    /// Trouble with what this screen has made.
    pub fn warning(&mut self, refusal: &Refusal) {
        self.add_trouble(refusal, true);
    }

    fn add_trouble(&mut self, refusal: &Refusal, is_local: bool) {
        // A file's name keeps its own letter case.
        let starts_with_file =
            refusal.0.split(' ').next().is_some_and(|word| word.contains(['.', '/', '\\']));
        let text = if starts_with_file { refusal.0.clone() } else { capitalised(&refusal.0) };
        self.add(Notice {
            text: format!("{}.", text.chars().take(400).collect::<String>()),
            is_trouble: true,
            is_local,
        });
    }

    pub fn not_saving(&mut self, cause: Option<Refusal>) {
        self.not_saving = cause.map(|cause| format!("Your work is not being saved: {cause}."));
    }

    pub fn leave_screen(&mut self) {
        self.shown.retain(|notice| !notice.is_local);
    }

    fn add(&mut self, notice: Notice) {
        self.shown.retain(|other| *other != notice);
        self.shown.insert(0, notice);
        self.shown.truncate(MOST_SHOWN);
    }

    /// In pupil mode they wait for the teacher, unless work is being lost.
    pub fn show(&mut self, ctx: &Context, is_for_pupils: bool) {
        if let Some(text) = &self.not_saving {
            show_strip(ctx, text);
        }
        if is_for_pupils {
            return;
        }
        if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.shown.clear();
        }
        if self.shown.is_empty() {
            return;
        }
        Area::new(Id::unique("notices"))
            .order(Order::Foreground)
            .anchor(egui::Align2::RIGHT_TOP, vec2(-12.0, 66.0))
            .show(ctx, |ui| {
                ui.set_width(470.0);
                self.shown.retain(|notice| {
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

/// A thin line under the bar, which takes no tap.
fn show_strip(ctx: &Context, text: &str) {
    let window = ctx.content_rect();
    let strip = Rect::from_min_size(window.min + vec2(0.0, 56.0), vec2(window.width(), 22.0));
    let area = Area::new(Id::unique("not saving")).order(Order::Foreground).interactable(false);
    area.fixed_pos(strip.min).show(ctx, |ui| {
        let mut scene = Scene::new(strip.width(), strip.height());
        scene.fill(scene.frame(), Ink::Mistake);
        scene.maths_in(scene.frame().shrunk(3.0), text, Style::new(16.0, Ink::Reverse).bold());
        let painter = ctx.layer_painter(ui.layer_id());
        paint::items(&painter, &scene, pt(strip.left(), strip.top()), 1.0, look::palette(ctx));
        paint::describe(ui, strip, "not saving", text);
    });
}
