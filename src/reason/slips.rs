//! The usual slips in a calculation, and what a teacher would ask about each.

use crate::{
    curriculum::questions::{Misreading, Question},
    num::{Exact, Form, Num, Op},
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
            Self::Misread(misreading) => misreading.described().0,
        }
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
                "Did you swap two digits to take away? Try exchanging instead."
            }
            Self::ExchangeNotTaken => "Did you exchange, and take one from the next column?",
            Self::DenominatorsAdded => {
                "Did you add the denominators? They only name the size of the parts."
            }
            Self::DecimalsAsWholes => {
                "Did you line up the decimal points? Ten tenths make one whole."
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
            Self::Misread(misreading) => misreading.described().1,
        }
    }
}

/// The slip that explains a wrong answer to a question of any sort.
pub fn in_question(question: &Question, wrong: Num) -> Option<Slip> {
    if let Question::Sum(left, op, right) = *question {
        return in_calculation(left, op, right, wrong);
    }
    let misread = question.mistakes().into_iter().find(|&(mistake, _)| mistake == wrong);
    misread.map(|(_, misreading)| Slip::Misread(misreading)).or_else(|| {
        let (left, op, right) = question.working()?.last_step()?;
        diagnose(left, op, right, wrong)
    })
}

/// As [`diagnose`], knowing too that the usual slip in a table is to stop a step early or late.
pub fn in_calculation(left: Num, op: Op, right: Num, wrong: Num) -> Option<Slip> {
    let slip = diagnose(left, op, right, wrong);
    if op != Op::Multiply || matches!(slip, Some(Slip::WrongOperation(_))) {
        return slip;
    }
    let product = op.apply(left.value, right.value)?;
    let gap = Op::Subtract.apply(product.max(wrong.value), product.min(wrong.value))?;
    let is_one_step = [left, right].iter().any(|step| step.value == gap);
    is_one_step.then_some(Slip::Misread(Misreading::OneStepOut)).or(slip)
}

/// The slip in taking two different fractions to be equal.
pub fn in_equating(one: Num, other: Num) -> Option<Slip> {
    let gap = |number: Num| {
        let (top, bottom) = number.terms();
        matches!(number.form, Form::Fraction(_)).then(|| bottom - top)
    };
    (gap(one)? == gap(other)?).then_some(Slip::AddedToTopAndBottom)
}

/// The slip that turns `left op right` into `entry`, if exactly one does.
pub fn diagnose(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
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
        [] => in_one_column(left, op, right, entry),
        _ => None,
    }
}

/// A slip that was made in one column, where the others were done well. It is kept apart from
/// [`results`], on which released generators depend.
fn in_one_column(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    let numbers = [left, right, entry];
    let scale = numbers.iter().map(|number| number.place_value()).max()??;
    if numbers.iter().any(|number| {
        number.stacked().is_some() || !(0..1_000_000_000).contains(&number.value.to_integer())
    }) {
        return None;
    }
    let [left, right, entry] = numbers.map(|number| (number.value * i64::from(scale)).to_integer());
    let mut fitting = Vec::new();
    for place in (0..=left.max(right).max(1).ilog10()).map(|power| 10i64.pow(power)) {
        // The columns up to this one, and how they stand.
        let (top, bottom) = (left % (10 * place), right % (10 * place));
        let slips = match op {
            Op::Add if top + bottom >= 10 * place => {
                vec![(Slip::CarryForgotten, left + right - 10 * place)]
            }
            Op::Subtract if top < bottom => {
                let short = bottom / place + i64::from(left % place < right % place) - top / place;
                vec![
                    (Slip::SmallerFromLarger, left - right + 2 * short * place),
                    (Slip::ExchangeNotTaken, left - right + 10 * place),
                ]
            }
            _ => Vec::new(),
        };
        fitting
            .extend(slips.into_iter().filter(|&(_, result)| result == entry).map(|(slip, _)| slip));
    }
    fitting.last().copied()
}

/// The one explanation that all of these give, if there is any and they agree.
pub fn agreed<T: PartialEq>(mut explanations: impl Iterator<Item = T>) -> Option<T> {
    let first = explanations.next()?;
    explanations.all(|other| other == first).then_some(first)
}

/// The wrong answers that each slip gives, the most telling first.
pub fn results(left: Num, op: Op, right: Num) -> Vec<(Slip, Exact)> {
    let Some(answer) = op.apply(left.value, right.value) else { return Vec::new() };
    let (larger, smaller) = (left.value.max(right.value), left.value.min(right.value));
    let mistaken: &[Op] = match op {
        Op::Add => &[Op::Subtract],
        Op::Subtract => &[Op::Add],
        Op::Multiply => &[Op::Add],
        Op::Divide => &[Op::Subtract, Op::Multiply],
    };
    let mut results: Vec<_> = mistaken
        .iter()
        .map(|&done| (Slip::WrongOperation(done), done.apply(larger, smaller)))
        .collect();
    let whole = |number: Num| {
        number
            .as_whole()
            .filter(|whole| (0..1_000_000_000).contains(whole) && !number.form.is_fraction())
    };
    if let (Some(left), Some(right), Some(answer)) =
        (whole(left), whole(right), whole(Num::new(answer, Form::WHOLE)))
    {
        results.extend(
            whole_slips(left, op, right, answer)
                .into_iter()
                .map(|(slip, result)| (slip, result.map(Exact::from))),
        );
    } else if op == Op::Add && left.form.is_fraction() && right.form.is_fraction() {
        let ((top, bottom), (other_top, other_bottom)) = (left.terms(), right.terms());
        let terms = top.checked_add(other_top).zip(bottom.checked_add(other_bottom));
        results.push((Slip::DenominatorsAdded, terms.map(Exact::from)));
    } else if op == Op::Add {
        results.push((Slip::DecimalsAsWholes, decimals_as_wholes(left, right)));
    }
    let wrong = |result: &Exact| *result != answer && *result.numer() >= 0;
    results.into_iter().filter_map(|(slip, result)| Some((slip, result.filter(wrong)?))).collect()
}

