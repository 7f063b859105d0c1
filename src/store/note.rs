//! What a teacher enters about a child: the marking of a puzzle on paper, or a standing overruled.

use serde::{Deserialize, Serialize};

use super::{Go, Id, id::stamp_after};
use crate::board::Slot;

/// It can be corrected, so a go with a later note replaces the earlier one whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub(super) stamp: u64,
    pub says: Says,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Says {
    /// `puzzle` is its number on the sheet.
    Marked { pack: Id, puzzle: usize, outcome: Outcome, marks: Vec<Mark> },
    /// On the go's objective. `None` takes it back.
    Standing(Option<Standing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Unmarked,
    Absent,
    NotDone,
    Done,
}

/// A wrong place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub slot: Slot,
    /// What the child wrote, as it was typed. It may be empty.
    pub wrote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Secure,
    Nearly,
    NeedsHelp,
    NotTried,
}

impl Note {
    /// To replace whatever that go says.
    pub fn after(earlier: Option<&Go>, says: Says) -> Box<Self> {
        let earlier = earlier.and_then(|go| go.note.as_ref());
        Box::new(Self { stamp: stamp_after(earlier.map_or(0, |note| note.stamp)), says })
    }
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Secure, Self::Nearly, Self::NeedsHelp, Self::NotTried];

    pub fn name(self) -> &'static str {
        ["Secure", "Nearly", "Needs help", "Not known"][self as usize]
    }
}
