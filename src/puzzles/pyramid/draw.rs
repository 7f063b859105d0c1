//! The pyramid on screen and paper, and the blank walls that a teacher types one into.

use std::sync::Arc;

use super::{Data, Pyramid, wall::Wall};
use crate::{
    board::{Board, Part, Slot},
    engine::{self, Keypad, Layout, Surface, View},
    num::{Form, Op},
    refusal::Result,
    scene::Scene,
};

pub const LAYOUTS: &[Layout] = &[
    Layout { name: "3 rows", form: || blank(3, None) },
    Layout { name: "4 rows", form: || blank(4, None) },
    Layout { name: "5 rows", form: || blank(5, None) },
    Layout { name: "6 rows", form: || blank(6, None) },
    Layout { name: "7 rows", form: || blank(7, None) },
    Layout { name: "3 rows, ×", form: || blank(3, Some(Op::Multiply)) },
    Layout { name: "4 rows, ×", form: || blank(4, Some(Op::Multiply)) },
];

fn blank(rows: usize, op: Option<Op>) -> Arc<dyn engine::ClueForm> {
    let wall = Wall { rows };
    Arc::new(Pyramid { data: Data { rows: wall.rows_of(|_| None), op }, wall, form: Form::WHOLE })
}

impl engine::ClueForm for Pyramid {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        Ok(serde_json::json!(Data {
            rows: self.wall.rows_of(|slot| entries.number(slot)),
            op: self.data.op
        }))
    }
}

impl Surface for Pyramid {
    fn start(&self) -> Board {
        Board::of_numbers(self.bricks())
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            let verb = if self.op() == Op::Add { "Add" } else { "Multiply" };
            format!("{verb} two bricks to make the one on top. Fill in every brick.")
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a brick, type its number, then press OK."
    }

    fn keypad(&self) -> Keypad {
        let is_form = self.bricks().flatten().next().is_none();

        Keypad::Number {
            point: is_form || !self.is_whole() && !self.form.is_fraction(),
            fraction: is_form || self.form.is_fraction(),
        }
    }

    fn draw(&self, view: &View) -> Scene {
        let longest = self
            .bricks()
            .flatten()
            .map(|given| given.to_string().chars().count())
            .max()
            .unwrap_or(4);
        let (mut scene, bricks) = self.wall.scene(
            if self.form.is_fraction() { 3 } else { longest },
            view.space.paper,
            0.0,
        );
        for slot in self.wall.bricks() {
            let text = match view.board.number(slot) {
                // Pupils have no £ key, so the wall supplies the sign.
                Some(number)
                    if self.form == Form::Money
                        && view.typing.is_none_or(|(typed_in, _)| typed_in != slot) =>
                {
                    Some(number.written_as(Form::Money).to_string())
                }
                _ => view.number_text(slot),
            };
            bricks.draw(
                &mut scene,
                slot,
                Some(Part::Slot(slot)),
                view.fill(slot),
                text.as_deref(),
                view.style(slot),
            );
        }
        scene
    }
}
