//! Playing a puzzle: moves and undo, checking, the hint ladder, and the teacher's demonstration.

mod cursor;
mod demo;
mod editor;
mod hint;
mod message;
mod session;
#[cfg(test)]
mod tests;

pub use cursor::Direction;
pub use demo::Demo;
pub use editor::{BoardEditor, History, Input};
pub use message::{Message, Tone};
pub use session::{Checking, Press, Session};
