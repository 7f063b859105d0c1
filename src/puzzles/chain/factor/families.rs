//! Finishing the next triangle of a chain of fact families, and saying why.

use super::{
    super::hand::{Gap, Hand},
    FactorChain, Rule,
    deduce::{FEW_PARTNERS, ONLY_NEXT, Why},
};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    reason::{Deduction, Words},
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
        let ways: Vec<[usize; 2]> =
            pairs.filter(|&[tip, corner]| self.is_family([first, tip, corner])).collect();
        let in_play = gap.to_come | Bits::only(first);
        // A card with no other family has to go in this one, and cannot be the card that it shares.
        let has_no_other = |&&[tip, corner]: &&[usize; 2]| {
            let own = Bits::from_iter([first, corner]);
            let partners = self.partners[tip] & in_play;
            !partners.iter().any(|a| (partners - own).iter().any(|b| self.is_family([tip, a, b])))
        };
        let &[tip, corner] =
            if ways.len() == 1 { ways.first() } else { ways.iter().find(has_no_other) }?;
        let rivals = ways.iter().copied().find(|way| ![[tip, corner], [corner, tip]].contains(way));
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
        let fact = |cards: [usize; 3]| Rule::FactFamily.sum(&cards.map(|card| self.numbers[card]));
        let ([first, tip, corner], sum) =
            (family.cards.map(|card| self.numbers[card]), fact(family.cards));
        let places = family.slot..family.slot + 3;
        let known = if board.is_blank(family.slot + 1) { corner } else { tip };
        let words = match (
            family.rivals,
            places.clone().filter(|&slot| board.is_blank(slot)).count(),
        ) {
            (Some([a, b]), _) => {
                let other = fact([family.cards[0], a, b]);
                let cards = Bits::from_iter([a, b, family.cards[1], family.cards[2]]);
                Words::new(
                    format!("Both {sum} and {other} would fit here. Which card has no other family to go in?"),
                    format!("{tip} is in no family but {sum}. So it goes at the tip here, with {corner} after it."),
                )
                .resting_on(cards.iter().map(|card| Hand::part_of(board, card)))
            }
            (None, 1) => Words::new(
                format!("Which card makes a fact family with {first} and {known}?"),
                format!("{sum}, so {} finishes this triangle.", tip + corner - known),
            ),
            (None, _) => Words::new(
                format!(
                    "Which two cards make a fact family with {first}? Which of them is in another family too?"
                ),
                format!(
                    "The only family left for {first} is {sum}. As {tip} is in no other, it goes at the tip."
                ),
            ),
        };
        words.with_sum(sum).resting_on(places.filter(|&slot| !board.is_blank(slot)).map(Part::Slot))
    }
}
