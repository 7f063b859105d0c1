//! Where the islands lie, and the gaps between them that a bridge could span.

use std::ops::Range;

use crate::board::Grid;

pub type Island = usize;
pub type Gap = usize;

pub struct Map {
    pub grid: Grid,
    /// The cell of each island.
    pub cells: Vec<usize>,
    /// The two islands of each gap, the upper or left one first.
    pub ends: Vec<[Island; 2]>,
    /// For each gap, those that run across it.
    pub crossings: Vec<Vec<Gap>>,
    /// For each island, its gap in each of [`DIRECTIONS`].
    gaps_from: Vec<[Option<Gap>; 4]>,
}

const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

impl Map {
    pub fn new(grid: Grid, cells: Vec<usize>) -> Self {
        let mut island_in = vec![None; grid.area()];
        for (island, &cell) in cells.iter().enumerate() {
            island_in[cell] = Some(island);
        }
        let mut map = Self {
            grid,
            ends: Vec::new(),
            crossings: Vec::new(),
            gaps_from: vec![[None; 4]; cells.len()],
            cells,
        };
        // A cell of sea lies under at most two gaps, which cross there.
        let mut gap_over: Vec<Option<Gap>> = vec![None; grid.area()];
        for line in grid.lines() {
            let (stride, back) = if line < grid.rows { (1, 2) } else { (grid.cols, 0) };
            let islands = grid.line(line).filter_map(|cell| island_in[cell]);
            for (from, to) in islands.clone().zip(islands.skip(1)) {
                let gap = map.ends.len();
                map.gaps_from[to][back] = Some(gap);
                map.gaps_from[from][back + 1] = Some(gap);
                let sea = (map.cells[from] + stride..map.cells[to]).step_by(stride);
                let crossed: Vec<Gap> =
                    sea.filter_map(|cell| gap_over[cell].replace(gap)).collect();
                for &other in &crossed {
                    map.crossings[other].push(gap);
                }
                map.crossings.push(crossed);
                map.ends.push([from, to]);
            }
        }
        map
    }

    pub fn islands(&self) -> Range<Island> {
        0..self.cells.len()
    }

    pub fn gaps(&self) -> Range<Gap> {
        0..self.ends.len()
    }

    pub fn gaps_at(&self, island: Island) -> impl Iterator<Item = Gap> + Clone + use<> {
        self.gaps_from[island].into_iter().flatten()
    }

    /// The island at the other end of a gap.
    pub fn across(&self, gap: Gap, from: Island) -> Island {
        let [one, other] = self.ends[gap];
        if one == from { other } else { one }
    }

    pub fn gap_between(&self, one: Island, other: Island) -> Option<Gap> {
        self.gaps_at(one).find(|&gap| self.across(gap, one) == other)
    }

    /// Which way one of its gaps leads from an island: "up".
    pub fn direction(&self, from: Island, gap: Gap) -> &'static str {
        DIRECTIONS
            .into_iter()
            .zip(self.gaps_from[from])
            .find(|&(_, there)| there == Some(gap))
            .map_or("", |(way, _)| way)
    }

    /// For each island, the first island of the group that these gaps join it to.
    pub fn groups(&self, joins: impl Fn(Gap) -> bool) -> Vec<Island> {
        let mut groups = vec![Island::MAX; self.cells.len()];
        let mut waiting = Vec::with_capacity(self.cells.len());
        for first in self.islands() {
            waiting.push(first);
            while let Some(island) = waiting.pop() {
                if groups[island] == Island::MAX {
                    groups[island] = first;
                    waiting.extend(
                        self.gaps_at(island)
                            .filter(|&gap| joins(gap))
                            .map(|gap| self.across(gap, island)),
                    );
                }
            }
        }
        groups
    }
}
