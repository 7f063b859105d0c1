//! Pupil mode: a child taps their name and plays their own sheet, with nothing else in reach.

use std::sync::Arc;

use egui::{Key, Modifiers, Rect, TouchPhase, Ui, vec2};

use super::{Place, ScreenFrame};
use crate::{
    app::{
        action::{Action, Presser},
        widgets::{
            BoardWidget, Button, Icon, Toolbar, card::Caption, first_move, look, paint, rows,
        },
    },
    pack::{PackDraft, Pupil},
    phrase,
    play::{Direction, Session, draw_stars},
    scene::{Ink, Scene, Style, pt},
    store::{Turn, TurnState},
};

const HOLD_SECONDS: f64 = 3.0;
const DOUBLE_TAP_SECONDS: f32 = 0.45;
const GROWN_UPS_WIDTH: f32 = 112.0;
/// A row may hold just this many, and its colours should not repeat down the columns.
const TINTS: usize = 6;

#[derive(Default)]
pub struct PupilMode {
    /// How far each pupil is, and the pack that it was found for.
    turn_states: Option<(Arc<PackDraft>, Vec<TurnState>)>,
    /// The finger that is on Grown-ups, and since when.
    holding: Option<(Option<u64>, f64)>,
}

impl PupilMode {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let draft = frame.workspace.pack.draft();
        self.turn_states.take_if(|(found_for, _)| {
            frame.workspace.turn.is_some() || !Arc::ptr_eq(found_for, draft)
        });
        let grown_ups = frame
            .bar
            .with_min_x(frame.bar.right() - GROWN_UPS_WIDTH)
            .shrink2(vec2(0.0, (frame.bar.height() - look::TARGET) / 2.0));
        frame.bar.max.x = grown_ups.left() - look::GAP;
        match &frame.workspace.turn {
            None => {
                let (_, turn_states) = self
                    .turn_states
                    .get_or_insert_with(|| (draft.clone(), frame.workspace.turn_states()));
                choose_pupil(ui, frame, turn_states);
            }
            Some(turn) if turn.place < turn.sessions.len() => {
                let mut bar = Toolbar::default();
                bar.lead(
                    Button::new(format!("I am not {}", turn.name)).unfocusable(),
                    Action::EndTurn,
                );
                show_puzzle(ui, frame, turn, bar);
            }
            Some(turn) => {
                if show_summary(ui, frame, turn, Button::new("Finished").icon(Icon::Tick)) {
                    frame.ask(Action::EndTurn);
                }
            }
        }
        if self.grown_up_asks(ui, frame, grown_ups) {
            frame.go_to(Place::Board);
        }
    }

    fn grown_up_asks(&mut self, ui: &Ui, frame: &ScreenFrame, room: Rect) -> bool {
        let now = ui.input(|input| input.time);
        for contact in frame.contacts {
            let is_on_it = room.expand(12.0).contains(contact.pos);
            match contact.phase {
                TouchPhase::Start if is_on_it => self.holding = Some((contact.id, now)),
                TouchPhase::Move if is_on_it => {}
                _ => drop(self.holding.take_if(|(finger, _)| *finger == contact.id)),
            }
        }
        let face = if self.holding.is_some() { "Keep holding" } else { "Grown-ups" };
        Button::new("Grown-ups").face(face).sized(look::SMALL).quiet().unfocusable().at(ui, room);
        if self.holding.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        self.holding.is_some_and(|(_, since)| now - since >= HOLD_SECONDS)
            || ui
                .input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::G))
    }
}

fn choose_pupil(ui: &mut Ui, frame: &mut ScreenFrame, turn_states: &[TurnState]) {
    let pupils = &frame.workspace.pack.pack().class.pupils;
    let mut bar = Toolbar::<()>::default();
    bar.title(if pupils.is_empty() { "Ready?" } else { "Tap your name" });
    bar.show(ui, frame.bar);
    if pupils.is_empty() {
        let room = Rect::from_center_size(frame.body.center(), vec2(320.0, 110.0));
        if Button::new("Start").icon(Icon::Play).sized(40.0).strong().at(ui, room) {
            frame.ask(Action::BeginTurn(0));
        }
        return;
    }
    rows::column(ui, frame.body, "names", |ui| {
        for (place, (tile, state)) in rows::tiles(ui, pupils.len(), vec2(180.0, 96.0))
            .into_iter()
            .zip(turn_states)
            .enumerate()
        {
            let button = Button::new(Pupil::told_apart(pupils, place)).sized(look::TITLE).raised();
            // It says who has had a turn, and nothing of how it went.
            let button = match state {
                TurnState::Waiting => button.filled(Ink::Tint(place + place / TINTS)),
                TurnState::Started => button
                    .filled(Ink::Tint(place + place / TINTS))
                    .icon(Icon::Pencil)
                    .under("started"),
                TurnState::HadATurn => {
                    button.filled(Ink::Page).icon(Icon::Tick).under("had a turn")
                }
            };
            if button.at(ui, tile) {
                frame.ask(Action::BeginTurn(place));
            }
        }
    });
}

