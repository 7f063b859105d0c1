//! The usual slips in a calculation, and what a teacher would ask about each.

mod columns;
mod decimals;
mod decoys;
mod fractions;
mod pictures;
mod products;
#[cfg(test)]
mod tests;

pub use decoys::results;
pub use pictures::{for_the_youngest, picture};

use crate::{
    curriculum::questions::{Misreading, Question},
    num::{Exact, Expression, Form, Num, Op, Term},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The operation that was done instead.
    WrongOperation(Op),
    OffByOne,
    OffByTen,
    DigitsReversed,
    CarryForgotten,
    ColumnsSideBySide,
    SmallerFromLarger,
    ExchangeNotTaken,
    DenominatorsAdded,
    DecimalsAsWholes,
    AddedToTopAndBottom,
    PerimeterForArea,
    AreaForPerimeter,
    CoordinatesSwapped,
    DenominatorsSubtracted,
    TopsNotScaled,
    DenominatorKept,
    PartsSwapped,
    TopAndBottomMultiplied,
    BottomsNotMultiplied,
    LinedUpOnTheRight,
    PointMisplaced,
    PlacesMiscounted,
    NoPlaceholder,
    WholesAndPartsApart,
    CarryLost,
    CarryAddedFirst,
    ExchangeAcrossZero,
    ZeroDropped,
    RemainderAsDecimal,
    RemainderLeftOut,
    RemainderTooLarge,
    SignLeftOut,
    ZeroOnTheEnd,
    ZeroWritten,
    Misread(Misreading),
}

