use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Part, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of},
    engine::{Level, View},
    play::Input,
    scene::{Space, pt},
};

const KIND: &str = "property-maze";

/// One route along the top and down the right, and a dead end down the left.
fn primes() -> Value {
    json!({
        "grid": [[2, 3, 5], [7, 51, 11], [13, 91, 17]],
        "start": [0, 0], "finish": [2, 2], "rule": { "is": "prime" }
    })
}

fn taps(cells: &[usize]) -> impl Iterator<Item = Input> {
    cells.iter().map(|&cell| Input::Tap(Part::Slot(cell)))
}

#[test]
fn the_levels_have_no_dead_end_then_two_then_four() {
    for mode in PropertyMaze::INFO.modes {
        for (level, dead_ends) in Level::ALL.into_iter().zip([0, 2, 4]) {
            for game in games(KIND, mode.id, level, &[("size", 6)], 5) {
                let steps =
                    game.steps().into_iter().filter(|step| *step.technique == deduce::DEAD_END);
                assert_eq!(steps.inspect(|step| assert!(step.edits.len() >= 2)).count(), dead_ends);
            }
        }
    }
}

#[test]
fn a_changed_number_blocks_the_route_or_opens_another() {
    let mut maze = primes();
    assert_eq!(
        read(KIND, &maze),
        Outcome::explained(json!([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]))
    );
    maze["grid"][2][1] = 19.into();
    assert_eq!(read(KIND, &maze), Outcome::Many);
    maze["grid"][0][0] = 1.into();
    assert_eq!(read(KIND, &maze), Outcome::None);
}

fn routes(maze: &PropertyMaze, route: &mut Vec<usize>, cell: usize) -> usize {
    if !maze.fits[cell] || route.contains(&cell) {
        return 0;
    }
    route.push(cell);
    let found = if cell == maze.finish {
        1
    } else {
        maze.grid.beside(cell).map(|next| routes(maze, route, next)).sum()
    };
    route.pop();
    found
}

/// Random grids have loops on the route, and loops beside it that leave it the only one.
#[test]
fn the_count_agrees_with_walking_every_route() {
    let mut rng = Rng::from_number(1);
    for _ in 0..1500 {
        let grid = [(); 4].map(|()| [(); 5].map(|()| if rng.chance(2, 3) { 2 } else { 1 }));
        let [start, finish] = [(); 2].map(|()| [rng.below(4), rng.below(5)]);
        let rule = Rule::Multiple { of: 2 };
        let json = json!({ "grid": grid, "start": start, "finish": finish, "rule": rule });
        let maze = PropertyMaze::new(serde_json::from_value(json.clone()).unwrap()).unwrap();
        match (routes(&maze, &mut Vec::new(), maze.start), read(KIND, &json)) {
            (0, Outcome::None)
            | (1, Outcome::One { explained: true, .. })
            | (2.., Outcome::Many) => {}
            wrong => panic!("{wrong:?} for {json}"),
        }
    }
}

#[test]
fn taps_solve_it_even_after_a_walk_down_the_dead_end() {
    let game = game_of(KIND, &primes());
    assert!(!played(&game, taps(&[3, 6, 1, 2])).0.is_finished());
    assert!(played(&game, taps(&[3, 6, 1, 2, 5])).0.is_finished());
    assert!(!played(&game, taps(&[4, 1, 2, 5])).0.is_finished());
}

#[test]
fn a_wrong_step_is_explained() {
    assert_eq!(
        played(&game_of(KIND, &primes()), taps(&[1, 4])).1,
        "51 is 3 × 17, so it is not prime."
    );
    for (rule, number, verdict) in [
        (
            json!({ "is": "multiple", "of": 6 }),
            "26",
            "26 is between 24 and 30, so 26 is not a multiple of 6.",
        ),
        (json!({ "is": "factor", "of": 48 }), "0", "0 is not a factor of 48."),
        (json!({ "is": "factor", "of": 48 }), "6", "6 × 8 = 48, so 6 is a factor of 48."),
        (json!({ "is": "prime" }), "53", "53 is not a multiple of 2, 3, 5 or 7, so it is prime."),
        (json!({ "is": "cube" }), "1000", "1,000 = 10 × 10 × 10, so it is a cube number."),
        (
            json!({ "is": "greater", "than": "0.5" }),
            "0.45",
            "0.5 = 0.50, so 0.45 is not more than 0.5.",
        ),
        (
            json!({ "is": "less", "than": "2/3" }),
            "3/5",
            "3/5 = 9/15 and 2/3 = 10/15, so 3/5 is less than 2/3.",
        ),
        (json!({ "is": "equal", "to": "75%" }), "0.34", "0.34 = 34%, so it is not equal to 75%."),
    ] {
        assert_eq!(
            serde_json::from_value::<Rule>(rule).unwrap().verdict(number.parse().unwrap()),
            verdict
        );
    }
}

