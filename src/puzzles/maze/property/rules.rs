//! The maze's law, and counting its routes.

use super::{
    super::pictured,
    super::{OFF, is_on, route_board},
    PropertyMaze,
};
use crate::{
    board::{Board, Part, Slot, Value},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    num::Num,
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

const LARGEST_PICTURED: i64 = 100;

impl Rules for PropertyMaze {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let wrong = board.slots().filter(|&cell| is_on(board, cell) && !self.fits[cell]);
        wrong
            .map(|cell| Breach::new([Part::Slot(cell)], self.data.rule.verdict(self.numbers[cell])))
            .collect()
    }

    /// Any other route leaves out a step of the first, so each step is barred in turn.
    /// A number that has the property is met even in a dead end.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let right = board.slots().filter(|&cell| is_on(board, cell) && self.fits[cell]);
        right.map(|cell| vec![Part::Slot(cell)]).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        let rule = self.data.rule;
        let largest = self.numbers.iter().filter_map(|number| number.as_whole()).max()?;
        let numbers = (1..=largest.min(LARGEST_PICTURED)).map(Num::whole);
        let (fitting, others): (Vec<_>, Vec<_>) = numbers.partition(|&number| rule.holds(number));
        Some(pictured::property(rule.plural(), spread(&fitting)?, spread(&others)?))
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let board = |route: &[usize]| route_board(self.grid.area(), route);
        if !self.fits[self.start] {
            return Ok(Count::None);
        }
        let Some(route) = self.shortest(|_, to| self.fits[to]) else { return Ok(Count::None) };
        for step in route.windows(2) {
            effort.spend(4 * self.grid.area())?;
            if let Some(other) = self.shortest(|from, to| self.fits[to] && [from, to] != step) {
                return Ok(Count::Many(board(&route), board(&other)));
            }
        }
        Ok(Count::One(board(&route)))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let route = self.shortest(|_, to| is_on(solution, to)).unwrap_or_default();
        serde_json::json!(route.into_iter().map(|cell| self.grid.place(cell)).collect::<Vec<_>>())
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(OFF))
    }

    /// Footsteps down a dead end need not be rubbed out.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        board
            .slots()
            .all(|cell| if is_on(board, cell) { self.fits[cell] } else { !is_on(solution, cell) })
    }

    fn claims(&self, board: &Board, cell: Slot) -> Vec<Claim> {
        // A number that fits is rightly crossed out in a dead end, which answers nothing.
        let is_off_the_route =
            || self.shortest(|_, to| self.fits[to]).is_some_and(|route| !route.contains(&cell));
        if !is_on(board, cell) && self.fits[cell] && is_off_the_route() {
            return Vec::new();
        }
        let question = format!("Is {} {}?", self.numbers[cell], self.data.rule.singular());
        vec![Answer::yes_or_no(question, is_on(board, cell), self.fits[cell]).given_by([cell])]
    }

    fn question(&self, board: &Board, cell: Slot) -> Option<Text> {
        let number = self.numbers[cell];
        let name = self.data.rule.singular();
        Some(match (is_on(board, cell), self.fits[cell]) {
            (_, false) => self.data.rule.verdict(number),
            (true, true) => {
                text!("{number} is {name}, but does it lead to the finish?", number, name)
            }
            (false, true) => text!("You crossed out {number}. Is it {name}?", number, name),
        })
    }
}

impl PropertyMaze {
    /// The shortest route from start to finish by steps that `may_step(from, to)` allows.
    pub(super) fn shortest(&self, may_step: impl Fn(usize, usize) -> bool) -> Option<Vec<usize>> {
        let mut came_from = vec![None; self.grid.area()];
        let mut queue = std::collections::VecDeque::from([self.start]);
        while let Some(from) = queue.pop_front() {
            if from == self.finish {
                let mut route: Vec<usize> =
                    std::iter::successors(Some(from), |&cell| came_from[cell]).collect();
                route.reverse();
                return Some(route);
            }
            for to in self.grid.beside(from) {
                if to != self.start && came_from[to].is_none() && may_step(from, to) {
                    came_from[to] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        None
    }
}

/// Some of these numbers, evenly spaced, and repeated if there are too few.
fn spread<const COUNT: usize>(numbers: &[Num]) -> Option<[Num; COUNT]> {
    let number = |place| numbers[place * numbers.len() / COUNT];
    (!numbers.is_empty()).then(|| std::array::from_fn(number))
}
