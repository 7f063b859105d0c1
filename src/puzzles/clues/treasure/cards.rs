//! The landmarks' cards, each with its pair of coordinates: beside the map, or on paper beneath it.

use super::{AXES, Treasure, icons, sentences::point, slot};
use crate::{
    board::Part,
    engine::View,
    scene::{Ink, Pen, Point, Rect, Scene, Style, props, pt},
    text::Text,
};

const NAME: Style = Style::new(42.0, Ink::Given).small();
const PAIR_ON_PAPER: Style = Style::new(34.0, Ink::Given).small();
const PAIR_ON_SCREEN: Style = Style::new(61.0, Ink::Given);
const HEIGHT_ON_PAPER: f32 = 186.0;
const HEIGHT_ON_SCREEN: f32 = 166.0;
/// On paper, the box under a card for its letter.
const LETTER_HEIGHT: f32 = 100.0;
/// On a screen, the least side of the box for a coordinate, and the room for a bracket or a comma.
const BOX: f32 = 88.0;
const MARK: f32 = 26.0;
/// A word should read along one line.
const MOST_IN_A_LINE: usize = 7;

/// Where the map and the cards lie in a picture of this size.
pub struct Plan {
    pub size: Point,
    /// Its top left corner.
    pub map: Point,
    pub cards: Vec<Rect>,
}

impl Treasure {
    /// `map` is the size of the map.
    pub(super) fn plan(&self, map: Point, paper: bool) -> Plan {
        let count = self.landmarks().len();
        let in_a_line = count.min(MOST_IN_A_LINE) as f32;
        let name = self.data.landmarks.iter().map(|name| NAME.width(name)).fold(104.0, f32::max);
        let widest = |style: Style| {
            let ends = [self.data.x, self.data.y].concat();
            ends.into_iter().map(|end| style.maths_width(end)).fold(0.0, f32::max)
        };
        if paper {
            let card = name.max(2.0 * widest(PAIR_ON_PAPER) + 44.0) + 14.0;
            let height = HEIGHT_ON_PAPER + if self.has_letters() { LETTER_HEIGHT } else { 0.0 };
            let width = map.x.max(in_a_line * (card + props::GAP));
            let cards =
                props::tray(Rect::new(4.0, map.y + 8.0, width - 8.0, 0.0), count, card, height);
            let size = pt(width, cards.last().map_or(map.y, |card| card.bottom() + 6.0));
            return Plan { size, map: pt((width - map.x) / 2.0, 0.0), cards };
        }
        let pair = 2.0 * BOX.max(widest(PAIR_ON_SCREEN) + 12.0) + 3.0 * MARK;
        let step = pt(pair.max(name + 110.0), HEIGHT_ON_SCREEN) + pt(8.0, 8.0);
        let height = map.y.max(in_a_line * step.y);
        let corner = pt(map.x + 8.0, (height - in_a_line * step.y) / 2.0 + 4.0);
        let place = |card: usize| {
            let [across, down] = [card / MOST_IN_A_LINE, card % MOST_IN_A_LINE].map(|n| n as f32);
            Rect::new(across * step.x, down * step.y, step.x - 8.0, HEIGHT_ON_SCREEN)
                .shifted(corner)
        };
        Plan {
            size: pt(corner.x + count.div_ceil(MOST_IN_A_LINE) as f32 * step.x, height),
            map: pt(0.0, (height - map.y) / 2.0),
            cards: self.landmarks().map(place).collect(),
        }
    }

