//! The rule of the times-table grid, as a picture.

use crate::{
    engine::PicturedRule,
    num::{Calculation, Op},
    scene::{
        Ink, Rect,
        example::{self, ARROW, NUMBER},
        props, pt,
    },
    text::Text,
};

const LEFT: i64 = 2;
const TOP: i64 = 5;

pub fn times_grid() -> PicturedRule {
    let mut picture = example::blank();
    let square = Rect::around(pt(204.0, 129.0), 76.0, 62.0);
    let left = pt(90.0, square.centre().y);
    let top = pt(square.centre().x, 32.0);
    picture.maths(pt(left.x, top.y), Op::Multiply, NUMBER.sized(56.0));
    for (header, number, edge) in
        [(left, LEFT, square.at(0.0, 0.5)), (top, TOP, square.at(0.5, 0.0))]
    {
        props::arrow(&mut picture, header, edge, ARROW);
        example::filled(&mut picture, example::disc(header), Ink::Tint(5), number, NUMBER);
    }
    example::entry(&mut picture, square, LEFT * TOP);
    example::foot(&mut picture, Calculation::new(LEFT, Op::Multiply, TOP, LEFT * TOP));
    let words = Text::of("Multiply two circles to make the number where they meet.");
    PicturedRule { words, picture }
}
