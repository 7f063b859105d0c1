//! Chains: lay every card in a line, so that each link holds.

mod count;
mod domino;
mod draw;
mod factor;
mod hand;
mod pictured;

pub use domino::DominoChain;
pub use factor::FactorChain;
