//! Levels, counters against brute force, play and refusals, for the four kinds.

use serde_json::{Value, json};

use super::{build::random_solution, square::Square, towers::further::FOR_HINTS_ALONE};
use crate::{
    board::{Bits, Edit, Part, Source},
    conformance::{
        Outcome, game_of, games, played, read, refusal_of, techniques_used,
        trail_takes_the_same_steps_as_hints,
    },
    engine::{Game, Level, Verdict},
    play::{Checking, Input},
    puzzles::find,
    rng::Rng,
};

const MODES: [(&str, &str); 5] = [
    ("towers", "classic"),
    ("sudoku", "classic"),
    ("killer", "classic"),
    ("cages", "add-subtract"),
    ("cages", "all-four"),
];

fn size_for_every_level(kind: &str) -> [(&'static str, u64); 1] {
    [("size", if kind == "sudoku" { 9 } else { 6 })]
}

fn hard_steps(game: &Game) -> usize {
    game.steps().iter().filter(|step| step.technique.hard).count()
}

fn entering(entries: &[(usize, usize)]) -> Vec<Input> {
    entries
        .iter()
        .flat_map(|&(cell, number)| [Input::Tap(Part::Slot(cell)), Input::Pick(number - 1)])
        .collect()
}

fn small_towers() -> Value {
    json!({
        "size": 3,
        "top": [3, null, null], "bottom": [null, null, null],
        "left": [3, 2, null], "right": [null, null, null],
    })
}

fn small_cages() -> Value {
    json!({ "size": 3, "cages": [
        { "op": "*", "target": 2, "cells": [[0, 0], [0, 1]] },
        { "op": "/", "target": 3, "cells": [[0, 2], [1, 2]] },
        { "op": "+", "target": 5, "cells": [[1, 0], [2, 0]] },
        { "op": "=", "target": 3, "cells": [[1, 1]] },
        { "op": "-", "target": 1, "cells": [[2, 1], [2, 2]] },
    ] })
}

#[test]
fn the_trail_on_notes_takes_the_same_steps_as_hints() {
    trail_takes_the_same_steps_as_hints::<super::Towers>();
    trail_takes_the_same_steps_as_hints::<super::Sudoku>();
    trail_takes_the_same_steps_as_hints::<super::Killer>();
    trail_takes_the_same_steps_as_hints::<super::Cages>();
}

#[test]
fn each_level_takes_its_number_of_hard_steps() {
    for (kind, mode) in MODES {
        for (level, wanted) in Level::ALL.into_iter().zip([0..=0, 1..=1, 2..=usize::MAX]) {
            for game in games(kind, mode, level, &size_for_every_level(kind), 8) {
                assert!(wanted.contains(&hard_steps(&game)), "{kind} {level:?}");
            }
        }
    }
}

#[test]
fn every_technique_is_used_and_the_plain_ones_alone_at_easy() {
    for (kind, mode) in MODES {
        let mut listed = find(kind).unwrap().info.techniques.to_vec();
        // No generated puzzle needs these, so they have puzzles of their own.
        listed.retain(|technique| !FOR_HINTS_ALONE.contains(technique));
        let [easy, hard] = [Level::Easy, Level::Challenge]
            .map(|level| games(kind, mode, level, &size_for_every_level(kind), 60));
        let plain: Vec<&str> = listed
            .iter()
            .filter(|technique| !technique.hard)
            .map(|technique| technique.id)
            .collect();
        assert!(techniques_used(&easy).iter().all(|id| plain.contains(id)), "{kind}");
        let used = techniques_used(&[easy, hard].concat());
        // Beside a kind's own hard steps, these two are seldom needed.
        let is_rare = |id| kind != "sudoku" && ["pair", "locked"].contains(&id);
        assert!(
            listed.iter().all(|technique| used.contains(&technique.id) || is_rare(technique.id)),
            "{kind}: {used:?}"
        );
    }
}

#[test]
fn steps_finish_it_whatever_true_pencil_marks_a_pupil_has_made() {
    let mut rng = Rng::from_number(1);
    for (kind, mode) in MODES {
        for game in games(kind, mode, Level::Challenge, &size_for_every_level(kind), 20) {
            let proof = game.proof.as_ref().unwrap();
            let mut board = game.surface.start();
            for slot in rng.shuffled(board.slots()).into_iter().take(12) {
                let marks = Bits::of_mask(rng.below(1 << game.surface.picks(slot)) as u64)
                    | Bits::only(proof.solution.pick(slot).unwrap());
                board.apply(&[Edit::marks(slot, marks)], Source::Pupil);
            }
            for step in proof.steps_from(board.clone()) {
                board.apply(&step.edits, Source::Hint);
                assert!(board.slots().all(|slot| !proof.is_wrong(&board, slot)), "{step:?}");
                assert!(step.words.reason.to_string().chars().count() <= 190, "{step:?}");
            }
            assert!(proof.is_finished(&board), "{}", game.surface.json());
        }
    }
}

#[test]
fn small_puzzles_are_solved_and_explained() {
    let solution = json!([[1, 2, 3], [2, 3, 1], [3, 1, 2]]);
    assert_eq!(read("towers", &small_towers()), Outcome::explained(solution.clone()));
    assert_eq!(read("cages", &small_cages()), Outcome::explained(solution));
}

#[test]
fn the_counter_notices_a_dropped_or_changed_clue() {
    let changed = |mut puzzle: Value, place: &str, value: Value| {
        *puzzle.pointer_mut(place).unwrap() = value;
        puzzle
    };
    assert_eq!(
        read("towers", &changed(small_towers(), "/left", json!([null, null, null]))),
        Outcome::Many
    );
    assert_eq!(read("towers", &changed(small_towers(), "/left/1", json!(1))), Outcome::None);
    assert_eq!(read("cages", &changed(small_cages(), "/cages/2/target", json!(4))), Outcome::None);
    let killer = games("killer", "classic", Level::Standard, &[], 1)[0].surface.json();
    let total = killer["cages"][0]["total"].as_i64().unwrap();
    assert_eq!(
        read("killer", &changed(killer.clone(), "/cages/0/total", json!(total + 1))),
        Outcome::None
    );
    assert_eq!(read("killer", &changed(killer, "/cages", json!([]))), Outcome::Many);
    let sudoku = games("sudoku", "classic", Level::Challenge, &[], 1)[0].surface.json();
    let fewer = (0..81).map(|cell| {
        changed(sudoku.clone(), &format!("/grid/{}/{}", cell / 9, cell % 9), Value::Null)
    });
    assert!(fewer.filter(|puzzle| read("sudoku", puzzle) == Outcome::Many).count() >= 10);
}

/// Every Latin square of size 4, as numbers in reading order.
fn every_square() -> Vec<Vec<usize>> {
    let squares = (0..16).fold(vec![Vec::new()], |squares: Vec<Vec<usize>>, cell| {
        let fits = |square: &[usize], number| {
            (0..cell).all(|other| {
                square[other] != number || other / 4 != cell / 4 && other % 4 != cell % 4
            })
        };
        let longer = squares.iter().flat_map(|square| (1..=4).map(move |number| (square, number)));
        longer
            .filter(|&(square, number)| fits(square, number))
            .map(|(square, number)| [square, &[number][..]].concat())
            .collect()
    });
    assert_eq!(squares.len(), 576);
    squares
}

fn agrees(
    kind: &str,
    puzzle: &Value,
    squares: &[Vec<usize>],
    keeps_the_rules: impl Fn(&[usize]) -> bool,
) {
    let solutions: Vec<_> = squares.iter().filter(|square| keeps_the_rules(square)).collect();
    match (read(kind, puzzle), &solutions[..]) {
        (Outcome::None, []) | (Outcome::Many, [_, _, ..]) => {}
        (Outcome::One { solution, .. }, [only]) => {
            assert_eq!(solution, json!(Vec::from_iter(only.chunks(4))))
        }
        (outcome, _) => panic!("{outcome:?}, but {puzzle} has {} solutions", solutions.len()),
    }
}

#[test]
fn the_towers_counter_agrees_with_brute_force() {
    let squares = every_square();
    let mut rng = Rng::from_number(2);
    let view = |square: &[usize], clue: usize| {
        let line = clue % 4;
        let tower = |place: usize| {
            square[[
                place * 4 + line,
                12 - place * 4 + line,
                line * 4 + place,
                line * 4 + 3 - place,
            ][clue / 4]]
        };
        (0..4).filter(|&place| (0..place).all(|nearer| tower(nearer) < tower(place))).count()
    };
    for _ in 0..200 {
        let square = rng.pick(&squares).unwrap();
        let mut clues: Vec<_> =
            (0..16).map(|clue| rng.chance(1, 2).then(|| view(&square, clue))).collect();
        clues[rng.below(16)] = Some(1 + rng.below(4));
        let puzzle = json!({
            "size": 4,
            "top": clues[..4], "bottom": clues[4..8], "left": clues[8..12], "right": clues[12..],
        });
        agrees("towers", &puzzle, &squares, |square| {
            (0..16).all(|at| clues[at].is_none_or(|clue| clue == view(square, at)))
        });
    }
}

#[test]
fn the_cage_counters_agree_with_brute_force() {
    let squares = every_square();
    let mut rng = Rng::from_number(3);
    let made = |op: &str, square: &[usize], cells: &[usize]| {
        let numbers = cells.iter().map(|&cell| square[cell]);
        let most = numbers.clone().max().unwrap();
        let least = numbers.clone().min().unwrap();
        match op {
            "+" => numbers.sum(),
            "*" => numbers.product(),
            "-" => most - least,
            _ => {
                if most % least == 0 {
                    most / least
                } else {
                    0
                }
            }
        }
    };
    let differ = |square: &[usize], cells: &[usize]| {
        Bits::from_iter(cells.iter().map(|&cell| square[cell])).count() == cells.len()
    };
    let boxed = |square: &[usize]| {
        [0, 2, 8, 10].iter().all(|&at| differ(square, &[at, at + 1, at + 4, at + 5]))
    };
    let places = |cells: &[usize]| Vec::from_iter(cells.iter().map(|cell| [cell / 4, cell % 4]));
    for _ in 0..300 {
        let square: Vec<usize> = random_solution(&Square::new(4, Some([2, 2])), &mut rng)
            .unwrap()
            .iter()
            .map(|pick| pick + 1)
            .collect();
        let order = rng.shuffled(0..16);
        let size = 2 + rng.below(3);
        let ops = &["+", "*", "-", "/"][..if size == 2 { 4 } else { 2 }];
        let cages: Vec<_> =
            order.chunks(size).map(|cells| (rng.pick(ops).unwrap(), cells)).collect();
        let cages: Vec<_> =
            cages.into_iter().filter(|&(op, cells)| made(op, &square, cells) > 0).collect();
        let listed = cages.iter().map(|&(op, cells)| {
            let target = made(op, &square, cells);
            json!({ "op": op, "target": target, "cells": places(cells) })
        });
        agrees(
            "cages",
            &json!({ "size": 4, "cages": Value::from_iter(listed) }),
            &squares,
            |other| {
                cages.iter().all(|&(op, cells)| made(op, other, cells) == made(op, &square, cells))
            },
        );
        let cages = &cages[..cages.len().min(2 + rng.below(6))];
        let listed = cages.iter().map(
            |&(_, cells)| json!({ "total": made("+", &square, cells), "cells": places(cells) }),
        );
        agrees(
            "killer",
            &json!({ "box": [2, 2], "cages": Value::from_iter(listed) }),
            &squares,
            |other| {
                boxed(other)
                    && cages.iter().all(|&(_, cells)| {
                        differ(other, cells) && made("+", other, cells) == made("+", &square, cells)
                    })
            },
        );
    }
}

#[test]
fn each_kind_is_solved_by_taps_alone() {
    for (kind, mode) in MODES {
        let game = &games(kind, mode, Level::Easy, &[], 1)[0];
        let start = game.surface.start();
        let solved = game.solved().unwrap();
        let blanks = start.slots().filter(|&slot| start.is_blank(slot));
        let entries = Vec::from_iter(blanks.map(|slot| (slot, solved.pick(slot).unwrap() + 1)));
        assert!(played(game, entering(&entries)).0.is_finished(), "{kind}");
    }
}

#[test]
fn a_broken_rule_is_explained() {
    let towers = game_of("towers", &small_towers());
    let cages = game_of("cages", &small_cages());
    let said = |game, entries: &[(usize, usize)]| played(game, entering(entries)).1;
    assert_eq!(said(&towers, &[(7, 1), (8, 1)]), "This row has more than one 1.");
    assert_eq!(said(&towers, &[(3, 3)]), "You can see 1 tower from the left, but the clue says 2.");
    assert_eq!(said(&cages, &[(0, 3)]), "This cage must multiply to 2, but 3 does not go into 2.");
    assert_eq!(said(&cages, &[(3, 1), (6, 2)]), "1 + 2 = 3, but this cage must make 5.");
    assert_eq!(
        said(&cages, &[(2, 1), (5, 2)]),
        "2 ÷ 1 = 2, but this cage must make 3. \
         That is what adding gives. Is adding right here? This cage has a ÷ sign."
    );
}

#[test]
fn a_last_gap_asks_for_the_operation_before_it_subtracts() {
    let cage = json!({ "total": 3, "cells": [[0, 0], [0, 1]] });
    let grid =
        json!([[1, null, null, null], [3, null, 1, 2], [2, null, null, 3], [null, 3, 2, null],]);
    let game = game_of("killer", &json!({ "box": [2, 2], "cages": [cage], "grid": grid }));
    let rules = &game.proof.as_ref().unwrap().rules;
    let board = game.surface.start();
    let words = rules.step(&board, Some(Part::Slot(1))).unwrap().words;
    assert_eq!(words.nudge, "This cage must add up to 3. What goes in the gap?");
    assert_eq!(words.reason, "This cage must add up to 3 and has 1 so far. The gap is 3 − 1 = 2.");
    assert!(words.asks_for_operation);
}

#[test]
fn a_selected_cage_shows_its_combinations() {
    let (session, _) =
        played(&game_of("cages", &small_cages()), [Input::Aid, Input::Tap(Part::Slot(7))]);
    assert!(session.show(Checking::Off).0.texts().any(|text| text.text == "1 = 2−1 or 3−2"));
}

#[test]
fn a_target_is_clear_of_every_pencil_mark() {
    for (kind, mode, size) in
        [("killer", "classic", 4), ("killer", "classic", 9), ("cages", "all-four", 6)]
    {
        let game = &games(kind, mode, Level::Standard, &[("size", size), ("year", 6)], 1)[0];
        let mut board = game.surface.start();
        let edits =
            Vec::from_iter(board.slots().map(|slot| Edit::marks(slot, Bits::below(size as usize))));
        board.apply(&edits, Source::Pupil);
        let boxes = Vec::from_iter(
            game.surface.draw(&crate::engine::View::of(&board)).texts().map(|text| text.bounds()),
        );
        for (place, one) in boxes.iter().enumerate() {
            for other in &boxes[..place] {
                assert!(
                    one.right() <= other.x
                        || other.right() <= one.x
                        || one.bottom() <= other.y
                        || other.bottom() <= one.y
                );
            }
        }
    }
}

#[test]
fn a_teacher_can_type_in_skyscrapers_and_sudoku() {
    for kind in ["towers", "sudoku"].map(|id| find(id).unwrap()) {
        let puzzle =
            games(kind.info.id, "classic", Level::Easy, &[("size", 4)], 1)[0].surface.json();
        let lines = (0..4).map(|row| ["left", "right"].map(|side| &puzzle[side][row]));
        let lines = lines.chain((0..4).map(|col| ["top", "bottom"].map(|side| &puzzle[side][col])));
        let numbers =
            (0..16).map(|cell| &puzzle["grid"][cell / 4][cell % 4]).chain(lines.flatten());
        let edits = numbers
            .enumerate()
            .filter_map(|(slot, number)| Some(Edit::pick(slot, number.as_u64()? as usize - 1)));
        let form = (kind.info.layouts[0].form)();
        let mut entries = form.start();
        entries.apply(&Vec::from_iter(edits), Source::Pupil);
        let Ok(Verdict::One(game)) = Verdict::at_once(kind, &*form, &entries) else {
            panic!("{puzzle}")
        };
        assert_eq!(game.surface.json(), puzzle);
    }
}

#[test]
fn bad_data_is_refused_by_name() {
    let cage = |op: &str, target: i64, cells: Value| {
        let cage = json!({ "op": op, "target": target, "cells": cells });
        json!({ "size": 2, "cages": [cage] })
    };
    let cases = [
        (
            "towers",
            json!({ "size": 13, "top": [], "bottom": [], "left": [], "right": [] }),
            "1 to 12",
        ),
        (
            "towers",
            json!({ "size": 1, "top": [1], "bottom": [], "left": [1], "right": [1] }),
            "bottom has 0 clues",
        ),
        (
            "towers",
            json!({ "size": 1, "top": [2], "bottom": [1], "left": [1], "right": [1] }),
            "top has the clue 2",
        ),
        ("sudoku", json!({ "box": [5, 5], "grid": [] }), "1 to 16 cells"),
        ("sudoku", json!({ "box": [1, 2], "grid": [[1, 2], [2]] }), "row 2"),
        ("sudoku", json!({ "box": [1, 2], "grid": [[1]] }), "must be 2 by 2"),
        ("sudoku", json!({ "box": [1, 2], "grid": [[1, 3], [2, 1]] }), "holds 3"),
        (
            "killer",
            json!({ "box": [1, 2], "cages": [{ "total": 3, "cells": [[0, 0], [0, 0]] }] }),
            "caged twice",
        ),
        ("cages", cage("+", 3, json!([[0, 2]])), "outside"),
        ("cages", cage("+", -3, json!([[0, 0]])), "makes -3"),
        ("cages", cage("+", 3, json!([])), "no cells"),
        ("cages", cage("/", 2, json!([[0, 0]])), "must have 2 cells"),
        ("cages", cage("=", 2, json!([[0, 0], [0, 1]])), "must have 1 cell"),
        ("cages", cage("^", 2, json!([[0, 0]])), "“^”"),
    ];
    for (kind, puzzle, named) in cases {
        assert!(refusal_of(kind, &puzzle).contains(named), "{}", refusal_of(kind, &puzzle));
    }
}

#[test]
fn year_1_cages_go_by_the_steps_that_read_a_row_and_a_column() {
    for (level, wanted) in Level::ALL.into_iter().zip([0..=0, 1..=1, 2..=16]) {
        for game in games("cages", "add-subtract", level, &[("year", 1)], 20) {
            let steps = game.steps();
            let crossing = steps.iter().filter(|step| step.technique.id.starts_with("only-"));
            assert!(wanted.contains(&crossing.count()), "{level:?}");
            assert!(steps.iter().flat_map(|step| &step.edits).all(|edit| edit.marks.is_empty()));
        }
    }
}

#[test]
fn the_youngest_get_a_small_sudoku_unless_a_large_one_is_asked_for() {
    let made = |level, values| games("sudoku", "classic", level, values, 10);
    let cells = |games: &[Game]| games[0].surface.start().slots().len();
    let standard = made(Level::Standard, &[("year", 1)]);
    let challenge = made(Level::Challenge, &[("year", 1)]);
    assert_eq!((cells(&standard), cells(&challenge)), (16, 36));
    assert_eq!(techniques_used(&standard), ["last-one", "only-place"]);
    assert_eq!(techniques_used(&challenge), ["last-one", "only-number", "only-place"]);
    assert_eq!(cells(&made(Level::Challenge, &[("year", 1), ("size", 9)])), 81);
}

#[test]
fn a_cells_peers_are_its_houses_and_its_killer_cage() {
    assert_eq!(game_of("cages", &small_cages()).surface.peers(0), [1, 2, 3, 6]);
    let cage = json!({ "total": 6, "cells": [[0, 0], [2, 1], [3, 2]] });
    let grid = json!([[1, 2, 3, 4], [3, 4, 1, 2], [2, 3, 4, 1], [4, 1, 2, null]]);
    let killer = game_of("killer", &json!({ "box": [2, 2], "cages": [cage], "grid": grid }));
    assert_eq!(killer.surface.peers(0), [1, 2, 3, 4, 5, 8, 9, 12, 14]);
}

#[test]
fn a_pasted_sudoku_fills_the_form_or_is_refused_whole() {
    let kind = find("sudoku").unwrap();
    let puzzle = games("sudoku", "classic", Level::Easy, &[("size", 9)], 1)[0].surface.json();
    let sign = |cell: usize| puzzle["grid"][cell / 9][cell % 9].as_u64().unwrap_or(0).to_string();
    let line: String = (0..81).map(sign).collect();
    let form = (kind.info.layouts[2].form)();
    let mut entries = form.start();
    entries.apply(&form.pasted(&line).unwrap(), Source::Pupil);
    assert_eq!(form.read(&entries).unwrap(), puzzle);
    let dotted = format!("{} |\n{}\n", &line[..9], line[9..].replace('0', "."));
    assert_eq!(form.pasted(&dotted), form.pasted(&line));
    for bad in [line[1..].to_owned(), format!("{line}1"), format!("é{}", &line[1..])] {
        assert_eq!(form.pasted(&bad), None);
    }
    assert_eq!((kind.info.layouts[0].form)().pasted(&"5".repeat(16)), None);
}
