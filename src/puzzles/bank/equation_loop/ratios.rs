//! Making a loop of ratios, in which no card can be placed by finding its number in a circle.
//!
//! Cards that keep the ratio take turns with cards that multiply or divide one side. A card that
//! names a total or a part always names one that another given circle has too.

use num_integer::Integer;

use super::{
    Data, EquationLoop, Settings,
    build::blanks,
    card::{Amount, Card},
};
use crate::{
    engine::Puzzle,
    num::{Num, Op},
    rng::Rng,
};

const LARGEST_PART: i64 = 60;
const RINGS_TRIED: usize = 30;
const CARDS_TRIED: usize = 40;

pub fn equation_loop(settings: &Settings, rng: &mut Rng) -> Option<EquationLoop> {
    let size = settings.size;
    // The blanks are counted from the share and chosen first, so that they do not show where it is.
    let from_share = blanks(settings, rng);
    let ring = (0..RINGS_TRIED).find_map(|_| Ring::search(&from_share, rng))?;
    let circles = ring.circles.iter().zip(&ring.is_blank);
    let mut shown: Vec<_> = circles.map(|(&ratio, &blank)| (!blank).then_some(ratio)).collect();
    shown.rotate_left(rng.below(size));
    EquationLoop::new(Data::of(&shown, rng.shuffled(ring.cards))).ok()
}

/// Circles that all differ, and the different cards that lead from each to the next.
struct Ring {
    is_blank: Vec<bool>,
    /// The arrow that shares.
    share: usize,
    circles: Vec<Amount>,
    cards: Vec<Card>,
    tries_left: usize,
}

impl Ring {
    fn search(from_share: &[bool], rng: &mut Rng) -> Option<Self> {
        let sides = rng.shuffled(1..=7);
        let times = rng.range(2..=8);
        let start = Amount::Ratio([sides[0] * times, sides[1] * times]);
        let share = 1 + 2 * rng.below(from_share.len() / 2);
        let mut is_blank = from_share.to_vec();
        is_blank.rotate_right(share);
        let mut ring = Self {
            is_blank,
            share,
            circles: vec![start],
            cards: Vec::new(),
            tries_left: CARDS_TRIED,
        };
        (suits(start) && ring.extend(rng)).then_some(ring)
    }

    /// Adds cards until they lead home, going back from a dead end.
    fn extend(&mut self, rng: &mut Rng) -> bool {
        let arrow = self.cards.len();
        let mut ways: Vec<_> = self
            .offered()
            .into_iter()
            .filter_map(|card| Some((card, self.made_by(card)?)))
            .collect();
        rng.shuffle(&mut ways);
        // Trying only a few leaves tries for the arrows before this one.
        for (card, made) in ways.into_iter().take(4) {
            if self.tries_left == 0 {
                break;
            }
            self.tries_left -= 1;
            self.cards.push(card);
            if arrow + 1 == self.is_blank.len() {
                return true;
            }
            self.circles.push(made);
            if self.extend(rng) {
                return true;
            }
            self.circles.pop();
            self.cards.pop();
        }
        false
    }

    fn offered(&self) -> Vec<Card> {
        let arrow = self.cards.len();
        if arrow.is_multiple_of(2) {
            return scalings()
                .flat_map(|(op, by)| [0, 1].map(|side| Card::Side(side, op, by)))
                .collect();
        }
        // The last card leads to the first circle, which is then no decoy.
        let first = usize::from(arrow + 1 == self.is_blank.len());
        let decoys = (first..=arrow)
            .filter(|&circle| !self.is_blank[circle])
            .map(|circle| self.circles[circle].parts());
        if arrow == self.share {
            return decoys.map(|parts| Card::Share(parts[0] + parts[1])).collect();
        }
        let scaled = decoys.flat_map(|parts| [0, 1].map(|side| Card::ScaleTo(side, parts[side])));
        scalings().map(|(op, by)| Card::All(op, by)).chain([Card::Simplify]).chain(scaled).collect()
    }

    /// The next circle, if this card may come next.
    fn made_by(&self, card: Card) -> Option<Amount> {
        let arrow = self.cards.len();
        let size = self.is_blank.len();
        let home = self.circles[0];
        let made = card.apply(self.circles[arrow])?;
        let fits = if arrow + 1 == size {
            made == home
                && (!self.is_blank[0] || order_matters(self.circles[arrow], card, self.cards[0]))
        } else {
            // Where the last card keeps the ratio, the one before it must bring the ratio home.
            let must_match = arrow + 2 == size && size.is_multiple_of(2);
            (!must_match || Card::Simplify.apply(made) == Card::Simplify.apply(home))
                && suits(made)
                && !self.circles.contains(&made)
        };
        let is_settled = || {
            arrow == 0
                || !self.is_blank[arrow]
                || order_matters(self.circles[arrow - 1], self.cards[arrow - 1], card)
        };
        (fits && !self.cards.contains(&card) && is_settled()).then_some(made)
    }
}

fn order_matters(from: Amount, first: Card, second: Card) -> bool {
    let [right, wrong] =
        [[first, second], [second, first]].map(|[one, other]| other.apply(one.apply(from)?));
    right != wrong
}

fn scalings() -> impl Iterator<Item = (Op, Num)> {
    (2..=6).flat_map(|by| [Op::Multiply, Op::Divide].map(|op| (op, Num::whole(by))))
}

/// Small, unequal, and not far from a simple ratio.
fn suits(ratio: Amount) -> bool {
    let &[left, right] = ratio.parts() else { return false };
    left != right && left.max(right) <= LARGEST_PART.min(9 * left.gcd(&right))
}
