use pollster::FutureExt;

use serde_json::json;

use super::{deduce::*, *};
use crate::{
    board::{Bits, Edit, Part, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of},
    engine::{Game, Level, Progress, Request, Rules, Surface, Trail, View},
    laws::{Count, Effort},
    pack::Pack,
    play::Input,
    reason::Words,
    scene::{Figure, Item, Scene, Space, pt},
    sheet::Booklet,
};

/// Every way to give `rows` bricks of one wall, whose numbers are large enough to be no help.
fn every_set(rows: usize) -> impl Iterator<Item = Pyramid> {
    let wall = Wall { rows };
    let bricks = wall.built_on(
        Op::Add,
        [113, 127, 101, 139, 151, 107][..rows].iter().map(|&brick| Some(brick.into())),
    );
    (0..1 << bricks.len()).map(Bits::of_mask).filter(move |set| set.count() == rows).map(
        move |set| {
            let rows = wall.rows_of(|slot| {
                bricks[slot]
                    .filter(|_| set.contains(slot))
                    .map(|value| Num::new(value, Form::WHOLE))
            });
            Pyramid::of_rows(rows, None).unwrap()
        },
    )
}

#[test]
fn the_two_rules_finish_the_published_number_of_sets() {
    let finished = |rows| {
        every_set(rows)
            .map(|pyramid| Trail::of(&pyramid))
            .filter(|trail| trail.is_full() && trail.hard_steps() == 0)
            .count()
    };
    assert_eq!([3, 4, 5, 6].map(finished), [16, 122, 1188, 13_844]);
}

#[test]
fn some_sets_are_unique_without_the_two_rules_finishing_them() {
    let unique = |rows| {
        every_set(rows)
            .filter(|pyramid| matches!(pyramid.count(&mut Effort::full()), Ok(Count::One(_))))
            .count()
    };
    assert_eq!([3, 4].map(unique), [17, 149]);
    assert_eq!(
        every_set(4)
            .map(|pyramid| Trail::of(&pyramid))
            .filter(|trail| trail.is_full() && trail.hard_steps() > 0)
            .count(),
        18
    );
}

#[test]
fn each_level_has_its_givens_and_depth_and_needs_both_rules() {
    let table = [
        (3, [(4, 1..=1), (3, 2..=2), (3, 3..=3)]),
        (4, [(6, 1..=2), (4, 3..=4), (4, 5..=6)]),
        (5, [(7, 2..=3), (5, 4..=6), (5, 7..=99)]),
        (6, [(8, 3..=4), (6, 5..=8), (6, 9..=99)]),
        (7, [(9, 1..=5), (7, 6..=10), (7, 11..=99)]),
    ];
    for (rows, levels) in table {
        for (level, (givens, depths)) in Level::ALL.into_iter().zip(levels) {
            for game in games("pyramid", "whole", level, &[("rows", rows as u64)], 20) {
                let start = game.surface.start();
                let filled: Vec<bool> = start.slots().map(|slot| start.is_given(slot)).collect();
                assert_eq!(filled.iter().filter(|&&given| given).count(), givens);
                assert!(depths.contains(&depth(Wall { rows }, filled).unwrap()));
                let used: Vec<_> = game.steps().iter().map(|step| step.technique).collect();
                assert!(
                    used.contains(&&ADD_UP)
                        && used.contains(&&SUBTRACT_DOWN)
                        && !used.contains(&&TOP_AND_CORNERS)
                );
            }
        }
    }
}

#[test]
fn a_wall_that_only_adds_up_is_easy() {
    let game = game_of("pyramid", &json!({ "rows": [[null], [null, null], [5, 3, 2]] }));
    assert_eq!(game.level(), Some(Level::Easy));
}

#[test]
fn algebra_always_needs_the_top_and_corners() {
    for (level, least) in Level::ALL.into_iter().zip([1, 1, 2]) {
        for game in games("pyramid", "algebra", level, &[], 10) {
            assert!(
                game.steps().iter().filter(|step| *step.technique == TOP_AND_CORNERS).count()
                    >= least
            );
        }
    }
}

