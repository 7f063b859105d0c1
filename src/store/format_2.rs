//! Taking in a desk of format 2: the `desk` folder, where pupils had no ids and results went by name.
//!
//! Everything gets the id that it would get on any computer, so the same work taken in twice is
//! there once, and what has been erased stays so.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    ClassList, Go, Id, Player, PrintedPack, Record, Shelf, Who, Workspace,
    class_list::{MIGRATED, id_by_name},
    evidence::GoPage,
    record::{BOARDS, CLASSES, FORMS, PACK, PACKS, PRINTED, SETTINGS, id_of, name_in},
    saved::{format_of, from_ron},
    storage::{Chore, SET_ASIDE},
};
use crate::{
    pack::{Class, PackDraft, Pupil},
    play::Misconception,
    puzzles::KINDS,
    refusal::{Refusal, Result, refusal},
};

pub const DESK: &str = "desk";

/// Old work on its way in. Its files go only once today's desk holds all of it.
pub struct Import<'a> {
    pub shelf: &'a dyn Shelf,
    /// Today's desk has no settings or pack of its own yet, so it takes the old ones.
    pub is_first: bool,
    pub workspace: &'a mut Workspace,
    pub chores: &'a mut Vec<Chore>,
    pub troubles: &'a mut Vec<Refusal>,
}

#[derive(Deserialize)]
struct OldClass {
    id: Id,
    name: String,
    pupils: Vec<Pupil>,
}

#[derive(Deserialize)]
struct OldResults {
    class: Option<Id>,
    outcomes: Vec<OldResult>,
}

#[derive(Deserialize)]
struct OldResult {
    id: Id,
    when: jiff::civil::DateTime,
    /// Empty for the class at the board.
    pupil: String,
    /// As the window showed it.
    kind: String,
    code: Option<String>,
    year: Option<u8>,
    stars: Option<u8>,
    hints: u32,
    seconds: u32,
    slips: Vec<Misconception>,
}

