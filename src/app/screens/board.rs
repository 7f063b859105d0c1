//! The main screen: the puzzle that is being solved, and the teacher's tools.

use egui::{Key, Ui};

use super::{Frame, Place, demonstration::Demonstration};
use crate::{
    app::{
        action::{Action, Presser},
        input::keys,
        widgets::{BoardWidget, Button, Icon, card::Caption, first_move, rows},
    },
    phrase,
    play::{Direction, Press, Session},
    store::{Id, Workspace},
};

/// All of it goes when another puzzle comes onto the board.
#[derive(Default)]
pub struct BoardScreen {
    board: Option<Id>,
    demonstration: Option<Demonstration>,
    place_in_pack: Option<usize>,
    /// The screen that asked for the demonstration.
    returns_to: Option<Place>,
    /// When this kind was opened for the first time.
    first_opened: Option<f64>,
    /// When the timer last counted a second.
    ticked_at: Option<f64>,
}

impl BoardScreen {
    /// Notes that the board now shows this puzzle of the pack.
    pub fn play_through(&mut self, workspace: &Workspace, place: usize) {
        let board = workspace.boards.showing().map(|kept| kept.id);
        *self = Self { board, place_in_pack: Some(place), ..Self::default() };
    }

    pub fn demonstrate(&mut self, workspace: &Workspace, returns_to: Place) {
        let Some(kept) = workspace.boards.showing() else { return };
        let demonstration = Demonstration::new(&kept.session);
        *self = Self {
            board: Some(kept.id),
            demonstration,
            returns_to: Some(returns_to),
            ..Self::default()
        };
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let Some(kept) = frame.workspace.boards.showing() else {
            return frame.go_to(Place::Picker);
        };
        let session = &*kept.session;
        if self.board != Some(kept.id) {
            *self = Self { board: Some(kept.id), ..Self::default() };
        }
        let games = &frame.workspace.pack.pack().games;
        let is_there = |place: usize| {
            games.get(place).is_some_and(|game| game.fingerprint() == session.game.fingerprint())
        };
        self.place_in_pack = self.place_in_pack.filter(|&place| is_there(place));
        let caption = self.caption(session, frame.workspace);
        if let Some(demonstration) = &mut self.demonstration {
            if !demonstration.show(ui, frame, session, &caption) {
                self.demonstration = None;
                if let Some(place) = self.returns_to.take() {
                    frame.go_to(place);
                }
            }
            return;
        }
        let preferences = &frame.workspace.preferences;
        let first_opened = self.introduce(ui, frame, session);
        let widget = BoardWidget {
            session,
            caption: &caption,
            preferences,
            contacts: frame.contacts,
            takes_keys: true,
            first_opened,
        };
        let (presses, speech) = widget.show(ui, frame.body);
        frame.speak(speech);
        for press in presses {
            frame.ask(Action::Press(Presser::Class, press));
        }
        if preferences.timer && !session.is_finished() {
            self.run_timer(ui, frame);
        }

        rows::strip(ui, frame.bar, true, |ui| self.show_choosing_tools(ui, frame, session));
        rows::strip(ui, frame.bar, false, |ui| self.show_teaching_tools(ui, frame, session));
        if keys::shortcut(ui.ctx(), Key::K) {
            frame.go_to(Place::Code);
        } else if keys::shortcut(ui.ctx(), Key::O) || keys::shortcut(ui.ctx(), Key::S) {
            frame.go_to(Place::Saves);
        }
    }

    fn caption(&self, session: &Session, workspace: &Workspace) -> Caption {
        let (game, preferences) = (&session.game, &workspace.preferences);
        let mut level = Vec::new();
        if !preferences.hide_levels {
            level.extend(game.level().map(|level| level.name().to_owned()));
            level.extend(game.origin.as_ref().map(|origin| format!("Year {}", origin.recipe.year)));
        }
        let mut progress = Vec::new();
        if let Some(place) = self.place_in_pack {
            progress.push(format!("Puzzle {} of {}", place + 1, workspace.pack.pack().games.len()));
        }
        if preferences.timer {
            progress.push(format!("Time {}", phrase::minutes(session.seconds)));
        }
        let mut details = vec![level.join("  ·  "), progress.join("  ·  ")];
        details.retain(|detail| !detail.is_empty());
        Caption { name: game.kind.info.name, details }
    }

