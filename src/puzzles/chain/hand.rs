//! The cards of a chain, and how far they have been laid.

use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{Tap, gestures},
    refusal::{Result, require},
};

const MOST_LOOSE: usize = 40;

/// A slot's pick is its card. The loose cards come first, then the start, then any given end.
#[derive(Clone, Copy)]
pub struct Hand {
    pub loose: usize,
    has_end: bool,
    /// How many of the loose cards have no place.
    pub spares: usize,
}

/// The first empty place of a chain.
pub struct Gap {
    pub slot: Slot,
    /// The card just before it.
    pub after: usize,
    /// Every card that comes here or later, laid or not.
    pub to_come: Bits,
    /// Those that are still in the bank.
    pub in_bank: Bits,
}

impl Hand {
    pub fn new(loose: usize, has_end: bool, noun: &str) -> Result<Self> {
        require!(
            (1..=MOST_LOOSE).contains(&loose),
            "a chain needs 1 to {MOST_LOOSE} {noun} to lay, not {loose}"
        );
        Ok(Self { loose, has_end, spares: 0 })
    }

    pub fn with_spares(self, spares: usize) -> Result<Self> {
        require!(spares < self.loose, "“spares” must leave something to lay");
        Ok(Self { spares, ..self })
    }

    pub fn places(self) -> usize {
        self.size() - self.spares
    }

    /// How many cards there are in all.
    pub fn size(self) -> usize {
        self.loose + 1 + usize::from(self.has_end)
    }

    pub fn first(self) -> usize {
        self.loose
    }

    pub fn end(self) -> Option<usize> {
        self.has_end.then_some(self.loose + 1)
    }

    pub fn start(self) -> Board {
        let blanks = std::iter::repeat_n(None, self.loose - self.spares);
        Board::of_picks([Some(self.first())].into_iter().chain(blanks).chain(self.end().map(Some)))
    }

    pub fn tap(self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        gestures::lay_card(board, held, part, &Vec::from_iter(0..self.loose))
    }

    pub fn gap(self, board: &Board) -> Option<Gap> {
        let slot = board.slots().find(|&slot| board.is_blank(slot))?;
        let left_after = |slots: std::ops::Range<Slot>| {
            Bits::below(self.size()) - slots.filter_map(|slot| board.pick(slot)).collect()
        };
        let after = board.pick(slot.checked_sub(1)?)?;
        Some(Gap { slot, after, to_come: left_after(0..slot), in_bank: left_after(board.slots()) })
    }

    /// Where a card is drawn now: in its place if it is laid, and otherwise in the bank.
    pub fn part_of(board: &Board, card: usize) -> Part {
        board.slot_of(card).map_or(Part::Card(card), Part::Slot)
    }
}
