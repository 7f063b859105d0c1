//! The steps that a pupil can take: first as data, and in words only when they are shown.

mod answer;
mod problem;
pub mod questions;
pub mod slips;

use std::ops::ControlFlow;

pub use answer::{Answer, Claim};
pub use problem::{Judgement, Problem};

use crate::{
    board::{Edit, Part},
    models::Idea,
    num::Calculation,
    scene::Scene,
    text::{Piece, Text},
};

#[derive(Debug, PartialEq, Eq)]
pub struct Technique {
    pub id: &'static str,
    /// An Easy puzzle needs no hard step, a Standard one needs one, a Challenge two or more.
    pub hard: bool,
}

impl Technique {
    pub const fn plain(id: &'static str) -> Self {
        Self { id, hard: false }
    }

    pub const fn hard(id: &'static str) -> Self {
        Self { id, hard: true }
    }
}

/// One step. `Why` is whatever its kind needs to put it into words later.
pub struct Deduction<Why> {
    pub technique: &'static Technique,
    pub edits: Vec<Edit>,
    pub why: Why,
}

/// Whether to look for further deductions. Pass it on with `?`.
pub type Flow = ControlFlow<()>;

/// Ends a `deduce` that has offered all it has.
pub const NO_MORE: Flow = ControlFlow::Continue(());

/// Takes the deductions that a board allows, and breaks when it has the one it wants.
pub type Found<'a, Why> = &'a mut dyn FnMut(Deduction<Why>) -> Flow;

/// A step as a child meets it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    /// A question that leads to the step without giving it away.
    pub nudge: Text,
    /// One or two short sentences, with the real numbers, that end in the conclusion.
    pub reason: Text,
    /// The arithmetic that the step needs, in order.
    pub calculations: Vec<Calculation>,
    /// What to show how to do, where that is more than the calculations: a fraction of an amount.
    pub ideas: Vec<Idea>,
    /// The nudge asks which calculation is needed, over a picture of the whole and its parts.
    pub asks_for_operation: bool,

    /// What the step rests on.
    pub premises: Vec<Part>,
    /// Where to look while the question is open. Left empty, it is what the step changes.
    pub focus: Vec<Part>,
    /// Shown beside the reason: fraction bars, say.
    pub picture: Option<Scene>,
}

impl Words {
    pub fn new(nudge: impl Piece, reason: impl Piece) -> Self {
        Self { nudge: Text::of(nudge), reason: Text::of(reason), ..Self::default() }
    }

    pub fn resting_on(mut self, premises: impl IntoIterator<Item = Part>) -> Self {
        self.premises.extend(premises);
        self
    }

    /// For a step whose place is its answer, so that pointing at it would give it away.
    pub fn looking_at(mut self, focus: impl IntoIterator<Item = Part>) -> Self {
        self.focus.extend(focus);
        self
    }

    pub fn working(mut self, calculations: impl IntoIterator<Item = Calculation>) -> Self {
        self.calculations.extend(calculations);
        self
    }

    /// In place of the calculations. `Idea::Calculation` keeps any of those that still belong.
    pub fn showing(mut self, ideas: impl IntoIterator<Item = Idea>) -> Self {
        self.ideas.extend(ideas);
        self
    }

    /// For a step of one calculation, whose nudge must then not name it.
    pub fn asking_for_operation(self) -> Self {
        Self { asks_for_operation: true, ..self }
    }

    /// What the step's models are made from.
    pub fn ideas(&self) -> Vec<Idea> {
        if self.ideas.is_empty() {
            self.calculations.iter().cloned().map(Idea::from).collect()
        } else {
            self.ideas.clone()
        }
    }

    pub fn with_picture(self, picture: Option<Scene>) -> Self {
        Self { picture, ..self }
    }
}

/// A deduction with its words.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: &'static Technique,
    pub edits: Vec<Edit>,
    /// The parts that the edits change.
    pub changes: Vec<Part>,
    pub words: Words,
}

impl Step {
    /// Where to look before the answer is given.
    pub fn focus(&self) -> &[Part] {
        if self.words.focus.is_empty() { &self.changes } else { &self.words.focus }
    }
}
