use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    board::{Grid, Part, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::{Game, Level},
    models::{Idea, Measure},
    num::Num,
    play::{Checking, Input},
    rng::Rng,
    text,
};

fn taps<const N: usize>(squares: [usize; N]) -> [Input; N] {
    squares.map(|square| Input::Tap(Part::Spot(square)))
}

fn said<const N: usize>(game: &Game, squares: [usize; N]) -> String {
    played(game, taps(squares)).1
}

fn hard_steps(game: &Game) -> usize {
    game.steps().iter().filter(|step| step.technique.hard).count()
}

fn solutions(kind: &str, puzzle: &Value) -> usize {
    match read(kind, puzzle) {
        Outcome::None => 0,
        Outcome::One { .. } => 1,
        Outcome::Many => 2,
    }
}

/// Every set of squares is tried as a group, with no thought for speed.
fn brute_force(free: u32, is_lawful: &impl Fn(&[usize]) -> bool) -> usize {
    if free == 0 {
        return 1;
    }
    let groups =
        (1..=free).filter(|group| group & !free == 0 && group >> free.trailing_zeros() & 1 == 1);
    let lawful = groups.filter(|group| {
        is_lawful(&Vec::from_iter((0..32).filter(|square| group >> square & 1 == 1)))
    });
    lawful.map(|group| brute_force(free & !group, is_lawful)).sum()
}

fn small_match() -> Value {
    let grid = [["1/2", "0.5", "50%", "1/4"], ["3/4", "75%", "2/4", "0.25"]];
    json!({ "grid": grid, "rule": "equal" })
}

fn small_sums() -> Value {
    json!({ "grid": [[5, 3, 2], [9, 4, 3], [1, 2, 1]], "target": 10, "sizes": [2, 4] })
}

fn small_rectangles() -> Value {
    let clues = json!([[0, 0, 6, "area"], [0, 3, 8, "perimeter"], [2, 1, 3, "area"]]);
    json!({ "width": 4, "height": 3, "clues": clues })
}

#[test]
fn levels_go_by_hard_steps() {
    let modes = [
        ("fraction-match", &["trios"][..]),
        ("region-sums", &["add", "multiply", "fraction"]),
        ("rectangles", &["area", "perimeter", "fraction", "units"]),
    ];
    for (kind, mode) in
        modes.into_iter().flat_map(|(kind, modes)| modes.iter().map(move |mode| (kind, mode)))
    {
        for (level, steps) in Level::ALL.into_iter().zip([0..=0, 1..=1, 2..=4]) {
            assert!(
                games(kind, mode, level, &[], 8)
                    .iter()
                    .all(|game| steps.contains(&hard_steps(game))),
                "{mode}"
            );
        }
    }
    let used = |kind, mode| techniques_used(&games(kind, mode, Level::Challenge, &[], 40));
    assert_eq!(used("region-sums", "add"), ["only-group", "would-strand"]);
    assert_eq!(used("rectangles", "area"), ["either-way", "only-reach", "only-shape"]);
}

#[test]
fn no_one_hard_step_opens_up_a_challenge() {
    for (kind, mode) in
        [("fraction-match", "trios"), ("region-sums", "add"), ("rectangles", "area")]
    {
        for game in games(kind, mode, Level::Challenge, &[], 10) {
            let proof = game.proof.as_ref().unwrap();
            let mut board = game.surface.start();
            let plain = game.steps().into_iter().take_while(|step| !step.technique.hard);
            for step in plain {
                board.apply(&step.edits, Source::Shown);
            }
            for step in
                (0..64).filter_map(|square| proof.rules.step(&board, Some(Part::Spot(square))))
            {
                let mut after = board.clone();
                after.apply(&step.edits, Source::Shown);
                assert!(
                    proof.steps_from(after).iter().any(|step| step.technique.hard),
                    "{}",
                    game.surface.json()
                );
            }
        }
    }
}

