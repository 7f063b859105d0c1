//! The parts that every screen is made of: colours, buttons, and scenes painted by egui.

mod button;
mod icons;
pub mod look;
pub mod paint;
pub mod rows;

pub use button::Button;
pub use icons::Icon;
