//! The parts that every screen is made of: colours, buttons, and scenes painted by egui.

mod board;
mod button;
pub mod card;
pub mod confetti;
pub mod dock;
pub mod gallery;
mod icons;
pub mod look;
pub mod paint;
pub mod pen;
pub mod rows;
mod stage;

pub use board::BoardWidget;
pub use button::Button;
pub use icons::Icon;
pub use stage::Stage;
