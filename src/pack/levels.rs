//! Sharing out a pack's kinds and levels.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    refusal::{Refusal, Result, refusal},
};

/// The weights of Easy, Standard and Challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels(pub [u16; 3]);

impl Levels {
    pub const MIXED: Self = Self([25, 50, 25]);

    pub fn only(level: Level) -> Self {
        Self(Level::ALL.map(|other| u16::from(other == level)))
    }

    /// How many of each level: by largest remainder, with ties to the easier level.
    pub fn allocate(self, count: usize) -> [usize; 3] {
        let total = self.0.iter().map(|&weight| usize::from(weight)).sum::<usize>().max(1);
        let shares = self.0.map(|weight| usize::from(weight) * count);
        let mut counts = shares.map(|share| share / total);
        let mut by_remainder = [0, 1, 2];
        by_remainder.sort_by_key(|&level| std::cmp::Reverse(shares[level] % total));
        let left_over = count - counts.iter().sum::<usize>();
        for &level in by_remainder.iter().cycle().take(left_over) {
            counts[level] += 1;
        }
        counts
    }
}

impl FromStr for Levels {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let weights: Option<Vec<u16>> =
            text.split('/').map(|weight| weight.trim().parse().ok()).collect();
        let weights = weights
            .and_then(|weights| <[u16; 3]>::try_from(weights).ok())
            .filter(|weights| *weights != [0; 3]);
        weights.map(Self).ok_or_else(|| {
            refusal!("a mix is three weights for easy/standard/challenge, not all 0, like 25/50/25")
        })
    }
}

/// The choice and level of each puzzle in a pack: easiest first, with the choices taking turns.
pub fn deal(choices: usize, levels: Levels, count: usize) -> impl Iterator<Item = (usize, Level)> {
    let levels = Level::ALL.into_iter().zip(levels.allocate(count));
    (0..choices).cycle().zip(levels.flat_map(|(level, count)| std::iter::repeat_n(level, count)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_is_shared_by_largest_remainder_with_ties_to_the_easier_level() {
        assert_eq!(
            [6, 10, 12, 1].map(|count| Levels::MIXED.allocate(count)),
            [[2, 3, 1], [3, 5, 2], [3, 6, 3], [0, 1, 0]]
        );
        assert_eq!(Levels([0, 1, 1]).allocate(3), [0, 2, 1]);
    }

    #[test]
    fn the_mix_is_over_the_whole_pack_however_many_kinds_it_has() {
        for choices in 1..=7 {
            let count = |level| {
                deal(choices, Levels::MIXED, 10).filter(|&(_, dealt)| dealt == level).count()
            };
            assert_eq!(Level::ALL.map(count), [3, 5, 2]);
        }
    }

    #[test]
    fn a_mix_needs_three_weights() {
        assert_eq!("1 / 2/1".parse(), Ok(Levels([1, 2, 1])));
        for text in ["0/0/0", "1/2", "1/2/3/4", "a/b/c", "-1/1/1"] {
            assert!(text.parse::<Levels>().is_err(), "{text}");
        }
    }
}
