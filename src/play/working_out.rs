//! Work it out: a calculation of the teacher's own, shown frame by frame, with a child's answer to try.

use super::{Input, Message, Methods, ShowHow, Stride, Strides, Tone, typed};
use crate::{
    curriculum::is_taught,
    models::{Method, Sort},
    phrase,
    reason::Problem,
    refusal::{Result, refusal},
};

#[derive(Clone)]
pub struct WorkingOut {
    pub problem: Problem,
    year: Option<u8>,
    how: ShowHow,
    typed: String,
    /// What is said of the last try, until the next press.
    verdict: Option<Message>,
}

impl WorkingOut {
    pub fn new(problem: Problem, year: Option<u8>, methods: &Methods) -> Result<Self> {
        // The board may be a younger class's, whose methods would not do.
        let year = year.filter(
            |&year| !matches!(&problem, Problem::Calculation(sum) if !is_taught(sum, year)),
        );
        let how = ShowHow::new(vec![problem.models(year)?], methods)
            .ok_or_else(|| refusal!("there is nothing to show"))?;
        Ok(Self { problem, year, how, typed: String::new(), verdict: None })
    }

    pub fn strides(&self) -> Strides {
        let is_judged = self.verdict.is_some();
        Strides {
            forward: if self.how.is_at_start() { "Show how" } else { "Next" },
            can_go_back: is_judged || !self.how.is_at_start(),
            can_go_forward: is_judged || !self.how.is_at_end(),
            can_skip: !self.how.is_at_end(),
            is_typing: !self.typed.is_empty(),
        }
    }

    /// After a try, going back returns to the frame that it was made at.
    pub fn take(&mut self, stride: Stride) {
        self.typed.clear();
        let moved = match (stride, self.verdict.take()) {
            (Stride::Back, Some(_)) => None,
            (Stride::Back, None) => self.how.previous(),
            (Stride::Forward, _) => self.how.next(),
            (Stride::Skip, _) => Some(self.how.at_end()),
        };
        if let Some(how) = moved {
            self.how = how;
        }
    }

    /// Returns the sort of calculation that this is now the way for.
    pub fn switch(&mut self, method: Method) -> Sort {
        self.how.switch(method)
    }

    pub fn try_answer(&mut self, input: Input) {
        match input {
            Input::Character(character) => typed::push(&mut self.typed, character),
            Input::Rubber => drop(self.typed.pop()),
            Input::Enter if !self.typed.is_empty() => {
                let judgement = self.problem.judge(&std::mem::take(&mut self.typed), self.year);
                let refused = |refusal| Message::new(Tone::Plain, phrase::sentence(refusal));
                self.verdict = Some(judgement.map_or_else(refused, Message::from));
                if self.verdict.as_ref().is_some_and(|verdict| verdict.tone == Tone::Success) {
                    self.how = self.how.at_end();
                }
                return;
            }
            _ => return,
        }
        self.verdict = None;
    }

    pub fn message(&self) -> Message {
        match &self.verdict {
            // Over the finished working.
            Some(right) if right.tone == Tone::Success => {
                Message { frame: self.how.message().frame, ..right.clone() }
            }
            Some(wrong) => wrong.clone(),
            None if self.typed.is_empty() => self.how.message(),
            None => self.how.message().with_footnote(format!("Trying {}", self.typed)),
        }
    }
}