#[test]
fn bricks_are_never_negative_and_are_whole_if_the_givens_are() {
    let solve = |rows| read("pyramid", &json!({ "rows": rows }));
    assert_eq!(
        solve(json!([[17], [9, null], [4, null, null]])),
        Outcome::explained(json!([[17], [9, 8], [4, 5, 3]]))
    );
    assert_eq!(solve(json!([[5], [9, null]])), Outcome::None);
    let pounds = json!([["£3.00"], ["£1.50", "£1.50"], ["£1.00", "£0.50", "£1.00"]]);
    assert_eq!(
        solve(json!([["£3.00"], [null, null], ["£1.00", null, "£1.00"]])),
        Outcome::explained(pounds)
    );
    assert_eq!(solve(json!([[10], [null, null], [1, null, 2]])), Outcome::None);
    assert_eq!(solve(json!([[0], [null, null]])), Outcome::unexplained(json!([[0], [0, 0]])));
    assert_eq!(
        solve(json!([[2], [null, null], [1, null, null]])),
        Outcome::unexplained(json!([[2], [1, 1], [1, 0, 1]]))
    );
    assert_eq!(solve(json!([["2.5"], [null, null], [1, null, null]])), Outcome::Many);
    assert_eq!(
        solve(json!([[1_000_000_000_000_i64], [null, null], [null, null, null]])),
        Outcome::Many
    );
    assert_eq!(
        solve(json!([[null], ["1/2", "3/4"]])),
        Outcome::explained(json!([["1 1/4"], ["1/2", "3/4"]]))
    );
}

#[test]
fn product_walls_count_zeros_and_fractions() {
    let solve = |rows| read("pyramid", &json!({ "rows": rows, "op": "*" }));
    assert_eq!(solve(json!([[12], [5, null]])), Outcome::None);
    assert_eq!(solve(json!([[12], [null, null]])), Outcome::Many);
    assert_eq!(solve(json!([[0], [0, null]])), Outcome::Many);
    assert_eq!(solve(json!([[0], [3, null]])), Outcome::explained(json!([[0], [3, 0]])));
    assert_eq!(solve(json!([[2], ["0.5", null]])), Outcome::explained(json!([[2], ["0.5", 4]])));
    assert_eq!(solve(json!([["0.5"], [null, null]])), Outcome::Many);
    assert_eq!(
        solve(json!([[54], [null, null], [2, null, 3]])),
        Outcome::unexplained(json!([[54], [6, 9], [2, 3, 3]]))
    );
}

/// Against trying every bottom row, which the algebra must agree with.
#[test]
fn the_count_agrees_with_brute_force_on_small_walls() {
    let wall = Wall { rows: 4 };
    let mut rng = Rng::from_number(4);
    let walls: Vec<_> = (0..13i64.pow(4))
        .map(|code| {
            wall.built_on(Op::Add, (0..4).map(|place| Some((code / 13i64.pow(place) % 13).into())))
        })
        .collect();
    for _ in 0..150 {
        let given: Vec<_> = wall
            .bricks()
            .map(|slot| {
                (slot == 0 || rng.chance(1, 4))
                    .then(|| Num::whole(rng.range(0..=12 >> Wall::place(slot)[0])))
            })
            .collect();
        let fits = |bricks: &&Vec<_>| {
            given
                .iter()
                .zip(*bricks)
                .all(|(given, brick)| given.is_none_or(|given| Some(given.value) == *brick))
        };
        let counted = match Pyramid::of_rows(wall.rows_of(|slot| given[slot]), None)
            .unwrap()
            .count(&mut Effort::full())
            .unwrap()
        {
            Count::None => 0,
            Count::One(_) => 1,
            Count::Many(..) => 2,
        };
        assert_eq!(counted, walls.iter().filter(fits).take(2).count(), "{given:?}");
    }
}

#[test]
fn a_wall_of_the_wrong_shape_is_refused_by_name() {
    assert!(refusal_of("pyramid", &json!({ "rows": [[1], [1]] })).contains("row 2"));
    assert!(refusal_of("pyramid", &json!({ "rows": [[1], [-1, null]] })).contains("negative"));
    assert!(
        refusal_of(
            "pyramid",
            &json!({ "rows": [[null], [999_999_999_999_i64, 999_999_999_999_i64]], "op": "*" })
        )
        .contains("too large")
    );
}

#[test]
fn adding_instead_of_subtracting_is_asked_about() {
    let pyramid = Pyramid::new(
        serde_json::from_value(json!({ "rows": [[17], [9, null], [4, null, null]] })).unwrap(),
    )
    .unwrap();
    let mut board = pyramid.start();
    board.apply(&[Edit::number(2, Num::whole(26))], Source::Pupil);
    assert_eq!(
        pyramid.question(&board, 2).unwrap(),
        "That is what adding gives, but this brick is under 17. What is missing to make 17?"
    );
    assert_eq!(pyramid.breaches(&board).len(), 1);
}

fn first_words(puzzle: serde_json::Value) -> Words {
    game_of("pyramid", &puzzle).steps()[0].words.clone()
}

#[test]
fn a_nudge_leaves_the_operation_to_the_pupil() {
    for (puzzle, fact) in [
        (json!({ "rows": [[17], [9, null]] }), "17 is made of 9 and this brick"),
        (json!({ "rows": [[null], [9, 8]] }), "This brick sits on 9 and 8"),
        (json!({ "rows": [[72], [9, null]], "op": "*" }), "72 is 9 times this brick"),
        (json!({ "rows": [[null], [9, 8]], "op": "*" }), "This brick sits on 9 and 8"),
    ] {
        let words = first_words(puzzle);
        assert_eq!(words.nudge.to_string(), format!("{fact}. How can you find it?"));
        assert!(words.asks_for_operation);
    }
}

