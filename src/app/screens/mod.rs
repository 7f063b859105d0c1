//! The screens. Each owns its state, reads the workspace, and returns what it wants done.

mod board;
mod classes;
mod code;
mod demonstration;
mod editor;
mod how_to_play;
mod menu;
mod options;
mod picker;
mod print;
mod pupil;
mod race;
mod results;
mod saves;
mod topics;

use egui::{Key, Rect, Ui, vec2};

use super::{
    action::Action,
    input::{Contact, keys},
    widgets::{Button, Icon, look, rows},
    workers::Workers,
};
use crate::{engine::Game, pack::Choice, play::Direction, scene::Ink, store::Workspace};

const BAR_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Board,
    Options,
    Picker,
    /// The picker, adding to the pack.
    PackPicker,
    HowToPlay,
    Print,
    Classes,
    Code,
    Editor,
    Saves,
    Menu,
    Race,
    Pupil,
    Results,
}

#[derive(Default)]
pub struct Screens {
    place: Place,
    pub board: board::BoardScreen,
    pub options: options::Options,
    picker: picker::Picker,
    lesson: Option<how_to_play::HowToPlay>,
    pub print: print::PrintScreen,
    pub classes: classes::Classes,
    code: code::CodeEntry,
    pub editor: editor::OwnPuzzle,
    saves: saves::Saves,
    pub race: race::Race,
    pupil: pupil::PupilMode,
    results: results::TeachNext,
}

/// What a screen is given for one frame, and where it leaves its requests.
pub struct Frame<'a> {
    pub bar: Rect,
    pub body: Rect,
    pub workspace: &'a Workspace,
    pub workers: &'a Workers,
    pub contacts: &'a [Contact],
    actions: Vec<Action>,
}

/// The bar and the body.
pub fn split(window: Rect) -> (Rect, Rect) {
    let (bar, body) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
    (bar.shrink2(vec2(MARGIN, 0.0)), body.shrink(MARGIN))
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
            Place::Pupil => self.pupil = pupil::PupilMode::default(),
            Place::Results => self.results = results::TeachNext::default(),
            Place::Code => self.code = code::CodeEntry::default(),
            _ => {}
        }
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
            Place::Pupil => workspace.turn.as_ref().map(|turn| turn.who.id().0 ^ turn.place as u64),
            _ => None,
        };
        showing.unwrap_or(0)
    }

    /// After a panic, to a screen other than the one that had it. Pupil mode goes back to its names.
    pub fn recover(&mut self) {
        let place = match self.place {
            Place::Picker => Place::Board,
            Place::Pupil => Place::Pupil,
            _ => Place::Picker,
        };
        *self = Self { place, ..Self::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        workspace: &Workspace,
        workers: &Workers,
        contacts: &[Contact],
    ) -> Vec<Action> {
        let (bar, body) = split(ui.ctx().content_rect());
        ui.painter().rect_filled(
            bar.expand2(vec2(MARGIN, 0.0)),
            0.0,
            look::ink(ui.ctx(), Ink::Tile),
        );
        let mut frame = Frame { bar, body, workspace, workers, contacts, actions: Vec::new() };
        match (self.place, &mut self.lesson) {
            (Place::Board, _) | (Place::HowToPlay, None) => self.board.show(ui, &mut frame),
            (Place::HowToPlay, Some(lesson)) => lesson.show(ui, &mut frame),
            (Place::Options, _) => self.options.show(ui, &mut frame),
            (Place::Picker | Place::PackPicker, _) => self.picker.show(ui, &mut frame),
            (Place::Print, _) => self.print.show(ui, &mut frame),
            (Place::Classes, _) => self.classes.show(ui, &mut frame),
            (Place::Code, _) => self.code.show(ui, &mut frame),
            (Place::Editor, _) => self.editor.show(ui, &mut frame),
            (Place::Saves, _) => self.saves.show(ui, &mut frame),
            (Place::Race, _) => self.race.show(ui, &mut frame),
            (Place::Pupil, _) => self.pupil.show(ui, &mut frame),
            (Place::Results, _) => self.results.show(ui, &mut frame),
            (Place::Menu, _) => menu::show(ui, &mut frame),
        }
        frame.actions
    }
}

impl Frame<'_> {
    pub fn ask(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn speak(&mut self, words: Option<String>) {
        self.actions.extend(words.map(Action::Speak));
    }

    pub fn go_to(&mut self, place: Place) {
        self.ask(Action::GoTo(place));
    }

    /// The title of a screen, and the way back from it. True when that is taken.
    pub fn title(&self, ui: &mut Ui, title: &str) -> bool {
        rows::strip(ui, self.bar, true, |ui| {
            let back =
                Button::new("Back").icon(Icon::Arrow(Direction::Left)).unfocusable().show(ui);
            ui.add_space(look::GAP);
            rows::title(ui, title);
            back || keys::pressed(ui.ctx(), &[Key::Escape])
        })
    }

    /// As [`Self::title`], for a screen that leads back to the board.
    pub fn title_over_board(&mut self, ui: &mut Ui, title: &str) {
        if self.title(ui, title) {
            self.go_to(Place::Board);
        }
    }

    /// Shown while there is anything deleted to put back.
    pub fn put_back_button(&mut self, ui: &mut Ui) {
        let Some(what) = self.workspace.last_erased() else { return };
        if Button::new(format!("Put back {what}")).face("Put back").icon(Icon::Undo).show(ui) {
            self.ask(Action::UndoErasing);
        }
    }

    pub fn full_screen_button(&mut self, ui: &mut Ui) {
        if Button::picture("Full screen", Icon::Corners).unfocusable().show(ui) {
            self.ask(Action::ToggleFullScreen);
        }
    }
}
