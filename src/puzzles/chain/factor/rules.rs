//! The chain's one law: every link holds.

use std::ops::Range;

use super::{super::count, FactorChain, Rule};
use crate::{
    board::{Board, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    reason::Claim,
    refusal::Result,
    text::Text,
};

impl Rules for FactorChain {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let rule = self.data.rule;
        let full = self.links().filter_map(|slots| Some((self.laid(board, slots.clone())?, slots)));
        let broken = full.filter(|(link, _)| !rule.holds(link));
        broken
            .map(|(link, slots)| Breach::new(slots.map(Part::Slot), rule.complaint(&link)))
            .collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let holds = |slots: &Range<Slot>| {
            self.laid(board, slots.clone()).is_some_and(|link| self.data.rule.holds(&link))
        };
        self.links().filter(holds).map(|slots| slots.map(Part::Slot).collect()).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let rule = self.data.rule;
        let is_family = |trio: [usize; 3]| rule.holds(&trio.map(|card| self.numbers[card]));
        let may_follow =
            |a: usize, b: usize| rule.may_touch(self.numbers[a], self.numbers[b], &self.numbers);
        count::orders(
            self.hand,
            may_follow,
            (rule == Rule::FactFamily).then_some(&is_family),
            effort,
        )
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.laid(solution, solution.slots()))
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |slots: Range<Slot>| {
            let link = self.laid(board, slots.clone())?;
            Some(self.data.rule.answer(&link)?.given_by(slots))
        };
        self.links().filter(|slots| slots.contains(&slot)).filter_map(claim).collect()
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let is_sound =
            self.breaches(board).iter().all(|breach| !breach.parts.contains(&Part::Slot(slot)));
        is_sound.then(|| Text::of("With this card here, can you still lay all the others?"))
    }
}

impl FactorChain {
    pub(super) fn links(&self) -> impl Iterator<Item = Range<Slot>> {
        let span = self.data.rule.span();
        (0..self.hand.size() - 1).step_by(span - 1).map(move |first| first..first + span)
    }

    /// The numbers in these places, if all are filled.
    pub(super) fn laid(&self, board: &Board, slots: Range<Slot>) -> Option<Vec<i64>> {
        slots.map(|slot| Some(self.numbers[board.pick(slot)?])).collect()
    }
}
