//! The steps of Battleships in words.

use super::{Battleships, SHIP, deduce::Why, fleet::Run};
use crate::{
    board::{Part, Slot, Squares},
    puzzles::shading::{
        tally::parts,
        words::{one_or_more, whichever},
    },
    reason::{Deduction, Words},
    text::{self, Text, counted, naming, text},
};

/// More squares than this are not named one by one.
const MOST_NAMED: usize = 4;

impl Battleships {
    pub(super) fn words(&self, deduction: &Deduction<Why>) -> Words {
        let settled: Squares = deduction.edits.iter().map(|edit| edit.slot).collect();
        match deduction.why {
            Why::Plot { entry, slot, pick } => self.plot_words(entry, slot, pick),
            Why::Line { line, pick } => self.line_words(line, pick, settled),
            Why::WholeShip { run, ship } => self.whole_ship_words(run, ship, settled),
            Why::PartOfShip(run) => self.part_of_ship_words(run, settled),
            Why::Longest { ref ships, ref places } => self.longest_words(ships, places, settled),
        }
    }

    fn plot_words(&self, entry: Part, slot: Slot, pick: usize) -> Words {
        let [x, y] = self.point(slot);
        // The point is the answer, so its name leads to the list.
        let name = naming(self.name(slot), [entry]);
        let what = if pick == SHIP { "part of a ship" } else { "water" };
        let point = naming("That point", [Part::Slot(slot)]);
        Words::new(
            text!("There is {what} at {name}. How far across is that, and how far up?", what, name),
            text!(
                "For {name}, start at 0 and go {x} across, then {y} up. {point} is {what}.",
                name,
                x,
                y,
                point,
                what
            ),
        )
        .resting_on([entry])
        .looking_at([entry])
    }

    fn line_words(&self, line: usize, pick: usize, settled: Squares) -> Words {
        let title = self.line_name(line).capitalised();
        let tally = self.lines[line];
        let pieces = naming(counted(tally.wanted, "ship piece"), [Part::Clue(line)]);
        let words = if pick == SHIP {
            let all = self.names(settled, "they");
            let room = counted(tally.wanted, self.noun());
            let are_ship = one_or_more(settled.count(), "is a ship piece", "are ship pieces");
            Words::new(
                text!("{title} needs {pieces}. How much room is there?", title, pieces),
                text!(
                    "{title} needs {pieces}, and has only {room} without water. \
                     So {all} {are_ship}.",
                    title,
                    pieces,
                    room,
                    all,
                    are_ship
                ),
            )
        } else if tally.wanted == 0 {
            let zero = naming(tally.wanted, [Part::Clue(line)]);
            Words::new(
                text!("{title} has a {zero} at its end. What does that tell you?", title, zero),
                text!("{title} has no ship pieces, so it is all water.", title),
            )
        } else {
            let water = self.are_water(settled, "the rest");
            Words::new(
                text!("{title} needs {pieces}. How many does it have?", title, pieces),
                text!("{title} has its {pieces} already, so {water}.", title, pieces, water),
            )
        };
        words.resting_on(parts(tally.squares).chain([Part::Clue(line)]))
    }

    fn whole_ship_words(&self, run: Run, ship: usize, settled: Squares) -> Words {
        let place = self.span(run);
        let length = naming(run.length, [Part::Card(ship)]);
        let fleet = naming("the fleet", (0..self.fleet.len()).map(Part::Card));
        let water = self.are_water(settled, &format!("all the {}s round it", self.noun()));
        Words::new(
            text!(
                "Look at the ship at {place}, and at {fleet}. Can it be any longer?",
                place,
                fleet
            ),
            text!(
                "No ship left is longer than {length}, so the one at {place} is whole. \
                 Ships never touch, so {water}.",
                length,
                place,
                water
            ),
        )
        .resting_on(parts(run.squares(self.grid)).chain([Part::Card(ship)]))
    }

    fn part_of_ship_words(&self, run: Run, settled: Squares) -> Words {
        let fact = text!("There is a ship at {run}", run = self.span(run));
        let noun = self.noun();
        let water = self.are_water(settled, &format!("the {noun}s along its sides"));
        Words::new(
            text!("{fact}. Which {noun}s near it cannot hold a ship?", fact, noun),
            text!(
                "{fact}. Ships are straight and never touch, even at a corner, so {water}.",
                fact,
                water
            ),
        )
        .resting_on(parts(run.squares(self.grid)))
    }

    fn longest_words(&self, ships: &[usize], places: &[Run], settled: Squares) -> Words {
        let length = places.first().map_or(0, |run| run.length);
        let cards = || ships.iter().copied().map(Part::Card);
        let noun = one_or_more(ships.len(), "ship", "ships");
        let subject = naming(text!("{noun} of {length}", noun, length), cards());
        let spans = places.iter().map(|&run| self.span(run));
        let reason = match (ships.len(), places.len()) {
            (1, 1) => text!(
                "The {subject} has room only at {place}, so it goes there.",
                subject,
                place = text::or(spans)
            ),
            (1, count) => text!(
                "The {subject} has room only at {places}. {whichever}, it covers {certain}.",
                subject,
                places = text::or(spans),
                whichever = whichever(count),
                certain = self.names(settled, "those")
            ),
            (count, _) => text!(
                "The {count} {subject} have room only at {places}, so they go there.",
                count,
                subject,
                places = text::and(spans)
            ),
        };
        let nudge = text!(
            "Look at the numbers and the water. Where is there room for the {subject}?",
            subject
        );
        // The places are the answer, so the counts of the lines that are long enough are lit.
        let long_enough = self.grid.lines().filter(|&line| self.lines[line].wanted >= length);
        Words::new(nudge, reason)
            .resting_on(cards().chain(long_enough.map(Part::Clue)))
            .looking_at(cards())
    }

    /// "B3 and B4", or other words if there are too many to name.
    fn names(&self, squares: Squares, otherwise: &str) -> Text {
        if squares.count() <= MOST_NAMED {
            text::and(squares.iter().map(|slot| self.name(slot)))
        } else {
            naming(otherwise, parts(squares))
        }
    }

    /// "B3 and B4 are water"
    fn are_water(&self, squares: Squares, otherwise: &str) -> Text {
        let are = one_or_more(squares.count(), "is", "are");
        text!("{names} {are} water", names = self.names(squares, otherwise), are)
    }

    /// "B3", or "B3 to B5"
    fn span(&self, run: Run) -> Text {
        let first = self.name(run.first);
        let last = self.name(run.last(self.grid));
        if run.length == 1 {
            return first;
        }
        naming(text!("{first} to {last}", first, last), parts(run.squares(self.grid)))
    }
}
