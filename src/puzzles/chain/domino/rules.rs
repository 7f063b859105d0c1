//! The chain's one law: touching halves are equal.

use super::{super::count, DominoChain, face::Face};
use crate::{
    board::{Board, Part, Slot},
    curriculum::questions::Question,
    engine::Rules,
    laws::{Breach, Count, Effort},
    reason::questions::ask_about,
    refusal::Result,
    text::{Text, text},
};

impl Rules for DominoChain {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |slot: Slot| {
            let (first, second) = (board.pick(slot - 1)?, board.pick(slot)?);
            let [right, left] = self.touching(first, second)?;
            let is_not =
                if matches!(right, Face::Time(_)) { "does not match" } else { "is not equal to" };
            let text = text!("{right} {is_not} {left}", right, is_not, left).sentence();
            (!self.matches(first, second))
                .then(|| Breach::new([slot - 1, slot].map(Part::Slot), text))
        };
        board.slots().skip(1).filter_map(breach).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let matches = |first, second| self.matches(first, second);
        match self.hand.spares {
            0 => count::orders(self.hand, matches, None, effort),
            _ => count::selections(self.hand, &matches, effort),
        }
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let laid = solution.slots().filter_map(|slot| self.data.dominoes.get(solution.pick(slot)?));
        serde_json::json!(laid.collect::<Vec<_>>())
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let (first, second) = (board.pick(slot.checked_sub(1)?)?, board.pick(slot)?);
        if !self.matches(first, second) {
            let [Face::Question(question), Face::Question(Question::Number(wrong))] =
                self.touching(first, second)?
            else {
                return None;
            };
            return ask_about(question, *wrong).map(Text::of);
        }
        let is_sound =
            self.breaches(board).iter().all(|breach| !breach.parts.contains(&Part::Slot(slot)));
        is_sound.then(|| Text::of("It matches, but can you still fill every place?"))
    }
}
