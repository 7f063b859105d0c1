//! Setting text in a scene: single lines, stacked fractions, and wrapped paragraphs.

use super::{Ink, Item, Pen, Point, Rect, Scene, font, pt};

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
}

impl Style {
    /// A given in a cell.
    pub const GIVEN: Self = Self::new(64.0, Ink::Given).bold();

    pub const fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, bold: false, align: Align::Centre, small: false }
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
        font::face(self.bold).width(text) * self.size
    }

    /// The width of text with its fractions stacked.
    pub fn maths_width(self, text: &str) -> f32 {
        runs(text).iter().map(|run| run.width(self)).sum()
    }

    /// The lines that plain text breaks into. A word wider than a line is cut, not lost.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        wrap(text, width, |line| self.width(line))
    }

    /// The height that [`Scene::paragraph`] will take.
    pub fn paragraph_height(self, text: &str, width: f32) -> f32 {
        wrap(text, width, |line| self.maths_width(line))
            .iter()
            .map(|line| self.line_height(line))
            .sum()
    }

    fn line_height(self, line: &str) -> f32 {
        if has_fraction(line) { self.in_fraction().size * 2.4 } else { self.size * 1.28 }
    }

    /// A fraction's digits are smaller than the text round them, but never below a page's 12 pt.
    fn in_fraction(self) -> Self {
        Self { align: Align::Centre, ..self.sized((self.size * 0.72).max(self.size.min(12.0))) }
    }
}

/// One line of text. `at` is on the level of the middle of a digit.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub at: Point,
    pub text: String,
    pub style: Style,
}

impl Text {
    pub fn baseline(&self) -> f32 {
        self.at.y + self.style.size * font::DIGIT_HEIGHT / 2.0
    }

    /// The box of its digits and capitals.
    pub fn bounds(&self) -> Rect {
        let (width, height) = (self.style.width(&self.text), self.style.size * font::DIGIT_HEIGHT);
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
        self.items.push(Item::Text(Text { at, text: text.into(), style }));
    }

    /// One line, with every "3/4" in it stacked.
    pub fn maths(&mut self, at: Point, text: &str, style: Style) {
        if !has_fraction(text) {
            return self.text(at, text, style);
        }
        self.has_fractions = true;
        let mut x = at.x - style.maths_width(text) * style.align.share();
        for run in runs(text) {
            let width = run.width(style);
            match run {
                Run::Plain(text) => self.text(pt(x, at.y), text, style.left()),
                Run::Fraction(top, bottom) => {
                    let digits = style.in_fraction();
                    let centre = pt(x + width / 2.0, at.y);
                    let (rise, reach) =
                        (pt(0.0, digits.size * 0.56), pt(width / 2.0 - style.size * 0.05, 0.0));
                    self.text(centre - rise, top, digits);
                    self.line(
                        centre - reach,
                        centre + reach,
                        Pen::new(style.ink, style.size * 0.06),
                    );
                    self.text(centre + rise, bottom, digits);
                }
            }
            x += width;
        }
    }

    /// [`Self::maths`] centred in a box, and smaller if it would not fit.
    pub fn maths_in(&mut self, room: Rect, text: &str, style: Style) {
        if text.is_empty() {
            return;
        }
        let height = style.size * if has_fraction(text) { 1.35 } else { 0.8 };
        let shrink = (room.width / style.maths_width(text)).min(room.height / height).min(1.0);
        self.maths(
            room.centre(),
            text,
            Style { align: Align::Centre, ..style.sized(style.size * shrink) },
        );
    }

    /// Wrapped [`Self::maths`] below `corner`, the top left of a column. Returns its height.
    pub fn paragraph(&mut self, corner: Point, width: f32, text: &str, style: Style) -> f32 {
        let mut down = 0.0;
        for line in wrap(text, width, |line| style.maths_width(line)) {
            let height = style.line_height(&line);
            self.maths(
                corner + pt(width * style.align.share(), down + height * 0.47),
                &line,
                style,
            );
            down += height;
        }
        down
    }
}

