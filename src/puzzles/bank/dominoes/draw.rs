//! Domino Sums on screen and paper: the places, their totals, and the tray.

use super::{Dominoes, Sum, name};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{CELL, Cells, Figure, Ink, Pen, Point, Rect, Scene, Style, Tabletop, props, pt},
    text::{Text, text},
};

const CARD: Point = pt(176.0, 88.0);
/// Room for the totals to the right of the rows and under the columns.
const TOTALS: f32 = 124.0;
const BADGE_RADIUS: f32 = 33.0;
const REGION_INSET: f32 = 9.0;

impl Surface for Dominoes {
    fn start(&self) -> Board {
        Board::of_picks(self.givens.iter().copied())
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.cards
            .faces
            .iter()
            .flatten()
            .chain(self.givens.iter().flatten())
            .max()
            .map_or(1, |most| most + 1)
    }

    fn instruction(&self) -> Text {
        let rule = match (self.has_lines(), self.has_regions()) {
            (true, true) => "The pips in each row, column and dotted region add up to its number.",
            (false, true) => "The pips inside each dotted line add up to its number.",
            _ => "The pips in a row or column add up to its number.",
        };
        text!("Use each domino once, either way round. {rule}", rule)
    }

    fn gesture(&self) -> &'static str {
        "Drag a domino to a place, or tap both. Tap it again to turn it."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        self.tapped(board, held, part)
    }

    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        self.dragged(board, path)
    }

    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        self.slot_at(part).map_or_else(Vec::new, |half| self.lift(board, half / 2))
    }

    fn draw(&self, view: &View) -> Scene {
        // Regions need room between the dominoes for their outlines and totals.
        let side = if self.has_regions() { CELL + 48.0 } else { CELL + 14.0 };
        let mut cells = Cells { grid: self.grid, origin: pt(0.0, 0.0), side };
        let frame = cells.frame();
        let beyond = if self.has_lines() { TOTALS } else { 0.0 };
        let room = Rect::new(0.0, 0.0, frame.width + beyond, frame.height + beyond);
        let room = room.shrunk(if self.has_regions() { -BADGE_RADIUS } else { 0.0 });
        let mut table = Tabletop::new(room, self.data.dominoes.len(), CARD, view.space);
        cells.origin = table.shift;
        let scene = &mut table.scene;
        for (number, sum) in self.sums.iter().enumerate() {
            match sum.line {
                Some(line) => self.draw_line(scene, cells, number, line),
                None => self.tint_region(scene, cells, number),
            }
        }
        for place in self.places() {
            self.draw_place(scene, view, cells, place);
        }
        self.outline_regions(scene, cells);
        self.draw_tray(&mut table, view.board);
        table.scene
    }
}

impl Dominoes {
    /// Drawn over the dominoes, since a region's edge often runs between the halves of one.
    fn outline_regions(&self, scene: &mut Scene, cells: Cells) {
        let regions = self.sums.iter().enumerate().filter(|(_, sum)| sum.line.is_none());
        for (number, sum) in regions.clone() {
            cells.outline(
                scene,
                &self.group(sum),
                REGION_INSET,
                Pen::new(Ink::Strong(props::group_colour(number)), 4.0).dashed(),
            );
        }
        let mut badges = Vec::new();
        for (number, sum) in regions {
            let at = self.badge_spot(cells, sum, &badges);
            let label = format!(
                "region at {}, total {}",
                self.grid.name(self.cell(sum.halves[0])),
                sum.total
            );
            let pen = Pen::new(Ink::Strong(props::group_colour(number)), 4.0);
            scene.plaque(
                Part::Clue(number),
                Figure::Circle(at, BADGE_RADIUS),
                Ink::Tint(props::group_colour(number)),
                pen,
                label,
            );
            scene.maths_in(Rect::around(at, 56.0, 56.0), sum.total, Style::GIVEN.sized(52.0));
            badges.push(at);
        }
    }

    fn has_lines(&self) -> bool {
        self.sums.iter().any(|sum| sum.line.is_some())
    }

    fn has_regions(&self) -> bool {
        self.sums.iter().any(|sum| sum.line.is_none())
    }

    fn cell(&self, half: Slot) -> usize {
        let [row, col] = self.data.cells()[half];
        self.grid.cell(row, col)
    }

    /// An arrow runs under the line's dominoes, across any gaps, to its total.
    fn draw_line(&self, scene: &mut Scene, cells: Cells, number: usize, line: usize) {
        let sum = &self.sums[number];
        let (way, colour) =
            if line < self.grid.rows { (pt(1.0, 0.0), 2) } else { (pt(0.0, 1.0), 3) };
        let end = cells.after(line).centre() + way * (TOTALS - 44.0 - cells.side / 2.0);
        if let Some(&first) = sum.halves.first() {
            props::arrow(
                scene,
                cells.rect(self.cell(first)).centre(),
                end - way * 46.0,
                Pen::new(Ink::Strong(colour), 4.0),
            );
        }
        let place = if line < self.grid.rows { line } else { line - self.grid.rows };
        let label = format!("{} {}, total {}", self.noun(sum), place + 1, sum.total);
        let pen = Pen::new(Ink::Strong(colour), 4.0);
        scene.plaque(Part::Clue(number), Figure::Circle(end, 44.0), Ink::Tint(colour), pen, label);
        scene.maths_in(Rect::around(end, 74.0, 74.0), sum.total, Style::GIVEN.sized(58.0));
    }

