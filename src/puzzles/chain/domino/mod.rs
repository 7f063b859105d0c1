//! Domino Chain: order the dominoes so that touching halves are equal.

#[cfg(test)]
mod attacks;
mod build;
mod deduce;
mod draw;
mod edition_0;
mod edition_1;
mod face;
mod links;
mod look;
mod roman;
mod rules;
#[cfg(test)]
mod tests;
mod time;
mod times;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use self::face::Face;
use super::hand::Hand;
use crate::{
    board::{Bits, Board},
    curriculum::{Focus, Skill, questions::Subject},
    engine::{
        Category, Edition, KindInfo, Level, Mode, Modes, Puzzle, Retired, Setting, Settings, modes,
    },
    refusal::{Result, require},
    rng::Rng,
    text::Text,
};

pub struct DominoChain {
    data: Data,
    hand: Hand,
    /// For each card of the hand.
    dominoes: Vec<Domino>,
    /// For each of them, those that may come next.
    followers: Vec<Bits>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    /// The right half of the domino marked Start.
    start: Face,
    /// The left half of the domino marked End.
    end: Face,
    dominoes: Vec<[Face; 2]>,
    /// How many of them are left over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spares: Option<usize>,
}

/// The first domino has no left half, and the last no right.
struct Domino {
    left: Option<Face>,
    right: Option<Face>,
}

modes! {
    pub enum Questions {
        Operations => Mode::new("operations", "Calculations")
            .years(1..=6, 3)
            .topics(&["Y1 add and subtract"])
            .skills(&[Skill::Tables, Skill::Within, Skill::Exchange])
            .focusing(links::takes),
        Fractions => Mode::new("fractions", "Equal fractions")
            .years(3..=6, 5)
            .topics(&["3F2", "4F2", "5F2a", "5F2b"]),
        Percent => Mode::new("percent", "Percentages")
            .years(5..=6, 5)
            .topics(&["5F11", "5F12", "6F11"]),
        Units => Mode::new("units", "Units").years(4..=6, 5).topics(&["4M5", "5M5", "6M5"]),
        AddSubtract => Mode::new("add-subtract", "Add and subtract")
            .years(2..=6, 3)
            .topics(&["Y2 add and subtract", "3C2", "4C2", "5C2"])
            .skills(&[Skill::Within, Skill::Exchange]),
        MultiplyDivide => Mode::new("multiply-divide", "Multiply and divide")
            .years(2..=6, 3)
            .topics(&["Y2 tables", "3C6", "4C6a", "5C7a", "6C7a"])
            .skills(&[Skill::Tables]),
        Time => Mode::new("time", "Time")
            .years(1..=5, 2)
            .topics(&["Y1 time", "Y2 time", "3M4a", "4M4b", "5M4"])
            .focusing(|focus, _| matches!(focus, Focus::Minutes | Focus::Durations))
            .since(Edition::One),
        Roman => Mode::new("roman", "Roman numerals")
            .years(3..=5, 4)
            .topics(&["Y3 Roman numerals", "4N3b", "5N3b"])
            .since(Edition::One),
    }
}

impl Questions {
    /// `None` for the modes whose halves are not questions.
    fn subject(self) -> Option<Subject> {
        Some(match self {
            Self::Operations => Subject::FOUR_OPERATIONS,
            Self::Fractions => Subject::Fractions,
            Self::Percent => Subject::Percent,
            Self::Units => Subject::Units,
            Self::AddSubtract => Subject::ADD_SUBTRACT,
            Self::MultiplyDivide => Subject::MULTIPLY_DIVIDE,
            Self::Time | Self::Roman => return None,
        })
    }
}

impl Puzzle for DominoChain {
    const INFO: &'static KindInfo = &KindInfo {
        id: "domino-chain",
        name: "Domino Chain",
        number: 25,
        category: Category::Numbers,
        modes: Questions::INFO,
        settings: &[Setting::size("Dominoes", build::sizes).replacing(&[edition_0::SIZES])],
        techniques: &[&deduce::ONLY_MATCH, &deduce::WOULD_STRAND],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[
        Retired {
            replaced_in: Edition::One,
            replaced_for: |_| true,
            build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
        },
        Retired {
            replaced_in: Edition::Two,
            replaced_for: |settings| {
                settings.mode == Questions::Time
                    || settings.year == 1 && settings.level != Level::Easy
            },
            build: |settings, rng| Self::new(edition_1::data(settings, rng)?).ok(),
        },
    ];

    type Data = Data;
    type Settings = Settings<Questions>;

    fn new(data: Data) -> Result<Self> {
        let hand = Hand::new(data.dominoes.len(), true, "dominoes")?;
        let hand = hand.with_spares(data.spares.unwrap_or(0))?;
        let half = |face: &Face| -> Result<_> {
            require!(
                face.matches(face),
                "“{face}” cannot be half of a domino, because it has a gap"
            );
            Ok(Some(face.clone()))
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
        let followers = |first: &Domino| {
            let follows = |&next: &usize| {
                let touching = first.right.as_ref().zip(dominoes[next].left.as_ref());
                touching.is_some_and(|(right, left)| right.matches(left))
            };
            (0..dominoes.len()).filter(follows).collect()
        };
        let followers = dominoes.iter().map(followers).collect();
        Ok(Self { data, hand, dominoes, followers })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    /// Most numerals to XII can be read by adding their letters, so one that cannot must be asked.
    fn is_fit(&self, settings: &Self::Settings, solution: &Board) -> bool {
        settings.mode != Questions::Roman
            || settings.year > 3
            || self.traps_adding_letters(solution)
    }

    fn check(settings: &Self::Settings) -> Result<()> {
        build::check(settings)
    }
}

impl DominoChain {
    /// Whether adding up some numeral's letters leads to another domino that is still in the bank.
    fn traps_adding_letters(&self, solution: &Board) -> bool {
        let order = Vec::from_iter(solution.slots().filter_map(|slot| solution.pick(slot)));
        (1..order.len() - 1).any(|place| {
            let Some(Face::Roman(numeral)) = self.dominoes[order[place - 1]].right else {
                return false;
            };
            let misread = Face::number(numeral.letters_added());
            let mut others =
                (0..self.hand.loose).filter(|domino| !order[..=place].contains(domino));
            numeral.letters_added() != numeral.0
                && others.any(|domino| {
                    self.dominoes[domino].left.as_ref().is_some_and(|left| left.matches(&misread))
                })
        })
    }

    /// The halves that touch when one domino follows another.
    fn touching(&self, first: usize, second: usize) -> Option<[&Face; 2]> {
        Some([self.dominoes[first].right.as_ref()?, self.dominoes[second].left.as_ref()?])
    }

    fn matches(&self, first: usize, second: usize) -> bool {
        self.followers[first].contains(second)
    }
}

impl Domino {
    /// Its halves in words.
    fn texts(&self) -> [Text; 2] {
        [(&self.left, "Start"), (&self.right, "End")]
            .map(|(half, word)| half.as_ref().map_or_else(|| Text::of(word), Face::described))
    }
}
