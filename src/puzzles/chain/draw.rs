//! The links of both chains.

use crate::scene::{Figure, Ink, Pen, Point, Rect, Scene, props};

/// The pen for a link that holds, fails, or still lacks a card.
pub fn link_pen(holds: Option<bool>) -> Pen {
    match holds {
        Some(true) => Pen::new(Ink::Good, 12.0),
        Some(false) => Pen::new(Ink::Mistake, 5.0),
        None => Pen::new(Ink::Faint, 8.0),
    }
}

/// Marks a link that fails.
pub fn broken_link(scene: &mut Scene, centre: Point) {
    scene.fill(Figure::Circle(centre, 18.0), Ink::Mistake);
    props::cross(scene, Rect::around(centre, 16.0, 16.0), Pen::new(Ink::Reverse, 4.5));
}
