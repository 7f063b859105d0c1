//! The steps of rows, columns and boxes in words, and finding what on the board rules a number out.

use super::{
    houses::HouseWhy,
    notes::{Effect, Notes},
};
use crate::{
    board::{Bits, Part},
    phrase,
    reason::Words,
};

pub fn words(notes: &Notes, why: HouseWhy, effect: &Effect) -> Words {
    let (square, (cell, pick)) = (notes.square, effect.first());
    match why {
        HouseWhy::LastOne { house } => {
            let (noun, number) = (square.noun(house), pick + 1);
            Words::new(
                format!("Which number is missing from this {noun}?"),
                format!("This {noun} has every number but {number}, so {number} goes in the gap."),
            )
            .resting_on(square.cells_of(house).filter(|&other| other != cell).map(Part::Slot))
        }
        HouseWhy::OnlyPlace { house } => {
            let (noun, number) = (square.noun(house), pick + 1);
            let blockers = Blockers::of_places(
                notes,
                pick,
                notes.blanks_of(house).filter(|&other| other != cell),
            );
            let gaps = if notes.gaps(house) == 2 { "gap" } else { "gaps" };
            let fact = blockers.doing("block");
            Words::new(
                format!("Where can {number} go in this {noun}?"),
                format!(
                    "This {noun} needs {}. {fact} its other {gaps}, so {number} goes here.",
                    a(number)
                ),
            )
            .resting_on(blockers.parts().chain([Part::Spot(house)]))
            .looking_at([Part::Spot(house)])
        }
        HouseWhy::OnlyNumber => only_number(notes, cell, pick),
        HouseWhy::Locked { pick, from, into } => {
            let (noun, other, number) = (square.noun(from), square.noun(into), pick + 1);
            let blockers = Blockers::of_places(
                notes,
                pick,
                notes.blanks_of(from).filter(|&cell| !square.holds(into, cell)),
            );
            Words::new(
                format!("Where can {number} go in this {noun}? What does that tell you about the {other} there?"),
                format!(
                    "In this {noun}, every place for {number} is in the same {other}. \
                     So the rest of that {other} cannot be {number}: pencil in what is left."
                ),
            )
            .resting_on(blockers.parts().chain([from, into].map(Part::Spot)))
            .looking_at([Part::Spot(from)])
        }
        HouseWhy::Pair { house, cells } => {
            let (noun, picks) = (square.noun(house), phrase::or(numbers(notes.open(cells[0]))));
            Words::new(
                format!(
                    "What can these two cells be? What does that leave for the rest of the {noun}?"
                ),
                format!(
                    "Two cells of this {noun} can only be {picks}, so they use up both. \
                     Its other cells cannot be {picks}: pencil in what is left."
                ),
            )
            .resting_on([Part::Spot(house)])
            .looking_at(cells.map(Part::Slot))
        }
    }
}

fn only_number(notes: &Notes, cell: usize, pick: usize) -> Words {
    let (square, number) = (notes.square, pick + 1);
    let gone = notes.marks(cell).unwrap_or(square.all) - Bits::only(pick);
    let holders: Vec<(usize, usize)> =
        gone.iter().filter_map(|pick| holder(notes, cell, pick)).collect();
    let houses: Bits = holders.iter().map(|&(house, _)| house).collect();
    let (nouns, verb) =
        (phrase::and(houses.iter().map(|house| square.noun(house))), ["has", "have"]);
    let fact = format!(
        "Its {nouns} already {} {}",
        verb[usize::from(houses.count() > 1)],
        phrase::and(numbers(gone))
    );
    let (nudge, reason) = match notes.marks(cell) {
        _ if gone.is_none() => (
            "What do the pencil marks leave for this cell?",
            format!("Only one pencil mark is left here, so this cell is {number}."),
        ),
        Some(marks) => (
            "Which of these pencil marks can still go here?",
            format!("This cell is {}. {fact}, so it is {number}.", phrase::or(numbers(marks))),
        ),
        None => (
            "Which numbers cannot go here? Which one is left?",
            format!("{fact}, so this cell must be {number}."),
        ),
    };
    Words::new(nudge, reason)
        .resting_on(holders.iter().map(|&(_, other)| other).chain([cell]).map(Part::Slot))
}

