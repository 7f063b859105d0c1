//! Words as data: runs of plain words, numbers, and names for parts of a drawing.
//!
//! A number stays a number until it is drawn or spoken, so nothing has to find it in a string.

mod equal;
mod pieces;
mod spoken;
#[cfg(test)]
mod tests;

use std::fmt;

pub use equal::equal_because;
pub use pieces::{Piece, and, counted, joined, naming, or, within};

use crate::{board::Part, num::Num, phrase};

/// Builds a [`Text`] as `format!` builds a string. Each argument is a [`Piece`].
///
/// ```text
/// text!("{parent} is made of {sibling} and {it}.", parent, sibling, it = "this brick")
/// ```
///
/// Arguments are always named, and never captured from the scope. The compiler checks them against
/// the template.
macro_rules! text {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Only checked, never run. `concat!` turns capturing off.
        if false {
            let _ = format_args!(concat!($template) $(, $name = '_')*);
        }
        $crate::text::Text::fill(
            $template,
            &[$((stringify!($name), &$crate::text::text!(@value $name $(= $value)?))),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

pub(crate) use text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub content: Content,
    /// What these words name in the drawing, if anything.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Words(String),
    Number(Num),
}

impl Text {
    pub fn of(piece: impl Piece) -> Self {
        let mut text = Self::default();
        text.push(piece);
        text
    }

    /// The work of [`text!`], which has checked that every name in the template is given.
    pub fn fill(template: &str, pieces: &[(&str, &dyn Piece)]) -> Self {
        let mut text = Self::default();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            text.push(before);
            match pieces.iter().find(|(given, _)| *given == name) {
                Some((_, piece)) => piece.add_to(&mut text),
                None => debug_assert!(false, "text! takes plain names, not {{{name}}}"),
            }
            rest = after;
        }
        text.push(rest);
        text
    }

    pub fn push(&mut self, piece: impl Piece) {
        piece.add_to(self);
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Every number and sign counts as a word.
    pub fn word_count(&self) -> usize {
        self.to_string().split(' ').count()
    }

    /// Whether drawing it needs room for a stacked fraction.
    pub fn has_fraction(&self) -> bool {
        self.numbers().any(|number| number.stacked().is_some())
    }

    pub fn numbers(&self) -> impl Iterator<Item = Num> {
        self.runs.iter().filter_map(|run| match run.content {
            Content::Number(number) => Some(number),
            Content::Words(_) => None,
        })
    }

    /// With a capital first letter.
    pub fn capitalised(mut self) -> Self {
        if let Some(Run { content: Content::Words(words), .. }) = self.runs.first_mut() {
            *words = phrase::capitalised(words);
        }
        self
    }

    /// With a capital letter and a full stop.
    pub fn sentence(mut self) -> Self {
        self.push(".");
        self.capitalised()
    }

    #[cfg(test)]
    pub fn contains(&self, words: &str) -> bool {
        self.to_string().contains(words)
    }

    fn add(&mut self, run: Run) {
        if let Content::Words(more) = &run.content {
            if more.is_empty() {
                return;
            }
            if let Some(Run { content: Content::Words(words), parts }) = self.runs.last_mut()
                && *parts == run.parts
            {
                words.push_str(more);
                return;
            }
        }
        self.runs.push(run);
    }
}

/// On one line, with "3/4" for a fraction: for JSON, a screen reader and tests.
impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for run in &self.runs {
            match &run.content {
                Content::Words(words) => out.write_str(words)?,
                Content::Number(number) => out.write_str(&number.shown())?,
            }
        }
        Ok(())
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.to_string().as_str() == *other
    }
}
