//! Answering the question at the end of the trail, and showing the working.

use super::{super::ON, AnswerMaze, plan::Way};
use crate::{
    board::{Board, Edit, Part},
    curriculum::questions::Question,
    engine::Reasoning,
    models::percent_working,
    num::{Calculation, Num},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words, questions},
    text::{and, joined, naming, text},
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
        let (sums, answer) = (joined(&working.calculations, ", then "), working.answer);
        let percentages = match *question {
            Question::Of(part, amount) => percent_working(part, amount).unwrap_or_default(),
            _ => Vec::new(),
        };
        let found = |(percent, sum): &(Num, Calculation)| {
            text!("{percent} is {amount}", percent, amount = sum.result)
        };
        let shown = match question.idea() {
            _ if !percentages.is_empty() => and(percentages.iter().map(found)),
            _ if sums.is_empty() => text!("The answer is {answer}", answer),
            Some(idea) => text!("{idea}: {sums}", idea, sums),
            None => sums,
        };
        let place = Part::Clue(junction);
        let taken = deduction.edits.iter().map(|edit| Part::Slot(edit.slot));
        let path = naming(text!("the path marked {answer}", answer), taken);
        let next = if question.is_inverse() {
            "How can you find it?"
        } else {
            "Which path has the answer?"
        };
        let calculations = if percentages.is_empty() {
            working.calculations.clone()
        } else {
            percentages.into_iter().map(|(_, sum)| sum).collect()
        };
        let words = Words::new(
            text!("{asked} {next}", asked = question.asked(place), next),
            text!("{shown}. Take {path}.", shown, path),
        )
        .working(calculations)
        .showing(questions::ideas(question))
        .resting_on([place])
        .looking_at([place]);
        if matches!(question, Question::Missing(..)) { words.asking_for_operation() } else { words }
    }
}
