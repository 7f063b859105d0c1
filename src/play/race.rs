//! A race between two teams: a clock each, hints that cost time, and a score over several rounds.

use super::{Event, Session};
use crate::{
    engine::{Game, Recipe, View},
    refusal::Result,
    rng::Rng,
    scene::{Space, pt},
};

pub const TEAMS: [&str; 2] = ["Red", "Blue"];
/// For a hint, and again if it fills the answer in.
pub const HINT_SECONDS: u32 = 15;
/// How many puzzles are tried to find one of about as many steps.
const CANDIDATES: usize = 24;
/// What each board gets of the smallest window.
const HALF: Space = Space { size: pt(452.0, 380.0), paper: false };
/// For text that must be read there, and for cage totals and axes.
const LEGIBLE: [f32; 2] = [19.0, 13.0];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct RaceRules {
    /// The seconds that each team has, if the clock counts down.
    pub limit: Option<u32>,
    /// With one mouse: a team has the board, and its clock runs, until it has made a move.
    pub by_turns: bool,
}

pub struct Team {
    pub session: Session,
    /// With what its hints have cost.
    pub seconds: f64,
}

pub struct Round {
    pub teams: [Team; 2],
    pub rules: RaceRules,
    turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won(usize),
    Drawn,
}

/// Whether it stays legible at half width.
pub fn suits(game: &Game) -> bool {
    let Some(solved) = game.solved() else { return false };
    let scene = game.surface.draw(&View::of(&solved).within(HALF));
    let scale = HALF.scale(pt(scene.width, scene.height));
    scene.texts().all(|text| text.style.size * scale >= LEGIBLE[usize::from(text.style.small)])
}

/// Two different puzzles. Of one recipe, they take about as many steps.
pub fn pair([first, second]: &[Recipe; 2], rng: &mut Rng) -> Result<[Game; 2]> {
    let one = first.generate(rng)?;
    let steps = one.steps().len();
    let mut other = second.generate(rng)?;
    let unfairness = |other: &Game| {
        let gap = if first.level == second.level { other.steps().len().abs_diff(steps) } else { 0 };
        (other.solution_fingerprint() == one.solution_fingerprint(), gap)
    };
    for _ in 0..CANDIDATES {
        if unfairness(&other) == (false, 0) {
            break;
        }
        other = std::cmp::min_by_key(other, second.generate(rng)?, unfairness);
    }
    Ok([one, other])
}

impl Round {
    pub fn new(games: [Game; 2], rules: RaceRules, first_turn: usize) -> Self {
        Self {
            teams: games.map(|game| Team { session: Session::new(game), seconds: 0.0 }),
            rules,
            turn: first_turn % 2,
        }
    }

    pub fn is_playing(&self, team: usize) -> bool {
        let is_theirs = !self.rules.by_turns || self.turn == team || self.is_out(1 - team);
        is_theirs && !self.is_out(team) && self.ending().is_none()
    }

    pub fn pass(&mut self, seconds: f64) {
        for team in Vec::from_iter((0..2).filter(|&team| self.is_playing(team))) {
            self.teams[team].seconds += seconds;
        }
    }

    /// `None` while it is not this team's to play.
    pub fn board_to_play(&mut self, team: usize) -> Option<&mut Session> {
        self.is_playing(team).then(|| &mut self.teams[team].session)
    }

    /// Charges for the help that a press took, and passes the turn after a move.
    pub fn note(&mut self, team: usize, events: &[Event]) {
        for event in events {
            if matches!(event, Event::Hinted | Event::HintWrote) {
                self.teams[team].seconds += f64::from(HINT_SECONDS);
            }
            if matches!(event, Event::Moved | Event::HintWrote) {
                self.turn = 1 - team;
            }
        }
    }

    /// What a team's clock shows.
    pub fn clock(&self, team: usize) -> u32 {
        let seconds = self.teams[team].seconds as u32;
        self.rules.limit.map_or(seconds, |limit| limit.saturating_sub(seconds))
    }

    /// A team that has finished wins once the other can no longer do it in less time. If time runs
    /// out for both, the one with more of its board right does.
    pub fn ending(&self) -> Option<Ending> {
        let [one, other] = [0, 1].map(|team| {
            let Team { session, seconds } = &self.teams[team];
            if session.is_finished() { -seconds } else { f64::NEG_INFINITY }
        });
        let can_still_win =
            |team: usize| !self.is_out(team) && -self.teams[team].seconds > one.max(other);
        if can_still_win(0) || can_still_win(1) {
            return None;
        }
        let order =
            one.total_cmp(&other).then_with(|| self.share_right(0).total_cmp(&self.share_right(1)));
        Some(if order.is_eq() { Ending::Drawn } else { Ending::Won(usize::from(order.is_lt())) })
    }

    fn is_out(&self, team: usize) -> bool {
        self.teams[team].session.is_finished()
            || self.rules.limit.is_some() && self.clock(team) == 0
    }

    fn share_right(&self, team: usize) -> f64 {
        let Session { game, editor, .. } = &self.teams[team].session;
        let (Some(proof), board) = (&game.proof, editor.board()) else { return 0.0 };
        let open: Vec<_> = board.slots().filter(|&slot| !board.is_given(slot)).collect();
        let right =
            open.iter().filter(|&&slot| !board.is_blank(slot) && !proof.is_wrong(board, slot));
        right.count() as f64 / open.len().max(1) as f64
    }
}
