//! Making a Sudoku: choosing which numbers of a full grid to give.

use super::GivensOnly;
use crate::{
    engine::{Level, Settings},
    puzzles::latin::{Givens, build, notes::Notes, square::Square},
    rng::Rng,
};

/// The reasoning to build in, and how many givens to stop at.
#[derive(Clone, Copy)]
pub struct Brief {
    pub level: Level,
    pub kept: usize,
}

impl Brief {
    pub fn usual(&Settings { level, year, size, .. }: &Settings) -> Self {
        let area = size * size;
        let easy = if year <= 2 { area / 2 } else { area * 4 / 9 };
        Self { level, kept: level.of([easy, area * 3 / 8, 0]) }
    }

    /// The reasoning of the level below.
    pub fn eased(&Settings { level, size, .. }: &Settings) -> Self {
        match level {
            Level::Challenge => Self { level: Level::Standard, kept: size * size / 2 },
            _ => Self { level: Level::Easy, kept: size * size * 2 / 5 },
        }
    }
}

/// Starts from the full grid, or above Easy from a sticking point, and rubs out numbers. That never
/// makes it easier.
pub fn givens(square: &Square, Brief { level, kept }: Brief, rng: &mut Rng) -> Option<Givens> {
    let area = square.grid.area();
    let solution = build::random_solution(square, rng)?;
    let mut givens = match level {
        Level::Easy => solution.into_iter().map(Some).collect(),
        Level::Standard | Level::Challenge => rng
            .shuffled(0..area)
            .into_iter()
            .find_map(|prize| sticking_point(square, &solution, prize, rng))?,
    };
    let order = rng.shuffled(square.grid.cells().filter(|&cell| givens[cell].is_some()));
    let mut left = order.len();
    for cell in order {
        if left > kept && rub_out(square, &mut givens, cell, level.of([0, 1, 6])) {
            left -= 1;
        }
    }
    let is_hard_enough =
        level != Level::Challenge || build::needs_two_hard_steps(&GivensOnly, square, &givens);
    is_hard_enough.then_some(givens)
}

/// A position where the plain techniques stop, until they are told the only number that fits in
/// `prize`.
///
/// Rubbing out at random seldom finds one. So this gives each other number in a cell that the prize
/// can see, and then whatever else is needed, but nothing that would let a plain step fill the
/// prize.
fn sticking_point(
    square: &Square,
    solution: &[usize],
    prize: usize,
    rng: &mut Rng,
) -> Option<Givens> {
    let mut stuck = Notes::of_givens(square, &vec![None; solution.len()]);
    let give = |stuck: &mut Notes, cell: usize| {
        let mut helped = stuck.clone();
        helped.fill(cell, solution[cell]);
        build::settle_until(&GivensOnly, &mut helped, |notes| !notes.is_blank(prize));
        let is_still_stuck = helped.is_blank(prize);
        if is_still_stuck {
            *stuck = helped;
        }
        is_still_stuck
    };
    for cell in rng.shuffled(square.houses_of(prize).flat_map(|house| square.cells_of(house))) {
        if cell != prize && stuck.open(prize).contains(solution[cell]) {
            give(&mut stuck, cell);
        }
    }
    let mut beyond = stuck.clone();
    beyond.fill(prize, stuck.open(prize).single()?);
    for cell in rng.shuffled(square.grid.cells()) {
        if beyond.is_blank(cell) && give(&mut stuck, cell) {
            beyond.fill(cell, solution[cell]);
            build::settle(&GivensOnly, &mut beyond);
        }
    }
    beyond.is_full().then(|| square.grid.cells().map(|cell| stuck.pick(cell)).collect())
}

/// Rubs out a given, unless the puzzle would then need more than `most_hard` hard steps.
fn rub_out(square: &Square, givens: &mut Givens, cell: usize, most_hard: usize) -> bool {
    let given = givens[cell].take();
    let mut notes = Notes::of_givens(square, givens);
    // Once plain steps have put it back, the rest goes as it did before.
    build::settle_until(&GivensOnly, &mut notes, |notes| !notes.is_blank(cell));
    if !notes.is_blank(cell) {
        return true;
    }
    build::go_on(&GivensOnly, &mut notes, most_hard);
    let is_spare = notes.is_full();
    if !is_spare {
        givens[cell] = given;
    }
    is_spare
}
