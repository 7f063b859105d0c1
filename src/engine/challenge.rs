//! The Challenge rule: no one hard step, however well chosen, may be enough.
//!
//! A walkthrough takes the first hard step on offer, and may need several where a sharper pupil
//! would need one. So a puzzle is worked as far as plain steps go, and then each hard step is tried
//! in turn, with only plain steps after it.

use super::{Level, Reasoning};
use crate::{
    board::{Board, Source},
    reason::{Flow, NO_MORE},
};

/// A puzzle part of the way through. A generator may have a quicker one than [`OnBoard`].
pub trait Position: Sized {
    /// Takes plain steps for as long as there are any. True if they finish the puzzle.
    fn settle(&mut self) -> bool;

    /// Offers the position that each hard step would lead to.
    fn after_each_hard_step(&self, visit: &mut impl FnMut(Self) -> Flow) -> Flow;
}

/// Whether at most one hard step is needed from here.
pub fn has_short_cut(mut position: impl Position) -> bool {
    if position.settle() {
        return true;
    }
    let tried = position.after_each_hard_step(&mut |mut after| {
        if after.settle() { Flow::Break(()) } else { NO_MORE }
    });
    tried.is_break()
}

/// The rule as the body of a [`super::Filter`].
pub fn is_kept<P: Reasoning>(puzzle: &P, level: Level, solution: &Board) -> bool {
    let is_finished = |board: &Board| puzzle.is_finished(board, solution);
    level != Level::Challenge || !has_short_cut(OnBoard::start(puzzle, &is_finished))
}

/// The position of any kind, worked by its own techniques.
pub struct OnBoard<'a, P> {
    puzzle: &'a P,
    is_finished: &'a dyn Fn(&Board) -> bool,
    board: Board,
}

impl<'a, P: Reasoning> OnBoard<'a, P> {
    pub fn start(puzzle: &'a P, is_finished: &'a dyn Fn(&Board) -> bool) -> Self {
        Self { puzzle, is_finished, board: puzzle.start() }
    }
}

impl<P: Reasoning> Position for OnBoard<'_, P> {
    fn settle(&mut self) -> bool {
        while let Some(step) = self.puzzle.first_deduction(&self.board)
            && !step.technique.hard
        {
            self.board.apply(&step.edits, Source::Shown);
        }
        (self.is_finished)(&self.board)
    }

    fn after_each_hard_step(&self, visit: &mut impl FnMut(Self) -> Flow) -> Flow {
        self.puzzle.deduce(&self.board, &mut |step| {
            let mut board = self.board.clone();
            board.apply(&step.edits, Source::Shown);
            visit(Self { board, ..*self })
        })
    }
}
