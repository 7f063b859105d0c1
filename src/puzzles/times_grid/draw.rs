//! The times-table grid on screen and paper.

use super::TimesGrid;
use crate::{
    board::{Board, Part, Slot},
    engine::{Keypad, Surface, View},
    num::Num,
    scene::{Cells, Ink, Pen, Rect, Scene, Style, pt},
    text::Text,
};

/// Wide enough for 144.
const SIDE: f32 = 120.0;
/// Sets the headers apart from the products, on paper as well as in colour.
const GUTTER: f32 = 12.0;

impl Surface for TimesGrid {
    fn start(&self) -> Board {
        Board::of_numbers(self.givens().map(|given| given.map(Num::whole)))
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> Text {
        Text::of(
            "Fill in the mixed-up times-table grid. \
             The round headers are from 2 to 12, with no repeats along a side.",
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a space, type its number, then press OK."
    }

    fn keypad(&self) -> Keypad {
        Keypad::WHOLE_NUMBERS
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells) =
            Cells::scene(self.grid, SIDE, [SIDE + GUTTER, SIDE + GUTTER, 0.0, 0.0]);
        let corner = cells.origin - pt(1.0, 1.0) * (SIDE / 2.0 + GUTTER);
        scene.text(corner, "×", Style::GIVEN.sized(96.0));
        let header = |scene: &mut Scene, line: usize| {
            let (number, away) = match line.checked_sub(self.grid.rows) {
                Some(col) => (col + 1, pt(0.0, -GUTTER)),
                None => (line + 1, pt(-GUTTER, 0.0)),
            };
            let place = format!("header of {} {number}", self.grid.line_noun(line));
            let rect = cells.before(line).shifted(away).shrunk(5.0);
            let fill = if view.board.is_given(line) { Ink::Tile } else { Ink::Tint(5) };
            draw_slot(scene, view, line, &place, rect, (SIDE, fill, Pen::new(Ink::Line, 4.0)));
        };
        // In reading order, which Tab follows.
        let [rows, cols] = self.sides();
        for col in cols {
            header(&mut scene, col);
        }
        for row in rows {
            header(&mut scene, row);
            for cell in self.grid.line(row) {
                let slot = self.fact(cell).product;
                let look = (0.0, view.fill(slot), Pen::GRID);
                draw_slot(&mut scene, view, slot, &self.grid.name(cell), cells.rect(cell), look);
            }
        }
        cells.border(&mut scene);
        scene
    }
}

fn draw_slot(
    scene: &mut Scene,
    view: &View,
    slot: Slot,
    place: &str,
    rect: Rect,
    (radius, fill, pen): (f32, Ink, Pen),
) {
    let text = view.entry(slot);
    let label = format!("{place}, {}", text.as_ref().unwrap_or(&Text::of("empty")));
    scene.tile(Part::Slot(slot), rect.rounded(radius), fill, pen, label);
    if let Some(text) = text {
        scene.maths_in(rect.shrunk(8.0), text, view.style(slot).sized(60.0));
    }
}
