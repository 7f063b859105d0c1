//! The rule of Bridges, as a picture.

use crate::{
    engine::PicturedRule,
    scene::{Figure, Ink, Pen, example, pt},
    text::Text,
};

const BRIDGE: Pen = Pen::new(Ink::Entry, 7.0);
const ISLAND_RADIUS: f32 = 33.0;

pub fn bridges() -> PicturedRule {
    let mut picture = example::blank();
    picture.fill(picture.frame().shrunk(2.0).rounded(example::CORNER), Ink::Page);
    let corner = pt(66.0, 48.0);
    let across = pt(234.0, 48.0);
    let below = pt(66.0, 172.0);
    for side in [pt(0.0, -10.0), pt(0.0, 10.0)] {
        picture.line(corner + side, across + side, BRIDGE);
    }
    picture.line(corner, below, BRIDGE);
    for (island, bridges) in [(corner, 3), (across, 2), (below, 1)] {
        example::given(&mut picture, Figure::Circle(island, ISLAND_RADIUS), bridges);
        example::right(&mut picture, island + pt(1.0, 0.8) * ISLAND_RADIUS);
    }
    let words = Text::of("Join all the islands. Each number counts that island's bridges.");
    PicturedRule { words, picture }
}
