//! Counting the ways to cover every cell exactly once with some of the given pieces.

use super::{Count, Effort, holders::Holders};
use crate::refusal::Result;

/// Each piece is a list of cells. A solution is the numbers of the pieces used.
pub fn count(
    cells: usize,
    pieces: &[Vec<usize>],
    effort: &mut Effort,
) -> Result<Count<Vec<usize>>> {
    effort.spend(pieces.iter().map(Vec::len).sum())?;
    let over = Holders::of(cells, pieces.iter().map(Vec::as_slice));
    let choices = over.counts().collect();
    let covered = vec![false; cells];
    let blocked = vec![false; pieces.len()];
    let mut search = Search {
        pieces,
        over: &over,
        choices,
        covered,
        blocked,
        trail: Vec::new(),
        used: Vec::new(),
    };
    let mut found = Count::None;
    search.explore(&mut found, effort)?;
    Ok(found)
}

struct Search<'a> {
    pieces: &'a [Vec<usize>],
    /// For each cell, the pieces that lie over it.
    over: &'a Holders,
    /// For each cell, how many of those are not blocked.
    choices: Vec<usize>,
    covered: Vec<bool>,
    blocked: Vec<bool>,
    /// The blocked pieces, in the order to unblock them.
    trail: Vec<usize>,
    used: Vec<usize>,
}

impl Search<'_> {
    fn explore(&mut self, found: &mut Count<Vec<usize>>, effort: &mut Effort) -> Result<()> {
        let bare = (0..self.covered.len()).filter(|&cell| !self.covered[cell]);
        let Some(cell) = bare.min_by_key(|&cell| self.choices[cell]) else {
            found.add(self.used.clone());
            return Ok(());
        };
        for &piece in &self.over[cell] {
            if !self.blocked[piece] && !found.is_many() {
                let mark = self.trail.len();
                effort.spend((self.covered.len() + self.lay(piece)) / 2)?;
                self.explore(found, effort)?;
                self.lift(piece, mark);
            }
        }
        Ok(())
    }

    /// Returns the work done.
    fn lay(&mut self, piece: usize) -> usize {
        let mut work = 0;
        self.used.push(piece);
        for &cell in &self.pieces[piece] {
            self.covered[cell] = true;
            work += self.over[cell].len();
            for &rival in &self.over[cell] {
                if !std::mem::replace(&mut self.blocked[rival], true) {
                    self.trail.push(rival);
                    work += self.pieces[rival].len();
                    for &cell in &self.pieces[rival] {
                        self.choices[cell] -= 1;
                    }
                }
            }
        }
        work
    }

    fn lift(&mut self, piece: usize, mark: usize) {
        self.used.pop();
        for &cell in &self.pieces[piece] {
            self.covered[cell] = false;
        }
        for rival in self.trail.drain(mark..) {
            self.blocked[rival] = false;
            for &cell in &self.pieces[rival] {
                self.choices[cell] += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_none_one_and_many() {
        let pieces = [vec![0, 1], vec![1, 2], vec![2, 3], vec![0, 3]];
        let count = |usable: usize| count(4, &pieces[..usable], &mut Effort::full()).unwrap();
        assert_eq!(count(2), Count::None);
        assert_eq!(count(3), Count::One(vec![0, 2]));
        assert!(count(4).is_many());
    }
}
