//! Making a loop of the four operations.
//!
//! It wanders from a number with the year's cards, and looks for one more card that leads home.
//! Circles are then rubbed out, never two together, and only where the order of the cards on either
//! side matters: otherwise those two could be swapped for a second solution.

use super::{
    Circles, Data, EquationLoop, Settings,
    card::{Amount, Card},
};
use crate::{
    curriculum::{largest_number, skills::Tables, tables},
    engine::{Choices, Edition, Level, Puzzle, Recipe, Setting},
    num::{Num, Op},
    rng::Rng,
};

pub const BLANKS: Setting =
    Setting::new("blanks", "Empty circles", empty_circles).since(Edition::Two);

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    // Three blanks that do not touch need six circles. So do powers of ten, or up and down would settle them.
    let least =
        if recipe.mode_as::<Circles>() == Circles::Tens { 6 } else { recipe.level.of([4, 4, 6]) };
    Some(Choices::of((least..=8).filter(|&size| size != 7), recipe.level.of([least, 6, 8])))
}

/// With every other circle empty there are only four steps, and all of one sort.
fn empty_circles(recipe: &Recipe) -> Option<Choices> {
    let is_plain = recipe.mode_as::<Circles>() == Circles::Numbers
        && recipe.year > 2
        && recipe.skills.is_none();
    let label = |blanks| if blanks == 0 { "Every other".into() } else { format!("{blanks}") };
    let choices = Choices::of([0, 3], if is_plain { 0 } else { 3 }).labelled(label);
    (recipe.level == Level::Challenge && recipe.size() == Some(8)).then_some(choices)
}

/// Which circles to leave blank, never two together.
pub fn blanks(&Settings { size, level, blanks, .. }: &Settings, rng: &mut Rng) -> Vec<bool> {
    let first = rng.below(size);
    let chosen = match level {
        Level::Easy => vec![0],
        Level::Standard => vec![0, 2 + rng.below(size - 3)],
        Level::Challenge => (0..size).step_by(2).take(blanks.unwrap_or(size)).collect(),
    };
    (0..size).map(|circle| chosen.contains(&((first + circle) % size))).collect()
}

