//! What a move answers: a question and an entry, as facts that can be kept and diagnosed later.
//!
//! Records hold these words for ever, so [`Answer::slip`] must go on reading every form that has
//! been written.

use std::fmt::Display;

use smol_str::SmolStr;

use super::{
    Problem, questions,
    slips::{self, Slip},
};
use crate::{
    board::Slot,
    curriculum::questions::Question,
    models::{self, Idea, mistaken},
    num::{Calculation, Form, Num, Op},
    phrase,
    scene::Scene,
    text::Text,
};

/// The entry of a place on paper that was only marked wrong.
const UNKNOWN: &str = "?";
const AREA: &str = "the area of ";
const PERIMETER: &str = "the perimeter of ";
const BY: &str = " by ";
const CARRIED: &str = " and a carry of ";
const EQUAL_TO: &str = " equal to ";
const DOES: &str = "Does ";
const MAKE: &str = " make ";
const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

/// A class's year has 400,000 of these, so short words are held in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub question: SmolStr,
    pub entry: SmolStr,
    /// What the entry should have been. `None` when it is right.
    pub correction: Option<Box<str>>,
}

/// An answer, and the entries on a board that give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub answer: Answer,
    pub entries: Vec<Slot>,
}

impl Answer {
    pub fn new<T: Display + PartialEq>(question: impl Display, entry: T, right: T) -> Self {
        Self {
            question: question.to_string().into(),
            entry: entry.to_string().into(),
            correction: (entry != right).then(|| right.to_string().into()),
        }
    }

    pub fn yes_or_no(question: impl Display, said: bool, truth: bool) -> Self {
        let word = |is_yes| if is_yes { "yes" } else { "no" };
        Self::new(question, word(said), word(truth))
    }

    /// `None` with fewer than two numbers, or if they cannot be worked out.
    pub fn to_calculation<N: Into<Num>>(
        op: Op,
        operands: impl IntoIterator<Item = N>,
        entry: impl Into<Num>,
    ) -> Option<Self> {
        let operands = Vec::from_iter(operands.into_iter().map(Into::into));
        let question = phrase::joined(&operands, &format!(" {op} "));
        Some(Self::new(question, entry.into(), worked(op, operands)?.result))
    }

    pub fn to_question(question: &Question, entry: Num) -> Option<Self> {
        Some(Self::new(question, entry, question.working()?.answer))
    }

    /// One column of a written method, which `carry` comes into.
    pub fn to_column(op: Op, digits: &[usize], carry: usize, last_digit: usize) -> Option<Self> {
        let made = digits.iter().copied().reduce(|one, other| match op {
            Op::Multiply => one * other,
            _ => one + other,
        })?;
        let total = made + carry;
        // Only the last digit is written, so the tens are those of the nearest number that ends in it.
        let entry = (total + 5 - last_digit.min(total + 5)) / 10 * 10 + last_digit;
        if carry == 0 {
            return Self::to_calculation(op, digits.iter().copied(), entry);
        }
        let digits = phrase::joined(digits, &format!(" {op} "));
        Some(Self::new(format!("{digits}{CARRIED}{carry}"), entry, total))
    }

    pub fn to_area(height: usize, width: usize, entry: usize) -> Self {
        Self::new(format!("{AREA}{height}{BY}{width}"), entry, height * width)
    }

    pub fn to_perimeter(height: usize, width: usize, entry: usize) -> Self {
        Self::new(format!("{PERIMETER}{height}{BY}{width}"), entry, 2 * (height + width))
    }

    /// `what` says what the pair is, such as "the point".
    pub fn to_pair(what: &str, entry: [i64; 2], right: [i64; 2]) -> Self {
        let written = |pair: [i64; 2]| format!("({})", pair.map(phrase::signed).join(", "));
        Self::new(format!("{what} {}", written(right)), written(entry), written(right))
    }

