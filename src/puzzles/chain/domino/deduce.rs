//! Choosing the domino for the first empty place, and saying why.

use super::{super::hand::Hand, DominoChain};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::Reasoning,
    phrase,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub static ONLY_MATCH: Technique = Technique::plain("only-match");
pub static WOULD_STRAND: Technique = Technique::hard("would-strand");

pub struct Why {
    slot: Slot,
    after: usize,
    domino: usize,
    /// Where two match: the other one, and the dominoes that lead back to it.
    fork: Option<(usize, Vec<usize>)>,
}

impl Reasoning for DominoChain {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let Some(gap) = self.hand.gap(board) else { return NO_MORE };
        let matching: Vec<usize> =
            gap.in_bank.iter().filter(|&domino| self.matches(gap.after, domino)).collect();
        let (technique, domino, fork) = match matching[..] {
            [only] => (&ONLY_MATCH, only, None),
            [one, other] => match [(one, other), (other, one)]
                .map(|(from, to)| self.way(from, to, gap.to_come))
            {
                [Some(way), None] => (&WOULD_STRAND, one, Some((other, way))),
                [None, Some(way)] => (&WOULD_STRAND, other, Some((one, way))),
                _ => return NO_MORE,
            },
            _ => return NO_MORE,
        };
        let why = Why { slot: gap.slot, after: gap.after, domino, fork };
        found(Deduction { technique, edits: vec![Edit::pick(gap.slot, domino)], why })
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        let Why { slot, after, domino, ref fork } = deduction.why;
        let ([_, question], [answer, onward]) =
            (self.dominoes[after].texts(), self.dominoes[domino].texts());
        let equal = self
            .touching(after, domino)
            .map(|[right, left]| right.question.equal_because(&left.question));
        let equal = equal.unwrap_or_default();
        let words = match fork {
            None => Words::new(
                format!("Which domino starts with the same as {question}?"),
                format!("{equal}, so the domino that starts with {answer} goes next."),
            ),
            Some((rival, way)) => {
                let passed = way.iter().map(|&domino| self.dominoes[domino].texts()[0].clone());
                let by = if (1..=3).contains(&way.len()) {
                    format!(" through {}", phrase::and(passed))
                } else {
                    String::new()
                };
                Words::new(
                    format!("Two dominoes match {question}. Follow each one: which leads back to the other?"),
                    format!(
                        "{question} = {answer}, and two dominoes match. Only the one ending in {onward} leads back to \
                         {answer}{by}, so it must go first."
                    ),
                )
                .resting_on([domino, *rival].map(|domino| Hand::part_of(board, domino)))
            }
        };
        words.with_sum(format!("{question} = {answer}")).resting_on([Part::Slot(slot - 1)])
    }
}

impl DominoChain {
    /// The fewest dominoes, of those `among`, that lead from one to another.
    fn way(&self, from: usize, to: usize, among: Bits) -> Option<Vec<usize>> {
        let mut unseen = among - Bits::only(from);
        let mut ways = std::collections::VecDeque::from([(from, Vec::new())]);
        while let Some((last, way)) = ways.pop_front() {
            if self.matches(last, to) {
                return Some(way);
            }
            for next in unseen.iter().filter(|&next| self.matches(last, next)) {
                unseen -= Bits::only(next);
                ways.push_back((next, [&way[..], &[next]].concat()));
            }
        }
        None
    }
}
