//! A puzzle for each technique for hints alone, and their soundness on random ones.

use serde_json::{Value, json};

use super::{
    EITHER_WAY, FOR_HINTS_ALONE, PENCIL_IN, TOO_FEW_SEEN, TOO_MANY_SEEN, TWO_LINES, WRONG_ORDERS,
};
use crate::{
    board::{Part, Source},
    conformance::{Outcome, game_of, games, read},
    engine::{Game, Level},
    reason::{Step, Technique},
    rng::Rng,
};

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

/// The game's steps, having checked that each is right, short, and adds something.
fn checked_steps(game: &Game) -> Vec<Step> {
    let proof = game.proof.as_ref().unwrap();
    let steps = game.steps();
    let mut board = game.surface.start();
    for step in &steps {
        let before = board.clone();
        board.apply(&step.edits, Source::Hint);
        assert!(board != before, "{step:?}");
        assert!(board.slots().all(|slot| !proof.is_wrong(&board, slot)), "{step:?}");
        if is_further(step) {
            let words = step.words.reason.word_count();
            assert!((10..=35).contains(&words), "{step:?}");
            assert!((1..=3).contains(&step.words.premises.len()), "{step:?}");
        }
    }
    steps
}

fn is_further(step: &Step) -> bool {
    FOR_HINTS_ALONE.contains(step.technique)
}

/// What a technique first says on the way to finishing a puzzle, whose clues follow [`SIDES`].
fn first_reason(clues: &str, technique: &Technique) -> String {
    let mut puzzle = json!({ "size": clues.find(' ') });
    for (side, clues) in SIDES.into_iter().zip(clues.split(' ')) {
        puzzle[side] = clues.chars().map(|clue| json!(clue.to_digit(10))).collect();
    }
    let game = game_of("towers", &puzzle);
    assert!(game.proof.as_ref().unwrap().explained);
    assert!(game.kind.info.techniques.contains(&technique));
    let step = checked_steps(&game).into_iter().find(|step| step.technique == technique);
    step.unwrap().words.reason.to_string()
}

#[test]
fn marks_are_pencilled_in_before_a_step_reads_them() {
    assert_eq!(
        first_reason("4... .... 2... .2.3", &PENCIL_IN),
        "A gap cannot have a height that is already in its row or column. \
         Pencil in what is left along this column."
    );
}

#[test]
fn a_height_that_shows_too_many_is_crossed_out() {
    assert_eq!(
        first_reason(".... ..2. .... ..32", &TOO_MANY_SEEN),
        "With 1 here, you would see the first and second towers as well as the 4 from the right. \
         That is more than 2, so cross out 1."
    );
}

#[test]
fn a_height_that_hides_too_many_is_crossed_out() {
    assert_eq!(
        first_reason("..2.3 ...1. ..533 ...2.", &TOO_FEW_SEEN),
        "With 1 here, taller towers would hide all but the first and fourth from the left. \
         You need to see 3, so cross out 1."
    );
}

#[test]
fn a_height_that_leaves_only_wrong_orders_is_crossed_out() {
    assert_eq!(
        first_reason("...5. .44.. .2... ...1.", &WRONG_ORDERS),
        "With 1 here, this column must go 3, 5, 4, 1, 2 or 5, 3, 4, 1, 2. \
         Neither shows 4 from the bottom, so cross out 1."
    );
}

#[test]
fn two_lines_use_up_a_height_in_the_two_that_cross_them() {
    assert_eq!(
        first_reason(".2.. .23. .2.. 3...", &TWO_LINES),
        "In rows 3 and 4, 2 can only go in columns 1 and 3. \
         That uses up the 2 of both columns, so cross out 2 here."
    );
}

#[test]
fn a_height_that_is_taken_either_way_is_crossed_out() {
    assert_eq!(
        first_reason("4... .... 2... .2.3", &EITHER_WAY),
        "If the 1-or-3 cell is 1, the 1-or-2 in its row is 2; \
         otherwise the 2-or-3 in its column is. \
         This cell lines up with both, so cross out 2."
    );
}

#[test]
fn steps_are_right_in_puzzles_with_no_clue_to_spare() {
    let mut rng = Rng::from_number(4);
    let mut further = 0;
    for game in games("towers", "classic", Level::Challenge, &[("size", 5)], 20) {
        let mut puzzle = game.surface.json();
        for clue in rng.shuffled(0..20) {
            let mut fewer = puzzle.clone();
            fewer[SIDES[clue / 5]][clue % 5] = Value::Null;
            if read("towers", &fewer) != Outcome::Many {
                puzzle = fewer;
            }
        }
        further +=
            checked_steps(&game_of("towers", &puzzle)).into_iter().filter(is_further).count();
    }
    assert!(further >= 20, "{further}");
}

#[test]
fn asking_about_a_cell_of_a_generated_puzzle_needs_none_of_them() {
    for game in games("towers", "classic", Level::Easy, &[], 5) {
        let proof = game.proof.as_ref().unwrap();
        let board = game.surface.start();
        for step in
            board.slots().filter_map(|cell| proof.rules.step(&board, Some(Part::Slot(cell))))
        {
            assert!(!is_further(&step), "{step:?}");
        }
    }
}
