//! Letters on the screen, for any text box, where no keyboard is in reach.

use egui::{Area, Context, Event, Id, Key, Modifiers, Order, Rect, Ui, vec2};

use super::{Button, Icon, look};
use crate::scene::Ink;

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"];
/// In place of the letters.
const OTHERS: [&str; 4] = ["áàâäãåçćčđ", "éèêëęíìîïğ", "łñńóòôöøśš", "úüŵŷż:/\\_×"];
const KEY_GAP: f32 = 6.0;
const STEP: egui::Vec2 = vec2(74.0, 57.0);
const SIZE: egui::Vec2 = vec2(10.0 * STEP.x + 14.0, 5.0 * STEP.y + 14.0);

#[derive(Default)]
pub struct Keyboard {
    /// It stays as it was left, from one text box to the next.
    is_open: bool,
    capitals: bool,
    others: bool,
}

impl Keyboard {
    /// Returns what was typed, as a real keyboard would have sent it.
    pub fn show(&mut self, ctx: &Context) -> Vec<Event> {
        let focused = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        let Some(text_box) =
            focused.and_then(|id| ctx.read_response(id)).map(|response| response.interact_rect)
        else {
            return Vec::new();
        };
        let window = ctx.content_rect().shrink(8.0);
        let size =
            if self.is_open { SIZE.min(window.size()) } else { vec2(170.0, look::TARGET + 20.0) };
        let mut room = Rect::from_min_size(window.right_bottom() - size, size);
        if room.intersects(text_box) && text_box.top() > window.top() + size.y {
            room = room.translate(vec2(0.0, window.top() - room.top()));
        }
        // egui would take the focus away at a tap on a key, so that is turned off and done here.
        let is_outside = |at| !room.contains(at) && !text_box.contains(at);
        if ctx.input(|input| {
            input.pointer.any_click() && input.pointer.interact_pos().is_some_and(is_outside)
        }) {
            ctx.memory_mut(egui::Memory::stop_text_input);
        }
        let area = Area::new(Id::unique("keyboard")).order(Order::Foreground).fixed_pos(room.min);
        let show = |ui: &mut Ui| {
            ui.allocate_space(size);
            ui.painter().rect_filled(room, 16.0, look::ink(ctx, Ink::Tile));
            if self.is_open {
                return self.show_keys(ui, room.shrink(10.0));
            }
            self.is_open = Button::new("Keyboard").raised().unfocusable().at(ui, room.shrink(10.0));
            Vec::new()
        };
        area.constrain(false).fade_in(false).show(ctx, show).inner
    }

    fn show_keys(&mut self, ui: &Ui, room: Rect) -> Vec<Event> {
        let pressed = |button: Button, col: usize, row: usize, across: usize| {
            let step = vec2((room.width() + KEY_GAP) / 10.0, STEP.y);
            let corner = room.min + vec2(col as f32, row as f32) * step;
            let size = vec2(across as f32 * step.x - KEY_GAP, step.y - KEY_GAP);
            button.raised().unfocusable().at(ui, Rect::from_min_size(corner, size))
        };
        let mut typed = Vec::new();
        for (row, keys) in (if self.others { OTHERS } else { ROWS }).into_iter().enumerate() {
            let keys = if self.capitals { keys.to_uppercase() } else { keys.to_owned() };
            for (col, key) in keys.chars().enumerate() {
                if pressed(Button::new(format!("Type {key}")).face(key).sized(26.0), col, row, 1) {
                    typed.push(Event::Text(key.into()));
                    self.capitals = false;
                }
            }
        }
        self.capitals ^= pressed(Button::new("Capitals").selected(self.capitals), 0, 4, 2);
        self.others ^= pressed(Button::new("Accents").face("é ł /").selected(self.others), 2, 4, 1);
        if pressed(Button::new("Space"), 3, 4, 3) {
            typed.push(Event::Text(" ".into()));
        }
        if pressed(Button::picture("Rub out a letter", Icon::Rubber), 6, 4, 1) {
            typed.extend(stroke(Key::Backspace));
        }
        if pressed(Button::new("Enter").strong(), 7, 4, 2) {
            typed.extend(stroke(Key::Enter));
        }
        self.is_open = !pressed(Button::picture("Hide the keyboard", Icon::Cross), 9, 4, 1);
        typed
    }
}

fn stroke(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}
