//! The treasure clues, as a teacher says them.

use super::{AXES, Clue, Spot, Treasure};
use crate::{
    board::Part,
    text::{self, Text, naming, text},
};

/// For each axis, the way down it and the way up it.
const DIRECTIONS: [[&str; 2]; 2] = [["left", "right"], ["down", "up"]];

impl Treasure {
    /// "the well", but "A" and "Skull Rock" as they are. It names the landmark's card.
    pub(super) fn name(&self, landmark: usize) -> Text {
        let name = &self.data.landmarks[landmark];
        let is_noun = name.starts_with(char::is_lowercase)
            && name.chars().count() > 1
            && !name.starts_with("the ");
        let article = if is_noun { "the " } else { "" };
        naming(text!("{article}{name}", article, name), [Part::Card(landmark)])
    }

    pub(super) fn sentence(&self, clue: Clue) -> Text {
        let names: Vec<Text> = clue.landmarks().into_iter().map(|one| self.name(one)).collect();
        let what = &names[0];
        let other = names.last();
        let statement = match clue {
            Clue::At { spot, .. } => text!("{what} is at {spot}", what, spot = point(spot)),
            Clue::Move { by: [across, 0], .. } if across != 0 => {
                let far = across.abs();
                let side = DIRECTIONS[0][usize::from(across > 0)];
                text!("{what} is {far} to the {side} of {other}", what, far, side, other)
            }
            Clue::Move { by, .. } => {
                text!("{what} is {away} from {other}", what, away = journey(by), other)
            }
            Clue::Mirror { axis, line, .. } => {
                let mirror = mirror(axis, line);
                text!("Reflect {other} in {mirror} to find {what}", other, mirror, what)
            }
            Clue::Corners(_) => {
                text!("{all} make a rectangle, in that order", all = text::and(&names))
            }
            Clue::Same { axis, .. } => {
                let axis = AXES[axis];
                text!("{what} has the same {axis}-coordinate as {other}", what, axis, other)
            }
        };
        statement.sentence()
    }
}

pub fn point([x, y]: Spot) -> Text {
    text!("({x}, {y})", x, y)
}

/// "3 right and 2 up"
pub fn journey(by: Spot) -> Text {
    if by == [0, 0] {
        return Text::of("no distance");
    }
    text::and((0..2).filter(|&axis| by[axis] != 0).map(|axis| {
        let direction = DIRECTIONS[axis][usize::from(by[axis] > 0)];
        text!("{far} {direction}", far = by[axis].abs(), direction)
    }))
}

pub fn mirror(axis: usize, line: i64) -> Text {
    match line {
        0 => text!("the {axis}-axis", axis = AXES[1 - axis]),
        _ => text!("the mirror at {line} on the {axis}-axis", axis = AXES[axis], line),
    }
}
