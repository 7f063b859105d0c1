//! A puzzle of any kind, with its proof.

use std::sync::Arc;

use super::{
    Kind, Level, PicturedRule, Puzzle, Reasoning, Recipe, Rules, Surface, trail::MOST_STEPS,
};
use crate::{
    board::{Board, Part, Slot, Source},
    reason::{Deduction, Flow, NO_MORE, Step},
    rng::fingerprint,
};

#[derive(Clone)]
pub struct Game {
    pub kind: &'static Kind,
    pub surface: Arc<dyn Stored>,
    /// `None` for an activity with no one answer.
    pub proof: Option<Proof>,
    /// `None` for a teacher's own puzzle.
    pub origin: Option<Origin>,
}

/// What makes the same puzzle again.
#[derive(Clone)]
pub struct Origin {
    pub recipe: Recipe,
    pub seed: u32,
}

#[derive(Clone)]
pub struct Proof {
    pub rules: Arc<dyn Solver>,
    /// The only one.
    pub solution: Board,
    /// Whether the techniques reach it.
    pub explained: bool,
    pub level: Option<Level>,
}

impl Game {
    /// The same for two games only if they are the same puzzle.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.kind.info.id.bytes().chain(self.surface.json().to_string().into_bytes()))
    }

    /// The same for two games of a kind if they have the same answers. `None` for an activity.
    pub fn solution_fingerprint(&self) -> Option<u64> {
        if self.kind.is_activity() {
            return None;
        }
        let proof = self.proof.as_ref()?;
        let answer = proof.rules.answer(&proof.solution).to_string();
        Some(fingerprint(self.kind.info.id.bytes().chain(answer.into_bytes())))
    }

    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.surface, &other.surface)
    }

    /// `None` for a teacher's own puzzle.
    pub fn year(&self) -> Option<u8> {
        Some(self.origin.as_ref()?.recipe.year)
    }

    pub fn level(&self) -> Option<Level> {
        self.proof.as_ref()?.level
    }

    /// The start with the answers written in.
    pub fn solved(&self) -> Option<Board> {
        Some(self.surface.start().completed_from(&self.proof.as_ref()?.solution))
    }

    pub fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        self.proof
            .as_ref()
            .map_or_else(|| self.surface.activity_met(board), |proof| proof.rules.met(board))
    }

    pub fn pictured_rule(&self) -> Option<PicturedRule> {
        self.proof
            .as_ref()
            .map_or_else(|| self.surface.activity_picture(), |proof| proof.rules.pictured_rule())
    }

    pub fn steps(&self) -> Vec<Step> {
        self.proof.as_ref().map_or_else(Vec::new, |proof| proof.steps_from(self.surface.start()))
    }
}

impl Proof {
    pub fn is_finished(&self, board: &Board) -> bool {
        self.rules.is_finished(board, &self.solution)
    }

    /// A wrong value, or pencil marks that leave out the right one.
    pub fn is_wrong(&self, board: &Board, slot: Slot) -> bool {
        match (board.value(slot), board.marks(slot)) {
            (None, marks) => {
                !marks.is_empty()
                    && self.solution.pick(slot).is_some_and(|pick| !marks.contains(pick))
            }
            (value, _) => value != self.solution.value(slot),
        }
    }

    /// The next step on a board that holds no mistake.
    pub fn next_step(&self, board: &Board) -> Option<Step> {
        if self.is_finished(board) { None } else { self.rules.step(board, None) }
    }

    pub fn steps_from(&self, mut board: Board) -> Vec<Step> {
        let steps = std::iter::from_fn(|| {
            self.next_step(&board).inspect(|step| board.apply(&step.edits, Source::Shown))
        });
        steps.take(MOST_STEPS).collect()
    }
}

/// A [`Puzzle`] whose type is forgotten.
pub trait Stored: Surface {
    fn json(&self) -> serde_json::Value;
}

impl<P: Puzzle> Stored for P {
    fn json(&self) -> serde_json::Value {
        serde_json::to_value(self.data()).unwrap_or_default()
    }
}

/// A [`Reasoning`] whose type is forgotten.
pub trait Solver: Rules {
    /// The first step on offer, or the first that changes `part`.
    fn step(&self, board: &Board, part: Option<Part>) -> Option<Step>;
}

impl<P: Reasoning> Solver for P {
    fn step(&self, board: &Board, part: Option<Part>) -> Option<Step> {
        let mut step = None;
        let mut take = |deduction| {
            let changes = changes(self, board, &deduction);
            if part.is_some_and(|part| !changes.contains(&part)) {
                return NO_MORE;
            }
            let words = self.explain(board, &deduction);
            step = Some(Step {
                technique: deduction.technique,
                edits: deduction.edits,
                changes,
                words,
            });
            Flow::Break(())
        };
        if self.deduce(board, &mut take).is_continue() {
            let _ = self.deduce_further(board, &mut take);
        }
        step
    }
}

fn changes<P: Reasoning>(puzzle: &P, board: &Board, deduction: &Deduction<P::Why>) -> Vec<Part> {
    let mut after = board.clone();
    after.apply(&deduction.edits, Source::Shown);
    let mut parts: Vec<Part> =
        deduction.edits.iter().flat_map(|edit| puzzle.parts_of(&after, edit.slot)).collect();
    parts.sort_unstable();
    parts.dedup();
    parts
}
