//! The chain's one law: touching halves are equal.

use super::{super::count, DominoChain};
use crate::{
    board::{Board, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    refusal::Result,
    text::{Text, text},
};

impl Rules for DominoChain {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |slot: Slot| {
            let [right, left] = self.touching(board.pick(slot - 1)?, board.pick(slot)?)?;
            let text = text!(
                "{right} is not equal to {left}.",
                right = right.question,
                left = left.question
            );
            (right.worth != left.worth).then(|| Breach::new([slot - 1, slot].map(Part::Slot), text))
        };
        board.slots().skip(1).filter_map(breach).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        count::orders(self.hand, |first, second| self.matches(first, second), None, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let laid = solution.slots().filter_map(|slot| self.data.dominoes.get(solution.pick(slot)?));
        serde_json::json!(laid.collect::<Vec<_>>())
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let matches = self.matches(board.pick(slot.checked_sub(1)?)?, board.pick(slot)?);
        let is_sound =
            self.breaches(board).iter().all(|breach| !breach.parts.contains(&Part::Slot(slot)));
        (matches && is_sound).then(|| Text::of("It matches, but can you still lay all the others?"))
    }
}
