use serde_json::{Value, json};

use super::{super::tests::*, *};
use crate::{
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    engine::{Level, View},
    play::Input,
};

fn map(landmarks: &[&str], clues: Value) -> Value {
    json!({"x": [0, 6], "y": [0, 6], "landmarks": landmarks, "clues": clues})
}

fn well_and_cave() -> Value {
    map(
        &["well", "cave"],
        json!([{"what": "cave", "from": "well", "move": [3, 2]}, {"what": "well", "at": [1, 2]}]),
    )
}

fn placing(landmark: usize, [x, y]: [usize; 2]) -> [Input; 2] {
    [Input::Tap(Part::Card(landmark)), Input::Tap(Part::Spot(7 * y + x))]
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    let used =
        |mode, level, year| techniques_used(&games("treasure", mode, level, &[("year", year)], 30));
    assert_eq!(used("first-quadrant", Level::Easy, 5), ["plot", "translate"]);
    assert_eq!(
        used("first-quadrant", Level::Standard, 4),
        ["fourth-corner", "plot", "shared-coordinates", "translate", "work-back"]
    );
    assert_eq!(used("four-quadrants", Level::Standard, 6), ["plot", "reflect", "translate"]);
    assert_eq!(used("route", Level::Challenge, 5), ["plot", "reflect", "translate", "work-back"]);
}

#[test]
fn every_clue_is_needed() {
    every_puzzle_needs_all("treasure", &["clues"]);
}

#[test]
fn the_landmarks_spell_a_word_from_the_list() {
    for game in games("treasure", "four-quadrants", Level::Standard, &[], 20) {
        let treasure = Treasure::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
        let solved = game.solved().unwrap();
        let letter = |landmark| {
            let spot = treasure.spot_of(&solved, landmark).unwrap();
            treasure
                .data
                .map_letters
                .iter()
                .find(|letter| letter.0 == spot)
                .unwrap()
                .1
                .to_ascii_lowercase()
        };
        let word: String = treasure.landmarks().map(letter).collect();
        assert!(crate::curriculum::words::of_length(5).contains(&&*word), "{word}");
        assert!(treasure.data.map_letters.len() >= 3 * word.len());
    }
}

#[test]
fn a_map_with_only_the_contract_fields_and_any_names_is_explained() {
    let clues = json!([
        {"what": "D", "corner": ["A", "Skull Rock", "old oak"]},
        {"what": "A", "mirror": "Skull Rock", "line": {"x": 3}},
        {"what": "A", "at": [1, 1]},
        {"what": "old oak", "same_x": "Skull Rock"},
        {"what": "Tŷ", "from": "old oak", "move": [-2, 2]},
        {"what": "Tŷ", "same_y": "F"},
        {"what": "F", "at": [0, 6]},
    ]);
    let puzzle = map(&["A", "Skull Rock", "old oak", "D", "Tŷ", "F"], clues);
    let places = json!({
        "A": [1, 1], "Skull Rock": [5, 1], "old oak": [5, 4], "D": [1, 4], "Tŷ": [3, 6], "F": [0, 6]
    });
    assert_eq!(read("treasure", &puzzle), Outcome::explained(places));
    let game = game_of("treasure", &puzzle);
    assert!(game.steps().iter().any(|step| step.technique.id == "one-coordinate"));
    let scene = game.surface.draw(&View::of(&game.surface.start()));
    assert!(
        scene
            .regions
            .iter()
            .any(|region| region.label == "clue 5, Tŷ is 2 left and 2 up from the old oak.")
    );
}

#[test]
fn the_counter_keeps_landmarks_apart_on_the_map_and_corners_square() {
    let at = |name, spot: Spot| json!({"what": name, "at": spot});
    assert_eq!(
        read("treasure", &map(&["a", "b"], json!([at("a", [1, 2]), at("b", [1, 2])]))),
        Outcome::None
    );
    assert_eq!(read("treasure", &map(&["a"], json!([at("a", [7, 2])]))), Outcome::None);
    let with_third = |spot| {
        let corner = json!({"what": "d", "corner": ["a", "b", "c"]});
        let clues = json!([at("a", [1, 3]), at("b", [2, 1]), at("c", spot), corner]);
        read("treasure", &map(&["a", "b", "c", "d"], clues))
    };
    assert_eq!(
        with_third([4, 2]),
        Outcome::explained(json!({"a": [1, 3], "b": [2, 1], "c": [4, 2], "d": [3, 4]}))
    );
    assert_eq!(with_third([4, 1]), Outcome::None);
    let corner_to_corner = map(&["a", "b"], json!([{"what": "b", "from": "a", "move": [6, 6]}]));
    assert_eq!(
        read("treasure", &corner_to_corner),
        Outcome::unexplained(json!({"a": [0, 0], "b": [6, 6]}))
    );
}

