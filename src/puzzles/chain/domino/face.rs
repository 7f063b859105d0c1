//! What half of a domino holds, when two halves match, and why.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{roman::Roman, time::Time};
use crate::{
    curriculum::questions::{Question, Worth},
    models::Idea,
    num::Calculation,
    reason::questions::ideas_to_match,
    text::{Piece, Text, text},
};

#[derive(Clone)]
pub enum Face {
    Question(Question),
    Roman(Roman),
    Time(Time),
}

/// Why two halves match.
pub struct Because {
    /// With no full stop.
    pub words: Text,
    pub calculations: Vec<Calculation>,
    /// Empty where the calculations are all that there is to show.
    pub ideas: Vec<Idea>,
}

impl Because {
    pub fn new(words: Text, calculation: Option<Calculation>) -> Self {
        Self { words, calculations: calculation.into_iter().collect(), ideas: Vec::new() }
    }

    pub fn showing(self, idea: Option<Idea>) -> Self {
        Self { ideas: idea.into_iter().collect(), ..self }
    }
}

impl Face {
    pub fn number(number: i64) -> Self {
        Self::Question(Question::Number(number.into()))
    }

    /// A question with a gap in it matches nothing, not even itself.
    pub fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Time(first), Self::Time(second)) => first.matches(*second),
            _ => self.worth().is_some_and(|worth| other.worth() == Some(worth)),
        }
    }

    pub fn because(&self, other: &Self) -> Because {
        match (self, other) {
            (Self::Question(first), Self::Question(second)) => Because {
                words: first.equal_because(second),
                calculations: first.calculations_to_match(second),
                ideas: ideas_to_match(first, second),
            },
            (Self::Time(first), Self::Time(second)) => first.because(*second),
            (Self::Roman(numeral), _) | (_, Self::Roman(numeral)) => {
                numeral.because().showing(Some(numeral.idea()))
            }
            _ => Because::new(text!("{this} = {other}", this = self, other), None),
        }
    }

    /// For a screen reader, which must tell how a clock looks and not what it says.
    pub fn described(&self) -> Text {
        match *self {
            Self::Time(Time::Clock(time)) => text!("a clock: {hands}", hands = Time::hands(time)),
            _ => Text::of(self),
        }
    }

    fn worth(&self) -> Option<Worth> {
        match self {
            Self::Question(question) => question.worth(),
            Self::Roman(Roman(number)) => Self::number(*number).worth(),
            Self::Time(_) => None,
        }
    }
}

/// As a sentence names it.
impl Piece for Face {
    fn add_to(&self, text: &mut Text) {
        match self {
            Self::Question(question) => text.push(question),
            Self::Time(Time::Clock(_)) => text.push("this clock"),
            _ => text.push(self.to_string()),
        }
    }
}

/// The stored form.
impl fmt::Display for Face {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Question(question) => question.fmt(out),
            Self::Roman(numeral) => numeral.fmt(out),
            Self::Time(time) => time.fmt(out),
        }
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Question(question) => question.serialize(out),
            _ => out.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(input)?;
        let text = json.as_str().unwrap_or_default().trim();
        match Roman::read(text).map(Self::Roman).or_else(|| Time::read(text).map(Self::Time)) {
            Some(face) => Ok(face),
            None => Question::deserialize(json).map(Self::Question).map_err(de::Error::custom),
        }
    }
}
