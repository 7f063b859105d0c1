//! The menu: the less used screens, and the classroom's settings.

use egui::Ui;

use super::{Frame, Place, pupil};
use crate::{
    app::{
        action::Action,
        widgets::{Button, Icon, rows},
    },
    play::{Checking, race},
    store::{Side, Theme, code},
};

const KEYS: &str = "F1 hint  ·  F5 demonstrate  ·  F3 answers  ·  F4 pencil  ·  F11 full screen\n\
    Ctrl+Z undo  ·  Ctrl+Y redo  ·  Ctrl+N new  ·  Ctrl+P print  ·  Ctrl+K code";

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    let (body, workspace) = (frame.body, frame.workspace);
    let (doors, settings) = body.shrink(12.0).split_left_right_at_x(body.left() + 360.0);
    rows::column(ui, doors, "doors", |ui| {
        let mut door = |name: &str, icon| {
            let (_, rect) = ui.allocate_space(egui::vec2(310.0, 68.0));
            Button::new(name).icon(icon).sized(22.0).at(ui, rect)
        };
        if workspace.boards.current().is_some_and(|session| race::suits(&session.game))
            && door("Team race", Icon::Play)
        {
            frame.go_to(Place::Race);
        }
        if door("Pupil mode", Icon::Tick) {
            frame.ask(Action::StartPupilMode);
        }
        if door("What to teach next", Icon::Eye) {
            frame.go_to(Place::Results);
        }
        if door("How to play", Icon::Bulb)
            && let Some(choice) = workspace.choice_on_board()
        {
            frame.ask(Action::Learn(choice));
        }
        if door("Type a code", Icon::Shelves) {
            frame.go_to(Place::Code);
        }
        if door("Type in your own", Icon::Pencil) {
            frame.ask(Action::TypeIn(workspace.boards.current().map(|session| session.game.kind)));
        }
        if door("Classes", Icon::Menu) {
            frame.go_to(Place::Classes);
        }
        if door("Save and open", Icon::Page) {
            frame.go_to(Place::Saves);
        }
    });
    let mut preferences = workspace.preferences.clone();
    rows::column(ui, settings, "settings", |ui| {
        if let Some(code) = workspace.boards.current().and_then(|session| code::of(&session.game)) {
            rows::heading(ui, &format!("The puzzle on the board has the code {code}"));
        }
        rows::choose(
            ui,
            "Checking",
            &mut preferences.checking,
            [(Checking::Off, "Off"), (Checking::Rules, "Rules"), (Checking::Answers, "Answers")],
        );
        rows::note(
            ui,
            match preferences.checking {
                Checking::Off => "Nothing is marked until someone asks for a hint.",
                Checking::Rules => "Marks a broken rule, and gives no answer away.",
                Checking::Answers => "Marks every wrong entry at once.",
            },
        );
        rows::choose(
            ui,
            "Theme",
            &mut preferences.theme,
            [
                (Theme::Light, "Light"),
                (Theme::Dark, "Dark"),
                (Theme::HighContrast, "High contrast"),
            ],
        );
        rows::choose(
            ui,
            "Keypad",
            &mut preferences.keypad,
            [(Side::Left, "On the left"), (Side::Right, "On the right")],
        );
        rows::heading(ui, "On the board");
        rows::wrapped(ui, |ui| {
            rows::switch(ui, "Timer", &mut preferences.timer);
            rows::switch(ui, "Hide the level and year", &mut preferences.hide_levels);
        });
        rows::heading(ui, "Pupil mode plays the pack that is in Print");
        rows::note(ui, pupil::WAY_OUT);
        rows::heading(ui, "Keys");
        rows::note(ui, KEYS);
        rows::heading(ui, concat!("Brickwork ", env!("CARGO_PKG_VERSION")));
        rows::note(
            ui,
            "Brickwork sends nothing anywhere. Its folder goes wherever your school copies it. \
             The font is Andika, by SIL International, under the SIL Open Font Licence.",
        );
    });
    if preferences != workspace.preferences {
        frame.ask(Action::SetPreferences(preferences));
    }
    frame.title_over_board(ui, "Menu");
}
