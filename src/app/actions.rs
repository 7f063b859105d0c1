//! Changing which puzzle is on the board. None of it loses the one that was there.

use super::{App, screens::Screen};
use crate::{
    engine::{Game, Kind, Recipe, Request},
    play::Session,
    rng::{Rng, seed_or_fresh},
};

impl App {
    pub(super) fn session(&self) -> Option<&Session> {
        self.desk.boards.last()
    }

    pub(super) fn request_for(&self, kind: &Kind) -> Request {
        self.desk.preferences.requests.get(kind.info.id).cloned().unwrap_or_default()
    }

    /// What makes more puzzles like the one on the board.
    pub(super) fn request_on_board(&self) -> Option<(&'static Kind, Request)> {
        let game = &self.session()?.game;
        let (kept, made) = (
            self.request_for(game.kind),
            game.origin.as_ref().map(|origin| origin.recipe.request()),
        );
        // The kept request leaves unchosen settings free to follow the level, so it is better where it fits.
        Some((
            game.kind,
            made.filter(|made| *made != Recipe::nearest(game.kind, &kept).request())
                .unwrap_or(kept),
        ))
    }

    pub(super) fn put_on_board(&mut self, session: Session) {
        self.desk.bring(session);
        self.stage = Default::default();
        if !matches!(self.screen, Screen::Options) {
            self.go_to(Screen::Board);
        }
    }

    /// The next puzzle of the seed's run.
    pub(super) fn new_puzzle(&mut self, kind: &'static Kind, request: Request) {
        let recipe = Recipe::nearest(kind, &request);
        self.desk.preferences.requests.insert(kind.info.id.into(), request);
        let mut rng = self.rng.clone();
        let make = move |_: &_| Ok((recipe.generate(&mut rng)?, rng));
        self.work("Making a puzzle", make, |app, (game, rng): (Game, Rng)| {
            app.rng = rng;
            app.put_on_board(Session::new(game));
        });
    }

    /// The first puzzle that the seed gives with these settings.
    pub(super) fn first_puzzle(&mut self, kind: &'static Kind, request: Request) {
        self.rng = Rng::from_text(&seed_or_fresh(&self.seed));
        self.new_puzzle(kind, request);
    }

    /// Goes back to a half-finished board of this kind and mode, or else makes a puzzle.
    pub(super) fn turn_to(&mut self, kind: &'static Kind, request: Request) {
        let wanted = Recipe::nearest(kind, &request);
        let is_wanted =
            |recipe: &Recipe| recipe.mode.id == wanted.mode.id && recipe.year == wanted.year;
        let is_waiting = |kept: &&Session| {
            kept.game.kind == kind
                && !kept.is_untouched()
                && !kept.is_finished()
                && kept.game.origin.as_ref().is_some_and(|origin| is_wanted(&origin.recipe))
        };
        match self.desk.boards.iter().rfind(is_waiting).cloned() {
            Some(kept) => {
                self.desk.preferences.requests.insert(kind.info.id.into(), request);
                self.put_on_board(kept);
            }
            None => self.first_puzzle(kind, request),
        }
    }

    pub(super) fn earlier_puzzle(&mut self) {
        if let Some(current) = self.desk.boards.pop() {
            self.desk.boards.insert(0, current);
        }
        self.stage = Default::default();
    }

    pub(super) fn play_pack_from(&mut self, place: usize) {
        if let Some(game) = self.desk.pack.games.get(place) {
            self.put_on_board(Session::new(game.clone()));
            self.stage.place_in_pack = Some(place);
        }
    }
}
