//! Checks that the family's kinds share.

use serde_json::Value;

use crate::{
    conformance::{Outcome, game_of, games, read},
    engine::{Level, View},
    puzzles::find,
    scene::{Space, pt},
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

#[test]
fn every_number_can_be_read_from_the_back_row() {
    let space = Space { size: pt(1000.0, 560.0), paper: false };
    let mut too_small = Vec::new();
    for kind in ["treasure", "chart", "codebreaker"] {
        for mode in find(kind).unwrap().info.modes {
            for (year, level) in
                mode.years.clone().flat_map(|year| Level::ALL.map(|level| (year, level)))
            {
                for game in games(kind, mode.id, level, &[("year", year.into())], 6) {
                    let scene = game.surface.draw(&View::of(&game.solved().unwrap()).within(space));
                    let scale = space.scale(pt(scene.width, scene.height));
                    let numbers = scene.texts().filter(|line| line.text.contains(char::is_numeric));
                    let sizes = numbers.map(|line| (line, line.style.size * scale));
                    let small = sizes
                        .filter(|(line, size)| *size < if line.style.small { 19.5 } else { 27.0 });
                    too_small.extend(small.take(1).map(|(line, size)| {
                        format!("{} {year} {level:?}: {} at {size}", mode.id, line.text)
                    }));
                }
            }
        }
    }
    assert!(too_small.is_empty(), "{too_small:#?}");
}
