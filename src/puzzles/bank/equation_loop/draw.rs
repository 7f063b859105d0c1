//! The loop on screen and paper: circles and cards in turn, clockwise round a ring.

use super::{
    Blanks, EquationLoop,
    card::{Card, SIDES},
};
use crate::{
    board::{Board, Part, Slot, Source},
    engine::{Keypad, Surface, Tap, View, gestures},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, Tabletop, props, pt},
    text::{Text, text},
};

/// The widths and heights of a loop's pieces.
struct Sizes {
    circle: Point,
    card: Point,
    /// From a circle to the next card, across and down.
    stride: Point,
}

const NUMBERS: Sizes =
    Sizes { circle: pt(124.0, 124.0), card: pt(132.0, 88.0), stride: pt(192.0, 168.0) };
const DECIMALS: Sizes =
    Sizes { circle: pt(140.0, 140.0), card: pt(172.0, 88.0), stride: pt(256.0, 176.0) };
/// Eight are flatter, so that their numbers can be as large.
const EIGHT_DECIMALS: Sizes =
    Sizes { circle: pt(168.0, 100.0), card: pt(172.0, 76.0), stride: pt(266.0, 146.0) };
const RATIOS: Sizes =
    Sizes { circle: pt(196.0, 104.0), card: pt(148.0, 112.0), stride: pt(256.0, 184.0) };

impl Surface for EquationLoop {
    fn start(&self) -> Board {
        let parts = self.slots_of(0).len();
        let circles = self
            .circles
            .iter()
            .flat_map(|&circle| (0..parts).map(move |part| Some(circle?.numbers()[part])));
        Board::of_numbers(std::iter::repeat_n(None, self.arrows()).chain(circles))
    }

    fn picks(&self, slot: Slot) -> usize {
        if slot < self.arrows() { self.cards.faces.len() } else { 0 }
    }

    fn instruction(&self) -> Text {
        if let Some(blanks) = self.data.blanks {
            return text!(
                "Put each card on an arrow, so that the loop works all the way round. Each empty circle is {place}.",
                place = blanks.place()
            );
        }
        let rule = if self.is_ratio() {
            "it turns one ratio into the next. Use only whole numbers. “Share 20” turns 2:3 into 8:12."
        } else {
            "the loop works all the way round. Every circle holds a whole number, 1 or more."
        };
        text!("Put each card on an arrow, so that {rule}", rule)
    }

    fn gesture(&self) -> &'static str {
        "Drag a card to an arrow, or tap both. Tap an empty circle to write in it."
    }

    fn keypad(&self) -> Keypad {
        Keypad::Number { point: self.data.blanks == Some(Blanks::Decimal), fraction: false }
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (held, part) {
            (Some(Part::Card(_)), Part::Spot(_)) => {
                Tap::default().noting("Cards go on the arrows. Circles are for writing in.")
            }
            (_, Part::Spot(_)) => Tap::default(),
            _ => gestures::lay_card(board, held, part, &self.cards.picks),
        }
    }

    fn slot_at(&self, part: Part) -> Option<Slot> {
        match part {
            Part::Slot(slot) | Part::Spot(slot) => Some(slot),
            _ => None,
        }
    }

    fn draw(&self, view: &View) -> Scene {
        let board = if view.finished { self.written_in(view.board) } else { view.board.clone() };
        let view = &View { board: &board, ..*view };
        let sizes = if self.is_ratio() {
            RATIOS
        } else {
            match self.data.blanks {
                Some(Blanks::Decimal) if self.arrows() == 8 => EIGHT_DECIMALS,
                Some(Blanks::Decimal) => DECIMALS,
                _ => NUMBERS,
            }
        };
        let pieces = 2 * self.arrows();
        let radius = 0.5 / (std::f32::consts::PI / pieces as f32).sin();
        let room = |piece: usize| {
            let way = Point::polar(radius, piece as f32 / pieces as f32);
            let size = [sizes.circle, sizes.card][piece % 2];
            Rect::around(pt(way.x * sizes.stride.x, way.y * sizes.stride.y), size.x, size.y)
        };
        let ring = (0..pieces).map(room).reduce(Rect::union).unwrap_or_default();
        let has_fractions = self.cards.faces.iter().any(|card| card.lines().1.has_fraction());
        let space = if has_fractions { view.space.for_fractions() } else { view.space };
        let mut table = match self.arrows() {
            ..6 => Tabletop::new(ring, self.arrows(), sizes.card, space),
            arrows => Tabletop::hollow(ring, arrows, sizes.card),
        };
        let rooms: Vec<Rect> = (0..pieces).map(|piece| room(piece).shifted(table.shift)).collect();
        for arrow in 0..self.arrows() {
            let from = rooms[2 * arrow].centre();
            let card = rooms[2 * arrow + 1].centre();
            let to = rooms[2 * self.next(arrow)];
            let pen = Pen::new(Ink::Strong(1), 8.0);
            table.scene.line(from, card, pen);
            props::arrow(&mut table.scene, card, edge_towards(to, card), pen);
        }
        for place in 0..self.arrows() {
            self.draw_circle(&mut table.scene, view, place, rooms[2 * place]);
            self.draw_arrow_card(&mut table.scene, view, place, rooms[2 * place + 1]);
        }
        self.draw_tray(&mut table, view.board);
        table.scene
    }
}

