//! The teacher's demonstration: each step is first asked, then answered. It works on its own board.

use super::{Message, Tone};
use crate::{
    board::{Board, Edit, Part, Source},
    engine::{Proof, View},
    reason::Step,
    scene::{Scene, Space},
};

#[derive(Clone)]
pub struct Demo {
    proof: Proof,
    start: Board,
    steps: Vec<Step>,
    /// 0 before the first step. An odd press asks a step, and the next one answers it.
    presses: usize,
    note: Option<&'static str>,
}

impl Demo {
    /// Starts from what is right on this board.
    pub fn new(proof: &Proof, board: &Board) -> Self {
        let wrong: Vec<Edit> =
            board.slots().filter(|&slot| proof.is_wrong(board, slot)).map(Edit::clear).collect();
        let mut start = board.clone();
        start.apply(&wrong, Source::Pupil);
        let note = (!wrong.is_empty()).then_some("The mistakes are left out for now.");
        Self {
            proof: proof.clone(),
            steps: proof.steps_from(start.clone()),
            start,
            presses: 0,
            note,
        }
    }

    pub fn restart(&mut self, board: &Board) {
        *self = Self::new(&self.proof, board);
    }

    pub fn can_go_back(&self) -> bool {
        self.presses > 0
    }

    pub fn can_go_forward(&self) -> bool {
        self.presses <= 2 * self.steps.len()
    }

    pub fn forward(&mut self) {
        self.presses += usize::from(self.can_go_forward());
        self.note = None;
    }

    pub fn back(&mut self) {
        self.presses = self.presses.saturating_sub(1);
        self.note = None;
    }

    /// The step that is showing, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.presses.div_ceil(2).min(self.steps.len()), self.steps.len())
    }

    /// Goes on by way of this part, if it can be worked out now.
    pub fn choose(&mut self, part: Part) {
        let (mut board, answered) = (self.board(), self.answered());
        let step = if self.proof.is_finished(&board) {
            None
        } else {
            self.proof.rules.step(&board, Some(part))
        };
        let Some(step) = step else {
            self.note = Some("That one cannot be worked out just now.");
            return;
        };
        board.apply(&step.edits, Source::Shown);
        self.steps.splice(answered.., [step].into_iter().chain(self.proof.steps_from(board)));
        self.presses = 2 * answered + 1;
        self.note = None;
    }

    pub fn board(&self) -> Board {
        let mut board = self.start.clone();
        for step in &self.steps[..self.answered()] {
            board.apply(&step.edits, Source::Shown);
        }
        board
    }

    pub fn message(&self) -> Message {
        let message = match self.presses.checked_sub(1).map(|press| self.steps.get(press / 2)) {
            None => Message::new(Tone::Plain, self.proof.rules.instruction()),
            Some(Some(step)) if self.presses % 2 == 1 => Message::asking(step),
            Some(Some(step)) => Message::answering(step),
            Some(None) if self.proof.is_finished(&self.board()) => {
                Message::new(Tone::Success, "Solved, without a single guess.")
            }
            Some(None) => Message::new(Tone::Plain, Message::NO_STEP),
        };
        Message { footnote: self.note, ..message }
    }

    pub fn draw(&self, message: &Message, aid: bool, space: Space) -> Scene {
        let board = self.board();
        let finished = self.proof.is_finished(&board);
        let mut scene = self.proof.rules.draw(&View { aid, finished, space, ..View::of(&board) });
        message.light(&mut scene);
        scene
    }

    fn answered(&self) -> usize {
        (self.presses / 2).min(self.steps.len())
    }
}
