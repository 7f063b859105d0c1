//! The code's steps in words, with the working that shows why a number has a property.

use num_integer::{Integer, Roots};

use super::{
    super::list,
    Codebreaker, Link, Property, Relation,
    place::{digits, worths},
    row_name,
    sentences::secret,
    spot,
};
use crate::{
    board::{Bits, Board, Part},
    curriculum::MOST_WORDS,
    models::Idea,
    num::{Calculation, Op, properties::least_factor},
    reason::Words,
    text::{self, Text, naming, text},
};

/// In a longer list the working would bury the numbers. Primes, which fool most, get one more.
const MOST_WITH_WORKING: usize = 3;
/// A step may test a whole row, and the first few tests show how.
const MOST_CALCULATIONS: usize = 3;

impl Property {
    /// Those that settle it for this number, where there are any.
    fn calculations(self, number: i64) -> Vec<Calculation> {
        let power = |root, times| Calculation::chain(Op::Multiply, vec![root; times], number);
        match (self, self.holds(number)) {
            (Self::Multiple { .. } | Self::CommonMultiple { .. }, true) => {
                self.numbers().into_iter().map(|of| factorised(number, of)).collect()
            }
            (Self::Factor { .. } | Self::CommonFactor { .. }, true) => {
                self.numbers().into_iter().map(|of| factorised(of, number)).collect()
            }
            (Self::Square, true) => vec![power(number.isqrt(), 2)],
            (Self::Cube, true) => vec![power(number.cbrt(), 3)],
            (Self::Prime, false) if number > 1 => {
                Vec::from_iter(least_factor(number).map(|factor| factorised(number, factor)))
            }
            (Self::DigitWorth { .. } | Self::DoubleDigit { .. } | Self::GreaterDigit { .. }, _) => {
                Vec::from_iter(added(worths(number).collect()))
            }
            (Self::DigitSum { .. }, _) => Vec::from_iter(added(digits(number).collect())),
            (Self::Remainder { by, .. }, _) => dividing(number, by),
            _ => Vec::new(),
        }
    }

    /// How to test a number for it.
    fn tests(self, number: i64) -> Vec<Idea> {
        // A number that fails needs only the test that it fails.
        let deciding = |pairs: Vec<[i64; 2]>| match pairs.iter().find(|[whole, by]| whole % by != 0)
        {
            Some(&failed) => Vec::from_iter(divides(failed)),
            None => pairs.into_iter().filter_map(divides).collect(),
        };
        match self {
            Self::Odd | Self::Even => vec![Idea::OddOrEven(number)],
            Self::Remainder { by, .. } => vec![Idea::Remainder { number, by }],
            Self::DigitWorth { value } => {
                vec![Idea::Digits { number, places: vec![value.max(1).ilog10() as usize] }]
            }
            Self::DoubleDigit { places } | Self::GreaterDigit { places } => {
                vec![Idea::Digits { number, places: places.map(|place| place as usize).into() }]
            }
            Self::Greater { than } | Self::Less { than } => {
                vec![Idea::Compare(number.into(), than.into())]
            }
            Self::Multiple { .. } | Self::CommonMultiple { .. } => {
                deciding(self.numbers().into_iter().map(|of| [number, of]).collect())
            }
            Self::Factor { .. } | Self::CommonFactor { .. } => {
                deciding(self.numbers().into_iter().map(|of| [of, number]).collect())
            }
            Self::Square => vec![Idea::Power { number, times: 2 }],
            Self::Cube => vec![Idea::Power { number, times: 3 }],
            _ => self.calculations(number).into_iter().map(Idea::from).collect(),
        }
    }

    /// What goes in brackets after the number.
    fn working(self, number: i64) -> Option<Text> {
        match (self, &self.calculations(number)[..]) {
            (Self::Remainder { by, .. }, _) => Some(in_groups(number, by)),
            _ if self.verb().is_some() => None,
            (Self::Prime, _) if number == 1 => Some(Text::of("only one factor")),
            (Self::Factor { .. }, [product]) => Some(Text::of(product)),
            (_, [product]) => Some(text::joined(&product.operands, " × ")),
            _ => None,
        }
    }
}

impl Relation {
    fn remainder_of(self, number: i64) -> Option<Idea> {
        let Self::SameRemainder { by } = self else { return None };
        Some(Idea::Remainder { number, by })
    }

