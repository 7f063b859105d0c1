//! The loop's one law: each card leads from its circle to the next.

use super::{
    super::pictured,
    Data, EquationLoop,
    card::{Amount, Card},
    count,
};
use crate::{
    board::{Board, Part, Slot},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    phrase,
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

impl Rules for EquationLoop {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let not_whole = (0..self.arrows()).filter(|&circle| {
            self.data.blanks.is_none()
                && self
                    .slots_of(circle)
                    .filter_map(|slot| board.number(slot))
                    .any(|number| Amount::of(&[number]).is_none())
        });
        let not_whole = not_whole.map(|circle| {
            Breach::new(self.parts(circle), "A circle holds whole numbers that are 1 or more.")
        });
        let misplaced = (0..self.arrows()).filter_map(|circle| {
            let place = self.missed_place(circle, self.amount(board, circle)?)?;
            Some(Breach::new(self.parts(circle), text!("This circle must be {place}.", place)))
        });
        (0..self.arrows())
            .filter_map(|circle| self.run_after(board, circle)?.err())
            .chain(not_whole)
            .chain(misplaced)
            .collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        (0..self.arrows()).filter_map(|circle| self.run_after(board, circle)?.ok()).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        (!self.is_ratio()).then(pictured::equation_loop)
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        count::rings(self, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let circles: Vec<_> =
            (0..self.arrows()).map(|circle| self.amount(solution, circle)).collect();
        // Each card is spelt as the puzzle spelt it.
        let spelt =
            |arrow| self.cards.picks.iter().position(|&pick| Some(pick) == solution.pick(arrow));
        let cards = (0..self.arrows())
            .filter_map(spelt)
            .map(|card| self.data.cards[card].clone())
            .collect();
        serde_json::json!(Data { cards, blanks: self.data.blanks, ..Data::of(&circles, []) })
    }

    /// Writing in the circles is a help, not a duty: the cards settle them.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        board.slots().all(|slot| {
            board.value(slot) == solution.value(slot)
                || slot >= self.arrows() && board.is_blank(slot)
        })
    }

    /// A circle answers the card before it, or undoes the one after. A card answers the next circle
    /// that is filled.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let Some(circle) = (0..self.arrows()).find(|&circle| self.slots_of(circle).contains(&slot))
        else {
            return Vec::from_iter(self.claim_through(board, slot));
        };
        let forwards = || {
            let arrow = self.previous(circle);
            self.answer_to(
                self.amount(board, arrow)?,
                self.card(board, arrow)?,
                self.amount(board, circle)?,
            )
        };
        let backwards = || {
            let undoing = self.card(board, circle)?.inverse()?;
            self.answer_to(
                self.amount(board, self.next(circle))?,
                undoing,
                self.amount(board, circle)?,
            )
        };
        let mut claims = Claim::likeliest(slot, forwards().into_iter().chain(backwards()));
        for claim in &mut claims {
            claim.entries = self.slots_of(circle).collect();
        }
        claims
    }

    /// A circle lies between two cards, and its slip is about one of them.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        let slip = self.slip_at(board, slot)?;
        let is_own = |&circle: &usize| self.slots_of(circle).contains(&slot);
        let arrow = (0..self.arrows()).find(is_own).map_or(slot, |circle| {
            let before = self.previous(circle);
            let forwards = || {
                let from = self.amount(board, before)?;
                self.answer_to(from, self.card(board, before)?, self.amount(board, circle)?)?.slip()
            };
            if forwards() == Some(slip) { before } else { circle }
        });
        breach.parts.contains(&Part::Slot(arrow)).then(|| Text::of(slip.question()))
    }

    fn parts_of(&self, _board: &Board, slot: Slot) -> Vec<Part> {
        vec![if slot < self.arrows() { Part::Slot(slot) } else { Part::Spot(slot) }]
    }
}

impl EquationLoop {
    pub(super) fn parts(&self, circle: usize) -> impl Iterator<Item = Part> + use<> {
        self.slots_of(circle).map(Part::Spot)
    }

    /// What the cards from one filled circle to the next say, where this arrow is among them.
    fn claim_through(&self, board: &Board, arrow: usize) -> Option<Claim> {
        let is_filled = |&circle: &usize| self.amount(board, circle).is_some();
        let mut back = std::iter::successors(Some(arrow), |&circle| Some(self.previous(circle)))
            .take(self.arrows());
        let mut arrow = back.find(is_filled)?;
        let mut amount = self.amount(board, arrow)?;
        let mut arrows = Vec::new();
        loop {
            let card = self.card(board, arrow)?;
            arrows.push(arrow);
            arrow = self.next(arrow);
            if let Some(there) = self.amount(board, arrow) {
                return Some(self.answer_to(amount, card, there)?.given_by(arrows));
            }
            amount = card.apply(amount)?;
        }
    }

    fn answer_to(&self, from: Amount, card: Card, entry: Amount) -> Option<Answer> {
        if let (Card::All(op, by), &[from], &[entry]) =
            (card, &from.numbers()[..], &entry.numbers()[..])
        {
            return Answer::to_calculation(op, [from, by], entry);
        }
        let written = |amount: Amount| phrase::joined(amount.numbers(), ":");
        let question = format!("{} with {}", written(from), self.named(card));
        let made = card.apply(from).map_or("no whole numbers".to_owned(), written);
        Some(Answer::new(question, written(entry), made))
    }

    /// Follows the cards from a filled circle, through any empty ones, to the next that is filled.
    /// Gives the parts of a run that works, and `None` for one that lacks a card.
    fn run_after(
        &self,
        board: &Board,
        circle: usize,
    ) -> Option<std::result::Result<Vec<Part>, Breach>> {
        let from = self.amount(board, circle)?;
        let mut arrow = circle;
        let mut amount = from;
        let mut parts = Vec::from_iter(self.parts(circle));
        loop {
            let card = self.card(board, arrow)?;
            parts.push(Part::Slot(arrow));
            let Some(made) = card.apply(amount) else {
                let why =
                    self.data.blanks.is_none().then_some(": circles hold whole numbers, 1 or more");
                let text = text!(
                    "The card {card} does not work on {amount}{why}.",
                    card = self.named(card),
                    amount,
                    why
                );
                return Some(Err(Breach::new(parts, text)));
            };
            let cards = if arrow == circle { "This card takes" } else { "These cards take" };
            arrow = self.next(arrow);
            amount = made;
            if let Some(place) = self.missed_place(arrow, made) {
                let text = text!(
                    "{cards} {from} to {made}, which is not {place}.",
                    cards,
                    from,
                    made,
                    place
                );
                return Some(Err(Breach::new(parts, text)));
            }
            if let Some(there) = self.amount(board, arrow) {
                parts.extend(self.parts(arrow));
                if there == made {
                    return Some(Ok(parts));
                }
                let text =
                    text!("{cards} {from} to {made}, not {there}.", cards, from, made, there);
                return Some(Err(Breach::new(parts, text)));
            }
        }
    }
}
