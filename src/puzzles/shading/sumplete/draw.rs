//! Cross-Out Sums on screen and paper.

use super::{CROSSED, KEPT, Sumplete};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    puzzles::shading::{
        cycle,
        draw::{self, Target},
        words::line_name,
    },
    scene::{CELL, Cells, Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

/// The room for running totals beyond the targets, as a share of a square.
const TOTALS: f32 = 0.62;

impl Surface for Sumplete {
    fn start(&self) -> Board {
        Board::blank(self.sums.grid.area())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        text!("Cross out numbers so that each row and column adds up to its target.")
    }

    fn gesture(&self) -> &'static str {
        "Tap a number to cross it out. Tap again to circle one you will keep."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        cycle(board, part, &[CROSSED, KEPT])
    }

    fn aid(&self) -> Option<&'static str> {
        Some("Totals")
    }

    fn draw(&self, view: &View) -> Scene {
        let grid = self.sums.grid;
        let (side, size) = self.square_and_type_sizes();
        let beyond = side * if view.space.paper { 1.0 } else { 1.0 + TOTALS };
        let (mut scene, cells) = Cells::scene(grid, side, [0.0, 0.0, beyond, beyond]);
        let is_made =
            |line, unmarked| self.makes(view.board, line, unmarked) == self.sums.targets[line];

        // A pupil may finish with crosses alone or circles alone. The rest are then drawn in.
        let rest = [KEPT, CROSSED]
            .into_iter()
            .find(|&pick| view.finished && grid.lines().all(|line| is_made(line, pick)));
        let pick = |slot| view.board.pick(slot).or(rest);
        draw::squares(&mut scene, cells, |slot| {
            let (fill, state) = match pick(slot) {
                Some(KEPT) => (Ink::Cell, ", kept"),
                Some(_) => (Ink::Page, ", crossed out"),
                None => (Ink::Cell, ""),
            };
            (fill, format!("{}{state}", self.number(slot).shown()))
        });
        for slot in grid.cells() {
            let rect = cells.rect(slot);
            if let Some(pick) = pick(slot) {
                draw_mark(&mut scene, rect, pick, view.ink(slot));
            }
            let is_crossed = pick(slot) == Some(CROSSED);
            let style =
                if is_crossed { Style::new(size, Ink::Muted) } else { Style::GIVEN.sized(size) };
            scene.maths_in(rect.shrunk(side * 0.1), self.number(slot), style);
        }

        for line in grid.lines() {
            let is_met = !view.space.paper
                && grid.line(line).any(|slot| pick(slot).is_some())
                && (is_made(line, KEPT) || is_made(line, CROSSED));
            let target = Target {
                line,
                line_name: line_name(grid, line),
                number: self.target(line),
                is_met,
                takes_taps: false,
            };
            target.draw(&mut scene, cells.after(line), Style::GIVEN.sized(size));
            if view.aid && !view.space.paper && !view.finished {
                self.draw_total(&mut scene, cells, view.board, line);
            }
        }
        scene
    }
}

impl Sumplete {
    /// Fractions, and numbers wider than two digits, need larger squares and smaller type.
    fn square_and_type_sizes(&self) -> (f32, f32) {
        let digit = Style::GIVEN.maths_width('0');
        let is_wide = |slot| Style::GIVEN.maths_width(self.number(slot)) > 2.2 * digit;
        if self.form.is_fraction() {
            (1.1 * CELL, 52.0)
        } else if self.sums.grid.cells().any(is_wide) {
            (1.25 * CELL, 50.0)
        } else {
            (CELL, 58.0)
        }
    }

    /// What is not crossed out; or, in a ring, what is circled once anything is.
    fn draw_total(&self, scene: &mut Scene, cells: Cells, board: &Board, line: usize) {
        let depth = cells.side * TOTALS;
        let outwards = if line < cells.grid.rows { pt(1.0, 0.0) } else { pt(0.0, 1.0) };
        let centre = cells.after(line).centre() + outwards * ((cells.side + depth) / 2.0);
        let room = Rect::around(centre, depth + 4.0, depth - 4.0);
        let has_circles = cells.grid.line(line).any(|slot| board.pick(slot) == Some(KEPT));
        if has_circles {
            scene.stroke(room.rounded(depth), Pen::new(Ink::Entry, 2.5));
        }
        let total = self.written(self.makes(board, line, if has_circles { CROSSED } else { KEPT }));
        scene.maths_in(room.shrunk(5.0), total, Style::new(42.0, Ink::Muted));
    }
}

fn draw_mark(scene: &mut Scene, square: Rect, pick: usize, ink: Ink) {
    /// From the middle of a square, as shares of its side: where a cross ends, and where it fades.
    const ARM: [f32; 2] = [0.41, 0.26];
    if pick == KEPT {
        scene.stroke(Figure::Circle(square.centre(), square.width * 0.44), Pen::new(ink, 4.5));
        return;
    }
    // Only the ends of a cross are dark, so that its number can still be read and added.
    props::cross(
        scene,
        square.shrunk(square.width * (0.5 - ARM[0])),
        Pen::new(Ink::PremiseFill, 7.0),
    );
    for way in [pt(1.0, 1.0), pt(1.0, -1.0), pt(-1.0, 1.0), pt(-1.0, -1.0)] {
        let [end, fade] = ARM.map(|share| square.centre() + way * (square.width * share));
        scene.line(fade, end, Pen::new(ink, 7.0));
    }
}
