//! Edition 0's chains of common factors for Year 6, which were those of Year 5. Its codes depend on
//! every random number that is drawn here.

use super::{Data, Rule};
use crate::{board::Squares, engine::Settings, rng::Rng};

/// How many cards one attempt may try.
const PATIENCE: usize = 3_000;
const LARGEST: usize = 100;

pub fn data(settings: &Settings<Rule>, rng: &mut Rng) -> Option<Data> {
    let decoys = settings.level.of([0, 1, 2]);
    let mut cards = Growth::new().grown(settings.size, decoys, rng)?;
    let start = cards.remove(0);
    // In rising order, the bank is easy to search and says nothing of the chain.
    cards.sort_unstable();
    Some(Data { start, end: None, cards, rule: Rule::CommonFactor })
}

struct Growth {
    /// For each number, those that it links to.
    links: Vec<Squares>,
    chain: Vec<usize>,
    patience: usize,
}

impl Growth {
    fn new() -> Self {
        let mut links = vec![Squares::NONE; LARGEST + 1];
        for large in 2..=LARGEST {
            for small in
                (2..large).filter(|&small| Rule::CommonFactor.holds(&[small as i64, large as i64]))
            {
                links[small] = links[small].with(large);
                links[large] = links[large].with(small);
            }
        }
        Self { links, chain: Vec::new(), patience: 0 }
    }

    fn grown(mut self, size: usize, decoys: usize, rng: &mut Rng) -> Option<Vec<i64>> {
        const RESTARTS: usize = 20;
        let starts: Vec<usize> =
            (0..self.links.len()).filter(|&number| !self.links[number].is_empty()).collect();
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
        let unused = self.links[last] - self.chain.iter().copied().collect();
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
