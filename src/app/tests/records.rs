//! One record for each child: what the window keeps, what it shows to whom, and deleting.

use std::fs;

use egui::Role;

use super::{
    classes::{PASTE, printing_for},
    classroom::{mouse, targets_are_large_and_on_screen},
    *,
};
use crate::store::{Go, Player};

impl Window {
    fn goes(&self) -> Vec<&Go> {
        self.app().workspace.evidence.in_order(|_| true)
    }

    /// Types into the place that a first hint points at.
    fn answer(&mut self, entry: &str) {
        self.press(&[Key::F1]);
        self.type_text(entry);
        self.press(&[Key::Enter]);
    }

    fn double_tap(&mut self, name: &str) {
        let at = self.harness.get_by_role_and_label(Role::Button, name).rect().center();
        for _ in 0..3 {
            self.raw([mouse(at, true), mouse(at, false)].concat());
            self.settle();
        }
    }

    pub fn leave_pupil_mode(&mut self) {
        self.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
        self.settle();
    }

    fn pupils(&self) -> Vec<String> {
        let classes = self.app().workspace.classes.iter();
        classes.flat_map(|class| class.pupils()).map(|pupil| pupil.name).collect()
    }

    /// Once the desk has been read in the background.
    fn reopened_with_goes(self) -> Self {
        let count = self.goes().len();
        let mut window = self.reopened();
        window.wait_until(|window| window.goes().len() == count);
        window
    }
}

/// At the board, after Amy has given one wrong answer in pupil mode.
fn after_amys_turn() -> Window {
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Save", "Board", "Class", "Pupil mode", "Start pupil mode", "Amy"]);
    window.answer("1");
    window.leave_pupil_mode();
    window
}

#[test]
fn an_untouched_board_is_no_go_and_an_unfinished_one_keeps_its_right_answers() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["Answers", "Answers", "row 2, brick 2, empty"]);
    assert!(window.goes().is_empty());
    window.wait(20.0);
    window.tap(&["8", "OK"]);
    let window = window.reopened_with_goes();
    let [go] = window.goes()[..] else { panic!() };
    assert_eq!(
        (go.stars, &*go.answers[0].answer.question, go.answers[0].answer.is_right()),
        (None, "17 − 9", true)
    );
    assert!((20..25).contains(&go.seconds), "{}", go.seconds);
}

#[test]
fn help_is_remembered_through_a_restart() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["Hint", "Answers", "Answers"]);
    let mut window = window.reopened_with_goes();
    for (place, digit) in
        [("row 2, brick 2", "8"), ("row 3, brick 2", "5"), ("row 3, brick 3", "3")]
    {
        window.tap(&[&format!("{place}, empty"), digit, "OK"]);
    }
    let [go] = window.goes()[..] else { panic!() };
    assert_eq!((go.stars, go.hints), (Some(0), 1));
}

#[test]
fn a_race_records_its_seconds_and_a_demonstration_its_tries() {
    let mut window = Window::new();
    window.tap(&["Team race", "Start the race"]);
    window.wait_for_the_start();
    window.wait(2.5);
    window.answer("1");
    assert!(matches!(window.goes()[..], [go] if go.seconds >= 2 && go.answers.len() == 1));

    let mut window = Window::on(small_pyramid());
    window.tap(&["Demonstrate", "Next step", "6", "OK", "5", "OK"]);
    let [go] = window.goes()[..] else { panic!() };
    let tries = Vec::from_iter(
        go.answers.iter().map(|tried| (&*tried.answer.entry, tried.answer.is_right())),
    );
    assert_eq!((tries, go.hints), (vec![("6", false), ("5", true)], 1));
}

#[test]
fn a_childs_entries_wait_for_them_and_the_window_starts_again_in_pupil_mode() {
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Board", "Class", "Class map", "Class: No class", "Board"]);
    window.tap(&["Class", "Pupil mode", "Start pupil mode", "Amy", "Skip this one"]);
    window.answer("1");
    let board = |window: &Window| {
        window.app().workspace.turn.as_ref().unwrap().sessions[1].editor.board().clone()
    };
    let amys = board(&window);
    window.tap(&["I am not Amy", "Ben"]);
    assert_ne!(board(&window), amys);
    assert!(window.harness.ctx.options(|options| options.quit_shortcuts.is_empty()));
    let mut teachers = Window::in_folder(window.folder.clone(), Some(small_pyramid()));
    teachers.tap(&["Settings", "Timer"]);
    drop(teachers);
    let mut window = window.reopened_with_goes();
    assert!(window.says("Tap your name") && !window.says("Answers"));
    window.tap(&["Amy"]);
    assert!(window.says("Puzzle 2 of") && board(&window) == amys);
    window.leave_pupil_mode();
    window.tap(&["Class", "Class map", "Show the class map", "Amy"]);
    assert!(window.says("Solved 0 of 2") && window.says("Skipped 1. 0 of 1 answer right."));
    assert!(window.reopened().says("Answers"));
}

#[test]
fn two_pupils_of_one_name_are_told_apart() {
    let mut window = printing_for("Amy\nAmy");
    window.tap(&[
        "Board",
        "Class",
        "Pupil mode",
        "Start pupil mode",
        "Amy (1)",
        "Skip this one",
        "I am not Amy (1)",
        "Amy (2)",
        "Skip this one",
    ]);
    let [one, other] = window.goes()[..] else { panic!() };
    assert!(matches!(one.who.player, Player::Pupil(_)) && one.who != other.who);
}