    pub(super) fn draw_card(&self, scene: &mut Scene, landmark: usize, place: Rect, view: &View) {
        let (name, spot) = (&self.data.landmarks[landmark], self.spot_of(view.board, landmark));
        let letter = if view.finished { spot.and_then(|spot| self.letter_at(spot)) } else { None };
        let fill = match spot {
            _ if view.finished => Ink::GoodFill,
            Some(_) => Ink::Cell,
            None => Ink::Tint(3),
        };
        let label = match spot {
            Some(spot) => format!("{name}, {}", point(spot)),
            None => format!("{name}, not on the map"),
        };
        let card = if view.space.paper { Rect { height: HEIGHT_ON_PAPER, ..place } } else { place };
        scene.tile(Part::Card(landmark), card.rounded(14.0), fill, Pen::EDGE, label);
        if view.space.paper {
            self.fill_printed_card(scene, landmark, card, letter, view);
        } else {
            self.fill_card(scene, landmark, card, letter, view);
        }
    }

    /// At the end, the `letter` takes the place of the picture.
    fn fill_card(
        &self,
        scene: &mut Scene,
        landmark: usize,
        card: Rect,
        letter: Option<char>,
        view: &View,
    ) {
        let (name, icon) = (&self.data.landmarks[landmark], card.at(0.0, 0.0) + pt(46.0, 37.0));
        match letter {
            Some(letter) => scene.text(icon, letter, Style::GIVEN.sized(76.0)),
            None => icons::draw(scene, Rect::around(icon, 58.0, 58.0), landmark, name),
        }
        scene.text(icon + pt(42.0, 0.0), name, NAME.left());
        let level = card.bottom() - 6.0 - BOX / 2.0;
        let width = (card.width - 3.0 * MARK) / 2.0;
        let mark_at = |mark: usize| card.x + MARK / 2.0 + mark as f32 * (width + MARK);
        for (number, mark) in ["(", ",", ")"].into_iter().enumerate() {
            scene.text(pt(mark_at(number), level), mark, PAIR_ON_SCREEN);
        }
        for (axis, axis_name) in AXES.into_iter().enumerate() {
            let room = Rect::around(pt(mark_at(axis) + (width + MARK) / 2.0, level), width, BOX);
            let (mut shown, mut ink) =
                (self.coordinate(view.board, landmark, axis), view.ink(slot(landmark, axis)));
            if let Some(boxes) = self.boxes(landmark) {
                (shown, ink) = (self.written(view.board, landmark, axis), view.ink(boxes[axis]));
                let holds = shown.map_or_else(|| Text::of("empty"), Text::of);
                let label = format!("{axis_name} of {name}, {holds}");
                scene.tile(
                    Part::Slot(boxes[axis]),
                    room.rounded(10.0),
                    Ink::Cell,
                    Pen::EDGE,
                    label,
                );
            }
            if let Some(number) = shown {
                // Low in its box, clear of a badge in the corner.
                scene.maths(room.centre() + pt(0.0, 8.0), number, PAIR_ON_SCREEN.inked(ink));
            }
        }
    }

    fn fill_printed_card(
        &self,
        scene: &mut Scene,
        landmark: usize,
        card: Rect,
        letter: Option<char>,
        view: &View,
    ) {
        let name = &self.data.landmarks[landmark];
        let down = |distance| card.at(0.5, 0.0) + pt(0.0, distance);
        icons::draw(scene, Rect::around(down(48.0), 68.0, 68.0), landmark, name);
        scene.text(down(110.0), name, NAME);
        if let Some(spot) = self.spot_of(view.board, landmark) {
            scene.maths(down(156.0), point(spot), PAIR_ON_PAPER.inked(view.ink(slot(landmark, 0))));
        } else {
            // A pencil needs more room between the brackets than type does.
            for (across, mark) in [(0.1, "("), (0.5, ","), (0.9, ")")] {
                scene.text(pt(card.at(across, 0.0).x, down(156.0).y), mark, PAIR_ON_PAPER);
            }
        }
        if self.has_letters() {
            let letter_box = Rect { y: card.bottom() + 8.0, height: LETTER_HEIGHT - 8.0, ..card };
            scene.shape(letter_box.rounded(6.0), Ink::Cell, Pen::BORDER);
            if let Some(letter) = letter {
                scene.text(letter_box.centre(), letter, Style::GIVEN);
            }
        }
    }
}
