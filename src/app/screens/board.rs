//! The main screen: the puzzle that is being solved, and the teacher's tools.

use egui::{Key, Ui};

use super::{Place, ScreenFrame, demonstration::Demonstration};
use crate::{
    app::{
        action::{Action, Presser},
        input::keys,
        widgets::{BoardWidget, Button, Icon, Toolbar, card::Caption, first_move, look},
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

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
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
            is_half: false,
        };
        let (presses, speech) = widget.show(ui, frame.body);
        frame.speak(speech);
        for press in presses {
            frame.ask(Action::Press(Presser::Class, press));
        }
        if preferences.timer && !session.is_finished() {
            self.run_timer(ui, frame);
        }

        self.show_bar(ui, frame, session);
    }

    fn caption(&self, session: &Session, workspace: &Workspace) -> Caption {
        let game = &session.game;
        let preferences = &workspace.preferences;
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
    fn introduce(&mut self, ui: &Ui, frame: &mut ScreenFrame, session: &Session) -> Option<f32> {
        let now = ui.input(|input| input.time);
        let kind = session.game.kind.info.id;
        if !frame.workspace.preferences.introduced.contains(kind) {
            let mut preferences = frame.workspace.preferences.clone();
            preferences.introduced.insert(kind.into());
            frame.ask(Action::SetPreferences(preferences));
            self.first_opened = Some(now);
        }
        self.first_opened.map(|since| (now - since) as f32).filter(|&age| age < first_move::SECONDS)
    }

    fn run_timer(&mut self, ui: &Ui, frame: &mut ScreenFrame) {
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

    /// The same buttons stand in the same places for every year and kind.
    fn show_bar(&mut self, ui: &Ui, frame: &mut ScreenFrame, session: &Session) {
        let workspace = frame.workspace;
        let tool = |name: &str, icon| Button::new(name).icon(icon).unfocusable();
        let has_proof = session.game.proof.is_some();
        let next = self
            .place_in_pack
            .map(|place| place + 1)
            .filter(|&next| next < workspace.pack.pack().games.len());
        let new = match next {
            Some(_) => tool("Next puzzle", Icon::Arrow(Direction::Right)).face("Next"),
            None => tool("New puzzle", Icon::Plus).face("New"),
        };
        let has_earlier =
            self.place_in_pack.map_or(workspace.boards.all().len() > 1, |place| place > 0);
        let mut bar = Toolbar::default();
        bar.lead(
            tool("Earlier puzzle", Icon::Arrow(Direction::Left)).face("").enabled(has_earlier),
            Tool::Earlier,
        );
        bar.lead(if session.is_finished() { new.strong() } else { new }, Tool::New);
        bar.lead(tool("Options", Icon::Sliders), Tool::Options);
        bar.trail(tool("How to play", Icon::Query).face(""), Tool::HowToPlay);
        if frame.bar.width() >= look::NARROW {
            bar.trail(tool("On tablets", Icon::QrCode).face(""), Tool::Tablets);
        }
        bar.trail(tool("Team race", Icon::Flag).face("Race"), Tool::Race);
        bar.trail(
            tool("Answers", Icon::Eye).selected(session.answers_shown).enabled(has_proof),
            Tool::Answers,
        );
        bar.trail(tool("Work it out", Icon::Equals), Tool::WorkItOut);
        bar.trail(tool("Demonstrate", Icon::Play).enabled(has_proof), Tool::Demonstrate);
        let Some(tool) = bar.show(ui, frame.bar).or_else(|| tool_by_key(ui)) else { return };
        match (tool, workspace.choice_on_board()) {
            (Tool::Earlier, _) if has_earlier => {
                frame.ask(
                    self.place_in_pack
                        .map_or(Action::EarlierPuzzle, |place| Action::PlayPackFrom(place - 1)),
                );
            }
            (Tool::New, Some(choice)) => {
                frame.ask(next.map_or(Action::NextPuzzle(choice), Action::PlayPackFrom))
            }
            (Tool::Options, _) => frame.go_to(Place::Options),
            (Tool::HowToPlay, Some(choice)) => frame.ask(Action::Learn(choice)),
            (Tool::WorkItOut, _) => frame.go_to(Place::WorkItOut),
            (Tool::Tablets, _) => frame.ask(Action::ShowLink { is_for_the_pack: false }),
            (Tool::Race, _) => frame.go_to(Place::Race),
            (Tool::Answers, _) if has_proof => {
                frame.ask(Action::Press(Presser::Class, Press::Answers))
            }
            (Tool::Demonstrate, _) => self.demonstration = Demonstration::new(session),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Tool {
    Earlier,
    New,
    Options,
    HowToPlay,
    Race,
    Tablets,
    Answers,
    WorkItOut,
    Demonstrate,
}

fn tool_by_key(ui: &Ui) -> Option<Tool> {
    let with_control = [(Key::B, Tool::Earlier), (Key::N, Tool::New), (Key::E, Tool::Options)];
    let alone = [
        (Key::F3, Tool::Answers),
        (Key::F7, Tool::WorkItOut),
        (Key::F2, Tool::Demonstrate),
        (Key::F5, Tool::Demonstrate),
    ];
    let found = with_control.into_iter().find(|&(key, _)| keys::shortcut(ui.ctx(), key));
    found
        .or_else(|| alone.into_iter().find(|&(key, _)| keys::pressed(ui.ctx(), &[key])))
        .map(|(_, tool)| tool)
}
