//! The screens. Each owns its state, reads the workspace, and returns what it wants done.

mod board;
mod class;
mod code;
mod demonstration;
mod editor;
mod hand_ins;
mod how_to_play;
mod link;
mod objectives;
mod options;
mod picker;
mod print;
mod pupil;
mod race;
mod saves;
mod settings;
mod shell;
mod tablets;
mod welcome;
mod work_it_out;

use egui::{Key, Rect, Ui};

pub use shell::Rooms;

use super::{
    Platform,
    action::Action,
    input::{Contact, keys},
    widgets::{Button, Icon, Toolbar},
    workers::Workers,
};
use crate::{engine::Game, pack::Choice, play::Direction, store::Workspace};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Board,
    Options,
    HowToPlay,
    WorkItOut,
    Race,
    /// A link, for a room of tablets.
    Tablets,
    Picker,
    Code,
    Editor,
    Saves,
    Print,
    /// The picker, adding to the pack.
    PackPicker,
    Classes,
    Mark,
    Map,
    Plan,
    Backup,
    HandIns,
    Settings,
    Pupil,
    /// A pupil's view of a link's puzzles.
    Link,
    /// A first start.
    Welcome,
}

impl Place {
    pub fn is_in_class(self) -> bool {
        matches!(
            self,
            Self::Classes | Self::Mark | Self::Map | Self::Plan | Self::Backup | Self::HandIns
        )
    }

    /// Nothing of the teacher's is in reach.
    pub fn is_for_pupils(self) -> bool {
        matches!(self, Self::Pupil | Self::Link)
    }

    /// Whether Tab, Space and the arrows belong to something other than its buttons.
    pub fn has_own_keys(self) -> bool {
        matches!(
            self,
            Self::Board
                | Self::HowToPlay
                | Self::WorkItOut
                | Self::Race
                | Self::Code
                | Self::Editor
                | Self::Pupil
                | Self::Link
        )
    }
}

#[derive(Default)]
pub struct Screens {
    place: Place,
    pub board: board::BoardScreen,
    pub options: options::Options,
    picker: picker::Picker,
    lesson: Option<how_to_play::HowToPlay>,
    pub print: print::PrintScreen,
    pub classes: class::ClassScreen,
    pub work_it_out: work_it_out::WorkItOut,
    code: code::CodeEntry,
    pub editor: editor::OwnPuzzle,
    saves: saves::Saves,
    pub race: race::Race,
    pupil: pupil::PupilMode,
    settings: settings::Settings,
    pub tablets: tablets::Tablets,
    pub link: link::LinkView,
    pub hand_ins: hand_ins::HandIns,
}

/// What a screen is given for one frame, and where it leaves its requests.
pub struct ScreenFrame<'a> {
    pub bar: Rect,
    pub body: Rect,
    pub workspace: &'a Workspace,
    pub workers: &'a Workers,
    pub platform: &'a dyn Platform,
    pub contacts: &'a [Contact],
    actions: Vec<Action>,
}

impl Screens {
    pub fn place(&self) -> Place {
        self.place
    }

    pub fn go_to(&mut self, place: Place) {
        match place {
            Place::Picker | Place::PackPicker => self.picker.open(place == Place::PackPicker),
            Place::Print if self.place != Place::PackPicker => self.print.start(),
            Place::Race => self.race.open(),
            Place::WorkItOut => self.work_it_out.open(),
            Place::Pupil => {
                self.pupil = pupil::PupilMode::default();
                self.board = board::BoardScreen::default();
            }
            Place::Settings => self.settings = settings::Settings::default(),
            Place::HandIns if self.place != place => self.hand_ins.forget_the_settled(),
            Place::Code => self.code = code::CodeEntry::default(),
            _ => {}
        }
        self.classes.leave(self.place, place);
        self.place = place;
    }

    pub fn teach(&mut self, example: Game, choice: Choice) {
        self.lesson = Some(how_to_play::HowToPlay::new(example, choice));
        self.place = Place::HowToPlay;
    }