    /// Why a pair fits: in words, and as calculations.
    fn working(self, [first, second]: [i64; 2]) -> (Text, Vec<Calculation>) {
        let sum = Calculation::new(first, Op::Add, second, first + second);
        let backwards = |product: &Calculation| {
            let factors = text::joined(&product.operands, " × ");
            text!("{number} = {factors}", number = product.result, factors)
        };
        match self {
            Self::FactorPair { of } => {
                let product = factorised(of, first);
                (Text::of(&product), vec![product])
            }
            Self::Multiple => {
                let product = factorised(first, second);
                (backwards(&product), vec![product])
            }
            Self::PrimeSum => (Text::of(&sum), vec![sum]),
            Self::SquareSum => {
                let root = (first + second).isqrt();
                let words = text!("{first} + {second} = {root} × {root}", first, second, root);
                (words, vec![sum, factorised(first + second, root)])
            }
            Self::CommonFactor => {
                let products = [first, second].map(|number| factorised(number, first.gcd(&second)));
                (text::and(products.iter().map(backwards)), products.into())
            }
            Self::More { by } => {
                let sum = Calculation::new(second, Op::Add, by, first);
                (Text::of(&sum), vec![sum])
            }
            Self::SameDigit { place } => {
                let digit = place.digit(first);
                let place = place.name();
                (text!("both {place} digits are {digit}", place, digit), Vec::new())
            }
            Self::SameRemainder { by } => {
                (text!("both leave {over}", over = first % by), dividing(first, by))
            }
        }
    }

    /// The sum or difference by which a pair is tried, where one calculation does that.
    fn trial(self, first: i64, second: i64) -> Option<Calculation> {
        match self {
            Self::More { .. } => (first > second)
                .then(|| Calculation::new(first, Op::Subtract, second, first - second)),
            Self::PrimeSum | Self::SquareSum => {
                Some(Calculation::new(first, Op::Add, second, first + second))
            }
            _ => None,
        }
    }
}

impl Codebreaker {
    pub(super) fn applying(&self, board: &Board, clue: usize, row: usize, kept: Bits) -> Words {
        let property = self.data.clues[clue].property;
        let name = secret(row);
        if let Some(verb) = property.verb() {
            return self.keeping(clue, row, kept, verb);
        }
        let crossed = self.left(board, row) - kept;
        let (verb, them) = if crossed.count() == 1 { ("is", "it") } else { ("are", "them") };
        let [one, several] = [false, true].map(|several| property.phrase(several));
        let question =
            text!("Which numbers in {row} are not {several}?", row = whole_row(row), several);
        let saying = |[staying, going]: [Text; 2]| {
            let ending = match kept.count() {
                1 => text!("so {name} is {staying}", name, staying),
                _ => text!("which leaves {staying}", staying),
            };
            let fact = text!("{name} is {one}, but {going} {verb} not", name, one, going, verb);
            text!("{fact}. Cross {them} off, {ending}.", fact, them, ending)
        };
        let mut reason =
            saying([kept, crossed].map(|picks| self.with_working(row, picks, property)));
        if reason.word_count() > MOST_WORDS {
            let cards = |picks: Bits| text::and(picks.iter().map(|pick| self.card(row, pick)));
            reason = saying([kept, crossed].map(cards));
        }
        // One number that goes and one that stays show how to test the rest.
        let examples = [crossed, kept].map(|picks| {
            let mut tests = self.numbers(row, picks).map(|number| property.tests(number));
            tests.find(|tests| !tests.is_empty()).unwrap_or_default()
        });
        let tested = self.numbers(row, crossed).chain(self.numbers(row, kept));
        Words::new(list::read(clue, question), reason)
            .working(
                tested.flat_map(|number| property.calculations(number)).take(MOST_CALCULATIONS),
            )
            .showing(examples.concat())
            .resting_on([Part::Clue(clue)])
    }

    /// Shorter than [`Self::applying`], since these clues are long and Year 2 reads them.
    fn keeping(&self, clue: usize, row: usize, kept: Bits, [one, several]: [&str; 2]) -> Words {
        let property = self.data.clues[clue].property;
        let phrase = property.phrase(false);
        let question = text!(
            "Which numbers in {row} {several} {phrase}?",
            row = whole_row(row),
            several,
            phrase
        );
        let staying = self.with_working(row, kept, property);
        let reason = match kept.count() {
            1 => text!(
                "Of those left, only {staying} {one} {phrase}. So it is {name}.",
                staying,
                one,
                phrase,
                name = secret(row)
            ),
            _ => text!(
                "Keep {staying}, which {several} {phrase}. Cross off the rest.",
                staying,
                several,
                phrase
            ),
        };
        let example = self.numbers(row, kept).next();
        Words::new(list::read(clue, question), reason)
            .working(example.iter().flat_map(|&number| property.calculations(number)))
            .showing(example.iter().flat_map(|&number| property.tests(number)))
            .resting_on([Part::Clue(clue)])
    }

    pub(super) fn pairing(&self, board: &Board, number: usize, picks: [usize; 2]) -> Words {
        let link = self.data.links[number];
        let clue = self.listed(number);
        let pair = [0, 1].map(|end| self.data.rows[link.rows[end]][picks[end]]);
        let (working, calculations) = link.relation.working(pair);
        let is = |end: usize| {
            let row = link.rows[end];
            text!("{name} is {number}", name = secret(row), number = self.card(row, picks[end]))
        };
        let (question, reason) = if link.rows.iter().all(|&row| board.is_blank(row)) {
            let [one, other] = link.rows.map(whole_row);
            let both = text::and([is(0), is(1)]);
            let trying = text!("Try each number left in {one} with each in {other}", one, other);
            (
                text!("{trying}: which pair fits?", trying),
                text!("Only one pair left fits: {working}, so {both}.", working, both),
            )
        } else {
            let open = if board.is_blank(link.rows[0]) { 0 } else { 1 };
            let row = whole_row(link.rows[open]);
            let known = is(1 - open);
            let found = is(open);
            (
                text!("{known}, so which number left in {row} fits?", known, row),
                text!(
                    "{known}, so {found}, the only number left that fits: {working}.",
                    known,
                    found,
                    working
                ),
            )
        };
        Words::new(list::read(clue, question), after_link(link, reason))
            .working(calculations)
            .showing(pair.into_iter().filter_map(|number| link.relation.remainder_of(number)))
            .resting_on(link.rows.map(Part::Slot).into_iter().chain([Part::Clue(clue)]))
    }

