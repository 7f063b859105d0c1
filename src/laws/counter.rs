//! A puzzle's laws together: which are broken, and how many boards keep them all.

use std::collections::VecDeque;

use super::{Count, Effort, Law, holders::Holders};
use crate::{
    board::{Bits, Board, Slot},
    refusal::Result,
};

/// Each law has a tag, by which the kind knows what to say when it is broken.
pub struct Laws<'a, Tag> {
    /// The picks that each slot may hold.
    picks: Vec<Bits>,
    laws: Vec<(Tag, Box<dyn Law + 'a>)>,
}

impl<'a, Tag: Clone> Laws<'a, Tag> {
    pub fn new(picks: Vec<Bits>) -> Self {
        Self { picks, laws: Vec::new() }
    }

    pub fn add(&mut self, tag: Tag, law: impl Law + 'a) {
        self.laws.push((tag, Box::new(law)));
    }

    /// The laws that, each taken alone, can no longer hold on this board.
    pub fn broken(&self, board: &Board) -> Vec<Tag> {
        let open = self.open(board);
        let broken = self.laws.iter().filter(|(_, law)| !law.narrow(&mut open.clone()));
        broken.map(|(tag, _)| tag.clone()).collect()
    }

    /// Counts the ways to finish the board, stopping at two.
    pub fn count(&self, board: &Board, effort: &mut Effort) -> Result<Count<Board>> {
        let watchers = Holders::of(self.picks.len(), self.laws.iter().map(|(_, law)| law.slots()));
        let mut search = Search {
            laws: self.laws.iter().map(|(_, law)| &**law).collect(),
            weights: watchers.counts().map(|laws| laws + 1).collect(),
            watchers,
            queue: (0..self.laws.len()).collect(),
            queued: vec![true; self.laws.len()],
            before: Vec::new(),
            found: Count::None,
            effort,
        };
        let open = self.open(board);
        if !open.iter().any(Bits::is_empty) {
            search.explore(open)?;
        }
        Ok(search.found)
    }

    fn open(&self, board: &Board) -> Vec<Bits> {
        self.picks
            .iter()
            .enumerate()
            .map(|(slot, &picks)| board.pick(slot).map_or(picks, Bits::only))
            .collect()
    }
}

struct Search<'a> {
    laws: Vec<&'a dyn Law>,
    /// For each slot, the laws about it.
    watchers: Holders,
    /// How often each slot's laws have failed. Trying troublesome slots first keeps the search short.
    weights: Vec<usize>,
    queue: VecDeque<usize>,
    queued: Vec<bool>,
    before: Vec<Bits>,
    found: Count<Board>,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn explore(&mut self, mut open: Vec<Bits>) -> Result<()> {
        while !self.found.is_many() && self.settle(&mut open)? {
            self.effort.spend(open.len())?;
            let undecided = (0..open.len()).filter(|&slot| open[slot].single().is_none());
            let Some(slot) =
                undecided.min_by_key(|&slot| (open[slot].count() << 20) / self.weights[slot])
            else {
                self.found.add(Board::of_picks(open.iter().map(|picks| picks.first())));
                break;
            };
            let tried = open[slot].iter().take(1).collect();
            let mut branch = open.clone();
            branch[slot] = tried;
            self.wake(slot);
            self.explore(branch)?;
            open[slot] -= tried;
            self.wake(slot);
        }
        Ok(())
    }

    /// Applies the waiting laws until none narrows anything. False if one cannot hold.
    fn settle(&mut self, open: &mut [Bits]) -> Result<bool> {
        while let Some(number) = self.queue.pop_front() {
            self.queued[number] = false;
            let law = self.laws[number];
            let slots = law.slots();
            self.effort.spend(law.cost(open))?;
            self.before.clear();
            self.before.extend(slots.iter().map(|&slot| open[slot]));
            if !law.narrow(open) || slots.iter().any(|&slot| open[slot].is_empty()) {
                for &slot in slots {
                    self.weights[slot] += 1;
                }
                for waiting in self.queue.drain(..) {
                    self.queued[waiting] = false;
                }
                return Ok(false);
            }
            for (place, &slot) in slots.iter().enumerate() {
                if open[slot] != self.before[place] {
                    self.wake(slot);
                }
            }
        }
        Ok(true)
    }

    fn wake(&mut self, slot: Slot) {
        for &number in &self.watchers[slot] {
            if !std::mem::replace(&mut self.queued[number], true) {
                self.queue.push_back(number);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::laws::{Different, Holds, Total};

    /// Three different digits that add to `total`, in rising order.
    fn rising_digits(total: i64) -> Laws<'static, &'static str> {
        let mut laws = Laws::new(vec![Bits::below(10); 3]);
        laws.add("different", Different(vec![0, 1, 2]));
        laws.add("total", Total::new(vec![0, 1, 2], total, |_, pick| pick as i64));
        laws.add("rising", Holds::new(vec![0, 1, 2], |picks| picks.is_sorted()));
        laws
    }

    #[test]
    fn counts_none_one_and_many() {
        let count =
            |total| rising_digits(total).count(&Board::blank(3), &mut Effort::full()).unwrap();
        assert_eq!(count(2), Count::None);
        assert_eq!(count(4), Count::One(Board::of_picks([0, 1, 3])));
        assert!(count(5).is_many());
    }

    #[test]
    fn names_only_the_laws_that_are_broken() {
        assert_eq!(
            rising_digits(12).broken(&Board::of_picks([Some(4), Some(4), None])),
            ["different"]
        );
        assert_eq!(rising_digits(3).broken(&Board::of_picks([Some(4), None, None])), ["total"]);
    }

    #[test]
    fn stops_when_the_effort_is_spent() {
        assert!(rising_digits(12).count(&Board::blank(3), &mut Effort::of(5)).is_err());
    }
}
