//! The pictures that schools teach calculations with. Some maths and a year go in, and frames come
//! out. Nothing here knows any kind of puzzle.
//!
//! A model's first frame asks, with "?" for the answer, and its last frame gives it. All its frames
//! are one size, so the picture stays still as it changes.

mod array;
mod bar;
mod choose;
mod clock;
mod coins;
mod column;
mod division;
mod expression;
mod fractions;
mod grid;
mod idea;
mod known_fact;
mod method;
pub mod mistaken;
mod number_line;
mod numerals;
mod part_whole;
mod pieces;
mod place_value;
mod places;
mod rectangles;
mod sharing;
mod ten_frame;
#[cfg(test)]
mod tests;
mod usual;
mod words;

use std::sync::Arc;

pub use bar::percent_working;
pub use choose::Models;
pub use coins::amount as in_pence;
pub use idea::{Idea, Measure};
pub use method::{Method, Sort};
pub use part_whole::structure;

use crate::{
    num::Calculation,
    scene::{Ink, Pen, Point, Rect, Scene, Style, pt},
    text::{Piece, Text, text},
};

/// The least room that a whiteboard's card has for a model, in a window 768 points high.
pub const LEAST_ROOM: Point = pt(520.0, 352.0);
/// 2.5% of that window's height.
pub const SMALLEST_ON_SCREEN: f32 = 19.2;
pub const LARGEST_SCALE: f32 = 1.25;

#[derive(Clone)]
pub struct Model {
    pub method: Method,
    /// At least two.
    pub frames: Vec<Frame>,
}

impl Model {
    /// Whether the back row can read every frame.
    pub fn is_readable(&self) -> bool {
        self.frames.iter().map(Frame::scene).all(|scene| {
            let (_, scale) =
                scene.fit(Rect::new(0.0, 0.0, LEAST_ROOM.x, LEAST_ROOM.y), LARGEST_SCALE);
            scene.texts().all(|line| line.style.size * scale >= SMALLEST_ON_SCREEN)
        })
    }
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
/// The least size that [`Model::is_readable`] on the usual canvas.
const SMALLEST: f32 = 34.0;
const WORKED: Style = LABEL.inked(Ink::Entry);
/// The two sides of a counter, which differ on paper too.
const COLOURS: [Ink; 2] = [Ink::Strong(0), Ink::FocusFill];
const CROSSED_OUT: Pen = Pen::new(Ink::Given, 6.0);

/// "17 − 9"
pub fn question(calculation: &Calculation) -> Text {
    crate::text::joined(&calculation.operands, &format!(" {} ", calculation.op))
}

fn ask(calculation: &Calculation, start: impl Piece) -> Text {
    let mut sentence = text!("What is {sum}?", sum = question(calculation));
    let start = Text::of(start);
    if !start.is_empty() {
        sentence.push(text!(" {start}", start));
    }
    sentence
}

fn conclude(calculation: &Calculation) -> Text {
    text!("So {calculation}.", calculation)
}

/// Whether it can be set in this width, and still be read.
fn fits(label: impl Piece, width: f32) -> bool {
    let label = Text::of(label);
    let size = if label.has_fraction() { SMALLEST / LABEL.fraction_share } else { SMALLEST };
    LABEL.sized(size).maths_width(label) <= width
}

/// The answer, or a question mark in its place.
fn or_unknown(answer: impl Piece, is_known: bool) -> Text {
    if is_known { Text::of(answer) } else { Text::of('?') }
}

/// "17 − 9 = ?"
fn equation(calculation: &Calculation, is_answered: bool) -> Text {
    let answer = or_unknown(calculation.result, is_answered);
    text!("{sum} = {answer}", sum = question(calculation), answer)
}

/// The usual canvas, with the calculation across its foot.
fn canvas(calculation: &Calculation, is_answered: bool) -> Scene {
    captioned(equation(calculation, is_answered))
}

fn captioned(caption: Text) -> Scene {
    let mut scene = Scene::new(WIDTH, HEIGHT);
    scene.maths_in(Rect::new(10.0, HEIGHT - 92.0, WIDTH - 20.0, 90.0), caption, WORKED.sized(68.0));
    scene
}

/// The room above the caption.
const STAGE: Rect = Rect::new(10.0, 10.0, WIDTH - 20.0, HEIGHT - 120.0);
