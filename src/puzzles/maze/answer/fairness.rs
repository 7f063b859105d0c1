//! Mazes that are not set, because their numbers give the route away.

use super::{AnswerMaze, plan::Way};
use crate::board::Board;

/// So many routes must look at least as likely as the true one, or one must look likelier.
const LEAST_LIKELY_ROUTES: usize = 8;

impl AnswerMaze {
    /// A box's decoys often end as its answer does, so the route could be followed by stepping
    /// into the boxes whose other numbers end alike.
    pub(super) fn hides_its_route(&self, solution: &Board) -> bool {
        let endings = Vec::from_iter(
            self.paths.iter().map(|number| number.and_then(|number| number.to_string().pop())),
        );
        let lure = |way: Way| {
            let Some(next) = way.to else { return 0 };
            let mut onward = self.plan.ways(next).filter(|other| other.path != way.path);
            let first = onward.next().map(|other| endings[other.path]);
            if onward.all(|other| Some(endings[other.path]) == first) { 1 } else { -1 }
        };
        let own: i32 =
            self.plan.trail(solution).into_iter().filter_map(|(_, way)| way).map(lure).sum();
        let mut lures = Vec::new();
        self.add_lures(&mut vec![self.plan.start], 0, &lure, &mut lures);
        lures.iter().any(|&other| other > own)
            || lures.iter().filter(|&&other| other == own).count() >= LEAST_LIKELY_ROUTES
    }

    /// The total for every way out from the last of these junctions.
    fn add_lures(
        &self,
        passed: &mut Vec<usize>,
        so_far: i32,
        lure: &impl Fn(Way) -> i32,
        totals: &mut Vec<i32>,
    ) {
        let Some(&junction) = passed.last() else { return };
        for way in self.plan.ways(junction) {
            match way.to {
                None => totals.push(so_far),
                Some(next) if passed.contains(&next) => {}
                Some(next) => {
                    passed.push(next);
                    self.add_lures(passed, so_far + lure(way), lure, totals);
                    passed.pop();
                }
            }
        }
    }

    /// Where there are few answers, the right ones must not be those that come most often.
    pub(super) fn hides_its_answers(&self, solution: &Board) -> bool {
        let repeats =
            |way: Way| self.paths.iter().filter(|&&other| other == self.paths[way.path]).count();
        let stands_out = |&&(junction, right): &&(usize, Option<Way>)| {
            right.is_some_and(|right| repeats(right) > 2)
                && self.plan.ways(junction).any(|way| repeats(way) == 1)
        };
        let trail = self.plan.trail(solution);
        4 * trail.iter().filter(stands_out).count() <= trail.len()
    }
}