#[test]
fn pairs_go_by_rounds_and_always_have_decoys() {
    for (level, wanted) in Level::ALL.into_iter().zip([1..=1, 2..=2, 3..=18]) {
        for game in games("fraction-match", "fractions", level, &[], 10) {
            let rows: Vec<Vec<Num>> =
                serde_json::from_value(game.surface.json()["grid"].clone()).unwrap();
            let grid = Grid::of_rows(&rows, 6).unwrap();
            let numbers = rows.concat();
            let mut links: Vec<[usize; 2]> = grid
                .cells()
                .flat_map(|one| grid.beside(one).map(move |other| [one, other]))
                .collect();
            links.retain(|&[one, other]| one < other && numbers[one] == numbers[other]);
            assert!(links.len() > grid.area() / 2);
            let mut rounds = 0;
            while !links.is_empty() {
                let is_forced =
                    |end: &usize| links.iter().filter(|link| link.contains(end)).count() == 1;
                let taken: Vec<usize> = links
                    .iter()
                    .filter(|link| link.iter().any(is_forced))
                    .flatten()
                    .copied()
                    .collect();
                links.retain(|link| !link.iter().any(|end| taken.contains(end)));
                rounds += 1;
            }
            assert!(wanted.contains(&rounds), "{level:?}: {rounds}");
        }
    }
}

#[test]
fn the_small_fraction_match_is_explained_with_its_conversions() {
    let pairs = json!([[[0, 0], [0, 1]], [[0, 2], [1, 2]], [[0, 3], [1, 3]], [[1, 0], [1, 1]]]);
    assert_eq!(read("fraction-match", &small_match()), Outcome::explained(pairs));
    let steps = game_of("fraction-match", &small_match()).steps();
    assert!(steps.iter().any(|step| step.words.reason.contains("3/4 = 75/100 = 75%")));
    let workings: Vec<_> = steps.iter().map(|step| text::and(&step.words.calculations)).collect();
    assert!(workings.iter().any(|sums| *sums == "3 × 25 = 75 and 4 × 25 = 100"), "{workings:?}");
}

#[test]
fn a_changed_clue_is_noticed() {
    let changed = |mut puzzle: Value, pointer, value: Value| {
        *puzzle.pointer_mut(pointer).unwrap() = value;
        puzzle
    };
    assert_eq!(solutions("fraction-match", &changed(small_match(), "/grid/1/1", json!("0.34"))), 0);
    assert_eq!(
        solutions(
            "fraction-match",
            &changed(small_match(), "/grid/1", json!([0.5, 0.5, 0.5, 0.25]))
        ),
        2
    );
    assert_eq!(solutions("region-sums", &changed(small_sums(), "/grid/0/0", json!(6))), 0);
    assert_eq!(solutions("rectangles", &changed(small_rectangles(), "/clues/1/2", json!(7))), 0);
}

#[test]
fn an_odd_grid_of_equals_is_seen_to_have_no_pairing() {
    assert_eq!(
        solutions("fraction-match", &json!({ "grid": vec![["1/2"; 11]; 11], "rule": "equal" })),
        0
    );
}

#[test]
fn pairs_are_made_changed_and_split_by_taps() {
    let game = game_of("fraction-match", &small_match());
    assert!(played(&game, taps([1, 2, 0, 1, 2, 6, 3, 7, 4, 5])).0.is_finished());
    assert_eq!(*played(&game, taps([0, 1, 1, 1])).0.editor.board(), game.surface.start());
    assert_eq!(said(&game, [1, 5]), "0.5 and 75% are not equal. How many hundredths is 0.5?");
    assert!(said(&game, [1, 2, 4, 5]).contains("shut in"));
}

#[test]
fn a_group_grows_tap_by_tap_until_it_makes_the_target() {
    let game = game_of("region-sums", &small_sums());
    assert!(played(&game, taps([0, 1, 2, 3, 6, 4, 5, 7, 8])).0.is_finished());
    assert_eq!(said(&game, [0, 3]), "5 + 9 = 14, which is more than 10.");
    let (session, _) = played(&game, taps([0, 1]));
    assert!(session.show(Checking::Off).0.texts().any(|text| text.text == "8"));
}

