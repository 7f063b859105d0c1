//! The maze's law, counting its routes, and what to ask about a wrong turn.

use super::{
    super::pictured,
    super::{OFF, is_on, route_board},
    AnswerMaze,
    plan::Way,
};
use crate::{
    board::{Board, Part, Slot, Value},
    curriculum::questions::Question,
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort},
    reason::{Answer, Claim},
    refusal::Result,
    text::text,
};

impl Rules for AnswerMaze {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |(junction, path): (usize, Slot)| {
            let number = self.label(self.paths[path]?);
            let text = match self.questions[junction].0 {
                Question::Number(asked) => {
                    text!("{number} is not equal to {asked}.", number, asked)
                }
                _ => text!("{number} does not answer this question.", number),
            };
            Some(Breach::new([Part::Clue(junction), Part::Slot(path)], text))
        };
        self.wrong_turns(board).into_iter().filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let wrong = self.wrong_turns(board);
        let turn = |(junction, taken): (usize, Option<Way>)| {
            let is_right = wrong.iter().all(|&(other, _)| other != junction);
            let path = taken.filter(|_| is_right)?.path;
            Some(vec![Part::Clue(junction), Part::Slot(path)])
        };
        self.plan.trail(board).into_iter().filter_map(turn).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::answer())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut found = Count::None;
        let mut passed = vec![false; self.questions.len()];
        self.explore(self.plan.start, &mut passed, &mut Vec::new(), &mut found, effort)?;
        Ok(found)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let junctions = self.plan.trail(solution).into_iter().map(|(junction, _)| junction);
        let (route, answers): (Vec<_>, Vec<_>) = junctions
            .map(|junction| (self.plan.grid.place(junction), self.answer_at(junction)))
            .unzip();
        let exit = self.plan.exits().find(|&(path, _)| is_on(solution, path));
        let name = exit.and_then(|(path, _)| self.exit(path));
        let exit = exit.map(|(_, letter)| letter);
        let mut answer = serde_json::json!({ "route": route, "answers": answers, "exit": exit });
        if self.data.letters.is_some() {
            answer["word"] = self.word(solution).into();
        } else if let Some(name) = name {
            answer["word"] = name.to_uppercase().into();
        }
        answer
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(OFF))
    }

    /// A path answers the question in the box that it leaves.
    fn asks_questions(&self) -> bool {
        true
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = || {
            let mut junctions = self.plan.trail(board).into_iter().map(|(junction, _)| junction);
            let from =
                junctions.find(|&junction| self.plan.ways(junction).any(|way| way.path == slot))?;
            let entry = self.paths[slot].filter(|_| is_on(board, slot))?;
            let answer = match self.questions[from].0 {
                Question::Number(number) => Answer::equating(number, entry, number == entry),
                ref question => Answer::to_question(question, entry)?,
            };
            Some(answer.given_by([slot]))
        };
        Vec::from_iter(claim())
    }
}

impl AnswerMaze {
    /// Each chosen path that leaves a junction of the trail without answering it.
    fn wrong_turns(&self, board: &Board) -> Vec<(usize, Slot)> {
        let mut wrong = Vec::new();
        let mut seen = Vec::new();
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

    /// Follows every path that answers its junction, depth first, and never to a junction twice.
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
        let answer = Some(self.answer_at(junction));
        for way in self.plan.ways(junction).filter(|way| self.paths[way.path] == answer) {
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
