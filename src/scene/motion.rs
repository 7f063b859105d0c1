//! Movement as two drawings and a time. Pieces with keys travel, and whatever else is new is drawn in.

use std::ops::Range;

use super::{Figure, Item, Point, Rect, Scene};

/// By this share of the time, pieces have arrived, and what they make takes their place.
const ARRIVED: f32 = 0.8;
const HALFWAY: f32 = 0.5;

/// A piece that is the same thing in two drawings, wherever each has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identity {
    pub key: usize,
    pub origin: Origin,
}

/// Where a piece comes from, in the first drawing that has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Nowhere,
    Gathered(Vec<usize>),
    BrokenOff {
        whole: usize,
        place: usize,
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    identity: Identity,
    items: Range<usize>,
    bounds: Rect,
}

/// What can be touched to bring on the next drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// The pieces that will move, where they are now.
    pub pieces: Vec<Rect>,
    /// Where something will be drawn.
    pub additions: Vec<Rect>,
}

impl Identity {
    pub fn new(key: usize) -> Self {
        Self { key, origin: Origin::Nowhere }
    }
}

impl Scene {
    /// All that `draw` adds moves as one.
    pub fn mover(&mut self, identity: &Identity, draw: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        draw(self);
        if let Some(bounds) = self.items[first..].iter().map(Item::bounds).reduce(Rect::union) {
            let items = first..self.items.len();
            self.movers.push(Mover { identity: identity.clone(), items, bounds });
        }
    }

    pub fn changes_to(&self, next: &Self) -> Changes {
        let stays = |mover: &Mover| {
            next.find(mover.identity.key).is_some_and(|later| later.bounds == mover.bounds)
        };
        let pieces = self.movers.iter().filter(|mover| !stays(mover));
        let added = next.items.iter().filter(|item| !self.items.contains(item));
        Changes {
            pieces: pieces.map(|mover| mover.bounds).collect(),
            additions: added.map(Item::bounds).collect(),
        }
    }

    /// On the way from `before`, with `time` from 0 to 1.
    pub fn coming_from(&self, before: &Self, time: f32) -> Self {
        if time >= 1.0 {
            return self.clone();
        }
        let mut between = Self::new(self.width, self.height);
        let is_there = |item: &Item| before.items.iter().any(|old| is_in_same_place(old, item));
        for item in self.still_items() {
            if is_there(item) {
                between.items.push(item.clone());
            } else {
                between.items.extend(appearing(item, time));
            }
        }
        let is_leaving = |old: &&Item| {
            matches!(old, Item::Text(_)) && !self.items.iter().any(|new| is_in_same_place(old, new))
        };
        if time < HALFWAY {
            between.items.extend(before.still_items().filter(is_leaving).cloned());
        }
        for mover in &self.movers {
            between.add_travelling(mover, [before, self], time);
        }
        between
    }

    fn add_travelling(&mut self, mover: &Mover, [before, after]: [&Self; 2], time: f32) {
        let travelled = eased((time / ARRIVED).min(1.0));
        let mut come_from = |start: Point| {
            self.add_shifted(after, mover, (start - mover.bounds.centre()) * (1.0 - travelled));
        };
        match (before.find(mover.identity.key), &mover.identity.origin) {
            (Some(earlier), _) => come_from(earlier.bounds.centre()),
            (None, &Origin::BrokenOff { whole, place, count }) => {
                let whole = before.find(whole).unwrap_or(mover);
                come_from(middle_of_slice(whole.bounds, place, count));
            }
            (None, Origin::Gathered(parts)) if time < ARRIVED => {
                for (place, part) in parts.iter().filter_map(|&key| before.find(key)).enumerate() {
                    let end = middle_of_slice(mover.bounds, place, parts.len());
                    self.add_shifted(before, part, (end - part.bounds.centre()) * travelled);
                }
            }
            (None, Origin::Gathered(_)) => come_from(mover.bounds.centre()),
            (None, Origin::Nowhere) => {
                let items = &after.items[mover.items.clone()];
                self.items.extend(items.iter().filter_map(|item| appearing(item, time)));
            }
        }
    }

