//! The pyramid's techniques, and its levels.

use super::{
    Pyramid, explain,
    wall::{Trio, Wall},
};
use crate::{
    board::{Board, Edit, Slot, Source},
    engine::{Level, Reasoning, Surface, Trail},
    num::{Calculation, Num, Op},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const ADD_UP: Technique = Technique::plain("add-up");
pub const SUBTRACT_DOWN: Technique = Technique::plain("subtract-down");
pub const MULTIPLY_UP: Technique = Technique::plain("multiply-up");
pub const DIVIDE_DOWN: Technique = Technique::plain("divide-down");
pub const TOP_AND_CORNERS: Technique = Technique::hard("top-and-corners");
pub const TECHNIQUES: &[&Technique] =
    &[&ADD_UP, &SUBTRACT_DOWN, &MULTIPLY_UP, &DIVIDE_DOWN, &TOP_AND_CORNERS];

const LETTERS: [char; 6] = ['n', 'm', 'k', 'y', 'w', 'z'];

/// A brick that is filled in, and its number.
pub type Known = (Slot, Num);

pub enum Why {
    Up {
        left: Known,
        right: Known,
    },
    Down {
        parent: Known,
        sibling: Known,
    },
    /// `twice` is what is left of the top without the corners.
    Corners {
        top: Known,
        left: Known,
        right: Known,
        twice: Num,
    },
}

type Step = Deduction<(Why, Num)>;

impl Reasoning for Pyramid {
    type Why = (Why, Num);

    fn deduce(&self, board: &Board, found: Found<Self::Why>) -> Flow {
        for technique in [Self::work_up, Self::work_down, Self::top_and_corners] {
            self.wall
                .trios()
                .filter_map(|trio| technique(self, board, trio))
                .try_for_each(&mut *found)?;
        }
        NO_MORE
    }

    fn explain(&self, _board: &Board, deduction: &Step) -> Words {
        let (why, answer) = &deduction.why;
        let slot = deduction.edits[0].slot;
        explain::words(self.op(), why, (slot, *answer), self.letter(slot))
    }

    /// Nothing on a plain wall says that algebra is needed, or where.
    fn least_level(&self, trail: &Trail) -> Level {
        if trail.hard_steps() > 0 && !self.data.letters { Level::Standard } else { Level::Easy }
    }

    fn grade(&self, trail: &Trail) -> Option<Level> {
        let rows = self.wall.rows;
        Some(match trail.hard_steps() {
            // A teacher's own wall may need no working back at all.
            0 if trail.uses(&SUBTRACT_DOWN) + trail.uses(&DIVIDE_DOWN) == 0 => Level::Easy,
            0 => level_of_depth(
                rows,
                depth(self.wall, self.bricks().map(|brick| brick.is_some()).collect())?,
            ),
            // The step is easier to spot when its three bricks are all givens.
            1 if self
                .wall
                .trios()
                .any(|trio| self.top_and_corners(&self.start(), trio).is_some()) =>
            {
                Level::Easy
            }
            count => Level::of_hard_steps(count),
        })
    }
}

impl Pyramid {
    pub(super) fn lettered(&self) -> &[Slot] {
        self.lettered.get_or_init(|| {
            let mut board = self.start();
            let mut slots = Vec::new();
            while let Some(step) = self.first_deduction(&board).filter(|_| self.data.letters) {
                slots.extend(step.technique.hard.then_some(step.edits[0].slot));
                board.apply(&step.edits, Source::Shown);
            }
            slots.truncate(LETTERS.len() - 1);
            slots
        })
    }

    /// Its own, or the next that is not on the wall.
    pub(super) fn letter(&self, slot: Slot) -> char {
        let lettered = self.lettered();
        LETTERS[lettered.iter().position(|&other| other == slot).unwrap_or(lettered.len())]
    }

    /// The working up and down of the walkthrough. Leaving out its words makes this quick enough
    /// for a builder to try many bottom rows.
    pub(super) fn calculations(&self) -> Vec<Calculation> {
        let mut board = self.start();
        let mut calculations = Vec::new();
        while let Some(Deduction { edits, why: (why, answer), .. }) = self.first_deduction(&board) {
            calculations.extend(match why {
                Why::Up { left, right } => {
                    Some(Calculation::new(left.1, self.op(), right.1, answer))
                }
                Why::Down { parent, sibling } => {
                    Some(Calculation::new(parent.1, self.op().inverse(), sibling.1, answer))
                }
                Why::Corners { .. } => None,
            });
            board.apply(&edits, Source::Shown);
        }
        calculations
    }

    /// A missing brick is made from the two beneath it.
    fn work_up(&self, board: &Board, trio: Trio) -> Option<Step> {
        let left = known(board, trio.left)?;
        let right = known(board, trio.right)?;
        let technique = if self.op() == Op::Add { &ADD_UP } else { &MULTIPLY_UP };
        let number = self.calculate(left.1, self.op(), right.1)?;
        fill(board, trio.parent, number, technique, Why::Up { left, right })
    }

    /// A missing brick is its parent without the brick beside it.
    fn work_down(&self, board: &Board, trio: Trio) -> Option<Step> {
        let parent = known(board, trio.parent)?;
        let (missing, beside) = if board.is_blank(trio.left) {
            (trio.left, trio.right)
        } else {
            (trio.right, trio.left)
        };
        let sibling = known(board, beside)?;
        let technique = if self.op() == Op::Add { &SUBTRACT_DOWN } else { &DIVIDE_DOWN };
        let number = self.calculate(parent.1, self.op().inverse(), sibling.1)?;
        fill(board, missing, number, technique, Why::Down { parent, sibling })
    }

    /// The top of three rows is both bottom corners, and the brick between them twice.
    fn top_and_corners(&self, board: &Board, trio: Trio) -> Option<Step> {
        let below_left = Wall::trio(trio.left);
        let below_right = Wall::trio(trio.right);
        if self.op() != Op::Add || !self.wall.bricks().contains(&below_right.right) {
            return None;
        }
        let top = known(board, trio.parent)?;
        let left = known(board, below_left.left)?;
        let right = known(board, below_right.right)?;
        let twice =
            self.calculate(self.calculate(top.1, Op::Subtract, left.1)?, Op::Subtract, right.1)?;
        let number = self.calculate(twice, Op::Divide, Num::whole(2))?;
        fill(
            board,
            below_left.right,
            number,
            &TOP_AND_CORNERS,
            Why::Corners { top, left, right, twice },
        )
    }

    fn calculate(&self, left: Num, op: Op, right: Num) -> Option<Num> {
        Some(Num::new(op.apply(left.value, right.value)?, self.form))
    }
}

fn known(board: &Board, slot: Slot) -> Option<Known> {
    Some((slot, board.number(slot)?))
}

fn fill(
    board: &Board,
    slot: Slot,
    number: Num,
    technique: &'static Technique,
    why: Why,
) -> Option<Step> {
    board.is_blank(slot).then(|| Deduction {
        technique,
        edits: vec![Edit::number(slot, number)],
        why: (why, number),
    })
}

/// The longer the chain of bricks that wait for one another, the harder the next is to find.
pub fn level_of_depth(rows: usize, depth: usize) -> Level {
    if depth <= (rows - 2).max(1) {
        Level::Easy
    } else if depth <= 2 * rows - 4 {
        Level::Standard
    } else {
        Level::Challenge
    }
}

/// The rounds that working up and down take, when each round fills every brick that it can.
/// `None` if they do not finish the wall.
pub fn depth(wall: Wall, mut filled: Vec<bool>) -> Option<usize> {
    let mut rounds = 0;
    while filled.contains(&false) {
        let ready = wall
            .trios()
            .filter(|trio| trio.slots().iter().filter(|&&slot| filled[slot]).count() == 2);
        let next: Vec<Slot> = ready.flat_map(Trio::slots).collect();
        if next.is_empty() {
            return None;
        }
        for slot in next {
            filled[slot] = true;
        }
        rounds += 1;
    }
    Some(rounds)
}
