//! Chains: lay every card in a line, so that each link holds.

mod count;
mod domino;
mod factor;
mod hand;

pub use domino::DominoChain;
pub use factor::FactorChain;

use crate::scene::{Figure, Ink, Pen, Point, Rect, Scene, props};

/// The pen for a link that holds, fails, or still lacks a card.
fn link_pen(holds: Option<bool>) -> Pen {
    match holds {
        Some(true) => Pen::new(Ink::Good, 12.0),
        Some(false) => Pen::new(Ink::Mistake, 5.0),
        None => Pen::new(Ink::Faint, 8.0),
    }
}

/// Marks a link that fails.
fn broken_link(scene: &mut Scene, centre: Point) {
    scene.fill(Figure::Circle(centre, 18.0), Ink::Mistake);
    props::cross(scene, Rect::around(centre, 16.0, 16.0), Pen::new(Ink::Reverse, 4.5));
}
