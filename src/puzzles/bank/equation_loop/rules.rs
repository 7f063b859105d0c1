//! The loop's one law, that each card leads from its circle to the next, and the search for rings that keep it.

use super::{
    Data, EquationLoop,
    card::{Amount, Card},
};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    engine::{Rules, Surface},
    laws::{Breach, Count, Effort},
    num::{Exact, Num, Op},
    puzzles::bank::cards::Spare,
    reason::slips,
    refusal::{Result, refusal},
};

impl Rules for EquationLoop {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let not_whole = (0..self.arrows()).filter(|&circle| {
            self.slots_of(circle)
                .filter_map(|slot| board.number(slot))
                .any(|number| Amount::of(&[number]).is_none())
        });
        let not_whole = not_whole.map(|circle| {
            Breach::new(self.parts(circle), "A circle holds whole numbers that are 1 or more.")
        });
        (0..self.arrows())
            .filter_map(|circle| self.breach_after(board, circle))
            .chain(not_whole)
            .collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let first = self.circles.iter().position(Option::is_some);
        let mut search = Search {
            ring: self,
            first: first.unwrap_or(0),
            laid: Vec::new(),
            found: Count::None,
            effort,
        };
        match first.and_then(|first| self.circles[first]) {
            Some(start) => search.walk(start, self.cards.without([]))?,
            None => search.order(self.cards.without([]))?,
        }
        Ok(search.found)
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
        serde_json::json!(Data { cards, ..Data::of(&circles, []) })
    }

    /// Writing in the circles is a help, not a duty: the cards settle them.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        board.slots().all(|slot| {
            board.value(slot) == solution.value(slot)
                || slot >= self.arrows() && board.is_blank(slot)
        })
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<crate::text::Text> {
        let ask = || -> Option<String> {
            let arrow =
                self.previous(slot.checked_sub(self.arrows()).filter(|_| !self.is_ratio())?);
            let (Card::All(op, by), Amount::Number(from)) =
                (self.card(board, arrow)?, self.amount(board, arrow)?)
            else {
                return None;
            };
            slips::diagnose(Num::whole(from), op, by, board.number(slot)?)
                .map(|slip| slip.question().into())
        };
        ask().map(crate::text::Text::of)
    }

    fn parts_of(&self, _board: &Board, slot: Slot) -> Vec<Part> {
        vec![if slot < self.arrows() { Part::Slot(slot) } else { Part::Spot(slot) }]
    }
}

impl EquationLoop {
    pub(super) fn parts(&self, circle: usize) -> impl Iterator<Item = Part> + use<> {
        self.slots_of(circle).map(Part::Spot)
    }

    /// Follows the cards from a circle that is filled, through any empty ones, to the next that is filled.
    fn breach_after(&self, board: &Board, circle: usize) -> Option<Breach> {
        let from = self.amount(board, circle)?;
        let (mut arrow, mut amount, mut parts) = (circle, from, Vec::from_iter(self.parts(circle)));
        loop {
            let card = self.card(board, arrow)?;
            parts.push(Part::Slot(arrow));
            let Some(made) = card.apply(amount) else {
                let text = format!(
                    "The card {} does not work on {amount}: circles hold whole numbers, 1 or more.",
                    self.named(card)
                );
                return Some(Breach::new(parts, text));
            };
            let cards = if arrow == circle { "This card takes" } else { "These cards take" };
            (arrow, amount) = (self.next(arrow), made);
            if let Some(there) = self.amount(board, arrow) {
                parts.extend(self.parts(arrow));
                return (there != made).then(|| {
                    Breach::new(parts, format!("{cards} {from} to {made}, not {there}."))
                });
            }
        }
    }
}

struct Search<'a> {
    ring: &'a EquationLoop,
    /// The circle that the search sets out from.
    first: usize,
    laid: Vec<usize>,
    found: Count<Board>,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn walk(&mut self, amount: Amount, spare: Spare) -> Result<()> {
        let ring = self.ring;
        if self.laid.len() == ring.arrows() {
            self.note(amount);
        }
        let given = ring.circles[(self.first + self.laid.len() + 1) % ring.arrows()];
        for pick in spare.picks.iter() {
            self.effort.spend(6)?;
            let made = ring.cards.faces[pick]
                .apply(amount)
                .filter(|&made| given.is_none_or(|given| given == made));
            if let Some((made, spare)) =
                made.zip(spare.after(pick)).filter(|_| !self.found.is_many())
            {
                self.laid.push(pick);
                self.walk(made, spare)?;
                self.laid.pop();
            }
        }
        Ok(())
    }

    /// With no circle given, every order of the cards is an equation to solve.
    fn order(&mut self, spare: Spare) -> Result<()> {
        if self.laid.len() == self.ring.arrows() {
            return self.solve();
        }
        for pick in spare.picks.iter() {
            if let Some(spare) = spare.after(pick).filter(|_| !self.found.is_many()) {
                self.laid.push(pick);
                self.order(spare)?;
                self.laid.pop();
            }
        }
        Ok(())
    }

    /// Once round the ring takes n to `times × n + plus`, which must be n again.
    fn solve(&mut self) -> Result<()> {
        self.effort.spend(30 * self.laid.len())?;
        let too_large =
            || refusal!("these cards make numbers too large to count with; give a circle");
        let is_small = |value: &Exact| {
            value.numer().unsigned_abs().max(value.denom().unsigned_abs()) < 1 << 60
        };
        let (one, mut times, mut plus) = (Exact::from(1), Exact::from(1), Exact::from(0));
        // From `lowest` up every circle is positive, and whether they are whole repeats every `period`.
        let (mut lowest, mut period) = (1, 1i64);
        for &pick in &self.laid {
            let Card::All(op, by) = self.ring.cards.faces[pick] else { return Ok(()) };
            plus = op.apply(plus, by.value).filter(is_small).ok_or_else(too_large)?;
            if matches!(op, Op::Multiply | Op::Divide) {
                times = op.apply(times, by.value).filter(is_small).ok_or_else(too_large)?;
            }
            let Some(zero_at) = Op::Divide.apply(-plus, times) else { return Ok(()) };
            lowest = lowest.max(zero_at.to_integer().saturating_add(1));
            period =
                period.saturating_mul(*times.denom() / num_integer::gcd(period, *times.denom()));
        }
        let starts = match Op::Subtract
            .apply(one, times)
            .and_then(|rest| Op::Divide.apply(plus, rest))
        {
            Some(start) => start.to_integer()..=start.to_integer(),
            None if *plus.numer() == 0 => lowest..=lowest.saturating_add(period.saturating_mul(2)),
            None => return Ok(()),
        };
        for start in starts {
            self.effort.spend(10 * self.laid.len())?;
            Amount::of(&[Num::whole(start)]).into_iter().for_each(|start| self.note(start));
            if self.found.is_many() {
                break;
            }
        }
        Ok(())
    }

    /// Counts the cards as they are laid, if they lead from `start` back to it.
    fn note(&mut self, start: Amount) {
        let (ring, mut edits) = (self.ring, Vec::new());
        let end = (self.first..).zip(&self.laid).try_fold(start, |amount, (arrow, &pick)| {
            edits.push(Edit::pick(arrow % ring.arrows(), pick));
            edits.extend(ring.write(arrow % ring.arrows(), amount));
            ring.cards.faces[pick].apply(amount)
        });
        if end == Some(start) {
            let mut board = ring.start();
            board.apply(&edits, Source::Shown);
            self.found.add(board);
        }
    }
}