    /// The seconds since a kind was first opened, while it shows its move.
    fn introduce(&mut self, ui: &Ui, frame: &mut Frame, session: &Session) -> Option<f32> {
        let (now, kind) = (ui.input(|input| input.time), session.game.kind.info.id);
        if !frame.workspace.preferences.introduced.contains(kind) {
            let mut preferences = frame.workspace.preferences.clone();
            preferences.introduced.insert(kind.into());
            frame.ask(Action::SetPreferences(preferences));
            self.first_opened = Some(now);
        }
        self.first_opened.map(|since| (now - since) as f32).filter(|&age| age < first_move::SECONDS)
    }

    fn run_timer(&mut self, ui: &Ui, frame: &mut Frame) {
        let now = ui.input(|input| input.time);
        // A longer gap means that another screen was showing, or the lid was closed.
        let ticked_at = self.ticked_at.filter(|ticked_at| now - ticked_at < 3.0).unwrap_or(now);
        let seconds = (now - ticked_at).floor();
        if seconds >= 1.0 {
            frame.ask(Action::AddSeconds(seconds as u32));
        }
        self.ticked_at = Some(ticked_at + seconds);
        ui.ctx().request_repaint_after_secs((ticked_at + seconds + 1.05 - now) as f32);
    }

    fn show_choosing_tools(&self, ui: &mut Ui, frame: &mut Frame, session: &Session) {
        let (ctx, workspace) = (ui.ctx().clone(), frame.workspace);
        if tool("Puzzles", Icon::Shelves).show(ui) || keys::shortcut(&ctx, Key::L) {
            frame.go_to(Place::Picker);
        }
        if teachers_tool("Options", Icon::Sliders, session).show(ui) || keys::shortcut(&ctx, Key::E)
        {
            frame.go_to(Place::Options);
        }
        let earlier = match self.place_in_pack {
            Some(place) => place.checked_sub(1).map(Action::PlayPackFrom),
            None => (workspace.boards.all().len() > 1).then_some(Action::EarlierPuzzle),
        };
        let button = tool("Earlier puzzle", Icon::Arrow(Direction::Left)).face("");
        if (button.enabled(earlier.is_some()).show(ui) || keys::shortcut(&ctx, Key::B))
            && let Some(action) = earlier
        {
            frame.ask(action);
        }
        let next = self
            .place_in_pack
            .map(|place| place + 1)
            .filter(|&next| next < workspace.pack.pack().games.len());
        let button = match next {
            Some(_) => tool("Next puzzle", Icon::Arrow(Direction::Right)).face("Next"),
            None => tool("New puzzle", Icon::Plus).face("New"),
        };
        let button = if session.is_finished() { button.strong() } else { button };
        if button.show(ui) || keys::shortcut(&ctx, Key::N) {
            match (next, workspace.choice_on_board()) {
                (Some(next), _) => frame.ask(Action::PlayPackFrom(next)),
                (None, Some(choice)) => frame.ask(Action::NextPuzzle(choice)),
                (None, None) => frame.go_to(Place::Picker),
            }
        }
    }

    fn show_teaching_tools(&mut self, ui: &mut Ui, frame: &mut Frame, session: &Session) {
        let ctx = ui.ctx().clone();
        frame.full_screen_button(ui);
        if tool("Menu", Icon::Menu).face("").show(ui) || keys::pressed(&ctx, &[Key::F10]) {
            frame.go_to(Place::Menu);
        }
        if teachers_tool("Print", Icon::Page, session).show(ui) || keys::shortcut(&ctx, Key::P) {
            frame.ask(Action::OpenPrint);
        }
        if session.game.proof.is_none() {
            return;
        }
        if teachers_tool("Answers", Icon::Eye, session).selected(session.answers_shown).show(ui)
            || keys::pressed(&ctx, &[Key::F3])
        {
            frame.ask(Action::Press(Presser::Class, Press::Answers));
        }
        if teachers_tool("Demonstrate", Icon::Play, session).show(ui)
            || keys::pressed(&ctx, &[Key::F2, Key::F5])
        {
            self.demonstration = Demonstration::new(session);
        }
    }
}

fn tool(name: &str, icon: Icon) -> Button {
    Button::new(name).icon(icon).unfocusable()
}

/// The youngest are not given words that are not meant for them.
fn teachers_tool(name: &str, icon: Icon, session: &Session) -> Button {
    if session.is_for_the_youngest() { tool(name, icon).face("") } else { tool(name, icon) }
}
