//! Rules that are met and rules that are broken: each is drawn, and none is said to be both.

use serde_json::json;

use super::*;
use crate::{
    board::{Board, Edit, Part, Source, Value},
    engine::{Proof, View},
    num::Num,
    scene::Light,
};

const MUDDLES: usize = 6;

fn sorted(parts: &[Part]) -> BTreeSet<Part> {
    parts.iter().copied().collect()
}

/// The answers, with some rubbed out and some that belong elsewhere.
fn muddled(game: &Game, proof: &Proof, rng: &mut Rng) -> Board {
    let mut board = game.surface.start();
    let slots = Vec::from_iter(board.slots().filter(|&slot| !board.is_given(slot)));
    let mut values = Vec::from_iter(slots.iter().map(|&slot| proof.solution.value(slot)));
    for _ in 0..rng.below(3) {
        let one = rng.below(slots.len());
        let other = rng.below(slots.len());
        let is_typed = |value: Option<Value>| matches!(value, Some(Value::Number(_)));
        if game.surface.picks(slots[one]) == game.surface.picks(slots[other])
            && is_typed(values[one]) == is_typed(values[other])
        {
            values.swap(one, other);
        }
    }
    let edits = slots.into_iter().zip(values).filter(|_| rng.chance(9, 10));
    board.apply(&Vec::from_iter(edits.map(|(slot, value)| Edit::set(slot, value))), Source::Pupil);
    board
}

#[test]
fn what_is_met_is_drawn_and_is_not_also_broken() {
    let mut rng = Rng::from_number(6);
    for_each_sample(|game| {
        let Some(proof) = &game.proof else { return };
        let muddles = (0..MUDDLES).map(|_| muddled(game, proof, &mut rng));
        for board in muddles.chain([game.surface.start()]).chain(game.solved()) {
            let scene = game.surface.draw(&View::of(&board));
            let drawn = BTreeSet::from_iter(scene.regions.iter().map(|region| region.part));
            let breaches = proof.rules.breaches(&board);
            for group in proof.rules.met(&board) {
                let parts = sorted(&group);
                assert!(!parts.is_empty() && parts.is_subset(&drawn), "{group:?} is not drawn");
                let broken = breaches.iter().find(|breach| sorted(&breach.parts) == parts);
                assert_eq!(broken, None, "{group:?} is met on {board:?}");
            }
        }
    });
}

/// Every kind with a proof has something to meet, so none is excused.
#[test]
fn solving_meets_more_rules_and_keeps_those_of_the_start() {
    for_each_sample(|game| {
        let Some((proof, solved)) = game.proof.as_ref().zip(game.solved()) else { return };
        let at_start = proof.rules.met(&game.surface.start());
        let at_end = proof.rules.met(&solved);
        assert!(at_end.iter().any(|group| !at_start.contains(group)));
        assert!(at_start.iter().all(|group| at_end.contains(group)), "{at_start:?}");
    });
}

/// What is said after each of these moves has been made.
fn said_after(game: Game, edits: &[Edit], checking: Checking) -> (String, Vec<Part>) {
    let mut session = Session::new(game);
    for &edit in edits {
        session.write(vec![edit]);
    }
    let message = session.message(checking);
    let marked = message.lights.iter().filter(|(_, light)| *light == Light::Mistake);
    (message.text.to_string(), marked.map(|&(part, _)| part).collect())
}

fn typed(slot: usize, number: i64) -> Edit {
    Edit::number(slot, Num::whole(number))
}

#[test]
fn a_brick_that_cannot_be_under_another_is_marked_at_once() {
    let sums = json!({ "rows": [[9], [3, null], [null, null, 4]] });
    let products = json!({ "op": "*", "rows": [[72], [6, null], [null, null, 4]] });
    for (wall, slot, number, text) in [
        (&sums, 3, 7, "7 is more than 3, so it cannot be under it."),
        (&products, 3, 4, "4 does not go into 6, so it cannot be under it."),
        (&products, 3, 0, "0 does not go into 6, so it cannot be under it."),
    ] {
        let said = said_after(game_of("pyramid", wall), &[typed(slot, number)], Checking::Rules);
        assert_eq!(said, (text.into(), vec![Part::Slot(slot)]));
    }
    // A wrong brick that could be right is not given away.
    assert_eq!(said_after(game_of("pyramid", &sums), &[typed(3, 3)], Checking::Rules).1, []);
}

/// Whether some one entry, on one of these boards as it starts, is a breach with these words.
fn one_entry_can_be_told(kind: &str, mode: &str, words: &str) -> bool {
    const TYPED: i64 = 13;
    games(kind, mode, Level::Standard, &[], 5).iter().any(|game| {
        let start = game.surface.start();
        let entries = |slot| match game.surface.picks(slot) {
            0 => vec![typed(slot, TYPED)],
            picks => (0..picks).map(|pick| Edit::pick(slot, pick)).collect(),
        };
        start.slots().flat_map(entries).any(|entry| {
            let mut board = start.clone();
            board.apply(&[entry], Source::Pupil);
            let breaches = game.proof.as_ref().unwrap().rules.breaches(&board);
            breaches.iter().any(|breach| breach.text.contains(words))
        })
    })
}

#[test]
fn an_entry_that_cannot_be_right_is_a_breach_before_its_rule_is_full() {
    for (kind, mode, words) in [
        ("wrong-brick", "whole", "so all are right"),
        ("cages", "add-subtract", "cannot make"),
        ("towers", "classic", "you cannot see"),
        ("killer", "classic", "cannot make"),
        ("honeycomb", "multiply", "does not go into"),
        ("dominoes", "lines", "cannot reach"),
        ("times-grid", "classic", "No two numbers"),
    ] {
        assert!(one_entry_can_be_told(kind, mode, words), "{kind}");
    }
}

#[test]
fn a_blank_pyramid_is_checked_unless_checking_is_off() {
    let game = || games("blank-pyramid", "whole", Level::Easy, &[], 1).remove(0);
    let eight = [typed(1, 3), typed(2, 4), typed(0, 8)];
    for checking in [Checking::Rules, Checking::Answers] {
        let said = said_after(game(), &eight, checking);
        assert_eq!(said, ("These three bricks do not add up.".into(), vec![Part::Slot(0)]));
    }
    assert_eq!(said_after(game(), &eight, Checking::Off).1, []);
    let two_rows_down = [typed(0, 3), typed(4, 7)];
    assert_eq!(said_after(game(), &two_rows_down, Checking::Rules).1, [Part::Slot(4)]);
}

#[test]
fn the_question_is_about_the_clue_that_is_cited() {
    let game = crate::store::code::open("9RN2-S0MB-31D3").unwrap();
    let duck_then_bird = [Edit::pick(0, 1), Edit::pick(1, 0)];
    assert_eq!(
        said_after(game, &duck_then_bird, Checking::Rules).0,
        "The chart does not match clue 2. Which of the two should be the larger?"
    );
}
