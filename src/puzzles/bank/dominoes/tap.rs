//! Laying a domino, turning it round and taking it back.

use super::{Dominoes, name};
use crate::{
    board::{Board, Edit, Part, Source},
    engine::{
        Tap,
        gestures::{GIVEN_STAYS, drag_between_ends},
    },
    text::text,
};

impl Dominoes {
    pub(super) fn tapped(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (held, part) {
            (Some(Part::Card(card)), Part::Slot(half))
            | (Some(Part::Slot(half)), Part::Card(card)) => self.lay(board, card, half / 2),
            _ if held == Some(part) => Tap::default(),
            (_, Part::Slot(half)) => match self.lying_in(board, half / 2) {
                Some(pips) => self.turn(board, half / 2, pips),
                None => Tap::hold(part),
            },
            (_, Part::Card(card)) => Tap { edits: self.take_back(board, card), ..Tap::hold(part) },
            _ => Tap::default(),
        }
    }

    /// A laid domino is dragged to another place, to the tray, or along itself to turn it.
    pub(super) fn dragged(&self, board: &Board, path: &[Part]) -> Tap {
        let &[Part::Slot(from), .., to] = path else { return drag_between_ends(self, board, path) };
        let card = self
            .laid_in(board, from / 2)
            .and_then(|pick| self.cards.picks.iter().rposition(|&other| other == pick));
        let Some(card) = card else { return drag_between_ends(self, board, path) };
        let lifted = self.lift(board, from / 2);
        if lifted.is_empty() {
            Tap::default().noting(GIVEN_STAYS)
        } else {
            match to {
                Part::Slot(half) if half / 2 == from / 2 => self.tapped(board, None, to),
                Part::Slot(half) => {
                    let mut board = board.clone();
                    board.apply(&lifted, Source::Pupil);
                    let laid = self.lay(&board, card, half / 2);
                    if laid.edits.is_empty() {
                        Tap { held: None, ..laid }
                    } else {
                        Tap::edit([lifted, laid.edits].concat())
                    }
                }
                _ => Tap::edit(lifted),
            }
        }
    }

    /// Empties a place of all but its givens.
    pub(super) fn lift(&self, board: &Board, place: usize) -> Vec<Edit> {
        self.halves(place)
            .into_iter()
            .filter(|&half| !board.is_given(half))
            .map(Edit::clear)
            .collect()
    }

    fn take_back(&self, board: &Board, card: usize) -> Vec<Edit> {
        if !self.cards.is_laid(card, &self.spare(board)) {
            return Vec::new();
        }
        let holds_it = |&place: &usize| self.laid_in(board, place) == Some(self.cards.picks[card]);
        let mut lifts = self.places().filter(holds_it).map(|place| self.lift(board, place));
        lifts.rfind(|edits| !edits.is_empty()).unwrap_or_default()
    }

    /// As it lies in the tray, unless it must be turned to match a half that is already there.
    fn lay(&self, board: &Board, card: usize, place: usize) -> Tap {
        let (halves, [one, other]) = (self.halves(place), self.data.dominoes[card]);
        let is_full = self.lying_in(board, place).is_some();
        let clashes = |pips: [usize; 2]| {
            let differs = move |&side: &usize| {
                board.pick(halves[side]).is_some_and(|there| there != pips[side])
            };
            (0..2).filter(differs).map(|side| halves[side])
        };
        let keeps_givens = |&pips: &[usize; 2]| !clashes(pips).any(|half| board.is_given(half));
        let allowed = [[one, other], [other, one]].into_iter().filter(keeps_givens);
        let Some(pips) = allowed.min_by_key(|&pips| !is_full && clashes(pips).count() > 0) else {
            return Tap::hold(Part::Card(card)).noting(text!(
                "The {domino} does not match the pips that are given in that place.",
                domino = name([one, other])
            ));
        };
        let laid = halves.into_iter().zip(pips).map(|(half, pips)| Edit::pick(half, pips));
        Tap::edit(self.take_back(board, card).into_iter().chain(laid))
    }

    fn turn(&self, board: &Board, place: usize, [one, other]: [usize; 2]) -> Tap {
        let [first, second] = self.halves(place);
        match [first, second].map(|half| board.is_given(half)) {
            [true, true] => Tap::default().noting(GIVEN_STAYS),
            _ if one == other => Tap::default().noting("A double is the same both ways round."),
            [false, false] => Tap::edit([Edit::pick(first, other), Edit::pick(second, one)]),
            _ => Tap::default().noting(
                "One half is given, so it cannot turn. Tap its space in the tray to take it back.",
            ),
        }
    }
}
