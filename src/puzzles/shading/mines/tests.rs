use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, read, refusal_of, short_cuts},
    engine::Level,
    puzzles::shading::{
        tally::FILLED,
        testing::{agrees_with_brute_force, answers, tapped, techniques_by_level},
    },
    text::{self, Content},
};

/// The 1 at the left lies inside the 2, and so does the 1 at the right.
fn one_two_one() -> Value {
    json!({ "grid": [[1, 2, 1], [null, null, null]], "gems": 2 })
}

#[test]
fn no_challenge_has_a_short_cut() {
    let [in_edition_0, today] = short_cuts::<Mines>();
    assert!(in_edition_0 > 0);
    assert_eq!(today, 0);
}

#[test]
fn each_level_uses_its_techniques() {
    let [easy, standard, challenge] = techniques_by_level("mines", "classic");
    assert_eq!(easy, ["all-found", "all-needed"]);
    assert_eq!(standard, ["all-found", "all-needed", "one-inside-another"]);
    assert_eq!(challenge, ["all-found", "all-needed", "one-inside-another", "the-total"]);
}

#[test]
fn a_dropped_or_changed_clue_is_noticed() {
    assert_eq!(read("mines", &one_two_one()), Outcome::explained(json!([[1, 0], [1, 2]])));
    assert_eq!(
        read("mines", &json!({ "grid": [[1, 2, null], [null, null, null]], "gems": 2 })),
        Outcome::Many
    );
    assert_eq!(
        read("mines", &json!({ "grid": [[1, 2, 1], [null, null, null]], "gems": 1 })),
        Outcome::None
    );
}

#[test]
fn the_total_settles_squares_that_no_number_touches() {
    let steps = game_of("mines", &json!({ "grid": [[0, null, null]], "gems": 1 })).steps();
    assert_eq!(
        steps[1].words.reason,
        "There is 1 gem left to find, and 1 free square. So the free square has a gem."
    );
}

#[test]
fn one_number_inside_another_names_both_and_subtracts() {
    let words = &game_of("mines", &one_two_one()).steps()[0].words;
    let numbers =
        words.reason.runs().iter().filter(|run| matches!(run.content, Content::Number(_)));
    let named: Vec<Part> = numbers.flat_map(|run| run.parts.clone()).collect();
    assert_eq!(named, [1, 0].map(Part::Slot));
    assert_eq!(text::joined(&words.calculations, ", "), "2 − 1 = 1");
}

#[test]
fn a_nudge_about_the_last_gem_is_grammatical() {
    let grid = json!([
        [0, null, 1, null, null],
        [null, null, null, null, 2],
        [null, null, 0, 1, null],
        [0, null, null, 3, null],
        [null, null, 1, null, null],
    ]);
    assert_eq!(
        game_of("mines", &json!({ "grid": grid, "gems": 4 })).steps()[6].words.nudge,
        "There is 1 gem left to find. How many gems does the 2 in the 2nd row still need?"
    );
}

#[test]
fn a_number_is_not_named_by_a_row_that_has_two_of_it() {
    let steps = game_of("mines", &json!({ "grid": [[0, null, 0, null, null]], "gems": 1 })).steps();
    assert!(steps[0].words.reason.contains("This 0 touches no gems"));
}

#[test]
fn the_count_agrees_with_brute_force() {
    let grid = Grid { rows: 3, cols: 4 };
    let mut rng = Rng::from_number(1);
    let near = |bits: u32, cell| grid.around(cell).filter(|near| (bits >> near) & 1 == 1).count();
    for _ in 0..100 {
        let hidden = (rng.below(1 << 12) & rng.below(1 << 12)) as u32;
        let numbers: Vec<_> =
            grid.cells().map(|cell| rng.chance(1, 3).then(|| near(hidden, cell))).collect();
        let puzzle =
            json!({ "grid": grid.rows_of(|cell| numbers[cell]), "gems": hidden.count_ones() });
        let is_solution = |bits: u32| {
            let fits = |cell: usize| {
                numbers[cell]
                    .is_none_or(|number| (bits >> cell) & 1 == 0 && near(bits, cell) == number)
            };
            bits.count_ones() == hidden.count_ones() && grid.cells().all(fits)
        };
        assert!(agrees_with_brute_force(&read("mines", &puzzle), 12, is_solution), "{puzzle}");
    }
}

#[test]
fn tapping_just_the_gems_solves_it() {
    let game = &games("mines", "classic", Level::Standard, &[], 1)[0];
    assert!(tapped(game, answers(game, FILLED).into_iter().map(|slot| (slot, 1))).0);
}

#[test]
fn too_many_gems_and_too_little_room_are_explained() {
    let game = game_of("mines", &one_two_one());
    assert_eq!(tapped(&game, [(3, 1), (4, 1)]).1, "This 1 touches 2 gems. That is too many.");
    assert_eq!(tapped(&game, [(3, 2), (5, 2)]).1, "This 2 has no room left for its 2 gems.");
}

#[test]
fn bad_data_is_refused_by_name() {
    assert!(
        refusal_of("mines", &json!({ "grid": [[9, null]], "gems": 1 })).contains("largest is 8")
    );
    assert!(
        refusal_of("mines", &json!({ "grid": [[1, null]], "gems": 3 })).contains("only 2 squares")
    );
    assert!(refusal_of("mines", &json!({ "grid": [[1, null], []], "gems": 1 })).contains("row 2"));
}
