//! A child's turn at the puzzles of a link, on a desk that holds nothing else.

use std::sync::Arc;

use super::{Turn, Workspace};
use crate::{
    play::Session,
    store::{Id, Player, Who, link::Link, pupil_work::PupilWork},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    AsLeft,
    Clean,
}

fn whose(link: &Link) -> Who {
    Who { class: None, player: Player::Named(format!("link {}", Id::of(&link.fragment())).into()) }
}

impl Workspace {
    pub fn has_begun(&self, link: &Link) -> bool {
        let Some(work) = self.work.get(&whose(link).id()) else { return false };
        link.games.iter().filter_map(|game| work.sitting(game)).any(|sitting| sitting.turns > 0)
    }

    pub fn begin_link(&mut self, link: &Link, start: Start) {
        let mut turn = self.turn_as_left(whose(link), String::new(), &link.games);
        let is_known = turn.sessions.iter().all(|session| session.sitting.deeds.is_some());
        if start == Start::Clean || !is_known {
            self.start_clean(&mut turn);
        }
        self.turn = Some(turn);
    }

    /// A sheet's link is one child's own, so their work waits for them. Any other is the next child's.
    pub fn finish_link(&mut self, link: &Link) {
        if let Some(mut turn) = self.turn.take().filter(|_| link.ticket.is_none()) {
            self.start_clean(&mut turn);
        }
    }

    pub fn turn_to_puzzle(&mut self, place: usize) {
        if let Some(turn) = &mut self.turn {
            turn.place = place.min(turn.sessions.len());
        }
    }

    /// Every puzzle is kept at once, since the first one's id stands for the whole go.
    fn start_clean(&mut self, turn: &mut Turn) {
        let fresh = || Arc::new(PupilWork::new(turn.who.clone()));
        let work = Arc::make_mut(self.work.entry(turn.who.id()).or_insert_with(fresh));
        turn.place = 0;
        for session in &mut turn.sessions {
            *session = Session::new(session.game.clone());
            session.sitting.deeds = Some(Vec::new());
            work.keep(session, &turn.sheet);
        }
    }
}