#[test]
fn products_and_primes_say_what_is_wrong() {
    let game = game_of(
        "region-sums",
        &json!({ "grid": [[6, 6, 4], [2, 2, 3]], "target": 12, "sizes": [2, 2], "op": "*" }),
    );
    assert_eq!(
        said(&game, [0, 1]),
        "6 × 6 = 36, not 12. That is what adding gives. Is adding right here?"
    );
    let game = game_of("fraction-match", &json!({ "grid": [[7, 8], [4, 5]], "rule": "prime-sum" }));
    assert_eq!(said(&game, [0, 1]), "7 + 8 = 15, and 15 is not prime: it is 3 × 5.");
}

#[test]
fn rectangles_are_drawn_by_two_corners() {
    let game = game_of("rectangles", &small_rectangles());
    assert!(played(&game, taps([0, 9, 6, 0, 3, 11, 10, 8])).0.is_finished());
    assert_eq!(said(&game, [0, 3]), "A rectangle must hold just one clue.");
    assert!(said(&game, [0, 1]).contains("Is that what area means?"));
    assert!(
        said(&game, [2, 11])
            .starts_with("This perimeter is 2 + 3 + 2 + 3 = 10, which is too much for 8.")
    );
}

#[test]
fn fractions_and_lengths_are_read_as_squares() {
    let clues = json!([[0, 0, "1/2", "fraction"], [0, 3, 2, "m"], [2, 1, 200, "cm"]]);
    let puzzle = json!({ "width": 4, "height": 3, "side_cm": 25, "clues": clues });
    assert_eq!(
        read("rectangles", &puzzle),
        Outcome::explained(json!([[0, 0, 2, 3], [0, 3, 3, 1], [2, 0, 1, 3]]))
    );
}

