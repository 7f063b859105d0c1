//! A clock face.

use super::{Figure, Ink, Pen, Point, Scene, Style};

/// The sizes of a clock.
#[derive(Clone, Copy)]
pub struct Dial {
    pub radius: f32,
    numerals: f32,
    /// How far out its numerals stand, as a share of its radius.
    ring: f32,
    /// Between it and the edge of what it stands on.
    pub margin: f32,
}

#[derive(Clone, Copy)]
pub enum Hand {
    Hour,
    Minute,
}

impl Dial {
    pub const WHOLE_CARD: Self = Self { radius: 196.0, numerals: 44.0, ring: 0.78, margin: 0.0 };
    pub const LARGE: Self = Self { radius: 122.0, numerals: 37.0, ring: 0.75, margin: 8.0 };
    pub const SMALL: Self = Self { radius: 106.0, numerals: 37.0, ring: 0.785, margin: 3.5 };
    /// As small, but with smaller numerals, which print at 9 pt.
    pub const FINE: Self = Self { radius: 104.0, numerals: 32.0, ring: 0.75, margin: 5.5 };

    /// `time` is in minutes after midnight.
    pub fn draw(self, scene: &mut Scene, centre: Point, time: i64, ink: Ink) {
        let at = |share: f32, turns: f32| centre + Point::polar(self.radius * share, turns);
        scene.shape(Figure::Circle(centre, self.radius), Ink::Cell, Pen::new(Ink::Line, 4.0));
        for hour in 1..=12_u8 {
            let turns = f32::from(hour) / 12.0;
            scene.line(at(self.ring + 0.18, turns), at(1.0, turns), Pen::EDGE);
            let style = Style::new(self.numerals, Ink::Given).small();
            scene.text(at(self.ring, turns), hour.to_string(), style);
        }
        for (hand, width) in [(Hand::Hour, 11.0), (Hand::Minute, 6.0)] {
            let tip = self.tip(centre, time, hand);
            scene.line(centre, tip, Pen::new(ink, width));
            scene.fill(Figure::Circle(tip, width / 2.0), ink);
        }
        scene.fill(Figure::Circle(centre, 8.0), ink);
    }

    pub fn tip(self, centre: Point, time: i64, hand: Hand) -> Point {
        let (minutes_a_turn, length) = match hand {
            Hand::Hour => (720, 0.38),
            Hand::Minute => (60, 0.61),
        };
        let turns = (time % minutes_a_turn) as f32 / minutes_a_turn as f32;
        centre + Point::polar(self.radius * length, turns)
    }
}
