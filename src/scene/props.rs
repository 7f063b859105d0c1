//! Small pictures that several kinds draw.

use super::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt};
use crate::{
    board::Part,
    num::Num,
    text::{Piece, Text},
};

/// Between the cards of a bank.
pub const GAP: f32 = 16.0;

/// The [`Ink::Tint`] and [`Ink::Strong`] for one of several groups. Never the first, which is red,
/// and would mark the group as a mistake.
pub fn group_colour(group: usize) -> usize {
    1 + group % 5
}

/// A triangle of this length about `centre`, pointing along `way`.
pub fn pointer(scene: &mut Scene, centre: Point, way: Point, length: f32, ink: Ink) {
    let ahead = way.unit() * (length / 2.0);
    let aside = ahead.turned() * 1.3;
    let corners = vec![centre + ahead, centre - ahead + aside, centre - ahead - aside];
    scene.fill(Figure::Polygon(corners), ink);
}

/// Points along part of a circle, between two bearings in turns, as [`Point::polar`] takes them.
pub fn arc(centre: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Point> {
    const STEPS_A_TURN: f32 = 60.0;
    let steps = ((to - from).abs() * STEPS_A_TURN).round().max(1.0);
    (0..=steps as u16).map(move |step| {
        centre + Point::polar(radius, from + (to - from) * f32::from(step) / steps)
    })
}

pub fn arrow(scene: &mut Scene, from: Point, to: Point, pen: Pen) {
    let back = (from - to).unit() * (pen.width * 2.0 + 12.0);
    scene.line(from, to + back * 0.8, pen);
    scene.fill(
        Figure::Polygon(vec![
            to,
            to + back + back.turned() * 0.55,
            to + back - back.turned() * 0.55,
        ]),
        pen.ink,
    );
}

pub fn cross(scene: &mut Scene, room: Rect, pen: Pen) {
    scene.line(room.at(0.0, 0.0), room.at(1.0, 1.0), pen);
    scene.line(room.at(1.0, 0.0), room.at(0.0, 1.0), pen);
}

pub fn tick(scene: &mut Scene, room: Rect, pen: Pen) {
    scene
        .stroke(Figure::Line(vec![room.at(0.0, 0.55), room.at(0.35, 0.9), room.at(1.0, 0.1)]), pen);
}

/// Places for a bank's cards, in rows as wide as `room` and centred in it, from its top down.
pub fn tray(room: Rect, cards: usize, card_width: f32, card_height: f32) -> Vec<Rect> {
    let most_across = (((room.width + GAP) / (card_width + GAP)) as usize).max(1);
    let across = cards.div_ceil(cards.div_ceil(most_across).max(1));
    let place = |card: usize| {
        let row = card / across;
        let col = card % across;
        let in_row = across.min(cards - row * across);
        let x = room.centre().x + (col as f32 - (in_row - 1) as f32 / 2.0) * (card_width + GAP);
        Rect::new(
            x - card_width / 2.0,
            room.y + row as f32 * (card_height + GAP),
            card_width,
            card_height,
        )
    };
    (0..cards).map(place).collect()
}

/// A card in a bank. Once it is laid, its outline stays behind.
pub fn card(scene: &mut Scene, card: usize, place: Rect, text: impl Piece, laid: bool) {
    let text = Text::of(text);
    let (fill, pen) =
        if laid { (Ink::Page, Pen::GRID.dashed()) } else { (Ink::Tint(3), Pen::EDGE) };
    let label = format!("card {text}{}", if laid { ", laid" } else { "" });
    scene.tile(Part::Card(card), place.rounded(14.0), fill, pen, label);
    let style = if laid { Style::new(48.0, Ink::Muted) } else { Style::GIVEN.sized(56.0) };
    scene.maths_in(place.shrunk(7.0), text, style);
}

/// A bar for each number, cut into its written parts, one above another for comparing.
/// `None` when a bar would not help: a number outside 0 to 1, or too many parts to count.
pub fn fraction_bars(numbers: &[Num]) -> Option<Scene> {
    const WIDTH: f32 = 420.0;
    let mut scene = Scene::new(WIDTH + 150.0, numbers.len() as f32 * 90.0);
    for (row, number) in numbers.iter().enumerate() {
        let (shaded, parts) = number.terms();
        if parts > 24 || !(0..=parts).contains(&shaded) {
            return None;
        }
        let top = row as f32 * 90.0;
        let step = WIDTH / parts as f32;
        scene.maths_in(Rect::new(0.0, top + 5.0, 130.0, 80.0), number, Style::GIVEN.sized(52.0));
        for part in 0..parts {
            let fill = if part < shaded { Ink::Tile } else { Ink::Cell };
            scene.shape(
                Rect::new(0.0, 0.0, step, 60.0).shifted(pt(145.0 + part as f32 * step, top + 15.0)),
                fill,
                Pen::EDGE,
            );
        }
    }
    Some(scene)
}
