//! What a text can be built from, and the lists that sentences need.

use super::{Content, Run, Text};
use crate::{
    board::Part,
    num::{Calculation, Num, Op, Term},
};

/// Anything that can stand in a [`Text`]. A string is plain words, so keep numbers out of strings.
pub trait Piece {
    fn add_to(&self, text: &mut Text);
}

impl<P: Piece + ?Sized> Piece for &P {
    fn add_to(&self, text: &mut Text) {
        (**self).add_to(text);
    }
}

/// `None` adds nothing.
impl<P: Piece> Piece for Option<P> {
    fn add_to(&self, text: &mut Text) {
        if let Some(piece) = self {
            piece.add_to(text);
        }
    }
}

impl Piece for Text {
    fn add_to(&self, text: &mut Text) {
        for run in &self.runs {
            text.add(run.clone());
        }
    }
}

impl Piece for Num {
    fn add_to(&self, text: &mut Text) {
        text.add(Run { content: Content::Number(*self), parts: Vec::new() });
    }
}

/// "17 − 9 = 8"
impl Piece for Calculation {
    fn add_to(&self, text: &mut Text) {
        text.push(joined(&self.operands, &format!(" {} ", self.op)));
        text.push(" = ");
        text.push(self.result);
    }
}

/// "2 × (3 + 4)"
impl Piece for [Term] {
    fn add_to(&self, text: &mut Text) {
        for term in self {
            match *term {
                Term::Number(number) => text.push(number),
                Term::Sign(op) => text.push(format!(" {op} ")),
                Term::Open => text.push('('),
                Term::Close => text.push(')'),
            }
        }
    }
}

macro_rules! as_words {
    ($($type:ty),*) => {$(
        impl Piece for $type {
            fn add_to(&self, text: &mut Text) {
                text.add(Run { content: Content::Words(self.to_string()), parts: Vec::new() });
            }
        }
    )*};
}

macro_rules! as_whole_number {
    ($($type:ty),*) => {$(
        impl Piece for $type {
            fn add_to(&self, text: &mut Text) {
                text.push(Num::whole(i64::try_from(*self).unwrap_or(i64::MAX)));
            }
        }
    )*};
}

as_words!(str, String, char, Op);
as_whole_number!(u8, u32, u64, usize, i32);

impl Piece for i64 {
    fn add_to(&self, text: &mut Text) {
        text.push(Num::whole(*self));
    }
}

/// These words as the name of some parts of the drawing: "this row", "the 17".
pub fn naming(words: impl Piece, parts: impl IntoIterator<Item = Part>) -> Text {
    let parts: Vec<Part> = parts.into_iter().collect();
    let mut text = Text::of(words);
    for run in &mut text.runs {
        run.parts.clone_from(&parts);
    }
    text
}

/// "1, 2 and 3"
pub fn and<P: Piece>(items: impl IntoIterator<Item = P>) -> Text {
    list(items, ", ", " and ")
}

/// "1, 2 or 3"
pub fn or<P: Piece>(items: impl IntoIterator<Item = P>) -> Text {
    list(items, ", ", " or ")
}

/// "1 + 2 + 3"
pub fn joined<P: Piece>(items: impl IntoIterator<Item = P>, between: &str) -> Text {
    list(items, between, between)
}

/// "1 gem", "2 gems"
pub fn counted(count: usize, noun: &str) -> Text {
    super::text!("{count} {noun}{s}", count, noun, s = if count == 1 { "" } else { "s" })
}

fn list<P: Piece>(items: impl IntoIterator<Item = P>, joint: &str, last_joint: &str) -> Text {
    let items: Vec<P> = items.into_iter().collect();
    let mut text = Text::default();
    for (place, item) in items.iter().enumerate() {
        if place > 0 {
            text.push(if place + 1 == items.len() { last_joint } else { joint });
        }
        text.push(item);
    }
    text
}

/// The first wording that has few enough words, or else the last.
pub fn within(most_words: usize, wordings: impl IntoIterator<Item = Text>) -> Text {
    let mut chosen = Text::default();
    for wording in wordings {
        chosen = wording;
        if chosen.word_count() <= most_words {
            break;
        }
    }
    chosen
}
