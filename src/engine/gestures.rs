//! The gestures that several kinds share, each as tap-then-tap or as a drag.

use super::{Surface, Tap};
use crate::board::{Board, Edit, Part, Slot, Source, Value};

pub const GIVEN_STAYS: &str = "The one you tapped is given, so it stays.";

/// Moves a slot on to the next pick in `order`, and after the last back to blank.
pub fn cycle(board: &Board, slot: Slot, order: &[usize]) -> Tap {
    if board.is_given(slot) {
        return Tap::default().noting(GIVEN_STAYS);
    }
    let place = board.pick(slot).and_then(|pick| order.iter().position(|&other| other == pick));
    let next = order.get(place.map_or(0, |place| place + 1));
    Tap::edit([Edit::set(slot, next.copied().map(Value::Pick))])
}

/// A drag as tap-then-tap. Where a tap picks nothing up, it says how to move.
pub fn drag_between_ends(surface: &(impl Surface + ?Sized), board: &Board, path: &[Part]) -> Tap {
    let &[from, .., to] = path else { return Tap::default() };
    let lifted = surface.tap(board, None, from);
    if lifted.held.is_none() {
        return Tap::default().noting(surface.gesture());
    }
    let mut board = board.clone();
    board.apply(&lifted.edits, Source::Pupil);
    let laid = surface.tap(&board, lifted.held, to);
    Tap { edits: [lifted.edits, laid.edits].concat(), held: None, note: laid.note }
}

/// Tap a card, then a place, or the other way round. A tap on a laid card picks it up again.
///
/// `cards[i]` is the pick that `Part::Card(i)` lays, so equal cards share a pick.
pub fn lay_card(board: &Board, held: Option<Part>, part: Part, cards: &[usize]) -> Tap {
    match (held, part) {
        (_, Part::Slot(slot)) if board.is_given(slot) => {
            Tap { held, ..Tap::default() }.noting(GIVEN_STAYS)
        }
        (Some(Part::Card(card)), Part::Slot(slot)) | (Some(Part::Slot(slot)), Part::Card(card)) => {
            let moved =
                place_of_card(board, cards, card).filter(|&from| from != slot).map(Edit::clear);
            Tap::edit(moved.into_iter().chain([Edit::pick(slot, cards[card])]))
        }
        _ if held == Some(part) => Tap::default(),
        (_, Part::Slot(slot)) if !board.is_blank(slot) => {
            // Of equal cards, the last one laid is the one that comes back to the bank.
            let is_laid = |&card: &usize| {
                Some(cards[card]) == board.pick(slot) && place_of_card(board, cards, card).is_some()
            };
            Tap {
                held: (0..cards.len()).rfind(is_laid).map(Part::Card),
                ..Tap::edit([Edit::clear(slot)])
            }
        }
        _ => Tap::hold(part),
    }
}

/// Where a card of [`lay_card`]'s bank lies. Equal cards are laid in their order in the bank.
pub fn place_of_card(board: &Board, cards: &[usize], card: usize) -> Option<Slot> {
    let earlier_copies = cards[..card].iter().filter(|&&pick| pick == cards[card]).count();
    board
        .slots()
        .filter(|&slot| !board.is_given(slot) && board.pick(slot) == Some(cards[card]))
        .nth(earlier_copies)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Source;

    #[test]
    fn a_card_that_is_laid_again_moves() {
        let mut board = Board::blank(3);
        for (card, slot) in [(0, 0), (1, 1), (0, 2)] {
            board.apply(
                &lay_card(&board, Some(Part::Card(card)), Part::Slot(slot), &[5, 5, 7]).edits,
                Source::Pupil,
            );
        }
        assert_eq!([0, 1, 2].map(|slot| board.pick(slot)), [None, Some(5), Some(5)]);
    }
}
