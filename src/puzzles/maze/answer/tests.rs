use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Part, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::Level,
    play::Input,
    reason::slips,
};

const KIND: &str = "answer-maze";

/// The paths down are 0 to 5, and those across are 6 and 7. The route is 6, 3, 5.
fn small() -> Value {
    json!({
        "questions": [["27 + 15", "3/4 of 12"], ["2 + 2", "? × 4 = 20"]],
        "across": [[42], [80]],
        "down": [[null, 3], [32, 9], [4, 5]],
        "start": 0
    })
}

fn taps(paths: &[usize]) -> impl Iterator<Item = Input> {
    paths.iter().map(|&path| Input::Tap(Part::Slot(path)))
}

#[test]
fn the_route_has_its_size_and_its_levels_hard_questions() {
    for mode in AnswerMaze::INFO.modes {
        for (level, hard) in Level::ALL.into_iter().zip([0, 1, 3]) {
            for game in games(KIND, mode.id, level, &[("size", 6)], 10) {
                let steps = game.steps();
                assert_eq!(
                    (steps.len(), steps.iter().filter(|step| step.technique.hard).count()),
                    (6, hard)
                );
            }
        }
    }
    let used = techniques_used(&games(KIND, "operations", Level::Challenge, &[("year", 1)], 10));
    assert_eq!(used, ["inverse", "two-step", "work-it-out"]);
}

#[test]
fn the_counter_works_each_answer_out() {
    let mut maze = small();
    let route = json!({ "route": [[0, 0], [0, 1], [1, 1]], "answers": [42, 9, 5], "exit": "C" });
    assert_eq!(read(KIND, &maze), Outcome::explained(route));
    maze["down"][0][1] = 9.into();
    assert_eq!(read(KIND, &maze), Outcome::Many);
    maze["questions"][0][0] = "27 + 16".into();
    assert_eq!(read(KIND, &maze), Outcome::None);
}

#[test]
fn taps_solve_it_and_a_second_choice_replaces_the_first() {
    let game = game_of(KIND, &small());
    assert!(!played(&game, taps(&[2, 4])).0.is_finished());
    assert!(played(&game, taps(&[2, 4, 6, 3, 5])).0.is_finished());
    assert!(played(&game, taps(&[5])).1.contains("not reached"));
}

#[test]
fn a_wrong_turn_is_asked_about() {
    let said = |paths| played(&game_of(KIND, &small()), taps(paths)).1;
    assert_eq!(said(&[2]), "32 does not answer this question. Did you forget to carry?");
    assert!(said(&[6, 1]).ends_with("How many parts do you need?"));
    assert!(said(&[6, 3, 7]).ends_with("did you do the opposite?"));
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("across", json!([[42]]), "2 rows of 1"),
        ("letters", json!("ABC"), "8 capitals"),
        ("letters", json!(".ABCDEF."), "8 capitals"),
        ("exits", json!(["cat"]), "3 words"),
        ("start", json!(2), "outside"),
        ("start", json!(1), "the way in"),
        ("questions", json!([["1 ÷ 0", 1], [1, 1]]), "no answer"),
        ("questions", json!([["2 km", 1], [1, 1]]), "asks nothing"),
    ] {
        let mut maze = small();
        maze[field] = value;
        assert!(refusal_of(KIND, &maze).contains(cause), "{maze}");
    }
}

#[test]
fn a_missing_number_is_asked_for_before_its_operation_is_named() {
    let steps = game_of(KIND, &small()).steps();
    let part = &steps[1].words;
    let missing = &steps[2].words;
    assert_eq!(
        part.reason,
        "Find 1/4, then 3/4: 12 ÷ 4 = 3, then 3 × 3 = 9. Take the path marked 9."
    );
    assert_eq!(missing.nudge, "What is the missing number in ? × 4 = 20? How can you find it?");
    assert_eq!(missing.reason, "Work backwards to undo × 4: 20 ÷ 4 = 5. Take the path marked 5.");
    assert!(missing.asks_for_operation && !part.asks_for_operation);
}

#[test]
fn the_letters_on_the_route_spell_a_word() {
    let mut maze = small();
    maze["letters"] = ".BEAMTCR".into();
    let Outcome::One { solution, .. } = read(KIND, &maze) else { panic!("{maze}") };
    assert_eq!(solution["word"], "CAT");
}

#[test]
fn each_way_out_has_its_own_animal_and_the_solution_names_one() {
    for game in games(KIND, "operations", Level::Easy, &[], 5) {
        let exits: Vec<String> =
            serde_json::from_value(game.surface.json()["exits"].clone()).unwrap();
        let proof = game.proof.unwrap();
        let answer = proof.rules.answer(&proof.solution);
        let place = answer["exit"].as_str().unwrap().as_bytes()[0] - b'A';
        assert_eq!(answer["word"], exits[usize::from(place)].to_uppercase());
        assert_eq!(std::collections::BTreeSet::from_iter(exits).len(), 5);
    }
}

#[test]
fn the_order_of_operations_is_tested_against_left_to_right() {
    for game in games(KIND, "order", Level::Challenge, &[], 10) {
        let maze = AnswerMaze::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
        for (junction, _) in maze.plan.trail(&game.solved().unwrap()) {
            let question = &maze.questions[junction].0;
            let wrong = question.left_to_right().unwrap();
            assert!(maze.plan.ways(junction).any(|way| maze.paths[way.path] == Some(wrong)));
            assert!(slips::in_question(question, wrong).is_some(), "{question}");
        }
    }
}

#[test]
fn year_2_meets_two_and_three_quarters() {
    let games = games(KIND, "fractions-of", Level::Easy, &[("year", 2)], 5);
    let all: String = games.iter().map(|game| game.surface.json().to_string()).collect();
    assert!(all.contains("2/4 of") && all.contains("3/4 of"));
}

#[test]
fn a_drag_follows_every_path_that_it_crosses() {
    let game = game_of(KIND, &small());
    let mut board = game.surface.start();
    for crossed in [[2, 4, 4], [6, 3, 5]] {
        let drag = game.surface.drag(&board, &crossed.map(Part::Slot));
        board.apply(&drag.edits, Source::Pupil);
    }
    assert!(game.proof.unwrap().is_finished(&board));
}
