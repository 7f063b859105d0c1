//! Checks that the family's kinds share.

use serde_json::Value;

use crate::{
    conformance::{Outcome, game_of, games, read},
    engine::Level,
    puzzles::find,
    text,
};

/// In every mode, year and level, dropping any one entry of these lists lets in a second solution.
pub fn every_puzzle_needs_all(kind: &str, lists: &[&str]) {
    for mode in find(kind).unwrap().info.modes {
        for (year, level) in
            mode.years.clone().flat_map(|year| Level::ALL.map(|level| (year, level)))
        {
            for game in games(kind, mode.id, level, &[("year", year.into())], 4) {
                let whole = game.surface.json();
                for &list in lists {
                    for dropped in 0..whole[list].as_array().unwrap().len() {
                        let mut fewer = whole.clone();
                        fewer[list].as_array_mut().unwrap().remove(dropped);
                        assert_eq!(
                            read(kind, &fewer),
                            Outcome::Many,
                            "{list} {dropped} of {whole}"
                        );
                    }
                }
            }
        }
    }
}

/// Those of one step of the walkthrough.
pub fn calculations(kind: &str, puzzle: &Value, step: usize) -> String {
    text::joined(&game_of(kind, puzzle).steps()[step].words.calculations, ", ").to_string()
}

pub fn changed(mut puzzle: Value, pointer: &str, value: Value) -> Value {
    *puzzle.pointer_mut(pointer).unwrap() = value;
    puzzle
}
