//! What is drawn on half of a domino: writing, or a clock.

use super::{Domino, face::Face, time::Time};
use crate::{
    scene::{Dial, Point, Scene, Style, pt},
    text::Text,
};

pub const TEXT: Style = Style { fraction_share: 0.77, ..Style::GIVEN.sized(50.0) };
const LINE_HEIGHT: f32 = 56.0;

pub enum DrawnFace {
    Lines(Vec<Text>),
    /// Minutes after midnight.
    Clock(i64, Dial),
}

impl Domino {
    pub fn looks(&self, dial: Dial) -> [DrawnFace; 2] {
        let look = |face: &Option<Face>, text: Text| match *face {
            Some(Face::Time(Time::Clock(time))) => DrawnFace::Clock(time, dial),
            // Beside a clock there is height to spare, and no width.
            Some(Face::Time(time @ Time::Words(_))) => {
                let words = time.to_string();
                let cut = [" past ", " to ", " "]
                    .into_iter()
                    .find_map(|word| words.find(word))
                    .unwrap_or(0);
                DrawnFace::Lines([&words[..cut], words[cut..].trim()].map(Text::of).into())
            }
            _ => DrawnFace::Lines(vec![text]),
        };
        let [left, right] = self.texts();
        [look(&self.left, left), look(&self.right, right)]
    }
}

impl DrawnFace {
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
