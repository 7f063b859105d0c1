//! One puzzle being solved: what the class has written, and what is said about it.

use serde::{Deserialize, Serialize};

use super::{
    Act, Answered, BoardEditor, Event, Help, History, Input, Jottings, Message, Methods, Moment,
    Sitting, Tone, check, draw_stars, hint::Hint,
};
use crate::{
    board::{Board, Edit, Part, Source},
    curriculum::largest_number,
    engine::{Game, View},
    models::Method,
    reason::Claim,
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
    /// Switches the extra of this name, such as Dots, on or off. The settings keep that.
    ShowAid(&'static str, bool),
    /// A pupil goes on to the next puzzle without finishing.
    Skip,
    /// The teacher's demonstration of this puzzle has given a step away.
    Demonstrated,
    /// A child's try in that demonstration.
    Tried(Claim),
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
    /// The parts of each rule that the last move met.
    pub just_met: Vec<Vec<Part>>,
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
            just_met: Vec::new(),
            hint: None,
        }
    }

    /// A save from before format 3 has no `sitting`.
    pub fn restored(game: Game, history: History, sitting: Option<Sitting>) -> Result<Self> {
        let mut session = Self {
            editor: BoardEditor::restored(game.surface.clone(), history)?,
            ..Self::new(game)
        };
        match sitting {
            Some(sitting) => session.sitting = sitting,
            None => session.sitting.stars = session.stars(),
        }
        Ok(session)
    }

    pub fn is_finished(&self) -> bool {
        self.game.proof.as_ref().is_some_and(|proof| proof.is_finished(self.editor.board()))
    }

    /// `None` until it is solved.
    pub fn stars(&self) -> Option<u8> {
        self.is_finished().then(|| self.sitting.stars_for(self.editor.board()))
    }

    pub fn is_for_the_youngest(&self) -> bool {
        self.game.year().is_some_and(|year| year <= 2)
    }

    /// Whether a young child's digits are a whole answer: a right one, or too large to go on.
    pub fn is_typing_complete(&self, checking: Checking) -> bool {
        let Some(((slot, typed), year)) =
            self.editor.history().typing.as_ref().zip(self.game.year())
        else {
            return false;
        };
        let Ok(number) = typed.parse::<u32>().map(i64::from) else { return false };
        let is_right = self
            .game
            .proof
            .as_ref()
            .is_some_and(|proof| proof.solution.number(*slot) == Some(number.into()));
        self.is_for_the_youngest()
            && (10 * number > largest_number(year) || is_right && checking != Checking::Off)
    }

    fn praise(&self) -> Message {
        let stars = self.sitting.stars_for(self.editor.board());
        let footnote = [
            "That one had a lot of help. Can you do the next by yourself?",
            "Good work. Can you do the next with fewer hints?",
            "Well done. You worked out every answer.",
            "Well done! You did it with no hints.",
        ];
        Message {
            picture: (stars > 0).then(|| draw_stars(stars, super::stars::MOST_STARS)),
            ..Message::new(Tone::Success, "Solved!").with_footnote(footnote[usize::from(stars)])
        }
    }

    pub fn is_untouched(&self) -> bool {
        *self.editor.history() == History::default() && self.jottings.is_empty()
    }

    /// Whether it holds every move of an earlier copy of itself.
    pub fn carries_on_from(&self, earlier: &Self) -> bool {
        let now = self.editor.history();
        let then = earlier.editor.history();
        let has_the_moves =
            now == then || then.typing.is_none() && now.moves.starts_with(&then.moves);
        let has_the_help = self.sitting.hints >= earlier.sitting.hints
            && self.sitting.saw_answers >= earlier.sitting.saw_answers;
        has_the_moves
            && has_the_help
            && self
                .jottings
                .strokes()
                .take(earlier.jottings.strokes().count())
                .eq(earlier.jottings.strokes())
    }

    /// Nothing that is done to a solved puzzle is an event, until it is started again.
    pub fn press(&mut self, press: Press, methods: &Methods, moment: Moment) -> Vec<Event> {
        if let Press::ShowAid(_, is_on) = press {
            self.editor.aid = is_on;
            return Vec::new();
        }
        let is_retracing = matches!(press, Press::Input(Input::Undo | Input::Redo));
        // A go that is to be handed in must outlast a second try.
        if self.sitting.stars.is_some()
            && self.sitting.deeds.is_none()
            && !is_retracing
            && *self.editor.board() == self.game.surface.start()
        {
            self.sitting = Sitting::default();
        }
        let is_over = self.sitting.stars.is_some();
        if !is_over {
            self.sitting.note_time(moment);
        }
        let before = self.editor.board().clone();
        let mut events = self.apply(press, methods);
        if *self.editor.board() != before {
            let is_forwards =
                events.iter().any(|event| matches!(event, Event::Moved | Event::HintWrote));
            self.just_met = if is_forwards { self.met_since(&before) } else { Vec::new() };
        }
        if is_over {
            return Vec::new();
        }
        self.sitting.stars = self.stars();
        if self.sitting.stars.is_some() {
            events.extend(self.settle());
            events.push(Event::Solved);
        }
        self.sitting.turns = self.sitting.turns.saturating_add(u32::from(!events.is_empty()));
        events
    }

    fn met_since(&self, before: &Board) -> Vec<Vec<Part>> {
        let already = self.game.met(before);
        let mut met = self.game.met(self.editor.board());
        let breaches =
            self.game.proof.as_ref().map(|proof| proof.rules.breaches(self.editor.board()));
        let is_in_a_breach =
            |part: &Part| breaches.iter().flatten().any(|breach| breach.parts.contains(part));
        met.retain(|parts| !already.contains(parts) && !parts.iter().any(is_in_a_breach));
        met
    }

    fn apply(&mut self, press: Press, methods: &Methods) -> Vec<Event> {
        match press {
            Press::Input(input) => self.take_input(input),
            Press::Drag(path) => self.edit(|editor| editor.drag(&path)),
            Press::Paste(text) => self.edit(|editor| editor.paste(&text)),
            Press::ShowAid(..) => Vec::new(),
            Press::Hint => self.climb(methods),
            Press::Method(method) => {
                if let Some(Hint::How(_, how)) = &mut self.hint {
                    how.switch(method);
                }
                Vec::new()
            }
            Press::Answers => {
                self.answers_shown = !self.answers_shown;
                let is_news = !self.sitting.saw_answers && !self.is_finished();
                self.sitting.saw_answers |= is_news;
                // A teacher who only looks at the answers has not had a go.
                Vec::from_iter((is_news && self.sitting.turns > 0).then_some(Event::SawAnswers))
            }
            Press::Skip => {
                let mut events = self.finish_typing();
                if !self.is_finished() {
                    self.sitting.is_skipped = true;
                    self.sitting.note_deed(Act::Skipped);
                    events.push(Event::Skipped);
                }
                events
            }
            Press::Demonstrated => Vec::from_iter(self.count_hint()),
            Press::Tried(claim) => vec![Event::Answered(Answered::of(claim, Help::Hint))],
        }
    }

    #[cfg(test)]
    pub fn input(&mut self, input: Input) -> Vec<Event> {
        self.press(Press::Input(input), &Methods::new(), Moment::default())
    }

    /// As one move of a pupil's, however the kind would have them make it.
    #[cfg(test)]
    pub fn write(&mut self, edits: Vec<Edit>) -> Vec<Event> {
        let mut events = self.edit(|editor| editor.write(edits, Source::Pupil));
        self.sitting.turns += 1;
        events.extend(self.input(Input::Aid));
        events
    }

    fn take_input(&mut self, input: Input) -> Vec<Event> {
        if !self.answers_shown
            && matches!(input, Input::Character(_) | Input::Pick(_))
            && let (Some(hint), Some(proof)) = (&self.hint, &self.game.proof)
            && let Some(part) = hint.lit_place(proof, &self.editor)
        {
            self.editor.suggest(part);
        }
        self.edit(|editor| editor.input(input))
    }

    fn finish_typing(&mut self) -> Vec<Event> {
        if self.editor.history().typing.is_none() {
            return Vec::new();
        }
        self.answers_shown = false;
        self.take_input(Input::Enter)
    }

    /// While the answers are showing, a first input only hides them.
    fn edit(&mut self, change: impl FnOnce(&mut BoardEditor)) -> Vec<Event> {
        if std::mem::take(&mut self.answers_shown) {
            return Vec::new();
        }
        let before = self.editor.board().clone();
        let known_moves = self.editor.history().moves.len();
        change(&mut self.editor);
        // 2/4 over 1/2 is a move, though the board is worth the same.
        let has_changed =
            *self.editor.board() != before || self.editor.history().moves.len() != known_moves;
        let events =
            if has_changed { self.judge_moves_from(&before, known_moves) } else { Vec::new() };
        // A hint stays while the pupil finds the place and types, and goes once the board changes.
        if has_changed || matches!(self.hint, Some(Hint::Filled(_) | Hint::NoStep)) {
            self.hint = None;
        }
        events
    }

    fn judge_moves_from(&mut self, before: &Board, known_moves: usize) -> Vec<Event> {
        let help = match (self.sitting.saw_answers, &self.hint) {
            (true, _) => Help::Answers,
            (_, None | Some(Hint::Filled(_) | Hint::NoStep)) => Help::Unaided,
            (_, Some(_)) => Help::Hint,
        };
        let moves = &self.editor.history().moves;
        let is_new = moves.len() > known_moves;
        let own = moves.iter().skip(known_moves).filter(|made| made.by == Source::Pupil);
        let edits = Vec::from_iter(own.flat_map(|made| &made.edits).copied());
        self.sitting.note_deed(if edits.is_empty() {
            Act::of_restoring(before, self.editor.board())
        } else {
            Act::of_writing(before, &edits, help)
        });
        let mut events = self.settle();
        events.push(if is_new { Event::Moved } else { Event::TookBack });
        events.extend(self.judge(&edits, help));
        events
    }

    pub(super) fn judge(&mut self, edits: &[Edit], help: Help) -> Vec<Event> {
        let Some(proof) = &self.game.proof else { return Vec::new() };
        let answered = self.sitting.judge(proof, self.editor.board(), edits, help);
        answered.into_iter().map(Event::Answered).collect()
    }

    pub(super) fn settle(&mut self) -> Vec<Event> {
        self.sitting.settle(self.editor.board()).into_iter().map(Event::Answered).collect()
    }

    fn count_hint(&mut self) -> Option<Event> {
        if self.is_finished() {
            return None;
        }
        self.sitting.hints = self.sitting.hints.saturating_add(1);
        self.sitting.note_deed(Act::Hinted);
        Some(Event::Hinted)
    }

    /// What the Hint button will do.
    pub fn next_rung(&self) -> &'static str {
        self.hint.as_ref().map_or("Hint", Hint::next_rung)
    }

    #[cfg(test)]
    pub fn hint(&mut self) -> Vec<Event> {
        self.press(Press::Hint, &Methods::new(), Moment::default())
    }

    fn climb(&mut self, methods: &Methods) -> Vec<Event> {
        let mut events = self.finish_typing();
        let before = self.editor.board().clone();
        self.sitting.note_deed(Act::of_restoring(&before, &before));
        events.extend(self.settle());
        self.answers_shown = false;
        let chosen = self.editor.chosen_blank();
        self.editor.drop_cursor();
        let known_moves = self.editor.history().moves.len();
        self.hint = self.game.proof.as_ref().and_then(|proof| {
            Hint::climb(
                self.hint.take(),
                proof,
                &mut self.editor,
                chosen,
                self.game.year(),
                methods,
            )
        });
        if self.editor.history().moves.len() > known_moves {
            self.sitting.note_deed(Act::of_restoring(&before, self.editor.board()));
            events.push(Event::HintWrote);
        }
        if matches!(self.hint, Some(Hint::Look(_) | Hint::Mistake(_))) {
            events.extend(self.count_hint());
        }
        events
    }

    pub fn draw(&self, message: &Message, space: Space) -> Scene {
        let surface = &self.game.surface;
        if self.answers_shown
            && let Some(solved) = self.game.solved()
        {
            return surface.draw(&View {
                finished: true,
                space,
                aid: self.editor.aid,
                ..View::of(&solved)
            });
        }
        let board = self.editor.board();
        let finished = self.is_finished();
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
        let message = self.game.proof.as_ref().and_then(|proof| {
            if self.is_finished() {
                Some(self.praise())
            } else {
                match (&self.hint, checking) {
                    (Some(hint), _) => Some(hint.message(proof, &self.editor, self.game.year())),
                    (None, Checking::Off) => None,
                    (None, Checking::Rules) => {
                        check::broken_rules(proof, &self.editor, self.game.year())
                    }
                    (None, Checking::Answers) => {
                        check::wrong_answers(proof, &self.editor, self.game.year())
                    }
                }
            }
        });
        let message = message.or_else(|| match checking {
            Checking::Off => None,
            _ => check::broken_in_activity(&*self.game.surface, &self.editor),
        });
        match (message, &self.editor.note) {
            (Some(hint), Some(note)) if self.hint.is_some() => hint.with_footnote(note),
            (message, Some(note)) if !self.is_finished() => Message {
                lights: message.unwrap_or_default().lights,
                ..Message::new(Tone::Question, note)
            },
            (Some(message), _) => message,
            (None, _) => self.rule(),
        }
    }

    fn rule(&self) -> Message {
        let surface = &self.game.surface;
        Message::pictured_rule(&self.game).unwrap_or_else(|| {
            Message::new(Tone::Plain, surface.instruction()).with_footnote(surface.gesture())
        })
    }
}
