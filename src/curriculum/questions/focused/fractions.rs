//! Fractions: of amounts, added, multiplied, and written another way.

use super::{Focused, QuestionItem};
use crate::{
    curriculum::{
        Focus,
        questions::{Question, parts::proper_fraction},
    },
    num::{Exact, Form, Num, Op, properties::prime_factors},
    rng::Rng,
};

/// A fraction over one of these can never be simplified.
const PRIME_BOTTOMS: [u32; 2] = [5, 7];

impl Focused {
    pub(super) fn fraction_of(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let (top, bottom) = proper_fraction(&[2, 3, 4, 5, 8, 10], rng)?.terms();
        let top = if self.focus == Focus::UnitFractions {
            1
        } else {
            Some(top).filter(|top| (2..=5).contains(top))?
        };
        let each = rng.range(if is_hard { 7..=12 } else { 2..=9 });
        let question = Question::Of(Num::fraction(top, bottom as u32), Num::whole(each * bottom));
        let mut item = QuestionItem::new(question, top, rng)?.within(4 * top * each);
        rng.shuffle(&mut item.decoys);
        Some(item)
    }

    pub(super) fn like_fractions(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let is_tenths = self.focus == Focus::Tenths;
        let bottom = if is_tenths { 10 } else { self.shared_bottom(&PRIME_BOTTOMS) };
        let parts = i64::from(bottom);
        let tops = if is_tenths {
            let first = rng.range(1..=8);
            [first, rng.range(1..=9 - first)]
        } else {
            [
                rng.range(parts + 1..=3 * parts),
                rng.range(1..=if is_hard { 2 * parts } else { parts }),
            ]
        };
        let whole = tops[0] + tops[1];
        if [tops[0], tops[1], whole].iter().any(|top| top % parts == 0) {
            return None;
        }
        let written = |top| Num::fraction(top, bottom).written_as(Form::Mixed(bottom)).as_stored();
        let question = match self.in_turn(&[Op::Add, Op::Subtract]) {
            Op::Subtract if is_hard && is_tenths => {
                Question::Missing(Op::Add, written(tops[1]), written(whole))
            }
            Op::Subtract => Question::Sum(written(whole), Op::Subtract, written(tops[1])),
            op => Question::Sum(written(tops[0]), op, written(tops[1])),
        };
        let step = if is_tenths || rng.chance(1, 2) { Exact::new(1, parts) } else { Exact::ONE };
        let mut item = QuestionItem::new(question, step, rng)?.stepping_by(Exact::new(1, parts));
        item.decoys
            .retain(|decoy| !decoy.value.is_integer() && (!is_tenths || decoy.value < Exact::ONE));
        Some(item)
    }

    /// One denominator for the whole puzzle, so that it tells nothing.
    fn shared_bottom(&self, bottoms: &[u32]) -> u32 {
        bottoms[self.shared as usize % bottoms.len()]
    }

    pub(super) fn improper(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let bottom = self.shared_bottom(if self.year == 4 { &[3, 4, 5, 6] } else { &[5, 7, 8, 9] });
        let parts = i64::from(bottom);
        let top = parts * rng.range(if is_hard { 3..=7 } else { 1..=5 }) + rng.range(1..=parts - 1);
        let mut forms = [Form::Fraction(bottom), Form::Mixed(bottom)];
        // One puzzle goes one way, or a number's form would show which box it answers.
        forms.rotate_left((self.shared / 5) as usize);
        let [asked, answer] = forms.map(|form| Num::fraction(top, bottom).written_as(form));
        let step = if rng.chance(1, 2) { Exact::new(1, parts) } else { Exact::ONE };
        let mut item = equal_to(asked, answer).stepping_by(step).stepping_by(Exact::new(1, parts));
        item.decoys.retain(|decoy| decoy.value > Exact::ONE && !decoy.value.is_integer());
        Some(item)
    }

