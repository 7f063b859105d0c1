//! The desk and the backup that 0.2.0 wrote open whole. Their files are never edited.

use std::sync::Arc;

use pollster::FutureExt;

use super::{
    window::{Memory, Window},
    *,
};
use crate::phrase;

/// A line for each thing that a teacher would miss.
fn contents(shelf: &Arc<Memory>) -> String {
    let mut window = Window::on(shelf);
    assert_eq!(window.storage.take_troubles(), []);
    let workspace = &window.workspace;
    let mut lines = window.goes();
    for pupil in workspace.classes.iter().flat_map(|class| class.pupils()) {
        lines.push(format!("pupil {} {:?} {:?}", pupil.name, pupil.group, pupil.year));
    }
    for go in workspace.evidence.all() {
        lines.extend(go.overruling().map(|standing| format!("set to {}", standing.name())));
        lines.extend(go.from_pack.map(|pack| format!("handed in from {pack}")));
        if let Some(Says::Marked { marks, .. }) = go.says() {
            lines.extend(marks.iter().map(|mark| format!("marked {} {}", mark.slot, mark.wrote)));
        }
    }
    for line in &workspace.printed {
        let pack = Storage::read_sheets(&**shelf, line.id).unwrap().pack().unwrap();
        lines.push(format!("printed {} with {} links", line.id, line.tickets.len()));
        for (pupil, sheet) in pack.class.pupils.iter().zip(&pack.sheets) {
            let codes = phrase::joined(sheet.iter().filter_map(code::of), " ");
            let aim = pupil.assignment.as_ref().map(|assignment| &assignment.objective);
            lines.push(format!("sheet {} {aim:?} {codes}", pupil.name));
        }
    }
    lines.push(format!("{} boards", workspace.boards.all().len()));
    lines.push(format!("{} pupils' entries", workspace.work.len()));
    lines.push(format!("site {:?}", workspace.preferences.site));
    lines.sort();
    lines.join("\n")
}

fn released(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/desks").join(name);
    fs::read_to_string(path).unwrap().replace('\r', "")
}

#[test]
fn the_desk_opens_whole() {
    let shelf = Arc::new(Memory::default());
    shelf.add_released("format-3", "desk-v3");
    assert_eq!(contents(&shelf), released("format-3-contents.txt").trim_end());
}

#[test]
fn its_backup_gives_a_new_computer_the_same() {
    let text = released("format-3-backup.ron");
    let backup = Backup::from_text(&text, &Default::default()).block_on().unwrap();
    let shelf = Arc::new(Memory::default());
    let mut window = Window::on(&shelf);
    backup.merge_into(&mut window.workspace, false);
    window.save();
    assert_eq!(contents(&shelf), released("format-3-contents.txt").trim_end());
}
