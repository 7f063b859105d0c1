//! Following the techniques from the start for as long as they go, without any words.

use super::Reasoning;
use crate::{
    board::{Board, Source},
    reason::{Flow, Technique},
};

/// Far more steps than any puzzle within the limits needs. It stops a technique that adds nothing.
pub const MOST_STEPS: usize = 20_000;

pub struct Trail {
    /// As far as the techniques got.
    pub board: Board,
    pub techniques: Vec<&'static Technique>,
}

impl Trail {
    /// Takes the first step on offer until there is none, or the trail is `done`.
    pub fn until<P: Reasoning>(puzzle: &P, done: impl Fn(&Self) -> bool) -> Self {
        let mut trail = Self { board: puzzle.start(), techniques: Vec::new() };
        while trail.techniques.len() < MOST_STEPS
            && !done(&trail)
            && let Some(deduction) = puzzle.first_deduction(&trail.board)
        {
            trail.board.apply(&deduction.edits, Source::Shown);
            trail.techniques.push(deduction.technique);
        }
        trail
    }

    pub fn of<P: Reasoning>(puzzle: &P) -> Self {
        Self::until(puzzle, |_| false)
    }

    /// The board that is reached when the techniques for hints alone may join in.
    pub fn continued_by_hints<P: Reasoning>(self, puzzle: &P) -> Board {
        let mut board = self.board;
        for _ in 0..MOST_STEPS {
            let mut next = puzzle.first_deduction(&board);
            if next.is_none() {
                let _ = puzzle.deduce_further(&board, &mut |deduction| {
                    next = Some(deduction);
                    Flow::Break(())
                });
            }
            let Some(deduction) = next else { break };
            board.apply(&deduction.edits, Source::Shown);
        }
        board
    }

    pub fn is_full(&self) -> bool {
        self.board.slots().all(|slot| !self.board.is_blank(slot))
    }

    pub fn hard_steps(&self) -> usize {
        self.techniques.iter().filter(|technique| technique.hard).count()
    }

    pub fn uses(&self, technique: &Technique) -> usize {
        self.techniques.iter().filter(|&&used| used == technique).count()
    }
}
