//! The landmarks' cards, each with its pair of coordinates, and how they share the room with the map.

use super::{AXES, Treasure, icons, sentences::point, slot};
use crate::{
    board::Part,
    engine::View,
    scene::{Axes, CELL, Ink, Pen, Point, Rect, Scene, Shared, Space, Style, props, pt},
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
const AXIS_NUMBERS: Style = Style::new(34.0, Ink::Given).small();
/// Between cards on a screen.
const GAP: f32 = 8.0;
/// How far apart a screen may draw the map's lines.
const STEPS: [f32; 9] = [100.0, 110.0, 120.0, 130.0, 140.0, 155.0, 170.0, 190.0, 210.0];
/// The least scale at which the back row can read the clues.
const READABLE: f32 = 0.45;
/// On a screen too small for that, the share of their largest size that the clues keep.
const KEPT: f32 = 0.92;

/// Where the map and the cards lie in a picture of this size.
pub struct CardLayout {
    pub size: Point,
    pub axes: Axes,
    pub cards: Vec<Rect>,
}

impl Treasure {
    /// With the largest map that leaves the clues readable. `list` is the sizes that they can take.
    pub(super) fn plan(&self, space: Space, list: &[Point]) -> (CardLayout, Shared) {
        let sharing = |plan: CardLayout| {
            let shared = space.share(plan.size, list.iter().copied());
            (plan, shared)
        };
        if space.paper {
            return sharing(self.printed_plan());
        }
        let card = self.card_on_screen();
        let plans = STEPS.into_iter().flat_map(|step| self.plans_on_screen(step, card));
        let ways: Vec<(CardLayout, Shared)> = plans.map(sharing).collect();
        let scale = |(_, shared): &(CardLayout, Shared)| space.scale(shared.size);
        let largest = ways.iter().map(scale).fold(0.0, f32::max);
        let least = if largest >= READABLE { READABLE } else { largest * KEPT };
        let square = |way: &(CardLayout, Shared)| scale(way) * way.0.axes.step;
        ways.into_iter()
            .filter(|way| scale(way) >= least)
            .max_by(|one, other| square(one).total_cmp(&square(other)))
            .unwrap_or_else(|| sharing(self.printed_plan()))
    }

    /// The map's size, and its axes as they lie from its top left corner.
    fn map(&self, step: f32) -> (Point, Axes) {
        let x = self.data.x;
        let y = self.data.y;
        let numbers = AXIS_NUMBERS.maths_width(y[0]).max(AXIS_NUMBERS.maths_width(y[1]));
        let corner = pt((numbers + 40.0).max(66.0), Axes::MARGIN);
        let lines = pt((x[1] - x[0]) as f32, (y[1] - y[0]) as f32) * step;
        (corner + lines + pt(Axes::MARGIN, 66.0), Axes { x, y, corner, step })
    }

    fn widest_name(&self) -> f32 {
        self.data.landmarks.iter().map(|name| NAME.width(name)).fold(104.0, f32::max)
    }

    fn widest_coordinate(&self, style: Style) -> f32 {
        let ends = [self.data.x, self.data.y].concat();
        ends.into_iter().map(|end| style.maths_width(end)).fold(0.0, f32::max)
    }

    fn printed_plan(&self) -> CardLayout {
        let count = self.landmarks().len();
        let (map, mut axes) = self.map(CELL);
        let pair = 2.0 * self.widest_coordinate(PAIR_ON_PAPER) + 44.0;
        let card = self.widest_name().max(pair) + 14.0;
        let height = HEIGHT_ON_PAPER + if self.has_letters() { LETTER_HEIGHT } else { 0.0 };
        let width = map.x.max(count.min(MOST_IN_A_LINE) as f32 * (card + props::GAP));
        let cards = props::tray(Rect::new(4.0, map.y + 8.0, width - 8.0, 0.0), count, card, height);
        let size = pt(width, cards.last().map_or(map.y, |card| card.bottom() + 6.0));
        axes.corner.x += (width - map.x) / 2.0;
        CardLayout { size, axes, cards }
    }

    fn card_on_screen(&self) -> Point {
        let pair = 2.0 * BOX.max(self.widest_coordinate(PAIR_ON_SCREEN) + 12.0) + 3.0 * MARK;
        pt(pair.max(self.widest_name() + 110.0), HEIGHT_ON_SCREEN)
    }

    /// With the cards down the side of the map, and along its foot.
    fn plans_on_screen(&self, step: f32, card: Point) -> [CardLayout; 2] {
        let count = self.landmarks().len();
        let (map, axes) = self.map(step);
        let pitch = card + pt(GAP, GAP);
        let line = count.min(MOST_IN_A_LINE) as f32;
        let lines = count.div_ceil(MOST_IN_A_LINE) as f32;
        let plan = |size: Point, map_corner: Point, corner_of: &dyn Fn(f32, f32) -> Point| {
            let place = |landmark: usize| {
                let along = (landmark % MOST_IN_A_LINE) as f32;
                let corner = corner_of(along, (landmark / MOST_IN_A_LINE) as f32);
                Rect::new(corner.x, corner.y, card.x, card.y)
            };
            let axes = Axes { corner: axes.corner + map_corner, ..axes };
            CardLayout { size, axes, cards: self.landmarks().map(place).collect() }
        };
        let size = pt(map.x + GAP + lines * pitch.x, map.y.max(line * pitch.y));
        let top = (size.y - line * pitch.y + GAP) / 2.0;
        let beside = plan(size, pt(0.0, (size.y - map.y) / 2.0), &|along, out| {
            pt(map.x + GAP + out * pitch.x, top + along * pitch.y)
        });
        let size = pt(map.x.max(line * pitch.x), map.y + GAP + lines * pitch.y);
        let left = (size.x - line * pitch.x + GAP) / 2.0;
        let beneath = plan(size, pt((size.x - map.x) / 2.0, 0.0), &|along, out| {
            pt(left + along * pitch.x, map.y + GAP + out * pitch.y)
        });
        [beside, beneath]
    }

    pub(super) fn draw_card(&self, scene: &mut Scene, landmark: usize, place: Rect, view: &View) {
        let name = &self.data.landmarks[landmark];
        let spot = self.spot_of(view.board, landmark);
        let letter = if view.finished { spot.and_then(|spot| self.letter_at(spot)) } else { None };
        let fill = if view.finished {
            Ink::GoodFill
        } else if spot.is_some() {
            Ink::Cell
        } else {
            Ink::Tint(3)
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
        let name = &self.data.landmarks[landmark];
        let icon = card.at(0.0, 0.0) + pt(46.0, 37.0);
        match letter {
            Some(letter) => scene.text(icon, letter, Style::GIVEN.sized(76.0)),
            None => icons::draw(scene, Rect::around(icon, 58.0, 58.0), landmark, name),
        }
        scene.text(icon + pt(42.0, 0.0), name, NAME.left());
        let level = card.bottom() - 6.0 - BOX / 2.0;
        let width = (card.width - 3.0 * MARK) / 2.0;
        let mark_at = |mark: usize| card.x + MARK / 2.0 + mark as f32 * (width + MARK);
        for (number, mark) in ["(", ",", ")"].into_iter().enumerate() {
            scene.text(pt(mark_at(number), level), mark, PAIR_ON_SCREEN.sized(46.0));
        }
        for (axis, axis_name) in AXES.into_iter().enumerate() {
            let room = Rect::around(pt(mark_at(axis) + (width + MARK) / 2.0, level), width, BOX);
            let mut shown = self.coordinate(view.board, landmark, axis);
            let mut ink = view.ink(slot(landmark, axis));
            if let Some(boxes) = self.boxes(landmark) {
                shown = self.written(view.board, landmark, axis);
                ink = view.ink(boxes[axis]);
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