    fn group(&self, sum: &Sum) -> Vec<usize> {
        sum.halves.iter().map(|&half| self.cell(half)).collect()
    }

    fn tint_region(&self, scene: &mut Scene, cells: Cells, number: usize) {
        let group = self.group(&self.sums[number]);
        for &cell in &group {
            for joined in self.grid.beside(cell).filter(|other| group.contains(other)).chain([cell])
            {
                scene.fill(
                    cells.rect(cell).union(cells.rect(joined)).shrunk(REGION_INSET),
                    Ink::Tint(props::group_colour(number)),
                );
            }
        }
    }

    /// Between two of the region's halves, where no other can claim it; off a domino if possible.
    fn badge_spot(&self, cells: Cells, sum: &Sum, taken: &[Point]) -> Point {
        let centre = |half: Slot| cells.rect(self.cell(half)).centre();
        let aside =
            |half: Slot| if self.lies_across(half / 2) { pt(0.0, -62.0) } else { pt(-62.0, 0.0) };
        let pairs =
            sum.halves.iter().flat_map(|&one| sum.halves.iter().map(move |&other| (one, other)));
        let touching = pairs.filter(|&(one, other)| {
            self.grid.beside(self.cell(one)).any(|cell| cell == self.cell(other))
        });
        let middle = |(one, other)| (centre(one) + centre(other)) * 0.5;
        let between = touching.clone().filter(|(one, other)| one / 2 != other / 2).map(middle);

        let alone = sum
            .halves
            .iter()
            .flat_map(|&half| [centre(half) + aside(half), centre(half) - aside(half)]);
        let is_free = |&spot: &Point| {
            taken.iter().all(|&other| (other - spot).length() >= 2.0 * BADGE_RADIUS)
        };
        between
            .chain(touching.map(middle))
            .chain(alone)
            .find(is_free)
            .unwrap_or_else(|| centre(sum.halves[0]) + aside(sum.halves[0]))
    }

    fn draw_place(&self, scene: &mut Scene, view: &View, cells: Cells, place: usize) {
        let halves = self.halves(place);
        let [first, second] = halves.map(|half| cells.rect(self.cell(half)));
        let body = first.union(second).shrunk((cells.side - CELL) / 2.0);
        let is_laid = self.lying_in(view.board, place).is_some();
        if is_laid && !view.space.paper {
            scene.fill(body.shifted(pt(0.0, 6.0)).rounded(14.0), Ink::Faint);
        }
        scene.fill(body.rounded(14.0), Ink::Cell);
        for (half, room) in halves.into_iter().zip(split(body)) {
            let pips = view.board.pick(half);
            let contents = pips.map_or("empty".into(), |pips| pips.to_string());
            let label = format!("{}, {contents}", self.grid.name(self.cell(half)));
            scene.tile(Part::Slot(half), room.rounded(14.0), view.fill(half), Pen::NONE, label);
            let centre = cells.rect(self.cell(half)).centre();
            match pips {
                // A blank half that is known must not look like one that is not.
                Some(0) => scene.text(centre, "0", view.style(half)),
                Some(pips) => draw_pips(scene, centre, CELL, pips, view.ink(half)),
                None => {}
            }
        }
        draw_middle(scene, body, if is_laid { Pen::EDGE } else { Pen::GRID });
        scene.stroke(body.rounded(14.0), if is_laid { Pen::BORDER } else { Pen::EDGE });
    }

    fn draw_tray(&self, table: &mut Tabletop, board: &Board) {
        let spare = self.spare(board);
        for (card, &domino) in self.data.dominoes.iter().enumerate() {
            let body = table.tray[card];
            let is_laid = self.cards.is_laid(card, &spare);
            table.card(card, "", &format!("domino {}", name(domino)), is_laid);
            draw_middle(&mut table.scene, body, if is_laid { Pen::GRID } else { Pen::EDGE });
            for (room, pips) in split(body).into_iter().zip(domino) {
                draw_pips(
                    &mut table.scene,
                    room.centre(),
                    CARD.y,
                    pips,
                    if is_laid { Ink::Faint } else { Ink::Given },
                );
            }
        }
    }
}

/// The two halves of a domino, the left or top one first.
fn split(body: Rect) -> [Rect; 2] {
    let step = if body.width > body.height {
        pt(body.width / 2.0, 0.0)
    } else {
        pt(0.0, body.height / 2.0)
    };
    let first = Rect { width: body.width - step.x, height: body.height - step.y, ..body };
    [first, first.shifted(step)]
}

fn draw_middle(scene: &mut Scene, body: Rect, pen: Pen) {
    let [first, second] = split(body);
    scene.line(second.at(0.0, 0.0), first.at(1.0, 1.0), pen);
}

/// In the usual patterns up to nine, and as a number after that.
fn draw_pips(scene: &mut Scene, centre: Point, side: f32, pips: usize, ink: Ink) {
    const PAIRS: [Point; 4] = [pt(1.0, -1.0), pt(1.0, 1.0), pt(1.0, 0.0), pt(0.0, 1.0)];
    if pips > 9 {
        let ink = if ink == Ink::Faint { Ink::Muted } else { ink };
        scene.maths(centre, pips, Style::new(side * 0.56, ink));
        return;
    }
    let mut dot =
        |spot: Point| scene.fill(Figure::Circle(centre + spot * (side * 0.255), side * 0.095), ink);
    for &spot in &PAIRS[..pips / 2] {
        dot(spot);
        dot(spot * -1.0);
    }
    if pips % 2 == 1 {
        dot(pt(0.0, 0.0));
    }
}
