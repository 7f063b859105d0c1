//! The column sum on screen and paper.

use super::{
    Alphametic, columns,
    sum::{Cell, Glyph, Sign},
};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{Keypad, Surface, View},
    scene::{Cells, Ink, Pen, Rect, Scene, Style, pt},
    text::Text,
};

const WIDTH: f32 = 120.0;
/// A row holds a letter, and under it a box for the digit.
const HEIGHT: f32 = 168.0;
const BOX: f32 = 102.0;
const SIGNS: f32 = 80.0;
const CARRIES: f32 = 84.0;
/// The room for the line above the answer.
const RULE: f32 = 14.0;

/// Where the rows and columns of a sum lie.
pub struct SumGrid {
    columns: usize,
    /// The row under the line.
    answer: usize,
    top: f32,
}

impl SumGrid {
    /// Draws the signs and lines of rows that have these signs, with room to spare above and below.
    pub fn ruled(signs: &[Sign], columns: usize, [above, below]: [f32; 2]) -> (Scene, Self) {
        let answer = signs.iter().position(|&sign| sign == Sign::Equals).unwrap_or(0);
        let grid = Self { columns, answer, top: Cells::MARGIN + above };
        let last = grid.rect(signs.len().saturating_sub(1), 0);
        let mut scene =
            Scene::new(last.right() + Cells::MARGIN, last.bottom() + RULE + below + Cells::MARGIN);
        for y in [grid.rect(answer, 0).y - RULE / 2.0, last.bottom() + RULE / 2.0] {
            scene.line(pt(Cells::MARGIN, y), pt(last.right(), y), Pen::BORDER);
        }
        for (row, sign) in signs.iter().enumerate() {
            if let Sign::Op(op) = sign {
                let level = digit_box(grid.rect(row, 0)).centre().y;
                scene.text(
                    pt(Cells::MARGIN + SIGNS / 2.0, level),
                    op.to_string(),
                    Style::GIVEN.sized(88.0),
                );
            }
        }
        (scene, grid)
    }

    pub fn rect(&self, row: usize, place: usize) -> Rect {
        let x = Cells::MARGIN + SIGNS + (self.columns - 1 - place) as f32 * WIDTH;
        Rect::new(
            x,
            self.top + row as f32 * HEIGHT + if row >= self.answer { RULE } else { 0.0 },
            WIDTH,
            HEIGHT,
        )
    }
}

pub fn digit_box(rect: Rect) -> Rect {
    Rect::around(pt(rect.centre().x, rect.bottom() - BOX / 2.0 - 9.0), BOX, BOX)
}

impl Surface for Alphametic {
    fn start(&self) -> Board {
        Board::of_picks(
            self.givens.iter().copied().chain(self.columns.iter().skip(1).map(|_| None)),
        )
    }

    fn picks(&self, _slot: Slot) -> usize {
        10
    }

    fn instruction(&self) -> Text {
        Text::of(
            "Find the digit for each letter to make the calculation right. \
             Different letters are different digits, and no number starts with 0.",
        )
    }

    fn gesture(&self) -> &'static str {
        if self.is_subtraction() {
            "Tap a letter, then its digit; a small box can show the 1 that its column gives away."
        } else {
            "Tap a letter, then its digit; the small boxes are for carries, if you want them."
        }
    }

    fn keypad(&self) -> Keypad {
        Keypad::choices(0..10, true)
    }

    /// Different letters are different digits.
    fn peers(&self, slot: Slot) -> Vec<Slot> {
        self.letters().filter(|&other| other != slot && self.letters().contains(&slot)).collect()
    }

    fn slot_at(&self, part: Part) -> Option<Slot> {
        match part {
            Part::Slot(slot) => Some(slot),
            _ => self.sum.cells().find(|cell| cell.part() == part)?.letter(),
        }
    }

    /// As in an exercise book, carries go under the answer and exchanges above the top number.
    fn draw(&self, view: &View) -> Scene {
        let signs: Vec<Sign> = self.sum.rows.iter().map(|row| row.sign).collect();
        let room = if self.columns.len() > 1 { CARRIES } else { 0.0 };
        let room = if self.is_subtraction() { [room, 0.0] } else { [0.0, room] };
        let (mut scene, grid) = SumGrid::ruled(&signs, self.sum.width(), room);
        let chosen =
            if view.finished { None } else { view.cursor.and_then(|part| self.slot_at(part)) };
        for row in &self.sum.rows {
            for (place, &cell) in row.cells.iter().enumerate().rev() {
                self.draw_cell(&mut scene, view, cell, (place, grid.rect(cell.row, place)), chosen);
            }
        }
        let level = if self.is_subtraction() {
            CARRIES / 2.0 + 2.0
        } else {
            scene.height - CARRIES / 2.0 - 4.0
        };
        for place in (0..self.columns.len()).rev() {
            let Some(slot) = self.carry_slot(place) else { continue };
            let rect = Rect::around(pt(grid.rect(0, place).centre().x, level), 96.0, 68.0);
            let label =
                format!("{}, {}, {}", columns::name(place), self.carry_noun(), written(view, slot));
            scene.tile(Part::Slot(slot), rect.rounded(12.0), Ink::Cell, Pen::GRID, label);
            draw_entry(&mut scene, view, slot, rect, 46.0);
        }
        scene
    }
}

impl Alphametic {
    /// Every copy of the `chosen` letter glows, since a digit will go under them all.
    fn draw_cell(
        &self,
        scene: &mut Scene,
        view: &View,
        cell: Cell,
        (place, rect): (usize, Rect),
        chosen: Option<Slot>,
    ) {
        let name = format!("row {}, {}", cell.row + 1, columns::name(place));
        let space = digit_box(rect);
        match cell.glyph {
            Glyph::Digit(digit) => {
                scene.plaque(
                    cell.part(),
                    space.rounded(12.0),
                    Ink::Clear,
                    Pen::NONE,
                    format!("{name}, {digit}"),
                );
                scene.maths(space.centre(), digit, Style::GIVEN.sized(88.0));
            }
            Glyph::Letter(slot) => {
                let letter = self.sum.letters[slot];
                let fill = if chosen == Some(slot) { Ink::FocusFill } else { Ink::Tint(5) };
                let label = format!("{name}, letter {letter}, {}", written(view, slot));
                scene.tile(cell.part(), rect.shrunk(3.0).rounded(15.0), fill, Pen::EDGE, label);
                scene.text(rect.at(0.5, 0.0) + pt(0.0, 31.0), letter, Style::GIVEN.sized(54.0));
                scene.shape(space.rounded(10.0), view.fill(slot), Pen::GRID);
                draw_entry(scene, view, slot, space, 88.0);
            }
        }
    }
}

fn written(view: &View, slot: Slot) -> String {
    view.board.pick(slot).map_or_else(|| "empty".into(), |digit| digit.to_string())
}

fn draw_entry(scene: &mut Scene, view: &View, slot: Slot, rect: Rect, size: f32) {
    match view.board.pick(slot) {
        Some(digit) => scene.maths(rect.centre(), digit, view.style(slot).sized(size)),
        None => draw_marks(scene, view.board.marks(slot), rect),
    }
}

fn draw_marks(scene: &mut Scene, marks: Bits, rect: Rect) {
    for digit in marks.iter() {
        let at = rect.at((digit % 4) as f32 * 0.22 + 0.17, (digit / 4) as f32 * 0.3 + 0.2);
        scene.maths(at, digit, Style::new(rect.height * 0.31, Ink::Muted).small());
    }
}
