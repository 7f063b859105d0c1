use serde_json::{Value, json};

use super::{super::tests::*, MOST_IN_A_ROW};
use crate::{
    board::{Edit, Part},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    curriculum::words,
    engine::Level,
    models::Idea,
    play::Input,
};

fn code() -> Value {
    json!({
        "rows": [[1, 7, 13, 51], [6, 8, 10, 12]],
        "clues": [{"rows": [0], "is": "prime"}, {"rows": [1], "is": "factor", "of": 24}],
        "links": [{"rows": [0, 1], "is": "square-sum"}],
    })
}

fn number(row: usize, pick: usize) -> Input {
    Input::Tap(Part::Spot(row * MOST_IN_A_ROW + pick))
}

fn cross(row: usize, pick: usize) -> Input {
    Input::Tap(Part::Card(row * MOST_IN_A_ROW + pick))
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    let games = |level| games("codebreaker", "properties", level, &[], 20);
    assert_eq!(techniques_used(&games(Level::Easy)), ["apply-clue"]);
    assert_eq!(techniques_used(&games(Level::Standard)), ["apply-clue", "only-pair"]);
    for game in games(Level::Challenge) {
        assert!(game.steps().iter().filter(|step| step.technique.hard).count() >= 2);
    }
}

#[test]
fn every_clue_and_link_is_needed() {
    every_puzzle_needs_all("codebreaker", &["clues", "links"]);
}

#[test]
fn each_mode_always_has_its_own_idea_and_spells_a_word() {
    let ideas = [
        ("properties", 4, "a factor of"),
        ("properties", 6, "common"),
        ("primes", 5, "prime"),
        ("squares", 5, "square"),
        ("place-value", 2, "digit"),
        ("place-value", 5, "digit"),
        ("remainders", 4, "when divided by"),
    ];
    for (mode, year, idea) in ideas {
        for game in Level::ALL
            .into_iter()
            .flat_map(|level| games("codebreaker", mode, level, &[("year", year)], 5))
        {
            assert!(
                game.steps().iter().any(|step| step.words.reason.contains(idea)),
                "{}",
                game.surface.json()
            );
            let json = game.surface.json();
            let solved = game.solved().unwrap();
            let letter = |row| {
                json["letters"][row]
                    .as_str()
                    .unwrap()
                    .chars()
                    .nth(solved.pick(row).unwrap())
                    .unwrap()
            };
            let word: String = solved.slots().map(letter).collect();
            assert!(words::of_length(word.len()).contains(&&*word), "{word}");
        }
    }
}

#[test]
fn a_link_picks_its_pair_and_a_changed_clue_is_noticed() {
    assert_eq!(read("codebreaker", &code()), Outcome::explained(json!([13, 12])));
    assert_eq!(
        game_of("codebreaker", &code()).steps()[0].words.reason,
        "A is a prime number, but 1 (only one factor) and 51 (3 × 17) are not. \
         Cross them off, which leaves 7 and 13."
    );
    assert_eq!(calculations("codebreaker", &code(), 2), "13 + 12 = 25, 5 × 5 = 25");
    assert_eq!(read("codebreaker", &changed(code(), "/clues/1/of", json!(40))), Outcome::None);
    assert_eq!(
        read("codebreaker", &changed(code(), "/links/0/is", json!("prime-sum"))),
        Outcome::Many
    );
}

#[test]
fn a_clue_shows_how_to_test_a_number_that_goes_and_one_that_stays() {
    assert_eq!(
        game_of("codebreaker", &code()).steps()[1].words.ideas,
        [10, 6].map(|by| Idea::Divides { number: 24, by })
    );
}

#[test]
fn crossing_off_or_choosing_solves_it_and_a_wrong_number_is_explained() {
    let game = game_of("codebreaker", &code());
    let crossing = [cross(0, 2), cross(0, 0), cross(0, 2), cross(0, 1), cross(0, 3)];
    let choosing = [number(1, 3)];
    assert!(played(&game, crossing.into_iter().chain(choosing)).0.is_finished());
    assert_eq!(played(&game, [cross(0, 1), cross(0, 2)]).1, "No number left in row A fits clue 1.");
    assert_eq!(
        played(&game, [Input::Tap(Part::Slot(0)), number(0, 3)]).1,
        "51 is not a prime number, so it does not fit clue 1."
    );
}

