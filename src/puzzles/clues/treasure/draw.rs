//! The map, the landmarks' cards beneath it, and moving a landmark from one to the other.

use super::{super::list, Clue, Spot, Treasure, icons, sentences::point, slot};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{Axes, CELL, Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const NAME: Style = Style::new(42.0, Ink::Given).small();
const PLACE: Style = Style::new(34.0, Ink::Given).small();
const CARD_HEIGHT: f32 = 186.0;
/// On paper, the box under a card for its letter.
const LETTER_HEIGHT: f32 = 100.0;

impl Surface for Treasure {
    fn start(&self) -> Board {
        Board::blank(2 * self.landmarks().len())
    }

    fn picks(&self, slot: Slot) -> usize {
        self.lines(slot % 2)
    }

    fn instruction(&self) -> Text {
        let ending =
            if self.has_letters() { " The letters that they stand on spell a word." } else { "" };
        text!("The clues are mixed up. Use them to put each landmark on the map.{ending}", ending)
    }

    fn gesture(&self) -> &'static str {
        "Tap a landmark, then the point where it stands."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (held, part) {
            (Some(Part::Card(landmark)), Part::Spot(crossing))
            | (Some(Part::Spot(crossing)), Part::Card(landmark)) => {
                let spot = self.spot_numbered(crossing);
                if self.spot_of(board, landmark) == Some(spot) {
                    return Tap::edit(self.erase(board, Part::Card(landmark)));
                }
                Tap::edit(self.placing(landmark, spot).unwrap_or_default())
            }
            _ if held == Some(part) => Tap::default(),
            _ => Tap::hold(self.landmark_of(board, part).map_or(part, Part::Card)),
        }
    }

    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        let Some(landmark) = self.landmark_of(board, part) else { return Vec::new() };
        vec![Edit::clear(slot(landmark, 0)), Edit::clear(slot(landmark, 1))]
    }

    fn draw(&self, view: &View) -> Scene {
        let (x, y) = (self.data.x, self.data.y);
        let left = (PLACE.maths_width(y[0]).max(PLACE.maths_width(y[1])) + 40.0).max(66.0);
        let map = pt(left + Axes::MARGIN, 66.0 + Axes::MARGIN)
            + pt((x[1] - x[0]) as f32, (y[1] - y[0]) as f32) * CELL;
        let card = pt(
            self.card_width(),
            CARD_HEIGHT + if view.space.paper && self.has_letters() { LETTER_HEIGHT } else { 0.0 },
        );
        // A word should read along one row.
        let width = map.x.max(self.landmarks().len().min(7) as f32 * (card.x + 16.0));
        let cards = props::tray(
            Rect::new(4.0, map.y + 8.0, width - 8.0, 0.0),
            self.landmarks().len(),
            card.x,
            card.y,
        );
        let picture = pt(width, cards.last().map_or(map.y, |card| card.bottom() + 6.0));
        let sentences: Vec<Text> = self.clues.iter().map(|&clue| self.sentence(clue)).collect();
        let (mut scene, corner) = list::scene(view.space, picture, &sentences, |clue| {
            self.has_placed_all(view.board, self.clues[clue])
        });
        let map_corner = corner + pt(left + (width - map.x) / 2.0, Axes::MARGIN);
        self.draw_map(&mut scene, Axes { x, y, corner: map_corner, step: CELL }, view);
        for (landmark, place) in cards.into_iter().enumerate() {
            let place = Rect { height: CARD_HEIGHT, ..place.shifted(corner) };
            self.draw_card(&mut scene, landmark, place, view);
        }
        scene
    }
}

impl Treasure {
    fn has_letters(&self) -> bool {
        !self.data.map_letters.is_empty()
    }

    fn letter_at(&self, spot: Spot) -> Option<char> {
        self.data
            .map_letters
            .iter()
            .find(|&&(lettered, _)| lettered == spot)
            .map(|&(_, letter)| letter)
    }

    fn landmark_of(&self, board: &Board, part: Part) -> Option<usize> {
        match part {
            Part::Card(landmark) => Some(landmark),
            Part::Spot(crossing) => self.landmark_at(board, self.spot_numbered(crossing)),
            _ => None,
        }
    }

    fn card_width(&self) -> f32 {
        let names = self.data.landmarks.iter().map(|name| NAME.width(name));
        let places = self
            .data
            .x
            .into_iter()
            .flat_map(|x| self.data.y.map(|y| PLACE.maths_width(point([x, y]))));
        names.chain(places).fold(104.0, f32::max) + 14.0
    }

    fn draw_map(&self, scene: &mut Scene, axes: Axes, view: &View) {
        let [[left, right], [bottom, top]] = [axes.x, axes.y];
        scene.fill(Rect::enclosing([axes.at([left, top]), axes.at([right, bottom])]), Ink::Tint(2));
        axes.draw(scene);
        self.draw_mirrors(scene, axes);
        self.draw_paths(scene, axes, view);
        for spot in (bottom..=top).rev().flat_map(|y| (left..=right).map(move |x| [x, y])) {
            self.draw_crossing(scene, axes, spot, view);
        }
        // The larger numbers keep nearer their axis, so that −3 clears a letter at x = −1.
        let (gap, size) = if view.space.paper { (38.0, 36.0) } else { (34.0, 46.0) };
        axes.numbers(scene, gap, size);
    }

