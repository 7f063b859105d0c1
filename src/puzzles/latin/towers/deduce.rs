//! The techniques that read a Skyscrapers clue.

use super::{End, LARGEST_SIZE, Sights, seen};
use crate::{
    board::Bits,
    puzzles::latin::{
        deduce::{Step, Take},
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
];

/// A child can list the orders of this many towers, and a sentence can name this many orders.
const MOST_GAPS: usize = 4;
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
}

impl Sights {
    /// A 1 stands by the tallest tower, an n by a staircase, and a 2 opposite the tallest by the next tallest.
    pub(super) fn telling_clues(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        let (square, size) = (notes.square, notes.square.size);
        for (end, clue) in self.clues() {
            let front = end.cell(square, 0);
            if clue == 1 && notes.is_blank(front) {
                take(
                    notes,
                    Step::of_clue(&SEE_ONE, SightWhy::SeeOne(end), Effect::fill(front, size - 1)),
                )?;
            } else if clue == size && notes.gaps(end.line) > 0 {
                let effect = Effect::fill_all(
                    end.cells(square).zip(0..).filter(|&(cell, _)| notes.is_blank(cell)),
                );
                take(notes, Step::of_clue(&SEE_ALL, SightWhy::SeeAll(end), effect))?;
            } else if clue == 2
                && notes.is_blank(front)
                && notes.pick(end.cell(square, size - 1)) == Some(size - 1)
            {
                take(
                    notes,
                    Step::of_clue(&SEE_TWO, SightWhy::SeeTwo(end), Effect::fill(front, size - 2)),
                )?;
            }
        }
        NO_MORE
    }

    /// A line has two gaps, and only one way round suits its clue.
    pub(super) fn two_left(&self, notes: &mut Notes, take: &mut impl Take<SightWhy>) -> Flow {
        for (end, clue) in self.clues() {
            if notes.gaps(end.line) == 2 {
                let (line, choices) =
                    (Line::of(notes, end.line), [notes.missing(end.line); MOST_GAPS]);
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

    /// A tall tower near the clue would hide too many.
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
        let one_clue = self.clues().map(|(end, clue)| (&FEW_ORDERS, end.line, only(end, clue)));
        let lines = notes
            .square
            .grid
            .lines()
            .map(|line| (&BOTH_CLUES, line, End::both(line).map(|end| self.clue(end))));
        for (technique, number, clues) in
            one_clue.chain(lines.filter(|(.., clues)| !clues.contains(&None)))
        {
            if (3..=MOST_GAPS).contains(&notes.gaps(number)) {
                let line = Line::of(notes, number);
                let effect =
                    line.leaves(clues, &line.gaps.map(|cell| notes.open(cell)), MOST_ORDERS);
                if let Some(effect) =
                    effect.map(|left| line.effect(left)).filter(|it| notes.gains_from(it))
                {
                    take(
                        notes,
                        Step::of_clue(technique, SightWhy::Orders { line: number, clues }, effect),
                    )?;
                }
            }
        }
        NO_MORE
    }
}

/// A line's clues, near and far, with all but this one left out.
fn only(end: End, clue: usize) -> [Option<usize>; 2] {
    if end.far { [None, Some(clue)] } else { [Some(clue), None] }
}

/// A row or column with a few gaps, in reading order.
pub struct Line {
    size: usize,
    towers: [usize; LARGEST_SIZE],
    /// The cell of each gap, and its place along the line.
    gaps: [usize; MOST_GAPS],
    places: [usize; MOST_GAPS],
    gap_count: usize,
}

impl Line {
    pub fn of(notes: &Notes, line: usize) -> Self {
        let size = notes.square.size;
        let mut this = Self {
            size,
            towers: [0; LARGEST_SIZE],
            gaps: [0; MOST_GAPS],
            places: [0; MOST_GAPS],
            gap_count: 0,
        };
        for (place, cell) in notes.square.cells_of(line).enumerate() {
            match notes.pick(cell) {
                Some(tower) => this.towers[place] = tower,
                None if this.gap_count < MOST_GAPS => {
                    (this.gaps[this.gap_count], this.places[this.gap_count]) = (cell, place);
                    this.gap_count += 1;
                }
                None => {}
            }
        }
        this
    }

    pub fn gaps(&self) -> &[usize] {
        &self.gaps[..self.gap_count]
    }

    /// Visits each order that suits the clues, with the gaps filled from their choices.
    pub fn each_order(
        &self,
        clues: [Option<usize>; 2],
        choices: &[Bits],
        mut visit: impl FnMut(&[usize]) -> Flow,
    ) -> Flow {
        self.fill_from(0, &mut { self.towers }, Bits::NONE, choices, &mut |towers| {
            let suits = clues[0].is_none_or(|clue| seen(towers.iter().copied()) == clue)
                && clues[1].is_none_or(|clue| seen(towers.iter().rev().copied()) == clue);
            if suits { visit(towers) } else { NO_MORE }
        })
    }

    /// What each gap can be, if there are at most `most` orders.
    fn leaves(
        &self,
        clues: [Option<usize>; 2],
        choices: &[Bits],
        most: usize,
    ) -> Option<[Bits; MOST_GAPS]> {
        let (mut left, mut orders) = ([Bits::NONE; MOST_GAPS], 0);
        let flow = self.each_order(clues, choices, |towers| {
            left.iter_mut()
                .zip(self.places)
                .for_each(|(picks, place)| *picks |= Bits::only(towers[place]));
            orders += 1;
            if orders > most { Flow::Break(()) } else { NO_MORE }
        });
        (flow.is_continue() && orders > 0).then_some(left)
    }

    fn effect(&self, left: [Bits; MOST_GAPS]) -> Effect {
        Effect::leaving(self.gaps().iter().copied().zip(left))
    }

    fn fill_from(
        &self,
        gap: usize,
        towers: &mut [usize; LARGEST_SIZE],
        used: Bits,
        choices: &[Bits],
        visit: &mut impl FnMut(&[usize]) -> Flow,
    ) -> Flow {
        if gap == self.gap_count {
            return visit(&towers[..self.size]);
        }
        (choices[gap] - used).iter().try_for_each(|tower| {
            towers[self.places[gap]] = tower;
            self.fill_from(gap + 1, towers, used | Bits::only(tower), choices, visit)
        })
    }
}
