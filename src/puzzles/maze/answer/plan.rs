//! How junctions and paths join up. The paths down are numbered first, then those across.

use super::super::is_on;
use crate::board::{Board, Grid, Slot};

#[derive(Clone, Copy)]
pub struct FloorPlan {
    pub grid: Grid,
    /// The first junction. The path above it, which has the same number, is the way in.
    pub start: usize,
}

#[derive(Clone, Copy)]
pub struct Way {
    pub path: Slot,
    /// `None` for a way out of the maze.
    pub to: Option<usize>,
    pub direction: &'static str,
}

impl FloorPlan {
    pub fn paths_down(self) -> usize {
        self.grid.area() + self.grid.cols
    }

    pub fn paths(self) -> usize {
        self.paths_down() + self.grid.area() - self.grid.rows
    }

    pub fn ways(self, junction: usize) -> impl Iterator<Item = Way> {
        let right = self.paths_down() + junction - self.grid.place(junction)[0];
        let way = |path, down, across, direction| Way {
            path,
            to: self.grid.step(junction, down, across),
            direction,
        };
        let upright = [way(junction, -1, 0, "up"), way(junction + self.grid.cols, 1, 0, "down")];
        let level = [way(right - 1, 0, -1, "left"), way(right, 0, 1, "right")];
        let level = level.into_iter().filter(|way| way.to.is_some());
        upright.into_iter().filter(move |way| way.path != self.start).chain(level)
    }

    /// The ways out, along the top and then along the bottom, each with its letter.
    pub fn exits(self) -> impl Iterator<Item = (Slot, char)> {
        let outer = (0..self.grid.cols).chain(self.grid.area()..self.paths_down());
        outer.filter(move |&path| path != self.start).zip('A'..='Z')
    }

    /// Each junction that the chosen paths lead to from the start, with the way taken from it.
    pub fn trail(self, board: &Board) -> Vec<(usize, Option<Way>)> {
        let mut trail = Vec::<(usize, Option<Way>)>::new();
        let mut next = Some(self.start);
        while let Some(junction) = next {
            let is_new = |way: &Way| trail.iter().all(|&(passed, _)| way.to != Some(passed));
            let taken = self.ways(junction).find(|way| is_on(board, way.path) && is_new(way));
            trail.push((junction, taken));
            next = taken.and_then(|way| way.to);
        }
        trail
    }
}
