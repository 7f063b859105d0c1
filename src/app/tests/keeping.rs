//! Nothing is lost: codes, saves, and the desk.

use std::fs;

use super::*;
use crate::{conformance::games, engine::Level, store::code};

fn half_finished() -> Window {
    let mut window = Window::new();
    window.tap(&["Options", "Rows: 4", "Play", "Hint", "Hint", "Hint", "Hint"]);
    window
}

#[test]
fn a_board_survives_a_new_puzzle_a_change_of_kind_or_mode_and_closing() {
    let mut window = half_finished();
    let board = window.session().editor.board().clone();
    for (away, back) in [
        (&["New puzzle"][..], &["Earlier puzzle"][..]),
        (&["Puzzles", "Explore Wall"], &["Puzzles", "Number Pyramid"]),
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
    window.tap(&["Menu", "Type in your own", "row 1, brick 1, empty", "9", "OK"]);
    let mut window = window.reopened();
    window.tap(&["Menu", "Type in your own"]);
    assert!(window.says("row 1, brick 1, 9"));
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
    let (mut window, code) = (half_finished(), code::of(&game).unwrap());
    let before = window.session().game.fingerprint();
    window.tap(&["Menu", "Type a code"]);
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
    window.tap(&["Menu", "Save and open", "Quick save board", "Dismiss", "Back", "Restart"]);
    window.tap(&["Menu", "Save and open", "Brickwork Number Pyramid.ron"]);
    assert_eq!(*window.session().editor.board(), board);
    let mut other = Window::new();
    other.drop_file(&window.folder.path().join("Brickwork Number Pyramid.ron"));
    assert_eq!(*other.session().editor.board(), board);
}

#[test]
fn a_damaged_desk_is_named_and_the_app_still_starts() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::create_dir(folder.path().join("desk")).unwrap();
    fs::write(folder.path().join("desk/desk-1.ron"), "(format: 1, hol").unwrap();
    let window = Window::in_folder(folder, None);
    assert!(window.says("desk-1.ron: it is damaged") && window.says("Hint"));
}

#[test]
fn a_desk_that_cannot_be_written_is_said() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("desk"), "a file in the folder's way").unwrap();
    assert!(Window::in_folder(folder, None).says("not being saved"));

    let mut window = Window::new();
    let desk = window.folder.path().join("desk/desk-1.ron");
    while fs::create_dir(&desk).is_err() {
        let _ = fs::remove_file(&desk);
    }
    window.tap(&["New puzzle"]);
    let said = (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        window.settle();
        window.says("not being saved")
    });
    assert!(said);
}
