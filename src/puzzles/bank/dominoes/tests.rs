use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part::{Card, Slot as Half},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::Level,
    play::Input::{Rubber, Tap},
};

/// 5–2 over 1–3.
fn small() -> Value {
    json!({
        "places": [[[0, 0], [0, 1]], [[1, 1], [1, 0]]],
        "dominoes": [[2, 5], [1, 3]],
        "rows": [7, null],
        "cols": [6, null],
    })
}

#[test]
fn each_place_is_answered_in_the_order_of_its_cells() {
    assert_eq!(read("dominoes", &small()), Outcome::unexplained(json!([[5, 2], [3, 1]])));
}

#[test]
fn each_level_uses_its_techniques() {
    for mode in ["lines", "regions"] {
        let used = |level| {
            techniques_used(&games("dominoes", mode, level, &[("size", 6), ("year", 1)], 120))
        };
        assert_eq!(used(Level::Easy), ["already-made", "last-in-line", "only-domino"]);
        assert_eq!(
            used(Level::Standard),
            ["already-made", "extremes", "last-in-line", "only-domino", "only-fit"]
        );
        for game in games("dominoes", mode, Level::Challenge, &[], 10) {
            assert!(game.steps().iter().filter(|step| step.technique.hard).count() >= 2);
        }
    }
}

#[test]
fn only_juniors_meet_a_tight_fit() {
    let used = |year| {
        techniques_used(&games("dominoes", "lines", Level::Challenge, &[("year", year)], 30))
    };
    assert_eq!([2, 3].map(|year| used(year).contains(&"tight-fit")), [false, true]);
}

#[test]
fn the_counter_notices_a_dropped_or_changed_total() {
    let with_cols = |cols: Value| {
        let mut json = small();
        json["cols"] = cols;
        read("dominoes", &json)
    };
    assert_eq!(
        [with_cols(json!([null, null])), with_cols(json!([7, null]))],
        [Outcome::Many, Outcome::None]
    );
}

fn brute_force(puzzle: &Dominoes, pips: &[usize], tray: &[[usize; 2]]) -> usize {
    if tray.is_empty() {
        let is_made =
            |sum: &Sum| sum.halves.iter().map(|&half| pips[half] as i64).sum::<i64>() == sum.total;
        let is_kept =
            |(given, pips): (&Option<usize>, &usize)| given.is_none_or(|given| given == *pips);
        return usize::from(
            puzzle.sums.iter().all(is_made) && puzzle.givens.iter().zip(pips).all(is_kept),
        );
    }
    let with = |(card, &[one, other]): (usize, &[usize; 2])| {
        let rest = [&tray[..card], &tray[card + 1..]].concat();
        let ways = [[one, other], [other, one]].into_iter().take(if one == other { 1 } else { 2 });
        ways.map(|way| brute_force(puzzle, &[pips, &way].concat(), &rest)).sum::<usize>()
    };
    tray.iter().enumerate().map(with).sum()
}

#[test]
fn the_counter_agrees_with_brute_force_without_the_givens() {
    for game in ["lines", "regions"]
        .into_iter()
        .flat_map(|mode| games("dominoes", mode, Level::Easy, &[], 30))
    {
        let data = Data { given: None, ..Data::deserialize(game.surface.json()).unwrap() };
        let ways = brute_force(&Dominoes::new(data.clone()).unwrap(), &[], &data.dominoes);
        assert_eq!(read("dominoes", &json!(data)) == Outcome::Many, ways > 1);
    }
}

#[test]
fn a_domino_is_laid_turned_moved_and_lifted_by_taps() {
    let game = game_of("dominoes", &small());
    let after = |taps: &[_]| played(&game, taps.iter().copied().map(Tap));
    let pips = |board: &Board| [0, 1, 2, 3].map(|half| board.pick(half));
    assert!(after(&[Card(0), Half(0), Half(0), Half(2), Card(1)]).0.is_finished());
    assert_eq!(
        pips(after(&[Card(0), Half(0), Card(0), Half(2)]).0.editor.board()),
        [None, None, Some(5), Some(2)]
    );
    assert_eq!(
        pips(played(&game, [Tap(Card(0)), Tap(Half(1)), Rubber]).0.editor.board()),
        [None; 4]
    );
    assert_eq!(after(&[Card(1), Half(0)]).1, "This row makes 4, not 7.");
}

#[test]
fn a_domino_turns_to_match_a_given_half() {
    let mut json = small();
    json["given"] = json!([[0, 0, 5]]);
    let game = game_of("dominoes", &json);
    assert_eq!(played(&game, [Card(0), Half(1)].map(Tap)).0.editor.board().pick(1), Some(2));
    assert!(played(&game, [Card(1), Half(1)].map(Tap)).1.contains("1–3 does not match"));
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("dominoes", json!([[2, 5]]), "1 dominoes for 2 places"),
        ("dominoes", json!([[2, 5], [1, 19]]), "at most 18 pips"),
        ("places", json!([[[0, 0], [0, 1]], [[0, 1], [1, 1]]]), "used twice"),
        ("places", json!([[[0, 0], [1, 1]], [[0, 1], [1, 0]]]), "do not touch"),
        ("places", json!([[[0, 0], [0, 1]], [[90, 0], [90, 1]]]), "1 to 24"),
        ("rows", json!([-1]), "0 to 10000"),
        ("given", json!([[5, 5, 1]]), "in no place"),
        ("regions", json!([{"total": 3, "cells": []}]), "no cells"),
    ] {
        let mut json = small();
        json[field] = value;
        assert!(refusal_of("dominoes", &json).contains(cause), "{cause}");
    }
}
