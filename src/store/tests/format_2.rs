//! The desk that 7ea506a wrote opens whole. Its files are never edited.

use std::sync::Arc;

use super::{
    window::{Memory, Window},
    *,
};
use crate::{pack::PupilGroup, phrase, play::Misconception};

const GOES: [&str; 7] = [
    "4B, Amy Lee:",
    "4B, Harriet Vane:",
    "4B, Tom Okafor:",
    "4B, Zebedee Marsh:",
    "6C, At the board:",
    "6C, At the board:",
    "No class, At the board:",
];

fn migrated() -> (Arc<Memory>, Window) {
    let shelf = Memory::of_format_2();
    let mut window = Window::on(&shelf);
    assert_eq!(window.storage.take_troubles(), []);
    window.save();
    (shelf, window)
}

#[test]
fn it_opens_whole_and_its_files_go_once_the_new_desk_is_written() {
    let (shelf, first) = migrated();
    assert!(shelf.names().iter().all(|name| name.starts_with("desk-v3/")));
    for window in [first, Window::on(&shelf)] {
        let workspace = &window.workspace;
        assert_eq!(
            (workspace.preferences.theme, workspace.preferences.keypad),
            (Theme::Dark, Side::Left)
        );
        assert_eq!((workspace.boards.all().len(), workspace.forms.len()), (4, 1));
        assert_eq!(workspace.boards.current().unwrap().jottings.strokes().count(), 2);
        let zebedee = &window.class("4B").pupils()[1];
        assert_eq!((zebedee.group, zebedee.year), (Some(PupilGroup::Support), Some(3)));
        assert_eq!(
            workspace.pack.pack().class,
            window.class("6C").in_place_of(&workspace.pack.pack().class)
        );
        assert_eq!(window.goes(), GOES);
        let mut printed = String::new();
        for line in &workspace.printed {
            let pack = Storage::read_sheets(&*shelf, line.id).unwrap().pack().unwrap();
            for (pupil, sheet) in pack.class.pupils.iter().zip(&pack.sheets) {
                printed += &format!(
                    "{}: {}\n",
                    pupil.name,
                    phrase::joined(sheet.iter().filter_map(code::of), " ")
                );
            }
        }
        assert!(
            printed.lines().eq(include_str!("../../../tests/desks/format-2-codes.txt").lines())
        );
    }
}

#[test]
fn a_result_goes_to_the_one_pupil_of_its_name_or_else_stays_under_the_name() {
    let (_, window) = migrated();
    let go_of = |name: &str| {
        window
            .workspace
            .evidence
            .all()
            .find(|go| window.workspace.name_of(&go.who) == name)
            .unwrap()
    };
    let toms = go_of("Tom Okafor");
    assert_eq!(
        (&toms.who, &*toms.kind, toms.stars),
        (&window.who("Tom Okafor"), "pyramid", Some(0))
    );
    assert_eq!(
        (toms.hints, toms.seconds, &toms.difficulties[..]),
        (12, 8, &[Misconception::Adding][..])
    );
    for name in ["Amy Lee", "Harriet Vane"] {
        assert_eq!(
            go_of(name).who,
            Who { class: Some(window.class("4B").id), player: Player::Named(name.into()) }
        );
    }
}

#[test]
fn every_computer_gives_its_pupils_the_same_ids() {
    let ids = Vec::from_iter(
        migrated().1.class("4B").members().iter().map(|member| member.id.to_string()),
    );
    assert_eq!(
        ids,
        [
            "4d943a2454f64795",
            "b0240793d0570b05",
            "88502ee5b5ce524e",
            "774b7bd55be8685a",
            "fe1366f5940f12c3"
        ]
    );
}

#[test]
fn its_files_stay_for_as_long_as_the_new_desk_cannot_be_written() {
    let shelf = Memory::of_format_2();
    let old = shelf.names();
    let mut window = Window::on(&shelf);
    *shelf.gremlin.lock().unwrap() = Some(crate::rng::Rng::from_number(1));
    assert!(window.try_to_save().is_err());
    assert!(old.iter().all(|name| shelf.names().contains(name)));
    assert_eq!(Window::on(&shelf).goes(), GOES);
}

#[test]
fn turning_up_again_it_adds_only_what_is_new_and_revives_nothing() {
    let (shelf, mut window) = migrated();
    let harriet =
        Who { class: Some(window.class("4B").id), player: Player::Named("Harriet Vane".into()) };
    window.rename(&window.who("Tom Okafor"), "Thomas");
    window.workspace.erase(&Doomed::Person(window.who("Zebedee Marsh")));
    window.workspace.erase(&Doomed::Person(harriet));
    window.workspace.erase(&Doomed::Class(window.class("6C").id));
    window.workspace.erase(&Doomed::Results(None));
    window.workspace.preferences.theme = Theme::Light;
    window.save();
    for _ in 0..2 {
        shelf.add_format_2();
        // The old release has been used again: each result of 4B's is a new one.
        shelf.edit("desk/results/2d5c63d8dbe06750.ron", |text| text.replace("id: 1", "id: "));
        let mut window = Window::on(&shelf);
        window.save();
        assert_eq!(window.goes(), ["4B, Amy Lee:", "4B, Amy Lee:", "4B, Thomas:", "4B, Thomas:"]);
        let workspace = &window.workspace;
        assert_eq!((workspace.classes.len(), window.class("4B").members().len()), (1, 4));
        assert_eq!((workspace.boards.all().len(), workspace.printed.len()), (4, 2));
        assert_eq!(workspace.preferences.theme, Theme::Light);
        for name in ["Zebedee", "Harriet", "Nowak"] {
            assert_eq!(shelf.holding(name), [""; 0], "{name}");
        }
    }
}

#[test]
fn a_damaged_class_comes_back_from_its_packs_with_its_results() {
    let shelf = Memory::of_format_2();
    shelf.edit("desk/classes/2d5c63d8dbe06750.ron", |text| text[..100].into());
    let window = Window::on(&shelf);
    assert_eq!(
        (window.goes(), window.class("4B").members().len()),
        (GOES.map(String::from).into(), 5)
    );
    assert!(window.workspace.evidence.all().any(|go| go.who == window.who("Tom Okafor")));
}
