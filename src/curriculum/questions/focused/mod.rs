//! Making up questions on one focus, each with its answer and the wrong answers that tempt.

mod facts;
mod fractions;
mod place_value;
mod stories;

use super::{Question, Source};
use crate::{
    curriculum::{Facts, Focus, Manner, Skills},
    num::{Exact, Num},
    rng::Rng,
};

pub struct QuestionItem {
    pub question: Question,
    /// As it is to be written.
    pub answer: Num,
    /// All different, on both sides of the answer, and the most telling first.
    pub decoys: Vec<Num>,
}

impl QuestionItem {
    /// With its question's own mistakes first, and then the answer a few steps out.
    fn new(question: Question, step: impl Into<Exact>, rng: &mut Rng) -> Option<Self> {
        let answer = question.working()?.answer;
        let mistakes = rng.shuffled(question.mistakes().into_iter().map(|(wrong, _)| wrong.value));
        Some(
            Self { question, answer, decoys: Vec::new() }
                .tempted_by(mistakes)
                .stepping_by(step.into()),
        )
    }

    /// Each is written as the answer is. A whole answer has only whole decoys.
    fn tempted_by(mut self, values: impl IntoIterator<Item = Exact>) -> Self {
        let needs_whole = self.answer.value.is_integer() && !self.answer.form.is_fraction();
        for value in values {
            let decoy = Num::new(value, self.answer.form).as_stored();
            let is_new = decoy != self.answer && !self.decoys.contains(&decoy);
            if is_new && value > Exact::ZERO && (value.is_integer() || !needs_whole) {
                self.decoys.push(decoy);
            }
        }
        self
    }

    fn stepping_by(self, step: Exact) -> Self {
        let answer = self.answer.value;
        self.tempted_by([1, -1, 2, -2, 3, -3].map(|steps| answer + step * steps))
    }

    fn within(mut self, largest: i64) -> Self {
        self.decoys.retain(|decoy| decoy.value <= largest.into());
        self
    }
}

/// The questions of one puzzle. Their sorts take turns.
pub struct Focused {
    focus: Focus,
    year: u8,
    facts: Option<Facts>,
    turn: usize,
    /// A number from 0 to 9 that the whole puzzle shares: its answers' last digit, say.
    shared: i64,
}

type Ask = fn(&Focused, bool, &mut Rng) -> Option<QuestionItem>;

impl Focused {
    /// `None` unless the skills have a focus.
    pub fn new(skills: Skills, year: u8, rng: &mut Rng) -> Option<Self> {
        let focus = skills.focus?;
        let facts = Facts::of(focus, year).map(|facts| facts.of_tables(skills.tables));
        Some(Self { focus, year, facts, turn: rng.below(12), shared: rng.range(0..=9) })
    }

    pub fn has_questions(focus: Focus, year: u8) -> bool {
        Self::asker(focus, year).is_some()
    }

    pub fn has_fraction_answers(focus: Focus) -> bool {
        use Focus::*;
        matches!(
            focus,
            Tenths
                | MixedSums
                | Improper
                | Simplify
                | FractionByWhole
                | MultiplyFractions
                | DivideFractions
        )
    }

    /// Whether its hard questions are worked backwards. Otherwise they have awkward numbers.
    pub fn works_backwards(focus: Focus, year: u8) -> bool {
        Facts::of(focus, year).is_some_and(|facts| facts.manner != Manner::Bond)
    }

    fn asker(focus: Focus, year: u8) -> Option<Ask> {
        Some(match focus {
            Focus::CountInOnes | Focus::Counting => Self::count,
            Focus::MoreOrLess => Self::more_or_less,
            Focus::NumberWords => Self::number_in_words,
            Focus::Partition | Focus::DecimalParts => Self::partition,
            Focus::ManyOfAPlace => Self::many_of_a_place,
            Focus::DigitValue => Self::digit_value,
            Focus::RelatedFacts => Self::related_fact,
            Focus::Doubles | Focus::HalvesAndQuarters => Self::double_or_share,
            Focus::Difference => Self::difference,
            Focus::Change => Self::change,
            Focus::Measures => Self::measures,
            Focus::Remainders => Self::remainder,
            Focus::Mean => Self::mean,
            Focus::UnitFractions | Focus::NonUnitFractions => Self::fraction_of,
            Focus::Tenths | Focus::MixedSums => Self::like_fractions,
            Focus::Improper => Self::improper,
            Focus::AsDecimals => Self::as_decimal,
            Focus::Simplify => Self::simplified,
            Focus::FractionByWhole => Self::fraction_by_whole,
            Focus::MultiplyFractions | Focus::DivideFractions => Self::part_of_a_fraction,
            _ => return Facts::of(focus, year).map(|_| Self::fact as Ask),
        })
    }

    /// One try.
    pub fn item(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        Self::asker(self.focus, self.year)?(self, is_hard, rng)
    }

    /// Moves on to the next sort of question.
    pub fn advance(&mut self) {
        self.turn += 1;
    }

    fn in_turn<T: Copy>(&self, sorts: &[T]) -> T {
        sorts[self.turn % sorts.len()]
    }
}

impl Source {
    /// One try.
    pub fn item(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let question = if is_hard { self.hard(rng) } else { self.plain(rng) }?;
        Some(QuestionItem {
            answer: question.working()?.answer,
            decoys: self.decoys(&question, rng)?,
            question,
        })
    }
}