impl Import<'_> {
    pub fn format_2(&mut self) {
        let damaged = self.classes();
        for name in
            [BOARDS, FORMS].into_iter().flat_map(|folder| self.files_in(folder)).collect::<Vec<_>>()
        {
            if let Some(record) = self.record(&name) {
                self.workspace.take_in(record);
            }
        }
        self.printed_packs();
        self.pack_and_settings();
        // Before the results are shared out, so that they find their pupils.
        for class in damaged {
            self.workspace.mend_class(class, self.shelf);
        }
        for name in self.files_in("results") {
            if let Some(OldResults { class, outcomes }) = self.read(&name, from_ron) {
                let goes =
                    outcomes.into_iter().filter_map(|outcome| self.go(class, outcome)).collect();
                self.workspace.take_in(Record::Goes(Arc::new(GoPage { id: Id::fresh(), goes })));
            }
        }
        for file in self.shelf.list(&format!("{DESK}/{SET_ASIDE}")).unwrap_or_default() {
            self.set_aside(&file.name);
        }
    }

    /// Returns those whose files were damaged.
    fn classes(&mut self) -> Vec<Id> {
        let mut damaged = Vec::new();
        for name in self.files_in(CLASSES) {
            let chores = self.chores.len();
            match self.read(&name, from_ron) {
                Some(OldClass { id, name, pupils }) => {
                    let mut class = Class { pupils, list: Some(id.0), ..Class::default() };
                    if self.workspace.find_class(Some(id)).is_some() {
                        self.workspace.identify(&mut class);
                    }
                    self.workspace.keep_class(ClassList::of(id, &name, &class.pupils, MIGRATED));
                }
                None if self.chores.len() > chores => damaged.extend(id_of(&name)),
                None => {}
            }
        }
        for &id in &damaged {
            self.workspace.keep_class(ClassList::salvaged(id, ""));
        }
        damaged
    }

    fn printed_packs(&mut self) {
        let mut unlisted = self.files_in(PACKS);
        for name in self.files_in(PRINTED) {
            let Some(Record::Printed(mut line)) = self.record(&name) else { continue };
            let sheets = name_in(PACKS, line.id);
            unlisted.retain(|other| *other != sheets);
            if let Some(Record::Sheets(id, mut pack)) = self.record(&sheets) {
                let class = &mut Arc::make_mut(&mut pack).class;
                // Format 2 could list a pack under no class, and deleting the class then missed it.
                let likest = self.workspace.class_much_like(&class.pupils);
                class.list = class.list.or(likest.map(|list| list.id.0));
                self.workspace.identify(class);
                line = Arc::new(PrintedPack::clone(&line).printed_for(class));
                self.workspace.take_in(Record::Sheets(id, pack));
            }
            self.workspace.take_in(Record::Printed(line));
        }
        for name in unlisted {
            self.set_aside(&format!("{DESK}/{name}"));
        }
    }

    fn pack_and_settings(&mut self) {
        let text = self.shelf.read_text(&format!("{DESK}/{PACK}")).ok().flatten();
        let salvaged = || Record::salvaged(PACK, text.as_ref()?);
        if let Some(Record::Pack(draft)) = self.record(PACK).or_else(salvaged) {
            self.take_pack(Arc::unwrap_or_clone(draft));
        }
        if let Some(Record::Settings(preferences, showing)) = self.record(SETTINGS)
            && std::mem::take(&mut self.is_first)
        {
            self.workspace.absorb(Record::Settings(preferences, None));
            showing.into_iter().for_each(|board| self.workspace.boards.show(board));
        }
    }

    /// As the pack in hand, if there is none yet, and otherwise for the printed list.
    pub fn take_pack(&mut self, mut draft: PackDraft) {
        self.workspace.enrol(&mut draft.pack);
        let record = Record::Pack(Arc::new(draft));
        if self.is_first { self.workspace.absorb(record) } else { self.workspace.take_in(record) }
    }

    /// `None` if it is the go of someone who is erased.
    fn go(&self, class: Option<Id>, outcome: OldResult) -> Option<Go> {
        let OldResult { id, when, pupil, kind, code, year, stars, hints, seconds, slips } = outcome;
        let player = if pupil.is_empty() {
            Player::Board
        } else if let Some(class) = class {
            self.player(class, pupil)?
        } else {
            Player::Named(pupil.into())
        };
        let known = KINDS.iter().find(|known| known.info.name == kind);
        Some(Go {
            when,
            kind: known.map_or(kind.into(), |known| known.info.id.into()),
            code: code.map(Into::into),
            year,
            stars,
            hints,
            seconds,
            difficulties: slips,
            ..Go::empty(id, Who { class, player })
        })
    }

    /// The one pupil of this name, or else the name alone.
    fn player(&self, class: Id, name: String) -> Option<Player> {
        let workspace = &*self.workspace;
        let pupils = workspace.find_class(Some(class)).map(ClassList::pupils).unwrap_or_default();
        let is_member = |id: &Id| pupils.iter().any(|pupil| pupil.id == Some(id.0));
        let [first, second] = [0, 1].map(|earlier| workspace.id_for_name(class, &name, earlier));
        let has_been = |id: &Id| is_member(id) || workspace.erased.has(*id);
        let numbered = (0..pupils.len()).find(|&place| {
            pupils[place].name.is_empty() && pupils[place].name_or_number(place) == name
        });
        if let Some(id) = numbered.and_then(|place| pupils[place].id) {
            return Some(Player::Pupil(Id(id)));
        }
        if has_been(&first) && !has_been(&second) {
            return Some(Player::Pupil(first));
        }
        let is_erased = workspace.erased.has(id_by_name(class, &name, 0)) && !is_member(&second);
        (!is_erased).then(|| Player::Named(name.into()))
    }

    fn files_in(&self, folder: &str) -> Vec<String> {
        let listed = self.shelf.list(&format!("{DESK}/{folder}")).unwrap_or_default();
        let names = listed.into_iter().map(|file| file.name[DESK.len() + 1..].to_owned());
        let mut names = Vec::from_iter(names.filter(|name| id_of(name).is_some()));
        names.sort();
        names
    }

    /// For the files whose layout today's format has only added to.
    fn record(&mut self, name: &str) -> Option<Record> {
        self.read(name, |text| Record::from_text(name, text))
    }

    fn read<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let name = format!("{DESK}/{name}");
        let text =
            self.shelf.read_text(&name).map_err(|refusal| self.troubles.push(refusal)).ok()??;
        let whereabouts = self.shelf.whereabouts(&name);
        if let Some(format) = format_of(&text).filter(|&format| format > 2) {
            self.troubles.push(refusal!(
                "{whereabouts} is left as it is: a newer Brickwork saved it (format {format})"
            ));
            return None;
        }
        let read = parse(&text);
        match &read {
            Ok(_) => self.chores.push(Chore::Retire(name, Id::of(&text))),
            Err(refusal) => {
                self.troubles.push(refusal!(
                    "{whereabouts} goes into “set aside”, and the rest is safe: {refusal}"
                ));
                self.chores.push(Chore::SetAside(name, Id::of(&text)));
            }
        }
        read.ok()
    }

    fn set_aside(&mut self, name: &str) {
        if let Ok(Some(text)) = self.shelf.read_text(name) {
            self.chores.push(Chore::SetAside(name.into(), Id::of(&text)));
        }
    }
}
