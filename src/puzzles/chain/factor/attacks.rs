//! Ways to choose the next card without testing a link.

use crate::{
    conformance::{Attack, Tally},
    engine::Game,
};

/// At each place, the rule keeps some of the cards that are left, given the card before.
fn fails(name: &str, keeps: fn(i64, i64, &[i64]) -> bool) {
    let play = &|game: &Game, tally: &mut Tally| {
        let proof = game.proof.as_ref().unwrap();
        let chain: Vec<i64> = serde_json::from_value(proof.rules.answer(&proof.solution)).unwrap();
        let loose = game.surface.json()["cards"].as_array().unwrap().len();
        for place in 1..loose {
            let before = chain[place - 1];
            let left = &chain[place..=loose];
            let kept = left.iter().filter(|&&card| keeps(card, before, left)).count();
            tally.record_narrowing(left.len(), kept, keeps(left[0], before, left));
        }
    };
    Attack { name, kind: "factor-chain", modes: &[], play }.fails();
}

#[test]
fn the_order_of_the_bank_says_nothing() {
    fails("take the first card in the bank", |card, _, left| {
        left.iter().all(|&other| card <= other)
    });
}

#[test]
fn the_last_digit_says_nothing() {
    fails("match the last digit", |card, before, _| card % 10 == before % 10);
}
