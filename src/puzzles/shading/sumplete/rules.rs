//! The one law of Cross-Out Sums: what a line keeps makes its target.

use super::{super::pictured, CROSSED, KEPT, Sumplete};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{PicturedRule, Rules, Surface},
    laws::{Breach, Count, Effort, Holds, Laws},
    num::Op,
    puzzles::shading::words::line_name,
    reason::{Answer, Claim},
    refusal::Result,
    text::text,
};

impl Rules for Sumplete {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        self.sums.grid.lines().filter_map(|line| self.breach(board, line)).collect()
    }

    /// A line is met by what its crosses leave, or by its circles.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let grid = self.sums.grid;
        let is_met = |&line: &usize| {
            let has = |pick| grid.line(line).any(|slot| board.pick(slot) == Some(pick));
            let is_made = |unmarked| self.makes(board, line, unmarked) == self.sums.targets[line];
            has(CROSSED) && is_made(KEPT) || has(KEPT) && is_made(CROSSED)
        };
        let parts = |line| grid.line(line).map(Part::Slot).chain([Part::Clue(line)]).collect();
        grid.lines().filter(is_met).map(parts).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::sumplete())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let grid = self.sums.grid;
        // The rows and the columns keep the same numbers, which a search would be slow to notice.
        let (rows, cols) = self.sums.targets.split_at(grid.rows);
        if rows.iter().sum::<i64>() != cols.iter().sum::<i64>() {
            return Ok(Count::None);
        }
        let mut laws = Laws::new(vec![Bits::below(2); grid.area()]);
        for (line, &target) in self.sums.targets.iter().enumerate() {
            let makes_target = move |picks: &[usize]| {
                let kept = grid.line(line).zip(picks).filter(|&(_, &pick)| pick == KEPT);
                self.sums.total(kept.map(|(slot, _)| slot)) == target
            };
            laws.add((), Holds::new(grid.line(line).collect(), makes_target));
        }
        laws.count(&self.start(), effort)
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let grid = self.sums.grid;
        let lines = grid.lines().filter(|&line| grid.line(line).any(|other| other == slot));
        lines.filter_map(|line| self.claim(board, line, board.pick(slot)?)).collect()
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.sums.grid.rows_of(|slot| solution.pick(slot) == Some(KEPT)))
    }

    /// Crossing out is enough, and so is circling.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        let with_blanks_as =
            |pick| board.slots().all(|slot| board.pick(slot).or(Some(pick)) == solution.pick(slot));
        with_blanks_as(KEPT) || with_blanks_as(CROSSED)
    }
}

impl Sumplete {
    /// What a line makes if its unmarked numbers all take this pick.
    pub(super) fn makes(&self, board: &Board, line: usize, unmarked: usize) -> i64 {
        self.sums.total(
            self.sums.grid.line(line).filter(|&slot| board.pick(slot).unwrap_or(unmarked) == KEPT),
        )
    }

    /// A pupil who circles adds up the circles, and one who crosses out adds up what is left. A line
    /// that could still come right says nothing yet.
    fn claim(&self, board: &Board, line: usize, mark: usize) -> Option<Claim> {
        let unmarked = if mark == KEPT { CROSSED } else { KEPT };
        let is_made = self.makes(board, line, unmarked) == self.sums.targets[line];
        if !is_made && self.breach(board, line).is_none() {
            return None;
        }
        let slots = || self.sums.grid.line(line);
        let kept = slots().filter(|&slot| board.pick(slot).unwrap_or(unmarked) == KEPT);
        let numbers = kept.map(|slot| self.written(self.sums.values[slot]));
        Some(Answer::to_calculation(Op::Add, numbers, self.target(line))?.given_by(slots()))
    }

    fn breach(&self, board: &Board, line: usize) -> Option<Breach> {
        let sums = &self.sums;
        let circled = self.makes(board, line, CROSSED);
        let open = |sign: i64| {
            sums.total(
                sums.grid
                    .line(line)
                    .filter(|&slot| board.is_blank(slot) && sums.values[slot].signum() == sign),
            )
        };
        let name = line_name(sums.grid, line);
        let target = self.target(line);
        let (blamed, text) = if circled + open(-1) > sums.targets[line] {
            let kept = self.written(circled);
            let text = text!(
                "You have kept {kept} in {name}, which is more than {target}.",
                kept,
                name,
                target
            );
            (KEPT, text)
        } else if circled + open(1) < sums.targets[line] {
            let most = self.written(circled + open(1));
            let text = text!(
                "Only {most} is left in {name}, which is less than {target}.",
                most,
                name,
                target
            );
            (CROSSED, text)
        } else {
            return None;
        };
        let marked = sums.grid.line(line).filter(|&slot| board.pick(slot) == Some(blamed));
        Some(Breach::new(marked.map(Part::Slot).chain([Part::Clue(line)]), text))
    }
}