impl Slip {
    /// As the command line gives it. It never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongOperation(_) => "wrong-operation",
            Self::OffByOne => "off-by-one",
            Self::OffByTen => "off-by-ten",
            Self::DigitsReversed => "digits-reversed",
            Self::CarryForgotten => "carry-forgotten",
            Self::ColumnsSideBySide => "columns-side-by-side",
            Self::SmallerFromLarger => "smaller-from-larger",
            Self::ExchangeNotTaken => "exchange-not-taken",
            Self::DenominatorsAdded => "denominators-added",
            Self::DecimalsAsWholes => "decimals-as-wholes",
            Self::AddedToTopAndBottom => "added-to-top-and-bottom",
            Self::PerimeterForArea => "perimeter-for-area",
            Self::AreaForPerimeter => "area-for-perimeter",
            Self::CoordinatesSwapped => "coordinates-swapped",
            Self::DenominatorsSubtracted => "denominators-subtracted",
            Self::TopsNotScaled => "tops-not-scaled",
            Self::DenominatorKept => "one-denominator-kept",
            Self::PartsSwapped => "parts-swapped",
            Self::TopAndBottomMultiplied => "top-and-bottom-multiplied",
            Self::BottomsNotMultiplied => "bottoms-not-multiplied",
            Self::LinedUpOnTheRight => "lined-up-on-the-right",
            Self::PointMisplaced => "point-misplaced",
            Self::PlacesMiscounted => "places-miscounted",
            Self::NoPlaceholder => "no-placeholder",
            Self::WholesAndPartsApart => "wholes-and-parts-apart",
            Self::CarryLost => "carry-lost",
            Self::CarryAddedFirst => "carry-added-first",
            Self::ExchangeAcrossZero => "exchange-across-zero",
            Self::ZeroDropped => "zero-dropped",
            Self::RemainderAsDecimal => "remainder-as-decimal",
            Self::RemainderLeftOut => "remainder-left-out",
            Self::RemainderTooLarge => "remainder-too-large",
            Self::SignLeftOut => "sign-left-out",
            Self::ZeroOnTheEnd => "zero-on-the-end",
            Self::ZeroWritten => "zero-for-too-few",
            Self::Misread(misreading) => misreading.described().0,
        }
    }

    /// For a teacher: "Smaller from larger".
    pub fn name(self) -> String {
        crate::phrase::capitalised(&self.id().replace('-', " "))
    }

    pub fn question(self) -> &'static str {
        match self {
            Self::WrongOperation(Op::Add) => "That is what adding gives. Is adding right here?",
            Self::WrongOperation(Op::Subtract) => {
                "That is what taking away gives. Is taking away right here?"
            }
            Self::WrongOperation(Op::Multiply) => {
                "That is what multiplying gives. Is multiplying right here?"
            }
            Self::WrongOperation(Op::Divide) => {
                "That is what dividing gives. Is dividing right here?"
            }
            Self::OffByOne => "Very close! Can you count the ones again?",
            Self::OffByTen => "Can you check the tens again?",
            Self::DigitsReversed => "Are your digits the right way round?",
            Self::CarryForgotten => "Did you forget to carry?",
            Self::ColumnsSideBySide => "A column holds only one digit. Did you carry the ten?",
            Self::SmallerFromLarger => {
                "Did you take the top digit from the bottom one? Try exchanging instead."
            }
            Self::ExchangeNotTaken => "Did you exchange, and take one from the next column?",
            Self::DenominatorsAdded => {
                "Did you add the denominators? They only name the size of the parts."
            }
            Self::DecimalsAsWholes => {
                "Did you add each side of the point by itself? Ten tenths make one whole."
            }
            Self::AddedToTopAndBottom => {
                "Adding to the top and bottom changes a fraction. What keeps it equal?"
            }
            Self::PerimeterForArea => {
                "The distance round the edge matches the clue. Is that what area means?"
            }
            Self::AreaForPerimeter => {
                "The squares inside match the clue. Is that what perimeter means?"
            }
            Self::CoordinatesSwapped => {
                "Are x and y the right way round? The first number goes across."
            }
            Self::DenominatorsSubtracted => {
                "Did you take away the denominators too? They only name the size of the parts."
            }
            Self::TopsNotScaled => {
                "You changed the denominators. Did you change the tops to match?"
            }
            Self::DenominatorKept => {
                "The parts are not the same size. What must you do to the fractions first?"
            }
            Self::PartsSwapped => {
                "Did you swap the fractions to take away? Try cutting up one whole instead."
            }
            Self::TopAndBottomMultiplied => {
                "Did you multiply the denominator too? Should the parts change size?"
            }
            Self::BottomsNotMultiplied => {
                "A part of a part is smaller still. What happens to the denominator?"
            }
            Self::LinedUpOnTheRight => {
                "Did you line up the last digits? It is the points that go in line."
            }
            Self::PointMisplaced => "Your digits are right. Where does the point go?",
            Self::PlacesMiscounted => {
                "Your first digits are right. How large should the answer be?"
            }
            Self::NoPlaceholder => {
                "The second row multiplies by tens. Did you write the zero that holds the ones place?"
            }
            Self::WholesAndPartsApart => {
                "Did you multiply only wholes by wholes, and parts by parts? What is missing?"
            }
            Self::CarryLost => "After you multiplied, did you add what was carried?",
            Self::CarryAddedFirst => {
                "Did you add the carry before multiplying? It is added afterwards."
            }
            Self::ExchangeAcrossZero => {
                "The exchange passes through a zero. What is left in each column on the way?"
            }
            Self::ZeroDropped => "When no groups fit in a column, what do you write above it?",
            Self::RemainderAsDecimal => {
                "Did you write the remainder after the point? It counts ones, not tenths."
            }
            Self::RemainderLeftOut => "That many groups fit. Is anything left over?",
            Self::RemainderTooLarge => "Is there enough left over to make another group?",
            Self::SignLeftOut => "Is the answer above zero, or below it?",
            Self::ZeroOnTheEnd => {
                "A zero on the end of a decimal changes nothing. Where does each digit move to?"
            }
            Self::ZeroWritten => {
                "Where the top digit was too small, did you just write 0? Try exchanging."
            }
            Self::Misread(misreading) => misreading.described().1,
        }
    }
}

/// The slip that explains a wrong answer to a question of any sort.
pub fn in_question(question: &Question, wrong: Num) -> Option<Slip> {
    if let Question::Sum(left, op, right) = *question {
        return in_calculation(left, op, right, wrong);
    }
    if let Question::Of(part, amount) = *question
        && part.form == Form::Percent
        && Op::Multiply.apply(wrong.value, 10.into()) == Some(amount.value)
    {
        return Some(Slip::Misread(Misreading::OnePartOnly));
    }
    let misread = question.mistakes().into_iter().find(|&(mistake, _)| mistake == wrong);
    misread.map(|(_, misreading)| Slip::Misread(misreading)).or_else(|| {
        let (left, op, right) = question.working()?.last_step()?;
        in_calculation(left, op, right, wrong)
    })
}

