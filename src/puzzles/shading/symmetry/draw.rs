//! The pattern and its mirror lines, on screen and paper.

use super::{BLOCK, Mirror, SPOT, Symmetry, added, shape_in, shape_name};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    puzzles::shading::{
        cycle,
        draw::{self, TotalPlate},
    },
    scene::{Figure, Ink, Pen, Rect, Scene, Style, pt},
    text::{Text, counted, text},
};

/// How far a mirror line reaches past the grid.
const OVERHANG: f32 = 28.0;
/// The plate that says how many shapes to add.
const PLATE: TotalPlate = TotalPlate { size: pt(180.0, 60.0) };

impl Surface for Symmetry {
    fn start(&self) -> Board {
        Board::of_picks(self.data.grid.iter().flatten().copied())
    }

    fn picks(&self, _slot: Slot) -> usize {
        SPOT + 1
    }

    fn instruction(&self) -> Text {
        text!("Add the missing shapes, so that the pattern matches across each mirror line.")
    }

    fn gesture(&self) -> &'static str {
        "Tap a square for a block, and again for a spot."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[BLOCK, SPOT])
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells, aside) =
            draw::scene_with_aside(view.space, self.grid, [OVERHANG; 4], [PLATE.shape(view.space)]);
        let shape = |slot| shape_in(view.board, slot);
        draw::squares(&mut scene, cells, |slot| {
            // A finished pattern is seen whole, but an answer sheet still shows what was given.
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
        for &mirror in &self.data.mirrors {
            draw_mirror(&mut scene, cells.frame(), mirror);
        }
        self.draw_count(&mut scene, aside, view);
        scene
    }
}

impl Symmetry {
    fn draw_count(&self, scene: &mut Scene, room: Rect, view: &View) {
        let missing = self.data.missing;
        let label = format!("add {}", counted(missing, "shape"));
        let so_far = text!("{count} so far", count = added(view.board).count());
        let plate = PLATE.draw(scene, room, view.space, label, so_far);
        scene.maths_in(
            plate.shrunk(4.0),
            text!("Add {missing}", missing),
            Style::GIVEN.sized(50.0),
        );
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
