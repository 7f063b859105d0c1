//! The loop's techniques: one card between two circles, or two cards across a blank one.

use super::{
    EquationLoop,
    card::{Amount, Card},
};
use crate::{
    board::{Bits, Board, Edit},
    engine::Reasoning,
    puzzles::bank::cards::Spare,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const WORK_FORWARDS: &Technique = &Technique::plain("work-forwards");
pub const WORK_BACK: &Technique = &Technique::plain("work-back");
pub const ONLY_CARD: &Technique = &Technique::plain("only-card");
pub const LAST_CARD: &Technique = &Technique::plain("last-card");
pub const WHICH_ORDER: &Technique = &Technique::plain("which-order");
pub const ACROSS_A_BLANK: &Technique = &Technique::hard("across-a-blank");
pub const TECHNIQUES: &[&Technique] =
    &[WORK_FORWARDS, WORK_BACK, ONLY_CARD, LAST_CARD, WHICH_ORDER, ACROSS_A_BLANK];

/// An arrow with its card and both its circles.
#[derive(Clone, Copy)]
pub struct Link {
    pub arrow: usize,
    pub from: Amount,
    pub card: Card,
    pub to: Amount,
}

pub enum Why {
    Forwards(Link),
    Back(Link),
    OnlyCard(Link),
    LastCard(usize),
    WhichOrder(Link, Link),
    Across(Link, Link),
}

impl Reasoning for EquationLoop {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let spare = self.cards.spare(board);
        for arrow in 0..self.arrows() {
            if let Some(step) = self.one_arrow(board, arrow, spare) {
                found(step)?;
            }
        }
        if let Some(pick) = spare.picks.single() {
            for arrow in (0..self.arrows()).filter(|&arrow| board.is_blank(arrow)) {
                found(Deduction {
                    technique: LAST_CARD,
                    edits: vec![Edit::pick(arrow, pick)],
                    why: Why::LastCard(pick),
                })?;
            }
        }
        for circle in 0..self.arrows() {
            if let Some(step) = self.across(board, circle, spare) {
                found(step)?;
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(board, &deduction.why)
    }
}

impl EquationLoop {
    /// Two of an arrow's three things give the third.
    fn one_arrow(&self, board: &Board, arrow: usize, spare: Spare) -> Option<Deduction<Why>> {
        let end = self.next(arrow);
        let (technique, edits, why) =
            match (self.amount(board, arrow), self.card(board, arrow), self.amount(board, end)) {
                (Some(from), Some(card), None) => {
                    let to = card.apply(from)?;
                    (
                        WORK_FORWARDS,
                        self.write(end, to),
                        Why::Forwards(Link { arrow, from, card, to }),
                    )
                }
                (None, Some(card), Some(to)) => {
                    let from = card.inverse()?.apply(to)?;
                    (WORK_BACK, self.write(arrow, from), Why::Back(Link { arrow, from, card, to }))
                }
                (Some(from), None, Some(to)) => {
                    let fitting = spare
                        .picks
                        .iter()
                        .filter(|&pick| self.cards.faces[pick].apply(from) == Some(to));
                    let pick = fitting.collect::<Bits>().single()?;
                    let link = Link { arrow, from, card: self.cards.faces[pick], to };
                    (ONLY_CARD, vec![Edit::pick(arrow, pick)], Why::OnlyCard(link))
                }
                _ => return None,
            };
        Some(Deduction { technique, edits, why })
    }

    /// Tries each spare card into a blank circle with each other card out of it, and holds if just
    /// one pair joins its neighbours. The second arrow may already have a card with no inverse.
    fn across(&self, board: &Board, circle: usize, spare: Spare) -> Option<Deduction<Why>> {
        let arrow = self.previous(circle);
        let faces = &self.cards.faces;
        if self.amount(board, circle).is_some() || !board.is_blank(arrow) {
            return None;
        }
        let from = self.amount(board, arrow)?;
        let to = self.amount(board, self.next(circle))?;
        let mut ways = Vec::new();
        for first in spare.picks.iter() {
            let fits = |&middle: &Amount| self.missed_place(circle, middle).is_none();
            let Some(middle) = faces[first].apply(from).filter(fits) else { continue };
            let seconds = match board.pick(circle) {
                Some(laid) => Bits::only(laid),
                None => spare.after(first)?.picks,
            };
            let fitting = seconds.iter().filter(|&second| faces[second].apply(middle) == Some(to));
            ways.extend(fitting.map(|second| (first, middle, second)));
        }
        let [(first, middle, second)] = ways[..] else { return None };
        let mut edits = self.write(circle, middle);
        edits.push(Edit::pick(arrow, first));
        if board.is_blank(circle) {
            edits.push(Edit::pick(circle, second));
        }
        let into = Link { arrow, from, card: faces[first], to: middle };
        let out = Link { arrow: circle, from: middle, card: faces[second], to };
        Some(if spare.count() == 2 && board.is_blank(circle) && first != second {
            Deduction { technique: WHICH_ORDER, edits, why: Why::WhichOrder(into, out) }
        } else {
            Deduction { technique: ACROSS_A_BLANK, edits, why: Why::Across(into, out) }
        })
    }
}
