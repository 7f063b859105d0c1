use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Board, Edit, Source},
    conformance::{Outcome, game_of, games, read, refusal_of, short_cuts},
    engine::{Level, Reasoning, View},
    puzzles::shading::testing::{agrees_with_brute_force, tapped, techniques_by_level},
    text,
};

fn example() -> Value {
    json!({ "grid": [[3, 8, 5], [6, 2, 7], [4, 9, 1]], "rows": [8, 9, 13], "cols": [7, 11, 12] })
}

#[test]
fn the_example_crosses_out_8_6_and_1() {
    let kept = json!([[true, false, true], [false, true, true], [true, true, false]]);
    assert_eq!(read("sumplete", &example()), Outcome::explained(kept));
}

#[test]
fn each_level_uses_its_techniques() {
    let [easy, standard, challenge] = techniques_by_level("sumplete", "whole");
    assert_eq!(easy, ["cannot-do-without", "only-way", "too-big"]);
    assert_eq!(standard, ["cannot-do-without", "every-way", "odd-and-even", "only-way", "too-big"]);
    assert_eq!(challenge, standard);
    assert!(!techniques_by_level("sumplete", "fraction").concat().contains(&"odd-and-even"));
}

#[test]
fn no_challenge_has_a_short_cut() {
    let [in_edition_0, today] = short_cuts::<Sumplete>();
    assert!(in_edition_0 > 0);
    assert_eq!(today, 0);
}

#[test]
fn a_step_adds_what_is_circled_and_then_subtracts_it() {
    let data = json!({ "grid": [[1, 2, 4, 9]], "rows": [7], "cols": [1, 2, 4, 0] });
    let mut board = Board::blank(4);
    board.apply(&[Edit::pick(0, KEPT), Edit::pick(1, KEPT), Edit::pick(3, CROSSED)], Source::Pupil);
    let puzzle = Sumplete::new(serde_json::from_value(data).unwrap()).unwrap();
    let words = puzzle.explain(&board, &puzzle.first_deduction(&board).unwrap());
    assert_eq!(words.reason, "The 1st row needs 7 − 3 = 4 more. Only the 4 is left, so keep it.");
    assert_eq!(text::joined(&words.calculations, ", "), "1 + 2 = 3, 7 − 3 = 4");
}

#[test]
fn a_changed_target_is_noticed() {
    let mut puzzle = example();
    puzzle["rows"][0] = 11.into();
    assert_eq!(read("sumplete", &puzzle), Outcome::None);
    assert_eq!(
        read("sumplete", &json!({ "grid": [[1, 1], [1, 1]], "rows": [1, 1], "cols": [1, 1] })),
        Outcome::Many
    );
}

#[test]
fn the_count_agrees_with_brute_force_even_with_negative_numbers() {
    let grid = Grid { rows: 3, cols: 4 };
    let mut rng = Rng::from_number(1);
    for _ in 0..100 {
        let values: Vec<i64> = grid.cells().map(|_| rng.pick(&[-2, 1, 2, 2, 3]).unwrap()).collect();
        let total = |bits: u32, line| {
            grid.line(line).map(|cell| i64::from((bits >> cell) & 1) * values[cell]).sum::<i64>()
        };
        let kept = rng.below(1 << 12) as u32;
        let targets: Vec<i64> =
            grid.lines().map(|line| total(kept, line) + i64::from(rng.chance(1, 20))).collect();
        let puzzle = json!({
            "grid": grid.rows_of(|cell| values[cell]), "rows": targets[..3], "cols": targets[3..],
        });
        let is_solution = |bits| grid.lines().all(|line| total(bits, line) == targets[line]);
        assert!(agrees_with_brute_force(&read("sumplete", &puzzle), 12, is_solution), "{puzzle}");
    }
}

#[test]
fn fractions_decimals_and_percentages_mix() {
    let puzzle = json!({
        "grid": [["1/2", "0.25"], ["1/3", "75%"]], "rows": ["3/4", "0.75"], "cols": ["0.5", 1],
    });
    assert_eq!(read("sumplete", &puzzle), Outcome::explained(json!([[true, true], [false, true]])));
}

#[test]
fn year_3_fractions_stay_within_one_whole() {
    for game in games("sumplete", "fraction", Level::Challenge, &[("year", 3)], 10) {
        let data: Data = serde_json::from_value(game.surface.json()).unwrap();
        assert!(data.rows.iter().chain(&data.cols).all(|target| target.value <= 1.into()));
    }
}

#[test]
fn crosses_alone_or_circles_alone_solve_it() {
    let game = game_of("sumplete", &example());
    assert!(tapped(&game, [1, 3, 8].map(|slot| (slot, 1))).0);
    assert!(tapped(&game, [0, 2, 4, 5, 6, 7].map(|slot| (slot, 2))).0);
    assert!(!tapped(&game, [(1, 1), (3, 1), (0, 2)]).0);
}

#[test]
fn a_finished_line_is_ticked() {
    let game = game_of("sumplete", &example());
    let mut board = game.surface.start();
    board.apply(&[Edit::pick(1, CROSSED)], Source::Pupil);
    let regions = game.surface.draw(&View::of(&board)).regions;
    let done = regions.iter().map(|region| &region.label).filter(|label| label.ends_with("done"));
    assert_eq!(
        Vec::from_iter(done),
        ["the 1st row needs 8, done", "the 2nd column needs 11, done"]
    );
}

#[test]
fn too_much_and_too_little_are_explained() {
    let game = game_of("sumplete", &example());
    assert_eq!(
        tapped(&game, [(0, 2), (1, 2)]).1,
        "You have kept 11 in the 1st row, which is more than 8."
    );
    assert_eq!(tapped(&game, [(7, 1)]).1, "Only 5 is left in the 3rd row, which is less than 13.");
}

#[test]
fn bad_data_is_refused_by_name() {
    let refusal = |grid, rows, cols| {
        refusal_of("sumplete", &json!({ "grid": grid, "rows": rows, "cols": cols }))
    };
    assert!(refusal(json!([[1, 2]]), json!([1]), json!([1])).contains("cols has 1"));
    assert!(refusal(json!([[1, 2], [3]]), json!([1, 3]), json!([4, 0])).contains("row 2"));
    assert!(refusal(json!([["1/4294967291"]]), json!(["1/7"]), json!([1])).contains("denominator"));
    assert!(refusal(json!([["1/7"]]), json!([LARGEST]), json!([1])).contains("too large"));
}
