//! Growing a chain card by card, with just as many decoy links as its level wants.
//!
//! A card that links to no earlier one but its neighbour leaves only one way on. A decoy is a link
//! to one earlier card as well, which makes a fork there for the pupil to reason out. The engine
//! then drops any chain that a decoy has given a second order.

use super::{Data, Rule};
use crate::{
    board::Squares,
    curriculum::{skills::Tables, tables},
    engine::{Choices, Level, Recipe, Settings},
    rng::Rng,
};

/// How many cards one attempt may try.
const PATIENCE: usize = 3_000;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let level = recipe.level;
    if let Some(tables) = recipe.skills.tables {
        // No card is repeated, so a table's own card can serve only the two triangles that share it.
        let most = 3 + 2 * tables.list().len().min(3) as u32;
        return Some(Choices::of((5..=most).step_by(2), level.of([7, 9, 9]).min(most)));
    }
    Some(match recipe.mode_as() {
        Rule::FactFamily => {
            Choices::of((level.of([5, 7, 9])..=11).step_by(2), level.of([7, 9, 11]))
        }
        Rule::CommonFactor => Choices::of(level.of([5, 6, 7])..=8, level.of([6, 7, 8])),
        Rule::Divides | Rule::PrimeSum => {
            Choices::of(level.of([5, 6, 8])..=10, level.of([6, 8, 10]))
        }
    })
}

pub fn data(settings: &Settings<Rule>, rng: &mut Rng) -> Option<Data> {
    let Settings { mode: rule, level, year, size, skills } = *settings;
    let decoys = level.of([0, 1, if size >= 10 && rng.chance(1, 2) { 3 } else { 2 }]);
    let (mut cards, end) = if rule == Rule::FactFamily {
        let mut chain = match skills.tables {
            Some(tables) => families_of(tables, size, level, rng)?,
            None => {
                let facts = facts(year);
                (0..PATIENCE / size).find_map(|_| families(&facts, size, decoys, rng))?
            }
        };
        let end = chain.pop();
        (chain, end)
    } else {
        (Growth::new(rule, year).grown(size, decoys, rng)?, None)
    };
    let start = cards.remove(0);
    // In rising order, the bank is easy to search and says nothing of the chain.
    cards.sort_unstable();
    Some(Data { start, end, cards, rule })
}

struct Growth {
    /// For each number, those that it links to.
    links: Vec<Squares>,
    /// Those of them that suit the year as a link of the chain itself.
    steps: Vec<Squares>,
    chain: Vec<usize>,
    patience: usize,
}

impl Growth {
    fn new(rule: Rule, year: u8) -> Self {
        let (largest, largest_quotient): (usize, usize) = match (rule, year) {
            (Rule::PrimeSum, ..=5) => (35, usize::MAX),
            (Rule::PrimeSum, _) => (50, usize::MAX),
            (Rule::CommonFactor, ..=5) => (100, usize::MAX),
            (Rule::CommonFactor, _) => (120, usize::MAX),
            (Rule::Divides | Rule::FactFamily, ..=4) => (100, 12),
            (Rule::Divides | Rule::FactFamily, 5) => (100, 15),
            (Rule::Divides | Rule::FactFamily, _) => (120, 20),
        };
        let in_tables = |number: usize| {
            number <= 12 || (2..=12).any(|by| number.is_multiple_of(by) && number / by <= 12)
        };
        let pool: Vec<usize> =
            (2..=largest).filter(|&number| year > 4 || in_tables(number)).collect();
        let mut links = vec![Squares::NONE; largest + 1];
        let mut steps = vec![Squares::NONE; largest + 1];
        for (place, &large) in pool.iter().enumerate() {
            for &small in
                pool[..place].iter().filter(|&&small| rule.holds(&[small as i64, large as i64]))
            {
                let suits = large / small <= largest_quotient && (year > 4 || small <= 12);
                for (one, other) in [(small, large), (large, small)] {
                    links[one] = links[one].with(other);
                    if suits {
                        steps[one] = steps[one].with(other);
                    }
                }
            }
        }
        Self { links, steps, chain: Vec::new(), patience: 0 }
    }

