//! Answering the question at the end of the trail, and showing the working.

use super::{super::ON, AnswerMaze, plan::Way};
use crate::{
    board::{Board, Edit, Part},
    curriculum::questions::{Question, Working, rewriting},
    engine::Reasoning,
    models::percent_working,
    num::{Calculation, Num},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words, questions},
    text::{Text, and, equal_because, joined, naming, text},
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
        let taken = deduction.edits.iter().map(|edit| edit.slot);
        let answer = taken.clone().find_map(|path| self.paths[path]).unwrap_or(working.answer);
        let (shown, calculations) = solved(question, working, answer);
        let ideas = match question {
            Question::Number(_) => questions::ideas_to_match(question, &Question::Number(answer)),
            _ => questions::ideas(question),
        };
        let place = Part::Clue(junction);
        let path = text!("the path marked {answer}", answer = self.label(answer));
        let path = naming(path, taken.map(Part::Slot));
        let next = if question.is_inverse() {
            "How can you find it?"
        } else {
            "Which path has the answer?"
        };
        let words = Words::new(
            text!("{asked} {next}", asked = question.asked(place), next),
            text!("{shown}. Take {path}.", shown, path),
        )
        .working(calculations)
        .showing(ideas)
        .resting_on([place])
        .looking_at([place]);
        if matches!(question, Question::Missing(..)) { words.asking_for_operation() } else { words }
    }
}

/// How the question comes to the answer on its path, in words and as calculations.
fn solved(question: &Question, working: &Working, answer: Num) -> (Text, Vec<Calculation>) {
    let sums = joined(&working.calculations, ", then ");
    let shown = match *question {
        Question::Number(number) => {
            return (equal_because(number, answer), rewriting(number, answer));
        }
        Question::Of(part, amount) if let Some(stages) = percent_working(part, amount) => {
            let found = |(percent, sum): &(Num, Calculation)| {
                text!("{percent} is {amount}", percent, amount = sum.result)
            };
            return (
                and(stages.iter().map(found)),
                stages.into_iter().map(|(_, sum)| sum).collect(),
            );
        }
        Question::Worded(ref worded) => worded.reason().unwrap_or_default(),
        _ if sums.is_empty() => text!("The answer is {answer}", answer),
        _ => {
            text!("{idea}{sums}", idea = question.idea().map(|idea| text!("{idea}: ", idea)), sums)
        }
    };
    (shown, working.calculations.clone())
}
