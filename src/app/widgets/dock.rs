//! The keys along the bottom, where a small child can reach them.
//!
//! Every key has its own place, which is left empty by a kind that has no use for it.

use egui::{Key, Rect, Ui, pos2, vec2};

use super::{
    Button, Icon,
    look::{GAP, NARROW},
};
use crate::{
    app::input::keys,
    engine::Keypad,
    play::{BoardEditor, Demo, Direction, Input, Press},
    scene::Ink,
    store::{Preferences, Side},
};

const KEY_HEIGHT: f32 = 52.0;
const KEY_WIDTH: f32 = 60.0;
const KEY_GAP: f32 = 6.0;
const BETWEEN: f32 = 10.0;
/// The columns of digits, and the two beside them for a point, a fraction bar or the pencil.
const DIGIT_COLUMNS: usize = 5;
const EXTRA_COLUMNS: usize = 2;

/// Keys from the top down, with gaps.
type Column = Vec<Option<(Button, Press)>>;
/// With the width of each column.
type Group = (f32, Vec<Column>);

pub struct Dock<'a> {
    pub editor: &'a BoardEditor,
    pub side: Side,
    /// What the Hint button says, if there is one.
    pub hint: Option<&'a str>,
    /// For Years 1 and 2: fewer keys, in colour.
    pub is_simple: bool,
}

/// The room above the dock, and the dock's own.
pub fn split(body: Rect, keypad: &Keypad) -> (Rect, Rect) {
    let (above, dock) = body.split_top_bottom_at_y(
        body.bottom() - rows(keypad) as f32 * (KEY_HEIGHT + KEY_GAP) + KEY_GAP,
    );
    (above.with_max_y(above.bottom() - GAP), dock)
}

/// About where the digits are.
pub fn keypad_room(dock: Rect, side: Side) -> Rect {
    let from_side = (340.0f32).min(dock.width() * 0.6);
    let across =
        if side == Side::Left { dock.left() + from_side } else { dock.right() - from_side };
    Rect::from_center_size(pos2(across, dock.top() + KEY_HEIGHT / 2.0), vec2(KEY_WIDTH, KEY_HEIGHT))
}

fn rows(keypad: &Keypad) -> usize {
    match keypad {
        Keypad::Choices { labels, .. } => {
            labels.len().div_ceil(DIGIT_COLUMNS + EXTRA_COLUMNS).max(2)
        }
        Keypad::Number { .. } => 2,
        // The board gets the room.
        Keypad::None => 1,
    }
}

fn key(button: Button, input: Input) -> Option<(Button, Press)> {
    Some((button, Press::Input(input)))
}

impl Dock<'_> {
    pub fn show(&self, ui: &Ui, room: Rect) -> Option<Press> {
        let (editor, is_narrow) = (self.editor, room.width() < NARROW);
        let (keypad, history) = (editor.surface.keypad(), editor.history());
        let can_undo = !history.moves.is_empty() || history.typing.is_some();
        let hint = self
            .hint
            .map(|name| (Button::new(name).icon(Icon::Bulb).sized(24.0).strong(), Press::Hint));
        let undo = key(Button::new("Undo").icon(Icon::Undo).enabled(can_undo), Input::Undo);
        let [writing, mut digits] =
            keypad_groups(&keypad, history.typing.is_some(), editor.pencil, self.side);
        if self.is_simple {
            for (place, key) in digits.1.iter_mut().flatten().flatten().enumerate() {
                key.0 = key.0.clone().filled(Ink::Tint(place / 2));
            }
        }
        if is_narrow {
            digits.1.retain(|column| column.iter().any(Option::is_some));
            let tools = vec![
                hint.map(|(hint, press)| (hint.face(""), press)),
                undo.map(|(undo, press)| (undo.face(""), press)),
            ];
            let tools = if keypad == Keypad::None {
                tools.into_iter().map(|key| vec![key]).collect()
            } else {
                vec![tools]
            };
            return lay_out(ui, room, &[(KEY_WIDTH, tools), writing, digits], self.side);
        }
        let for_older = |key: Option<(Button, Press)>| key.filter(|_| !self.is_simple);
        let redo = for_older(key(
            Button::new("Redo").icon(Icon::Redo).enabled(!history.undone.is_empty()),
            Input::Redo,
        ));
        let restart = for_older(key(
            Button::new("Restart").icon(Icon::Restart).enabled(can_undo),
            Input::Restart,
        ));
        let aid = editor
            .surface
            .aid()
            .and_then(|name| key(Button::new(name).selected(editor.aid), Input::Aid));
        let arrow = |name: &str, direction| {
            key(Button::picture(name, Icon::Arrow(direction)), Input::Move(direction))
        };
        let [left, up] = [arrow("Move left", Direction::Left), arrow("Move up", Direction::Up)];
        let [down, right] =
            [arrow("Move down", Direction::Down), arrow("Move right", Direction::Right)];
        // In one row, “Show me how” cannot take two lines.
        let hint = (if keypad == Keypad::None { 190.0 } else { 124.0 }, vec![vec![hint]]);
        // The first group is nearest the chosen side.
        let groups = if keypad == Keypad::None {
            let in_a_row = |keys: Column| keys.into_iter().map(|key| vec![key]).collect();
            vec![
                hint,
                writing,
                (56.0, in_a_row(vec![left, up, down, right])),
                (104.0, in_a_row(vec![restart, aid, undo, redo])),
            ]
        } else {
            let arrows = vec![vec![None, left], vec![up, down], vec![None, right]];
            vec![
                hint,
                writing,
                digits,
                (56.0, arrows),
                (104.0, vec![vec![aid, restart], vec![undo, redo]]),
            ]
        };
        lay_out(ui, room, &groups, self.side)
    }
}