    /// The pupil has taken the two to be equal.
    pub fn equating(one: impl Display, other: impl Display, are_equal: bool) -> Self {
        Self::yes_or_no(format!("Is {one}{EQUAL_TO}{other}?"), true, are_equal)
    }

    /// The pupil has said whether a sum makes a total.
    pub fn checking([left, right, total]: [i64; 3], said: bool) -> Self {
        Self::yes_or_no(
            format!("{DOES}{left} + {right}{MAKE}{total}?"),
            said,
            left + right == total,
        )
    }

    pub fn given_by(self, entries: impl IntoIterator<Item = Slot>) -> Claim {
        Claim { answer: self, entries: entries.into_iter().collect() }
    }

    pub fn is_right(&self) -> bool {
        self.correction.is_none()
    }

    /// The wrong answer in place of this right one. `None` if it is not known what was written.
    pub fn instead(&self, entry: Option<Num>) -> Self {
        Self {
            question: self.question.clone(),
            entry: entry.map_or(UNKNOWN.into(), |entry| entry.to_string().into()),
            correction: Some(self.entry.as_str().into()),
        }
    }

    /// Whether it is known what the entry was.
    pub fn is_known(&self) -> bool {
        self.entry != UNKNOWN
    }

    /// The question, with its numbers as they are read.
    pub fn asked(&self) -> String {
        match (self.plain_calculation(), self.question.parse::<Question>()) {
            (Some(sum), _) if !self.question.starts_with(DOES) => {
                models::question(&sum).to_string()
            }
            (_, Ok(question)) => Text::of(&question).to_string(),
            _ => self.question.to_string(),
        }
    }

    /// "845 − 399: wrote 554, not 446."
    pub fn told(&self) -> String {
        let shown = |entry: &str| {
            entry.parse().map_or(entry.into(), |number: Num| number.shown().to_string())
        };
        let asked = self.asked();
        let entry = shown(&self.entry);
        match self.correction.as_deref().map(shown) {
            Some(right) if ["yes", "no"].contains(&right.as_str()) => {
                format!("{asked} It should be {right}.")
            }
            Some(right) if self.is_known() => format!("{asked}: wrote {entry}, not {right}."),
            Some(right) => format!("{asked}: did not get {right}."),
            None => format!("{asked}: {entry}."),
        }
    }

    /// What Work it out can show of it.
    pub fn problem(&self, year: Option<u8>) -> Option<Problem> {
        let typed = Problem::read(&self.question, year).ok();
        typed.or_else(|| self.calculation().map(Problem::Calculation))
    }

    /// What shows how a question is answered.
    pub fn ideas_in(question: &str) -> Vec<Idea> {
        let asked = Self::new(question, "", "");
        match (asked.plain_calculation(), question.parse()) {
            (Some(sum), _) => vec![sum.into()],
            (None, Ok(question)) => questions::ideas(&question),
            _ => Vec::new(),
        }
    }

    /// Its calculation, if that is all there is to the question, forwards or backwards.
    pub fn lone_calculation(&self) -> Option<Calculation> {
        self.plain_calculation().or_else(|| match self.question.parse().ok()? {
            backwards @ Question::Missing(..) => backwards.working()?.calculations.pop(),
            _ => None,
        })
    }

    /// The calculation that gives the right answer, or the last if the question has several.
    pub fn calculation(&self) -> Option<Calculation> {
        self.plain_calculation()
            .or_else(|| self.question.parse::<Question>().ok()?.working()?.calculations.pop())
    }

    /// `None` if it is right, or fits no pattern.
    pub fn slip(&self) -> Option<Slip> {
        let correction = self.correction.as_deref().filter(|_| self.is_known())?;
        let Ok(entry) = self.entry.parse::<Num>() else {
            return self.slip_in_equating().or_else(|| slip_in_pair(&self.entry, correction));
        };
        if let Some(Calculation { op, operands, .. }) = self.plain_calculation() {
            return slip_in_chain(op, operands, entry);
        }
        if let Ok(question) = self.question.parse() {
            return slips::in_question(&question, entry);
        }
        if let Some((_, carry)) = self.question.split_once(CARRIED) {
            let without = correction.parse::<i64>().ok()?.checked_sub(carry.parse().ok()?)?;
            let is_forgotten = entry.as_whole()? % 10 == without % 10;
            return is_forgotten.then_some(Slip::CarryForgotten);
        }
        self.slip_in_measuring(entry)
    }

