//! The law of a group, what is said when one breaks it, and counting the ways to split the grid.

use num_integer::Integer;

use super::{Goal, Groups};
use crate::{
    board::{Board, Part, Slot, Squares},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    num::{Form, Num, Op, properties::least_factor},
    phrase,
    puzzles::partition::field::spots,
    reason::{Answer, Claim, slips},
    refusal::Result,
    text::{self, Text, text},
};

impl<Data: Send + Sync + 'static> Rules for Groups<Data> {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let pieces = self.field.pieces(board);
        let groups = pieces.iter().filter(|piece| piece.count() > 1);
        let mut breaches: Vec<Breach> = groups
            .filter_map(|&group| Some(Breach::new(spots(group), self.fault(group)?)))
            .collect();
        if breaches.is_empty() {
            let closed =
                Squares::union(pieces.iter().copied().filter(|&piece| self.is_closed(piece)));
            let shut_in = pieces.iter().filter(|&&piece| {
                closed.covers(self.field.beside(piece))
                    && !self.keeps_the_rule(&self.numbers_in(piece))
            });
            let text =
                "This is shut in, with no free square left to join. Every square must be used.";
            breaches.extend(shut_in.map(|&piece| Breach::new(spots(piece), text)));
        }
        breaches
    }

    /// Lists every lawful group, and counts the ways that some of them cover each square once.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let groups = self.field.groups(board).into_iter();
        let met = groups.filter(|&group| self.keeps_the_rule(&self.numbers_in(group)));
        met.map(|group| spots(group).collect()).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        self.pictured()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut lawful = Vec::new();
        for first in self.field.grid.cells() {
            self.grow(&mut Vec::new(), &[first], &[first], &mut lawful, effort)?;
        }
        // A search would be slow to find that pairs cannot cover an odd number of squares.
        let step = lawful.iter().fold(0, |step: usize, group| step.gcd(&group.len()));
        if !self.field.grid.area().is_multiple_of(step) {
            return Ok(Count::None);
        }
        self.field.coverings(&lawful, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let places = |group: Squares| {
            Vec::from_iter(group.iter().map(|square| self.field.grid.place(square)))
        };
        serde_json::json!(Vec::from_iter(self.field.pieces(solution).into_iter().map(places)))
    }

    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        self.field.same_groups(board, solution)
    }

    /// A group that could still come right says nothing yet.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let group = self.field.group_of(board, slot);
        let numbers = self.numbers_in(group);
        let is_met = self.goal.is_met_by(&numbers);
        if numbers.len() > *self.sizes.end() || !is_met && self.fault(group).is_none() {
            return Vec::new();
        }
        let answer = match self.goal {
            Goal::Sum(target) => Answer::to_calculation(Op::Add, numbers, target),
            Goal::Product(target) => Answer::to_calculation(Op::Multiply, numbers, target),
            Goal::PrimeSum => {
                let question = format!("Is {} prime?", phrase::joined(numbers, " + "));
                Some(Answer::yes_or_no(question, true, is_met))
            }
            Goal::Equal => unequal(&numbers)
                .or(numbers.last_chunk().copied())
                .map(|[one, other]| Answer::equating(one, other, is_met)),
        };
        Vec::from_iter(answer.map(|answer| answer.given_by(self.field.links_within(group))))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let numbers = self.numbers_in(self.field.group_of(board, slot));
        if self.keeps_the_rule(&numbers) {
            return Some(Text::of("This group works, but can all the other squares?"));
        }
        match self.goal {
            Goal::Equal => unequal(&numbers)
                .and_then(|[one, other]| slip(one, other).or_else(|| slip(other, one))),
            Goal::Product(target) if numbers.len() > 1 && Goal::Sum(target).is_met_by(&numbers) => {
                Some(Text::of(slips::Slip::WrongOperation(Op::Add).question()))
            }
            _ => None,
        }
    }

    fn parts_of(&self, board: &Board, slot: Slot) -> Vec<Part> {
        spots(self.field.group_of(board, slot)).collect()
    }
}

impl<Data> Groups<Data> {
    /// Why no more squares could put this group right.
    pub(super) fn fault(&self, group: Squares) -> Option<Text> {
        let numbers = self.numbers_in(group);
        let most = *self.sizes.end();
        if numbers.len() > most {
            let most = text::counted(most, "square");
            return Some(text!("A group can have no more than {most}.", most));
        }
        if self.goal.is_met_by(&numbers) {
            return None;
        }
        let is_full = numbers.len() == most;
        let total = self.goal.total(&numbers);
        let working = self.working(&numbers);
        match self.goal {
            Goal::Equal => unequal(&numbers)
                .map(|[one, other]| text!("{one} and {other} are not equal.", one, other)),
            Goal::PrimeSum if is_full => {
                let sum = total?.as_whole()?;
                let why = least_factor(sum).map(|factor| {
                    text!(": it is {factor} × {other}", factor, other = sum / factor)
                });
                Some(text!("{working}, and {sum} is not prime{why}.", working, sum, why))
            }
            Goal::Sum(target) | Goal::Product(target) if is_full => {
                Some(text!("{working}, not {target}.", working, target = self.amount(target)))
            }
            Goal::Product(target) if target == Num::whole(0) => None,
            Goal::Sum(target) | Goal::Product(target)
                if total.is_none_or(|total| total.value > target.value) =>
            {
                Some(text!(
                    "{working}, which is more than {target}.",
                    working,
                    target = self.amount(target)
                ))
            }
            Goal::Product(target)
                if target.as_whole()?.checked_rem(total?.as_whole()?) != Some(0) =>
            {
                Some(text!("{working}, which does not go into {target}.", working, target))
            }
            _ => None,
        }
    }

    /// Lists each lawful group once, by Redelmeier's method. `seen[0]` is its first square, and
    /// `untried` are the squares beside it that no earlier branch has taken.
    fn grow(
        &self,
        group: &mut Vec<usize>,
        untried: &[usize],
        seen: &[usize],
        lawful: &mut Vec<Vec<usize>>,
        effort: &mut Effort,
    ) -> Result<()> {
        for (place, &square) in untried.iter().enumerate() {
            effort.spend(30)?;
            group.push(square);
            let numbers: Vec<Num> = group.iter().map(|&square| self.numbers[square]).collect();
            if self.keeps_the_rule(&numbers) {
                lawful.push(group.clone());
            }
            if group.len() < *self.sizes.end() {
                let fresh: Vec<usize> = self
                    .field
                    .grid
                    .beside(square)
                    .filter(|next| *next > seen[0] && !seen.contains(next))
                    .collect();
                self.grow(
                    group,
                    &[&untried[place + 1..], &fresh].concat(),
                    &[seen, &fresh].concat(),
                    lawful,
                    effort,
                )?;
            }
            group.pop();
        }
        Ok(())
    }
}

fn unequal(numbers: &[Num]) -> Option<[Num; 2]> {
    numbers.windows(2).find(|pair| pair[0] != pair[1]).map(|pair| [pair[0], pair[1]])
}

/// A question about why `one` might have been taken for `other`.
fn slip(one: Num, other: Num) -> Option<Text> {
    if let Some(slip) = slips::in_equating(one, other) {
        return Some(Text::of(slip.question()));
    }
    match (one.form, other.form) {
        (Form::Fraction(_), Form::Decimal(1..)) => Some(text!("What is {one} as a decimal?", one)),
        (Form::Fraction(_) | Form::Decimal(_), Form::Percent) => {
            Some(text!("How many hundredths is {one}?", one))
        }
        _ => None,
    }
}