    /// Changes whenever another puzzle, or none, comes into view.
    pub fn puzzle_on_show(&self, workspace: &Workspace) -> u64 {
        let showing = match self.place {
            Place::Board => workspace.boards.showing().map(|board| board.id.0),
            Place::Race => self.race.round_id(),
            Place::Pupil | Place::Link => {
                workspace.turn.as_ref().map(|turn| turn.who.id().0 ^ turn.place as u64)
            }
            _ => None,
        };
        showing.unwrap_or(0)
    }

    /// After a panic, to a screen other than the one that had it. Pupil mode goes back to its names.
    pub fn recover(&mut self) {
        let place = match self.place {
            Place::Picker => Place::Board,
            Place::Pupil | Place::Link => self.place,
            _ => Place::Picker,
        };
        *self = Self { place, link: std::mem::take(&mut self.link), ..Self::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rooms: &Rooms,
        workspace: &Workspace,
        (workers, platform): (&Workers, &dyn Platform),
        contacts: &[Contact],
    ) -> Vec<Action> {
        let mut frame = ScreenFrame {
            bar: rooms.bar,
            body: rooms.body,
            workspace,
            workers,
            platform,
            contacts,
            actions: Vec::new(),
        };
        let has_own_keys = self.place.has_own_keys() || self.classes.marking.is_open();
        shell::show(ui, rooms, (self.place, has_own_keys), &mut frame);
        match (self.place, &mut self.lesson) {
            (Place::Board, _) | (Place::HowToPlay, None) => self.board.show(ui, &mut frame),
            (Place::HowToPlay, Some(lesson)) => lesson.show(ui, &mut frame),
            (Place::WorkItOut, _) => self.work_it_out.show(ui, &mut frame),
            (Place::Options, _) => self.options.show(ui, &mut frame),
            (Place::Race, _) => self.race.show(ui, &mut frame),
            (Place::Picker | Place::PackPicker, _) => self.picker.show(ui, &mut frame),
            (Place::Code, _) => self.code.show(ui, &mut frame),
            (Place::Editor, _) => self.editor.show(ui, &mut frame),
            (Place::Saves, _) => self.saves.show(ui, &mut frame),
            (Place::Print, _) => self.print.show(ui, &mut frame),
            (
                place @ (Place::Classes | Place::Mark | Place::Map | Place::Plan | Place::Backup),
                _,
            ) => self.classes.show(ui, &mut frame, place),
            (Place::HandIns, _) => self.hand_ins.show(ui, &mut frame),
            (Place::Tablets, _) => self.tablets.show(ui, &mut frame),
            (Place::Link, _) => self.link.show(ui, &mut frame),
            (Place::Settings, _) => self.settings.show(ui, &mut frame),
            (Place::Pupil, _) => self.pupil.show(ui, &mut frame),
            (Place::Welcome, _) => welcome::show(ui, &mut frame),
        }
        frame.actions
    }
}

/// The way out of a screen that is reached from another.
fn back_button() -> Button {
    Button::new("Back").icon(Icon::Arrow(Direction::Left)).unfocusable()
}

/// A bar that leads back to the board.
fn bar_over_board(title: &str) -> Toolbar<Action> {
    let mut bar = Toolbar::default();
    bar.lead(back_button(), Action::GoTo(Place::Board));
    bar.title(title);
    bar
}

impl ScreenFrame<'_> {
    pub fn ask(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// The address of the browser version.
    pub fn site(&self) -> Option<String> {
        self.workspace.preferences.site.clone().or_else(|| self.platform.site())
    }

    pub fn speak(&mut self, words: Option<String>) {
        self.actions.extend(words.map(Action::Speak));
    }

    pub fn go_to(&mut self, place: Place) {
        self.ask(Action::GoTo(place));
    }

    /// Shows a bar whose buttons are all requests. Escape goes to the board.
    pub fn show_bar(&mut self, ui: &Ui, bar: Toolbar<Action>) {
        self.actions.extend(bar.show(ui, self.bar));
        if keys::pressed(ui.ctx(), &[Key::Escape]) {
            self.go_to(Place::Board);
        }
    }

    /// For as long as there is anything deleted to put back.
    pub fn put_back_button(&self) -> Option<Button> {
        let what = self.workspace.last_erased()?;
        Some(Button::new(format!("Put back {what}")).face("Put back").icon(Icon::Undo))
    }
}
