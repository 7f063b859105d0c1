//! The pupil's view of a link: its puzzles, and then handing in.

use egui::{Ui, vec2};

use super::{ScreenFrame, back_button, pupil, tablets};
use crate::{
    app::{
        action::Action,
        dialog::Dialog,
        widgets::{Button, Icon, Toolbar, look, qr, rows},
    },
    phrase,
    play::Direction,
    refusal::Result,
    scene::Qr,
    store::{Start, Turn, hand_in, link::Link},
};

/// A code with more squares is too fine for one tablet to read from another.
const FINEST_QR: usize = 101;
const LARGEST_QR: f32 = 420.0;

#[derive(Default)]
pub struct LinkView {
    link: Option<Result<Link>>,
    handing_in: Option<HandingIn>,
    is_finished: bool,
}

struct HandingIn {
    text: String,
    qr: Option<Qr>,
    is_sent: bool,
}

impl LinkView {
    pub fn open(&mut self, link: Result<Link>) {
        *self = Self { link: Some(link), ..Self::default() };
    }

    pub fn finish(&mut self) {
        self.handing_in = None;
        self.is_finished = true;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let link = match &self.link {
            Some(Ok(link)) => link.clone(),
            Some(Err(refusal)) => {
                let advice =
                    format!("{} Ask your teacher for it again.", phrase::sentence(refusal));
                let say =
                    |ui: &mut Ui| rows::empty(ui, Icon::Query, "This link is damaged", &advice);
                return rows::column(ui, rows::readable(frame.body), "damaged", say);
            }
            None => return,
        };
        match &frame.workspace.turn {
            None => rows::column(ui, rows::readable(frame.body), "door", |ui| {
                self.show_door(ui, frame, &link)
            }),
            Some(_) if self.handing_in.is_some() => self.show_handing_in(ui, frame, &link),
            Some(turn) if turn.place < turn.sessions.len() => show_puzzle(ui, frame, turn, &link),
            Some(turn) => self.show_summary(ui, frame, turn, &link),
        }
    }

    /// Between one child and the next.
    fn show_door(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, link: &Link) {
        let has_begun = frame.workspace.has_begun(link);
        let begin = |start| Action::BeginLink(link.clone(), start);
        let mut offer = |ui: &mut Ui, button: Button, action| {
            if ui.vertical_centered(|ui| button.sized(look::TITLE).show(ui)).inner {
                frame.ask(action);
            }
        };
        if self.is_finished && link.ticket.is_some() {
            rows::empty(ui, Icon::Tick, "Thank you!", "The next child scans their own sheet.");
        } else if has_begun {
            let warning = Dialog::new("Rub out the last child's work?", "Keep it")
                .noting("If they have not handed it in, let them do that first.")
                .offering("Rub it out", begin(Start::Clean));
            rows::empty(ui, Icon::People, "Someone has started these", "Was it you?");
            offer(ui, Button::new("Yes, carry on").icon(Icon::Pencil), begin(Start::AsLeft));
            offer(ui, Button::new("No, start clean").icon(Icon::Play), Action::Ask(warning.into()));
        } else {
            rows::empty(ui, Icon::People, "Ready for the next child", "");
            offer(ui, Button::new("Start").icon(Icon::Play).strong(), begin(Start::Clean));
        }
    }

    fn show_summary(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, turn: &Turn, link: &Link) {
        if pupil::show_summary(ui, frame, turn, Button::new("Hand in").icon(Icon::Share)) {
            let text =
                hand_in::link(&frame.site().unwrap_or_default(), &turn.sessions, link.ticket);
            let qr = Qr::of(&text).filter(|qr| qr.side <= FINEST_QR);
            self.handing_in = Some(HandingIn { text, qr, is_sent: false });
        }
        let unsolved = turn.sessions.iter().position(|session| !session.is_finished());
        let mut bar = Toolbar::default();
        let back = Button::new("Back to the puzzles").icon(Icon::Arrow(Direction::Left));
        bar.lead(back.unfocusable(), Action::TurnToPuzzle(unsolved.unwrap_or(0)));
        frame.actions.extend(bar.show(ui, frame.bar));
    }

    fn show_handing_in(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, link: &Link) {
        let Some(HandingIn { text, qr, is_sent }) = &mut self.handing_in else { return };
        let body = frame.body;
        let mut room = body.shrink2(vec2((body.width() - LARGEST_QR).max(0.0) / 2.0, 0.0));
        let is_low = body.height() < LARGEST_QR.min(body.width());
        if let Some(qr) = qr.as_ref().filter(|_| is_low) {
            let (words, beside) = body.split_left_right_at_fraction(0.5);
            qr::show(ui, beside, qr, text);
            room = words;
        }
        rows::column(ui, room, "hand in", |ui| {
            rows::title(ui, "Send this link to your teacher");
            rows::note(
                ui,
                if *is_sent {
                    "Now paste it where your teacher asked."
                } else {
                    "It holds your moves, and not your name."
                },
            );
            *is_sent |= tablets::show_ways_to_send(ui, frame, text, *is_sent);
            if let Some(qr) = qr.as_ref().filter(|_| !is_low) {
                let side = ui.available_width().min(room.height() - look::SPACE);
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
                qr::show(ui, room, qr, text);
            }
        });
        let mut bar = Toolbar::default();
        bar.lead(back_button(), false);
        bar.trail(Button::new("Finished").icon(Icon::Tick).unfocusable(), true);
        let finish = Action::FinishLink(link.clone());
        match bar.show(ui, frame.bar) {
            Some(false) => self.handing_in = None,
            // Only a sheet's own link keeps the work, so nothing is lost there.
            Some(true) if link.ticket.is_some() && *is_sent => frame.ask(finish),
            Some(true) => {
                let dialog = Dialog::new("Has your teacher got your link?", "Not yet");
                frame.ask(Action::Ask(Box::new(dialog.offering("Yes, I have sent it", finish))));
            }
            None => {}
        }
    }
}

fn show_puzzle(ui: &mut Ui, frame: &mut ScreenFrame, turn: &Turn, link: &Link) {
    let mut bar = Toolbar::default();
    let earlier = Button::picture("Earlier puzzle", Icon::Arrow(Direction::Left));
    if turn.sessions.len() > 1 {
        let before = turn.place.saturating_sub(1);
        bar.lead(earlier.enabled(turn.place > 0).unfocusable(), Action::TurnToPuzzle(before));
    }
    if link.ticket.is_none() {
        let another = Button::new("Another child").icon(Icon::People);
        bar.trail(another.unfocusable(), Action::EndTurn);
    }
    if turn.place + 1 < turn.sessions.len() || !turn.sessions[turn.place].is_finished() {
        let stop = Button::new("Stop here and hand in").face("Hand in").icon(Icon::Share);
        bar.trail(stop.unfocusable(), Action::TurnToPuzzle(turn.sessions.len()));
    }
    pupil::show_puzzle(ui, frame, turn, bar);
}
