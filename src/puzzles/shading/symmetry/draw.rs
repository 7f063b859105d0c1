//! The pattern and its mirror lines, on screen and paper.

use super::{BLOCK, CHOSEN, Mirror, MirrorLine, RULED_OUT, SPOT, Symmetry, shape_in, shape_name};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    engine::{Surface, Tap, View},
    puzzles::shading::{
        cycle,
        draw::{self, TotalPlate},
    },
    scene::{CELL, Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
    text::{Text, counted, text},
};

/// How far a mirror line reaches past the grid.
const OVERHANG: f32 = 28.0;

impl Surface for Symmetry {
    fn start(&self) -> Board {
        let squares = self.data.grid.iter().flatten().copied();
        Board::of_picks(squares.chain(self.lettered().map(|_| None)))
    }

    fn picks(&self, slot: Slot) -> usize {
        if slot < self.grid.area() { SPOT + 1 } else { CHOSEN + 1 }
    }

    fn instruction(&self) -> Text {
        let find = match self.data.hidden {
            Some(_) => "Just one line with a letter is a mirror line. Find it. ",
            None => "",
        };
        text!(
            "{find}Add the missing shapes, so that the pattern matches across each mirror line.",
            find
        )
    }

    fn gesture(&self) -> &'static str {
        match self.data.hidden {
            Some(_) => {
                "Tap a letter to choose its line. Tap a square for a block, and again for a spot."
            }
            None => "Tap a square for a block, and again for a spot.",
        }
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        match part {
            Part::Slot(slot) if slot >= self.grid.area() => self.tap_letter(board, slot),
            _ => self.tap_square(board, part),
        }
    }

    fn draw(&self, view: &View) -> Scene {
        let paper = view.space.paper;
        let plate = TotalPlate { size: if paper { pt(180.0, 60.0) } else { pt(280.0, 84.0) } };
        let radius = if paper { 24.0 } else { 40.0 };
        let around = self.margins(2.0 * radius + 4.0);
        let (mut scene, cells, aside) =
            draw::scene_with_aside(view.space, self.grid, around, [plate.shape(view.space)]);
        let shape = |slot| shape_in(view.board, slot);
        draw::squares(&mut scene, cells, |slot| {
            // A finished pattern is seen whole, but an answer sheet still shows what was given.
            let fill = if view.finished && !view.space.paper { Ink::Cell } else { view.fill(slot) };
            (fill, shape(slot).map_or("empty", shape_name))
        });
        for slot in self.grid.cells() {
            let rect = cells.rect(slot);
            let (figure, ink) = match shape(slot) {
                Some(BLOCK) => (rect.shrunk(11.0).rounded(10.0), Ink::Strong(1)),
                Some(_) => (Figure::Circle(rect.centre(), 29.0), Ink::Strong(0)),
                None => continue,
            };
            if view.space.paper && !view.board.is_given(slot) {
                scene.shape(figure, Ink::Tile, Pen::BORDER);
            } else {
                scene.fill(figure, ink);
            }
        }
        for line in self.shown() {
            draw_mirror(&mut scene, ends(cells.frame(), line, OVERHANG));
        }
        self.draw_lettered(&mut scene, cells.frame(), radius, view);
        self.draw_count(&mut scene, &plate, aside, view);
        scene
    }
}

impl Symmetry {
    /// Choosing a line lets go of the one that was chosen before.
    fn tap_letter(&self, board: &Board, slot: Slot) -> Tap {
        let mut tap = cycle(board, Part::Slot(slot), &[CHOSEN, RULED_OUT]);
        if board.is_blank(slot) {
            let chosen = self.lettered().filter(|&(other, _)| board.pick(other) == Some(CHOSEN));
            tap.edits.extend(chosen.map(|(other, _)| Edit::clear(other)));
        }
        tap
    }

    /// A block that faces a spot is no mistake yet, but it is mentioned once all the shapes are in.
    fn tap_square(&self, board: &Board, part: Part) -> Tap {
        let tap = cycle(board, part, &[BLOCK, SPOT]);
        let mut after = board.clone();
        after.apply(&tap.edits, Source::Pupil);
        let faces_a_spot = |slot| {
            let mut lines = self.shown().chain(self.matching_line(&after).map(|(_, line)| line));
            after.pick(slot) == Some(BLOCK)
                && lines.any(|line| self.facing(&after, line, slot) == Some(SPOT))
        };
        if self.added(&after).count() == self.data.missing && self.added(&after).any(faces_a_spot) {
            return tap.noting("One of your blocks faces a spot. Tap it again to make it a spot.");
        }
        tap
    }

