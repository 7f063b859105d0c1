//! Edition 0's loop of ratios. Its codes depend on every random number that is drawn here.

use num_integer::Integer;

use super::{
    Data, EquationLoop, Settings,
    card::{Amount, Card},
};
use crate::{
    engine::{Level, Puzzle},
    num::{Num, Op},
    rng::Rng,
};

pub fn equation_loop(settings: &Settings, rng: &mut Rng) -> Option<EquationLoop> {
    let size = settings.size;
    let (circles, mut cards) =
        (0..20).find_map(|_| ring(size, rng).filter(|(_, cards)| is_varied(cards)))?;
    let wanted =
        if settings.level == Level::Challenge { size / 2 } else { settings.level.of([1, 2, 3]) };
    let mut shown: Vec<Option<Amount>> = circles.iter().copied().map(Some).collect();
    let is_worth_hiding = |circle: usize| {
        let before = (circle + size - 1) % size;
        order_matters(circles[before], cards[before], cards[circle])
    };
    // Taking every other circle first leaves room for the most blanks.
    let first = rng.below(size);
    let order = match settings.level {
        Level::Challenge => Vec::from_iter(
            (0..size).step_by(2).chain((1..size).step_by(2)).map(|circle| (first + circle) % size),
        ),
        _ => rng.shuffled(0..size),
    };
    let mut blanks = 0;
    for circle in order.into_iter().filter(|&circle| is_worth_hiding(circle)) {
        if blanks < wanted
            && shown[(circle + 1) % size].is_some()
            && shown[(circle + size - 1) % size].is_some()
        {
            shown[circle] = None;
            blanks += 1;
        }
    }
    if blanks < wanted.min(3) {
        return None;
    }
    rng.shuffle(&mut cards);
    EquationLoop::new(Data::of(&shown, cards)).ok()
}

/// In a circle.
const LARGEST: i64 = 60;
/// To add or take away.
const LARGEST_CHANGE: i64 = 9;

/// Circles that all differ, and the different cards that lead from each to the next.
fn ring(size: usize, rng: &mut Rng) -> Option<(Vec<Amount>, Vec<Card>)> {
    let (sides, times) = (rng.shuffled(2..=7), rng.range(1..=6));
    let start = Amount::Ratio([sides[0] * times, sides[1] * times]);
    let (mut circles, mut cards, mut here) = (vec![start], Vec::<Card>::new(), start);
    while cards.len() + 1 < size {
        let is_last = cards.len() + 2 == size;
        // Cards of the two sorts mostly take turns, since two of one sort work in either order.
        let scales =
            cards.last().map_or(rng.chance(1, 2), |&last| is_scaling(last) == rng.chance(1, 8));
        let offered = if scales { scalings(here, rng) } else { changes(rng) };
        let mut unused = offered.into_iter().filter(|card| !cards.contains(card));
        let (card, made, home) = unused.find_map(|card| {
            let made = card.apply(here)?;
            if !suits(made, here) || circles.contains(&made) {
                return None;
            }
            if is_last {
                let is_new = |home: &Card| *home != card && !cards.contains(home);
                return Some((card, made, Some(ways_home(made, start).find(is_new)?)));
            }
            let can_go_on = scales || scalings_of(made).any(|next| leads_on(next, made));
            can_go_on.then_some((card, made, None))
        })?;
        cards.push(card);
        cards.extend(home);
        circles.push(made);
        here = made;
    }
    Some((circles, cards))
}

fn leads_on(card: Card, from: Amount) -> bool {
    card.apply(from).is_some_and(|made| suits(made, from))
}

/// Small enough, and not far from a simple ratio.
fn suits(made: Amount, from: Amount) -> bool {
    let Amount::Ratio([left, right]) = made else { return false };
    let [low, high] = [left.min(right), left.max(right)].map(|part| part / left.gcd(&right));
    low < high && high <= (4 * low).min(9) && made != from && left.max(right) <= LARGEST
}

fn changes(rng: &mut Rng) -> Vec<Card> {
    let amounts =
        (1..=LARGEST_CHANGE).flat_map(|by| [Op::Add, Op::Subtract].map(|op| (op, Num::whole(by))));
    rng.shuffled(amounts.flat_map(|(op, by)| [0, 1].map(|side| Card::Side(side, op, by))))
}

/// In a random order, but with one sort first, so that a sort with few cards is as likely.
fn scalings(from: Amount, rng: &mut Rng) -> Vec<Card> {
    let mut cards = rng.shuffled(scalings_of(from));
    let favoured = rng.below(6);
    cards.sort_by_key(|card| match card {
        Card::All(Op::Multiply, _) => favoured != 0,
        Card::All(..) => favoured != 1,
        Card::Simplify => favoured != 2,
        Card::ScaleTo(..) => favoured != 3,
        _ => favoured < 4,
    });
    cards
}

fn scalings_of(from: Amount) -> impl Iterator<Item = Card> {
    let plain =
        (2..=6).flat_map(|by| [Op::Multiply, Op::Divide].map(|op| Card::All(op, Num::whole(by))));
    let lowest = Card::Simplify.apply(from).into_iter().flat_map(|lowest| {
        let [left, right] = [0, 1].map(|side| lowest.parts()[side]);
        let resized = move |times| {
            [
                Card::Share((left + right) * times),
                Card::ScaleTo(0, left * times),
                Card::ScaleTo(1, right * times),
            ]
        };
        [Card::Simplify].into_iter().chain((2..=12).flat_map(resized))
    });
    plain.chain(lowest)
}

fn ways_home(from: Amount, home: Amount) -> impl Iterator<Item = Card> {
    let changes = (0..from.parts().len()).filter_map(move |side| {
        let change = home.parts()[side] - from.parts()[side];
        let (op, by) = (if change > 0 { Op::Add } else { Op::Subtract }, Num::whole(change.abs()));
        let card = Card::Side(side, op, by);
        (change.abs() <= LARGEST_CHANGE).then_some(card)
    });
    let cards = scalings_of(from).chain(changes);
    cards.filter(move |&card| card.apply(from) == Some(home) && suits(home, from))
}

/// A loop has both sorts of card. One of ratios both shares an amount and scales a ratio.
fn is_varied(cards: &[Card]) -> bool {
    let scalings = cards.iter().filter(|&&card| is_scaling(card)).count();
    let shares = cards.iter().filter(|card| matches!(card, Card::Share(_))).count();
    (2..cards.len()).contains(&scalings) && (1..scalings).contains(&shares)
}

/// One card of each sort, which the wrong way round would miss, but stay within the year.
fn order_matters(from: Amount, first: Card, second: Card) -> bool {
    let [right, wrong] =
        [[first, second], [second, first]].map(|[one, other]| other.apply(one.apply(from)?));
    let is_small = |wrong: Amount| wrong.parts().iter().all(|&part| part <= 999_999);
    is_scaling(first) != is_scaling(second)
        && wrong != right
        && [second.apply(from), wrong].into_iter().flatten().all(is_small)
}

/// Multiplies or divides in some way, rather than adds or takes away.
fn is_scaling(card: Card) -> bool {
    !matches!(card, Card::All(Op::Add | Op::Subtract, _) | Card::Side(..))
}
