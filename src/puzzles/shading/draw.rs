//! The parts of a drawing that these grids share: the squares, and the clue at the end of a line.

use crate::{
    board::{Part, Slot},
    scene::{Cells, Ink, Pen, Rect, Scene, Style, props},
};

/// A tile for each square, from its fill and a word for what it holds.
pub fn squares<T: AsRef<str>>(scene: &mut Scene, cells: Cells, look: impl Fn(Slot) -> (Ink, T)) {
    for slot in cells.grid.cells() {
        let (fill, contents) = look(slot);
        let label = format!("{}, {}", cells.grid.name(slot), contents.as_ref());
        scene.tile(Part::Slot(slot), cells.rect(slot), fill, Pen::GRID, label);
    }
    cells.border(scene);
}

/// The number that a line must make, in the square beyond its end.
pub struct Target<'a> {
    pub line: usize,
    pub line_name: String,
    pub text: &'a str,
    pub is_met: bool,
}

impl Target<'_> {
    pub fn draw(&self, scene: &mut Scene, room: Rect, style: Style) {
        let plate = room.shrunk(8.0);
        let label = format!(
            "{} needs {}{}",
            self.line_name,
            self.text,
            if self.is_met { ", done" } else { "" }
        );
        let fill = if self.is_met { Ink::GoodFill } else { Ink::Tile };
        scene.plaque(Part::Clue(self.line), plate.rounded(18.0), fill, Pen::NONE, label);
        scene.maths_in(plate.shrunk(3.0), self.text, style);
        if self.is_met {
            props::tick(
                scene,
                Rect::around(plate.shrunk(8.0).at(1.0, 1.0), 20.0, 18.0),
                Pen::new(Ink::Good, 5.0),
            );
        }
    }
}
