//! One child's answers, large, where the wrong places are tapped and what was written is typed.

use egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use crate::{
    app::{
        input::keys,
        screens::ScreenFrame,
        widgets::{
            Button, Icon, dock, keypad,
            look::{self, BODY, GAP, TARGET},
            paint, rows,
        },
    },
    assessment::{Finding, MarkedPuzzle, MarkedSheet, SheetState},
    board::{Part, Slot},
    engine::View,
    phrase,
    play::{Direction, Input, push_typed, read_entry},
    reason::Answer,
    scene::{self, Ink, Light, Scene, Space, Style, pt},
    store::Outcome,
};

const KEYS_HEIGHT: f32 = 2.0 * TARGET + GAP;
const VERDICTS_WIDTH: f32 = 330.0;
/// More than these scroll.
const MOST_IN_VIEW: usize = 6;
const NUMBER_SIDE: f32 = 26.0;
const TAG: Style = Style::new(32.0, Ink::Reverse).bold();

#[derive(Default)]
pub struct SheetView {
    /// A puzzle's place on the sheet, and a slot of it.
    cursor: Option<(usize, Slot)>,
    /// The cursor was moved by a key, so its puzzle must come into view.
    has_moved: bool,
    is_typing: bool,
    /// The last tap was on nothing that can be wrong.
    has_missed: bool,
}

#[derive(Clone, Copy)]
enum Verdict {
    /// All right, unless something has been marked.
    Next,
    Absent,
    NotFinished,
    Clear,
}

impl SheetView {
    /// True when the teacher has finished with it.
    pub fn show(&mut self, ui: &mut Ui, frame: &ScreenFrame, sheet: &mut MarkedSheet) -> bool {
        let (above, keys) = frame.body.split_top_bottom_at_y(frame.body.bottom() - KEYS_HEIGHT);
        let (puzzles, line) = above.split_top_bottom_at_y(above.bottom() - TARGET - GAP);
        let width = VERDICTS_WIDTH.min(keys.width() * 0.45);
        let (verdicts, digits) = keys.split_left_right_at_x(keys.left() + width);
        let tapped =
            rows::column(ui, puzzles, "answers", |ui| self.show_puzzles(ui, puzzles, sheet));
        let said = self.said(sheet);
        paint::words(ui, line, &said, BODY);
        paint::announce(ui, line, "finding", &said);
        let mut verdict = show_verdicts(ui, verdicts, sheet.state());
        let mut inputs = keys::inputs(ui.ctx());
        inputs.extend(self.show_digits(ui, digits.with_min_x(digits.left() + GAP), frame, sheet));
        if let Some((puzzle, part)) = tapped {
            self.tap(sheet, puzzle, part);
        }
        for input in inputs {
            verdict = verdict.or(self.take(input, sheet));
        }
        let was_unmarked = sheet.state() == SheetState::Unmarked;
        match verdict {
            Some(Verdict::Next) if was_unmarked => sheet.set_all(Outcome::Done),
            Some(Verdict::Absent) => sheet.toggle_absent(),
            Some(Verdict::NotFinished) => sheet.set_not_finished(),
            Some(Verdict::Clear) => sheet.set_all(Outcome::Unmarked),
            Some(Verdict::Next) | None => {}
        }
        if verdict.is_some() {
            self.cursor = None;
        }
        matches!((verdict, was_unmarked), (Some(Verdict::Next), _) | (Some(Verdict::Absent), true))
    }

