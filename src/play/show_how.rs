//! Going through a step's model a frame at a time, in a hint or a demonstration.

use std::{collections::BTreeMap, sync::Arc};

use super::{Message, Tone};
use crate::{
    models::{Method, Models, Sort},
    reason::Step,
    scene::Scene,
};

/// The school's own way of showing each sort of calculation, where it is not the usual one.
pub type Methods = BTreeMap<Sort, Method>;

#[derive(Clone)]
pub struct ShowHow {
    models: Arc<Models>,
    method: Method,
    frame: usize,
}

/// One frame, and the other models that could be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownFrame {
    pub scene: Scene,
    pub method: Method,
    pub methods: Vec<Method>,
    /// Its place from 0, and how many there are.
    pub place: (usize, usize),
}

impl ShowHow {
    /// `None` for a step with no calculation.
    pub fn of(step: &Step, year: Option<u8>, methods: &Methods) -> Option<Self> {
        let models = Models::of(&step.words.ideas(), year)?;
        let method = models.by(methods.get(&models.sort).copied()).method;
        Some(Self { models: Arc::new(models), method, frame: 0 })
    }

    pub fn sort(&self) -> Sort {
        self.models.sort
    }

    fn count(&self) -> usize {
        self.models.by(Some(self.method)).frames.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.frame + 1 == self.count()
    }

    /// `None` after the last frame.
    pub fn next(self) -> Option<Self> {
        (!self.is_at_end()).then_some(Self { frame: self.frame + 1, ..self })
    }

    /// `None` before the first frame.
    pub fn previous(self) -> Option<Self> {
        Some(Self { frame: self.frame.checked_sub(1)?, ..self })
    }

    pub fn at_end(self) -> Self {
        Self { frame: self.count() - 1, ..self }
    }

    /// Starts again in another way.
    pub fn switch(&mut self, method: Method) {
        self.method = self.models.by(Some(method)).method;
        self.frame = 0;
    }

    pub fn message(&self, step: &Step) -> Message {
        let frame = &self.models.by(Some(self.method)).frames[self.frame];
        let shown = ShownFrame {
            scene: frame.scene(),
            method: self.method,
            methods: self.models.all.iter().map(|model| model.method).collect(),
            place: (self.frame, self.count()),
        };
        let tone = if self.is_at_end() { Tone::Reason } else { Tone::Question };
        Message { frame: Some(shown), ..Message::new(tone, &frame.sentence) }
            .lighting_step(step, step.focus())
    }
}
