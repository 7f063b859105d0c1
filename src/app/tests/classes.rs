//! Classes, their lists, and homework for them.

use std::fs;

use super::*;
use crate::pack::{Pack, PupilGroup};

pub const PASTE: &str = "Or paste or type names, one a line";

fn pack(window: &Window) -> &Pack {
    window.app().workspace.pack.pack()
}

/// On the Print screen, for a class of these names.
pub fn printing_for(names: &str) -> Window {
    let mut window = Window::new();
    window.tap(&["Print", "Add a class", "New class"]);
    window.fill_in(PASTE, names);
    window.tap(&["Use these names", "Print for this class"]);
    window
}

fn drop_list(window: &mut Window, name: &str, text: &str) {
    let path = window.folder.path().join(name);
    fs::write(&path, text).unwrap();
    window.drop_file(&path);
}

#[test]
fn homework_takes_three_taps_once_the_class_is_in() {
    let mut window = Window::new();
    window.tap(&["Choose", "Year: 6", "Play: Add and subtract 6-digit numbers"]);
    window.tap(&["Print", "Add a class", "New class"]);
    window.fill_in(PASTE, &String::from_iter((1..=30).map(|child| format!("Child {child}\n"))));
    assert!(window.says("30 pupils read"));
    let year_3 = "Works at year: 3";
    window.tap(&[
        "Use these names",
        "Child 2",
        year_3,
        "Child 30",
        year_3,
        "Print for this class",
        "Print it",
    ]);
    assert!(
        window.says("Page 1 of 32")
            && window.saved("Add and subtract 6-digit numbers", ".opened").is_file()
    );
    let years = |window: &Window| [0, 1, 29].map(|pupil| pack(window).sheets[pupil][0].year());
    assert_eq!(years(&window), [6, 3, 3].map(Some));
    let first = pack(&window).games[0].fingerprint();
    let mut window = window.reopened();
    window.tap(&["Print", "New puzzles", "Print it"]);
    assert!(pack(&window).games[0].fingerprint() != first && window.says("Page 1 of 32"));
    assert_eq!((years(&window), window.app().workspace.printed.len()), ([6, 3, 3].map(Some), 2));
}

#[test]
fn a_second_class_leaves_the_first_alone_and_a_deleted_one_leaves_no_name() {
    let mut window = printing_for("Amyx\nBen");
    window.tap(&["Save", "Dismiss"]);
    drop_list(&mut window, "6C.CSV", "\u{feff}Surname;Forename\r\nNguyễn;An\r\n");
    window.tap(&["Use these names", "Print for this class"]);
    assert!(window.says("An Nguyễn") && pack(&window).print.class == "6C");
    window.tap(&[
        "For: Amyx's class",
        "Class",
        "Delete the class",
        "Delete its names, printed packs and results",
    ]);
    let window = window.reopened();
    assert_eq!(
        Vec::from_iter(window.app().workspace.classes.iter().map(|class| class.label())),
        ["6C"]
    );
    let mut folders = vec![window.folder.path().join("home")];
    while let Some(path) = folders.pop() {
        folders
            .extend(fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
        assert!(!fs::read_to_string(&path).unwrap_or_default().contains("Amyx"), "{path:?}");
    }
}

#[test]
fn a_name_is_mended_from_the_screens_keyboard_and_keeps_its_group() {
    let mut window = printing_for("Name,Group\nAm,support\nBen,core");
    window.tap(&["Class", "Am"]);
    window.fill_in("The pupil's name", "");
    window.tap(&["Keyboard", "Type x", "Rub out a letter", "Type y", "Enter", "Print"]);
    let amy = &pack(&window).class.pupils[0];
    assert_eq!((amy.name.as_str(), amy.group), ("Amy", Some(PupilGroup::Support)));
}

#[test]
fn doubtful_columns_and_unknown_groups_are_asked_about_before_a_class_is_made() {
    let mut window = Window::new();
    drop_list(&mut window, "a.csv", "Class 4B\nName,Group\nAmy,suport\n");
    assert!(window.says("Left out row 1, “Class 4B”"));
    window.tap(&["Use these names"]);
    assert!(window.app().workspace.classes.is_empty());
    window.tap(&["Which group is “suport”?: Support", "Use these names", "Show groups"]);
    assert!(window.says("Amy, Support"));
    drop_list(&mut window, "b.csv", "Jones,Amy,4B\nLee,Ben,4B");
    window.tap(&["Tap the columns that make the name, first name first: 2. Amy"]);
    window.tap(&["Wrong names? Tap their columns, first name first: 1. Jones"]);
    assert!(window.says("Row 1: Amy Jones") && window.says("Row 2: Ben Lee"));
}

#[test]
fn a_pack_from_another_teacher_brings_its_class_beside_this_one() {
    let mut other = printing_for("Zoe");
    other.tap(&["Board", "Choose", "Save and open", "Save the pack"]);
    let mut window = printing_for("Amy\nBen");
    window.drop_file(&other.saved(USUAL_OBJECTIVE, ".ron"));
    let mut window = window.reopened();
    window.tap(&["Print", "For: Amy's class"]);
    assert!(window.says("each of 2 pupils") && window.says("For: Zoe's class"));
}

#[test]
fn an_odd_row_is_left_out_until_it_is_ticked_and_two_classes_can_both_be_made() {
    let mut window = Window::new();
    let list =
        "Name,Reg\nAmy Jones,4A\nBen Smith,4A\nMrs Oak,4A\nMia Khan,4B\nTom Lee,4B\nJo Miss,4B";
    drop_list(&mut window, "year.csv", list);
    window.tap(&["Use these names"]);
    assert!(window.app().workspace.classes.is_empty());
    window.tap(&["Which class?: Make a class of each"]);
    assert!(window.says("4 pupils read"));
    window.tap(&["Row 7: Jo Miss", "Row 3: Ben Smith", "Use these names"]);
    let classes = window.app().workspace.classes.iter();
    let classes = Vec::from_iter(classes.map(|class| (class.label(), class.members().len())));
    assert_eq!(classes, [("4A".into(), 1), ("4B".into(), 3)]);
}
