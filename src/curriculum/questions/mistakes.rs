//! The wrong answers that come of misreading each sort of question.

use Misreading::*;

use super::{Measure, Quantity, Question, Unit};
use crate::num::{Form, Num, Op};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    OutOfOrder,
    Unfinished,
    OneStepOut,
    NotReversed,
    OnePartOnly,
    PartLeftOver,
    TakenAwayNotShared,
    WrongNumberOfParts,
    TooManyParts,
    WrongUnitRatio,
    PartOfThePart,
    OnePartForWhole,
    GivenPartsIgnored,
    WrongPlace,
    DigitsSideBySide,
    CountedInOnes,
    TeenOrTy,
    DoubledForHalved,
    PriceForChange,
}

impl Misreading {
    /// Its id, which never changes, and what a teacher would ask.
    pub fn described(self) -> (&'static str, &'static str) {
        match self {
            OutOfOrder => {
                ("left-to-right", "That is what left to right gives. Which part comes first?")
            }
            Unfinished => ("first-step-only", "That is only the first step. What comes next?"),
            OneStepOut => ("one-step-out", "Are you one step out in the times table?"),
            NotReversed => ("not-reversed", "To work backwards, did you do the opposite?"),
            OnePartOnly => ("one-part-only", "That is just one part. How many parts do you need?"),
            PartLeftOver => ("part-left-over", "Is that the part you want, or the part left over?"),
            TakenAwayNotShared => {
                ("taken-away-not-shared", "Did you take away, instead of sharing?")
            }
            WrongNumberOfParts => ("wrong-number-of-parts", "How many equal parts make the whole?"),
            TooManyParts => ("too-many-parts", "Did you take too many parts?"),
            WrongUnitRatio => {
                ("wrong-unit-ratio", "How many of the small unit make one of the large unit?")
            }
            PartOfThePart => {
                ("part-of-the-part", "You are given a part. Should the whole be smaller than that?")
            }
            OnePartForWhole => {
                ("one-part-for-whole", "That is just one part. How many parts make the whole?")
            }
            GivenPartsIgnored => ("given-parts-ignored", "How many of the parts are you given?"),
            WrongPlace => ("wrong-place", "Check the place of each digit. What is it worth?"),
            DigitsSideBySide => {
                ("digits-side-by-side", "Is each digit in its own place? What is each part worth?")
            }
            CountedInOnes => ("counted-in-ones", "You counted just one. How big is each step?"),
            TeenOrTy => ("teen-or-ty", "Say it slowly. Does it end in teen, or in ty?"),
            DoubledForHalved => {
                ("doubled-for-halved", "That is double. Is a half bigger or smaller?")
            }
            PriceForChange => ("price-for-change", "That is the price. How much comes back?"),
        }
    }
}

/// A wrong answer, if this question leads to one, and how it comes about.
type Mistake = (Option<Num>, Misreading);

impl Question {
    /// Mazes are built from these, so their order is frozen.
    pub fn mistakes(&self) -> Vec<(Num, Misreading)> {
        let Some(working) = self.working() else { return Vec::new() };
        let answer = working.answer;
        let halfway = working.calculations.first().map(|first| first.result);
        let mistakes = match *self {
            Self::Sum(left, Op::Multiply, right) => {
                vec![
                    (done(answer, Op::Add, left), OneStepOut),
                    (done(answer, Op::Subtract, right), OneStepOut),
                ]
            }
            Self::Of(part, amount) => in_sharing(part, amount, halfway, answer),
            Self::Convert(measure, unit) if measure.unit() == unit && !measure.has_two_units() => {
                Vec::new()
            }
            Self::Convert(measure, unit) => in_converting(measure, unit, halfway),
            Self::Missing(op, right, result) => {
                vec![(done(result, op, right), NotReversed)]
            }
            Self::WholeOf(part, result) => in_finding_the_whole(part, result, halfway),
            Self::Then(ref first, ..) => {
                vec![(answer_to(first), Unfinished), (self.left_to_right(), OutOfOrder)]
            }
            Self::Ordered(..) => vec![(self.left_to_right(), OutOfOrder), (halfway, Unfinished)],
            Self::Worded(ref worded) => {
                worded.mistakes().into_iter().map(|(wrong, how)| (Some(wrong), how)).collect()
            }
            Self::Number(_) | Self::Measure(_) | Self::Sum(..) => Vec::new(),
        };
        let possible = mistakes.into_iter().filter_map(|(wrong, how)| Some((wrong?, how)));
        possible.filter(|&(wrong, _)| wrong != answer).collect()
    }

    /// What comes of ignoring the order of operations, in a question that tests it.
    pub fn left_to_right(&self) -> Option<Num> {
        match *self {
            Self::Ordered(first, op, (left, inner, right)) => {
                done(done(first, op, left)?, inner, right)
            }
            Self::Then(ref first, op, last) => done(first.left_to_right()?, op, last),
            _ => None,
        }
    }
}

fn in_sharing(part: Num, amount: Num, one_part: Option<Num>, answer: Num) -> Vec<Mistake> {
    // The number that catches the eye: the 25 of 25%, or the 4 of 3/4.
    let written = match part.form {
        Form::Percent => done(part, Op::Multiply, Num::whole(100)),
        _ => Some(Num::whole(part.terms().1)),
    };
    let with_written = |op| done(amount, op, written?);
    vec![
        (one_part, OnePartOnly),
        (done(amount, Op::Subtract, answer), PartLeftOver),
        (with_written(Op::Subtract), TakenAwayNotShared),
        (with_written(Op::Divide), WrongNumberOfParts),
        (one_part.and_then(|one| done(answer, Op::Add, one)), TooManyParts),
    ]
}

fn in_converting(measure: Measure, unit: Unit, halfway: Option<Num>) -> Vec<Mistake> {
    let with_ratio = |ratio| {
        let first = done(measure.first.0, measure.unit().op_to(unit), Num::whole(ratio))?;
        measure.then.map_or(Some(first), |(op, rest, _)| done(first, op, rest))
    };
    let ratios =
        if unit.quantity == Quantity::Time { [100, 10, 6, 30] } else { [10, 100, 1_000, 10_000] };
    let mut mistakes = ratios.map(|ratio| (with_ratio(ratio), WrongUnitRatio)).to_vec();
    mistakes.push((halfway, Unfinished));
    mistakes
}

fn in_finding_the_whole(part: Num, given: Num, one_part: Option<Num>) -> Vec<Mistake> {
    let forwards = answer_to(&Question::Of(part, given));
    let as_one_part = done(given, Op::Multiply, Num::whole(part.terms().1));
    vec![(forwards, PartOfThePart), (one_part, OnePartForWhole), (as_one_part, GivenPartsIgnored)]
}

fn done(left: Num, op: Op, right: Num) -> Option<Num> {
    answer_to(&Question::Sum(left, op, right))
}

fn answer_to(question: &Question) -> Option<Num> {
    Some(question.working()?.answer)
}
