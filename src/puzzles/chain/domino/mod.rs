//! Domino Chain: order the dominoes so that touching halves are equal.

mod build;
mod deduce;
mod draw;
mod rules;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use crate::{
    curriculum::questions::{Question, Subject, Worth},
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Setting, Settings, modes},
    refusal::{Result, refusal, require},
    rng::Rng,
    text::Text,
};

pub struct DominoChain {
    data: Data,
    hand: Hand,
    /// For each card of the hand.
    dominoes: Vec<Domino>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    /// The right half of the domino marked Start.
    start: Question,
    /// The left half of the domino marked End.
    end: Question,
    dominoes: Vec<[Question; 2]>,
}

/// The first domino has no left half, and the last no right.
struct Domino {
    left: Option<Half>,
    right: Option<Half>,
}

struct Half {
    question: Question,
    worth: Worth,
}

modes! {
    pub enum Questions {
        Operations => Mode::new("operations", "Calculations")
            .years(1..=6, 3)
            .topics(&["Y1 add and subtract"]),
        Fractions => Mode::new("fractions", "Equal fractions")
            .years(3..=6, 5)
            .topics(&["3F2", "4F2", "5F2a", "5F2b"]),
        Percent => Mode::new("percent", "Percentages")
            .years(5..=6, 5)
            .topics(&["5F11", "5F12", "6F11"]),
        Units => Mode::new("units", "Units").years(4..=6, 5).topics(&["4M5", "5M5", "6M5"]),
        AddSubtract => Mode::new("add-subtract", "Add and subtract")
            .years(2..=6, 3)
            .topics(&["Y2 add and subtract", "3C2", "4C2", "5C2"]),
        MultiplyDivide => Mode::new("multiply-divide", "Multiply and divide")
            .years(2..=6, 3)
            .topics(&["Y2 tables", "3C6", "4C6a"]),
    }
}

impl Questions {
    fn subject(self) -> Subject {
        match self {
            Self::Operations => Subject::FOUR_OPERATIONS,
            Self::Fractions => Subject::Fractions,
            Self::Percent => Subject::Percent,
            Self::Units => Subject::Units,
            Self::AddSubtract => Subject::ADD_SUBTRACT,
            Self::MultiplyDivide => Subject::MULTIPLY_DIVIDE,
        }
    }
}

impl Puzzle for DominoChain {
    const INFO: &'static KindInfo = &KindInfo {
        id: "domino-chain",
        name: "Domino Chain",
        number: 25,
        category: Category::Numbers,
        modes: Questions::INFO,
        settings: &[Setting::size("Dominoes", build::sizes)],
        techniques: &[&deduce::ONLY_MATCH, &deduce::WOULD_STRAND],
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Questions>;

    fn new(data: Data) -> Result<Self> {
        let hand = Hand::new(data.dominoes.len(), true, "dominoes")?;
        let half = |question: &Question| match question.worth() {
            Some(worth) => Ok(Some(Half { question: question.clone(), worth })),
            None => Err(refusal!("“{question}” cannot be half of a domino, because it has a gap")),
        };
        let mut dominoes: Vec<Domino> = Vec::new();
        let mut seen = HashSet::new();
        for [left, right] in &data.dominoes {
            dominoes.push(Domino { left: half(left)?, right: half(right)? });
            let written = format!("{left} | {right}");
            require!(seen.insert(written.clone()), "the domino {written} is repeated");
        }
        dominoes.push(Domino { left: None, right: half(&data.start)? });
        dominoes.push(Domino { left: half(&data.end)?, right: None });
        Ok(Self { data, hand, dominoes })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }
}

impl DominoChain {
    /// The halves that touch when one domino follows another.
    fn touching(&self, first: usize, second: usize) -> Option<[&Half; 2]> {
        Some([self.dominoes[first].right.as_ref()?, self.dominoes[second].left.as_ref()?])
    }

    fn matches(&self, first: usize, second: usize) -> bool {
        self.touching(first, second).is_some_and(|[right, left]| right.worth == left.worth)
    }
}

impl Domino {
    fn texts(&self) -> [Text; 2] {
        [(&self.left, "Start"), (&self.right, "End")].map(|(half, word)| {
            half.as_ref().map_or_else(|| Text::of(word), |half| Text::of(&half.question))
        })
    }
}
