//! All that the window keeps from one run to the next, as it holds it in memory.

mod classes;
mod erasing;
mod linked;
mod notes;
mod playing;

use std::{collections::BTreeMap, sync::Arc};

pub use erasing::Doomed;
pub use linked::Start;
pub use playing::{Seat, Turn, TurnState};

use super::{
    Boards, ClassList, Id, News, Preferences, PrintedPack, Record, SavedPack, erasure::Erased,
    evidence::Evidence, pupil_work::PupilWork,
};
use crate::{
    engine::Kind,
    pack::{Choice, Pack, PackEditor},
    play::History,
};

#[derive(Default)]
pub struct Workspace {
    pub preferences: Preferences,
    pub boards: Boards,
    pub pack: PackEditor,
    /// Puzzles that are being typed in, by kind and layout.
    pub forms: BTreeMap<String, History>,
    /// The oldest first.
    pub printed: Vec<Arc<PrintedPack>>,
    /// In the order of their names.
    pub classes: Vec<Arc<ClassList>>,
    pub evidence: Evidence,
    /// Who is playing in pupil mode.
    pub turn: Option<Turn>,
    /// A window on this desk is in pupil mode, or was when it closed.
    pub was_in_pupil_mode: bool,
    /// `None` until this window enters or leaves pupil mode.
    pupil_mode: Option<Record>,
    /// The packs of the lines that this window has added, in case the desk cannot be written.
    pub(super) sheets: BTreeMap<Id, Arc<SavedPack>>,
    pub(super) work: BTreeMap<Id, Arc<PupilWork>>,
    pub(super) erased: Erased,
    bin: erasing::Bin,
}

/// What there is to be saved. It is cheap to make, however many goes there are.
pub struct Snapshot {
    pub(super) records: Vec<Record>,
    /// A damaged file can be searched only by these.
    pub(super) erased_names: Vec<String>,
}

