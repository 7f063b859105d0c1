//! Codes, saves and files.

mod backup;
mod desk;
mod erasing;
mod format_2;
mod format_3;
mod two_windows;
mod window;

use crate::native::{Folder, files};
use std::{fs, path::Path};

use proptest::prelude::*;

use super::*;
use crate::{
    conformance::{games, seeded},
    engine::{Game, Level},
    pack::Pack,
    play::{Input, Session},
};

/// 17 over 9 and 8, over 4, 5 and 3.
pub fn small_pyramid() -> Game {
    crate::conformance::game_of(
        "pyramid",
        &serde_json::json!({ "rows": [[17], [9, null], [4, null, null]] }),
    )
}

fn pyramids(count: usize) -> Vec<Game> {
    games("pyramid", "fraction", Level::Standard, &[], count)
}

/// With a move made, a move undone, and a number half typed.
fn half_finished() -> Session {
    let mut session = Session::new(pyramids(1).remove(0));
    for text in ["1 1/2", "7"] {
        session.input(Input::Next);
        for character in text.chars() {
            session.input(Input::Character(character));
        }
        session.input(Input::Enter);
    }
    session.input(Input::Undo);
    session.input(Input::Character('4'));
    session
}

fn saved_board() -> String {
    Document::Board(Box::new(half_finished())).to_text().unwrap()
}

#[test]
fn a_code_opens_however_it_is_typed() {
    for game in pyramids(20) {
        let typed = code::of(&game)
            .unwrap()
            .to_lowercase()
            .replace('-', " ")
            .replace('0', "O")
            .replace('1', "l");
        assert_eq!(code::open(&typed).unwrap().fingerprint(), game.fingerprint());
    }
}

#[test]
fn one_wrong_missing_or_swapped_character_is_always_refused() {
    let right: Vec<char> = code::of(&pyramids(1)[0]).unwrap().replace('-', "").chars().collect();
    for place in 0..right.len() {
        let changed = code::ALPHABET
            .chars()
            .map(|wrong| [&right[..place], &[wrong], &right[place + 1..]].concat());
        let mut swapped = right.clone();
        swapped.swap(place, place.saturating_sub(1));
        for typed in changed
            .chain([swapped, [&right[..place], &right[place + 1..]].concat()])
            .filter(|typed| *typed != right)
        {
            assert!(code::open(&String::from_iter(typed)).is_err());
        }
    }
}

#[test]
fn a_board_comes_back_with_its_undo_history_and_code() {
    let before = half_finished();
    let text = saved_board();
    let Ok(Document::Board(after)) = Document::from_text(&text) else { panic!("{text}") };
    assert_eq!(after.editor.history(), before.editor.history());
    assert_eq!((after.editor.history().moves.len(), after.editor.history().undone.len()), (1, 1));
    assert_eq!(code::of(&after.game), code::of(&before.game));
}

#[test]
fn a_save_cut_off_at_any_length_is_refused() {
    let pack = Pack { games: pyramids(2), ..Pack::default() };
    for text in [saved_board(), Document::Pack(Box::new(pack)).to_text().unwrap()] {
        assert!(Document::from_text(&text).is_ok());
        for (length, _) in text.char_indices() {
            assert!(Document::from_text(&text[..length]).is_err(), "{length}");
        }
    }
}

#[test]
fn a_bad_file_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("monday.ron");
    for (from, to, said) in [
        ("format: 3", "format: 4, more: 1", "newer"),
        ("seconds", "secnods", "damaged"),
        ("slot: ", "slot: 99", "does not fit"),
    ] {
        let text = saved_board().replace(from, to);
        fs::write(&path, &text).unwrap();
        let refusal = crate::native::files::bring(&path)
            .and_then(|file| Document::open(&file))
            .err()
            .unwrap()
            .0;
        assert!(refusal.contains("monday.ron") && refusal.contains(said), "{refusal}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    fs::write(&path, format!("\u{feff}{}", saved_board().replace('\n', "\r\n"))).unwrap();
    assert!(
        crate::native::files::bring(&path).and_then(|file| Document::open(&file)).is_ok(),
        "Notepad's byte-order mark and line ends do no harm"
    );
}

#[test]
fn a_list_past_its_limit_is_refused_without_reading_the_rest() {
    let text =
        Document::Pack(Box::new(Pack { games: pyramids(1), ..Pack::default() })).to_text().unwrap();
    for (list, item, said) in [
        ("pupils: [", "(),", "a class has at most 200 pupils"),
        ("sheets: Some([", "[],", "a class has at most 200 pupils"),
        (
            "puzzles: [",
            "(kind: \"\", code: None, puzzle: \"\"),",
            "a pack holds at most 40 puzzles",
        ),
    ] {
        // What follows is not even RON, so it cannot have been read.
        let huge = text.replacen(list, &format!("{list}{}!!!", item.repeat(201)), 1);
        assert_eq!(Document::from_text(&huge).err().unwrap().0, said);
    }
}

#[test]
fn a_failed_write_is_reported_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("good.pdf");
    files::write(&path, b"good").unwrap();
    assert!(
        files::write(&path.join("under-a-file.pdf"), b"new")
            .unwrap_err()
            .0
            .contains("could not be written")
    );
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(files::write(&path, b"new").unwrap_err().0.contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"good");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_title_cannot_name_another_folder() {
    assert_eq!(brought::plain_name("../../Tŷ Siôn: $(4B)"), "Brickwork Tŷ Siôn 4B");
    assert_eq!(files::with_extension(Path::new("week 1.2"), "pdf"), Path::new("week 1.2.pdf"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_panics_a_reader(text in "\\PC{0,30}|[0-9A-Z-]{10,18}|[0-9./ £%,-]{0,24}") {
        prop_assert!(code::open(&text).is_err());
        prop_assert!(Document::from_text(&text).is_err());
        let reading = names::Table::of_text(&text).and_then(|table| table.read(&names::Answers::default()));
prop_assert!(reading.iter().flat_map(names::Reading::pupils).all(|pupil| !pupil.name.is_empty()));
        if let Ok(number) = text.parse::<crate::num::Num>() {
            prop_assert!(number.is_writable(), "{number:?}");
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_can_be_played(place: prop::sample::Index, patch in "[0-9]{1,22}|[ -~]") {
        let mut text = saved_board();
        let place = place.index(text.len());
        text.replace_range(place..=place, &patch);
        if let Ok(Document::Board(mut session)) = Document::from_text(&text) {
            for _ in 0..2000 {
session.hint();
}
            prop_assert!(session.is_finished() || !session.game.proof.as_ref().unwrap().explained);
        }
    }
}
