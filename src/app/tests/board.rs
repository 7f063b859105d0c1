//! Solving, hints, the demonstration, and choosing a puzzle.

use super::*;
use crate::{engine::Level, store::code};

#[test]
fn a_pyramid_is_solved_by_taps_alone() {
    let mut window = Window::on(small_pyramid());
    assert!(!window.says("Move right"));
    window.tap(&["Settings", "Arrow keys, for children who cannot reach", "Board"]);
    window.tap(&["row 2, brick 2, empty", "2", "6", "OK"]);
    assert!(window.says("That is what adding gives, but"));
    window.tap(&["Undo", "8", "row 3, brick 2, empty", "5", "Move right", "9", "Rub out", "3"]);
    assert!(!window.says("Solved"));
    window.tap(&["OK"]);
    assert!(window.says("Solved"));
}

#[test]
fn a_pyramid_is_solved_by_keys_alone() {
    let mut window = Window::on(small_pyramid());
    for (key, text) in [(Key::Tab, "8"), (Key::Tab, "5"), (Key::ArrowRight, "34")] {
        window.press(&[key]);
        window.type_text(text);
    }
    window.press(&[Key::Backspace, Key::Enter]);
    assert!(window.says("Solved"));
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert!(window.says("row 3, brick 3, empty"));
}

#[test]
fn hints_climb_the_ladder_and_finish_the_puzzle() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["Hint", "Hint"]);
    assert!(window.says("9 is made of 4 and this brick. How can you find it?"));
    for _ in 0..3 {
        window.take_a_hint();
    }
    assert!(window.says("Solved"));
}

#[test]
fn a_demonstration_starts_from_the_classs_board_and_gives_it_back() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["row 3, brick 2, empty", "5", "OK", "Demonstrate"]);
    window.press(&[Key::PageDown]);
    assert!(
        window.says("17 is made of 9")
            && window.says("step 1 of 2")
            && window.says("row 2, brick 2, empty")
    );
    window.tap(&["Just the answer"]);
    assert!(window.says("row 2, brick 2, 8"));
    window.press(&[Key::PageUp]);
    window.tap(&["From the start", "row 2, brick 2, empty"]);
    assert!(window.says("17 is made of 9") && window.says("step 1 of 3"));
    window.press(&[Key::Escape]);
    assert!(window.says("row 3, brick 2, 5") && window.says("row 2, brick 2, empty"));
}

#[test]
fn answers_come_and_go_without_touching_the_entries() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["row 3, brick 3, empty", "7", "OK", "Answers"]);
    assert!(window.says("row 3, brick 3, 3"));
    window.tap(&["Answers"]);
    assert!(window.says("row 3, brick 3, 7"));
}

#[test]
fn a_seed_gives_the_puzzle_that_the_command_line_gives() {
    let mut window = Window::new();
    window.tap(&["Options", "Level: Challenge", "Rows: 7", "The same puzzles as next door"]);
    window.fill_in("Seed", "Friday");
    window.tap(&["Make it from the seed", "Play"]);
    let request = Request {
        level: Level::Challenge,
        values: [("rows".into(), 7)].into(),
        ..Request::default()
    };
    let expected = Recipe::exact(&KINDS[0], &request)
        .unwrap()
        .generate(&mut Rng::from_text("Friday"))
        .unwrap();
    window.tap(&["Options"]);
    assert!(window.says(&code::of(&expected).unwrap()));
}

#[test]
fn every_kind_is_on_the_shelves_and_takes_a_hint() {
    let mut window = Window::new();
    for kind in KINDS {
        window.tap(&["Choose", "All kinds", kind.info.name]);
        assert!(window.session().game.kind == kind);
        classroom::targets_are_large_and_on_screen(&window);
        if window.session().game.proof.is_some() {
            window.take_a_hint();
            assert!(!window.session().is_untouched(), "{}", kind.info.id);
        }
    }
}

