//! The honeycomb on screen and paper. A target points along its line, whose hexagons are linked.

use super::{
    Honeycomb, Line,
    shape::{PITCH, Shape, Track},
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View, gestures},
    num::{Num, Op},
    puzzles::bank::table::Table,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Space, Style, props, pt},
    text::{self, Text, text},
};

/// From a hexagon's centre to its corners.
const RADIUS: f32 = 62.0;
pub const TAG_RADIUS: f32 = 50.0;
/// How much further apart a comb is drawn on a screen, where its lines must show from far off.
const SPREAD: f32 = 1.17;
const CARD: Point = pt(112.0, 96.0);
const LISTED: Style = Style::new(46.0, Ink::Given).left();

impl Surface for Honeycomb {
    fn start(&self) -> Board {
        Board::of_picks(self.data.cells.iter().map(|cell| cell.map(|_| 0)))
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.cards.faces.len().max(1)
    }

    fn instruction(&self) -> Text {
        let all = |op| self.data.lines.iter().all(|line| line.target().map(|(op, _)| op) == op);
        let shape = Shape::fitting(&self.data).map(|(shape, _)| shape);
        let rule = match [Some(Op::Add), Some(Op::Multiply), None].map(all) {
            [true, ..] if matches!(shape, Some(Shape::Angles(_))) => {
                "A whole turn is 360°, so each side of the thick line makes 180°. Two arrows: add those two angles."
            }
            [true, ..] if matches!(shape, Some(Shape::Wheel(_))) => {
                "One arrow: add right across the wheel. Two arrows: add those two."
            }
            [true, ..] => "Each line adds up to the number that points along it.",
            [_, true, _] => "Each line multiplies to make the number that points along it.",
            [.., true] => "Each line with an arrow goes up or down in equal steps.",
            _ => "Each line makes its total (+) or its product (×), or goes in equal steps.",
        };
        text!("Use each card once. {rule}", rule)
    }

    fn gesture(&self) -> &'static str {
        "Drag a card to its place, or tap one and then the other."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        gestures::lay_card(board, held, part, &self.cards.picks)
    }

    fn draw(&self, view: &View) -> Scene {
        let mut table = match Shape::fitting(&self.data) {
            Some((Shape::Angles(rays), tracks)) => self.draw_angles(view, &rays, &tracks),
            Some((shape, tracks)) => self.draw_shaped(view, &shape, &tracks),
            None => self.draw_listed(view),
        };
        let spare = self.cards.spare(view.board);
        for (card, number) in self.data.bank.iter().enumerate() {
            let is_laid = self.cards.is_laid(card, &spare);
            table.card(card, "", &number.shown(), is_laid);
            let style = if is_laid { Style::new(64.0, Ink::Muted) } else { Style::GIVEN };
            table.scene.maths_in(table.tray[card].shrunk(5.0), self.with_unit(*number), style);
        }
        table.scene
    }
}

impl Honeycomb {
    pub(super) fn table(&self, room: Rect, space: Space) -> Table {
        let has_fractions = self.data.numbers().any(|number| number.stacked().is_some());
        let space = if has_fractions { space.for_fractions() } else { space };
        Table::new(room, self.data.bank.len(), CARD, space)
    }

    fn draw_shaped(&self, view: &View, shape: &Shape, tracks: &[Track]) -> Table {
        let spread =
            if matches!(shape, Shape::Rows(_)) && !view.space.paper { SPREAD } else { 1.0 };
        let close = shape.centres();
        let centres: Vec<Point> = close.iter().map(|&centre| centre * spread).collect();
        let disc = |track: &Track| {
            let centre = track.tag + close[track.cells[0]] * (spread - 1.0);
            Rect::around(centre, 2.0 * TAG_RADIUS * spread, 2.0 * TAG_RADIUS * spread)
        };
        let hexagons = centres.iter().map(|&centre| hexagon(centre).bounds());
        let tags = tracks.iter().map(disc);
        let room = hexagons.chain(tags).reduce(Rect::union).unwrap_or_default();
        let mut table = self.table(room, view.space);
        let (scene, shift) = (&mut table.scene, table.shift);
        for (number, track) in tracks.iter().enumerate() {
            let (tag, ink) = (disc(track).centre() + shift, Ink::Strong(track.colour));
            let along: Vec<Point> = track.cells.iter().map(|&slot| centres[slot] + shift).collect();
            for &centre in &along[..track.arrows] {
                props::arrow(
                    scene,
                    tag,
                    centre + (tag - centre).unit() * (RADIUS - 3.0),
                    Pen::new(ink, 6.0),
                );
            }
            scene.stroke(Figure::Line(along), Pen::new(ink, 13.0));
            self.draw_tag(
                scene,
                number,
                disc(track).shifted(shift),
                track,
                &shape.name(track.cells[0]),
            );
        }
        for (slot, &centre) in centres.iter().enumerate() {
            self.draw_hexagon(scene, view, slot, centre + shift, &shape.name(slot));
        }
        table
    }

