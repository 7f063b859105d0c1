//! One puzzle being solved: what the class has written, and what is said about it.

use serde::{Deserialize, Serialize};

use super::{
    BoardEditor, History, Input, Message, Tone,
    hint::{self, Hint},
};
use crate::{
    board::Source,
    engine::{Game, Proof, View},
    refusal::Result,
    scene::{Light, Scene, Space},
    text::text,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Checking {
    Off,
    /// Marks a broken rule, and gives no answer away.
    #[default]
    Rules,
    Answers,
}

/// Anything that is pressed on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Input(Input),
    Hint,
    /// Shows or hides them.
    Answers,
}

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub editor: BoardEditor,
    /// Spent on it while the timer was showing.
    pub seconds: u32,
    pub answers_shown: bool,
    hint: Option<Hint>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            editor: BoardEditor::new(game.surface.clone()),
            game,
            seconds: 0,
            answers_shown: false,
            hint: None,
        }
    }

    pub fn restored(game: Game, history: History, seconds: u32) -> Result<Self> {
        Ok(Self {
            editor: BoardEditor::restored(game.surface.clone(), history)?,
            seconds,
            ..Self::new(game)
        })
    }

    pub fn is_finished(&self) -> bool {
        self.game.proof.as_ref().is_some_and(|proof| proof.is_finished(self.editor.board()))
    }

    pub fn is_untouched(&self) -> bool {
        *self.editor.history() == History::default()
    }

    /// Whether it holds every move of an earlier copy of itself.
    pub fn carries_on_from(&self, earlier: &Self) -> bool {
        let (now, then) = (self.editor.history(), earlier.editor.history());
        now == then || then.typing.is_none() && now.moves.starts_with(&then.moves)
    }

    pub fn press(&mut self, press: Press) {
        match press {
            Press::Input(input) => self.input(input),
            Press::Hint => self.hint(),
            Press::Answers => self.answers_shown = !self.answers_shown,
        }
    }

    /// While the answers are showing, a first input only hides them.
    pub fn input(&mut self, input: Input) {
        if std::mem::take(&mut self.answers_shown) {
            return;
        }
        let before = self.editor.board().clone();
        self.editor.input(input);
        // A hint stays while the pupil finds the place and types, and goes once the board changes.
        if *self.editor.board() != before
            || matches!(self.hint, Some(Hint::Filled(_) | Hint::NoStep))
        {
            self.hint = None;
        }
    }

    pub fn hint(&mut self) {
        if self.editor.history().typing.is_some() {
            self.input(Input::Enter);
        }
        self.answers_shown = false;
        self.editor.drop_cursor();
        self.hint = self
            .game
            .proof
            .as_ref()
            .and_then(|proof| Hint::climb(self.hint.take(), proof, &mut self.editor));
    }

    pub fn draw(&self, message: &Message, space: Space) -> Scene {
        let surface = &self.game.surface;
        if self.answers_shown
            && let Some(solved) = self.game.solved()
        {
            return surface.draw(&View { finished: true, space, ..View::of(&solved) });
        }
        let (board, finished) = (self.editor.board(), self.is_finished());
        let mut scene = surface.draw(&View { finished, space, ..self.editor.view() });
        message.light(&mut scene);
        if let Some(proof) = &self.game.proof {
            let hinted = board.slots().filter(|&slot| {
                board.cell(slot).source == Source::Hint
                    && board.value(slot) != proof.rules.unmarked(slot)
            });
            for part in hinted.flat_map(|slot| proof.rules.parts_of(board, slot)) {
                scene.light(part, Light::Hinted);
            }
        }
        if !finished {
            self.editor.light(&mut scene);
        }
        scene
    }

    /// The drawing and the words, in a whiteboard's usual space.
    pub fn show(&self, checking: Checking) -> (Scene, Message) {
        let message = self.message(checking);
        (self.draw(&message, Space::BOARD), message)
    }

    pub fn message(&self, checking: Checking) -> Message {
        if self.answers_shown {
            return Message::new(Tone::Plain, "Here are the answers.")
                .with_footnote("Your own entries come back when you hide them.");
        }
        let surface = &self.game.surface;
        let message = self.game.proof.as_ref().and_then(|proof| match (&self.hint, checking) {
            _ if self.is_finished() => Some(
                Message::new(Tone::Success, "Solved!")
                    .with_footnote("Well done. Ready for another?"),
            ),
            (Some(hint), _) => Some(hint.message(proof, &self.editor)),
            (None, Checking::Off) => None,
            (None, Checking::Rules) => self.broken_rules(proof),
            (None, Checking::Answers) => self.wrong_answers(proof),
        });
        match (message, &self.editor.note) {
            (message, Some(note)) if !self.is_finished() => Message {
                lights: message.unwrap_or_default().lights,
                ..Message::new(Tone::Question, note)
            },
            (Some(message), _) => message,
            (None, _) => {
                Message::new(Tone::Plain, surface.instruction()).with_footnote(surface.gesture())
            }
        }
    }

    fn broken_rules(&self, proof: &Proof) -> Option<Message> {
        let board = self.editor.board();
        let breaches = proof.rules.breaches(board);
        // The rule that the latest move broke is the one to talk about.
        let mut latest = self
            .editor
            .history()
            .moves
            .iter()
            .rev()
            .flat_map(|made| &made.edits)
            .filter(|edit| !board.is_blank(edit.slot));
        let blamed = latest.find_map(|edit| {
            let parts = proof.rules.parts_of(board, edit.slot);
            Some((
                breaches
                    .iter()
                    .find(|breach| parts.iter().any(|part| breach.parts.contains(part)))?,
                edit.slot,
            ))
        });
        let text = match blamed.map(|(breach, slot)| (breach, proof.rules.question(board, slot))) {
            Some((breach, Some(question))) if question != breach.text => {
                text!("{broken} {question}", broken = &breach.text, question)
            }
            Some((breach, _)) => breach.text.clone(),
            None => breaches.first()?.text.clone(),
        };
        Some(
            Message::new(Tone::Mistake, text)
                .lighting(breaches.into_iter().flat_map(|breach| breach.parts), Light::Mistake),
        )
    }

    fn wrong_answers(&self, proof: &Proof) -> Option<Message> {
        let board = self.editor.board();
        // Pencil marks are rough work, and are often half done.
        let wrong: Vec<_> = board
            .slots()
            .filter(|&slot| !board.is_blank(slot) && proof.is_wrong(board, slot))
            .collect();
        let first = hint::first_mistake(proof, &self.editor)
            .filter(|slot| wrong.contains(slot))
            .or(wrong.first().copied())?;
        let parts = wrong.into_iter().flat_map(|slot| proof.rules.parts_of(board, slot));
        Some(hint::mistake(proof, &self.editor, first).lighting(parts, Light::Mistake))
    }
}
