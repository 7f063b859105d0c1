//! The working for fractions whose parts are too many to draw.

use crate::{
    models::{question, words::Step},
    num::{Calculation, Form, Num, Op, common_denominator},
    text::{Text, text},
};

pub fn in_words(calculation: &Calculation) -> Option<Vec<Step>> {
    let Calculation { op, ref operands, result } = *calculation;
    let (mut steps, found) = match (op, &operands[..]) {
        (Op::Add | Op::Subtract, _) => counting_parts(calculation)?,
        (Op::Multiply, &[first, second]) => apart(first, second)
            .or_else(|| apart(second, first))
            .or_else(|| across(first, second))?,
        (Op::Divide, &[first, second]) => dividing(first, second)?,
        _ => return None,
    };
    if !found.looks_like(result) {
        let line = text!("{found} = {result}", found, result);
        steps.push((line.clone(), text!("Write it as simply as you can: {line}.", line)));
    }
    Some(steps)
}

fn counting_parts(sum: &Calculation) -> Option<(Vec<Step>, Num)> {
    let written =
        sum.operands.iter().map(|number| Some(Num::fraction(1, number.terms().1.try_into().ok()?)));
    let form = Form::Fraction(common_denominator(written.collect::<Option<Vec<_>>>()?)?);
    let parts = sum.operands.iter().map(|number| number.written_as(form));
    let alike = Calculation::chain(sum.op, parts, sum.result.written_as(form));
    let mut steps = Vec::new();
    if alike.operands.iter().zip(&sum.operands).any(|(new, old)| !new.looks_like(*old)) {
        steps.push((
            question(&alike),
            text!("Write them all as parts of one size: {alike}.", alike = question(&alike)),
        ));
    }
    let found = alike.result;
    steps.push((
        text!("= {found}", found),
        text!("The parts are the same size, so count them: {alike}.", alike),
    ));
    Some((steps, found))
}

/// A mixed number times a whole one: the wholes, and then the part.
fn apart(mixed: Num, times: Num) -> Option<(Vec<Step>, Num)> {
    mixed
        .stacked()
        .filter(|stacked| stacked.wholes > 0 && !stacked.negative && times.is_written_whole())?;
    let wholes = Calculation::worked(mixed.value.to_integer().into(), Op::Multiply, times)?;
    let part =
        Calculation::worked(Num { value: mixed.value.fract(), ..mixed }, Op::Multiply, times)?;
    let sum = Calculation::worked(wholes.result, Op::Add, part.result)?;
    let found = sum.result;
    let steps = [("Multiply the wholes", wholes), ("Then the part", part), ("Add the two", sum)];
    Some((
        steps.map(|(how, line)| (Text::of(&line), text!("{how}: {line}.", how, line))).into(),
        found,
    ))
}

fn improper(number: Num) -> Num {
    number.written_as(Form::Fraction(number.terms().1.try_into().unwrap_or(1)))
}

fn across(first: Num, second: Num) -> Option<(Vec<Step>, Num)> {
    let ((top, bottom), (other_top, other_bottom)) = (first.terms(), second.terms());
    let found = Num::fraction(
        top.checked_mul(other_top)?,
        bottom.checked_mul(other_bottom)?.try_into().ok()?,
    );
    let product = Calculation::new(improper(first), Op::Multiply, improper(second), found);
    let mut steps = Vec::new();
    if !product.operands[0].looks_like(first) || !product.operands[1].looks_like(second) {
        steps.push((
            question(&product),
            text!(
                "Change any mixed number to an improper fraction: {product}.",
                product = question(&product)
            ),
        ));
    }
    let how = if bottom.max(other_bottom) == 1 {
        "Multiply"
    } else if bottom.min(other_bottom) == 1 {
        "Multiply the top, and keep the size of the parts"
    } else {
        "Multiply the tops, and then the bottoms"
    };
    steps.push((Text::of(&product), text!("{how}: {product}.", how, product)));
    Some((steps, found))
}

fn dividing(first: Num, second: Num) -> Option<(Vec<Step>, Num)> {
    if first.stacked().is_none() && second.stacked().is_none() {
        let found = Num::fraction(first.as_whole()?, second.as_whole()?.try_into().ok()?);
        let sentence = text!(
            "Cut each whole into {second} parts, and share those: each share is {found}.",
            second,
            found
        );
        return Some((vec![(text!("= {found}", found), sentence)], found));
    }
    let (top, bottom) = second.terms();
    let turned = Num::fraction(bottom, top.try_into().ok()?);
    let (mut steps, found) = across(first, turned)?;
    let sentence = match bottom {
        1 => text!("Sharing into {second} parts is finding {turned} of it.", second, turned),
        _ => text!(
            "{second} fits into one whole {turned} times, so multiply by that.",
            second,
            turned
        ),
    };
    steps.insert(0, (text!("{first} × {turned}", first, turned), sentence));
    Some((steps, found))
}
