//! The rules of the mazes, as pictures.

use super::TRAIL;
use crate::{
    engine::PicturedRule,
    num::Num,
    scene::{
        Figure, Ink, Pen, Rect,
        example::{self, CORNER, MIDDLE, NUMBER},
        props, pt,
    },
    text::{self, Text, text},
};

/// Broad, since a thin one between two numbers reads as a minus sign.
const ROUTE: Pen = Pen::new(TRAIL, 40.0);
const ONWARDS: Pen = Pen::new(TRAIL, 6.0);

/// A route over the numbers that have the maze's own property, past two that have not.
pub fn property(plural: Text, fitting: [Num; 4], others: [Num; 2]) -> PicturedRule {
    const PITCH: f32 = 78.0;
    const STONE: f32 = 62.0;
    let mut picture = example::blank();
    let top = example::row(pt(MIDDLE - 6.0, 66.0), 3, PITCH);
    let bottom = example::row(pt(MIDDLE - 6.0, 66.0 + PITCH + 10.0), 3, PITCH);
    let route = [bottom[0], bottom[1], top[1], top[2]].map(Rect::centre);
    let stone = |centre| Rect::around(centre, STONE, STONE);
    props::arrow(&mut picture, pt(2.0, route[0].y), stone(route[0]).at(0.0, 0.5), ONWARDS);
    for step in route.windows(2) {
        picture.line(step[0], step[1], ROUTE);
    }
    for (centre, number) in route.into_iter().zip(fitting) {
        example::filled(&mut picture, stone(centre).rounded(CORNER), Ink::GoodFill, number, NUMBER);
    }
    for ((place, corner), number) in [(top[0], -0.05), (bottom[2], 1.05)].into_iter().zip(others) {
        let stone = stone(place.centre());
        example::filled(
            &mut picture,
            stone.rounded(CORNER),
            Ink::Cell,
            number,
            NUMBER.inked(Ink::Muted),
        );
        example::wrong(&mut picture, stone.at(corner, corner));
    }
    let flag = Rect::new(265.0, 34.0, 32.0, 62.0);
    picture.line(flag.at(0.0, 0.0), flag.at(0.0, 1.0), example::ARROW);
    let cloth = vec![flag.at(0.0, 0.0), flag.at(1.0, 0.25), flag.at(0.0, 0.5)];
    picture.fill(Figure::Polygon(cloth), Ink::Good);
    PicturedRule { words: text!("Reach the flag. Step only on {plural}.", plural), picture }
}

pub fn answer() -> PicturedRule {
    const SUM: [i64; 2] = [2, 3];
    const NOT_THE_SUM: i64 = 8;
    let mut picture = example::blank();
    let question = Rect::new(8.0, 16.0, 132.0, 66.0);
    let right = pt(212.0, question.centre().y);
    let wrong = pt(question.centre().x, 168.0);
    props::arrow(
        &mut picture,
        question.centre(),
        wrong - pt(0.0, 30.0),
        Pen { ink: Ink::Muted, ..ONWARDS },
    );
    props::arrow(&mut picture, question.centre(), right - pt(30.0, 0.0), ONWARDS);
    props::arrow(&mut picture, right, pt(294.0, right.y), ONWARDS);
    example::card(&mut picture, question.rounded(CORNER), text::joined(SUM, " + "));
    let total: i64 = SUM.iter().sum();
    example::filled(&mut picture, example::disc(right), Ink::GoodFill, total, NUMBER);
    example::right(&mut picture, right + pt(0.0, 52.0));
    example::filled(
        &mut picture,
        example::disc(wrong),
        Ink::Cell,
        NOT_THE_SUM,
        NUMBER.inked(Ink::Muted),
    );
    example::wrong(&mut picture, wrong - pt(52.0, 0.0));
    let words = Text::of("Work out each box. Follow the path with the right answer.");
    PicturedRule { words, picture }
}
