//! A board that is being written on: the cursor, the keys, and the history of moves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Direction, cursor,
    typed::{self, MOST_TYPED},
};
use crate::{
    board::{Bits, Board, Edit, Part, Slot, Source, Value},
    engine::{Keypad, Surface, Tap, View, gestures::GIVEN_STAYS},
    num::Num,
    phrase,
    refusal::{Result, require},
    scene::{Light, Scene},
    text::{Piece, Text},
};

/// More that is pasted is no entry.
const MOST_PASTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Tap(Part),
    Character(char),
    /// A key of a [`Keypad::Choices`].
    Pick(usize),
    /// Writes in what was typed, or else taps the part under the cursor.
    Enter,
    Rubber,
    Move(Direction),
    Next,
    Previous,
    Pencil,
    Aid,
    Undo,
    Redo,
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub edits: Vec<Edit>,
    pub by: Source,
}

/// All that a save needs to bring a editor back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    pub moves: Vec<Move>,
    /// The last is the next to be redone.
    pub undone: Vec<Move>,
    pub typing: Option<(Slot, String)>,
}

#[derive(Clone)]
pub struct BoardEditor {
    pub surface: Arc<dyn Surface>,
    board: Board,
    history: History,
    cursor: Option<Part>,
    held: Option<Part>,
    pub pencil: bool,
    pub aid: bool,
    /// About the last input.
    pub note: Option<Text>,
    /// The note is about an entry that was refused, and stays until something else is written.
    is_refusal: bool,
}

impl BoardEditor {
    pub fn new(surface: Arc<dyn Surface>) -> Self {
        let board = surface.start();
        let history = History::default();
        Self {
            surface,
            board,
            history,
            cursor: None,
            held: None,
            pencil: false,
            aid: false,
            note: None,
            is_refusal: false,
        }
    }

    /// Refuses a history that this surface could not have had.
    pub fn restored(surface: Arc<dyn Surface>, history: History) -> Result<Self> {
        let mut editor = Self { history, ..Self::new(surface) };
        for made in editor.history.moves.iter().chain(&editor.history.undone) {
            require!(made.by != Source::Given, "a move claims to be a given");
            for edit in &made.edits {
                require!(
                    editor.fits(edit),
                    "a move does not fit the puzzle, at place {}",
                    edit.slot
                );
            }
        }
        if let Some((slot, text)) = &editor.history.typing {
            let fits = editor.fits(&Edit::number(*slot, Num::whole(0))) && text.len() <= MOST_TYPED;
            require!(fits, "a half-typed number does not fit the puzzle, at place {slot}");
            editor.cursor = editor
                .parts()
                .into_iter()
                .find(|&part| editor.surface.slot_at(part) == Some(*slot));
        }
        editor.replay();
        Ok(editor)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn view(&self) -> View<'_> {
        let typing = self.history.typing.as_ref().map(|(slot, text)| (*slot, text.as_str()));
        View { aid: self.aid, cursor: self.cursor, typing, ..View::of(&self.board) }
    }

    /// Adds the cursor, and whatever is waiting for a second tap.
    pub fn light(&self, scene: &mut Scene) {
        if let Some(held) = self.held {
            scene.light(held, Light::Held);
        }
        if let Some(cursor) = self.cursor {
            scene.light(cursor, Light::Cursor);
        }
    }

    /// `path` is the parts that a finger crossed.
    pub fn drag(&mut self, path: &[Part]) {
        self.commit();
        let tap = if path.len() < 2 {
            Tap::default().noting(self.surface.gesture())
        } else {
            self.surface.drag(&self.board, path)
        };
        self.write(tap.edits, Source::Pupil);
        self.held = tap.held;
        self.note = tap.note;
        self.cursor = path.last().copied().or(self.cursor);
    }

