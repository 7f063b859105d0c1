//! The rules of the walls, as pictures.

use crate::{
    engine::PicturedRule,
    scene::{
        Figure, Ink, Pen, Point, Rect, Scene,
        example::{self, CORNER, ENTRY, MIDDLE, NUMBER},
        props, pt,
    },
    text::Text,
};

const LEFT: i64 = 2;
const RIGHT: i64 = 3;
const MORTAR: f32 = 4.0;

/// The dots of both lower bricks are seen again in the top one.
pub fn pyramid() -> PicturedRule {
    let mut picture = example::blank();
    let [top, left, right] = trio(pt(MIDDLE, 84.0), pt(136.0, 76.0));
    let dots = |count, colour| vec![Ink::Strong(colour); count as usize];
    let left_dots = dots(LEFT, 0);
    let right_dots = dots(RIGHT, 1);
    let all_dots = [left_dots.clone(), right_dots.clone()].concat();
    for (brick, fill, style, dots) in [
        (top, Ink::Cell, ENTRY, all_dots),
        (left, Ink::Tile, NUMBER, left_dots),
        (right, Ink::Tile, NUMBER, right_dots),
    ] {
        picture.shape(brick.rounded(CORNER), fill, Pen::EDGE);
        picture.maths(brick.at(0.5, 0.36), dots.len(), style);
        draw_dots(&mut picture, brick.at(0.5, 0.79), &dots);
    }
    props::arrow(&mut picture, left.at(0.15, -0.1), top.at(-0.05, 0.4), example::ARROW);
    props::arrow(&mut picture, right.at(0.85, -0.1), top.at(1.05, 0.4), example::ARROW);
    example::addition(&mut picture, &[LEFT, RIGHT]);
    PicturedRule { words: Text::of("Add two bricks to make the brick on top."), picture }
}

pub fn wrong_brick() -> PicturedRule {
    const NOT_THE_SUM: i64 = 8;
    let mut picture = example::blank();
    let [sound, spoilt] = [76.0, 224.0].map(|across| trio(pt(across, 104.0), pt(64.0, 56.0)));
    for [_, left, right] in [sound, spoilt] {
        example::given(&mut picture, left.rounded(CORNER), LEFT);
        example::given(&mut picture, right.rounded(CORNER), RIGHT);
    }
    example::given(&mut picture, sound[0].rounded(CORNER), LEFT + RIGHT);
    example::right(&mut picture, sound[0].at(0.5, -0.42));
    example::struck_out(&mut picture, spoilt[0], NOT_THE_SUM);
    example::wrong(&mut picture, spoilt[0].at(0.5, -0.42));
    example::addition(&mut picture, &[LEFT, RIGHT]);
    let words = Text::of("One brick does not add up. Find it and cross it out.");
    PicturedRule { words, picture }
}

/// The top, left and right bricks that meet at this joint.
fn trio(joint: Point, size: Point) -> [Rect; 3] {
    let step = pt(size.x + MORTAR, size.y + MORTAR) * 0.5;
    [pt(0.0, -step.y), pt(-step.x, step.y), step]
        .map(|offset| Rect::around(joint + offset, size.x, size.y))
}

fn draw_dots(scene: &mut Scene, centre: Point, dots: &[Ink]) {
    const PITCH: f32 = 22.0;
    const RADIUS: f32 = 8.5;
    for (place, &ink) in example::row(centre, dots.len(), PITCH).into_iter().zip(dots) {
        scene.fill(Figure::Circle(place.centre(), RADIUS), ink);
    }
}
