use serde_json::{Value, json};

use super::{deduce::*, shape::Shape, *};
use crate::{
    board::Part::{self, Card},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::{Level, Trail, View},
    play::Input::Tap,
    text,
};

/// 5 and 7 make the top row, and only 5 suits the line down its left.
fn small() -> Value {
    json!({
        "cells": [null, null, null, 6, 1, 2, 3],
        "bank": [4, 5, 7],
        "lines": [{"cells": [0, 1], "total": 12}, {"cells": [0, 2], "total": 9}],
    })
}

fn honeycomb(json: &Value) -> Honeycomb {
    Honeycomb::new(Data::deserialize(json).unwrap()).unwrap()
}

#[test]
fn a_pair_is_pencilled_in_and_a_crossing_line_chooses() {
    assert_eq!(read("honeycomb", &small()), Outcome::explained(json!([5, 7, 4, 6, 1, 2, 3])));
    let steps = game_of("honeycomb", &small()).steps();
    let ids: Vec<_> = steps.iter().map(|step| step.technique.id).collect();
    assert_eq!(ids, ["only-pair", "crossing", "last-in-line", "last-in-line"]);
    assert!(steps[1].words.reason.contains("7 has no spare 2 to join it"), "{:?}", steps[1]);
    assert_eq!(text::joined(&steps[1].words.calculations, ", "), "9 − 7 = 2, 5 + 4 = 9");
}

#[test]
fn each_level_needs_its_breakthroughs() {
    for mode in Honeycomb::INFO.modes {
        for level in Level::ALL {
            for game in games("honeycomb", mode.id, level, &[], 10) {
                let trail = Trail::of(&honeycomb(&game.surface.json()));
                assert!(
                    level.of([0..=0, 1..=1, 2..=3]).contains(&breakthroughs(&trail)),
                    "{} {level:?}",
                    mode.id
                );
                assert_eq!(trail.hard_steps() == 0, level == Level::Easy);
            }
        }
    }
}

#[test]
fn infants_meet_only_single_pairs() {
    let used = techniques_used(&games("honeycomb", "add", Level::Challenge, &[("year", 1)], 30));
    assert!(
        used.contains(&"only-pair")
            && !used.contains(&"two-pairs")
            && !used.contains(&"long-crossing")
    );
}

#[test]
fn the_counter_notices_a_dropped_or_changed_line() {
    let mut dropped = small();
    let mut changed = small();
    dropped["lines"].as_array_mut().unwrap().pop();
    changed["lines"][1]["total"] = 10.into();
    assert_eq!(
        [read("honeycomb", &dropped), read("honeycomb", &changed)],
        [Outcome::Many, Outcome::None]
    );
}

/// Every different way to fill the blanks that keeps every line.
fn brute_force(lines: &[Line], cells: &mut [Option<Num>], bank: &[Num]) -> usize {
    let Some(blank) = cells.iter().position(Option::is_none) else {
        let holds = |line: &Line| {
            let values: Vec<Exact> =
                line.cells.iter().map(|&cell| cells[cell].unwrap().value).collect();
            match (line.total, line.product) {
                (Some(total), _) => values.iter().sum::<Exact>() == total.value,
                (_, Some(product)) => values.iter().product::<Exact>() == product.value,
                _ => values.windows(3).all(|trio| trio[1] - trio[0] == trio[2] - trio[1]),
            }
        };
        return usize::from(lines.iter().all(holds));
    };
    let mut ways = 0;
    for card in (0..bank.len()).filter(|&card| !bank[..card].contains(&bank[card])) {
        cells[blank] = Some(bank[card]);
        ways += brute_force(lines, cells, &[&bank[..card], &bank[card + 1..]].concat());
    }
    cells[blank] = None;
    ways
}

#[test]
fn the_counter_agrees_with_brute_force_as_lines_are_dropped() {
    for (mode, size) in [("add", 7), ("multiply", 7), ("fraction", 7), ("sequence", 14)] {
        for game in games("honeycomb", mode, Level::Easy, &[("size", size)], 6) {
            let mut data = Data::deserialize(game.surface.json()).unwrap();
            while data.lines.pop().is_some() {
                let ways = brute_force(&data.lines, &mut data.cells, &data.bank);
                assert_eq!(
                    read("honeycomb", &json!(data)) == Outcome::Many,
                    ways > 1,
                    "{}",
                    json!(data)
                );
            }
        }
    }
}

