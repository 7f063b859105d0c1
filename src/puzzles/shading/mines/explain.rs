//! Gem Hunt's steps in words.

use super::{Mines, Number, deduce::Why};
use crate::{
    board::Part,
    phrase::counted,
    puzzles::shading::{
        squares::{FILLED, Shading},
        words::{line_name, one_or_more},
    },
    reason::Words,
};

/// `settled` is how many squares the step fills in.
pub fn words(puzzle: &Mines, shading: &Shading, why: Why, settled: usize) -> Words {
    let is_gem = why.pick == FILLED;
    let holds = if is_gem {
        one_or_more(settled, "square has a gem", "squares have gems")
    } else {
        one_or_more(settled, "square is empty", "squares are empty")
    };
    let teller = Teller { puzzle, shading, is_gem, holds };
    let words = match (why.outer, why.inner) {
        (Some(number), None) => teller.alone(number),
        (Some(outer), Some(inner)) => teller.inside(outer, inner),
        (None, inner) => teller.total(inner),
    };
    let numbers = why.outer.into_iter().chain(why.inner).map(|number| Part::Slot(number.slot));
    words.resting_on(
        numbers.chain(why.inner.into_iter().flat_map(|inner| inner.tally.open(shading).parts())),
    )
}

struct Teller<'a> {
    puzzle: &'a Mines,
    shading: &'a Shading,
    is_gem: bool,
    /// The conclusion: "squares are empty".
    holds: &'static str,
}

impl Teller<'_> {
    fn alone(&self, number: Number) -> Words {
        let (name, holds, tally) = (self.name(number), self.holds, number.tally);
        let words = if self.is_gem {
            let (needs, free) = (self.needs(number), tally.open(self.shading).count());
            Words::new(
                format!("{name} needs {needs}. How many free squares does it touch?"),
                format!(
                    "{name} needs {needs}, and touches only {}. So {} {holds}.",
                    counted(free, "free square"),
                    one_or_more(free, "that", "those")
                ),
            )
        } else if tally.wanted == 0 {
            Words::new(
                format!("{name} counts the gems round it. What does that tell you?"),
                format!("{name} touches no gems, so all the squares round it are empty."),
            )
        } else {
            Words::new(
                format!("{name} touches some free squares. Does it need any more gems?"),
                format!(
                    "{name} has its {} already, so its other {holds}.",
                    counted(tally.wanted, "gem")
                ),
            )
        };
        words.resting_on(tally.found(self.shading).parts())
    }

    fn inside(&self, outer: Number, inner: Number) -> Words {
        let digit = outer.tally.wanted;
        let other =
            format!("the {}{digit}", if digit == inner.tally.wanted { "other " } else { "" });
        let fact = format!(
            "{} needs {}, in squares that {other} touches too",
            self.name(inner),
            self.needs(inner)
        );
        let (needed, shared) = (outer.tally.needed(self.shading), inner.tally.needed(self.shading));
        let left = needed.saturating_sub(shared);
        let then = if self.is_gem {
            format!("That leaves {other} needing {left} more")
        } else {
            format!("That is all {other} needs")
        };
        Words::new(
            format!("{fact}. How many more will {other} need?"),
            format!("{fact}. {then}, so its remaining {}.", self.holds),
        )
        .with_sum(format!("{needed} − {shared} = {left}"))
    }

    fn total(&self, inner: Option<Number>) -> Words {
        let (total, holds) = (self.puzzle.total, self.holds);
        let needed = total.needed(self.shading);
        let fact = format!(
            "There {} {} left to find",
            one_or_more(needed, "is", "are"),
            counted(needed, "gem")
        );
        let words = match inner {
            None => Words::new(
                format!(
                    "There {} {} in all. How many are left to find, and where?",
                    one_or_more(total.wanted, "is", "are"),
                    counted(total.wanted, "gem")
                ),
                format!(
                    "{fact}, and {}. So the free {holds}.",
                    counted(self.shading.open.count(), "free square")
                ),
            )
            .with_sum(format!(
                "{} − {} = {needed}",
                total.wanted,
                total.wanted - needed
            )),
            Some(inner) => {
                let (name, shared) =
                    (self.name(inner).to_lowercase(), inner.tally.needed(self.shading));
                let left = needed.saturating_sub(shared);
                Words::new(
                    format!("{fact}. How many of them must touch {name}?"),
                    format!("{fact}, and {name} needs {shared}. That leaves {left} for anywhere else, so the other free {holds}."),
                )
                .with_sum(format!("{needed} − {shared} = {left}"))
            }
        };
        words.resting_on([Part::Clue(0)])
    }

    /// "The 2 in the 3rd row"
    fn name(&self, number: Number) -> String {
        let [row, _] = self.puzzle.grid.place(number.slot);
        format!("The {} in {}", number.tally.wanted, line_name(self.puzzle.grid, row))
    }

    /// "2 gems", or "1 more gem"
    fn needs(&self, number: Number) -> String {
        let needed = number.tally.needed(self.shading);
        counted(needed, if needed < number.tally.wanted { "more gem" } else { "gem" })
    }
}
