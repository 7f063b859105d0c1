//! The desk loses nothing: not to damage, a second window, an old format or a full list.

use std::{path::PathBuf, sync::Arc};

use pollster::FutureExt;

use tempfile::{TempDir, tempdir};

use super::{
    window::{Memory, Window},
    *,
};
use crate::{
    engine::Progress,
    pack::{Change, Class, PackDraft, Pupil},
    refusal::Refusal,
};

const FORMAT_1: &str = include_str!("../../../tests/desks/format-1.ron");

fn open(folder: &TempDir) -> (Storage, Workspace, Vec<Refusal>) {
    let (mut storage, workspace) = Storage::open(Arc::new(Folder::at(folder.path()).swept()));
    let troubles = storage.take_troubles();
    (storage, workspace, troubles)
}

fn with_old_desk(text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("desk-1.ron"), text).unwrap();
    folder
}

fn files_in(folder: &TempDir, inner: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.path().join(inner)).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn names(workspace: &Workspace) -> Vec<&str> {
    workspace.pack.pack().class.pupils.iter().map(|pupil| pupil.name.as_str()).collect()
}

fn codes(pack: &Pack) -> Vec<String> {
    pack.sheets.iter().flat_map(|sheet| sheet.iter().filter_map(code::of)).collect()
}

fn type_in(workspace: &mut Workspace, digit: char) {
    let session = workspace.boards.current_mut().unwrap();
    for input in [Input::Next, Input::Character(digit), Input::Enter] {
        session.input(input);
    }
}

fn catch_up(storage: &mut Storage, workspace: &mut Workspace) {
    storage.look_for_news();
    storage.take_news().into_iter().for_each(|news| workspace.hear(news));
}

#[test]
fn a_desk_of_format_1_opens_whole_and_stays_until_the_new_one_is_written() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, first, troubles) = open(&folder);
    assert!(troubles.is_empty() && folder.path().join("desk-1.ron").exists());
    storage.save(&first.snapshot()).unwrap();
    assert_eq!(files_in(&folder, ""), [folder.path().join("desk-v3")]);
    for workspace in [first, open(&folder).1] {
        let kinds = workspace.boards.all().iter().map(|kept| kept.session.game.kind.info.id);
        assert_eq!(Vec::from_iter(kinds), ["killer", "pyramid", "pyramid"]);
        let board = workspace.boards.current().unwrap();
        assert_eq!(code::of(&board.game).unwrap(), "0A228-NJZK1-4HH5");
        assert!(!board.is_untouched());
        assert_eq!(workspace.forms["pyramid, 3 rows"].moves.len(), 1);
        assert_eq!(workspace.preferences.recent_files.len(), 2);
        assert_eq!(names(&workspace), ["Amy", "Ben", "Cara"]);
        // As a82d1c7 printed them.
        let pinned = include_str!("../../../tests/desks/format-1-codes.txt");
        assert_eq!(codes(workspace.pack.pack()), Vec::from_iter(pinned.lines()));
    }
}

#[test]
fn a_folder_that_cannot_be_written_still_opens_its_desk() {
    let folder = with_old_desk(FORMAT_1);
    fs::write(folder.path().join("desk-v3"), "a file in the folder's way").unwrap();
    let (mut storage, workspace, _) = open(&folder);
    assert_eq!(workspace.boards.all().len(), 3);
    assert!(storage.save(&workspace.snapshot()).is_err());
    assert_eq!(fs::read_to_string(folder.path().join("desk-1.ron")).unwrap(), FORMAT_1);
}

#[test]
fn an_unknown_code_costs_only_the_code_and_a_damaged_board_only_that_board() {
    let damaged = FORMAT_1.replacen("0A228-NJZK1-4HH5", "ZZZZ-ZZZZ-ZZZZ", 1).replacen(
        "\"killer\"",
        "\"kilter\"",
        1,
    );
    let folder = with_old_desk(&damaged);
    let (mut storage, workspace, troubles) = open(&folder);
    assert_eq!((workspace.boards.all().len(), names(&workspace).len()), (2, 3));
    assert!(workspace.boards.current().unwrap().game.origin.is_none());
    assert!(matches!(&troubles[..], [only] if only.0.contains("board 1")), "{troubles:?}");
    storage.save(&workspace.snapshot()).unwrap();
    assert_eq!(fs::read_to_string(&files_in(&folder, "desk-v3/set aside")[0]).unwrap(), damaged);
}

