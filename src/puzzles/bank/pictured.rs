//! The rules of the puzzles with a bank of cards, as pictures.

use crate::{
    engine::PicturedRule,
    num::{Calculation, Op},
    scene::{
        Figure, Ink, Pen, Point, Rect, Scene,
        example::{self, CORNER, MIDDLE, NUMBER},
        props, pt,
    },
    text::{Text, text},
};

const LINE: Pen = Pen::new(Ink::Strong(2), 5.0);
/// Broad, since a thin one between two numbers reads as a minus sign.
const LINK: Pen = Pen::new(Ink::Tint(2), 40.0);
const HEXAGON_RADIUS: f32 = 31.0;
const PIPS: [i64; 2] = [2, 3];

pub fn honeycomb() -> PicturedRule {
    let mut picture = example::blank();
    draw_line(&mut picture, 88.0, [2, 1, 3]);
    example::addition(&mut picture, &[2, 1, 3]);
    let words = Text::of("Put in the cards. Each line adds up to its circle.");
    PicturedRule { words, picture }
}

/// One arrow adds right across, and two arrows add a pair.
pub fn wheel() -> PicturedRule {
    const PAIR: [i64; 2] = [4, 5];
    let mut picture = example::blank();
    draw_line(&mut picture, 33.0, [2, 1, 3]);
    let target = pt(100.0, 154.0);
    let pair = [pt(196.0, 122.0), pt(196.0, 187.0)];
    picture.line(pair[0], pair[1], LINK);
    for (centre, number) in pair.into_iter().zip(PAIR) {
        point_at_hexagon(&mut picture, target, centre);
        example::card(&mut picture, hexagon(centre), number);
    }
    draw_target(&mut picture, target, &PAIR);
    let words = Text::of("Put in the cards. Follow the arrows. Add to make each circle.");
    PicturedRule { words, picture }
}

fn draw_line(scene: &mut Scene, down: f32, numbers: [i64; 3]) {
    let target = pt(32.0, down);
    let centres = [126.0, 196.0, 266.0].map(|across| pt(across, down));
    scene.line(centres[0], centres[2], LINK);
    point_at_hexagon(scene, target, centres[0]);
    for (centre, number) in centres.into_iter().zip(numbers) {
        example::card(scene, hexagon(centre), number);
    }
    draw_target(scene, target, &numbers);
}

fn point_at_hexagon(scene: &mut Scene, from: Point, centre: Point) {
    props::arrow(scene, from, centre + (from - centre).unit() * HEXAGON_RADIUS * 0.9, LINE);
}

fn hexagon(centre: Point) -> Figure {
    let corner = |corner: u8| centre + Point::polar(HEXAGON_RADIUS, f32::from(corner) / 6.0);
    Figure::Polygon((0..6).map(corner).collect())
}

fn draw_target(scene: &mut Scene, centre: Point, numbers: &[i64]) {
    let total: i64 = numbers.iter().sum();
    example::filled(scene, example::disc(centre), Ink::Tint(2), total, NUMBER);
}

pub fn domino_lines() -> PicturedRule {
    let mut picture = example::blank();
    let domino = Rect::around(pt(96.0, 88.0), 176.0, 88.0);
    let target = pt(264.0, domino.centre().y);
    props::arrow(&mut picture, domino.at(1.0, 0.5), target - pt(30.0, 0.0), LINE);
    draw_domino(&mut picture, domino, PIPS);
    draw_target(&mut picture, target, &PIPS);
    example::addition(&mut picture, &PIPS);
    let words = Text::of("Put in the dominoes. Each line's dots add up to its circle.");
    PicturedRule { words, picture }
}

/// The ring takes a half from each of two dominoes.
pub fn domino_regions() -> PicturedRule {
    let mut picture = example::blank();
    let [left, right] = [76.0, 224.0].map(|across| Rect::around(pt(across, 108.0), 140.0, 70.0));
    draw_domino(&mut picture, left, [1, PIPS[0]]);
    draw_domino(&mut picture, right, [PIPS[1], 1]);
    let ring = Rect::enclosing([left.at(0.5, -0.2), right.at(0.5, 1.2)]);
    picture.stroke(ring.rounded(CORNER), LINE.dashed());
    draw_target(&mut picture, ring.at(0.5, -0.22), &PIPS);
    example::addition(&mut picture, &PIPS);
    let words = Text::of("Put in the dominoes. The dots in each ring make its number.");
    PicturedRule { words, picture }
}

/// Each half has at most three pips, which lie on a diagonal.
fn draw_domino(scene: &mut Scene, domino: Rect, halves: [i64; 2]) {
    scene.shape(domino.rounded(CORNER), Ink::Tint(3), Pen::EDGE);
    scene.line(domino.at(0.5, 0.1), domino.at(0.5, 0.9), Pen::EDGE);
    for (across, pips) in [0.25, 0.75].into_iter().zip(halves) {
        let places: &[f32] = match pips {
            1 => &[0.0],
            2 => &[-1.0, 1.0],
            _ => &[-1.0, 0.0, 1.0],
        };
        for &place in places {
            let pip = domino.at(across, 0.5) + pt(place, -place) * (domino.height * 0.25);
            scene.fill(Figure::Circle(pip, domino.height * 0.1), Ink::Given);
        }
    }
}

pub fn equation_loop() -> PicturedRule {
    const FROM: i64 = 3;
    const ADDED: i64 = 2;
    const DOWN: f32 = 88.0;
    let mut picture = example::blank();
    let from = pt(32.0, DOWN);
    let to = pt(268.0, DOWN);
    props::arrow(&mut picture, from, to - pt(30.0, 0.0), Pen::new(Ink::Strong(1), 6.0));
    example::given(&mut picture, example::disc(from), FROM);
    example::given(&mut picture, example::disc(to), FROM + ADDED);
    let card = Rect::around(pt(MIDDLE - 8.0, DOWN), 96.0, 66.0);
    example::card(&mut picture, card.rounded(CORNER), text!("+ {added}", added = ADDED));
    example::foot(&mut picture, Calculation::new(FROM, Op::Add, ADDED, FROM + ADDED));
    let words = Text::of("Put a card on each arrow to make the next number.");
    PicturedRule { words, picture }
}
