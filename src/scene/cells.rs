//! Where the cells of a square grid lie in a scene.

use super::{CELL, Ink, Pen, Point, Rect, Scene, pt};
use crate::board::Grid;

#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub grid: Grid,
    /// The top left corner of the first cell.
    pub origin: Point,
    pub side: f32,
}

impl Cells {
    /// The blank space round a puzzle, which holds the outer half of its border.
    pub const MARGIN: f32 = 8.0;

    /// A scene for the grid with room beside it: left, top, right, bottom.
    pub fn scene(grid: Grid, side: f32, [left, top, right, bottom]: [f32; 4]) -> (Scene, Self) {
        let cells = Self { grid, origin: pt(left + Self::MARGIN, top + Self::MARGIN), side };
        let frame = cells.frame();
        (
            Scene::new(
                frame.right() + right + Self::MARGIN,
                frame.bottom() + bottom + Self::MARGIN,
            ),
            cells,
        )
    }

    /// A scene that holds only the grid.
    pub fn alone(grid: Grid) -> (Scene, Self) {
        Self::scene(grid, CELL, [0.0; 4])
    }

    pub fn frame(self) -> Rect {
        Rect::new(
            self.origin.x,
            self.origin.y,
            self.grid.cols as f32 * self.side,
            self.grid.rows as f32 * self.side,
        )
    }

    pub fn rect(self, cell: usize) -> Rect {
        let [row, col] = self.grid.place(cell);
        Rect::new(col as f32 * self.side, row as f32 * self.side, self.side, self.side)
            .shifted(self.origin)
    }

    /// The square just past the end of a line: right of a row, or below a column.
    pub fn after(self, line: usize) -> Rect {
        self.beyond(line, self.grid.line(line).next_back(), self.side)
    }

    /// The square just before the start of a line: left of a row, or above a column.
    pub fn before(self, line: usize) -> Rect {
        self.beyond(line, self.grid.line(line).next(), -self.side)
    }

    fn beyond(self, line: usize, end: Option<usize>, distance: f32) -> Rect {
        self.rect(end.unwrap_or(0)).shifted(if line < self.grid.rows {
            pt(distance, 0.0)
        } else {
            pt(0.0, distance)
        })
    }

    /// The border of the whole grid.
    pub fn border(self, scene: &mut Scene) {
        scene.shape(self.frame().rounded(3.0), Ink::Clear, Pen::BORDER);
    }

    /// The edge of a group of cells, drawn `inset` inside it.
    pub fn outline(self, scene: &mut Scene, group: &[usize], inset: f32, pen: Pen) {
        for &cell in group {
            let inside = |down, right| {
                self.grid.step(cell, down, right).is_some_and(|next| group.contains(&next))
            };
            for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)]
                .into_iter()
                .filter(|&(down, right)| !inside(down, right))
            {
                let middle = self.rect(cell).centre()
                    + pt(right as f32, down as f32) * (self.side / 2.0 - inset);
                let [from, to] =
                    [(right, -down), (-right, down)].map(|(along_down, along_right)| {
                        // A side stops short at an outer corner, and reaches on round an inner one.
                        let extra = match (
                            inside(along_down, along_right),
                            inside(along_down + down, along_right + right),
                        ) {
                            (false, _) => pen.width / 2.0 - inset,
                            (true, true) => pen.width / 2.0 + inset,
                            (true, false) => 0.0,
                        };
                        middle
                            + pt(along_right as f32, along_down as f32) * (self.side / 2.0 + extra)
                    });
                scene.line(from, to, pen);
            }
        }
    }
}
