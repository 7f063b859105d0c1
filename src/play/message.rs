//! What is said beside the board, and which parts are lit while it is said.

use std::sync::Arc;

use super::ShownFrame;
use crate::{
    board::Part,
    engine::{Game, PicturedRule},
    models,
    num::Calculation,
    reason::{Judgement, Step},
    scene::{Light, Scene},
    text::{Piece, Text},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Question,
    Reason,
    Mistake,
    Success,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: Text,
    /// To be shown large.
    pub calculations: Vec<Calculation>,
    pub footnote: Option<Text>,
    /// A model, which takes most of the card.
    pub frame: Option<Arc<ShownFrame>>,
    pub picture: Option<Scene>,
    pub lights: Vec<(Part, Light)>,
}

impl Message {
    pub const NO_STEP: &str =
        "Brickwork has no step that it can explain from here, and it never guesses.";

    pub fn new(tone: Tone, text: impl Piece) -> Self {
        Self { tone, text: Text::of(text), ..Self::default() }
    }

    /// For Years 1 and 2, in a kind that has one.
    pub fn pictured_rule(game: &Game) -> Option<Self> {
        game.year().filter(|&year| year <= 2)?;
        let PicturedRule { words, picture } = game.pictured_rule()?;
        Some(Self { picture: Some(picture), ..Self::new(Tone::Plain, words) })
    }

    pub fn asking(step: &Step, year: Option<u8>) -> Self {
        let picture = match step.words.calculations.first() {
            Some(calculation) if step.words.asks_for_operation => {
                models::structure(calculation, year)
            }
            _ => None,
        };
        Self { picture, ..Self::new(Tone::Question, &step.words.nudge) }
            .lighting_step(step, step.focus())
    }

    pub fn answering(step: &Step) -> Self {
        let calculations = step.words.calculations.clone();
        let picture = step.words.picture.clone();
        Self { calculations, picture, ..Self::new(Tone::Reason, &step.words.reason) }
            .lighting_step(step, &step.changes)
    }

    pub fn lighting(mut self, parts: impl IntoIterator<Item = Part>, light: Light) -> Self {
        for part in parts {
            self.lights.retain(|&(lit, _)| lit != part);
            self.lights.push((part, light));
        }
        self
    }

    pub fn with_footnote(self, footnote: impl Piece) -> Self {
        Self { footnote: Some(Text::of(footnote)), ..self }
    }

    pub fn spoken(&self) -> String {
        let said = [Some(&self.text), self.footnote.as_ref()].into_iter().flatten();
        crate::phrase::joined(said.map(Text::spoken), " ")
    }

    pub fn light(&self, scene: &mut Scene) {
        for &(part, light) in &self.lights {
            scene.light(part, light);
        }
    }

    pub fn lighting_step(self, step: &Step, focus: &[Part]) -> Self {
        self.lighting(step.words.premises.iter().copied(), Light::Premise)
            .lighting(focus.iter().copied(), Light::Focus)
    }
}

impl From<Judgement> for Message {
    fn from(judgement: Judgement) -> Self {
        let tone = if judgement.is_right { Tone::Success } else { Tone::Mistake };
        Self { picture: judgement.picture, ..Self::new(tone, judgement.words) }
    }
}
