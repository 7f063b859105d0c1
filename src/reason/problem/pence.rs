//! Money that is typed in pence is worked in them. Decimal money comes in Year 4.

use super::Problem;
use crate::{
    models::{self, Idea, Method, Models},
    num::{Calculation, Form, Num, Op},
    scene::coin::COINS,
    text::{Text, text},
};

impl Problem {
    /// For the younger years, and for any year within a pound.
    pub(super) fn kept_in_pence(self, year: Option<u8>) -> Self {
        let Self::Calculation(sum) = self else { return self };
        let is_countable =
            |number: Num| !number.is_negative() && pence(number).as_whole().is_some();
        let is_small = |number: Num| number.form != Form::Money || number.value <= 1.into();
        let suits = year.is_some_and(|year| year <= 3) || sum.numbers().all(is_small);
        if suits && sum.numbers().all(is_countable) {
            Self::InPence(sum)
        } else {
            Self::Calculation(sum)
        }
    }

    /// Change is counted in coins, and any other model says at each end that it counts pence.
    pub(super) fn name_the_pence(&self, models: &mut Models, sum: &Calculation, year: Option<u8>) {
        for model in models.all.iter_mut().filter(|model| model.method != Method::Coins) {
            if let [first, .., last] = &mut model.frames[..] {
                first.sentence = text!("Work in pence. {said}", said = &first.sentence);
                last.sentence.push(text!(" That is {answer}.", answer = self.answer()));
            }
        }
        let in_pounds =
            Models::of(&sum.clone().into(), year).map(|models| models.all).unwrap_or_default();
        models.all.splice(..0, in_pounds.into_iter().filter(|model| model.method == Method::Coins));
    }
}

pub fn idea(sum: &Calculation) -> Idea {
    let plain = in_whole_pence(sum);
    let values = Vec::from_iter(plain.operands.iter().map(|number| number.value.to_integer()));
    let are_coins = sum.op == Op::Add && values.iter().all(|value| COINS.contains(value));
    if are_coins { Idea::Coins(values) } else { plain.into() }
}

/// Money as a number of pence. Any other number stays as it is.
pub fn pence(number: Num) -> Num {
    let times = if number.form == Form::Money { 100 } else { 1 };
    Num::new(number.value * times, Form::WHOLE)
}

pub fn in_whole_pence(sum: &Calculation) -> Calculation {
    Calculation::chain(sum.op, sum.operands.iter().copied().map(pence), pence(sum.result))
}

/// "35p" and "£2", with no point unless it needs one.
pub fn as_typed(number: Num) -> Text {
    match pence(number).as_whole().filter(|&pence| number.form == Form::Money && pence >= 0) {
        Some(pence) => models::in_pence(pence),
        None => Text::of(number),
    }
}
