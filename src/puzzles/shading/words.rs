//! Pieces of wording that these kinds share.

use crate::board::Grid;

/// "the 2nd row". An ordinal cannot be mistaken for one of the puzzle's own numbers.
pub fn line_name(grid: Grid, line: usize) -> String {
    let number = 1 + if line < grid.rows { line } else { line - grid.rows };
    let ending = match number {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("the {number}{ending} {}", grid.line_noun(line))
}

/// The wording for one thing, or else for several.
pub fn one_or_more<T>(count: usize, one: T, more: T) -> T {
    if count == 1 { one } else { more }
}