pub fn equation_loop(settings: &Settings, rng: &mut Rng) -> Option<EquationLoop> {
    let size = settings.size;
    let deck = Deck::new(settings);
    let (circles, mut cards) =
        (0..20).find_map(|_| deck.ring(size, rng).filter(|(_, cards)| deck.is_varied(cards)))?;
    let wanted = if settings.level == Level::Challenge {
        settings.blanks.unwrap_or(size / 2)
    } else {
        settings.level.of([1, 2, 3])
    };
    let mut shown: Vec<Option<Amount>> = circles.iter().copied().map(Some).collect();
    let is_worth_hiding = |circle: usize| {
        let before = (circle + size - 1) % size;
        deck.order_matters(circles[before], cards[before], cards[circle])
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

/// The cards and the numbers that suit a mode and a year.
struct Deck {
    year: u8,
    /// In a circle.
    largest: i64,
    /// To add or take away.
    largest_change: i64,
    tables: Option<Tables>,
    /// To multiply or divide by.
    factors: Vec<i64>,
}

impl Deck {
    fn new(settings: &Settings) -> Self {
        let chosen = settings.skills.tables;
        let factors = match chosen {
            Some(chosen) => chosen.list(),
            None => tables(settings.year).to_vec(),
        };
        let (largest, largest_change) = match settings.year {
            // A change must be able to reach from one multiple to another.
            year if chosen.is_some() => (largest_number(year).min(144), 30),
            2 => (50, 12),
            3 => (96, 25),
            4 => (144, 40),
            5 => (240, 60),
            _ => (400, 99),
        };
        Self { year: settings.year, largest, largest_change, tables: chosen, factors }
    }

    /// Circles that all differ, and the different cards that lead from each to the next.
    fn ring(&self, size: usize, rng: &mut Rng) -> Option<(Vec<Amount>, Vec<Card>)> {
        let start = Amount::Number(rng.range(2..=12) * rng.pick(&[1, 1, 2, 3, 4])?);
        let mut circles = vec![start];
        let mut cards = Vec::<Card>::new();
        let mut here = start;
        while cards.len() + 1 < size {
            let is_last = cards.len() + 2 == size;
            // Cards of the two sorts mostly take turns, since two of one sort work in either order.
            let scales =
                cards.last().map_or(rng.chance(1, 2), |&last| is_scaling(last) == rng.chance(1, 8));
            let offered = if scales { self.scalings(rng) } else { self.changes(rng) };
            let mut unused = offered.into_iter().filter(|card| self.may_add(*card, &cards));
            let (card, made, home) = unused.find_map(|card| {
                let made = card.apply(here)?;
                if !self.suits(made, card, here) || circles.contains(&made) {
                    return None;
                }
                if is_last {
                    let is_new =
                        |home: &Card| self.may_add(*home, &[card]) && self.may_add(*home, &cards);
                    return Some((card, made, Some(self.ways_home(made, start).find(is_new)?)));
                }
                let can_go_on =
                    scales || self.every_scaling().any(|next| self.leads_on(next, made));
                can_go_on.then_some((card, made, None))
            })?;
            cards.push(card);
            cards.extend(home);
            circles.push(made);
            here = made;
        }
        Some((circles, cards))
    }

    /// One table has only two cards, so those may come again.
    fn may_add(&self, card: Card, cards: &[Card]) -> bool {
        !cards.contains(&card) || self.tables.is_some() && is_scaling(card)
    }

    fn leads_on(&self, card: Card, from: Amount) -> bool {
        card.apply(from).is_some_and(|made| self.suits(made, card, from))
    }

    /// Small enough, and within the year's tables.
    fn suits(&self, made: Amount, card: Card, from: Amount) -> bool {
        let is_known = match (made, card) {
            (Amount::Number(made), Card::All(Op::Multiply | Op::Divide, _)) => {
                self.year > 4 && self.tables.is_none() || made.min(from.parts()[0]) <= 12
            }
            _ => true,
        };
        is_known
            && made != from
            && made != Amount::Number(1)
            && made.parts().iter().all(|&part| part <= self.largest)
    }

    fn changes(&self, rng: &mut Rng) -> Vec<Card> {
        let amounts = (1..=self.largest_change)
            .flat_map(|by| [Op::Add, Op::Subtract].map(|op| (op, Num::whole(by))));
        rng.shuffled(amounts.map(|(op, by)| Card::All(op, by)))
    }

    /// In a random order, with those of one sign first.
    fn scalings(&self, rng: &mut Rng) -> Vec<Card> {
        let mut cards = rng.shuffled(self.every_scaling());
        let favoured = [Op::Multiply, Op::Divide][rng.below(2)];
        cards.sort_by_key(|card| !matches!(*card, Card::All(op, _) if op == favoured));
        cards
    }

    fn every_scaling(&self) -> impl Iterator<Item = Card> {
        self.factors
            .iter()
            .flat_map(|&by| [Op::Multiply, Op::Divide].map(|op| Card::All(op, Num::whole(by))))
    }

    fn ways_home(&self, from: Amount, home: Amount) -> impl Iterator<Item = Card> {
        let change = home.parts()[0] - from.parts()[0];
        let op = if change > 0 { Op::Add } else { Op::Subtract };
        let changing =
            (change.abs() <= self.largest_change).then(|| Card::All(op, Num::whole(change.abs())));
        let cards = self.every_scaling().chain(changing);
        cards.filter(move |&card| card.apply(from) == Some(home) && self.suits(home, card, from))
    }

    /// A loop has both sorts of card.
    fn is_varied(&self, cards: &[Card]) -> bool {
        let scalings = cards.iter().filter(|&&card| is_scaling(card)).count();
        (2..cards.len()).contains(&scalings)
    }

    /// One card of each sort, which the wrong way round would miss, but stay within the year.
    fn order_matters(&self, from: Amount, first: Card, second: Card) -> bool {
        let [right, wrong] =
            [[first, second], [second, first]].map(|[one, other]| other.apply(one.apply(from)?));
        let is_small =
            |wrong: Amount| wrong.parts().iter().all(|&part| part <= largest_number(self.year));
        is_scaling(first) != is_scaling(second)
            && wrong != right
            && [second.apply(from), wrong].into_iter().flatten().all(is_small)
    }
}

/// Multiplies or divides, rather than adds or takes away.
fn is_scaling(card: Card) -> bool {
    !matches!(card, Card::All(Op::Add | Op::Subtract, _))
}
