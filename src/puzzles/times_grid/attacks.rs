//! Ways to head a grid without knowing a table.

use super::Data;
use crate::{
    conformance::{Attack, Tally},
    engine::Game,
};

fn answer(game: &Game) -> Data {
    let proof = game.proof.as_ref().unwrap();
    serde_json::from_value(proof.rules.answer(&proof.solution)).unwrap()
}

#[test]
fn the_headers_are_in_no_order() {
    let play = &|game: &Game, tally: &mut Tally| {
        let Data { rows, cols, .. } = answer(game);
        for pair in rows.windows(2).chain(cols.windows(2)) {
            tally.record(pair[0] < pair[1], 0.5);
        }
    };
    Attack { name: "each header is above the last", kind: "times-grid", modes: &[], play }.fails();
}

#[test]
fn one_side_is_not_a_copy_of_the_other() {
    let play = &|game: &Game, tally: &mut Tally| {
        let Data { rows, cols, .. } = answer(game);
        for (row, col) in rows.iter().zip(&cols) {
            tally.record(row == col, 1.0 / super::HEADERS.count() as f64);
        }
    };
    Attack { name: "copy the side along the top", kind: "times-grid", modes: &[], play }.fails();
}
