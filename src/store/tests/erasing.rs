//! Erasing leaves no name in the bytes of any file, and can be undone until the window closes.

use std::sync::Arc;

use super::{
    window::{Memory, Window},
    *,
};

/// Zebedee is in every sort of file: a class, two windows' goes, work, packs, and some that are damaged.
fn busy_desk() -> (Arc<Memory>, Window, Window) {
    let shelf = Memory::of_format_2();
    let old_pack = shelf.read_existing("desk/packs/b632636641ab1a40.ron").unwrap();
    shelf.write("desk/packs/0000000000000001.ron", old_pack.as_bytes()).unwrap();
    shelf.write("desk/set aside/pack.ron", b"\xff(name: \"Zebedee Marsh\"").unwrap();
    shelf.write("desk/set aside/board.ron", b"nobody's").unwrap();
    let mut first = Window::on(&shelf);
    first.save();
    // Started again, it has only the lines of the printed packs.
    first = Window::on(&shelf);
    let mut second = Window::on(&shelf);
    let zebedee = first.who("Zebedee Marsh");
    second.answer(&zebedee, "4242");
    second.answer(&second.who("Tom Okafor"), "8");
    second.print_for(zebedee.class.unwrap());
    second.save();
    first.answer(&zebedee, "4343");
    first.save();
    (shelf, first, second)
}

fn assert_nowhere(shelf: &Memory, texts: &[&str]) {
    for text in texts {
        assert_eq!(shelf.holding(text), [""; 0], "{text}");
    }
}

#[test]
fn an_erased_pupil_is_in_no_file_whatever_another_window_goes_on_to_write() {
    let (shelf, mut first, mut second) = busy_desk();
    let traces = ["Zebedee", "\"4242\"", "\"4343\"", "\"4444\"", "Support"];
    let zebedee = first.who("Zebedee Marsh");
    first.workspace.erase(&Doomed::Person(zebedee.clone()));
    first.save();
    assert_nowhere(&shelf, &traces);
    second.answer(&zebedee, "4444");
    second.rename(&zebedee, "Zebedee M");
    second.print_for(zebedee.class.unwrap());
    second.save();
    assert_nowhere(&shelf, &traces);
    assert_eq!(second.class("4B").members().len(), 4);
    let after = Window::on(&shelf);
    assert!(after.goes().contains(&"4B, Tom Okafor: 8".into()) && after.goes().len() == 7);
    assert_eq!(shelf.holding("nobody's").len(), 1);
}

#[test]
fn an_erased_class_leaves_no_name_and_a_second_window_does_not_bring_it_back() {
    let (shelf, mut first, mut second) = busy_desk();
    first.workspace.erase(&Doomed::Class(first.class("4B").id));
    first.save();
    second.rename(&second.who("Tom Okafor"), "Tom O");
    second.save();
    assert_nowhere(&shelf, &["Zebedee", "Tom O", "Amy Lee", "Siôn", "Harriet", "4B", "\"4242\""]);
    let after = Window::on(&shelf);
    assert_eq!(
        (after.workspace.classes.len(), after.workspace.printed.len(), after.goes().len()),
        (1, 1, 3)
    );
}

#[test]
fn results_that_two_pupils_name_holds_go_with_the_last_of_them() {
    let (shelf, mut window, _) = busy_desk();
    for is_left in [true, false] {
        window.workspace.erase(&Doomed::Person(window.who("Amy Lee")));
        window.save();
        assert_eq!(window.goes().contains(&"4B, Amy Lee:".into()), is_left);
    }
    assert_nowhere(&shelf, &["Amy"]);
}

#[test]
fn every_erasing_is_undone_whole_with_what_only_another_window_had_written() {
    let whole = |shelf: &Arc<Memory>| {
        let window = Window::on(shelf);
        let printed = window.workspace.printed.iter();
        let packs = printed.map(|line| Storage::read_sheets(&**shelf, line.id).unwrap().class);
        (
            window.goes(),
            window.class("4B"),
            Vec::from_iter(packs),
            window.workspace.pack.pack().class.clone(),
        )
    };
    let (shelf, mut window, _) = busy_desk();
    let before = whole(&shelf);
    let class = window.class("4B").id;
    for doomed in [
        Doomed::Person(window.who("Zebedee Marsh")),
        Doomed::Printed(window.workspace.printed[0].id),
        Doomed::Results(Some(class)),
        Doomed::Class(class),
    ] {
        window.workspace.erase(&doomed);
        window.save();
    }
    while window.workspace.last_erased().is_some() {
        window.workspace.undo_erasing();
        window.save();
    }
    assert_eq!(whole(&shelf), before);
}

#[test]
fn undoing_in_one_window_leaves_what_another_has_erased_too() {
    let (shelf, mut first, mut second) = busy_desk();
    for window in [&mut first, &mut second] {
        window.workspace.erase(&Doomed::Person(window.who("Zebedee Marsh")));
        window.save();
    }
    second.workspace.undo_erasing();
    second.save();
    assert_nowhere(&shelf, &["Zebedee"]);
}

#[test]
fn a_board_that_is_carried_on_after_starting_afresh_is_recorded_anew() {
    let (_, mut window, _) = busy_desk();
    let zebedee = window.who("Zebedee Marsh");
    window.workspace.erase(&Doomed::Results(zebedee.class));
    window.answer(&zebedee, "5");
    assert_eq!(window.goes()[..2], ["4B, Zebedee Marsh: 5", "6C, At the board:"]);
}
