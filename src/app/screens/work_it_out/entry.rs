//! Typing a calculation.

use egui::{Rect, Ui};

use crate::{
    app::{
        input::keys,
        widgets::{
            Button, Icon,
            keypad::{self, Group, Key},
            look, paint, typed_line,
        },
    },
    play::{Input, Press},
    store::Side,
};

const MOST_CHARACTERS: usize = 60;
const ROW_HEIGHT: f32 = 76.0;
const KEY_WIDTH: f32 = 96.0;
/// The key that types "of".
const OF: char = '\u{1}';
const ADVICE: &str =
    "Whole numbers, decimals, money and fractions, such as 4,003 − 1,278, or 35% of 860.";

#[derive(Default)]
pub struct Entry {
    pub text: String,
    pub trouble: Option<String>,
}

impl Entry {
    /// True when it is to be shown.
    pub fn show(&mut self, ui: &Ui, room: Rect, side: Side) -> bool {
        let keys = Group::of(KEY_WIDTH, columns(!self.text.is_empty()));
        let height = (keys.rows() as f32 * ROW_HEIGHT).min(room.height() * 0.6);
        let (display, pad) = room.split_top_bottom_at_y(room.bottom() - height);
        let width = (keys.columns.len() as f32 * (KEY_WIDTH + keypad::KEY_GAP)).min(pad.width());
        let pad = Rect::from_center_size(pad.center(), egui::vec2(width, height));
        let mut inputs = keys::inputs(ui.ctx());
        if let Some(Press::Input(input)) = keypad::lay_out(ui, pad, &[keys], side) {
            inputs.push(input);
        }
        let is_entered = inputs.contains(&Input::Enter);
        for input in inputs {
            self.take(input);
        }
        self.show_text(ui, display);
        is_entered
    }

    /// A sign or "of" goes in, and is rubbed out, with the spaces round it.
    fn take(&mut self, input: Input) {
        self.trouble = None;
        let sign = |typed| match typed {
            '+' => Some(" + "),
            '-' | '−' => Some(" − "),
            '*' | 'x' | 'X' | '×' => Some(" × "),
            '÷' => Some(" ÷ "),
            OF => Some(" of "),
            _ => None,
        };
        match input {
            Input::Character(' ') if self.text.ends_with(' ') => {}
            Input::Character(typed) if self.text.chars().count() < MOST_CHARACTERS => {
                match sign(typed) {
                    Some(" − ") if self.text.is_empty() => self.text.push('−'),
                    Some(sign) => self.text = format!("{}{sign}", self.text.trim_end()),
                    None => self.text.push(typed),
                }
            }
            Input::Character(_) => self.trouble = Some("That is too long.".into()),
            Input::Rubber => {
                let spaced = ['+', '−', '×', '÷', OF].into_iter().filter_map(sign);
                match spaced.filter_map(|sign| self.text.strip_suffix(sign)).next() {
                    Some(rest) => self.text = rest.into(),
                    None => drop(self.text.pop()),
                }
            }
            _ => {}
        }
    }

    fn show_text(&self, ui: &Ui, room: Rect) {
        let said = self.trouble.as_deref().unwrap_or(ADVICE);
        typed_line::show(ui, room, &self.text, said, self.trouble.is_some());
        paint::announce(ui, room, "calculation", &format!("Calculation: {}. {said}", self.text));
    }
}

/// As on a calculator, with what a calculator lacks beside it.
fn columns(can_show: bool) -> Vec<Vec<Key>> {
    let digit = |digit: char| keypad::typed(&digit.to_string(), digit);
    let named = keypad::typed;
    let of = keypad::key(Button::new("of").sized(look::TITLE), Input::Character(OF));
    let show = Button::new("Show it").icon(Icon::Play).icon_above().strong().enabled(can_show);
    vec![
        vec![digit('7'), digit('4'), digit('1'), digit('0')],
        vec![digit('8'), digit('5'), digit('2'), named("Point", '.')],
        vec![digit('9'), digit('6'), digit('3'), named("Fraction bar", '/')],
        vec![
            named("Divided by", '÷'),
            named("Times", '×'),
            named("Take away", '−'),
            named("Add", '+'),
        ],
        vec![
            named("Pounds", '£'),
            named("Per cent", '%'),
            named("Open bracket", '('),
            keypad::and_key(),
        ],
        vec![named("Pence", 'p'), of, named("Close bracket", ')'), None],
        vec![keypad::rubber(), keypad::key(show, Input::Enter)],
    ]
}
