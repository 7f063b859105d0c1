//! The keys that write, and setting groups of keys out in a room.

use egui::{Rect, Ui, Vec2, vec2};

use super::{Button, Icon, look::TARGET};
use crate::{
    board::Board,
    engine::Keypad,
    num::{Form, Num},
    play::{Input, Press},
    store::Side,
};

pub const KEY_GAP: f32 = 6.0;
pub const KEY_WIDTH: f32 = 60.0;
/// The keys that write grow to this where there is room.
const WIDEST_KEY: f32 = 96.0;
const BETWEEN_GROUPS: f32 = 10.0;
const DIGIT_COLUMNS: usize = 5;
const DIGIT_SIZE: f32 = 34.0;
/// The most keys across, beside other groups and alone on a phone.
const MOST_ACROSS: [usize; 2] = [12, 7];

pub type Key = Option<(Button, Press)>;
/// Keys from the top down, with gaps.
pub type Column = Vec<Key>;

pub struct Group {
    pub width: f32,
    /// Whether its keys take up any room that is left.
    pub grows: bool,
    pub columns: Vec<Column>,
}

pub fn key(button: Button, input: Input) -> Key {
    Some((button, Press::Input(input)))
}

pub fn rubber() -> Key {
    key(Button::picture("Rub out", Icon::Rubber).sized(24.0), Input::Rubber)
}

pub fn enter(is_typing: bool) -> Key {
    let button = Button::new("OK").sized(24.0);
    key(if is_typing { button.strong() } else { button }, Input::Enter)
}

/// What decides which keys write.
pub struct Writing<'a> {
    pub keypad: &'a Keypad,
    pub board: &'a Board,
    pub is_pencilling: bool,
    pub side: Side,
    pub is_narrow: bool,
    /// Leaves a gap for each key that this kind lacks, so that no other moves from kind to kind.
    pub keeps_places: bool,
}

impl Writing<'_> {
    /// Extra keys are on the far side of the digits, which then never move.
    pub fn group(&self) -> Group {
        let (mut columns, mut extras) = match self.keypad {
            Keypad::None => (Vec::new(), Vec::new()),
            &Keypad::Number { point, fraction } => {
                (digit_keys(), self.number_extras(point, fraction))
            }
            Keypad::Choices { labels, pencil } => {
                let notes = Button::picture("Pencil marks", Icon::Pencil)
                    .under("Notes")
                    .selected(self.is_pencilling);
                (
                    self.choices(labels),
                    Vec::from_iter(pencil.then(|| vec![key(notes, Input::Pencil)])),
                )
            }
        };
        if !self.keeps_places {
            columns.retain(|column| column.iter().any(Option::is_some));
        } else if (1..=DIGIT_COLUMNS).contains(&columns.len()) && extras.is_empty() {
            extras.push(vec![None]);
        }
        if self.side == Side::Right {
            extras.reverse();
            std::mem::swap(&mut columns, &mut extras);
        }
        columns.append(&mut extras);
        Group { width: KEY_WIDTH, grows: true, columns }
    }

    fn number_extras(&self, point: bool, fraction: bool) -> Vec<Column> {
        let is_money = |slot| {
            self.board.is_given(slot)
                && self.board.number(slot).is_some_and(|number| number.form == Form::Money)
        };
        let pence = typed("Pence", 'p').filter(|_| point && self.board.slots().any(is_money));
        let bar = typed("Fraction bar", '/').filter(|_| fraction);
        let and = and_key().filter(|_| fraction);
        let keys = Vec::from_iter(
            [bar, and, pence, typed("Point", '.').filter(|_| point)]
                .into_iter()
                .filter(Option::is_some),
        );
        keys.chunks(2)
            .map(|pair| if let [only] = pair { vec![None, only.clone()] } else { pair.to_vec() })
            .collect()
    }

    fn choices(&self, labels: &[String]) -> Vec<Column> {
        let pick =
            |pick: usize| key(Button::new(labels.get(pick)?).sized(DIGIT_SIZE), Input::Pick(pick));
        // In their usual places, 0 and 1 alone would stand at opposite corners.
        if labels == ["0", "1"] {
            return vec![vec![pick(0), None], vec![pick(1), None]];
        }
        if labels.iter().all(|label| matches!(label.as_bytes(), [b'0'..=b'9'])) {
            return digits(|digit| {
                pick(labels.iter().position(|label| *label == digit.to_string())?)
            });
        }
        // Even rows leave no key stranded.
        let down = labels.len().div_ceil(MOST_ACROSS[usize::from(self.is_narrow)]).max(2);
        let across = labels.len().div_ceil(down);
        (0..across).map(|col| (0..down).map(|row| pick(row * across + col)).collect()).collect()
    }
}

