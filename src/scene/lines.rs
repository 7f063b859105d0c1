//! Breaking text into lines, with fractions stacked and calculations kept together.

use super::Style;
use crate::{
    board::Part,
    text::{Content, Text},
};

const SIGNS: [char; 5] = ['+', '−', '×', '÷', '='];

#[derive(Clone, Debug, PartialEq)]
pub enum Segment {
    Plain(String),
    Fraction(String, String),
}

impl Segment {
    pub fn flat(&self) -> String {
        match self {
            Self::Plain(words) => words.clone(),
            Self::Fraction(top, bottom) => format!("{top}/{bottom}"),
        }
    }

    pub fn width(&self, style: Style) -> f32 {
        match self {
            Self::Plain(words) => style.width(words),
            Self::Fraction(top, bottom) => {
                let digits = style.in_fraction();
                digits.width(top).max(digits.width(bottom)) + style.size * 0.25
            }
        }
    }
}

/// Text that stays on one line: a word, a calculation, or a whole line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Each with the parts that it names.
    pub segments: Vec<(Segment, Vec<Part>)>,
}

impl Line {
    pub fn of(text: &Text) -> Self {
        let mut line = Self::default();
        for run in text.runs() {
            let mut push = |segment| line.push(segment, &run.parts);
            match &run.content {
                Content::Words(words) => push(Segment::Plain(words.clone())),
                Content::Number(number) => match number.stacked() {
                    Some(stacked) => {
                        push(Segment::Plain(stacked.before()));
                        push(Segment::Fraction(
                            stacked.top.to_string(),
                            stacked.bottom.to_string(),
                        ));
                    }
                    None => push(Segment::Plain(number.shown())),
                },
            }
        }
        line
    }

    pub fn width(&self, style: Style) -> f32 {
        self.segments.iter().map(|(segment, _)| segment.width(style)).sum()
    }

    pub fn height(&self, style: Style) -> f32 {
        if self.has_fraction() { style.in_fraction().size * 2.4 } else { style.size * 1.28 }
    }

    pub fn has_fraction(&self) -> bool {
        self.segments.iter().any(|(segment, _)| matches!(segment, Segment::Fraction(..)))
    }

    /// With a fraction as "3/4".
    pub fn flat(&self) -> String {
        self.segments.iter().map(|(segment, _)| segment.flat()).collect()
    }

    /// With its names left out, so that plain words are in as few pieces as can be.
    pub fn unnamed(&self) -> Self {
        let mut line = Self::default();
        for (segment, _) in &self.segments {
            line.push(segment.clone(), &[]);
        }
        line
    }

    /// Breaks between words. A word wider than a line is cut, not lost.
    pub fn wrapped(&self, style: Style, width: f32) -> Vec<Self> {
        let space = style.width(" ");
        let mut lines: Vec<Self> = Vec::new();
        let mut used = f32::INFINITY;
        for piece in unbreakable(self.words()).into_iter().flat_map(|run| fitted(run, style, width))
        {
            let needed = piece.width(style);
            match lines.last_mut() {
                Some(line) if used + space + needed <= width => {
                    line.append(&piece);
                    used += space + needed;
                }
                _ => {
                    lines.push(piece);
                    used = needed;
                }
            }
        }
        lines
    }

    fn push(&mut self, segment: Segment, parts: &[Part]) {
        match (self.segments.last_mut(), segment) {
            (_, Segment::Plain(more)) if more.is_empty() => {}
            (Some((Segment::Plain(words), named)), Segment::Plain(more)) if named == parts => {
                words.push_str(&more)
            }
            (_, segment) => self.segments.push((segment, parts.to_vec())),
        }
    }

    /// Adds another word after a space, which belongs to a name if it is inside one.
    fn append(&mut self, word: &Self) {
        if let (Some((_, before)), Some((_, after))) = (self.segments.last(), word.segments.first())
        {
            let parts = if before == after { &after[..] } else { &[] };
            self.push(Segment::Plain(" ".into()), parts);
        }
        for (segment, parts) in &word.segments {
            self.push(segment.clone(), parts);
        }
    }

