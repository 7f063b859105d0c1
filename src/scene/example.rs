//! The pieces of a pictured rule: a small finished example that needs no reading.

use super::{Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt};
use crate::text::{self, Piece, text};

pub const WIDTH: f32 = 300.0;
pub const HEIGHT: f32 = 220.0;
/// Half way across.
pub const MIDDLE: f32 = WIDTH / 2.0;
pub const NUMBER: Style = Style::GIVEN.sized(44.0);
/// For what a child would write.
pub const ENTRY: Style = NUMBER.inked(Ink::Entry);
pub const ARROW: Pen = Pen::new(Ink::Line, 4.0);
/// Round a square, a card or a brick.
pub const CORNER: f32 = 10.0;
const PADDING: f32 = 5.0;
const BADGE_RADIUS: f32 = 17.0;
const BADGE_PEN: Pen = Pen::new(Ink::Reverse, 4.5);
const DISC_RADIUS: f32 = 28.0;
/// How far down the sum beneath a picture stands.
const FOOT: f32 = 192.0;

pub fn blank() -> Scene {
    Scene::new(WIDTH, HEIGHT)
}

/// Squares side by side, with no gaps.
pub fn row(centre: Point, count: usize, side: f32) -> Vec<Rect> {
    let first = Rect::around(centre, count as f32 * side, side).at(0.0, 0.0);
    (0..count).map(|place| Rect::new(first.x + place as f32 * side, first.y, side, side)).collect()
}

pub fn disc(centre: Point) -> Figure {
    Figure::Circle(centre, DISC_RADIUS)
}

pub fn filled(
    scene: &mut Scene,
    figure: impl Into<Figure>,
    fill: Ink,
    text: impl Piece,
    style: Style,
) {
    let figure = figure.into();
    let room = figure.bounds().shrunk(PADDING);
    scene.shape(figure, fill, Pen::EDGE);
    scene.maths_in(room, text, style);
}

pub fn given(scene: &mut Scene, figure: impl Into<Figure>, text: impl Piece) {
    filled(scene, figure, Ink::Tile, text, NUMBER);
}

pub fn entry(scene: &mut Scene, figure: impl Into<Figure>, text: impl Piece) {
    filled(scene, figure, Ink::Cell, text, ENTRY);
}

/// One that was taken from a bank.
pub fn card(scene: &mut Scene, figure: impl Into<Figure>, text: impl Piece) {
    filled(scene, figure, Ink::Tint(3), text, NUMBER);
}

/// One stroke, which leaves the number readable.
pub fn struck_out(scene: &mut Scene, square: Rect, text: impl Piece) {
    filled(scene, square.rounded(CORNER), Ink::Page, text, NUMBER.inked(Ink::Muted));
    let room = square.shrunk(2.0 * PADDING);
    scene.line(room.at(0.0, 1.0), room.at(1.0, 0.0), Pen::new(Ink::Entry, 4.0));
}

/// A tick on a badge.
pub fn right(scene: &mut Scene, centre: Point) {
    scene.fill(Figure::Circle(centre, BADGE_RADIUS), Ink::Good);
    props::tick(scene, Rect::around(centre, BADGE_RADIUS * 1.1, BADGE_RADIUS), BADGE_PEN);
}

/// A cross on a badge.
pub fn wrong(scene: &mut Scene, centre: Point) {
    scene.fill(Figure::Circle(centre, BADGE_RADIUS), Ink::Mistake);
    props::cross(scene, Rect::around(centre, BADGE_RADIUS * 0.9, BADGE_RADIUS * 0.9), BADGE_PEN);
}

/// A ticked calculation, under the rest of the picture.
pub fn foot(scene: &mut Scene, calculation: impl Piece) {
    const GAP: f32 = 12.0;
    let beside = 2.0 * BADGE_RADIUS + GAP;
    let width = NUMBER.maths_width(&calculation).min(WIDTH - beside - GAP);
    let room = Rect::around(pt(MIDDLE - beside / 2.0, FOOT), width, NUMBER.size + PADDING);
    scene.maths_in(room, calculation, NUMBER);
    right(scene, pt(room.right() + GAP + BADGE_RADIUS, FOOT));
}

/// The sum of these numbers as a [`foot`].
pub fn addition(scene: &mut Scene, numbers: &[i64]) {
    let total: i64 = numbers.iter().sum();
    foot(scene, text!("{sum} = {total}", sum = text::joined(numbers, " + "), total));
}

/// The written clue that the rest of the picture follows.
pub fn clue(scene: &mut Scene, words: impl Piece) {
    const STRIP: Rect = Rect::new(6.0, 6.0, WIDTH - 12.0, 56.0);
    filled(scene, STRIP.rounded(CORNER), Ink::Cell, words, Style::new(36.0, Ink::Given));
}
