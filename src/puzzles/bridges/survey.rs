//! What can be seen on a board: the bridges that are built, and the room for more.

use super::{
    Bridges, MOST_IN_A_GAP, bridges_in,
    map::{Gap, Island, Map},
};
use crate::board::Board;

pub struct Survey<'a> {
    pub map: &'a Map,
    /// The bridges in each gap.
    pub built: Vec<usize>,
    /// How many more each island needs.
    pub needs: Vec<usize>,
    /// How many more each gap can take.
    pub room: Vec<usize>,
    /// How many more the gaps round each island can take together.
    pub room_at: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn start(puzzle: &'a Bridges) -> Self {
        let map = &puzzle.map;
        let mut survey = Self {
            map,
            built: vec![0; map.gaps().len()],
            needs: map.islands().map(|island| puzzle.number(island)).collect(),
            room: vec![0; map.gaps().len()],
            room_at: vec![0; map.islands().len()],
        };
        for gap in map.gaps() {
            let room = map.ends[gap].map(|island| survey.needs[island]);
            survey.room[gap] = MOST_IN_A_GAP.min(room[0]).min(room[1]);
            for island in map.ends[gap] {
                survey.room_at[island] += survey.room[gap];
            }
        }
        survey
    }

    pub fn of(puzzle: &'a Bridges, board: &Board) -> Self {
        let mut survey = Self::start(puzzle);
        for gap in puzzle.map.gaps().filter(|&gap| bridges_in(board, gap) > 0) {
            survey.build(gap, bridges_in(board, gap));
        }
        survey
    }

    /// Adds one bridge or more to a gap.
    pub fn build(&mut self, gap: Gap, more: usize) {
        let map = self.map;
        self.built[gap] += more;
        self.limit(gap, MOST_IN_A_GAP - self.built[gap]);
        for island in map.ends[gap] {
            self.needs[island] = self.needs[island].saturating_sub(more);
            for beside in map.gaps_at(island) {
                self.limit(beside, self.needs[island]);
            }
        }
        for &crossed in &map.crossings[gap] {
            self.limit(crossed, 0);
        }
    }

    pub fn open_gaps(&self, island: Island) -> impl Iterator<Item = Gap> + Clone {
        self.map.gaps_at(island).filter(|&gap| self.room[gap] > 0)
    }

    pub fn groups(&self) -> Vec<Island> {
        self.map.groups(|gap| self.built[gap] > 0)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = Island> {
        self.map.islands().filter(|&island| self.needs[island] > 0)
    }

    fn limit(&mut self, gap: Gap, most: usize) {
        let lost = self.room[gap].saturating_sub(most);
        self.room[gap] -= lost;
        for island in self.map.ends[gap] {
            self.room_at[island] -= lost;
        }
    }
}
