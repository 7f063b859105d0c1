//! The Binary Puzzle's steps in words.

use super::deduce::{Step, Why};
use crate::{
    board::{Bits, Part},
    puzzles::shading::{
        LONGEST_SIDE,
        lines::Lines,
        words::{line_name, one_or_more},
    },
    reason::Words,
    text::{Text, naming, text},
};

/// In words, since "3 1s" is hard to read.
const HALVES: [&str; LONGEST_SIDE / 2] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight"];

pub fn words(lines: &Lines, step: &Step) -> Words {
    let answer = usize::from(step.places[0].is_empty());
    let line =
        Line { lines, line: step.line, digit: 1 - answer, answer, filled: step.places[answer] };
    match step.why {
        Why::Pair(pair) => line.pair(pair),
        Why::Gap(sides) => line.gap(sides),
        Why::LineFull => line.full(),
        Why::LastOne(three) => line.last_one(three),
        Why::WouldCopy(other) => line.would_copy(other),
    }
}

/// A line whose `filled` places cannot hold `digit`, and so hold `answer`.
struct Line<'a> {
    lines: &'a Lines,
    line: usize,
    digit: usize,
    answer: usize,
    filled: Bits,
}

impl Line<'_> {
    fn pair(&self, pair: Bits) -> Words {
        let two = naming(text!("two {digit}s", digit = self.digit), self.parts(pair));
        let fact = text!("{name} has {two} together", name = self.name(), two).capitalised();
        let conclusion = self.conclusion("the next square is", "the square at each end is");
        Words::new(
            text!("{fact}. What can go next to them?", fact),
            text!("{fact}. Three are not allowed, so {conclusion}.", fact, conclusion),
        )
        .resting_on(self.parts(pair))
    }

    fn gap(&self, sides: Bits) -> Words {
        let name = self.name();
        let digit = self.digit;
        let two = naming(text!("two {digit}s", digit), self.parts(sides));
        let gap = naming("the gap", self.parts(self.filled));
        let nudge = text!("{name} has a gap between {two}. What can go in it?", name, two);
        let reason = text!(
            "In {name}, a {digit} in {gap} would make three {digit}s together. \
             So {gap} is {answer}.",
            name,
            digit,
            gap,
            answer = self.answer
        );
        Words::new(nudge.capitalised(), reason).resting_on(self.parts(sides))
    }

    fn full(&self) -> Words {
        let name = self.name();
        let digit = self.digit;
        let half = self.lines.length(self.line) / 2;
        let held = self.lines.holding(self.line, digit);
        let count = HALVES[half - 1];
        let s = one_or_more(half, "", "s");
        let all = naming(text!("its {count} {digit}{s}", count, digit, s), self.parts(held));
        let conclusion = self.conclusion("its last square is", "its other squares are");
        Words::new(
            text!("Half of {name} must be {digit}s. How many does it have?", name, digit),
            text!("{name} has {all} already, so {conclusion}.", name, all, conclusion)
                .capitalised(),
        )
        .resting_on(self.parts(held))
    }

    fn last_one(&self, three: Bits) -> Words {
        let needs = self.needs_one();
        let answer = self.answer;
        let first = three.first().unwrap_or(0) + 1;
        let squares = text!("squares {first} to {last}", first, last = first + 2);
        let squares = naming(squares, self.parts(three));
        let conclusion = self.conclusion("Its other gap is", "Its other gaps are");
        Words::new(
            text!(
                "{needs}. Where must it go, to stop three {answer}s coming together?",
                needs,
                answer
            ),
            text!(
                "{missing} must stop three {answer}s in {squares}. {conclusion}.",
                missing = self.missing_one(),
                squares,
                answer,
                conclusion
            ),
        )
        .resting_on(self.parts(three))
    }

    fn would_copy(&self, other: usize) -> Words {
        let grid = self.lines.grid;
        let needs = self.needs_one();
        let copied = line_name(grid, other);
        let reason = text!(
            "{missing} cannot go here: that would copy {copied}. So {square} is {answer}.",
            missing = self.missing_one(),
            copied,
            square = naming("this square", self.parts(self.filled)),
            answer = self.answer
        );
        let known = Bits::below(self.lines.length(self.line)) - self.lines.open(self.line);
        Words::new(text!("{needs}. How can it be different from {copied}?", needs, copied), reason)
            .resting_on(grid.line(other).map(Part::Slot).chain(self.parts(known)))
    }

    fn name(&self) -> Text {
        line_name(self.lines.grid, self.line)
    }

    fn needs_one(&self) -> Text {
        text!("{name} needs one more {digit}", name = self.name(), digit = self.digit).capitalised()
    }

    fn missing_one(&self) -> Text {
        text!("{name}'s missing {digit}", name = self.name(), digit = self.digit).capitalised()
    }

    /// "its other squares are 1"
    fn conclusion(&self, one: &str, more: &str) -> Text {
        let squares = naming(one_or_more(self.filled.count(), one, more), self.parts(self.filled));
        text!("{squares} {answer}", squares, answer = self.answer)
    }

    fn parts(&self, places: Bits) -> impl Iterator<Item = Part> {
        self.lines.slots(self.line, places).map(Part::Slot)
    }
}
