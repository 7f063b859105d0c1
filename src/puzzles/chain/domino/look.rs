//! What is drawn on half of a domino: writing, or a clock.

use super::{Domino, face::Face, time::Time};
use crate::{
    scene::{Figure, Ink, Pen, Point, Scene, Style, pt},
    text::Text,
};

pub const TEXT: Style = Style { fraction_share: 0.77, ..Style::GIVEN.sized(50.0) };
const LINE_HEIGHT: f32 = 56.0;
const CLOCK_RADIUS: f32 = 106.0;

pub enum Look {
    Lines(Vec<Text>),
    /// Minutes after midnight.
    Clock(i64),
}

impl Domino {
    pub fn looks(&self) -> [Look; 2] {
        let look = |face: &Option<Face>, text: Text| match *face {
            Some(Face::Time(Time::Clock(time))) => Look::Clock(time),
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
            Self::Clock(_) => pt(2.0 * CLOCK_RADIUS + 7.0, 2.0 * CLOCK_RADIUS + 7.0),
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
            Self::Clock(time) => draw_clock(scene, centre, *time, style.ink),
            Self::Lines(lines) => {
                for (place, line) in lines.iter().enumerate() {
                    let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * LINE_HEIGHT;
                    scene.maths(centre + pt(0.0, down), line, style);
                }
            }
        }
    }
}

fn draw_clock(scene: &mut Scene, centre: Point, time: i64, ink: Ink) {
    scene.shape(Figure::Circle(centre, CLOCK_RADIUS), Ink::Cell, Pen::EDGE);
    for hour in 1..=12_u8 {
        let at = centre + Point::polar(CLOCK_RADIUS - 22.0, f32::from(hour) / 12.0);
        scene.text(at, hour.to_string(), Style::new(37.0, Ink::Given).small());
    }
    for (minutes_a_turn, length, width) in [(720, 42.0, 11.0), (60, 68.0, 5.0)] {
        let turns = (time % minutes_a_turn) as f32 / minutes_a_turn as f32;
        scene.line(centre, centre + Point::polar(length, turns), Pen::new(ink, width));
    }
    scene.fill(Figure::Circle(centre, 8.0), ink);
}
