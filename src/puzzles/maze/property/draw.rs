//! The maze as stepping stones, with its rule above them.

use super::{
    super::{OFF, ON, TRAIL, TRAIL_FLOOR, is_on},
    PropertyMaze, signs,
};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Surface, Tap, View, gestures},
    num::Num,
    scene::{CELL, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const GAP: f32 = 14.0;
/// Room for the signs at the sides, and for the rule above.
const SIDE: f32 = 106.0;
const HEADING: f32 = 84.0;
/// Large enough that the back row can read a stacked fraction in the largest maze.
const TEXT_ON_SCREEN: f32 = 62.0;

impl Surface for PropertyMaze {
    fn start(&self) -> Board {
        Board::of_picks(
            self.grid.cells().map(|cell| [self.start, self.finish].contains(&cell).then_some(ON)),
        )
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        text!(
            "Go from Start to Finish: up, down, left or right. Step only on {numbers}.",
            numbers = self.data.rule.plural()
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap or drag to step on numbers. Tap again to cross one out."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        self.slot_at(part)
            .map_or_else(Tap::default, |cell| gestures::cycle(board, cell, &[ON, OFF]))
    }

    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let crossed = path.iter().filter_map(|&part| self.slot_at(part));
        Tap::edit(crossed.filter(|&cell| !is_on(board, cell)).map(|cell| Edit::pick(cell, ON)))
    }

    fn draw(&self, view: &View) -> Scene {
        let is_decimal = |number: &Num| !number.is_written_whole() && number.stacked().is_none();
        let has_decimals = self.numbers.iter().any(is_decimal);
        let has_long_numbers = self.numbers.iter().any(|number| number.value >= 100_000.into());
        let (size, heading_size, top) = match (view.space.paper, has_decimals) {
            (true, _) if has_long_numbers => (44.0, 44.0, HEADING),
            (true, true) => (48.0, 44.0, HEADING),
            (true, false) => (58.0, 44.0, HEADING),
            (false, _) => (TEXT_ON_SCREEN, TEXT_ON_SCREEN, HEADING + 12.0),
        };
        let style = Style::GIVEN.sized(size);
        let width =
            self.numbers.iter().map(|number| style.maths_width(number) + 20.0).fold(CELL, f32::max);
        let pitch = pt(width + GAP, CELL + GAP);
        let cols = self.grid.cols as f32;
        let rows = self.grid.rows as f32;
        let mut scene = Scene::new(2.0 * SIDE + cols * pitch.x - GAP, top + rows * pitch.y);
        let stone = |cell| {
            let [row, col] = self.grid.place(cell);
            Rect::new(SIDE + col as f32 * pitch.x, top + row as f32 * pitch.y, width, CELL)
        };
        let heading = self.data.rule.heading();
        scene.maths_in(
            Rect::new(4.0, 2.0, scene.width - 8.0, top - 12.0),
            heading,
            Style::GIVEN.sized(heading_size),
        );

        // Once it is solved, only the route itself is shown.
        let route = if view.finished { self.shortest(|_, to| is_on(view.board, to)) } else { None };
        let is_walked =
            |cell| route.as_ref().map_or(is_on(view.board, cell), |route| route.contains(&cell));
        for cell in self.grid.cells().filter(|&cell| is_walked(cell)) {
            for next in self.grid.beside(cell).filter(|&next| next > cell && is_walked(next)) {
                scene.line(stone(cell).centre(), stone(next).centre(), Pen::new(TRAIL, 44.0));
            }
        }
        // A tint does not print.
        let walked = if view.space.paper { Ink::Tile } else { TRAIL_FLOOR };
        for (cell, number) in self.numbers.iter().enumerate() {
            let crossed = view.board.pick(cell) == Some(OFF) && !view.finished;
            let (state, fill, pen) = if crossed {
                (" crossed out", Ink::Page, Pen::GRID)
            } else if !is_walked(cell) {
                ("", Ink::Cell, Pen::EDGE)
            } else if cell == self.start {
                (" at the start", walked, Pen::new(TRAIL, 7.0))
            } else if cell == self.finish {
                (" at the finish", walked, Pen::new(TRAIL, 7.0))
            } else {
                (" on the route", walked, Pen::new(TRAIL, 7.0))
            };
            let label = format!("{}, {}{state}", self.grid.name(cell), number.shown());
            scene.tile(Part::Slot(cell), stone(cell).rounded(22.0), fill, pen, label);
            if crossed {
                props::cross(&mut scene, stone(cell).shrunk(14.0), Pen::new(Ink::Faint, 6.0));
            }
            let ink = if crossed { Ink::Muted } else { Ink::Given };
            scene.maths(stone(cell).centre(), number, Style { bold: !crossed, ..style.inked(ink) });
        }
        // Small words would keep a page of answers from being drawn small.
        let has_words = !(view.finished && view.space.paper);
        self.draw_signs(&mut scene, stone(self.start), stone(self.finish), has_words);
        scene
    }
}

impl PropertyMaze {
    /// Beside the grid where they can be, and otherwise small, on the stone's corner.
    fn draw_signs(&self, scene: &mut Scene, start: Rect, finish: Rect, has_words: bool) {
        let corner = |stone: Rect| Rect::new(stone.x + 4.0, stone.y + 4.0, 28.0, 28.0);
        if self.data.start[1] == 0 {
            let centre = start.at(0.0, 0.5) - pt(SIDE / 2.0, 0.0);
            if has_words {
                scene.text(centre - pt(2.0, 34.0), "Start", signs::CAPTION);
            }
            signs::way_in(scene, Rect::around(centre + pt(0.0, 6.0), 76.0, 50.0));
        } else {
            signs::way_in(scene, corner(start));
        }
        if self.data.finish[1] + 1 == self.grid.cols {
            let centre = finish.at(1.0, 0.5) + pt(SIDE / 2.0, 0.0);
            if has_words {
                scene.text(centre + pt(5.0, -34.0), "Finish", signs::CAPTION);
            }
            signs::flag(scene, Rect::around(centre + pt(0.0, 18.0), 56.0, 60.0));
        } else {
            signs::flag(scene, corner(finish));
        }
    }
}
