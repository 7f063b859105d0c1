//! The classroom's settings.

use egui::Ui;

use super::ScreenFrame;
use crate::{
    app::{
        action::Action,
        widgets::{Toolbar, controls, rows},
    },
    phrase,
    play::Checking,
    store::{Preferences, Side, Theme, link},
};

const KEYS: &str = "F1 hint  ·  F5 demonstrate  ·  F3 answers  ·  F4 pencil  ·  F11 full screen\n\
    Ctrl+Z undo  ·  Ctrl+Y redo  ·  Ctrl+N new  ·  Ctrl+P print  ·  Ctrl+K code";
const IN_A_FOLDER: &str = "Its folder goes wherever your school copies it.";
const IN_A_BROWSER: &str = "Your work is kept in this browser alone.";
const FONT: &str =
    "The font is made from Andika, by SIL International, under the SIL Open Font Licence.";

#[derive(Default)]
pub struct Settings {
    /// As it is being typed.
    site: Option<String>,
}

impl Settings {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let mut preferences = frame.workspace.preferences.clone();
        let keeper = if frame.platform.has_folders() { IN_A_FOLDER } else { IN_A_BROWSER };
        rows::column(ui, rows::readable(frame.body), "settings", |ui| {
            rows::card(ui, "Solving", |ui| show_solving(ui, &mut preferences));
            rows::card(ui, "The room", |ui| show_room(ui, &mut preferences));
            rows::card(ui, "Tablets", |ui| {
                self.show_site(ui, frame.platform.site(), &mut preferences)
            });
            rows::card(ui, concat!("Brickwork ", env!("CARGO_PKG_VERSION")), |ui| {
                rows::note(ui, KEYS);
                rows::note(ui, &format!("Brickwork sends nothing anywhere. {keeper} {FONT}"));
            });
        });
        if preferences != frame.workspace.preferences {
            frame.ask(Action::SetPreferences(preferences));
        }
        let mut bar = Toolbar::default();
        bar.title("Settings");
        frame.show_bar(ui, bar);
    }

    fn show_site(&mut self, ui: &mut Ui, usual: Option<String>, preferences: &mut Preferences) {
        let typed = self.site.get_or_insert_with(|| preferences.site.clone().unwrap_or_default());
        let hint = usual.unwrap_or("https://".into());
        let has_changed =
            controls::text(ui, "Where Brickwork is on the web", typed, &hint).changed();
        match (!typed.trim().is_empty()).then(|| link::site(typed)).transpose() {
            Ok(site) => {
                if has_changed {
                    preferences.site = site;
                }
                rows::note(ui, "Links and QR codes point there. With no address, none is printed.");
            }
            Err(refusal) => rows::note(ui, &phrase::sentence(refusal)),
        }
    }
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
