//! The main screen: the puzzle, being solved or demonstrated.

use egui::{Key, Rect, Ui};

use super::{
    Screen,
    card::{self, Caption},
    confetti,
    dock::{self, Press},
    keys,
};
use crate::{
    app::{
        App,
        widgets::{Button, Icon, rows},
    },
    play::{Demo, Direction, Input},
    store::code,
};

/// What goes when the puzzle on the board changes.
#[derive(Default)]
pub struct Stage {
    pub demo: Option<Demo>,
    pub place_in_pack: Option<usize>,
    solved_at: Option<f64>,
    /// When the timer last counted a second.
    ticked_at: Option<f64>,
}

impl App {
    pub(super) fn show_board(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        if self.stage.demo.is_some() {
            self.show_demonstration(ui, bar, body);
        } else {
            self.run_timer();
            self.show_play(ui, body);
            self.show_tools(ui, bar);
        }
    }

    pub(super) fn caption(&self) -> Caption {
        let Some(session) = self.session() else {
            return Caption { name: "", details: Vec::new() };
        };
        let (game, preferences) = (&session.game, &self.desk.preferences);
        let year = game.origin.as_ref().map(|origin| format!("Year {}", origin.recipe.year));
        let level: Vec<String> =
            game.level().map(|level| level.name().to_owned()).into_iter().chain(year).collect();
        let place = self
            .stage
            .place_in_pack
            .map(|place| format!("Puzzle {} of {}", place + 1, self.desk.pack.games.len()));
        let time = preferences
            .timer
            .then(|| format!("Time {}:{:02}", session.seconds / 60, session.seconds % 60));
        let details = [
            if preferences.hide_levels { String::new() } else { level.join("  ·  ") },
            code::of(game).map_or("Your own puzzle".into(), |code| format!("Code {code}")),
            Vec::from_iter(place.into_iter().chain(time)).join("  ·  "),
        ];
        Caption {
            name: game.kind.info.name,
            details: details.into_iter().filter(|detail| !detail.is_empty()).collect(),
        }
    }

    fn show_play(&mut self, ui: &Ui, body: Rect) {
        let (caption, preferences) = (self.caption(), &self.desk.preferences);
        let Some(session) = self.desk.boards.last_mut() else { return };
        let (room, keys_room) = dock::split(body, &session.game.surface.keypad());
        let (scene, message) = session.show(preferences.checking);
        let tapped = card::with_board(ui, room, &scene, &caption, &message).map(Input::Tap);
        let mut presses: Vec<Press> =
            keys::inputs(ui.ctx()).into_iter().chain(tapped).map(Press::Input).collect();
        presses.extend(dock::show(
            ui,
            keys_room,
            &session.editor,
            preferences.keypad,
            session.game.proof.is_some(),
        ));
        presses.extend(keys::pressed(ui.ctx(), &[Key::F1]).then_some(Press::Hint));
        let (was_finished, now) = (session.is_finished(), ui.input(|input| input.time));
        for press in presses {
            match press {
                Press::Input(input) => session.input(input),
                Press::Hint => session.hint(),
            }
        }
        if session.is_finished() != was_finished {
            self.stage.solved_at = (!was_finished).then_some(now);
        }
        if let Some(solved_at) = self.stage.solved_at {
            confetti::show(ui, body, (now - solved_at) as f32);
        }
    }

    fn run_timer(&mut self) {
        let Some(session) = self
            .desk
            .boards
            .last_mut()
            .filter(|session| self.desk.preferences.timer && !session.is_finished())
        else {
            return;
        };
        let now = self.ctx.input(|input| input.time);
        // A longer gap means that another screen was showing, or the lid was closed.
        let ticked_at =
            self.stage.ticked_at.filter(|ticked_at| now - ticked_at < 3.0).unwrap_or(now);
        let seconds = (now - ticked_at).floor();
        session.seconds = session.seconds.saturating_add(seconds as u32);
        self.stage.ticked_at = Some(ticked_at + seconds);
        self.ctx.request_repaint_after_secs((ticked_at + seconds + 1.05 - now) as f32);
    }

