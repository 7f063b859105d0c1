//! The techniques that read a Skyscrapers clue.

use super::{
    End, Sights,
    further::{self, FurtherWhy},
    line::{MOST_GAPS, SightLine},
};
use crate::{
    board::Bits,
    puzzles::latin::{
        deduce::{Step, Take, offer},
        houses::{LAST_MARK, LAST_ONE, ONLY_NUMBER, ONLY_PLACE, PAIR},
        notes::{Effect, Notes},
    },
    reason::{Flow, NO_MORE, Technique},
};

const SEE_ONE: Technique = Technique::plain("see-one");
const SEE_ALL: Technique = Technique::plain("see-all");
const SEE_TWO: Technique = Technique::plain("see-two");
const TWO_LEFT: Technique = Technique::plain("two-left");
const TOO_TALL: Technique = Technique::hard("too-tall");
const FEW_ORDERS: Technique = Technique::hard("few-orders");
const BOTH_CLUES: Technique = Technique::hard("both-clues");

pub const TECHNIQUES: &[&Technique] = &[
    &SEE_ONE,
    &SEE_ALL,
    &SEE_TWO,
    &LAST_ONE,
    &LAST_MARK,
    &ONLY_PLACE,
    &ONLY_NUMBER,
    &TWO_LEFT,
    &TOO_TALL,
    &FEW_ORDERS,
    &BOTH_CLUES,
    &PAIR,
    &further::PENCIL_IN,
    &further::TOO_MANY_SEEN,
    &further::TOO_FEW_SEEN,
    &further::WRONG_ORDERS,
    &further::TWO_LINES,
    &further::EITHER_WAY,
];

/// A sentence can name this many orders.
const MOST_ORDERS: usize = 3;

#[derive(Clone, Copy)]
pub enum SightWhy {
    SeeOne(End),
    SeeAll(End),
    SeeTwo(End),
    TwoLeft(End),
    TooTall(End),
    TallestBetween {
        line: usize,
    },
    /// `clues` are those that it uses, near and far.
    Orders {
        line: usize,
        clues: [Option<usize>; 2],
    },
    Further(FurtherWhy),
}

impl Sights {
    /// A 1 stands by the tallest tower, an n by a staircase, and a 2 opposite the tallest by the
    /// next tallest.
    pub(super) fn telling_clues(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        let square = notes.square;
        let size = notes.square.size;
        for (end, clue) in self.clues() {
            let front = end.cell(square, 0);
            if clue == 1 && notes.is_blank(front) {
                let effect = Effect::fill(front, size - 1);
                take(notes, Step::of_clue(&SEE_ONE, SightWhy::SeeOne(end), effect))?;
            } else if clue == size && notes.gaps(end.line) > 0 {
                let effect = Effect::fill_all(
                    end.cells(square).zip(0..).filter(|&(cell, _)| notes.is_blank(cell)),
                );
                take(notes, Step::of_clue(&SEE_ALL, SightWhy::SeeAll(end), effect))?;
            } else if clue == 2
                && notes.is_blank(front)
                && notes.pick(end.cell(square, size - 1)) == Some(size - 1)
            {
                let effect = Effect::fill(front, size - 2);
                take(notes, Step::of_clue(&SEE_TWO, SightWhy::SeeTwo(end), effect))?;
            }
        }
        NO_MORE
    }

    /// A line has two gaps, and only one way round suits its clue.
    pub(super) fn two_left(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        for (end, clue) in self.clues() {
            if notes.gaps(end.line) == 2 {
                let line = SightLine::of(notes, end.line);
                let choices = [notes.missing(end.line); MOST_GAPS];
                if let Some(left) = line.leaves(only(end, clue), &choices, 1) {
                    take(
                        notes,
                        Step::of_clue(&TWO_LEFT, SightWhy::TwoLeft(end), line.effect(left)),
                    )?;
                }
            }
        }
        NO_MORE
    }

    /// Clues that add to n + 1 leave the tallest tower one place between them.
    pub(super) fn tallest_between(
        &self,
        notes: &mut Notes,
        take: &mut impl Take<SightWhy>,
    ) -> Flow {
        let square = notes.square;
        for line in square.grid.lines() {
            let ends = End::both(line);
            if let [Some(near), Some(far)] = ends.map(|end| self.clue(end))
                && near + far == square.size + 1
                && notes.is_blank(ends[0].cell(square, near - 1))
            {
                let effect = Effect::fill(ends[0].cell(square, near - 1), square.size - 1);
                take(notes, Step::of_clue(&BOTH_CLUES, SightWhy::TallestBetween { line }, effect))?;
            }
        }
        NO_MORE
    }

    /// A tall tower near the clue would hide too many. With a clue of c, the front tower needs c −
    /// 1 taller ones behind it, the next needs c − 2, and so on.
    pub(super) fn too_tall(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        let square = notes.square;
        for (end, clue) in self.clues() {
            let limits = end.cells(square).zip(square.size + 1 - clue..square.size);
            let left =
                limits.map(|(cell, tallest)| (cell, notes.open(cell) & Bits::below(tallest)));
            let effect = Effect::pencil(left.filter(|&(cell, picks)| picks != notes.open(cell)));
            if notes.gains_from(&effect) {
                take(notes, Step::of_clue(&TOO_TALL, SightWhy::TooTall(end), effect))?;
            }
        }
        NO_MORE
    }

    /// So few orders suit one clue of a line, or both, that they can be listed and compared.
    pub(super) fn few_orders(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        for (end, clue) in self.clues() {
            compare_orders(notes, &FEW_ORDERS, end.line, only(end, clue), take)?;
        }
        for line in notes.square.grid.lines() {
            let clues = End::both(line).map(|end| self.clue(end));
            if !clues.contains(&None) {
                compare_orders(notes, &BOTH_CLUES, line, clues, take)?;
            }
        }
        NO_MORE
    }
}

fn compare_orders(
    notes: &mut Notes,
    technique: &'static Technique,
    number: usize,
    clues: [Option<usize>; 2],
    take: &mut impl Take<SightWhy>,
) -> Flow {
    if !(3..=MOST_GAPS).contains(&notes.gaps(number)) {
        return NO_MORE;
    }
    let line = SightLine::of(notes, number);
    let effect = line.leaves(clues, &line.open(notes), MOST_ORDERS).map(|left| line.effect(left));
    offer(notes, technique, SightWhy::Orders { line: number, clues }, effect, take)
}

/// A line's clues, near and far, with all but this one left out.
fn only(end: End, clue: usize) -> [Option<usize>; 2] {
    if end.far { [None, Some(clue)] } else { [Some(clue), None] }
}
