//! What a screen can ask to have done. No screen changes anything but its own state.

use std::path::PathBuf;

use super::screens::Place;
use crate::{
    engine::{Game, Kind},
    pack::{Answers, Change, Choice},
    play::{History, Jottings, Press},
    store::{ClassList, Id, Outcome, Preferences},
};

pub enum Action {
    GoTo(Place),
    /// With the pack that Print would show.
    StartPupilMode,
    ToggleFullScreen,
    SetPreferences(Preferences),

    Press(Press),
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
    /// With the class whose result it is.
    Note(Option<Id>, Outcome),
    ClearResults(Option<Id>),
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
    ForgetPrinted(Id),
    PrintFor(Id),
    KeepClass(ClassList),
    DeleteClass(Id),

    Export(Export),
    SavePack(Saving),
    SaveBoard(Saving),
    SaveResults(Saving),
    ChooseSave,
    ChooseClassList,
    ChooseLogo,
    OpenFile(PathBuf),
}

impl Action {
    pub fn edit_pack(change: Change) -> Self {
        Self::EditPack(Box::new(change))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    WithDialog,
    Directly,
}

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