fn whole_slips(left: i64, op: Op, right: i64, answer: i64) -> Vec<(Slip, Option<i64>)> {
    let by_columns = |column: fn(i64, i64) -> i64| {
        let places = (0..=left.max(right).max(1).ilog10()).rev().map(|power| 10i64.pow(power));
        places
            .map(|place| column(left / place % 10, right / place % 10).to_string())
            .collect::<String>()
            .parse()
            .ok()
    };
    let mut slips = match op {
        Op::Add if left.max(right) > 9 => vec![
            (Slip::CarryForgotten, by_columns(|top, bottom| (top + bottom) % 10)),
            (Slip::ColumnsSideBySide, by_columns(|top, bottom| top + bottom)),
        ],
        Op::Subtract => vec![
            (Slip::SmallerFromLarger, by_columns(|top, bottom| (top - bottom).abs())),
            (Slip::ExchangeNotTaken, by_columns(|top, bottom| (top - bottom).rem_euclid(10))),
        ],
        _ => Vec::new(),
    };
    let reversed = answer.to_string().chars().rev().collect::<String>().parse().ok();
    if answer % 10 != 0 {
        slips.push((Slip::DigitsReversed, reversed));
    }
    for (slip, by) in [(Slip::OffByOne, 1), (Slip::OffByTen, 10)] {
        slips.extend([(slip, Some(answer + by)), (slip, Some(answer - by))]);
    }
    slips
}

/// 0.7 + 0.5 as "0" and "7 + 5": 0.12.
fn decimals_as_wholes(left: Num, right: Num) -> Option<Exact> {
    let halves = |number: Num| {
        let text = number.to_string();
        let (wholes, part) = text.trim_start_matches('£').split_once('.')?;
        Some((wholes.parse::<u32>().ok()?, part.parse::<u32>().ok()?))
    };
    let ((wholes, part), (other_wholes, other_part)) = (halves(left)?, halves(right)?);
    let written =
        format!("{}.{}", wholes.checked_add(other_wholes)?, part.checked_add(other_part)?);
    written.parse::<Num>().ok().map(|number| number.value)
}

#[cfg(test)]
mod tests {
    use super::{Op::*, Slip::*, *};

    fn slip(left: &str, op: Op, right: &str, entry: &str) -> Option<Slip> {
        diagnose(left.parse().unwrap(), op, right.parse().unwrap(), entry.parse().unwrap())
    }

    #[test]
    fn each_known_slip_is_recognised() {
        assert_eq!(slip("17", Subtract, "9", "26"), Some(WrongOperation(Add)));
        assert_eq!(slip("6", Add, "7", "31"), Some(DigitsReversed));
        assert_eq!(slip("6", Add, "7", "12"), Some(OffByOne));
        assert_eq!(slip("21", Add, "13", "44"), Some(OffByTen));
        assert_eq!(slip("27", Add, "15", "32"), Some(CarryForgotten));
        assert_eq!(slip("44", Add, "26", "610"), Some(ColumnsSideBySide));
        assert_eq!(slip("845", Subtract, "399", "554"), Some(SmallerFromLarger));
        assert_eq!(slip("143", Subtract, "28", "125"), Some(ExchangeNotTaken));
        assert_eq!(slip("142", Subtract, "28", "124"), Some(ExchangeNotTaken));
        assert_eq!(slip("1/4", Add, "2/4", "3/8"), Some(DenominatorsAdded));
        assert_eq!(slip("0.7", Add, "0.5", "0.12"), Some(DecimalsAsWholes));
    }

    #[test]
    fn a_slip_in_just_one_column_is_recognised() {
        assert_eq!(slip("1376", Subtract, "739", "643"), Some(SmallerFromLarger));
        assert_eq!(slip("5423", Subtract, "1867", "3656"), Some(ExchangeNotTaken));
        assert_eq!(slip("587", Add, "268", "755"), Some(CarryForgotten));
        assert_eq!(slip("£5.87", Add, "£2.68", "7.55"), Some(CarryForgotten));
        assert_eq!(slip("1376", Subtract, "739", "555"), None);
    }

    #[test]
    fn two_explanations_are_no_explanation() {
        // 5 is one short of 2 × 3, and also 2 + 3.
        assert_eq!(slip("2", Multiply, "3", "5"), None);
    }
}
