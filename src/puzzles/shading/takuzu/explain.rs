//! The Binary Puzzle's steps in words.

use super::deduce::{Step, Why};
use crate::{
    board::{Bits, Part},
    phrase::capitalised,
    puzzles::shading::{
        LONGEST_SIDE,
        lines::Lines,
        words::{line_name, one_or_more},
    },
    reason::Words,
};

/// In words, since "3 1s" is hard to read.
const HALVES: [&str; LONGEST_SIDE / 2] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight"];

pub fn words(lines: &Lines, step: &Step) -> Words {
    let answer = usize::from(step.places[0].is_none());
    let (line, digit, filled) = (step.line, 1 - answer, step.places[answer].count());
    let (name, noun) = (line_name(lines.grid, line), lines.grid.line_noun(line));
    let title = capitalised(&name);
    let parts = |line, places| lines.slots(line, places).map(Part::Slot);
    let whole = Bits::below(lines.length(line));
    match step.why {
        Why::Pair(pair) => {
            let ends = one_or_more(filled, "the next square is", "the square at each end is");
            Words::new(
                format!("{title} has two {digit}s together. What can go next to them?"),
                format!("{title} has two {digit}s together. Three are not allowed, so {ends} {answer}."),
            )
            .resting_on(parts(line, pair))
        }
        Why::Gap(sides) => Words::new(
            format!("{title} has a gap between two {digit}s. What can go in it?"),
            format!("In {name}, a {digit} in the gap would make three {digit}s together. So the gap is {answer}."),
        )
        .resting_on(parts(line, sides)),
        Why::LineFull => {
            let rest = one_or_more(filled, "its last square is", "its other squares are");
            let has = HALVES[lines.length(line) / 2 - 1];
            let plural = one_or_more(lines.length(line) / 2, "", "s");
            Words::new(
                format!("Half of {name} must be {digit}s. How many does it have?"),
                format!("{title} has its {has} {digit}{plural} already, so {rest} {answer}."),
            )
            .resting_on(parts(line, lines.holding(line, digit)))
        }
        Why::LastOne(three) => {
            let first = three.first().unwrap_or(0) + 1;
            let rest = one_or_more(filled, "its other empty square is", "its other empty squares are");
            Words::new(
                format!("{title} needs one more {digit}. Where must it go, to stop three {answer}s coming together?"),
                format!(
                    "{title} needs one more {digit}, and squares {first} to {} must have it or be three {answer}s. \
                     So {rest} {answer}.",
                    first + 2
                ),
            )
            .resting_on(parts(line, three))
        }
        Why::WouldCopy(other) => {
            let copied = line_name(lines.grid, other);
            Words::new(
                format!("{title} needs one more {digit}. How can it be different from {copied}?"),
                format!(
                    "{title} needs one more {digit}, but here that would copy {copied}. \
                     No two {noun}s are the same, so this square is {answer}."
                ),
            )
            .resting_on(parts(other, whole).chain(parts(line, whole - lines.open(line))))
        }
    }
}
