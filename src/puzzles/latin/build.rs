//! What the generators share: a random square, the techniques at speed, and choosing givens.

use std::cell::Cell;

use super::{
    Clues, Givens,
    deduce::{self, Step},
    houses,
    notes::Notes,
    square::{MOST_HOUSES, Square},
};
use crate::{
    board::Bits,
    engine::{
        Level,
        challenge::{self, Position},
    },
    reason::{Flow, NO_MORE},
    rng::Rng,
};

/// A pick for every cell, chosen at random in reading order, going back from each dead end.
/// `None` when the filling goes so badly that a fresh start is quicker.
pub fn random_solution(square: &Square, rng: &mut Rng) -> Option<Vec<usize>> {
    let area = square.grid.area();
    let mut picks = Vec::with_capacity(area);
    let mut untried = Vec::with_capacity(area);
    let mut used = [Bits::NONE; MOST_HOUSES];
    let mut choices = square.all;
    for _ in 0..20 * area {
        if let Some(pick) = choices.iter().nth(rng.below(choices.count())) {
            for house in square.houses_of(picks.len()) {
                used[house] |= Bits::only(pick);
            }
            picks.push(pick);
            untried.push(choices - Bits::only(pick));
            if picks.len() == area {
                return Some(picks);
            }
            choices = square
                .houses_of(picks.len())
                .fold(square.all, |choices, house| choices - used[house]);
        } else {
            let pick = picks.pop()?;
            for house in square.houses_of(picks.len()) {
                used[house] -= Bits::only(pick);
            }
            choices = untried.pop()?;
        }
    }
    None
}

/// Takes plain steps until there are none, or the notes are `done`. Their order does not alter
/// where they end.
pub fn settle_until<C: Clues>(clues: &C, notes: &mut Notes, done: impl Fn(&Notes) -> bool) {
    let moved = Cell::new(true);
    let mut write = |notes: &mut Notes, step: Step<C::Why>| {
        notes.apply(&step.effect);
        moved.set(true);
        if done(notes) { Flow::Break(()) } else { NO_MORE }
    };
    let mut round = |notes: &mut Notes| {
        clues.first_steps(notes, &mut write)?;
        if C::ONLY_NUMBER_IS_HARD {
            houses::last_one(notes, &mut write)?;
            houses::last_mark(notes, &mut write)?;
        } else if notes.fill_singles() {
            // Each of those is a last one, a last mark or an only number. The slower steps can wait.
            moved.set(true);
            return NO_MORE;
        }
        houses::only_place(notes, &mut write)?;
        if moved.get() { NO_MORE } else { clues.later_steps(notes, &mut write) }
    };
    while moved.take() && !done(notes) && round(notes).is_continue() {}
}

pub fn settle<C: Clues>(clues: &C, notes: &mut Notes) {
    settle_until(clues, notes, |notes| notes.is_full());
}

pub fn settled<'a, C: Clues>(clues: &C, square: &'a Square, givens: &Givens) -> Notes<'a> {
    let mut notes = Notes::of_givens(square, givens);
    settle(clues, &mut notes);
    notes
}

/// Goes on from settled notes as the hints would, with at most `most` hard steps. Returns how many
/// it took.
pub fn go_on<C: Clues>(clues: &C, notes: &mut Notes, most: usize) -> usize {
    let mut take_first = |notes: &mut Notes, step: Step<C::Why>| {
        notes.apply(&step.effect);
        Flow::Break(())
    };
    let mut taken = 0;
    while taken < most
        && !notes.is_full()
        && deduce::hard_steps(clues, notes, &mut take_first).is_break()
    {
        settle(clues, notes);
        taken += 1;
    }
    taken
}

/// The Challenge rule, worked on notes because they are quicker than a board.
pub fn needs_two_hard_steps<C: Clues>(clues: &C, square: &Square, givens: &Givens) -> bool {
    !challenge::has_short_cut(OnNotes { clues, notes: Notes::of_givens(square, givens) })
}

struct OnNotes<'a, C> {
    clues: &'a C,
    notes: Notes<'a>,
}

impl<C: Clues> Position for OnNotes<'_, C> {
    fn settle(&mut self) -> bool {
        settle(self.clues, &mut self.notes);
        self.notes.is_full()
    }

    fn after_each_hard_step(&self, visit: &mut impl FnMut(Self) -> Flow) -> Flow {
        let mut try_step = |_: &mut Notes, step: Step<C::Why>| {
            let mut notes = self.notes.clone();
            notes.apply(&step.effect);
            visit(Self { clues: self.clues, notes })
        };
        deduce::hard_steps_unsorted(self.clues, &mut self.notes.clone(), &mut try_step)
    }
}

/// Clues that are already chosen, and may need some givens to go with them.
pub struct Candidate<'a, C> {
    pub clues: &'a C,
    pub square: &'a Square,
    pub solution: &'a [usize],
}

impl<'a, C: Clues> Candidate<'a, C> {
    /// How many blanks are weighed up for each given.
    const CHOICES: usize = 3;

    /// The givens that bring it to a level. A Challenge is helped along after `most_hard` hard
    /// steps.
    pub fn givens(&self, level: Level, most_hard: usize, rng: &mut Rng) -> Option<Givens> {
        match level {
            Level::Easy => self.help_when_stuck(0, rng),
            Level::Standard => self.leave_one_hard_step(rng),
            Level::Challenge => self
                .help_when_stuck(most_hard, rng)
                .filter(|givens| needs_two_hard_steps(self.clues, self.square, givens)),
        }
    }

    /// Solves it once, giving a number away wherever the techniques stop.
    pub fn help_when_stuck(&self, mut hard_steps: usize, rng: &mut Rng) -> Option<Givens> {
        let mut givens = vec![None; self.solution.len()];
        let mut notes = settled(self.clues, self.square, &givens);
        loop {
            hard_steps -= go_on(self.clues, &mut notes, hard_steps);
            if notes.is_full() {
                return Some(givens);
            }
            let (cell, helped) = self
                .trials(&notes, &notes, rng)
                .take(Self::CHOICES)
                .min_by_key(|(_, helped)| helped.blanks())?;
            givens[cell] = Some(self.solution[cell]);
            notes = helped;
        }
    }

    /// Gives away what lies beyond the first hard step, but never so much that the step is not
    /// needed.
    fn leave_one_hard_step(&self, rng: &mut Rng) -> Option<Givens> {
        let mut givens = vec![None; self.solution.len()];
        let mut stuck = settled(self.clues, self.square, &givens);
        while !stuck.is_full() {
            let mut beyond = stuck.clone();
            go_on(self.clues, &mut beyond, 1);
            if beyond.is_full() {
                return Some(givens);
            }
            let (cell, helped) = self
                .trials(&stuck, &beyond, rng)
                .take(Self::CHOICES)
                .find(|(_, helped)| !helped.is_full())?;
            givens[cell] = Some(self.solution[cell]);
            stuck = helped;
        }
        None
    }

    /// Each blank of `unsolved`, in a random order, with how far the notes get once it is given.
    fn trials(
        &self,
        notes: &Notes<'a>,
        unsolved: &Notes,
        rng: &mut Rng,
    ) -> impl Iterator<Item = (usize, Notes<'a>)> {
        let blanks = rng.shuffled(self.square.grid.cells().filter(|&cell| unsolved.is_blank(cell)));
        blanks.into_iter().map(move |cell| {
            let mut helped = notes.clone();
            helped.fill(cell, self.solution[cell]);
            settle(self.clues, &mut helped);
            (cell, helped)
        })
    }
}
