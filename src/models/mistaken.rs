//! Pictures of a wrong answer. Each shows where it went wrong, and leaves the right one to be found.

use super::{
    Idea, Method, Models, Picture, STAGE,
    array::Fact,
    column::{self, Layout},
    division::{self, Division},
    fractions,
    places::Places,
    question,
};
use crate::{
    num::{Calculation, Form, Num, Op},
    scene::{Ink, Scene},
    text::{self, Text, text},
};

/// The frame that asks, by this method or else the usual one.
pub fn setting_out(idea: &Idea, method: Option<Method>, year: Option<u8>) -> Option<Scene> {
    let models = Models::of(idea, year)?;
    let model = models.by(method);
    let mut scene = model.frames.first()?.scene();
    // A card is narrow, and has the calculation in its words.
    if matches!(model.method, Method::TenFrame | Method::Array)
        || year <= Some(2) && model.method == Method::BaseTen
    {
        scene.items.retain(|item| item.bounds().y < STAGE.bottom());
    }
    Some(scene.trimmed())
}

/// The entry under its calculation, with the first column that went wrong marked.
pub fn in_columns(calculation: &Calculation, entry: Num) -> Option<Scene> {
    let is_written_product = calculation.op == Op::Multiply
        && calculation.operands.iter().all(|number| number.is_written_whole())
        // A times-table fact is recalled, and never set out in columns.
        && calculation.operands.iter().any(|number| number.as_whole() > Some(12));
    let places = Places::of(calculation.numbers().chain([entry]))?;
    if !is_written_product && !calculation.op.is_adding() || places.width < 2 {
        return None;
    }
    let right = places.digits(calculation.result);
    let written = places.digits(entry);
    let wrong = (0..places.width).find(|&column| right[column] != written[column])?;
    let mut operands = calculation.operands.clone();
    if is_written_product {
        operands.sort_by_key(|number| std::cmp::Reverse(number.value));
    }
    let rows = operands.into_iter().map(|number| places.written(number)).collect();
    let mut layout = Layout::new(places, calculation.op, rows, 1);
    layout.worked[0].digits = places.written(entry);
    layout.lit = Some((wrong, Ink::MistakeFill));
    Some(layout.draw())
}

/// The numbers with their points in line and marked, over the answer's digits if those were right.
pub fn at_the_point(calculation: &Calculation, has_the_digits: bool) -> Option<Scene> {
    let mut layout = column::set_out(calculation).filter(|_| calculation.op.is_adding())?;
    layout.doubts_the_point = true;
    if has_the_digits {
        layout.worked[0].digits = layout.places.unpadded(calculation.result);
    }
    Some(layout.draw())
}

/// One question about a table fact, over its array, as Year 2 would count it.
pub fn in_an_array(calculation: &Calculation) -> Option<(Text, Scene)> {
    let fact @ Fact { count, size } = Fact::of(calculation, Some(2))?;
    let sentence = match calculation.op {
        Op::Multiply => text!(
            "There are {rows} of {size}, so can you count in {size}s?",
            rows = text::counted(count as usize, "row"),
            size
        ),
        _ if calculation.operands[1] == size.into() => text!(
            "Put {total} into rows of {size}: how many rows are there?",
            total = fact.total(),
            size
        ),
        _ => text!(
            "Share {total} into {count} rows: how many are in each?",
            total = fact.total(),
            count
        ),
    };
    let whole = Calculation::new(count, Op::Multiply, size, fact.total());
    Some((sentence, setting_out(&whole.into(), Some(Method::Array), Some(2))?))
}

/// The calculation over one with round numbers, whose answer shows the right size.
pub fn estimated(calculation: &Calculation) -> Option<Scene> {
    let rounded = |number: Num| {
        let places = Places::of([number])?;
        let column = places.digits(number).iter().rposition(|&digit| digit > 0)?;
        let unit = 10i64.pow(column as u32);
        Some(places.worth((places.scaled(number) + unit / 2) / unit, column))
    };
    let [first, second] = calculation.operands[..] else { return None };
    let near =
        Calculation { operands: vec![rounded(first)?, rounded(second)?], ..calculation.clone() };
    if near == *calculation {
        return setting_out(&near.into(), None, None);
    }
    let lines =
        [question(calculation), text!("is about"), text!("{near} = ?", near = question(&near))];
    Some(super::words::lines(lines.into()).trimmed())
}

/// The rows of a long multiplication with no zero to hold the ones, whose column is marked.
pub fn without_placeholder(calculation: &Calculation, entry: Num) -> Option<Scene> {
    let (mut layout, rows) = column::long_layout(calculation)?;
    let places = layout.places;
    let top = layout.operands[0].iter().rev().flatten().fold(0, |sum, digit| 10 * sum + digit);
    for (row, &(_, digit)) in layout.worked.iter_mut().zip(&rows) {
        row.digits = places.written(places.worth(top * digit, 0));
    }
    layout.worked.last_mut()?.digits = places.written(entry);
    layout.lit = Some((0, Ink::MistakeFill));
    Some(layout.draw())
}

/// The division with a gap where its quotient's zero belongs.
pub fn without_zero(calculation: &Calculation) -> Option<Scene> {
    let [number, by] = calculation.operands[..] else { return None };
    let leaving = || Division::leaving(number.as_whole()?, by.as_whole()?);
    let is_exact = calculation.result.is_written_whole() || !number.is_written_whole();
    division::with_gap(&if is_exact { Division::exact(calculation) } else { leaving() }?)
}

/// What is left over, as a fraction, beside the decimal that was written for it.
pub fn remainder_beside(calculation: &Calculation, entry: Num) -> Option<Scene> {
    let [number, by] = calculation.wholes()?;
    let part = Num::fraction(number.checked_rem(by)?, by.try_into().ok()?);
    let decimal = Num::new(entry.value.fract(), Form::WHOLE);
    let written = decimal.written_as(Form::Fraction(decimal.place_value()?));
    fractions::side_by_side(&[part, written], text!("Is {part} equal to {decimal}?", part, decimal))
        .map(Scene::trimmed)
}

/// A bar for each number and one for the entry, which is then seen to be the wrong size.
pub fn as_bars(calculation: &Calculation, entry: Num) -> Option<Scene> {
    let [first, second] = calculation.operands[..] else { return None };
    let caption: Text = text!("Is {sum} as long as {entry}?", sum = question(calculation), entry);
    fractions::side_by_side(&[first, second, entry], caption).map(Scene::trimmed)
}
