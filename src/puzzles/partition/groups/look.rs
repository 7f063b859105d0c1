//! Numbers that are shown as something else: coins, or shaded circles.

use super::Groups;
use crate::{
    board::Squares,
    num::Num,
    scene::{Figure, Ink, Pen, Point, Scene, Style, pt},
    text::{self, Text, text},
};

/// In pence.
pub const COINS: [i64; 6] = [1, 2, 5, 10, 20, 50];
pub const MOST_SHADED_PARTS: i64 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Numbers,
    /// Each number is a coin, in pence.
    Coins,
    /// These squares show their fraction as part of a circle.
    Shaded(Squares),
}

impl<Data> Groups<Data> {
    /// A number as it is read: 12, or in coins 12p or £1.
    pub(super) fn amount(&self, number: Num) -> Text {
        match number.as_whole() {
            _ if self.look != Look::Coins => Text::of(number),
            Some(100) => Text::of("£1"),
            _ => text!("{number}p", number),
        }
    }

    pub(super) fn working(&self, numbers: &[Num]) -> Text {
        match self.goal.total(numbers) {
            Some(total) if self.look == Look::Coins => {
                let coins = text::joined(numbers.iter().map(|&coin| self.amount(coin)), " + ");
                text!("{coins} = {total}", coins, total = self.amount(total))
            }
            _ => self.goal.working(numbers),
        }
    }
}

/// Copper or silver, in the order of the real coins' sizes, and with seven sides from 20p.
pub fn draw_coin(scene: &mut Scene, centre: Point, pence: Num) {
    const RIM: f32 = 6.5;
    const THICKNESS: Point = pt(1.5, 3.5);
    const VALUE: Style = Style::GIVEN.sized(44.0).left();
    const PENCE: Style = VALUE.sized(32.0).small();
    let value = pence.value.to_integer();
    let (radius, metal) = match value {
        1 => (38.0, Ink::Copper),
        2 => (48.0, Ink::Copper),
        5 => (34.0, Ink::Silver),
        10 => (46.0, Ink::Silver),
        20 => (46.0, Ink::Silver),
        _ => (51.0, Ink::Silver),
    };
    let is_round = value < 20;
    let disc = |centre, radius| {
        if is_round { Figure::Circle(centre, radius) } else { heptagon(centre, radius) }
    };
    scene.shape(disc(centre + THICKNESS, radius), Ink::Line, Pen::new(Ink::Line, 2.0));
    scene.shape(disc(centre, radius), metal, Pen::new(Ink::Line, 2.0));
    if is_round {
        let beads = (radius * 0.7) as u8;
        for bead in 0..beads {
            let at = centre + Point::polar(radius - RIM, f32::from(bead) / f32::from(beads));
            scene.fill(Figure::Circle(at, 1.5), Ink::Line);
        }
    } else {
        scene.stroke(disc(centre, radius - RIM), Pen::new(Ink::Line, 1.2));
    }
    let digits = value.to_string();
    let start = centre - pt((VALUE.width(&digits) + PENCE.width("p")) / 2.0, 1.0);
    scene.text(start + pt(VALUE.width(&digits), 4.0), "p", PENCE);
    scene.text(start, digits, VALUE);
}

/// Each side is an arc about the opposite corner, as on a real coin.
fn heptagon(centre: Point, radius: f32) -> Figure {
    const STEPS: u8 = 4;
    let corner = |corner: u8| Point::polar(radius, f32::from(corner) / 7.0);
    let width = (corner(3) - corner(0)).length();
    let side = |side: u8| {
        let (from, to, opposite) = (corner(side), corner(side + 1), corner(side + 4));
        (0..STEPS).map(move |step| {
            let on_chord = from + (to - from) * (f32::from(step) / f32::from(STEPS));
            centre + opposite + (on_chord - opposite).unit() * width
        })
    };
    Figure::Polygon((0..7).flat_map(side).collect())
}

pub fn draw_shaded(scene: &mut Scene, centre: Point, fraction: Num) {
    const ARC_STEPS: i64 = 12;
    let (shaded, parts) = fraction.terms();
    for part in 0..parts {
        let rim = (part * ARC_STEPS..=(part + 1) * ARC_STEPS)
            .map(|step| centre + Point::polar(38.0, step as f32 / (parts * ARC_STEPS) as f32));
        let (fill, edge) =
            if part < shaded { (Ink::Strong(1), Ink::Cell) } else { (Ink::Cell, Ink::Line) };
        scene.shape(Figure::Polygon(rim.chain([centre]).collect()), fill, Pen::new(edge, 2.0));
    }
    scene.stroke(Figure::Circle(centre, 38.0), Pen::new(Ink::Line, 3.0));
}
