//! The steps of Battleships in words.

use super::{Battleships, SHIP, deduce::Why, fleet::Run};
use crate::{
    board::{Part, Slot},
    phrase::{self, capitalised, counted},
    puzzles::shading::words::one_or_more,
    reason::{Deduction, Words},
};

/// More squares than this are not named one by one.
const MOST_NAMED: usize = 4;

impl Battleships {
    pub(super) fn words(&self, deduction: &Deduction<Why>) -> Words {
        let slots: Vec<Slot> = deduction.edits.iter().map(|edit| edit.slot).collect();
        let (noun, is) = (self.noun(), one_or_more(slots.len(), "is", "are"));
        let named = |otherwise: String| {
            if slots.len() <= MOST_NAMED {
                phrase::and(slots.iter().map(|&slot| self.name(slot)))
            } else {
                otherwise
            }
        };
        match deduction.why {
            Why::Plot { entry, slot, pick } => {
                let ([x, y], name) = (self.point(slot), self.name(slot));
                let what = if pick == SHIP { "part of a ship" } else { "water" };
                Words::new(
                    format!("There is {what} at {name}. How far across is that, and how far up?"),
                    format!("For {name}, start at 0 and go {x} across, then {y} up. That point is {what}."),
                )
                .resting_on([entry])
                .looking_at([entry])
            }
            Why::Line { line, pick } => {
                let (title, tally) = (capitalised(&self.line_name(line)), self.lines[line]);
                let pieces = counted(tally.wanted, "ship piece");
                let words = if pick == SHIP {
                    let (all, room) = (named("they".into()), counted(tally.wanted, noun));
                    let ship = one_or_more(slots.len(), "a ship piece", "ship pieces");
                    Words::new(
                        format!("{title} needs {pieces}. How much room is there?"),
                        format!(
                            "{title} needs {pieces}, and has only {room} without water. So {all} {is} {ship}."
                        ),
                    )
                } else if tally.wanted == 0 {
                    Words::new(
                        format!("{title} has a 0 at its end. What does that tell you?"),
                        format!("{title} has no ship pieces, so it is all water."),
                    )
                } else {
                    Words::new(
                        format!("{title} needs {pieces}. How many does it have?"),
                        format!(
                            "{title} has its {pieces} already, so {} {is} water.",
                            named("the rest".into())
                        ),
                    )
                };
                words.resting_on(tally.squares.parts().chain([Part::Clue(line)]))
            }
            Why::WholeShip { run, ship } => {
                let (place, water) = (self.span(run), named(format!("all the {noun}s round it")));
                Words::new(
                    format!("Look at the ship at {place}, and at the fleet. Can it be any longer?"),
                    format!(
                        "No ship left is longer than {}, so the one at {place} is whole. Ships never touch, so {water} {is} water.",
                        run.length
                    ),
                )
                .resting_on(run.squares(self.grid).parts().chain([Part::Card(ship)]))
            }
            Why::PartOfShip(run) => {
                let (place, water) =
                    (self.span(run), named(format!("the {noun}s along its sides")));
                Words::new(
                    format!("There is a ship at {place}. Which {noun}s near it cannot hold a ship?"),
                    format!("There is a ship at {place}. Ships are straight and never touch, even at a corner, so {water} {is} water."),
                )
                .resting_on(run.squares(self.grid).parts())
            }
            Why::Longest { ref ships, ref places } => {
                self.longest_in_words(ships, places, &named("those".into()))
            }
        }
    }

    fn longest_in_words(&self, ships: &[usize], places: &[Run], certain: &str) -> Words {
        let length = places.first().map_or(0, |run| run.length);
        let spans = places.iter().map(|&run| self.span(run));
        let (subject, reason) = match (ships.len(), places.len()) {
            (1, 1) => (
                "ship",
                format!(
                    "The ship of {length} has room only at {}, so it goes there.",
                    phrase::or(spans)
                ),
            ),
            (1, count) => {
                let whichever = if count == 2 { "Either way" } else { "Whichever it is" };
                (
                    "ship",
                    format!(
                        "The ship of {length} has room only at {}. {whichever}, it covers {certain}.",
                        phrase::or(spans)
                    ),
                )
            }
            (count, _) => (
                "ships",
                format!(
                    "The {count} ships of {length} have room only at {}, so they go there.",
                    phrase::and(spans)
                ),
            ),
        };
        let cards = || ships.iter().copied().map(Part::Card);
        // The places are the answer, so the counts of all the lines that are long enough are lit instead.
        let counts =
            self.grid.lines().filter(|&line| self.lines[line].wanted >= length).map(Part::Clue);
        Words::new(
            format!("Look at the numbers and the water. Where is there room for the {subject} of {length}?"),
            reason,
        )
        .resting_on(cards().chain(counts))
        .looking_at(cards())
    }

    /// "B3", or "B3 to B5"
    fn span(&self, run: Run) -> String {
        let first = self.name(run.first);
        if run.length == 1 {
            first
        } else {
            format!("{first} to {}", self.name(run.last(self.grid)))
        }
    }
}
