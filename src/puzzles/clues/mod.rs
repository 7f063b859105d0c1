//! Puzzles that are solved from a written list of clues, every one of them needed.

#[cfg(test)]
mod attacks;
mod chart;
mod codebreaker;
mod list;
mod names;
mod pictured;
#[cfg(test)]
mod tests;
mod treasure;

pub use chart::Chart;
pub use codebreaker::Codebreaker;
pub use treasure::Treasure;
