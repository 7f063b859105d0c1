//! Team race: two boards side by side, each with its own keys and its own clock.

use egui::{Rect, Ui};

use super::{Frame, Place};
use crate::{
    app::{
        action::{Action, Presser},
        widgets::{BoardWidget, Button, Icon, card::Caption, look, paint, rows},
        workers::Task,
    },
    engine::{Game, Level, Recipe, Request},
    pack::Choice,
    phrase,
    play::race::{self, Ending, HINT_SECONDS, Round, Rules, TEAMS},
    rng::{Rng, seed_or_fresh},
    scene::{Ink, Pen, Scene, Style, pt},
    store::{Preferences, Side},
};

const BANNER_HEIGHT: f32 = 64.0;
const AISLE: f32 = 20.0;

#[derive(Default)]
pub struct Race {
    /// `None` for the board's own.
    levels: [Option<Level>; 2],
    rules: Rules,
    making: Option<Task<[Game; 2]>>,
    trouble: Option<String>,
    round: Option<Round>,
    /// Of the rounds that have ended.
    endings: Vec<Ending>,
    is_scored: bool,
    /// When the clocks were last moved on.
    shown_at: Option<f64>,
    /// The team whose board was last touched has the keyboard.
    typing: usize,
}

impl Race {
    /// The clocks stand still while another screen is showing.
    pub fn open(&mut self) {
        self.shown_at = None;
    }

    pub fn begin(&mut self, games: [Game; 2]) {
        self.round = Some(Round::new(games, self.rules, self.endings.len()));
        self.is_scored = false;
        self.shown_at = None;
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut()
    }

    pub fn round_id(&self) -> Option<u64> {
        Some(self.round.as_ref()?.teams[0].session.sitting.id)
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        match Task::take_outcome(&mut self.making) {
            Some(Ok(games)) if games.iter().all(race::suits) => self.begin(games),
            Some(Ok(_)) => {
                self.round = None;
                self.trouble = Some("This puzzle is too small to read at half width. Choose an easier level, a smaller size or another kind.".into());
            }
            Some(Err(refusal)) => {
                (self.round, self.trouble) = (None, Some(phrase::sentence(refusal)))
            }
            None => {}
        }
        let Some(choice) = frame.workspace.choice_on_board() else {
            return frame.go_to(Place::Picker);
        };
        if self.round.is_some() {
            self.show_round(ui, frame);
            self.show_bar(ui, frame, &choice);
        } else {
            rows::column(ui, frame.body.shrink(24.0), "race", |ui| {
                self.show_choices(ui, frame, &choice)
            });
        }
        frame.title_over_board(ui, "Team race");
    }

    fn show_choices(&mut self, ui: &mut Ui, frame: &Frame, choice: &Choice) {
        let recipe = choice.recipe();
        rows::title(
            ui,
            &format!("{}: {}, Year {}", choice.kind.info.name, recipe.mode.name, recipe.year),
        );
        rows::note(
            ui,
            &format!(
                "Each team gets its own puzzle, like the one on the board. A hint costs {HINT_SECONDS} seconds, and {HINT_SECONDS} more if it fills the answer in."
            ),
        );
        for (team, level) in TEAMS.iter().zip(&mut self.levels) {
            let levels = Level::ALL.map(|level| (level, level.name()));
            *level =
                rows::choice(ui, &format!("{team} team"), &level.unwrap_or(recipe.level), levels)
                    .or(*level);
        }
        let limits =
            [2, 5, 10].map(|minutes| (Some(60 * minutes), format!("Down from {minutes} minutes")));
        rows::choose(
            ui,
            "The clock counts",
            &mut self.rules.limit,
            [(None, "Up".to_owned())].into_iter().chain(limits),
        );
        rows::choose(
            ui,
            "The teams play",
            &mut self.rules.by_turns,
            [(false, "At the same time"), (true, "By turns, with one mouse")],
        );
        ui.add_space(look::GAP);
        if Button::new("Start the race").icon(Icon::Play).sized(24.0).strong().show(ui) {
            self.endings.clear();
            self.start(frame, choice);
        }
        if let Some(trouble) = &self.trouble {
            rows::heading(ui, trouble);
        }
    }