    pub(super) fn partnering(&self, board: &Board, number: usize, end: usize, kept: Bits) -> Words {
        let link = self.data.links[number];
        let clue = self.listed(number);
        let row = link.rows[end];
        let other = link.rows[1 - end];
        let [here, there] = [row, other].map(whole_row);
        let crossed = self.left(board, row) - kept;
        let question =
            text!("Does every number left in {here} have a partner in {there}?", here, there);
        let reason = text!(
            "Nothing left in {there} fits with {going}, so cross {them} off in {here}.",
            there,
            going = text::or(crossed.iter().map(|pick| self.card(row, pick))),
            them = if crossed.count() == 1 { "it" } else { "them" },
            here,
        );
        let mut pairs = Vec::new();
        for number in self.numbers(row, crossed) {
            for partner in self.numbers(other, self.left(board, other)) {
                pairs.push(if end == 0 { [number, partner] } else { [partner, number] });
            }
        }
        let trials = pairs.iter().filter_map(|&[first, second]| link.relation.trial(first, second));
        let mut trials: Vec<Calculation> = trials.collect();
        trials.dedup();
        let going = self.numbers(row, crossed);
        let mut tests = Vec::new();
        match link.relation {
            Relation::Multiple => tests = pairs,
            // Dividing finds the one partner that would do; multiplying by each could be too hard.
            Relation::FactorPair { of } => tests.extend(going.map(|number| [of, number])),
            Relation::SameRemainder { by } => {
                trials.extend(going.take(1).flat_map(|number| dividing(number, by)));
            }
            _ => {}
        }
        Words::new(list::read(clue, question), after_link(link, reason))
            .working(trials.into_iter().take(MOST_CALCULATIONS))
            .showing(tests.into_iter().filter_map(divides).take(MOST_CALCULATIONS))
            .showing(
                self.numbers(row, crossed)
                    .take(1)
                    .filter_map(|number| link.relation.remainder_of(number)),
            )
            .resting_on([Part::Clue(clue), Part::Slot(other)])
    }

    /// "1 (only one factor) and 51 (3 × 17)"
    fn with_working(&self, row: usize, picks: Bits, property: Property) -> Text {
        let is_short =
            picks.count() <= MOST_WITH_WORKING + usize::from(property == Property::Prime);
        text::and(picks.iter().map(|pick| {
            let number = self.card(row, pick);
            match property.working(self.data.rows[row][pick]) {
                Some(working) if is_short => text!("{number} ({working})", number, working),
                _ => number,
            }
        }))
    }

    /// A number, naming its card.
    fn card(&self, row: usize, pick: usize) -> Text {
        naming(self.data.rows[row][pick], [spot(row, pick)])
    }
}

/// The link is read out before the reason, unless it is one that Year 2 meets.
fn after_link(link: Link, reason: Text) -> Text {
    match link.relation {
        Relation::More { .. } | Relation::SameDigit { .. } => reason,
        _ => text::joined([link.sentence(), reason], " "),
    }
}

/// "row A"
fn whole_row(row: usize) -> Text {
    naming(text!("row {name}", name = row_name(row)), [Part::Slot(row)])
}

/// The test of whether one number divides by another, unless that is plain to see.
fn divides([number, by]: [i64; 2]) -> Option<Idea> {
    (1 < by && by < number).then_some(Idea::Divides { number, by })
}

/// 3 × 17 = 51, from 51 and 3.
fn factorised(number: i64, factor: i64) -> Calculation {
    Calculation::new(factor, Op::Multiply, number / factor, number)
}

/// `None` for a lone number.
fn added(parts: Vec<i64>) -> Option<Calculation> {
    let total: i64 = parts.iter().sum();
    (parts.len() > 1).then(|| Calculation::chain(Op::Add, parts, total))
}

/// The largest multiple that fits, and what is then left over.
fn dividing(number: i64, by: i64) -> Vec<Calculation> {
    let over = number % by;
    let multiple = number - number % by;
    let left = Calculation::new(number, Op::Subtract, multiple, over);
    match (multiple, over) {
        (0, _) => Vec::new(),
        (_, 0) => vec![factorised(multiple, multiple / by)],
        _ => vec![factorised(multiple, multiple / by), left],
    }
}

/// "4 × 5 + 2"
fn in_groups(number: i64, by: i64) -> Text {
    text!("{groups} × {by} + {over}", groups = number / by, by, over = number % by)
}
