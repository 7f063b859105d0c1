//! Typing in a puzzle from a textbook or a newspaper, and hearing what it is.

use std::{collections::HashMap, sync::Arc};

use egui::{Rect, Ui};

use super::{
    Screen,
    card::{self, Caption},
    dock::{self, Press},
    keys,
};
use crate::{
    app::{
        App,
        widgets::{Button, Icon, look, rows},
    },
    board::{Board, Source},
    engine::{ClueForm, Kind, Verdict},
    phrase,
    play::{BoardEditor, Input, Message, Session, Tone},
    puzzles::KINDS,
    refusal::Result,
    scene::{Light, Scene},
};

/// A kind, and the place of one of its layouts.
type Page = (&'static Kind, usize);

#[derive(Default)]
pub struct Editor {
    page: Option<Page>,
    /// What was typed in each layout, so that trying another loses nothing.
    drafts: HashMap<(u8, usize), (Arc<dyn ClueForm>, BoardEditor)>,
    /// The entries that were last sent to be judged.
    judged: Option<(u8, usize, Board)>,
    verdict: Option<Result<Verdict>>,
    is_judging: bool,
}

fn editable() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(|kind| !kind.info.layouts.is_empty())
}

impl App {
    pub(super) fn open_editor(&mut self, kind: Option<&'static Kind>) {
        let kind = kind.filter(|kind| !kind.info.layouts.is_empty());
        if kind.is_some() && kind != self.editor.page.map(|(kind, _)| kind)
            || self.editor.page.is_none()
        {
            self.editor.page = kind.or(editable().next()).map(|kind| (kind, 0));
        }
        self.go_to(Screen::Editor);
    }

    pub(super) fn show_editor(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let Some((kind, layout)) = self.editor.page else { return self.go_to(Screen::Board) };
        let (tools, body) = body.split_top_bottom_at_y(body.top() + look::TARGET + look::GAP);
        let (state, name) =
            (&mut self.editor, format!("{}, {}", kind.info.id, kind.info.layouts[layout].name));
        let (form, editor) = state.drafts.entry((kind.info.number, layout)).or_insert_with(|| {
            let form = (kind.info.layouts[layout].form)();
            let kept = self
                .desk
                .drafts
                .get(&name)
                .and_then(|history| BoardEditor::restored(form.clone(), history.clone()).ok());
            (form.clone(), kept.unwrap_or_else(|| BoardEditor::new(form)))
        });
        let entries = Some((kind.info.number, layout, editor.board().clone()));
        let verdict = state
            .verdict
            .as_ref()
            .filter(|_| state.judged == entries && !editor.history().moves.is_empty());

        let (room, keys_room) = dock::split(body, &form.keypad());
        let mut scene = form.draw(&editor.view());
        let message = editor.note.as_ref().map_or_else(
            || message(verdict, &**form, &scene),
            |note| Message::new(Tone::Question, note),
        );
        message.light(&mut scene);
        editor.light(&mut scene);
        let tapped = card::with_board(
            ui,
            room,
            &scene,
            &Caption { name: kind.info.name, details: Vec::new() },
            &message,
        );
        keys::inputs(ui.ctx())
            .into_iter()
            .chain(tapped.map(Input::Tap))
            .for_each(|input| editor.input(input));
        if let Some(Press::Input(input)) =
            dock::show(ui, keys_room, editor, self.desk.preferences.keypad, false)
        {
            editor.input(input);
        }

        let tools = tools.with_max_y(tools.top() + look::TARGET);
        let finished = rows::strip(ui, tools, false, |ui| match verdict {
            Some(Ok(Verdict::One(game))) => {
                (Button::new("Play it").icon(Icon::Play).strong().unfocusable().show(ui)
                    || keys::pressed(ui.ctx(), &[egui::Key::F2]))
                .then(|| game.clone())
            }
            Some(Ok(Verdict::Many(Some(offer)))) => {
                if Button::new("Add a clue").icon(Icon::Plus).strong().unfocusable().show(ui)
                    || keys::pressed(ui.ctx(), &[egui::Key::F1])
                {
                    editor.write(vec![*offer], Source::Hint);
                }
                None
            }
            _ => None,
        });
        self.desk.drafts.insert(name, editor.history().clone());
        if state.judged != entries && !state.is_judging {
            let (form, board) =
                (form.clone(), entries.clone().map(|(.., board)| board).unwrap_or_default());
            (state.judged, state.verdict, state.is_judging) = (entries, None, true);
            self.work_quietly(
                move |_| Verdict::of(kind, &*form, &board),
                |app, verdict| {
                    (app.editor.verdict, app.editor.is_judging) = (Some(verdict), false);
                },
            );
        }
        self.choose_page(ui, bar, tools, (kind, layout));
        if let Some(game) = finished {
            self.put_on_board(Session::new(game));
        }
    }

    fn choose_page(&mut self, ui: &mut Ui, bar: Rect, tools: Rect, page: Page) {
        let mut offer = |ui: &mut Ui, name: &str, selected, page| {
            if Button::new(name).sized(16.0).selected(selected).unfocusable().show(ui) {
                self.editor.page = Some(page);
            }
        };
        rows::strip(ui, tools, true, |ui| {
            for (place, layout) in page.0.info.layouts.iter().enumerate() {
                offer(ui, layout.name, place == page.1, (page.0, place));
            }
        });
        rows::strip(ui, bar, false, |ui| {
            for kind in Vec::from_iter(editable()).into_iter().rev() {
                offer(ui, kind.info.name, kind == page.0, (kind, 0));
            }
        });
        self.board_bar(ui, bar, "Your own");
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
