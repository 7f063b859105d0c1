//! The teacher's demonstration: each step is asked, shown how, and answered. It has its own board.

use super::{Input, Message, Methods, ShowHow, Tone, attempt::Attempt, check};
use crate::{
    board::{Board, Part, Source},
    engine::{Game, Keypad, Proof, View},
    models::{Method, Models, Sort},
    reason::{Claim, Step},
    scene::{Scene, Space},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Back,
    Forward,
    /// To the answer.
    Skip,
}

/// Which ways can be gone just now.
pub struct Strides {
    /// What going forward is called.
    pub forward: &'static str,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub can_skip: bool,
    /// While an answer is being typed, Enter, Space and Backspace belong to it.
    pub is_typing: bool,
}

#[derive(Clone)]
pub struct Demo {
    proof: Proof,
    year: Option<u8>,
    /// What is said before the first step.
    rule: Message,
    start: Board,
    steps: Vec<Step>,
    /// 0 before the first step. An odd press asks a step, and the next one answers it.
    presses: usize,
    /// Between those two.
    how: Option<ShowHow>,
    /// A child's answer to the step that is being asked.
    attempt: Attempt,
    note: Option<&'static str>,
}

impl Demo {
    /// Starts from what is right on this board. `None` for an activity with nothing to solve.
    pub fn new(game: &Game, board: &Board) -> Option<Self> {
        let proof = game.proof.clone()?;
        let start = check::without_mistakes(&proof, board);
        Some(Self {
            year: game.year(),
            rule: Message::pictured_rule(game)
                .unwrap_or_else(|| Message::new(Tone::Plain, proof.rules.instruction())),
            steps: proof.steps_from(start.clone()),
            note: (start != *board).then_some("The mistakes are left out for now."),
            proof,
            start,
            presses: 0,
            how: None,
            attempt: Attempt::default(),
        })
    }

    pub fn can_go_back(&self) -> bool {
        self.presses > 0
    }

    pub fn can_go_forward(&self) -> bool {
        self.presses <= 2 * self.steps.len()
    }

    /// The step that is waiting for its answer.
    fn asked(&self) -> Option<&Step> {
        if self.presses % 2 == 1 { self.steps.get(self.presses / 2) } else { None }
    }

    /// Whether there are frames to come, or to skip, before the answer.
    fn has_frames(&self) -> bool {
        self.how.is_some()
            || self
                .asked()
                .is_some_and(|step| !Models::of_step(&step.words.ideas(), self.year).is_empty())
    }

    pub fn strides(&self) -> Strides {
        let forward = match (self.how.is_some(), self.has_frames()) {
            (true, _) => "Next",
            (_, true) => "Show how",
            _ => "Next step",
        };
        Strides {
            forward,
            can_go_back: self.can_go_back(),
            can_go_forward: self.can_go_forward(),
            can_skip: self.has_frames(),
            is_typing: self.is_typing(),
        }
    }

    pub fn take(&mut self, stride: Stride, methods: &Methods) {
        match stride {
            Stride::Back => self.back(methods),
            Stride::Forward => self.forward(methods),
            Stride::Skip => self.skip(),
        }
    }

    /// To the next frame, or the next half of a step.
    pub fn forward(&mut self, methods: &Methods) {
        let how = match self.how.take() {
            Some(how) => how.next(),
            None => self.asked().and_then(|step| ShowHow::of(step, self.year, methods)),
        };
        if how.is_some() { self.go_to(self.presses, how) } else { self.skip() }
    }

    /// To the next half of a step, past any frames.
    pub fn skip(&mut self) {
        self.go_to(self.presses + usize::from(self.can_go_forward()), None);
    }

    pub fn back(&mut self, methods: &Methods) {
        if let Some(how) = self.how.take() {
            return self.go_to(self.presses, how.previous());
        }
        self.go_to(self.presses.saturating_sub(1), None);
        self.how = self
            .asked()
            .and_then(|step| ShowHow::of(step, self.year, methods))
            .map(|how| how.at_end());
    }

    fn go_to(&mut self, presses: usize, how: Option<ShowHow>) {
        self.presses = presses;
        self.how = how;
        self.attempt = Attempt::default();
        self.note = None;
    }

    /// Returns the sort of calculation that this is now the way for.
    pub fn switch(&mut self, method: Method) -> Option<Sort> {
        Some(self.how.as_mut()?.switch(method))
    }

    /// The step that is showing, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.presses.div_ceil(2).min(self.steps.len()), self.steps.len())
    }

    /// Goes on by way of this part, if it can be worked out now.
    pub fn choose(&mut self, part: Part) {
        // Tapping the lit place before typing in it is a habit, and must not lose the frame.
        if self.asked().is_some_and(|step| step.changes.contains(&part)) {
            return;
        }
        let mut board = self.board();
        let answered = self.answered();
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
        self.go_to(2 * answered + 1, None);
    }

    /// The keys for trying an answer. A kind with none of its own tries the step's calculation.
    pub fn keypad(&self) -> Keypad {
        match self.proof.rules.keypad() {
            Keypad::Choices { labels, .. } => Keypad::Choices { labels, pencil: false },
            Keypad::None => {
                let results = self
                    .steps
                    .iter()
                    .filter_map(|step| Some(step.words.calculations.last()?.result));
                Keypad::for_numbers(results)
            }
            numbers => numbers,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.attempt.is_typing()
    }

    /// A key of [`Self::keypad`]. A right answer reveals the step. Returns what was answered.
    pub fn try_answer(&mut self, input: Input) -> Vec<Claim> {
        let Some(step) = self.asked().cloned() else {
            self.note = Some("Ask a step first, and then try an answer.");
            return Vec::new();
        };
        let keypad = self.keypad();
        let board = self.board();
        let is_right = self.attempt.take(input, &keypad, &step, (&self.proof, self.year), &board);
        let claims = std::mem::take(&mut self.attempt.claims);
        if is_right {
            self.skip();
            self.note = Some("Yes, that is right!");
        }
        claims
    }

    pub fn board(&self) -> Board {
        let mut board = self.start.clone();
        for step in &self.steps[..self.answered()] {
            board.apply(&step.edits, Source::Shown);
        }
        board
    }

    pub fn message(&self) -> Message {
        let step = self.presses.checked_sub(1).map(|press| self.steps.get(press / 2));
        let message = match (step, &self.how) {
            (None, _) => self.rule.clone(),
            (Some(Some(step)), Some(how)) => {
                self.attempt.over(how.message().lighting_step(step, step.focus()))
            }
            (Some(Some(step)), None) if self.presses % 2 == 1 => {
                self.attempt.over(Message::asking(step, self.year))
            }
            (Some(Some(step)), None) => Message::answering(step),
            (Some(None), _) if self.proof.is_finished(&self.board()) => {
                Message::new(Tone::Success, "Solved, without a single guess.")
            }
            (Some(None), _) => Message::new(Tone::Plain, Message::NO_STEP),
        };
        match self.note {
            Some(note) => message.with_footnote(note),
            None => message,
        }
    }

    pub fn draw(&self, message: &Message, aid: bool, space: Space) -> Scene {
        let mut board = self.board();
        let finished = self.proof.is_finished(&board);
        board.apply(self.attempt.wrong_entry().as_slice(), Source::Pupil);
        let typing = self.attempt.typing();
        let mut scene =
            self.proof.rules.draw(&View { aid, finished, space, typing, ..View::of(&board) });
        message.light(&mut scene);
        scene
    }

    /// How many steps have been given away.
    pub fn answered(&self) -> usize {
        (self.presses / 2).min(self.steps.len())
    }
}
