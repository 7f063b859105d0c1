//! Pupil mode: a child taps their name and plays the pack from blank boards, with nothing else in reach.

use egui::{Key, Modifiers, Rect, TouchPhase, Ui, vec2};

use super::{Frame, Place};
use crate::{
    app::widgets::{BoardWidget, Button, Icon, card::Caption, paint, rows},
    pack::Pack,
    phrase,
    play::{Direction, MOST_STARS, Session, draw_stars},
    scene::{Ink, Scene, Style, pt},
    store::Id,
};

pub const WAY_OUT: &str = "To leave it, hold Grown-ups for three seconds, or press Ctrl+Shift+G. \
    This keeps children on task. It is not security.";
const HOLD_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct PupilMode {
    playing: Option<Playing>,
    /// The finger that is on Grown-ups, and since when.
    holding: Option<(Option<u64>, f64)>,
}

struct Playing {
    name: String,
    sessions: Vec<Session>,
    /// One past the last is the summary.
    place: usize,
}

impl PupilMode {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let pack = frame.workspace.pack.pack();
        let is_done = match &mut self.playing {
            None => {
                self.playing = choose_pupil(ui, frame, pack);
                false
            }
            Some(playing) if playing.place < playing.sessions.len() => {
                playing.show(ui, frame, pack.class.list.map(Id))
            }
            Some(playing) => playing.show_summary(ui, frame),
        };
        if is_done {
            self.playing = None;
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

fn choose_pupil(ui: &mut Ui, frame: &Frame, pack: &Pack) -> Option<Playing> {
    rows::strip(ui, frame.bar, true, |ui| {
        rows::title(ui, if pack.sheets.is_empty() { "Ready?" } else { "Tap your name" })
    });
    let start = |name: String, games: &[_]| Playing {
        name,
        sessions: games.iter().cloned().map(Session::new).collect(),
        place: 0,
    };
    if pack.sheets.is_empty() {
        let room = Rect::from_center_size(frame.body.center(), vec2(320.0, 110.0));
        return Button::new("Start")
            .icon(Icon::Play)
            .sized(40.0)
            .strong()
            .at(ui, room)
            .then(|| start("A pupil".into(), &pack.games));
    }
    rows::column(ui, frame.body, "names", |ui| {
        let tiles = rows::tiles(ui, pack.sheets.len(), 110.0);
        let mut chosen = None;
        for (place, (pupil, sheet)) in pack.class.pupils.iter().zip(&pack.sheets).enumerate() {
            let name = pupil.name_or_number(place);
            if Button::new(&name).sized(24.0).filled(Ink::Tint(place)).at(ui, tiles[place]) {
                chosen = Some(start(name, sheet));
            }
        }
        chosen
    })
}

impl Playing {
    /// True when it is somebody else's turn.
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame, class: Option<Id>) -> bool {
        let (count, preferences) = (self.sessions.len(), &frame.workspace.preferences);
        let session = &mut self.sessions[self.place];
        let details = vec![format!("Puzzle {} of {count}", self.place + 1)];
        let caption = &Caption { name: session.game.kind.info.name, details };
        let widget = BoardWidget {
            session,
            caption,
            preferences,
            contacts: frame.contacts,
            takes_keys: true,
            first_opened: None,
        };
        let (presses, speech) = widget.show(ui, frame.body);
        frame.speak(speech);
        session.sitting.note_time(ui.input(|input| input.time));
        for press in presses {
            session.press(press, &preferences.methods);
            frame.note(session, class, &self.name);
            ui.ctx().request_repaint();
        }
        let is_finished = session.is_finished();
        rows::strip(ui, frame.bar, true, |ui| {
            let is_someone_else =
                Button::new(format!("I am not {}", self.name)).unfocusable().show(ui);
            let next = Button::new(if is_finished { "Next puzzle" } else { "Skip this one" })
                .icon(Icon::Arrow(Direction::Right));
            if if is_finished { next.strong().sized(22.0) } else { next }.unfocusable().show(ui) {
                self.place += 1;
            }
            is_someone_else
        })
    }

    fn show_summary(&self, ui: &mut Ui, frame: &Frame) -> bool {
        let earned: Vec<Option<u8>> = self.sessions.iter().map(Session::stars).collect();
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
        summary.text(pt(550.0, 40.0), &self.name, Style::new(54.0, Ink::Given).bold());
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
        Button::new("Finished")
            .icon(Icon::Tick)
            .sized(30.0)
            .strong()
            .at(ui, Rect::from_center_size(under.center(), vec2(280.0, 80.0)))
    }
}
