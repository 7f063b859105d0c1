//! The keys along the bottom, where a small child can reach them.

use egui::{Key, Rect, Ui};

use super::{
    Button, Icon,
    keypad::{self, Column, Group, KEY_GAP, KEY_WIDTH, Writing, key},
    look::{GAP, NARROW, SMALL, TARGET, TITLE},
};
use crate::{
    app::input::keys,
    engine::Keypad,
    play::{BoardEditor, Demo, Direction, Input, Press, Stride, Strides},
    scene::Ink,
    store::{Preferences, Side},
};

const ROW_HEIGHT: f32 = 52.0;
const TOOL_WIDTH: f32 = 104.0;
const HINT_WIDTH: f32 = 124.0;
/// In one row, “Show me how” cannot take two lines.
const WIDE_HINT: f32 = 190.0;

/// Which tools stand beside the keys that write.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    All,
    /// For Years 1 and 2: fewer keys, in colour.
    Simple,
    /// For half of a race.
    Fewest,
}

pub struct Dock<'a> {
    pub editor: &'a BoardEditor,
    pub preferences: &'a Preferences,
    /// What the Hint button says, if there is one.
    pub hint: Option<&'a str>,
    pub tools: Tools,
}

/// Bands of keys, from the top down.
pub struct Bands {
    bands: Vec<Vec<Group>>,
    side: Side,
}

impl Bands {
    fn height_of(band: &[Group]) -> f32 {
        band.iter().map(Group::rows).max().unwrap_or(0) as f32 * (ROW_HEIGHT + KEY_GAP)
    }

    /// The room above the keys, and their own.
    pub fn split(&self, body: Rect) -> (Rect, Rect) {
        let height = self.bands.iter().map(|band| Self::height_of(band)).sum::<f32>() - KEY_GAP;
        let (above, own) = body.split_top_bottom_at_y(body.bottom() - height);
        (above.with_max_y(above.bottom() - GAP), own)
    }

    /// Where the keys that write are, in the keys' own room.
    pub fn writing_room(&self, room: Rect) -> Rect {
        let Some(band) = self.bands.last() else { return room };
        let room = room.with_min_y(room.bottom() - Self::height_of(band) + KEY_GAP);
        let mut groups = band.iter().zip(keypad::rooms(room, band, self.side));
        groups.find(|(group, _)| group.grows).map_or(room, |(_, room)| room)
    }

    pub fn show(&self, ui: &Ui, mut room: Rect) -> Option<Press> {
        let mut pressed = None;
        for band in &self.bands {
            let height = Self::height_of(band);
            pressed = pressed.or(keypad::lay_out(
                ui,
                room.with_max_y(room.top() + height - KEY_GAP),
                band,
                self.side,
            ));
            room.min.y += height;
        }
        pressed
    }
}

fn in_a_row(keys: Column) -> Vec<Column> {
    keys.into_iter().filter(Option::is_some).map(|key| vec![key]).collect()
}

/// In columns of `rows`, with none stretched.
fn in_columns(keys: Column, rows: usize) -> Vec<Column> {
    let keys = Vec::from_iter(keys.into_iter().filter(Option::is_some));
    keys.chunks(rows)
        .map(|column| column.iter().cloned().chain(std::iter::repeat(None)).take(rows).collect())
        .collect()
}

fn wordless(key: keypad::Key) -> keypad::Key {
    key.map(|(button, press)| {
        (if button.can_lose_its_words() { button.face("") } else { button }, press)
    })
}