impl EquationLoop {
    fn draw_tray(&self, table: &mut Tabletop, board: &Board) {
        let spare = self.cards.spare(board);
        for (card, &pick) in self.cards.picks.iter().enumerate() {
            let face = self.cards.faces[pick];
            let is_laid = self.cards.is_laid(card, &spare);
            table.card(card, "", &self.named(face).to_string(), is_laid);
            let style = if is_laid { Style::new(0.0, Ink::Muted) } else { Style::GIVEN };
            self.draw_face(&mut table.scene, table.tray[card], face, style);
        }
    }

    /// A finished board with any circles that the pupil did in their head.
    fn written_in(&self, board: &Board) -> Board {
        let mut board = board.clone();
        for arrow in (0..self.arrows()).chain(0..self.arrows()) {
            if let Some(card) = self.card(&board, arrow)
                && let Some(from) = self.amount(&board, arrow)
                && let Some(made) = card.apply(from)
                && self.amount(&board, self.next(arrow)).is_none()
                && self.missed_place(self.next(arrow), made).is_none()
            {
                board.apply(&self.write(self.next(arrow), made), Source::Shown);
            }
        }
        board
    }

    fn draw_circle(&self, scene: &mut Scene, view: &View, circle: usize, room: Rect) {
        let slots = self.slots_of(circle);
        let pen = Pen::new(Ink::Line, 4.0);
        if self.is_ratio() {
            scene.shape(room.rounded(room.height / 2.0), view.fill(slots.start), pen);
            scene.text(room.centre(), ":", Style::GIVEN.sized(52.0));
        }
        for (side, slot) in slots.enumerate() {
            let minus = self.has_minus(circle).then_some('−');
            let text = view.entry(slot).map(|digits| text!("{minus}{digits}", minus, digits));
            let contents = text.as_ref().map_or("empty".into(), Text::to_string);
            let inside = if self.is_ratio() {
                let half = Rect::around(room.at([0.26, 0.74][side], 0.5), 76.0, 76.0);
                let pen = if view.board.is_given(slot) { Pen::NONE } else { Pen::GRID };
                let label = format!("circle {}, {}, {contents}", circle + 1, SIDES[side]);
                scene.tile(Part::Spot(slot), half.rounded(26.0), view.fill(slot), pen, label);
                half.shrunk(4.0)
            } else {
                let disc = if room.width > room.height {
                    room.rounded(room.height / 2.0)
                } else {
                    Figure::Circle(room.centre(), room.width / 2.0)
                };
                let label = format!("circle {}, {contents}", circle + 1);
                scene.tile(Part::Spot(slot), disc, view.fill(slot), pen, label);
                room.shrunk(10.0)
            };
            if let Some(text) = &text {
                scene.maths_in(
                    inside,
                    text,
                    view.style(slot).sized(if self.is_ratio() { 58.0 } else { 64.0 }),
                );
            } else if let Some(minus) = minus {
                scene.text(room.at(0.22, 0.5), minus, Style::new(56.0, Ink::Given));
            }
        }
    }

    fn draw_arrow_card(&self, scene: &mut Scene, view: &View, arrow: usize, room: Rect) {
        let card = self.card(view.board, arrow);
        let label = format!(
            "arrow {}, {}",
            arrow + 1,
            card.map_or(Text::of("empty"), |card| self.named(card))
        );
        let (fill, pen) = if card.is_some() {
            (Ink::Tint(3), Pen::EDGE)
        } else {
            (Ink::Cell, Pen::EDGE.dashed())
        };
        scene.tile(Part::Slot(arrow), room.rounded(14.0), fill, pen, label);
        if let Some(card) = card {
            self.draw_face(scene, room, card, view.style(arrow));
        }
    }

    fn draw_face(&self, scene: &mut Scene, room: Rect, card: Card, style: Style) {
        let (heading, line) = card.lines();
        if self.is_ratio() {
            scene.text(room.at(0.5, 0.24), heading, Style::new(35.0, style.ink).small());
            scene.maths_in(
                Rect::around(room.at(0.5, 0.68), room.width - 14.0, 50.0),
                &line,
                style.sized(52.0),
            );
        } else {
            scene.maths_in(room.shrunk(7.0), &line, style.sized(56.0));
        }
    }
}

/// Where a line from `outside` to the middle of a round-ended shape stops, just short of it.
fn edge_towards(shape: Rect, outside: Point) -> Point {
    let way = (outside - shape.centre()).unit();
    let straight = (shape.width - shape.height) / 2.0;
    let is_clear = |offset: &Point| {
        pt((offset.x.abs() - straight).max(0.0), offset.y).length() > shape.height / 2.0 + 3.0
    };
    shape.centre()
        + (0..200u8).map(|distance| way * f32::from(distance)).find(is_clear).unwrap_or_default()
}