#[test]
fn no_notice_names_a_pupil_or_outlives_its_screen() {
    let mut window = printing_for("Name,Working at\nAmy,1\nBen,");
    window.tap(&[
        "Board",
        "Choose",
        "All kinds",
        "Fraction Match",
        "Print",
        "More like the board",
        "Save",
    ]);
    assert_eq!(window.harness.query_all_by_label_contains("is set for 1 pupil").count(), 2);
    assert!(!window.says("set for Amy"));
    window.tap(&["Board"]);
    assert!(!window.says("is set for"));
    window.drop_file(Path::new("Amy's report.ron"));
    assert!(window.says("Amy's report"));
    window.tap(&["Class", "Pupil mode", "Start pupil mode"]);
    assert!(!window.says("Amy's report"));
}

#[test]
fn no_double_tap_destroys_anything_and_everything_can_be_put_back() {
    let held = |window: &Window| {
        (window.pupils(), window.goes().len(), window.app().workspace.printed.len())
    };
    let mut window = after_amys_turn();
    let before = held(&window);
    for (way_there, first, second, undo) in [
        (
            &["Class"][..],
            "Delete the class",
            "Delete its names, printed packs and results",
            "Amy's class",
        ),
        (&["Class", "Amy"], "Delete this pupil", "Delete their name and results", "Amy"),
        (
            &["Class", "Class map"],
            "Start afresh",
            "Delete these results",
            "the results of Amy's class",
        ),
        (
            &["Print", "Printed"],
            "Delete: Number Pyramid",
            "Delete the pack",
            "the pack “Number Pyramid”",
        ),
    ] {
        window.tap(way_there);
        window.double_tap(first);
        window.press(&[Key::Enter, Key::Space]);
        assert_eq!(held(&window), before, "{first}");
        targets_are_large_and_on_screen(&window);
        window.tap(&[second]);
        assert_ne!(held(&window), before, "{first}");
        window.tap(&[&format!("Put back {undo}")]);
        window = window.reopened_with_goes();
        assert_eq!(held(&window), before, "{first}");
    }
}

#[test]
fn names_that_are_there_already_are_asked_about() {
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Class", "Add names"]);
    window.fill_in(PASTE, "amy\nBen\nCara");
    window.tap(&["Use these names"]);
    assert!(window.says("has 2 of these names already") && window.pupils().len() == 2);
    window.tap(&["Add only the 1 new name", "New class"]);
    window.fill_in(PASTE, "Amy\nBen\nCara");
    window.tap(&["Use these names", "Cancel"]);
    assert_eq!(window.pupils(), ["Amy", "Ben", "Cara"]);
}

#[test]
fn the_pack_follows_its_class_through_a_restart_and_an_undo_but_a_printed_one_does_not() {
    let is_grouped = |window: &Window| window.app().workspace.pack.pack().class.grouped;
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Save", "New puzzles", "Class", "Ben", "Group: Support"]);
    let mut window = window.reopened();
    window.tap(&["Print"]);
    assert!(is_grouped(&window));
    window.tap(&["Printed", "Open: Number Pyramid"]);
    assert!(!is_grouped(&window));
    window.tap(&["New puzzles"]);
    assert!(is_grouped(&window));
    window.tap(&["Class", "Amy", "Group: Stretch", "Print", "Undo", "Undo"]);
    let pack = window.app().workspace.pack.pack();
    assert!(is_grouped(&window) && pack.class.pupils == window.app().workspace.classes[0].pupils());
}

#[test]
fn only_the_copy_that_is_opened_asks_to_be_printed_and_it_goes_with_the_window() {
    let mut window = printing_for("Amy");
    window.tap(&["Print it"]);
    let asks = |ending| {
        String::from_utf8_lossy(&fs::read(window.saved(USUAL_OBJECTIVE, ending)).unwrap())
            .contains("OpenAction")
    };
    assert_eq!([".pdf", ".opened"].map(asks), [false, true]);
    let folder = window.folder.clone();
    drop(window);
    assert!(!folder.path().join("home/printing").exists());
}

#[test]
fn a_backup_is_one_tap_and_is_shown_before_it_is_merged() {
    let mut old = after_amys_turn();
    old.tap(&["Class", "Backup", "Save a backup"]);
    assert!(old.says("It holds children's names and results"));
    let backup = old.saved("Backup", ".ron");
    let mut new = Window::new();
    new.drop_file(&backup);
    assert!(
        new.says("It adds 1 class, 2 pupils, 1 result, 1 printed pack") && new.pupils().is_empty()
    );
    new.tap(&[
        "Add them",
        "Board",
        "Class",
        "Amy",
        "Delete this pupil",
        "Delete their name and results",
    ]);
    new.drop_file(&backup);
    assert!(new.says("adds only what was deleted") && new.says("deleted here: Amy and 1 result"));
    new.tap(&["Bring back the deleted too"]);
    let new = new.reopened_with_goes();
    assert_eq!((new.pupils(), new.goes().len()), (vec!["Amy".into(), "Ben".into()], 1));
}

#[test]
fn a_saved_pack_asks_before_it_brings_back_a_deleted_pupil() {
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Board", "Choose", "Save and open", "Save the pack", "Board"]);
    window.tap(&["Class", "Ben", "Delete this pupil", "Delete their name and results"]);
    let mut window = window.reopened();
    for (choice, count) in [("Open it without them", 1), ("Bring their names back", 2)] {
        window.drop_file(&window.saved(USUAL_OBJECTIVE, ".ron"));
        window.tap(&[choice]);
        assert_eq!(
            [window.pupils().len(), window.app().workspace.pack.pack().sheets.len()],
            [count; 2]
        );
    }
}
