//! A round of a race: two boards side by side, each with its own keys and its own clock.

use egui::{Rect, Ui, Vec2};

use crate::{
    app::{
        action::{Action, Presser},
        screens::ScreenFrame,
        widgets::{BoardWidget, card::Caption, look, paint},
    },
    phrase,
    play::race::{Ending, Round, TEAMS},
    scene::{Ink, Pen, Scene, Style, pt},
    store::{Preferences, Side},
};

const BANNER_HEIGHT: f32 = 64.0;
const AISLE: f32 = 20.0;

pub fn team_ink(team: usize) -> Ink {
    Ink::Strong(team)
}

/// Each team's banner, and the room under it.
pub fn halves(body: Rect) -> [(Rect, Rect); 2] {
    let (left, right) = body.split_left_right_at_fraction(0.5);
    [left.with_max_x(left.right() - AISLE / 2.0), right.with_min_x(right.left() + AISLE / 2.0)].map(
        |half| {
            let (banner, room) = half.split_top_bottom_at_y(half.top() + BANNER_HEIGHT);
            (banner, room.with_min_y(room.top() + look::GAP))
        },
    )
}

/// The puzzles stay hidden, so that neither team starts early.
pub fn count_down(ui: &Ui, room: Rect, seconds_left: f64) {
    let number = seconds_left.ceil() as usize;
    let disc = Rect::from_center_size(room.center(), Vec2::splat(280.0));
    ui.painter().circle_filled(
        disc.center(),
        disc.width() / 2.0,
        look::ink(ui.ctx(), Ink::Strong([2, 4, 0][number.clamp(1, 3) - 1])),
    );
    paint::centred(ui, disc, &number.to_string(), 170.0, Ink::Reverse);
    paint::announce(ui, disc, "countdown", &format!("Starting in {number}"));
}

pub fn show(
    ui: &mut Ui,
    frame: &mut ScreenFrame,
    round: &Round,
    scores: [usize; 2],
    typing: &mut usize,
) {
    if round.rules.by_turns {
        *typing = usize::from(round.is_playing(1));
    }
    for (team, (banner, room)) in halves(frame.body).into_iter().enumerate() {
        show_banner(ui, banner, round, team, scores[team]);
        let widget = BoardWidget {
            session: &round.teams[team].session,
            caption: &Caption { name: TEAMS[team], details: Vec::new() },
            preferences: &Preferences {
                keypad: [Side::Left, Side::Right][team],
                ..frame.workspace.preferences.clone()
            },
            contacts: frame.contacts,
            takes_keys: *typing == team,
            first_opened: None,
            is_half: true,
        };
        let (presses, speech) = widget.show(ui, room);
        frame.speak(speech);
        for press in presses {
            *typing = team;
            frame.ask(Action::Press(Presser::Team(team), press));
        }
    }
}

pub fn show_banner(ui: &Ui, room: Rect, round: &Round, team: usize, score: usize) {
    let state = match round.ending() {
        Some(Ending::Won(winner)) if winner == team => "wins!",
        Some(Ending::Drawn) => "draws",
        None if round.rules.by_turns && round.is_playing(team) => "to play",
        _ => "",
    };
    let is_lit = round.is_playing(team) || !state.is_empty();
    let (fill, ink) = if is_lit { (team_ink(team), Ink::Reverse) } else { (Ink::Tile, Ink::Given) };
    let name = format!("{} {state}", TEAMS[team]);
    let clock = phrase::minutes(round.clock(team));
    let mut banner = Scene::new(room.width(), room.height());
    let points = phrase::counted(score, "point");
    let inside = banner.frame().shrunk(14.0);
    banner.shape(banner.frame().rounded(16.0), fill, Pen::NONE);
    banner.text(inside.at(0.0, 0.5), &name, Style::new(look::TITLE, ink).bold().left());
    banner.text(inside.at(0.55, 0.5), &clock, Style::new(look::DISPLAY, ink).bold());
    banner.text(inside.at(1.0, 0.5), &points, Style::new(look::TITLE, ink).bold().right());
    paint::items(ui.painter(), &banner, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, ("banner", team), &format!("{}, {points}, {clock}", name.trim_end()));
}
