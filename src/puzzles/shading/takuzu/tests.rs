use serde_json::json;

use super::*;
use crate::{
    board::Part,
    conformance::{
        Outcome, game_of, games, played, read, refusal_of, short_cuts,
        trail_takes_the_same_steps_as_hints,
    },
    engine::{Level, Verdict},
    play::{BoardEditor, Checking, Input, Tone},
    puzzles::{
        find,
        shading::testing::{agrees_with_brute_force, answers, tapped, techniques_by_level},
    },
};

fn puzzle(rows: &[&str]) -> serde_json::Value {
    let digits = |row: &&str| Vec::from_iter(row.chars().map(|digit| digit.to_digit(10)));
    json!({ "grid": Vec::from_iter(rows.iter().map(digits)) })
}

#[test]
fn the_trail_on_lines_takes_the_same_steps_as_hints() {
    trail_takes_the_same_steps_as_hints::<Takuzu>();
}

#[test]
fn no_challenge_has_a_short_cut() {
    let [in_edition_0, today] = short_cuts::<Takuzu>();
    assert!(in_edition_0 > 0);
    assert_eq!(today, 0);
}

#[test]
fn each_level_uses_its_techniques() {
    let [easy, standard, challenge] = techniques_by_level("takuzu", "classic");
    assert_eq!(easy, ["gap", "line-full", "pair"]);
    assert_eq!(standard, ["gap", "last-one", "line-full", "pair", "would-copy"]);
    assert_eq!(challenge, standard);
}

#[test]
fn the_count_agrees_with_brute_force() {
    let grid = Grid::square(4);
    let mut rng = Rng::from_number(1);
    let keeps_the_rules = |bits: u32| {
        let line =
            |line| grid.line(line).fold(0u32, |digits, cell| digits * 2 + ((bits >> cell) & 1));
        // Four digits with two of each cannot hold three alike.
        grid.lines().all(|one| {
            line(one).count_ones() == 2 && (one / 4 * 4..one).all(|other| line(other) != line(one))
        })
    };
    let full: Vec<u32> = (0..1 << 16).filter(|&bits| keeps_the_rules(bits)).collect();
    assert_eq!(full.len(), 72);
    for _ in 0..60 {
        let given: Vec<_> =
            grid.cells().map(|_| rng.chance(1, 3).then(|| rng.below(2) as u32)).collect();
        let fits = |bits: u32| {
            grid.cells().all(|cell| given[cell].is_none_or(|digit| digit == (bits >> cell) & 1))
        };
        let outcome = read("takuzu", &json!({ "grid": grid.rows_of(|cell| given[cell]) }));
        assert!(
            agrees_with_brute_force(&outcome, 16, |bits| fits(bits) && full.contains(&bits)),
            "{given:?}"
        );
    }
}

#[test]
fn a_dropped_or_changed_digit_is_noticed() {
    assert!(matches!(read("takuzu", &puzzle(&["00..", "0.0.", "1..0", "...."])), Outcome::Many));
    assert!(matches!(
        read("takuzu", &puzzle(&["00..", "0.0.", "1..0", ".1.."])),
        Outcome::One { explained: true, .. }
    ));
    assert_eq!(read("takuzu", &puzzle(&["00..", "0.1.", "1..0", ".1.."])), Outcome::None);
}

#[test]
fn taps_alone_solve_it() {
    let game = &games("takuzu", "classic", Level::Standard, &[], 1)[0];
    let taps = (0..2)
        .flat_map(|digit| answers(game, digit).into_iter().map(move |slot| (slot, digit + 1)));
    assert!(tapped(game, taps).0);
}

#[test]
fn each_broken_rule_is_explained() {
    let game = game_of("takuzu", &puzzle(&["00..", "0.0.", "1..0", ".10."]));
    assert_eq!(tapped(&game, [(2, 1)]).1, "Three 0s cannot be together.");
    assert_eq!(tapped(&game, [(3, 1)]).1, "The 1st row has too many 0s. It should have 2.");
    assert_eq!(
        tapped(&game, [(9, 2), (10, 1), (12, 2), (15, 1)]).1,
        "The 4th row is the same as the 3rd row."
    );
}

#[test]
fn a_teacher_can_type_one_in() {
    let form = (draw::LAYOUTS[0].form)();
    let mut editor = BoardEditor::new(form.clone());
    for (slot, digit) in "00..0.0.1..0.10.".char_indices().filter(|&(_, digit)| digit != '.') {
        editor.input(Input::Tap(Part::Slot(slot)));
        editor.input(Input::Character(digit));
    }
    assert!(matches!(
        Verdict::at_once(find("takuzu").unwrap(), &*form, editor.board()),
        Ok(Verdict::One(_))
    ));
}

#[test]
fn bad_grids_are_refused_by_name() {
    assert!(refusal_of("takuzu", &puzzle(&["...", "...", "..."])).contains("even"));
    assert!(refusal_of("takuzu", &puzzle(&["2.", ".."])).contains("holds 2"));
    assert!(refusal_of("takuzu", &puzzle(&[".."; 18])).contains("1 to 16"));
}

#[test]
fn a_0_on_the_way_to_a_1_is_not_marked_until_the_next_move() {
    for game in games("takuzu", "classic", Level::Easy, &[], 5) {
        let start = game.surface.start();
        let solved = game.solved().unwrap();
        let blanks = |digit| {
            let wanted = |&slot: &usize| start.is_blank(slot) && solved.pick(slot) == Some(digit);
            Vec::from_iter(start.slots().filter(wanted))
        };
        let tone = |slots: &[usize], checking| {
            let taps = slots.iter().map(|&slot| Input::Tap(Part::Slot(slot)));
            played(&game, taps).0.message(checking).tone
        };
        for one in blanks(1) {
            assert_ne!(tone(&[one], Checking::Rules), Tone::Mistake);
            assert_eq!(tone(&[one], Checking::Answers), Tone::Question);
            assert_eq!(tone(&[one, blanks(0)[0]], Checking::Answers), Tone::Mistake);
        }
    }
}