    /// Returns the puzzle that was tapped, and the part.
    fn show_puzzles(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        sheet: &MarkedSheet,
    ) -> Option<(usize, Part)> {
        let size = largest_share(room.size() - Vec2::splat(GAP), &sheet.puzzles);
        let tiles = rows::tiles(ui, sheet.puzzles.len(), size - vec2(2.0 * GAP, 0.0));
        let mut tapped = None;
        for (place, (puzzle, tile)) in sheet.puzzles.iter().zip(tiles).enumerate() {
            let cursor = self.cursor.filter(|&(own, _)| own == place).map(|(_, slot)| slot);
            if cursor.is_some() && std::mem::take(&mut self.has_moved) {
                ui.scroll_to_rect(tile, None);
            }
            let scene = marked_answers(puzzle, cursor, tile.size());
            let inside = ui.new_child(UiBuilder::new().id_salt(place).max_rect(tile));
            let part = paint::board(&inside, &scene, tile.shrink(GAP), None);
            tapped = tapped.or(part.map(|part| (place, part)));
            if matches!(puzzle.outcome, Outcome::NotDone | Outcome::Absent) {
                ui.painter().rect_filled(
                    tile,
                    0.0,
                    look::ink(ui.ctx(), Ink::Page).gamma_multiply(0.7),
                );
            }
            let badge = Rect::from_min_size(tile.min, Vec2::splat(NUMBER_SIDE));
            ui.painter().circle_filled(
                badge.center(),
                NUMBER_SIDE / 2.0,
                look::ink(ui.ctx(), Ink::Line),
            );
            paint::centred(ui, badge, &puzzle.number.to_string(), BODY, Ink::Reverse);
        }
        tapped
    }

    fn show_digits(
        &self,
        ui: &Ui,
        room: Rect,
        frame: &ScreenFrame,
        sheet: &MarkedSheet,
    ) -> Option<Input> {
        let (puzzle, slot) = self.cursor?;
        let right = sheet.puzzles[puzzle].key.number_at(slot)?;
        let mut keys = keypad::answer_keys(right, false, false);
        keys.columns.push(vec![keypad::rubber(), None]);
        dock::trying(ui, room, keys, None, frame.workspace.preferences.keypad)
    }

    /// A first tap marks a place wrong, and a second takes that back.
    fn tap(&mut self, sheet: &mut MarkedSheet, place: usize, part: Part) {
        let puzzle = &sheet.puzzles[place];
        if puzzle.outcome == Outcome::NotDone {
            return sheet.set_done(place + 1);
        }
        let slot = puzzle.key.slot_at(part);
        self.has_missed = slot.is_none();
        self.is_typing = false;
        let Some(slot) = slot else { return };
        match puzzle.mark_at(slot) {
            None => sheet.mark(place, slot, String::new()),
            Some(_) if self.cursor == Some((place, slot)) => {
                self.cursor = None;
                return sheet.unmark(place, slot);
            }
            Some(_) => {}
        }
        self.cursor = Some((place, slot));
    }

    fn take(&mut self, input: Input, sheet: &mut MarkedSheet) -> Option<Verdict> {
        match input {
            // It ends a number, as on the board, and only a second one leaves the child.
            Input::Enter if std::mem::take(&mut self.is_typing) => {
                self.move_cursor(Direction::Right, sheet)
            }
            Input::Enter => return Some(Verdict::Next),
            Input::Character('a' | 'A') => return Some(Verdict::Absent),
            Input::Character('n' | 'N') => return Some(Verdict::NotFinished),
            Input::Character('c' | 'C') => return Some(Verdict::Clear),
            Input::Next => self.move_cursor(Direction::Right, sheet),
            Input::Previous => self.move_cursor(Direction::Left, sheet),
            Input::Move(way) => self.move_cursor(way, sheet),
            _ => self.write(input, sheet),
        }
        None
    }

    fn write(&mut self, input: Input, sheet: &mut MarkedSheet) {
        let Some((place, slot)) = self.cursor else { return };
        let puzzle = &sheet.puzzles[place];
        let can_be_typed = puzzle.key.number_at(slot).is_some();
        match (input, puzzle.mark_at(slot).map(|mark| mark.wrote.clone())) {
            (Input::Character('x' | 'X'), None) => sheet.mark(place, slot, String::new()),
            (Input::Character('x' | 'X'), Some(_)) => sheet.unmark(place, slot),
            (Input::Character(typed), wrote) if can_be_typed => {
                let mut wrote = wrote.unwrap_or_default();
                push_typed(&mut wrote, typed);
                self.is_typing = true;
                sheet.mark(place, slot, wrote);
            }
            (Input::Rubber, Some(mut wrote)) => match wrote.pop() {
                Some(_) => sheet.mark(place, slot, wrote),
                None => sheet.unmark(place, slot),
            },
            _ => {}
        }
    }