/// The rubber and OK, and then the keys that write.
fn keypad_groups(keypad: &Keypad, is_typing: bool, is_pencilling: bool, side: Side) -> [Group; 2] {
    let typed = |name: &str, face: &str, character| {
        key(Button::new(name).face(face).sized(30.0), Input::Character(character))
    };
    let rubber = key(Button::picture("Rub out", Icon::Rubber).sized(24.0), Input::Rubber);
    let enter = Button::new("OK").sized(22.0);
    let enter = key(if is_typing { enter.strong() } else { enter }, Input::Enter);
    let mut columns: Vec<Column> = vec![vec![None; rows(keypad)]; DIGIT_COLUMNS + EXTRA_COLUMNS];
    // The extra keys are on the far side of the digits, which then never move.
    let (first_digit, extras) =
        if side == Side::Left { (0, [5, 6]) } else { (EXTRA_COLUMNS, [1, 0]) };
    let place_of = |digit: usize| {
        (first_digit + (digit + 9) % DIGIT_COLUMNS, (digit + 9) % 10 / DIGIT_COLUMNS)
    };
    match keypad {
        Keypad::None => {
            return [(KEY_WIDTH, vec![vec![rubber], vec![enter]]), (KEY_WIDTH, Vec::new())];
        }
        &Keypad::Number { point, fraction } => {
            for (digit, character) in ('0'..='9').enumerate() {
                let ((col, row), name) = (place_of(digit), character.to_string());
                columns[col][row] = typed(&name, &name, character);
            }
            columns[extras[0]][1] = typed("Point", ".", '.').filter(|_| point);
            if fraction {
                columns[extras[0]][0] = typed("Fraction bar", "/", '/');
                columns[extras[1]][0] = key(
                    Button::new("Space after the whole number").face("and"),
                    Input::Character(' '),
                );
            }
        }
        Keypad::Choices { labels, pencil } => {
            let digits: Option<Vec<usize>> =
                labels.iter().map(|label| label.parse().ok().filter(|&digit| digit < 10)).collect();
            let (across, first) =
                if labels.len() <= 10 { (DIGIT_COLUMNS, first_digit) } else { (columns.len(), 0) };
            for (pick, label) in labels.iter().enumerate() {
                let (col, row) =
                    digits.as_ref().map_or((first + pick % across, pick / across), |digits| {
                        place_of(digits[pick])
                    });
                columns[col][row] = key(Button::new(label).sized(30.0), Input::Pick(pick));
            }
            if *pencil {
                let pencil = key(
                    Button::picture("Pencil marks", Icon::Pencil)
                        .under("Notes")
                        .selected(is_pencilling),
                    Input::Pencil,
                );
                if labels.len() <= 10 {
                    columns[extras[0]] = vec![pencil]
                } else {
                    columns.push(vec![pencil])
                }
            }
        }
    }
    [(KEY_WIDTH, vec![vec![rubber, enter]]), (KEY_WIDTH, columns)]
}