/// The first house of a cell that already has this pick, and the cell that holds it there.
fn holder(notes: &Notes, cell: usize, pick: usize) -> Option<(usize, usize)> {
    let in_house =
        |house| notes.square.cells_of(house).find(|&other| notes.pick(other) == Some(pick));
    notes.square.houses_of(cell).find_map(|house| Some((house, in_house(house)?)))
}

/// The numbers and pencil marks on the board that keep some picks out of some cells.
#[derive(Default)]
pub struct Blockers {
    numbers: Vec<usize>,
    picks: Bits,
    pencilled: Vec<usize>,
}

impl Blockers {
    /// What keeps one pick out of all these cells.
    fn of_places(notes: &Notes, pick: usize, cells: impl Iterator<Item = usize>) -> Self {
        let mut blockers = Self::default();
        cells.for_each(|cell| blockers.add(notes, cell, pick));
        blockers
    }

    /// Only what a conclusion needs. `choices` is what each cell could hold if nothing blocked it, and `follows`
    /// says whether the conclusion still follows from some choices.
    pub fn needed(
        notes: &Notes,
        cells: &[usize],
        choices: &[Bits],
        follows: impl Fn(&[Bits]) -> bool,
    ) -> Self {
        let mut blockers = Self::default();
        let mut open: Vec<Bits> =
            cells.iter().zip(choices).map(|(&cell, &picks)| notes.open(cell) & picks).collect();
        for (place, &cell) in cells.iter().enumerate() {
            for pick in (choices[place] - open[place]).iter() {
                open[place] |= Bits::only(pick);
                if !follows(&open) {
                    open[place] -= Bits::only(pick);
                    blockers.add(notes, cell, pick);
                }
            }
        }
        blockers
    }

    fn add(&mut self, notes: &Notes, cell: usize, pick: usize) {
        let sees =
            |other| notes.square.houses_of(cell).any(|house| notes.square.holds(house, other));
        if self.numbers.iter().any(|&other| notes.pick(other) == Some(pick) && sees(other)) {
            return;
        }
        match holder(notes, cell, pick) {
            Some((_, other)) => {
                self.numbers.push(other);
                self.picks |= Bits::only(pick);
            }
            None => self.pencilled.push(cell),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty() && self.pencilled.is_empty()
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.numbers.iter().chain(&self.pencilled).map(|&cell| Part::Slot(cell))
    }

    /// "the 5s nearby and the pencil marks"
    pub fn name(&self) -> String {
        let lit = match self.picks.single() {
            Some(pick) => Some(format!(
                "the {}{} nearby",
                pick + 1,
                if self.numbers.len() > 1 { "s" } else { "" }
            )),
            None if self.picks.count() > 3 => Some("the numbers nearby".to_owned()),
            None => (!self.picks.is_none())
                .then(|| format!("the {} nearby", phrase::and(numbers(self.picks)))),
        };
        phrase::and(
            lit.into_iter()
                .chain((!self.pencilled.is_empty()).then(|| "the pencil marks".to_owned())),
        )
    }

    /// "The 5 nearby blocks"
    pub fn doing(&self, verb: &str) -> String {
        let is_one = self.numbers.len() == 1 && self.pencilled.is_empty();
        format!("{} {verb}{}", phrase::capitalised(&self.name()), if is_one { "s" } else { "" })
    }
}

pub fn numbers(picks: Bits) -> impl Iterator<Item = usize> {
    picks.iter().map(|pick| pick + 1)
}

/// "this cell is 3", "these cells are 3 and 1" or "pencil in 1 and 3".
pub fn conclusion(effect: &Effect, noun: &str) -> String {
    let all = effect.cells().fold(Bits::NONE, |all, (_, picks)| all | picks);
    let filled = phrase::and(effect.cells().flat_map(|(_, picks)| numbers(picks)));
    match (effect.in_pencil, effect.cells().count()) {
        (false, 1) => format!("this {noun} is {filled}"),
        (false, _) => format!("these {noun}s are {filled}"),
        _ if effect.cells().all(|(_, picks)| picks == all) => {
            format!("pencil in {}", phrase::and(numbers(all)))
        }
        _ => format!("pencil in what each {noun} can be"),
    }
}

/// "a 5", "an 8"
fn a(number: usize) -> String {
    format!("{} {number}", if matches!(number, 8 | 11) { "an" } else { "a" })
}
