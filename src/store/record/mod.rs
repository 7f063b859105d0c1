//! What one file of the desk holds, and how two versions of it are joined.

mod erasing;
mod text;

use std::sync::Arc;

pub use erasing::{Parted, draft_without};
pub use text::{class_alone, id_of};

use super::{
    ClassList, Id, KeptBoard, Preferences, PrintedPack, SavedPack, erasure::Erasure,
    evidence::GoPage, pupil_work::PupilWork,
};
use crate::{
    pack::{Pack, PackDraft},
    play::History,
};

pub const SETTINGS: &str = "settings.ron";
pub const PUPIL_MODE: &str = "pupil-mode.ron";
pub const PACK: &str = "pack.ron";
pub const BOARDS: &str = "boards";
pub const FORMS: &str = "forms";
pub const PRINTED: &str = "printed";
pub const PACKS: &str = "packs";
pub const CLASSES: &str = "classes";
pub const GOES: &str = "goes";
pub const WORK: &str = "work";
pub const ERASED: &str = "erased";

#[derive(Clone)]
pub enum Record {
    /// With the board that is showing.
    Settings(Preferences, Option<Id>),
    /// While a window is in pupil mode, an id that is new for each turn. It has a file of its own, so
    /// that another window's settings cannot end it.
    PupilMode(Option<Id>),
    Board(KeptBoard),
    Pack(Arc<PackDraft>),
    Form(String, History),
    Printed(Arc<PrintedPack>),
    /// The pack of the printed line that has this id.
    Sheets(Id, Arc<SavedPack>),
    Class(Arc<ClassList>),
    Goes(Arc<GoPage>),
    Work(Arc<PupilWork>),
    Erasure(Arc<Erasure>),
}

/// A file's path inside the desk.
pub fn name_in(folder: &str, id: Id) -> String {
    format!("{folder}/{id}.ron")
}

impl Record {
    /// A pack for the printed list, and its line.
    pub fn as_printed(pack: &Pack) -> [Self; 2] {
        let line = PrintedPack::of(pack);
        [Self::Sheets(line.id, Arc::new(SavedPack::of(pack))), Self::Printed(Arc::new(line))]
    }

    /// Its file's path inside the desk.
    pub fn name(&self) -> String {
        match self {
            Self::Settings(..) => SETTINGS.into(),
            Self::PupilMode(_) => PUPIL_MODE.into(),
            Self::Pack(_) => PACK.into(),
            Self::Board(board) => name_in(BOARDS, board.id),
            Self::Form(layout, _) => name_in(FORMS, Id::of(layout)),
            Self::Printed(printed) => name_in(PRINTED, printed.id),
            Self::Sheets(id, _) => name_in(PACKS, *id),
            Self::Class(class) => name_in(CLASSES, class.id),
            Self::Goes(page) => name_in(GOES, page.id),
            Self::Work(work) => name_in(WORK, work.who.id()),
            Self::Erasure(erasure) => name_in(ERASED, erasure.id),
        }
    }

    /// Whether one is an unchanged copy of the other, found without writing either out.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Settings(one, shown), Self::Settings(other, also)) => {
                one == other && shown == also
            }
            (Self::Board(one), Self::Board(other)) => {
                one.used == other.used && Arc::ptr_eq(&one.session, &other.session)
            }
            (Self::PupilMode(one), Self::PupilMode(other)) => one == other,
            (Self::Form(_, one), Self::Form(_, other)) => one == other,
            (Self::Pack(one), Self::Pack(other)) => Arc::ptr_eq(one, other),
            (Self::Printed(one), Self::Printed(other)) => Arc::ptr_eq(one, other),
            (Self::Sheets(_, one), Self::Sheets(_, other)) => Arc::ptr_eq(one, other),
            (Self::Class(one), Self::Class(other)) => Arc::ptr_eq(one, other),
            (Self::Goes(one), Self::Goes(other)) => Arc::ptr_eq(one, other),
            (Self::Work(one), Self::Work(other)) => Arc::ptr_eq(one, other),
            (Self::Erasure(one), Self::Erasure(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// Whether two versions of it make one that loses nothing.
    pub fn can_join(&self) -> bool {
        matches!(
            self,
            Self::Class(_) | Self::Work(_) | Self::Erasure(_) | Self::Printed(_) | Self::Sheets(..)
        )
    }

    pub fn join(&mut self, other: &Self) {
        match (self, other) {
            (Self::Class(ours), Self::Class(theirs)) => Arc::make_mut(ours).join(theirs),
            (Self::Work(ours), Self::Work(theirs)) => Arc::make_mut(ours).join(theirs),
            (Self::Erasure(ours), Self::Erasure(theirs)) => Arc::make_mut(ours).join(theirs),
            (Self::Printed(ours), Self::Printed(theirs)) => {
                let ours = Arc::make_mut(ours);
                // Printing the same puzzles for the same pupils again keeps the first date.
                ours.when = ours.when.min(theirs.when);
                let lacking =
                    Vec::from_iter(theirs.named.iter().filter(|id| !ours.named.contains(id)));
                ours.named.extend(lacking);
                ours.tickets.extend(&theirs.tickets);
            }
            (Self::Sheets(_, ours), Self::Sheets(_, theirs)) => {
                let pupils = Arc::make_mut(ours).class.pupils.iter_mut().zip(&theirs.class.pupils);
                for (blank, named) in
                    pupils.filter(|(ours, theirs)| ours.name.is_empty() && ours.id == theirs.id)
                {
                    blank.clone_from(named);
                }
            }
            _ => {}
        }
    }
}
