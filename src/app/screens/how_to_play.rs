//! How to play: the worked example, solving itself.

use egui::{Rect, Ui};

use super::{
    Screen,
    card::{self, Caption},
    dock,
};
use crate::{
    app::{
        App,
        widgets::{Button, Icon, rows},
    },
    engine::{Game, Kind, PuzzleMaker, Recipe, Request},
    play::{Checking, Demo, Session},
};

pub struct Lesson {
    game: Game,
    request: Request,
    /// `None` for an activity with nothing to solve.
    demo: Option<Demo>,
    /// When the last step appeared. `None` once the teacher takes over.
    shown_at: Option<f64>,
}

impl App {
    pub(super) fn open_how_to_play(&mut self, kind: &'static Kind, request: Request) {
        let recipe = Recipe::nearest(kind, &request).simplest();
        self.work(
            "Making an example",
            move |_| PuzzleMaker::for_examples().make(&recipe),
            |app, game| {
                let demo = game.proof.as_ref().map(|proof| Demo::new(proof, &game.surface.start()));
                app.go_to(Screen::HowToPlay(Box::new(Lesson {
                    game,
                    request,
                    demo,
                    shown_at: Some(app.ctx.input(|input| input.time)),
                })));
            },
        );
    }

    pub(super) fn show_how_to_play(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let Screen::HowToPlay(lesson) = &mut self.screen else { return };
        let (room, keys_room) = dock::split_for_demonstration(body);
        let (scene, message) = lesson.demo.as_ref().map_or_else(
            || Session::new(lesson.game.clone()).show(Checking::Off),
            |demo| demo.show(false),
        );
        let (kind, request, now) =
            (lesson.game.kind, lesson.request.clone(), ui.input(|input| input.time));
        let message = message.with_footnote(lesson.game.surface.gesture());
        card::with_board(
            ui,
            room,
            &scene,
            &Caption { name: kind.info.name, details: Vec::new() },
            &message,
        );
        if let Some(demo) = &mut lesson.demo {
            if dock::demonstration(ui, keys_room, demo, self.desk.preferences.keypad)
                || !demo.can_go_forward()
            {
                lesson.shown_at = None;
            }
            // About as fast as a child reads.
            match lesson
                .shown_at
                .map(|shown_at| shown_at + 1.5 + message.text.to_string().len() as f64 / 18.0 - now)
            {
                Some(wait) if wait > 0.0 => ui.ctx().request_repaint_after_secs(wait as f32),
                Some(_) => {
                    demo.forward();
                    lesson.shown_at = Some(now);
                    ui.ctx().request_repaint();
                }
                None => {}
            }
        }
        if rows::strip(ui, bar, false, |ui| {
            Button::new("Play one").icon(Icon::Play).strong().unfocusable().show(ui)
        }) {
            self.turn_to(kind, request);
        }
        self.board_bar(ui, bar, "How to play");
    }
}