    fn add_shifted(&mut self, from: &Self, mover: &Mover, by: Point) {
        let items = from.items[mover.items.clone()].to_vec();
        self.place(Self { items, ..Self::default() }, by, 1.0);
    }

    fn find(&self, key: usize) -> Option<&Mover> {
        self.movers.iter().find(|mover| mover.identity.key == key)
    }

    fn still_items(&self) -> impl Iterator<Item = &Item> {
        let moves = |place: usize| self.movers.iter().any(|mover| mover.items.contains(&place));
        self.items.iter().enumerate().filter(move |&(place, _)| !moves(place)).map(|(_, item)| item)
    }
}

/// A change of colour is not a movement.
fn is_in_same_place(one: &Item, other: &Item) -> bool {
    match (one, other) {
        (Item::Shape { figure: one, .. }, Item::Shape { figure: other, .. }) => one == other,
        (Item::Text(one), Item::Text(other)) => one.at == other.at && one.text == other.text,
        _ => false,
    }
}

/// A line is drawn along its length, and a shape grows. Text keeps its size, which spares the font's texture.
fn appearing(item: &Item, time: f32) -> Option<Item> {
    let &Item::Shape { ref figure, fill, pen } = item else {
        return (time >= HALFWAY).then(|| item.clone());
    };
    let share = eased((time / ARRIVED).min(1.0));
    let figure = match figure {
        Figure::Line(points) => Figure::Line(start_of(points, share)),
        // An arrow's head waits for its line.
        Figure::Polygon(_) => (time >= ARRIVED).then(|| figure.clone())?,
        _ => figure.clone().moved(figure.bounds().centre() * (1.0 - share), share),
    };
    Some(Item::Shape { figure, fill, pen })
}

fn start_of(points: &[Point], share: f32) -> Vec<Point> {
    let reach = share * points.len().saturating_sub(1) as f32;
    let mut start = Vec::from_iter(points.iter().copied().take(reach as usize + 1));
    if let (Some(&from), Some(&to)) = (start.last(), points.get(start.len())) {
        start.push(from + (to - from) * reach.fract());
    }
    start
}

/// A tall piece is cut across, and any other is cut down.
fn middle_of_slice(whole: Rect, place: usize, count: usize) -> Point {
    let along = (place as f32 + 0.5) / count as f32;
    if whole.height > 1.5 * whole.width { whole.at(0.5, along) } else { whole.at(along, 0.5) }
}

fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Ink, Pen, pt};

    fn dots(dots: &[(Identity, f32)]) -> Scene {
        let mut scene = Scene::new(200.0, 100.0);
        for (identity, x) in dots {
            scene.mover(identity, |scene| scene.fill(Figure::Circle(pt(*x, 50.0), 2.0), Ink::Line));
        }
        scene
    }

    fn places(scene: &Scene) -> Vec<f32> {
        scene.items.iter().map(|item| item.bounds().centre().x.round()).collect()
    }

    #[test]
    fn pieces_travel_gather_and_break_up() {
        let apart = dots(&[(Identity::new(0), 0.0), (Identity::new(1), 40.0)]);
        let whole = dots(&[(Identity { key: 2, origin: Origin::Gathered(vec![0, 1]) }, 101.0)]);
        let at = |time| places(&whole.coming_from(&apart, time));
        assert_eq!([at(0.0), at(0.4), at(0.9)], [vec![0.0, 40.0], vec![50.0, 71.0], vec![101.0]]);
        let origin = Origin::BrokenOff { whole: 2, place: 0, count: 2 };
        let broken = dots(&[(Identity { key: 3, origin }, 0.0)]);
        assert_eq!(places(&broken.coming_from(&whole, 0.4)), [50.0]);
        assert_eq!(apart.changes_to(&whole).pieces.len(), 2);
        assert_eq!(whole.changes_to(&whole), Changes::default());
    }

    #[test]
    fn a_new_line_is_drawn_from_its_start() {
        let mut after = Scene::new(200.0, 100.0);
        after.line(pt(0.0, 0.0), pt(100.0, 0.0), Pen::EDGE);
        let between = after.coming_from(&Scene::new(200.0, 100.0), 0.4);
        assert_eq!(between.items[0].bounds(), Rect::new(0.0, 0.0, 50.0, 0.0));
    }
}
