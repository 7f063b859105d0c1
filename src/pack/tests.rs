use pollster::FutureExt;

use std::collections::HashSet;

use super::*;
use crate::{
    engine::{Level, Request},
    puzzles::find,
};

fn order(year: u8, values: &[(&str, u64)], count: usize) -> Order {
    let values = values.iter().map(|&(key, value)| (key.to_owned(), value)).collect();
    let request = Request { year: Some(year), values, ..Request::default() };
    let choice = Choice { kind: find("pyramid").unwrap(), request };
    Order { count, seed: "g".into(), exact: true, ..Order::like(choice) }
}

fn class(names: &[&str]) -> Change {
    let pupils = names.iter().map(|&name| Pupil { name: name.into(), ..Pupil::default() });
    Change::Class(Class { pupils: pupils.collect(), different: true, ..Class::default() })
}

fn apply(editor: &mut PackEditor, change: Change) -> Result<()> {
    let base = editor.draft().clone();
    editor.commit(
        &base,
        base.changed(change, "fresh", &Progress::default()).block_on()?,
        Cause::Press,
    )
}

fn edited(changes: impl IntoIterator<Item = Change>) -> PackEditor {
    let mut editor = PackEditor::default();
    for change in changes {
        apply(&mut editor, change).unwrap();
    }
    editor
}

fn three_pupils() -> PackEditor {
    edited([Change::Order(order(4, &[], 4), None), class(&["Amy", "Ben", "Cara"])])
}

fn sheets(editor: &PackEditor) -> Vec<Vec<u64>> {
    editor.pack().sheets.iter().map(|sheet| sheet.iter().map(Game::fingerprint).collect()).collect()
}

fn sheets_with_a_repeat(editor: &PackEditor) -> usize {
    let solutions =
        |sheet: &[Game]| HashSet::<_>::from_iter(sheet.iter().map(Game::solution_fingerprint));
    editor
        .pack()
        .different_sheets()
        .into_iter()
        .filter(|sheet| solutions(sheet).len() < sheet.len())
        .count()
}

#[test]
fn no_pupil_has_the_same_wall_twice() {
    let editor = edited([class(&[""; 30]), Change::Order(order(1, &[], 6), None)]);
    assert_eq!(editor.pack().repeats(), None);
    assert_eq!(sheets_with_a_repeat(&editor), 0);
}

#[test]
fn a_small_pool_is_shared_between_pupils_before_a_solution_is_repeated() {
    // Three bottom bricks of 1 or 2 make eight walls.
    let tiny = |count| Change::Order(order(1, &[("largest", 2)], count), None);
    let shared = edited([class(&[""; 30]), tiny(8)]);
    assert_eq!(sheets_with_a_repeat(&shared), 0);
    assert!(shared.pack().repeats().unwrap().contains("some pupils share"));
    assert!(edited([tiny(9)]).pack().repeats().unwrap().contains("the same answers"));
}

#[test]
fn pupils_keep_their_own_puzzles_when_the_class_changes() {
    let mut editor = three_pupils();
    let before = sheets(&editor);
    apply(&mut editor, class(&["Ben", "Cara"])).unwrap();
    assert_eq!(sheets(&editor), before[1..]);
    apply(&mut editor, class(&["Ben", "Carla"])).unwrap();
    assert_eq!(sheets(&editor), before[1..], "a mended name is the same pupil");
    apply(&mut editor, class(&["Zoe", "Carla", "Ben"])).unwrap();
    let after = sheets(&editor);
    assert_eq!([&after[1], &after[2]], [&before[2], &before[1]]);
    assert_eq!(HashSet::<_>::from_iter(after.concat()).len(), 12);
}

#[test]
fn pupils_keep_their_other_puzzles_when_one_changes() {
    let mut editor = three_pupils();
    let before = sheets(&editor);
    for change in [Change::Replace(0), Change::Exchange(1, 2), Change::Remove(3)] {
        apply(&mut editor, change).unwrap();
    }
    for (old, new) in before.iter().zip(sheets(&editor)) {
        assert!(!before.concat().contains(&new[0]));
        assert_eq!(new[1..], [old[2], old[1]]);
    }
}

