//! Drawing the bricks of any wall.

use super::wall::Wall;
use crate::{
    board::{Part, Slot},
    num::Num,
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Space, Style, pt},
    text::Text,
};

/// What a brick leaves room for while its wall has no numbers to go by.
pub const FOUR_DIGITS: i64 = 8888;

/// The least space between the numbers on neighbouring bricks.
const CLEAR: f32 = 24.0;
/// What will do between numbers longer than [`LONG`], when a page has no more to give.
const TIGHT: f32 = 16.0;
const LONG: f32 = 220.0;
/// Just over 12 pt, at the smallest that a wall is printed.
const SMALLEST_ON_PAPER: f32 = 43.0;

/// Where the bricks lie in a scene.
pub struct Bricks {
    wall: Wall,
    width: f32,
    text_size: f32,
    clear: f32,
    paper: bool,
}

impl Bricks {
    /// Wide enough for each of these numbers. Past about nine digits, or 13 on paper, the number shrinks instead.
    pub fn fitting(wall: Wall, numbers: impl IntoIterator<Item = Num>, space: Space) -> Self {
        let paper = space.paper;
        let usual = if paper { 52.0 } else { 64.0 };
        let widths =
            numbers.into_iter().map(|number| Style::GIVEN.sized(usual).maths_width(number));
        let widest = widths.fold(usual, f32::max).min(usual * if paper { 9.0 } else { 5.8 });
        let narrowest = usual * 2.7;
        if !paper {
            let width = narrowest.max(widest + CLEAR);
            return Self { wall, width, text_size: usual, clear: CLEAR, paper };
        }
        // A page is short of width, so long numbers are set smaller before the bricks grow.
        let padding = CLEAR + 10.0;
        let text_size = (usual * (narrowest - padding) / widest).clamp(SMALLEST_ON_PAPER, usual);
        let number = widest * text_size / usual;
        // Bricks a little narrower are worth it if they keep the wall in one column of the page.
        let fitting = ((space.size.x - 2.0 * Cells::MARGIN) / wall.rows as f32).floor();
        let wanted = number + padding;
        let clear = if number > LONG { TIGHT } else { CLEAR };
        let width = if fitting >= number + clear { wanted.min(fitting) } else { wanted };
        Self { wall, width: width.max(narrowest), text_size, clear, paper }
    }

    /// An empty scene, with `below` to spare under the wall.
    pub fn scene(&self, below: f32) -> Scene {
        let (rows, margins) = (self.wall.rows as f32, 2.0 * Cells::MARGIN);
        Scene::new(rows * self.width + margins, rows * CELL + margins + below)
    }

    pub fn rect(&self, slot: Slot) -> Rect {
        let [row, col] = Wall::place(slot);
        let across = col as f32 + (self.wall.rows - 1 - row) as f32 / 2.0;
        Rect::new(across * self.width, row as f32 * CELL, self.width, CELL)
            .shifted(pt(Cells::MARGIN, Cells::MARGIN))
    }

    /// A brick that can be tapped, if it is a `part`.
    pub fn draw(
        &self,
        scene: &mut Scene,
        slot: Slot,
        part: Option<Part>,
        fill: Ink,
        text: Option<Text>,
        style: Style,
    ) {
        let [row, col] = Wall::place(slot);
        let holding = text.as_ref().map_or("empty".into(), Text::to_string);
        let label = format!("row {}, brick {}, {holding}", row + 1, col + 1);
        // On screen there is mortar between the bricks, and each casts a shadow.
        let (rect, radius) =
            if self.paper { (self.rect(slot), 0.0) } else { (self.rect(slot).shrunk(4.5), 13.0) };
        if !self.paper {
            scene.fill(rect.shifted(pt(0.0, 5.5)).rounded(radius), Ink::Faint);
        }
        match part {
            Some(part) => scene.tile(part, rect.rounded(radius), fill, Pen::EDGE, label),
            None => scene.plaque(Part::Clue(slot), rect.rounded(radius), fill, Pen::EDGE, label),
        }
        if let Some(text) = text {
            let room = Rect::around(rect.centre(), self.width - self.clear, rect.height - 14.0);
            scene.maths_in(room, text, style.sized(self.text_size));
        }
    }
}
