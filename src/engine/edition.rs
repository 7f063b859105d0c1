//! Editions: how a generator changes without breaking a printed code or a seed.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::{
    board::Board,
    refusal::{Refusal, Result, refusal},
    rng::Rng,
};

/// One number for the whole product. `docs/formats.md` says what each edition changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Edition(u8);

impl Edition {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const NEWEST: Self = Self::ONE;
}

impl Default for Edition {
    fn default() -> Self {
        Self::NEWEST
    }
}

impl TryFrom<u64> for Edition {
    type Error = Refusal;

    fn try_from(number: u64) -> Result<Self> {
        match u8::try_from(number) {
            Ok(number) if number <= Self::NEWEST.0 => Ok(Self(number)),
            _ => Err(refusal!("there is no edition {number}; the newest is {}", Self::NEWEST)),
        }
    }
}

impl From<Edition> for u64 {
    fn from(edition: Edition) -> Self {
        edition.0.into()
    }
}

impl FromStr for Edition {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.trim().parse::<u64>();
        number
            .map_err(|_| refusal!("an edition is a number from 0 to {}", Self::NEWEST))?
            .try_into()
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A test that attempts must pass from some edition on. It is the cheapest way to mend a
/// generator: a code names the attempt that won, so every old code stays as it was.
pub struct Filter<P: Puzzle> {
    pub since: Edition,
    /// Gets the puzzle and its solution.
    pub accepts: fn(&P, &P::Settings, &Board) -> bool,
}

/// A builder that [`Puzzle::build`] took over from. It stays, untouched, for the old codes.
pub struct Retired<P: Puzzle> {
    pub replaced_in: Edition,
    /// The settings for which it was replaced. The rest keep their codes and their seeds.
    pub replaced_for: fn(&P::Settings) -> bool,
    pub build: Build<P>,
}

pub type Build<P> = fn(&<P as Puzzle>::Settings, &mut Rng) -> Option<P>;

/// The builder that these settings have in an edition, and the edition that brought it.
pub(super) fn builder<P: Puzzle>(settings: &P::Settings, edition: Edition) -> (Build<P>, Edition) {
    let mut since = Edition::ZERO;
    for retired in P::RETIRED.iter().filter(|retired| (retired.replaced_for)(settings)) {
        if edition < retired.replaced_in {
            return (retired.build, since);
        }
        since = retired.replaced_in;
    }
    (P::build, since)
}