    /// A mirror that is an axis is drawn already.
    fn draw_mirrors(&self, scene: &mut Scene, axes: Axes) {
        let [[left, right], [bottom, top]] = [axes.x, axes.y];
        for &clue in &self.clues {
            let ends = match clue {
                Clue::Mirror { axis: 0, line, .. } if line != 0 => [[line, bottom], [line, top]],
                Clue::Mirror { line, .. } if line != 0 => [[left, line], [right, line]],
                _ => continue,
            };
            if ends.iter().all(|&end| self.is_on_map(end)) {
                scene.line(
                    axes.at(ends[0]),
                    axes.at(ends[1]),
                    Pen::new(Ink::Strong(1), 8.0).dashed(),
                );
            }
        }
    }

    /// Each rectangle whose corners are all on the map, and the trail once the hunt is over.
    fn draw_paths(&self, scene: &mut Scene, axes: Axes, view: &View) {
        let path = |landmarks: &mut dyn Iterator<Item = usize>| {
            landmarks
                .map(|landmark| Some(axes.at(self.spot_of(view.board, landmark)?)))
                .collect::<Option<Vec<_>>>()
        };
        for &clue in &self.clues {
            if let Clue::Corners(corners) = clue
                && let Some(sides) = path(&mut corners.into_iter().cycle().take(5))
            {
                scene.stroke(Figure::Line(sides), Pen::new(Ink::Strong(3), 7.0));
            }
        }
        if view.finished
            && !view.space.paper
            && let Some(trail) = path(&mut self.landmarks())
        {
            scene.stroke(Figure::Line(trail), Pen::new(Ink::Strong(0), 9.0));
        }
    }

    fn draw_crossing(&self, scene: &mut Scene, axes: Axes, spot: Spot, view: &View) {
        let (centre, part) = (axes.at(spot), self.crossing(spot));
        let target = Figure::Circle(centre, CELL * 0.48);
        if let Some(landmark) = self.landmark_at(view.board, spot) {
            let name = &self.data.landmarks[landmark];
            let pen = Pen::new(view.ink(slot(landmark, 0)), 4.0);
            scene.tile(part, target, Ink::Cell, pen, format!("{}, {name}", point(spot)));
            icons::draw(scene, Rect::around(centre, 62.0, 62.0), landmark, name);
        } else if let Some(letter) = self.letter_at(spot) {
            scene.tile(
                part,
                target,
                Ink::Clear,
                Pen::NONE,
                format!("{}, letter {letter}", point(spot)),
            );
            let size = if view.space.paper { 43.0 } else { 50.0 };
            scene.shape(Figure::Circle(centre, size * 0.62), Ink::Cell, Pen::GRID);
            scene.text(centre, letter, Style::new(size, Ink::Muted));
        } else {
            scene.tile(part, target, Ink::Clear, Pen::NONE, format!("{}, empty", point(spot)));
        }
    }

    fn draw_card(&self, scene: &mut Scene, landmark: usize, place: Rect, view: &View) {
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
        scene.tile(Part::Card(landmark), place.rounded(14.0), fill, Pen::EDGE, label);
        let down = |distance| place.at(0.5, 0.0) + pt(0.0, distance);
        match letter {
            Some(letter) if !view.space.paper => {
                scene.text(down(50.0), letter, Style::GIVEN.sized(96.0))
            }
            _ => icons::draw(scene, Rect::around(down(48.0), 68.0, 68.0), landmark, name),
        }
        scene.text(down(110.0), name, NAME);
        // A pencil needs more room between the brackets than type does.
        if view.space.paper && spot.is_none() {
            for (across, mark) in [(0.1, "("), (0.5, ","), (0.9, ")")] {
                scene.text(pt(place.at(across, 0.0).x, down(156.0).y), mark, PLACE);
            }
        } else {
            let [x, y] = [0, 1].map(|axis| match self.coordinate(view.board, landmark, axis) {
                Some(coordinate) => Text::of(coordinate),
                None => Text::of("   "),
            });
            let style = PLACE.inked(view.ink(slot(landmark, 0)));
            scene.maths(down(156.0), text!("({x}, {y})", x, y), style);
        }
        if view.space.paper && self.has_letters() {
            let letter_box = Rect { y: place.bottom() + 8.0, height: LETTER_HEIGHT - 8.0, ..place };
            scene.shape(letter_box.rounded(6.0), Ink::Cell, Pen::BORDER);
            if let Some(letter) = letter {
                scene.text(letter_box.centre(), letter, Style::GIVEN);
            }
        }
    }
}
