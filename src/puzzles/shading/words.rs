//! Pieces of wording that these kinds share.

use crate::{
    board::{Grid, Part},
    text::{self, Text},
};

/// "the 2nd row". An ordinal cannot be mistaken for one of the puzzle's own numbers.
pub fn line_name(grid: Grid, line: usize) -> Text {
    let number = 1 + if line < grid.rows { line } else { line - grid.rows };
    let ending = match number {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    let name = format!("the {number}{ending} {}", grid.line_noun(line));
    text::naming(name, grid.line(line).map(Part::Slot))
}

/// The wording for one thing, or else for several.
pub fn one_or_more<T>(count: usize, one: T, more: T) -> T {
    if count == 1 { one } else { more }
}

/// How a reason goes on after listing so many possibilities.
pub fn whichever(count: usize) -> &'static str {
    if count == 2 { "Either way" } else { "Whichever it is" }
}