    /// A whole grid, where the kind can read one, and otherwise as if it were typed.
    pub fn paste(&mut self, text: &str) {
        let text = text.trim();
        if let Some(edits) = self.surface.pasted(text) {
            self.history.typing = None;
            self.note = None;
            self.write(edits, Source::Pupil);
        } else if text.chars().count() > MOST_PASTED
            || text.chars().count() > 1 && !matches!(self.surface.keypad(), Keypad::Number { .. })
        {
            self.say("What was pasted does not fit here, so nothing has changed.");
        } else {
            for character in text.chars() {
                self.input(Input::Character(character));
            }
        }
    }

    pub fn input(&mut self, input: Input) {
        self.is_refusal &= matches!(
            input,
            Input::Tap(_) | Input::Move(_) | Input::Next | Input::Previous | Input::Enter
        );
        if !self.is_refusal {
            self.note = None;
        }
        let was_typing = self.history.typing.is_some();
        if !matches!(input, Input::Character(_) | Input::Rubber | Input::Undo) {
            self.commit();
        }
        match input {
            Input::Tap(part) => self.tap(part),
            Input::Character(character) => self.character(character),
            Input::Pick(pick) => self.pick(pick),
            Input::Enter if was_typing => {}
            Input::Enter => self.tap_cursor(),
            Input::Rubber => self.rub_out(),
            Input::Move(direction) => match self.cursor {
                Some(from) => {
                    self.cursor = cursor::beyond(&self.surface.draw(&self.view()), from, direction)
                        .or(self.cursor)
                }
                None => self.advance(self.parts()),
            },
            Input::Next => self.advance(self.parts()),
            Input::Previous => self.advance(self.parts().into_iter().rev().collect()),
            Input::Pencil => self.pencil = !self.pencil,
            Input::Aid => self.aid = !self.aid,
            Input::Undo if was_typing => self.history.typing = None,
            Input::Undo => {
                self.history.undone.extend(self.history.moves.pop());
                self.replay();
            }
            Input::Redo => {
                self.history.moves.extend(self.history.undone.pop());
                self.replay();
            }
            Input::Restart => {
                self.write(self.board.slots().map(Edit::clear).collect(), Source::Pupil)
            }
        }
    }

    /// One move. Edits that change nothing are left out.
    pub fn write(&mut self, mut edits: Vec<Edit>, by: Source) {
        let before = self.board.clone();
        self.board.apply(&edits, by);
        self.held = None;
        // 2/4 equals 1/2, but writing one over the other is still a move.
        let written = |board: &Board, slot| {
            (board.cell(slot), board.number(slot).map(|number| number.to_string()))
        };
        edits.retain(|edit| written(&before, edit.slot) != written(&self.board, edit.slot));
        if !edits.is_empty() {
            self.history.moves.push(Move { edits, by });
            self.history.undone.clear();
        }
    }

    /// Writes in the number that is being typed.
    pub fn commit(&mut self) {
        let Some((slot, text)) = self.history.typing.take() else { return };
        match typed::read(&text, &self.surface.keypad()) {
            Ok(number) => self.write(vec![Edit::number(slot, number)], Source::Pupil),
            Err(refusal) => {
                self.say(phrase::sentence(refusal));
                self.is_refusal = true;
            }
        }
    }

    /// Puts the cursor on a part, unless the pupil has chosen a place to write in.
    pub fn suggest(&mut self, part: Part) {
        let slot = self.cursor.and_then(|cursor| self.surface.slot_at(cursor));
        if slot.is_none_or(|slot| self.board.is_given(slot)) {
            self.cursor = Some(part);
        }
    }

    /// The empty place that the cursor is on.
    pub fn chosen_blank(&self) -> Option<Part> {
        self.cursor.filter(|&part| {
            self.surface.slot_at(part).is_some_and(|slot| self.board.is_blank(slot))
        })
    }

    pub fn drop_cursor(&mut self) {
        self.cursor = None;
        self.held = None;
        self.note = None;
    }

