//! The settings of the kind on the board, beside the puzzle that they give.

use egui::{Key, Ui};

use super::{Place, ScreenFrame};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{Button, Icon, Toolbar, controls, paint, rows},
    },
    curriculum::{Skill, skills::Tables},
    engine::{Level, Request},
    objectives::Objective,
    pack::Choice,
    play::Checking,
    store::code,
};

pub const PANEL_WIDTH: f32 = 470.0;

#[derive(Default)]
pub struct Options {
    /// Makes the next puzzles the same on every machine. Empty for fresh ones.
    seed: String,
    shows_more: bool,
}

impl Options {
    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let Some((before, session)) =
            frame.workspace.choice_on_board().zip(frame.workspace.boards.current())
        else {
            return frame.go_to(Place::Board);
        };
        let (panel, preview) = rows::panes(frame.body, PANEL_WIDTH);
        paint::picture(ui, &session.show(Checking::Off).0, preview);
        let kind = before.kind;
        let mut choice = before.clone();
        let again = rows::column(ui, panel, "options", |ui| {
            let is_changed = rows::card(ui, "", |ui| {
                if let Some(objective) = Objective::of(&before.recipe()) {
                    rows::note(ui, &format!("Objective: {}", objective.title));
                }
                let levels = Level::ALL.map(|level| (level, level.name()));
                controls::choose(ui, "Level", &mut choice.request.level, levels)
                    | edit_choice(ui, &mut choice)
            });
            is_changed | rows::card(ui, "", |ui| self.show_sharing(ui, code::of(&session.game)))
        });
        if choice.recipe().mode.id != before.recipe().mode.id {
            frame.ask(Action::TurnTo(choice));
        } else if again {
            frame.ask(Action::FirstPuzzle(choice, self.seed.clone()));
        }
        let mut bar = Toolbar::default();
        bar.title(kind.info.name);
        if !kind.info.layouts.is_empty() {
            bar.trail(
                Button::new("Type in your own").icon(Icon::Pencil),
                Action::TypeIn(Some(kind)),
            );
        }
        bar.trail(Button::new("Play").icon(Icon::Tick).strong(), Action::GoTo(Place::Board));
        frame.show_bar(ui, bar);
    }

    /// True if the seed's first puzzle is asked for.
    fn show_sharing(&mut self, ui: &mut Ui, code: Option<String>) -> bool {
        if let Some(code) = code {
            rows::note(ui, &format!("This puzzle's code is {code}"));
        }
        // A seed that is in force is never out of sight.
        self.shows_more |= !self.seed.is_empty();
        if !controls::fold(ui, "The same puzzles as next door", &mut self.shows_more) {
            return false;
        }
        let seed = controls::text(ui, "Seed", &mut self.seed, "Any text, such as Friday");
        let is_entered = seed.lost_focus() && keys::pressed(ui.ctx(), &[Key::Enter]);
        Button::new("Make it from the seed").enabled(!self.seed.trim().is_empty()).show_wide(ui)
            || is_entered
    }
}

/// The mode, the year and the kind's own settings. True if one was pressed.
pub fn edit_choice(ui: &mut Ui, choice: &mut Choice) -> bool {
    let recipe = choice.recipe();
    let modes = choice.kind.info.modes;
    let request = &mut choice.request;
    let mut mode = None;
    if modes.len() > 1 {
        mode = controls::choice(
            ui,
            "Mode",
            &recipe.mode.id,
            modes.iter().map(|mode| (mode.id, mode.name)),
        );
    }
    let years = recipe.mode.years.clone().map(|year| (year, year.to_string()));
    let year = controls::choice(ui, "Year", &recipe.year, years);
    let mut pressed = mode.is_some() || year.is_some();
    if pressed {
        // Numbers that were chosen for one year or mode seldom suit another. A focus has each year's own.
        let focus = recipe.skills.get(Skill::Focus);
        *request = Request {
            mode: Some(mode.unwrap_or(recipe.mode.id).into()),
            level: request.level,
            year: year.or(request.year),
            ..Request::default()
        }
        .aimed_at(Skill::Focus, if mode.is_none() { focus } else { 0 });
    }
    for skill in recipe.mode.kept_skills() {
        let can_have = |number| recipe.can_aim_at(skill, number);
        if let Some(number) =
            choose_skill(ui, skill, recipe.year, recipe.skills.get(skill), can_have)
        {
            *request = request.clone().aimed_at(skill, number);
            pressed = true;
        }
    }
    for (setting, choices, value) in recipe.settings() {
        let options = choices.offered.iter().map(|&option| (option, (choices.label)(option)));
        if let Some(chosen) = controls::choice(ui, setting.name, &value, options) {
            request.values.insert(setting.key.into(), chosen.into());
            pressed = true;
        }
    }
    pressed
}

/// Returns the skill's new number. Tables are switched on and off, so several can be had at once.
fn choose_skill(
    ui: &mut Ui,
    skill: Skill,
    year: u8,
    current: u64,
    can_have: impl Fn(u64) -> bool,
) -> Option<u64> {
    let mut offered = skill.offered(year);
    offered.retain(|&number| can_have(number));
    if offered.is_empty() {
        return None;
    }
    let options = [0].into_iter().chain(offered);
    if skill != Skill::Tables {
        return controls::choice(
            ui,
            skill.name(),
            &current,
            options.map(|number| (number, skill.label(number))),
        );
    }
    let mut tables = Tables::from_number(current).map(Tables::list).unwrap_or_default();
    let is_on =
        |table: u64| if table == 0 { tables.is_empty() } else { tables.contains(&(table as i64)) };
    let pressed = controls::choice_of_several(
        ui,
        skill.name(),
        options.map(|table| (table, skill.label(table), is_on(table))),
    )?;
    match (pressed as i64, is_on(pressed)) {
        (0, _) => tables.clear(),
        (table, true) => tables.retain(|&other| other != table),
        (table, false) => tables.push(table),
    }
    let together = Tables::of(tables).map_or(0, Tables::number);
    Some(if together == 0 || can_have(together) { together } else { pressed })
}
