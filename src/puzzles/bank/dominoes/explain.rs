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
        let total = self.sums[sum].total;
        let line = self.named("This", sum);
        let half = naming("this half", self.sums[sum].blanks(board).map(Part::Slot));
        let nudge = text!("{line} must make {total}. How can you find {half}?", line, total, half);
        let calculations = self.finding_needed(board, sum);
        let (so_far, answer) = match &calculations[..] {
            [adding, taking] => (Text::of(adding), Text::of(taking)),
            [taking] => (text!("{pips} so far", pips = taking.operands[1]), Text::of(taking)),
            _ => (Text::of("no pips so far"), Text::of(total)),
        };
        let reason =
            text!("{line} has {so_far}. So {half} is {answer}.", line, so_far, half, answer);
        let words = Words::new(nudge, reason).working(calculations);
        if words.calculations.len() == 1 { words.asking_for_operation() } else { words }
    }

    fn already_made(&self, board: &Board, sum: usize) -> Words {
        let nudge = text!("How many more pips does {line} need?", line = self.named("this", sum));
        let reason = text!(
            "{line} makes {total} already. So each empty half in it is 0.",
            line = self.named("This", sum),
            total = self.sums[sum].total
        );
        Words::new(nudge, reason).working(self.adding_known(board, sum))
    }

    fn all_extreme(&self, board: &Board, sum: usize, most: bool) -> Words {
        let needed = self.sums[sum].needed(board);
        let blanks = self.sums[sum].blanks(board).count();
        let fact = self.shared_shortfall(board, "This", sum);
        let pips = needed / blanks as i64;
        let size = if most { "biggest" } else { "smallest" };
        Words::new(
            text!("{fact}. What is the {size} half in the tray?", fact, size),
            text!(
                "{fact}. The {size} half in the tray is {pips}, so each is {pips}.",
                fact,
                size,
                pips
            ),
        )
        .working(self.finding_needed(board, sum))
        .working([Calculation::chain(Op::Add, vec![pips; blanks], needed)])
    }

    fn fits(&self, board: &Board, place: usize, pips: [usize; 2], needs: &[Need]) -> Words {
        let halves = self.halves(place);
        let domino = name(sorted(pips));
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
                    "{half} has {known} on it. Which domino in the tray has that too?",
                    half = naming("This end", [Part::Slot(halves[side])]),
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
            [Need::AddsTo { sum, .. }, ..]
                if needs.iter().all(|&need| limit_of(need).is_none()) =>
            {
                Words::new(
                    text!(
                        "Which domino in the tray would finish {line}?",
                        line = self.named("this", sum)
                    ),
                    text!(
                        "{fact} from {it}. Only {domino} fits.",
                        fact = self.shortfall(board, "This", sum),
                        it = naming("this domino", halves.map(Part::Slot)),
                        domino
                    ),
                )
            }
            // Here it is named the way round that it lies.
            _ => Words::new(
                self.limits_nudge(board, place, needs),
                self.limits_reason(board, place, name(pips), needs).unwrap_or_default(),
            ),
        };
        let premises = needs.iter().flat_map(|&need| match need {
            Need::Has { side, .. } => vec![Part::Slot(halves[side])],
            Need::AddsTo { sum, .. }
            | Need::AtLeast(Limit { sum, .. })
            | Need::AtMost(Limit { sum, .. }) => self.parts(sum),
        });
        words.resting_on(premises).working(self.finding_needs(board, pips, needs))
    }

    /// Gives what the limits come from, which the reason has no room to repeat.
    fn limits_nudge(&self, board: &Board, place: usize, needs: &[Need]) -> Text {
        let limits = || needs.iter().filter_map(|&need| limit_of(need));
        let mut sums: Vec<usize> = limits().map(|(limit, _)| limit.sum).collect();
        sums.dedup();
        let facts =
            sums.iter().map(|&sum| self.shared_shortfall(board, self.which(sums[0], sum), sum));
        let mut bounds: Vec<Text> = limits()
            .filter(|(limit, _)| limit.extreme > 0)
            .map(|(limit, is_least)| {
                let beyond = if is_least { "over" } else { "under" };
                text!("{beyond} {pips}", beyond, pips = limit.extreme)
            })
            .collect();
        bounds.dedup();
        let tray = (!bounds.is_empty())
            .then(|| text!(" No half in the tray is {bounds}.", bounds = text::or(&bounds)));
        text!(
            "{facts}.{tray} Which domino fits {here}?",
            facts = text::joined(facts, ", and ").capitalised(),
            tray,
            here = naming("here", self.halves(place).map(Part::Slot))
        )
    }

    /// The last need is a limit, and at most one other comes before it.
    fn limits_reason(
        &self,
        board: &Board,
        place: usize,
        domino: Text,
        needs: &[Need],
    ) -> Option<Text> {
        let halves = self.halves(place).map(Part::Slot);
        let sides = if self.lies_across(place) { ["left", "right"] } else { ["top", "bottom"] };
        let half = |at: usize| naming(text!("the {side} half", side = sides[at]), [halves[at]]);
        let (limit, is_least) = limit_of(*needs.last()?)?;
        let limited = half(limit.side);
        let allowed = range(limit, is_least);
        let alone = |limited: &Text| {
            let fact = self.shared_shortfall(board, "This", limit.sum);
            text!(
                "{fact}, so {limited} is {allowed}. Only {domino} fits.",
                fact,
                limited,
                allowed,
                domino
            )
        };
        Some(match *needs {
            [Need::Has { side, pips }, _] => text!(
                "{fact}, so {limited} is {allowed}. Only {domino} fits with {known}.",
                fact = self.shortfall(board, "This", limit.sum),
                limited,
                allowed,
                domino,
                known = naming(text!("the {pips}", pips), [halves[side]])
            ),
            [Need::AddsTo { sum, pips }, _] => text!(
                "{it} must make {pips}, and {line} needs {limited} to be {allowed}. Only {domino} fits.",
                it = naming("This domino", halves),
                pips = naming(pips, self.parts(sum)),
                line = self.named(self.which(sum, limit.sum), limit.sum),
                limited,
                allowed,
                domino
            ),
            [first, _] => {
                let (first, first_is_least) = limit_of(first)?;
                if first.sum == limit.sum && first_is_least == is_least {
                    return Some(alone(&naming("each half of this domino", halves)));
                }
                text!(
                    "{one}, so {half} is {range}. {other}, so {limited} is {allowed}: only {domino} fits.",
                    one = self.shortfall(board, "This", first.sum),
                    half = half(first.side),
                    range = range(first, first_is_least),
                    other = self
                        .shortfall(board, self.which(first.sum, limit.sum), limit.sum)
                        .capitalised(),
                    limited,
                    allowed,
                    domino
                )
            }
            _ => alone(&limited),
        })
    }

    /// Two regions in one step cannot both be "this region".
    fn which(&self, first: usize, sum: usize) -> &'static str {
        let is_alike = self.noun(&self.sums[first]) == self.noun(&self.sums[sum]);
        if first != sum && is_alike { "another" } else { "this" }
    }

    /// "This row needs 11 more"
    fn shortfall(&self, board: &Board, which: &str, sum: usize) -> Text {
        let line = self.named(which, sum);
        let sum = &self.sums[sum];
        let more = if sum.so_far(board) > 0 { " more" } else { "" };
        text!("{line} needs {needed}{more}", line, needed = sum.needed(board), more)
    }

    /// "This row needs 11 more from 2 halves"
    fn shared_shortfall(&self, board: &Board, which: &str, sum: usize) -> Text {
        let blanks = self.sums[sum].blanks(board).count();
        text!("{fact} from {blanks} halves", fact = self.shortfall(board, which, sum), blanks)
    }

    /// `None` unless two halves or more have pips to add.
    fn adding_known(&self, board: &Board, sum: usize) -> Option<Calculation> {
        let sum = &self.sums[sum];
        let known = sum.halves.iter().filter_map(|&half| board.pick(half));
        let pips: Vec<usize> = known.filter(|&pips| pips > 0).collect();
        (pips.len() > 1).then(|| Calculation::chain(Op::Add, pips, sum.so_far(board)))
    }

    /// Adds up the halves that are known, and takes them from the total.
    fn finding_needed(&self, board: &Board, sum: usize) -> Vec<Calculation> {
        let adding = self.adding_known(board, sum);
        let sum = &self.sums[sum];
        let so_far = sum.so_far(board);
        let taking = Calculation::new(sum.total, Op::Subtract, so_far, sum.needed(board));
        adding.into_iter().chain((so_far > 0).then_some(taking)).collect()
    }

    fn finding_needs(&self, board: &Board, domino: [usize; 2], needs: &[Need]) -> Vec<Calculation> {
        // Both halves may be limited by one total, which is worked out once.
        let mut workings = Vec::new();
        for &need in needs {
            match need {
                Need::Has { .. } => {}
                Need::AddsTo { sum, pips } => {
                    let mut working = self.finding_needed(board, sum);
                    if !domino.contains(&0) {
                        working.push(Calculation::chain(Op::Add, domino, pips));
                    }
                    workings.push(working);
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

    /// "this row"
    fn named(&self, which: &str, sum: usize) -> Text {
        naming(text!("{which} {noun}", which, noun = self.noun(&self.sums[sum])), self.parts(sum))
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

/// With whether it is the least that the half can be, and not the most.
fn limit_of(need: Need) -> Option<(Limit, bool)> {
    match need {
        Need::AtLeast(limit) => Some((limit, true)),
        Need::AtMost(limit) => Some((limit, false)),
        Need::Has { .. } | Need::AddsTo { .. } => None,
    }
}

/// "5 or more"
fn range(Limit { pips, .. }: Limit, is_least: bool) -> Text {
    let way = if is_least { "more" } else { "less" };
    if pips == 0 { Text::of(0) } else { text!("{pips} or {way}", pips, way) }
}
