//! What the drawings of both chains share: their links, and their place beside a bank.

use std::ops::RangeInclusive;

use crate::scene::{Figure, Ink, Pen, Point, Rect, Scene, Space, props};

/// A chain with so many places in a row, and its bank.
pub struct Table {
    pub across: usize,
    pub size: Point,
    pub chain: Rect,
    pub bank: Rect,
    pub cards: Vec<Rect>,
}

impl Table {
    /// With the row length that suits the space best. `chain` gives the chain's size for each.
    pub fn best(
        space: Space,
        across: RangeInclusive<usize>,
        chain: impl Fn(usize) -> Point,
        cards: usize,
        card: Point,
    ) -> Self {
        let table = |across| {
            let (shared, cards) = space.share_with_bank(chain(across), cards, card);
            Self { across, size: shared.size, chain: shared.puzzle, bank: shared.aside, cards }
        };
        // A page gains nothing from more than fitting, so there the shortest that fits is best.
        let cost = |table: &Self| match space.scale(table.size) {
            scale if space.paper && scale >= 1.0 => (-1.0, table.size.y),
            scale => (-scale, 0.0),
        };
        let first = table(*across.start());
        across
            .skip(1)
            .map(table)
            .fold(first, |best, next| if cost(&next) < cost(&best) { next } else { best })
    }
}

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