    fn grown(mut self, size: usize, decoys: usize, rng: &mut Rng) -> Option<Vec<i64>> {
        const RESTARTS: usize = 20;
        let starts: Vec<usize> =
            (0..self.steps.len()).filter(|&number| !self.steps[number].is_empty()).collect();
        for _ in 0..RESTARTS {
            // A decoy from the last card would let the end of the chain run backwards.
            let places = rng.shuffled(2..size - 1);
            let wants_decoy: Vec<bool> =
                (1..size).map(|place| places[..decoys].contains(&place)).collect();
            self.chain = vec![rng.pick(&starts)?];
            self.patience = PATIENCE / RESTARTS;
            if self.grow(&wants_decoy, rng) {
                return Some(self.chain.iter().map(|&number| number as i64).collect());
            }
        }
        None
    }

    /// Adds a card for each entry: one that links to just one earlier card as well, or to none.
    fn grow(&mut self, wants_decoy: &[bool], rng: &mut Rng) -> bool {
        let (Some((&decoy, later)), Some((&last, earlier))) =
            (wants_decoy.split_first(), self.chain.split_last())
        else {
            return true;
        };
        let unused = self.steps[last] - self.chain.iter().copied().collect();
        let linked = earlier.iter().map(|&card| self.links[card]);
        let fitting = if decoy {
            unused & Squares::in_just_one(linked)
        } else {
            unused - Squares::union(linked)
        };
        // Three tries at each place spread the patience over the whole chain.
        for next in rng.shuffled(fitting.iter()).into_iter().take(3) {
            let Some(patience) = self.patience.checked_sub(1) else { break };
            self.patience = patience;
            self.chain.push(next);
            if self.grow(later, rng) {
                return true;
            }
            self.chain.pop();
        }
        false
    }
}

/// Each fact that the year knows, as two different factors and their product.
fn facts(year: u8) -> Vec<[i64; 3]> {
    let most = match year {
        ..=4 => 12,
        5 => 20,
        _ => 30,
    };
    let pairs = (2..=12)
        .flat_map(|small| (small + 1..=most).map(move |large| [small, large, small * large]));
    pairs
        .filter(|fact| {
            fact[2] <= 150 && fact[..2].iter().any(|factor| tables(year).contains(factor))
        })
        .collect()
}

/// Families from these tables alone. An end that is a product has to be divided.
fn families_of(tables: Tables, size: usize, level: Level, rng: &mut Rng) -> Option<Vec<i64>> {
    let mut facts = facts(4);
    facts.retain(|&[one, other, _]| tables.has_fact(one, other));
    let suits_level = |chain: &Vec<i64>| {
        let products = [[0, 1, 2], [size - 1, size - 2, size - 3]]
            .into_iter()
            .filter(|&[end, tip, corner]| chain[end] == chain[tip] * chain[corner]);
        products.count() == level.of([0, 1, 2])
    };
    (0..PATIENCE / size).find_map(|_| families(&facts, size, 0, rng).filter(suits_level))
}

/// Families that each share a card with the next, among whose cards are `decoys` other families.
fn families(facts: &[[i64; 3]], size: usize, decoys: usize, rng: &mut Rng) -> Option<Vec<i64>> {
    let mut chain = rng.pick(facts)?.to_vec();
    rng.shuffle(&mut chain);
    while chain.len() < size {
        let last = *chain.last()?;
        let is_new = |fact: &&[i64; 3]| {
            fact.contains(&last) && fact.iter().filter(|card| chain.contains(card)).count() == 1
        };
        let fact = *rng.pick(&Vec::from_iter(facts.iter().filter(is_new)))?;
        chain.extend(rng.shuffled(fact.into_iter().filter(|&card| card != last)));
    }
    let factors =
        chain.iter().flat_map(|a| chain.iter().filter(move |&b| a < b).map(move |b| a * b));
    let extra = factors.filter(|product| chain.contains(product)).count() - size / 2;
    // Not every extra family makes a fork, so one more may be needed.
    (decoys..=decoys + decoys.min(1)).contains(&extra).then_some(chain)
}
