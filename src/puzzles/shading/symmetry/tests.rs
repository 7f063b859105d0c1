use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::Level,
    play::{Checking, Input, Tone},
    puzzles::shading::testing::{answers, tapped},
};

fn one_row(row: Value, missing: usize) -> Value {
    json!({ "grid": [row], "mirrors": ["vertical"], "missing": missing })
}

#[test]
fn each_level_needs_its_mirrors() {
    let used =
        |level, year| techniques_used(&games("symmetry", "mirror", level, &[("year", year)], 10));
    assert_eq!(used(Level::Easy, 4), ["one-mirror"]);
    assert_eq!(used(Level::Standard, 4), ["last-line", "not-a-mirror", "one-mirror"]);
    assert_eq!(used(Level::Challenge, 4), ["diagonal-mirror", "last-line", "not-a-mirror"]);
    assert_eq!(
        used(Level::Challenge, 6),
        ["diagonal-mirror", "last-line", "not-a-mirror", "two-mirrors"]
    );
}

#[test]
fn year_2_has_only_vertical_mirrors() {
    for level in Level::ALL {
        for game in games("symmetry", "mirror", level, &[("year", 2)], 10) {
            let json = game.surface.json();
            let mirror =
                if level == Level::Easy { &json["mirrors"][0] } else { &json["hidden"]["mirror"] };
            assert_eq!(mirror, "vertical");
            assert!(json["mirrors"][1].is_null());
        }
    }
}

fn hiding(row: Value, shifts: Value, missing: usize) -> Value {
    let hidden = json!({ "mirror": "vertical", "shifts": shifts });
    json!({ "grid": [row], "mirrors": [], "missing": missing, "hidden": hidden })
}

#[test]
fn a_line_is_ruled_out_by_a_clash_or_by_the_edge() {
    let puzzle = hiding(json!([null, null, 1, 2, null, null]), json!([-2, 0, 1]), 2);
    let game = game_of("symmetry", &puzzle);
    let reasons = Vec::from_iter(game.steps().iter().map(|step| step.words.reason.to_string()));
    assert_eq!(
        reasons[..3],
        [
            "Line A would reflect this block off the grid. So it is not a mirror line.",
            "Line B would reflect this block onto a spot. So it is not a mirror line.",
            "Line C is the only one left, so it is a mirror line.",
        ]
    );
    assert!(tapped(&game, [(4, 2), (5, 1)]).0);
    assert_eq!(
        tapped(&game, [(0, 1), (5, 1)]).1,
        "The pattern does not match across any of the lettered lines."
    );
    let either = hiding(json!([null, null, 1, 2, null, null]), json!([-1, 1]), 2);
    assert_eq!(read("symmetry", &either), Outcome::Many);
}

#[test]
fn a_block_on_its_way_to_a_spot_is_no_mistake() {
    let game = game_of("symmetry", &one_row(json!([2, 1, null, null]), 2));
    assert_eq!(tapped(&game, [(3, 1)]).1, game.surface.instruction().to_string());
    let (session, said) = played(&game, [2, 3].map(|slot| Input::Tap(Part::Slot(slot))));
    assert_eq!(said, "One of your blocks faces a spot. Tap it again to make it a spot.");
    assert_eq!(game.proof.unwrap().rules.breaches(session.editor.board()), []);
}

#[test]
fn a_dropped_or_changed_shape_is_noticed() {
    let solve = |row, missing| read("symmetry", &one_row(row, missing));
    assert_eq!(solve(json!([1, null, 2, null]), 2), Outcome::explained(json!([[1, 2, 2, 1]])));
    assert_eq!(solve(json!([1, null, null, null]), 3), Outcome::Many);
    assert_eq!(solve(json!([1, null, 2, 2]), 1), Outcome::None);
    assert_eq!(solve(json!([1, null, 2, null]), 1), Outcome::None);
}

#[test]
fn a_diagonal_is_crossed_by_turning_at_the_line() {
    let grid = json!([[null, null, null], [null, null, null], [2, null, null]]);
    let steps =
        game_of("symmetry", &json!({ "grid": grid, "mirrors": ["falling"], "missing": 1 })).steps();
    assert_eq!(steps[0].edits[0].slot, 2);
    assert_eq!(
        steps[0].words.reason,
        "From this spot, go 2 squares right to the mirror line. \
         Then go 2 up to its reflection."
    );
    let grid = json!([[1, null], [null, null]]);
    let solved = read("symmetry", &json!({ "grid": grid, "mirrors": ["rising"], "missing": 1 }));
    assert_eq!(solved, Outcome::explained(json!([[1, null], [null, 1]])));
}

#[test]
fn tapping_just_the_shapes_solves_it() {
    let game = &games("symmetry", "mirror", Level::Standard, &[], 1)[0];
    let taps = [BLOCK, SPOT]
        .into_iter()
        .flat_map(|shape| answers(game, shape).into_iter().map(move |slot| (slot, shape)));
    assert!(tapped(game, taps).0);
}

#[test]
fn a_wrong_shape_and_a_slide_are_explained() {
    let game = game_of("symmetry", &one_row(json!([1, null, null, null]), 1));
    assert_eq!(
        tapped(&game, [(3, 2)]).1,
        "A reflection is the same shape, but these two are different."
    );
    assert!(
        tapped(&game, [(2, 1)])
            .1
            .ends_with("has no reflection. Did you slide the shape over, instead of flipping it?")
    );
}

#[test]
fn a_block_on_the_way_to_a_spot_is_no_mistake_however_closely_it_is_checked() {
    let game = game_of(
        "symmetry",
        &json!({
            "grid": [[2, 1, null, null]], "mirrors": ["vertical"], "missing": 2
        }),
    );
    let tone = |slots: &[usize]| {
        let (session, _) = played(&game, slots.iter().map(|&slot| Input::Tap(Part::Slot(slot))));
        [Checking::Rules, Checking::Answers].map(|checking| session.message(checking).tone)
    };
    assert_eq!(tone(&[3]), [Tone::Plain, Tone::Question]);
    assert_eq!(tone(&[2, 2]), [Tone::Mistake; 2]);
}

#[test]
fn bad_data_is_refused_by_name() {
    let with_mirrors = |mirrors| {
        refusal_of("symmetry", &json!({ "grid": [[1, null]], "mirrors": mirrors, "missing": 1 }))
    };
    assert!(with_mirrors(json!([])).contains("at least one"));
    assert!(with_mirrors(json!(["vertical", "vertical"])).contains("twice"));
    assert!(with_mirrors(json!(["rising"])).contains("square grid"));
    assert!(refusal_of("symmetry", &one_row(json!([3, null]), 1)).contains("holds 3"));
    assert!(refusal_of("symmetry", &one_row(json!([1, null]), 3)).contains("only 2 squares"));
    let with_shifts = |shifts| refusal_of("symmetry", &hiding(json!([1, 1, 1, 1]), shifts, 0));
    assert!(with_shifts(json!([0])).contains("2 to 5"));
    assert!(with_shifts(json!([1, 1])).contains("must rise"));
    assert!(with_shifts(json!([-128, 0])).contains("too far"));
}
