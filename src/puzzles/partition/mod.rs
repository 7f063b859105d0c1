//! Puzzles that split a grid into groups of squares.
//!
//! A slot is the link between two neighbouring squares, which is joined or left blank. A group is
//! whatever the joined links hold together, so part of a group is a correct position too.

#[cfg(test)]
mod attacks;
mod climb;
mod draw;
mod field;
mod fraction_match;
mod groups;
mod position;
mod rectangles;
mod region_sums;
#[cfg(test)]
mod tests;

pub use fraction_match::FractionMatch;
pub use rectangles::Rectangles;
pub use region_sums::RegionSums;
