//! The combinations that fill the gaps of a cage. Two orders of the same numbers count as one.

use std::collections::BTreeSet;

use super::{Cage, Caged, sums};
use crate::{
    board::Bits,
    num::Op,
    puzzles::latin::{
        notes::{Effect, Notes},
        square::Square,
    },
    reason::{Flow, NO_MORE},
};

/// A child can list the combinations for this many gaps.
pub const MOST_GAPS: usize = 4;
/// A sentence can name this many.
pub const MOST_COMBINATIONS: usize = 4;

type Picks = [usize; MOST_GAPS];

/// The blank cells of a cage, and what they have to make.
pub struct Gaps<'a> {
    square: &'a Square,
    cage: &'a Cage,
    is_killer: bool,
    cells: [usize; MOST_GAPS],
    count: usize,
    /// What the gaps must add or multiply to. In a − or ÷ cage it is the other number, once that is
    /// known.
    pub rest: i64,
    /// What the cage's own numbers leave for each gap.
    pub choices: [Bits; MOST_GAPS],
}

impl<'a> Gaps<'a> {
    /// `None` if the cage has no gap, or too many.
    pub fn of(caged: &Caged, cage: &'a Cage, notes: &Notes<'a>) -> Option<Self> {
        let square = notes.square;
        let mut gaps = Self {
            square,
            cage,
            is_killer: caged.is_killer,
            cells: [0; MOST_GAPS],
            count: 0,
            rest: cage.target,
            choices: [square.all; MOST_GAPS],
        };
        for &cell in cage.cells.iter().filter(|&&cell| notes.is_blank(cell)) {
            *gaps.cells.get_mut(gaps.count)? = cell;
            gaps.count += 1;
        }
        if gaps.count == 0 {
            return None;
        }
        for (cell, pick) in cage.cells.iter().filter_map(|&cell| Some((cell, notes.pick(cell)?))) {
            gaps.rest = gaps.after(gaps.rest, pick)?;
            for gap in 0..MOST_GAPS {
                gaps.choices[gap] -= Bits::only(pick).when(gaps.must_differ(cell, gaps.cells[gap]));
            }
        }
        Some(gaps)
    }

    pub fn cells(&self) -> &[usize] {
        &self.cells[..self.count]
    }

    /// The choices that the rest of the board leaves too.
    pub fn open(&self, notes: &Notes) -> [Bits; MOST_GAPS] {
        std::array::from_fn(|gap| self.choices[gap] & notes.open(self.cells[gap]))
    }

    /// What each gap can be, if there are at most `most` combinations.
    pub fn leaves(&self, choices: &[Bits], most: usize) -> Option<[Bits; MOST_GAPS]> {
        if self.is_killer {
            self.left_by_sets(&choices[..self.count], most)
        } else {
            self.left_by_fillings(choices, most)
        }
    }

    /// With no repeats a combination is a set, and there are far fewer sets than fillings.
    fn left_by_sets(&self, choices: &[Bits], most: usize) -> Option<[Bits; MOST_GAPS]> {
        let mut left = [Bits::NONE; MOST_GAPS];
        let mut found = 0;
        let any_gap = choices.iter().fold(Bits::NONE, |all, &picks| all | picks);
        for &set in sums::sets(self.square.size, self.count, self.rest) {
            if (set - any_gap).is_empty()
                && let Some(shares) = sums::shared_out(set, choices)
            {
                if found == most {
                    return None;
                }
                found += 1;
                left = std::array::from_fn(|gap| left[gap] | shares[gap]);
            }
        }
        (found > 0).then_some(left)
    }

    fn left_by_fillings(&self, choices: &[Bits], most: usize) -> Option<[Bits; MOST_GAPS]> {
        let mut left = [Bits::NONE; MOST_GAPS];
        let mut known = [0; MOST_COMBINATIONS];
        let mut found = 0;
        let flow = self.fill_from(0, self.rest, &mut [0; MOST_GAPS], choices, &mut |picks| {
            // Four bits count the copies of each number.
            let tally: u64 = picks.iter().map(|pick| 1 << (4 * pick)).sum();
            if !known.contains(&tally) {
                if found == most {
                    return Flow::Break(());
                }
                known[found] = tally;
                found += 1;
            }
            for (left, &pick) in left.iter_mut().zip(picks) {
                *left |= Bits::only(pick);
            }
            NO_MORE
        });
        (flow.is_continue() && found > 0).then_some(left)
    }

    /// What the only gap can be.
    pub fn last_effect(&self) -> Option<Effect> {
        let picks = self.choices[0] & self.finishing(self.rest);
        (!picks.is_empty()).then(|| Effect::leaving([(self.cells[0], picks)].into_iter()))
    }

    /// The effect of leaving the gaps these picks, if that fills or narrows any.
    pub fn gain(&self, left: [Bits; MOST_GAPS], notes: &Notes) -> Option<Effect> {
        let gaps = self.cells().iter().copied().zip(left);
        let is_news = |(cell, picks): (usize, Bits)| {
            picks.single().is_some() || !(notes.open(cell) - picks).is_empty()
        };
        gaps.clone().any(is_news).then(|| Effect::leaving(gaps))
    }

    /// The picks of every combination, the lowest first.
    pub fn combinations(&self, choices: &[Bits]) -> BTreeSet<Vec<usize>> {
        let mut combinations = BTreeSet::new();
        let _ = self.fill_from(0, self.rest, &mut [0; MOST_GAPS], choices, &mut |picks| {
            let mut sorted = picks.to_vec();
            sorted.sort_unstable();
            combinations.insert(sorted);
            NO_MORE
        });
        combinations
    }

    fn fill_from(
        &self,
        gap: usize,
        rest: i64,
        picks: &mut Picks,
        choices: &[Bits],
        visit: &mut impl FnMut(&[usize]) -> Flow,
    ) -> Flow {
        let is_last = gap + 1 == self.count;
        let mut open = choices[gap] & if is_last { self.finishing(rest) } else { self.square.all };
        for (&cell, &pick) in self.cells.iter().zip(&picks[..gap]) {
            if self.must_differ(cell, self.cells[gap]) {
                open -= Bits::only(pick);
            }
        }
        for pick in open.iter() {
            picks[gap] = pick;
            if is_last {
                visit(&picks[..self.count])?;
            } else if let Some(rest) = self.after(rest, pick) {
                self.fill_from(gap + 1, rest, picks, choices, visit)?;
            }
        }
        NO_MORE
    }

    /// The rest once one more cell holds this pick. `None` if it cannot.
    fn after(&self, rest: i64, pick: usize) -> Option<i64> {
        let number = pick as i64 + 1;
        match self.cage.op {
            Op::Add => (rest > number).then(|| rest - number),
            Op::Multiply => (rest % number == 0).then(|| rest / number),
            Op::Subtract | Op::Divide => Some(number),
        }
    }

    /// The picks with which the last gap makes the target.
    fn finishing(&self, rest: i64) -> Bits {
        let in_range = 1..=self.square.size as i64;
        let pick = |number: i64| {
            if in_range.contains(&number) { Bits::only(number as usize - 1) } else { Bits::NONE }
        };
        let target = self.cage.target;
        match self.cage.op {
            Op::Add | Op::Multiply => pick(rest),
            Op::Subtract => pick(rest + target) | pick(rest - target),
            Op::Divide if rest.checked_rem(target) == Some(0) => {
                pick(rest * target) | pick(rest / target)
            }
            Op::Divide => pick(rest * target),
        }
    }

    fn must_differ(&self, one: usize, other: usize) -> bool {
        self.is_killer || self.square.share_a_line(one, other)
    }
}
