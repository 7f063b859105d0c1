//! The parts of a drawing that these grids share: squares, line targets, and a stated total.

use crate::{
    board::{Grid, Part, Slot},
    num::Num,
    scene::{CELL, Cells, Ink, Pen, Point, Rect, Scene, Space, Style, props, pt},
    text::Text,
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

/// A scene for a grid with this much room `around` it (left, top, right and bottom), and the place
/// beside or below that for something of one of these `shapes`.
pub fn scene_with_aside(
    mut space: Space,
    grid: Grid,
    around: [f32; 4],
    shapes: impl IntoIterator<Item = Point>,
) -> (Scene, Cells, Rect) {
    let (alone, mut cells) = Cells::scene(grid, CELL, around);
    // A page enlarges a puzzle to fill its column, so anything beside the grid would shrink it.
    if space.paper {
        space.size.x = space.size.x.min(alone.width);
    }
    let margin = pt(Cells::MARGIN, Cells::MARGIN);
    let shared = space.share(pt(alone.width, alone.height) - margin * 2.0, shapes);
    cells.origin = cells.origin - margin + shared.puzzle.at(0.0, 0.0);
    (shared.scene(), cells, shared.aside)
}

/// The plate that states a total, which is `Part::Clue(0)`. A screen keeps count under it.
pub struct TotalPlate {
    pub size: Point,
}

impl TotalPlate {
    const COUNT_HEIGHT: f32 = 76.0;

    pub fn shape(&self, space: Space) -> Point {
        if space.paper { self.size } else { self.size + pt(0.0, Self::COUNT_HEIGHT) }
    }

    /// Returns the plate, for the total to be drawn on.
    pub fn draw(
        &self,
        scene: &mut Scene,
        room: Rect,
        space: Space,
        label: String,
        count: Text,
    ) -> Rect {
        let plate = Rect { height: self.size.y, ..room };
        scene.plaque(Part::Clue(0), plate.rounded(18.0), Ink::Tile, Pen::NONE, label);
        if !space.paper {
            let under = Rect { y: plate.bottom(), height: Self::COUNT_HEIGHT, ..room };
            scene.maths_in(under, count, Style::new(58.0, Ink::Muted));
        }
        plate
    }
}

/// The number that a line must make, in the square beyond its end.
pub struct Target {
    pub line: usize,
    pub line_name: Text,
    pub number: Num,
    pub is_met: bool,
    pub takes_taps: bool,
}

impl Target {
    /// From the edge of its square to the edge of its plate.
    pub const INSET: f32 = 8.0;

    pub fn draw(&self, scene: &mut Scene, room: Rect, style: Style) {
        let plate = room.shrunk(Self::INSET);
        let done = if self.is_met { ", done" } else { "" };
        let label = format!("{} needs {}{done}", self.line_name, self.number.shown());
        let fill = if self.is_met { Ink::GoodFill } else { Ink::Tile };
        let part = Part::Clue(self.line);
        let figure = plate.rounded(18.0);
        if self.takes_taps {
            scene.tile(part, figure, fill, Pen::NONE, label);
        } else {
            scene.plaque(part, figure, fill, Pen::NONE, label);
        }
        scene.maths_in(plate.shrunk(3.0), self.number, style);
        if self.is_met {
            let corner = Rect::around(plate.shrunk(5.0).at(1.0, 1.0), 20.0, 18.0);
            props::tick(scene, corner, Pen::new(Ink::Good, 5.0));
        }
    }
}
