//! Team race: setting it up, a countdown, rounds, and a result.

mod result;
mod round;
mod set_up;

use egui::{Key, Ui};

use super::{Place, ScreenFrame, back_button};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{Button, Icon, Toolbar},
        workers::Task,
    },
    engine::{Game, Level, Recipe, Request},
    pack::Choice,
    phrase,
    play::race::{self, Ending, RaceRules, Round, TEAMS},
    rng::{Rng, seed_or_fresh},
};

const COUNTDOWN: f64 = 3.0;

#[derive(Default)]
pub struct Race {
    /// `None` for the board's own.
    levels: [Option<Level>; 2],
    rules: RaceRules,
    making: Option<Task<[Game; 2]>>,
    trouble: Option<String>,
    stage: Phase,
    /// Of the rounds that have ended.
    endings: Vec<Ending>,
    /// When the clocks were last moved on.
    shown_at: Option<f64>,
    /// The team whose board was last touched has the keyboard.
    typing: usize,
}

#[derive(Default)]
enum Phase {
    #[default]
    SettingUp,
    /// With the seconds that are left before the puzzles show.
    Playing(Box<Round>, f64),
    RoundOver(Box<Round>),
    RaceOver,
}

enum Tool {
    Leave,
    End,
    NextRound,
    Again,
    Demonstrate(Box<Game>),
}

impl Race {
    /// The clocks stand still while another screen is showing.
    pub fn open(&mut self) {
        self.shown_at = None;
        self.trouble = None;
    }

    pub fn begin(&mut self, games: [Game; 2], countdown: f64) {
        self.stage =
            Phase::Playing(Box::new(Round::new(games, self.rules, self.endings.len())), countdown);
        self.shown_at = None;
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        if let Phase::Playing(round, _) = &mut self.stage { Some(round) } else { None }
    }

    /// `None` until its puzzles show.
    pub fn round_id(&self) -> Option<u64> {
        match &self.stage {
            Phase::Playing(round, wait) if *wait <= 0.0 => Some(round.teams[0].session.sitting.id),
            _ => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let Some(choice) = frame.workspace.choice_on_board() else {
            return frame.go_to(Place::Picker);
        };
        self.take_the_puzzles();
        self.run_the_clocks(ui);
        let scores = [0, 1]
            .map(|team| self.endings.iter().filter(|&&ending| ending == Ending::Won(team)).count());
        match &self.stage {
            Phase::SettingUp => {
                if set_up::show(
                    ui,
                    frame,
                    &choice,
                    &mut self.levels,
                    &mut self.rules,
                    self.trouble.as_deref(),
                ) {
                    self.endings.clear();
                    self.start(frame, &choice);
                }
            }
            Phase::Playing(_, wait) if *wait > 0.0 => round::count_down(ui, frame.body, *wait),
            Phase::Playing(round, _) => round::show(ui, frame, round, scores, &mut self.typing),
            Phase::RoundOver(round) => result::of_round(ui, frame.body, round, scores),
            Phase::RaceOver => result::of_race(ui, frame.body, scores),
        }
        self.show_bar(ui, frame, &choice);
    }

    fn take_the_puzzles(&mut self) {
        let trouble = match Task::take_outcome(&mut self.making) {
            Some(Ok(games)) if games.iter().all(race::suits) => {
                return self.begin(games, COUNTDOWN);
            }
            Some(Ok(_)) => set_up::TOO_SMALL.into(),
            Some(Err(refusal)) => phrase::sentence(refusal),
            None => return,
        };
        self.stage = Phase::SettingUp;
        self.trouble = Some(trouble);
    }

    fn run_the_clocks(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        // A long gap is a closed lid.
        let passed = self.shown_at.replace(now).map_or(0.0, |then| (now - then).min(3.0));
        self.stage = match std::mem::take(&mut self.stage) {
            Phase::Playing(mut round, wait) => {
                if wait <= 0.0 {
                    round.pass(passed);
                }
                ui.ctx().request_repaint_after_secs(0.1);
                self.endings.extend(round.ending());
                if round.ending().is_some() {
                    Phase::RoundOver(round)
                } else {
                    Phase::Playing(round, wait - passed)
                }
            }
            other => other,
        };
    }

    fn start(&mut self, frame: &ScreenFrame, choice: &Choice) {
        let recipes = self.levels.map(|level| {
            let level = level.unwrap_or(choice.request.level);
            Recipe::nearest(choice.kind, &Request { level, ..choice.request.clone() })
        });
        self.trouble = None;
        self.making = Some(frame.workers.start(async move |_: &_| {
            race::pair(&recipes, &mut Rng::from_text(&seed_or_fresh("")))
        }));
    }

    fn show_bar(&mut self, ui: &Ui, frame: &mut ScreenFrame, choice: &Choice) {
        let tool = |name: &str, icon| Button::new(name).icon(icon).unfocusable();
        let mut bar = Toolbar::default();
        bar.lead(back_button(), Tool::Leave);
        bar.title("Team race");
        match &self.stage {
            Phase::SettingUp => {}
            Phase::Playing(..) => bar.trail(tool("End the race", Icon::Flag), Tool::End),
            Phase::RoundOver(round) => {
                for (name, team) in TEAMS.iter().zip(&round.teams) {
                    let button = Button::new(format!("Demonstrate {name}'s puzzle"))
                        .face(format!("Show {name}'s"))
                        .unfocusable();
                    bar.trail(button, Tool::Demonstrate(Box::new(team.session.game.clone())));
                }
                bar.trail(tool("End the race", Icon::Flag), Tool::End);
                bar.trail(tool("Next round", Icon::Play).strong(), Tool::NextRound);
            }
            Phase::RaceOver => bar.trail(tool("New race", Icon::Restart).strong(), Tool::Again),
        }
        let is_escaped = keys::pressed(ui.ctx(), &[Key::Escape]);
        match bar.show(ui, frame.bar).or(is_escaped.then_some(Tool::Leave)) {
            Some(Tool::Leave) => frame.go_to(Place::Board),
            Some(Tool::End) if !self.endings.is_empty() => self.stage = Phase::RaceOver,
            Some(Tool::End | Tool::Again) => self.stage = Phase::SettingUp,
            Some(Tool::NextRound) => self.start(frame, choice),
            Some(Tool::Demonstrate(game)) => frame.ask(Action::Demonstrate(game)),
            None => {}
        }
    }
}