impl Workspace {
    /// Erasures come first, a pack before its line, and the settings last.
    pub fn snapshot(&self) -> Snapshot {
        let showing = self.boards.showing().map(|board| board.id);
        let mut records = Vec::from_iter(self.erased.acts().cloned().map(Record::Erasure));
        records.extend(self.classes.iter().cloned().map(Record::Class));
        records.extend(self.evidence.own_pages().iter().cloned().map(Record::Goes));
        records.extend(self.work.values().cloned().map(Record::Work));
        records.extend(self.boards.all().iter().cloned().map(Record::Board));
        records.extend(self.sheets.iter().map(|(&id, pack)| Record::Sheets(id, pack.clone())));
        records.extend(self.printed.iter().cloned().map(Record::Printed));
        records
            .extend(self.forms.iter().map(|(name, form)| Record::Form(name.clone(), form.clone())));
        records.extend(self.pupil_mode.clone());
        records.push(Record::Pack(self.pack.draft().clone()));
        records.push(Record::Settings(self.preferences.clone(), showing));
        Snapshot { records, erased_names: self.bin.names() }
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Found(record) => self.absorb(record),
            News::TakenOff(record) => match self.without_the_erased(record) {
                Some(Record::Goes(page)) => {
                    for go in Arc::unwrap_or_clone(page).goes {
                        self.evidence.add_again(go);
                    }
                }
                Some(Record::Pack(_)) | None => {}
                Some(record) => self.absorb(record),
            },
        }
    }

    /// Takes in a record that is on the desk.
    pub(super) fn absorb(&mut self, record: Record) {
        let Some(mut record) = self.without_the_erased(record) else { return };
        if let Some(mut ours) = self.version_of(&record) {
            ours.join(&record);
            record = ours;
        }
        match record {
            Record::Settings(preferences, _) => {
                self.preferences = preferences;
                self.preferences.class.take_if(|class| self.erased.has(*class));
            }
            Record::PupilMode(turn) => self.was_in_pupil_mode = turn.is_some(),
            Record::Board(board) => self.boards.absorb(board),
            Record::Pack(draft) => self.pack.adopt(draft),
            Record::Form(name, history) => drop(self.forms.insert(name, history)),
            Record::Sheets(id, pack) => drop(self.sheets.insert(id, pack)),
            Record::Work(work) => drop(self.work.insert(work.who.id(), work)),
            Record::Printed(printed) => {
                self.printed.retain(|other| other.id != printed.id);
                self.printed.push(printed);
                self.printed.sort_by_key(|kept| kept.when);
            }
            Record::Class(class) => {
                self.classes.retain(|other| other.id != class.id);
                self.classes.push(class);
                self.classes.sort_by_cached_key(|class| (class.label().to_lowercase(), class.id));
            }
            Record::Goes(page) => {
                for go in Arc::unwrap_or_clone(page).goes {
                    self.evidence.learn(go);
                }
            }
            Record::Erasure(act) => {
                if self.erased.absorb(&act) {
                    self.obey_the_erasures();
                }
            }
        }
    }

    /// Takes in a record from outside the desk, which is to be written. It replaces nothing.
    pub(super) fn take_in(&mut self, record: Record) {
        match self.without_the_erased(record) {
            Some(Record::Goes(page)) => {
                for go in Arc::unwrap_or_clone(page).goes {
                    self.evidence.add(go);
                }
            }
            Some(Record::Board(board)) => self.boards.add(board),
            Some(Record::Form(name, history)) => drop(self.forms.entry(name).or_insert(history)),
            Some(Record::Pack(draft)) if draft.adds_to(self.pack.draft()) => {
                for record in Record::as_printed(&draft.pack) {
                    self.take_in(record);
                }
            }
            Some(Record::Pack(_) | Record::Settings(..) | Record::PupilMode(_)) | None => {}
            Some(record) => self.absorb(record),
        }
    }

    /// This window's own copy of a record that can be joined.
    fn version_of(&self, record: &Record) -> Option<Record> {
        Some(match record {
            Record::Class(class) => {
                Record::Class(self.classes.iter().find(|kept| kept.id == class.id)?.clone())
            }
            Record::Printed(line) => {
                Record::Printed(self.printed.iter().find(|kept| kept.id == line.id)?.clone())
            }
            Record::Sheets(id, _) => Record::Sheets(*id, self.sheets.get(id)?.clone()),
            Record::Work(work) => Record::Work(self.work.get(&work.who.id())?.clone()),
            _ => return None,
        })
    }

    /// What was last asked of a kind.
    pub fn last_choice(&self, kind: &'static Kind) -> Choice {
        Choice {
            kind,
            request: self.preferences.requests.get(kind.info.id).cloned().unwrap_or_default(),
        }
    }

    /// What makes more puzzles like the one on the board.
    pub fn choice_on_board(&self) -> Option<Choice> {
        let game = &self.boards.current()?.game;
        let kept = self.last_choice(game.kind);
        // The kept request leaves unchosen settings free to follow the level, so it is the better.
        match game.origin.as_ref().map(|origin| origin.recipe.request()) {
            Some(request) if request != kept.recipe().request() => Some(Choice { request, ..kept }),
            _ => Some(kept),
        }
    }

    pub fn find_printed(&self, id: Id) -> Option<&PrintedPack> {
        self.printed.iter().map(Arc::as_ref).find(|printed| printed.id == id)
    }

    /// The pack of a printed line, if this window holds it.
    pub fn held_sheets(&self, id: Id) -> Option<Arc<SavedPack>> {
        self.sheets.get(&id).cloned()
    }

    /// A pack that is printed again is listed again, though its line was deleted.
    pub fn note_printed(&mut self, pack: &Pack) {
        self.restore(&[PrintedPack::of(pack).id].into());
        for record in Record::as_printed(pack) {
            self.absorb(record);
        }
    }
}