#[test]
fn the_teacher_chooses_the_rule_and_odd_numbers_are_no_decoys_for_it() {
    for game in games(KIND, "multiples", Level::Standard, &[("of", 6)], 10) {
        let maze = game.surface.json();
        assert_eq!(maze["rule"], json!({ "is": "multiple", "of": 6 }));
        let numbers: Vec<Vec<i64>> = serde_json::from_value(maze["grid"].clone()).unwrap();
        assert!(numbers.concat().iter().all(|number| number % 2 == 0));
    }
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("grid", json!([[2, 3, 5], [7], [2, 3, 5]]), "row 2"),
        ("grid", json!([[2, 3, 5], [7, -1, 3], [2, 3, 5]]), "0 to 1000000000"),
        ("finish", json!([3, 0]), "outside"),
        ("rule", json!({ "is": "multiple", "of": 0 }), "1 to 1000000000"),
        ("rule", json!({ "is": "lucky" }), "lucky"),
        ("rule", json!({ "is": "counting", "step": 0 }), "1 to 1000000000"),
        ("rule", json!({ "is": "rounds", "to": 30, "nearest": 0 }), "power of ten"),
        ("rule", json!({ "is": "rounds", "to": 35, "nearest": 10 }), "nothing rounds to 35"),
    ] {
        let mut maze = primes();
        maze[field] = value;
        assert!(refusal_of(KIND, &maze).contains(cause), "{maze}");
    }
}

#[test]
fn divisibility_is_shown_by_the_test_that_the_nudge_names() {
    for (number, by, verdict) in [
        (432, 9, "4 + 3 + 2 = 9, a multiple of 9, so 432 is divisible by 9."),
        (232, 3, "2 + 3 + 2 = 7, not a multiple of 3, so 232 is not divisible by 3."),
        (435, 5, "435 ends in 5, so it is divisible by 5."),
        (432, 4, "The last two digits of 432 make 32, a multiple of 4, so 432 is divisible by 4."),
        (432, 6, "432 is even and 4 + 3 + 2 = 9, a multiple of 3, so 432 is divisible by 6."),
        (435, 6, "435 is odd, so it is not divisible by 6."),
        (432, 8, "Halving 432 gives 216, then 108, then 54, so 432 is divisible by 8."),
        (436, 8, "436 ÷ 8 leaves 4 over, so 436 is not divisible by 8."),
    ] {
        assert_eq!(Rule::Divisible { by }.verdict(Num::whole(number)), verdict);
    }
}

#[test]
fn bands_rounding_and_counting_are_explained() {
    let between = json!({ "is": "between", "low": "1/3", "high": "2/3" });
    let hundreds = json!({ "is": "rounds", "to": 300, "nearest": 100 });
    let tenths = json!({ "is": "rounds", "to": "4.0", "nearest": "0.1" });
    for (rule, number, verdict) in [
        (&between, "5/9", "1/3 = 3/9 and 2/3 = 6/9, so 5/9 is more than 1/3 and less than 2/3."),
        (&between, "7/9", "2/3 = 6/9, so 7/9 is not less than 2/3."),
        (&hundreds, "250", "The tens digit of 250 is 5, so it rounds up to 300."),
        (&hundreds, "249", "The tens digit of 249 is 4, so it rounds down to 200, not 300."),
        (&hundreds, "350", "The tens digit of 350 is 5, so it rounds up to 400, not 300."),
        (&tenths, "3.96", "The hundredths digit of 3.96 is 6, so it rounds up to 4.0."),
        (&json!({ "is": "even" }), "13", "13 makes 6 pairs with 1 over, so it is not even."),
        (&json!({ "is": "odd" }), "47", "47 ends in 7, so it is odd."),
        (&json!({ "is": "counting", "step": 5 }), "15", "15 ends in 5, so it is in the 5s count."),
    ] {
        let rule = Rule::deserialize(rule).unwrap();
        let number = number.parse().unwrap();
        assert_eq!(rule.verdict(number), verdict);
        assert_eq!(rule.holds(number), !verdict.contains("not"));
    }
}

#[test]
fn year_3_stops_at_twelfths() {
    for mode in ["fractions", "compare"] {
        for game in games(KIND, mode, Level::Standard, &[("year", 3)], 20) {
            let maze: Data = serde_json::from_value(game.surface.json()).unwrap();
            assert!(maze.grid.concat().iter().all(|number| number.terms().1 <= 12));
        }
    }
}

#[test]
fn a_drag_steps_on_every_number_that_it_crosses() {
    let game = game_of(KIND, &primes());
    let mut board = game.surface.start();
    let tap = game.surface.drag(&board, &[0, 1, 2, 5, 8].map(Part::Slot));
    board.apply(&tap.edits, Source::Pupil);
    let proof = game.proof.unwrap();
    assert!(tap.edits.len() == 3 && proof.rules.is_finished(&board, &proof.solution));
}

#[test]
fn the_back_row_can_read_the_largest_maze() {
    let space = Space { size: pt(1000.0, 560.0), paper: false };
    for mode in PropertyMaze::INFO.modes {
        let year = [("year", u64::from(*mode.years.end()))];
        for game in games(KIND, mode.id, Level::Challenge, &year, 6) {
            let scene = game.surface.draw(&View::of(&game.surface.start()).within(space));
            let scale = space.scale(pt(scene.width, scene.height));
            for text in scene.texts().filter(|text| text.text.contains(char::is_numeric)) {
                assert!(text.style.size * scale >= 27.0, "{text:?} in {}", mode.id);
            }
        }
    }
}
