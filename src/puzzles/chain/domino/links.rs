//! Where a chain's links come from.

use super::face::Face;
use crate::{
    curriculum::questions::{Question, Source},
    rng::Rng,
};

/// A left half, and the right halves that lead to it on a first visit and on a second.
pub struct Link {
    pub answer: Face,
    pub questions: [Face; 2],
}

impl Link {
    /// For a value that is asked in only one way.
    pub fn of(question: Face, answer: Face) -> Self {
        Self { answer, questions: [question.clone(), question] }
    }
}

pub trait Links {
    /// One try. Links that are `alike` cannot be told apart at a glance, but may run out.
    fn link(&self, alike: bool, rng: &mut Rng) -> Option<Link>;

    /// Left halves that a pupil might take for this link's, the likeliest first.
    fn slips(&self, link: &Link, rng: &mut Rng) -> Vec<Face>;

    /// Moves on to the next sort of link, where there are several.
    fn advance(&mut self) {}
}

impl Links for Source {
    fn link(&self, alike: bool, rng: &mut Rng) -> Option<Link> {
        let (answer, [first, second]) = self.equals(alike, rng)?;
        Some(Link { answer: stored(&answer)?, questions: [stored(&first)?, stored(&second)?] })
    }

    fn slips(&self, link: &Link, rng: &mut Rng) -> Vec<Face> {
        let (Face::Question(question), Face::Question(answer)) = (&link.questions[0], &link.answer)
        else {
            return Vec::new();
        };
        self.unequals(question, answer, rng).iter().filter_map(stored).collect()
    }

    fn advance(&mut self) {
        Source::advance(self);
    }
}

fn stored(question: &Question) -> Option<Face> {
    question.as_stored().map(Face::Question)
}