fn is_true(clue: Clue, at: &[Spot]) -> bool {
    let step = |from: usize, to: usize| [at[to][0] - at[from][0], at[to][1] - at[from][1]];
    match clue {
        Clue::At { what, spot } => at[what] == spot,
        Clue::Move { what, from, by } => step(from, what) == by,
        Clue::Mirror { what, of, axis, line } => {
            at[what][axis] - line == line - at[of][axis] && step(of, what)[1 - axis] == 0
        }
        Clue::Same { what, with, axis } => step(with, what)[axis] == 0,
        Clue::Corners([a, b, c, d]) => {
            step(a, b) == step(d, c)
                && step(a, b)[0] * step(b, c)[0] == -step(a, b)[1] * step(b, c)[1]
        }
    }
}

#[test]
fn the_counter_agrees_with_trying_every_placing() {
    let mut rng = Rng::from_number(1);
    let names = ["a", "b", "c", "d"].map(String::from);
    let placings = (0..9_i64.pow(4))
        .map(|all| [1, 9, 81, 729].map(|unit| [all / unit % 3 - 1, all / unit / 3 % 3 - 1]));
    let placings: Vec<[Spot; 4]> = placings.filter(|spots| names::all_differ(spots)).collect();
    let mut seen = [0; 3];
    for _ in 0..300 {
        let clue = |rng: &mut Rng| {
            let [what, other, third, fourth] = rng.shuffled(0..4)[..] else { unreachable!() };
            let spot = [0, 1].map(|_| rng.range(-1..=1));
            let axis = rng.below(2);
            [
                Clue::At { what, spot },
                Clue::Move { what, from: other, by: spot },
                Clue::Mirror { what, of: other, axis, line: 0 },
                Clue::Same { what, with: other, axis },
                Clue::Corners([other, third, fourth, what]),
            ][rng.below(5)]
        };
        let clues = [0; 3].map(|_| clue(&mut rng));
        let written = clues.map(|clue| clue.written(&names));
        let puzzle = json!({"x": [-1, 1], "y": [-1, 1], "landmarks": names, "clues": written});
        let count = match read("treasure", &puzzle) {
            Outcome::None => 0,
            Outcome::One { .. } => 1,
            Outcome::Many => 2,
        };
        let fitting =
            placings.iter().filter(|&spots| clues.iter().all(|&clue| is_true(clue, spots)));
        assert_eq!(count, fitting.take(2).count(), "{puzzle}");
        seen[count] += 1;
    }
    assert!(!seen.contains(&0), "{seen:?}");
}

#[test]
fn a_move_is_one_calculation_for_each_axis() {
    assert_eq!(calculations("treasure", &well_and_cave(), 1), "1 + 3 = 4, 2 + 2 = 4");
}

#[test]
fn taps_alone_solve_it_and_move_a_landmark() {
    let moved = [Input::Tap(Part::Spot(0)), Input::Tap(Part::Spot(7 * 4 + 4))];
    let taps = [placing(0, [1, 2]), placing(1, [0, 0]), moved].concat();
    assert!(played(&game_of("treasure", &well_and_cave()), taps).0.is_finished());
}

#[test]
fn swapped_coordinates_and_a_shared_point_are_explained() {
    let said =
        |taps: &[[Input; 2]]| played(&game_of("treasure", &well_and_cave()), taps.concat()).1;
    assert_eq!(
        said(&[placing(0, [2, 1])]),
        "The map does not match clue 2. Are x and y the right way round? \
         The first number goes across."
    );
    assert!(
        said(&[placing(0, [1, 2]), placing(1, [3, 5])])
            .contains("clue 1. Are x and y the right way round?")
    );
    let unrelated = map(
        &["well", "cave"],
        json!([{"what": "cave", "at": [3, 2]}, {"what": "well", "at": [1, 2]}]),
    );
    let (session, _) =
        played(&game_of("treasure", &unrelated), [placing(0, [1, 2]), placing(1, [1, 2])].concat());
    let breaches = session.game.proof.as_ref().unwrap().rules.breaches(session.editor.board());
    assert!(
        breaches
            .iter()
            .any(|breach| breach.text == "The well and the cave cannot stand on the same point.")
    );
}

