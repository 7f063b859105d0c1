//! Finishing the next triangle of a chain of fact families, and saying why.

use super::{
    super::hand::{Gap, Hand},
    FactorChain, Rule,
    deduce::{FEW_PARTNERS, ONLY_NEXT, Why},
};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    reason::{Deduction, Words},
    text::{naming, text},
};

pub struct Family {
    /// The place of the triangle's first card.
    slot: Slot,
    /// That card, the one at the tip, and the one that the next triangle shares.
    cards: [usize; 3],
    /// Another two that would finish the triangle.
    rivals: Option<[usize; 2]>,
}

impl FactorChain {
    pub(super) fn next_family(&self, board: &Board, gap: &Gap) -> Option<Deduction<Why>> {
        let slot = (gap.slot - 1) / 2 * 2;
        let first = board.pick(slot)?;
        let options = |slot| board.pick(slot).map_or(gap.in_bank, Bits::only).iter();
        let pairs =
            options(slot + 1).flat_map(|tip| options(slot + 2).map(move |corner| [tip, corner]));
        let fitting: Vec<[usize; 2]> =
            pairs.filter(|&[tip, corner]| self.is_family([first, tip, corner])).collect();
        let in_play = gap.to_come | Bits::only(first);
        // A card with no other family has to go in this one, and cannot be its shared corner.
        let has_no_other = |&&[tip, corner]: &&[usize; 2]| {
            let own = Bits::from_iter([first, corner]);
            let partners = self.partners[tip] & in_play;
            !partners.iter().any(|a| (partners - own).iter().any(|b| self.is_family([tip, a, b])))
        };
        let &[tip, corner] =
            if fitting.len() == 1 { fitting.first() } else { fitting.iter().find(has_no_other) }?;
        let rivals =
            fitting.iter().copied().find(|pair| ![[tip, corner], [corner, tip]].contains(pair));
        let edits = [(slot + 1, tip), (slot + 2, corner)]
            .into_iter()
            .filter(|&(slot, _)| board.is_blank(slot));
        Some(Deduction {
            technique: if rivals.is_some() { &FEW_PARTNERS } else { &ONLY_NEXT },
            edits: edits.map(|(slot, card)| Edit::pick(slot, card)).collect(),
            why: Why::Family(Family { slot, cards: [first, tip, corner], rivals }),
        })
    }

    fn is_family(&self, [a, b, c]: [usize; 3]) -> bool {
        a != b
            && b != c
            && a != c
            && Rule::FactFamily.holds(&[a, b, c].map(|card| self.numbers[card]))
    }

    pub(super) fn family_words(&self, board: &Board, family: &Family) -> Words {
        let link = |cards: [usize; 3]| cards.map(|card| self.numbers[card]);
        let parts = |cards: Bits| cards.iter().map(|card| Hand::part_of(board, card));
        let fact =
            |cards| naming(Rule::FactFamily.fact(&link(cards)), parts(Bits::from_iter(cards)));
        let [first, tip, corner] = family.cards.map(|card| self.card_name(board, card));
        let own = fact(family.cards);
        let places = family.slot..family.slot + 3;
        let blanks = places.clone().filter(|&slot| board.is_blank(slot)).count();
        let words = if let Some([a, b]) = family.rivals {
            let nudge = text!(
                "Both {own} and {other} would fit here. Which card has no other family to go in?",
                own,
                other = fact([family.cards[0], a, b]),
            );
            let reason = text!(
                "The only family left for {tip} is {own}. \
                 So {tip} goes at the tip here, with {corner} after it.",
                tip,
                own,
                corner,
            );
            let lit = Bits::from_iter([a, b, family.cards[1], family.cards[2]]);
            Words::new(nudge, reason).resting_on(parts(lit))
        } else if blanks == 1 {
            let (known, missing) =
                if board.is_blank(family.slot + 1) { (corner, tip) } else { (tip, corner) };
            let triangle = naming("this triangle", places.clone().map(Part::Slot));
            Words::new(
                text!("Which card makes a fact family with {first} and {known}?", first, known),
                text!("{own}, so {missing} finishes {triangle}.", own, missing, triangle),
            )
        } else {
            let nudge = text!(
                "Which two cards make a fact family with {first}? \
                 Which of them is in another family too?",
                first,
            );
            let reason = text!(
                "The only family left for {first} is {own}. \
                 As {tip} is in no other family, it goes at the tip, with {corner} after it.",
                corner,
                first,
                own,
                tip,
            );
            Words::new(nudge, reason)
        };
        words
            .working(Rule::FactFamily.calculations(&link(family.cards)))
            .resting_on(places.filter(|&slot| !board.is_blank(slot)).map(Part::Slot))
    }
}
