//! Counting the ways to lay a loop's cards.
//!
//! One circle and an order of the cards settle every other circle. So the search sets out from a
//! given circle and tries each spare card in turn, turning back where it misses the next given.

use super::{
    EquationLoop,
    card::{Amount, Card},
};
use crate::{
    board::{Board, Edit, Source},
    engine::Surface,
    laws::{Count, Effort},
    num::{Exact, Num, Op},
    puzzles::bank::cards::Spare,
    refusal::{Result, refusal},
};

pub fn rings(ring: &EquationLoop, effort: &mut Effort) -> Result<Count<Board>> {
    let first = ring.circles.iter().position(Option::is_some);
    let mut search =
        Search { ring, first: first.unwrap_or(0), laid: Vec::new(), found: Count::None, effort };
    match first.and_then(|first| ring.circles[first]) {
        Some(start) => search.walk(start, ring.cards.without([]))?,
        None => search.order(ring.cards.without([]))?,
    }
    Ok(search.found)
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
        let next = ring.next(self.first + self.laid.len());
        let given = ring.circles[next];
        for pick in spare.picks.iter() {
            self.effort.spend(6)?;
            if let Some(made) = ring.cards.faces[pick].apply(amount)
                && given.is_none_or(|given| given == made)
                && ring.missed_place(next, made).is_none()
                && !self.found.is_many()
                && let Some(spare) = spare.after(pick)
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
            if !self.found.is_many()
                && let Some(spare) = spare.after(pick)
            {
                self.laid.push(pick);
                self.order(spare)?;
                self.laid.pop();
            }
        }
        Ok(())
    }

    /// Once round the ring takes n to `times × n + plus`, which must be n again. That fixes n,
    /// unless the cards cancel out: then two periods of starts are enough to tell none from many.
    fn solve(&mut self) -> Result<()> {
        self.effort.spend(30 * self.laid.len())?;
        let too_large =
            || refusal!("these cards make numbers too large to count with; give a circle");
        let is_small = |value: &Exact| {
            value.numer().unsigned_abs().max(value.denom().unsigned_abs()) < 1 << 60
        };
        let one = Exact::from(1);
        let mut times = Exact::from(1);
        let mut plus = Exact::from(0);
        // From `lowest` up every circle is positive. Which are whole repeats every `period`.
        let mut lowest = 1;
        let mut period = 1i64;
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
            if let Some(start) = Amount::of(&[Num::whole(start)]) {
                self.note(start);
            }
            if self.found.is_many() {
                break;
            }
        }
        Ok(())
    }

    /// Counts the cards as they are laid, if they lead from `start` back to it.
    fn note(&mut self, start: Amount) {
        let ring = self.ring;
        let mut edits = Vec::new();
        let mut amount = start;
        for (arrow, &pick) in (self.first..).zip(&self.laid) {
            edits.push(Edit::pick(arrow % ring.arrows(), pick));
            edits.extend(ring.write(arrow % ring.arrows(), amount));
            let Some(made) = ring.cards.faces[pick].apply(amount) else { return };
            amount = made;
        }
        if amount == start {
            let mut board = ring.start();
            board.apply(&edits, Source::Shown);
            self.found.add(board);
        }
    }
}
