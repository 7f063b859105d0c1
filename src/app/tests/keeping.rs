//! Nothing is lost: codes, saves, and the desk.

use std::fs;

use super::*;
use crate::{conformance::games, engine::Level, store::code};

fn half_finished() -> Window {
    let mut window = Window::new();
    window.tap(&["Options", "Rows: 4", "Play"]);
    window.take_a_hint();
    window
}

#[test]
fn a_board_survives_a_new_puzzle_a_change_of_kind_or_mode_and_closing() {
    let mut window = half_finished();
    let board = window.session().editor.board().clone();
    for (away, back) in [
        (&["New puzzle"][..], &["Earlier puzzle"][..]),
        (&["Choose", "All kinds", "Explore Wall"], &["Choose", "All kinds", "Number Pyramid"]),
        (&["Options", "Mode: Money"], &["Mode: Whole numbers", "Play"]),
    ] {
        window.tap(away);
        assert_ne!(*window.session().editor.board(), board);
        window.tap(back);
        assert_eq!(*window.session().editor.board(), board);
    }
    let mut window = window.reopened();
    assert_eq!(*window.session().editor.board(), board);
    window.tap(&["Undo"]);
    assert_eq!(*window.session().editor.board(), window.session().game.surface.start());
    window.tap(&["New puzzle"]);
    assert_eq!(window.session().editor.board().slots().len(), 10, "the four rows are remembered");
}

#[test]
fn a_half_typed_puzzle_survives_closing() {
    let mut window = Window::new();
    window.tap(&["Choose", "Type in your own", "row 1, brick 1, empty", "9", "OK"]);
    let mut window = window.reopened();
    window.tap(&["Choose", "Type in your own"]);
    assert!(window.says("row 1, brick 1, 9"));
}

#[test]
fn a_kinds_form_opens_at_the_size_that_was_typed_in() {
    let mut window = Window::new();
    window.tap(&["Choose", "Type in your own", "Sudoku", "9 × 9", "row 9, column 9, empty", "7"]);
    window.tap(&["Number Pyramid", "Sudoku"]);
    assert!(window.says("row 9, column 9, 7"));
}

#[test]
fn a_board_survives_a_killed_process() {
    let mut window = half_finished();
    // Taking the saver away stops the save on closing, as a kill would.
    window.harness.state_mut().saver = None;
    assert!(!window.reopened().session().is_untouched());
}

#[test]
fn a_code_brings_its_puzzle_and_a_mistyped_one_changes_nothing() {
    let game = games("pyramid", "money", Level::Challenge, &[], 1).remove(0);
    let mut window = half_finished();
    let code = code::of(&game).unwrap();
    let before = window.session().game.fingerprint();
    window.tap(&["Choose", "Type a code"]);
    window.type_text(&code[..code.len() - 1].to_lowercase());
    window.press(&[Key::Enter]);
    assert!(window.says("mistyped") && window.session().game.fingerprint() == before);
    window.tap(&[&code[code.len() - 1..], "Open it"]);
    assert!(
        window.says("Demonstrate") && window.session().game.fingerprint() == game.fingerprint()
    );
}

#[test]
fn a_saved_board_opens_from_the_recent_list_or_by_dropping_it() {
    let mut window = half_finished();
    let board = window.session().editor.board().clone();
    window.tap(&["Choose", "Save and open", "Save the board", "Dismiss", "Board", "Restart"]);
    let saved = window.saved("Number Pyramid", ".ron");
    window.tap(&["Choose", "Save and open", saved.file_name().unwrap().to_str().unwrap()]);
    assert_eq!(*window.session().editor.board(), board);
    let mut other = Window::new();
    other.drop_file(&saved);
    assert_eq!(*other.session().editor.board(), board);
}

#[test]
fn a_damaged_desk_is_named_and_the_app_still_starts() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("home/desk-1.ron"), "(format: 1, hol").unwrap();
    let window = Window::in_folder(folder, None);
    assert!(window.says("desk-1.ron is kept in “set aside”") && window.says("Hint"));
}

#[test]
fn not_being_saved_is_said_for_just_as_long_as_it_is_true() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("home"), "a file in the folder's way").unwrap();
    let mut window = Window::in_folder(folder.clone(), None);
    window.wait_until(|window| window.says("not being saved"));
    window.press(&[Key::Escape, Key::F1, Key::F1, Key::F1, Key::F1]);
    assert!(window.says("not being saved"));
    fs::remove_file(folder.path().join("home")).unwrap();
    window.wait_until(|window| !window.says("not being saved"));
    assert!(folder.path().join("home/desk-v3/settings.ron").is_file());
}

#[test]
fn a_second_windows_board_turns_up_in_the_first() {
    let mut first = Window::new();
    let mut second = Window::in_folder(first.folder.clone(), Some(small_pyramid()));
    second.tap(&["row 2, brick 2, empty", "8", "OK"]);
    drop(second);
    first.tap(&["Choose", "Save and open"]);
    first.wait_until(|window| window.says("half done"));
    first.tap(&["Number Pyramid, half done"]);
    assert!(first.says("row 2, brick 2, 8"));
}
