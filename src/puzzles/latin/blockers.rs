//! Finding what on the board rules a number out, so that a reason can name it and light it.

use super::{
    explain::{naming_cells, numbers},
    notes::Notes,
};
use crate::{
    board::{Bits, Part},
    text::{self, Text, text},
};

/// The first house of a cell that already has this pick, and the cell that holds it there.
pub fn holder(notes: &Notes, cell: usize, pick: usize) -> Option<(usize, usize)> {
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
    pub fn of_places(notes: &Notes, pick: usize, cells: impl Iterator<Item = usize>) -> Self {
        let mut blockers = Self::default();
        for cell in cells {
            blockers.add(notes, cell, pick);
        }
        blockers
    }

    /// Only what a conclusion needs. `choices` is what each cell could hold if nothing blocked it,
    /// and `follows` says whether the conclusion still follows from some choices.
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
        let sees = |other| notes.square.share_a_house(cell, other);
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

    /// "the 5s and the marks nearby"
    pub fn name(&self) -> Text {
        let named = |words| naming_cells(words, self.pencilled.clone());
        if self.numbers.is_empty() {
            return named("the pencil marks");
        }
        let marks =
            (!self.pencilled.is_empty()).then(|| text!(" and {marks}", marks = named("the marks")));
        let listed = text::and(numbers(self.picks));
        let which = match self.picks.count() {
            1 if self.numbers.len() > 1 => text!("{listed}s", listed),
            1 => listed,
            2 | 3 if marks.is_none() => listed,
            _ => Text::of("numbers"),
        };
        text!("the {which}{marks} nearby", which = naming_cells(which, self.numbers.clone()), marks)
    }

    /// "The 5 nearby blocks"
    pub fn doing(&self, verb: &str) -> Text {
        let is_one = self.numbers.len() == 1 && self.pencilled.is_empty();
        let ending = if is_one { "s" } else { "" };
        text!("{name} {verb}{ending}", name = self.name(), verb, ending).capitalised()
    }
}
