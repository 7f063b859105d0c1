//! Carving a route with its dead ends, and dealing numbers over it.
//!
//! The open cells form a tree, so there is one route and each branch off it is a dead end. They get
//! the numbers that keep the rule, and every other cell gets a near miss.

use std::collections::HashSet;

use super::{Data, Settings, focused, numbers};
use crate::{
    board::Grid,
    engine::{Choices, Recipe},
    num::{Exact, Num},
    rng::Rng,
};

const CARVINGS: usize = 300;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let least = recipe.level.of([4, 5, 6]);
    if recipe.skills.focus.is_some_and(|focus| focused::has_long_numbers(focus, recipe.year)) {
        return Some(Choices::of(least..=6, least));
    }
    Some(Choices::of(least..=7, if recipe.year <= 2 { least } else { least + 1 }))
}

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let tree = (0..CARVINGS).find_map(|_| Tree::carve(grid, settings.level.of([0, 2, 4]), rng))?;
    let (rule, stock) = numbers::stock(settings, rng)?;
    let mut stock = rng.shuffled(stock.into_iter().map(Num::as_stored));
    let mut seen = HashSet::new();
    stock.retain(|number| seen.insert(number.to_string()));
    // Those that fit, those that are too large for a band, and the other decoys.
    let mut piles: [Vec<Num>; 3] = Default::default();
    for number in stock {
        let is_too_large = rule.band().is_some_and(|[low, _]| number.value > low);
        piles[pile_for(rule.holds(number), is_too_large)].push(number);
    }
    let from_above = if piles[1].is_empty() { vec![false; grid.area()] } else { sides(grid, rng) };
    let wanted =
        Vec::from_iter(grid.cells().map(|cell| pile_for(tree.open[cell], from_above[cell])));
    even_out(&mut piles, &wanted);
    let mut numbers: Vec<Num> = Vec::new();
    for cell in grid.cells() {
        let pile = &mut piles[wanted[cell]];
        // Two ways on from one cell should not show the same number.
        let near = grid.beside(cell).flat_map(|next| grid.beside(next).chain([next]));
        let near: Vec<Num> = near.filter_map(|other| numbers.get(other).copied()).collect();
        let is_new =
            |number: &Num| !near.iter().any(|other| other == number && other.form == number.form);
        let place = pile.iter().position(is_new).unwrap_or(0);
        numbers.push(*pile.get(place)?);
        pile[place..].rotate_left(1);
    }
    let start = grid.place(*tree.route.first()?);
    let finish = grid.place(*tree.route.last()?);
    Some(Data { grid: grid.rows_of(|cell| numbers[cell]), start, finish, rule })
}

fn pile_for(fits: bool, is_too_large: bool) -> usize {
    if fits { 0 } else { 2 - usize::from(is_too_large) }
}

/// Cuts the piles down until each number of every pile comes about as often, so that how often a
/// number comes says nothing of whether it fits.
fn even_out(piles: &mut [Vec<Num>; 3], wanted: &[usize]) {
    let cells = [0, 1, 2].map(|pile| wanted.iter().filter(|&&other| other == pile).count() as i64);
    let repeats = |pile: usize| Exact::new(cells[pile], piles[pile].len().max(1) as i64);
    let most_repeats = (0..3).map(repeats).fold(Exact::ONE, Exact::max);
    for (pile, cells) in piles.iter_mut().zip(cells) {
        pile.truncate((Exact::from(cells) / most_repeats).round().to_integer().max(1) as usize);
    }
}

/// Which cells would take a decoy from above a band, and not from below it.
///
/// The ways on from a cell are all of one colour on a chessboard. Each colour leans to its own
/// side, by just enough that the way on is as often the largest, the middle or the smallest.
fn sides(grid: Grid, rng: &mut Rng) -> Vec<bool> {
    let high_colour = rng.below(2);
    let colour = |cell| grid.place(cell).iter().sum::<usize>() % 2;
    grid.cells().map(|cell| (colour(cell) == high_colour) == rng.chance(4, 5)).collect()
}

/// Open cells, each of which touched only one other when it was added, so that there is no loop.
struct Tree {
    grid: Grid,
    open: Vec<bool>,
    route: Vec<usize>,
}

impl Tree {
    /// A winding route from the left side to the right.
    fn carve(grid: Grid, dead_ends: usize, rng: &mut Rng) -> Option<Self> {
        let mut head = grid.cell(rng.below(grid.rows), 0);
        let mut tree = Self { grid, open: vec![false; grid.area()], route: Vec::new() };
        let shortest = if dead_ends == 0 { 2 * grid.cols - 1 } else { 3 * grid.cols / 2 + 1 };
        loop {
            tree.open[head] = true;
            tree.route.push(head);
            if grid.place(head)[1] == grid.cols - 1 && tree.route.len() >= shortest {
                break;
            }
            head = tree.onward(head, rng)?;
        }
        // Nobody turns aside with the finish one step away.
        let forks = rng.shuffled(tree.route[..tree.route.len() - 2].to_vec());
        let dug = forks.into_iter().filter(|&fork| tree.dig(fork, rng)).take(dead_ends).count();
        (dug == dead_ends).then_some(tree)
    }

    /// Adds a dead end of two or three cells, if there is room.
    fn dig(&mut self, fork: usize, rng: &mut Rng) -> bool {
        let Some(first) = self.onward(fork, rng) else { return false };
        self.open[first] = true;
        let Some(second) = self.onward(first, rng) else {
            self.open[first] = false;
            return false;
        };
        self.open[second] = true;
        if let Some(third) = self.onward(second, rng)
            && rng.chance(1, 2)
        {
            self.open[third] = true;
        }
        true
    }

    fn onward(&self, from: usize, rng: &mut Rng) -> Option<usize> {
        let is_clear = |&next: &usize| {
            !self.open[next] && self.grid.beside(next).all(|side| side == from || !self.open[side])
        };
        let mut clear = self.grid.beside(from).filter(is_clear);
        clear.nth(rng.below(clear.clone().count()))
    }
}
