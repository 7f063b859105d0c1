//! The picture that goes with each slip, and what the youngest are told instead of its question.

use super::Slip;
use crate::{
    curriculum::questions::Misreading,
    models::{self, Method, mistaken},
    num::{Calculation, Num, Op},
    scene::Scene,
    text::{Text, text},
};

/// Of a wrong entry, whether or not a slip explains it.
pub fn picture(
    slip: Option<Slip>,
    calculation: &Calculation,
    entry: Num,
    year: Option<u8>,
) -> Option<Scene> {
    let set_out = |method| mistaken::setting_out(&calculation.clone().into(), method, year);
    let has_fractions = calculation.operands.iter().any(|number| number.stacked().is_some());
    match slip {
        Some(Slip::WrongOperation(_)) => models::structure(calculation, year),
        _ if has_fractions && calculation.op.is_adding() => mistaken::as_bars(calculation, entry),
        _ if has_fractions => set_out(None),
        Some(
            Slip::PointMisplaced
            | Slip::LinedUpOnTheRight
            | Slip::DecimalsAsWholes
            | Slip::PlacesMiscounted,
        ) => mistaken::at_the_point(calculation, slip == Some(Slip::PointMisplaced))
            .or_else(|| mistaken::estimated(calculation)),
        Some(Slip::ZeroOnTheEnd | Slip::SignLeftOut) => set_out(None),
        Some(Slip::NoPlaceholder) => mistaken::without_placeholder(calculation, entry),
        Some(Slip::WholesAndPartsApart) => set_out(Some(Method::Grid)),
        Some(Slip::ZeroDropped) => mistaken::without_zero(calculation),
        Some(Slip::RemainderAsDecimal) => mistaken::remainder_beside(calculation, entry),
        Some(Slip::RemainderLeftOut | Slip::RemainderTooLarge) => {
            let [number, by] = calculation.wholes()?;
            mistaken::setting_out(&models::Idea::Remainder { number, by }, None, year)
        }
        Some(Slip::Misread(Misreading::OneStepOut)) => set_out(Some(Method::Array)),
        _ if year.is_some_and(|year| year <= 2) => set_out(None),
        Some(_) => mistaken::in_columns(calculation, entry).or_else(|| set_out(None)),
        None => mistaken::in_columns(calculation, entry),
    }
}

/// One sentence in a model's words, over that model. `None` unless it is a table fact, or a sum within 100.
pub fn for_the_youngest(slip: Option<Slip>, calculation: &Calculation) -> Option<(Text, Scene)> {
    if !calculation.op.is_adding() {
        return mistaken::in_an_array(calculation);
    }
    let [first, second] = calculation.wholes()?;
    let largest = first.max(calculation.result.as_whole().filter(|&result| result >= 0)?);
    let is_adding = calculation.op == Op::Add;
    if let Some(Slip::WrongOperation(_)) = slip {
        let sentence = if is_adding {
            text!("{first} and {second} are the parts, so what is the whole?", first, second)
        } else {
            text!(
                "{first} is the whole and {second} is a part, so what is the other part?",
                first,
                second
            )
        };
        return Some((sentence, models::structure(calculation, Some(2))?));
    }
    let method = match largest {
        ..=20 => Method::TenFrame,
        21..=100 => Method::BaseTen,
        _ => return None,
    };
    let sentence = match (method, slip) {
        (_, Some(Slip::DigitsReversed)) => text!("Count again: which digit shows the tens?"),
        (Method::TenFrame, _) if is_adding => {
            text!(
                "Start with {start} and put in {more} more: how many now?",
                start = first.max(second),
                more = first.min(second)
            )
        }
        (Method::TenFrame, _) => {
            text!("Start with {first} and cross out {second}: how many are left?", first, second)
        }
        (_, Some(Slip::CarryForgotten | Slip::ColumnsSideBySide)) => {
            text!("Put the ones together: can you exchange 10 ones for 1 ten?")
        }
        (
            _,
            Some(
                Slip::SmallerFromLarger
                | Slip::ExchangeNotTaken
                | Slip::ExchangeAcrossZero
                | Slip::ZeroWritten,
            ),
        ) => {
            text!(
                "There are too few ones to take away {ones}, so what can you exchange?",
                ones = second % 10
            )
        }
        _ if is_adding => {
            text!("Put {first} and {second} together: how many tens and ones?", first, second)
        }
        _ => text!("Take away {second}: how many tens and ones are left?", second),
    };
    Some((sentence, mistaken::setting_out(&calculation.clone().into(), Some(method), Some(2))?))
}
