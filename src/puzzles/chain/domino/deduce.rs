//! Choosing the domino for the first empty place, and saying why.
//!
//! When two dominoes match, both must be laid in the end. So if only one of them leads round to the
//! other, it has to go first. That holds with spares too, so long as nothing leads to them.

use super::{
    super::hand::Hand,
    DominoChain,
    face::{Because, Face},
    time::Time,
};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    text::{Text, naming, text},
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
            [one, other] if self.spares_fit_nowhere() => {
                match [self.way(one, other, gap.to_come), self.way(other, one, gap.to_come)] {
                    [Some(way), None] => (&WOULD_STRAND, one, Some((other, way))),
                    [None, Some(way)] => (&WOULD_STRAND, other, Some((one, way))),
                    _ => return NO_MORE,
                }
            }
            _ => return NO_MORE,
        };
        let why = Why { slot: gap.slot, after: gap.after, domino, fork };
        found(Deduction { technique, edits: vec![Edit::pick(gap.slot, domino)], why })
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        let Why { slot, after, domino, ref fork } = deduction.why;
        let card = |domino| Hand::part_of(board, domino);
        let (Some([right, answer]), Some(onward)) =
            (self.touching(after, domino), &self.dominoes[domino].right)
        else {
            return Words::new(Text::default(), Text::default());
        };
        let question = naming(right, [card(after)]);
        let Because { words: equal, calculations, ideas } = right.because(answer);
        let words = match fork {
            None => {
                let nudge = match right {
                    Face::Time(_) => {
                        text!("Which domino starts with the same time as {question}?", question)
                    }
                    _ => text!("Which domino has a left half equal to {question}?", question),
                };
                let next =
                    naming(text!("the domino that starts with {answer}", answer), [card(domino)]);
                Words::new(nudge, text!("{equal}, so {next} goes next.", equal, next).capitalised())
            }
            Some((rival, way)) => {
                let both = [domino, *rival].map(card);
                let nudge = text!(
                    "{two} match {question}. Follow each one: which leads back to the other?",
                    two = naming("Two dominoes", both),
                    question,
                );
                let goes_first = match *onward {
                    Face::Time(Time::Clock(time)) => text!(
                        "{next} leads back",
                        next = naming(
                            text!(
                                "The one whose clock shows {time}",
                                time = Face::Time(Time::Words(time))
                            ),
                            [card(domino)]
                        ),
                    ),
                    _ => text!(
                        "Only {next} leads back to {other}",
                        next = naming(text!("the one ending {onward}", onward), [card(domino)]),
                        other = naming("the other", [card(*rival)]),
                    ),
                };
                let reason = text!(
                    "{two} match {answer}. {goes_first}, so it goes first.",
                    two = naming("Two dominoes", both),
                    answer,
                    goes_first,
                );
                Words::new(nudge, reason)
                    .resting_on(both)
                    .resting_on(way.iter().map(|&on| card(on)))
            }
        };
        words.working(calculations).showing(ideas).resting_on([Part::Slot(slot - 1)])
    }
}

impl DominoChain {
    /// Whether every domino that the start leads to is needed to fill the places.
    fn spares_fit_nowhere(&self) -> bool {
        let onward =
            |from: Bits| from.iter().fold(from, |all, domino| all | self.followers[domino]);
        let reached =
            (0..self.hand.size()).fold(Bits::only(self.hand.first()), |from, _| onward(from));
        self.hand.spares == 0 || reached.count() == self.hand.places()
    }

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
