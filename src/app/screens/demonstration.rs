//! The teacher's demonstration of the puzzle on the board.

use egui::{Key, Ui};

use super::Frame;
use crate::{
    app::{
        input::keys,
        widgets::{
            Button,
            card::{self, Caption},
            dock, rows,
        },
    },
    board::Board,
    engine::Proof,
    play::{Demo, Session},
};

pub struct Demonstration {
    demo: Demo,
}

impl Demonstration {
    pub fn new(proof: &Proof, session: &Session) -> Self {
        let board = class_board(session);
        let start = if proof.is_finished(&board) { session.game.surface.start() } else { board };
        Self { demo: Demo::new(proof, &start) }
    }

    /// False once the teacher leaves it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut Frame,
        session: &Session,
        caption: &Caption,
    ) -> bool {
        let demo = &mut self.demo;
        let (room, dock_room) = dock::split_for_demonstration(frame.body);
        let mut message = demo.message();
        if !demo.can_go_back() {
            message
                .footnote
                .get_or_insert("Press Next step, or tap a place that can be worked out now.");
        }
        let draw = |space| demo.draw(&message, session.editor.aid, space);
        if let Some(part) = card::with_board(ui, room, draw, caption, &message) {
            demo.choose(part);
        }
        dock::demonstration(ui, dock_room, demo, frame.workspace.preferences.keypad);
        let title = match demo.place() {
            (0, _) => "Demonstration".to_owned(),
            (step, steps) => format!("Demonstration: step {step} of {steps}"),
        };
        rows::strip(ui, frame.bar, false, |ui| {
            frame.full_screen_button(ui);
            let mut from = |name: &str| {
                Button::new(name).unfocusable().enabled(!session.is_untouched()).show(ui)
            };
            if from("From our board") {
                demo.restart(&class_board(session));
            }
            if from("From the start") {
                demo.restart(&session.game.surface.start());
            }
        });
        !frame.title(ui, &title) && !keys::pressed(ui.ctx(), &[Key::F2])
    }
}

/// With any number that is still being typed.
fn class_board(session: &Session) -> Board {
    let mut editor = session.editor.clone();
    editor.commit();
    editor.board().clone()
}
