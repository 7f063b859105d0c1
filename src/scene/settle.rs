//! The answer to a good move: the parts of a rule that is met dip together, and get a quiet tick.

use std::f32::consts::PI;

use super::{Figure, Ink, Item, Pen, Point, Rect, Scene, props, pt};
use crate::board::Part;

const DIP: f32 = 6.0;
const BADGE_RADIUS: f32 = 19.0;
/// The shares of the time in which the parts dip, and in which the tick comes and goes.
const DIPPING: f32 = 0.3;
const GROWING: f32 = 0.15;

impl Scene {
    /// `progress` runs from 0 to 1, and at both ends the scene is as it was.
    pub fn settle(&mut self, rules: &[&[Part]], progress: f32) {
        let figures_of = |parts: &[Part]| {
            Vec::from_iter(
                self.regions
                    .iter()
                    .filter(|region| parts.contains(&region.part))
                    .map(|region| region.figure.clone()),
            )
        };
        let all = figures_of(&rules.concat());
        let badges =
            Vec::from_iter(rules.iter().filter_map(|parts| self.clear_corner(&figures_of(parts))));
        let size = (progress.min(1.0 - progress) / GROWING).clamp(0.0, 1.0);
        for figure in &all {
            self.stroke(figure.clone(), Pen::new(Ink::Good, 6.0 * size));
        }
        self.shift_within(&all, pt(0.0, DIP * (PI * (progress / DIPPING).min(1.0)).sin()));
        for centre in badges {
            let radius = BADGE_RADIUS * size;
            self.shape(Figure::Circle(centre, radius), Ink::Good, Pen::new(Ink::Cell, 3.0 * size));
            props::tick(
                self,
                Rect::around(centre, radius, 0.8 * radius),
                Pen::new(Ink::Reverse, 4.5 * size),
            );
        }
    }

    /// The corner or edge of these figures that is nearest their middle, and has no text under it.
    fn clear_corner(&self, figures: &[Figure]) -> Option<Point> {
        let middle = figures.iter().map(Figure::bounds).reduce(Rect::union)?.centre();
        let texts = Vec::from_iter(self.texts().map(|text| text.bounds().shrunk(-BADGE_RADIUS)));
        let spots = [
            (0.0, 0.0),
            (0.5, 0.0),
            (1.0, 0.0),
            (0.0, 1.0),
            (0.5, 1.0),
            (1.0, 1.0),
            (0.0, 0.5),
            (1.0, 0.5),
        ];
        let spots = figures
            .iter()
            .flat_map(|figure| spots.map(|(across, down)| figure.bounds().at(across, down)));
        let cost = |spot: &Point| {
            let is_in_the_way = texts.iter().any(|text| text.contains(*spot))
                || !self.frame().shrunk(BADGE_RADIUS).contains(*spot);
            (*spot - middle).length() + if is_in_the_way { self.width + self.height } else { 0.0 }
        };
        spots.min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    fn shift_within(&mut self, figures: &[Figure], by: Point) {
        let rooms = Vec::from_iter(figures.iter().map(|figure| figure.bounds().shrunk(-2.0)));
        for item in &mut self.items {
            let bounds = item.bounds();
            if rooms.iter().any(|room| {
                room.contains(bounds.at(0.0, 0.0)) && room.contains(bounds.at(1.0, 1.0))
            }) {
                match item {
                    Item::Shape { figure, .. } => *figure = figure.clone().moved(by, 1.0),
                    Item::Text(text) => text.at = text.at + by,
                }
            }
        }
    }
}
