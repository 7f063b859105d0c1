use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Edit, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of, short_cuts},
    engine::Level,
    play::Input,
    puzzles::shading::testing::{agrees_with_brute_force, answers, tapped, techniques_by_level},
};

/// A ship of 2 at the top left, and ships of 1 at A4 and D3.
fn small() -> Value {
    json!({
        "size": 4, "fleet": [2, 1, 1], "rows": [2, 0, 1, 1], "cols": [2, 1, 0, 1],
        "given": [[2, 3, "ship"]],
    })
}

fn small_with(field: &str, value: Value) -> Value {
    let mut puzzle = small();
    puzzle[field] = value;
    puzzle
}

/// It needs no filter: only one hard step is ever on offer, so there is no better one to choose.
#[test]
fn no_challenge_has_a_short_cut() {
    assert_eq!(short_cuts::<Battleships>(), [0, 0]);
}

#[test]
fn each_level_uses_its_techniques() {
    let [easy, standard, challenge] = techniques_by_level("battleships", "classic");
    assert_eq!(easy, ["line-full", "line-needs-all", "water-round"]);
    assert_eq!(standard, ["line-full", "line-needs-all", "longest-ship", "water-round"]);
    assert_eq!(challenge, standard);
}

#[test]
fn coordinates_start_with_an_empty_sea_and_three_points_to_plot() {
    for game in
        Level::ALL.into_iter().flat_map(|level| games("battleships", "coordinates", level, &[], 10))
    {
        let start = game.surface.start();
        assert!(start.slots().all(|slot| start.is_blank(slot)));
        assert!(game.steps()[..3].iter().all(|step| step.technique.id == "plot"));
    }
}

#[test]
fn a_dropped_or_changed_clue_is_noticed() {
    assert_eq!(
        read("battleships", &small()),
        Outcome::explained(json!([[0, 0], [0, 1], [2, 3], [3, 0]]))
    );
    assert_eq!(read("battleships", &small_with("given", json!([]))), Outcome::Many);
    assert_eq!(read("battleships", &small_with("fleet", json!([3, 1]))), Outcome::None);
    assert_eq!(read("battleships", &small_with("rows", json!([2, 0, 1, 2]))), Outcome::None);
}

#[test]
fn the_count_agrees_with_brute_force() {
    let grid = Grid::square(4);
    let mut rng = Rng::from_number(1);
    let has = |bits: u32, cell: usize| (bits >> cell) & 1 == 1;
    let is_fleet = |bits: u32| {
        let ships = || grid.cells().filter(move |&cell| has(bits, cell));
        let sides =
            ships().flat_map(|cell| grid.beside(cell)).filter(|&near| has(bits, near)).count();
        let touches =
            ships().flat_map(|cell| grid.around(cell)).filter(|&near| has(bits, near)).count();
        bits.count_ones() == 4 && sides == 2 && touches == 2
    };
    let fleets: Vec<u32> = (0..1 << 16).filter(|&bits| is_fleet(bits)).collect();
    let counts = |bits| {
        Vec::from_iter(
            grid.lines().map(|line| grid.line(line).filter(|&cell| has(bits, cell)).count()),
        )
    };
    for _ in 0..100 {
        let wanted = counts(rng.pick(&fleets).unwrap());
        let cell = rng.below(16);
        let is_ship = rng.chance(1, 4);
        let given = json!([[cell / 4, cell % 4, pick_name(is_ship.into())]]);
        let puzzle = json!({
            "size": 4, "fleet": [1, 2, 1], "rows": wanted[..4], "cols": wanted[4..], "given": given,
        });
        let is_solution = |bits| {
            fleets.binary_search(&bits).is_ok()
                && has(bits, cell) == is_ship
                && counts(bits) == wanted
        };
        assert!(
            agrees_with_brute_force(&read("battleships", &puzzle), 16, is_solution),
            "{puzzle}"
        );
    }
}

#[test]
fn tapping_just_the_ships_solves_it() {
    for mode in ["classic", "coordinates"] {
        let game = &games("battleships", mode, Level::Standard, &[], 1)[0];
        assert!(tapped(game, answers(game, SHIP).into_iter().map(|slot| (slot, 1))).0);
    }
}

#[test]
fn the_counts_the_fleet_and_a_given_answer_a_tap() {
    let game = game_of("battleships", &small());
    let after = |part| played(&game, [Input::Tap(part)]);
    let (flooded, _) = after(Part::Clue(1));
    assert!((4..8).all(|slot| flooded.editor.board().pick(slot) == Some(WATER)));
    assert_eq!(after(Part::Clue(0)).1, "Row 1 still needs 2 ship pieces.");
    assert!(after(Part::Card(0)).1.starts_with("This ship covers 2 squares."));
    assert!(after(Part::Slot(11)).1.starts_with("This piece of ship is given."));
}

#[test]
fn a_drag_lays_a_ship_or_spreads_water() {
    let game = game_of("battleships", &small());
    let mut board = game.surface.start();
    board.apply(&[Edit::pick(3, WATER)], Source::Pupil);
    let dragged = |slots: [Slot; 3]| game.surface.drag(&board, &slots.map(Part::Slot)).edits;
    assert_eq!(dragged([0, 1, 2]), [0, 1, 2].map(|slot| Edit::pick(slot, SHIP)));
    assert_eq!(dragged([3, 7, 11]), [Edit::pick(7, WATER)]);
}

#[test]
fn each_broken_rule_is_explained() {
    let game = game_of("battleships", &small());
    assert_eq!(tapped(&game, [(14, 1)]).1, "Ships are straight and never touch, even at a corner.");
    assert_eq!(tapped(&game, [(8, 1)]).1, "Row 3 should have 1 ship piece, not 2.");
    assert_eq!(
        tapped(&game, [0, 4, 8].map(|slot| (slot, 2))).1,
        "Column A has no room left for 2 ship pieces."
    );
    let longer =
        json!({ "size": 5, "fleet": [2, 1], "rows": [3, 0, 0, 0, 0], "cols": [1, 1, 0, 1, 0] });
    let game = game_of("battleships", &longer);
    let mut board = game.surface.start();
    board.apply(&[1, 2, 3].map(|slot| Edit::pick(slot, SHIP)), Source::Pupil);
    let breaches = game.proof.unwrap().rules.breaches(&board);
    let texts = Vec::from_iter(breaches.iter().map(|breach| breach.text.to_string()));
    assert_eq!(
        texts,
        ["Column C should have 0 ship pieces, not 1.", "The fleet has no ship of 3."]
    );
}

#[test]
fn swapped_coordinates_are_asked_about() {
    // The ship at (4, 2) is put at (2, 4).
    let game = game_of("battleships", &small_with("coordinates", true.into()));
    let mut board = game.surface.start();
    board.apply(&[Edit::pick(1, SHIP)], Source::Pupil);
    assert_eq!(
        game.proof.as_ref().unwrap().rules.question(&board, 1).unwrap(),
        "Did you go up first? For (4, 2), go across and then up."
    );
    assert_eq!(tapped(&game, [(11, 2)]).1, "The list has a ship at (4, 2).");
}

#[test]
fn bad_data_is_refused_by_name() {
    let refusal = |field, value| refusal_of("battleships", &small_with(field, value));
    assert!(refusal("size", json!(17)).contains("1 to 16"));
    assert!(refusal("fleet", json!([5])).contains("5 long"));
    assert!(refusal("cols", json!([1])).contains("cols has 1"));
    assert!(refusal("given", json!([[4, 0, "ship"]])).contains("outside"));
    assert!(refusal("given", json!([[0, 0, "ship"], [0, 0, "water"]])).contains("both"));
}
