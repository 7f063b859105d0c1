//! The suite that every kind passes by being registered, and helpers for the kinds' own tests.
//!
//! `BRICKWORK_KIND=towers,sudoku cargo test conformance` runs it for some kinds only.

mod attacks;
mod coverage;
mod damage;
mod drawing;
mod evidence;
mod golden;
mod making;
mod marking;
mod met;
mod models;
mod objectives;
mod outside;
mod pictured;
mod playing;
mod snapshots;
mod wording;
mod years;

use std::{collections::BTreeSet, sync::LazyLock};

pub use attacks::{Attack, Tally};
pub use drawing::keeps_the_paper_rules;
pub use drawing::reads_cleanly;
pub use models::frames_are_sound;
pub use snapshots::matches_its_snapshot;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::{
    curriculum::{Focus, Skill},
    engine::{
        Edition, Game, Kind, Level, Puzzle, Reading, Reasoning, Recipe, Request, Trail, challenge,
    },
    laws::Effort,
    play::{Checking, Input, Session},
    puzzles::{KINDS, find},
    rng::Rng,
};

/// What `solve` says of a puzzle.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    None,
    One { solution: Value, explained: bool },
    Many,
}

impl Outcome {
    pub fn explained(solution: Value) -> Self {
        Self::One { solution, explained: true }
    }

    pub fn unexplained(solution: Value) -> Self {
        Self::One { solution, explained: false }
    }
}

fn reading(kind: &str, puzzle: &Value) -> crate::refusal::Result<Reading> {
    find(kind).unwrap().read(puzzle, &mut Effort::full())
}

pub fn read(kind: &str, puzzle: &Value) -> Outcome {
    match reading(kind, puzzle).unwrap() {
        Reading::NoSolution => Outcome::None,
        Reading::Many(..) => Outcome::Many,
        Reading::Playable(game) => {
            let proof = game.proof.unwrap();
            Outcome::One {
                solution: proof.rules.answer(&proof.solution),
                explained: proof.explained,
            }
        }
    }
}

pub fn game_of(kind: &str, puzzle: &Value) -> Game {
    let Reading::Playable(game) = reading(kind, puzzle).unwrap() else {
        panic!("{puzzle} has not one solution")
    };
    game
}

pub fn refusal_of(kind: &str, puzzle: &Value) -> String {
    reading(kind, puzzle).err().unwrap_or_else(|| panic!("{puzzle} was accepted")).0
}

/// Seeded puzzles. `values` are settings, and may include `("year", n)`.
pub fn games(
    kind: &str,
    mode: &str,
    level: Level,
    values: &[(&str, u64)],
    count: usize,
) -> Vec<Game> {
    let values = values.iter().map(|&(key, value)| (key.to_owned(), value)).collect();
    let mut request = Request { mode: Some(mode.into()), level, values, ..Request::default() };
    request.year = request.values.remove("year").map(|year| year as u8);
    let recipe = Recipe::exact(find(kind).unwrap(), &request).unwrap();
    let mut rng = Rng::from_text("tests");
    (0..count).map(|_| recipe.generate(&mut rng).unwrap()).collect()
}

/// The ids of the techniques that solve these puzzles, in alphabetical order.
pub fn techniques_used(games: &[Game]) -> Vec<&'static str> {
    Vec::from_iter(
        games.iter().flat_map(Game::steps).map(|step| step.technique.id).collect::<BTreeSet<_>>(),
    )
}

/// The session after a pupil's inputs, and what is then said beside the board.
pub fn played(game: &Game, inputs: impl IntoIterator<Item = Input>) -> (Session, String) {
    let mut session = Session::new(game.clone());
    for input in inputs {
        if let Input::Tap(part) = input {
            assert!(
                session.show(Checking::Off).0.tiles().any(|tile| tile.part == part),
                "{part:?} cannot be tapped"
            );
        }
        session.input(input);
    }
    let said = session.show(Checking::Rules).1.text.to_string();
    (session, said)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    kinds_named(std::env::var("BRICKWORK_KIND").ok().as_deref()).unwrap().into_iter()
}

fn kinds_named(ids: Option<&str>) -> crate::refusal::Result<Vec<&'static Kind>> {
    match ids {
        Some(ids) => ids.split(',').map(find).collect(),
        None => Ok(KINDS.iter().collect()),
    }
}

#[test]
fn a_misspelt_kind_is_an_error_and_not_an_empty_selection() {
    assert!(kinds_named(Some("pyramid,towres")).is_err() && kinds_named(Some("")).is_err());
}

/// Every kind, mode, level and year, with its usual settings.
fn usual_recipes() -> impl Iterator<Item = Recipe> {
    kinds().flat_map(usual_recipes_of)
}

