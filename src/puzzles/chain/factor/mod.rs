//! Factor Chains: lay number cards so that neighbours keep a rule about factors or primes.

#[cfg(test)]
mod attacks;
mod build;
mod deduce;
mod draw;
mod edition_0;
mod families;
mod rule;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::rule::Rule;
use super::hand::Hand;
use crate::{
    board::Bits,
    engine::{Category, Edition, KindInfo, Modes, Puzzle, Retired, Setting, Settings},
    refusal::{Result, require},
    rng::Rng,
};

const LARGEST: i64 = 1_000_000;

pub struct FactorChain {
    data: Data,
    hand: Hand,
    /// The number on each card of the hand.
    numbers: Vec<i64>,
    /// The cards that each may lie beside.
    partners: Vec<Bits>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    start: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    end: Option<i64>,
    cards: Vec<i64>,
    rule: Rule,
}

impl Puzzle for FactorChain {
    const INFO: &'static KindInfo = &KindInfo {
        id: "factor-chain",
        name: "Factor Chains",
        number: 6,
        category: Category::Numbers,
        modes: Rule::INFO,
        settings: &[Setting::size("Cards", build::sizes)],
        techniques: &[&deduce::ONLY_NEXT, &deduce::FEW_PARTNERS, &deduce::WOULD_STRAND],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.mode == Rule::CommonFactor && settings.year == 6,
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

    type Data = Data;
    type Settings = Settings<Rule>;

    fn new(data: Data) -> Result<Self> {
        let hand = Hand::new(data.cards.len(), data.end.is_some(), "cards")?;
        let numbers: Vec<i64> =
            data.cards.iter().copied().chain([data.start]).chain(data.end).collect();
        for (card, number) in numbers.iter().enumerate() {
            require!(
                (1..=LARGEST).contains(number),
                "a card must be 1 to {LARGEST}, but one is {number}"
            );
            require!(!numbers[..card].contains(number), "the card {number} is repeated");
        }
        let size = hand.size();
        require!(
            data.rule != Rule::FactFamily || size % 2 == 1,
            "fact families need an odd number of cards, not {size}"
        );
        let partners_of = |card: usize| {
            (0..size)
                .filter(|&other| {
                    other != card && data.rule.may_touch(numbers[card], numbers[other], &numbers)
                })
                .collect()
        };
        let partners = (0..size).map(partners_of).collect();
        Ok(Self { data, hand, numbers, partners })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    /// A few tables make no forks, so their levels go by how many of the ends are products.
    fn sets_own_level(settings: &Self::Settings) -> bool {
        settings.skills.tables.is_some()
    }
}