    pub(super) fn as_decimal(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let fraction = proper_fraction(if is_hard { &[4, 5] } else { &[2, 4, 5, 5, 10, 10] }, rng)?;
        let (top, bottom) = fraction.terms();
        // 3/4 taken for 0.34, 0.3 or 0.4, or put a place out.
        let misread = [
            Exact::new(10 * top + bottom % 10, 100),
            Exact::new(top, 10),
            Exact::new(bottom % 10, 10),
            fraction.value / 10,
        ];
        let item =
            equal_to(fraction, fraction.written_as(Form::WHOLE)).tempted_by(rng.shuffled(misread));
        Some(item.stepping_by(Exact::new(1, 10)).within(1))
    }

    pub(super) fn simplified(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let simplest = proper_fraction(&[3, 4, 5, 6, 7, 8, 9], rng)?;
        let (top, bottom) = simplest.terms();
        let by = rng.range(if is_hard { 6..=12 } else { 2..=6 });
        let asked = Num::fraction(top * by, (bottom * by) as u32);
        Some(equal_to(asked, simplest.written_as(Form::LOWEST_TERMS)).with_near_fractions(rng))
    }

    pub(super) fn fraction_by_whole(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let bottom = self.shared_bottom(&[5, 7, 7, 9]);
        let parts = i64::from(bottom);
        let top = proper_fraction(&[bottom], rng)?.terms().0 + if is_hard { parts } else { 0 };
        let times = rng.range(2..=if is_hard { 3 } else { 6 });
        let fraction = Num::fraction(top, bottom).written_as(Form::Mixed(bottom)).as_stored();
        let item = QuestionItem::new(Question::Sum(fraction, Op::Multiply, times.into()), 0, rng)?;
        let mut item = item.stepping_by(Exact::new(1, parts));
        item.decoys.retain(|decoy| !decoy.value.is_integer() && (decoy.value * parts).is_integer());
        rng.shuffle(&mut item.decoys);
        (*item.answer.value.denom() == parts).then_some(item)
    }

    /// A hard one has an answer to simplify.
    pub(super) fn part_of_a_fraction(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        let fraction = proper_fraction(&[2, 3, 4, 5, 6, 8], rng)?;
        let (op, by, parts) = if self.focus == Focus::MultiplyFractions {
            let by = proper_fraction(&[2, 3, 4, 5], rng)?;
            (Op::Multiply, by, by.terms().1)
        } else {
            let by = rng.range(2..=5);
            (Op::Divide, Num::whole(by), by)
        };
        let question = Question::Sum(fraction, op, by);
        let answer = question.working()?.answer;
        let simplifies = *answer.value.denom() < fraction.terms().1 * parts;
        let item = QuestionItem { question, answer, decoys: Vec::new() };
        (simplifies || !is_hard).then(|| item.with_near_fractions(rng))
    }
}

fn equal_to(asked: Num, answer: Num) -> QuestionItem {
    QuestionItem { question: Question::Number(asked), answer, decoys: Vec::new() }
}

impl QuestionItem {
    /// In lowest terms, and each with the answer's top or its bottom, so that both have to be found.
    fn with_near_fractions(self, rng: &mut Rng) -> Self {
        let (top, bottom) = self.answer.value.into_raw();
        let terms = [1, -1, 2, -2, 3, -3, 4, -4]
            .into_iter()
            .flat_map(|off| [(top + off, bottom), (top, bottom + off)]);
        let is_simplest = |&(top, bottom): &(i64, i64)| {
            (1..bottom).contains(&top) && *Exact::new(top, bottom).denom() == bottom
        };
        // No product of small numbers is 11, 13 or 17.
        let is_likely = |&(_, bottom): &(i64, i64)| {
            bottom < 10 || prime_factors(bottom).into_iter().all(|prime| prime <= 5)
        };
        let near = rng.shuffled(terms.filter(is_simplest).filter(is_likely));
        self.tempted_by(near.into_iter().map(|(top, bottom)| Exact::new(top, bottom)))
    }
}
