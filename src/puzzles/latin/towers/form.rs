//! The blank city in which a teacher types Skyscrapers of their own.

use std::sync::Arc;

use super::{Data, End, Sights, draw};
use crate::{
    board::{Board, Part, Slot},
    engine::{ClueForm, Keypad, Layout, Surface, View},
    puzzles::latin::square::Square,
    refusal::Result,
    scene::{Ink, Pen, Scene},
    text::Text,
};

pub const LAYOUTS: &[Layout] = &[
    Layout { name: "4 × 4", form: || blank(4) },
    Layout { name: "5 × 5", form: || blank(5) },
    Layout { name: "6 × 6", form: || blank(6) },
    Layout { name: "7 × 7", form: || blank(7) },
];

struct BlankCity(Square);

fn blank(size: usize) -> Arc<dyn ClueForm> {
    Arc::new(BlankCity(Square::new(size, None)))
}

impl BlankCity {
    /// The clues' slots follow the cells'.
    fn slot(&self, end: End) -> Slot {
        self.0.grid.area() + end.number()
    }
}

impl ClueForm for BlankCity {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        let clues = End::all(&self.0).map(|end| entries.pick(self.slot(end)).map(|pick| pick + 1));
        let data = Data::of(&self.0, &Sights(clues.collect()), |cell| entries.pick(cell));
        Ok(serde_json::json!(data))
    }
}

impl Surface for BlankCity {
    fn start(&self) -> Board {
        Board::blank(self.0.grid.area() + 4 * self.0.size)
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.0.size
    }

    fn instruction(&self) -> Text {
        Text::of("Put in the clues round the edge, and any towers that are given.")
    }

    fn gesture(&self) -> &'static str {
        "Tap a clue or a cell, then tap its number."
    }

    fn keypad(&self) -> Keypad {
        Keypad::choices(1..=self.0.size, false)
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells) = draw::city(&self.0, view);
        for end in End::all(&self.0) {
            let slot = self.slot(end);
            let place = draw::lookout(&mut scene, cells, end);
            let clue = view.board.pick(slot).map(|pick| pick + 1);
            let contents = clue.map_or("empty".into(), |clue| clue.to_string());
            let label = format!("{}, {contents}", draw::clue_name(&self.0, end));
            scene.tile(Part::Slot(slot), place.rounded(16.0), Ink::Cell, Pen::EDGE, label);
            if let Some(clue) = clue {
                scene.maths(place.centre(), clue, view.style(slot).sized(54.0));
            }
        }
        scene
    }
}
