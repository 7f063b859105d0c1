//! Rules that try to solve the clue puzzles without their maths.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    conformance::{Attack, Tally},
    curriculum::words,
    engine::{Edition, Game},
};

fn list<T: for<'a> Deserialize<'a>>(json: &Value) -> Vec<T> {
    Vec::deserialize(json).unwrap()
}

fn answer(game: &Game) -> Value {
    let proof = game.proof.as_ref().unwrap();
    proof.rules.answer(&proof.solution)
}

/// The rule keeps some of each row's numbers, by their place in it.
fn in_each_row(keeps: impl Fn(&[i64], usize) -> bool) -> impl Fn(&Game, &mut Tally) {
    move |game, tally| {
        let rows: Vec<Vec<i64>> = list(&game.surface.json()["rows"]);
        for (row, secret) in rows.iter().zip(list::<i64>(&answer(game))) {
            let kept: Vec<usize> = (0..row.len()).filter(|&place| keeps(row, place)).collect();
            let has_it = kept.iter().any(|&place| row[place] == secret);
            tally.record(has_it, kept.len() as f64 / row.len() as f64);
        }
    }
}

#[test]
fn a_secret_is_not_usually_among_the_smallest() {
    let play = &in_each_row(|_, place| place < 2);
    Attack { name: "one of the two smallest", kind: "codebreaker", modes: &[], play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn a_secret_is_not_usually_in_the_middle_or_among_the_largest() {
    for (name, places) in [("one of the middle two", 2..4), ("one of the two largest", 4..6)] {
        let play = &in_each_row(|_, place| places.contains(&place));
        Attack { name, kind: "codebreaker", modes: &[], play }.fails();
    }
}

#[test]
fn a_secret_is_not_the_one_with_an_odd_last_digit_out() {
    let play = &in_each_row(|row, place| {
        row.iter().filter(|&number| number % 10 == row[place] % 10).count() == 1
    });
    let modes = &["place-value", "remainders"];
    Attack { name: "a last digit of its own", kind: "codebreaker", modes, play }.fails();
}

#[test]
fn the_chest_is_not_under_the_nearest_or_the_furthest_letter() {
    for (name, sign) in [("nearest the origin", 1), ("furthest from the origin", -1)] {
        let play = &|game: &Game, tally: &mut Tally| {
            let letters: Vec<([i64; 2], char)> = list(&game.surface.json()["map_letters"]);
            let (guess, _) =
                letters.iter().min_by_key(|([x, y], _)| sign * (x * x + y * y)).unwrap();
            tally.record(list::<i64>(&answer(game)["chest"]) == guess, 1.0 / letters.len() as f64);
        };
        Attack { name, kind: "treasure", modes: &[], play }.fails();
    }
}

#[test]
fn a_stated_point_is_not_found_without_its_minus_signs() {
    let play = &|game: &Game, tally: &mut Tally| {
        let json = game.surface.json();
        let letters = list::<Value>(&json["map_letters"]).len();
        for clue in list::<Value>(&json["clues"]).iter().filter(|clue| clue["at"].is_array()) {
            let is_right = list::<i64>(&clue["at"]).iter().all(|&number| number > 0);
            tally.record(is_right, 1.0 / letters as f64);
        }
    };
    Attack { name: "ignore the signs", kind: "treasure", modes: &["four-quadrants"], play }.fails();
}

#[test]
fn labels_do_not_go_in_the_order_of_the_bank() {
    let play = &|game: &Game, tally: &mut Tally| {
        let names: Vec<String> = list(&game.surface.json()["names"]);
        for (name, truth) in names.iter().zip(list::<String>(&answer(game))) {
            tally.record(*name == truth, 1.0 / names.len() as f64);
        }
    };
    Attack { name: "lay them in order", kind: "chart", modes: &[], play }.fails();
}

#[test]
fn the_label_that_is_named_first_is_not_usually_the_largest() {
    let play = &|game: &Game, tally: &mut Tally| {
        let json = game.surface.json();
        let series: Vec<Vec<i64>> = list(&json["series"]);
        let largest = (0..series.len()).max_by_key(|&place| series[place][0]).unwrap();
        tally.record(answer(game)[largest] == json["clues"][0]["of"][0], 1.0 / series.len() as f64);
    };
    Attack { name: "first named, largest", kind: "chart", modes: &[], play }.fails();
}

#[test]
fn a_secret_is_not_the_number_that_comes_most_or_least_often() {
    for (name, sign) in [("take the most repeated", 1), ("take the least repeated", -1)] {
        let play = &|game: &Game, tally: &mut Tally| {
            let all = list::<Vec<i64>>(&game.surface.json()["rows"]).concat();
            let repeats =
                |number: i64| sign * all.iter().filter(|&&other| other == number).count() as i64;
            let keeps = |row: &[i64], place: usize| {
                row.iter().all(|&other| repeats(other) <= repeats(row[place]))
            };
            in_each_row(keeps)(game, tally);
        };
        Attack { name, kind: "codebreaker", modes: &[], play }.fails();
    }
}

/// Guesses among the words that take one letter from each of these sets.
fn guess_a_word(letters: &[String], tally: &mut Tally) {
    let can_be_spelt =
        |word: &&str| word.chars().zip(letters).all(|(letter, set)| set.contains(letter));
    let spelt = words::of_length(letters.len()).into_iter().filter(can_be_spelt).count();
    tally.record_narrowing(letters.iter().map(String::len).product(), spelt, true);
}

#[test]
fn the_secrets_are_not_found_by_spelling_a_word() {
    let play = &|game: &Game, tally: &mut Tally| {
        guess_a_word(&list(&game.surface.json()["letters"]), tally);
    };
    Attack { name: "spell a word", kind: "codebreaker", modes: &[], play }.fails();
}

#[test]
fn the_landmarks_are_not_placed_by_spelling_a_word() {
    let play = &|game: &Game, tally: &mut Tally| {
        let json = game.surface.json();
        let letters = list::<([i64; 2], char)>(&json["map_letters"]).into_iter();
        let letters = Vec::from_iter(letters.map(|(_, letter)| letter.to_ascii_lowercase()));
        let landmarks = list::<String>(&json["landmarks"]).len();
        let points_with = |letter| letters.iter().filter(|&&other| other == letter).count();
        let placings = |word: &str| word.chars().map(points_with).product::<usize>();
        let spelt = words::of_length(landmarks).into_iter().map(placings).sum();
        tally.record_narrowing(letters.len().pow(landmarks as u32), spelt, true);
    };
    Attack { name: "spell a word", kind: "treasure", modes: &[], play }.fails();
}
