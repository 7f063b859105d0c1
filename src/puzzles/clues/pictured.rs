//! The rules of the puzzles with written clues, as pictures.

use crate::{
    engine::PicturedRule,
    scene::{
        Figure, Ink, Pen, Point, Rect, Scene,
        example::{self, CORNER, MIDDLE},
        pt,
    },
    text::{Text, text},
};

pub fn pictogram() -> PicturedRule {
    const PITCH: f32 = 48.0;
    let mut picture = example::blank();
    example::clue(&mut picture, "Cat has more.");
    for (name, faces, down) in [("Cat", 3_u8, 108.0), ("Dog", 1, 178.0)] {
        let label = Rect::around(pt(54.0, down), 96.0, 58.0);
        example::card(&mut picture, label.rounded(CORNER), name);
        for face in 0..faces {
            draw_face(&mut picture, pt(132.0 + PITCH * f32::from(face), down));
        }
        example::right(&mut picture, pt(276.0, down));
    }
    PicturedRule { words: Text::of("Use the clues to put each name by its row."), picture }
}

fn draw_face(scene: &mut Scene, centre: Point) {
    const RADIUS: f32 = 21.0;
    scene.shape(Figure::Circle(centre, RADIUS), Ink::Tile, Pen::EDGE);
    for eye in [-0.12, 0.12] {
        scene.fill(Figure::Circle(centre + Point::polar(RADIUS / 2.0, eye), 2.8), Ink::Line);
    }
    let smile =
        [0.33, 0.41, 0.5, 0.59, 0.67].map(|turns| centre + Point::polar(RADIUS * 0.6, turns));
    scene.stroke(Figure::Line(smile.into()), Pen::EDGE);
}

pub fn codebreaker() -> PicturedRule {
    const TENS: i64 = 4;
    const NUMBERS: [i64; 3] = [14, 42, 24];
    let mut picture = example::blank();
    example::clue(&mut picture, text!("It has {tens} tens.", tens = TENS));
    let places = example::row(pt(MIDDLE, 122.0), NUMBERS.len(), 94.0);
    for (place, number) in places.into_iter().zip(NUMBERS) {
        let card = place.shrunk(7.0);
        let badge = card.at(0.5, 1.35);
        if number / 10 == TENS {
            example::entry(&mut picture, card.rounded(CORNER), number);
            example::right(&mut picture, badge);
        } else {
            example::struck_out(&mut picture, card, number);
            example::wrong(&mut picture, badge);
        }
    }
    let words = Text::of("In each row, find the one number that fits the clues.");
    PicturedRule { words, picture }
}
