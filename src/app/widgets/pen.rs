//! The teacher's pen: writing over the board and on squared paper, and its tools.

use egui::{Painter, Pos2, Rect, Shape, Ui, pos2, vec2};

use super::{Button, Icon, look, paint};
use crate::{
    app::input::{Contact, Stylus},
    play::{Canvas, Jottings, Stroke},
    scene::{Ink, Point, pt},
};

/// By the number that a stroke stores. Green is too like red to be offered, but saved ink has it.
const COLOURS: [Ink; 5] = [Ink::Given, Ink::Strong(1), Ink::Mistake, Ink::Good, Ink::Gold];
const OFFERED: [(&str, u8); 4] =
    [("Black pen", 0), ("Blue pen", 1), ("Red pen", 2), ("Highlighter", HIGHLIGHTER)];
const HIGHLIGHTER: u8 = 4;
const HIGHLIGHTER_WIDTH: f32 = 22.0;
const WIDTH: f32 = 4.0;
const RUBBER_REACH: f32 = 18.0;
const SQUARE: f32 = 44.0;
const MOST_UNDOS: usize = 200;

#[derive(Default)]
pub struct Pen {
    pub is_on: bool,
    colour: u8,
    is_rubbing: bool,
    stylus: Stylus,
    undos: Vec<Jottings>,
}

/// Where a canvas lies in the window.
#[derive(Clone, Copy)]
pub struct Placed {
    pub canvas: Canvas,
    pub room: Rect,
    pub corner: Point,
    pub scale: f32,
}

impl Placed {
    pub fn squares(room: Rect) -> Self {
        Self { canvas: Canvas::Squares, room, corner: pt(room.left(), room.top()), scale: 1.0 }
    }

    fn inside(&self, at: Pos2) -> Point {
        (pt(at.x, at.y) - self.corner) * (1.0 / self.scale)
    }
}

impl Pen {
    /// Follows the fingers and paints the ink. Returns the jottings if they have changed.
    pub fn write(
        &mut self,
        ui: &Ui,
        jottings: &Jottings,
        canvases: &[Placed],
        contacts: &[Contact],
    ) -> Option<Jottings> {
        let under = |at: Pos2| canvases.iter().find(|placed| placed.room.contains(at));
        let mut written = jottings.clone();
        for &contact in contacts {
            let line = self.stylus.follow(contact, |at| self.is_on && under(at).is_some());
            if let Some((line, placed)) =
                line.as_ref().zip(line.as_ref().and_then(|line| under(line[0])))
            {
                self.apply(&mut written, line, placed);
            }
        }
        let mut shown = written.clone();
        if let Some(line) = self.stylus.line()
            && let Some(placed) = under(line[0])
        {
            self.apply(&mut shown, line, placed);
        }
        for placed in canvases {
            paint_ink(ui, &shown, placed);
        }
        (written != *jottings).then(|| self.changed(jottings, written))
    }

    fn apply(&self, jottings: &mut Jottings, line: &[Pos2], placed: &Placed) {
        if !self.is_rubbing {
            return jottings.add(Stroke::new(
                placed.canvas,
                self.colour,
                line.iter().map(|&at| placed.inside(at)),
            ));
        }
        // A quick rub leaves gaps between its points, and a line could slip through one.
        let mut last = line[0];
        for &at in line {
            let steps = (last.distance(at) / RUBBER_REACH) as usize + 1;
            for step in 1..=steps {
                let between = last.lerp(at, step as f32 / steps as f32);
                jottings.rub(placed.canvas, placed.inside(between), RUBBER_REACH / placed.scale);
            }
            last = at;
        }
    }

    fn changed(&mut self, before: &Jottings, after: Jottings) -> Jottings {
        self.undos.push(before.clone());
        if self.undos.len() > MOST_UNDOS {
            self.undos.remove(0);
        }
        after
    }

    /// Two rows of tools. Returns the jottings if one of them changed those.
    pub fn show_tools(&mut self, ui: &Ui, room: Rect, jottings: &Jottings) -> Option<Jottings> {
        let (top, bottom) = room.split_top_bottom_at_fraction(0.5);
        let key = |row: Rect, place: usize, count: usize| {
            let width = row.width() / count as f32;
            Rect::from_min_size(
                row.min + vec2(place as f32 * width, 0.0),
                vec2(width, row.height()),
            )
            .shrink(3.0)
        };
        for (place, (name, colour)) in OFFERED.into_iter().enumerate() {
            let rect = key(top, place, OFFERED.len());
            let is_chosen = !self.is_rubbing && self.colour == colour;
            if Button::new(name).face("").selected(is_chosen).unfocusable().at(ui, rect) {
                self.colour = colour;
                self.is_rubbing = false;
            }
            ui.painter().circle(
                rect.center() - vec2(0.0, 1.5),
                15.0,
                look::ink(ui.ctx(), COLOURS[usize::from(colour)]),
                (3.0, look::ink(ui.ctx(), Ink::Cell)),
            );
        }
        let tool = |name, icon| Button::new(name).icon(icon).unfocusable();
        if tool("Rubber", Icon::Rubber).selected(self.is_rubbing).at(ui, key(bottom, 0, 3)) {
            self.is_rubbing = !self.is_rubbing;
        }
        let undo = tool("Undo ink", Icon::Undo)
            .face("Undo")
            .enabled(!self.undos.is_empty())
            .at(ui, key(bottom, 1, 3));
        let wipe =
            tool("Wipe", Icon::Cross).enabled(!jottings.is_empty()).at(ui, key(bottom, 2, 3));
        match (undo, wipe) {
            (true, _) => self.undos.pop(),
            (_, true) => Some(self.changed(jottings, Jottings::default())),
            _ => None,
        }
    }
}

pub fn paint_squares(ui: &Ui, room: Rect) {
    let painter = ui.painter();
    let ink = |ink| look::ink(ui.ctx(), ink);
    painter.rect(room, 8.0, ink(Ink::Cell), (2.0, ink(Ink::Faint)), egui::StrokeKind::Inside);
    let rule = (1.0, ink(Ink::Faint));
    for line in 1..=(room.width() / SQUARE) as usize {
        painter.vline(room.left() + line as f32 * SQUARE, room.y_range(), rule);
    }
    for line in 1..=(room.height() / SQUARE) as usize {
        painter.hline(room.x_range(), room.top() + line as f32 * SQUARE, rule);
    }
    paint::describe(ui, room, "squares", "Squared paper");
}

fn paint_ink(ui: &Ui, jottings: &Jottings, placed: &Placed) {
    let painter: Painter = ui.painter().with_clip_rect(placed.room);
    for stroke in jottings.strokes().filter(|stroke| stroke.canvas == placed.canvas) {
        let colour = look::ink(ui.ctx(), COLOURS[usize::from(stroke.colour) % COLOURS.len()]);
        let on_screen = |point: Point| placed.corner + point * placed.scale;
        let points: Vec<Pos2> =
            stroke.points().map(on_screen).map(|point| pos2(point.x, point.y)).collect();
        if stroke.colour == HIGHLIGHTER {
            painter.add(Shape::line(points, (HIGHLIGHTER_WIDTH, colour.gamma_multiply(0.4))));
            continue;
        }
        // Round ends, which also make a dot of a single point.
        for &end in points.first().into_iter().chain(points.last()) {
            painter.circle_filled(end, if points.len() < 3 { WIDTH } else { WIDTH / 2.0 }, colour);
        }
        painter.add(Shape::line(points, (WIDTH, colour)));
    }
}
