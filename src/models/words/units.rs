//! Changing a measure's unit.

use super::{Lines, Step};
use crate::{
    models::{Film, Frame, or_unknown},
    num::{Calculation, Exact, Form, Num, Op},
    text::{Text, text},
};

pub fn convert([from, to]: [&str; 2], calculation: &Calculation) -> Option<Vec<Frame>> {
    let ([amount, ratio], result) =
        (<[Num; 2]>::try_from(&calculation.operands[..]).ok()?, calculation.result);
    let line = |is_known| {
        text!(
            "{amount} {from} = {result} {to}",
            amount,
            from,
            result = or_unknown(result, is_known),
            to
        )
    };
    let mut film = Film::opening(
        Lines(vec![line(false)]),
        text!("What is {amount} {from} in {to}?", amount, from, to),
    );
    let (large, small, why) = match calculation.op {
        Op::Multiply => (from, to, "You need more of a smaller unit, so multiply"),
        _ => (to, from, "You need fewer of a larger unit, so divide"),
    };
    let fact = text!("1 {large} = {ratio} {small}", large, ratio, small);
    film.write(fact.clone(), text!("Remember that {fact}.", fact));
    match in_wholes_and_parts([large, small], calculation) {
        Some(steps) => steps.into_iter().for_each(|(line, sentence)| film.write(line, sentence)),
        None => film.write(Text::of(calculation), text!("{why}: {calculation}.", why, calculation)),
    }
    film.write(line(true), text!("So {line}.", line = line(true)));
    Some(film.frames)
}

/// Hours and minutes do not go in tens, so the part of an hour is found by itself.
fn in_wholes_and_parts([large, small]: [&str; 2], calculation: &Calculation) -> Option<[Step; 2]> {
    let ratio =
        calculation.operands[1].as_whole().filter(|ratio| ![10, 100, 1000].contains(ratio))?;
    let in_large =
        if calculation.op == Op::Multiply { calculation.operands[0] } else { calculation.result };
    let wholes = in_large.value.to_integer();
    let part = in_large.value.fract();
    let [fraction, decimal] = [Form::LOWEST_TERMS, Form::WHOLE].map(|form| Num::new(part, form));
    let rest = Num::new(part * ratio, Form::WHOLE);
    let product = Calculation::new(wholes, Op::Multiply, ratio, wholes * ratio);
    let whole_line =
        text!("{wholes} {large} = {total} {small}", wholes, large, total = product.result, small);
    let part_line = text!(
        "{rest} {small} = {fraction} {large} = {decimal} {large}",
        rest,
        small,
        fraction,
        large,
        decimal
    );
    let [of_wholes, of_part] = if calculation.op == Op::Multiply {
        [
            text!("Start with the wholes: {product}.", product),
            text!(
                "{decimal} is {fraction}, and {fraction} of {ratio} is {rest}. Add that on.",
                decimal,
                fraction,
                ratio,
                rest
            ),
        ]
    } else {
        [
            text!("{product}, which leaves {rest} {small}.", product, rest, small),
            text!(
                "{rest} is {fraction} of {ratio}, and {fraction} is {decimal}.",
                rest,
                fraction,
                ratio,
                decimal
            ),
        ]
    };
    (part != Exact::ZERO).then_some([(whole_line, of_wholes), (part_line, of_part)])
}
