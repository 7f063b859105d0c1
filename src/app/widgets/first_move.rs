//! A finger that shows how a move is made. It is only painted, so it blocks no tap or key.

use egui::{Pos2, Rect, Stroke, Ui, pos2, vec2};

use super::{look, pen::Placed};
use crate::{
    board::Part,
    engine::{Game, Keypad, View},
    scene::{Ink, Space, pt},
};

pub const SECONDS: f32 = 4.0;

/// `age` is the seconds since the board was opened, and `keys` is where its keypad is.
pub fn show(ui: &Ui, game: &Game, board: &Placed, keys: Rect, age: f32) {
    let Some([from, to]) = places(game, board, keys).filter(|_| age < SECONDS) else { return };
    // Twice over: a tap, a glide and a tap.
    let beat = age % (SECONDS / 2.0) / (SECONDS / 2.0);
    let glide = egui::emath::ease_in_ease_out(((beat - 0.3) / 0.35).clamp(0.0, 1.0));
    let (tip, ink) = (from.lerp(to, glide), look::ink(ui.ctx(), Ink::Focus));
    for ripple in
        [beat / 0.3, (beat - 0.65) / 0.3].into_iter().filter(|ripple| (0.0..1.0).contains(ripple))
    {
        ui.painter().circle_stroke(
            tip,
            14.0 + 34.0 * ripple,
            Stroke::new(6.0, ink.gamma_multiply(1.0 - ripple)),
        );
    }
    let hand = [
        Rect::from_min_size(tip + vec2(-9.0, -6.0), vec2(18.0, 54.0)),
        Rect::from_min_size(tip + vec2(-12.0, 26.0), vec2(52.0, 46.0)),
        Rect::from_min_size(tip + vec2(-26.0, 36.0), vec2(30.0, 17.0)),
    ];
    for (rim, ink) in [(2.5, Ink::Line), (0.0, Ink::FocusFill)] {
        for part in hand {
            ui.painter().rect_filled(part.expand(rim), 15.0, look::ink(ui.ctx(), ink));
        }
    }
    ui.ctx().request_repaint();
}

/// The two taps of some move, which need not be a right one.
fn places(game: &Game, board: &Placed, keys: Rect) -> Option<[Pos2; 2]> {
    let (surface, start) = (&game.surface, game.surface.start());
    let space = Space { size: pt(board.room.width(), board.room.height()), paper: false };
    let scene = surface.draw(&View::of(&start).within(space));
    let mut tiles: Vec<_> = scene.tiles().collect();
    tiles.sort_by_key(|tile| !matches!(tile.part, Part::Card(_)));
    let centre = |tile: &crate::scene::Region| {
        let at = board.corner + tile.figure.bounds().centre() * board.scale;
        pos2(at.x, at.y)
    };
    tiles.iter().find_map(|first| {
        let tap = surface.tap(&start, None, first.part);
        let is_open = surface.slot_at(first.part).is_some_and(|slot| !start.is_given(slot));
        let second = if tap.held.is_some() {
            centre(
                tiles
                    .iter()
                    .find(|second| !surface.tap(&start, tap.held, second.part).edits.is_empty())?,
            )
        } else if !tap.edits.is_empty() {
            centre(first)
        } else if is_open && surface.keypad() != Keypad::None {
            keys.center()
        } else {
            return None;
        };
        Some([centre(first), second])
    })
}
