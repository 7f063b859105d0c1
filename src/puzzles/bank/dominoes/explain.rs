//! The steps of Domino Sums in words.

use super::{
    Dominoes,
    deduce::{Limit, Need, Why},
    name, sorted,
};
use crate::{
    board::{Board, Part},
    num::{Calculation, Op},
    reason::Words,
    text::{self, Text, naming, text},
};

impl Dominoes {
    pub(super) fn words(&self, board: &Board, why: &Why) -> Words {
        match *why {
            Why::LastInLine(sum) => self.last_in_line(board, sum).resting_on(self.parts(sum)),
            Why::AlreadyMade(sum) => self.already_made(board, sum).resting_on(self.parts(sum)),
            Why::Extremes { sum, most } => {
                self.all_extreme(board, sum, most).resting_on(self.parts(sum))
            }
            Why::Fits { place, pips, ref needs } => self.fits(board, place, pips, needs),
        }
    }

    fn last_in_line(&self, board: &Board, sum: usize) -> Words {
        let (total, known) = (self.sums[sum].total, self.known(board, sum));
        let half = naming("this half", self.sums[sum].blanks(board).map(Part::Slot));
        let calculations = self.finding_needed(board, sum);
        let Some((answer, adding)) = calculations.split_last() else {
            let line = self.named("its", sum);
            return Words::new(
                text!("How many halves are in {line}?", line = self.named("this", sum)),
                text!("{half} is alone in {line}, so it is {total}.", half, line, total)
                    .capitalised(),
            );
        };
        let added = text::joined(known, " + ");
        let nudge = text!("{added} + ? = {total}. What is missing?", added, total);
        let reason = text!(
            "{line} has {so_far} so far. So {half} is {answer}.",
            line = self.named_by_total(sum),
            so_far = adding.first().map_or(added, Text::of),
            half,
            answer
        );
        Words::new(nudge, reason).working(calculations)
    }

    fn already_made(&self, board: &Board, sum: usize) -> Words {
        let nudge = text!("How many more pips does {line} need?", line = self.named("this", sum));
        let reason = text!(
            "{line} needs no more pips. So each empty half in it is 0.",
            line = self.named_by_total(sum)
        );
        Words::new(nudge, reason).working(self.finding_needed(board, sum))
    }

    fn all_extreme(&self, board: &Board, sum: usize, most: bool) -> Words {
        let (needed, blanks) = (self.sums[sum].needed(board), self.sums[sum].blanks(board).count());
        let (fact, pips) = (self.shortfall(board, "This", sum), needed / blanks as i64);
        let size = if most { "biggest" } else { "smallest" };
        Words::new(
            text!("{fact}. What is the {size} half in the tray?", fact, size),
            text!(
                "{fact}. The {size} half in the tray is {pips}, so each must be {pips}.",
                fact,
                size,
                pips
            ),
        )
        .working(self.finding_needed(board, sum))
        .working([Calculation::chain(Op::Add, vec![pips; blanks], needed)])
    }

    fn fits(&self, board: &Board, place: usize, pips: [usize; 2], needs: &[Need]) -> Words {
        let (halves, domino) = (self.halves(place), name(sorted(pips)));
        let words = match *needs {
            // Lighting a domino would answer the nudge, unless it is the last one.
            [] => {
                let here = naming("here", halves.map(Part::Slot));
                let reason = text!("Only the {domino} is left, so it goes {here}.", domino, here);
                Words::new("What is left in the tray?", reason)
                    .resting_on(self.cards.parts(self.spare(board).picks))
            }
            [Need::Has { side, pips: known }] => Words::new(
                text!(
                    "{half} is {known}. Which domino in the tray has that half?",
                    half = naming("One half", [Part::Slot(halves[side])]),
                    known
                ),
                text!(
                    "Only one domino left has {known} on it: the {domino}. So {half} is {other}.",
                    known,
                    domino,
                    half = naming("this half", [Part::Slot(halves[1 - side])]),
                    other = pips[1 - side]
                ),
            ),
            _ => {
                // Here it is named the way round that it lies.
                let (facts, domino) = (self.facts(board, place, needs).capitalised(), name(pips));
                Words::new(
                    text!("{facts}. Which one fits?", facts),
                    text!("{facts}. Only {domino} fits.", facts, domino),
                )
            }
        };
        let premises = needs.iter().flat_map(|&need| match need {
            Need::Has { side, .. } => vec![Part::Slot(halves[side])],
            Need::AddsTo { sum, .. }
            | Need::AtLeast(Limit { sum, .. })
            | Need::AtMost(Limit { sum, .. }) => self.parts(sum),
        });
        words.resting_on(premises).working(self.finding_needs(board, pips, needs))
    }

