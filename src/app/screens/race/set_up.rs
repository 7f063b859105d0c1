//! Before a race: the two teams' levels, the clock, and why this puzzle will not do, if it will not.

use egui::{Ui, vec2};

use super::round::team_ink;
use crate::{
    app::{
        screens::ScreenFrame,
        widgets::{
            Button, Icon, controls,
            look::{self, NARROW, RADIUS, TARGET, TITLE},
            paint, rows,
        },
    },
    engine::Level,
    pack::Choice,
    play::race::{self, HINT_SECONDS, RaceRules, TEAMS},
    scene::Ink,
};

pub const TOO_SMALL: &str = "This puzzle is too small to read at half width. Choose an easier level, a smaller size or another kind.";

/// True when the race is started.
pub fn show(
    ui: &mut Ui,
    frame: &ScreenFrame,
    choice: &Choice,
    levels: &mut [Option<Level>; 2],
    rules: &mut RaceRules,
    trouble: Option<&str>,
) -> bool {
    let recipe = choice.recipe();
    let game = frame.workspace.boards.current().map(|session| &session.game);
    let obstacle = if game.is_some_and(|game| game.proof.is_none()) {
        Some("This activity has no one answer to race to. Choose a puzzle first.")
    } else {
        (frame.body.width() < NARROW).then_some("Two boards need a wider window.")
    };
    rows::column(ui, rows::readable(frame.body), "race", |ui| {
        if let Some(obstacle) = obstacle {
            rows::empty(ui, Icon::Flag, "No race with this", obstacle);
            return false;
        }
        ui.vertical_centered(|ui| {
            rows::title(
                ui,
                &format!(
                    "{}: {}, Year {}",
                    choice.kind.info.name,
                    recipe.subject_name(),
                    recipe.year
                ),
            )
        });
        ui.columns(2, |halves| {
            for (team, (ui, level)) in halves.iter_mut().zip(levels).enumerate() {
                rows::card(ui, "", |ui| show_team(ui, team, level, recipe.level));
            }
        });
        rows::card(ui, "", |ui| {
            let limits =
                [2, 5, 10].map(|minutes| (Some(60 * minutes), format!("{minutes} minutes")));
            controls::choose(
                ui,
                "Time limit",
                &mut rules.limit,
                [(None, "None".to_owned())].into_iter().chain(limits),
            );
            controls::switch(ui, "Take turns, with one mouse", &mut rules.by_turns);
            rows::note(
                ui,
                &format!(
                    "A hint costs {HINT_SECONDS} seconds, and {HINT_SECONDS} more if it fills the answer in."
                ),
            );
        });
        if let Some(trouble) = trouble.or(game.filter(|game| !race::suits(game)).map(|_| TOO_SMALL))
        {
            rows::heading(ui, trouble);
        }
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 1.6 * TARGET));
        Button::new("Start the race").icon(Icon::Flag).sized(TITLE * 1.2).strong().at(ui, room)
    })
}

fn show_team(ui: &mut Ui, team: usize, level: &mut Option<Level>, usual: Level) {
    let (_, flag) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TARGET));
    ui.painter().rect_filled(flag, RADIUS, look::ink(ui.ctx(), team_ink(team)));
    paint::centred(ui, flag, TEAMS[team], look::DISPLAY, Ink::Reverse);
    let levels = Level::ALL.map(|level| (level, level.name()));
    *level =
        controls::choice(ui, &format!("{} team", TEAMS[team]), &level.unwrap_or(usual), levels)
            .or(*level);
}
