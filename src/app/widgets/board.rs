//! A puzzle to be solved, with its card and its keys, in any rectangle.

use egui::{Id, Key, Rect, Ui};

use super::{
    Stage,
    card::Caption,
    confetti,
    dock::{Dock, Tools},
    first_move, look,
};
use crate::{
    app::input::{Contact, keys},
    board::Part,
    play::{Checking, Input, Message, Press, Session, Tone},
    scene::{Ink, Light, Scene},
    store::Preferences,
};

const PAUSE_SECONDS: f64 = 1.2;
const SETTLING_SECONDS: f64 = 1.1;
/// The moment of a tick at which nothing is out of its place.
const STILL: f32 = 0.5;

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
    /// It is one of two in a race.
    pub is_half: bool,
}

impl BoardWidget<'_> {
    /// Returns what was pressed, for the owner of the session to apply, and any words to be said.
    pub fn show(&self, ui: &mut Ui, room: Rect) -> (Vec<Press>, Option<String>) {
        let Self { session, caption, preferences, contacts, takes_keys, first_opened, is_half } =
            *self;
        let tools = match (is_half, session.is_for_the_youngest()) {
            (true, _) => Tools::Fewest,
            (_, true) => Tools::Simple,
            _ => Tools::All,
        };
        let hint = session.game.proof.as_ref().map(|_| session.next_rung());
        let dock =
            Dock { editor: &session.editor, preferences, hint, tools }.arranged(room.width());
        let (above, dock_room) = dock.split(room);
        if session.is_for_the_youngest() {
            ui.painter().rect_filled(room.expand(5.0), 20.0, look::ink(ui.ctx(), Ink::Tint(1)));
        }
        let message = session.message(preferences.checking);
        let settling = self.settling(ui, room);
        let cursor = session.editor.view().cursor.filter(|_| takes_keys);
        let stage = Stage {
            takes_drags: true,
            keeps_still: preferences.keeps_still,
            cursor,
            frontier: session.game.surface.frontier(session.editor.view().board),
            ..Stage::new(caption, &message, contacts)
        };
        let response = stage.show(ui, above, |space| {
            let mut scene = session.draw(&message, space);
            if let Some(progress) = settling {
                settle(&mut scene, &session.just_met, &message, progress);
            }
            scene
        });
        let mut presses = Vec::from_iter(response.tapped.map(Input::Tap).map(Press::Input));
        presses.extend(response.dragged.map(Press::Drag));
        presses.extend(response.method.map(Press::Method));
        presses.extend(response.is_model_touched.then_some(Press::Hint));
        presses.extend(dock.show(ui, dock_room));
        presses
            .extend(self.has_paused_on_an_answer(ui, room).then_some(Press::Input(Input::Enter)));
        if takes_keys {
            presses.extend(keys::presses(ui.ctx()));
            if keys::pressed(ui.ctx(), &[Key::F1]) {
                presses.push(Press::Hint);
            }
        }
        self.keep_aid(&mut presses);
        if let Some(board) = response.canvases.last().filter(|_| !preferences.keeps_still) {
            celebrate(ui, session, board.room);
            if let Some(age) =
                first_opened.filter(|_| session.is_untouched() && session.sitting.hints == 0)
            {
                first_move::show(ui, &session.game, board, dock.writing_room(dock_room), age);
            }
        }
        (presses, response.speech.or_else(|| self.reading_by_itself(ui, &message)))
    }

    /// An extra that is switched on stays on, for every puzzle that has it.
    fn keep_aid(&self, presses: &mut Vec<Press>) {
        let editor = &self.session.editor;
        let Some(name) = editor.surface.aid() else { return };
        let toggles = presses.extract_if(.., |press| *press == Press::Input(Input::Aid)).count();
        let is_wanted = self.preferences.aids.contains(name) ^ (toggles % 2 == 1);
        if is_wanted != editor.aid {
            presses.push(Press::ShowAid(name, is_wanted));
        }
    }

    /// A young child does not know to press OK.
    fn has_paused_on_an_answer(&self, ui: &Ui, room: Rect) -> bool {
        let id = Id::unique(("typing", room.left() as i32));
        let now = ui.input(|input| input.time);
        let typing = self.session.editor.history().typing.clone();
        let seen = ui.data(|data| data.get_temp::<(Option<(usize, String)>, f64)>(id));
        let since = seen.filter(|(seen, _)| *seen == typing).map_or(now, |(_, since)| since);
        ui.data_mut(|data| data.insert_temp(id, (typing, since)));
        let wait = since + PAUSE_SECONDS - now;
        let is_complete = self.session.is_typing_complete(self.preferences.checking);
        if is_complete {
            ui.ctx().request_repaint_after_secs(wait.max(0.0) as f32);
        }
        is_complete && wait <= 0.0
    }

    /// How far through its tick the last move is, from 0 to 1. A still tick stays until the next move.
    fn settling(&self, ui: &Ui, room: Rect) -> Option<f32> {
        let Self { session, preferences, .. } = self;
        let id = Id::unique(("settling", room.left() as i32));
        let now = ui.input(|input| input.time);
        let latest =
            (session.sitting.id, session.editor.history().moves.len(), session.just_met.clone());
        let since = match ui.data(|data| data.get_temp::<((u64, usize, Vec<Vec<Part>>), f64)>(id)) {
            Some((seen, since)) if seen == latest => since,
            _ => now,
        };
        ui.data_mut(|data| data.insert_temp(id, (latest, since)));
        if session.just_met.is_empty()
            || session.answers_shown
            || preferences.checking == Checking::Off
        {
            return None;
        }
        if preferences.keeps_still {
            return Some(STILL);
        }
        let progress = ((now - since) / SETTLING_SECONDS) as f32;
        (progress < 1.0).then(|| {
            ui.ctx().request_repaint();
            progress
        })
    }

    /// Each new card's words, for a child who cannot read them.
    fn reading_by_itself(&self, ui: &Ui, message: &Message) -> Option<String> {
        if !self.preferences.reads_aloud || !self.session.is_for_the_youngest() || self.is_half {
            return None;
        }
        let card = (self.session.sitting.id, message.spoken());
        let mut heard: Vec<(u64, String)> =
            ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        // The rule is read once for each puzzle, and not again after every move.
        let is_heard = if message.tone == Tone::Plain {
            heard.contains(&card)
        } else {
            heard.last() == Some(&card)
        };
        heard.retain(|other| other.0 == card.0 && *other != card);
        heard.push(card.clone());
        ui.data_mut(|data| data.insert_temp(Id::NULL, heard));
        (!is_heard).then_some(card.1)
    }
}

/// A rule that holds a marked mistake gets no tick.
fn settle(scene: &mut Scene, met: &[Vec<Part>], message: &Message, progress: f32) {
    let is_marked = |part: &Part| message.lights.contains(&(*part, Light::Mistake));
    let sound =
        Vec::from_iter(met.iter().filter(|parts| !parts.iter().any(is_marked)).map(Vec::as_slice));
    scene.settle(&sound, progress);
}

/// Over the puzzle alone, so that the words can still be read.
fn celebrate(ui: &Ui, session: &Session, room: Rect) {
    let id = Id::unique(("last unsolved", room.left() as i32));
    let now = ui.input(|input| input.time);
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