#[test]
fn bad_maps_are_refused_by_name() {
    let refusal =
        |pointer, value| refusal_of("treasure", &changed(well_and_cave(), pointer, value));
    assert!(refusal("/x", json!([0, 64])).contains("64 lines"));
    let mut uneven = changed(well_and_cave(), "/x", json!([0, 5]));
    uneven["write_pairs"] = true.into();
    assert!(refusal_of("treasure", &uneven).contains("the same x and y"));
    assert!(refusal("/y", json!([i64::MIN, 0])).contains("10000"));
    assert!(refusal("/landmarks/1", json!("well")).contains("more than one landmark"));
    assert_eq!(refusal("/clues/0/from", json!("pond")), "clue 1: no landmark is called “pond”");
    assert_eq!(refusal("/clues/0/from", json!("cave")), "clue 1: it names one landmark twice");
    assert!(refusal("/clues/1", json!({"what": "well"})).contains("exactly one of"));
}

#[test]
fn several_points_are_stated_and_in_four_quadrants_each_has_a_minus_sign() {
    for (mode, level) in ["first-quadrant", "four-quadrants"]
        .into_iter()
        .flat_map(|mode| Level::ALL.map(|level| (mode, level)))
    {
        for game in games("treasure", mode, level, &[], 8) {
            let json = game.surface.json();
            let clues = json["clues"].as_array().unwrap().iter();
            let stated: Vec<Spot> =
                clues.filter_map(|clue| Spot::deserialize(&clue["at"]).ok()).collect();
            assert!(stated.len() >= 2 && json["write_pairs"] == true, "{json}");
            if mode == "four-quadrants" {
                assert!(stated.iter().all(|&[x, y]| x < 0 || y < 0), "{json}");
                assert!((0..2).all(|axis| stated.iter().any(|spot| spot[axis] < 0)), "{json}");
            }
        }
    }
}

#[test]
fn it_is_not_finished_until_each_pair_is_written() {
    let puzzle = json!({"x": [-3, 3], "y": [-3, 3], "landmarks": ["well"], "write_pairs": true,
                        "clues": [{"what": "well", "at": [-1, 2]}]});
    let game = game_of("treasure", &puzzle);
    let after = |inputs: &[Input]| played(&game, [&placing(0, [2, 5]), inputs].concat());
    let [x, y] = [2, 3].map(|slot| Input::Tap(Part::Slot(slot)));
    let placed = after(&[]).0;
    let step = game.proof.as_ref().unwrap().next_step(placed.editor.board()).unwrap();
    assert_eq!(step.words.reason, "From (0, 0), the well is 1 left and 2 up. So write (−1, 2).");
    assert_eq!(
        after(&[x, Input::Character('2')]).1,
        "The pair on the card is not where the well stands. \
         Are x and y the right way round? The first number goes across."
    );
    assert!(after(&[x, Input::Pick(2), y, Input::Pick(5)]).0.is_finished());
    let by_keyboard =
        [y, Input::Character('2'), x, Input::Character('1'), Input::Enter, Input::Enter];
    assert!(after(&by_keyboard).0.is_finished());
}

#[test]
fn a_landmark_is_dragged_from_its_card_or_across_the_map() {
    let mut puzzle = well_and_cave();
    puzzle["write_pairs"] = true.into();
    let surface = game_of("treasure", &puzzle).surface;
    let mut board = surface.start();
    for (from, [x, y]) in
        [(Part::Card(1), [1, 0]), (Part::Spot(1), [2, 3]), (Part::Slot(7), [4, 4])]
    {
        let drag = surface.drag(&board, &[from, Part::Spot(6), Part::Spot(7 * y + x)]);
        board.apply(&drag.edits, crate::board::Source::Pupil);
        assert_eq!([board.pick(2), board.pick(3)], [Some(x), Some(y)]);
    }
}