    /// Where no shape makes the lines straight, hexagons get letters and lines are written out.
    fn draw_listed(&self, view: &View) -> Table {
        const ROW: f32 = 176.0;
        let cells = self.data.cells.len();
        let across = (cells.isqrt() + 2).max(6);
        let width = across as f32 * PITCH;
        let texts: Vec<Text> = self.data.lines.iter().map(written_out).collect();
        let columns = if texts.iter().all(|text| LISTED.maths_width(text) < width / 2.0 - 40.0) {
            2
        } else {
            1
        };
        let column = width / columns as f32;
        let heights = texts.iter().map(|text| LISTED.paragraph_height(text, column - 36.0));
        let (top, height) =
            (cells.div_ceil(across) as f32 * ROW, heights.fold(0.0, f32::max) + 20.0);
        let room = Rect::new(0.0, 0.0, width, top + texts.len().div_ceil(columns) as f32 * height);
        let mut table = self.table(room, view.space);
        let (scene, shift) = (&mut table.scene, table.shift);
        for slot in 0..cells {
            let above = shift
                + pt(((slot % across) as f32 + 0.5) * PITCH, (slot / across) as f32 * ROW + 18.0);
            scene.text(above, letter(slot), Style::new(43.0, Ink::Muted));
            self.draw_hexagon(
                scene,
                view,
                slot,
                above + pt(0.0, RADIUS + 22.0),
                &format!("hexagon {}", letter(slot)),
            );
        }
        for (number, text) in texts.into_iter().enumerate() {
            let corner = shift
                + pt((number % columns) as f32 * column, top + (number / columns) as f32 * height);
            let plaque = Rect::new(corner.x, corner.y, column, height).shrunk(5.0).rounded(12.0);
            scene.plaque(Part::Clue(number), plaque, Ink::Tint(2), Pen::GRID, text.to_string());
            scene.paragraph(corner + pt(18.0, 10.0), column - 36.0, &text, LISTED);
        }
        table
    }

    /// A line's target. `from` names its first cell.
    pub(super) fn draw_tag(
        &self,
        scene: &mut Scene,
        number: usize,
        room: Rect,
        track: &Track,
        from: &str,
    ) {
        let (line, ink) = (&self.data.lines[number], Ink::Strong(track.colour));
        let (disc, label) = (
            Figure::Circle(room.centre(), room.width / 2.0),
            format!("line from {from}, {}", aim(line)),
        );
        scene.plaque(Part::Clue(number), disc, Ink::Tint(track.colour), Pen::new(ink, 4.0), label);
        self.draw_target(scene, room, line, ink);
    }

    fn draw_target(&self, scene: &mut Scene, disc: Rect, line: &Line, ink: Ink) {
        let (centre, side) = (disc.centre(), disc.width);
        let Some((op, target)) = line.target() else {
            let room = Rect::around(centre, 54.0, 54.0);
            let stairs = (0..7u8).map(|corner| {
                room.at(f32::from(corner / 2) / 3.0, f32::from(3 - corner.div_ceil(2)) / 3.0)
            });
            scene.stroke(Figure::Line(stairs.collect()), Pen::new(ink, 6.0));
            return;
        };
        let is_mixed =
            self.data.lines.iter().any(|other| other.target().map(|(op, _)| op) != Some(op));
        let text =
            text!("{target}{sign}", target = self.with_unit(target), sign = is_mixed.then_some(op));
        scene.maths_in(
            Rect::around(centre, side * 0.9, side * 0.74),
            &text,
            Style::GIVEN.sized(side * 0.54),
        );
    }

    fn draw_hexagon(&self, scene: &mut Scene, view: &View, slot: Slot, centre: Point, name: &str) {
        let number = self.number(view.board, slot);
        let label = format!("{name}, {}", number.map_or("empty".into(), Num::shown));
        scene.tile(
            Part::Slot(slot),
            hexagon(centre),
            view.fill(slot),
            Pen::new(Ink::Line, 4.0),
            label,
        );
        self.draw_contents(scene, view, slot, centre);
    }

    pub(super) fn draw_contents(&self, scene: &mut Scene, view: &View, slot: Slot, centre: Point) {
        match self.number(view.board, slot) {
            Some(number) => {
                let style = view.style(slot);
                let style = if self.is_angles() { style.sized(54.0) } else { style };
                scene.maths_in(Rect::around(centre, 96.0, 84.0), self.with_unit(number), style)
            }
            None => self.draw_marks(scene, view.board, slot, centre),
        }
    }

    fn draw_marks(&self, scene: &mut Scene, board: &Board, slot: Slot, centre: Point) {
        let marks = board.marks(slot);
        let has_fractions = self.data.bank.iter().any(|card| card.form.is_fraction());
        let across = match marks.count() {
            2 if !has_fractions => 1,
            ..=4 => 2,
            many => many.isqrt() + 1,
        };
        let size = pt(98.0 / across as f32, 80.0 / marks.count().div_ceil(across).max(1) as f32);
        for (place, pick) in marks.iter().enumerate() {
            let room = Rect::new(
                (place % across) as f32 * size.x,
                (place / across) as f32 * size.y,
                size.x,
                size.y,
            );
            let room = room.shifted(centre - pt(49.0, 40.0)).shrunk(size.x.min(size.y) * 0.1);
            scene.maths_in(room, self.face(slot, pick), Style::new(40.0, Ink::Muted).small());
        }
    }
}

fn hexagon(centre: Point) -> Figure {
    Figure::Polygon(
        (0..6u8).map(|corner| centre + Point::polar(RADIUS, f32::from(corner) / 6.0)).collect(),
    )
}

/// "A + B + G = 15"
fn written_out(line: &Line) -> Text {
    let letters = line.cells.iter().map(|&slot| letter(slot));
    match line.target() {
        Some((op, target)) => {
            text!("{sum} = {target}", sum = text::joined(letters, &format!(" {op} ")), target)
        }
        None => text!("{run}: equal steps", run = text::joined(letters, ", ")),
    }
}

/// A to Z, then A2 to Z2.
fn letter(slot: Slot) -> String {
    let letter = char::from(b'A' + (slot % 26) as u8);
    if slot < 26 { letter.into() } else { format!("{letter}{}", slot / 26 + 1) }
}

fn aim(line: &Line) -> String {
    match line.target() {
        Some((Op::Add, total)) => format!("total {total}"),
        Some((_, product)) => format!("product {product}"),
        None => "equal steps".into(),
    }
}
