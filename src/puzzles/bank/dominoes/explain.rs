//! The steps of Domino Sums in words.

use super::{
    Dominoes,
    deduce::{Limit, Need, Why},
    name, sorted,
};
use crate::{
    board::{Board, Part},
    phrase,
    reason::Words,
};

impl Dominoes {
    pub(super) fn words(&self, board: &Board, why: &Why) -> Words {
        match *why {
            Why::LastInLine(sum) => self.last_in_line(board, sum).resting_on(self.parts(sum)),
            Why::AlreadyMade(sum) => {
                let (noun, total) = (self.noun(&self.sums[sum]), self.sums[sum].total);
                let reason = format!(
                    "The {noun} that makes {total} needs no more pips. So each empty half in it is 0."
                );
                Words::new(format!("How many more pips does this {noun} need?"), reason)
                    .resting_on(self.parts(sum))
            }
            Why::Extremes { sum, most } => {
                let (fact, blanks) =
                    (self.shortfall(board, sum), self.sums[sum].blanks(board).count());
                let needed = self.sums[sum].total - self.sums[sum].so_far(board);
                let (pips, size) =
                    (needed / blanks as i64, if most { "biggest" } else { "smallest" });
                let reason = format!(
                    "This {fact}. The {size} half in the tray is {pips}, so each must be {pips}."
                );
                Words::new(format!("This {fact}. What is the {size} half in the tray?"), reason)
                    .with_sum(format!("{} = {needed}", phrase::joined(vec![pips; blanks], " + ")))
                    .resting_on(self.parts(sum))
            }
            Why::Fits { place, pips, ref needs } => self.fits(board, place, pips, needs),
        }
    }

    fn last_in_line(&self, board: &Board, sum: usize) -> Words {
        let sum = &self.sums[sum];
        let (noun, total, so_far) = (self.noun(sum), sum.total, sum.so_far(board));
        let known: Vec<usize> = sum.halves.iter().filter_map(|&half| board.pick(half)).collect();
        if known.is_empty() {
            let reason = format!("This half is alone in its {noun}, so it is {total}.");
            return Words::new(format!("How many halves are in this {noun}?"), reason);
        }
        let added = phrase::joined(&known, " + ");
        let working = if known.len() == 1 { added.clone() } else { format!("{added} = {so_far}") };
        let answer = format!("{total} − {so_far} = {}", total - so_far);
        let reason = format!(
            "The {noun} that makes {total} has {working} so far. So this half is {answer}."
        );
        Words::new(format!("{added} + ? = {total}. What is missing?"), reason).with_sum(answer)
    }

    fn fits(&self, board: &Board, place: usize, pips: [usize; 2], needs: &[Need]) -> Words {
        let (halves, domino) = (self.halves(place), name(sorted(pips)));
        let words = match *needs {
            [] => Words::new(
                "What is left in the tray?",
                format!("Only the {domino} is left, so it goes here."),
            ),
            [Need::Has { side, pips: known }] => Words::new(
                format!("One half is {known}. Which domino in the tray has that half?"),
                format!(
                    "Only one domino left has {known} on it: the {domino}. So this half is {}.",
                    pips[1 - side]
                ),
            ),
            _ => {
                let facts = match *needs {
                    [Need::AtLeast(one), Need::AtLeast(other)]
                    | [Need::AtMost(one), Need::AtMost(other)]
                        if one.sum == other.sum =>
                    {
                        self.stated(board, needs[0], ["each"; 2])
                    }
                    _ => {
                        let sides = if self.lies_across(place) {
                            ["the left", "the right"]
                        } else {
                            ["the top", "the bottom"]
                        };
                        phrase::joined(
                            needs.iter().map(|&need| self.stated(board, need, sides)),
                            ", and ",
                        )
                    }
                };
                // Here it is named the way round that it lies.
                let (facts, domino) = (phrase::capitalised(&facts), name(pips));
                Words::new(
                    format!("{facts}. Which one fits?"),
                    format!("{facts}. Only {domino} fits."),
                )
            }
        };
        let premises = needs.iter().flat_map(|&need| match need {
            Need::Has { side, .. } => vec![Part::Slot(halves[side])],
            Need::AddsTo { sum, .. }
            | Need::AtLeast(Limit { sum, .. })
            | Need::AtMost(Limit { sum, .. }) => self.parts(sum),
        });
        // Lighting the domino would answer the nudge, unless it is the last one.
        let last = self.cards.parts(self.spare(board).picks).filter(|_| needs.is_empty());
        let adds_to = needs.iter().any(|need| matches!(need, Need::AddsTo { .. }));
        let sum = adds_to.then(|| format!("{} + {} = {}", pips[0], pips[1], pips[0] + pips[1]));
        Words { sum, ..words.resting_on(premises.chain(last)) }
    }

    fn stated(&self, board: &Board, need: Need, sides: [&str; 2]) -> String {
        let limited = |Limit { sum, side, pips, extreme, .. }, way: &str, beyond: &str| {
            let others =
                if extreme == 0 { String::new() } else { format!(", none {beyond} {extreme}") };
            let range = if pips == 0 { "0".into() } else { format!("{pips} or {way}") };
            format!("{} half is {range} (its {}{others})", sides[side], self.shortfall(board, sum))
        };
        match need {
            Need::Has { side, pips } => format!("{} half is {pips}", sides[side]),
            Need::AddsTo { sum, pips } => {
                format!("the {} needs {pips} from this domino", self.noun(&self.sums[sum]))
            }
            Need::AtLeast(limit) => limited(limit, "more", "over"),
            Need::AtMost(limit) => limited(limit, "less", "under"),
        }
    }

    /// "row needs 11 more from 2 halves"
    fn shortfall(&self, board: &Board, sum: usize) -> String {
        let sum = &self.sums[sum];
        let (so_far, blanks) = (sum.so_far(board), sum.blanks(board).count());
        let more = if so_far > 0 { " more" } else { "" };
        format!("{} needs {}{more} from {blanks} halves", self.noun(sum), sum.total - so_far)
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
