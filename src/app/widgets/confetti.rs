//! A short shower of little bricks when a puzzle is solved.

use egui::{Rect, Shape, Stroke, Ui, emath::Rot2, vec2};

use super::look;
use crate::{rng::Rng, scene::Ink};

const SECONDS: f32 = 2.6;
const PIECES: usize = 110;

/// `age` is the seconds since the puzzle was solved.
pub fn show(ui: &Ui, room: Rect, age: f32) {
    if age >= SECONDS {
        return;
    }
    let mut rng = Rng::from_number(1);
    for piece in 0..PIECES {
        let mut spread = || rng.range(-100..=100) as f32 / 100.0;
        let across = spread() * 0.32;
        let up = 1.15 + spread() * 0.3;
        let spin = spread() * 7.0;
        let centre = room.center_bottom()
            + vec2(across * age, 0.6 * age * age - up * age * 1.1) * room.size();
        let corners = [(-10.0, -6.0), (10.0, -6.0), (10.0, 6.0), (-10.0, 6.0)]
            .map(|(x, y)| centre + Rot2::from_angle(spin * age) * vec2(x, y));
        let colour = look::ink(ui.ctx(), Ink::Strong(piece))
            .gamma_multiply((2.0 * (SECONDS - age)).min(1.0));
        ui.painter_at(room).add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
    ui.ctx().request_repaint();
}
