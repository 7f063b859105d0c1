//! No way round the maths: a cheap rule must not win much more often than chance.
//!
//! Each family's `attacks.rs` plays its kinds by such rules, and this judges them.

use super::*;

const SEEDS: u64 = 40;
/// How much more often than chance a rule may win, beyond what luck explains.
const ALLOWANCE: f64 = 0.1;
/// A rule that guesses a whole puzzle has next to no chance. This lets it have just under 20 points.
const LEAST_VARIANCE: f64 = 0.04;

/// How a rule has done, beside what blind guessing would be expected to do.
#[derive(Default)]
pub struct Tally {
    tries: f64,
    wins: f64,
    expected: f64,
    variance: f64,
}

impl Tally {
    /// One choice, which a blind guess gets right with this `chance`.
    pub fn record(&mut self, won: bool, chance: f64) {
        self.add(f64::from(u8::from(won)), chance);
    }

    /// One choice among `options`, of which the rule leaves `kept` to be guessed between.
    pub fn record_narrowing(&mut self, options: usize, kept: usize, has_the_answer: bool) {
        let chance = 1.0 / options as f64;
        match kept {
            0 => self.add(chance, chance),
            _ => self.add(f64::from(u8::from(has_the_answer)) / kept as f64, chance),
        }
    }

    fn add(&mut self, wins: f64, chance: f64) {
        self.tries += 1.0;
        self.wins += wins;
        self.expected += chance;
        self.variance += (chance * (1.0 - chance)).max(LEAST_VARIANCE);
    }

    fn beats_chance(&self) -> bool {
        self.wins > self.expected + ALLOWANCE * self.tries + 3.0 * self.variance.sqrt()
    }
}

/// A rule that needs no maths, and the puzzles that it is tried on.
pub struct Attack<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    /// Empty for every mode.
    pub modes: &'a [&'a str],
    pub play: &'a dyn Fn(&Game, &mut Tally),
}

impl Attack<'_> {
    /// At every level and year.
    pub fn fails(&self) {
        let wins = self.wins(|recipe, seed| Some(generate(recipe, seed)));
        assert!(wins.is_empty(), "“{}” works on:\n{}", self.name, wins.join("\n"));
    }

    /// As [`Self::fails`], for a rule that an old edition fell to, which shows that it can win.
    pub fn last_worked_in(&self, edition: Edition) {
        let wins = self.wins(|recipe, seed| made_by(edition, recipe, seed));
        assert!(!wins.is_empty(), "“{}” never worked", self.name);
        self.fails();
    }

    fn wins(&self, make: impl Fn(&Recipe, u64) -> Option<Game>) -> Vec<String> {
        let kind = find(self.kind).unwrap();
        let is_wanted =
            |recipe: &Recipe| self.modes.is_empty() || self.modes.contains(&recipe.mode.id);
        let mut wins = Vec::new();
        let mut tries = 0.0;
        for recipe in usual_recipes_of(kind).filter(is_wanted).flat_map(with_each_focus) {
            let mut tally = Tally::default();
            for game in (0..SEEDS).map_while(|seed| make(&recipe, seed)) {
                (self.play)(&game, &mut tally);
            }
            tries += tally.tries;
            if tally.beats_chance() {
                let [won, chance] =
                    [tally.wins, tally.expected].map(|count| 100.0 * count / tally.tries);
                wins.push(format!("{recipe}: {won:.0}%, against {chance:.0}% by chance"));
            }
        }
        assert!(tries > 0.0, "“{}” was never tried", self.name);
        wins
    }
}
