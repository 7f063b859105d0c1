//! One puzzle being solved: what the class has written, and what is said about it.

use serde::{Deserialize, Serialize};

use super::{
    BoardEditor, History, Input, Jottings, Message, Methods, Sitting, Tone, check, draw_stars,
    hint::Hint,
};
use crate::{
    board::{Part, Source},
    engine::{Game, View},
    models::Method,
    refusal::Result,
    scene::{Light, Scene, Space},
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Input(Input),
    /// The parts that a finger crossed.
    Drag(Vec<Part>),
    Paste(String),
    Hint,
    /// Shows or hides them.
    Answers,
    /// Another model for the hint that is open.
    Method(Method),
}

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub editor: BoardEditor,
    /// Spent on it while the timer was showing.
    pub seconds: u32,
    pub answers_shown: bool,
    pub jottings: Jottings,
    pub sitting: Sitting,
    hint: Option<Hint>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            editor: BoardEditor::new(game.surface.clone()),
            game,
            seconds: 0,
            answers_shown: false,
            jottings: Jottings::default(),
            sitting: Sitting::default(),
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

    /// `None` until it is solved.
    pub fn stars(&self) -> Option<u8> {
        self.is_finished().then(|| self.sitting.stars(self.editor.board()))
    }

    pub fn is_for_the_youngest(&self) -> bool {
        self.game.year().is_some_and(|year| year <= 2)
    }

    fn praise(&self) -> Message {
        let stars = self.sitting.stars(self.editor.board());
        let footnote = [
            "That one had a lot of help. Can you do the next by yourself?",
            "Good work. Can you do the next with fewer hints?",
            "Well done. You worked out every answer.",
            "Well done! You did it with no hints.",
        ];
        Message {
            picture: Some(draw_stars(stars)),
            ..Message::new(Tone::Success, "Solved!").with_footnote(footnote[usize::from(stars)])
        }
    }

    pub fn is_untouched(&self) -> bool {
        *self.editor.history() == History::default() && self.jottings.is_empty()
    }

    /// Whether it holds every move of an earlier copy of itself.
    pub fn carries_on_from(&self, earlier: &Self) -> bool {
        let (now, then) = (self.editor.history(), earlier.editor.history());
        let has_the_moves =
            now == then || then.typing.is_none() && now.moves.starts_with(&then.moves);
        has_the_moves
            && self
                .jottings
                .strokes()
                .take(earlier.jottings.strokes().count())
                .eq(earlier.jottings.strokes())
    }

    pub fn press(&mut self, press: Press, methods: &Methods) {
        match press {
            Press::Input(input) => self.input(input),
            Press::Drag(path) => self.edit(|editor| editor.drag(&path)),
            Press::Paste(text) => self.edit(|editor| editor.paste(&text)),
            Press::Hint => self.climb(methods),
            Press::Method(method) => {
                if let Some(Hint::How(_, how)) = &mut self.hint {
                    how.switch(method);
                }
            }
            Press::Answers => {
                self.answers_shown = !self.answers_shown;
                self.sitting.saw_answers |= !self.is_finished();
            }
        }
    }

    pub fn input(&mut self, input: Input) {
        if !self.answers_shown
            && matches!(input, Input::Character(_) | Input::Pick(_))
            && let (Some(hint), Some(proof)) = (&self.hint, &self.game.proof)
            && let Some(part) = hint.lit_place(proof, &self.editor)
        {
            self.editor.suggest(part);
        }
        self.edit(|editor| editor.input(input));
    }

    /// While the answers are showing, a first input only hides them.
    fn edit(&mut self, change: impl FnOnce(&mut BoardEditor)) {
        if std::mem::take(&mut self.answers_shown) {
            return;
        }
        let (before, history) = (self.editor.board().clone(), self.editor.history());
        let known_moves = history.moves.len();
        let redone = history.undone.last().cloned();
        change(&mut self.editor);
        if let (Some(proof), Some(made)) =
            (&self.game.proof, self.editor.history().moves.get(known_moves))
            && Some(made) != redone.as_ref()
        {
            self.sitting.note_move(proof, self.editor.board(), &made.edits);
        }
        // A hint stays while the pupil finds the place and types, and goes once the board changes.
        if *self.editor.board() != before
            || matches!(self.hint, Some(Hint::Filled(_) | Hint::NoStep))
        {
            self.hint = None;
        }
    }

    /// What the Hint button will do.
    pub fn next_rung(&self) -> &'static str {
        self.hint.as_ref().map_or("Hint", Hint::next_rung)
    }

    #[cfg(test)]
    pub fn hint(&mut self) {
        self.climb(&Methods::new());
    }

    fn climb(&mut self, methods: &Methods) {
        if self.editor.history().typing.is_some() {
            self.input(Input::Enter);
        }
        self.answers_shown = false;
        self.editor.drop_cursor();
        self.hint = self.game.proof.as_ref().and_then(|proof| {
            Hint::climb(self.hint.take(), proof, &mut self.editor, self.game.year(), methods)
        });
        self.sitting.hints +=
            u32::from(matches!(self.hint, Some(Hint::Look(_) | Hint::Mistake(_))));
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
            _ if self.is_finished() => Some(self.praise()),
            (Some(hint), _) => Some(hint.message(proof, &self.editor, self.game.year())),
            (None, Checking::Off) => None,
            (None, Checking::Rules) => check::broken_rules(proof, &self.editor),
            (None, Checking::Answers) => check::wrong_answers(proof, &self.editor),
        });
        match (message, &self.editor.note) {
            (Some(hint), Some(note)) if self.hint.is_some() => hint.with_footnote(note),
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
}
