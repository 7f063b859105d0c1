//! The pack's puzzles, each of which can be swapped, moved or removed.

use egui::Ui;

use crate::{
    app::{
        action::Action,
        screens::ScreenFrame,
        widgets::{Button, Icon, Toolbar, look, paint, rows},
    },
    engine::Game,
    pack::{Change, MOST_PUZZLES},
    play::Direction,
};

const TOOLS_WIDTH: f32 = 230.0;

pub fn show(ui: &mut Ui, frame: &mut ScreenFrame) {
    let games = &frame.workspace.pack.pack().games;
    let rooms =
        rows::tiles(ui, 2, egui::vec2((ui.available_width() - look::TARGET) / 2.0, look::TARGET));
    if Button::new("Play through").icon(Icon::Play).enabled(!games.is_empty()).at(ui, rooms[0]) {
        frame.ask(Action::PlayPackFrom(0));
    }
    if let Some(session) = frame.workspace.boards.current() {
        let fingerprint = session.game.fingerprint();
        let is_new = games.len() < MOST_PUZZLES
            && games.iter().all(|game| game.fingerprint() != fingerprint);
        if Button::new("Add the board's puzzle").enabled(is_new).at(ui, rooms[1]) {
            frame.ask(Action::edit_pack(Change::Add(Box::new(session.game.clone()))));
        }
    }
    for (place, game) in games.iter().enumerate() {
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), look::TARGET));
        let level = game.level().map_or(String::new(), |level| format!(", {}", level.name()));
        let (words, tools) = row.split_left_right_at_x(row.right() - TOOLS_WIDTH);
        let name = format!("{}. {}{level}", place + 1, game.kind.info.name);
        paint::words(ui, words, &name, look::SMALL);
        paint::describe(ui, words, ("puzzle", place), &name);
        if let Some(change) = show_tools(ui, tools, place, games) {
            frame.ask(Action::edit_pack(change));
        }
    }
}

fn show_tools(ui: &Ui, room: egui::Rect, place: usize, games: &[Game]) -> Option<Change> {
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
    let mut bar = Toolbar::default();
    for (button, change) in tools.into_iter().rev() {
        bar.trail(button, change);
    }
    bar.show(ui, room)
}
