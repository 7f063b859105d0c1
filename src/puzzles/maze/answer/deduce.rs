//! Answering the question at the end of the trail, and showing the working.

use super::{super::ON, AnswerMaze, plan::Way};
use crate::{
    board::{Board, Edit, Part},
    engine::Reasoning,
    phrase,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub static WORK_IT_OUT: Technique = Technique::plain("work-it-out");
pub static INVERSE: Technique = Technique::hard("inverse");
pub static TWO_STEP: Technique = Technique::hard("two-step");

impl Reasoning for AnswerMaze {
    /// The junction.
    type Why = usize;

    fn deduce(&self, board: &Board, found: Found<Self::Why>) -> Flow {
        let trail = self.plan.trail(board);
        let Some(&(junction, None)) = trail.last() else { return NO_MORE };
        let is_new = |way: &Way| trail.iter().all(|&(passed, _)| way.to != Some(passed));
        let answers = |way: &Way| self.paths[way.path] == Some(self.answer_at(junction));
        let [way] = self.plan.ways(junction).filter(is_new).filter(answers).collect::<Vec<_>>()[..]
        else {
            return NO_MORE;
        };
        let technique = match &self.questions[junction].0 {
            question if question.is_inverse() => &INVERSE,
            question if question.is_two_step() => &TWO_STEP,
            _ => &WORK_IT_OUT,
        };
        found(Deduction { technique, edits: vec![Edit::pick(way.path, ON)], why: junction })
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Self::Why>) -> Words {
        let junction = deduction.why;
        let (question, working) = &self.questions[junction];
        let (sums, answer) = (phrase::joined(&working.sums, ", then "), working.answer);
        let shown = match question.idea() {
            _ if sums.is_empty() => format!("The answer is {answer}"),
            Some(idea) => format!("{idea}: {sums}"),
            None => sums,
        };
        let nudge = format!("{} Which path has the answer?", question.asked());
        let words = Words::new(nudge, format!("{shown}. Take the path marked {answer}."));
        Words { sum: working.sums.last().map(ToString::to_string), ..words }
            .resting_on([Part::Clue(junction)])
            .looking_at([Part::Clue(junction)])
    }
}
