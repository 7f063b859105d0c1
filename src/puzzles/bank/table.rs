//! A puzzle's scene, with a tray of cards beside it, below it or in its middle.

use crate::{
    scene::{Cells, Point, Rect, Scene, Space, props, pt},
    text::Piece,
};

pub struct Table {
    pub scene: Scene,
    /// Moves a point of the puzzle into the scene.
    pub shift: Point,
    /// A place for each card.
    pub tray: Vec<Rect>,
}

impl Table {
    /// `puzzle` is the room that the drawing takes, and `card` a card's width and height.
    pub fn new(puzzle: Rect, cards: usize, card: Point, space: Space) -> Self {
        let (shared, tray) = space.share_with_bank(pt(puzzle.width, puzzle.height), cards, card);
        Self { scene: shared.scene(), shift: shared.puzzle.centre() - puzzle.centre(), tray }
    }

    /// With the tray in the middle of a puzzle that has room for it there.
    pub fn hollow(puzzle: Rect, cards: usize, card: Point) -> Self {
        let across = (1..cards).find(|across| across * across >= cards).unwrap_or(1);
        let scene =
            Scene::new(puzzle.width + 2.0 * Cells::MARGIN, puzzle.height + 2.0 * Cells::MARGIN);
        let centre = scene.frame().centre();
        let room =
            Rect::around(centre, span(across, card.x) + 1.0, span(cards.div_ceil(across), card.y));
        Self {
            scene,
            shift: centre - puzzle.centre(),
            tray: props::tray(room, cards, card.x, card.y),
        }
    }

    /// Draws a card, bare if `text` is empty. Two may be alike, so the label has its place too.
    pub fn card(&mut self, card: usize, text: impl Piece, name: &str, laid: bool) {
        props::card(&mut self.scene, card, self.tray[card], text, laid);
        if let Some(region) = self.scene.regions.last_mut() {
            region.label = format!("card {}, {name}{}", card + 1, if laid { ", laid" } else { "" });
        }
    }
}

/// The length of so many cards in a line.
fn span(cards: usize, side: f32) -> f32 {
    cards as f32 * (side + props::GAP) - props::GAP
}
