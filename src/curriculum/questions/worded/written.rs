//! Writing a worded question down, and reading one back.

use super::{Worded, moving, names, place_name};
use crate::{
    num::{Num, Op},
    text::{Text, joined, text},
};

/// In any one place of a question. No product of two can then overflow.
const LARGEST: i64 = 10_000_000;

impl Worded {
    /// Its words, cut wherever a line may break.
    pub fn phrases(&self) -> Vec<Text> {
        match *self {
            Self::Step { by, op, from } => {
                let way = if op == Op::Add { "more" } else { "less" };
                vec![text!("{by} {way}", by, way), text!("than {from}", from)]
            }
            Self::Count { ref shown, is_gap_first } => {
                let mut terms = Vec::from_iter(shown.iter().map(Text::of));
                terms.insert(if is_gap_first { 0 } else { terms.len() }, Text::of('?'));
                // A run that was broken over two lines would not read as one.
                vec![joined(terms, ", ")]
            }
            Self::Name(number) => vec![Text::of(names::of(number))],
            Self::Parts(ref parts) => parts.iter().copied().map(counted).collect(),
            Self::Digit { number, power } => {
                let digit = number / 10_i64.pow(power) % 10;
                vec![text!("value of {digit}", digit), text!("in {number}", number)]
            }
            Self::Double(number) => vec![text!("double {number}", number)],
            Self::Share { total, groups } => {
                vec![
                    Text::of(if groups == 2 { "half" } else { "quarter" }),
                    text!("of {total}", total),
                ]
            }
            Self::Difference(more, fewer) => {
                vec![text!("{more} is ? more", more), text!("than {fewer}", fewer)]
            }
            Self::Change { price, paid } => {
                vec![
                    text!("Costs {price}.", price = money(price)),
                    text!("Pay {paid}.", paid = money(paid)),
                ]
            }
            Self::Leaving { number, by } => {
                vec![
                    text!("{number} ÷ {by}", number, by),
                    text!("= ? r {over}", over = number.checked_rem(by)),
                ]
            }
            Self::Related { factors: [first, second], power } => vec![
                text!("{first} × {second} = {product},", first, second, product = first * second),
                text!(
                    "so {moved} × {second}",
                    moved = moving(first, power).map(|sum| sum.result),
                    second
                ),
            ],
            Self::Mean(ref numbers) => vec![Text::of("mean of"), joined(numbers, ", ")],
        }
    }

    /// Only just as it is stored.
    pub fn read(text: &str) -> Option<Self> {
        let is_written =
            |worded: &Self| super::super::Question::Worded(worded.clone()).to_string() == text;
        Self::likely(&Vec::from_iter(text.split(' '))).filter(is_written)
    }

    fn likely(words: &[&str]) -> Option<Self> {
        let wholes =
            |words: &[&str]| words.iter().map(|word| whole(word)).collect::<Option<Vec<_>>>();
        Some(match *words {
            [by, way @ ("more" | "less"), "than", from] => {
                let op = if way == "more" { Op::Add } else { Op::Subtract };
                Self::Step { by: whole(by)?, op, from: whole(from)? }
            }
            ["?,", ref shown @ ..] => Self::Count { shown: wholes(shown)?, is_gap_first: true },
            [ref shown @ .., "?"] => Self::Count { shown: wholes(shown)?, is_gap_first: false },
            [name] => Self::Name((0..=names::LARGEST).find(|&number| names::of(number) == name)?),
            ["value", "of", digit, "in", number] => {
                let power = number.chars().rev().position(|other| digit.starts_with(other))?;
                let stands_once = number.matches(digit).count() == 1;
                Self::Digit {
                    number: whole(number).filter(|_| stands_once && power <= 6)?,
                    power: power as u32,
                }
            }
            ["double", number] => Self::Double(whole(number)?),
            ["half", "of", total] => Self::Share { total: whole(total)?, groups: 2 },
            ["quarter", "of", total] => Self::Share { total: whole(total)?, groups: 4 },
            [more, "is", "?", "more", "than", fewer] => {
                Self::Difference(whole(more)?, whole(fewer)?)
            }
            ["Costs", ref price @ .., "Pay", paid] => {
                Self::Change { price: pence(price)?, paid: pence(&[paid])? }
            }
            [number, "÷", by, "=", "?", "r", _] => {
                Self::Leaving { number: whole(number)?, by: whole(by)? }
            }
            [first, "×", second, "=", _, "so", moved, "×", _] => {
                let factors = [whole(first)?, whole(second)?];
                let moved: Num = moved.parse().ok()?;
                let gives =
                    |&power: &i32| moving(factors[0], power).is_some_and(|sum| sum.result == moved);
                Self::Related { factors, power: [-3, -2, -1, 1, 2, 3].into_iter().find(gives)? }
            }
            ["mean", "of", ref numbers @ ..] => {
                Self::Mean(wholes(numbers).filter(|all| all.len() > 1)?)
            }
            _ => Self::Parts(words.chunks(2).map(part).collect::<Option<_>>()?),
        })
    }
}

/// "3 tens"
pub fn counted((count, power): (i64, i32)) -> Text {
    text!("{count} {place}", count, place = place_name(power, count))
}

/// Before decimals, pounds and pence are kept apart: "£1 and 35p".
pub fn money(pence: i64) -> Text {
    match (pence / 100, pence % 100) {
        (0, pence) => text!("{pence}p", pence),
        (pounds, 0) => text!("£{pounds}", pounds),
        (pounds, pence) => text!("£{pounds} and {pence}p", pounds, pence),
    }
}

fn whole(word: &str) -> Option<i64> {
    word.trim_end_matches(',').parse().ok().filter(|number| (0..=LARGEST).contains(number))
}

fn pence(words: &[&str]) -> Option<i64> {
    let amounts =
        words.iter().filter(|&&word| word != "and").map(|word| word.trim_end_matches('.'));
    let in_pence = |amount: &str| match amount.strip_prefix('£') {
        Some(pounds) => Some(100 * whole(pounds)?),
        None => whole(amount.strip_suffix('p')?),
    };
    amounts.map(in_pence).sum()
}

fn part(words: &[&str]) -> Option<(i64, i32)> {
    let [count, name] = *words else { return None };
    let count = whole(count).filter(|&count| count < 1_000)?;
    Some((count, names::POWERS.clone().find(|&power| place_name(power, count) == name)?))
}
