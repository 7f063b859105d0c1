//! One entry of the registry: making, proving and reading puzzles of a kind without knowing its type.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{Category, Game, KindInfo, Origin, Proof, Puzzle, Reasoning, Recipe, game::Solver};
use crate::{
    board::Board,
    laws::{Count, Effort},
    phrase,
    refusal::{Result, refusal},
    rng::Rng,
};

/// An attempt's seed is this long, so that it fits in a code.
pub const SEED_BITS: u32 = 20;
const MOST_ATTEMPTS: usize = 500;

pub struct Kind {
    pub info: &'static KindInfo,
    pub(super) check: fn(&Recipe) -> Result<()>,
    attempt: fn(&Recipe, &mut Rng) -> Option<Game>,
    read: fn(&'static Self, &Value, &mut Effort) -> Result<Reading>,
}

/// What a puzzle from elsewhere turned out to be.
pub enum Reading {
    NoSolution,
    Playable(Game),
    /// Two of its solutions.
    Many(Board, Board),
}

impl Kind {
    pub const fn of<P: Puzzle + Reasoning>() -> Self {
        Self {
            info: P::INFO,
            check: P::check,
            attempt: attempt_proven::<P>,
            read: read_proven::<P>,
        }
    }

    /// An activity with no one answer, and so nothing to prove.
    pub const fn open_ended<P: Puzzle>() -> Self {
        Self {
            info: P::INFO,
            check: P::check,
            attempt: |recipe, rng| Some(unproven(recipe.kind, P::build(recipe, rng)?)),
            read: |kind, json, _| Ok(Reading::Playable(unproven(kind, parse::<P>(json)?))),
        }
    }

    pub fn is_activity(&self) -> bool {
        self.info.category == Category::Activities
    }

    pub fn read(&'static self, json: &Value, effort: &mut Effort) -> Result<Reading> {
        (self.read)(self, json, effort)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.info.number == other.info.number
    }
}

impl Recipe {
    pub fn generate(&self, rng: &mut Rng) -> Result<Game> {
        (0..MOST_ATTEMPTS).find_map(|_| self.attempt(rng.below(1 << SEED_BITS) as u32)).ok_or_else(|| {
            let keys = self.settings().map(|(setting, ..)| setting.key);
            let (name, level, change) = (self.kind.info.name, self.level.id(), phrase::or(keys.chain(["level"])));
            refusal!("no {level} {name} came of {MOST_ATTEMPTS} attempts with these settings; change the {change}")
        })
    }

    /// The puzzle that this seed gives, if it gives one.
    pub fn attempt(&self, seed: u32) -> Option<Game> {
        let game = (self.kind.attempt)(self, &mut Rng::from_number(seed.into()))?;
        Some(Game { origin: Some(Origin { recipe: self.clone(), seed }), ..game })
    }
}

fn attempt_proven<P: Puzzle + Reasoning>(recipe: &Recipe, rng: &mut Rng) -> Option<Game> {
    let puzzle = P::build(recipe, rng)?;
    let Ok(Count::One(solution)) = puzzle.count(&mut Effort::full()) else { return None };
    Some(proven(recipe.kind, puzzle, solution)).filter(|game| game.level() == Some(recipe.level))
}

fn read_proven<P: Puzzle + Reasoning>(
    kind: &'static Kind,
    json: &Value,
    effort: &mut Effort,
) -> Result<Reading> {
    let puzzle = parse::<P>(json)?;
    Ok(match puzzle.count(effort)? {
        Count::None => Reading::NoSolution,
        Count::One(solution) => Reading::Playable(proven(kind, puzzle, solution)),
        Count::Many(first, second) => Reading::Many(first, second),
    })
}

fn parse<P: Puzzle>(json: &Value) -> Result<P> {
    let data = P::Data::deserialize(json)
        .or_else(|error| P::Data::deserialize(unquoted(json)).map_err(|_| error));
    P::new(data.map_err(|error| {
        let whole = ["i64", "i32", "usize", "u64", "u32", "u8"].iter();
        let cause = whole.fold(error.to_string(), |cause, name| {
            cause.replace(&format!("expected {name}"), "expected a whole number in range")
        });
        refusal!("this is not a {} puzzle: {cause}", P::INFO.id)
    })?)
}

/// Any number may be written as a string, even where only a whole one makes sense.
fn unquoted(json: &Value) -> Value {
    match json {
        Value::String(text) => text.parse::<i64>().map_or_else(|_| json.clone(), Value::from),
        Value::Array(items) => items.iter().map(unquoted).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| (name.clone(), unquoted(field))).collect()
        }
        other => other.clone(),
    }
}

fn proven<P: Puzzle + Reasoning>(kind: &'static Kind, puzzle: P, solution: Board) -> Game {
    let (explained, level) = puzzle.assess(&solution);
    let puzzle = Arc::new(puzzle);
    Game {
        kind,
        surface: puzzle.clone(),
        proof: Some(Proof { rules: puzzle, solution, explained, level }),
        origin: None,
    }
}

fn unproven<P: Puzzle>(kind: &'static Kind, puzzle: P) -> Game {
    Game { kind, surface: Arc::new(puzzle), proof: None, origin: None }
}
