//! Gem Hunt on screen and paper.

use super::Mines;
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    phrase::counted,
    puzzles::shading::{
        cycle, draw,
        squares::{EMPTY, FILLED, Shading},
    },
    scene::{CELL, Cells, Figure, Ink, Pen, Rect, Scene, Style, props, pt},
};

/// The plate that states the total.
const PLATE_WIDTH: f32 = 190.0;
const PLATE_HEIGHT: f32 = 84.0;
const GAP: f32 = 22.0;

impl Surface for Mines {
    fn start(&self) -> Board {
        Board::of_picks(self.data.grid.iter().flatten().map(|number| number.map(|_| EMPTY)))
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            "Find the gems. Each number counts the gems that touch it, at a side or a corner. No gem is under a number."
            .into()
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a square for a gem. Tap again to mark it empty."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[FILLED, EMPTY])
    }

    fn draw(&self, view: &View) -> Scene {
        let spare_width = (PLATE_WIDTH - self.grid.cols as f32 * CELL).max(0.0);
        let beside = if view.space.paper {
            [0.0, 0.0, spare_width, PLATE_HEIGHT + GAP]
        } else {
            [0.0, 0.0, PLATE_WIDTH + GAP, 0.0]
        };
        let (mut scene, cells) = Cells::scene(self.grid, CELL, beside);
        let number = |slot| {
            let [row, col] = self.grid.place(slot);
            self.data.grid[row][col].map(|number| number.to_string())
        };
        draw::squares(&mut scene, cells, |slot| {
            let state = view
                .board
                .pick(slot)
                .map_or("blank", |pick| if pick == FILLED { "gem" } else { "no gem" });
            (view.fill(slot), number(slot).unwrap_or_else(|| state.into()))
        });
        for slot in self.grid.cells() {
            let (rect, [row, col]) = (cells.rect(slot), self.grid.place(slot));
            match (number(slot), view.board.pick(slot)) {
                (Some(number), _) => scene.text(rect.centre(), number, Style::GIVEN),
                (_, Some(FILLED)) => gem(&mut scene, rect.shrunk(13.0), Ink::Strong(2 * row + col)),
                (_, Some(_)) if !view.finished => {
                    props::cross(&mut scene, rect.shrunk(36.0), Pen::new(view.ink(slot), 5.0))
                }
                _ => {}
            }
        }
        self.draw_total(&mut scene, cells.frame(), view);
        scene
    }
}

impl Mines {
    fn draw_total(&self, scene: &mut Scene, frame: Rect, view: &View) {
        let corner = if view.space.paper {
            frame.at(0.0, 1.0) + pt(0.0, GAP)
        } else {
            frame.at(1.0, 0.0) + pt(GAP, 0.0)
        };
        let plate = Rect::new(corner.x, corner.y, PLATE_WIDTH, PLATE_HEIGHT);
        let label = format!("{} in all", counted(self.total.wanted, "gem"));
        scene.plaque(Part::Clue(0), plate.rounded(18.0), Ink::Tile, Pen::NONE, label);
        scene.maths_in(
            Rect::around(plate.at(0.29, 0.5), 86.0, 70.0),
            &self.total.wanted.to_string(),
            Style::GIVEN,
        );
        gem(scene, Rect::around(plate.at(0.73, 0.5), 62.0, 62.0), Ink::Strong(1));
        if !view.space.paper && self.grid.rows > 1 {
            let found = format!("{} found", Shading::of(view.board).filled.count());
            scene.maths_in(
                plate.shifted(pt(0.0, PLATE_HEIGHT)),
                &found,
                Style::new(44.0, Ink::Muted),
            );
        }
    }
}

/// A cut stone, seen from the side.
fn gem(scene: &mut Scene, room: Rect, ink: Ink) {
    let points = |points: &[(f32, f32)]| {
        points.iter().map(|&(across, down)| room.at(across, down)).collect()
    };
    scene.fill(
        Figure::Polygon(points(&[
            (0.22, 0.08),
            (0.78, 0.08),
            (1.0, 0.38),
            (0.5, 0.97),
            (0.0, 0.38),
        ])),
        ink,
    );
    let facets: [&[(f32, f32)]; 3] = [
        &[(0.03, 0.38), (0.97, 0.38)],
        &[(0.24, 0.11), (0.32, 0.38), (0.5, 0.11), (0.68, 0.38), (0.76, 0.11)],
        &[(0.32, 0.38), (0.5, 0.88), (0.68, 0.38)],
    ];
    for facet in facets {
        scene.stroke(Figure::Line(points(facet)), Pen::new(Ink::Reverse, room.width / 30.0));
    }
}
