//! What a press did. The race and the record both read these, so no move is judged twice.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::reason::{Answer, Claim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pupil has written or rubbed out.
    Moved,
    TookBack,
    /// A hint has filled something in, or rubbed out a mistake.
    HintWrote,
    Answered(Answered),
    /// A new hint was opened, or a step was demonstrated.
    Hinted,
    SawAnswers,
    Skipped,
    Solved,
}

/// One answer in a go. A year of these is kept, so each is stored as a bare tuple.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Answered {
    /// Where on the board, which tells two like questions apart.
    pub place: u32,
    pub answer: Answer,
    pub help: Help,
}

/// What came before an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Unaided,
    /// A hint was open, or the teacher was demonstrating.
    Hint,
    /// The answers had been shown.
    Answers,
}

type Stored = (u32, SmolStr, SmolStr, Option<Box<str>>, Help);

impl Answered {
    pub fn of(Claim { answer, entries }: Claim, help: Help) -> Self {
        Self { place: entries.first().map_or(0, |&slot| slot as u32), answer, help }
    }

    /// Writing the same thing in the same place again is no second answer.
    pub fn repeats(&self, other: &Self) -> bool {
        self.place == other.place && self.answer == other.answer
    }
}

impl From<Stored> for Answered {
    fn from((place, question, entry, correction, help): Stored) -> Self {
        Self { place, answer: Answer { question, entry, correction }, help }
    }
}

impl From<Answered> for Stored {
    fn from(Answered { place, answer, help }: Answered) -> Self {
        (place, answer.question, answer.entry, answer.correction, help)
    }
}
