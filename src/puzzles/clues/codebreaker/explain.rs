//! The code's clues and steps in words, with the working that shows why a number has a property.

use num_integer::{Integer, Roots};

use super::{Clue, Codebreaker, Link, Property, Relation, row_name};
use crate::{
    board::{Bits, Board, Part},
    num::properties::least_factor,
    phrase,
    reason::Words,
};

/// In a longer list the working would bury the numbers. Primes, which fool most, get one more.
const MOST_WITH_WORKING: usize = 3;

impl Clue {
    pub fn sentence(&self) -> String {
        let verb = match self.rows.len() {
            1 => "is",
            2 => "are both",
            _ => "are all",
        };
        let rows = phrase::and(self.rows.iter().copied().map(row_name));
        format!("{rows} {verb} {}.", self.property.phrase(self.rows.len() > 1))
    }
}

impl Link {
    pub fn sentence(self) -> String {
        let [first, second] = self.rows.map(row_name);
        match self.relation {
            Relation::FactorPair { of } => {
                format!("{first} and {second} are a factor pair of {of}.")
            }
            Relation::Multiple => format!("{first} is a multiple of {second}."),
            Relation::PrimeSum => format!("{first} + {second} is a prime number."),
            Relation::SquareSum => format!("{first} + {second} is a square number."),
            Relation::CommonFactor => {
                format!("{first} and {second} have a common factor greater than 1.")
            }
        }
    }
}

impl Property {
    /// What follows "is", or "are" if there are `several`.
    pub fn phrase(self, several: bool) -> String {
        let noun = |noun| if several { format!("{noun}s") } else { format!("a {noun}") };
        match self {
            Self::Odd => "odd".into(),
            Self::Even => "even".into(),
            Self::Greater { than } => format!("greater than {than}"),
            Self::Less { than } => format!("less than {than}"),
            Self::Multiple { of } => format!("{} of {of}", noun("multiple")),
            Self::Factor { of } => format!("{} of {of}", noun("factor")),
            Self::CommonMultiple { of } => {
                format!("{} of {}", noun("common multiple"), phrase::and(of))
            }
            Self::CommonFactor { of } => {
                format!("{} of {}", noun("common factor"), phrase::and(of))
            }
            Self::Prime => noun("prime number"),
            Self::Square => noun("square number"),
            Self::Cube => noun("cube number"),
        }
    }

    /// A product that settles it for this number, where there is one.
    fn working(self, number: i64) -> Option<String> {
        match (self, self.holds(number)) {
            (Self::Multiple { of }, true) => Some(format!("{of} × {}", number / of)),
            (Self::Factor { of }, true) => Some(format!("{number} × {} = {of}", of / number)),
            (Self::Square, true) => Some(phrase::joined([number.isqrt(); 2], " × ")),
            (Self::Cube, true) => Some(phrase::joined([number.cbrt(); 3], " × ")),
            (Self::Prime, false) if number == 1 => Some("only one factor".into()),
            (Self::Prime, false) => {
                least_factor(number).map(|factor| format!("{factor} × {}", number / factor))
            }
            _ => None,
        }
    }

    fn list(self, numbers: impl Iterator<Item = i64> + Clone) -> String {
        let is_short =
            numbers.clone().count() <= MOST_WITH_WORKING + usize::from(self == Self::Prime);
        phrase::and(numbers.map(|number| match self.working(number).filter(|_| is_short) {
            Some(working) => format!("{number} ({working})"),
            None => number.to_string(),
        }))
    }
}

impl Relation {
    fn working(self, [first, second]: [i64; 2]) -> String {
        match self {
            Self::FactorPair { of } => format!("{first} × {second} = {of}"),
            Self::Multiple => format!("{first} = {second} × {}", first / second),
            Self::PrimeSum => format!("{first} + {second} = {}", first + second),
            Self::SquareSum => format!("{first} + {second} = {0} × {0}", (first + second).isqrt()),
            Self::CommonFactor => {
                let factor = first.gcd(&second);
                phrase::and(
                    [first, second]
                        .map(|number| format!("{number} = {factor} × {}", number / factor)),
                )
            }
        }
    }
}

impl Codebreaker {
    pub(super) fn applying(&self, board: &Board, clue: usize, row: usize, kept: Bits) -> Words {
        let (property, name, crossed) =
            (self.data.clues[clue].property, row_name(row), self.left(board, row) - kept);
        let [staying, going] = [kept, crossed].map(|picks| property.list(self.numbers(row, picks)));
        let (verb, them) = if crossed.count() == 1 { ("is", "it") } else { ("are", "them") };
        let ending = match kept.count() {
            1 => format!("so {name} is {staying}"),
            _ => format!("which leaves {staying}"),
        };
        Words::new(
            format!(
                "Read clue {}. Which numbers in row {name} are not {}?",
                clue + 1,
                property.phrase(true)
            ),
            format!(
                "{name} is {}, but {going} {verb} not. Cross {them} off, {ending}.",
                property.phrase(false)
            ),
        )
        .resting_on([Part::Clue(clue)])
    }

    pub(super) fn pairing(&self, board: &Board, number: usize, picks: [usize; 2]) -> Words {
        let (link, clue) = (self.data.links[number], self.listed(number));
        let pair = [0, 1].map(|end| self.data.rows[link.rows[end]][picks[end]]);
        let [first, second] = [0, 1].map(|end| (row_name(link.rows[end]), pair[end]));
        let (sentence, working) = (link.sentence(), link.relation.working(pair));
        let (question, reason) = match link.rows.map(|row| board.is_blank(row)) {
            [true, true] => (
                format!(
                    "Try each number left in row {} with each in row {}: which pair fits?",
                    first.0, second.0
                ),
                format!(
                    "Only one pair that is left fits, {working}, so {} is {} and {} is {}.",
                    first.0, first.1, second.0, second.1
                ),
            ),
            [first_is_open, _] => {
                let ((open, answer), (solved, known)) =
                    if first_is_open { (first, second) } else { (second, first) };
                (
                    format!("{solved} is {known}, so which number left in row {open} fits?"),
                    format!("{solved} is {known}, and only {working} fits, so {open} is {answer}."),
                )
            }
        };
        Words::new(format!("Read clue {}. {question}", clue + 1), format!("{sentence} {reason}"))
            .with_sum(working)
            .resting_on(link.rows.map(Part::Slot).into_iter().chain([Part::Clue(clue)]))
    }

    pub(super) fn partnering(&self, board: &Board, number: usize, end: usize, kept: Bits) -> Words {
        let (link, clue) = (self.data.links[number], self.listed(number));
        let (row, other) = (link.rows[end], link.rows[1 - end]);
        let (name, other_name, crossed) =
            (row_name(row), row_name(other), self.left(board, row) - kept);
        Words::new(
            format!("Read clue {}. Does every number left in row {name} have a partner in row {other_name}?", clue + 1),
            format!(
                "{} Nothing left in row {other_name} fits with {}, so cross {} off in row {name}.",
                link.sentence(),
                phrase::or(self.numbers(row, crossed)),
                if crossed.count() == 1 { "it" } else { "them" },
            ),
        )
        .resting_on([Part::Clue(clue), Part::Slot(other)])
    }
}
