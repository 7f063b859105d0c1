//! Some lists turned inside out: for each member, the lists that hold it.

use std::ops::Index;

/// It is one long list, because a count would otherwise spend much of its time allocating.
pub struct Holders {
    /// Where each member's part of `lists` begins, and last where the final one ends.
    starts: Vec<usize>,
    lists: Vec<usize>,
}

impl Holders {
    pub fn of<'a>(members: usize, lists: impl Iterator<Item = &'a [usize]> + Clone) -> Self {
        let mut starts = vec![0; members + 1];
        for &member in lists.clone().flatten() {
            starts[member + 1] += 1;
        }
        for member in 0..members {
            starts[member + 1] += starts[member];
        }
        let mut next = starts.clone();
        let mut holders = vec![0; starts[members]];
        for (number, list) in lists.enumerate() {
            for &member in list {
                holders[next[member]] = number;
                next[member] += 1;
            }
        }
        Self { starts, lists: holders }
    }

    /// How many lists hold each member.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.starts.windows(2).map(|ends| ends[1] - ends[0])
    }
}

impl Index<usize> for Holders {
    type Output = [usize];

    fn index(&self, member: usize) -> &[usize] {
        &self.lists[self.starts[member]..self.starts[member + 1]]
    }
}
