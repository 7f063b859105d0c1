//! A first start: one question, and then a puzzle that fits the answer.

use egui::{Rect, Ui, vec2};

use super::ScreenFrame;
use crate::{
    app::{
        action::Action,
        widgets::{
            Button,
            look::{DISPLAY, SPACE, TITLE},
            paint, rows,
        },
    },
    curriculum::YEARS,
    engine::{Level, Request},
    pack::Choice,
    puzzles::KINDS,
    scene::Ink,
    store::{Lesson, Preferences},
};

/// Six bricks make a wall of three rows.
const BRICK: egui::Vec2 = vec2(210.0, 120.0);

pub fn show(ui: &mut Ui, frame: &mut ScreenFrame) {
    let room = rows::readable(frame.body);
    let brick = vec2(BRICK.x.min(room.width() / 3.0), BRICK.y.min(room.height() / 5.0));
    let top = room.center().y - 1.2 * brick.y;
    let line = |above: f32| {
        Rect::from_center_size(
            egui::pos2(room.center().x, top - above),
            vec2(room.width(), DISPLAY),
        )
    };
    paint::centred(ui, line(2.6 * DISPLAY), "Brickwork", DISPLAY * 1.2, Ink::Strong(0));
    paint::centred(ui, line(DISPLAY), "Which year do you teach?", TITLE * 1.4, Ink::Given);
    paint::describe(ui, line(DISPLAY), "question", "Which year do you teach?");
    let places = (0..3).flat_map(|row| (0..=row).map(move |col| (row as f32, col as f32)));
    for (year, (row, col)) in YEARS.zip(places) {
        let corner =
            egui::pos2(room.center().x + (col - (row + 1.0) / 2.0) * brick.x, top + row * brick.y);
        let button = Button::new(format!("Year {year}"))
            .sized(TITLE * 1.4)
            .filled(Ink::Tint(year.into()))
            .raised();
        if button.at(ui, Rect::from_min_size(corner, brick).shrink(SPACE / 4.0)) {
            let lesson = Lesson { year, ..Lesson::default() };
            let request = Request {
                level: if year <= 2 { Level::Easy } else { Level::Standard },
                year: Some(year),
                ..Request::default()
            };
            let first = Choice { kind: &KINDS[0], request };
            frame.ask(Action::SetPreferences(Preferences {
                lesson,
                ..frame.workspace.preferences.clone()
            }));
            frame.ask(Action::NextPuzzle(first));
        }
    }
}
