//! Setting text in a scene: single lines, stacked fractions, and wrapped paragraphs.

use super::{
    Ink, Item, Name, Pen, Point, Rect, Scene, font,
    lines::{Line, Segment},
    pt, shaping,
};
use crate::text::{Piece, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line's width lies to the left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub ink: Ink,
    pub bold: bool,
    pub align: Align,
    /// May print at 9 pt instead of 12: a cage total, an axis label, a code.
    pub small: bool,
    /// The size of a fraction's digits, as a share of `size`.
    pub fraction_share: f32,
}

impl Style {
    /// A given in a cell.
    pub const GIVEN: Self = Self::new(64.0, Ink::Given).bold();

    pub const fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, bold: false, align: Align::Centre, small: false, fraction_share: 0.72 }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn small(self) -> Self {
        Self { small: true, ..self }
    }

    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// The width of plain text.
    pub fn width(self, text: &str) -> f32 {
        let ems = if shaping::is_needed(text) {
            shaping::shape(text, self.bold).width
        } else {
            font::face(self.bold).width(text)
        };
        ems * self.size
    }

    /// The width of text with its fractions stacked.
    pub fn maths_width(self, text: impl Piece) -> f32 {
        Line::of(&Text::of(text)).width(self)
    }

    /// The lines that plain text breaks into. A word wider than a line is cut, not lost.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        Line::of(&Text::of(text)).wrapped(self, width).iter().map(Line::flat).collect()
    }

    /// The height that [`Scene::paragraph`] will take.
    pub fn paragraph_height(self, text: impl Piece, width: f32) -> f32 {
        Line::of(&Text::of(text)).wrapped(self, width).iter().map(|line| line.height(self)).sum()
    }

    /// A fraction's digits are smaller than the text round them, but never below a page's 12 pt.
    pub(super) fn in_fraction(self) -> Self {
        Self {
            align: Align::Centre,
            ..self.sized((self.size * self.fraction_share).max(self.size.min(12.0)))
        }
    }
}

/// One line of text. `at` is on the level of the middle of a digit.
#[derive(Clone, Debug, PartialEq)]
pub struct TextLine {
    pub at: Point,
    pub text: String,
    pub style: Style,
}

impl TextLine {
    pub fn baseline(&self) -> f32 {
        self.at.y + self.style.size * font::DIGIT_HEIGHT / 2.0
    }

    /// The box of its digits and capitals.
    pub fn bounds(&self) -> Rect {
        let width = self.style.width(&self.text);
        let height = self.style.size * font::DIGIT_HEIGHT;
        Rect::new(
            self.at.x - width * self.style.align.share(),
            self.at.y - height / 2.0,
            width,
            height,
        )
    }
}

impl Scene {
    /// One line, exactly as given. Users' own text goes through here.
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: Style) {
        self.items.push(Item::Text(TextLine { at, text: text.into(), style }));
    }

    /// One line, with its fractions stacked.
    pub fn maths(&mut self, at: Point, text: impl Piece, style: Style) {
        self.set_line(at, &Line::of(&Text::of(text)), style);
    }

    /// [`Self::maths`] centred in a box, and smaller if it would not fit.
    pub fn maths_in(&mut self, room: Rect, text: impl Piece, style: Style) {
        let line = Line::of(&Text::of(text));
        let height = style.size * if line.has_fraction() { 1.35 } else { 0.8 };
        let shrink = (room.width / line.width(style)).min(room.height / height).min(1.0);
        let style = Style { align: Align::Centre, ..style.sized(style.size * shrink) };
        self.set_line(room.centre(), &line, style);
    }

    /// Wrapped [`Self::maths`] below `corner`, the top left of a column. Returns its height.
    pub fn paragraph(&mut self, corner: Point, width: f32, text: impl Piece, style: Style) -> f32 {
        let mut down = 0.0;
        for line in Line::of(&Text::of(text)).wrapped(style, width) {
            let height = line.height(style);
            let at = corner + pt(width * style.align.share(), down + height * 0.47);
            self.set_line(at, &line, style);
            down += height;
        }
        down
    }

    fn set_line(&mut self, at: Point, line: &Line, style: Style) {
        self.note_names(at, line, style);
        let line = line.unnamed();
        if let [(Segment::Plain(words), _)] = &line.segments[..] {
            return self.text(at, words, style);
        }
        let mut x = at.x - line.width(style) * style.align.share();
        for (segment, _) in &line.segments {
            let width = segment.width(style);
            match segment {
                Segment::Plain(words) => self.text(pt(x, at.y), words, style.left()),
                Segment::Fraction(top, bottom) => {
                    self.fraction(pt(x + width / 2.0, at.y), width, [top, bottom], style);
                }
            }
            x += width;
        }
    }

    fn note_names(&mut self, at: Point, line: &Line, style: Style) {
        let mut x = at.x - line.width(style) * style.align.share();
        let height = line.height(style) * 0.9;
        for name in line.segments.chunk_by(|one, next| one.1 == next.1) {
            let width = name.iter().map(|(segment, _)| segment.width(style)).sum();
            let parts = &name[0].1;
            if !parts.is_empty() {
                let words = name.iter().map(|(segment, _)| segment.flat()).collect();
                let bounds = Rect::new(x, at.y - height / 2.0, width, height);
                self.names.push(Name { words, bounds, parts: parts.clone() });
            }
            x += width;
        }
    }

    fn fraction(&mut self, centre: Point, width: f32, [top, bottom]: [&str; 2], style: Style) {
        self.has_fractions = true;
        let digits = style.in_fraction();
        let rise = pt(0.0, digits.size * 0.56);
        let reach = pt(width / 2.0 - style.size * 0.05, 0.0);
        self.text(centre - rise, top, digits);
        self.line(centre - reach, centre + reach, Pen::new(style.ink, style.size * 0.06));
        self.text(centre + rise, bottom, digits);
    }
}
