//! Making puzzles for a pack, without repeating a puzzle or a solution.

use std::collections::{HashMap, HashSet};

use crate::{
    engine::{Game, Recipe},
    refusal::{Refusal, Result, refusal},
    rng::Rng,
};

/// This many repeats in a row mean that the settings have all but run out of puzzles.
const MOST_REPEATS: usize = 300;
/// The same once they have run out before, or a large class would wait for minutes.
const MOST_REPEATS_AGAIN: usize = 10;

pub struct PuzzleMaker {
    rng: Rng,
    /// How often each puzzle has been handed out or shown, by its fingerprint.
    uses: HashMap<u64, usize>,
    /// The puzzles that were passed over, for each recipe that has run out.
    spares: HashMap<String, Vec<Spare>>,
}

struct Spare {
    game: Game,
    puzzle: u64,
    solution: Option<u64>,
}

impl PuzzleMaker {
    pub fn new(seed: &str) -> Self {
        Self { rng: Rng::from_text(seed), uses: HashMap::new(), spares: HashMap::new() }
    }

    /// An example is the same every time.
    pub fn for_examples() -> Self {
        Self::new("worked example")
    }

    pub fn avoiding<'a>(mut self, games: impl IntoIterator<Item = &'a Game>) -> Self {
        for game in games {
            *self.uses.entry(game.fingerprint()).or_default() += 1;
        }
        self
    }

    /// A puzzle that nobody has had, whose solution is not yet on the sheet. When there is none, a
    /// puzzle of another pupil's will do, and after that a repeated solution.
    pub fn make(&mut self, recipe: &Recipe, sheet: &mut Sheet) -> Result<Game> {
        let key = recipe.to_string();
        let tries = if self.spares.contains_key(&key) { MOST_REPEATS_AGAIN } else { MOST_REPEATS };
        let mut passed_over = Vec::new();
        for _ in 0..tries {
            let game = recipe.generate(&mut self.rng)?;
            // Blank pyramids are all alike, and are meant to be.
            if game.proof.is_none() {
                return Ok(game);
            }
            let spare = Spare::of(game);
            if !self.uses.contains_key(&spare.puzzle) && !sheet.repeats(&spare) {
                sheet.add(&spare);
                self.uses.insert(spare.puzzle, 1);
                return Ok(spare.game);
            }
            passed_over.push(spare);
        }
        let spares = self.spares.entry(key).or_default();
        for spare in passed_over {
            if spares.iter().all(|kept| kept.puzzle != spare.puzzle) {
                spares.push(spare);
            }
        }
        let best = spares
            .iter()
            .filter(|spare| !sheet.puzzles.contains(&spare.puzzle))
            .min_by_key(|spare| (sheet.repeats(spare), self.uses.get(&spare.puzzle).copied()))
            .ok_or_else(|| too_few(recipe, sheet.puzzles.len()))?;
        sheet.add(best);
        *self.uses.entry(best.puzzle).or_default() += 1;
        Ok(best.game.clone())
    }

    /// One puzzle, on no sheet.
    pub fn make_one(&mut self, recipe: &Recipe) -> Result<Game> {
        self.make(recipe, &mut Sheet::default())
    }
}

impl Spare {
    fn of(game: Game) -> Self {
        Self { puzzle: game.fingerprint(), solution: game.solution_fingerprint(), game }
    }
}

/// The fingerprints of what one pupil has so far.
#[derive(Default)]
pub struct Sheet {
    puzzles: HashSet<u64>,
    solutions: HashSet<u64>,
}

impl Sheet {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Self {
        let mut sheet = Self::default();
        for game in games {
            sheet.add(&Spare::of(game.clone()));
        }
        sheet
    }

    fn add(&mut self, spare: &Spare) {
        self.puzzles.insert(spare.puzzle);
        self.solutions.extend(spare.solution);
    }

    fn repeats(&self, spare: &Spare) -> bool {
        spare.solution.is_some_and(|solution| self.solutions.contains(&solution))
    }
}

fn too_few(recipe: &Recipe, made: usize) -> Refusal {
    refusal!(
        "these settings cannot give enough different {} {} puzzles (it stopped at {made}); \
         ask for fewer, or choose a larger size or a later year",
        recipe.level.id(),
        recipe.kind.info.name
    )
}
