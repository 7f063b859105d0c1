//! The random id of one printed sheet, by which a hand-in finds its child without naming them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticket(pub u64);

impl Ticket {
    /// A million sheets are then unlikely to hold two alike.
    pub const BITS: u32 = 48;

    pub fn fresh() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - Self::BITS))
    }
}
