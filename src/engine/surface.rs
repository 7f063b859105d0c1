//! How a puzzle looks and answers to a finger. It knows nothing of the answer.

use super::{PicturedRule, gestures};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    laws::Breach,
    num::Num,
    scene::{Ink, Scene, Space, Style},
    text::{Piece, Text},
};

pub trait Surface: Send + Sync + 'static {
    /// The board before the first move, holding only the givens.
    fn start(&self) -> Board;

    /// How many picks the slot has, at most 64, or 0 if it takes a typed number.
    fn picks(&self, slot: Slot) -> usize;

    /// The rule, in one or two lines that suit both screen and paper.
    fn instruction(&self) -> Text;

    /// How to make a move on the screen, in one short sentence.
    fn gesture(&self) -> &'static str;

    /// The scene's size may depend on the space, but not on what the board holds.
    fn draw(&self, view: &View) -> Scene;

    /// The keys that write in the slot under the cursor.
    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    /// What a tap does besides moving the cursor. `held` is what the tap before it picked up.
    fn tap(&self, _board: &Board, _held: Option<Part>, _part: Part) -> Tap {
        Tap::default()
    }

    /// What a drag does, as one move. `path` holds two or more parts, in the order that the finger
    /// crossed them.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        gestures::drag_between_ends(self, board, path)
    }

    /// Where the next move is made from, if the rule allows only one place. A zoomed board follows it.
    fn frontier(&self, _board: &Board) -> Option<Part> {
        None
    }

    /// The slots whose pencil mark for a pick is rubbed out when that pick is written in this one.
    fn peers(&self, _slot: Slot) -> Vec<Slot> {
        Vec::new()
    }

    /// The moves that fill the board from pasted text, where the kind has a usual way to write one.
    fn pasted(&self, _text: &str) -> Option<Vec<Edit>> {
        None
    }

    /// The slot that the keypad writes in while the cursor is on this part.
    fn slot_at(&self, part: Part) -> Option<Slot> {
        match part {
            Part::Slot(slot) => Some(slot),
            _ => None,
        }
    }

    /// What the rubber does while the cursor is on this part.
    fn erase(&self, _board: &Board, part: Part) -> Vec<Edit> {
        self.slot_at(part).map(Edit::clear).into_iter().collect()
    }

    /// What is visibly against the rule of an activity, which has no proof to check it.
    fn activity_breaches(&self, _board: &Board) -> Vec<Breach> {
        Vec::new()
    }

    /// As [`super::Rules::met`], for an activity.
    fn activity_met(&self, _board: &Board) -> Vec<Vec<Part>> {
        Vec::new()
    }

    /// As [`super::Rules::pictured_rule`], for an activity.
    fn activity_picture(&self) -> Option<PicturedRule> {
        None
    }

    /// The name of an extra that the drawing can show, such as "Totals". See [`View::aid`].
    fn aid(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keypad {
    None,
    /// For slots that take a typed number.
    Number {
        point: bool,
        fraction: bool,
    },
    /// One key for each pick. A label of one character can also be typed.
    Choices {
        labels: Vec<String>,
        pencil: bool,
    },
}

impl Keypad {
    pub const WHOLE_NUMBERS: Self = Self::Number { point: false, fraction: false };

    /// The keys that these numbers need.
    pub fn for_numbers(numbers: impl IntoIterator<Item = Num>) -> Self {
        let numbers: Vec<Num> = numbers.into_iter().collect();
        let fraction = numbers.iter().any(|number| number.stacked().is_some());
        let point =
            numbers.iter().any(|number| number.stacked().is_none() && !number.is_written_whole());
        if numbers.is_empty() { Self::None } else { Self::Number { point, fraction } }
    }

    /// The choice that a typed character stands for.
    pub fn pick_for(&self, typed: char) -> Option<usize> {
        let Self::Choices { labels, .. } = self else { return None };
        let typed = typed.to_string().replace('-', "−").replace('*', "×");
        labels.iter().position(|label| label.eq_ignore_ascii_case(&typed))
    }

    pub fn choices<T: ToString>(labels: impl IntoIterator<Item = T>, pencil: bool) -> Self {
        Self::Choices {
            labels: labels.into_iter().map(|label| label.to_string()).collect(),
            pencil,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tap {
    /// One move, undone as one.
    pub edits: Vec<Edit>,
    /// What waits for the next tap.
    pub held: Option<Part>,
    /// Why nothing happened, or what to do next.
    pub note: Option<Text>,
}

impl Tap {
    pub fn edit(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: edits.into_iter().collect(), ..Self::default() }
    }

    pub fn hold(part: Part) -> Self {
        Self { held: Some(part), ..Self::default() }
    }

    pub fn noting(self, note: impl Piece) -> Self {
        Self { note: Some(Text::of(note)), ..self }
    }
}

/// Everything that a drawing may depend on. Lights and the cursor are added afterwards.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    pub space: Space,
    /// The board is solved, so an ending may be shown.
    pub finished: bool,
    /// The extra that [`Surface::aid`] names is switched on.
    pub aid: bool,
    pub cursor: Option<Part>,
    /// A number that is still being typed.
    pub typing: Option<(Slot, &'a str)>,
}

impl<'a> View<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, space: Space::BOARD, finished: false, aid: false, cursor: None, typing: None }
    }

    pub fn within(self, space: Space) -> Self {
        Self { space, ..self }
    }

    /// What stands in a slot that takes a typed number.
    pub fn entry(&self, slot: Slot) -> Option<Text> {
        match self.typing {
            Some((typed_in, typed)) if typed_in == slot => Some(match typed.parse::<Num>() {
                // A finished fraction is stacked at once, so that a pupil sees what they have made.
                Ok(number) if number.stacked().is_some() && number.to_string() == typed => {
                    Text::of(number)
                }
                _ => Text::of(typed),
            }),
            _ => self.board.number(slot).map(Text::of),
        }
    }

    /// The colour of whoever wrote in the slot.
    pub fn ink(&self, slot: Slot) -> Ink {
        match self.board.cell(slot).source {
            Source::Given => Ink::Given,
            Source::Pupil => Ink::Entry,
            Source::Hint | Source::Shown => Ink::Hinted,
        }
    }

    /// For the value in a cell. Only givens are bold, which tells them apart on paper too.
    pub fn style(&self, slot: Slot) -> Style {
        Style { bold: self.board.is_given(slot), ..Style::GIVEN.inked(self.ink(slot)) }
    }

    /// Behind the value in a cell.
    pub fn fill(&self, slot: Slot) -> Ink {
        if self.board.is_given(slot) { Ink::Tile } else { Ink::Cell }
    }
}
