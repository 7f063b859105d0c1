//! The chain as a winding line of places, or a row of triangles, above its bank of cards.

use super::{
    super::{broken_link, link_pen},
    FactorChain, Rule,
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{CELL, Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
};

const CAPTION: Style = Style::new(33.0, Ink::Muted).small();
const CARD_WIDTH: f32 = 124.0;
/// From one place to the next. It is also the room for a caption.
const PITCH: Point = pt(248.0, 225.0);
const TRIANGLE_HEIGHT: f32 = 190.0;
/// Above the first row, for the word "Start".
const TOP: f32 = 44.0;

impl Surface for FactorChain {
    fn start(&self) -> Board {
        self.hand.start()
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.hand.size()
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = { self.data.rule.instruction().into() };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a card, then the place where it goes."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        self.hand.tap(board, held, part)
    }

    fn draw(&self, view: &View) -> Scene {
        let places = self.places(view.space.paper);
        let chain = places.iter().fold(places[0], |all, &place| all.union(place));
        let width = chain.right() + chain.x;
        let bank_width =
            if self.data.cards.iter().all(|&card| card < 100) { CELL } else { CARD_WIDTH };
        let room = Rect::new(4.0, chain.bottom() + 84.0, width - 8.0, 0.0);
        let bank = props::tray(room, self.hand.loose, bank_width, 90.0);
        let mut scene = Scene::new(width, bank.last().map_or(room.y, |card| card.bottom()) + 6.0);
        for slots in self.links() {
            self.draw_link(&mut scene, &places[slots.clone()], self.laid(view.board, slots));
        }
        if self.data.rule != Rule::FactFamily {
            scene.text(places[0].at(0.5, 0.0) - pt(0.0, 24.0), "Start", CAPTION.bold());
        }
        for (slot, place) in places.iter().enumerate() {
            let text = view.board.pick(slot).map(|card| self.numbers[card].to_string());
            let label = format!("place {}, {}", slot + 1, text.as_deref().unwrap_or("empty"));
            scene.tile(Part::Slot(slot), place.rounded(14.0), view.fill(slot), Pen::EDGE, label);
            if let Some(text) = text {
                scene.maths_in(place.shrunk(7.0), &text, view.style(slot));
            }
        }
        for (card, place) in bank.into_iter().enumerate() {
            props::card(
                &mut scene,
                card,
                place,
                &self.numbers[card].to_string(),
                view.board.slot_of(card).is_some(),
            );
        }
        scene
    }
}

impl FactorChain {
    fn places(&self, paper: bool) -> Vec<Rect> {
        let size = self.hand.size();
        let place = |x: f32, y: f32| Rect::new(12.0 + x * PITCH.x, y, CARD_WIDTH, CELL);
        if self.data.rule == Rule::FactFamily {
            let top = |slot: usize| if slot % 2 == 1 { 6.0 } else { 6.0 + TRIANGLE_HEIGHT };
            return (0..size).map(|slot| place(slot as f32 / 2.0, top(slot))).collect();
        }
        // Four across is the most that fits half a page.
        let across = size.div_ceil(size.div_ceil(if paper { 4 } else { 5 })).max(3).min(size);
        let winding = |slot: usize| {
            let (row, along) = (slot / across, slot % across);
            place(
                if row % 2 == 0 { along } else { across - 1 - along } as f32,
                TOP + row as f32 * PITCH.y,
            )
        };
        (0..size).map(winding).collect()
    }

    fn draw_link(&self, scene: &mut Scene, places: &[Rect], link: Option<Vec<i64>>) {
        let rule = self.data.rule;
        let holds = link.as_ref().map(|link| rule.holds(link));
        let corners: Vec<Point> = places.iter().map(|place| place.centre()).collect();
        let bounds = Rect::enclosing(corners.iter().copied());
        let (middle, pen) = (bounds.centre(), link_pen(holds));
        let caption_at = if corners.len() == 3 {
            let fill = if holds == Some(true) { Ink::GoodFill } else { Ink::Tint(3) };
            scene.shape(Figure::Polygon(corners), fill, Pen { width: pen.width.min(8.0), ..pen });
            bounds.at(0.5, 1.0) + pt(0.0, CELL / 2.0 + 28.0)
        } else {
            scene.stroke(Figure::Line(corners), pen);
            let inwards = if middle.x < scene.width / 2.0 { 1.0 } else { -1.0 };
            // A link that turns down has its caption beside it, below those of the row above.
            middle
                + if bounds.height > 0.0 {
                    pt(inwards * (PITCH.x / 2.0 + 16.0), 20.0)
                } else {
                    pt(0.0, CELL / 2.0 + 26.0)
                }
        };
        if holds == Some(false) {
            broken_link(scene, middle);
        }
        if let Some(link) = link {
            scene.maths_in(
                Rect::around(caption_at, PITCH.x - 20.0, 40.0),
                &rule.caption(&link),
                CAPTION,
            );
        }
    }
}
