//! Work it out: any calculation is typed, and then plays like a demonstration.

mod entry;

use egui::{Key, Ui};

use super::{Place, ScreenFrame, back_button, bar_over_board};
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
    /// For a calculation from the class map, which Back returns to: the year that it was set in.
    childs_year: Option<u8>,
}

enum Tool {
    Leave,
    Change,
    New,
    Another,
    Pen,
}

impl WorkItOut {
    pub fn open(&mut self) {
        self.entry = Entry::default();
        self.methods.clear();
        self.working = None;
        self.childs_year = None;
    }

    /// A child's own calculation, with nothing to say whose it is.
    pub fn start_on(&mut self, problem: Problem, year: u8, workspace: &Workspace) {
        self.childs_year = Some(year);
        self.start(Ok(problem), workspace);
    }

    /// The board's, or else the one that the teacher last chose.
    fn year(&self, workspace: &Workspace) -> Option<u8> {
        let on_the_board = workspace.boards.current().and_then(|session| session.game.year());
        self.childs_year.or(on_the_board).or(Some(workspace.preferences.lesson.year))
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        if self.working.is_some() {
            let rooms = DemoRooms::of(frame.body, frame.workspace.preferences.keypad, true);
            self.show_model(ui, &rooms, frame);
            return self.show_bar(ui, frame);
        }
        if self.entry.show(ui, frame.body, frame.workspace.preferences.keypad) {
            self.start(
                Problem::read(&self.entry.text, self.year(frame.workspace)),
                frame.workspace,
            );
        }
        frame.show_bar(ui, bar_over_board(TITLE));
    }

    /// Goes back to the typing, and says why, if it cannot be shown.
    fn start(&mut self, problem: Result<Problem>, workspace: &Workspace) {
        let mut methods = workspace.preferences.methods.clone();
        methods.extend(&self.methods);
        let working =
            problem.and_then(|problem| WorkingOut::new(problem, self.year(workspace), &methods));
        self.entry.trouble = working.as_ref().err().map(phrase::sentence);
        self.working = working.ok();
        self.pen.is_on = false;
        if let Some(working) = &self.working {
            self.entry.text = working.problem.question().to_string();
        }
    }

    fn show_model(&mut self, ui: &Ui, rooms: &DemoRooms, frame: &mut ScreenFrame) {
        let Some(working) = &mut self.working else { return };
        let preferences = &frame.workspace.preferences;
        let message = working.message();
        let strides = working.strides();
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

    fn show_bar(&mut self, ui: &Ui, frame: &mut ScreenFrame) {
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
            Some(Tool::Leave) if self.childs_year.is_some() => frame.go_to(Place::Map),
            Some(Tool::Leave) => frame.go_to(Place::Board),
            Some(Tool::Change) => self.working = None,
            Some(Tool::New) => self.open(),
            Some(Tool::Another) => {
                let mut rng = Rng::from_text(&seed_or_fresh(""));
                let other = self.working.as_ref().and_then(|working| {
                    working.problem.another(self.year(frame.workspace), &mut rng)
                });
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

fn answer_keys(problem: &Problem) -> Group {
    let has_fractions = problem.question().has_fraction();
    keypad::answer_keys(problem.value(), has_fractions, problem.with_remainder().is_some())
}