#[test]
fn a_damaged_file_is_set_aside_once_and_a_damaged_pack_keeps_its_class() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, workspace, _) = open(&folder);
    storage.save(&workspace.snapshot()).unwrap();
    fs::write(&files_in(&folder, "desk-v3/boards")[0], "(format: 3, hol").unwrap();
    let pack = folder.path().join("desk-v3/pack.ron");
    fs::write(&pack, fs::read_to_string(&pack).unwrap().replace("\"pyramid\"", "\"prism\""))
        .unwrap();
    for expected in [2, 0] {
        let (mut storage, workspace, troubles) = open(&folder);
        assert_eq!(
            (troubles.len(), workspace.boards.all().len(), names(&workspace).len()),
            (expected, 2, 3)
        );
        storage.save(&workspace.snapshot()).unwrap();
    }
    assert_eq!(files_in(&folder, "desk-v3/set aside").len(), 2);
}

#[test]
fn the_desks_of_old_second_windows_are_found() {
    let folder = with_old_desk(FORMAT_1);
    let second = FORMAT_1.replace("Amy", "Zoe").replace("seconds: 0", "seconds: 7");
    fs::write(folder.path().join("desk-2.ron"), second).unwrap();
    let (_, workspace, _) = open(&folder);
    assert_eq!((workspace.boards.all().len(), names(&workspace)[0]), (6, "Amy"));
    assert_eq!((workspace.classes[1].label(), workspace.printed.len()), ("Zoe's class".into(), 2));
}

#[test]
fn work_in_a_second_window_turns_up_in_the_first() {
    let folder = tempdir().unwrap();
    let (mut first, mut ours, _) = open(&folder);
    ours.boards.bring(Session::new(pyramids(1).remove(0)));
    first.save(&ours.snapshot()).unwrap();
    let (mut second, mut theirs, _) = open(&folder);
    type_in(&mut theirs, '1');
    theirs.boards.bring(Session::new(pyramids(2).remove(1)));
    second.save(&theirs.snapshot()).unwrap();
    catch_up(&mut first, &mut ours);
    assert_eq!(ours.boards.all().len(), 2);
    assert_eq!(ours.boards.current().unwrap().editor.history().moves.len(), 1);
}

#[test]
fn two_windows_that_change_one_board_or_pack_keep_both_versions() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, workspace, _) = open(&folder);
    storage.save(&workspace.snapshot()).unwrap();
    for (digit, (mut storage, mut workspace, _)) in
        ['1', '2'].into_iter().zip([open(&folder), open(&folder)])
    {
        type_in(&mut workspace, digit);
        let pupils = vec![Pupil { name: digit.into(), ..Pupil::default() }];
        let class = Change::Class(Class { pupils, ..Class::default() });
        let draft: PackDraft =
            workspace.pack.draft().changed(class, "", &Progress::default()).block_on().unwrap();
        workspace.pack.adopt(draft.into());
        storage.save(&workspace.snapshot()).unwrap();
    }
    let (_, both, _) = open(&folder);
    assert_eq!((both.boards.all().len(), names(&both)), (4, vec!["2"]));
    let other =
        Storage::read_sheets(&Folder::at(folder.path()), both.printed.last().unwrap().id).unwrap();
    assert_eq!(other.class.pupils[0].name, "1");
}

#[test]
fn no_half_done_board_goes_however_many_there_are() {
    let mut workspace = Workspace::default();
    let mut games = pyramids(270).into_iter().map(Session::new);
    for session in games.by_ref().take(120) {
        workspace.boards.bring(session);
        type_in(&mut workspace, '1');
        workspace.boards.show_earlier();
    }
    for session in games {
        workspace.boards.bring(session);
    }
    let half_done =
        workspace.boards.all().iter().filter(|kept| !kept.session.is_untouched()).count();
    assert!(half_done >= 119 && workspace.boards.all().len() == half_done + 100, "{half_done}");
}

#[test]
fn a_temporary_file_that_a_kill_left_is_swept_up_but_not_one_being_written() {
    let folder = tempdir().unwrap();
    let [left, busy, users] =
        [".brickworkAb12Cd", ".brickworkEf34Gh", ".brickwork notes"].map(|name| {
            let path = folder.path().join(name);
            fs::write(&path, "half").unwrap();
            path
        });
    let writer = fs::File::open(&busy).unwrap();
    writer.lock().unwrap();
    open(&folder);
    assert_eq!([&left, &busy, &users].map(|path| path.exists()), [false, true, true]);
    drop(writer);
    files::write(&folder.path().join("week.pdf"), b"sheet").unwrap();
    assert!(!busy.exists());
}

