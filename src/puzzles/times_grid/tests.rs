use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    curriculum::{skills::Tables, tables},
    engine::Level,
    play::Input,
};

fn two_by_two(grid: Value) -> Value {
    json!({"rows": [null, null], "cols": [null, null], "grid": grid})
}

/// Rows 7 and 4, columns 6 and 9.
fn example() -> Value {
    two_by_two(json!([[42, 63], [24, null]]))
}

fn typing(entries: &[(Slot, i64)]) -> Vec<Input> {
    let keys = |&(slot, number): &(Slot, i64)| {
        let digits: Vec<Input> = number.to_string().chars().map(Input::Character).collect();
        [vec![Input::Tap(Part::Slot(slot))], digits, vec![Input::Enter]].concat()
    };
    entries.iter().flat_map(keys).collect()
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    for (level, factor_steps) in Level::ALL.into_iter().zip([0..=0, 1..=1, 2..=8]) {
        for game in games("times-grid", "classic", level, &[("size", 4)], 20) {
            let steps = game.steps();
            assert!(factor_steps.contains(
                &steps.iter().filter(|step| step.technique.id == "common-factor").count()
            ));
            assert!(techniques_used(&[game]).ends_with(&["divide", "multiply"]));
        }
    }
}

#[test]
fn every_row_is_one_of_the_years_tables() {
    for year in 2..=6 {
        for game in games("times-grid", "classic", Level::Standard, &[("year", year.into())], 10) {
            let proof = game.proof.unwrap();
            let answer: Data = serde_json::from_value(proof.rules.answer(&proof.solution)).unwrap();
            assert!(answer.rows.iter().all(|row| tables(year).contains(&row.unwrap())));
        }
    }
}

#[test]
fn a_dropped_or_changed_clue_is_noticed() {
    let solution = json!({"rows": [7, 4], "cols": [6, 9], "grid": [[42, 63], [24, 36]]});
    assert_eq!(read("times-grid", &example()), Outcome::explained(solution));
    assert_eq!(read("times-grid", &two_by_two(json!([[42, 63], [null, null]]))), Outcome::Many);
    assert_eq!(read("times-grid", &two_by_two(json!([[42, 63], [25, null]]))), Outcome::None);
    assert_eq!(read("times-grid", &two_by_two(json!([[42, 63], [42, null]]))), Outcome::None);
}

#[test]
fn the_counter_agrees_with_trying_every_header() {
    for (first, second) in
        (4..=60).flat_map(|first| [12, 18, 24, 35, 40].map(|second| (first, second)))
    {
        let makes = |row: i64, product: i64| HEADERS.into_iter().any(|col| row * col == product);
        let tried = HEADERS
            .filter(|&row| first != second && makes(row, first) && makes(row, second))
            .count();
        let counted = match read(
            "times-grid",
            &json!({"rows": [null], "cols": [null, null], "grid": [[first, second]]}),
        ) {
            Outcome::None => 0,
            Outcome::One { .. } => 1,
            Outcome::Many => 2,
        };
        assert_eq!(counted, tried.min(2), "{first} and {second}");
    }
}

#[test]
fn taps_and_keys_solve_it() {
    let (session, _) = played(
        &game_of("times-grid", &example()),
        typing(&[(0, 7), (1, 4), (2, 6), (3, 9), (7, 36)]),
    );
    assert!(session.is_finished());
}

#[test]
fn a_broken_rule_is_explained_and_a_slip_is_asked_about() {
    let game = game_of("times-grid", &example());
    let said = |entries: &[(Slot, i64)]| played(&game, typing(entries)).1;
    assert_eq!(said(&[(0, 13)]), "A header is a number from 2 to 12.");
    assert_eq!(said(&[(1, 5)]), "24 is not in the 5 times table.");
    assert!(said(&[(0, 7), (1, 7)]).contains("7 twice"));
    assert_eq!(
        said(&[(1, 4), (3, 9), (7, 13)]),
        "4 × 9 is not 13. That is what adding gives. Is adding right here?"
    );
    assert_eq!(said(&[(1, 4), (3, 9), (7, 32)]), "4 × 9 is not 32. Can you count in 4s again?");
}

#[test]
fn bad_data_is_refused_by_name() {
    let refusal = |puzzle| refusal_of("times-grid", &puzzle);
    assert!(refusal(two_by_two(json!([[4, 6], [8]]))).contains("row 2"));
    assert!(refusal(two_by_two(json!([[4, 6]]))).contains("rows has 2 headers"));
    assert!(refusal(two_by_two(json!([[4, 6], [8, 145]]))).contains("1 to 144"));
    assert!(refusal(json!({"rows": [1], "cols": [2], "grid": [[null]]})).contains("2 to 12"));
}

#[test]
fn a_missing_header_leaves_the_operation_to_the_pupil() {
    let grid = json!({"rows": [7], "cols": [null], "grid": [[42]]});
    let words = &game_of("times-grid", &grid).steps()[0].words;
    assert_eq!(words.nudge, "7 times this header makes 42. How can you find it?");
    assert!(words.asks_for_operation);
}

#[test]
fn the_chosen_tables_head_a_row_and_a_column() {
    for (year, chosen) in [(2, &[8][..]), (2, &[2, 5, 10]), (3, &[3, 4, 8]), (6, &[2, 7, 9, 12])] {
        let values = [("year", year), ("tables", Tables::of(chosen.to_vec()).unwrap().number())];
        for game in Level::ALL
            .into_iter()
            .flat_map(|level| games("times-grid", "classic", level, &values, 3))
        {
            let proof = game.proof.unwrap();
            let Data { rows, cols, .. } =
                serde_json::from_value(proof.rules.answer(&proof.solution)).unwrap();
            assert!(
                chosen
                    .iter()
                    .all(|&table| rows.contains(&Some(table)) && cols.contains(&Some(table)))
            );
            let is_known = |row| chosen.contains(row) || tables(year as u8).contains(row);
            assert!(rows.iter().flatten().all(is_known));
        }
    }
}
