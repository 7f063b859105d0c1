//! Typing in a puzzle from a textbook or a newspaper, and hearing what it is.

use std::sync::Arc;

use egui::{Key, Rect, Ui};

use super::{Place, ScreenFrame, picker};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{
            Button, Icon, Stage, Toolbar,
            card::Caption,
            dock::{Dock, Tools},
            look,
        },
        workers::Task,
    },
    board::{Board, Source},
    engine::{ClueForm, Kind, Verdict},
    phrase,
    play::{BoardEditor, Input, Message, Press, Tone},
    puzzles::KINDS,
    refusal::Result,
    scene::{Light, Scene},
    store::Workspace,
};

const QUICK_SECONDS: f64 = 0.4;

pub struct OwnPuzzle {
    kind: &'static Kind,
    /// `None` until one is chosen.
    layout: Option<usize>,
    /// `None` until this kind and layout are first shown.
    page: Option<OpenForm>,
}

struct OpenForm {
    /// The desk keeps what was typed under this name, so trying another layout loses nothing.
    name: String,
    form: Arc<dyn ClueForm>,
    editor: BoardEditor,
    /// The entries that were last sent to be judged.
    judged: Option<Board>,
    judging: Option<Task<Verdict>>,
    judging_since: f64,
    verdict: Option<Result<Verdict>>,
}

impl Default for OwnPuzzle {
    fn default() -> Self {
        Self { kind: &KINDS[0], layout: None, page: None }
    }
}

impl OwnPuzzle {
    pub fn turn_to(&mut self, kind: Option<&'static Kind>) {
        if let Some(kind) = kind.filter(|&kind| kind != self.kind && !kind.info.layouts.is_empty())
        {
            *self = Self { kind, layout: None, page: None };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let row = |number: f32| {
            let top = frame.body.top() + number * (look::TARGET + look::GAP);
            frame.body.with_min_y(top).with_max_y(top + look::TARGET)
        };
        let [kinds_room, layouts_room, below] = [0.0, 1.0, 2.0].map(row);
        let kind = self.kind;
        let layout = *self.layout.get_or_insert_with(|| layout_in_use(kind, frame.workspace));
        let page = self.page.get_or_insert_with(|| OpenForm::new(kind, layout, frame.workspace));
        let before = page.editor.history().clone();
        page.judge(ui, kind, frame);
        page.show(ui, frame.body.with_min_y(below.top()), kind, frame);
        let tab = |name: &str, is_on| Button::new(name).selected(is_on).unfocusable();
        let mut kinds = Toolbar::default();
        for other in KINDS.iter().filter(|other| !other.info.layouts.is_empty()) {
            kinds.lead(tab(other.info.name, other == kind), Tool::TurnTo(other, None));
        }
        let mut layouts = Toolbar::default();
        for (place, other) in kind.info.layouts.iter().enumerate() {
            layouts.lead(tab(other.name, place == layout), Tool::TurnTo(kind, Some(place)));
        }
        let next_move = page.next_move();
        if let Some((button, _)) = &next_move {
            layouts.trail(button.clone().strong().unfocusable(), Tool::NextMove);
        }
        let by_key =
            next_move.filter(|(_, key)| keys::pressed(ui.ctx(), &[*key])).map(|_| Tool::NextMove);
        let tool = kinds.show(ui, kinds_room).or(layouts.show(ui, layouts_room)).or(by_key);
        if matches!(tool, Some(Tool::NextMove)) {
            page.make_next_move(frame);
        }
        if *page.editor.history() != before {
            frame.ask(Action::KeepForm(page.name.clone(), page.editor.history().clone()));
        }
        if let Some(Tool::TurnTo(kind, layout)) = tool {
            *self = Self { kind, layout, page: None };
        }
        frame.show_bar(ui, picker::tabs(frame.workspace, Place::Editor));
    }
}

/// The one with most clues typed in it, so that they do not seem lost. With none, the first.
fn layout_in_use(kind: &Kind, workspace: &Workspace) -> usize {
    let clues = |&layout: &usize| {
        let form = OpenForm::new(kind, layout, workspace);
        let entries = form.editor.board();
        entries.slots().filter(|&slot| !entries.is_blank(slot)).count()
    };
    (0..kind.info.layouts.len()).rev().max_by_key(clues).unwrap_or(0)
}

enum Tool {
    TurnTo(&'static Kind, Option<usize>),
    NextMove,
}

impl OpenForm {
    fn new(kind: &Kind, layout: usize, workspace: &Workspace) -> Self {
        let layout = &kind.info.layouts[layout];
        let name = format!("{}, {}", kind.info.id, layout.name);
        let form = (layout.form)();
        let kept = workspace
            .forms
            .get(&name)
            .and_then(|kept| BoardEditor::restored(form.clone(), kept.clone()).ok());
        let editor = kept.unwrap_or_else(|| BoardEditor::new(form.clone()));
        Self { name, form, editor, judged: None, judging: None, judging_since: 0.0, verdict: None }
    }

