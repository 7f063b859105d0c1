//! The parts that every screen is made of: colours, buttons, and scenes painted by egui.

mod board;
mod button;
pub mod card;
mod confetti;
pub mod controls;
pub mod dock;
mod drag;
pub mod first_move;
mod focus;
pub mod gallery;
pub mod glyphs;
mod icons;
mod keyboard;
pub mod keypad;
pub mod look;
mod model;
pub mod paint;
pub mod pen;
pub mod qr;
pub mod rows;
mod stage;
mod textures;
mod toolbar;
pub mod typed_line;
mod zoom;

pub use board::BoardWidget;
pub use button::Button;
pub use icons::Icon;
pub use keyboard::Keyboard;
#[cfg(test)]
pub use stage::share as share_stage;
pub use stage::{Stage, is_card_showing};
pub use toolbar::Toolbar;
