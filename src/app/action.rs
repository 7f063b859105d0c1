//! What a screen can ask to have done. No screen changes anything but its own state.

use std::sync::Arc;

use super::{FileSource, dialog::Dialog, screens::Place};
use crate::{
    engine::{Game, Kind},
    objectives::Objective,
    pack::{Answers, Change, Choice, Pack},
    play::{History, Jottings, Press},
    reason::Problem,
    store::{Backup, ClassList, Doomed, Go, Id, Preferences, Standing, Start, Who, link::Link},
};

pub enum Action {
    GoTo(Place),
    /// The picker, by topic or by kind.
    Pick {
        by_topic: bool,
    },
    /// Says what it will play, and how it is left.
    OfferPupilMode,
    /// With the pack that Print would show, for the chosen class.
    StartPupilMode,
    ToggleFullScreen,
    SetPreferences(Preferences),

    /// Puts a question to the teacher.
    Ask(Box<Dialog>),

    Press(Presser, Press),
    /// For the pupil in this place of the pack.
    BeginTurn(usize),
    MoveOn,
    EndTurn,
    Jot(Jottings),
    /// Reads the words aloud, or stops if it is reading.
    Speak(String),
    /// The timer has counted so many seconds.
    AddSeconds(u32),
    /// The next puzzle of the seed's run.
    NextPuzzle(Choice),
    /// The first puzzle that a seed gives. An empty seed is a fresh one.
    FirstPuzzle(Choice, String),
    /// Back to a half-finished board of this kind and mode, or else to a new one.
    TurnTo(Choice),
    EarlierPuzzle,
    ShowBoard(Id),
    Play(Box<Game>),
    /// Puts it on the board for a demonstration, and then comes back to this screen.
    Demonstrate(Box<Game>),
    PlayPackFrom(usize),
    Learn(Choice),
    TypeIn(Option<&'static Kind>),
    KeepForm(String, History),

    OpenPrint,
    EditPack(Box<Change>),
    /// As `EditPack`, from the text box of this name.
    TypeInPack(Box<Change>, &'static str),
    UndoPack,
    RedoPack,
    OpenPrinted(Id),
    /// With the deleted pupils that it names brought back, or else left out.
    OpenPack(Box<Pack>, Deleted),
    PrintFor(Id),
    OpenPrintFor(Id),
    KeepClass(ClassList),
    /// Opens a printed pack for marking.
    Mark(Id),
    Record(Vec<Go>),
    /// `None` goes back to the rule.
    Overrule(Who, &'static Objective, Option<Standing>),
    /// Puts it in Work it out, by the methods of this year.
    WorkOut(Box<Problem>, u8),
    /// On one child, or on the class.
    Report(Option<Who>, Saving),
    /// Asks first.
    OfferToErase(Doomed),
    Erase(Doomed),
    UndoErasing,

    Export(Export),
    SavePack(Saving),
    SaveBoard(Saving),
    SaveResults(Saving),
    SaveBackup(Saving),
    MergeBackup(Arc<Backup>, Deleted),
    ChooseSave,
    ChooseList,
    ChooseLogo,
    OpenFile(FileSource),
    /// The teacher has been warned of who may see them.
    KeepNames(Box<Action>),

    /// As a QR code for a room of tablets.
    ShowLink {
        is_for_the_pack: bool,
    },
    BeginLink(Link, Start),
    /// The child has handed in, and is leaving the tablet.
    FinishLink(Link),
    /// To this place of a link's puzzles, skipping none.
    TurnToPuzzle(usize),
    Share(String),
    /// From pasted text.
    TakeHandIns(String),
}

impl Action {
    pub fn edit_pack(change: Change) -> Self {
        Self::EditPack(Box::new(change))
    }
}

/// Whose board a press is on.
#[derive(Clone, Copy)]
pub enum Presser {
    Class,
    Pupil,
    Team(usize),
}

/// What becomes of deleted pupils that a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Deleted {
    StayDeleted,
    ComeBack,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    WithDialog,
    Directly,
}

#[derive(Clone, Copy)]
pub struct Export {
    pub what: Printable,
    pub saving: Saving,
    /// Opens it in the viewer, ready to print.
    pub then_print: bool,
}

#[derive(Clone, Copy)]
pub enum Printable {
    Pack,
    /// The puzzle on the board, with the pack's pages and class.
    Board,
    Printed(Id, Answers),
}