#[test]
fn nothing_is_dropped_for_being_old_and_a_move_writes_no_more_than_on_the_first_day() {
    let shelf = Arc::new(Memory::default());
    let mut window = Window::on(&shelf);
    window.add_class("4B", &["Amy"]);
    let amy = window.who("Amy");
    window.answer(&amy, "7");
    let first = window.workspace.evidence.all().next().unwrap().clone();
    for number in 0..2000 {
        window.workspace.evidence.add(Go { id: Id(number), ..first.clone() });
    }
    window.save();
    let before = shelf.files.lock().unwrap().clone();
    let mut window = Window::on(&shelf);
    assert_eq!(window.goes().len(), 2001);
    window.answer(&amy, "9");
    window.save();
    let after = shelf.files.lock().unwrap().clone();
    let written = after.iter().filter(|(name, bytes)| before.get(*name) != Some(bytes));
    assert!(written.map(|(_, bytes)| bytes.len()).sum::<usize>() < 4000);
}

#[test]
fn two_computers_keep_each_others_results_and_edits() {
    let shelf = Arc::new(Memory::default());
    let mut first = Window::on(&shelf);
    first.add_class("4B", &["Tom", "Zebedee"]);
    first.save();
    let mut second = Window::on(&shelf);
    let [tom, zebedee] = ["Tom", "Zebedee"].map(|name| first.who(name));
    first.answer(&zebedee, "7");
    // A name is typed a letter at a time, and passes through another pupil's.
    for name in ["", "T", "To", "Tom", "Tomm", "Tommy"] {
        first.rename(&zebedee, name);
    }
    first.save();
    second.answer(&tom, "9");
    let mut class = second.class("4B");
    class.member_mut(class.members()[1].id).unwrap().year.set(Some(3));
    second.workspace.keep_class(class);
    second.save();
    let both = Window::on(&shelf);
    assert_eq!(both.goes(), ["4B, Tom: 9", "4B, Tommy: 7"]);
    assert_eq!(both.class("4B").pupils()[1].year, Some(3));
}

#[test]
fn a_damaged_class_keeps_its_id_and_a_damaged_page_its_other_goes() {
    let shelf = Arc::new(Memory::default());
    let mut window = Window::on(&shelf);
    let class = window.add_class("4B", &["Amy", "Ben", "Cara"]);
    for name in ["Amy", "Ben", "Cara"] {
        window.answer(&window.who(name), &format!("{}0{}", name.len(), name.as_bytes()[0]));
    }
    window.print_for(class);
    let other = window.add_class("6C", &["Dev"]);
    window.deal_to(other);
    window.save();
    shelf.edit(&format!("desk-v3/classes/{class}.ron"), |text| {
        text[..text.find("Ben").unwrap()].into()
    });
    let page = shelf.holding("3065").into_iter().find(|name| name.contains("goes")).unwrap();
    shelf.edit(&page, |text| text.replace("\"3065\"", "3065"));
    for troubles in [2, 0] {
        let mut window = Window::on(&shelf);
        assert_eq!(window.storage.take_troubles().len(), troubles);
        assert_eq!((window.class("4B").id, window.class("4B").members().len()), (class, 3));
        assert_eq!(window.goes(), ["4B, Ben: 3066", "4B, Cara: 4067"]);
        window.save();
    }
    assert_eq!(shelf.names().iter().filter(|name| name.contains("set aside")).count(), 2);
}

#[test]
fn a_newer_releases_files_are_named_and_left_as_they_are() {
    let shelf = Arc::new(Memory::default());
    let names = ["desk-v3/pack.ron", "desk-v3/settings.ron", "desk/pack.ron", "desk/settings.ron"];
    for name in names {
        shelf.write(name, b"(format: 4, holds: Future)").unwrap();
    }
    let mut window = Window::on(&shelf);
    assert_eq!(window.storage.take_troubles().len(), 4);
    let class = window.add_class("4B", &["Amy"]);
    window.deal_to(class);
    window.workspace.preferences.timer = true;
    window.save();
    assert_eq!(shelf.holding("Future"), names);
    assert_eq!(Window::on(&shelf).workspace.classes.len(), 1);
}

#[test]
fn a_folder_that_vanishes_is_not_made_again_and_is_saved_to_when_it_comes_back() {
    let stick = tempdir().unwrap();
    let [saves, elsewhere] = ["saves", "pulled out"].map(|name| stick.path().join(name));
    let shelf = Arc::new(Folder::at(&saves));
    let mut window = Window::on(&shelf);
    window.save();
    fs::rename(&saves, &elsewhere).unwrap();
    window.add_class("4B", &["Amy"]);
    assert!(window.try_to_save().unwrap_err().0.contains("has gone") && !saves.exists());
    fs::rename(&elsewhere, &saves).unwrap();
    window.save();
    assert_eq!(Window::on(&shelf).workspace.classes.len(), 1);
}
