use serde_json::{Value, json};

use super::*;
use crate::{
    board::Part::{self, Spot},
    conformance::{Outcome, game_of, games, played, read, refusal_of},
    engine::Level,
    play::Input::{self, Character, Enter, Tap},
    text::Text,
};

const KIND: &str = "equation-loop";

fn small() -> Value {
    json!({"circles": [6, null, 20, null], "cards": ["*4", "-4", "/4", "+1"]})
}

fn lay(cards: &[usize]) -> Vec<Input> {
    (0..)
        .zip(cards)
        .flat_map(|(arrow, &card)| [Part::Card(card), Part::Slot(arrow)].map(Tap))
        .collect()
}

#[test]
fn the_small_example_is_explained() {
    let solution = json!({"circles": [6, 24, 20, 5], "cards": ["*4", "-4", "/4", "+1"]});
    assert_eq!(read(KIND, &small()), Outcome::explained(solution));
}

#[test]
fn each_level_has_its_blanks_and_its_steps_across_them() {
    for mode in ["operations", "ratio", "tens", "negative"] {
        for level in Level::ALL {
            for game in games(KIND, mode, level, &[("size", 6)], 15) {
                let ring =
                    EquationLoop::new(Data::deserialize(game.surface.json()).unwrap()).unwrap();
                let blanks: Vec<usize> =
                    (0..6).filter(|&circle| ring.circles[circle].is_none()).collect();
                assert_eq!(blanks.len(), level.of([1, 2, 3]));
                assert!(blanks.iter().all(|&circle| !blanks.contains(&ring.next(circle))));
                let across = game
                    .steps()
                    .iter()
                    .filter(|step| step.technique == deduce::ACROSS_A_BLANK)
                    .count();
                assert_eq!(across.min(2), level.of([0, 1, 2]));
            }
        }
    }
}

#[test]
fn the_counter_notices_a_changed_or_dropped_circle() {
    let with_circles =
        |circles: Value| read(KIND, &json!({"circles": circles, "cards": ["+2", "+3", "-5"]}));
    assert!(matches!(with_circles(json!([6, 8, 11])), Outcome::One { explained: true, .. }));
    assert_eq!(
        [with_circles(json!([6, 7, 11])), with_circles(json!([6, null, 11]))],
        [Outcome::None, Outcome::Many]
    );
}

#[test]
fn a_loop_with_no_circle_given_is_counted() {
    let blank = |cards: [&str; 2]| read(KIND, &json!({"circles": [null, null], "cards": cards}));
    assert_eq!([blank(["*2", "-5"]), blank(["*3", "/3"])], [Outcome::Many, Outcome::Many]);
    assert_eq!([blank(["*2", "+5"]), blank(["+1", "-2"])], [Outcome::None, Outcome::None]);
}

#[test]
fn ratio_cards_scale_simplify_share_and_change_a_side() {
    let made = |text| {
        Card::read(text, true)
            .unwrap()
            .apply(Amount::Ratio([4, 6]))
            .map(|made| Text::of(made).to_string())
    };
    let cases = [
        ("*3", "12:18"),
        ("simplify", "2:3"),
        ("share 25", "10:15"),
        ("right 9", "6:9"),
        ("left -1", "3:6"),
    ];
    for (card, ratio) in cases {
        assert_eq!(made(card).as_deref(), Some(ratio));
        assert_eq!(Card::read(card, true).unwrap().json(), card);
    }
    assert_eq!(["/4", "share 12", "left 5", "left -4"].map(made), [None, None, None, None]);
}

#[test]
fn the_cards_alone_finish_it_but_a_wrong_circle_does_not() {
    let game = game_of(KIND, &small());
    assert!(played(&game, lay(&[0, 1, 2, 3])).0.is_finished());
    let ten = vec![Tap(Spot(5)), Character('1'), Character('0'), Enter];
    let (session, said) = played(&game, [lay(&[0]), ten.clone()].concat());
    assert_eq!(
        (session.is_finished(), &*said),
        (
            false,
            "This card takes 6 to 24, not 10. That is what adding gives. Is adding right here?"
        )
    );
    assert!(!played(&game, [ten, lay(&[0, 1, 2, 3])].concat()).0.is_finished());
}

#[test]
fn two_cards_are_checked_across_an_empty_circle() {
    let game = game_of(KIND, &small());
    assert_eq!(played(&game, lay(&[1, 0])).1, "These cards take 6 to 8, not 20.");
    assert!(played(&game, lay(&[2])).1.contains("does not work on 6"));
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("cards", json!(["*4"]), "1 cards for 4 arrows"),
        ("cards", json!(["*4", "-4", "/0", "+1"]), "“/0” is not a card"),
        ("cards", json!(["*4", "-4", "share 9", "+1"]), "“share 9” is not a card"),
        ("circles", json!([6, 0, 20, null]), "positive whole numbers"),
        ("circles", json!(vec![1; 25]), "2 to 24 circles"),
        ("ratios", json!([[1, 2]]), "either circles or ratios"),
    ] {
        let mut json = small();
        json[field] = value;
        assert!(refusal_of(KIND, &json).contains(cause), "{cause}");
    }
}

#[test]
fn the_order_of_two_cards_is_told_forwards() {
    let puzzle = json!({"circles": [3, 4, 20, null], "cards": ["+1", "-5", "/5", "*5"]});
    assert_eq!(
        game_of(KIND, &puzzle).steps()[2].words.reason,
        "Starting with “÷ 5” cannot reach 3. Instead, 20 − 5 = 15, then 15 ÷ 5 = 3."
    );
}

#[test]
fn a_blank_below_zero_settles_the_order_and_takes_only_digits() {
    let puzzle =
        json!({"circles": [3, null, 5], "cards": ["-7", "+9", "-2"], "blanks": "negative"});
    let solution =
        json!({"circles": [3, -4, 5], "cards": ["-7", "+9", "-2"], "blanks": "negative"});
    assert_eq!(read(KIND, &puzzle), Outcome::explained(solution));
    let game = game_of(KIND, &puzzle);
    let four = vec![Tap(Spot(4)), Character('4'), Enter];
    assert!(played(&game, [four, lay(&[0, 1, 2])].concat()).0.is_finished());
    assert_eq!(played(&game, lay(&[1])).1, "This card takes 3 to 12, which is not below zero.");
}

#[test]
fn no_ratio_card_adds_to_one_side() {
    for level in Level::ALL {
        for game in games(KIND, "ratio", level, &[], 10) {
            assert!(!game.surface.json()["cards"].to_string().contains(['+', '-']));
        }
    }
}

#[test]
fn a_challenge_has_no_fewer_steps_than_standard() {
    for mode in EquationLoop::INFO.modes {
        for year in mode.years.clone() {
            let [standard, challenge] = [Level::Standard, Level::Challenge].map(|level| {
                let games = games("equation-loop", mode.id, level, &[("year", year.into())], 10);
                games.iter().map(|game| game.steps().len()).sum::<usize>()
            });
            assert!(challenge >= standard, "{} in year {year}", mode.id);
        }
    }
}

#[test]
fn the_rule_of_a_ratio_loop_says_whole_numbers() {
    let game = &games("equation-loop", "ratio", Level::Easy, &[], 1)[0];
    assert!(game.surface.instruction().to_string().contains("whole numbers"));
}
