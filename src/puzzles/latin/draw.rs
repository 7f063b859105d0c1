//! Drawing that the four kinds share: cells, boxes, numbers and pencil marks.

use super::{explain::numbers, square::Square};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::View,
    phrase,
    scene::{Cells, Ink, Pen, Rect, Scene, Style},
};

/// What a screen reader calls a cell.
pub fn label(square: &Square, board: &Board, cell: Slot) -> String {
    let contents = match (board.pick(cell), board.marks(cell)) {
        (Some(pick), _) => (pick + 1).to_string(),
        (None, Bits::NONE) => "empty".to_owned(),
        (None, marks) => format!("pencilled {}", phrase::or(numbers(marks))),
    };
    format!("{}, {contents}", square.grid.name(cell))
}

/// A tile for each cell, with its fill and label. Beneath them lies each house, so that a hint can
/// outline it.
pub fn tiles(
    scene: &mut Scene,
    cells: Cells,
    square: &Square,
    view: &View,
    look: impl Fn(Slot) -> (Ink, String),
) {
    if !view.space.paper {
        for house in square.houses() {
            // Inside the heavy lines, which would hide a light.
            let outline = house_rect(cells, square, house).shrunk(4.5);
            scene.plaque(Part::Spot(house), outline, Ink::Clear, Pen::NONE, square.name(house));
        }
    }
    for cell in square.grid.cells() {
        let (fill, label) = look(cell);
        scene.tile(Part::Slot(cell), cells.rect(cell), fill, Pen::GRID, label);
    }
}

/// The heavy lines round the boxes and the whole grid.
pub fn borders(scene: &mut Scene, cells: Cells, square: &Square) {
    for house in square.box_houses() {
        scene.stroke(house_rect(cells, square, house), Pen::BORDER);
    }
    cells.border(scene);
}

/// Each pencil mark has its own place in `room`, which has this many rows of them.
pub fn marks(scene: &mut Scene, room: Rect, rows: usize, square: &Square, marks: Bits) {
    let cols = square.size.div_ceil(rows);
    let digits = if square.size > 9 { 2.0 } else { 1.0 };
    let size =
        (room.width / cols as f32 * 1.6 / digits).min(room.height / rows as f32 * 1.15).min(38.0);
    for pick in marks.iter() {
        let at = room.at(
            ((pick % cols) as f32 + 0.5) / cols as f32,
            ((pick / cols) as f32 + 0.5) / rows as f32,
        );
        scene.maths(at, pick + 1, Style::new(size, Ink::Muted).small());
    }
}

/// The pencil marks of a cell that holds nothing else.
pub fn marks_alone(scene: &mut Scene, cell: Rect, square: &Square, picks: Bits) {
    marks(scene, cell.shrunk(9.0), square.size.isqrt(), square, picks);
}

fn house_rect(cells: Cells, square: &Square, house: usize) -> Rect {
    square.cells_of(house).map(|cell| cells.rect(cell)).reduce(Rect::union).unwrap_or_default()
}
