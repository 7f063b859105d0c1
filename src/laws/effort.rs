//! A budget of work, so that a count ends. Unlike a clock, it is the same on every machine.

use std::collections::VecDeque;

use super::counter::Bookmark;
use crate::refusal::{Result, refusal};

pub struct Effort {
    left: usize,
    /// During a stretch, a search of [`super::Laws`] breaks off once less than this is left.
    breaks_off_below: Option<usize>,
    /// How far each search of the last stretch got, in order. A puzzle may make several.
    earlier: VecDeque<Bookmark>,
    /// The same for this stretch.
    reached: VecDeque<Bookmark>,
}

impl Effort {
    /// A unit is about one look at one slot, 10 ns. This is a few seconds.
    pub fn full() -> Self {
        Self::of(200_000_000)
    }

    pub fn of(units: usize) -> Self {
        Self {
            left: units,
            breaks_off_below: None,
            earlier: VecDeque::new(),
            reached: VecDeque::new(),
        }
    }

    pub fn plus(self, units: usize) -> Self {
        Self::of(self.left.saturating_add(units))
    }

    pub fn spend(&mut self, units: usize) -> Result<()> {
        let too_hard = || {
            refusal!(
                "this puzzle is too hard to count in a few seconds; check its clues, or make it smaller"
            )
        };
        self.left = self.left.checked_sub(units).ok_or_else(too_hard)?;
        Ok(())
    }

    /// Gives a count about so many units. `None` if it broke off: the next stretch must then be
    /// given the same count, which goes on from there.
    pub fn stretch<T>(&mut self, units: usize, count: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.breaks_off_below = Some(self.left.saturating_sub(units));
        let counted = count(self);
        self.breaks_off_below = None;
        self.earlier = std::mem::take(&mut self.reached);
        if !self.earlier.iter().all(Bookmark::is_at_the_end) {
            return None;
        }
        self.earlier.clear();
        Some(counted)
    }

    pub(super) fn is_time_to_break_off(&self) -> bool {
        self.breaks_off_below.is_some_and(|least| self.left < least)
    }

    pub(super) fn take_bookmark(&mut self) -> Option<Bookmark> {
        self.earlier.pop_front()
    }

    pub(super) fn keep_bookmark(&mut self, bookmark: &Bookmark) {
        if self.breaks_off_below.is_some() {
            self.reached.push_back(bookmark.clone());
        }
    }
}
