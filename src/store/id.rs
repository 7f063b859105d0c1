//! What names each thing on the desk, and what puts its changes in order.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rng::fingerprint;

/// Names one of many things of a sort, and its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u64);

impl Id {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// The same for the same text, so that keeping a thing twice keeps it once.
    pub fn of(text: &str) -> Self {
        Self(fingerprint(text.bytes()))
    }

    pub fn parse(name: &str) -> Option<Self> {
        let id = Self(u64::from_str_radix(name, 16).ok()?);
        (id.to_string() == name).then_some(id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// Milliseconds since 1970, but always later than `earlier`, since a school's clocks may be wrong.
pub fn stamp_after(earlier: u64) -> u64 {
    let now = u64::try_from(jiff::Timestamp::now().as_millisecond()).unwrap_or(0);
    now.max(earlier.saturating_add(1))
}