    fn start(&mut self, frame: &Frame, choice: &Choice) {
        let recipes = self.levels.map(|level| {
            let level = level.unwrap_or(choice.request.level);
            Recipe::nearest(choice.kind, &Request { level, ..choice.request.clone() })
        });
        self.trouble = None;
        self.making = Some(
            frame
                .workers
                .start(move |_| race::pair(&recipes, &mut Rng::from_text(&seed_or_fresh("")))),
        );
    }

    fn show_round(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let Some(round) = &mut self.round else { return };
        let now = ui.input(|input| input.time);
        // A long gap is a closed lid.
        round.pass(self.shown_at.replace(now).map_or(0.0, |then| (now - then).min(3.0)));
        if round.rules.by_turns {
            self.typing = usize::from(round.is_playing(1));
        }
        let (left, right) = frame.body.split_left_right_at_fraction(0.5);
        let halves = [
            left.with_max_x(left.right() - AISLE / 2.0),
            right.with_min_x(right.left() + AISLE / 2.0),
        ];
        for (team, half) in halves.into_iter().enumerate() {
            let (banner, room) = half.split_top_bottom_at_y(half.top() + BANNER_HEIGHT);
            let score = self.endings.iter().filter(|&&ending| ending == Ending::Won(team)).count();
            show_banner(ui, banner, round, team, score);
            let session = &round.teams[team].session;
            let widget = BoardWidget {
                session,
                caption: &Caption { name: TEAMS[team], details: Vec::new() },
                preferences: &Preferences {
                    keypad: [Side::Left, Side::Right][team],
                    ..frame.workspace.preferences.clone()
                },
                contacts: frame.contacts,
                takes_keys: self.typing == team,
                first_opened: None,
            };
            let (presses, speech) = widget.show(ui, room.with_min_y(room.top() + look::GAP));
            frame.speak(speech);
            for press in presses {
                self.typing = team;
                frame.ask(Action::Press(Presser::Team(team), press));
            }
        }
        match round.ending() {
            Some(ending) if !self.is_scored => {
                self.is_scored = true;
                self.endings.push(ending);
                ui.ctx().request_repaint();
            }
            Some(_) => {}
            None => ui.ctx().request_repaint_after_secs(0.25),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, frame: &mut Frame, choice: &Choice) {
        let Some(round) = self.round.as_ref() else { return };
        let (has_ended, games) = (
            round.ending().is_some(),
            round.teams.each_ref().map(|team| team.session.game.clone()),
        );
        rows::strip(ui, frame.bar, false, |ui| {
            frame.full_screen_button(ui);
            if Button::new("End the race").unfocusable().show(ui) {
                self.round = None;
            }
            if !has_ended {
                return;
            }
            if Button::new("Next round").strong().unfocusable().show(ui) {
                self.start(frame, choice);
            }
            for (team, game) in TEAMS.iter().zip(games).rev() {
                let button = Button::new(format!("Demonstrate {team}'s puzzle"))
                    .face(*team)
                    .icon(Icon::Play);
                if button.unfocusable().show(ui) {
                    frame.ask(Action::Demonstrate(Box::new(game)));
                }
            }
        });
    }
}

fn show_banner(ui: &Ui, room: Rect, round: &Round, team: usize, score: usize) {
    let state = match round.ending() {
        Some(Ending::Won(winner)) if winner == team => "wins!",
        Some(Ending::Drawn) => "draws",
        None if round.rules.by_turns && round.is_playing(team) => "to play",
        _ => "",
    };
    let is_lit = round.is_playing(team) || !state.is_empty();
    let (fill, ink) =
        if is_lit { (Ink::Strong(team), Ink::Reverse) } else { (Ink::Tile, Ink::Given) };
    let (name, clock) = (format!("{} {state}", TEAMS[team]), phrase::minutes(round.clock(team)));
    let (mut banner, points) =
        (Scene::new(room.width(), room.height()), phrase::counted(score, "point"));
    let inside = banner.frame().shrunk(14.0);
    banner.shape(banner.frame().rounded(16.0), fill, Pen::NONE);
    banner.text(inside.at(0.0, 0.5), &name, Style::new(24.0, ink).bold().left());
    banner.text(inside.at(0.55, 0.5), &clock, Style::new(54.0, ink).bold());
    banner.text(inside.at(1.0, 0.5), &points, Style::new(24.0, ink).bold().right());
    paint::items(ui.painter(), &banner, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, ("banner", team), &format!("{}, {points}, {clock}", name.trim_end()));
}
