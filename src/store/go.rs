//! One go at one puzzle, as facts: who, when, what was answered, and what help came first.

use serde::{Deserialize, Deserializer, Serialize};
use smol_str::SmolStr;

use super::{Id, Note, Outcome, Says, Standing, code};
use crate::{
    curriculum::TOPICS,
    engine::Game,
    play::{Answered, Event, Misconception, Session},
};

/// Whose a go is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Who {
    /// `None` when no class has been chosen.
    pub class: Option<Id>,
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Player {
    /// The whole class, or a team.
    Board,
    /// Someone who is no one pupil of a class: "Pupil 3", or a name from format 2 that fits none.
    Named(Box<str>),
    Pupil(Id),
}

/// Any two notes of one go can be joined, in either order, and nothing of either is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Go {
    pub id: Id,
    pub who: Who,
    /// Of its last move, by the computer's own clock.
    pub when: jiff::civil::DateTime,
    /// The kind's id.
    pub kind: SmolStr,
    pub code: Option<SmolStr>,
    pub year: Option<u8>,
    /// The id of the objective that the puzzle is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub objective: Option<SmolStr>,
    /// The printed pack whose link it was handed in from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_pack: Option<Id>,
    /// `None` until it is solved.
    pub stars: Option<u8>,
    pub hints: u32,
    pub seconds: u32,
    #[serde(default, skip_serializing_if = "is_false")]
    pub skipped: bool,
    /// Says which note is the later.
    pub turns: u32,
    #[serde(deserialize_with = "with_no_spare_room")]
    pub answers: Vec<Answered>,
    /// What the last move answered, which the next may take back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passing: Vec<Answered>,
    /// Format 2 kept no answers, but only what they had shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub difficulties: Vec<Misconception>,
    /// For one that the teacher entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Box<Note>>,
}

/// By the computer's own clock, in whole seconds.
pub fn now() -> jiff::civil::DateTime {
    let now = jiff::Zoned::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}

/// A whole year's are read at once.
fn with_no_spare_room<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Answered>, D::Error> {
    Ok(Box::<[Answered]>::deserialize(from)?.into_vec())
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Who {
    pub fn id(&self) -> Id {
        let class = self.class.unwrap_or(Id(0));
        Id::of(&match &self.player {
            Player::Board => format!("{class}"),
            Player::Named(name) => format!("{class} named {name}"),
            Player::Pupil(pupil) => format!("{class} pupil {pupil}"),
        })
    }

    /// Of the class and the pupil.
    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        let pupil = if let Player::Pupil(id) = self.player { Some(id) } else { None };
        self.class.into_iter().chain(pupil)
    }
}

impl Go {
    /// How a go stands after a press, with only the answers of that press.
    pub fn noted(session: &Session, who: Who, events: &[Event]) -> Self {
        let Session { game, sitting, .. } = session;
        let answered = |event: &Event| match event {
            Event::Answered(answered) => Some(answered.clone()),
            _ => None,
        };
        Self {
            stars: sitting.stars,
            hints: sitting.hints,
            seconds: sitting.seconds.round() as u32,
            skipped: sitting.is_skipped,
            turns: sitting.turns,
            answers: events.iter().filter_map(answered).collect(),
            passing: sitting.passing.clone(),
            ..Self::at(game, Id(sitting.id), who)
        }
    }

    /// With nothing done yet.
    pub fn at(game: &Game, id: Id, who: Who) -> Self {
        Self {
            kind: game.kind.info.id.into(),
            code: code::of(game).map(Into::into),
            year: game.year(),
            ..Self::empty(id, who)
        }
    }

    pub fn empty(id: Id, who: Who) -> Self {
        Self {
            id,
            who,
            when: now(),
            kind: SmolStr::default(),
            code: None,
            year: None,
            objective: None,
            from_pack: None,
            stars: None,
            hints: 0,
            seconds: 0,
            skipped: false,
            turns: 0,
            answers: Vec::new(),
            passing: Vec::new(),
            difficulties: Vec::new(),
            note: None,
        }
    }

    pub fn says(&self) -> Option<&Says> {
        Some(&self.note.as_ref()?.says)
    }

    /// False for a note of an absence or a standing, which is no result.
    pub fn is_at_a_puzzle(&self) -> bool {
        matches!(
            self.says(),
            None | Some(Says::Marked { outcome: Outcome::Done | Outcome::NotDone, .. })
        )
    }

    pub fn overruling(&self) -> Option<Standing> {
        if let Says::Standing(standing) = self.says()? { *standing } else { None }
    }

    /// A sheet's goes are all marked at one time, so this puts them in order.
    pub fn place_on_its_sheet(&self) -> Option<usize> {
        if let Says::Marked { puzzle, .. } = self.says()? { Some(*puzzle) } else { None }
    }

    /// Whatever erases one of these erases the go.
    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        self.who.ids().chain([self.id])
    }

    /// And not solved at a later turn.
    pub fn is_skipped(&self) -> bool {
        self.skipped && self.stars.is_none()
    }

    /// In the order that they were given.
    pub fn all_answers(&self) -> impl Iterator<Item = &Answered> {
        let is_new = |passing: &&Answered| !self.answers.iter().any(|kept| kept.repeats(passing));
        self.answers.iter().chain(self.passing.iter().filter(is_new))
    }

    /// One for each wrong answer.
    pub fn difficulties_shown(&self) -> impl Iterator<Item = Misconception> {
        let wrong = self.all_answers().filter(|answered| !answered.answer.is_right());
        let shown = wrong
            .filter_map(|answered| Misconception::of(&answered.answer).or_else(|| self.topic()));
        self.difficulties.iter().copied().chain(shown)
    }

    fn topic(&self) -> Option<Misconception> {
        let mode = code::origin(self.code.as_ref()?).ok()?.recipe.mode;
        let topic = TOPICS.iter().find(|topic| mode.topics.first() == Some(&topic.code))?;
        Some(Misconception::Topic(topic.strand))
    }

    pub fn join(&mut self, other: Self) {
        if let Some(theirs) = &other.note {
            // Two computers must choose alike between notes of the same moment.
            let lateness = |note: &Note| (note.stamp, format!("{:?}", note.says));
            if self.note.as_deref().map(lateness) < Some(lateness(theirs)) {
                *self = other;
            }
            return;
        }
        for answered in other.answers {
            if !self.answers.iter().any(|kept| kept.repeats(&answered)) {
                self.answers.push(answered);
            }
        }
        if other.turns > self.turns {
            self.turns = other.turns;
            self.passing = other.passing;
        }
        if other.difficulties.len() > self.difficulties.len() {
            self.difficulties = other.difficulties;
        }
        // A pupil outranks a bare name.
        self.who = self.who.clone().max(other.who);
        self.objective = self.objective.take().max(other.objective);
        self.from_pack = self.from_pack.max(other.from_pack);
        self.when = self.when.max(other.when);
        self.stars = self.stars.into_iter().chain(other.stars).min();
        self.hints = self.hints.max(other.hints);
        self.seconds = self.seconds.max(other.seconds);
        self.skipped |= other.skipped;
    }
}
