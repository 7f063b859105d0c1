//! The maze's law, counting its routes, and what to ask about a wrong turn.

use super::{
    super::{OFF, is_on, route_board},
    AnswerMaze,
};
use crate::{
    board::{Board, Part, Slot, Value},
    engine::Rules,
    laws::{Breach, Count, Effort},
    reason::slips,
    refusal::Result,
};

impl Rules for AnswerMaze {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |(junction, path): (usize, Slot)| {
            let text = format!("{} does not answer this question.", self.paths[path]?);
            Some(Breach::new([Part::Clue(junction), Part::Slot(path)], text))
        };
        self.wrong_turns(board).into_iter().filter_map(breach).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut found = Count::None;
        self.explore(
            self.plan.start,
            &mut vec![false; self.questions.len()],
            &mut Vec::new(),
            &mut found,
            effort,
        )?;
        Ok(found)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let junctions: Vec<usize> =
            self.plan.trail(solution).into_iter().map(|(junction, _)| junction).collect();
        serde_json::json!({
            "route": junctions.iter().map(|&junction| self.plan.grid.place(junction)).collect::<Vec<_>>(),
            "answers": junctions.iter().map(|&junction| self.answer_at(junction)).collect::<Vec<_>>(),
            "exit": self.plan.exits().find(|&(path, _)| is_on(solution, path)).map(|(_, letter)| letter),
        })
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(OFF))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<crate::text::Text> {
        let ask = || -> Option<String> {
            let (junction, _) =
                self.wrong_turns(board).into_iter().find(|&(_, path)| path == slot)?;
            let ((question, working), chosen) = (&self.questions[junction], self.paths[slot]?);
            let misread = question
                .mistakes()
                .into_iter()
                .find(|&(wrong, _)| wrong == chosen)
                .map(|(_, ask)| ask);
            let slipped = || {
                working
                    .sums
                    .last()
                    .and_then(|sum| slips::diagnose(sum.left, sum.op, sum.right, chosen))
            };
            misread.or_else(|| slipped().map(slips::Slip::question)).map(String::from)
        };
        ask().map(crate::text::Text::of)
    }
}

impl AnswerMaze {
    /// Each chosen path that leaves a junction of the trail without answering it.
    fn wrong_turns(&self, board: &Board) -> Vec<(usize, Slot)> {
        let (mut wrong, mut seen) = (Vec::new(), Vec::new());
        for (junction, _) in self.plan.trail(board) {
            for way in self.plan.ways(junction).filter(|way| is_on(board, way.path)) {
                if !seen.contains(&way.path)
                    && self.paths[way.path] != Some(self.answer_at(junction))
                {
                    wrong.push((junction, way.path));
                }
                seen.push(way.path);
            }
        }
        wrong
    }

    fn explore(
        &self,
        junction: usize,
        passed: &mut [bool],
        route: &mut Vec<Slot>,
        found: &mut Count<Board>,
        effort: &mut Effort,
    ) -> Result<()> {
        effort.spend(16)?;
        passed[junction] = true;
        for way in self
            .plan
            .ways(junction)
            .filter(|way| self.paths[way.path] == Some(self.answer_at(junction)))
        {
            route.push(way.path);
            match way.to {
                None => found.add(route_board(self.paths.len(), route)),
                Some(next) if !passed[next] && !found.is_many() => {
                    self.explore(next, passed, route, found, effort)?
                }
                Some(_) => {}
            }
            route.pop();
        }
        passed[junction] = false;
        Ok(())
    }
}
