//! Playing a puzzle: moves and undo, checking, the hint ladder, and the teacher's demonstration.

mod cursor;
mod demo;
mod hint;
mod message;
mod session;
mod slate;
#[cfg(test)]
mod tests;

pub use cursor::Direction;
pub use demo::Demo;
pub use message::{Message, Tone};
pub use session::{Checking, Session};
pub use slate::{History, Input, Slate};
