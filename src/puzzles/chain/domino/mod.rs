//! Domino Chain: order the dominoes so that touching halves are equal.

mod build;
mod deduce;
mod draw;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use crate::{
    curriculum::questions::{Question, Worth},
    engine::{Category, KindInfo, Mode, Puzzle, Recipe, Setting},
    refusal::{Result, refusal, require},
    rng::Rng,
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

impl Puzzle for DominoChain {
    const INFO: &'static KindInfo = &KindInfo {
        id: "domino-chain",
        name: "Domino Chain",
        number: 25,
        category: Category::Numbers,
        modes: &[
            Mode::new("operations", "Calculations")
                .years(1..=6, 3)
                .topics(&["Y1 add and subtract"]),
            Mode::new("fractions", "Equal fractions")
                .years(3..=6, 5)
                .topics(&["3F2", "4F2", "5F2a", "5F2b"]),
            Mode::new("percent", "Percentages").years(5..=6, 5).topics(&["5F11", "5F12", "6F11"]),
            Mode::new("units", "Units").years(4..=6, 5).topics(&["4M5", "5M5", "6M5"]),
            Mode::new("add-subtract", "Add and subtract").years(2..=6, 3).topics(&[
                "Y2 add and subtract",
                "3C2",
                "4C2",
                "5C2",
            ]),
            Mode::new("multiply-divide", "Multiply and divide").years(2..=6, 3).topics(&[
                "Y2 tables",
                "3C6",
                "4C6a",
            ]),
        ],
        settings: &[Setting::size("Dominoes", build::sizes)],
        techniques: &[&deduce::ONLY_MATCH, &deduce::WOULD_STRAND],
        layouts: &[],
    };

    type Data = Data;
    type Settings = Recipe;

    fn new(data: Data) -> Result<Self> {
        let hand = Hand::new(data.dominoes.len(), true, "dominoes")?;
        let half = |question: &Question| match question.worth() {
            Some(worth) => Ok(Some(Half { question: question.clone(), worth })),
            None => Err(refusal!("“{question}” cannot be half of a domino, because it has a gap")),
        };
        let mut dominoes: Vec<Domino> = Vec::new();
        for [left, right] in &data.dominoes {
            let domino = Domino { left: half(left)?, right: half(right)? };
            let texts = domino.texts();
            require!(
                dominoes.iter().all(|other| other.texts() != texts),
                "the domino {left} | {right} is repeated"
            );
            dominoes.push(domino);
        }
        dominoes.push(Domino { left: None, right: half(&data.start)? });
        dominoes.push(Domino { left: half(&data.end)?, right: None });
        Ok(Self { data, hand, dominoes })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(recipe, rng)?).ok()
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
    fn texts(&self) -> [String; 2] {
        [(&self.left, "Start"), (&self.right, "End")].map(|(half, word)| {
            half.as_ref().map_or_else(|| word.into(), |half| half.question.to_string())
        })
    }
}
