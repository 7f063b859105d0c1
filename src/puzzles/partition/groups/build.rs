//! Filling a grid with groups whose decoys call for a level's reasoning.

use std::ops::RangeInclusive;

use super::{
    Goal,
    deduce::{Shapes, strandings, take_round},
};
use crate::{
    board::{Grid, Squares},
    engine::Level,
    puzzles::partition::{
        climb::{Trial, climb, hard_steps, tiling},
        field::Field,
        position::Position,
    },
    rng::Rng,
};

pub struct Brief {
    pub grid: Grid,
    pub level: Level,
    pub goal: Goal<i64>,
    pub sizes: RangeInclusive<usize>,
}

pub struct Filled {
    pub groups: Vec<Squares>,
    /// One for each square.
    pub values: Vec<i64>,
}

impl Brief {
    /// `numbers(size, rng)` gives the values of one group that meets the goal.
    pub fn fill(
        &self,
        rng: &mut Rng,
        numbers: impl Fn(usize, &mut Rng) -> Option<Vec<i64>>,
    ) -> Option<Filled> {
        self.fill_by_place(&Vec::from_iter(self.sizes.clone()), rng, |group, rng| {
            numbers(group.count(), rng)
        })
    }

    /// As [`Self::fill`], with groups of only these sizes, whose values may depend on where they lie.
    pub fn fill_by_place(
        &self,
        sizes: &[usize],
        rng: &mut Rng,
        numbers: impl Fn(Squares, &mut Rng) -> Option<Vec<i64>>,
    ) -> Option<Filled> {
        self.fill_in_order(sizes, rng, |group, rng| {
            let mut numbers = numbers(group, rng)?;
            rng.shuffle(&mut numbers);
            Some(numbers)
        })
    }

    /// As [`Self::fill_by_place`], with a value for each square of the group in turn.
    pub fn fill_in_order(
        &self,
        sizes: &[usize],
        rng: &mut Rng,
        numbers: impl Fn(Squares, &mut Rng) -> Option<Vec<i64>>,
    ) -> Option<Filled> {
        let field = Field::new(self.grid);
        let shapes = Shapes::new(&field, &self.sizes);
        let groups = tiling(&field, rng, |square, free, rng| {
            let mut fitting: Vec<Squares> = shapes
                .iter()
                .filter(|&shape| {
                    shape.contains(square) && free.covers(shape) && sizes.contains(&shape.count())
                })
                .collect();
            // Large shapes far outnumber small ones, so the size is chosen first.
            let size = rng.pick(sizes)?;
            if fitting.iter().any(|shape| shape.count() == size) {
                fitting.retain(|shape| shape.count() == size);
            }
            rng.pick(&fitting)
        })?;
        let write = |values: &mut Vec<i64>, group: usize, rng: &mut Rng| {
            let numbers = numbers(groups[group], rng)?;
            for (square, number) in groups[group].iter().zip(numbers) {
                values[square] = number;
            }
            Some(())
        };
        let least_ways = groups.len() + groups.len() / self.level.of([3, 2, 2]);
        let try_out = |values: &Vec<i64>| {
            let ways = shapes.meeting(self.goal, values);
            Trial {
                missing_decoys: least_ways.saturating_sub(ways.len()),
                ..self.solve(Position::start(&field, ways))
            }
        };
        let values = climb(&groups, vec![0; self.grid.area()], self.depths(), rng, write, try_out)?;
        Some(Filled { groups, values })
    }

    fn is_pairs(&self) -> bool {
        self.sizes == (2..=2)
    }

    fn depths(&self) -> RangeInclusive<usize> {
        match self.level {
            // Three rounds would be slight on the largest grid.
            Level::Challenge if self.is_pairs() => (self.grid.area() / 12).max(2)..=usize::MAX,
            level => hard_steps(level),
        }
    }

    fn solve(&self, mut position: Position) -> Trial {
        if !self.is_pairs() {
            return Trial::of(position, self.level, take_round, |position, offer| {
                strandings(position).iter().try_for_each(|why| offer(why.group))
            });
        }
        let footholds = take_round(&mut position);
        let mut depth = 0;
        while take_round(&mut position) > 0 {
            depth += 1;
        }
        Trial { stuck: position.free, depth, footholds, missing_decoys: 0 }
    }
}