#[test]
fn the_count_of_groups_agrees_with_brute_force() {
    let grid = Grid { rows: 2, cols: 4 };
    let mut rng = Rng::from_number(1);
    let mut seen = [0; 3];
    for _ in 0..600 {
        let numbers: Vec<i64> = grid.cells().map(|_| rng.range(0..=3)).collect();
        let least = 1 + rng.below(2);
        let multiply = rng.chance(1, 3);
        let target = rng.range(0..=6);
        let is_lawful = |group: &[usize]| {
            let values = group.iter().map(|&square| numbers[square]);
            (least..=4).contains(&group.len())
                && target == if multiply { values.product::<i64>() } else { values.sum() }
                && grid.flood(group[0], |_, to| group.contains(&to)).len() == group.len()
        };
        let rows = grid.rows_of(|square| numbers[square]);
        let op = if multiply { "*" } else { "+" };
        let puzzle = json!({ "grid": rows, "target": target, "sizes": [least, 4], "op": op });
        let count = solutions("region-sums", &puzzle);
        assert_eq!(count, brute_force(0xff, &is_lawful).min(2), "{puzzle}");
        seen[count] += 1;
        if count == 1 {
            // Zeros, ones and lone squares, which are never generated, give no wrong or idle step.
            let game = game_of("region-sums", &puzzle);
            let proof = game.proof.as_ref().unwrap();
            let mut board = game.surface.start();
            assert!(game.steps().len() < grid.area(), "{puzzle}");
            for step in game.steps() {
                board.apply(&step.edits, Source::Hint);
                assert!(board.slots().all(|slot| !proof.is_wrong(&board, slot)), "{puzzle}");
                assert_eq!(proof.rules.breaches(&board), [], "{puzzle}");
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn the_count_of_rectangles_agrees_with_brute_force() {
    let grid = Grid::square(3);
    let mut rng = Rng::from_number(2);
    let mut seen = [0; 3];
    for _ in 0..1500 {
        let squares = rng.shuffled(grid.cells()).into_iter().take(3);
        let clue = |square| {
            (
                square,
                rng.pick(&[
                    (1, "area"),
                    (2, "area"),
                    (3, "area"),
                    (6, "perimeter"),
                    (8, "perimeter"),
                    (8, "perimeter"),
                ])
                .unwrap(),
            )
        };
        let clues: Vec<(usize, (usize, &str))> = squares.map(clue).collect();
        let is_lawful = |group: &[usize]| {
            let [height, width] = [0, 1].map(|axis| {
                let along = group.iter().map(|&square| grid.place(square)[axis]);
                along.clone().max().unwrap() - along.min().unwrap() + 1
            });
            let held: Vec<_> = clues.iter().filter(|(square, _)| group.contains(square)).collect();
            let sizes = [(height * width, "area"), (2 * (height + width), "perimeter")];
            height * width == group.len() && held.len() == 1 && sizes.contains(&held[0].1)
        };
        let written: Vec<Value> = clues
            .iter()
            .map(|&(square, (size, word))| json!([square / 3, square % 3, size, word]))
            .collect();
        let count = solutions("rectangles", &json!({ "width": 3, "height": 3, "clues": written }));
        assert_eq!(count, brute_force(0x1ff, &is_lawful).min(2), "{clues:?}");
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn bad_data_is_refused_by_name() {
    for (kind, puzzle, field, value, cause) in [
        ("fraction-match", small_match(), "group", json!(4), "2 or 3"),
        ("fraction-match", small_match(), "rule", json!("prime-sum"), "whole numbers"),
        ("fraction-match", small_match(), "grid", json!([[1, 2], [3]]), "row 2"),
        (
            "fraction-match",
            small_match(),
            "grid",
            json!([["1/9973", "1/9967"]]),
            "common denominator",
        ),
        ("region-sums", small_sums(), "sizes", json!([3, 2]), "each 1 to 6"),
        ("region-sums", small_sums(), "op", json!("-"), "\"+\" or \"*\""),
        ("region-sums", small_sums(), "target", json!(-1), "0 to 1000000"),
        ("rectangles", small_rectangles(), "width", json!(17), "1 to 16"),
        ("rectangles", small_rectangles(), "clues", json!([[3, 0, 2, "area"]]), "outside"),
        (
            "rectangles",
            small_rectangles(),
            "clues",
            json!([[0, 0, 2, "area"], [0, 0, 2, "area"]]),
            "two clues",
        ),
        (
            "rectangles",
            small_rectangles(),
            "clues",
            json!([[0, 0, "1/5", "fraction"]]),
            "whole number",
        ),
        ("rectangles", small_rectangles(), "clues", json!([[0, 0, 2, "m"]]), "side_cm"),
    ] {
        let mut puzzle = puzzle;
        puzzle[field] = value;
        assert!(refusal_of(kind, &puzzle).contains(cause), "{puzzle}");
    }
}

#[test]
fn an_area_lists_even_the_shapes_that_the_grid_has_no_room_for() {
    let clues = [(0, 4, 3), (2, 0, 6), (2, 2, 3), (2, 3, 3), (4, 0, 4), (4, 2, 6)]
        .map(|(row, col, area)| json!([row, col, area, "area"]));
    let steps = game_of("rectangles", &json!({ "width": 5, "height": 5, "clues": clues })).steps();
    assert_eq!(
        steps[1].words.reason,
        "An area of 6 can be 1 by 6 or 2 by 3. Here only one rectangle fits: 2 across and 3 down."
    );
    assert_eq!(
        steps[1].words.ideas,
        [Idea::Sides { measure: Measure::Area, size: 6, fitting: vec![[2, 3]] }]
    );
}

#[test]
fn a_perimeter_in_metres_is_converted_counted_and_halved() {
    let clues = json!([
        [1, 4, 2, "m"],
        [2, 0, 250, "cm"],
        [2, 2, 200, "cm"],
        [2, 3, 2, "m"],
        [4, 0, 2, "m"],
        [4, 2, 250, "cm"],
    ]);
    let puzzle = json!({ "width": 5, "height": 5, "side_cm": 25, "clues": clues });
    let words = game_of("rectangles", &puzzle).steps().remove(0).words;
    assert_eq!(
        words.reason,
        "2 m is 8 lengths of 25 cm, so across and down make 8 ÷ 2 = 4. \
         Here only one rectangle fits: 2 across and 2 down."
    );
    assert!(matches!(
        words.ideas[..],
        [Idea::Convert { .. }, Idea::Calculation(_), Idea::Sides { size: 8, .. }]
    ));
}

#[test]
fn groups_of_the_same_numbers_are_named_by_where_they_lie() {
    let grid = [[3, 3, 3, 1], [4, 3, 4, 4], [5, 3, 3, 5], [5, 4, 3, 1]];
    let puzzle = json!({ "grid": grid, "sizes": [2, 3], "target": 9 });
    assert_eq!(
        game_of("region-sums", &puzzle).steps()[3].words.reason,
        "The lower group leaves row 1, column 3 with no group. So use the higher group."
    );
}

fn grid_numbers(game: &Game) -> Vec<Num> {
    serde_json::from_value::<Vec<Vec<Num>>>(game.surface.json()["grid"].clone()).unwrap().concat()
}

#[test]
fn a_larger_fraction_match_has_more_values() {
    for mode in ["fractions", "percent"] {
        let values = |size| -> usize {
            let different = |game: &Game| {
                BTreeSet::from_iter(grid_numbers(game).iter().map(|number| number.value)).len()
            };
            games("fraction-match", mode, Level::Standard, &[("size", size)], 10)
                .iter()
                .map(different)
                .sum()
        };
        let small = values(4);
        let large = values(6);
        assert!(large >= 70 && large >= small + 25, "{mode}: {small}, then {large}");
    }
}

#[test]
fn year_3_stops_at_twelfths_and_has_a_shaded_circle_in_each_group() {
    for (mode, size) in [("fractions", 2), ("trios", 3)] {
        for game in games("fraction-match", mode, Level::Standard, &[("year", 3)], 10) {
            let numbers = grid_numbers(&game);
            assert!(numbers.iter().all(|number| number.terms().1 <= 12));
            assert_eq!(
                game.surface.json()["shaded"].as_array().unwrap().len() * size,
                numbers.len()
            );
        }
    }
}

#[test]
fn coins_are_added_in_pence_and_every_round_target_comes_up() {
    let mut puzzle = json!({ "grid": [[50, 50, 20, 20, 10, 50]], "target": 100, "sizes": [2, 4], "coins": true });
    assert_eq!(
        game_of("region-sums", &puzzle).steps()[0].words.reason,
        "This 50p has only one way to make £1: 50p + 50p = £1."
    );
    puzzle["grid"][0][0] = 3.into();
    assert!(refusal_of("region-sums", &puzzle).contains("1, 2, 5, 10, 20 or 50"));
    for (year, target) in [(1, 10), (1, 20), (3, 100)] {
        let games = games("region-sums", "coins", Level::Standard, &[("year", year)], 30);
        assert!(games.iter().any(|game| game.surface.json()["target"] == target), "{target}");
    }
}

fn is_finished_by_drags(game: &Game, paths: &[&[usize]]) -> bool {
    let mut board = game.surface.start();
    for path in paths {
        let path = Vec::from_iter(path.iter().copied().map(Part::Spot));
        board.apply(&game.surface.drag(&board, &path).edits, Source::Pupil);
    }
    game.proof.as_ref().unwrap().is_finished(&board)
}

#[test]
fn groups_and_rectangles_are_made_by_drags() {
    let sums = game_of("region-sums", &small_sums());
    assert!(is_finished_by_drags(&sums, &[&[0, 1, 2], &[3, 6], &[4, 5], &[5, 8, 7]]));
    // The finger runs on past a full pair.
    let pairs = game_of("fraction-match", &small_match());
    assert!(is_finished_by_drags(&pairs, &[&[2, 6], &[0, 1, 2], &[3, 7], &[4, 5]]));
    let rectangles = game_of("rectangles", &small_rectangles());
    assert!(is_finished_by_drags(&rectangles, &[&[0, 1, 5, 6], &[3, 7, 11], &[10, 9, 8]]));
}

#[test]
fn squares_tapped_in_a_row_make_one_rectangle() {
    let game = game_of("rectangles", &small_rectangles());
    assert!(played(&game, taps([8, 9, 10, 3, 7, 11, 0, 1, 2, 6])).0.is_finished());
}