    /// What went wrong, if it is a number that answers a calculation or a question.
    pub fn picture(&self, year: Option<u8>) -> Option<Scene> {
        let slip = self.slip();
        let entry = self.entry.parse().ok().filter(|_| !self.is_right())?;
        // A sum with ÷ would mean nothing to a child who is asked for a half in words.
        let is_worded = matches!(self.question.parse(), Ok(Question::Worded(_)));
        match (slip, self.plain_calculation()) {
            (slip, None) if is_worded || matches!(slip, Some(Slip::Misread(_))) => {
                let idea = questions::ideas(&self.question.parse().ok()?).into_iter().next()?;
                mistaken::setting_out(&idea, None, year)
            }
            _ => slips::picture(slip, &self.calculation()?, entry, year),
        }
    }

    /// What a child of Year 1 or 2 is told and shown instead, if it is a wrong sum.
    pub fn for_the_youngest(&self, year: Option<u8>) -> Option<(Text, Scene)> {
        let is_theirs = year.is_some_and(|year| year <= 2) && !self.is_right();
        slips::for_the_youngest(self.slip(), &self.plain_calculation().filter(|_| is_theirs)?)
    }

    fn plain_calculation(&self) -> Option<Calculation> {
        let checked = self.question.strip_prefix(DOES).and_then(|rest| rest.split_once(MAKE));
        let question = checked.map_or(&*self.question, |(sum, _)| sum);
        // The class map reads thousands of these, and a number that is refused costs most.
        OPS.into_iter().filter(|op| question.contains(op.symbol())).find_map(|op| {
            let operands = between_signs(question, op).map(|number| number.parse().ok());
            worked(op, operands.collect::<Option<_>>()?)
        })
    }

    fn slip_in_equating(&self) -> Option<Slip> {
        let asked = self.question.strip_prefix("Is ")?.strip_suffix('?')?;
        let (one, other) = asked.split_once(EQUAL_TO)?;
        slips::in_equating(one.parse().ok()?, other.parse().ok()?)
    }

    fn slip_in_measuring(&self, entry: Num) -> Option<Slip> {
        let sides = |measure| {
            let (height, width) = self.question.strip_prefix(measure)?.split_once(BY)?;
            Some((i64::from(height.parse::<u16>().ok()?), i64::from(width.parse::<u16>().ok()?)))
        };
        if let Some((height, width)) = sides(AREA) {
            return (entry == Num::whole(2 * (height + width))).then_some(Slip::PerimeterForArea);
        }
        let (height, width) = sides(PERIMETER)?;
        (entry == Num::whole(height * width)).then_some(Slip::AreaForPerimeter)
    }
}

impl Claim {
    /// Of several ways to have worked out one entry, the one that the pupil most likely took: one
    /// that gives the entry, or else one that a known slip explains.
    pub fn likeliest(slot: Slot, ways: impl IntoIterator<Item = Answer>) -> Vec<Self> {
        let unlikeliness = |way: &Answer| (!way.is_right(), way.slip().is_none());
        Vec::from_iter(ways.into_iter().min_by_key(unlikeliness).map(|way| way.given_by([slot])))
    }
}

/// A sign has a space after it, which the minus of a negative number has not.
fn between_signs(question: &str, op: Op) -> impl Iterator<Item = &str> {
    let width = op.symbol().len_utf8();
    let signs = question.match_indices(op.symbol()).map(|(place, _)| place);
    let ends = signs.filter(move |place| question[place + width..].starts_with(' '));
    ends.chain([question.len()])
        .scan(0, move |start, end| Some(&question[std::mem::replace(start, end + width)..end]))
}

