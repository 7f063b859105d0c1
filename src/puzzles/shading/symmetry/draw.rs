//! The pattern and its mirror lines, on screen and paper.

use super::{BLOCK, Mirror, SPOT, Symmetry, added, shape_in, shape_name};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    phrase::counted,
    puzzles::shading::{cycle, draw},
    scene::{CELL, Cells, Figure, Ink, Pen, Rect, Scene, Style, pt},
};

/// How far a mirror line reaches past the grid.
const OVERHANG: f32 = 28.0;
/// The plate that says how many shapes to add.
const PLATE_WIDTH: f32 = 200.0;
const PLATE_HEIGHT: f32 = 80.0;

impl Surface for Symmetry {
    fn start(&self) -> Board {
        Board::of_picks(self.data.grid.iter().flatten().copied())
    }

    fn picks(&self, _slot: Slot) -> usize {
        SPOT + 1
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            "Add the missing shapes, so that the pattern matches across each mirror line.".into()
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a square for a block, and again for a spot."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[BLOCK, SPOT])
    }

    fn draw(&self, view: &View) -> Scene {
        let spare_width = (PLATE_WIDTH - self.grid.cols as f32 * CELL).max(0.0);
        let (right, below) = if view.space.paper {
            (spare_width, PLATE_HEIGHT + 10.0)
        } else {
            (PLATE_WIDTH + 10.0, 0.0)
        };
        let (mut scene, cells) =
            Cells::scene(self.grid, CELL, [OVERHANG, OVERHANG, OVERHANG + right, OVERHANG + below]);
        let shape = |slot| shape_in(view.board, slot);
        draw::squares(&mut scene, cells, |slot| {
            // Once it is finished the pattern is seen whole, but an answer sheet still shows what was given.
            let fill = if view.finished && !view.space.paper { Ink::Cell } else { view.fill(slot) };
            (fill, shape(slot).map_or("empty", shape_name))
        });
        for slot in self.grid.cells() {
            let rect = cells.rect(slot);
            let (figure, ink) = match shape(slot) {
                Some(BLOCK) => (rect.shrunk(11.0).rounded(10.0), Ink::Strong(1)),
                Some(_) => (Figure::Circle(rect.centre(), 29.0), Ink::Strong(0)),
                None => continue,
            };
            if view.space.paper && !view.board.is_given(slot) {
                scene.shape(figure, Ink::Tile, Pen::BORDER);
            } else if !view.finished && !view.board.is_given(slot) {
                // Hollow until the pattern is whole, so that it is told from a given.
                scene.shape(figure, Ink::Cell, Pen::new(ink, 12.0));
            } else {
                scene.fill(figure, ink);
            }
        }
        self.data.mirrors.iter().for_each(|&mirror| draw_mirror(&mut scene, cells.frame(), mirror));
        self.draw_count(&mut scene, cells.frame(), view);
        scene
    }
}

impl Symmetry {
    fn draw_count(&self, scene: &mut Scene, frame: Rect, view: &View) {
        let gap = OVERHANG + 10.0;
        let corner = if view.space.paper {
            frame.at(0.0, 1.0) + pt(0.0, gap)
        } else {
            frame.at(1.0, 0.0) + pt(gap, 0.0)
        };
        let plate = Rect::new(corner.x, corner.y, PLATE_WIDTH, PLATE_HEIGHT);
        let missing = self.data.missing;
        scene.plaque(
            Part::Clue(0),
            plate.rounded(18.0),
            Ink::Tile,
            Pen::NONE,
            format!("add {}", counted(missing, "shape")),
        );
        scene.maths_in(plate.shrunk(10.0), &format!("Add {missing}"), Style::GIVEN.sized(50.0));
        if !view.space.paper && self.grid.rows > 1 {
            let so_far = format!("{} so far", added(view.board).count());
            scene.maths_in(
                plate.shifted(pt(0.0, PLATE_HEIGHT)),
                &so_far,
                Style::new(44.0, Ink::Muted),
            );
        }
    }
}

fn draw_mirror(scene: &mut Scene, frame: Rect, mirror: Mirror) {
    let reach = frame.shrunk(-OVERHANG);
    let (from, to) = match mirror {
        Mirror::Vertical => (reach.at(0.5, 0.0), reach.at(0.5, 1.0)),
        Mirror::Horizontal => (reach.at(0.0, 0.5), reach.at(1.0, 0.5)),
        Mirror::Falling => (reach.at(0.0, 0.0), reach.at(1.0, 1.0)),
        Mirror::Rising => (reach.at(0.0, 1.0), reach.at(1.0, 0.0)),
    };
    // A pale line beneath keeps the dashes clear of the grid, and of any shape that they cross.
    scene.line(from, to, Pen::new(Ink::Cell, 12.0));
    scene.line(from, to, Pen::new(Ink::Given, 8.0).dashed());
}
