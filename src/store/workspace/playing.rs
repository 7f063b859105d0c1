//! The one way that a press is made and recorded, whoever makes it.

use std::sync::Arc;

use super::Workspace;
use crate::{
    engine::Game,
    objectives::Objective,
    pack::Pupil,
    play::{Event, Moment, Press, Session},
    store::{Go, Id, Player, Record, Who, pupil_work::PupilWork},
};

/// Plays a pack that has no pupils.
const ANYONE: &str = "A pupil";

/// Where a press is made.
pub enum Seat<'a> {
    Board,
    /// In pupil mode.
    Pupil,
    /// On a team's board in a race.
    Team(&'a mut Session),
}

/// One pupil's time at the window.
pub struct Turn {
    pub who: Who,
    pub name: String,
    pub sessions: Vec<Session>,
    /// One past the last is the summary.
    pub place: usize,
    pub(super) sheet: Vec<u64>,
}

/// How far a pupil is through their sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnState {
    Waiting,
    Started,
    /// Every puzzle is solved or skipped.
    HadATurn,
}

impl Workspace {
    pub fn press(&mut self, seat: Seat, press: Press, moment: Moment) -> Vec<Event> {
        let is_pupils = matches!(seat, Seat::Pupil);
        let mut who = Who { class: self.preferences.class, player: Player::Board };
        let session = match seat {
            Seat::Board => self.boards.current_mut(),
            Seat::Team(session) => Some(session),
            Seat::Pupil => self.turn.as_mut().and_then(|turn| {
                who.clone_from(&turn.who);
                turn.sessions.get_mut(turn.place)
            }),
        };
        let Some(session) = session else { return Vec::new() };
        if self.erased.has(Id(session.sitting.id)) {
            session.sitting.start_again();
        }
        session.sitting.hand_to(who.id().0);
        let events = session.press(press, &self.preferences.methods, moment);
        // A tablet keeps the moves, and the teacher's desk judges them.
        if !events.is_empty() && session.sitting.deeds.is_none() {
            let mut go = Go::noted(session, who, &events);
            // Finding it may mean working the puzzle through, so that is done once.
            if self.evidence.find(go.id).is_none() {
                go.objective =
                    Objective::practised_by(&session.game).map(|objective| objective.id.into());
            }
            self.evidence.add(go);
        }
        if is_pupils {
            self.keep_work();
        }
        events
    }

    /// So that the next start is in pupil mode, or is not.
    pub fn note_pupil_mode(&mut self, is_on: bool) {
        self.pupil_mode = Some(Record::PupilMode(is_on.then(Id::fresh)));
    }

    /// For the pupil in this place of the pack, who carries on from where they left off.
    pub fn begin_turn(&mut self, place: usize) {
        self.note_pupil_mode(true);
        let pack = self.pack.pack();
        let (who, name) = self.pupil_in(place);
        let games = pack.sheets.get(place).map_or(&pack.games[..], |sheet| sheet);
        self.turn = Some(self.turn_as_left(who, name, games));
    }

    pub(super) fn turn_as_left(&self, who: Who, name: String, games: &[Game]) -> Turn {
        let work = self.work.get(&who.id());
        let as_left = |game: &Game| {
            work.map_or_else(|| Session::new(game.clone()), |work| work.session(game))
        };
        let sessions = Vec::from_iter(games.iter().map(as_left));
        let is_waiting = |session: &Session| !session.is_finished() && !session.sitting.is_skipped;
        let place = sessions.iter().position(is_waiting);
        let place = place.or_else(|| sessions.iter().position(|session| !session.is_finished()));
        let sheet = games.iter().map(Game::fingerprint).collect();
        Turn { who, name, place: place.unwrap_or(sessions.len()), sessions, sheet }
    }

    fn pupil_in(&self, place: usize) -> (Who, String) {
        let class = &self.pack.pack().class;
        let pupil = class.pupils.get(place);
        let name = pupil.map_or(ANYONE.into(), |_| Pupil::told_apart(&class.pupils, place));
        let player = match pupil.and_then(|pupil| pupil.id) {
            Some(id) => Player::Pupil(Id(id)),
            None => Player::Named(name.as_str().into()),
        };
        (Who { class: class.list.map(Id), player }, name)
    }

    /// For each pupil of the pack.
    pub fn turn_states(&self) -> Vec<TurnState> {
        let state = |(place, sheet): (usize, &Arc<[Game]>)| {
            let Some(work) = self.work.get(&self.pupil_in(place).0.id()) else {
                return TurnState::Waiting;
            };
            let begun = Vec::from_iter(
                sheet
                    .iter()
                    .filter_map(|game| work.sitting(game))
                    .filter(|sitting| sitting.turns > 0),
            );
            let done = begun.iter().filter(|sitting| sitting.stars.is_some() || sitting.is_skipped);
            if begun.is_empty() {
                TurnState::Waiting
            } else if done.count() == sheet.len() {
                TurnState::HadATurn
            } else {
                TurnState::Started
            }
        };
        self.pack.pack().sheets.iter().enumerate().map(state).collect()
    }

    /// On to the next puzzle. To leave one unsolved is to skip it.
    pub fn move_on(&mut self, moment: Moment) {
        self.press(Seat::Pupil, Press::Skip, moment);
        if let Some(turn) = &mut self.turn {
            turn.place = (turn.place + 1).min(turn.sessions.len());
        }
    }

    /// A pack with no pupils cannot tell one child from the next, so the next starts clean.
    pub fn end_turn(&mut self) {
        let Some(turn) = self.turn.take() else { return };
        let work = self
            .work
            .get_mut(&turn.who.id())
            .filter(|_| turn.who.player == Player::Named(ANYONE.into()));
        if let Some(work) = work.map(Arc::make_mut) {
            for session in turn.sessions {
                work.keep(&Session::new(session.game), &turn.sheet);
            }
        }
    }

    fn keep_work(&mut self) {
        let Some(Turn { who, sessions, place, sheet, .. }) = &self.turn else { return };
        let work =
            self.work.entry(who.id()).or_insert_with(|| Arc::new(PupilWork::new(who.clone())));
        Arc::make_mut(work).keep(&sessions[*place], sheet);
    }
}
