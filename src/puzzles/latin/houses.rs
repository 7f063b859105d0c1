//! The techniques that need only the rows, columns and boxes.

use super::{
    deduce::{Step, Take},
    notes::{Effect, Notes},
    square::LARGEST_SIZE,
};
use crate::{
    board::Bits,
    reason::{Flow, NO_MORE, Technique},
};

pub const LAST_ONE: Technique = Technique::plain("last-one");
pub const LAST_MARK: Technique = Technique::plain("last-mark");
pub const ONLY_PLACE: Technique = Technique::plain("only-place");
pub const ONLY_NUMBER: Technique = Technique::plain("only-number");
pub const HARD_ONLY_NUMBER: Technique = Technique::hard("only-number");
pub const LOCKED: Technique = Technique::hard("locked");
pub const PAIR: Technique = Technique::hard("pair");

#[derive(Clone, Copy)]
pub enum HouseWhy {
    LastOne { house: usize },
    OnlyPlace { house: usize },
    OnlyNumber,
    Locked { pick: usize, from: usize, into: usize },
    Pair { house: usize, cells: [usize; 2] },
}

/// A house with one gap takes the number that it lacks.
pub fn last_one<Own>(notes: &mut Notes, take: &mut impl Take<Own>) -> Flow {
    for house in notes.square.houses() {
        if notes.gaps(house) == 1 {
            let gap = notes.blanks_of(house).next();
            if let (Some(cell), Some(pick)) = (gap, notes.missing(house).single()) {
                let why = HouseWhy::LastOne { house };
                take(notes, Step::of_house(&LAST_ONE, why, Effect::fill(cell, pick)))?;
            }
        }
    }
    NO_MORE
}

/// A pencilled cell has one mark that its houses still lack.
pub fn last_mark<Own>(notes: &mut Notes, take: &mut impl Take<Own>) -> Flow {
    one_pick_left(notes, true, &LAST_MARK, take)
}

/// A cell's houses hold every number but one between them.
pub fn only_number<Own>(
    notes: &mut Notes,
    technique: &'static Technique,
    take: &mut impl Take<Own>,
) -> Flow {
    one_pick_left(notes, false, technique, take)
}

fn one_pick_left<Own>(
    notes: &mut Notes,
    pencilled: bool,
    technique: &'static Technique,
    take: &mut impl Take<Own>,
) -> Flow {
    if !notes.has_single() {
        return NO_MORE;
    }
    for cell in notes.square.grid.cells() {
        if let Some(pick) = notes.open(cell).single()
            && notes.marks(cell).is_some() == pencilled
        {
            take(notes, Step::of_house(technique, HouseWhy::OnlyNumber, Effect::fill(cell, pick)))?;
        }
    }
    NO_MORE
}

/// A number has one place left in a house. Few gaps mean few premises, and a box is easier to scan
/// than a line.
pub fn only_place<Own>(notes: &mut Notes, take: &mut impl Take<Own>) -> Flow {
    let square = notes.square;
    let houses = notes.houses_with_one_place();
    let lines = Bits::below(square.grid.lines().end);
    for gaps in [2..4, 4..LARGEST_SIZE + 1] {
        for houses in [houses - lines, houses & lines] {
            for house in houses.iter() {
                if !gaps.contains(&notes.gaps(house)) {
                    continue;
                }
                for pick in notes.with_one_place(house).iter() {
                    if let Some(cell) =
                        square.cells_of(house).find(|&cell| notes.open(cell).contains(pick))
                    {
                        let why = HouseWhy::OnlyPlace { house };
                        take(notes, Step::of_house(&ONLY_PLACE, why, Effect::fill(cell, pick)))?;
                    }
                }
            }
        }
    }
    NO_MORE
}

/// A number's places in a box all lie in one line, so the rest of the line cannot have it. Or the
/// other way round.
pub fn locked<Own>(notes: &mut Notes, take: &mut impl Take<Own>) -> Flow {
    let square = notes.square;
    for block in square.box_houses() {
        let lines: Bits =
            notes.blanks_of(block).flat_map(|cell| square.houses_of(cell).take(2)).collect();
        for line in lines.iter() {
            let open_outside = |house, other| {
                let outside = |cell| notes.open(cell).when(!square.holds(other, cell));
                square.cells_of(house).fold(Bits::NONE, |picks, cell| picks | outside(cell))
            };
            let rest_of_box = open_outside(block, line);
            let rest_of_line = open_outside(line, block);
            lock(notes, block, line, rest_of_line - rest_of_box, take)?;
            lock(notes, line, block, rest_of_box - rest_of_line, take)?;
        }
    }
    NO_MORE
}

/// `from` has these picks only where it crosses `into`, so the rest of `into` loses them.
fn lock<Own>(
    notes: &mut Notes,
    from: usize,
    into: usize,
    picks: Bits,
    take: &mut impl Take<Own>,
) -> Flow {
    let square = notes.square;
    for pick in (picks & notes.missing(from)).iter() {
        let rest = square.cells_of(into).filter(|&cell| !square.holds(from, cell));
        let losers = rest.filter(|&cell| notes.open(cell).contains(pick));
        let effect = Effect::pencil(losers.map(|cell| (cell, notes.open(cell) - Bits::only(pick))));
        take(notes, Step::of_house(&LOCKED, HouseWhy::Locked { pick, from, into }, effect))?;
    }
    NO_MORE
}

/// Two cells of a house share the same two numbers, so its other cells have neither.
pub fn pair<Own>(notes: &mut Notes, take: &mut impl Take<Own>) -> Flow {
    let square = notes.square;
    for house in square.houses() {
        for one in square.cells_of(house) {
            let picks = notes.open(one);
            let is_twin = |&other: &usize| other > one && notes.open(other) == picks;
            if !picks.is_empty()
                && picks.count() == 2
                && let Some(other) = square.cells_of(house).find(is_twin)
            {
                let cells = [one, other];
                let sharing =
                    square.cells_of(house).filter(|&cell| !(notes.open(cell) & picks).is_empty());
                let left = |cell| {
                    (cell, if cells.contains(&cell) { picks } else { notes.open(cell) - picks })
                };
                let effect = Effect::pencil(sharing.map(left));
                if notes.gains_from(&effect) {
                    take(notes, Step::of_house(&PAIR, HouseWhy::Pair { house, cells }, effect))?;
                }
            }
        }
    }
    NO_MORE
}