    pub(super) fn fits(&self, edit: &Edit) -> bool {
        self.board.slots().contains(&edit.slot) && {
            let picks = self.surface.picks(edit.slot);
            (edit.marks - Bits::below(picks)).is_empty()
                && edit.value.is_none_or(|value| match value {
                    Value::Pick(pick) => pick < picks,
                    Value::Number(_) => picks == 0,
                })
        }
    }

    fn replay(&mut self) {
        self.board = self.surface.start();
        self.held = None;
        for made in &self.history.moves {
            self.board.apply(&made.edits, made.by);
        }
    }

    fn parts(&self) -> Vec<Part> {
        self.surface.draw(&self.view()).tiles().map(|region| region.part).collect()
    }

    fn advance(&mut self, parts: Vec<Part>) {
        let is_open =
            |part| self.surface.slot_at(part).is_none_or(|slot| !self.board.is_given(slot));
        self.cursor = cursor::after(parts, self.cursor, is_open).or(self.cursor);
    }

    fn tap(&mut self, part: Part) {
        self.cursor = Some(part);
        let tap = self.surface.tap(&self.board, self.held, part);
        self.write(tap.edits, Source::Pupil);
        self.held = tap.held;
        self.note = tap.note.or(self.note.take());
    }

    fn tap_cursor(&mut self) {
        match self.cursor {
            Some(part) => self.tap(part),
            None => self.advance(self.parts()),
        }
    }

    /// The slot under the cursor, or else a note on why there is none to write in.
    fn open_slot(&mut self) -> Option<Slot> {
        match self.cursor.and_then(|part| self.surface.slot_at(part)) {
            None => self.say("First tap the place where it goes."),
            Some(slot) if self.board.is_given(slot) => self.say(GIVEN_STAYS),
            open => return open,
        }
        None
    }

    fn say(&mut self, note: impl Piece) {
        self.note = Some(Text::of(note));
    }

    fn refuse(&mut self, character: char) {
        self.say(format!("“{character}” cannot go here. Use the keys that are on the screen."));
    }

    fn character(&mut self, character: char) {
        match self.surface.keypad() {
            Keypad::Number { .. } if character != ' ' || self.history.typing.is_some() => {
                self.type_in(character)
            }
            _ if character == ' ' => self.tap_cursor(),
            keypad @ Keypad::Choices { .. } => match keypad.pick_for(character) {
                Some(pick) => self.pick(pick),
                None => self.refuse(character),
            },
            _ => self.say(self.surface.gesture()),
        }
    }

    fn type_in(&mut self, character: char) {
        let Some(slot) = self.open_slot().filter(|&slot| self.surface.picks(slot) == 0) else {
            return;
        };
        let (_, text) = self.history.typing.get_or_insert((slot, String::new()));
        typed::push(text, if character.is_control() { ' ' } else { character });
    }

    fn pick(&mut self, pick: usize) {
        let Some(slot) = self.open_slot() else { return };
        if pick >= self.surface.picks(slot) {
            self.say("That one cannot go here.");
            return;
        }
        let has_pencil = matches!(self.surface.keypad(), Keypad::Choices { pencil: true, .. });
        let without = |slot, marks: Bits| Edit::marks(slot, marks - Bits::only(pick));
        let edits = if self.pencil && has_pencil {
            vec![Edit::marks(slot, self.board.marks(slot).toggled(pick))]
        } else {
            let peers =
                self.surface.peers(slot).into_iter().filter(|&peer| {
                    self.board.is_blank(peer) && self.board.marks(peer).contains(pick)
                });
            [Edit::pick(slot, pick)]
                .into_iter()
                .chain(peers.map(|peer| without(peer, self.board.marks(peer))))
                .collect()
        };
        self.write(edits, Source::Pupil);
    }

    fn rub_out(&mut self) {
        if let Some((_, text)) = &mut self.history.typing {
            text.pop();
            self.history.typing.take_if(|(_, text)| text.is_empty());
        } else if let Some(part) = self.cursor {
            self.write(self.surface.erase(&self.board, part), Source::Pupil);
        }
    }
}
