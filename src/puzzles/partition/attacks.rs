//! Cheap rules for choosing a square's neighbour, none of which may beat chance.

use serde_json::Value;

use super::field::Field;
use crate::{
    board::{Grid, Squares},
    conformance::{Attack, Tally},
    engine::Game,
    num::Num,
};

/// Joins each square to the neighbour that `cost` likes best, given where both lie.
fn join_cheapest(game: &Game, grid: Grid, tally: &mut Tally, cost: impl Fn(usize, usize) -> i64) {
    let field = Field::new(grid);
    let solved = game.solved().unwrap();
    // Squares that do not touch, so that no link is judged twice.
    for square in grid.cells().filter(|&at| grid.place(at).iter().sum::<usize>() % 2 == 0) {
        let group = field.joined_to(&solved, Squares::only(square));
        let beside = field.beside(Squares::only(square));
        let chosen = beside.iter().min_by_key(|&other| cost(square, other)).unwrap();
        tally.record(
            group.contains(chosen),
            (group & beside).count() as f64 / beside.count() as f64,
        );
    }
}

fn numbers_of(game: &Game) -> (Grid, Vec<Num>) {
    let rows: Vec<Vec<Num>> = serde_json::from_value(game.surface.json()["grid"].clone()).unwrap();
    (Grid::of_rows(&rows, 12).unwrap(), rows.concat())
}

#[test]
fn a_group_is_not_found_by_place_or_by_the_size_of_its_top_numbers() {
    for kind in ["fraction-match", "region-sums"] {
        let across = &|game: &Game, tally: &mut Tally| {
            join_cheapest(game, numbers_of(game).0, tally, |one, other| one.abs_diff(other) as i64);
        };
        Attack { name: "join across", kind, modes: &[], play: across }.fails();
    }
    let nearest = &|game: &Game, tally: &mut Tally| {
        let (grid, numbers) = numbers_of(game);
        let apart =
            |one: usize, other: usize| (numbers[one].terms().0 - numbers[other].terms().0).abs();
        join_cheapest(game, grid, tally, apart);
    };
    for (kind, modes) in [
        ("fraction-match", &["fractions", "trios", "prime-pairs"][..]),
        ("region-sums", &["add", "multiply"]),
    ] {
        Attack { name: "join the nearest number", kind, modes, play: nearest }.fails();
    }
}

#[test]
fn a_clue_does_not_mark_the_first_corner_of_its_rectangle() {
    let play = &|game: &Game, tally: &mut Tally| {
        let puzzle = game.surface.json();
        let proof = game.proof.as_ref().unwrap();
        let blocks: Vec<[u64; 4]> =
            serde_json::from_value(proof.rules.answer(&proof.solution)).unwrap();
        for [top, left, height, width] in blocks {
            let is_corner = |clue: &Value| clue[0] == top && clue[1] == left;
            let won = puzzle["clues"].as_array().unwrap().iter().any(is_corner);
            tally.record(won, 1.0 / (height * width) as f64);
        }
    };
    Attack { name: "start at the clue", kind: "rectangles", modes: &[], play }.fails();
}

#[test]
fn a_group_is_not_found_by_one_part_of_its_numbers_or_by_repeats() {
    type Cost = fn(&[Num], Num, Num) -> i64;
    fn repeats(all: &[Num], number: Num) -> i64 {
        all.iter().filter(|other| other.looks_like(number)).count() as i64
    }
    let rules: [(&str, &str, Cost); 5] = [
        ("join the nearest denominator", "fraction-match", |_, one, other| {
            (one.terms().1 - other.terms().1).abs()
        }),
        ("join the most repeated", "fraction-match", |all, _, other| -repeats(all, other)),
        ("join the least repeated", "fraction-match", |all, _, other| repeats(all, other)),
        ("join the most repeated", "region-sums", |all, _, other| -repeats(all, other)),
        ("join the least repeated", "region-sums", |all, _, other| repeats(all, other)),
    ];
    for (name, kind, cost) in rules {
        let play = &|game: &Game, tally: &mut Tally| {
            let (grid, all) = numbers_of(game);
            join_cheapest(game, grid, tally, |one, other| cost(&all, all[one], all[other]));
        };
        // A decimal or a percentage shows no denominator.
        let written: &[&str] = &["fractions", "one-whole", "trios"];
        let modes = if name.ends_with("denominator") { written } else { &[] };
        Attack { name, kind, modes, play }.fails();
    }
}

#[test]
fn a_group_is_not_found_by_last_digits() {
    let play = &|game: &Game, tally: &mut Tally| {
        let (grid, numbers) = numbers_of(game);
        let last = |square: usize| numbers[square].value.to_integer() % 10;
        // To 20, the last digits are the bond.
        if let Some(target) = game.surface.json()["target"].as_i64().filter(|&target| target > 20) {
            let misses = |one, other| i64::from((last(one) + last(other)) % 10 != target % 10);
            join_cheapest(game, grid, tally, misses);
        }
    };
    Attack { name: "make the last digit", kind: "region-sums", modes: &["add"], play }.fails();
}
