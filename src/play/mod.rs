//! Playing a puzzle: moves and undo, checking, the hint ladder, and the teacher's demonstration.

mod attempt;
mod check;
mod cursor;
mod demo;
mod editor;
mod hint;
mod jottings;
mod message;
pub mod race;
mod session;
mod show_how;
mod sitting;
#[cfg(test)]
mod tests;
mod typed;

pub use cursor::Direction;
pub use demo::Demo;
pub use editor::{BoardEditor, History, Input};
pub use jottings::{Canvas, Jottings, Stroke};
pub use message::{Message, Tone};
pub use session::{Checking, Press, Session};
use show_how::ShowHow;
pub use show_how::{Methods, ShownFrame};
pub use sitting::{Difficulty, MOST_STARS, Sitting, draw_stars};
