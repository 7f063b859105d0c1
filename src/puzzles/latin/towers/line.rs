//! The orders in which the towers of a nearly full line can stand.

use super::{LARGEST_SIZE, seen};
use crate::{
    board::Bits,
    puzzles::latin::notes::{Effect, Notes},
    reason::{Flow, NO_MORE},
};

/// A child can list the orders of this many towers.
pub const MOST_GAPS: usize = 4;

/// A row or column with a few gaps, in reading order.
pub struct SightLine {
    size: usize,
    towers: [usize; LARGEST_SIZE],
    /// The cell of each gap, and its place along the line.
    gaps: [usize; MOST_GAPS],
    places: [usize; MOST_GAPS],
    gap_count: usize,
}

impl SightLine {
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
                    this.gaps[this.gap_count] = cell;
                    this.places[this.gap_count] = place;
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

    /// What the board leaves for each gap.
    pub fn open(&self, notes: &Notes) -> [Bits; MOST_GAPS] {
        self.gaps.map(|cell| notes.open(cell))
    }

    /// Every order that suits the clues, with the gaps filled from their choices.
    pub fn orders(&self, clues: [Option<usize>; 2], choices: &[Bits]) -> Vec<Vec<usize>> {
        let mut orders = Vec::new();
        let _ = self.each_order(clues, choices, |towers| {
            orders.push(towers.to_vec());
            NO_MORE
        });
        orders
    }

    fn each_order(
        &self,
        clues: [Option<usize>; 2],
        choices: &[Bits],
        mut visit: impl FnMut(&[usize]) -> Flow,
    ) -> Flow {
        let mut towers = self.towers;
        self.fill_from(0, &mut towers, Bits::NONE, choices, &mut |towers| {
            let suits = clues[0].is_none_or(|clue| seen(towers.iter().copied()) == clue)
                && clues[1].is_none_or(|clue| seen(towers.iter().rev().copied()) == clue);
            if suits { visit(towers) } else { NO_MORE }
        })
    }

    /// What each gap can be, if there are at most `most` orders.
    pub fn leaves(
        &self,
        clues: [Option<usize>; 2],
        choices: &[Bits],
        most: usize,
    ) -> Option<[Bits; MOST_GAPS]> {
        let mut left = [Bits::NONE; MOST_GAPS];
        let mut orders = 0;
        let flow = self.each_order(clues, choices, |towers| {
            for (picks, place) in left.iter_mut().zip(self.places) {
                *picks |= Bits::only(towers[place]);
            }
            orders += 1;
            if orders > most { Flow::Break(()) } else { NO_MORE }
        });
        (flow.is_continue() && orders > 0).then_some(left)
    }

    pub fn effect(&self, left: [Bits; MOST_GAPS]) -> Effect {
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
        for tower in (choices[gap] - used).iter() {
            towers[self.places[gap]] = tower;
            self.fill_from(gap + 1, towers, used | Bits::only(tower), choices, visit)?;
        }
        NO_MORE
    }
}
