//! The settings of the kind on the board, beside the puzzle that they give.

use egui::{Rect, Ui};

use super::Screen;
use crate::{
    app::{
        App,
        widgets::{Button, Icon, paint, rows},
    },
    engine::{Kind, Level, Recipe, Request},
    play::Checking,
};

pub const PANEL_WIDTH: f32 = 520.0;

impl App {
    pub(super) fn show_options(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let Some(((kind, before), session)) = self.request_on_board().zip(self.session()) else {
            return self.go_to(Screen::Board);
        };
        let (panel, preview) = body.split_left_right_at_x(body.left() + PANEL_WIDTH);
        paint::picture(ui, &session.show(Checking::Off).0, preview.shrink(16.0));
        let (mut request, mut again) = (before.clone(), false);
        rows::column(ui, panel, "options", |ui| {
            again |= rows::choose(
                ui,
                "Level",
                &mut request.level,
                Level::ALL.map(|level| (level, level.name())),
            );
            again |= edit_request(ui, kind, &mut request);
            let seed = rows::text(
                ui,
                "Seed",
                &mut self.seed,
                "Any text, such as Friday. Empty means fresh.",
            );
            again |= seed.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            again |=
                Button::new("Make it from the seed").enabled(!self.seed.trim().is_empty()).show(ui);
        });
        if Recipe::nearest(kind, &request).mode.id != Recipe::nearest(kind, &before).mode.id {
            self.turn_to(kind, request);
        } else if again {
            self.first_puzzle(kind, request);
        }
        rows::strip(ui, bar, false, |ui| {
            if Button::new("Play").icon(Icon::Tick).strong().show(ui) {
                self.go_to(Screen::Board);
            }
            if !kind.info.layouts.is_empty()
                && Button::new("Type in your own").icon(Icon::Pencil).show(ui)
            {
                self.open_editor(Some(kind));
            }
        });
        self.board_bar(ui, bar, kind.info.name);
    }
}

/// The mode, the year and the kind's own settings. True if one was pressed.
pub fn edit_request(ui: &mut Ui, kind: &'static Kind, request: &mut Request) -> bool {
    let (recipe, modes) = (Recipe::nearest(kind, request), kind.info.modes);
    let mode = (modes.len() > 1)
        .then(|| {
            rows::choice(ui, "Mode", &recipe.mode.id, modes.iter().map(|mode| (mode.id, mode.name)))
        })
        .flatten();
    let year = rows::choice(
        ui,
        "Year",
        &recipe.year,
        recipe.mode.years.clone().map(|year| (year, year.to_string())),
    );
    let mut pressed = mode.is_some() || year.is_some();
    if pressed {
        // Numbers that were chosen for one year or mode seldom suit another.
        *request = Request {
            mode: Some(mode.unwrap_or(recipe.mode.id).into()),
            level: request.level,
            year: year.or(request.year),
            ..Request::default()
        };
    }
    for (setting, choices, value) in recipe.settings() {
        if let Some(chosen) = rows::choice(
            ui,
            setting.name,
            &value,
            choices.offered.iter().map(|&option| (option, (choices.label)(option))),
        ) {
            request.values.insert(setting.key.into(), chosen.into());
            pressed = true;
        }
    }
    pressed
}
