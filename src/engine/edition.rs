//! Editions: how a generator changes without breaking a printed code.
//!
//! A live builder never asks which edition it is. The one that it replaced is a frozen file,
//! `edition_N.rs`, which only a code reaches.

use super::{Choices, Puzzle, Recipe};
use crate::{curriculum::Skill, rng::Rng};

/// One number for the whole product. `docs/formats.md` says what each edition changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    Zero,
    One,
    Two,
}

impl Edition {
    /// The oldest first, each at the number that stands for it in a code.
    pub const ALL: [Self; 3] = [Self::Zero, Self::One, Self::Two];
    pub const NEWEST: Self = Self::Two;

    /// The first whose codes hold it.
    pub fn of_skill(skill: Skill) -> Self {
        match skill {
            Skill::Tables | Skill::Within | Skill::Exchange | Skill::Rules => Self::One,
            Skill::Focus => Self::Two,
        }
    }
}

/// A builder that [`Puzzle::build`] took over from. It stays, untouched, for the old codes.
pub struct Retired<P: Puzzle> {
    pub replaced_in: Edition,
    /// The settings for which it was replaced. The rest keep their codes and their seeds.
    pub replaced_for: fn(&P::Settings) -> bool,
    pub build: Build<P>,
}

/// What a setting offered before an edition. An old code is checked against these.
pub struct RetiredChoices {
    pub replaced_in: Edition,
    pub choices: fn(&Recipe) -> Option<Choices>,
}

pub type Build<P> = fn(&<P as Puzzle>::Settings, &mut Rng) -> Option<P>;

/// The builder that these settings have in an edition, and the edition that brought it.
pub(super) fn builder<P: Puzzle>(settings: &P::Settings, edition: Edition) -> (Build<P>, Edition) {
    let mut since = Edition::Zero;
    for retired in P::RETIRED.iter().filter(|retired| (retired.replaced_for)(settings)) {
        if edition < retired.replaced_in {
            return (retired.build, since);
        }
        since = retired.replaced_in;
    }
    (P::build, since)
}
