//! The Binary Puzzle on screen and paper, and the blank grids that a teacher types one into.

use std::sync::Arc;

use super::{Data, Takuzu};
use crate::{
    board::{Board, Grid, Part, Slot},
    engine::{ClueForm, Keypad, Layout, Surface, Tap, View},
    puzzles::shading::{cycle, draw},
    refusal::Result,
    scene::{Cells, Figure, Ink, Pen, Scene},
    text::{Text, text},
};

pub const LAYOUTS: &[Layout] = &[
    Layout { name: "4 × 4", form: || blank(4) },
    Layout { name: "6 × 6", form: || blank(6) },
    Layout { name: "8 × 8", form: || blank(8) },
    Layout { name: "10 × 10", form: || blank(10) },
    Layout { name: "12 × 12", form: || blank(12) },
    Layout { name: "14 × 14", form: || blank(14) },
];

const DIGITS: [&str; 2] = ["0", "1"];

fn blank(size: usize) -> Arc<dyn ClueForm> {
    let grid = Grid::square(size);
    Arc::new(Takuzu { data: Data { grid: grid.rows_of(|_| None) }, grid })
}

impl ClueForm for Takuzu {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        Ok(serde_json::json!(Data { grid: self.grid.rows_of(|slot| entries.pick(slot)) }))
    }
}

impl Surface for Takuzu {
    fn start(&self) -> Board {
        Board::of_picks(self.data.grid.iter().flatten().copied())
    }

    fn picks(&self, _slot: Slot) -> usize {
        DIGITS.len()
    }

    fn instruction(&self) -> Text {
        text!(
            "Fill each row and column with half 0s and half 1s, never three alike together. \
             No two rows are the same, and no two columns."
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a square for 0, and again for 1."
    }

    fn keypad(&self) -> Keypad {
        Keypad::choices(DIGITS, false)
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[0, 1])
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells) = Cells::alone(self.grid);
        let digit = |slot| view.board.pick(slot).map(|digit| DIGITS[digit]);
        draw::squares(&mut scene, cells, |slot| (view.fill(slot), digit(slot).unwrap_or("empty")));
        for slot in self.grid.cells() {
            let (Some(digit), rect) = (view.board.pick(slot), cells.rect(slot)) else { continue };
            // Counters of two shapes and colours make runs easy to see from the back of the room.
            if !view.space.paper {
                let (counter, tint) = match digit {
                    0 => (Figure::Circle(rect.centre(), 38.0), 1),
                    _ => (rect.shrunk(14.0).rounded(12.0), 2),
                };
                scene.shape(counter, Ink::Tint(tint), Pen::new(Ink::Strong(tint), 2.5));
            }
            scene.maths(rect.centre(), digit, view.style(slot));
        }
        scene
    }
}
