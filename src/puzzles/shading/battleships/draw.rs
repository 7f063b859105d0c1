//! The sea on screen and paper: lettered squares, or the crossings of true axes.

use super::{
    Battleships, SHIP, WATER,
    fleet::{Muster, Run},
    key::Key,
    letter, moves, pick_name,
    ship::{self, HULL, Ship},
};
use crate::{
    board::{Board, Part, Slot, Squares},
    engine::{Surface, Tap, View},
    puzzles::shading::{
        draw::{self, Target},
        tally::Shading,
    },
    scene::{Axes, CELL, Cells, Figure, Ink, Pen, Point, Scene, Style, pt},
    text::{Text, text},
};

/// The room for the letters and numbers that name the lines.
const NAMES: f32 = 54.0;
/// The width of the key when it is set out as a column.
const KEY_WIDTH: f32 = 316.0;

impl Surface for Battleships {
    fn start(&self) -> Board {
        let mut picks = vec![None; self.grid.area()];
        if !self.data.coordinates {
            for &(slot, pick) in &self.givens {
                picks[slot] = Some(pick);
            }
        }
        Board::of_picks(picks)
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        let start = if self.data.coordinates {
            "Plot the points, then find the fleet on the dots"
        } else {
            "Find the fleet. A block with an anchor is part of a ship"
        };
        text!(
            "{start}. Shaded numbers count the ship pieces in each line. \
             Ships are straight and never touch, even at a corner.",
            start
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap or drag for a ship. Tap again for water, or tap a 0 to flood its line."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        moves::tap(self, board, part)
    }

    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        moves::drag(board, path)
    }

    fn draw(&self, view: &View) -> Scene {
        let axis = CELL / 2.0 + NAMES + 8.0;
        let count = CELL - Target::INSET;
        let around = if self.data.coordinates {
            [axis, count, count, axis]
        } else {
            [NAMES, NAMES, count, count]
        };
        let width = around[0] + self.grid.cols as f32 * CELL + around[2];
        let [column, strip] = [KEY_WIDTH, width].map(|width| Key::new(self, width));
        let (mut scene, cells, aside) =
            draw::scene_with_aside(view.space, self.grid, around, [column.size, strip.size]);

        let mut shading = Shading::of(view.board);
        if view.finished {
            shading.open = Squares::NONE;
        }
        let muster = Muster::of(self.grid, &self.fleet, &shading);
        if self.data.coordinates {
            self.draw_axes(&mut scene, cells, view);
        } else {
            self.draw_squares(&mut scene, cells, view);
        }
        self.draw_marks(&mut scene, cells, view, &muster.whole);
        self.draw_counts(&mut scene, cells, view, &shading);
        let key = if pt(aside.width, aside.height) == strip.size { strip } else { column };
        key.draw(&mut scene, aside.at(0.0, 0.0), &muster, view);
        scene
    }
}

impl Battleships {
    fn draw_counts(&self, scene: &mut Scene, cells: Cells, view: &View, shading: &Shading) {
        for (line, tally) in self.lines.iter().enumerate() {
            let axis_is_after = self.data.coordinates && line >= self.grid.rows;
            let room = if axis_is_after { cells.before(line) } else { cells.after(line) };
            let is_met = !view.space.paper
                && tally.found(shading).count() == tally.wanted
                && tally.open(shading).is_empty();
            let target = Target {
                line,
                line_name: self.line_name(line),
                number: tally.wanted.into(),
                is_met,
                takes_taps: true,
            };
            target.draw(scene, room, Style::GIVEN.sized(58.0));
        }
    }

    /// A printed answer is clearer with no water but what was given.
    fn shows_water(&self, view: &View, slot: Slot) -> bool {
        !(view.space.paper && view.finished) || self.givens.contains(&(slot, WATER))
    }

    fn draw_squares(&self, scene: &mut Scene, cells: Cells, view: &View) {
        draw::squares(scene, cells, |slot| {
            let is_sea = !view.space.paper
                && (view.finished
                    || view.board.pick(slot) == Some(WATER) && !view.board.is_given(slot));
            (
                if is_sea { Ink::Tint(5) } else { view.fill(slot) },
                view.board.pick(slot).map_or("empty", pick_name),
            )
        });
        let style = Style::new(40.0, Ink::Muted).small();
        let inwards = (CELL - NAMES) / 2.0 - 3.0;
        for place in 0..self.grid.rows {
            let left = cells.before(place);
            let above = cells.before(self.grid.rows + place);
            scene.maths(left.centre() + pt(inwards, 0.0), place + 1, style);
            scene.text(above.centre() + pt(0.0, inwards), letter(place), style);
        }
    }

    /// Each crossing is the middle of an unseen square, which takes its taps.
    fn draw_axes(&self, scene: &mut Scene, cells: Cells, view: &View) {
        for slot in self.grid.cells() {
            let label = format!(
                "{}, {}",
                self.name(slot),
                view.board.pick(slot).map_or("empty", pick_name)
            );
            scene.tile(
                Part::Slot(slot),
                cells.rect(slot).rounded(30.0),
                Ink::Clear,
                Pen::NONE,
                label,
            );
        }
        let last = self.grid.rows as i64;
        let corner = cells.before(0).centre();
        let axes = Axes { x: [0, last], y: [0, last], corner, step: CELL };
        axes.draw(scene);
        axes.numbers(scene, 34.0, 36.0);
        for slot in self.grid.cells() {
            let centre = cells.rect(slot).centre();
            match view.board.pick(slot) {
                Some(WATER) if self.shows_water(view, slot) => {
                    scene.fill(Figure::Circle(centre, 33.0), Ink::Tint(5))
                }
                _ => scene.fill(Figure::Circle(centre, 7.0), Ink::Line),
            }
        }
    }

    fn draw_marks(&self, scene: &mut Scene, cells: Cells, view: &View, whole: &[Run]) {
        let inset = if self.data.coordinates { 21.0 } else { 14.0 };
        let piece = |slot| cells.rect(slot).shrunk(inset);
        let mut afloat = Squares::NONE;
        for run in whole {
            let squares = run.squares(self.grid);
            let room = piece(run.first).union(piece(run.last(self.grid)));
            Ship::filling(room, squares.count()).draw(scene);
            afloat |= squares;
        }
        for slot in self.grid.cells().filter(|&slot| !afloat.contains(slot)) {
            match view.board.pick(slot) {
                Some(SHIP) => {
                    let ink = if view.board.is_given(slot) { HULL } else { view.ink(slot) };
                    ship::draw_piece(scene, piece(slot), ink);
                }
                Some(_) if self.shows_water(view, slot) => {
                    waves(scene, piece(slot).centre(), view.ink(slot))
                }
                _ => {}
            }
        }
    }
}

fn waves(scene: &mut Scene, centre: Point, ink: Ink) {
    for down in [-9.0, 9.0] {
        let point = |step: i8| {
            centre + pt(f32::from(step) * 3.0, down + Point::polar(4.0, f32::from(step) / 8.0).y)
        };
        scene.stroke(Figure::Line((-8..=8).map(point).collect()), Pen::new(ink, 4.0));
    }
}
