//! The signs at the two ends of a maze.

use crate::scene::{Figure, Ink, Pen, Rect, Scene, Style, props};

pub const CAPTION: Style = Style::new(32.0, Ink::Given).bold().small();

/// An arrow across the room, from left to right.
pub fn way_in(scene: &mut Scene, room: Rect) {
    props::arrow(
        scene,
        room.at(0.0, 0.5),
        room.at(1.0, 0.5),
        Pen::new(Ink::Good, room.width / 8.0),
    );
}

pub fn flag(scene: &mut Scene, room: Rect) {
    scene.fill(
        Figure::Polygon(vec![room.at(0.2, 0.0), room.at(1.0, 0.3), room.at(0.2, 0.6)]),
        Ink::Good,
    );
    scene.line(room.at(0.2, 0.0), room.at(0.2, 1.0), Pen::new(Ink::Line, room.width / 12.0));
}
