//! A puzzle's scene, with a bank of cards beside it, below it or in its middle.

use std::ops::RangeInclusive;

use super::{Cells, Point, Rect, Scene, Space, props, pt};
use crate::text::Piece;

pub struct Tabletop {
    pub scene: Scene,
    /// Moves a point of the puzzle into the scene.
    pub shift: Point,
    /// Where the puzzle and the bank lie in the scene.
    pub puzzle: Rect,
    pub bank: Rect,
    /// A place for each card.
    pub tray: Vec<Rect>,
}

impl Tabletop {
    /// `puzzle` is the room that the drawing takes, and `card` a card's width and height.
    pub fn new(puzzle: Rect, cards: usize, card: Point, space: Space) -> Self {
        let in_rows = |rows: usize| bank_size(cards, cards.div_ceil(rows), card);
        let shared = space.share(pt(puzzle.width, puzzle.height), (1..=cards).map(in_rows));
        Self::of(shared.scene(), puzzle, shared.puzzle.centre(), shared.aside, cards, card)
    }

    /// With the bank in the middle of a puzzle that has room for it there.
    pub fn hollow(puzzle: Rect, cards: usize, card: Point) -> Self {
        let across = (1..cards).find(|across| across * across >= cards).unwrap_or(1);
        let scene =
            Scene::new(puzzle.width + 2.0 * Cells::MARGIN, puzzle.height + 2.0 * Cells::MARGIN);
        let centre = scene.frame().centre();
        let size = bank_size(cards, across, card);
        Self::of(scene, puzzle, centre, Rect::around(centre, size.x, size.y), cards, card)
    }

    /// For a puzzle that is wrapped into rows, whose size `wrapped` gives for each length of row.
    /// Also returns the length that suits the space best.
    pub fn in_rows(
        lengths: RangeInclusive<usize>,
        wrapped: impl Fn(usize) -> Point,
        cards: usize,
        card: Point,
        space: Space,
    ) -> (Self, usize) {
        let laid_out = |length| {
            let size = wrapped(length);
            (Self::new(Rect::new(0.0, 0.0, size.x, size.y), cards, card, space), length)
        };
        // A page gains nothing from more than fitting, so there the shortest that fits is best.
        let cost = |(table, _): &(Self, usize)| match space.scale(table.size()) {
            scale if space.paper && scale >= 1.0 => (-1.0, table.scene.height),
            scale => (-scale, 0.0),
        };
        let cheaper = |best, next| if cost(&next) < cost(&best) { next } else { best };
        let first = laid_out(*lengths.start());
        lengths.skip(1).map(laid_out).fold(first, cheaper)
    }

    fn of(
        scene: Scene,
        puzzle: Rect,
        centre: Point,
        bank: Rect,
        cards: usize,
        card: Point,
    ) -> Self {
        let shift = centre - puzzle.centre();
        // The half unit keeps rounding from pushing the last card of a row down.
        let room = Rect { x: bank.x - 0.5, width: bank.width + 1.0, ..bank };
        let tray = props::tray(room, cards, card.x, card.y);
        Self { scene, shift, puzzle: puzzle.shifted(shift), bank, tray }
    }

    pub fn size(&self) -> Point {
        pt(self.scene.width, self.scene.height)
    }

    /// Draws a card, bare if `text` is empty. Two may be alike, so the label has its place too.
    pub fn card(&mut self, card: usize, text: impl Piece, name: &str, laid: bool) {
        props::card(&mut self.scene, card, self.tray[card], text, laid);
        if let Some(region) = self.scene.regions.last_mut() {
            region.label = format!("card {}, {name}{}", card + 1, if laid { ", laid" } else { "" });
        }
    }
}

fn bank_size(cards: usize, across: usize, card: Point) -> Point {
    let span = |count: usize, side: f32| count as f32 * (side + props::GAP) - props::GAP;
    pt(span(across, card.x), span(cards.div_ceil(across), card.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bank_goes_beside_in_a_wide_space_and_below_in_a_tall_one() {
        let [wide, tall] = [pt(1200.0, 500.0), pt(500.0, 900.0)].map(|size| {
            let puzzle = Rect::new(0.0, 0.0, 500.0, 500.0);
            Tabletop::new(puzzle, 6, pt(100.0, 100.0), Space { size, paper: false })
        });
        assert!(wide.bank.x > wide.puzzle.right() && tall.bank.y > tall.puzzle.bottom());
        assert!(wide.tray.iter().all(|card| wide.bank.contains(card.centre())));
    }
}
