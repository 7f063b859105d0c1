//! A backup holds the whole desk, and merging it only adds.

use std::sync::Arc;

use pollster::FutureExt;

use super::{
    window::{Memory, Window},
    *,
};

fn backup_of(shelf: &Arc<Memory>, window: &Window) -> Backup {
    let (backup, missing) = Backup::of(&window.workspace)
        .completed(Some(shelf.clone()), &Default::default())
        .block_on()
        .unwrap();
    assert_eq!(missing, []);
    Backup::from_text(&backup.to_text(&Default::default()).block_on().unwrap(), &Default::default())
        .block_on()
        .unwrap()
}

fn offer(backup: &Backup, shelf: &Arc<Memory>, window: &Window) -> Offer {
    backup
        .offer(Backup::of(&window.workspace), Some(shelf.clone()), &Default::default())
        .block_on()
        .unwrap()
}

fn used_desk() -> (Arc<Memory>, Window) {
    let shelf = Memory::of_format_2();
    let mut window = Window::on(&shelf);
    window.answer(&window.who("Tom Okafor"), "7");
    window.save();
    (shelf.clone(), Window::on(&shelf))
}

#[test]
fn a_new_computer_gets_everything_and_the_second_time_changes_nothing() {
    let (old_shelf, old) = used_desk();
    let backup = backup_of(&old_shelf, &old);
    let shelf = Arc::new(Memory::default());
    let mut new = Window::on(&shelf);
    assert_eq!(
        offer(&backup, &shelf, &new).adds,
        [
            "2 classes",
            "7 pupils",
            "8 results",
            "3 printed packs",
            "4 boards",
            "1 half-typed puzzle",
            "1 pupil's entries"
        ]
    );
    backup.clone().merge_into(&mut new.workspace, false);
    new.save();
    let mut new = Window::on(&shelf);
    assert_eq!((new.goes(), new.workspace.preferences.theme), (old.goes(), Theme::Dark));
    assert_eq!(new.workspace.pack.pack().class, old.workspace.pack.pack().class);
    assert!(
        new.workspace.printed.iter().all(|line| Storage::read_sheets(&*shelf, line.id).is_ok())
    );
    new.save();
    let before = shelf.files.lock().unwrap().clone();
    assert_eq!(offer(&backup, &shelf, &new).adds, [""; 0]);
    backup.merge_into(&mut new.workspace, false);
    new.save();
    assert!(*shelf.files.lock().unwrap() == before);
}

#[test]
fn the_deleted_come_back_only_when_asked_for_and_later_edits_stand() {
    let (shelf, mut window) = used_desk();
    let backup = backup_of(&shelf, &window);
    window.rename(&window.who("Siôn Pryce"), "Siôn P");
    window.workspace.erase(&Doomed::Person(window.who("Tom Okafor")));
    window.workspace.erase(&Doomed::Class(window.class("6C").id));
    window.save();
    let mut window = Window::on(&shelf);
    let Offer { adds, deleted } = offer(&backup, &shelf, &window);
    assert_eq!(adds, [""; 0]);
    assert_eq!(deleted, ["Tom Okafor of 4B", "6C (2 pupils)", "4 results", "1 printed pack"]);
    backup.clone().merge_into(&mut window.workspace, false);
    window.save();
    assert!(shelf.holding("Okafor").is_empty() && shelf.holding("Nowak").is_empty());
    backup.merge_into(&mut window.workspace, true);
    window.save();
    let window = Window::on(&shelf);
    assert!(window.goes().contains(&"4B, Tom Okafor: 7".into()) && window.goes().len() == 8);
    assert_eq!(window.class("4B").pupils()[4].name, "Siôn P");
}

#[test]
fn what_was_deleted_where_the_backup_was_made_is_not_deleted_here() {
    let (their_shelf, mut theirs) = used_desk();
    theirs.workspace.erase(&Doomed::Class(theirs.class("4B").id));
    let (_, mut ours) = used_desk();
    let before = ours.goes();
    backup_of(&their_shelf, &theirs).merge_into(&mut ours.workspace, false);
    assert_eq!((ours.goes(), ours.class("4B").members().len()), (before, 5));
}

#[test]
fn a_damaged_backup_is_refused_whole() {
    let (shelf, window) = used_desk();
    let text = backup_of(&shelf, &window).to_text(&Default::default()).block_on().unwrap();
    for damaged in [
        text[..text.len() - 9].to_owned(),
        text.replace("\"classes/", "\"../classes/"),
        text.replace("rank", "rink"),
    ] {
        assert!(Backup::from_text(&damaged, &Default::default()).block_on().is_err());
    }
}
