//! The techniques: what a clue, or two about the same names, says of the series with no label.

use super::{Chart, Clue, Fact};
use crate::{
    board::{Board, Edit},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub static LAST_LABEL: Technique = Technique::plain("last-label");
pub static READ_SCALE: Technique = Technique::plain("read-scale");
pub static COMPARE: Technique = Technique::plain("compare");
pub static DIFFERENCE: Technique = Technique::hard("difference");
pub static TWICE: Technique = Technique::hard("twice");
pub static TOTAL: Technique = Technique::hard("total");
pub static MEAN: Technique = Technique::hard("mean");

pub const TECHNIQUES: &[&Technique] =
    &[&LAST_LABEL, &READ_SCALE, &COMPARE, &DIFFERENCE, &TWICE, &TOTAL, &MEAN];

#[derive(Clone, Copy)]
pub enum Why {
    Last,
    /// The clue has one name still to lay.
    Single(usize),
    /// It has two, and only one pair fits. For a total or a mean, a second clue orders them.
    Pair(usize, Option<usize>),
}

impl Reasoning for Chart {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let free: Vec<usize> = board.slots().filter(|&series| board.is_blank(series)).collect();
        let is_unlaid = |&name: &usize| board.slot_of(name).is_none();
        if let (&[series], Some(name)) = (&free[..], (0..self.size()).find(is_unlaid)) {
            found(Deduction {
                technique: &LAST_LABEL,
                edits: vec![Edit::pick(series, name)],
                why: Why::Last,
            })?;
        }
        let mut steps: Vec<Deduction<Why>> =
            (0..self.clues.len()).filter_map(|clue| self.following(board, clue, &free)).collect();
        steps.sort_by_key(|step| {
            (step.technique.hard, step.edits.len(), *step.technique != READ_SCALE)
        });
        for step in steps {
            found(step)?;
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(board, deduction).unwrap_or_default()
    }
}

impl Chart {
    /// The step that a clue gives, if its last one or two names fit the `free` series in one way.
    fn following(&self, board: &Board, number: usize, free: &[usize]) -> Option<Deduction<Why>> {
        let clue = &self.clues[number];
        let technique = technique_for(clue.fact);
        let unlaid = clue.of.iter().copied().filter(|&name| board.slot_of(name).is_none());
        match Vec::from_iter(unlaid)[..] {
            [name] => {
                let edits = vec![Edit::pick(self.only_series(board, clue, name, free)?, name)];
                Some(Deduction { technique, edits, why: Why::Single(number) })
            }
            [one, other] => {
                let [high, low] = self.only_pair(board, clue, free)?;
                let (larger, order) = self.larger(clue, [one, other])?;
                let smaller = if larger == one { other } else { one };
                let edits = vec![Edit::pick(high, larger), Edit::pick(low, smaller)];
                Some(Deduction { technique, edits, why: Why::Pair(number, order) })
            }
            _ => None,
        }
    }

    /// The values of those of the clue's names that are laid.
    pub(super) fn known(&self, board: &Board, clue: &Clue) -> Vec<i64> {
        clue.of.iter().filter_map(|&name| Some(self.value(board.slot_of(name)?, clue.at))).collect()
    }

    /// What a total or a mean leaves for the names that are not laid.
    fn remainder(&self, board: &Board, clue: &Clue) -> i64 {
        let shares = if clue.fact == Fact::Mean { clue.of.len() as i64 } else { 1 };
        clue.amount * shares - self.known(board, clue).iter().sum::<i64>()
    }

    fn only_series(
        &self,
        board: &Board,
        clue: &Clue,
        name: usize,
        free: &[usize],
    ) -> Option<usize> {
        let other = self.known(board, clue).first().copied().unwrap_or(0);
        let is_larger = clue.of[0] == name;
        let fits = |&series: &usize| {
            let value = self.value(series, clue.at);
            let mut rivals = (0..self.size()).map(|rival| self.value(rival, clue.at));
            match clue.fact {
                Fact::Value => value == clue.amount,
                Fact::Most => rivals.all(|rival| rival <= value),
                Fact::Least => rivals.all(|rival| rival >= value),
                Fact::Change => self.value(series, clue.at + 1) - value == clue.amount,
                Fact::Total | Fact::Mean => value == self.remainder(board, clue),
                _ if is_larger => compares(clue, value, other),
                _ => compares(clue, other, value),
            }
        };
        only(free.iter().copied().filter(fits))
    }

    /// The higher series first.
    fn only_pair(&self, board: &Board, clue: &Clue, free: &[usize]) -> Option<[usize; 2]> {
        let remainder = self.remainder(board, clue);
        let fits = |pair: &[usize; 2]| {
            let [high, low] = pair.map(|series| self.value(series, clue.at));
            match clue.fact {
                Fact::Total | Fact::Mean => high > low && high + low == remainder,
                _ => compares(clue, high, low),
            }
        };
        only(free.iter().flat_map(|&high| free.iter().map(move |&low| [high, low])).filter(fits))
    }

    /// Which of the clue's two names has the larger value, and any other clue needed to say so.
    fn larger(&self, clue: &Clue, names: [usize; 2]) -> Option<(usize, Option<usize>)> {
        let is_comparison =
            |clue: &Clue| matches!(clue.fact, Fact::More | Fact::Difference | Fact::Twice);
        if is_comparison(clue) {
            return Some((clue.of[0], None));
        }
        let orders_them = |other: &Clue| {
            is_comparison(other)
                && other.at == clue.at
                && names.iter().all(|name| other.of.contains(name))
        };
        let order = self.clues.iter().position(orders_them)?;
        Some((self.clues[order].of[0], Some(order)))
    }
}

fn compares(clue: &Clue, high: i64, low: i64) -> bool {
    high > low
        && match clue.fact {
            Fact::Difference => high - low == clue.amount,
            Fact::Twice => high - low == low,
            _ => true,
        }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

pub fn technique_for(fact: Fact) -> &'static Technique {
    match fact {
        Fact::Value => &READ_SCALE,
        Fact::Most | Fact::Least | Fact::More => &COMPARE,
        Fact::Change | Fact::Difference => &DIFFERENCE,
        Fact::Twice => &TWICE,
        Fact::Total => &TOTAL,
        Fact::Mean => &MEAN,
    }
}