#[test]
fn undo_takes_back_one_whole_change_at_a_time() {
    let mut editor = three_pupils();
    let first = sheets(&editor);
    let other = Order { levels: Levels::only(Level::Easy), ..order(2, &[], 2) };
    apply(&mut editor, Change::Order(other, Some("Week 2".into()))).unwrap();
    apply(&mut editor, class(&["Dev"])).unwrap();
    editor.undo();
    assert_eq!((editor.pack().title(), editor.pack().class.pupils.len()), ("Week 2", 3));
    editor.undo();
    assert_eq!((editor.pack().title(), sheets(&editor)), ("Number Pyramid", first));
    editor.redo();
    editor.redo();
    assert_eq!((editor.pack().games.len(), editor.pack().class.pupils.len()), (2, 1));
}

#[test]
fn a_change_that_fails_or_comes_late_changes_nothing() {
    let mut editor = three_pupils();
    let base = editor.draft().clone();
    let impossible = Change::Order(order(1, &[("largest", 1)], 40), Some("Never".into()));
    assert!(
        apply(&mut editor, impossible).is_err() && apply(&mut editor, Change::Remove(9)).is_err()
    );
    assert!(Arc::ptr_eq(&base, editor.draft()));
    let slow = base.changed(Change::Replace(0), "fresh", &Progress::default()).block_on().unwrap();
    apply(&mut editor, Change::Remove(0)).unwrap();
    assert!(editor.commit(&base, slow, Cause::Press).is_err());
    assert_eq!(editor.pack().games.len(), 3);
}

#[test]
fn opening_a_pack_keeps_the_class() {
    let mut editor = three_pupils();
    let pack = edited([Change::Order(order(2, &[], 2), None)]).pack().clone();
    apply(&mut editor, Change::Open(Box::new(pack), None)).unwrap();
    assert_eq!(Vec::from_iter(sheets(&editor).iter().map(Vec::len)), [2, 2, 2]);
}

#[test]
fn a_pupil_gets_the_numbers_of_the_year_that_they_work_at_or_the_nearest() {
    let pupil = |name: &str, year| Pupil { name: name.into(), year, ..Pupil::default() };
    let class = Class {
        pupils: vec![pupil("Amy", Some(3)), pupil("Ben", None), pupil("Cy", Some(6))],
        ..Class::default()
    };
    let mut order = order(6, &[], 2);
    let whole = edited([Change::Class(class.clone()), Change::Order(order.clone(), None)]);
    let pack = whole.pack();
    assert_eq!(
        Vec::from_iter(pack.sheets.iter().map(|sheet| sheet[1].year())),
        [3, 6, 6].map(Some)
    );
    let solved = pack.sheets[0][0].solved().unwrap();
    assert!(solved.slots().all(|slot| solved.number(slot).unwrap().value <= 1000.into()));
    assert!(pack.different_sheets().len() == 2 && pack.warnings(Naming::ByName).is_empty());
    order.choices[0].request.mode = Some("decimal".into());
    let warnings =
        edited([Change::Class(class), Change::Order(order, None)]).pack().warnings(Naming::ByName);
    assert!(
        warnings[0].contains("has no Year 3, so an earlier step")
            && warnings[0].ends_with("for Amy"),
        "{warnings:?}"
    );
}

#[test]
fn a_times_table_grid_comes_under_times_tables() {
    let request = Request { year: Some(4), ..Request::default() };
    let order = Order::like(Choice { kind: find("times-grid").unwrap(), request });
    assert_eq!(
        edited([Change::Order(order, None)]).pack().objective(),
        "All the tables, to 12 × 12"
    );
}

#[test]
fn the_objective_comes_from_the_puzzles_until_it_is_changed() {
    let mut pack = edited([Change::Order(order(2, &[("exchange", 1)], 2), None)]).pack().clone();
    assert_eq!(pack.objective(), "Add and subtract to 100, with no exchange");
    pack.print.objective = Some(" Bonds ".into());
    assert_eq!(pack.objective(), "Bonds");
}

#[test]
fn a_heading_claims_only_what_is_on_the_sheet() {
    for (kind, mode, year, heading) in [
        ("chart", "bar", 6, "Statistics"),
        ("treasure", "first-quadrant", 5, "Shape and position"),
        ("treasure", "route", 5, "Translate points on a grid"),
        ("pyramid", "algebra", 6, "Find a missing number that is written as a letter"),
        ("region-sums", "coins", 3, "Money and time"),
        ("answer-maze", "percent", 5, "Find simple percentages of amounts"),
        ("sudoku", "classic", 4, "Reasoning"),
    ] {
        let request = Request {
            mode: Some(mode.into()),
            year: Some(year),
            level: Level::Easy,
            ..Request::default()
        };
        let order = Order::like(Choice { kind: find(kind).unwrap(), request });
        assert_eq!(edited([Change::Order(order, None)]).pack().objective(), heading);
    }
}
