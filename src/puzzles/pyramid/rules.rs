//! The pyramid's one law, and the slips that explain a brick which breaks it.

use super::{Pyramid, count, wall::Trio};
use crate::{
    board::{Board, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    num::Op,
    reason::{Answer, Claim, slips::Slip},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Pyramid {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let text = match self.op() {
            Op::Add => "These three bricks do not add up.",
            _ => "These two bricks do not multiply to make the one above.",
        };
        let broken =
            self.wall.trios().filter(|trio| match trio.slots().map(|slot| board.number(slot)) {
                [Some(parent), Some(left), Some(right)] => {
                    self.op().apply(left.value, right.value) != Some(parent.value)
                }
                _ => false,
            });
        broken.map(|trio| Breach::new(trio.slots().map(Part::Slot), text)).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        count::solutions(self, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.wall.rows_of(|slot| solution.number(slot)))
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let ways = self.wall.trios().filter_map(|trio| self.answer_in(board, trio, slot));
        Claim::likeliest(slot, ways)
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let slip = self.slip_at(board, slot)?;
        let shows_it = |&trio: &Trio| {
            self.answer_in(board, trio, slot).is_some_and(|answer| answer.slip() == Some(slip))
        };
        let trio = self.wall.trios().find(shows_it)?;
        let place = match slip {
            Slip::WrongOperation(_) if slot == trio.parent => {
                Text::of(" This brick is on top of the other two.")
            }
            Slip::WrongOperation(_) => {
                text!(" This brick is under {parent}.", parent = board.number(trio.parent)?)
            }
            _ => Text::default(),
        };
        Some(text!("{ask}{place}", ask = slip.question(), place))
    }
}

impl Pyramid {
    /// The brick in this slot, as an answer worked out from the other two.
    fn answer_in(&self, board: &Board, trio: Trio, slot: Slot) -> Option<Answer> {
        let [parent, left, right] = trio.slots().map(|slot| board.number(slot));
        match trio.slots().iter().position(|&other| other == slot)? {
            0 => Answer::to_calculation(self.op(), [left?, right?], parent?),
            1 => Answer::to_calculation(self.op().inverse(), [parent?, right?], left?),
            _ => Answer::to_calculation(self.op().inverse(), [parent?, left?], right?),
        }
    }
}
