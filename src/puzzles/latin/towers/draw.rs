//! Skyscrapers on screen and paper: a building in each cell, and the clues looking in.

use super::{End, Sights};
use crate::{
    board::Grid,
    engine::View,
    puzzles::latin::{draw, square::Square},
    scene::{CELL, Cells, Figure, Ink, Pen, Rect, Scene, Style, pt},
};

/// The depth of the strip that holds the clues.
const RIM: f32 = 86.0;

pub fn puzzle(sights: &Sights, square: &Square, view: &View) -> Scene {
    let (mut scene, cells) = city(square, view);
    for (end, clue) in sights.clues() {
        let place = lookout(&mut scene, cells, end);
        let label = format!("{}, {clue}", clue_name(square, end));
        scene.plaque(end.part(), place.rounded(16.0), Ink::Clear, Pen::NONE, label);
        scene.maths_in(place, clue, Style::GIVEN.sized(58.0));
    }
    scene
}

/// The grid and its buildings, with room for the clues.
pub fn city(square: &Square, view: &View) -> (Scene, Cells) {
    let (mut scene, cells) = Cells::scene(square.grid, CELL, [RIM; 4]);
    draw::tiles(&mut scene, cells, square, view, |cell| {
        (view.fill(cell), draw::label(square, view.board, cell))
    });
    for cell in square.grid.cells() {
        let room = cells.rect(cell);
        if let Some(tower) = view.board.pick(cell) {
            let height = 76.0 * (tower + 1) as f32 / square.size as f32;
            building(
                &mut scene,
                Rect::new(room.x + 12.0, room.y + 88.0 - height, 34.0, height),
                tower,
            );
            let digits = Rect::new(room.x + 50.0, room.y + 10.0, 42.0, 90.0);
            scene.maths_in(digits, tower + 1, view.style(cell));
        } else {
            draw::marks_alone(&mut scene, room, square, view.board.marks(cell));
        }
    }
    cells.border(&mut scene);
    (scene, cells)
}

/// Draws the arrowhead that looks along a line, and returns the place for its clue.
pub fn lookout(scene: &mut Scene, cells: Cells, end: End) -> Rect {
    let beyond = cells.before(end.line).centre();
    let opposite = cells.after(end.line).centre();
    let (centre, opposite) = if end.far { (opposite, beyond) } else { (beyond, opposite) };
    let inward = (opposite - centre).unit();
    let base = centre + inward * 31.0;
    let aside = inward.turned() * 11.0;
    scene
        .fill(Figure::Polygon(vec![centre + inward * 43.0, base + aside, base - aside]), Ink::Line);
    Rect::around(centre - inward * 4.0, 66.0, 66.0)
}

/// "clue at the left of row 2"
pub fn clue_name(square: &Square, end: End) -> String {
    format!("clue at the {} of {}", end.side(square), square.name(end.line))
}

/// A line of towers from the side, with an eye looking at it. Those that are hidden are only
/// outlines.
pub fn skyline(towers: &[usize]) -> Scene {
    const STEP: f32 = 70.0;
    const TALLEST: f32 = 150.0;
    let mut scene = Scene::new(STEP * (towers.len() + 1) as f32 + 20.0, TALLEST + 64.0);
    let ground = TALLEST + 6.0;
    let eye = pt(36.0, TALLEST - 22.0);
    scene.shape(Rect::around(eye, 58.0, 34.0).rounded(17.0), Ink::Cell, Pen::EDGE);
    scene.fill(Figure::Circle(eye + pt(12.0, 0.0), 11.0), Ink::Line);
    for (place, &tower) in towers.iter().enumerate() {
        let height = TALLEST * (tower + 1) as f32 / towers.len() as f32;
        let walls = Rect::new(STEP * (place + 1) as f32 + 18.0, ground - height, 54.0, height);
        if towers[..place].iter().all(|&nearer| nearer < tower) {
            building(&mut scene, walls, tower);
        } else {
            scene.stroke(walls, Pen::EDGE.dashed());
        }
        scene.maths(pt(walls.centre().x, ground + 32.0), tower + 1, Style::GIVEN.sized(46.0));
    }
    scene.line(pt(4.0, ground), pt(scene.width - 4.0, ground), Pen::EDGE);
    scene
}

/// One row of windows for each storey.
fn building(scene: &mut Scene, walls: Rect, tower: usize) {
    let storeys = (tower + 1) as f32;
    scene.fill(walls.rounded(2.0), Ink::Strong(tower));
    for storey in 0..=tower {
        for across in [0.3, 0.7] {
            let centre = walls.at(across, (storey as f32 + 0.55) / storeys);
            scene.fill(
                Rect::around(centre, walls.width * 0.22, walls.height / storeys * 0.45),
                Ink::Reverse,
            );
        }
    }
}

/// The orders that a line can stand in, one above another.
pub fn order_list(orders: &[Vec<usize>]) -> Scene {
    let grid = Grid { rows: orders.len(), cols: orders.first().map_or(0, Vec::len) };
    let (mut scene, cells) = Cells::scene(grid, CELL, [0.0; 4]);
    for (row, order) in orders.iter().enumerate() {
        for (slot, tower) in grid.line(row).zip(order) {
            let rect = cells.rect(slot).shrunk(CELL * 0.08);
            scene.stroke(rect.rounded(8.0), Pen::new(Ink::Muted, 2.5));
            scene.maths_in(rect, tower + 1, Style::GIVEN);
        }
    }
    scene
}
