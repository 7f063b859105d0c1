use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Part, Source},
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
    assert_eq!(
        played(&game, laying(&[1])).1,
        "2 × 3 is not equal to 8. Are you one step out in the times table?"
    );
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
        ("spares", json!(3), "something to lay"),
        ("end", json!("IIII"), "not a question"),
        ("end", json!("25:00"), "not a question"),
        ("end", json!("nein"), "not a question"),
    ] {
        let mut chain = small();
        chain[field] = value;
        assert!(refusal_of(KIND, &chain).contains(cause), "{chain}");
    }
}

#[test]
fn spares_are_left_over_and_a_spare_that_fits_is_counted() {
    let mut chain = small();
    chain["dominoes"].as_array_mut().unwrap().push(json!([5, "3 + 3"]));
    assert_eq!(read(KIND, &chain), Outcome::None);
    chain["spares"] = 1.into();
    assert_eq!(
        read(KIND, &chain),
        Outcome::explained(json!([[6, "2 × 4"], [8, "10 − 4"], [6, "4 + 5"]]))
    );
    chain["dominoes"][3] = json!([8, "3 + 3"]);
    assert_eq!(read(KIND, &chain), Outcome::Many);
}

#[test]
fn times_and_numerals_are_read_matched_and_explained() {
    for (question, answer, wrong, because) in [
        ("clock 3:30", "half past 3", "half past 4", "Long hand on 6, short hand after 3"),
        ("clock 12:00", "12 o'clock", "6 o'clock", "Long hand on 12, short hand on 12"),
        ("clock 12:40", "20 to 1", "20 to 12", "Long hand on 8, short hand before 1"),
        ("clock 3:40", "3:40", "4:40", "The long hand on 8 shows 40 minutes"),
        ("3:25 pm", "15:25", "03:25", "In the afternoon and evening, add 12"),
        ("12:05 am", "00:05", "12:05", "The hour after midnight is 00"),
        ("14:40 + 35 min", "15:15", "14:15", "From 14:40 it is 20 minutes to 15:00, and 15 more"),
        ("XLIV", "44", "66", "XL is 40 and IV is 4"),
        ("IX", "9", "11", "I before X means 10 − 1 = 9"),
        ("VII", "7", "3", "V is 5 and II is 2"),
    ] {
        let dominoes = json!([[wrong, "1 + 1"], [answer, "1 + 1"]]);
        let game = game_of(
            KIND,
            &json!({ "start": question, "end": 2, "dominoes": dominoes, "spares": 1 }),
        );
        assert_eq!(game.surface.json()["start"], question);
        assert_eq!(game.solved().unwrap().pick(1), Some(1));
        let reason = game.steps()[0].words.reason.to_string();
        assert!(reason.starts_with(because), "{reason}");
    }
}

#[test]
fn year_3_fractions_stop_at_twelfths() {
    for game in games(KIND, "fractions", Level::Challenge, &[("year", 3)], 10) {
        let dominoes: Vec<[crate::num::Num; 2]> =
            serde_json::from_value(game.surface.json()["dominoes"].clone()).unwrap();
        assert!(dominoes.iter().flatten().all(|fraction| fraction.terms().1 <= 12));
    }
}

#[test]
fn a_domino_is_dragged_to_its_place_and_on_to_another() {
    let game = game_of(KIND, &small());
    let mut board = game.surface.start();
    for path in [[Part::Card(2), Part::Card(1), Part::Slot(3)], [3, 2, 1].map(Part::Slot)] {
        board.apply(&game.surface.drag(&board, &path).edits, Source::Pupil);
    }
    assert_eq!([1, 2, 3].map(|slot| board.pick(slot)), [Some(2), None, None]);
}

#[test]
fn the_rule_says_that_dominoes_do_not_turn_round() {
    let game = &games("domino-chain", "operations", Level::Standard, &[], 1)[0];
    assert!(game.surface.instruction().to_string().contains("Never turn dominoes"));
}

#[test]
fn a_fork_in_year_1_is_settled_by_the_two_dominoes_alone() {
    for mode in ["operations", "time"] {
        for level in [Level::Standard, Level::Challenge] {
            for game in games("domino-chain", mode, level, &[("year", 1)], 10) {
                let forks = game.steps().into_iter().filter(|step| step.technique.hard);
                // The two that match, and the domino that they might follow.
                assert!(forks.map(|step| step.words.premises.len()).all(|premises| premises == 3));
            }
        }
    }
}
