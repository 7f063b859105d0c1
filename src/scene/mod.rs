//! A drawing as a flat list of shapes and text, which the window and the PDF both paint.

mod axes;
mod cells;
pub mod coin;
mod dial;
pub mod example;
pub mod font;
mod geometry;
mod ink;
mod light;
mod lines;
mod motion;
mod picture;
pub mod props;
mod qr;
mod settle;
pub mod shaping;
mod space;
pub mod system_fonts;
mod tabletop;
mod text;

pub use axes::Axes;
pub use cells::Cells;
pub use dial::{Dial, Hand};
pub use geometry::{Figure, Point, Rect, pt};
pub use ink::{Ink, Palette, Pen};
pub use light::Light;
pub use motion::{Changes, Identity, Origin};
pub use picture::Picture;
pub use qr::Qr;
pub use space::{Shared, Space};
pub use tabletop::Tabletop;
pub use text::{Style, TextLine};

use crate::board::Part;

/// The side of a cell in a puzzle's scene. On paper it is at least 10 mm.
pub const CELL: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Shape { figure: Figure, fill: Ink, pen: Pen },
    Text(TextLine),
}

impl Item {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape { figure, .. } => figure.bounds(),
            Self::Text(line) => line.bounds(),
        }
    }
}

/// Where a part is drawn, and what a screen reader calls it.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub part: Part,
    pub figure: Figure,
    pub label: String,
    pub tappable: bool,
    /// The shape whose fill changes when the part is lit.
    item: usize,
}

/// Words on one line that name parts of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub words: String,
    pub bounds: Rect,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
    pub regions: Vec<Region>,
    pub names: Vec<Name>,
    pub movers: Vec<motion::Mover>,
    /// Painted over the items.
    pub pictures: Vec<(Rect, Picture)>,
    /// Stacked fractions need larger cells on paper.
    pub has_fractions: bool,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub fn shape(&mut self, figure: impl Into<Figure>, fill: Ink, pen: Pen) {
        self.items.push(Item::Shape { figure: figure.into(), fill, pen });
    }

    pub fn fill(&mut self, figure: impl Into<Figure>, fill: Ink) {
        self.shape(figure, fill, Pen::NONE);
    }

    pub fn stroke(&mut self, figure: impl Into<Figure>, pen: Pen) {
        self.shape(figure, Ink::Clear, pen);
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.stroke(Figure::Line(vec![from, to]), pen);
    }

    /// A shape that can be tapped and lit. Where tiles overlap, the later one takes the tap.
    pub fn tile(
        &mut self,
        part: Part,
        figure: impl Into<Figure>,
        fill: Ink,
        pen: Pen,
        label: String,
    ) {
        let figure = figure.into();
        let item = self.items.len();
        self.regions.push(Region { part, figure: figure.clone(), label, tappable: true, item });
        self.shape(figure, fill, pen);
    }

    /// A shape that can be lit but not tapped: a clue, a target.
    pub fn plaque(
        &mut self,
        part: Part,
        figure: impl Into<Figure>,
        fill: Ink,
        pen: Pen,
        label: String,
    ) {
        self.tile(part, figure, fill, pen, label);
        if let Some(region) = self.regions.last_mut() {
            region.tappable = false;
        }
    }

    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = &Region> + Clone {
        self.regions.iter().filter(|region| region.tappable)
    }

    pub fn tile_at(&self, point: Point) -> Option<Part> {
        self.tiles().rev().find(|region| region.figure.contains(point)).map(|region| region.part)
    }

    pub fn texts(&self) -> impl Iterator<Item = &TextLine> {
        self.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text),
            Item::Shape { .. } => None,
        })
    }

    /// Copies another scene in, scaled, with its top left corner at `corner`. Its regions stay behind.
    pub fn place(&mut self, other: Self, corner: Point, scale: f32) {
        for name in other.names {
            let bounds = Figure::from(name.bounds).moved(corner, scale).bounds();
            self.names.push(Name { bounds, ..name });
        }
        self.items.extend(other.items.into_iter().map(|item| match item {
            Item::Shape { figure, fill, pen } => Item::Shape {
                figure: figure.moved(corner, scale),
                fill,
                pen: Pen { width: pen.width * scale, ..pen },
            },
            Item::Text(mut text) => {
                text.at = corner + text.at * scale;
                text.style.size *= scale;
                Item::Text(text)
            }
        }));
    }

    /// With no empty space round it.
    pub fn trimmed(self) -> Self {
        let bounds = self
            .items
            .iter()
            .map(Item::bounds)
            .reduce(Rect::union)
            .unwrap_or_default()
            .shrunk(-8.0);
        let mut trimmed = Self::new(bounds.width, bounds.height);
        trimmed.place(self, pt(-bounds.x, -bounds.y), 1.0);
        trimmed
    }

    /// Lets all its text print at 9 pt.
    pub fn allow_small_print(&mut self) {
        for item in &mut self.items {
            if let Item::Text(line) = item {
                line.style.small = true;
            }
        }
    }

    /// The top left corner and the scale that centre this scene in `room`, as large as fits.
    pub fn fit(&self, room: Rect, largest_scale: f32) -> (Point, f32) {
        let scale = (room.width / self.width)
            .min(room.height / self.height)
            .min(largest_scale)
            .max(f32::EPSILON);
        (room.centre() - pt(self.width, self.height) * (scale / 2.0), scale)
    }
}