fn usual_recipes_of(kind: &'static Kind) -> impl Iterator<Item = Recipe> {
    kind.info.modes.iter().flat_map(move |mode| {
        let request = |year, level| Request {
            mode: Some(mode.id.into()),
            level,
            year: Some(year),
            ..Request::default()
        };
        mode.years.clone().flat_map(move |year| {
            Level::ALL.map(|level| Recipe::exact(kind, &request(year, level)).unwrap())
        })
    })
}

/// The recipe, and then the same with each focus that it takes.
fn with_each_focus(recipe: Recipe) -> Vec<Recipe> {
    let taken = recipe.mode.focuses().filter(|&focus| recipe.mode.takes(focus, recipe.year));
    let aimed = |focus: Focus| {
        Recipe::exact(recipe.kind, &recipe.request().aimed_at(Skill::Focus, focus.number()))
            .unwrap()
    };
    [recipe.clone()].into_iter().chain(taken.map(aimed)).collect()
}

fn generate(recipe: &Recipe, seed: u64) -> Game {
    recipe
        .generate(&mut Rng::from_number(seed))
        .unwrap_or_else(|refusal| panic!("{recipe}: {refusal}"))
}

/// What an old edition's builder gives, to show that a test of today's can fail.
fn made_by(edition: Edition, recipe: &Recipe, seed: u64) -> Option<Game> {
    let mut request = recipe.request_for_any_level();
    request.level = recipe.level;
    let old = Recipe::exact_in(edition, recipe.kind, &request).ok()?;
    if edition == Edition::Zero {
        return old.generate_as_edition_0(&mut Rng::from_number(seed)).ok();
    }
    let is_explained =
        |game: &Game| game_of(game.kind.info.id, &game.surface.json()).level().is_some();
    (0..500).filter_map(|attempt| old.rebuild(500 * seed as u32 + attempt)).find(is_explained)
}

/// How many Challenges can be finished with just one hard step: of 200 in edition 0, and 40 today.
pub fn short_cuts<P: Puzzle + Reasoning>() -> [usize; 2] {
    let request = Request { level: Level::Challenge, ..Request::default() };
    let recipe = Recipe::exact(find(P::INFO.id).unwrap(), &request).unwrap();
    let has_short_cut = |game: &Game| {
        let puzzle = P::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
        !challenge::is_kept(&puzzle, recipe.level, &game.proof.as_ref().unwrap().solution)
    };
    let old = (0..200).filter_map(|seed| made_by(Edition::Zero, &recipe, seed));
    let new = (0..40).map(|seed| generate(&recipe, seed));
    [old.filter(has_short_cut).count(), new.filter(has_short_cut).count()]
}

/// Three puzzles of each usual recipe, and then those with a focus, made once for all the tests.
pub static SAMPLES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    (0..)
        .zip(usual_recipes())
        .flat_map(|(number, recipe)| [0, 1, 2].map(|seed| generate(&recipe, 3 * number + seed)))
        .chain(focused_samples())
        .collect()
});

/// One for each mode, focus and year, with the levels taking turns.
fn focused_samples() -> impl Iterator<Item = Game> {
    let easy = usual_recipes().filter(|recipe| recipe.level == Level::Easy);
    let focused = easy.flat_map(with_each_focus).filter(|recipe| recipe.skills.focus.is_some());
    (0..).zip(focused).zip(Level::ALL.into_iter().cycle()).map(|((seed, recipe), level)| {
        generate(
            &Recipe::nearest(recipe.kind, &Request { level, ..recipe.request_for_any_level() }),
            seed,
        )
    })
}

/// For a kind that has its own quicker [`Reasoning::trail`].
pub fn trail_takes_the_same_steps_as_hints<P: Puzzle + Reasoning>() {
    for game in SAMPLES.iter().filter(|game| game.kind.info.id == P::INFO.id) {
        checking(game, |game| {
            let puzzle = P::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
            let quick = puzzle.trail(|_| false);
            let by_hints = Trail::of(&puzzle);
            assert_eq!(quick.techniques, by_hints.techniques);
            assert!(puzzle.is_finished(&quick.board, &by_hints.board));
        });
    }
}

fn recipe_of(game: &Game) -> &Recipe {
    &game.origin.as_ref().unwrap().recipe
}

/// Runs a check, and if it fails says which puzzle it failed on.
fn checking(game: &Game, check: impl FnOnce(&Game)) {
    struct Witness<'a>(&'a Game);
    impl Drop for Witness<'_> {
        fn drop(&mut self) {
            if std::thread::panicking() {
                let recipe = self.0.origin.as_ref().map(|origin| origin.recipe.to_string());
                println!(
                    "failed on {recipe:?} {:?}\n{}",
                    crate::store::code::of(self.0),
                    self.0.surface.json()
                );
            }
        }
    }
    let witness = Witness(game);
    check(witness.0);
}

fn for_each_sample(mut check: impl FnMut(&Game)) {
    for game in SAMPLES.iter() {
        checking(game, &mut check);
    }
}
