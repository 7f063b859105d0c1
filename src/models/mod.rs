//! The pictures that schools teach calculations with. Some maths and a year go in, and frames come
//! out. Nothing here knows any kind of puzzle.
//!
//! A model's first frame asks, with "?" for the answer, and its last frame gives it. All its frames
//! are one size, so the picture stays still as it changes.

mod array;
mod bar;
mod choose;
mod column;
mod division;
mod fraction_bars;
mod grid;
mod idea;
mod number_line;
mod part_whole;
mod pieces;
mod places;
mod rectangles;
mod ten_frame;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use choose::{Models, Sort};
pub use column::slip;
pub use idea::{Idea, Measure};
pub use part_whole::structure;

use crate::{
    num::Calculation,
    scene::{Ink, Pen, Rect, Scene, Style},
    text::{Piece, Text, text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    TenFrame,
    PartWhole,
    NumberLine,
    BaseTen,
    Bar,
    Column,
    Counters,
    Array,
    Grid,
    FractionBars,
    Words,
}

impl Method {
    /// Its id in JSON, and its name on a button.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::TenFrame => ["ten-frame", "Ten frame"],
            Self::PartWhole => ["part-whole", "Part-whole"],
            Self::NumberLine => ["number-line", "Number line"],
            Self::BaseTen => ["base-ten", "Base ten"],
            Self::Bar => ["bar", "Bar"],
            Self::Column => ["column", "Columns"],
            Self::Counters => ["counters", "Counters"],
            Self::Array => ["array", "Array"],
            Self::Grid => ["grid", "Grid"],
            Self::FractionBars => ["fraction-bars", "Fraction bars"],
            Self::Words => ["words", "Steps"],
        }
    }

    pub fn id(self) -> &'static str {
        self.names()[0]
    }

    pub fn name(self) -> &'static str {
        self.names()[1]
    }
}

#[derive(Clone)]
pub struct Model {
    pub method: Method,
    /// At least two.
    pub frames: Vec<Frame>,
}

/// A picture and one short sentence. JSON wants only the sentence, so the picture waits to be asked.
#[derive(Clone)]
pub struct Frame {
    pub sentence: Text,
    draw: Arc<dyn Fn() -> Scene + Send + Sync>,
}

impl Frame {
    pub fn scene(&self) -> Scene {
        (self.draw)()
    }
}

/// The state of a picture, which a model changes from frame to frame.
trait Picture: Clone + Send + Sync + 'static {
    fn draw(&self) -> Scene;
}

/// A picture, and the frames that have been taken of it.
struct Film<P> {
    picture: P,
    frames: Vec<Frame>,
}

impl<P: Picture> Film<P> {
    fn opening(picture: P, sentence: Text) -> Self {
        let mut film = Self { picture, frames: Vec::new() };
        film.take(sentence);
        film
    }

    fn take(&mut self, sentence: Text) {
        let picture = self.picture.clone();
        self.frames.push(Frame { sentence, draw: Arc::new(move || picture.draw()) });
    }

    fn ending(mut self, sentence: Text) -> Vec<Frame> {
        self.take(sentence);
        self.frames
    }
}

const WIDTH: f32 = 900.0;
const HEIGHT: f32 = 520.0;
const LABEL: Style = Style::new(56.0, Ink::Given).bold();
const WORKED: Style = LABEL.inked(Ink::Entry);
/// The two sides of a counter, which differ on paper too.
const COLOURS: [Ink; 2] = [Ink::Strong(0), Ink::FocusFill];
const CROSSED_OUT: Pen = Pen::new(Ink::Given, 6.0);

/// "17 − 9"
pub fn question(calculation: &Calculation) -> Text {
    crate::text::joined(&calculation.operands, &format!(" {} ", calculation.op))
}

fn ask(calculation: &Calculation, start: impl Piece) -> Text {
    let (mut sentence, start) =
        (text!("What is {sum}?", sum = question(calculation)), Text::of(start));
    if !start.is_empty() {
        sentence.push(text!(" {start}", start));
    }
    sentence
}

fn conclude(calculation: &Calculation) -> Text {
    text!("So {calculation}.", calculation)
}

/// The answer, or a question mark in its place.
fn or_unknown(answer: impl Piece, is_known: bool) -> Text {
    if is_known { Text::of(answer) } else { Text::of('?') }
}

/// The usual canvas, with the calculation across its foot.
fn canvas(calculation: &Calculation, is_answered: bool) -> Scene {
    let answer = or_unknown(calculation.result, is_answered);
    captioned(text!("{sum} = {answer}", sum = question(calculation), answer))
}

fn captioned(caption: Text) -> Scene {
    let mut scene = Scene::new(WIDTH, HEIGHT);
    scene.maths_in(Rect::new(10.0, HEIGHT - 92.0, WIDTH - 20.0, 90.0), caption, WORKED.sized(68.0));
    scene
}

/// The room above the caption.
const STAGE: Rect = Rect::new(10.0, 10.0, WIDTH - 20.0, HEIGHT - 120.0);
