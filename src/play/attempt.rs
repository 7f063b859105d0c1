//! Trying a child's answer in a demonstration, before the real one is revealed.

use super::{Input, Message, Tone, check, typed};
use crate::{
    board::{Board, Edit, Slot, Source, Value},
    engine::{Keypad, Proof},
    num::Num,
    phrase,
    reason::{Answer, Claim, Problem, Step},
};

#[derive(Clone, Default)]
pub struct Attempt {
    typed: String,
    /// Where it is being typed. `None` where it answers the calculation, and shows on the card.
    slot: Option<Slot>,
    /// The last try, if it was wrong: what it wrote, and what is said of it.
    wrong: Option<(Option<Edit>, Message)>,
    /// What the last try answered, until it is taken for the record.
    pub claims: Vec<Claim>,
}

impl Attempt {
    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn typing(&self) -> Option<(Slot, &str)> {
        if self.is_typing() { Some((self.slot?, &self.typed)) } else { None }
    }

    pub fn wrong_entry(&self) -> Option<Edit> {
        self.wrong.as_ref()?.0
    }

    /// What is said instead of the step's own message, or with it.
    pub fn over(&self, message: Message) -> Message {
        match &self.wrong {
            Some((_, said)) => said.clone(),
            None if self.is_typing() && self.slot.is_none() => {
                message.with_footnote(format!("Trying {}", self.typed))
            }
            None => message,
        }
    }

    /// True when the answer is right.
    pub fn take(
        &mut self,
        input: Input,
        keypad: &Keypad,
        step: &Step,
        (proof, year): (&Proof, Option<u8>),
        board: &Board,
    ) -> bool {
        self.wrong = None;
        let written = step.edits.iter().find(|edit| edit.value.is_some());
        let slot =
            if proof.rules.keypad() == Keypad::None { None } else { written.map(|edit| edit.slot) };
        let value = match (input, keypad) {
            (Input::Pick(pick), _) => Value::Pick(pick),
            (Input::Character(typed), Keypad::Choices { .. }) => match keypad.pick_for(typed) {
                Some(pick) => Value::Pick(pick),
                None => return false,
            },
            (Input::Character(character), _) => {
                self.slot = slot;
                typed::push(&mut self.typed, character);
                return false;
            }
            (Input::Enter, _) if self.is_typing() => {
                match typed::read(&std::mem::take(&mut self.typed), &Keypad::None) {
                    Ok(number) => Value::Number(number),
                    Err(refusal) => return self.refuse(phrase::sentence(refusal)),
                }
            }
            (Input::Rubber, _) => {
                self.typed.pop();
                return false;
            }
            _ => return false,
        };
        match (slot, value) {
            (Some(slot), Value::Pick(pick)) if pick >= proof.rules.picks(slot) => {
                self.refuse("That one cannot go here.".into())
            }
            (Some(slot), _) => self.judge_entry(Edit::set(slot, Some(value)), proof, board, year),
            (None, Value::Number(number)) => self.judge_result(number, step, year),
            (None, Value::Pick(_)) => self.refuse("This step only changes pencil marks.".into()),
        }
    }

    fn refuse(&mut self, why: String) -> bool {
        self.wrong = Some((None, Message::new(Tone::Plain, why)));
        false
    }

    fn judge_entry(&mut self, entry: Edit, proof: &Proof, board: &Board, year: Option<u8>) -> bool {
        let mut tried = board.clone();
        tried.apply(&[entry], Source::Pupil);
        self.claims = proof.rules.claims(&tried, entry.slot);
        if proof.is_wrong(&tried, entry.slot) {
            self.wrong = Some((Some(entry), check::mistake(proof, &tried, entry.slot, year)));
        }
        self.wrong.is_none()
    }

    fn judge_result(&mut self, tried: Num, step: &Step, year: Option<u8>) -> bool {
        let Some(calculation) = step.words.calculations.last() else {
            return self.refuse("This step has no number to try.".into());
        };
        let answer = Answer::to_calculation(calculation.op, calculation.operands.clone(), tried);
        let places = step.edits.iter().map(|edit| edit.slot);
        self.claims = Vec::from_iter(answer.map(|answer| answer.given_by(places)));
        let judgement = Problem::Calculation(calculation.clone()).judge_entry(tried, None, year);
        self.wrong = (!judgement.is_right).then(|| (None, judgement.into()));
        self.wrong.is_none()
    }
}
