//! Ways to fill in a wall, or to find its wrong brick, without calculating.

use super::{build::LARGEST, wall::Wall};
use crate::{
    conformance::{Attack, Tally},
    engine::Game,
};

/// Guesses that a blank bottom brick is the same as another, which is the one at `source`.
fn copying(game: &Game, tally: &mut Tally, source: fn(usize, usize) -> usize) {
    let recipe = &game.origin.as_ref().unwrap().recipe;
    let start = game.surface.start();
    let solved = game.solved().unwrap();
    let rows = Wall::place(start.slots().end)[0];
    // A focus chooses its own numbers, and its largest bottom brick tells how many there are.
    let bottom = (0..rows).filter_map(|col| solved.number(Wall::slot(rows - 1, col))?.as_whole());
    let largest = recipe.get(&LARGEST).map(i64::from).or(bottom.max()).unwrap().max(1) as f64;
    for col in (0..rows).filter(|&col| source(col, rows) != col) {
        let [slot, from] = [col, source(col, rows)].map(|col| Wall::slot(rows - 1, col));
        if start.is_blank(slot) {
            let chance = 1.0 / largest;
            tally.record(solved.number(slot) == solved.number(from), chance);
        }
    }
}

#[test]
fn a_bottom_brick_cannot_be_copied() {
    let modes = &["whole"];
    let beside = &|game: &Game, tally: &mut Tally| copying(game, tally, |col, _| col.abs_diff(1));
    Attack { name: "copy the brick beside it", kind: "pyramid", modes, play: beside }.fails();
    let mirror = &|game: &Game, tally: &mut Tally| copying(game, tally, |col, rows| rows - 1 - col);
    Attack { name: "make the wall symmetrical", kind: "pyramid", modes, play: mirror }.fails();
}

#[test]
fn the_wrong_brick_is_not_told_by_its_last_digit() {
    let play = &|game: &Game, tally: &mut Tally| {
        let rows: Vec<Vec<u32>> =
            serde_json::from_value(game.surface.json()["rows"].take()).unwrap();
        let bricks = rows.concat();
        let wrong = game.solved().unwrap().slot_of(1).unwrap();
        let odd = bricks.iter().filter(|&brick| brick % 2 == 1).count();
        tally.record_narrowing(bricks.len(), odd, bricks[wrong] % 2 == 1);
    };
    Attack { name: "cross out an odd brick", kind: "wrong-brick", modes: &[], play }.fails();
}
