//! What the teacher is told outside a puzzle: where a file went, or why it did not.
//!
//! A notice takes room of its own from the screen, so it covers nothing.

use egui::{Rect, Ui, vec2};

use super::{
    action::Action,
    screens::Place,
    widgets::{
        Button, Icon, Toolbar,
        look::{self, BODY, GAP, MARGIN, RADIUS, SMALL, TARGET},
        paint,
    },
};
use crate::{
    phrase::{self, capitalised},
    refusal::Refusal,
    scene::{Ink, Style},
};

const MOST_KEPT: usize = 5;

#[derive(Default)]
pub struct Notices {
    /// The latest first. It is shown, and the rest wait behind it.
    kept: Vec<Notice>,
    /// It cannot be dismissed, and goes by itself when saving works again.
    not_saving: Option<String>,
}

struct Notice {
    text: String,
    is_trouble: bool,
    /// It goes with the screen that it is about.
    is_local: bool,
    /// Something that can be done about it.
    offer: Option<(Button, Action)>,
}

impl Notices {
    pub fn news(&mut self, text: String) {
        self.kept.retain(|notice| notice.is_trouble);
        self.add(Notice { text, is_trouble: false, is_local: true, offer: None });
    }

    pub fn add_to_latest(&mut self, sentence: &str) {
        if let Some(latest) = self.kept.first_mut() {
            latest.text = format!("{} {sentence}", latest.text);
        }
    }

    /// Adds a button to the latest notice.
    pub fn offer(&mut self, button: Button, action: Action) {
        if let Some(latest) = self.kept.first_mut() {
            latest.offer = Some((button.unfocusable(), action));
        }
    }

    /// It stays until it is dismissed, so it must name no pupil.
    pub fn trouble(&mut self, refusal: &Refusal) {
        self.add_trouble(refusal, false);
    }

    /// Trouble with what this screen has made.
    pub fn warning(&mut self, refusal: &Refusal) {
        self.add_trouble(refusal, true);
    }

    fn add_trouble(&mut self, refusal: &Refusal, is_local: bool) {
        // A file's name keeps its own letter case.
        let starts_with_file =
            refusal.0.split(' ').next().is_some_and(|word| word.contains(['.', '/', '\\']));
        let text = if starts_with_file { refusal.0.clone() } else { capitalised(&refusal.0) };
        self.add(Notice {
            text: format!("{}.", text.chars().take(400).collect::<String>()),
            is_trouble: true,
            is_local,
            offer: None,
        });
    }

    pub fn not_saving(&mut self, cause: Option<Refusal>) {
        self.not_saving = cause.map(|cause| format!("Your work is not being saved: {cause}."));
    }

    pub fn leave_screen(&mut self) {
        self.kept.retain(|notice| !notice.is_local);
    }

    fn add(&mut self, notice: Notice) {
        self.kept.retain(|other| other.text != notice.text);
        self.kept.insert(0, notice);
        self.kept.truncate(MOST_KEPT);
    }

    /// Takes its room from `body`, at the end where that moves no key or button. In pupil mode they
    /// wait for the teacher, unless work is being lost.
    pub fn show(&mut self, ui: &Ui, body: &mut Rect, place: Place) -> Option<Action> {
        let is_high = place.has_own_keys();
        if let Some(text) = &self.not_saving {
            show_strip(ui, body, is_high, text, true, 0.0);
        }
        if place.is_for_pupils() {
            return None;
        }
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.kept.clear();
        }
        let notice = self.kept.first()?;
        let text = match self.kept.len() - 1 {
            0 => notice.text.clone(),
            more => format!("{} ({} to follow)", notice.text, phrase::counted(more, "notice")),
        };
        let mut tools = Toolbar::default();
        let mut width = TARGET + GAP;
        if let Some((button, _)) = &notice.offer {
            let button =
                if body.width() < look::NARROW { button.clone().face("") } else { button.clone() };
            width += button.width() + GAP;
            tools.trail(button, true);
        }
        tools.trail(Button::picture("Dismiss", Icon::Cross).unfocusable(), false);
        let room = show_strip(ui, body, is_high, &text, notice.is_trouble, width);
        let is_taken_up = tools.show(ui, room)?;
        self.kept.remove(0).offer.filter(|_| is_taken_up).map(|(_, action)| action)
    }
}

/// Returns the room at its end, which is `end` wide.
fn show_strip(
    ui: &Ui,
    body: &mut Rect,
    is_high: bool,
    text: &str,
    is_trouble: bool,
    end: f32,
) -> Rect {
    let width = body.width() - 2.0 * MARGIN - end;
    let height_at = |size| Style::new(size, Ink::Given).bold().paragraph_height(text, width) + GAP;
    let size = if height_at(BODY) <= TARGET + MARGIN { BODY } else { SMALL };
    let height = height_at(size).max(if end > 0.0 { TARGET } else { 0.0 });
    let strip = if is_high {
        body.with_max_y(body.top() + height)
    } else {
        body.with_min_y(body.bottom() - height)
    };
    *body = if is_high {
        body.with_min_y(strip.bottom() + GAP)
    } else {
        body.with_max_y(strip.top() - GAP)
    };
    let (fill, edge) =
        if is_trouble { (Ink::MistakeFill, Ink::Mistake) } else { (Ink::GoodFill, Ink::Good) };
    let ink = |ink| look::ink(ui.ctx(), ink);
    ui.painter().rect(strip, RADIUS, ink(fill), (1.5, ink(edge)), egui::StrokeKind::Inside);
    let words = Rect::from_min_size(strip.min + vec2(MARGIN, 0.0), vec2(width, height));
    paint::words(ui, words, text, size);
    paint::announce(ui, words, ("notice", end > 0.0), text);
    strip.with_min_x(strip.right() - end)
}