    /// Up and down go from puzzle to puzzle, and left and right through a puzzle's places.
    fn move_cursor(&mut self, way: Direction, sheet: &MarkedSheet) {
        let slots_of = |place: usize| {
            Vec::from_iter(sheet.puzzles[place].key.places.iter().map(|place| place.slot))
        };
        let round = |at: usize, count: usize, is_onward: bool| {
            (at + if is_onward { 1 } else { count - 1 }) % count
        };
        let (place, at) = match (self.cursor, way) {
            (None, _) => (0, 0),
            (Some((place, _)), Direction::Up | Direction::Down) => {
                (round(place, sheet.puzzles.len(), way == Direction::Down), 0)
            }
            (Some((place, slot)), _) => {
                let slots = slots_of(place);
                let at = slots.iter().position(|&other| other == slot);
                (place, at.map_or(0, |at| round(at, slots.len(), way == Direction::Right)))
            }
        };
        self.cursor = slots_of(place).get(at).map(|&slot| (place, slot));
        self.has_moved = true;
        self.is_typing = false;
        self.has_missed = false;
    }

    fn said(&self, sheet: &MarkedSheet) -> String {
        if self.has_missed {
            return "Tap the part of the answer where the child's sheet first differs.".into();
        }
        let Some((place, slot)) = self.cursor else {
            return match sheet.state() {
                SheetState::OnScreen => format!(
                    "Kept from a screen: {}. These are the right answers, and not the child's.",
                    sheet.on_screen.unwrap_or_default()
                ),
                SheetState::Absent => "Absent. Tap it again if they were here.".into(),
                SheetState::Marked { is_finished: false, .. } => {
                    "Not finished. If some were done, tap the last of them.".into()
                }
                _ => "Tap any place that is wrong. Keys: arrows move, X marks, A is absent, \
                      N is not finished, Enter goes on."
                    .into(),
            };
        };
        let puzzle = &sheet.puzzles[place];
        let wrote = puzzle.mark_at(slot).map_or("", |mark| &mark.wrote);
        if !wrote.is_empty()
            && let Err(refusal) = read_entry(wrote)
        {
            return phrase::sentence(refusal);
        }
        match puzzle.judged.finding(slot) {
            None => "Press X if this is wrong, or type what the child wrote.".into(),
            Some(Finding::Right) => format!("{wrote} is the right answer."),
            Some(Finding::Carried) => {
                "This comes of an earlier slip, so it is not counted again.".into()
            }
            Some(Finding::Wrong(None)) => "Wrong. Tap it again to take that back.".into(),
            Some(Finding::Wrong(Some(answer))) if answer.is_known() => named(answer),
            Some(Finding::Wrong(Some(answer))) if puzzle.key.number_at(slot).is_some() => {
                format!("Wrong: {}. If there is time, type what the child wrote.", answer.asked())
            }
            Some(Finding::Wrong(Some(answer))) => {
                format!("Wrong. That place turns on this: {}", answer.asked())
            }
        }
    }
}

fn named(answer: &Answer) -> String {
    match answer.slip() {
        Some(slip) => format!("{} {}. Ask: “{}”", answer.told(), slip.name(), slip.question()),
        None => format!("{} That is none of the usual slips.", answer.told()),
    }
}

