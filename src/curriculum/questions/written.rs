//! Writing a question down, and reading one back.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Measure, Question, Unit, Worded, needs_brackets};
use crate::{
    num::{Num, Op},
    refusal::{Refusal, Result, refusal, require},
    text::{Content, Piece, Text, joined, text},
};

const MOST_CHARACTERS: usize = 60;

impl Question {
    /// Its words, cut wherever a line may break: at each sign that is outside brackets.
    pub fn phrases(&self) -> Vec<Text> {
        let signed = |op: Op, number: Num| text!("{op} {number}", op, number);
        let equals = |result: Num| text!("= {result}", result);
        match *self {
            Self::Number(number) => vec![Text::of(number)],
            Self::Worded(ref worded) => worded.phrases(),
            Self::Measure(measure) => measure.phrases(),
            Self::Sum(left, op, right) => vec![Text::of(left), signed(op, right)],
            Self::Of(part, amount) => vec![Text::of(part), text!("of {amount}", amount)],
            Self::Convert(measure, unit) => {
                [measure.phrases(), vec![text!("= ? {unit}", unit = unit.symbol)]].concat()
            }
            Self::Missing(op, right, result) => {
                vec![Text::of("?"), signed(op, right), equals(result)]
            }
            Self::WholeOf(part, result) => vec![Text::of(part), Text::of("of ?"), equals(result)],
            Self::Then(ref first, op, last) => {
                let mut phrases = match **first {
                    Self::Sum(_, inner, _) if inner.is_adding() && op.is_adding() => {
                        first.phrases()
                    }
                    Self::Ordered(..) if op.is_adding() => first.phrases(),
                    _ => vec![text!("({first})", first = **first)],
                };
                phrases.push(signed(op, last));
                phrases
            }
            Self::Ordered(first, op, (left, inner, right)) => {
                let sum = Self::Sum(left, inner, right);
                let rest =
                    if needs_brackets(op, inner) { text!("({sum})", sum) } else { Text::of(sum) };
                // A number alone over "− 12 ÷ 4" would look like a column subtraction.
                vec![text!("{first} {op}", first, op), rest]
            }
        }
    }

    /// As it comes back from JSON. `None` if it could not be read back.
    pub fn as_stored(&self) -> Option<Self> {
        self.to_string().parse().ok()
    }
}

impl Piece for Question {
    fn add_to(&self, text: &mut Text) {
        text.push(joined(self.phrases(), " "));
    }
}

/// The stored form: the same words, with each number as it is stored. Codes depend on it.
impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for run in Text::of(self).runs() {
            match &run.content {
                Content::Words(words) => out.write_str(words)?,
                Content::Number(number) => write!(out, "{number}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Question {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        require!(
            text.chars().count() <= MOST_CHARACTERS,
            "a question has at most {MOST_CHARACTERS} characters"
        );
        let question = read(text.trim())
            .or_else(|| Worded::read(text.trim()).map(Self::Worded))
            .ok_or_else(|| {
                refusal!(
                    "“{text}” is not a question; \
                 write it like 7 × 8, ? + 5 = 9, 3/4 of 12 or 2 km = ? m"
                )
            })?;
        require!(
            question.working().is_some(),
            "“{text}” has no answer, or one that is negative or too large"
        );
        Ok(question)
    }
}

fn read(text: &str) -> Option<Question> {
    let Some((left, right)) = text.split_once(" = ") else {
        let plain =
            number(text).map(Question::Number).or_else(|| measure(text).map(Question::Measure));
        return plain
            .or_else(|| one_step(text))
            .or_else(|| two_steps(text))
            .or_else(|| ordered(text));
    };
    if let Some(unit) = right.strip_prefix("? ") {
        Some(Question::Convert(measure(left)?, Unit::find(unit)?))
    } else if let Some(part) = left.strip_suffix(" of ?") {
        Some(Question::WholeOf(number(part)?, number(right)?))
    } else {
        let (_, op, known) = at_last_sign(left).filter(|(gap, ..)| *gap == "?")?;
        Some(Question::Missing(op, number(known)?, number(right)?))
    }
}

fn one_step(text: &str) -> Option<Question> {
    if let Some((part, amount)) = text.split_once(" of ") {
        return Some(Question::Of(number(part)?, number(amount)?));
    }
    let (left, op, right) = at_last_sign(text)?;
    Some(Question::Sum(number(left)?, op, number(right)?))
}

fn two_steps(text: &str) -> Option<Question> {
    let (first, op, last) = at_last_sign(text)?;
    // Without brackets, a closing × or ÷ would have to be done first.
    let bracketed = in_brackets(first);
    let first = if op.is_adding() { bracketed.unwrap_or(first) } else { bracketed? };
    Some(Question::Then(Box::new(one_step(first).or_else(|| ordered(first))?), op, number(last)?))
}

fn ordered(text: &str) -> Option<Question> {
    let (first, rest) = text.split_once(' ')?;
    let (op, rest) = rest.split_once(' ')?;
    let op = sign(op)?;
    let bracketed = in_brackets(rest);
    let (left, inner, right) = at_last_sign(bracketed.unwrap_or(rest))?;
    let question = Question::Ordered(number(first)?, op, (number(left)?, inner, number(right)?));
    (bracketed.is_some() || !needs_brackets(op, inner)).then_some(question)
}

fn in_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('(')?.strip_suffix(')')
}

fn measure(text: &str) -> Option<Measure> {
    let words: Vec<&str> = text.split(' ').collect();
    let then = |op, amount, unit| Some((op, number(amount)?, Unit::find(unit)?));
    let then = match *words.get(2..)? {
        [] => None,
        [amount, unit] => Some(then(Op::Add, amount, unit)?),
        [op, amount, unit] => Some(then(sign(op).filter(|&op| op.is_adding())?, amount, unit)?),
        _ => return None,
    };
    Some(Measure { first: (number(words[0])?, Unit::find(words[1])?), then })
}

fn number(text: &str) -> Option<Num> {
    text.parse().ok().filter(|number: &Num| *number.value.numer() >= 0)
}

fn sign(word: &str) -> Option<Op> {
    match word {
        "+" => Some(Op::Add),
        "−" | "-" => Some(Op::Subtract),
        "×" | "*" => Some(Op::Multiply),
        "÷" | "/" => Some(Op::Divide),
        _ => None,
    }
}

fn at_last_sign(text: &str) -> Option<(&str, Op, &str)> {
    text.rmatch_indices(' ').find_map(|(space, _)| {
        let (left, word) = text[..space].rsplit_once(' ')?;
        Some((left, sign(word)?, &text[space + 1..]))
    })
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(out),
            _ => out.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        match serde_json::Value::deserialize(input)? {
            serde_json::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}
