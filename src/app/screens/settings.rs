//! The classroom's settings.

use egui::Ui;

use super::Frame;
use crate::{
    app::{
        action::Action,
        widgets::{Toolbar, controls, rows},
    },
    play::Checking,
    store::{Preferences, Side, Theme},
};

const KEYS: &str = "F1 hint  ·  F5 demonstrate  ·  F3 answers  ·  F4 pencil  ·  F11 full screen\n\
    Ctrl+Z undo  ·  Ctrl+Y redo  ·  Ctrl+N new  ·  Ctrl+P print  ·  Ctrl+K code";
const ABOUT: &str = "Brickwork sends nothing anywhere. Its folder goes wherever your school copies it. \
    The font is Andika, by SIL International, under the SIL Open Font Licence.";

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    let mut preferences = frame.workspace.preferences.clone();
    rows::column(ui, rows::readable(frame.body), "settings", |ui| {
        rows::card(ui, "Solving", |ui| show_solving(ui, &mut preferences));
        rows::card(ui, "The room", |ui| show_room(ui, &mut preferences));
        rows::card(ui, concat!("Brickwork ", env!("CARGO_PKG_VERSION")), |ui| {
            rows::note(ui, KEYS);
            rows::note(ui, ABOUT);
        });
    });
    if preferences != frame.workspace.preferences {
        frame.ask(Action::SetPreferences(preferences));
    }
    let mut bar = Toolbar::default();
    bar.title("Settings");
    frame.show_bar(ui, bar);
}

fn show_solving(ui: &mut Ui, preferences: &mut Preferences) {
    let ways = [(Checking::Off, "Off"), (Checking::Rules, "Rules"), (Checking::Answers, "Answers")];
    controls::choose(ui, "Checking", &mut preferences.checking, ways);
    let meaning = match preferences.checking {
        Checking::Off => "Nothing is marked or ticked until someone asks for a hint.",
        Checking::Rules => {
            "Ticks a rule that is met and marks one that is broken. It gives no answer away."
        }
        Checking::Answers => "Marks every wrong entry at once.",
    };
    rows::note(ui, meaning);
    controls::switch(ui, "Timer", &mut preferences.timer);
    controls::switch(ui, "Hide the level and year", &mut preferences.hide_levels);
    controls::switch(ui, "Read each card aloud in Years 1 and 2", &mut preferences.reads_aloud);
}

fn show_room(ui: &mut Ui, preferences: &mut Preferences) {
    let themes =
        [(Theme::Light, "Light"), (Theme::Dark, "Dark"), (Theme::HighContrast, "High contrast")];
    controls::choose(ui, "Theme", &mut preferences.theme, themes);
    controls::choose(
        ui,
        "Keypad",
        &mut preferences.keypad,
        [(Side::Left, "On the left"), (Side::Right, "On the right")],
    );
    controls::switch(ui, "Arrow keys, for children who cannot reach", &mut preferences.arrow_keys);
    controls::switch(ui, "Keep the board still", &mut preferences.keeps_still);
}