#[test]
fn the_magic_hexagon_is_counted_from_two_cells() {
    let tracks = Shape::comb(19).unwrap().tracks();
    let lines: Vec<Value> =
        tracks.iter().map(|track| json!({"cells": track.cells, "total": 38})).collect();
    let cells: Vec<_> = (0..19).map(|cell| [3, 17].get(cell).copied()).collect();
    let bank: Vec<_> = (1..=19).filter(|number| ![3, 17].contains(number)).collect();
    let outcome = read("honeycomb", &json!({"cells": cells, "bank": bank, "lines": lines}));
    let published = json!([3, 17, 18, 19, 7, 1, 11, 16, 2, 5, 6, 9, 12, 4, 8, 14, 10, 13, 15]);
    assert_eq!(outcome, Outcome::unexplained(published));
}

#[test]
fn equal_cards_make_one_solution() {
    let line = json!({"cells": [0, 1, 2], "product": 0});
    let twins = json!({"cells": [null, null, 0], "bank": ["1/2", "0.5"], "lines": [line]});
    assert_eq!(read("honeycomb", &twins), Outcome::explained(json!(["1/2", "1/2", 0])));
}

#[test]
fn without_a_layout_it_finds_its_shape_or_lists_its_lines() {
    let drawn = |json: &Value| {
        let surface = game_of("honeycomb", json).surface;
        surface.draw(&View::of(&surface.start()))
    };
    for mode in ["add", "sequence", "wheel"] {
        let mut json = games("honeycomb", mode, Level::Challenge, &[], 1)[0].surface.json();
        let before = drawn(&json);
        json["layout"] = json!({"from": "another program"});
        assert!(drawn(&json) == before);
    }
    let mut bent = small();
    bent["lines"][0] = json!({"cells": [0, 1, 6], "total": 15});
    assert!(drawn(&bent).texts().any(|text| text.text == "A + B + G = 15"));
}

#[test]
fn it_is_solved_by_taps_and_a_wrong_line_is_explained() {
    let game = game_of("honeycomb", &small());
    let lay = |cards: &[usize]| {
        Vec::from_iter(
            (0..).zip(cards).flat_map(|(slot, &card)| [Card(card), Part::Slot(slot)].map(Tap)),
        )
    };
    assert!(played(&game, lay(&[1, 2, 0])).0.is_finished());
    assert_eq!(
        played(&game, lay(&[0, 2])).1,
        "This line makes 11, not 12. Very close! Can you count the ones again?"
    );
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("bank", json!([4, 5]), "2 numbers for 3 blank cells"),
        ("bank", json!([4, 5, 2_000_000]), "the largest is 1000000"),
        ("bank", json!(["1/1009", "1/1013", 1]), "common denominator"),
        ("cells", json!(vec![1; 65]), "1 to 64 cells"),
        ("lines", json!([{"cells": [0, 7], "total": 1}]), "cell 7 is outside"),
        ("lines", json!([{"cells": [0, 0], "total": 1}]), "twice"),
        ("lines", json!([{"cells": [0, 1]}]), "just one of total, product and sequence"),
    ] {
        let mut json = small();
        json[field] = value;
        assert!(refusal_of("honeycomb", &json).contains(cause), "{cause}");
    }
}

#[test]
fn a_line_is_not_named_by_a_target_that_another_may_share() {
    let puzzle = json!({
        "cells": [21, 23, null, null, null, null, 29, 13, null, null, 5, null, null, 15],
        "bank": [2, 6, 7, 8, 9, 22, 24, 27],
        "lines": [
            {"cells": [9, 10, 11], "total": 34},
            {"cells": [12, 13], "total": 24},
            {"cells": [1, 3, 6, 9], "total": 76},
            {"cells": [4, 7, 10, 12], "total": 33},
            {"cells": [8, 11, 13], "total": 30},
            {"cells": [12, 9, 5], "total": 55},
            {"cells": [13, 10, 6, 2], "total": 76},
        ],
    });
    let steps = game_of("honeycomb", &puzzle).steps();
    let reason = &steps[2].words.reason;
    assert_eq!(*reason, "This line has 15 + 5 + 29 = 49. So this hexagon is 76 − 49 = 27.");
    assert!(reason.runs()[0].parts.contains(&Part::Clue(6)));
    assert!(steps[0].words.asks_for_operation && !steps[2].words.asks_for_operation);
}

#[test]
fn every_given_is_on_a_line() {
    for game in crate::conformance::SAMPLES.iter().filter(|game| game.kind.info.id == "honeycomb") {
        let data: Data = serde_json::from_value(game.surface.json()).unwrap();
        assert!(
            (0..data.cells.len())
                .all(|cell| data.lines.iter().any(|line| line.cells.contains(&cell)))
        );
    }
}

#[test]
fn a_large_product_is_undone_one_factor_at_a_time() {
    let game = crate::store::code::open("68HH-2ECN-8CEA").unwrap();
    let calculations = game.steps().into_iter().flat_map(|step| step.words.calculations);
    assert!(calculations.into_iter().all(|sum| is_taught(&sum, 3)));
}