impl Dock<'_> {
    /// Side by side where they fit, and otherwise the tools over the keys that write.
    pub fn arranged(&self, width: f32) -> Bands {
        let side = self.preferences.keypad;
        let beside = self.side_by_side();
        let bands = if keypad::fit(&beside, width) { vec![beside] } else { self.stacked(width) };
        Bands { bands, side }
    }

    fn side_by_side(&self) -> Vec<Group> {
        let writing = self.writing(false, self.tools != Tools::Fewest);
        let rows = writing.rows().max(1);
        let entering = Group::of(KEY_WIDTH, in_columns(self.entering(), rows));
        if self.tools == Tools::Fewest {
            let tools =
                [self.hint_key()].into_iter().chain(self.tool_keys()).map(wordless).collect();
            return vec![Group::of(KEY_WIDTH, in_columns(tools, rows)), entering, writing];
        }
        let hint = Group::of(
            if rows == 1 { WIDE_HINT } else { HINT_WIDTH },
            in_a_row(vec![self.hint_key()]),
        );
        let [left, up, down, right] = self.arrows();
        let arrows = match (&left, rows) {
            (Some(_), 2) => vec![vec![None, left], vec![up, down], vec![None, right]],
            _ => in_columns(vec![left, up, down, right], rows),
        };
        let mut tools = in_columns(self.tool_keys(), rows);
        if self.preferences.keypad == Side::Right {
            tools.reverse();
        }
        vec![
            hint,
            entering,
            writing,
            Group::of(TARGET + KEY_GAP, arrows),
            Group::of(TOOL_WIDTH, tools),
        ]
    }

    fn stacked(&self, width: f32) -> Vec<Vec<Group>> {
        let growing = |keys: Column| Group { width: TARGET, grows: true, columns: in_a_row(keys) };
        let others = Vec::from_iter(
            self.entering().into_iter().chain(self.tool_keys().into_iter().map(wordless)),
        );
        let mut tools =
            vec![Group::of(HINT_WIDTH, in_a_row(vec![self.hint_key()])), growing(others)];
        if !keypad::fit(&tools, width) {
            tools[0] = growing(vec![wordless(self.hint_key())]);
        }
        vec![vec![growing(self.arrows().into())], tools, vec![self.writing(width < NARROW, false)]]
    }

    fn writing(&self, is_narrow: bool, keeps_places: bool) -> Group {
        let keypad = &self.editor.surface.keypad();
        let writing = Writing {
            keypad,
            board: self.editor.board(),
            is_pencilling: self.editor.pencil,
            side: self.preferences.keypad,
            is_narrow,
            keeps_places,
        };
        let mut group = writing.group();
        for (place, column) in
            group.columns.iter_mut().enumerate().filter(|_| self.tools == Tools::Simple)
        {
            for (button, _) in column.iter_mut().flatten() {
                *button = button.clone().filled(Ink::Tint(place));
            }
        }
        group
    }

    /// Where nothing is typed, OK only taps the place that the arrows have reached.
    fn entering(&self) -> Column {
        let is_typed = matches!(self.editor.surface.keypad(), Keypad::Number { .. });
        let enter = keypad::enter(self.editor.history().typing.is_some());
        vec![keypad::rubber(), enter.filter(|_| is_typed || self.has_arrows())]
    }

    fn hint_key(&self) -> keypad::Key {
        self.hint
            .map(|name| (Button::new(name).icon(Icon::Bulb).sized(TITLE).strong(), Press::Hint))
    }

    fn has_arrows(&self) -> bool {
        self.preferences.arrow_keys && self.tools != Tools::Fewest
    }

    fn arrows(&self) -> [keypad::Key; 4] {
        let arrows = [
            ("Move left", Direction::Left),
            ("Move up", Direction::Up),
            ("Move down", Direction::Down),
            ("Move right", Direction::Right),
        ];
        arrows.map(|(name, way)| {
            key(Button::picture(name, Icon::Arrow(way)), Input::Move(way))
                .filter(|_| self.has_arrows())
        })
    }

    fn tool_keys(&self) -> Column {
        let history = self.editor.history();
        let can_undo = !history.moves.is_empty() || history.typing.is_some();
        let undo = key(Button::new("Undo").icon(Icon::Undo).enabled(can_undo), Input::Undo);
        let redo = key(
            Button::new("Redo").icon(Icon::Redo).enabled(!history.undone.is_empty()),
            Input::Redo,
        );
        let restart =
            key(Button::new("Restart").icon(Icon::Restart).enabled(can_undo), Input::Restart);
        let aid = |name| {
            let icon = if name == "Dots" { Icon::Dots } else { Icon::Grid };
            key(
                Button::new(name).icon(icon).icon_above().sized(SMALL).selected(self.editor.aid),
                Input::Aid,
            )
        };
        let aid = self.editor.surface.aid().and_then(aid);
        match self.tools {
            Tools::All => vec![undo, redo, restart, aid],
            Tools::Simple => vec![undo, aid],
            Tools::Fewest => vec![undo],
        }
    }
}

/// The rooms of a demonstration.
pub struct DemoRooms {
    pub stage: Rect,
    /// For going back and forward.
    pub steps: Rect,
    /// For trying an answer, or for the pen's tools.
    pub keys: Rect,
}

impl DemoRooms {
    const STEPS_WIDTH: f32 = 340.0;

