//! What a kind of puzzle must provide, and making and proving puzzles of any kind.

pub mod challenge;
mod edition;
mod editor;
mod game;
pub mod gestures;
mod info;
mod kind;
mod progress;
mod puzzle;
mod recipe;
mod settings;
mod surface;
#[cfg(test)]
mod tests;
mod trail;

pub use edition::{Edition, Retired, RetiredChoices};
pub use editor::{ClueForm, Layout, Verdict};
pub use game::{Game, Origin, Proof};
pub use info::{Category, Choices, KindInfo, Level, Mode, Setting};
pub use kind::{Kind, Reading, SEED_BITS};
pub use progress::Progress;
pub use puzzle::{PicturedRule, Puzzle, Reasoning, Rules};
pub use recipe::{Recipe, Request};
pub(crate) use settings::modes;
pub use settings::{Modes, Settings};
pub use surface::{Keypad, Surface, Tap, View};
pub use trail::Trail;
