//! The chain as a winding line of places, or a row of triangles, with its bank of cards.

use super::{
    super::draw::{broken_link, link_pen},
    FactorChain, Rule,
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{CELL, Figure, Ink, Pen, Point, Rect, Scene, Style, Tabletop, props, pt},
    text::Text,
};

const CAPTION: Style = Style::new(33.0, Ink::Muted).small();
const CARD_WIDTH: f32 = 124.0;
/// From one place to the next. It is also the room for a caption.
const PITCH: Point = pt(248.0, 225.0);
const TRIANGLE_HEIGHT: f32 = 190.0;
/// Above the first row, for the word "Start".
const TOP: f32 = 38.0;
/// Under the last row, for its captions.
const FOOT: f32 = 48.0;

impl Surface for FactorChain {
    fn start(&self) -> Board {
        self.hand.start()
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.hand.size()
    }

    fn instruction(&self) -> Text {
        Text::of(self.data.rule.instruction())
    }

    fn gesture(&self) -> &'static str {
        "Drag a card to its place, or tap one and then the other."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        self.hand.tap(board, held, part)
    }

    fn draw(&self, view: &View) -> Scene {
        let size = |across| {
            let corners = self.places(across).into_iter().map(|place| place.at(1.0, 1.0));
            Rect::enclosing(corners).at(1.0, 1.0) + pt(0.0, FOOT)
        };
        let card_width =
            if self.data.cards.iter().all(|&card| card < 100) { CELL } else { CARD_WIDTH };
        let card = pt(card_width, 90.0);
        let (table, across) = Tabletop::in_rows(3..=5, size, self.hand.loose, card, view.space);
        let chain = table.puzzle;
        let places: Vec<Rect> =
            self.places(across).iter().map(|place| place.shifted(chain.at(0.0, 0.0))).collect();
        let mut scene = table.scene;
        for slots in self.links() {
            self.draw_link(&mut scene, chain, &places[slots.clone()], self.laid(view.board, slots));
        }
        if self.data.rule != Rule::FactFamily {
            scene.text(places[0].at(0.5, 0.0) - pt(0.0, 24.0), "Start", CAPTION.bold());
        }
        for (slot, place) in places.iter().enumerate() {
            let number = view.board.pick(slot).map(|card| self.numbers[card]);
            let label =
                format!("place {}, {}", slot + 1, number.map_or(Text::of("empty"), Text::of));
            scene.tile(Part::Slot(slot), place.rounded(14.0), view.fill(slot), Pen::EDGE, label);
            if let Some(number) = number {
                scene.maths_in(place.shrunk(7.0), number, view.style(slot));
            }
        }
        for (card, place) in table.tray.into_iter().enumerate() {
            let laid = view.board.slot_of(card).is_some();
            props::card(&mut scene, card, place, self.numbers[card], laid);
        }
        scene
    }
}

impl FactorChain {
    /// In rows as even as they can be, of at most so many. Triangles always stand in one row.
    fn places(&self, most_across: usize) -> Vec<Rect> {
        let size = self.hand.size();
        let place = |x: f32, y: f32| Rect::new(x * PITCH.x, y, CARD_WIDTH, CELL);
        if self.data.rule == Rule::FactFamily {
            let top = |slot: usize| if slot % 2 == 1 { 0.0 } else { TRIANGLE_HEIGHT };
            return (0..size).map(|slot| place(slot as f32 / 2.0, top(slot))).collect();
        }
        let across = size.div_ceil(size.div_ceil(most_across)).max(3).min(size);
        let winding = |slot: usize| {
            let row = slot / across;
            let along = slot % across;
            let col = if row.is_multiple_of(2) { along } else { across - 1 - along };
            place(col as f32, TOP + row as f32 * PITCH.y)
        };
        (0..size).map(winding).collect()
    }

    fn draw_link(&self, scene: &mut Scene, chain: Rect, places: &[Rect], link: Option<Vec<i64>>) {
        let rule = self.data.rule;
        let holds = link.as_ref().map(|link| rule.holds(link));
        let corners: Vec<Point> = places.iter().map(|place| place.centre()).collect();
        let bounds = Rect::enclosing(corners.iter().copied());
        let middle = bounds.centre();
        let pen = link_pen(holds);
        let caption_at = if corners.len() == 3 {
            let fill = if holds == Some(true) { Ink::GoodFill } else { Ink::Tint(3) };
            scene.shape(Figure::Polygon(corners), fill, Pen { width: pen.width.min(8.0), ..pen });
            bounds.at(0.5, 1.0) + pt(0.0, CELL / 2.0 + 28.0)
        } else {
            scene.stroke(Figure::Line(corners), pen);
            if bounds.height > 0.0 {
                // A link that turns down has its caption beside it, below those of the row above.
                let inwards = if middle.x < chain.centre().x { 1.0 } else { -1.0 };
                middle + pt(inwards * (PITCH.x / 2.0 + 16.0), 20.0)
            } else {
                middle + pt(0.0, CELL / 2.0 + 26.0)
            }
        };
        if holds == Some(false) {
            broken_link(scene, middle);
        }
        if let Some(link) = link {
            scene.maths_in(
                Rect::around(caption_at, PITCH.x - 20.0, 40.0),
                rule.caption(&link),
                CAPTION,
            );
        }
    }
}
