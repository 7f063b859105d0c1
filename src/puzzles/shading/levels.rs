//! How much hard reasoning a generator may build in.

use crate::{
    board::Board,
    engine::{Level, Reasoning, Trail},
};

/// A Challenge has a limit too, so that it is over within a lesson.
pub fn most_hard_steps(level: Level) -> usize {
    level.of([0, 1, 5])
}

/// The trail up to the solution, or as far as it gets with the hard steps that the level allows.
pub struct Trial {
    pub trail: Trail,
    pub solved: bool,
}

impl Trial {
    pub fn of(puzzle: &impl Reasoning, solution: &Board, level: Level) -> Self {
        let too_hard = |trail: &Trail| trail.hard_steps() > most_hard_steps(level);
        let trail = Trail::until(puzzle, |trail| {
            too_hard(trail) || puzzle.is_finished(&trail.board, solution)
        });
        Self { solved: !too_hard(&trail) && puzzle.is_finished(&trail.board, solution), trail }
    }

    pub fn fits(&self, level: Level) -> bool {
        self.solved && Level::of_hard_steps(self.trail.hard_steps()) == level
    }
}
