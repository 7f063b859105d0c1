//! The laws that many kinds share.

use super::Law;
use crate::board::{Bits, Slot};

/// No two of these slots hold the same pick.
pub struct Different(pub Vec<Slot>);

impl Law for Different {
    fn slots(&self) -> &[Slot] {
        &self.0
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let mut taken = Bits::NONE;
        let mut once = Bits::NONE;
        let mut twice = Bits::NONE;
        for &slot in &self.0 {
            if open[slot].single().is_some() {
                if !(taken & open[slot]).is_empty() {
                    return false;
                }
                taken |= open[slot];
            }
            twice |= once & open[slot];
            once |= open[slot];
        }
        // With as many picks as slots, every pick is needed.
        let needed = if once.count() == self.0.len() { once - twice } else { Bits::NONE };
        for &slot in &self.0 {
            if open[slot].single().is_none() {
                let left = open[slot] - taken;
                open[slot] = if (left & needed).is_empty() { left } else { left & needed };
            }
        }
        once.count() >= self.0.len()
    }
}

/// The slots use up a bank, in which pick `i` has `copies[i]` cards.
pub struct Bank {
    pub slots: Vec<Slot>,
    pub copies: Vec<usize>,
}

impl Law for Bank {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        self.copies.iter().enumerate().all(|(pick, &copies)| {
            let only = Bits::only(pick);
            let laid = self.slots.iter().filter(|&&slot| open[slot] == only).count();
            let possible = self.slots.iter().filter(|&&slot| open[slot].contains(pick)).count();
            for &slot in &self.slots {
                if laid == copies && open[slot] != only {
                    open[slot] -= only;
                } else if possible == copies && open[slot].contains(pick) {
                    open[slot] = only;
                }
            }
            (laid..=possible).contains(&copies)
        })
    }

    fn cost(&self, _open: &[Bits]) -> usize {
        self.slots.len() * self.copies.len() / 2 + 1
    }
}

/// What the slots are worth adds up to a target.
pub struct Total<Worth> {
    slots: Vec<Slot>,
    target: i64,
    worth: Worth,
}

impl<Worth: Fn(Slot, usize) -> i64> Total<Worth> {
    /// `worth(slot, pick)` must be small enough that no sum overflows.
    pub fn new(slots: Vec<Slot>, target: i64, worth: Worth) -> Self {
        Self { slots, target, worth }
    }

    fn bounds(&self, slot: Slot, picks: Bits) -> (i64, i64) {
        let mut worths = picks.iter().map(|pick| (self.worth)(slot, pick));
        let first = worths.next().unwrap_or(0);
        worths.fold((first, first), |(least, most), worth| (least.min(worth), most.max(worth)))
    }
}

impl<Worth: Fn(Slot, usize) -> i64> Law for Total<Worth> {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let bounds = self.slots.iter().map(|&slot| self.bounds(slot, open[slot]));
        let (least, most) = bounds.fold((0, 0), |sum, (least, most)| (sum.0 + least, sum.1 + most));
        for &slot in &self.slots {
            let (own_least, own_most) = self.bounds(slot, open[slot]);
            let room = self.target - (most - own_most)..=self.target - (least - own_least);
            open[slot] = open[slot]
                .iter()
                .filter(|&pick| room.contains(&(self.worth)(slot, pick)))
                .collect();
        }
        (least..=most).contains(&self.target)
    }

    fn cost(&self, open: &[Bits]) -> usize {
        self.slots.iter().map(|&slot| open[slot].count()).sum::<usize>() + 2
    }
}

/// Any test of the slots' picks. It narrows by trying every way, once there are few enough.
pub struct Holds<Test> {
    slots: Vec<Slot>,
    test: Test,
}

impl<Test: Fn(&[usize]) -> bool> Holds<Test> {
    const MOST_WAYS: usize = 2048;

    /// `test` gets a pick for each slot, in order.
    pub fn new(slots: Vec<Slot>, test: Test) -> Self {
        Self { slots, test }
    }

    fn ways(&self, open: &[Bits]) -> Option<usize> {
        let within_reach = |ways: usize, &slot: &Slot| {
            Some(ways * open[slot].count()).filter(|&ways| ways <= Self::MOST_WAYS)
        };
        self.slots.iter().try_fold(1, within_reach)
    }

    fn try_all(&self, open: &[Bits], picks: &mut Vec<usize>, supported: &mut [Bits]) -> bool {
        let Some(&slot) = self.slots.get(picks.len()) else { return (self.test)(picks) };
        let mut holds = false;
        for pick in open[slot].iter() {
            picks.push(pick);
            let works = self.try_all(open, picks, supported);
            picks.pop();
            if works {
                supported[picks.len()] |= Bits::only(pick);
                holds = true;
            }
        }
        holds
    }
}

impl<Test: Fn(&[usize]) -> bool> Law for Holds<Test> {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        if self.ways(open).is_none() {
            return true;
        }
        let mut supported = vec![Bits::NONE; self.slots.len()];
        let holds = self.try_all(open, &mut Vec::new(), &mut supported);
        for (&slot, picks) in self.slots.iter().zip(supported) {
            open[slot] &= picks;
        }
        holds
    }

    fn cost(&self, open: &[Bits]) -> usize {
        (self.slots.len() + 1) * (self.ways(open).unwrap_or(0) + 1)
    }
}
