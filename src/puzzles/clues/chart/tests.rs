use serde_json::{Value, json};

use super::super::tests::*;
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::{Level, View},
    play::Input,
    scene::TextLine,
};

fn fruit() -> Value {
    json!({
        "style": "bar", "step": 10, "names": ["Apple", "Kiwi", "Pear", "Plum"],
        "series": [[20], [45], [10], [30]],
        "clues": [
            {"fact": "difference", "of": ["Pear", "Apple"], "amount": 15},
            {"fact": "total", "of": ["Apple", "Kiwi"], "amount": 40},
        ],
    })
}

fn laying(labels: &[(usize, usize)]) -> Vec<Input> {
    labels
        .iter()
        .flat_map(|&(name, series)| [Part::Card(name), Part::Slot(series)])
        .map(Input::Tap)
        .collect()
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    let used =
        |mode, level, year| techniques_used(&games("chart", mode, level, &[("year", year)], 40));
    for (mode, year) in [("bar", 6), ("pictogram", 2), ("line", 5)] {
        assert_eq!(used(mode, Level::Easy, year), ["compare", "last-label", "read-scale"]);
    }
    assert_eq!(
        used("bar", Level::Standard, 4),
        ["compare", "difference", "last-label", "read-scale", "total", "twice"]
    );
    for mode in ["bar", "line"] {
        for game in games("chart", mode, Level::Standard, &[("year", 6)], 10) {
            assert!(techniques_used(&[game]).contains(&"mean"));
        }
    }
}

#[test]
fn every_clue_is_needed() {
    every_puzzle_needs_all("chart", &["clues"]);
}

#[test]
fn a_difference_finds_its_pair_and_a_changed_clue_is_noticed() {
    assert_eq!(
        read("chart", &fruit()),
        Outcome::explained(json!(["Plum", "Pear", "Kiwi", "Apple"]))
    );
    assert_eq!(
        game_of("chart", &fruit()).steps()[0].words.reason,
        "Only two bars with no label are 15 apart. So Pear shows 45 and Apple shows 30."
    );
    assert_eq!(read("chart", &changed(fruit(), "/clues/0/amount", json!(5))), Outcome::None);
    assert_eq!(
        read("chart", &changed(fruit(), "/clues/0/amount", json!(10))),
        Outcome::One { solution: json!(["Pear", "Plum", "Apple", "Kiwi"]), explained: false }
    );
}

#[test]
fn a_bar_that_has_its_label_is_not_counted_again() {
    let chart = json!({
        "style": "bar", "step": 10, "names": ["Ant", "Bee", "Snail", "Wasp", "Worm"],
        "series": [[15], [10], [45], [30], [75]],
        "clues": [
            {"fact": "value", "of": ["Wasp"], "amount": 45},
            {"fact": "more", "of": ["Snail", "Worm"]},
            {"fact": "mean", "of": ["Snail", "Wasp", "Worm"], "amount": 50},
            {"fact": "more", "of": ["Ant", "Bee"]},
        ],
    });
    assert_eq!(
        game_of("chart", &chart).steps()[1].words.reason,
        "That mean totals 3 × 50 = 150, or 105 without Wasp. \
         Only two bars with no label make 105, so by clue 2, Snail shows 75 and Worm shows 30."
    );
    assert_eq!(calculations("chart", &chart, 1), "3 × 50 = 150, 150 − 45 = 105, 75 + 30 = 105");
}

#[test]
fn rows_with_no_label_are_not_called_the_last() {
    let chart = json!({
        "style": "pictogram", "step": 2, "names": ["Bird", "Dog", "Pony"],
        "series": [[12], [10], [6]],
        "clues": [
            {"fact": "more", "of": ["Dog", "Pony"]},
            {"fact": "value", "of": ["Bird"], "amount": 6},
        ],
    });
    let words = &game_of("chart", &chart).steps()[1].words;
    assert_eq!(words.nudge, "Read clue 1. Which of the two rows with no label shows more?");
    assert_eq!(
        words.reason,
        "Two rows have no label, and Dog must show more. So Dog shows 12 and Pony shows 10."
    );
}

#[test]
fn half_a_picture_is_worked_out_in_three_calculations() {
    let chart = json!({
        "style": "pictogram", "step": 4, "names": ["Cat", "Dog"], "series": [[14], [8]],
        "clues": [{"fact": "value", "of": ["Cat"], "amount": 14}],
    });
    assert_eq!(calculations("chart", &chart, 0), "3 × 4 = 12, 4 ÷ 2 = 2, 12 + 2 = 14");
}

#[test]
fn bars_are_true_to_a_scale_that_starts_at_nought() {
    let game = game_of("chart", &fruit());
    let scene = game.surface.draw(&View::of(&game.surface.start()));
    let level = |number: &str| {
        scene.texts().find(|text| text.text == number).map(|text: &TextLine| text.at.y).unwrap()
    };
    let bar = |series| {
        scene
            .regions
            .iter()
            .find(|region| region.part == Part::Slot(series))
            .unwrap()
            .figure
            .bounds()
    };
    let tops = [level("20"), (level("40") + level("50")) / 2.0, level("10"), level("30")];
    for (series, top) in tops.into_iter().enumerate() {
        assert!(
            (bar(series).y - top).abs() < 0.01 && (bar(series).bottom() - level("0")).abs() < 0.01
        );
    }
}

#[test]
fn taps_alone_solve_it_and_a_swapped_pair_is_explained() {
    let game = game_of("chart", &fruit());
    assert!(played(&game, laying(&[(0, 3), (1, 2), (2, 1), (3, 0)])).0.is_finished());
    assert_eq!(
        played(&game, laying(&[(0, 1), (2, 3)])).1,
        "The chart does not match clue 1. Which of the two should be the larger?"
    );
}

#[test]
fn bad_charts_are_refused_by_name() {
    let refusal = |pointer, value| refusal_of("chart", &changed(fruit(), pointer, value));
    assert!(refusal("/series/0/0", json!(23)).contains("23 cannot be read"));
    assert!(refusal("/series/0/0", json!(210)).contains("20 steps"));
    assert!(refusal("/series/0/0", json!(30)).contains("same value"));
    assert!(refusal("/series/1", json!([])).contains("series 2"));
    assert!(refusal("/step", json!(0)).contains("1 to 100000"));
    assert_eq!(refusal("/clues/1/of/0", json!("Fig")), "clue 2: no label is called “Fig”");
    assert_eq!(refusal("/clues/0/of", json!(["Pear"])), "clue 1: it needs two names");
}

#[test]
fn a_label_is_dragged_from_the_bank_and_from_bar_to_bar() {
    let surface = games("chart", "bar", Level::Easy, &[], 1).remove(0).surface;
    let mut board = surface.start();
    for path in [[Part::Card(1), Part::Slot(0)], [Part::Slot(0), Part::Slot(2)]] {
        board.apply(&surface.drag(&board, &path).edits, crate::board::Source::Pupil);
    }
    assert_eq!([0, 1, 2].map(|series| board.pick(series)), [None, None, Some(1)]);
}
