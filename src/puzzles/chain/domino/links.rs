//! Where a chain's links come from.

use super::face::Face;
use crate::{
    curriculum::{
        Facts, Focus, Manner,
        questions::{Focused, Question, Source},
    },
    rng::Rng,
};

const OTHER_WAYS_TRIED: usize = 4;

/// A left half, and the right halves that lead to it on a first visit and on a second.
pub struct Link {
    pub answer: Face,
    pub questions: [Face; 2],
    /// Where they were made together with it.
    slips: Vec<Face>,
}

impl Link {
    /// For a value that is asked in only one way.
    pub fn of(question: Face, answer: Face) -> Self {
        Self::asked([question.clone(), question], answer)
    }

    pub fn asked(questions: [Face; 2], answer: Face) -> Self {
        Self { answer, questions, slips: Vec::new() }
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
        Some(Link::asked([stored(&first)?, stored(&second)?], stored(&answer)?))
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

/// Not where the size of an answer, or its digits alone, would pick it out of a bank.
pub fn takes(focus: Focus, year: u8) -> bool {
    use Focus::*;
    match focus {
        BondsTo100 | DivideTwoDigits | Ones | Tens | OnePlace => false,
        Doubles | HalvesAndQuarters | UnitFractions | NonUnitFractions | MixedSums => true,
        Improper | AsDecimals | Simplify | FractionByWhole | MultiplyFractions
        | DivideFractions => true,
        _ => Facts::of(focus, year).is_some_and(|facts| facts.manner != Manner::Scaled),
    }
}

impl Links for Focused {
    fn link(&self, _alike: bool, rng: &mut Rng) -> Option<Link> {
        let item = self.item_alike(rng)?;
        let answer = stored(&Question::Number(item.answer))?;
        let mut others = (0..OTHER_WAYS_TRIED).filter_map(|_| self.item_alike(rng));
        let second = others.find(|other| other.answer == item.answer).map(|other| other.question);
        let questions =
            [stored(&item.question)?, stored(second.as_ref().unwrap_or(&item.question))?];
        let slips =
            item.decoys.into_iter().filter_map(|wrong| stored(&Question::Number(wrong))).collect();
        Some(Link { answer, questions, slips })
    }

    fn slips(&self, link: &Link, _rng: &mut Rng) -> Vec<Face> {
        link.slips.clone()
    }

    fn advance(&mut self) {
        Focused::advance(self);
    }
}

fn stored(question: &Question) -> Option<Face> {
    question.as_stored().map(Face::Question)
}
