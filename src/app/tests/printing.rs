//! The export panel.

use std::fs;

use super::*;
use crate::{engine::Level, store::code};

fn pack(window: &Window) -> Vec<u64> {
    window.app().workspace.pack.pack().games.iter().map(Game::fingerprint).collect()
}

#[test]
fn the_preview_follows_the_settings_and_the_pdf_is_saved() {
    let mut window = Window::new();
    window.tap(&["Print", "How it looks", "Worked example"]);
    window.fill_in("Title", "Łucja's walls");
    assert!(window.says("Preview: Łucja's walls") && window.says("Example: Number Pyramid"));
    window.tap(&["Save", "Save"]);
    for ending in [".pdf", " (2).pdf"] {
        assert!(fs::read(window.saved("Łucja s walls", ending)).unwrap().starts_with(b"%PDF"));
    }
    assert!(window.says("Saved as"));
}

#[test]
fn just_the_puzzle_on_the_board_can_be_printed() {
    let mut window = Window::new();
    let code = code::of(&window.session().game).unwrap();
    window.tap(&["Print"]);
    assert!(!window.says(&code));
    window.tap(&["Just the puzzle on the board"]);
    assert!(window.says(&code) && pack(&window).len() == 6);
}

#[test]
fn one_puzzle_is_swapped_moved_or_removed_while_the_rest_stay() {
    let mut window = Window::new();
    window.tap(&["Print", "Add a kind", "All kinds", "Spot the Wrong Brick", "Level: Mixed"]);
    let levels = Level::ALL.map(|level| {
        window
            .app()
            .workspace
            .pack
            .pack()
            .games
            .iter()
            .filter(|game| game.level() == Some(level))
            .count()
    });
    assert_eq!(levels, [2, 3, 1]);
    let before = pack(&window);
    window.tap(&[
        "Swap or move single puzzles",
        "Swap puzzle 1",
        "Move down puzzle 2",
        "Remove puzzle 5",
    ]);
    let after = pack(&window);
    assert!(!before.contains(&after[0]));
    assert_eq!(after[1..], [before[2], before[1], before[3], before[5]]);
    window.tap(&["Undo"]);
    assert_eq!(pack(&window).len(), 6);
}

#[test]
fn a_pack_follows_the_board_until_the_teacher_works_on_it() {
    let mut window = Window::new();
    window.tap(&["Print", "Board", "Choose", "All kinds", "Spot the Wrong Brick"]);
    let mut window = window.reopened();
    window.tap(&["Print"]);
    assert!(window.says("Preview: Spot the Wrong Brick"));
    window.tap(&["Puzzles: fewer", "Board", "Choose", "All kinds", "Number Pyramid", "Print"]);
    assert!(window.says("Preview: Spot the Wrong Brick"));
}

#[test]
fn a_printed_pack_stays_until_the_teacher_starts_again() {
    let mut window = Window::new();
    window.tap(&["Print", "Save"]);
    let printed = pack(&window);
    window.tap(&["Board", "Choose", "All kinds", "Sudoku", "Print"]);
    assert_eq!(pack(&window), printed);
    window.tap(&["More like the board"]);
    assert!(window.says("Preview: Sudoku"));
}

#[test]
fn a_printed_pack_can_be_printed_again_whatever_happens_to_the_one_in_hand() {
    let mut window = Window::new();
    window.tap(&["Print", "Save", "Dismiss"]);
    let printed = pack(&window);
    window.tap(&["Puzzles: more", "Puzzles: fewer"]);
    assert_ne!(pack(&window), printed);
    window.tap(&["Undo", "Undo"]);
    assert_eq!(pack(&window), printed);
    window.tap(&["Redo"]);
    let mut window = window.reopened();
    window.tap(&["Print", "Printed", "Print the answers: Number Pyramid", "Dismiss"]);
    assert!(window.saved("Number Pyramid answers", ".opened").is_file());
    window.tap(&["Open: Number Pyramid"]);
    assert_eq!((pack(&window), window.app().workspace.printed.len()), (printed, 1));
}

#[test]
fn a_seed_gives_the_mixed_pack_that_the_command_line_gives() {
    let mut window = Window::new();
    window.tap(&["Print", "Add a kind", "All kinds", "Spot the Wrong Brick", "Level: Mixed"]);
    window.tap(&["Numbered copies, and a seed"]);
    for seed in ["a", "b", "c", "d"] {
        window.fill_in("Seed", seed);
        window.press(&[Key::Enter]);
        let pack = window.app().workspace.pack.pack();
        // The command line's kinds take turns from the first, all from the seed's one stream.
        let mut rng = Rng::from_text(&pack.class.seed);
        let first = Recipe::exact(&KINDS[0], &Request { level: Level::Easy, ..Request::default() });
        assert!(pack.class.seed.contains(seed));
        assert_eq!(code::of(&pack.games[0]), code::of(&first.unwrap().generate(&mut rng).unwrap()));
    }
}

#[test]
fn a_pack_is_saved_reopened_and_played_in_order() {
    let mut window = Window::new();
    window.tap(&["Print", "Board", "Choose", "Save and open", "Save the pack"]);
    let mut other = Window::new();
    other.drop_file(&window.saved(USUAL_OBJECTIVE, ".ron"));
    assert_eq!(pack(&other), pack(&window));
    other.tap(&["Play through", "Next puzzle", "Next puzzle", "Earlier puzzle"]);
    assert!(other.says("Puzzle 2 of 6") && other.session().game.fingerprint() == pack(&window)[1]);
}

#[test]
fn long_work_shows_progress_and_can_be_cancelled() {
    let mut window = Window::new();
    let (sender, outcome) = std::sync::mpsc::channel();
    let endless = async move |progress: &crate::engine::Progress| {
        while progress.tick().await.is_ok() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Ok(sender.send("stopped"))
    };
    window
        .harness
        .state_mut()
        .work("Saving", endless, |_, _| unreachable!("cancelled work must not land"));
    window.harness.run_steps(30);
    window.tap(&["Cancel"]);
    assert_eq!(outcome.recv(), Ok("stopped"));
}