    fn show_tools(&mut self, ui: &mut Ui, bar: Rect) {
        let ctx = ui.ctx().clone();
        let tool = |name: &str, icon| Button::new(name).icon(icon).unfocusable();
        rows::strip(ui, bar, true, |ui| {
            if tool("Puzzles", Icon::Shelves).show(ui) || keys::shortcut(&ctx, Key::L) {
                self.open_picker(false);
            }
            if tool("Options", Icon::Sliders).show(ui) || keys::shortcut(&ctx, Key::E) {
                self.go_to(Screen::Options);
            }
            let (place, last) =
                (self.stage.place_in_pack, self.desk.pack.games.len().saturating_sub(1));
            let can_go_back = place.map_or(self.desk.boards.len() > 1, |place| place > 0);
            if tool("Earlier puzzle", Icon::Arrow(Direction::Left))
                .face("")
                .enabled(can_go_back)
                .show(ui)
                || can_go_back && keys::shortcut(&ctx, Key::B)
            {
                match place {
                    Some(place) => self.play_pack_from(place - 1),
                    None => self.earlier_puzzle(),
                }
            }
            let next = place.filter(|&place| place < last).map(|place| place + 1);
            let button = next.map_or(tool("New puzzle", Icon::Plus).face("New"), |_| {
                tool("Next puzzle", Icon::Arrow(Direction::Right)).face("Next")
            });
            let button = if self.session().is_some_and(|session| session.is_finished()) {
                button.strong()
            } else {
                button
            };
            if (button.show(ui) || keys::shortcut(&ctx, Key::N)) && !self.is_waiting() {
                match (next, self.request_on_board()) {
                    (Some(next), _) => self.play_pack_from(next),
                    (None, Some((kind, request))) => self.new_puzzle(kind, request),
                    (None, None) => self.open_picker(false),
                }
            }
        });
        rows::strip(ui, bar, false, |ui| {
            self.show_full_screen_button(ui);
            if tool("Menu", Icon::Menu).face("").show(ui) || keys::pressed(&ctx, &[Key::F10]) {
                self.go_to(Screen::Menu);
            }
            if tool("Print", Icon::Page).show(ui) || keys::shortcut(&ctx, Key::P) {
                self.open_workshop();
            }
            let Some(session) = self.desk.boards.last_mut() else { return };
            let Some(proof) = session.game.proof.clone() else { return };
            session.answers_shown ^=
                tool("Answers", Icon::Eye).selected(session.answers_shown).show(ui)
                    || keys::pressed(&ctx, &[Key::F3]);
            if tool("Demonstrate", Icon::Play).show(ui) || keys::pressed(&ctx, &[Key::F2]) {
                session.editor.commit();
                let start = if session.is_finished() {
                    &session.game.surface.start()
                } else {
                    session.editor.board()
                };
                self.stage.demo = Some(Demo::new(&proof, start));
            }
        });
        if keys::shortcut(&ctx, Key::K) {
            self.go_to(Screen::Code(Default::default()));
        } else if keys::shortcut(&ctx, Key::O) || keys::shortcut(&ctx, Key::S) {
            self.open_saves();
        }
    }

    fn show_full_screen_button(&self, ui: &mut Ui) {
        if Button::picture("Full screen", Icon::Corners).unfocusable().show(ui) {
            self.toggle_full_screen();
        }
    }

    fn show_demonstration(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let caption = self.caption();
        let (Some(session), Some(demo)) = (self.desk.boards.last(), &mut self.stage.demo) else {
            return;
        };
        let (room, keys_room) = dock::split_for_demonstration(body);
        let (scene, mut message) = demo.show(session.editor.aid);
        if !demo.can_go_back() {
            message
                .footnote
                .get_or_insert("Press Next step, or tap a place that can be worked out now.");
        }
        if let Some(part) = card::with_board(ui, room, &scene, &caption, &message) {
            demo.choose(part);
        }
        dock::demonstration(ui, keys_room, demo, self.desk.preferences.keypad);
        let title = match demo.place() {
            (0, _) => "Demonstration".to_owned(),
            (step, steps) => format!("Demonstration: step {step} of {steps}"),
        };
        let restart = rows::strip(ui, bar, false, |ui| {
            self.show_full_screen_button(ui);
            let mut from = |name: &str| {
                Button::new(name).unfocusable().enabled(!session.is_untouched()).show(ui)
            };
            [
                (from("From our board"), session.editor.board().clone()),
                (from("From the start"), session.game.surface.start()),
            ]
        });
        if let (Some((_, board)), Some(proof)) =
            (restart.iter().find(|(pressed, _)| *pressed), &session.game.proof)
        {
            self.stage.demo = Some(Demo::new(proof, board));
        }
        if Self::title_bar(ui, bar, &title) || keys::pressed(ui.ctx(), &[Key::F2]) {
            self.stage.demo = None;
        }
    }
}
