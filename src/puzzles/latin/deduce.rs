//! The order in which steps are offered. Hints and the generators run the very same techniques.

use super::{
    Clues,
    houses::{self, HouseWhy},
    notes::{Effect, Notes},
};
use crate::reason::{Flow, NO_MORE, Technique};

#[derive(Clone, Copy)]
pub struct Step<Own> {
    pub technique: &'static Technique,
    pub why: Why<Own>,
    pub effect: Effect,
}

#[derive(Clone, Copy)]
pub enum Why<Own> {
    House(HouseWhy),
    Clue(Own),
}

impl<Own> Step<Own> {
    pub fn of_house(technique: &'static Technique, why: HouseWhy, effect: Effect) -> Self {
        Self { technique, why: Why::House(why), effect }
    }

    pub fn of_clue(technique: &'static Technique, why: Own, effect: Effect) -> Self {
        Self { technique, why: Why::Clue(why), effect }
    }
}

/// Takes each step as it is found. A hint leaves the notes alone; a generator writes the step in at
/// once.
pub trait Take<Own>: FnMut(&mut Notes, Step<Own>) -> Flow {}

impl<Own, F: FnMut(&mut Notes, Step<Own>) -> Flow> Take<Own> for F {}

/// Offers a clue's step, if there is one and it tells us anything new.
pub fn offer<Own>(
    notes: &mut Notes,
    technique: &'static Technique,
    why: Own,
    effect: Option<Effect>,
    take: &mut impl Take<Own>,
) -> Flow {
    match effect {
        Some(effect) if notes.gains_from(&effect) => {
            take(notes, Step::of_clue(technique, why, effect))
        }
        _ => NO_MORE,
    }
}

/// Every step, in the order that hints take them.
pub fn all_steps<C: Clues>(clues: &C, notes: &mut Notes, take: &mut impl Take<C::Why>) -> Flow {
    quick_steps(clues, notes, take)?;
    clues.later_steps(notes, take)?;
    hard_steps(clues, notes, take)
}

/// The plain steps, all but those that a kind keeps for later.
pub fn quick_steps<C: Clues>(clues: &C, notes: &mut Notes, take: &mut impl Take<C::Why>) -> Flow {
    clues.first_steps(notes, take)?;
    houses::last_one(notes, take)?;
    houses::last_mark(notes, take)?;
    houses::only_place(notes, take)?;
    if !C::ONLY_NUMBER_IS_HARD {
        houses::only_number(notes, &houses::ONLY_NUMBER, take)?;
    }
    NO_MORE
}

/// Steps that lead straight to a number come first, so that few pencil marks are made for nothing.
pub fn hard_steps<C: Clues>(clues: &C, notes: &mut Notes, take: &mut impl Take<C::Why>) -> Flow {
    let mut put_off = Vec::new();
    hard_steps_unsorted(clues, notes, &mut |notes: &mut Notes, step: Step<C::Why>| {
        if notes.leads_to_a_number(&step.effect) {
            return take(notes, step);
        }
        put_off.push(step);
        NO_MORE
    })?;
    put_off.into_iter().try_for_each(|step| take(notes, step))
}

pub fn hard_steps_unsorted<C: Clues>(
    clues: &C,
    notes: &mut Notes,
    take: &mut impl Take<C::Why>,
) -> Flow {
    if C::ONLY_NUMBER_IS_HARD {
        houses::only_number(notes, &houses::HARD_ONLY_NUMBER, take)?;
    }
    clues.hard_steps(notes, take)?;
    houses::locked(notes, take)?;
    houses::pair(notes, take)
}
