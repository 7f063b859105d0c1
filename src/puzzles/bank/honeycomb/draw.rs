//! The honeycomb on screen and paper. A target points along its line, a ribbon through its hexagons.

use super::{
    Honeycomb, Line,
    shape::{PITCH, Shape, Track},
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View, gestures},
    num::{Num, Op},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Space, Style, Tabletop, props, pt},
    text::{self, Text, text},
};

/// From a hexagon's centre to its corners.
const RADIUS: f32 = 62.0;
pub const TAG_RADIUS: f32 = 50.0;
/// On a screen, where a target is read from far off.
const LARGE_TAG_RADIUS: f32 = 58.0;
/// From a hexagon's centre to its target's, with just room for an arrowhead between them.
const CLOSE_REACH: f32 = 124.0;
/// The most hexagons in a comb that has room to be spread wide.
const SMALL_COMB: usize = 10;
/// The width of a line's ribbon, and of the stripe along its middle.
const RIBBON: f32 = 54.0;
const STRIPE: f32 = 16.0;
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
                "Each side of the thick line makes 180°. A long arc: add its two angles. They are not drawn to scale."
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
    pub(super) fn table(&self, room: Rect, space: Space) -> Tabletop {
        let space = if self.has_fractions() { space.for_fractions() } else { space };
        Tabletop::new(room, self.data.bank.len(), CARD, space)
    }

    fn has_fractions(&self) -> bool {
        self.data.numbers().any(|number| number.stacked().is_some())
    }

    /// How much further apart than their closest the hexagons stand, so that their lines show.
    fn spread(&self, shape: &Shape, space: Space) -> f32 {
        let is_small = self.data.cells.len() <= SMALL_COMB;
        match (shape, space.paper) {
            (Shape::Rows(_), false) if is_small => 1.45,
            (Shape::Rows(_), false) => 1.25,
            (_, false) => 1.2,
            // Fractions print larger, gaps and all, and a page has no more to give.
            (Shape::Rows(_), true) if self.has_fractions() => 1.0,
            (Shape::Rows(_), true) if is_small => 1.12,
            (Shape::Rows(_), true) => 1.05,
            (_, true) => 1.0,
        }
    }

    fn draw_shaped(&self, view: &View, shape: &Shape, tracks: &[Track]) -> Tabletop {
        let spread = self.spread(shape, view.space);
        let centres: Vec<Point> = shape.centres().iter().map(|&centre| centre * spread).collect();
        let radius = if view.space.paper { TAG_RADIUS } else { LARGE_TAG_RADIUS };
        let disc = |track: &Track| {
            let first = centres[track.cells[0]];
            let tag = track.tag * spread;
            // A page finds the room to spread a comb by drawing its targets closer in.
            let is_close = view.space.paper && matches!(shape, Shape::Rows(_));
            let centre = if is_close { first + (tag - first).unit() * CLOSE_REACH } else { tag };
            Figure::Circle(centre, radius).bounds()
        };
        let hexagons = centres.iter().map(|&centre| hexagon(centre).bounds());
        let tags = tracks.iter().map(disc);
        let room = hexagons.chain(tags).reduce(Rect::union).unwrap_or_default();
        let mut table = self.table(room, view.space);
        let scene = &mut table.scene;
        let shift = table.shift;
        let courses = tracks.iter().map(|track| Course {
            tag: disc(track).shifted(shift),
            cells: track.cells.iter().map(|&slot| centres[slot] + shift).collect(),
            track,
        });
        let courses: Vec<Course> = courses.collect();
        for course in &courses {
            course.draw_ribbon(scene, view.space);
        }
        for (number, course) in courses.iter().enumerate() {
            let track = course.track;
            course.draw_stripe(scene);
            self.draw_tag(scene, number, course.tag, track, &shape.name(track.cells[0]));
        }
        for (slot, &centre) in centres.iter().enumerate() {
            self.draw_hexagon(scene, view, slot, centre + shift, &shape.name(slot));
        }
        table
    }

    /// Where no shape makes the lines straight, hexagons get letters and lines are written out.
    fn draw_listed(&self, view: &View) -> Tabletop {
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
        let top = cells.div_ceil(across) as f32 * ROW;
        let height = heights.fold(0.0, f32::max) + 20.0;
        let room = Rect::new(0.0, 0.0, width, top + texts.len().div_ceil(columns) as f32 * height);
        let mut table = self.table(room, view.space);
        let scene = &mut table.scene;
        let shift = table.shift;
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
        let line = &self.data.lines[number];
        let ink = Ink::Strong(track.colour);
        let disc = Figure::Circle(room.centre(), room.width / 2.0);
        let label = format!("line from {from}, {}", aim(line));
        scene.plaque(Part::Clue(number), disc, Ink::Tint(track.colour), Pen::new(ink, 4.0), label);
        self.draw_target(scene, room, line, ink);
    }

    fn draw_target(&self, scene: &mut Scene, disc: Rect, line: &Line, ink: Ink) {
        let centre = disc.centre();
        let side = disc.width;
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
        // A number on no line only fills out the comb, and a child should not add it in.
        let is_idle = view.board.is_given(slot)
            && self.data.lines.iter().all(|line| !line.cells.contains(&slot));
        let (fill, pen) = if is_idle {
            (Ink::Page, Pen::GRID.dashed())
        } else {
            (view.fill(slot), Pen::new(Ink::Line, 4.0))
        };
        scene.tile(Part::Slot(slot), hexagon(centre), fill, pen, label);
        if is_idle {
            return scene.maths_in(
                Rect::around(centre, 96.0, 84.0),
                number,
                Style::new(Style::GIVEN.size, Ink::Muted),
            );
        }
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

/// Where a line runs in the scene.
struct Course<'a> {
    track: &'a Track,
    tag: Rect,
    cells: Vec<Point>,
}

impl Course<'_> {
    /// One band from the target to the last hexagon. A target between two makes a triangle with them.
    fn draw_ribbon(&self, scene: &mut Scene, space: Space) {
        // A tint does not print.
        let ink = if space.paper { Ink::Tile } else { Ink::Tint(self.track.colour) };
        let points = [self.tag.centre()].into_iter().chain(self.cells.iter().copied()).collect();
        if self.track.arrows > 1 {
            scene.fill(Figure::Polygon(points), ink);
        } else {
            scene.stroke(Figure::Line(points), Pen::new(ink, RIBBON));
        }
    }

    fn draw_stripe(&self, scene: &mut Scene) {
        const LONGEST_HEAD: f32 = 32.0;
        let pen = Pen::new(Ink::Strong(self.track.colour), STRIPE);
        let tag = self.tag.centre();
        for &cell in &self.cells[..self.track.arrows] {
            let way = (cell - tag).unit();
            let tip = cell - way * (RADIUS - 8.0);
            let head = ((tip - tag).length() - self.tag.width / 2.0).min(LONGEST_HEAD);
            scene.line(tag, tip - way * (head - 1.0), pen);
            props::pointer(scene, tip - way * (head / 2.0), way, head, pen.ink);
        }
        if self.track.arrows == 1 {
            scene.stroke(Figure::Line(self.cells.clone()), pen);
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
