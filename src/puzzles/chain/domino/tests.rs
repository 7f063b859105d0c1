use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, played, read, refusal_of},
    engine::Level,
    play::Input,
};

const KIND: &str = "domino-chain";

/// 6 comes twice, and the way by 8 has to be taken first.
fn small() -> Value {
    json!({ "start": "2 × 3", "end": 9, "dominoes": [[6, "4 + 5"], [8, "10 − 4"], [6, "2 × 4"]] })
}

fn laying(dominoes: &[usize]) -> impl Iterator<Item = Input> {
    (1..)
        .zip(dominoes)
        .flat_map(|(slot, &domino)| [Part::Card(domino), Part::Slot(slot)].map(Input::Tap))
}

#[test]
fn each_level_has_its_repeated_values() {
    for mode in DominoChain::INFO.modes {
        for (level, forks) in Level::ALL.into_iter().zip([0, 1, 2]) {
            for game in games(KIND, mode.id, level, &[("size", 9)], 10) {
                let steps = game.steps();
                assert_eq!(
                    (steps.len(), steps.iter().filter(|step| step.technique.hard).count()),
                    (7, forks)
                );
            }
        }
    }
}

#[test]
fn year_5_fractions_always_turn_improper_fractions_into_mixed_numbers() {
    for game in games(KIND, "fractions", Level::Easy, &[("year", 5)], 20) {
        let dominoes: Vec<[String; 2]> =
            serde_json::from_value(game.surface.json()["dominoes"].clone()).unwrap();
        assert!(dominoes.iter().any(|[left, _]| left.contains(' ')));
    }
}

#[test]
fn the_counter_works_each_half_out() {
    let mut chain = small();
    assert_eq!(
        read(KIND, &chain),
        Outcome::explained(json!([[6, "2 × 4"], [8, "10 − 4"], [6, "4 + 5"]]))
    );
    chain["dominoes"].as_array_mut().unwrap().push(json!([6, "12 ÷ 2"]));
    assert_eq!(read(KIND, &chain), Outcome::Many);
    chain["start"] = "2 + 3".into();
    assert_eq!(read(KIND, &chain), Outcome::None);
}

#[test]
fn taps_solve_it_and_a_wrong_link_is_explained() {
    let game = game_of(KIND, &small());
    assert!(played(&game, laying(&[2, 1, 0])).0.is_finished());
    assert_eq!(played(&game, laying(&[1])).1, "2 × 3 is not equal to 8.");
    let fork = &game.steps()[0].words;
    assert_eq!(
        fork.reason,
        "Two dominoes match 6. Only the one ending 2 × 4 leads back to the other, so it goes first."
    );
    assert!(fork.premises.contains(&Part::Card(1)), "the way back is lit");
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("dominoes", json!([]), "1 to 40 dominoes"),
        ("dominoes", json!([[6, 9], [6, 9]]), "repeated"),
        ("start", json!("? + 1 = 7"), "gap"),
        ("end", json!("nine"), "not a question"),
    ] {
        let mut chain = small();
        chain[field] = value;
        assert!(refusal_of(KIND, &chain).contains(cause), "{chain}");
    }
}
