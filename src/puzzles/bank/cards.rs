//! A bank of cards, and which of them are still spare.

use crate::board::{Bits, Board, Part};

/// At most 64 cards. Equal cards share a pick, so swapping them makes no second solution.
pub struct Cards<Face> {
    /// What each pick shows.
    pub faces: Vec<Face>,
    /// The pick of each card, in the bank's order.
    pub picks: Vec<usize>,
}

impl<Face: PartialEq> Cards<Face> {
    pub fn new(bank: impl IntoIterator<Item = Face>) -> Self {
        let mut cards = Self { faces: Vec::new(), picks: Vec::new() };
        for face in bank {
            let pick = cards.pick_of(&face).unwrap_or(cards.faces.len());
            cards.picks.push(pick);
            if pick == cards.faces.len() {
                cards.faces.push(face);
            }
        }
        cards
    }

    pub fn pick_of(&self, face: &Face) -> Option<usize> {
        self.faces.iter().position(|other| other == face)
    }

    /// How many cards each pick has.
    pub fn copies(&self) -> Vec<usize> {
        (0..self.faces.len())
            .map(|pick| self.picks.iter().filter(|&&other| other == pick).count())
            .collect()
    }

    /// What is left once these picks are laid.
    pub fn without(&self, laid: impl IntoIterator<Item = usize>) -> Spare {
        let mut spare = Spare { copies: [0; Bits::CAPACITY], picks: Bits::below(self.faces.len()) };
        for &pick in &self.picks {
            spare.copies[pick] += 1;
        }
        for pick in laid {
            spare.take(pick);
        }
        spare
    }

    /// What is left on a board whose slots hold cards.
    pub fn spare(&self, board: &Board) -> Spare {
        self.without(
            board.slots().filter(|&slot| !board.is_given(slot)).filter_map(|slot| board.pick(slot)),
        )
    }

    /// Of equal cards, the first in the bank is the first to go.
    pub fn is_laid(&self, card: usize, spare: &Spare) -> bool {
        let pick = self.picks[card];
        self.picks[card..].iter().filter(|&&other| other == pick).count()
            > spare.copies[pick].into()
    }

    /// The cards to light for these picks: of equal cards, the one that stays longest.
    pub fn parts(&self, picks: Bits) -> impl Iterator<Item = Part> {
        picks
            .iter()
            .filter_map(|pick| self.picks.iter().rposition(|&other| other == pick))
            .map(Part::Card)
    }
}

#[derive(Clone, Copy)]
pub struct Spare {
    copies: [u8; Bits::CAPACITY],
    /// Those with a card left.
    pub picks: Bits,
}

impl Spare {
    pub fn count(&self) -> usize {
        self.picks.iter().map(|pick| usize::from(self.copies[pick])).sum()
    }

    /// `None` if there is no such card to lay.
    pub fn after(mut self, pick: usize) -> Option<Self> {
        if !self.picks.contains(pick) {
            return None;
        }
        self.take(pick);
        Some(self)
    }

    fn take(&mut self, pick: usize) {
        self.copies[pick] = self.copies[pick].saturating_sub(1);
        if self.copies[pick] == 0 {
            self.picks -= Bits::only(pick);
        }
    }
}
