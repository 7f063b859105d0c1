//! Drawing the bricks of any wall.

use super::wall::Wall;
use crate::{
    board::{Part, Slot},
    num::Num,
    scene::{CELL, Cells, Figure, Ink, Pen, Rect, Scene, Space, Style, props, pt},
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
/// A brick's height on an upright screen, as a share of its width.
const UPRIGHT_SHAPE: f32 = 0.75;
/// The width that the × takes between two bricks that multiply.
const SIGN_ROOM: f32 = 32.0;
/// The most that a brick shows as dots: two ten frames.
pub const MOST_DOTS: i64 = 20;
/// The side of one place in a ten frame.
const DOT_PLACE: f32 = 17.0;

/// Where the bricks lie in a scene.
pub struct Bricks {
    wall: Wall,
    width: f32,
    height: f32,
    text_size: f32,
    clear: f32,
    paper: bool,
    has_signs: bool,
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
            // An upright screen is short of width, so its height goes to make larger targets.
            let is_upright = space.size.y > space.size.x;
            let height = if is_upright { width * UPRIGHT_SHAPE } else { CELL };
            return Self {
                wall,
                width,
                height,
                text_size: usual,
                clear: CLEAR,
                paper,
                has_signs: false,
            };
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
        Self {
            wall,
            width: width.max(narrowest),
            height: CELL,
            text_size,
            clear,
            paper,
            has_signs: false,
        }
    }

    /// Leaves room for [`Self::draw_times_signs`]. A screen parts the bricks, so that no light
    /// hides a sign.
    pub fn with_signs(self) -> Self {
        let width = if self.paper { self.width } else { self.width + SIGN_ROOM };
        Self { width, has_signs: true, ..self }
    }

    /// An empty scene, with `below` to spare under the wall.
    pub fn scene(&self, below: f32) -> Scene {
        let rows = self.wall.rows as f32;
        let margins = 2.0 * Cells::MARGIN;
        Scene::new(rows * self.width + margins, rows * self.height + margins + below)
    }

    pub fn rect(&self, slot: Slot) -> Rect {
        let [row, col] = Wall::place(slot);
        let across = col as f32 + (self.wall.rows - 1 - row) as f32 / 2.0;
        Rect::new(across * self.width, row as f32 * self.height, self.width, self.height)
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
        let rect = self.draw_bare(scene, slot, part, fill, text.as_ref());
        if let Some(text) = text {
            let clear = match (self.has_signs, self.paper) {
                (true, false) => self.clear + SIGN_ROOM,
                // The top brick has no neighbour, and so no sign.
                (true, true) if slot > 0 => SIGN_ROOM + 8.0,
                _ => self.clear,
            };
            let room = Rect::around(rect.centre(), self.width - clear, rect.height - 14.0);
            scene.maths_in(room, text, style.sized(self.text_size));
        }
    }

    /// A brick whose number, at most [`MOST_DOTS`], stands beside that many dots in ten frames.
    pub fn draw_with_dots(&self, scene: &mut Scene, slot: Slot, fill: Ink, dots: u8, style: Style) {
        let text = Text::of(Num::whole(dots.into()));
        let rect = self.draw_bare(scene, slot, Some(Part::Slot(slot)), fill, Some(&text));
        let size = pt(5.0, 2.0) * DOT_PLACE;
        let middle = rect.at(1.0, 0.5) - pt(size.x / 2.0 + 8.0, 0.0);
        let number = Rect { x: rect.x + 5.0, width: rect.width - size.x - 17.0, ..rect };
        scene.maths_in(number, text, style.sized(self.text_size * 0.85));
        let frames = dots.div_ceil(10).max(1);
        for frame in 0..frames {
            let down = (f32::from(frame) - f32::from(frames - 1) / 2.0) * (size.y + 5.0);
            let room = Rect::around(middle + pt(0.0, down), size.x, size.y);
            draw_ten_frame(scene, room, dots - 10 * frame, style.ink);
        }
    }

    /// In a corner of an empty brick, which leaves room to write its number.
    pub fn draw_letter(&self, scene: &mut Scene, slot: Slot, letter: char) {
        let centre = self.rect(slot).at(0.0, 0.0) + pt(26.0, 26.0);
        scene.text(centre, letter, Style::new(SMALLEST_ON_PAPER, Ink::Given).bold());
    }

    /// A × between each two bricks that stand side by side. Draw it after them.
    pub fn draw_times_signs(&self, scene: &mut Scene) {
        for trio in self.wall.trios() {
            let centre = self.rect(trio.left).at(1.0, 0.5);
            if self.paper {
                scene.shape(Figure::Circle(centre, SIGN_ROOM / 2.0), Ink::Cell, Pen::EDGE);
            }
            let side = if self.paper { 15.0 } else { 21.0 };
            props::cross(scene, Rect::around(centre, side, side), Pen::new(Ink::Given, side / 4.0));
        }
    }

    /// Returns the brick's face.
    fn draw_bare(
        &self,
        scene: &mut Scene,
        slot: Slot,
        part: Option<Part>,
        fill: Ink,
        text: Option<&Text>,
    ) -> Rect {
        let [row, col] = Wall::place(slot);
        let holding = text.map_or("empty".into(), Text::to_string);
        let label = format!("row {}, brick {}, {holding}", row + 1, col + 1);
        // On screen there is mortar between the bricks, and each casts a shadow.
        let (rect, radius) =
            if self.paper { (self.rect(slot), 0.0) } else { (self.rect(slot).shrunk(4.5), 13.0) };
        let parting = if self.has_signs && !self.paper { SIGN_ROOM } else { 0.0 };
        let rect = Rect::around(rect.centre(), rect.width - parting, rect.height);
        if !self.paper {
            scene.fill(rect.shifted(pt(0.0, 5.5)).rounded(radius), Ink::Faint);
        }
        match part {
            Some(part) => scene.tile(part, rect.rounded(radius), fill, Pen::EDGE, label),
            None => scene.plaque(Part::Clue(slot), rect.rounded(radius), fill, Pen::EDGE, label),
        }
        rect
    }
}

/// It fills along the top row first.
fn draw_ten_frame(scene: &mut Scene, room: Rect, dots: u8, ink: Ink) {
    for place in 0..10_u8 {
        let centre =
            room.at((f32::from(place % 5) + 0.5) / 5.0, (f32::from(place / 5) + 0.5) / 2.0);
        scene.shape(
            Rect::around(centre, DOT_PLACE, DOT_PLACE),
            Ink::Cell,
            Pen::new(Ink::Faint, 1.2),
        );
        if place < dots {
            scene.fill(Figure::Circle(centre, DOT_PLACE * 0.37), ink);
        }
    }
}
