//! The marking sheet: everybody's answers, by name. Nobody writes on it, so it can be small.

use super::{
    MILLIMETRE,
    frame::{BODY, RULE, SMALL, write},
    grid::{Measured, drawing},
    handout::Handout,
};
use crate::{
    engine::Game,
    scene::{CELL, Rect, Scene, pt},
};

const SMALLEST_CELL: f32 = 4.5 * MILLIMETRE;
const NUMBER_WIDTH: f32 = 11.0;
const GAP: f32 = 5.0;

/// One set of answers as lines, the first with the names over it. A page may end after any line.
pub fn lines(handout: &Handout, whose: &str, page: Rect) -> Vec<Scene> {
    let mut first = Scene::new(page.width, 0.0);
    first.line(pt(0.0, 1.0), pt(page.width, 1.0), RULE);
    let mut top = write(&mut first, Rect::new(0.0, 3.0, page.width, 0.0), whose, BODY.bold()).y;
    let (mut lines, mut line, mut left) = (Vec::new(), first, 0.0);
    for (number, game) in (1..).zip(handout.games.iter()).filter(|(_, game)| game.proof.is_some()) {
        let (scene, scale) = answers(game, page);
        let (width, height) = (scene.width * scale, scene.height * scale);
        if left > 0.0 && left + NUMBER_WIDTH + width > page.width {
            lines.push(std::mem::replace(&mut line, Scene::new(page.width, 0.0)));
            (left, top) = (0.0, 0.0);
        }
        line.text(pt(left, top + 5.0), format!("{number}."), SMALL.bold());
        line.place(scene, pt(left + NUMBER_WIDTH.min(page.width - width), top), scale);
        line.height = line.height.max(top + height + GAP);
        left += NUMBER_WIDTH + width + GAP;
    }
    lines.push(line);
    lines
}

/// With the scale at which its smallest text is 9 pt.
fn answers(game: &Game, page: Rect) -> (Scene, f32) {
    let mut scene = drawing(game, true, Measured::of(game, page).space).trimmed();
    scene.allow_small_print();
    let scale =
        scene.texts().map(|text| SMALL.size / text.style.size).fold(SMALLEST_CELL / CELL, f32::max);
    (scene, scale)
}

/// Its lines as one block, unless that is taller than a page.
pub fn kept_together(lines: Vec<Scene>, page: Rect) -> Vec<Scene> {
    if lines.iter().map(|line| line.height).sum::<f32>() > page.height {
        return lines;
    }
    let mut block = Scene::new(page.width, 0.0);
    for line in lines {
        let (top, height) = (block.height, line.height);
        block.place(line, pt(0.0, top), 1.0);
        block.height += height;
    }
    vec![block]
}
