//! The pyramid's one law, and the slips that explain a brick which breaks it.

use std::collections::BTreeSet;

use super::{
    Pyramid, count, pictured,
    wall::{Trio, Wall},
};
use crate::{
    board::{Board, Part, Slot},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    num::{Form, Num, Op},
    reason::{Answer, Claim, slips::Slip},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Pyramid {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let number = |slot| {
            let number = board.number(slot)?;
            Some(if self.form == Form::Money { number.written_as(Form::Money) } else { number })
        };
        breaches(self.wall, self.op(), self.is_whole(), number)
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        met(self.wall, self.op(), board)
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        (self.op() == Op::Add).then(pictured::pyramid)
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
        let (trio, slip) = self.slipped_in(board, slot)?;
        let Slip::WrongOperation(done) = slip else { return Some(Text::of(slip.question())) };
        let done = match done {
            Op::Add => "adding",
            Op::Subtract => "taking away",
            Op::Multiply => "multiplying",
            Op::Divide => "dividing",
        };
        Some(if slot == trio.parent {
            text!(
                "That is what {done} gives, but this brick is on top. How do the two under it make it?",
                done
            )
        } else {
            let parent = board.number(trio.parent)?;
            text!(
                "That is what {done} gives, but this brick is under {parent}. What is missing to make {parent}?",
                done,
                parent
            )
        })
    }

    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        let (trio, _) = self.slipped_in(board, slot)?;
        self.question(board, slot).filter(|_| breach.parts == trio.slots().map(Part::Slot))
    }
}

impl Pyramid {
    /// The slip that explains the brick in this slot, and the first three bricks that show it.
    fn slipped_in(&self, board: &Board, slot: Slot) -> Option<(Trio, Slip)> {
        let slip = self.slip_at(board, slot)?;
        let shows_it = |&trio: &Trio| {
            self.answer_in(board, trio, slot).is_some_and(|answer| answer.slip() == Some(slip))
        };
        Some((self.wall.trios().find(shows_it)?, slip))
    }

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

/// Each three bricks that do not work, and then each brick that cannot be under another.
pub fn breaches(
    wall: Wall,
    op: Op,
    is_whole: bool,
    number: impl Fn(Slot) -> Option<Num> + Copy,
) -> Vec<Breach> {
    let text = match op {
        Op::Add => "These three bricks do not add up.",
        _ => "These two bricks do not multiply to make the one above.",
    };
    let broken = wall.trios().filter(|&trio| holds(trio, op, number) == Some(false));
    let mut breaches =
        Vec::from_iter(broken.map(|trio| Breach::new(trio.slots().map(Part::Slot), text)));
    for trio in wall.trios().filter(|&trio| holds(trio, op, number).is_none()) {
        let Some(upper) = number(trio.parent) else { continue };
        for (slot, lower) in nearest_under(wall, trio, number) {
            if let Some(text) = misfit(op, is_whole, upper, lower) {
                breaches.push(Breach::new([trio.parent, slot].map(Part::Slot), text));
            }
        }
    }
    breaches
}

/// `None` until all three bricks have a number.
fn holds(trio: Trio, op: Op, number: impl Fn(Slot) -> Option<Num>) -> Option<bool> {
    let [parent, left, right] = trio.slots().map(number);
    Some(op.apply(left?.value, right?.value) == Some(parent?.value))
}

/// The numbers that are reached by going down from a trio's parent through blank bricks alone.
fn nearest_under(wall: Wall, trio: Trio, number: impl Fn(Slot) -> Option<Num>) -> Vec<(Slot, Num)> {
    let mut nearest = Vec::new();
    let mut waiting = BTreeSet::from([trio.left, trio.right]);
    while let Some(slot) = waiting.pop_first().filter(|slot| wall.bricks().contains(slot)) {
        match number(slot) {
            Some(number) => nearest.push((slot, number)),
            None => {
                let Trio { left, right, .. } = Wall::trio(slot);
                waiting.extend([left, right]);
            }
        }
    }
    nearest
}

/// Why no other bricks could let `lower` be under `upper`. No brick is negative.
fn misfit(op: Op, is_whole: bool, upper: Num, lower: Num) -> Option<Text> {
    if op == Op::Add {
        return (lower.value > upper.value).then(|| {
            text!("{lower} is more than {upper}, so it cannot be under it.", lower, upper)
        });
    }
    let product = upper.as_whole().filter(|&product| is_whole && product != 0)?;
    (product.checked_rem(lower.as_whole()?) != Some(0))
        .then(|| text!("{lower} does not go into {upper}, so it cannot be under it.", lower, upper))
}

pub fn met(wall: Wall, op: Op, board: &Board) -> Vec<Vec<Part>> {
    let holds = |&trio: &Trio| holds(trio, op, |slot| board.number(slot)) == Some(true);
    wall.trios().filter(holds).map(|trio| trio.slots().map(Part::Slot).into()).collect()
}
