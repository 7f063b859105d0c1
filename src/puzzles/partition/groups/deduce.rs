//! The two techniques: the only group for a square, and the group that would strand one.

use std::ops::RangeInclusive;

use super::{Goal, Groups};
use crate::{
    board::{Board, Squares},
    engine::{Level, Reasoning, Trail},
    num::properties::is_prime,
    puzzles::partition::{field::Field, position::Position},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const ONLY_PARTNER: Technique = Technique::plain("only-partner");
pub const ONLY_GROUP: Technique = Technique::plain("only-group");
pub const WOULD_STRAND: Technique = Technique::hard("would-strand");

/// `square` must go in `group`.
pub struct Why {
    pub square: usize,
    pub group: Squares,
    pub because: Because,
}

pub enum Because {
    /// It has no other, among these free squares.
    OnlyWay { free: Squares },
    /// Its one other way would leave `stranded` with none.
    WouldStrand { other: Squares, stranded: usize },
}

/// Every connected set of squares of a size that a group may have.
pub struct Shapes(Vec<(Squares, Vec<usize>)>);

impl Shapes {
    pub fn new(field: &Field, sizes: &RangeInclusive<usize>) -> Self {
        let mut shapes = Vec::new();
        let mut of_size: Vec<Squares> = field.grid.cells().map(Squares::only).collect();
        for size in 1..=*sizes.end() {
            if size > 1 {
                let grown = |&shape: &Squares| {
                    field.beside(shape).iter().map(move |square| shape.with(square))
                };
                of_size = of_size.iter().flat_map(grown).collect();
                of_size.sort_unstable();
                of_size.dedup();
            }
            if sizes.contains(&size) {
                shapes.extend(of_size.iter().map(|&shape| (shape, shape.iter().collect())));
            }
        }
        Self(shapes)
    }

    pub fn iter(&self) -> impl Iterator<Item = Squares> {
        self.0.iter().map(|&(shape, _)| shape)
    }

    pub fn meeting(&self, goal: Goal<i64>, values: &[i64]) -> Vec<Squares> {
        let meets = |squares: &[usize]| {
            let mut values = squares.iter().map(|&square| values[square]);
            match goal {
                Goal::Equal => {
                    values.next().is_some_and(|first| values.all(|value| value == first))
                }
                Goal::Sum(target) => values.sum::<i64>() == target,
                Goal::Product(target) => values.fold(1, i64::saturating_mul) == target,
                Goal::PrimeSum => is_prime(values.sum()),
            }
        };
        self.0.iter().filter(|(_, squares)| meets(squares)).map(|&(shape, _)| shape).collect()
    }
}

/// Each group that is the only one for some of its squares, with those squares.
pub fn only_ways(position: &Position) -> Vec<(Squares, Squares)> {
    let forced = Squares::in_just_one(position.ways.iter().copied());
    let ways = position.ways.iter().filter(|&&way| way.meets(forced) && position.is_new(way));
    ways.map(|&way| (way, way & forced)).collect()
}

/// Makes at once every group that is the only one for a square, and says how many there were.
pub fn take_round(position: &mut Position) -> usize {
    let round = only_ways(position);
    position.finish(Squares::union(round.iter().map(|&(group, _)| group)));
    round.len()
}

/// The squares with two ways, one of which cuts into every way of some other square. That square
/// would be left out, so the first must take its other way. The fewer ways to check, the sooner.
pub fn strandings(position: &Position) -> Vec<Why> {
    let mut found = Vec::new();
    for square in position.free.iter() {
        let mut ways = position.ways_over(square);
        let (Some(first), Some(second), None) = (ways.next(), ways.next(), ways.next()) else {
            continue;
        };
        for (group, other) in [(first, second), (second, first)] {
            let reached =
                Squares::union(position.ways.iter().copied().filter(|way| !way.meets(other)));
            let left_out = (position.free - other - reached).iter();
            let plainest =
                left_out.map(|stranded| (position.ways_over(stranded).count(), stranded)).min();
            if let Some((ways, stranded)) = plainest
                && position.is_new(group)
            {
                found.push((
                    ways,
                    Why { square, group, because: Because::WouldStrand { other, stranded } },
                ));
            }
        }
    }
    found.sort_by_key(|&(ways, _)| ways);
    found.into_iter().map(|(_, why)| why).collect()
}

impl<Data: Send + Sync + 'static> Reasoning for Groups<Data> {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let position = Position::of(&self.field, &self.ways, board);
        let mut offer = |technique, why: Why| {
            found(Deduction { technique, edits: self.field.join(why.group), why })
        };
        // A square with little room round it is the quickest to check.
        let room = |square| {
            let near = self.field.beside(Squares::only(square)) & position.free;
            let further = if self.is_pairs() {
                Squares::NONE
            } else {
                self.field.beside(near) & position.free
            };
            (near.count(), further.count(), square)
        };
        let mut plain: Vec<_> = only_ways(&position)
            .into_iter()
            .filter_map(|(group, squares)| Some((squares.iter().map(room).min()?, group)))
            .collect();
        plain.sort_unstable();
        for ((.., square), group) in plain {
            let technique = if self.is_pairs() { &ONLY_PARTNER } else { &ONLY_GROUP };
            offer(
                technique,
                Why { square, group, because: Because::OnlyWay { free: position.free } },
            )?;
        }
        // A grid with one pairing always has a square with one partner, so pairs need no more.
        if !self.is_pairs() {
            for why in strandings(&position) {
                offer(&WOULD_STRAND, why)?;
            }
        }
        NO_MORE
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(&deduction.why)
    }

    fn grade(&self, trail: &Trail) -> Option<Level> {
        if !self.is_pairs() {
            return Some(Level::of_hard_steps(trail.hard_steps()));
        }
        let mut position = Position::start(&self.field, self.ways.clone());
        // Pairs have no hard step, so each further round that they need is one level more.
        let rounds = Level::ALL.into_iter().take_while(|_| take_round(&mut position) > 0);
        rounds.last()
    }
}
