//! Skyscrapers techniques for hints alone, which puzzles from books need and generated ones do not.
//!
//! Each crosses out one height, for a reason that can be read off the pencil marks.

mod explain;
#[cfg(test)]
mod tests;
mod trial;

pub use explain::words;

use super::{Sights, deduce::SightWhy};
use crate::{
    board::Bits,
    puzzles::latin::{
        deduce::{Step, Take},
        notes::{Effect, Notes},
    },
    reason::{Flow, NO_MORE, Technique},
};
use trial::Trial;

pub const PENCIL_IN: Technique = Technique::plain("pencil-in");
pub const TOO_MANY_SEEN: Technique = Technique::hard("too-many-seen");
pub const TOO_FEW_SEEN: Technique = Technique::hard("too-few-seen");
pub const WRONG_ORDERS: Technique = Technique::hard("wrong-orders");
pub const TWO_LINES: Technique = Technique::hard("two-lines");
pub const EITHER_WAY: Technique = Technique::hard("either-way");

#[cfg(test)]
pub const FOR_HINTS_ALONE: [Technique; 6] =
    [PENCIL_IN, TOO_MANY_SEEN, TOO_FEW_SEEN, WRONG_ORDERS, TWO_LINES, EITHER_WAY];

#[derive(Clone, Copy)]
pub enum FurtherWhy {
    PencilIn {
        line: usize,
    },
    TooManySeen(Trial),
    TooFewSeen(Trial),
    WrongOrders(Trial),
    /// Two parallel `lines` have the tower only where the `crossing` lines meet them.
    TwoLines {
        tower: usize,
        lines: [usize; 2],
        crossing: [usize; 2],
    },
    /// Whichever height the `hinge` has, one of the `arms` is this tower.
    EitherWay {
        tower: usize,
        hinge: usize,
        arms: [usize; 2],
    },
}

pub fn steps(sights: &Sights, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
    try_each_height(sights, notes, take, &TOO_MANY_SEEN, |trial, notes| {
        trial.too_many(notes).map(|_| FurtherWhy::TooManySeen(trial))
    })?;
    try_each_height(sights, notes, take, &TOO_FEW_SEEN, |trial, notes| {
        trial.too_few(notes).map(|_| FurtherWhy::TooFewSeen(trial))
    })?;
    try_each_height(sights, notes, take, &WRONG_ORDERS, |trial, notes| {
        trial.wrong_orders(notes).map(|_| FurtherWhy::WrongOrders(trial))
    })?;
    two_lines(notes, take)?;
    either_way(notes, take)
}

/// Crosses out each height that a clue has an `objection` to.
fn try_each_height(
    sights: &Sights,
    notes: &mut Notes,
    take: &mut impl Take<SightWhy>,
    technique: &'static Technique,
    objection: impl Fn(Trial, &Notes) -> Option<FurtherWhy>,
) -> Flow {
    for (end, clue) in sights.clues() {
        for cell in end.cells(notes.square) {
            for tower in notes.open(cell).iter() {
                if let Some(why) = objection(Trial { end, clue, cell, tower }, notes) {
                    let step = crossing_out(notes, technique, why, tower, [cell]);
                    offer_once_pencilled(notes, [end.line], step, take)?;
                }
            }
        }
    }
    NO_MORE
}

/// Two rows have a height only in the same two columns. They need one each, which uses up that
/// height in both columns, so no other row has it there. The same goes for two columns.
fn two_lines(notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
    let square = notes.square;
    let size = notes.square.size;
    for tower in 0..size {
        for one in square.grid.lines() {
            let places = places_for(notes, one, tower);
            let [near, far] = Vec::from_iter(places.iter())[..] else { continue };
            let (last_parallel, crossing) = if one < size {
                (size - 1, [size + near, size + far])
            } else {
                (2 * size - 1, [near, far])
            };
            let is_twin = |&other: &usize| places_for(notes, other, tower) == places;
            let Some(other) = (one + 1..=last_parallel).find(is_twin) else { continue };
            let lines = [one, other];
            let why = FurtherWhy::TwoLines { tower, lines, crossing };
            for line in crossing {
                let rest = square
                    .cells_of(line)
                    .filter(|&cell| !square.holds(one, cell) && !square.holds(other, cell));
                let step = crossing_out(notes, &TWO_LINES, why, tower, rest);
                offer_once_pencilled(notes, lines, step, take)?;
            }
        }
    }
    NO_MORE
}

/// The places along a line that are open to a tower.
fn places_for(notes: &Notes, line: usize, tower: usize) -> Bits {
    let cells = notes.square.cells_of(line).enumerate();
    cells.filter(|&(_, cell)| notes.open(cell).contains(tower)).map(|(place, _)| place).collect()
}

/// A hinge cell is a or b. In its row is a cell that is a or c, and in its column one that is b or
/// c. Either way one of those two is c, so the fourth corner of their rectangle is not.
fn either_way(notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
    let square = notes.square;
    let has_two: Vec<usize> =
        square.grid.cells().filter(|&cell| notes.open(cell).count() == 2).collect();
    for &hinge in &has_two {
        let [row, col] = square.grid.place(hinge);
        let lines = [row, square.size + col];
        let in_line = |line| has_two.iter().copied().filter(move |&cell| square.holds(line, cell));
        for across in in_line(lines[0]) {
            for down in in_line(lines[1]) {
                let one = notes.open(across);
                let other = notes.open(down);
                let Some(tower) = (one & other).single() else { continue };
                if (one | other) - Bits::only(tower) == notes.open(hinge) {
                    let corner = across + down - hinge;
                    let why = FurtherWhy::EitherWay { tower, hinge, arms: [across, down] };
                    let step = crossing_out(notes, &EITHER_WAY, why, tower, [corner]);
                    offer_once_pencilled(notes, lines, step, take)?;
                }
            }
        }
    }
    NO_MORE
}

fn crossing_out(
    notes: &Notes,
    technique: &'static Technique,
    why: FurtherWhy,
    tower: usize,
    cells: impl IntoIterator<Item = usize>,
) -> Step<SightWhy> {
    let losers = cells.into_iter().filter(|&cell| notes.open(cell).contains(tower));
    let effect = Effect::pencil(losers.map(|cell| (cell, notes.open(cell) - Bits::only(tower))));
    Step::of_clue(technique, SightWhy::Further(why), effect)
}

/// Offers a step that gains something, once the pencil marks of the lines that it reads and of the
/// cells that it changes are up to date. Until then it offers to bring them up to date, so that no
/// reason has to account for them.
fn offer_once_pencilled(
    notes: &mut Notes,
    lines: impl IntoIterator<Item = usize>,
    step: Step<SightWhy>,
    take: &mut impl Take<SightWhy>,
) -> Flow {
    if !notes.gains_from(&step.effect) {
        return NO_MORE;
    }
    let is_stale = |&cell: &usize| notes.marks(cell) != Some(notes.open(cell));
    let changed = step.effect.cells().map(|(cell, _)| cell);
    let stale_rows = changed.filter(is_stale).map(|cell| notes.square.grid.place(cell)[0]);
    let has_stale = |&line: &usize| notes.blanks_of(line).any(|cell| is_stale(&cell));
    let Some(line) = lines.into_iter().chain(stale_rows).find(has_stale) else {
        return take(notes, step);
    };
    let stale = notes.blanks_of(line).filter(is_stale);
    let effect = Effect::pencil(stale.map(|cell| (cell, notes.open(cell))));
    take(notes, Step::of_clue(&PENCIL_IN, SightWhy::Further(FurtherWhy::PencilIn { line }), effect))
}
