use serde_json::{Value, json};

use super::{word_sums::WORD_SUMS, *};
use crate::{
    board::Part,
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::{Level, Verdict},
    play::{BoardEditor, Input},
    puzzles::find,
};

fn solve(sum: &str) -> Outcome {
    read("alphametic", &json!({ "sum": sum }))
}

fn reasons(sum: &str) -> Vec<String> {
    game_of("alphametic", &json!({ "sum": sum }))
        .steps()
        .into_iter()
        .map(|step| step.words.reason.to_string())
        .collect()
}

/// Each entry is the number of a cell, counted in reading order, and a digit.
fn writing(entries: &[(usize, usize)]) -> Vec<Input> {
    entries
        .iter()
        .flat_map(|&(spot, digit)| [Input::Tap(Part::Spot(spot)), Input::Pick(digit)])
        .collect()
}

#[test]
fn the_small_examples_come_out() {
    assert_eq!(solve("A7 + 2B = 95"), Outcome::explained(json!({"A": 6, "B": 8})));
    assert_eq!(solve("TWO + TWO = FOUR"), Outcome::Many);
    assert_eq!(
        reasons("A7 + 2B = 95"),
        [
            "In the ones, 7 + B must end in 5, so it makes 15. 15 − 7 = 8, \
             so B is 8 and 1 is carried.",
            "In the tens, A + 2 + the carried 1 must make 9. 9 − 1 − 2 = 6, so A is 6."
        ]
    );
}

#[test]
fn an_exchange_is_ruled_out_by_reading_the_column_downwards() {
    let words = &game_of("alphametic", &json!({"sum": "A09 - 2BA = C5B"})).steps()[0].words;
    assert_eq!(words.nudge, "In the ones, 9 − A must leave B. Do the ones need an exchange?");
    assert_eq!(
        words.reason,
        "In the ones, an exchange would give 19 − A, leaving at least 10. \
         That is more than B, so the ones need no exchange."
    );
}

#[test]
fn a_dropped_or_changed_clue_is_noticed() {
    assert_eq!(solve("A7 + 2B = 9C"), Outcome::Many);
    assert_eq!(solve("A7 + 2B = 93"), Outcome::None, "A and B would both be 6");
    assert_eq!(solve("A7 + 2B = 35"), Outcome::None, "A would be 0");
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    for mode in ["add", "subtract", "multiply", "words"] {
        let [easy, standard, challenge] =
            Level::ALL.map(|level| games("alphametic", mode, level, &[("size", 4)], 25));
        assert_eq!(techniques_used(&easy), ["one-column"]);
        for (games, hard_steps) in [(&standard, 1..=1), (&challenge, 2..=4)] {
            let hard = games
                .iter()
                .map(|game| game.steps().iter().filter(|step| step.technique.hard).count());
            assert!(hard.into_iter().all(|count| hard_steps.contains(&count)), "{mode}");
        }
        let used = techniques_used(&[standard, challenge].concat());
        assert!(
            used.contains(&"unknown-carry") && used.contains(&"digit-taken"),
            "{mode}: {used:?}"
        );
    }
}

#[test]
fn a_doubled_letter_gives_the_carry_away() {
    assert_eq!(
        reasons("AB + AA = 71")[0],
        "In the tens, A + A is always even, but 7 is odd. So 1 is carried in."
    );
}

#[test]
fn a_carry_can_settle_one_of_two_letters_in_a_column() {
    assert_eq!(
        reasons("A + BB = ACC")[1],
        "In the tens, B + any carry must reach 10 to carry 1. That only works if B is 9."
    );
}

#[test]
fn any_mix_of_signs_is_counted() {
    assert_eq!(solve("AB * AB = 169"), Outcome::unexplained(json!({"A": 1, "B": 3})));
    assert_eq!(solve("A * 7 - 9 = 2 * A + 31"), Outcome::unexplained(json!({"A": 8})));
    assert_eq!(solve("4 × A3 = 25B"), Outcome::explained(json!({"A": 6, "B": 2})));
    assert_eq!(solve("A + 5 = 5"), Outcome::explained(json!({"A": 0})));
    assert_eq!(solve("ABCDEF + GHJKL = ABCDEF"), Outcome::None);
}

#[test]
fn the_counter_agrees_with_trying_every_digit() {
    let mut rng = Rng::from_number(1);
    let mut solvable = 0;
    for _ in 0..600 {
        let mut number = |length| {
            (0..length).map(|_| rng.pick(&['A', 'A', 'B', 'B', '1', '4']).unwrap()).collect()
        };
        let numbers: [String; 3] = [number(2), number(1), number(2)];
        let op = rng.pick(&[Op::Add, Op::Subtract, Op::Multiply]).unwrap();
        let letters = numbers.concat();
        if !letters.contains('A') || !letters.contains('B') {
            continue;
        }
        let works = |&(a, b): &(u8, u8)| {
            let digits = numbers
                .clone()
                .map(|number| number.replace('A', &a.to_string()).replace('B', &b.to_string()));
            let [left, right, answer] = digits.map(|digits| digits.parse::<i64>().unwrap());
            a != b
                && left > 9
                && answer > 9
                && op.apply(left.into(), right.into()) == Some(answer.into())
        };
        let tried: Vec<(u8, u8)> =
            (0..100).map(|both| (both / 10, both % 10)).filter(works).collect();
        match (solve(&format!("{} {op} {} = {}", numbers[0], numbers[1], numbers[2])), &tried[..]) {
            (Outcome::One { solution, .. }, [(a, b)]) => {
                assert_eq!(solution, json!({"A": a, "B": b}))
            }
            (Outcome::None, []) | (Outcome::Many, [_, _, ..]) => {}
            (outcome, _) => panic!("{numbers:?} {op}: {outcome:?} against {tried:?}"),
        }
        solvable += tried.len().min(1);
    }
    assert!(solvable > 20);
}