    /// Its first and last characters. A stacked fraction has none.
    fn ends(&self) -> [Option<char>; 2] {
        let characters = |place: usize| match self.segments.get(place) {
            Some((Segment::Plain(words), _)) => words.chars(),
            _ => "".chars(),
        };
        [characters(0).next(), characters(self.segments.len().saturating_sub(1)).next_back()]
    }

    fn spaced(words: &[Self]) -> Self {
        let mut line = Self::default();
        for word in words {
            line.append(word);
        }
        line
    }

    fn words(&self) -> Vec<Self> {
        let mut words = Vec::new();
        let mut word = Self::default();
        for (segment, parts) in &self.segments {
            let Segment::Plain(plain) = segment else {
                word.push(segment.clone(), parts);
                continue;
            };
            for (place, piece) in plain.split(char::is_whitespace).enumerate() {
                if place > 0 {
                    words.push(std::mem::take(&mut word));
                }
                word.push(Segment::Plain(piece.into()), parts);
            }
        }
        words.push(word);
        words.retain(|word| !word.segments.is_empty());
        words
    }

    /// In pieces that each fit the width.
    fn cut(&self, style: Style, width: f32) -> Vec<Self> {
        let mut pieces: Vec<Self> = Vec::new();
        for (segment, parts) in &self.segments {
            let smallest = match segment {
                Segment::Plain(word) => {
                    word.chars().map(|letter| Segment::Plain(letter.into())).collect()
                }
                Segment::Fraction(..) => vec![segment.clone()],
            };
            for segment in smallest {
                match pieces.last_mut() {
                    Some(piece) if piece.width(style) + segment.width(style) <= width => {
                        piece.push(segment, parts)
                    }
                    _ => pieces.push(Self { segments: vec![(segment, parts.clone())] }),
                }
            }
        }
        pieces
    }
}

/// Runs of words that belong on one line. As in any typesetting this goes by the characters at a
/// gap, and not by their meaning: there is no break beside a sign, or at a comma inside brackets.
fn unbreakable(words: Vec<Line>) -> Vec<Vec<Line>> {
    let is_sign = |character: Option<char>| character.is_some_and(|sign| SIGNS.contains(&sign));
    let mut runs: Vec<Vec<Line>> = Vec::new();
    let mut is_held = false;
    for word in words {
        let [first, last] = word.ends();
        let is_joined = is_held || is_sign(first) && is_sign(last);
        is_held = is_sign(last) || [first, last] == [Some('('), Some(',')];
        match runs.last_mut() {
            Some(run) if is_joined => run.push(word),
            _ => runs.push(vec![word]),
        }
    }
    runs
}

/// A run that is too long breaks before its equals signs, and failing that anywhere.
fn fitted(run: Vec<Line>, style: Style, width: f32) -> Vec<Line> {
    let whole = Line::spaced(&run);
    if whole.width(style) <= width {
        return vec![whole];
    }
    let mut pieces = Vec::new();
    for side in run.chunk_by(|_, next| next.ends() != [Some('='); 2]) {
        let together = Line::spaced(side);
        if together.width(style) <= width {
            pieces.push(together);
        } else {
            pieces.extend(side.iter().flat_map(|word| word.cut(style, width)));
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::{Segment::*, *};
    use crate::{num::Num, text::text};

    #[test]
    fn only_numbers_are_stacked() {
        let mixed: Num = "1 1/2".parse().unwrap();
        let line = Line::of(&text!("{mixed} by 3/10.", mixed));
        let half = Fraction("1".into(), "2".into());
        let segments = Vec::from_iter(line.segments.into_iter().map(|(segment, _)| segment));
        assert_eq!(segments, [Plain("1".into()), half, Plain(" by 3/10.".into())]);
    }

    #[test]
    fn a_calculation_stays_on_one_line_and_a_long_word_is_cut() {
        let wrap = |text, widest| Style::GIVEN.wrap(text, Style::GIVEN.width(widest) + 1.0);
        assert_eq!(wrap("What is 17 − 9?", "What is 17 −"), ["What is", "17 − 9?"]);
        assert_eq!(wrap("17 − 9 = 8", "17 − 9 ="), ["17 − 9", "= 8"]);
        assert_eq!(wrap("aaaaaaaa a", "aaaaa"), ["aaaaa", "aaa a"]);
    }
}
