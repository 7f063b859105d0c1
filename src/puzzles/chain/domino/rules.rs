//! The chain's one law: touching halves are equal.

use super::{super::count, super::pictured, DominoChain, face::Face};
use crate::{
    board::{Board, Part, Slot},
    curriculum::questions::Question,
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

impl Rules for DominoChain {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |slot: Slot| {
            let first = board.pick(slot - 1)?;
            let second = board.pick(slot)?;
            let [right, left] = self.touching(first, second)?;
            let is_not =
                if matches!(right, Face::Time(_)) { "does not match" } else { "is not equal to" };
            let text = text!("{right} {is_not} {left}", right, is_not, left).sentence();
            (!self.matches(first, second))
                .then(|| Breach::new([slot - 1, slot].map(Part::Slot), text))
        };
        board.slots().skip(1).filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let link = |slot: Slot| {
            let is_match = self.matches(board.pick(slot - 1)?, board.pick(slot)?);
            is_match.then(|| vec![Part::Slot(slot - 1), Part::Slot(slot)])
        };
        board.slots().skip(1).filter_map(link).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(match self.data.start {
            Face::Time(_) => pictured::times(),
            _ => pictured::numbers(),
        })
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

    /// A domino answers each neighbour that it touches.
    fn asks_questions(&self) -> bool {
        true
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |later: Slot| {
            let earlier = later.checked_sub(1)?;
            let answer = self.answer_between(board.pick(earlier)?, board.pick(later)?)?;
            Some(answer.given_by([earlier, later]))
        };
        board.slots().skip(slot).take(2).filter_map(claim).collect()
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let first = board.pick(slot.checked_sub(1)?)?;
        let second = board.pick(slot)?;
        if !self.matches(first, second) {
            return Some(Text::of(self.answer_between(first, second)?.slip()?.question()));
        }
        let is_sound =
            self.breaches(board).iter().all(|breach| !breach.parts.contains(&Part::Slot(slot)));
        is_sound.then(|| Text::of("It matches, but can you still fill every place?"))
    }

    /// A domino is asked only about the link before it.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        self.question(board, slot).filter(|_| breach.parts.last() == Some(&Part::Slot(slot)))
    }
}

impl DominoChain {
    fn answer_between(&self, first: usize, second: usize) -> Option<Answer> {
        let [right, left] = self.touching(first, second)?;
        let is_match = self.matches(first, second);
        let calculated = |asked: &Face, given: &Face| match (asked, given) {
            (Face::Question(Question::Number(_) | Question::Measure(_)), _) => None,
            (Face::Question(question), Face::Question(Question::Number(entry))) => {
                Answer::to_question(question, *entry)
            }
            _ => None,
        };
        let answer = calculated(right, left).or_else(|| calculated(left, right));
        let answer = answer.filter(|answer| answer.is_right() == is_match);
        Some(answer.unwrap_or_else(|| Answer::equating(right, left, is_match)))
    }
}