pub fn typed(name: &str, character: char) -> Key {
    key(Button::new(name).face(character).sized(DIGIT_SIZE), Input::Character(character))
}

pub fn and_key() -> Key {
    key(Button::new("Space after the whole number").face("and"), Input::Character(' '))
}

/// The digits, and the two more keys that this answer, or a usual slip in it, may need.
pub fn answer_keys(value: Num, has_fractions: bool, has_remainder: bool) -> Group {
    let point = typed("Point", '.');
    let extras = if has_remainder {
        [typed("Remainder", 'r'), point]
    } else if value.is_negative() {
        [typed("Minus", '−'), point]
    } else if value.form == Form::Money {
        [typed("Pence", 'p'), point]
    } else if value.form == Form::Percent {
        [typed("Per cent", '%'), point]
    } else if has_fractions || value.stacked().is_some() {
        [typed("Fraction bar", '/'), and_key()]
    } else {
        [None, point]
    };
    let columns = digit_keys().into_iter().chain([extras.into()]).collect();
    Group { width: KEY_WIDTH, grows: true, columns }
}

pub fn digit_keys() -> Vec<Column> {
    digits(|digit| typed(&digit.to_string(), char::from(b'0' + digit)))
}

/// 1 to 5 over 6 to 0.
fn digits(key_for: impl Fn(u8) -> Key) -> Vec<Column> {
    (1..=DIGIT_COLUMNS as u8).map(|top| vec![key_for(top), key_for((top + 5) % 10)]).collect()
}

impl Group {
    pub fn of(width: f32, columns: Vec<Column>) -> Self {
        Self { width, grows: false, columns }
    }

    pub fn rows(&self) -> usize {
        self.columns.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn span(&self, width: f32) -> f32 {
        if self.columns.is_empty() {
            0.0
        } else {
            self.columns.len() as f32 * (width + KEY_GAP) - KEY_GAP + BETWEEN_GROUPS
        }
    }
}

/// Whether they go side by side with no key smaller than a target.
pub fn fit(groups: &[Group], width: f32) -> bool {
    groups.iter().map(|group| group.span(TARGET.max(group.width * 0.8))).sum::<f32>()
        - BETWEEN_GROUPS
        <= width
}

/// Returns the key that was pressed.
pub fn lay_out(ui: &Ui, room: Rect, groups: &[Group], side: Side) -> Option<Press> {
    let mut pressed = None;
    for (group, room) in groups.iter().zip(rooms(room, groups, side)) {
        let across = (room.width() + KEY_GAP) / group.columns.len() as f32;
        for (col, column) in group.columns.iter().enumerate() {
            let step = vec2(across, (room.height() + KEY_GAP) / column.len() as f32);
            for (row, (button, press)) in
                column.iter().enumerate().filter_map(|(row, key)| Some((row, key.clone()?)))
            {
                let rect = Rect::from_min_size(
                    room.min + vec2(col as f32, row as f32) * step,
                    step - Vec2::splat(KEY_GAP),
                );
                if button.raised().unfocusable().at(ui, rect) {
                    pressed = Some(press);
                }
            }
        }
    }
    pressed
}

/// Each group's own room. The first is nearest the chosen side.
pub fn rooms(room: Rect, groups: &[Group], side: Side) -> Vec<Rect> {
    let spare = room.width() + BETWEEN_GROUPS
        - groups.iter().map(|group| group.span(group.width)).sum::<f32>();
    let total = |each: &dyn Fn(&Group) -> f32| {
        groups.iter().map(|group| each(group) * group.columns.len() as f32).sum::<f32>().max(1.0)
    };
    let growth = spare / total(&|group| f32::from(group.grows));
    let squeeze = spare / total(&|group| group.width - TARGET);
    let mut used = 0.0;
    let mut rooms = Vec::new();
    for group in groups {
        let width = match (spare < 0.0, group.grows) {
            (true, _) => group.width + (group.width - TARGET) * squeeze,
            (false, true) => (group.width + growth).min(WIDEST_KEY.max(group.width)),
            (false, false) => group.width,
        };
        let span = group.span(width);
        let left = if side == Side::Left {
            room.left() + used
        } else {
            room.right() - used - span + BETWEEN_GROUPS
        };
        rooms.push(room.with_min_x(left).with_max_x(left + span - BETWEEN_GROUPS));
        used += span;
    }
    rooms
}
