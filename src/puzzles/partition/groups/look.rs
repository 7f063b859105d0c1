//! Numbers that are shown as something else: coins, or shaded circles.

use super::Groups;
use crate::{
    board::Squares,
    num::Num,
    scene::{Figure, Ink, Pen, Point, Scene},
    text::{self, Text, text},
};

pub const MOST_SHADED_PARTS: i64 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum SquareStyle {
    Numbers,
    /// Each number is a coin, in pence.
    Coins,
    /// These squares show their fraction as part of a circle.
    Shaded(Squares),
}

impl<Data> Groups<Data> {
    /// A number as it is read: 12, or in coins 12p or £1.
    pub(super) fn amount(&self, number: Num) -> Text {
        if self.look != SquareStyle::Coins {
            Text::of(number)
        } else if let Some(100) = number.as_whole() {
            Text::of("£1")
        } else {
            text!("{number}p", number)
        }
    }

    pub(super) fn working(&self, numbers: &[Num]) -> Text {
        match self.goal.total(numbers) {
            Some(total) if self.look == SquareStyle::Coins => {
                let coins = text::joined(numbers.iter().map(|&coin| self.amount(coin)), " + ");
                text!("{coins} = {total}", coins, total = self.amount(total))
            }
            _ => self.goal.working(numbers),
        }
    }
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