    /// Left, top, right and bottom, with this much room on the sides that have letters.
    fn margins(&self, letters: f32) -> [f32; 4] {
        match self.data.hidden.as_ref().map(|hidden| hidden.mirror) {
            None => [OVERHANG; 4],
            Some(Mirror::Vertical) => [OVERHANG, letters, OVERHANG, OVERHANG],
            Some(Mirror::Horizontal) => [letters, OVERHANG, OVERHANG, OVERHANG],
            Some(Mirror::Falling) => [letters, letters, OVERHANG, OVERHANG],
            Some(Mirror::Rising) => [letters, OVERHANG, OVERHANG, letters],
        }
    }

    fn draw_lettered(&self, scene: &mut Scene, frame: Rect, radius: f32, view: &View) {
        let found = self.matching_line(view.board).filter(|_| view.finished);
        for (slot, line) in self.lettered() {
            let pick = match found {
                Some((mirror, _)) => Some(if slot == mirror { CHOSEN } else { RULED_OUT }),
                None => view.board.pick(slot),
            };
            let [centre, _] = ends(frame, line, radius + 6.0);
            let [_, far] = ends(frame, line, OVERHANG);
            let (fill, pen, ink, state) = match pick {
                Some(CHOSEN) => {
                    draw_mirror(scene, [centre, far]);
                    (Ink::Tile, Pen::BORDER, Ink::Given, ", the mirror")
                }
                Some(_) => (Ink::Page, Pen::EDGE.dashed(), Ink::Muted, ", ruled out"),
                None => {
                    scene.line(centre, far, Pen::new(Ink::Cell, 9.0));
                    scene.line(centre, far, Pen::new(Ink::Given, 5.0));
                    (Ink::Cell, Pen::EDGE, Ink::Given, "")
                }
            };
            let letter = self.letter(slot);
            let label = format!("line {letter}{state}");
            scene.tile(Part::Slot(slot), Figure::Circle(centre, radius), fill, pen, label);
            scene.text(centre, letter, Style::new(1.45 * radius, ink).bold().small());
        }
    }

    fn draw_count(&self, scene: &mut Scene, plate: &TotalPlate, room: Rect, view: &View) {
        let missing = self.data.missing;
        let label = format!("add {}", counted(missing, "shape"));
        let so_far = text!("{count} so far", count = self.added(view.board).count());
        let plate = plate.draw(scene, room, view.space, label, so_far);
        scene.maths_in(
            plate.shrunk(4.0),
            text!("Add {missing}", missing),
            Style::GIVEN.sized(if view.space.paper { 50.0 } else { 66.0 }),
        );
    }
}

/// Where a line ends if it reaches this far past the grid. Its letter goes at the first.
fn ends(frame: Rect, line: MirrorLine, past: f32) -> [Point; 2] {
    let reach = frame.shrunk(-past);
    let shift = f32::from(line.shift) * CELL;
    let right = shift.max(0.0);
    let left = (-shift).max(0.0);
    match line.mirror {
        Mirror::Vertical => [0.0, 1.0].map(|down| reach.at(0.5, down) + pt(shift, 0.0)),
        Mirror::Horizontal => [0.0, 1.0].map(|across| reach.at(across, 0.5) + pt(0.0, shift)),
        Mirror::Falling => {
            [reach.at(0.0, 0.0) + pt(right, left), reach.at(1.0, 1.0) - pt(left, right)]
        }
        Mirror::Rising => {
            [reach.at(0.0, 1.0) + pt(right, -left), reach.at(1.0, 0.0) + pt(-left, right)]
        }
    }
}

fn draw_mirror(scene: &mut Scene, [from, to]: [Point; 2]) {
    // A pale line beneath keeps the dashes clear of the grid, and of any shape that they cross.
    scene.line(from, to, Pen::new(Ink::Cell, 12.0));
    scene.line(from, to, Pen::new(Ink::Given, 8.0).dashed());
}
