//! The pyramid's one law, and the slips that explain a brick which breaks it.

use super::{Pyramid, count, wall::Trio};
use crate::{
    board::{Board, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    num::Op,
    reason::slips::{self, Slip},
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

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let mut slips =
            self.wall.trios().filter_map(|trio| Some((self.slip(board, trio, slot)?, trio)));
        let (slip, trio) = slips.next()?;
        let place = match slip {
            Slip::WrongOperation(_) if slot == trio.parent => {
                Text::of(" This brick is on top of the other two.")
            }
            Slip::WrongOperation(_) => {
                text!(" This brick is under {parent}.", parent = board.number(trio.parent)?)
            }
            _ => Text::default(),
        };
        slips
            .all(|(other, _)| other == slip)
            .then(|| text!("{ask}{place}", ask = slip.question(), place))
    }
}

impl Pyramid {
    fn slip(&self, board: &Board, trio: Trio, slot: Slot) -> Option<Slip> {
        let [parent, left, right] = trio.slots().map(|slot| board.number(slot));
        match trio.slots().iter().position(|&other| other == slot)? {
            0 => slips::diagnose(left?, self.op(), right?, parent?),
            1 => slips::diagnose(parent?, self.op().inverse(), right?, left?),
            _ => slips::diagnose(parent?, self.op().inverse(), left?, right?),
        }
    }
}
