//! Edition 1's builder, in which how often a number came could show the way. Its codes depend on
//! every random number that is drawn here.

mod bands;
pub mod numbers;

use super::{Data, Settings};
use crate::{board::Grid, num::Num, rng::Rng};

const CARVINGS: usize = 300;

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let tree = (0..CARVINGS).find_map(|_| Tree::carve(grid, settings.level.of([0, 2, 4]), rng))?;
    let (rule, stock) = numbers::stock(settings, rng)?;
    let stock = rng.shuffled(stock.into_iter().map(Num::as_stored));
    let (mut fitting, decoys): (Vec<Num>, Vec<Num>) =
        stock.into_iter().partition(|&number| rule.holds(number));
    let (mut too_large, mut decoys): (Vec<Num>, Vec<Num>) = decoys
        .into_iter()
        .partition(|number| rule.band().is_some_and(|[low, _]| number.value > low));
    let from_above = if too_large.is_empty() { vec![false; grid.area()] } else { sides(grid, rng) };
    let mut numbers: Vec<Num> = Vec::new();
    for cell in grid.cells() {
        let pile = match (tree.open[cell], from_above[cell]) {
            (true, _) => &mut fitting,
            (false, true) => &mut too_large,
            (false, false) => &mut decoys,
        };
        // Two ways on from one cell should not show the same number.
        let near = grid.beside(cell).flat_map(|next| grid.beside(next).chain([next]));
        let near: Vec<Num> = near.filter_map(|other| numbers.get(other).copied()).collect();
        let is_new =
            |number: &Num| !near.iter().any(|other| other == number && other.form == number.form);
        let place = pile.iter().position(is_new).unwrap_or(0);
        numbers.push(*pile.get(place)?);
        pile[place..].rotate_left(1);
    }
    let (start, finish) = (grid.place(*tree.route.first()?), grid.place(*tree.route.last()?));
    Some(Data { grid: grid.rows_of(|cell| numbers[cell]), start, finish, rule })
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
pub struct Tree {
    grid: Grid,
    pub open: Vec<bool>,
    pub route: Vec<usize>,
}

impl Tree {
    /// A winding route from the left side to the right.
    pub fn carve(grid: Grid, dead_ends: usize, rng: &mut Rng) -> Option<Self> {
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
