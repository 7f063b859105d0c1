//! Gem Hunt on screen and paper.

use super::Mines;
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    puzzles::shading::{
        cycle,
        draw::{self, TotalPlate},
        tally::{EMPTY, FILLED, Shading},
    },
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, counted, text},
};

const PLATE: TotalPlate = TotalPlate { size: pt(182.0, 76.0) };

impl Surface for Mines {
    fn start(&self) -> Board {
        Board::of_picks(self.data.grid.iter().flatten().map(|number| number.map(|_| EMPTY)))
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        text!(
            "Find the gems. Each number counts the gems that touch it, at a side or a corner. \
             No gem is under a number."
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a square for a gem. Tap again to mark it empty."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[FILLED, EMPTY])
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells, aside) =
            draw::scene_with_aside(view.space, self.grid, [0.0; 4], [PLATE.shape(view.space)]);
        let number = |slot| {
            let [row, col] = self.grid.place(slot);
            self.data.grid[row][col]
        };
        draw::squares(&mut scene, cells, |slot| {
            let contents = match (number(slot), view.board.pick(slot)) {
                (Some(number), _) => number.to_string(),
                (None, Some(FILLED)) => "gem".into(),
                (None, Some(_)) => "no gem".into(),
                (None, None) => "blank".into(),
            };
            (view.fill(slot), contents)
        });
        for slot in self.grid.cells() {
            let (rect, [row, col]) = (cells.rect(slot), self.grid.place(slot));
            match (number(slot), view.board.pick(slot)) {
                (Some(number), _) => scene.maths(rect.centre(), number, Style::GIVEN),
                (_, Some(FILLED)) => gem(&mut scene, rect.shrunk(13.0), Ink::Strong(2 * row + col)),
                (_, Some(_)) if !view.finished => {
                    props::cross(&mut scene, rect.shrunk(36.0), Pen::new(view.ink(slot), 5.0))
                }
                _ => {}
            }
        }
        self.draw_total(&mut scene, aside, view);
        scene
    }
}

impl Mines {
    fn draw_total(&self, scene: &mut Scene, room: Rect, view: &View) {
        let label = format!("{} in all", counted(self.total.wanted, "gem"));
        // A gem that is put down may be wrong, so it is not called found.
        let placed = text!("{gems} placed", gems = Shading::of(view.board).filled.count());
        let plate = PLATE.draw(scene, room, view.space, label, placed);
        let number = Rect::around(plate.at(0.29, 0.5), 86.0, 70.0);
        scene.maths_in(number, self.total.wanted, Style::GIVEN);
        gem(scene, Rect::around(plate.at(0.73, 0.5), 62.0, 62.0), Ink::Strong(1));
    }
}

/// A cut stone, seen from the side.
fn gem(scene: &mut Scene, room: Rect, ink: Ink) {
    let points = |points: &[(f32, f32)]| {
        points.iter().map(|&(across, down)| room.at(across, down)).collect()
    };
    let outline = [(0.22, 0.08), (0.78, 0.08), (1.0, 0.38), (0.5, 0.97), (0.0, 0.38)];
    scene.fill(Figure::Polygon(points(&outline)), ink);
    let facets: [&[(f32, f32)]; 3] = [
        &[(0.03, 0.38), (0.97, 0.38)],
        &[(0.24, 0.11), (0.32, 0.38), (0.5, 0.11), (0.68, 0.38), (0.76, 0.11)],
        &[(0.32, 0.38), (0.5, 0.88), (0.68, 0.38)],
    ];
    for facet in facets {
        scene.stroke(Figure::Line(points(facet)), Pen::new(Ink::Reverse, room.width / 30.0));
    }
}