#[test]
fn fractions_are_worked_over_a_common_denominator() {
    for (rows, working) in [
        (json!([[null], ["1 1/4", "1 1/6"]]), "1 1/4 + 1 1/6 = 1 3/12 + 1 2/12 = 2 5/12."),
        (json!([["2/3"], ["1/6", null]]), "2/3 − 1/6 = 4/6 − 1/6 = 3/6 = 1/2."),
        (json!([[null], ["1/5", "2/5"]]), "1/5 + 2/5 = 3/5."),
    ] {
        let reason = first_words(json!({ "rows": rows })).reason.to_string();
        assert!(reason.ends_with(&format!(" is {working}")), "{reason}");
    }
}

#[test]
fn a_wrong_brick_is_told_from_its_twin() {
    let wall = json!({ "rows": [[19], [11, 8], [5, 5, 3]] });
    let steps = game_of("wrong-brick", &wall).steps();
    let found = "5 + 5 = 10, not 11. But 11 and 5 are right, so the left-hand 5 is wrong.";
    assert!(steps.iter().any(|step| step.words.reason == found));
}

#[test]
fn long_numbers_on_paper_have_clear_space_between_them() {
    let rows = json!({ "rows": [[432_921], [212_799, 220_122]] });
    let pyramid = Pyramid::new(serde_json::from_value(rows).unwrap()).unwrap();
    let board = pyramid.start();
    for width in (300..500).step_by(10) {
        let space = Space { size: pt(width as f32, 900.0), paper: true };
        let scene = pyramid.draw(&View { space, ..View::of(&board) });
        let [_, left, right] = scene.texts().collect::<Vec<_>>()[..] else { panic!() };
        let gap = right.at.x - left.at.x - left.style.maths_width(&left.text);
        assert!(gap > left.style.size / 2.0, "{gap} in {width}");
    }
}

#[test]
fn only_an_adding_wall_within_20_offers_dots_and_each_brick_shows_its_own() {
    let wall = |json| Pyramid::new(serde_json::from_value(json).unwrap()).unwrap();
    let small = wall(json!({ "rows": [[null], [13, 7]] }));
    assert_eq!(small.aid(), Some("Dots"));
    let board = small.start();
    let dots = |aid| circles(&small.draw(&View { aid, ..View::of(&board) }));
    assert_eq!([dots(false), dots(true)], [0, 20]);
    for json in [
        json!({ "rows": [[null], [13, 8]] }),
        json!({ "rows": [[null], ["0.5", 2]] }),
        json!({ "rows": [[null], [null, null]] }),
        json!({ "rows": [[null], [2, 3]], "op": "*" }),
    ] {
        assert_eq!(wall(json).aid(), None);
    }
}

#[test]
fn a_multiplying_wall_has_a_sign_between_each_two_bricks() {
    for (op, signs) in [("+", 0), ("*", 3)] {
        let json = json!({ "rows": [[null], [null, null], [2, 3, 4]], "op": op });
        let wall = game_of("pyramid", &json).surface;
        let scene = wall.draw(&View::of(&wall.start()));
        let strokes = scene
            .items
            .iter()
            .filter(|item| matches!(item, Item::Shape { figure: Figure::Line(_), .. }));
        assert_eq!(strokes.count(), 2 * signs);
    }
}

fn circles(scene: &Scene) -> usize {
    let is_circle = |item: &&Item| matches!(item, Item::Shape { figure: Figure::Circle(..), .. });
    scene.items.iter().filter(is_circle).count()
}

fn recipe(mode: &str, year: u8, values: &[(&str, u64)]) -> Result<Recipe> {
    let values = values.iter().map(|&(key, value)| (key.to_owned(), value)).collect();
    let request =
        Request { mode: Some(mode.into()), year: Some(year), values, ..Request::default() };
    Recipe::exact(crate::puzzles::find("pyramid").unwrap(), &request)
}

fn calculations(game: &Game) -> Vec<crate::num::Calculation> {
    game.steps().into_iter().flat_map(|step| step.words.calculations).collect()
}

#[test]
fn one_rule_has_its_levels_by_rows() {
    for (rules, technique) in [(1, &ADD_UP), (2, &SUBTRACT_DOWN)] {
        for (level, steps) in Level::ALL.into_iter().zip([3, 6, 10]) {
            for game in games("pyramid", "whole", level, &[("rules", rules)], 10) {
                let used: Vec<_> = game.steps().iter().map(|step| step.technique).collect();
                assert_eq!(used, vec![technique; steps]);
            }
        }
    }
}