#[derive(Debug, PartialEq)]
enum Run<'a> {
    Plain(&'a str),
    Fraction(&'a str, &'a str),
}

impl Run<'_> {
    fn width(&self, style: Style) -> f32 {
        match self {
            Self::Plain(text) => style.width(text),
            Self::Fraction(top, bottom) => {
                style.in_fraction().width(top).max(style.in_fraction().width(bottom))
                    + style.size * 0.25
            }
        }
    }
}

fn has_fraction(text: &str) -> bool {
    text.contains('/') && runs(text).iter().any(|run| matches!(run, Run::Fraction(..)))
}

fn runs(text: &str) -> Vec<Run<'_>> {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut runs = Vec::new();
    let mut done = 0;
    for (bar, _) in text.match_indices('/') {
        let before = text[done..bar].trim_end_matches(is_digit);
        let top = &text[done + before.len()..bar];
        let end = text.len() - text[bar + 1..].trim_start_matches(is_digit).len();
        if top.is_empty() || end == bar + 1 {
            continue;
        }
        // The wholes of a mixed number stand close to its fraction.
        let before =
            before.strip_suffix(' ').filter(|wholes| wholes.ends_with(is_digit)).unwrap_or(before);
        runs.extend([Run::Plain(before), Run::Fraction(top, &text[bar + 1..end])]);
        done = end;
    }
    runs.push(Run::Plain(&text[done..]));
    runs.retain(|run| *run != Run::Plain(""));
    runs
}

fn wrap(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in unbreakable(text) {
        // A calculation that is too long breaks before its equals signs, and failing that anywhere.
        let sides = if measure(&phrase) <= width { phrase } else { phrase.replace(" = ", "\n= ") };
        let pieces = sides
            .lines()
            .flat_map(|side| side.splitn(if measure(side) <= width { 1 } else { usize::MAX }, ' '));
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if measure(&format!("{line} {piece}")) <= width => {
                    *line = format!("{line} {piece}")
                }
                _ if measure(piece) <= width => lines.push(piece.to_owned()),
                _ => lines.extend(cut(piece, width, &measure)),
            }
        }
    }
    lines
}

/// Words, with each calculation, mixed number and coordinate pair kept together.
fn unbreakable(text: &str) -> Vec<String> {
    const SIGNS: [char; 5] = ['+', '−', '×', '÷', '='];
    let mut phrases: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let clings = |last: &str| {
            last.ends_with(SIGNS)
                || word.len() <= 3 && word.ends_with(SIGNS)
                || last.ends_with(|last: char| last.is_ascii_digit()) && has_fraction(word)
                || last.starts_with('(') && last.ends_with(',')
        };
        match phrases.last_mut() {
            Some(last) if clings(last) => *last = format!("{last} {word}"),
            _ => phrases.push(word.to_owned()),
        }
    }
    phrases
}

fn cut(word: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for character in word.chars() {
        match pieces.last_mut() {
            Some(piece) if measure(&format!("{piece}{character}")) <= width => {
                piece.push(character)
            }
            _ => pieces.push(character.into()),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::{Run::*, *};

    #[test]
    fn only_digits_over_digits_are_stacked() {
        assert_eq!(
            runs("1 1/2 + 3/10."),
            [Plain("1"), Fraction("1", "2"), Plain(" + "), Fraction("3", "10"), Plain(".")]
        );
        assert_eq!(runs("and/or 3/"), [Plain("and/or 3/")]);
        assert_eq!(runs("1/2/3"), [Fraction("1", "2"), Plain("/3")]);
    }

    #[test]
    fn a_calculation_stays_on_one_line_and_a_long_word_is_cut() {
        let by_letters = |line: &str| line.chars().count() as f32;
        assert_eq!(wrap("What is 17 − 9?", 12.0, by_letters), ["What is", "17 − 9?"]);
        assert_eq!(wrap("17 − 9 = 8", 8.0, by_letters), ["17 − 9", "= 8"]);
        assert_eq!(wrap("abcdefgh i", 5.0, by_letters), ["abcde", "fgh i"]);
    }
}
