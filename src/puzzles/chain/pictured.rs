//! The rule of Domino Chain, as a picture.

use crate::{
    engine::PicturedRule,
    scene::{
        Figure, Ink, Pen, Point, Rect, Scene,
        example::{self, CORNER, MIDDLE, NUMBER},
        pt,
    },
    text::{self, Text},
};

const HALF: Point = pt(98.0, 104.0);

pub fn numbers() -> PicturedRule {
    const SUM: [i64; 2] = [2, 3];
    let mut picture = example::blank();
    let [upper, lower] = touching_halves(&mut picture);
    picture.maths_in(upper.shrunk(6.0), text::joined(SUM, " + "), NUMBER);
    picture.maths(lower.centre(), SUM.iter().sum::<i64>(), NUMBER);
    let words = Text::of("Join the dominoes. Ends that touch must make the same number.");
    PicturedRule { words, picture }
}

pub fn times() -> PicturedRule {
    const HOUR: u8 = 3;
    let mut picture = example::blank();
    let [upper, lower] = touching_halves(&mut picture);
    draw_clock(&mut picture, upper.centre(), HOUR);
    picture.maths(lower.at(0.5, 0.34), HOUR, NUMBER);
    picture.text(lower.at(0.5, 0.72), "o'clock", NUMBER.sized(25.0));
    let words = Text::of("Join the dominoes. Ends that touch must show the same time.");
    PicturedRule { words, picture }
}

/// The end of one domino over the start of the next. Their far halves do not matter, and are blank.
fn touching_halves(scene: &mut Scene) -> [Rect; 2] {
    let joint = pt(MIDDLE, example::HEIGHT / 2.0);
    example::right(scene, joint + pt(HALF.x, -HALF.y / 2.0));
    [-1.0, 1.0].map(|side: f32| {
        let half =
            Rect::around(joint + pt(0.0, side * (HALF.y + Pen::EDGE.width) / 2.0), HALF.x, HALF.y);
        let domino = half.union(half.shifted(pt(side * HALF.x, 0.0)));
        scene.shape(domino.rounded(CORNER), Ink::Tint(3), Pen::EDGE);
        scene.shape(half.rounded(CORNER), Ink::GoodFill, Pen::EDGE);
        half
    })
}

fn draw_clock(scene: &mut Scene, centre: Point, hour: u8) {
    const RADIUS: f32 = 46.0;
    let towards =
        |hour: u8, share: f32| centre + Point::polar(RADIUS * share, f32::from(hour) / 12.0);
    scene.shape(Figure::Circle(centre, RADIUS), Ink::Cell, Pen::EDGE);
    for mark in 1..=12 {
        if mark % 3 == 0 {
            scene.maths(towards(mark, 0.75), mark, NUMBER.sized(18.0));
        } else {
            scene.fill(Figure::Circle(towards(mark, 0.8), 2.0), Ink::Line);
        }
    }
    scene.line(centre, towards(hour, 0.42), Pen::new(Ink::Entry, 7.0));
    scene.line(centre, towards(12, 0.58), Pen::new(Ink::Entry, 4.0));
    scene.fill(Figure::Circle(centre, 5.0), Ink::Entry);
}