/// The slip that turns `left op right` into `wrong`. One in a method comes before a careless one.
pub fn in_calculation(left: Num, op: Op, right: Num, wrong: Num) -> Option<Slip> {
    let answer = op.apply(left.value, right.value).filter(|&answer| answer != wrong.value)?;
    if answer < Exact::ZERO {
        return (wrong.value == -answer).then_some(Slip::SignLeftOut);
    }
    if let Some(slip) = fractions::slip(left, op, right, wrong) {
        return Some(slip);
    }
    let usual = among_the_usual(left, op, right, wrong);
    if let Some(Slip::WrongOperation(_) | Slip::DecimalsAsWholes) = usual {
        return usual;
    }
    let in_a_method = [columns::across_zero, products::slip, decimals::slip];
    let gap = Op::Subtract.apply(answer.max(wrong.value), answer.min(wrong.value));
    let is_one_step =
        op == Op::Multiply && [left, right].iter().any(|step| Some(step.value) == gap);
    let neighbour = is_one_step.then_some(Slip::Misread(Misreading::OneStepOut));
    in_a_method.iter().find_map(|rule| rule(left, op, right, wrong)).or(neighbour).or(usual)
}

/// Working along a line from the left, whatever its signs and brackets.
pub fn in_order(line: &Expression, wrong: Num) -> Option<Slip> {
    let mut so_far = Exact::ZERO;
    let mut sign = Op::Add;
    for &term in &line.0 {
        match term {
            Term::Number(number) => so_far = sign.apply(so_far, number.value)?,
            Term::Sign(op) => sign = op,
            Term::Open | Term::Close => {}
        }
    }
    (so_far == wrong.value).then_some(Slip::Misread(Misreading::OutOfOrder))
}

/// The slip in taking two different fractions to be equal.
pub fn in_equating(one: Num, other: Num) -> Option<Slip> {
    let gap = |number: Num| {
        let (top, bottom) = number.terms();
        matches!(number.form, Form::Fraction(_)).then(|| bottom - top)
    };
    (gap(one)? == gap(other)?).then_some(Slip::AddedToTopAndBottom)
}

/// The one of [`results`] that gives the entry, if exactly one does.
fn among_the_usual(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let fitting = results(left, op, right).into_iter().filter(|&(_, result)| result == entry.value);
    let mut fitting: Vec<Slip> = fitting.map(|(slip, _)| slip).collect();
    // A slip in one column is always ten out, so "off by ten" is no second explanation.
    if fitting.len() > 1 {
        fitting.retain(|&slip| slip != Slip::OffByTen);
    }
    match fitting[..] {
        // Both come of a column that needs an exchange, so the question about exchanging fits both.
        [Slip::SmallerFromLarger, Slip::ExchangeNotTaken] => Some(Slip::ExchangeNotTaken),
        [slip] => Some(slip),
        [] => columns::in_one_column(left, op, right, entry)
            .or_else(|| columns::in_every_column(left, op, right, entry)),
        _ => None,
    }
}

/// The one explanation that all of these give, if there is any and they agree.
pub fn agreed<T: PartialEq>(mut explanations: impl Iterator<Item = T>) -> Option<T> {
    let first = explanations.next()?;
    explanations.all(|other| other == first).then_some(first)
}

/// The numbers in units of the last decimal place that any of them has.
fn in_last_places(numbers: [Num; 3]) -> Option<[i64; 3]> {
    let scale = numbers.iter().map(|number| number.place_value()).max()??;
    let is_plain = |number: &Num| {
        number.stacked().is_none() && (0..100_000_000).contains(&number.value.floor().to_integer())
    };
    numbers
        .iter()
        .all(is_plain)
        .then(|| numbers.map(|number| (number.value * i64::from(scale)).to_integer()))
}
