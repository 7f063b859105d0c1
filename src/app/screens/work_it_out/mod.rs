//! Work it out: any calculation is typed, and then plays like a demonstration.

mod entry;

use egui::{Key, Ui};

use super::{Frame, Place, back_button, bar_over_board};
use crate::{
    app::{
        input::keys,
        widgets::{
            Button, Icon, Stage, Toolbar,
            card::Caption,
            dock::{self, DemoRooms},
            keypad::{self, Group},
            pen::Pen,
        },
    },
    num::Form,
    phrase,
    play::{Jottings, Methods, Stride, WorkingOut},
    reason::Problem,
    refusal::{Result, refusal},
    rng::{Rng, seed_or_fresh},
    store::Workspace,
};
use entry::Entry;

const TITLE: &str = "Work it out";

#[derive(Default)]
pub struct WorkItOut {
    entry: Entry,
    working: Option<WorkingOut>,
    /// The tabs that were chosen here. Trying one does not make it the school's way.
    methods: Methods,
    pen: Pen,
    jottings: Jottings,
}

enum Tool {
    Leave,
    Change,
    New,
    Another,
    Pen,
}

/// The board's, or else the one that the teacher last chose.
fn year(workspace: &Workspace) -> Option<u8> {
    let on_the_board = workspace.boards.current().and_then(|session| session.game.year());
    on_the_board.or(Some(workspace.preferences.lesson.year))
}

impl WorkItOut {
    pub fn open(&mut self) {
        self.entry = Entry::default();
        self.methods.clear();
        self.working = None;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if self.working.is_some() {
            let rooms = DemoRooms::of(frame.body, frame.workspace.preferences.keypad, true);
            self.show_model(ui, &rooms, frame);
            return self.show_bar(ui, frame);
        }
        if self.entry.show(ui, frame.body, frame.workspace.preferences.keypad) {
            self.start(Problem::read(&self.entry.text, year(frame.workspace)), frame.workspace);
        }
        frame.show_bar(ui, bar_over_board(TITLE));
    }

    /// Goes back to the typing, and says why, if it cannot be shown.
    fn start(&mut self, problem: Result<Problem>, workspace: &Workspace) {
        let mut methods = workspace.preferences.methods.clone();
        methods.extend(&self.methods);
        let working =
            problem.and_then(|problem| WorkingOut::new(problem, year(workspace), &methods));
        self.entry.trouble = working.as_ref().err().map(phrase::sentence);
        self.working = working.ok();
        self.pen.is_on = false;
        if let Some(working) = &self.working {
            self.entry.text = working.problem.question().to_string();
        }
    }

    fn show_model(&mut self, ui: &Ui, rooms: &DemoRooms, frame: &mut Frame) {
        let Some(working) = &mut self.working else { return };
        let preferences = &frame.workspace.preferences;
        let (message, strides) = (working.message(), working.strides());
        let caption = Caption { name: TITLE, details: Vec::new() };
        let stage = Stage {
            has_squares: self.pen.is_on,
            keeps_still: preferences.keeps_still,
            ..Stage::new(&caption, &message, frame.contacts)
        };
        let response = stage.show_alone(ui, rooms.stage);
        let mut written = self.pen.write(ui, &self.jottings, &response.canvases, frame.contacts);
        let mut inputs = dock::trial_keys(ui, strides.is_typing);
        if self.pen.is_on {
            written = written.or(self.pen.show_tools(ui, rooms.keys, &self.jottings));
        } else {
            inputs.extend(dock::trying(
                ui,
                rooms.keys,
                answer_keys(&working.problem),
                Some(strides.is_typing),
                preferences.keypad,
            ));
        }
        if let Some(jottings) = written {
            self.jottings = jottings;
        }
        let touched = response.is_model_touched.then_some(Stride::Forward);
        if let Some(stride) = dock::steps(ui, rooms.steps, &strides).or(touched) {
            working.take(stride);
        }
        for input in inputs {
            working.try_answer(input);
        }
        if let Some(method) = response.method {
            self.methods.insert(working.switch(method), method);
        }
        frame.speak(response.speech);
    }

    fn show_bar(&mut self, ui: &Ui, frame: &mut Frame) {
        let tool = |name: &str, icon| Button::new(name).icon(icon).unfocusable();
        let mut bar = Toolbar::default();
        bar.lead(back_button(), Tool::Leave);
        bar.title(TITLE);
        bar.trail(tool("Change it", Icon::Rubber), Tool::Change);
        bar.trail(tool("New calculation", Icon::Plus).face("New"), Tool::New);
        bar.trail(tool("Another like it", Icon::Redo), Tool::Another);
        bar.trail(tool("Pen", Icon::Pencil).selected(self.pen.is_on), Tool::Pen);
        let by_key = if keys::shortcut(ui.ctx(), Key::N) {
            Some(Tool::Another)
        } else {
            keys::pressed(ui.ctx(), &[Key::Escape]).then_some(Tool::Leave)
        };
        match bar.show(ui, frame.bar).or(by_key) {
            Some(Tool::Leave) => frame.go_to(Place::Board),
            Some(Tool::Change) => self.working = None,
            Some(Tool::New) => self.open(),
            Some(Tool::Another) => {
                let mut rng = Rng::from_text(&seed_or_fresh(""));
                let other = self
                    .working
                    .as_ref()
                    .and_then(|working| working.problem.another(year(frame.workspace), &mut rng));
                self.start(
                    other.ok_or_else(|| refusal!("no other numbers are just like these")),
                    frame.workspace,
                );
            }
            Some(Tool::Pen) => self.pen.is_on = !self.pen.is_on,
            None => {}
        }
    }
}

/// The digits, and the two more keys that this answer, or a usual slip in it, may need.
fn answer_keys(problem: &Problem) -> Group {
    let (value, point) = (problem.value(), keypad::typed("Point", '.'));
    let has_fractions = problem.question().has_fraction() || value.stacked().is_some();
    let extras = if problem.with_remainder().is_some() {
        [keypad::typed("Remainder", 'r'), point]
    } else if value.is_negative() {
        [keypad::typed("Minus", '−'), point]
    } else if value.form == Form::Money {
        [keypad::typed("Pence", 'p'), point]
    } else if value.form == Form::Percent {
        [keypad::typed("Per cent", '%'), point]
    } else if has_fractions {
        [keypad::typed("Fraction bar", '/'), keypad::and_key()]
    } else {
        [None, point]
    };
    let columns = keypad::digit_keys().into_iter().chain([extras.into()]).collect();
    Group { width: keypad::KEY_WIDTH, grows: true, columns }
}
