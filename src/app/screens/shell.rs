//! What is the same on every screen: the four places, and the rooms that a screen is given.

use egui::{Key, Rect, Ui, Vec2, vec2};

use super::{Place, ScreenFrame};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{
            Button, Icon,
            look::{self, GAP, SMALL},
        },
    },
    scene::Ink,
};

const BAR_HEIGHT: f32 = 54.0;
const RAIL_WIDTH: f32 = 70.0;
const DOOR_HEIGHT: f32 = 66.0;
/// A window that is narrower, or upright, has the places along its top and not down its side.
const LEAST_WIDTH_FOR_RAIL: f32 = 900.0;

pub struct Rooms {
    places: Option<Rect>,
    pub bar: Rect,
    pub body: Rect,
}

impl Rooms {
    pub fn of(window: Rect, place: Place) -> Self {
        let (places, rest) = if place.is_for_pupils() || place == Place::Welcome {
            (None, window)
        } else if window.width() >= LEAST_WIDTH_FOR_RAIL.max(window.height()) {
            let (rail, rest) = window.split_left_right_at_x(window.left() + RAIL_WIDTH);
            (Some(rail), rest)
        } else {
            let (strip, rest) = window.split_top_bottom_at_y(window.top() + DOOR_HEIGHT);
            (Some(strip), rest)
        };
        let (bar, body) = rest.split_top_bottom_at_y(rest.top() + BAR_HEIGHT);
        Self { places, bar: bar.shrink2(vec2(GAP, 0.0)), body: body.shrink(GAP) }
    }
}

/// Which of the places a screen belongs to.
fn home_of(place: Place) -> Place {
    match place {
        Place::Options | Place::HowToPlay | Place::WorkItOut | Place::Race | Place::Tablets => {
            Place::Board
        }
        Place::Code | Place::Editor | Place::Saves => Place::Picker,
        Place::PackPicker => Place::Print,
        tab if tab.is_in_class() => Place::Classes,
        home => home,
    }
}

fn going_to(place: Place) -> Action {
    if place == Place::Print { Action::OpenPrint } else { Action::GoTo(place) }
}

pub fn show(ui: &Ui, rooms: &Rooms, (place, has_own_keys): (Place, bool), frame: &mut ScreenFrame) {
    let ink = |ink| look::ink(ui.ctx(), ink);
    let bar = rooms.bar.expand2(vec2(GAP, 0.0));
    if place != Place::Welcome {
        ui.painter().rect_filled(bar, 0.0, ink(Ink::Cell));
        ui.painter().hline(bar.x_range(), bar.bottom(), (1.0, ink(Ink::Faint)));
    }
    let Some(room) = rooms.places else { return };
    ui.painter().rect_filled(room, 0.0, ink(Ink::Tile));
    let door = |name: &str, icon, to| {
        (Button::new(name).icon(icon).selected(home_of(place) == to), going_to(to))
    };
    let doors = [
        door("Board", Icon::Shelves, Place::Board),
        door("Choose", Icon::Grid, Place::Picker),
        door("Print", Icon::Page, Place::Print),
        door("Class", Icon::People, Place::Classes),
        door("Settings", Icon::Cog, Place::Settings),
        (Button::new("Full screen").face("Full").icon(Icon::Corners), Action::ToggleFullScreen),
    ];
    let is_rail = room.height() > room.width();
    let step = if is_rail {
        vec2(RAIL_WIDTH, DOOR_HEIGHT + 4.0)
    } else {
        vec2(room.width() / doors.len() as f32, DOOR_HEIGHT)
    };
    let along = if is_rail { Vec2::Y } else { Vec2::X };
    for (number, (button, action)) in doors.into_iter().enumerate() {
        // The last two are not places, and stand a little apart.
        let apart = if is_rail && number >= 4 { 3.0 * GAP } else { 0.0 };
        let rect = Rect::from_min_size(
            room.min + along * (step * number as f32 + Vec2::splat(apart)),
            step,
        )
        .shrink(3.0);
        let button = button.sized(SMALL).icon_above().quiet();
        if if has_own_keys { button.unfocusable() } else { button }.at(ui, rect) {
            frame.ask(action);
        }
    }
    take_shortcuts(ui, frame);
}

fn take_shortcuts(ui: &Ui, frame: &mut ScreenFrame) {
    let shortcuts = [
        (Key::L, Place::Picker),
        (Key::K, Place::Code),
        (Key::O, Place::Saves),
        (Key::S, Place::Saves),
        (Key::P, Place::Print),
        (Key::U, Place::Classes),
    ];
    // A text box has its own uses for some of them.
    for (key, place) in shortcuts.into_iter().filter(|_| !ui.ctx().text_edit_focused()) {
        if keys::shortcut(ui.ctx(), key) {
            frame.ask(going_to(place));
        }
    }
    if keys::pressed(ui.ctx(), &[Key::F10]) {
        frame.go_to(Place::Settings);
    }
}
