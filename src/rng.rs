//! Seeds, and the stream of choices that a seed stands for.
//!
//! Everything rests on `Pcg32::next_u32`, whose stream is fixed. `rand`'s own ranges and shuffles
//! may change between releases, which would change printed puzzles.

use std::ops::RangeInclusive;

use rand::Rng as _;
use rand_pcg::Pcg32;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Rng(Pcg32);

impl Rng {
    /// Letter case and outer spaces do not matter: "Friday" is " friday".
    pub fn from_text(seed: &str) -> Self {
        let plain: String = seed.trim().to_lowercase().nfc().collect();
        Self::from_number(fingerprint(plain.bytes()))
    }

    pub fn from_number(seed: u64) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(scramble(seed), STREAM))
    }

    /// One of `0..bound`, or 0 when that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One of the range, which must span less than 2³². An empty range gives its start.
    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (first, last) = range.into_inner();
        first + self.below((last - first + 1).max(0) as usize) as i64
    }

    /// True `times` in every `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }
}

/// The seed as given, or a fresh one in place of an empty one.
pub fn seed_or_fresh(seed: &str) -> String {
    if seed.trim().is_empty() { format!("{:016x}", fresh()) } else { seed.to_owned() }
}

#[cfg(not(test))]
fn fresh() -> u64 {
    rand::random()
}

/// Counts instead, so that a failing test of the window fails again. The command line's tests cover the real thing.
#[cfg(test)]
fn fresh() -> u64 {
    thread_local!(static COUNT: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    COUNT.replace(COUNT.get() + 1)
}

/// A hash that is the same on every machine and in every release: FNV-1a, then scrambled.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    scramble(fnv_1a(bytes))
}

pub fn fnv_1a(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// SplitMix64's finaliser, so that neighbouring seeds start far apart.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(seed: &str) -> Vec<usize> {
        Rng::from_text(seed).shuffled(0..20)
    }

    #[test]
    fn a_seed_is_the_same_however_it_is_typed() {
        assert_eq!(order("Siôn"), order(" sio\u{302}n "));
        assert_ne!(order("4A"), order("4B"));
    }

    #[test]
    fn a_range_reaches_both_ends_and_no_further() {
        let mut rng = Rng::from_number(1);
        let seen: std::collections::BTreeSet<i64> = (0..200).map(|_| rng.range(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }
}
