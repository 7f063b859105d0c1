//! Playing a puzzle: moves and undo, checking, the hint ladder, and the teacher's demonstration.

mod attempt;
mod check;
mod cursor;
mod deed;
mod demo;
mod editor;
mod event;
mod hint;
mod jottings;
mod message;
mod misconception;
pub mod race;
mod session;
mod show_how;
mod sitting;
mod stars;
#[cfg(test)]
mod tests;
mod typed;
mod working_out;

pub use cursor::Direction;
pub use deed::{Act, Deed};
pub use demo::{Demo, Stride, Strides};
pub use editor::{BoardEditor, History, Input};
pub use event::{Answered, Event, Help};
pub use jottings::{Canvas, Jottings, Stroke};
pub use message::{Message, Tone};
pub use misconception::Misconception;
pub use session::{Checking, Press, Session};
use show_how::ShowHow;
pub use show_how::{Methods, ShownFrame};
pub use sitting::{Moment, Sitting};
pub use stars::draw_stars;
pub use typed::{push as push_typed, read_any as read_entry};
pub use working_out::WorkingOut;
