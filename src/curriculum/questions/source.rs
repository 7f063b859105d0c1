//! Making up questions to suit a year and a skill. Each try may fail, and the caller tries again.

use super::{Question, Unit, amounts};
use crate::{
    curriculum::{Skills, is_taught, largest_number, skills::Exchange},
    num::{Calculation, Num, Op},
    refusal::{Result, require},
    rng::Rng,
};

pub(super) const ADD_AND_SUBTRACT: &[Op] = &[Op::Add, Op::Subtract];
/// Three longer numbers would not fit in a box of a maze.
const LARGEST_IN_TWO_STEPS: i64 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Calculations with these signs, in turn.
    Operations(&'static [Op]),
    Fractions,
    Percent,
    Units,
    /// The order of operations.
    Order,
}

impl Subject {
    pub const ADD_SUBTRACT: Self = Self::Operations(ADD_AND_SUBTRACT);
    pub const MULTIPLY_DIVIDE: Self = Self::Operations(&[Op::Multiply, Op::Divide]);
    pub const FOUR_OPERATIONS: Self =
        Self::Operations(&[Op::Add, Op::Multiply, Op::Subtract, Op::Divide]);
}

/// Refuses skills that no questions can keep together.
pub fn check_skills(skills: &Skills) -> Result<()> {
    require!(
        skills.tables.is_none() || skills.within.is_none() && skills.exchange.is_none(),
        "tables is for multiplying, and within and exchange are for adding; leave one out"
    );
    require!(
        skills.exchange != Some(Exchange::Most) || skills.within.is_none_or(|most| most >= 20),
        "exchange=most needs within to be at least 20"
    );
    Ok(())
}

/// The questions of one puzzle. They take turns, so that even a short run has every sort.
#[derive(Clone, Copy)]
pub struct Source {
    pub(super) subject: Subject,
    pub(super) year: u8,
    pub(super) skills: Skills,
    /// No number in a question, its working or its decoys is larger.
    pub(super) largest: i64,
    pub(super) turn: usize,
    pub(super) conversions: [(Unit, Unit); 2],
    pub(super) likeness: Likeness,
}

/// What the answers of one puzzle share, so that a glance cannot tell them apart.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    /// The last digit of a whole number. It is even, as most products are.
    pub ending: i64,
    /// Sums and differences differ from this in one column.
    pub middle: i64,
    /// The digits of a measure or a decimal, besides its zeros.
    pub digits: [i64; 2],
    /// The denominator of a mixed number.
    pub bottom: u32,
}

impl Source {
    pub fn new(subject: Subject, year: u8, skills: Skills, rng: &mut Rng) -> Self {
        // A skill narrows mixed calculations to those that it is about.
        let subject = match subject {
            Subject::Operations(_) if skills.tables.is_some() => Subject::MULTIPLY_DIVIDE,
            Subject::Operations(_) if year == 1 || !skills.is_none() => Subject::ADD_SUBTRACT,
            other => other,
        };
        let tables = skills.tables.iter().flat_map(|tables| tables.list());
        let for_year = tables.map(|table| 10 * table).fold(largest_number(year), i64::max);
        let largest = skills.within.map_or(for_year, i64::from);
        let ending = 2 * rng.range(1..=4);
        let digits = rng.shuffled(1..=9);
        let likeness = Likeness {
            ending,
            middle: rng.range(largest * 45 / 1_000..=largest * 55 / 1_000) * 10 + ending,
            digits: [digits[0], digits[1]],
            bottom: [5, 7, 8, 9, 10][rng.below(5)],
        };
        let conversions = amounts::two_conversions(rng);
        Self { subject, year, skills, largest, turn: rng.below(12), conversions, likeness }
    }

    /// Moves on to the next sort of question.
    pub fn advance(&mut self) {
        self.turn += 1;
    }

    /// A question that is worked straight through.
    pub fn plain(&self, rng: &mut Rng) -> Option<Question> {
        let question = match self.subject {
            Subject::Operations(ops) => self.calculation(ops, false, rng),
            Subject::Fractions | Subject::Percent => self.share(rng),
            Subject::Units => self.conversion(rng),
            Subject::Order => self.ordered(rng),
        };
        question.filter(|question| self.suits(question))
    }

    /// A question that is worked backwards, or has one more step.
    pub fn hard(&self, rng: &mut Rng) -> Option<Question> {
        let question = match self.subject {
            Subject::Units => self.two_units(rng),
            Subject::Order => {
                self.with_another_step(rng).filter(|made| made.left_to_right().is_some())
            }
            _ if rng.chance(1, 2) => self.with_another_step(rng),
            _ => self.backwards(rng),
        };
        question.filter(|question| self.suits(question))
    }

    /// An answer, and two questions that come to it, which differ if they can. Answers that are
    /// `alike` resemble each other, but there are only a few of them.
    pub fn equals(&self, alike: bool, rng: &mut Rng) -> Option<(Question, [Question; 2])> {
        let [answer, first, second] = match self.subject {
            Subject::Operations(ops) => {
                let first = self.calculation(ops, alike, rng).filter(|first| self.suits(first))?;
                let mut others = (0..10).filter_map(|_| self.same_answer(&first, rng));
                let second = others.find(|other| self.suits(other)).unwrap_or(first.clone());
                [Question::Number(first.working()?.answer), first, second]
            }
            Subject::Fractions => self.fractions(rng)?.map(Question::Number),
            Subject::Percent => self.percentages(alike, rng)?.map(Question::Number),
            Subject::Units => self.measures(alike, rng).map(Question::Measure),
            Subject::Order => return None,
        };
        let suits = |question: &Question| self.allows(&question.calculations_to_match(&answer));
        (suits(&first) && suits(&second)).then_some((answer, [first, second]))
    }

    fn backwards(&self, rng: &mut Rng) -> Option<Question> {
        let forwards = self.plain(rng)?;
        let answer = forwards.working()?.answer;
        match forwards {
            Question::Sum(_, op, right) => Some(Question::Missing(op, right, answer)),
            Question::Of(part, _) if self.year > 2 || part.terms().0 == 1 => {
                Some(Question::WholeOf(part, answer))
            }
            _ => None,
        }
    }

    fn with_another_step(&self, rng: &mut Rng) -> Option<Question> {
        let first = Self { largest: self.largest.min(LARGEST_IN_TWO_STEPS), ..*self }.plain(rng)?;
        let needs_brackets = !matches!(first, Question::Sum(_, op, _) if op.is_adding());
        if self.subject == Subject::MULTIPLY_DIVIDE || needs_brackets && self.year <= 2 {
            return None;
        }
        let halfway = first.working()?.answer.as_whole()?;
        let last = rng.range(2..=(halfway / 2).max(5));
        let op = if last < halfway { rng.pick(ADD_AND_SUBTRACT)? } else { Op::Add };
        Some(Question::Then(Box::new(first), op, Num::whole(last)))
    }

    fn suits(&self, question: &Question) -> bool {
        question.working().is_some_and(|working| self.allows(&working.calculations))
    }

    fn allows(&self, calculations: &[Calculation]) -> bool {
        // Numbers that a teacher asked for are set whatever the year.
        let was_asked = self.skills.tables.is_some() || self.skills.within.is_some();
        let fits = |calculation: &Calculation| {
            calculation.numbers().all(|number| number.value <= self.largest.into())
                && (was_asked || is_taught(calculation, self.year))
        };
        calculations.iter().all(fits)
            && (self.skills.is_none() || self.skills.are_kept_by(calculations))
    }
}