    /// A change to the entries drops the count of the old ones.
    fn judge(&mut self, ui: &Ui, kind: &'static Kind, frame: &ScreenFrame) {
        let now = ui.input(|input| input.time);
        if self.judged.as_ref() != Some(self.editor.board()) {
            let form = self.form.clone();
            let entries = self.editor.board().clone();
            self.judged = Some(entries.clone());
            self.verdict = None;
            self.judging_since = now;
            let verdict =
                async move |progress: &_| Verdict::of(kind, &*form, &entries, progress).await;
            let is_begun = !self.editor.history().moves.is_empty();
            self.judging = is_begun.then(|| frame.workers.start(verdict));
        }
        if let Some(verdict) = Task::take_outcome(&mut self.judging) {
            self.verdict = Some(verdict);
        }
    }

    /// Whether a count has gone on for long enough to be spoken of.
    fn is_slow(&self, ui: &Ui) -> bool {
        if self.judging.is_none() {
            return false;
        }
        let wait = self.judging_since + QUICK_SECONDS - ui.input(|input| input.time);
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        wait <= 0.0
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, kind: &Kind, frame: &mut ScreenFrame) {
        let preferences = &frame.workspace.preferences;
        let dock = Dock { editor: &self.editor, preferences, hint: None, tools: Tools::All }
            .arranged(room.width());
        let (room, dock_room) = dock.split(room);
        let message = match &self.editor.note {
            Some(note) => Message::new(Tone::Question, note),
            None if self.is_slow(ui) => Message::new(Tone::Plain, "Counting its solutions…")
                .with_footnote("You can keep typing."),
            None => {
                message(self.verdict.as_ref(), &*self.form, &self.form.draw(&self.editor.view()))
            }
        };
        let draw = |space| {
            let mut scene = self.form.draw(&self.editor.view().within(space));
            message.light(&mut scene);
            self.editor.light(&mut scene);
            scene
        };
        let caption = Caption { name: kind.info.name, details: Vec::new() };
        let mut presses = keys::presses(ui.ctx());
        let stage = Stage {
            cursor: self.editor.view().cursor,
            ..Stage::new(&caption, &message, frame.contacts)
        };
        let response = stage.show(ui, room, draw);
        presses.extend(response.tapped.map(Input::Tap).map(Press::Input));
        frame.speak(response.speech);
        presses.extend(dock.show(ui, dock_room));
        for press in presses {
            match press {
                Press::Input(input) => self.editor.input(input),
                Press::Paste(text) => self.editor.paste(&text),
                _ => {}
            }
        }
    }

    fn next_move(&self) -> Option<(Button, Key)> {
        match self.verdict.as_ref()? {
            Ok(Verdict::One(_)) => Some((Button::new("Play it").icon(Icon::Play), Key::F2)),
            Ok(Verdict::Many(Some(_))) => {
                Some((Button::new("Add a clue").icon(Icon::Plus), Key::F1))
            }
            _ => None,
        }
    }

    fn make_next_move(&mut self, frame: &mut ScreenFrame) {
        match &self.verdict {
            Some(Ok(Verdict::One(game))) => frame.ask(Action::Play(Box::new(game.clone()))),
            Some(Ok(Verdict::Many(Some(offer)))) => self.editor.write(vec![*offer], Source::Hint),
            _ => {}
        }
    }
}

fn message(verdict: Option<&Result<Verdict>>, form: &dyn ClueForm, scene: &Scene) -> Message {
    let parts = |slots: &[usize]| {
        let parts = scene.regions.iter().map(|region| region.part);
        parts
            .filter(|&part| form.slot_at(part).is_some_and(|slot| slots.contains(&slot)))
            .collect::<Vec<_>>()
    };
    match verdict {
        None => Message::new(Tone::Plain, "Type in the clues, and leave the rest blank.")
            .with_footnote(form.gesture()),
        Some(Err(refusal)) => Message::new(Tone::Question, phrase::sentence(refusal)),
        Some(Ok(Verdict::NoSolution(clash))) => {
            Message::new(Tone::Mistake, "No solution. The marked clues cannot all be right.")
                .lighting(parts(clash), Light::Mistake)
        }
        Some(Ok(Verdict::Many(None))) => {
            Message::new(Tone::Question, "Many solutions so far. It needs another clue.")
        }
        Some(Ok(Verdict::Many(Some(offer)))) => Message::new(
            Tone::Question,
            "Many solutions so far. A clue in the marked place would help.",
        )
        .with_footnote("Keep typing, or press Add a clue.")
        .lighting(parts(&[offer.slot]), Light::Focus),
        Some(Ok(Verdict::One(game))) => Message::new(
            Tone::Success,
            match (game.level(), game.proof.as_ref().is_some_and(|proof| proof.explained)) {
                (Some(level), _) => format!("One solution. Its level is {}.", level.name()),
                (None, true) => "One solution.".into(),
                (None, false) => {
                    "One solution, but Brickwork cannot explain all of it, and will not guess."
                        .into()
                }
            },
        ),
    }
}
