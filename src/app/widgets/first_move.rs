//! A finger that shows how a move is made. It is only painted, so it blocks no tap or key.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::{look, paint, pen::Placed};
use crate::{
    board::Part,
    engine::{Game, Keypad, View},
    scene::{self, Ink, Region, Scene, Space, pt},
};

pub const SECONDS: f32 = 4.0;
/// The hand's own size, from its fingertip down and to the right.
const HAND: egui::Vec2 = vec2(40.0, 72.0);

/// `age` is the seconds since the board was opened, and `keys` is where its keypad is.
pub fn show(ui: &Ui, game: &Game, board: &Placed, keys: Rect, age: f32) {
    if age >= SECONDS {
        return;
    }
    let space = Space { size: pt(board.room.width(), board.room.height()), paper: false };
    let scene = game.surface.draw(&View::of(&game.surface.start()).within(space));
    let Some(places) = places(game, &scene, board, keys) else { return };
    // Each place in turn, twice over. The hand never travels, so it crosses no number.
    let beats = 4.0 * age / SECONDS;
    let place = places[beats as usize % 2];
    let beat = beats.fract();
    let ring = look::ink(ui.ctx(), Ink::Focus).gamma_multiply(1.0 - beat);
    ui.painter().rect_stroke(
        place.expand(2.0 + 8.0 * beat),
        look::RADIUS,
        Stroke::new(6.0, ring),
        StrokeKind::Outside,
    );
    // It keeps to the lower right of its place, clear of what is written there and next door.
    let scale = (0.45 * place.height() / HAND.y).min(1.0);
    let tip = place.right_bottom() - HAND * scale - vec2(2.0, 4.0 * (1.0 - beat));
    let hand = [
        (vec2(-9.0, -6.0), vec2(18.0, 54.0)),
        (vec2(-12.0, 26.0), vec2(52.0, 46.0)),
        (vec2(-26.0, 36.0), vec2(30.0, 17.0)),
    ];
    let covered = Rect::from_min_max(
        place.right_bottom() - (HAND + vec2(28.0, 12.0)) * scale,
        place.right_bottom(),
    );
    let is_clear = scene.texts().all(|text| !on_screen(text.bounds(), board).intersects(covered));
    for (rim, ink) in [(2.0, Ink::Line), (0.0, Ink::FocusFill)].into_iter().filter(|_| is_clear) {
        for (corner, size) in hand {
            let part = Rect::from_min_size(tip + corner * scale, size * scale);
            ui.painter().rect_filled(part.expand(rim), 15.0 * scale, look::ink(ui.ctx(), ink));
        }
    }
    ui.ctx().request_repaint();
}

/// The two taps of some move. Where one tap makes a move, it is two of the choices, so as to favour neither.
fn places(game: &Game, scene: &Scene, board: &Placed, keys: Rect) -> Option<[Rect; 2]> {
    let surface = &game.surface;
    let start = surface.start();
    let mut tiles: Vec<_> = scene.tiles().collect();
    // A child will try the place that is pointed to, so for typing it is one that can be worked out.
    let step = game.proof.as_ref().filter(|_| surface.keypad() != Keypad::None);
    let workable = step.and_then(|proof| Some(proof.next_step(&start)?.edits.first()?.slot));
    tiles.sort_by_key(|tile| {
        let is_workable = workable.is_some() && surface.slot_at(tile.part) == workable;
        (!matches!(tile.part, Part::Card(_)), !is_workable)
    });
    let room = |tile: &Region| on_screen(tile.figure.bounds(), board);
    tiles.iter().find_map(|first| {
        let tap = surface.tap(&start, None, first.part);
        let is_open = surface.slot_at(first.part).is_some_and(|slot| !start.is_given(slot));
        let moves = |tile: &&&Region| {
            tile.part != first.part && !surface.tap(&start, tap.held, tile.part).edits.is_empty()
        };
        let second = if tap.held.is_some() || !tap.edits.is_empty() {
            room(tiles.iter().find(moves)?)
        } else if is_open && surface.keypad() != Keypad::None {
            keys
        } else {
            return None;
        };
        Some([room(first), second])
    })
}

fn on_screen(bounds: scene::Rect, board: &Placed) -> Rect {
    (paint::to_rect(bounds) * board.scale).translate(vec2(board.corner.x, board.corner.y))
}
