//! How a round ended, and how the whole race did.

use egui::{Rect, Ui, vec2};

use super::round::{halves, show_banner, team_ink};
use crate::{
    app::widgets::{
        look::{self, DISPLAY, SPACE, TITLE},
        paint,
    },
    play::{
        Checking,
        race::{Ending, Round, TEAMS},
    },
    scene::Ink,
};

const HEADLINE_HEIGHT: f32 = 100.0;

/// Returns the room under it.
fn headline(ui: &Ui, body: Rect, winner: Option<usize>, what: &str) -> Rect {
    let (top, rest) = body.split_top_bottom_at_y(body.top() + HEADLINE_HEIGHT);
    let words = winner.map_or(format!("The {what} is a draw!"), |team| {
        format!("{} wins the {what}!", TEAMS[team])
    });
    paint::centred(ui, top, &words, DISPLAY * 1.2, winner.map_or(Ink::Given, team_ink));
    paint::announce(ui, top, "headline", &words);
    rest
}

pub fn of_round(ui: &Ui, body: Rect, round: &Round, scores: [usize; 2]) {
    let winner = if let Some(Ending::Won(team)) = round.ending() { Some(team) } else { None };
    for (team, (banner, room)) in
        halves(headline(ui, body, winner, "round")).into_iter().enumerate()
    {
        show_banner(ui, banner, round, team, scores[team]);
        paint::picture(ui, &round.teams[team].session.show(Checking::Off).0, room.shrink(SPACE));
    }
}

/// As a podium, with the winner's block the taller.
pub fn of_race(ui: &Ui, body: Rect, scores: [usize; 2]) {
    let winner = (scores[0] != scores[1]).then(|| usize::from(scores[1] > scores[0]));
    let room = headline(ui, body, winner, "race").shrink(2.0 * SPACE);
    let width = (room.width() / 2.0).min(280.0);
    for (team, score) in scores.into_iter().enumerate() {
        let height =
            room.height() * if winner.is_none_or(|winner| winner == team) { 0.95 } else { 0.6 };
        let corner = room.center_bottom() + vec2((team as f32 - 1.0) * width, -height);
        let block = Rect::from_min_size(corner, vec2(width, height)).shrink2(vec2(look::GAP, 0.0));
        ui.painter().rect_filled(block, SPACE, look::ink(ui.ctx(), team_ink(team)));
        let (upper, lower) = block.split_top_bottom_at_fraction(0.65);
        paint::centred(ui, upper, &score.to_string(), 128.0, Ink::Reverse);
        paint::centred(ui, lower, TEAMS[team], TITLE * 1.4, Ink::Reverse);
        paint::describe(ui, block, ("score", team), &format!("{}: {score}", TEAMS[team]));
    }
}