/// The way on is added to the `bar`.
pub(super) fn show_puzzle(
    ui: &mut Ui,
    frame: &mut ScreenFrame,
    turn: &Turn,
    mut bar: Toolbar<Action>,
) {
    let session = &turn.sessions[turn.place];
    let details = vec![format!("Puzzle {} of {}", turn.place + 1, turn.sessions.len())];
    // A phone's card has no room for its caption.
    if turn.sessions.len() > 1 && frame.body.size().min_elem() < look::NARROW / 1.5 {
        bar.title(format!("{} of {}", turn.place + 1, turn.sessions.len()));
    }
    let age = age(ui, session);
    if age < DOUBLE_TAP_SECONDS {
        ui.ctx().request_repaint_after_secs(DOUBLE_TAP_SECONDS - age);
    }
    // Each young child is shown the move, whoever has seen it before.
    let is_new_kind =
        turn.sessions[..turn.place].iter().all(|earlier| earlier.game.kind != session.game.kind);
    let shows_the_move = is_new_kind && session.is_for_the_youngest() && age < first_move::SECONDS;
    let widget = BoardWidget {
        session,
        caption: &Caption { name: session.game.kind.info.name, details },
        preferences: &frame.workspace.preferences,
        contacts: frame.contacts,
        takes_keys: true,
        first_opened: shows_the_move.then_some(age),
        is_half: false,
    };
    let (presses, speech) = widget.show(ui, frame.body);
    frame.speak(speech);
    for press in presses {
        frame.ask(Action::Press(Presser::Pupil, press));
    }
    // Skip stands apart, or a double tap on Next would skip the puzzle that it had just opened.
    if session.is_finished() {
        let is_last = turn.place + 1 == turn.sessions.len();
        let next = Button::new("Next puzzle").face(if is_last { "Done" } else { "Next puzzle" });
        let next = next.icon(Icon::Arrow(Direction::Right)).strong().sized(22.0);
        bar.lead(next.unfocusable(), Action::MoveOn);
    } else {
        let skip = Button::new("Skip this one").face("Skip").enabled(age >= DOUBLE_TAP_SECONDS);
        bar.trail(skip.unfocusable(), Action::MoveOn);
    }
    frame.actions.extend(bar.show(ui, frame.bar));
}

/// For how many seconds this puzzle has been showing.
fn age(ui: &Ui, session: &Session) -> f32 {
    let id = egui::Id::unique("puzzle opened");
    let now = ui.input(|input| input.time);
    let seen = ui.data(|data| data.get_temp::<(u64, f64)>(id));
    let since =
        seen.filter(|&(sitting, _)| sitting == session.sitting.id).map_or(now, |(_, since)| since);
    ui.data_mut(|data| data.insert_temp(id, (session.sitting.id, since)));
    (now - since) as f32
}

/// It tells of what was won, and never of what was not. True when its button is pressed.
pub(super) fn show_summary(ui: &mut Ui, frame: &ScreenFrame, turn: &Turn, button: Button) -> bool {
    let earned = Vec::from_iter(turn.sessions.iter().filter_map(Session::stars));
    let stars: usize = earned.iter().copied().map(usize::from).sum();
    let said = match (earned.len(), stars) {
        (0, _) => "Thank you for having a go.".to_owned(),
        (solved, 0) => format!("You finished {}. Thank you!", phrase::counted(solved, "puzzle")),
        (solved, _) => format!(
            "You solved {} and won {}!",
            phrase::counted(solved, "puzzle"),
            phrase::counted(stars, "star")
        ),
    };
    let room = rows::readable(frame.body);
    let (above, under) = room.split_top_bottom_at_y(room.bottom() - 110.0);
    let mut summary = Scene::new(room.width(), 0.0);
    let name = Style::new(54.0, Ink::Given).bold();
    let longest = turn.name.split(' ').map(|word| name.width(word)).fold(room.width(), f32::max);
    let name = name.sized(name.size * (room.width() - 2.0) / longest);
    let mut down = summary.paragraph(pt(0.0, 0.0), room.width(), turn.name.as_str(), name);
    down +=
        summary.paragraph(pt(0.0, down), room.width(), said.as_str(), Style::new(34.0, Ink::Given));
    let across = stars.min(if stars > 18 { 12 } else { 6 });
    let side = (room.width() / across.max(1) as f32).min(110.0);
    for star in 0..stars {
        let in_row = across.min(stars - star / across * across);
        let corner = pt(
            (room.width() - in_row as f32 * side) / 2.0 + (star % across) as f32 * side,
            down + look::SPACE + (star / across) as f32 * side,
        );
        summary.place(draw_stars(1, 1), corner, side / 100.0);
    }
    summary.height = down + look::SPACE + stars.div_ceil(across.max(1)) as f32 * side;
    paint::picture(ui, &summary, above);
    paint::announce(ui, above, "summary", &said);
    let room = Rect::from_center_size(under.center(), vec2(280.0, 80.0));
    button.sized(30.0).strong().at(ui, room)
}
