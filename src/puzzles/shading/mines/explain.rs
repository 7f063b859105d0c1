//! Gem Hunt's steps in words.

use super::{Mines, Number, deduce::Why};
use crate::{
    board::{Part, Squares},
    num::{Calculation, Op},
    puzzles::shading::{
        tally::{FILLED, Shading, parts},
        words::{line_name, one_or_more},
    },
    reason::Words,
    text::{Text, counted, naming, text},
};

/// `settled` are the squares that the step fills in.
pub fn words(puzzle: &Mines, shading: &Shading, why: Why, settled: Squares) -> Words {
    let is_gem = why.pick == FILLED;
    let (one, more) = if is_gem { ("has a gem", "have gems") } else { ("is empty", "are empty") };
    let conclusion = text!(
        "{squares} {hold}",
        squares = naming(one_or_more(settled.count(), "square", "squares"), parts(settled)),
        hold = one_or_more(settled.count(), one, more)
    );
    let step = Wording { puzzle, shading, is_gem, conclusion };
    match (why.outer, why.inner) {
        (Some(number), None) => step.alone(number),
        (Some(outer), Some(inner)) => step.inside(outer, inner),
        (None, None) => step.total(),
        (None, Some(inner)) => step.inside_total(inner),
    }
}

const TOTAL: Part = Part::Clue(0);

struct Wording<'a> {
    puzzle: &'a Mines,
    shading: &'a Shading,
    is_gem: bool,
    /// "squares are empty"
    conclusion: Text,
}

impl Wording<'_> {
    fn alone(&self, number: Number) -> Words {
        let name = self.name(number).capitalised();
        let tally = number.tally;
        let conclusion = &self.conclusion;
        let words = if self.is_gem {
            let needs = self.needs(number);
            let count = tally.open(self.shading).count();
            let free = counted(count, "free square");
            let go = one_or_more(count, "gem goes", "gems go");
            Words::new(
                text!("{needs}. How many free squares does it touch?", needs),
                text!("{needs} and touches only {free}. The {go} there.", needs, free, go),
            )
            .working(tally.subtraction(self.shading))
        } else if tally.wanted == 0 {
            Words::new(
                text!("{name} counts the gems round it. What does that tell you?", name),
                text!("{name} touches no gems, so all the squares round it are empty.", name),
            )
        } else {
            let gems = naming(counted(tally.wanted, "gem"), parts(tally.found(self.shading)));
            Words::new(
                text!("{name} touches some free squares. Does it need any more gems?", name),
                text!(
                    "{name} has its {gems} already, so its other {conclusion}.",
                    name,
                    gems,
                    conclusion
                ),
            )
        };
        words.resting_on(parts(tally.found(self.shading))).resting_on([Part::Slot(number.slot)])
    }

    fn inside(&self, outer: Number, inner: Number) -> Words {
        let this = pointing("This", outer);
        let that = pointing("that", inner);
        let squares = naming("free squares", parts(inner.tally.open(self.shading)));
        let left = self.left_by(inner, outer.tally.needed(self.shading));
        Words::new(
            text!(
                "{this} touches all the {squares} of {that}. How many gems must they share?",
                this,
                squares,
                that
            ),
            text!(
                "{this} needs {gems}. It shares {only}{shared} with {that}, \
                 so its unshared {conclusion}.",
                this,
                gems = self.gems_needed(outer),
                only = if self.is_gem { "only " } else { "" },
                shared = inner.tally.needed(self.shading),
                that,
                conclusion = self.conclusion
            ),
        )
        .working(inner.tally.subtraction(self.shading))
        .working(outer.tally.subtraction(self.shading))
        .working([left])
        .resting_on([Part::Slot(outer.slot)])
        .resting_on(self.with_its_squares(inner))
    }

    fn total(&self) -> Words {
        let total = self.puzzle.total;
        let fact = self.left_to_find();
        let conclusion = &self.conclusion;
        let all = naming(there_are_gems(total.wanted), [TOTAL]);
        let free = counted(self.shading.open.count(), "free square");
        Words::new(
            text!("{all} in all. How many are left to find, and where?", all),
            text!("{fact}, and {free}. So the free {conclusion}.", fact, free, conclusion),
        )
        .working(total.subtraction(self.shading))
        .resting_on([TOTAL])
    }

    fn inside_total(&self, inner: Number) -> Words {
        let total = self.puzzle.total;
        let fact = self.left_to_find();
        let name = self.name(inner);
        let left = self.left_by(inner, total.needed(self.shading));
        let to_find = total.needed(self.shading);
        let reason = text!(
            "Only {gems} {are} left, and {this} needs {shared}. \
             So, away from it, the free {conclusion}.",
            gems = counted(to_find, "gem"),
            are = one_or_more(to_find, "is", "are"),
            this = pointing("this", inner),
            shared = inner.tally.needed(self.shading),
            conclusion = self.conclusion
        );
        Words::new(text!("{fact}. How many gems does {name} still need?", fact, name), reason)
            .working(total.subtraction(self.shading))
            .working(inner.tally.subtraction(self.shading))
            .working([left])
            .resting_on(self.with_its_squares(inner))
            .resting_on([TOTAL])
    }

    /// What is left of so many gems once this number has taken its own.
    fn left_by(&self, inner: Number, needed: usize) -> Calculation {
        let shared = inner.tally.needed(self.shading);
        Calculation::new(needed, Op::Subtract, shared, needed.saturating_sub(shared))
    }

    fn with_its_squares(&self, number: Number) -> impl Iterator<Item = Part> {
        [Part::Slot(number.slot)].into_iter().chain(parts(number.tally.open(self.shading)))
    }

    fn left_to_find(&self) -> Text {
        text!("{gems} left to find", gems = there_are_gems(self.puzzle.total.needed(self.shading)))
    }

    /// "the 2 in the 3rd row", or "this 2" if that row has another.
    fn name(&self, number: Number) -> Text {
        let [row, _] = self.puzzle.grid.place(number.slot);
        let is_twin = |other: &Number| {
            other.slot != number.slot
                && other.tally.wanted == number.tally.wanted
                && self.puzzle.grid.place(other.slot)[0] == row
        };
        if self.puzzle.numbers.iter().any(is_twin) {
            return pointing("this", number);
        }
        let digit = number.tally.wanted;
        let row = line_name(self.puzzle.grid, row);
        naming(text!("the {digit} in {row}", digit, row), [Part::Slot(number.slot)])
    }

    /// "The 2 in the 3rd row needs 1 more gem"
    fn needs(&self, number: Number) -> Text {
        let name = self.name(number);
        let gems = self.gems_needed(number);
        text!("{name} needs {gems}", name, gems).capitalised()
    }

    fn gems_needed(&self, number: Number) -> Text {
        let needed = number.tally.needed(self.shading);
        counted(needed, if needed < number.tally.wanted { "more gem" } else { "gem" })
    }
}

/// "this 2"
fn pointing(word: &str, number: Number) -> Text {
    naming(text!("{word} {digit}", word, digit = number.tally.wanted), [Part::Slot(number.slot)])
}

fn there_are_gems(count: usize) -> Text {
    text!("There {are} {gems}", are = one_or_more(count, "is", "are"), gems = counted(count, "gem"))
}
