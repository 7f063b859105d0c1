//! Pupil mode: a child taps their name and plays their own sheet, with nothing else in reach.

use egui::{Key, Modifiers, Rect, TouchPhase, Ui, vec2};

use super::{Frame, Place};
use crate::{
    app::{
        action::{Action, Presser},
        widgets::{BoardWidget, Button, Icon, card::Caption, paint, rows},
    },
    pack::Pupil,
    phrase,
    play::{Direction, MOST_STARS, Session, draw_stars},
    scene::{Ink, Scene, Style, pt},
    store::Turn,
};

pub const WAY_OUT: &str = "To leave it, hold Grown-ups for three seconds, or press Ctrl+Shift+G. \
    This keeps children on task. It is not security.";
const HOLD_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct PupilMode {
    /// The finger that is on Grown-ups, and since when.
    holding: Option<(Option<u64>, f64)>,
}

impl PupilMode {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        match &frame.workspace.turn {
            None => choose_pupil(ui, frame),
            Some(turn) if turn.place < turn.sessions.len() => show_puzzle(ui, frame, turn),
            Some(turn) => show_summary(ui, frame, turn),
        }
        if self.grown_up_asks(ui, frame) {
            frame.go_to(Place::Board);
        }
    }

    fn grown_up_asks(&mut self, ui: &Ui, frame: &Frame) -> bool {
        let (now, room) = (
            ui.input(|input| input.time),
            frame.bar.with_min_x(frame.bar.right() - 130.0).shrink2(vec2(0.0, 6.0)),
        );
        for contact in frame.contacts {
            let is_on_it = room.expand(12.0).contains(contact.pos);
            match contact.phase {
                TouchPhase::Start if is_on_it => self.holding = Some((contact.id, now)),
                TouchPhase::Move if is_on_it => {}
                _ => drop(self.holding.take_if(|(finger, _)| *finger == contact.id)),
            }
        }
        let face = if self.holding.is_some() { "Keep holding" } else { "Grown-ups" };
        Button::new("Grown-ups").face(face).sized(16.0).unfocusable().at(ui, room);
        if self.holding.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        self.holding.is_some_and(|(_, since)| now - since >= HOLD_SECONDS)
            || ui
                .input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::G))
    }
}

fn choose_pupil(ui: &mut Ui, frame: &mut Frame) {
    let pupils = &frame.workspace.pack.pack().class.pupils;
    rows::strip(ui, frame.bar, true, |ui| {
        rows::title(ui, if pupils.is_empty() { "Ready?" } else { "Tap your name" })
    });
    if pupils.is_empty() {
        let room = Rect::from_center_size(frame.body.center(), vec2(320.0, 110.0));
        if Button::new("Start").icon(Icon::Play).sized(40.0).strong().at(ui, room) {
            frame.ask(Action::BeginTurn(0));
        }
        return;
    }
    rows::column(ui, frame.body, "names", |ui| {
        for (place, tile) in rows::tiles(ui, pupils.len(), 110.0).into_iter().enumerate() {
            if Button::new(Pupil::told_apart(pupils, place))
                .sized(24.0)
                .filled(Ink::Tint(place))
                .at(ui, tile)
            {
                frame.ask(Action::BeginTurn(place));
            }
        }
    });
}

fn show_puzzle(ui: &mut Ui, frame: &mut Frame, turn: &Turn) {
    let session = &turn.sessions[turn.place];
    let details = vec![format!("Puzzle {} of {}", turn.place + 1, turn.sessions.len())];
    let widget = BoardWidget {
        session,
        caption: &Caption { name: session.game.kind.info.name, details },
        preferences: &frame.workspace.preferences,
        contacts: frame.contacts,
        takes_keys: true,
        first_opened: None,
    };
    let (presses, speech) = widget.show(ui, frame.body);
    frame.speak(speech);
    for press in presses {
        frame.ask(Action::Press(Presser::Pupil, press));
    }
    let next = if session.is_finished() {
        Button::new("Next puzzle").strong().sized(22.0)
    } else {
        Button::new("Skip this one")
    };
    rows::strip(ui, frame.bar, true, |ui| {
        if Button::new(format!("I am not {}", turn.name)).unfocusable().show(ui) {
            frame.ask(Action::EndTurn);
        }
        if next.icon(Icon::Arrow(Direction::Right)).unfocusable().show(ui) {
            frame.ask(Action::MoveOn);
        }
    });
}

fn show_summary(ui: &mut Ui, frame: &mut Frame, turn: &Turn) {
    let earned: Vec<Option<u8>> = turn.sessions.iter().map(Session::stars).collect();
    let (solved, stars) = (
        earned.iter().flatten().count(),
        earned.iter().flatten().map(|&stars| usize::from(stars)).sum(),
    );
    let most = earned.len() * usize::from(MOST_STARS);
    let said = format!(
        "You solved {solved} of {}, and won {} out of {most}.",
        earned.len(),
        phrase::counted(stars, "star")
    );
    let across = if earned.len() <= 9 { 3 } else { 5 };
    let mut summary = Scene::new(
        1100.0,
        190.0 + 130.0 * earned.len().div_ceil(across) as f32 * 3.0 / across as f32,
    );
    summary.text(pt(550.0, 40.0), &turn.name, Style::new(54.0, Ink::Given).bold());
    summary.text(pt(550.0, 110.0), &said, Style::new(34.0, Ink::Given));
    let scale = 3.0 / across as f32;
    for (place, stars) in earned.iter().enumerate() {
        let corner = pt(50.0, 180.0)
            + pt((place % across) as f32 * 360.0, (place / across) as f32 * 130.0) * scale;
        summary.text(
            corner + pt(-6.0, 54.0) * scale,
            format!("{}.", place + 1),
            Style::new(29.0 * scale, Ink::Muted).right(),
        );
        summary.place(draw_stars(stars.unwrap_or(0)), corner, scale * 0.9);
    }
    let (above, under) = frame.body.split_top_bottom_at_y(frame.body.bottom() - 110.0);
    paint::picture(ui, &summary, above);
    paint::describe(ui, above, "summary", &said);
    let room = Rect::from_center_size(under.center(), vec2(280.0, 80.0));
    if Button::new("Finished").icon(Icon::Tick).sized(30.0).strong().at(ui, room) {
        frame.ask(Action::EndTurn);
    }
}