fn lay_out(ui: &Ui, room: Rect, groups: &[Group], side: Side) -> Option<Press> {
    let span = |(width, columns): &Group| {
        columns.len() as f32 * (width + KEY_GAP) + if columns.is_empty() { 0.0 } else { BETWEEN }
    };
    let squeeze = ((room.width() + BETWEEN) / groups.iter().map(span).sum::<f32>()).min(1.0);
    let (mut used, mut pressed) = (0.0, None);
    for group @ (width, columns) in groups {
        let group_width = (span(group) - BETWEEN - KEY_GAP) * squeeze;
        let left =
            if side == Side::Left { room.left() + used } else { room.right() - used - group_width };
        for (col, column) in columns.iter().enumerate() {
            let step = (room.height() + KEY_GAP) / column.len() as f32;
            for (row, (button, press)) in
                column.iter().enumerate().filter_map(|(row, key)| Some((row, key.clone()?)))
            {
                let corner = pos2(
                    left + col as f32 * (width + KEY_GAP) * squeeze,
                    room.top() + row as f32 * step,
                );
                if button
                    .unfocusable()
                    .at(ui, Rect::from_min_size(corner, vec2(width * squeeze, step - KEY_GAP)))
                {
                    pressed = Some(press);
                }
            }
        }
        used += span(group) * squeeze;
    }
    pressed
}

/// Back and forward through a demonstration, by button, arrow key or clicker. Returns whether it
/// moved, and the rest of the room.
pub fn demonstration(
    ui: &Ui,
    room: Rect,
    demo: &mut Demo,
    preferences: &Preferences,
) -> (bool, Rect) {
    const WIDTH: f32 = 176.0;
    let (own, rest) = match preferences.keypad {
        Side::Left => room.split_left_right_at_x(room.left() + 2.0 * WIDTH + GAP),
        Side::Right => {
            let (rest, own) = room.split_left_right_at_x(room.right() - 2.0 * WIDTH - GAP);
            (own, rest)
        }
    };
    let next_room = own.with_min_x(own.right() - WIDTH);
    let (skip_room, back_room) =
        own.with_max_x(own.left() + WIDTH).split_top_bottom_at_fraction(0.5);
    let button = |name, direction| Button::new(name).icon(Icon::Arrow(direction)).unfocusable();
    // While an answer is being typed, these keys belong to it.
    let pressed = |always: &[Key], unless_typing: &[Key]| {
        keys::pressed(ui.ctx(), always)
            || !demo.is_typing() && keys::pressed(ui.ctx(), unless_typing)
    };
    let back = button("Step back", Direction::Left)
        .enabled(demo.can_go_back())
        .at(ui, back_room.with_min_y(back_room.top() + KEY_GAP / 2.0))
        || pressed(&[Key::ArrowLeft, Key::ArrowUp, Key::PageUp], &[Key::Backspace]);
    let name = match (demo.is_showing_how(), demo.has_frames()) {
        (true, _) => "Next",
        (_, true) => "Show how",
        _ => "Next step",
    };
    let forward = button(name, Direction::Right)
        .sized(24.0)
        .strong()
        .enabled(demo.can_go_forward())
        .at(ui, next_room)
        || pressed(
            &[Key::ArrowRight, Key::ArrowDown, Key::PageDown, Key::F5],
            &[Key::Space, Key::Enter],
        );
    let skip = Button::new("Just the answer").unfocusable().enabled(demo.has_frames());
    let skip = skip.at(ui, skip_room.with_max_y(skip_room.bottom() - KEY_GAP / 2.0));
    if forward {
        demo.forward(&preferences.methods);
    } else if back {
        demo.back(&preferences.methods);
    } else if skip {
        demo.skip();
    }
    (back || forward || skip, rest.shrink2(vec2(2.0 * GAP, 0.0)))
}

/// The keys for trying an answer in a demonstration.
pub fn trial_keypad(
    ui: &Ui,
    room: Rect,
    keypad: &Keypad,
    is_typing: bool,
    side: Side,
) -> Option<Input> {
    if *keypad == Keypad::None {
        return None;
    }
    match lay_out(ui, room, &keypad_groups(keypad, is_typing, false, side), side)? {
        Press::Input(input) => Some(input),
        _ => None,
    }
}

/// As [`split`], for the two rows of a demonstration.
pub fn split_for_demonstration(body: Rect) -> (Rect, Rect) {
    split(body, &Keypad::WHOLE_NUMBERS)
}
