//! The blank column sums in which a teacher types a number code.

use std::sync::Arc;

use super::{
    Data, columns,
    draw::{SumGrid, digit_box},
    sum::Sign,
};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{ClueForm, Keypad, Layout, Surface, View},
    num::Op,
    refusal::{Result, require},
    scene::{Ink, Pen, Scene},
    text::Text,
};

pub const LAYOUTS: &[Layout] = &[
    Layout { name: "Add two numbers", form: || blank(Op::Add, 2) },
    Layout { name: "Add three numbers", form: || blank(Op::Add, 3) },
    Layout { name: "Subtract", form: || blank(Op::Subtract, 2) },
    Layout { name: "Multiply", form: || blank(Op::Multiply, 2) },
];

const KEYS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const WIDTH: usize = 6;

/// Its slots are its boxes in reading order, and a pick is one of [`KEYS`].
struct BlankSum {
    signs: Vec<Sign>,
}

fn blank(op: Op, numbers: usize) -> Arc<dyn ClueForm> {
    let signs =
        [Sign::First].into_iter().chain((1..numbers).map(|_| Sign::Op(op))).chain([Sign::Equals]);
    Arc::new(BlankSum { signs: signs.collect() })
}

fn key(entries: &Board, slot: Slot) -> Option<char> {
    KEYS.chars().nth(entries.pick(slot)?)
}

impl ClueForm for BlankSum {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        let mut sum = String::new();
        for (row, sign) in self.signs.iter().enumerate() {
            let boxes: String =
                (row * WIDTH..).take(WIDTH).map(|slot| key(entries, slot).unwrap_or(' ')).collect();
            let number = boxes.trim_start();
            require!(!number.is_empty(), "row {} is empty; write a number in it", row + 1);
            require!(
                !number.contains(' '),
                "row {} has a gap; end each number in the ones column",
                row + 1
            );
            sum += match sign {
                Sign::First => "",
                Sign::Op(Op::Add) => " + ",
                Sign::Op(Op::Subtract) => " - ",
                Sign::Op(_) => " * ",
                Sign::Equals => " = ",
            };
            sum += number;
        }
        Ok(serde_json::json!(Data { sum, words: None }))
    }

    fn has_separate_clues(&self) -> bool {
        false
    }

    /// Giving a letter away means writing over it, which is for the teacher to choose.
    fn entry_for(&self, _solution: &Board, _slot: Slot) -> Option<Edit> {
        None
    }
}

impl Surface for BlankSum {
    fn start(&self) -> Board {
        Board::blank(self.signs.len() * WIDTH)
    }

    fn picks(&self, _slot: Slot) -> usize {
        KEYS.len()
    }

    fn instruction(&self) -> Text {
        Text::of(
            "Write your calculation in columns, with a letter for each hidden digit. \
             Leave spare boxes on the left.",
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a box, then a digit or a letter."
    }

    fn keypad(&self) -> Keypad {
        Keypad::choices(KEYS.chars(), false)
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, grid) = SumGrid::ruled(&self.signs, WIDTH, [0.0; 2]);
        for slot in view.board.slots() {
            let row = slot / WIDTH;
            let place = WIDTH - 1 - slot % WIDTH;
            let rect = digit_box(grid.rect(row, place));
            let text = key(view.board, slot).map(String::from);
            let label = format!(
                "row {}, {}, {}",
                row + 1,
                columns::name(place),
                text.as_deref().unwrap_or("empty")
            );
            scene.tile(Part::Slot(slot), rect.rounded(12.0), Ink::Cell, Pen::EDGE, label);
            if let Some(text) = text {
                scene.text(rect.centre(), text, view.style(slot).sized(80.0));
            }
        }
        scene
    }
}