fn worked(op: Op, operands: Vec<Num>) -> Option<Calculation> {
    let [first, ref rest @ ..] = operands[..] else { return None };
    let step = |so_far, &next| Some(Calculation::worked(so_far, op, next)?.result);
    let mut result = rest.iter().try_fold(first, step).filter(|_| !rest.is_empty())?;
    if operands.iter().all(|number| number.form == Form::Percent) && op != Op::Divide {
        result = result.written_as(Form::Percent);
    }
    Some(Calculation { op, operands, result })
}

fn slip_in_chain(op: Op, operands: Vec<Num>, entry: Num) -> Option<Slip> {
    if let [left, right] = operands[..] {
        return slips::in_calculation(left, op, right, entry);
    }
    let instead = if op == Op::Add { Op::Multiply } else { Op::Add };
    (worked(instead, operands)?.result == entry).then_some(Slip::WrongOperation(instead))
}

fn slip_in_pair(entry: &str, correction: &str) -> Option<Slip> {
    let (x, y) = correction.strip_prefix('(')?.strip_suffix(')')?.split_once(", ")?;
    (entry == format!("({y}, {x})")).then_some(Slip::CoordinatesSwapped)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Num {
        text.parse().unwrap()
    }

    fn sum(op: Op, operands: &[&str], entry: &str) -> Answer {
        let operands = operands.iter().map(|operand| number(operand));
        Answer::to_calculation(op, operands, number(entry)).unwrap()
    }

    #[test]
    fn each_form_is_written_as_it_always_was_and_its_slip_is_read_back() {
        let of = Answer::to_question(&"3/4 of 48".parse().unwrap(), number("12")).unwrap();
        let column = Answer::to_column(Op::Add, &[7, 2], 1, 9).unwrap();
        for (answer, question, correction, slip) in [
            (sum(Op::Subtract, &["845", "399"], "554"), "845 − 399", "446", "smaller-from-larger"),
            (
                sum(Op::Add, &["£5.87", "£2.68"], "7.55"),
                "£5.87 + £2.68",
                "£8.55",
                "carry-forgotten",
            ),
            (sum(Op::Add, &["1/5", "2/5"], "3/10"), "1/5 + 2/5", "3/5", "denominators-added"),
            (sum(Op::Multiply, &["7", "8"], "49"), "7 × 8", "56", "one-step-out"),
            (sum(Op::Multiply, &["2", "3", "4"], "9"), "2 × 3 × 4", "24", "wrong-operation"),
            (of, "3/4 of 48", "36", "one-part-only"),
            (column, "7 + 2 and a carry of 1", "10", "carry-forgotten"),
            (Answer::to_area(3, 4, 14), "the area of 3 by 4", "12", "perimeter-for-area"),
            (Answer::to_perimeter(3, 4, 12), "the perimeter of 3 by 4", "14", "area-for-perimeter"),
            (
                Answer::to_pair("the point", [2, -1], [-1, 2]),
                "the point (−1, 2)",
                "(−1, 2)",
                "coordinates-swapped",
            ),
            (
                Answer::equating("1/2", "2/3", false),
                "Is 1/2 equal to 2/3?",
                "no",
                "added-to-top-and-bottom",
            ),
        ] {
            assert_eq!(&*answer.question, question);
            assert_eq!(answer.correction.as_deref(), Some(correction));
            assert_eq!(answer.slip().map(Slip::id), Some(slip), "{question}");
        }
    }

    #[test]
    fn a_right_answer_in_another_form_is_right_and_a_wild_one_has_no_slip() {
        assert!(sum(Op::Add, &["3/4", "3/4"], "1 1/2").is_right());
        let wild = sum(Op::Subtract, &["1376", "739"], "555");
        assert!(!wild.is_right() && wild.slip().is_none());
    }
}