#[test]
fn bad_codes_are_refused_by_name() {
    let refusal = |pointer, value| refusal_of("codebreaker", &changed(code(), pointer, value));
    assert_eq!(refusal("/clues/1/of", json!(0)), "clue 2: numbers must be 1 to 100000, not 0");
    assert_eq!(refusal("/rows/1/0", json!(8)), "row B has the same number twice");
    assert!(refusal("/rows/0", json!([7])).contains("2 to 20 numbers"));
    assert!(refusal("/links/0/rows", json!([0, 2])).contains("clue 3 must name different rows"));
}

fn reasons(puzzle: &Value) -> Vec<String> {
    let steps = game_of("codebreaker", puzzle).steps();
    steps.iter().map(|step| step.words.reason.to_string()).collect()
}

#[test]
fn place_value_clues_tell_the_same_digits_apart() {
    let code = json!({
        "rows": [[142, 214, 241, 421], [342, 432, 442, 841]],
        "clues": [{"rows": [0], "is": "digit-worth", "value": 40},
                  {"rows": [1], "is": "double-digit", "places": ["tens", "ones"]}],
        "links": [{"rows": [1, 0], "is": "more", "by": 200}],
    });
    assert_eq!(read("codebreaker", &code), Outcome::explained(json!([142, 342])));
    assert_eq!(
        reasons(&code)[0],
        "Keep 142 and 241, which have a digit worth 40. Cross off the rest."
    );
    assert_eq!(calculations("codebreaker", &code, 0), "100 + 40 + 2 = 142");
}

#[test]
fn a_remainder_is_what_the_nearest_multiple_leaves() {
    let code = json!({
        "rows": [[13, 17, 20, 28]],
        "clues": [{"rows": [0], "is": "remainder", "by": 5, "leaves": 2}],
    });
    assert_eq!(
        reasons(&code),
        ["Of those left, only 17 (3 × 5 + 2) leaves 2 when divided by 5. So it is A."]
    );
    assert_eq!(calculations("codebreaker", &code, 0), "3 × 5 = 15, 17 − 15 = 2");
    assert!(refusal_of("codebreaker", &changed(code, "/clues/0/by", json!(0))).contains("not 0"));
}

#[test]
fn taking_back_a_choice_keeps_what_was_crossed_off() {
    let game = game_of("codebreaker", &code());
    let board = |taps: &[Input]| played(&game, taps.to_vec()).0.editor.board().clone();
    assert_eq!(board(&[cross(0, 0), number(0, 1), number(0, 1)]), board(&[cross(0, 0)]));
}

#[test]
fn a_stroke_crosses_off_and_a_drag_to_the_box_chooses() {
    let surface = game_of("codebreaker", &code()).surface;
    let drag = |path: &[Part]| surface.drag(&surface.start(), path);
    let row = [0, 1, 2, 3].map(Part::Spot);
    assert_eq!(drag(&row[..2]).edits, [Edit::marks(0, [2, 3].into_iter().collect())]);
    assert_eq!(drag(&[row[2], Part::Spot(MOST_IN_A_ROW), Part::Slot(0)]).edits, [Edit::pick(0, 2)]);
    assert!(drag(&row).edits.is_empty() && drag(&row).note.is_some());
}

#[test]
fn a_doubled_digit_is_said_not_to_be_0() {
    let game = crate::store::code::open("BMCM-JT70-EERK").unwrap();
    let data: super::Data = serde_json::from_value(game.surface.json()).unwrap();
    let sentences = Vec::from_iter(data.clues.iter().map(|clue| clue.sentence().to_string()));
    assert!(sentences.iter().any(|sentence| sentence.contains(", not 0")), "{sentences:?}");
}
