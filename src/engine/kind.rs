//! One entry of the registry: making, proving and reading puzzles of a kind without knowing its type.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{
    Category, Edition, Game, KindInfo, Level, Origin, Proof, Puzzle, Reasoning, Recipe, Trail,
    edition,
};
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

type Attempt = fn(&Recipe, &mut Rng) -> Option<Game>;

pub struct Kind {
    pub info: &'static KindInfo,
    pub(super) check: fn(&Recipe) -> Result<()>,
    pub(super) builder_since: fn(&Recipe) -> Edition,
    #[cfg(test)]
    pub sets_own_level: fn(&Recipe) -> bool,
    /// One attempt, if it is fit to be set.
    attempt: Attempt,
    /// One attempt, judged as edition 0 judged it.
    attempt_of_edition_0: Attempt,
    /// An attempt that was once found fit.
    rebuild: Attempt,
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
            attempt: attempt_proven::<P>,
            attempt_of_edition_0: attempt_of_edition_0::<P>,
            rebuild: rebuild_proven::<P>,
            read: read_proven::<P>,
            ..Self::open_ended::<P>()
        }
    }

    /// An activity with no one answer, and so nothing to prove.
    pub const fn open_ended<P: Puzzle>() -> Self {
        Self {
            info: P::INFO,
            check: check::<P>,
            builder_since: builder_since::<P>,
            #[cfg(test)]
            sets_own_level: |recipe| P::sets_own_level(&recipe.into()),
            attempt: build_unproven::<P>,
            attempt_of_edition_0: build_unproven::<P>,
            rebuild: build_unproven::<P>,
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
    /// One of today's puzzles, even for the recipe of an old code.
    pub fn generate(&self, rng: &mut Rng) -> Result<Game> {
        if self.edition < Edition::NEWEST {
            return Self::exact_or_nearest(self.kind, &self.request()).generate(rng);
        }
        self.first_fit(self.kind.attempt, rng)
    }

    /// What a82d1c7 made from a recipe of its own. Only a pack of format 1 needs that, since it
    /// holds its pupils' puzzles as a seed.
    pub fn generate_as_edition_0(&self, rng: &mut Rng) -> Result<Game> {
        self.first_fit(self.kind.attempt_of_edition_0, rng)
    }

    fn first_fit(&self, attempt: Attempt, rng: &mut Rng) -> Result<Game> {
        for _ in 0..MOST_ATTEMPTS {
            if let Some(game) = self.seeded(attempt, rng.below(1 << SEED_BITS) as u32) {
                return Ok(game);
            }
        }
        let skills = self.skills.chosen().map(|(skill, _)| skill.key());
        let keys = skills.chain(self.settings().map(|(setting, ..)| setting.key));
        let name = self.kind.info.name;
        let level = self.level.id();
        Err(refusal!(
            "no {level} {name} came of {MOST_ATTEMPTS} attempts with these settings; change the {}",
            phrase::or(keys.chain(["level"]))
        ))
    }

    /// The puzzle of an attempt that won. It is counted again but not graded, so no later change
    /// to a level or to [`Puzzle::is_fit`] can make a printed code fail.
    pub fn rebuild(&self, seed: u32) -> Option<Game> {
        self.seeded(self.kind.rebuild, seed)
    }

    fn seeded(&self, make: Attempt, seed: u32) -> Option<Game> {
        let game = make(self, &mut Rng::from_number(seed.into()))?;
        Some(Game { origin: Some(Origin { recipe: self.clone(), seed }), ..game })
    }
}

fn check<P: Puzzle>(recipe: &Recipe) -> Result<()> {
    P::check(&recipe.into())
}

fn builder_since<P: Puzzle>(recipe: &Recipe) -> Edition {
    edition::builder::<P>(&recipe.into(), recipe.edition).1
}

fn build_unproven<P: Puzzle>(recipe: &Recipe, rng: &mut Rng) -> Option<Game> {
    let settings = recipe.into();
    let (build, _) = edition::builder::<P>(&settings, recipe.edition);
    Some(unproven(recipe.kind, build(&settings, rng)?))
}

/// A puzzle and its only solution.
fn build_unique<P: Puzzle + Reasoning>(
    settings: &P::Settings,
    edition: Edition,
    rng: &mut Rng,
) -> Option<(P, Board)> {
    let (build, _) = edition::builder::<P>(settings, edition);
    let puzzle = build(settings, rng)?;
    let Ok(Count::One(solution)) = puzzle.count(&mut Effort::full()) else { return None };
    Some((puzzle, solution))
}

fn attempt_proven<P: Puzzle + Reasoning>(recipe: &Recipe, rng: &mut Rng) -> Option<Game> {
    let settings = recipe.into();
    let (puzzle, solution) = build_unique::<P>(&settings, recipe.edition, rng)?;
    let trail = puzzle.trail(|board| puzzle.is_finished(board, &solution));
    let is_fit = puzzle.is_finished(&trail.board, &solution)
        && (P::sets_own_level(&settings) || puzzle.grade(&trail) == Some(recipe.level))
        && puzzle.is_fit(&settings, &solution);
    is_fit.then(|| proven(recipe.kind, puzzle, solution, (true, Some(recipe.level))))
}

fn attempt_of_edition_0<P: Puzzle + Reasoning>(recipe: &Recipe, rng: &mut Rng) -> Option<Game> {
    let (puzzle, solution) = build_unique::<P>(&recipe.into(), Edition::Zero, rng)?;
    let trail = puzzle.trail(|board| puzzle.is_finished(board, &solution));
    let is_fit =
        puzzle.is_finished(&trail.board, &solution) && puzzle.grade(&trail) == Some(recipe.level);
    is_fit.then(|| proven(recipe.kind, puzzle, solution, (true, Some(recipe.level))))
}

fn rebuild_proven<P: Puzzle + Reasoning>(recipe: &Recipe, rng: &mut Rng) -> Option<Game> {
    let (puzzle, solution) = build_unique::<P>(&recipe.into(), recipe.edition, rng)?;
    Some(proven(recipe.kind, puzzle, solution, (true, Some(recipe.level))))
}

fn read_proven<P: Puzzle + Reasoning>(
    kind: &'static Kind,
    json: &Value,
    effort: &mut Effort,
) -> Result<Reading> {
    let puzzle = parse::<P>(json)?;
    Ok(match puzzle.count(effort)? {
        Count::None => Reading::NoSolution,
        Count::One(solution) => {
            let assessment = assess(&puzzle, &solution);
            Reading::Playable(proven(kind, puzzle, solution, assessment))
        }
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

/// Whether the techniques reach the solution, and if so the puzzle's level.
fn assess<P: Reasoning>(puzzle: &P, solution: &Board) -> (bool, Option<Level>) {
    let trail = Trail::until(puzzle, |trail| puzzle.is_finished(&trail.board, solution));
    if puzzle.is_finished(&trail.board, solution) {
        return (true, puzzle.grade(&trail).map(|level| level.max(puzzle.least_level(&trail))));
    }
    // It needs more than any generator may ask.
    let explained = puzzle.is_finished(&trail.continued_by_hints(puzzle), solution);
    (explained, explained.then_some(Level::Challenge))
}

fn proven<P: Puzzle + Reasoning>(
    kind: &'static Kind,
    puzzle: P,
    solution: Board,
    (explained, level): (bool, Option<Level>),
) -> Game {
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