    pub fn of(body: Rect, side: Side, has_keys: bool) -> Self {
        let height = 2.0 * ROW_HEIGHT + KEY_GAP;
        let is_narrow = body.width() < NARROW + Self::STEPS_WIDTH / 4.0;
        let bands = if is_narrow && has_keys { 2.0 * height + GAP } else { height };
        let (stage, dock) = body.split_top_bottom_at_y(body.bottom() - bands);
        let (steps, keys) = match (is_narrow, side) {
            (true, _) => {
                (dock.with_min_y(dock.bottom() - height), dock.with_max_y(dock.top() + height))
            }
            (false, Side::Left) => (
                dock.with_max_x(dock.left() + Self::STEPS_WIDTH),
                dock.with_min_x(dock.left() + Self::STEPS_WIDTH + 2.0 * GAP),
            ),
            (false, Side::Right) => (
                dock.with_min_x(dock.right() - Self::STEPS_WIDTH),
                dock.with_max_x(dock.right() - Self::STEPS_WIDTH - 2.0 * GAP),
            ),
        };
        Self { stage: stage.with_max_y(stage.bottom() - GAP), steps, keys }
    }
}

/// Back and forward through a demonstration, by button, arrow key or clicker.
pub fn steps(ui: &Ui, room: Rect, strides: &Strides) -> Option<Stride> {
    let (left, next_room) = room.split_left_right_at_fraction(0.5);
    let (skip_room, back_room) =
        left.with_max_x(left.right() - GAP).split_top_bottom_at_fraction(0.5);
    let button =
        |name, direction| Button::new(name).icon(Icon::Arrow(direction)).raised().unfocusable();
    let pressed = |always: &[Key], unless_typing: &[Key]| {
        keys::pressed(ui.ctx(), always)
            || !strides.is_typing && keys::pressed(ui.ctx(), unless_typing)
    };
    let back = button("Step back", Direction::Left)
        .enabled(strides.can_go_back)
        .at(ui, back_room.with_min_y(back_room.top() + KEY_GAP / 2.0))
        || pressed(&[Key::ArrowLeft, Key::ArrowUp, Key::PageUp], &[Key::Backspace]);
    let forward = button(strides.forward, Direction::Right)
        .sized(TITLE)
        .strong()
        .enabled(strides.can_go_forward)
        .at(ui, next_room)
        || pressed(
            &[Key::ArrowRight, Key::ArrowDown, Key::PageDown, Key::F5],
            &[Key::Space, Key::Enter],
        );
    let skip = Button::new("Just the answer").raised().unfocusable().enabled(strides.can_skip);
    let skip = skip.at(ui, skip_room.with_max_y(skip_room.bottom() - KEY_GAP / 2.0));
    let all = [(forward, Stride::Forward), (back, Stride::Back), (skip, Stride::Skip)];
    all.into_iter().find_map(|(is_pressed, stride)| is_pressed.then_some(stride))
}

/// What is typed as a try. Until a digit is, other keys step through, and a clicker's blank-screen key sends a point.
pub fn trial_keys(ui: &Ui, is_typing: bool) -> Vec<Input> {
    let mut inputs = keys::inputs(ui.ctx());
    inputs.retain(|input| match input {
        Input::Character(typed) => {
            is_typing || typed.is_ascii_alphanumeric() && *typed != 'b' || "£-".contains(*typed)
        }
        Input::Enter | Input::Rubber => is_typing,
        _ => false,
    });
    inputs
}

/// The keys for trying an answer in a demonstration.
pub fn trial_keypad(ui: &Ui, room: Rect, demo: &Demo, side: Side) -> Option<Input> {
    let keypad = &demo.keypad();
    let writing = Writing {
        keypad,
        board: &demo.board(),
        is_pencilling: false,
        side,
        is_narrow: false,
        keeps_places: false,
    }
    .group();
    let is_typed = matches!(keypad, Keypad::Number { .. });
    trying(ui, room, writing, is_typed.then(|| demo.is_typing()), side)
}

/// Keys that write, beside a rubber and OK if `is_typing` can be known.
pub fn trying(
    ui: &Ui,
    room: Rect,
    writing: Group,
    is_typing: Option<bool>,
    side: Side,
) -> Option<Input> {
    let entering =
        Vec::from_iter(is_typing.map(|is_typing| vec![keypad::rubber(), keypad::enter(is_typing)]));
    match keypad::lay_out(ui, room, &[Group::of(KEY_WIDTH, entering), writing], side)? {
        Press::Input(input) => Some(input),
        _ => None,
    }
}
