//! A puzzle's laws together: which are broken, and how many boards keep them all.

use std::collections::VecDeque;

use super::{Count, Effort, Law, holders::Holders};
use crate::{
    board::{Bits, Board, Slot},
    refusal::{Result, require},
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
        let bookmark = effort.take_bookmark().unwrap_or_else(|| {
            let open = self.open(board);
            let is_possible = !open.iter().any(Bits::is_empty);
            Bookmark {
                branches: Vec::from_iter(is_possible.then_some(Branch { open, narrowed: None })),
                weights: watchers.counts().map(|laws| laws + 1).collect(),
                found: Count::None,
            }
        });
        let search = Search {
            laws: self.laws.iter().map(|(_, law)| &**law).collect(),
            watchers,
            queue: VecDeque::with_capacity(self.laws.len()),
            queued: vec![false; self.laws.len()],
            before: Vec::new(),
            so_far: bookmark,
            effort,
        };
        search.explore()
    }

    fn open(&self, board: &Board) -> Vec<Bits> {
        self.picks
            .iter()
            .enumerate()
            .map(|(slot, &picks)| board.pick(slot).map_or(picks, Bits::only))
            .collect()
    }
}

/// How far a search has got.
#[derive(Clone)]
pub(super) struct Bookmark {
    /// Those that are still to be explored, the next last.
    branches: Vec<Branch>,
    /// How often each slot's laws have failed. Trying troublesome slots first keeps the search short.
    weights: Vec<usize>,
    found: Count<Board>,
}

impl Bookmark {
    pub(super) fn is_at_the_end(&self) -> bool {
        self.branches.is_empty() || self.found.is_many()
    }
}

#[derive(Clone)]
struct Branch {
    open: Vec<Bits>,
    /// The slot that has lost picks since the laws were applied. With none, they never have been.
    narrowed: Option<Slot>,
}

struct Search<'a> {
    laws: Vec<&'a dyn Law>,
    /// For each slot, the laws about it.
    watchers: Holders,
    queue: VecDeque<usize>,
    queued: Vec<bool>,
    before: Vec<Bits>,
    so_far: Bookmark,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn explore(mut self) -> Result<Count<Board>> {
        while !self.so_far.found.is_many()
            && let Some(Branch { mut open, narrowed }) = self.so_far.branches.pop()
        {
            match narrowed {
                Some(slot) => self.wake(slot),
                None => self.wake_all(),
            }
            if self.settle(&mut open)? {
                self.effort.spend(open.len())?;
                self.fork(open);
            }
            if self.effort.is_time_to_break_off() {
                break;
            }
        }
        self.effort.keep_bookmark(&self.so_far);
        require!(self.so_far.is_at_the_end(), "the count has not finished");
        Ok(self.so_far.found)
    }

    /// Into a slot's first pick, and then its others. With nothing undecided, it is a solution.
    fn fork(&mut self, mut open: Vec<Bits>) {
        let Bookmark { branches, weights, found } = &mut self.so_far;
        let undecided = (0..open.len()).filter(|&slot| open[slot].single().is_none());
        let Some(slot) = undecided.min_by_key(|&slot| (open[slot].count() << 20) / weights[slot])
        else {
            return found.add(Board::of_picks(open.iter().map(|picks| picks.first())));
        };
        let tried = open[slot].iter().take(1).collect();
        let mut first = open.clone();
        first[slot] = tried;
        open[slot] -= tried;
        branches.extend([open, first].map(|open| Branch { open, narrowed: Some(slot) }));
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
                    self.so_far.weights[slot] += 1;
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

    fn wake_all(&mut self) {
        self.queue.extend(0..self.laws.len());
        self.queued.fill(true);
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
    fn a_count_that_breaks_off_goes_on_to_the_same_end() {
        for total in [4, 12, 23] {
            let count = |effort: &mut _| rising_digits(total).count(&Board::blank(3), effort);
            let mut effort = Effort::full();
            assert!(effort.stretch(1, count).is_none());
            let in_stretches = (0..1000).find_map(|_| effort.stretch(1, count));
            assert_eq!(in_stretches.unwrap().unwrap(), count(&mut Effort::full()).unwrap());
        }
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
        let count = |effort: &mut _| rising_digits(12).count(&Board::blank(3), effort);
        assert!(count(&mut Effort::of(5)).is_err());
        let mut effort = Effort::of(60);
        assert!((0..60).find_map(|_| effort.stretch(1, count)).unwrap().is_err());
    }
}
