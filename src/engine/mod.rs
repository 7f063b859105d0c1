//! What a kind of puzzle must provide, and making and proving puzzles of any kind.

mod about;
mod editor;
mod game;
pub mod gestures;
mod kind;
mod pack;
mod puzzle;
mod recipe;
mod surface;
mod trail;

pub use about::{About, Choices, Group, Level, Mode, Setting};
pub use editor::{Form, Layout, Verdict};
pub use game::{Game, Origin, Proof};
pub use kind::{Kind, Reading, SEED_BITS};
pub use pack::{Levels, MOST_PUZZLES, Maker, Progress, deal};
pub use puzzle::{Puzzle, Reasoning, Rules};
pub use recipe::{Recipe, Wish};
pub use surface::{Keypad, Surface, Tap, View};
pub use trail::Trail;
