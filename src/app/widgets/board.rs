//! A puzzle to be solved, with its card and its keys, in any rectangle.

use egui::{Key, Rect, Ui};

use super::{Stage, card::Caption, dock};
use crate::{
    app::input::keys,
    play::{Input, Press, Session},
    store::Preferences,
};

/// It keeps no state, so any number can stand side by side.
pub struct BoardWidget<'a> {
    pub session: &'a Session,
    pub caption: &'a Caption,
    pub preferences: &'a Preferences,
    /// Only one board at a time can have the keyboard.
    pub takes_keys: bool,
}

impl BoardWidget<'_> {
    /// Returns what was pressed, for the owner of the session to apply, and any words to be said.
    pub fn show(&self, ui: &Ui, room: Rect) -> (Vec<Press>, Option<String>) {
        let Self { session, caption, preferences, takes_keys } = *self;
        let (above, dock_room) = dock::split(room, &session.game.surface.keypad());
        let message = session.message(preferences.checking);
        let response =
            Stage::new(caption, &message).show(ui, above, |space| session.draw(&message, space));
        let mut presses = Vec::from_iter(response.tapped.map(Input::Tap).map(Press::Input));
        presses.extend(response.method.map(Press::Method));
        let hint = session.game.proof.as_ref().map(|_| session.next_rung());
        presses.extend(dock::show(ui, dock_room, &session.editor, preferences.keypad, hint));
        if takes_keys {
            presses.extend(keys::inputs(ui.ctx()).into_iter().map(Press::Input));
            if keys::pressed(ui.ctx(), &[Key::F1]) {
                presses.push(Press::Hint);
            }
        }
        (presses, response.speech)
    }
}
