//! A puzzle to be solved, with its card and its keys, in any rectangle.

use egui::{Id, Key, Rect, Ui};

use super::{
    Stage,
    card::Caption,
    confetti,
    dock::{self, Dock},
    first_move, look,
};
use crate::{
    app::input::{Contact, keys},
    play::{Input, Press, Session},
    scene::Ink,
    store::Preferences,
};

/// Its owner keeps no state for it, so any number can stand side by side.
pub struct BoardWidget<'a> {
    pub session: &'a Session,
    pub caption: &'a Caption,
    pub preferences: &'a Preferences,
    pub contacts: &'a [Contact],
    /// Only one board at a time can have the keyboard.
    pub takes_keys: bool,
    /// The seconds since a kind was opened for the first time.
    pub first_opened: Option<f32>,
}

impl BoardWidget<'_> {
    /// Returns what was pressed, for the owner of the session to apply, and any words to be said.
    pub fn show(&self, ui: &Ui, room: Rect) -> (Vec<Press>, Option<String>) {
        let Self { session, caption, preferences, contacts, takes_keys, first_opened } = *self;
        let (above, dock_room) = dock::split(room, &session.game.surface.keypad());
        let is_simple = session.is_for_the_youngest();
        if is_simple {
            ui.painter().rect_filled(room.expand(7.0), 20.0, look::ink(ui.ctx(), Ink::Tint(1)));
        }
        let message = session.message(preferences.checking);
        let stage = Stage { contacts, ..Stage::new(caption, &message) };
        let response = stage.show(ui, above, |space| session.draw(&message, space));
        let mut presses = Vec::from_iter(response.tapped.map(Input::Tap).map(Press::Input));
        presses.extend(response.dragged.map(Press::Drag));
        presses.extend(response.method.map(Press::Method));
        let hint = session.game.proof.as_ref().map(|_| session.next_rung());
        presses.extend(
            Dock { editor: &session.editor, side: preferences.keypad, hint, is_simple }
                .show(ui, dock_room),
        );
        if takes_keys {
            presses.extend(keys::presses(ui.ctx()));
            if keys::pressed(ui.ctx(), &[Key::F1]) {
                presses.push(Press::Hint);
            }
        }
        if let Some(board) = response.canvases.last() {
            celebrate(ui, session, board.room);
            if let Some(age) =
                first_opened.filter(|_| session.is_untouched() && session.sitting.hints == 0)
            {
                first_move::show(
                    ui,
                    &session.game,
                    board,
                    dock::keypad_room(dock_room, preferences.keypad),
                    age,
                );
            }
        }
        (presses, response.speech)
    }
}

/// Over the puzzle alone, so that the words can still be read.
fn celebrate(ui: &Ui, session: &Session, room: Rect) {
    let (id, now) =
        (Id::unique(("last unsolved", room.left() as i32)), ui.input(|input| input.time));
    let seen: Option<(u64, Option<f64>)> = ui.data(|data| data.get_temp(id));
    let solved_at = match seen {
        _ if !session.is_finished() => None,
        Some((sitting, solved_at)) if sitting == session.sitting.id => solved_at.or(Some(now)),
        // It was solved before it was shown.
        _ => Some(f64::MIN),
    };
    ui.data_mut(|data| data.insert_temp(id, (session.sitting.id, solved_at)));
    if let Some(solved_at) = solved_at.filter(|_| session.stars() > Some(0)) {
        confetti::show(ui, room, (now - solved_at) as f32);
    }
}
