//! The parts that every screen is made of: colours, buttons, and scenes painted by egui.

mod board;
mod button;
pub mod card;
mod confetti;
pub mod dock;
mod drag;
pub mod first_move;
pub mod gallery;
pub mod glyphs;
mod icons;
mod keyboard;
pub mod look;
pub mod paint;
pub mod pen;
pub mod rows;
mod stage;
mod textures;

pub use board::BoardWidget;
pub use button::Button;
pub use icons::Icon;
pub use keyboard::Keyboard;
pub use stage::Stage;
#[cfg(test)]
pub use stage::share as share_stage;
