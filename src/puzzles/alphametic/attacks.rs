//! Rules that try to find the digits without working the columns.

use crate::{
    conformance::{Attack, Tally},
    engine::Game,
};

/// Those of the letters to find, in alphabetical order.
fn digits(game: &Game) -> Vec<u64> {
    let proof = game.proof.as_ref().unwrap();
    let answer = proof.rules.answer(&proof.solution);
    answer.as_object().unwrap().values().map(|digit| digit.as_u64().unwrap()).collect()
}

#[test]
fn a_letter_is_not_usually_a_favourite_digit() {
    let play = &|game: &Game, tally: &mut Tally| {
        for digit in digits(game) {
            tally.record([0, 1, 9].contains(&digit), 0.3);
        }
    };
    Attack { name: "0, 1 or 9", kind: "alphametic", modes: &[], play }.fails();
}

#[test]
fn digits_do_not_rise_with_the_alphabet() {
    let play = &|game: &Game, tally: &mut Tally| {
        for pair in digits(game).windows(2) {
            tally.record(pair[0] < pair[1], 0.5);
        }
    };
    Attack { name: "later letter, larger digit", kind: "alphametic", modes: &[], play }.fails();
}