/// The room for each puzzle, in whichever number of columns makes them largest.
fn largest_share(room: Vec2, puzzles: &[MarkedPuzzle]) -> Vec2 {
    let count = puzzles.len().clamp(1, MOST_IN_VIEW);
    let share = |across: usize| {
        let parts = vec2(across as f32, count.div_ceil(across) as f32);
        (room + Vec2::splat(GAP)) / parts - Vec2::splat(GAP)
    };
    let least_scale = |size: &Vec2| {
        let scale = |puzzle| {
            let scene = answers(puzzle, *size);
            (size.x / scene.width).min(size.y / scene.height)
        };
        puzzles.iter().take(count).map(scale).fold(f32::MAX, f32::min)
    };
    let shares = (1..=count.min(3)).map(share).map(|size| (least_scale(&size), size));
    shares.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(room, |(_, size)| size)
}

fn answers(puzzle: &MarkedPuzzle, size: Vec2) -> Scene {
    let game = &puzzle.key.game;
    let solved = game.solved().unwrap_or_else(|| game.surface.start());
    let space = Space { size: pt(size.x, size.y) * (Space::BOARD.size.x / size.x), paper: false };
    game.surface.draw(&View { finished: true, space, ..View::of(&solved) })
}

fn marked_answers(puzzle: &MarkedPuzzle, cursor: Option<Slot>, size: Vec2) -> Scene {
    let mut scene = answers(puzzle, size);
    for region in &mut scene.regions {
        region.tappable = true;
        region.label = format!("Puzzle {}, {}", puzzle.number, region.label);
    }
    let lights = puzzle.judged.findings.iter().filter_map(|(slot, finding)| match finding {
        Finding::Wrong(_) => Some((*slot, Light::Mistake)),
        Finding::Carried => Some((*slot, Light::Premise)),
        Finding::Right => None,
    });
    for (slot, light) in lights.chain(cursor.map(|slot| (slot, Light::Cursor))) {
        for part in puzzle.key.parts_of(slot) {
            scene.light(part, light);
        }
    }
    for mark in puzzle.marks.iter().filter(|mark| !mark.wrote.is_empty()) {
        tag_with_what_was_written(&mut scene, &puzzle.key.parts_of(mark.slot), &mark.wrote);
    }
    scene
}

/// At the foot of the place, so that the right answer can still be read.
fn tag_with_what_was_written(scene: &mut Scene, parts: &[Part], wrote: &str) {
    let Some(region) = scene.regions.iter().find(|region| parts.contains(&region.part)) else {
        return;
    };
    let centre = region.figure.bounds().at(0.5, 1.0);
    let tag = scene::Rect::around(centre, TAG.width(wrote) + TAG.size / 2.0, TAG.size * 1.1);
    scene.fill(tag.rounded(TAG.size / 4.0), Ink::Mistake);
    scene.text(centre, wrote, TAG);
}

fn show_verdicts(ui: &Ui, room: Rect, state: SheetState) -> Option<Verdict> {
    let is_unmarked = state == SheetState::Unmarked;
    let is_unfinished = matches!(state, SheetState::Marked { is_finished: false, .. });
    let next = if is_unmarked {
        Button::new("All right").icon(Icon::Tick)
    } else {
        Button::new("Next child").icon(Icon::Arrow(Direction::Right))
    };
    let buttons = [
        (next.strong(), Verdict::Next),
        (Button::new("Absent").selected(state == SheetState::Absent), Verdict::Absent),
        (Button::new("Not finished").selected(is_unfinished), Verdict::NotFinished),
        (Button::new("Clear this sheet").face("Clear").enabled(!is_unmarked), Verdict::Clear),
    ];
    let step = (room.size() + Vec2::splat(GAP)) / 2.0;
    let mut pressed = None;
    for (place, (button, verdict)) in buttons.into_iter().enumerate() {
        let corner = room.min + vec2((place % 2) as f32, (place / 2) as f32) * step;
        if button.unfocusable().at(ui, Rect::from_min_size(corner, step - Vec2::splat(GAP))) {
            pressed = Some(verdict);
        }
    }
    pressed
}
