//! What is drawn on half of a domino: writing, or a clock.

use super::{Domino, face::Face, time::Time};
use crate::{
    scene::{Figure, Ink, Pen, Point, Scene, Style, pt},
    text::Text,
};

pub const TEXT: Style = Style { fraction_share: 0.77, ..Style::GIVEN.sized(50.0) };
const LINE_HEIGHT: f32 = 56.0;

/// The sizes of a clock.
#[derive(Clone, Copy)]
pub struct Dial {
    radius: f32,
    numerals: f32,
    /// How far out its numerals stand, as a share of its radius.
    ring: f32,
    /// Between it and the edge of its domino.
    margin: f32,
}

pub enum Look {
    Lines(Vec<Text>),
    /// Minutes after midnight.
    Clock(i64, Dial),
}

impl Domino {
    pub fn looks(&self, dial: Dial) -> [Look; 2] {
        let look = |face: &Option<Face>, text: Text| match *face {
            Some(Face::Time(Time::Clock(time))) => Look::Clock(time, dial),
            // Beside a clock there is height to spare, and no width.
            Some(Face::Time(time @ Time::Words(_))) => {
                Look::Lines(time.to_string().splitn(2, ' ').map(Text::of).collect())
            }
            _ => Look::Lines(vec![text]),
        };
        let [left, right] = self.texts();
        [look(&self.left, left), look(&self.right, right)]
    }
}

impl Look {
    /// With a margin round it.
    pub fn size(&self) -> Point {
        match self {
            Self::Clock(_, dial) => pt(2.0, 2.0) * (dial.radius + dial.margin),
            Self::Lines(lines) => {
                let width = lines.iter().map(|line| TEXT.maths_width(line)).fold(0.0, f32::max);
                let margin = if lines.iter().any(Text::has_fraction) { 36.0 } else { 20.0 };
                let sides = if lines.len() > 1 { 12.0 } else { 22.0 };
                pt(width + sides, lines.len() as f32 * LINE_HEIGHT + margin)
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene, centre: Point, style: Style) {
        match self {
            Self::Clock(time, dial) => dial.draw(scene, centre, *time, style.ink),
            Self::Lines(lines) => {
                for (place, line) in lines.iter().enumerate() {
                    let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * LINE_HEIGHT;
                    scene.maths(centre + pt(0.0, down), line, style);
                }
            }
        }
    }
}

impl Dial {
    pub const LARGE: Self = Self { radius: 122.0, numerals: 37.0, ring: 0.75, margin: 8.0 };
    pub const SMALL: Self = Self { radius: 106.0, numerals: 37.0, ring: 0.785, margin: 3.5 };
    /// As small, but with smaller numerals, which print at 9 pt.
    pub const FINE: Self = Self { radius: 104.0, numerals: 32.0, ring: 0.75, margin: 5.5 };

    fn draw(self, scene: &mut Scene, centre: Point, time: i64, ink: Ink) {
        let at = |share: f32, turns: f32| centre + Point::polar(self.radius * share, turns);
        scene.shape(Figure::Circle(centre, self.radius), Ink::Cell, Pen::new(Ink::Line, 4.0));
        for hour in 1..=12_u8 {
            let turns = f32::from(hour) / 12.0;
            scene.line(at(self.ring + 0.18, turns), at(1.0, turns), Pen::EDGE);
            let style = Style::new(self.numerals, Ink::Given).small();
            scene.text(at(self.ring, turns), hour.to_string(), style);
        }
        for (minutes_a_turn, length, width) in [(720, 0.38, 11.0), (60, 0.61, 6.0)] {
            let turns = (time % minutes_a_turn) as f32 / minutes_a_turn as f32;
            scene.line(centre, at(length, turns), Pen::new(ink, width));
            scene.fill(Figure::Circle(at(length, turns), width / 2.0), ink);
        }
        scene.fill(Figure::Circle(centre, 8.0), ink);
    }
}
