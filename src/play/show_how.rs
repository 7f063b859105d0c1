//! Going through models a frame at a time, in a hint, a demonstration or Work it out.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use super::{Canvas, Message, Tone};
use crate::{
    models::{Method, Model, Models, Sort},
    reason::Step,
    rng::fnv_1a,
    scene::{Changes, Scene},
};

/// The school's own way of showing each sort of calculation, where it is not the usual one.
pub type Methods = BTreeMap<Sort, Method>;

#[derive(Clone)]
pub struct ShowHow {
    /// For each idea in turn.
    ideas: Arc<[Models]>,
    methods: Vec<Method>,
    idea: usize,
    frame: usize,
    /// Drawn when it is first shown.
    shown: OnceLock<Arc<ShownFrame>>,
}

/// One frame, and the other models that could be chosen for its idea.
#[derive(Debug, PartialEq)]
pub struct ShownFrame {
    pub scene: Scene,
    /// The frame that it moves from.
    pub before: Option<Scene>,
    /// What can be touched to bring on the next.
    pub changes: Changes,
    /// The same for every frame of one model.
    pub canvas: Canvas,
    pub method: Method,
    pub methods: Vec<Method>,
    /// Its place from 0, and how many there are.
    pub place: (usize, usize),
}

impl ShowHow {
    /// `None` with nothing to show.
    pub fn new(ideas: Vec<Models>, preferred: &Methods) -> Option<Self> {
        let method = |models: &Models| models.by(preferred.get(&models.sort).copied()).method;
        let methods = Vec::from_iter(ideas.iter().map(method));
        (!ideas.is_empty()).then(|| Self {
            ideas: ideas.into(),
            methods,
            idea: 0,
            frame: 0,
            shown: OnceLock::new(),
        })
    }

    pub fn of(step: &Step, year: Option<u8>, preferred: &Methods) -> Option<Self> {
        Self::new(Models::of_step(&step.words.ideas(), year), preferred)
    }

    fn model(&self, idea: usize) -> &Model {
        self.ideas[idea].by(Some(self.methods[idea]))
    }

    fn last_frame(&self, idea: usize) -> usize {
        self.model(idea).frames.len() - 1
    }

    fn at(&self, idea: usize, frame: usize) -> Self {
        Self { idea, frame, shown: OnceLock::new(), ..self.clone() }
    }

    pub fn is_at_start(&self) -> bool {
        self.idea == 0 && self.frame == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.idea + 1 == self.ideas.len() && self.frame == self.last_frame(self.idea)
    }

    /// `None` after the last frame.
    pub fn next(&self) -> Option<Self> {
        if self.frame < self.last_frame(self.idea) {
            return Some(self.at(self.idea, self.frame + 1));
        }
        (!self.is_at_end()).then(|| self.at(self.idea + 1, 0))
    }

    /// `None` before the first frame.
    pub fn previous(&self) -> Option<Self> {
        if let Some(frame) = self.frame.checked_sub(1) {
            return Some(self.at(self.idea, frame));
        }
        let idea = self.idea.checked_sub(1)?;
        Some(self.at(idea, self.last_frame(idea)))
    }

    pub fn at_end(&self) -> Self {
        let idea = self.ideas.len() - 1;
        self.at(idea, self.last_frame(idea))
    }

    /// Starts this idea again in another way, and returns the sort of calculation that it is.
    pub fn switch(&mut self, method: Method) -> Sort {
        self.methods[self.idea] = self.ideas[self.idea].by(Some(method)).method;
        *self = self.at(self.idea, 0);
        self.ideas[self.idea].sort
    }

    fn draw(&self) -> ShownFrame {
        let Model { method, frames } = self.model(self.idea);
        let scene = frames[self.frame].scene();
        let frames_before =
            |idea| (0..idea).map(|earlier| self.last_frame(earlier) + 1).sum::<usize>();
        let name = format!("{} {}", method.id(), frames[0].sentence);
        ShownFrame {
            before: self.frame.checked_sub(1).map(|earlier| frames[earlier].scene()),
            changes: frames
                .get(self.frame + 1)
                .map(|next| scene.changes_to(&next.scene()))
                .unwrap_or_default(),
            scene,
            canvas: Canvas::Model(fnv_1a(name.bytes())),
            method: *method,
            methods: self.ideas[self.idea].all.iter().map(|model| model.method).collect(),
            place: (frames_before(self.idea) + self.frame, frames_before(self.ideas.len())),
        }
    }

    pub fn message(&self) -> Message {
        let tone = if self.is_at_end() { Tone::Reason } else { Tone::Question };
        let shown = self.shown.get_or_init(|| Arc::new(self.draw())).clone();
        let sentence = &self.model(self.idea).frames[self.frame].sentence;
        Message { frame: Some(shown), ..Message::new(tone, sentence) }
    }
}
