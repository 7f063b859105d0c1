//! A QR code on the screen: black on white in every theme, with each square a whole number of pixels.

use egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};

use super::paint;
use crate::scene::Qr;

/// As large as fits. A screen reader is given its link.
pub fn show(ui: &Ui, room: Rect, qr: &Qr, link: &str) {
    let sharpness = ui.ctx().pixels_per_point();
    let squares = (qr.side + 2 * Qr::BORDER) as f32;
    let square = (room.size().min_elem() * sharpness / squares).floor().max(1.0) / sharpness;
    let size = Vec2::splat(squares * square);
    let whole = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(sharpness), size);
    let corner = whole.min + Vec2::splat(Qr::BORDER as f32 * square);
    // A mesh has no soft edges, which would show as lines between the rows.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(whole, Color32::WHITE);
    for run in &qr.runs {
        let at = corner + vec2(run.x, run.y) * square;
        mesh.add_colored_rect(
            Rect::from_min_size(at, vec2(run.width, 1.0) * square),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    paint::describe(ui, whole, "qr code", &format!("QR code for {link}"));
}
