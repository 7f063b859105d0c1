//! The map, and moving a landmark on to it from its card.

use super::{super::list, Clue, Spot, Treasure, icons, sentences::point, slot};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Keypad, Surface, Tap, View, gestures},
    phrase::signed,
    scene::{Axes, CELL, Figure, Ink, Pen, Rect, Scene, Style},
    text::{Text, text},
};

/// What stands on the map grows with it up to this many times.
const MOST_GROWTH: f32 = 1.3;

impl Surface for Treasure {
    fn start(&self) -> Board {
        Board::blank(self.slots().len())
    }

    fn picks(&self, slot: Slot) -> usize {
        self.lines(slot % 2)
    }

    fn instruction(&self) -> Text {
        let ending =
            if self.has_letters() { " The letters that they stand on spell a word." } else { "" };
        let task = if self.data.write_pairs {
            "Use the mixed-up clues to put each landmark on the map, and write its coordinates."
        } else {
            "The clues are mixed up. Use them to put each landmark on the map."
        };
        text!("{task}{ending}", task, ending)
    }

    fn gesture(&self) -> &'static str {
        if self.data.write_pairs {
            "Drag or tap a landmark to its point. Then tap each box, and its number."
        } else {
            "Drag a landmark to its point, or tap one and then the other."
        }
    }

    fn keypad(&self) -> Keypad {
        let [least, most] = self.data.x;
        if self.data.write_pairs {
            Keypad::choices((least..=most).map(signed), false)
        } else {
            Keypad::None
        }
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (held, part) {
            // A keyboard has no key for −3, so a second tap changes the sign.
            (_, Part::Slot(slot)) if held == Some(part) => {
                let negated = board.pick(slot).map(|pick| -2 * self.least(0) - pick as i64);
                let pick = negated.and_then(|pick| usize::try_from(pick).ok());
                Tap::edit(
                    pick.filter(|&pick| pick < self.lines(0)).map(|pick| Edit::pick(slot, pick)),
                )
            }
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

    /// A card may be dragged by one of its boxes.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let whole_card = |&part: &Part| match part {
            Part::Slot(slot) => Part::Card(slot / 2 % self.landmarks().len()),
            _ => part,
        };
        gestures::drag_between_ends(self, board, &Vec::from_iter(path.iter().map(whole_card)))
    }

    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        if let Part::Slot(slot) = part {
            return vec![Edit::clear(slot)];
        }
        let Some(landmark) = self.landmark_of(board, part) else { return Vec::new() };
        vec![Edit::clear(slot(landmark, 0)), Edit::clear(slot(landmark, 1))]
    }

    fn draw(&self, view: &View) -> Scene {
        let sentences: Vec<Text> = self.clues.iter().map(|&clue| self.sentence(clue)).collect();
        let (plan, shared) = self.plan(view.space, &list::shapes(view.space, &sentences));
        let (mut scene, corner) = list::scene_of(view.space, shared, &sentences, |clue| {
            self.has_placed_all(view.board, self.clues[clue])
        });
        self.draw_map(&mut scene, Axes { corner: corner + plan.axes.corner, ..plan.axes }, view);
        for (landmark, place) in plan.cards.into_iter().enumerate() {
            self.draw_card(&mut scene, landmark, place.shifted(corner), view);
        }
        scene
    }
}

impl Treasure {
    pub(super) fn has_letters(&self) -> bool {
        !self.data.map_letters.is_empty()
    }

    pub(super) fn letter_at(&self, spot: Spot) -> Option<char> {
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
            scene.stroke(Figure::Line(trail), Pen::new(Ink::Good, 9.0));
        }
    }

    fn draw_crossing(&self, scene: &mut Scene, axes: Axes, spot: Spot, view: &View) {
        let centre = axes.at(spot);
        let part = self.crossing(spot);
        let growth = (axes.step / CELL).min(MOST_GROWTH);
        let target = Figure::Circle(centre, CELL * 0.48 * growth);
        if let Some(landmark) = self.landmark_at(view.board, spot) {
            let name = &self.data.landmarks[landmark];
            let pen = Pen::new(view.ink(slot(landmark, 0)), 4.0);
            scene.tile(part, target, Ink::Cell, pen, format!("{}, {name}", point(spot)));
            icons::draw(scene, Rect::around(centre, 62.0 * growth, 62.0 * growth), landmark, name);
        } else if let Some(letter) = self.letter_at(spot) {
            scene.tile(
                part,
                target,
                Ink::Clear,
                Pen::NONE,
                format!("{}, letter {letter}", point(spot)),
            );
            let size = if view.space.paper { 43.0 } else { 50.0 * growth.sqrt() };
            scene.shape(Figure::Circle(centre, size * 0.62), Ink::Cell, Pen::GRID);
            scene.text(centre, letter, Style::new(size, Ink::Muted));
        } else {
            scene.tile(part, target, Ink::Clear, Pen::NONE, format!("{}, empty", point(spot)));
        }
    }
}