#[test]
fn a_year_and_a_strand_lead_to_a_puzzle() {
    let mut window = Window::new();
    window.tap(&[
        "Choose",
        "Objectives",
        "Year: 5",
        "Strand: Fractions",
        "Add and subtract fractions with related denominators",
        "Level: Challenge",
        "Number Pyramid",
    ]);
    let recipe = &window.session().game.origin.as_ref().unwrap().recipe;
    assert_eq!((recipe.mode.id, recipe.year, recipe.level.id()), ("fraction", 5, "challenge"));
    assert!(window.says("Fraction bar"));
}

#[test]
fn a_year_1_topic_gives_an_easy_year_1_puzzle_whatever_was_on_the_board() {
    let mut window = Window::on(small_pyramid());
    window.tap(&[
        "row 2, brick 2, empty",
        "8",
        "OK",
        "Choose",
        "Year: 1",
        "Play: Find one more and one less",
    ]);
    assert!(window.says("Easy  ·  Year 1"));
}

#[test]
fn an_objective_is_on_the_board_in_four_taps_and_on_a_sheet_in_five() {
    const TITLE: &str = "Subtract across a zero, in 3 digits";
    let flags = |game: &Game| game.origin.as_ref().unwrap().recipe.to_string();
    let mut window = Window::new();
    window.tap(&["Choose", "Year: 3", TITLE, "Answer Maze"]);
    assert!(flags(&window.session().game).contains("focus=across-zero"));
    let mut window = Window::new();
    window.tap(&["Choose", "Year: 3", TITLE, "Make a sheet", "Save"]);
    assert!(window.says("Saved as"));
    let pack = window.app().workspace.pack.pack();
    assert_eq!((pack.objective().as_str(), pack.games[0].kind.info.id), (TITLE, "pyramid"));
    assert!(pack.games.iter().all(|game| flags(game).contains("focus=across-zero")));
}

#[test]
fn a_search_looks_in_every_year_and_an_objective_leads_to_the_step_before() {
    let mut window = Window::new();
    window.tap(&["Choose"]);
    window.fill_in("Search", "bus stop");
    assert!(!window.says("The 6 times table"));
    window.tap(&["Short division: 4 digits by 1 digit", "Play: Divide 3 digits by 1 digit"]);
    assert_eq!(window.session().game.year(), Some(4));
    window.tap(&["Choose", "Year: 2"]);
    window.fill_in("Search", "trigonometry");
    assert!(window.says("No puzzle is on that"));
}

#[test]
fn several_tables_are_chosen_in_options() {
    let mut window = Window::new();
    window.tap(&[
        "Choose",
        "All kinds",
        "Times-Table Grid",
        "Options",
        "Times tables: 7",
        "Times tables: 9",
        "Times tables: 6",
        "Times tables: 7",
    ]);
    assert!(
        window.session().game.origin.as_ref().unwrap().recipe.to_string().contains("tables=6,9")
    );
}

#[test]
fn how_to_play_runs_by_itself() {
    let mut window = Window::new();
    window.tap(&["How to play"]);
    assert!(!window.says("How can you"));
    window.harness.run_steps(300);
    assert!(window.says("How can you"));
}

#[test]
fn a_teachers_own_pyramid_is_judged_then_played() {
    let mut window = Window::new();
    window.tap(&[
        "Choose",
        "Type in your own",
        "row 1, brick 1, empty",
        "5",
        "row 2, brick 1, empty",
        "9",
        "OK",
    ]);
    assert!(window.says("No solution"));
    window.tap(&["row 1, brick 1, 5", "1", "7", "OK"]);
    assert!(window.says("Many solutions"));
    window.tap(&["Add a clue"]);
    assert!(window.says("One solution. Its level is"));
    window.tap(&["Play it"]);
    assert!(window.session().game.origin.is_none() && window.says("row 1, brick 1, 17"));
}

#[test]
fn the_explore_wall_rebuilds_when_two_bricks_swap() {
    let mut window = Window::on(game_of("explore-wall", &json!({ "bottom": [1, 2, 5] })));
    assert!(window.says("row 1, brick 1, 10"));
    window.tap(&["swap bricks 2 and 3"]);
    assert!(window.says("row 1, brick 1, 13"));
}
