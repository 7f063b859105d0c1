//! How to play: the worked example, solving itself.

use egui::Ui;

use super::{ScreenFrame, bar_over_board};
use crate::{
    app::{
        action::Action,
        widgets::{
            Button, Icon, Stage,
            card::Caption,
            dock::{self, DemoRooms},
        },
    },
    engine::Game,
    pack::Choice,
    play::{Checking, Demo, Message, Session, Stride},
};

pub struct HowToPlay {
    example: Session,
    choice: Choice,
    /// `None` for an activity with nothing to solve.
    demo: Option<Demo>,
    /// When the last step appeared.
    shown_at: Option<f64>,
    /// Until the teacher takes over.
    runs_itself: bool,
}

impl HowToPlay {
    pub fn new(game: Game, choice: Choice) -> Self {
        let demo = Demo::new(&game, &game.surface.start());
        Self { example: Session::new(game), choice, demo, shown_at: None, runs_itself: true }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let rooms = DemoRooms::of(frame.body, frame.workspace.preferences.keypad, false);
        let message =
            self.demo.as_ref().map_or_else(|| self.example.message(Checking::Off), Demo::message);
        let gesture = self.example.game.surface.gesture();
        let message = if message.frame.is_some() || message.picture.is_some() {
            message
        } else {
            message.with_footnote(gesture)
        };
        let draw = |space| match &self.demo {
            Some(demo) => demo.draw(&message, false, space),
            None => self.example.draw(&message, space),
        };
        let caption = Caption { name: self.choice.kind.info.name, details: Vec::new() };
        let keeps_still = frame.workspace.preferences.keeps_still;
        let stage = Stage { keeps_still, ..Stage::new(&caption, &message, frame.contacts) };
        let response = stage.show(ui, rooms.stage, draw);
        if let (Some(demo), Some(method)) = (&mut self.demo, response.method) {
            demo.switch(method);
        }
        self.runs_itself &= response.speech.is_none();
        frame.speak(response.speech);
        if let Some(demo) = &mut self.demo {
            let touched = response.is_model_touched.then_some(Stride::Forward);
            let stride = dock::steps(ui, rooms.steps, &demo.strides()).or(touched);
            if let Some(stride) = stride {
                demo.take(stride, &frame.workspace.preferences.methods);
            }
            self.runs_itself &= stride.is_none() && demo.can_go_forward();
        }
        self.run(ui, &message);
        let mut bar = bar_over_board("How to play");
        bar.trail(
            Button::new("Play one").icon(Icon::Play).unfocusable(),
            Action::TurnTo(self.choice.clone()),
        );
        frame.show_bar(ui, bar);
    }

    /// Goes on about as fast as a child reads.
    fn run(&mut self, ui: &Ui, message: &Message) {
        let (Some(demo), true) = (&mut self.demo, self.runs_itself) else { return };
        let now = ui.input(|input| input.time);
        let reading = 1.5 + message.text.to_string().len() as f64 / 18.0;
        let wait = *self.shown_at.get_or_insert(now) + reading - now;
        if wait <= 0.0 {
            demo.skip();
            self.shown_at = None;
        }
        ui.ctx().request_repaint_after_secs(wait.max(0.0) as f32);
    }
}
