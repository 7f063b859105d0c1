//! The keyboard on a board.

use egui::{Context, Event, Key};

use crate::play::{Direction, Input, Press};

/// What was typed on the board in this frame.
pub fn inputs(ctx: &Context) -> Vec<Input> {
    let translate = |event: &Event| match event {
        Event::Text(text) | Event::Paste(text) => {
            text.trim_matches(['\r', '\n']).chars().take(40).map(Input::Character).collect()
        }
        Event::Key { key, pressed: true, modifiers, .. } => Vec::from_iter(match key {
            Key::Z if modifiers.command => {
                Some(if modifiers.shift { Input::Redo } else { Input::Undo })
            }
            Key::Y if modifiers.command => Some(Input::Redo),
            _ if modifiers.command || modifiers.alt => None,
            Key::Tab => Some(if modifiers.shift { Input::Previous } else { Input::Next }),
            Key::Enter => Some(Input::Enter),
            Key::Backspace | Key::Delete => Some(Input::Rubber),
            Key::ArrowLeft => Some(Input::Move(Direction::Left)),
            Key::ArrowRight => Some(Input::Move(Direction::Right)),
            Key::ArrowUp => Some(Input::Move(Direction::Up)),
            Key::ArrowDown => Some(Input::Move(Direction::Down)),
            Key::F4 => Some(Input::Pencil),
            Key::F6 => Some(Input::Aid),
            _ => None,
        }),
        _ => Vec::new(),
    };
    ctx.input(|input| input.events.iter().flat_map(translate).collect())
}

/// As [`inputs`], with a paste kept whole.
pub fn presses(ctx: &Context) -> Vec<Press> {
    let paste =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    match ctx.input(|input| input.events.iter().find_map(paste)) {
        Some(text) => vec![Press::Paste(text)],
        None => inputs(ctx).into_iter().map(Press::Input).collect(),
    }
}

pub fn pressed(ctx: &Context, keys: &[Key]) -> bool {
    ctx.input(|input| keys.iter().any(|&key| input.key_pressed(key)))
}

/// With Ctrl, or ⌘ on a Mac.
pub fn shortcut(ctx: &Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key))
}
