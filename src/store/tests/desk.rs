//! The desk loses nothing: not to damage, a second window, an old format or a full list.

use std::path::PathBuf;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::{
    engine::Progress,
    pack::{Change, Class, Draft, Pupil},
    refusal::Refusal,
};

const FORMAT_1: &str = include_str!("../../../tests/desks/format-1.ron");

fn open(folder: &TempDir) -> (Storage, Workspace, Vec<Refusal>) {
    let mut troubles = Vec::new();
    let (storage, workspace) = Storage::open(folder.path(), &mut troubles);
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
    for record in storage.news(&mut Vec::new()) {
        workspace.absorb(record);
    }
}

#[test]
fn a_desk_of_format_1_opens_whole_and_stays_until_the_new_one_is_written() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, first, troubles) = open(&folder);
    assert!(troubles.is_empty() && folder.path().join("desk-1.ron").exists());
    storage.save(&first).unwrap();
    assert_eq!(files_in(&folder, ""), [folder.path().join("desk")]);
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
    fs::write(folder.path().join("desk"), "a file in the folder's way").unwrap();
    let (mut storage, workspace, _) = open(&folder);
    assert_eq!(workspace.boards.all().len(), 3);
    assert!(storage.save(&workspace).is_err());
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
    storage.save(&workspace).unwrap();
    assert_eq!(fs::read_to_string(&files_in(&folder, "desk/set aside")[0]).unwrap(), damaged);
}

#[test]
fn a_damaged_file_is_set_aside_once_and_a_damaged_pack_keeps_its_class() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, workspace, _) = open(&folder);
    storage.save(&workspace).unwrap();
    fs::write(&files_in(&folder, "desk/boards")[0], "(format: 2, hol").unwrap();
    let pack = folder.path().join("desk/pack.ron");
    fs::write(&pack, fs::read_to_string(&pack).unwrap().replace("\"pyramid\"", "\"prism\""))
        .unwrap();
    for expected in [2, 0] {
        let (mut storage, workspace, troubles) = open(&folder);
        assert_eq!(
            (troubles.len(), workspace.boards.all().len(), names(&workspace).len()),
            (expected, 2, 3)
        );
        storage.save(&workspace).unwrap();
    }
    assert_eq!(files_in(&folder, "desk/set aside").len(), 2);
}

#[test]
fn the_desks_of_old_second_windows_are_found() {
    let folder = with_old_desk(FORMAT_1);
    let second = FORMAT_1.replace("Amy", "Zoe").replace("seconds: 0", "seconds: 7");
    fs::write(folder.path().join("desk-2.ron"), second).unwrap();
    let (_, workspace, _) = open(&folder);
    assert_eq!((workspace.boards.all().len(), names(&workspace)[0]), (6, "Amy"));
    assert_eq!((workspace.classes[0].pupils[0].name.as_str(), workspace.printed.len()), ("Zoe", 2));
}

#[test]
fn work_in_a_second_window_turns_up_in_the_first() {
    let folder = tempdir().unwrap();
    let (mut first, mut ours, _) = open(&folder);
    ours.boards.bring(Session::new(pyramids(1).remove(0)));
    first.save(&ours).unwrap();
    let (mut second, mut theirs, _) = open(&folder);
    type_in(&mut theirs, '1');
    theirs.boards.bring(Session::new(pyramids(2).remove(1)));
    second.save(&theirs).unwrap();
    catch_up(&mut first, &mut ours);
    assert_eq!(ours.boards.all().len(), 2);
    assert_eq!(ours.boards.current().unwrap().editor.history().moves.len(), 1);
}

#[test]
fn two_windows_that_change_one_board_or_pack_keep_both_versions() {
    let folder = with_old_desk(FORMAT_1);
    let (mut storage, workspace, _) = open(&folder);
    storage.save(&workspace).unwrap();
    for (digit, (mut storage, mut workspace, _)) in
        ['1', '2'].into_iter().zip([open(&folder), open(&folder)])
    {
        type_in(&mut workspace, digit);
        let pupils = vec![Pupil { name: digit.into(), ..Pupil::default() }];
        let class = Change::Class(Class { pupils, ..Class::default() });
        let draft: Draft = workspace.pack.draft().changed(class, "", &Progress::default()).unwrap();
        workspace.pack.adopt(draft.into());
        storage.save(&workspace).unwrap();
    }
    let (_, both, _) = open(&folder);
    assert_eq!((both.boards.all().len(), names(&both)), (4, vec!["2"]));
    let other = Storage::printed_pack(Some(folder.path()), both.printed.last().unwrap()).unwrap();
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
