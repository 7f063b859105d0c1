//! The pack's puzzles, each of which can be swapped, moved or removed.

use egui::Ui;

use crate::{
    app::{
        action::Action,
        screens::Frame,
        widgets::{Button, Icon, look, rows},
    },
    engine::Game,
    pack::{Change, MOST_PUZZLES},
    play::Direction,
};

pub fn show(ui: &mut Ui, frame: &mut Frame) {
    let games = &frame.workspace.pack.pack().games;
    rows::wrapped(ui, |ui| {
        if Button::new("Play through").icon(Icon::Play).enabled(!games.is_empty()).show(ui) {
            frame.ask(Action::PlayPackFrom(0));
        }
        let Some(session) = frame.workspace.boards.current() else { return };
        let fingerprint = session.game.fingerprint();
        let is_new = games.len() < MOST_PUZZLES
            && games.iter().all(|game| game.fingerprint() != fingerprint);
        if Button::new("Add the board's puzzle").icon(Icon::Plus).enabled(is_new).show(ui) {
            frame.ask(Action::edit_pack(Change::Add(Box::new(session.game.clone()))));
        }
    });
    for (place, game) in games.iter().enumerate() {
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), look::TARGET));
        let level = game.level().map_or(String::new(), |level| format!(", {}", level.name()));
        rows::strip(ui, row, true, |ui| {
            rows::note(ui, &format!("{}. {}{level}", place + 1, game.kind.info.name))
        });
        if let Some(change) = rows::strip(ui, row, false, |ui| show_tools(ui, place, games)) {
            frame.ask(Action::edit_pack(change));
        }
    }
}

fn show_tools(ui: &mut Ui, place: usize, games: &[Game]) -> Option<Change> {
    let name = |verb: &str| format!("{verb} puzzle {}", place + 1);
    let arrow = |verb, direction| Button::picture(name(verb), Icon::Arrow(direction));
    let tools = [
        (
            Button::picture(name("Remove"), Icon::Cross).enabled(games.len() > 1),
            Change::Remove(place),
        ),
        (
            arrow("Move down", Direction::Down).enabled(place + 1 < games.len()),
            Change::Exchange(place, place + 1),
        ),
        (
            arrow("Move up", Direction::Up).enabled(place > 0),
            Change::Exchange(place, place.saturating_sub(1)),
        ),
        (
            Button::new(name("Swap")).face("Swap").enabled(games[place].origin.is_some()),
            Change::Replace(place),
        ),
    ];
    let mut pressed = None;
    for (button, change) in tools {
        if button.show(ui) {
            pressed = Some(change);
        }
    }
    pressed
}