#[test]
fn within_10_reaches_all_50_walls() {
    let walls = games("pyramid", "whole", Level::Easy, &[("within", 10), ("rules", 1)], 500);
    let different: std::collections::BTreeSet<u64> = walls.iter().map(Game::fingerprint).collect();
    assert_eq!(different.len(), 50);
}

#[test]
fn skills_are_kept_with_any_rows_and_largest_or_else_refused_by_name() {
    let mut rng = Rng::from_number(1);
    for (rows, exchange) in (3..=7).flat_map(|rows| [0, 1, 2].map(|exchange| (rows, exchange))) {
        let tightest = [1, 5].map(|mean| (mean << (rows - 1)).max(10));
        for (within, largest) in [(tightest[0], 0), (tightest[1], 0), (1000, 1), (0, 9), (0, 10)] {
            let values =
                [("rows", rows), ("exchange", exchange), ("within", within), ("largest", largest)];
            match recipe("whole", 4, &values) {
                Ok(recipe) => {
                    let game = recipe.generate(&mut rng).unwrap_or_else(|_| panic!("{recipe}"));
                    assert!(recipe.skills.are_kept_by(&calculations(&game)), "{recipe}");
                }
                Err(refusal) => {
                    assert!(exchange > 0 && refusal.0.contains("; change "), "{values:?}")
                }
            }
        }
    }
    assert!(recipe("whole", 4, &[("within", 10), ("rows", 5)]).err().unwrap().0.contains("16"));
}

#[test]
fn year_4_multiplies_by_a_table_and_year_6_by_more() {
    for (year, is_long) in [(4, false), (6, true)] {
        for game in games("pyramid", "multiply", Level::Standard, &[("year", year)], 30) {
            let smaller = |product: &crate::num::Calculation| {
                product.wholes().unwrap().into_iter().min().unwrap()
            };
            assert_eq!(calculations(&game).iter().any(|product| smaller(product) > 12), is_long);
        }
    }
}

#[test]
fn year_6_fractions_meet_unrelated_denominators() {
    for game in games("pyramid", "fraction", Level::Standard, &[("year", 6)], 20) {
        let sums = calculations(&game);
        assert!(sums.iter().filter(|sum| !crate::curriculum::is_taught(sum, 5)).count() >= 2);
    }
}

#[test]
fn the_longest_numbers_print_for_every_seed() {
    let modes = [("whole", 4), ("money", 4), ("money", 5), ("decimal", 4), ("decimal", 6)];
    for (mode, year) in modes {
        for (rows, largest) in (4..=7).flat_map(|rows| [50, 1_000_000].map(|most| (rows, most))) {
            let values = [("year", year), ("rows", rows), ("largest", largest)];
            let pack = Pack {
                games: games("pyramid", mode, Level::Standard, &values, 6),
                ..Pack::default()
            };
            assert!(
                Booklet::new(&pack, &Progress::default()).block_on().is_ok(),
                "{mode} {values:?}"
            );
        }
    }
}

#[test]
fn an_answer_that_no_decimal_can_write_is_typed_as_a_fraction() {
    let wall = |top| {
        let rows = json!([[top], [null, null], [null, null, null], ["0.1", "0.2", null, "0.2"]]);
        game_of("pyramid", &json!({ "rows": rows }))
    };
    let game = wall("2.5");
    let mut inputs = Vec::new();
    let solved = game.solved().unwrap();
    for slot in [1, 2, 3, 4, 5, 8] {
        inputs.push(Input::Tap(Part::Slot(slot)));
        inputs.extend(solved.number(slot).unwrap().to_string().chars().map(Input::Character));
        inputs.push(Input::Enter);
    }
    assert_eq!(solved.number(8), Some(Num::fraction(8, 15)));
    assert!(played(&game, inputs).0.is_finished());
    let decimals = crate::engine::Keypad::Number { point: true, fraction: false };
    assert_eq!(wall("2.4").surface.keypad(), decimals);
}

#[test]
fn a_typed_in_wall_that_needs_algebra_is_not_easy() {
    let wall = json!({ "rows": [[50], [null, null], [12, null, 8]] });
    assert_eq!(game_of("pyramid", &wall).level(), Some(Level::Standard));
}

#[test]
fn an_algebra_wall_shows_each_letter_that_its_steps_use() {
    for level in Level::ALL {
        for game in games("pyramid", "algebra", level, &[], 5) {
            let scene = game.surface.draw(&crate::engine::View::of(&game.surface.start()));
            let shown = Vec::from_iter(scene.texts().map(|line| line.text.clone()));
            for step in game.steps().iter().filter(|step| step.technique.hard) {
                let reason = step.words.reason.to_string();
                let letter = &reason["Call this brick ".len()..][..1];
                assert!(shown.iter().any(|text| text == letter), "{reason}");
            }
        }
    }
}