    fn facts(&self, board: &Board, place: usize, needs: &[Need]) -> Text {
        let halves = self.halves(place).map(Part::Slot);
        let share_a_limit = match *needs {
            [Need::AtLeast(one), Need::AtLeast(other)]
            | [Need::AtMost(one), Need::AtMost(other)] => one.sum == other.sum,
            _ => false,
        };
        if share_a_limit {
            let each = naming("each half", halves);
            return self.stated(board, place, needs[0], [&each; 2]);
        }
        let sides = if self.lies_across(place) { ["left", "right"] } else { ["top", "bottom"] };
        let names =
            [0, 1].map(|at| naming(text!("the {side} half", side = sides[at]), [halves[at]]));
        let facts = needs.iter().map(|&need| self.stated(board, place, need, names.each_ref()));
        text::joined(facts, ", and ")
    }

    fn stated(&self, board: &Board, place: usize, need: Need, halves: [&Text; 2]) -> Text {
        let limited = |Limit { sum, side, pips, extreme, .. }, way: &str, beyond: &str| {
            let others = (extreme > 0).then(|| text!(", none {beyond} {extreme}", beyond, extreme));
            let range = if pips == 0 { Text::of(0) } else { text!("{pips} or {way}", pips, way) };
            let (half, fact) = (halves[side], self.shortfall(board, "its", sum));
            text!("{half} is {range} ({fact}{others})", half, range, fact, others)
        };
        match need {
            Need::Has { side, pips } => text!("{half} is {pips}", half = halves[side], pips),
            Need::AddsTo { sum, pips } => {
                let domino = naming("this domino", self.halves(place).map(Part::Slot));
                text!(
                    "{line} needs {pips} from {domino}",
                    line = self.named("the", sum),
                    pips,
                    domino
                )
            }
            Need::AtLeast(limit) => limited(limit, "more", "over"),
            Need::AtMost(limit) => limited(limit, "less", "under"),
        }
    }

    /// "This row needs 11 more from 2 halves"
    fn shortfall(&self, board: &Board, which: &str, sum: usize) -> Text {
        let (line, sum) = (self.named(which, sum), &self.sums[sum]);
        let (needed, blanks) = (sum.needed(board), sum.blanks(board).count());
        let more = if sum.so_far(board) > 0 { " more" } else { "" };
        text!("{line} needs {needed}{more} from {blanks} halves", line, needed, more, blanks)
    }

    /// Adds up the halves that are known, and takes them from the total.
    fn finding_needed(&self, board: &Board, sum: usize) -> Vec<Calculation> {
        let (known, sum) = (self.known(board, sum), &self.sums[sum]);
        let so_far = sum.so_far(board);
        let taking = Calculation::new(sum.total, Op::Subtract, so_far, sum.needed(board));
        match known.len() {
            0 => Vec::new(),
            1 => vec![taking],
            _ => vec![Calculation::chain(Op::Add, known, so_far), taking],
        }
    }

    fn finding_needs(&self, board: &Board, domino: [usize; 2], needs: &[Need]) -> Vec<Calculation> {
        // Both halves may be limited by one total, which is worked out once.
        let mut workings = Vec::new();
        for &need in needs {
            match need {
                Need::Has { .. } => {}
                Need::AddsTo { sum, pips } => {
                    let check = Calculation::chain(Op::Add, domino, pips);
                    workings.push([self.finding_needed(board, sum), vec![check]].concat());
                }
                Need::AtLeast(limit) | Need::AtMost(limit) => {
                    let mut working = self.finding_needed(board, limit.sum);
                    if limit.extreme > 0 {
                        let mut operands = vec![self.sums[limit.sum].needed(board)];
                        operands.extend((0..limit.others).map(|_| limit.extreme));
                        working.push(Calculation::chain(Op::Subtract, operands, limit.pips));
                    }
                    workings.push(working);
                }
            }
        }
        workings.dedup();
        workings.concat()
    }

    fn known(&self, board: &Board, sum: usize) -> Vec<usize> {
        self.sums[sum].halves.iter().filter_map(|&half| board.pick(half)).collect()
    }

    /// "this row"
    fn named(&self, which: &str, sum: usize) -> Text {
        naming(text!("{which} {noun}", which, noun = self.noun(&self.sums[sum])), self.parts(sum))
    }

    fn named_by_total(&self, sum: usize) -> Text {
        let (noun, total) = (self.noun(&self.sums[sum]), self.sums[sum].total);
        naming(text!("The {noun} that makes {total}", noun, total), self.parts(sum))
    }

    fn parts(&self, sum: usize) -> Vec<Part> {
        self.sums[sum]
            .halves
            .iter()
            .map(|&half| Part::Slot(half))
            .chain([Part::Clue(sum)])
            .collect()
    }
}