#[test]
fn every_word_sum_has_a_solution_and_no_o_or_i() {
    assert!(WORD_SUMS.is_sorted_by(|one, next| one < next));
    for words in WORD_SUMS {
        assert!(!words.contains(['O', 'I']) && solve(words) != Outcome::None, "{words}");
    }
}

#[test]
fn a_word_sum_has_the_same_solution_without_its_words() {
    for game in games("alphametic", "words", Level::Challenge, &[], 20) {
        let proof = game.proof.as_ref().unwrap();
        let Outcome::One { solution, .. } = solve(game.surface.json()["sum"].as_str().unwrap())
        else {
            panic!()
        };
        assert_eq!(solution, proof.rules.answer(&proof.solution));
    }
}

#[test]
fn any_copy_of_a_letter_takes_its_digit_and_the_carries_may_stay_empty() {
    let game = game_of("alphametic", &json!({"sum": "AB + AA = 71"}));
    assert!(played(&game, writing(&[(3, 3), (1, 8)])).0.is_finished());
}

#[test]
fn each_broken_rule_is_explained() {
    let game = game_of("alphametic", &json!({"sum": "A7 + 2B = 95"}));
    let said = |entries: &[(usize, usize)]| played(&game, writing(entries)).1;
    assert_eq!(said(&[(3, 2)]), "The ones column does not work.");
    assert_eq!(said(&[(3, 8), (0, 7)]), "The tens column does not work. Did you forget to carry?");
    assert!(said(&[(3, 8), (0, 8)]).starts_with("A and B are both 8."));
    assert_eq!(said(&[(0, 0)]), "A number cannot start with 0.");
    let wrong_carry =
        [writing(&[(3, 8)]), vec![Input::Tap(Part::Slot(2)), Input::Pick(0)]].concat();
    assert_eq!(played(&game, wrong_carry).1, "This carry does not match the ones.");
}

#[test]
fn a_teacher_can_type_in_each_layout() {
    let typed: [&[&str]; 4] =
        [&["A7", "2B", "95"], &["A", "A", "A", "21"], &["9a", "b7", "28"], &["A3", "4", "25B"]];
    for (layout, rows) in form::LAYOUTS.iter().zip(typed) {
        let form = (layout.form)();
        let mut editor = BoardEditor::new(form.clone());
        assert!(form.read(editor.board()).unwrap_err().0.contains("row 1 is empty"));
        let boxes: String = rows.iter().map(|row| format!("{row:>6}")).collect();
        for (slot, key) in boxes.chars().enumerate().filter(|&(_, key)| key != ' ') {
            editor.input(Input::Tap(Part::Slot(slot)));
            editor.input(Input::Character(key));
        }
        let verdict = Verdict::at_once(find("alphametic").unwrap(), &*form, editor.board());
        assert!(matches!(verdict, Ok(Verdict::One(_))), "{}", layout.name);
    }
}

#[test]
fn bad_data_is_refused_by_name() {
    let refusal = |puzzle: Value| refusal_of("alphametic", &puzzle);
    let long = format!("{} = B", "A".repeat(31));
    let many = format!("{}A = B", "A + ".repeat(1000));
    for (sum, cause) in [
        ("A + B", "one = sign"),
        ("A + = B", "number 2 of the sum is missing"),
        ("A / 2 = B", "cannot be in a number"),
        ("07 + A = B", "start with 0"),
        ("1 + 1 = 2", "no letters"),
        (&long, "30 digits"),
        (&many, "1000 numbers"),
    ] {
        assert!(refusal(json!({ "sum": sum })).contains(cause), "{sum}");
    }
    assert!(
        refusal(json!({"sum": "B1E + BEE = HUM", "words": "BEE + BEE = HUM"}))
            .contains("same as words")
    );
}

#[test]
fn a_word_sum_is_explained_at_its_level_from_its_digits_alone() {
    for level in crate::engine::Level::ALL {
        for game in crate::conformance::games("alphametic", "words", level, &[], 30) {
            let bare = serde_json::json!({ "sum": game.surface.json()["sum"] });
            assert_eq!(
                crate::conformance::game_of("alphametic", &bare).level(),
                Some(level),
                "{bare}"
            );
        }
    }
}

#[test]
fn a_missing_digit_is_found_by_the_inverse() {
    let first = |sum: &str| {
        let game = game_of("alphametic", &json!({"sum": sum}));
        crate::text::joined(&game.steps()[0].words.calculations, ", ").to_string()
    };
    assert_eq!(first("A7 + 2B = 95"), "15 − 7 = 8");
    assert_eq!(first("A6 * 3 = 78"), "7 − 1 = 6, 6 ÷ 3 = 2");
    assert_eq!(first("26 * 3 = A8"), "2 × 3 = 6, 6 + 1 = 7");
}

#[test]
fn a_digit_is_ruled_out_for_other_letters_but_not_for_a_carry() {
    let surface =
        crate::conformance::game_of("alphametic", &json!({"sum": "A7 + 2B = 95"})).surface;
    assert_eq!([0, 1, 2].map(|slot| surface.peers(slot)), [vec![1], vec![0], vec![]]);
}
