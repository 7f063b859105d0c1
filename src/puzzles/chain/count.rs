//! Counting the orders in which a hand can be laid.
//!
//! An order is a path through every card, so the search is depth first and could be very long.
//! Three things cut it short: a test of parity before it starts, a test that every card left can
//! still be reached and passed through, and a memory of the positions that have already failed.

use std::collections::HashSet;

use super::hand::Hand;
use crate::{
    board::{Bits, Board},
    laws::{Count, Effort},
    refusal::Result,
};

/// A further test of the last three cards, made at every second place.
pub type TrioTest<'a> = &'a dyn Fn([usize; 3]) -> bool;

/// `may_follow(a, b)` says whether card `b` may lie straight after card `a`.
pub fn orders(
    hand: Hand,
    may_follow: impl Fn(usize, usize) -> bool,
    trio_test: Option<TrioTest>,
    effort: &mut Effort,
) -> Result<Count<Board>> {
    let cards = Bits::below(hand.size());
    let others = |card| (cards - Bits::only(card)).iter();
    let followers: Vec<Bits> =
        cards.iter().map(|a| others(a).filter(|&b| may_follow(a, b)).collect()).collect();
    let beside = cards
        .iter()
        .map(|a| followers[a] | others(a).filter(|&b| followers[b].contains(a)).collect());
    let mut search = Search {
        end: hand.end(),
        beside: beside.collect(),
        followers,
        trio_test,
        order: vec![hand.first()],
        failed: HashSet::new(),
        found: Count::None,
        effort,
    };
    if !search.is_lopsided(hand) {
        search.extend(hand.first(), cards - Bits::only(hand.first()))?;
    }
    Ok(search.found)
}

/// As [`orders`], for a hand with spares. Any card may be left over, so nothing can be cut short.
pub fn selections(
    hand: Hand,
    may_follow: &dyn Fn(usize, usize) -> bool,
    effort: &mut Effort,
) -> Result<Count<Board>> {
    let mut found = Count::None;
    let mut open = vec![vec![hand.first()]];
    while let Some(order) = open.pop().filter(|_| !found.is_many()) {
        effort.spend(50 + 4 * hand.size())?;
        let nexts = match (hand.places() - order.len(), hand.end()) {
            (0, _) => {
                found.add(Board::of_picks(order));
                continue;
            }
            (1, Some(end)) => end..end + 1,
            _ => 0..hand.loose,
        };
        let fits =
            |next: &usize| !order.contains(next) && may_follow(order[order.len() - 1], *next);
        open.extend(nexts.filter(fits).map(|next| [&order[..], &[next]].concat()));
    }
    Ok(found)
}

struct Search<'a, 'b> {
    end: Option<usize>,
    followers: Vec<Bits>,
    /// The cards that may lie on either side of each.
    beside: Vec<Bits>,
    trio_test: Option<TrioTest<'a>>,
    order: Vec<usize>,
    /// Positions that lead nowhere: the cards left, the last card, and the first of an open trio.
    failed: HashSet<(Bits, usize, Option<usize>)>,
    found: Count<Board>,
    effort: &'b mut Effort,
}

impl Search<'_, '_> {
    /// Whether the order so far can be finished.
    fn extend(&mut self, last: usize, left: Bits) -> Result<bool> {
        if left.is_empty() {
            self.found.add(Board::of_picks(self.order.iter().copied()));
            return Ok(true);
        }
        self.effort.spend(50 + 2 * left.count())?;
        let laid = self.order.len();
        let opener =
            (self.trio_test.is_some() && laid.is_multiple_of(2)).then(|| self.order[laid - 2]);
        if self.is_hopeless(last, left) || self.failed.contains(&(left, last, opener)) {
            return Ok(false);
        }
        let mut nexts: Vec<usize> = (self.followers[last] & left).iter().collect();
        nexts.retain(|&next| self.end != Some(next) || left.count() == 1);
        nexts.retain(|&next| {
            self.trio_test.zip(opener).is_none_or(|(test, opener)| test([opener, last, next]))
        });
        // Where there are many orders, awkward cards first finds two of them soonest.
        nexts.sort_by_key(|&next| (self.followers[next] & left).count());
        let mut finishes = false;
        for next in nexts {
            if self.found.is_many() {
                break;
            }
            self.order.push(next);
            finishes |= self.extend(next, left - Bits::only(next))?;
            self.order.pop();
        }
        if !finishes {
            self.failed.insert((left, last, opener));
        }
        Ok(finishes)
    }

    /// Two sorts of card have to take turns, as odds and evens do in prime sums, and their numbers
    /// do not allow it.
    fn is_lopsided(&self, hand: Hand) -> bool {
        let next_to =
            |cards: Bits| cards.iter().fold(Bits::NONE, |next, card| next | self.beside[card]);
        let own =
            (0..hand.size()).fold(Bits::only(hand.first()), |own, _| own | next_to(next_to(own)));
        let end_is_misplaced =
            self.end.is_some_and(|end| own.contains(end) == hand.size().is_multiple_of(2));
        (own & next_to(own)).is_empty()
            && (own.count() != hand.size().div_ceil(2) || end_is_misplaced)
    }

    /// Some card is out of reach, or two would each have to be the last.
    fn is_hopeless(&self, last: usize, left: Bits) -> bool {
        let mut unreached = left;
        let mut frontier = Bits::only(last);
        while !frontier.is_empty() {
            frontier = frontier.iter().fold(Bits::NONE, |next, card| next | self.followers[card])
                & unreached;
            unreached -= frontier;
        }
        let in_play = left | Bits::only(last);
        let must_be_last =
            |&card: &usize| self.end == Some(card) || (self.beside[card] & in_play).count() < 2;
        !unreached.is_empty() || left.iter().filter(must_be_last).count() > 1
    }
}
