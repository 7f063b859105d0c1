//! The teacher's demonstration of the puzzle on the board, with a keypad and a pen.

use egui::{Key, Rect, Ui};

use super::{ScreenFrame, back_button};
use crate::{
    app::{
        action::{Action, Presser},
        input::keys,
        widgets::{
            Button, Icon, Stage, Toolbar,
            card::Caption,
            dock::{self, DemoRooms},
            pen::Pen,
        },
    },
    board::Board,
    play::{Demo, Press, Session},
};

pub struct Demonstration {
    demo: Demo,
    pen: Pen,
    /// The most steps that it has given away, each of which counts as a hint.
    given_away: usize,
}

impl Demonstration {
    pub fn new(session: &Session) -> Option<Self> {
        let board = class_board(session);
        let is_finished = session.game.proof.as_ref()?.is_finished(&board);
        let start = if is_finished { session.game.surface.start() } else { board };
        Some(Self { demo: Demo::new(&session.game, &start)?, pen: Pen::default(), given_away: 0 })
    }

    /// False once the teacher leaves it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut ScreenFrame,
        session: &Session,
        caption: &Caption,
    ) -> bool {
        let rooms = DemoRooms::of(frame.body, frame.workspace.preferences.keypad, true);
        self.show_stage(ui, rooms.stage, frame, session, caption);
        self.show_dock(ui, &rooms, frame, session);
        if self.demo.answered() > self.given_away {
            self.given_away = self.demo.answered();
            frame.ask(Action::Press(Presser::Class, Press::Demonstrated));
        }
        self.show_bar(ui, frame, session) && !keys::pressed(ui.ctx(), &[Key::F2, Key::Escape])
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        frame: &mut ScreenFrame,
        session: &Session,
        caption: &Caption,
    ) {
        let mut message = self.demo.message();
        if !self.demo.can_go_back() && message.footnote.is_none() {
            message = message
                .with_footnote("Press Next step, or tap a place that can be worked out now.");
        }
        let stage = Stage {
            has_squares: self.pen.is_on,
            keeps_still: frame.workspace.preferences.keeps_still,
            ..Stage::new(caption, &message, frame.contacts)
        };
        let response =
            stage.show(ui, room, |space| self.demo.draw(&message, session.editor.aid, space));
        if let Some(jottings) =
            self.pen.write(ui, &session.jottings, &response.canvases, frame.contacts)
        {
            frame.ask(Action::Jot(jottings));
        }
        if let Some(part) = response.tapped
            && !self.pen.is_on
        {
            self.demo.choose(part);
        }
        if response.is_model_touched {
            self.demo.forward(&frame.workspace.preferences.methods);
        }
        if let Some(method) = response.method
            && let Some(sort) = self.demo.switch(method)
        {
            let mut preferences = frame.workspace.preferences.clone();
            preferences.methods.insert(sort, method);
            frame.ask(Action::SetPreferences(preferences));
        }
        frame.speak(response.speech);
    }

    fn show_dock(
        &mut self,
        ui: &Ui,
        rooms: &DemoRooms,
        frame: &mut ScreenFrame,
        session: &Session,
    ) {
        let preferences = &frame.workspace.preferences;
        let was_typing = self.demo.is_typing();
        if let Some(stride) = dock::steps(ui, rooms.steps, &self.demo.strides()) {
            self.demo.take(stride, &preferences.methods);
        }
        let mut inputs = dock::trial_keys(ui, was_typing);
        if !self.pen.is_on {
            inputs.extend(dock::trial_keypad(ui, rooms.keys, &self.demo, preferences.keypad));
        } else if let Some(jottings) =
            self.pen.show_tools(ui, rooms.keys.expand2(egui::vec2(0.0, 3.0)), &session.jottings)
        {
            frame.ask(Action::Jot(jottings));
        }
        for input in inputs {
            for claim in self.demo.try_answer(input) {
                frame.ask(Action::Press(Presser::Class, Press::Tried(claim)));
            }
        }
    }

    /// False if it is left.
    fn show_bar(&mut self, ui: &Ui, frame: &ScreenFrame, session: &Session) -> bool {
        let tool = |name: &str, icon| Button::new(name).icon(icon).unfocusable();
        let mut bar = Toolbar::default();
        bar.lead(back_button(), Tool::Leave);
        bar.title(match self.demo.place() {
            (0, _) => "Demonstration".to_owned(),
            (step, steps) => format!("Demonstration: step {step} of {steps}"),
        });
        bar.trail(
            tool("From the start", Icon::Restart).enabled(!session.is_untouched()),
            Tool::From(session.game.surface.start()),
        );
        bar.trail(
            tool("From our board", Icon::Shelves).enabled(!session.is_untouched()),
            Tool::From(class_board(session)),
        );
        bar.trail(tool("Pen", Icon::Pencil).selected(self.pen.is_on), Tool::Pen);
        match bar.show(ui, frame.bar) {
            Some(Tool::Leave) => return false,
            Some(Tool::Pen) => self.pen.is_on = !self.pen.is_on,
            Some(Tool::From(board)) => {
                if let Some(demo) = Demo::new(&session.game, &board) {
                    self.demo = demo;
                }
            }
            None => {}
        }
        true
    }
}

enum Tool {
    Leave,
    From(Board),
    Pen,
}

/// With any number that is still being typed.
fn class_board(session: &Session) -> Board {
    let mut editor = session.editor.clone();
    editor.commit();
    editor.board().clone()
}
