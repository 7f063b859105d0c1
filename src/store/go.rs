//! One go at one puzzle, as facts: who, when, what was answered, and what help came first.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Id, code};
use crate::{
    curriculum::TOPICS,
    play::{Answered, Difficulty, Event, Session},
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
    /// `None` until it is solved.
    pub stars: Option<u8>,
    pub hints: u32,
    pub seconds: u32,
    #[serde(default, skip_serializing_if = "is_false")]
    pub skipped: bool,
    /// Says which note is the later.
    pub turns: u32,
    pub answers: Vec<Answered>,
    /// What the last move answered, which the next may take back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passing: Vec<Answered>,
    /// Format 2 kept no answers, but only what they had shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub difficulties: Vec<Difficulty>,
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
        let now = jiff::Zoned::now().datetime();
        Self {
            id: Id(sitting.id),
            who,
            when: now.with().subsec_nanosecond(0).build().unwrap_or(now),
            kind: game.kind.info.id.into(),
            code: code::of(game).map(Into::into),
            year: game.year(),
            stars: sitting.stars,
            hints: sitting.hints,
            seconds: sitting.seconds.round() as u32,
            skipped: sitting.is_skipped,
            turns: sitting.turns,
            answers: events.iter().filter_map(answered).collect(),
            passing: sitting.passing.clone(),
            difficulties: Vec::new(),
        }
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
    pub fn difficulties_shown(&self) -> impl Iterator<Item = Difficulty> {
        let wrong = self.all_answers().filter(|answered| !answered.answer.is_right());
        let shown =
            wrong.filter_map(|answered| Difficulty::of(&answered.answer).or_else(|| self.topic()));
        self.difficulties.iter().copied().chain(shown)
    }

    fn topic(&self) -> Option<Difficulty> {
        let mode = code::origin(self.code.as_ref()?).ok()?.recipe.mode;
        let topic = TOPICS.iter().find(|topic| mode.topics.first() == Some(&topic.code))?;
        Some(Difficulty::Topic(topic.strand))
    }

    pub fn join(&mut self, other: Self) {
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
        self.when = self.when.max(other.when);
        self.stars = self.stars.into_iter().chain(other.stars).min();
        self.hints = self.hints.max(other.hints);
        self.seconds = self.seconds.max(other.seconds);
        self.skipped |= other.skipped;
    }
}
