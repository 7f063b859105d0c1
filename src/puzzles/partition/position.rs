//! What the techniques work on: the ways to make a group that a board still leaves open.

use super::field::Field;
use crate::board::{Board, Squares};

#[derive(Clone)]
pub struct Position {
    /// The groups that keep the rule, cut through nothing that is joined, and are not yet made.
    pub ways: Vec<Squares>,
    /// The squares that are in no finished group.
    pub free: Squares,
    begun: Vec<Squares>,
}

impl Position {
    pub fn start(field: &Field, ways: Vec<Squares>) -> Self {
        Self { ways, free: field.all(), begun: Vec::new() }
    }

    pub fn of(field: &Field, ways: &[Squares], board: &Board) -> Self {
        let mut position = Self::start(field, ways.to_vec());
        for group in field.groups(board) {
            position.join(group);
        }
        position
    }

    pub fn join(&mut self, group: Squares) {
        let can_grow = self.ways.iter().any(|&way| way.covers(group) && way != group);
        if can_grow {
            self.keep_ways(|way| !way.cuts(group));
            self.begun.push(group);
        } else {
            self.finish(group);
        }
    }

    /// Takes squares that are whole groups out of play.
    pub fn finish(&mut self, squares: Squares) {
        self.keep_ways(|way| !way.meets(squares));
        self.free -= squares;
    }

    /// Whether joining these squares would add a link to the board.
    pub fn is_new(&self, group: Squares) -> bool {
        group.has_several() && !self.begun.contains(&group)
    }

    pub fn ways_over(&self, square: usize) -> impl Iterator<Item = Squares> {
        self.ways.iter().copied().filter(move |way| way.contains(square))
    }

    /// As `retain`, without its branch for each way, which the processor cannot predict.
    fn keep_ways(&mut self, is_kept: impl Fn(Squares) -> bool) {
        let mut kept = 0;
        for place in 0..self.ways.len() {
            let way = self.ways[place];
            self.ways[kept] = way;
            kept += usize::from(is_kept(way));
        }
        self.ways.truncate(kept);
    }
}
