//! The keys along the bottom, where a small child can reach them.

use egui::{Key, Rect, Ui, pos2, vec2};

use super::{Button, Icon, look::GAP};
use crate::{
    app::input::keys,
    engine::Keypad,
    play::{BoardEditor, Demo, Direction, Input, Press},
    store::{Preferences, Side},
};

const KEY_HEIGHT: f32 = 52.0;
const KEY_WIDTH: f32 = 64.0;
const KEY_GAP: f32 = 6.0;

/// Keys from the top down, with gaps.
type Column = Vec<Option<(Button, Press)>>;

/// The room above the dock, and the dock's own.
pub fn split(body: Rect, keypad: &Keypad) -> (Rect, Rect) {
    let (above, dock) = body.split_top_bottom_at_y(
        body.bottom() - rows(keypad) as f32 * (KEY_HEIGHT + KEY_GAP) + KEY_GAP,
    );
    (above.with_max_y(above.bottom() - GAP), dock)
}

fn rows(keypad: &Keypad) -> usize {
    match keypad {
        Keypad::Choices { labels, .. } => labels.len().div_ceil(10).max(2),
        Keypad::Number { .. } => 2,
        // The board gets the room.
        Keypad::None => 1,
    }
}

fn key(button: Button, input: Input) -> Option<(Button, Press)> {
    Some((button, Press::Input(input)))
}

pub fn show(
    ui: &Ui,
    room: Rect,
    editor: &BoardEditor,
    side: Side,
    hint: Option<&str>,
) -> Option<Press> {
    let (keypad, history) = (editor.surface.keypad(), editor.history());
    let arrow = |name: &str, direction| {
        key(Button::picture(name, Icon::Arrow(direction)), Input::Move(direction))
    };
    let can_undo = !history.moves.is_empty() || history.typing.is_some();
    let mut extras =
        vec![key(Button::new("Restart").icon(Icon::Restart).enabled(can_undo), Input::Restart)];
    extras.insert(
        0,
        editor
            .surface
            .aid()
            .and_then(|name| key(Button::new(name).selected(editor.aid), Input::Aid)),
    );
    let undo = vec![
        key(Button::new("Undo").icon(Icon::Undo).enabled(can_undo), Input::Undo),
        key(Button::new("Redo").icon(Icon::Redo).enabled(!history.undone.is_empty()), Input::Redo),
    ];
    let arrows = vec![
        vec![None, arrow("Move left", Direction::Left)],
        vec![arrow("Move up", Direction::Up), arrow("Move down", Direction::Down)],
        vec![None, arrow("Move right", Direction::Right)],
    ];
    let hint = hint.map(|name| {
        vec![Some((Button::new(name).icon(Icon::Bulb).sized(24.0).strong(), Press::Hint))]
    });
    // Each group has the width of its columns. The first is nearest the chosen side.
    let mut groups = [
        (124.0, Vec::from_iter(hint)),
        (KEY_WIDTH, keypad_columns(&keypad, history.typing.is_some(), editor.pencil)),
        (56.0, arrows),
        (106.0, vec![undo]),
        (120.0, vec![extras]),
    ];
    if rows(&keypad) == 1 {
        for (_, columns) in &mut groups {
            *columns = columns.drain(..).flatten().flatten().map(|key| vec![Some(key)]).collect();
        }
    }
    lay_out(ui, room, &groups, side)
}

fn keypad_columns(keypad: &Keypad, is_typing: bool, is_pencilling: bool) -> Vec<Column> {
    let typed = |name: &str, face: &str, character| {
        key(Button::new(name).face(face).sized(30.0), Input::Character(character))
    };
    let rubber = key(Button::picture("Rub out", Icon::Rubber).sized(24.0), Input::Rubber);
    let enter = Button::new("OK").sized(22.0);
    let enter = key(if is_typing { enter.strong() } else { enter }, Input::Enter);
    match keypad {
        Keypad::None => vec![vec![rubber, enter]],
        &Keypad::Number { point, fraction } => {
            let digit = |digit: char| typed(&digit.to_string(), &digit.to_string(), digit);
            let mut columns: Vec<Column> = "12345"
                .chars()
                .zip("67890".chars())
                .map(|(top, bottom)| vec![digit(top), digit(bottom)])
                .collect();
            columns.extend(point.then(|| vec![None, typed("Point", ".", '.')]));
            let whole =
                key(Button::new("Space after the whole number").face("and"), Input::Character(' '));
            columns.extend(fraction.then(|| vec![whole, typed("Fraction bar", "/", '/')]));
            columns.push(vec![rubber, enter]);
            columns
        }
        Keypad::Choices { labels, pencil } => {
            let across = labels.len().div_ceil(rows(keypad));
            let pick =
                |pick: usize| key(Button::new(labels.get(pick)?).sized(30.0), Input::Pick(pick));
            let mut columns: Vec<Column> = (0..across)
                .map(|col| (0..rows(keypad)).map(|row| pick(row * across + col)).collect())
                .collect();
            let pencil = pencil.then(|| {
                key(
                    Button::picture("Pencil marks", Icon::Pencil)
                        .sized(24.0)
                        .selected(is_pencilling),
                    Input::Pencil,
                )
            });
            columns.push(vec![rubber, pencil.unwrap_or(enter)]);
            columns
        }
    }
}

fn lay_out(ui: &Ui, room: Rect, groups: &[(f32, Vec<Column>)], side: Side) -> Option<Press> {
    const BETWEEN: f32 = 12.0;
    let span = |(width, columns): &(f32, Vec<Column>)| {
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
    match lay_out(ui, room, &[(KEY_WIDTH, keypad_columns(keypad, is_typing, false))], side)? {
        Press::Input(input) => Some(input),
        _ => None,
    }
}

/// As [`split`], for the two rows of a demonstration.
pub fn split_for_demonstration(body: Rect) -> (Rect, Rect) {
    split(body, &Keypad::WHOLE_NUMBERS)
}
