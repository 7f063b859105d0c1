//! Showing that a number has a maze's property, or that it has not.

use std::{cmp::Ordering, ops::RangeInclusive};

use num_integer::Roots;

use super::Rule;
use crate::{
    curriculum::questions::{decimal_places, rewriting},
    models::Idea,
    num::properties::divides,
    num::{Calculation, Exact, Form, Num, Op, common_denominator, properties::least_factor},
    text::{Text, and, equal_because, joined, or, text},
};

/// A number from 11 to 120 is prime if none of these goes into it.
const SMALL_PRIMES: [i64; 4] = [2, 3, 5, 7];
const SETTLED_BY_SMALL_PRIMES: RangeInclusive<i64> = 11..=120;

/// The fact that settles it.
pub struct Grounds {
    pub fact: Text,
    pub calculations: Vec<Calculation>,
    /// The number that "it" would mean after the fact, if that is clear.
    subject: Option<Num>,
}

impl Grounds {
    fn of(fact: Text) -> Self {
        Self { fact, calculations: Vec::new(), subject: None }
    }

    /// A fact that opens with its subject.
    fn about(subject: impl Into<Num>, rest: Text) -> Self {
        let subject = subject.into();
        Self { subject: Some(subject), ..Self::of(text!("{subject} {rest}", subject, rest)) }
    }

    /// A fact that is just a calculation.
    fn calculated(calculation: Calculation) -> Self {
        Self::of(Text::of(&calculation)).by([calculation])
    }

    fn by(self, calculations: impl IntoIterator<Item = Calculation>) -> Self {
        Self { calculations: calculations.into_iter().collect(), ..self }
    }
}

impl Rule {
    /// "51 is 3 × 17, so it is not prime."
    pub fn verdict(self, number: Num) -> Text {
        let not = if self.holds(number) { "" } else { "not " };
        let finding = match self {
            Self::Rounds(rounding) => return rounding.verdict(number),
            Self::Between { low, high, signs: true } => return by_signs(number, [low, high]),
            Self::Between { low, .. } if number.value <= low.value => {
                return Self::Greater { than: low }.verdict(number);
            }
            Self::Between { high, .. } if number.value >= high.value => {
                return Self::Less { than: high }.verdict(number);
            }
            Self::Between { low, high, .. } => {
                text!("is more than {low} and less than {high}", low, high)
            }
            _ => text!("is {not}{name}", not, name = self.singular()),
        };
        match self.evidence(number) {
            Some(Grounds { fact, subject: Some(it), .. }) if it.looks_like(number) => {
                text!("{fact}, so it {finding}.", fact, finding)
            }
            Some(Grounds { fact, .. }) => {
                text!("{fact}, so {number} {finding}.", fact, number, finding)
            }
            None => text!("{number} {finding}.", number, finding),
        }
    }

    /// `None` if it can be seen at a glance.
    pub fn evidence(self, number: Num) -> Option<Grounds> {
        if let Some(target) = self.target() {
            return comparing(number, target);
        }
        if let Self::Between { low, high, .. } = self {
            return placing([low, number, high]);
        }
        if let Self::Rounds(_) = self {
            return None;
        }
        let Some(whole) = number.as_whole() else {
            return Some(Grounds::about(number, Text::of("is not a whole number")));
        };
        let holds = self.holds(number);
        Some(match self {
            Self::Prime => match least_factor(whole) {
                Some(factor) => product(whole, "is", &[factor, whole / factor]),
                None if SETTLED_BY_SMALL_PRIMES.contains(&whole) => Grounds::about(
                    whole,
                    text!("is not a multiple of {primes}", primes = or(SMALL_PRIMES)),
                ),
                None if holds => Grounds::about(whole, Text::of("has just two factors")),
                None if whole == 1 => Grounds::about(whole, Text::of("has only one factor")),
                None => return None,
            },
            Self::Square => power(whole, whole.isqrt(), 2),
            Self::Cube => power(whole, whole.cbrt(), 3),
            Self::Multiple { of } if holds => product(whole, "=", &[whole / of, of]),
            Self::Multiple { of } if whole < of => {
                Grounds::about(whole, text!("is less than {of}", of))
            }
            Self::Multiple { of } => {
                let below = whole / of * of;
                between(whole, [below, below + of].map(Text::of))
            }
            Self::Divisible { by } => quick_test(whole, by).or_else(|| division(whole, by))?,
            Self::Factor { of } if holds => Grounds::calculated(times(whole, of / whole)),
            Self::Factor { of } => division(of, whole)?,
            Self::CommonMultiple { of } if holds => {
                let ways = of.map(|of| joined([whole / of, of], " × "));
                Grounds::about(whole, text!("= {ways}", ways = joined(ways, " = ")))
                    .by(of.map(|of| times(whole / of, of)))
            }
            Self::CommonMultiple { of } => {
                division(whole, of.into_iter().find(|&of| !divides(of, whole))?)?
            }
            Self::CommonFactor { of } if holds => {
                let both = of.map(|of| times(whole, of / whole));
                Grounds::of(and(&both)).by(both)
            }
            Self::CommonFactor { of } => {
                division(of.into_iter().find(|&of| !divides(whole, of))?, whole)?
            }
            Self::Odd | Self::Even if (4..=20).contains(&whole) => {
                let over = if whole % 2 == 1 { " with 1 over" } else { "" };
                Grounds::about(whole, text!("makes {pairs} pairs{over}", pairs = whole / 2, over))
            }
            Self::Odd | Self::Even | Self::Counting { step: 2 | 5 | 10 } => quick_test(whole, 2)?,
            Self::Counting { .. } | Self::Between { .. } | Self::Rounds(_) => return None,
            Self::Equal { .. } | Self::Greater { .. } | Self::Less { .. } => return None,
        })
    }

    /// How a number that keeps the rule is tested. Empty where its calculations show that best.
    pub fn ideas(self, number: Num) -> Vec<Idea> {
        match (self, number.as_whole()) {
            (Self::Rounds(rounding), _) => {
                return vec![Idea::Round { number, nearest: rounding.nearest }];
            }
            (Self::Odd | Self::Even, Some(whole)) => return vec![Idea::OddOrEven(whole)],
            _ => {}
        }
        let mut others = self.compared(number);
        others.retain(|other| !number.looks_like(*other));
        if !others.is_empty() {
            return others.into_iter().map(|other| Idea::Compare(number, other)).collect();
        }
        let Some(whole) = number.as_whole() else { return Vec::new() };
        let tests = match self {
            Self::Prime if SETTLED_BY_SMALL_PRIMES.contains(&whole) => {
                SMALL_PRIMES.map(|by| [whole, by]).to_vec()
            }
            // The test for 8 is three halvings.
            Self::Divisible { by } if by != 8 => vec![[whole, by]],
            Self::Factor { of } => vec![[of, whole]],
            Self::CommonMultiple { of } => of.map(|by| [whole, by]).to_vec(),
            Self::CommonFactor { of } => of.map(|of| [of, whole]).to_vec(),
            _ => Vec::new(),
        };
        tests.into_iter().map(|[number, by]| Idea::Divides { number, by }).collect()
    }
}

/// "41 > 34 and 41 < 52."
fn by_signs(number: Num, [low, high]: [Num; 2]) -> Text {
    let against = |bound: Num| {
        let sign = match number.value.cmp(&bound.value) {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        };
        text!("{number} {sign} {bound}", number, sign, bound)
    };
    if number.value <= low.value {
        text!("{fact}, so it is too small.", fact = against(low))
    } else if number.value >= high.value {
        text!("{fact}, so it is too big.", fact = against(high))
    } else {
        text!("{facts}.", facts = and([low, high].map(against)))
    }
}

/// The test that [`Rule::tip`] names, carried out.
fn quick_test(whole: i64, by: i64) -> Option<Grounds> {
    let multiple = |number: i64, of: i64| {
        text!("{not}a multiple of {of}", not = if divides(of, number) { "" } else { "not " }, of)
    };
    let digit_sum = |lead: Text, of: i64| {
        let digits = (0..=whole.ilog10()).rev().map(|power| whole / 10i64.pow(power) % 10);
        let total: i64 = digits.clone().sum();
        let sum = Calculation::chain(Op::Add, digits, total);
        Grounds::of(text!("{lead}{sum}, {finding}", lead, sum, finding = multiple(total, of)))
            .by([sum])
    };
    Some(if whole < 10 {
        return None;
    } else {
        match by {
            2 | 5 | 10 => Grounds::about(whole, text!("ends in {last}", last = whole % 10)),
            3 | 9 => digit_sum(Text::default(), by),
            4 if whole >= 100 => {
                let end = whole % 100;
                Grounds::of(text!(
                    "The last two digits of {whole} make {end}, {finding}",
                    whole,
                    end,
                    finding = multiple(end, 4)
                ))
            }
            6 if whole % 2 == 1 => Grounds::about(whole, Text::of("is odd")),
            6 if divides(3, whole) => digit_sum(text!("{whole} is even and ", whole), 3),
            6 => digit_sum(Text::default(), 3),
            8 if divides(8, whole) => {
                let halves = [2, 4, 8].map(|parts| whole / parts);
                Grounds::of(text!(
                    "Halving {whole} gives {halves}",
                    whole,
                    halves = joined(halves, ", then ")
                ))
                .by(halves.map(|half| Calculation::new(2 * half, Op::Divide, Num::whole(2), half)))
            }
            _ => return None,
        }
    })
}

fn times(left: i64, right: i64) -> Calculation {
    Calculation::new(left, Op::Multiply, right, left * right)
}

fn product(whole: i64, verb: &str, factors: &[i64]) -> Grounds {
    let calculation = Calculation::chain(Op::Multiply, factors.iter().copied(), whole);
    let rest = text!("{verb} {factors}", verb, factors = joined(factors, " × "));
    Grounds::about(whole, rest).by([calculation])
}

fn between(whole: i64, [below, above]: [Text; 2]) -> Grounds {
    Grounds::of(text!("{whole} is between {below} and {above}", whole, below, above))
}

fn division(whole: i64, by: i64) -> Option<Grounds> {
    Some(match whole.checked_rem(by)? {
        0 => Grounds::calculated(Calculation::new(whole, Op::Divide, by, whole / by)),
        _ if by > whole => Grounds::about(by, text!("is more than {whole}", whole)),
        left => Grounds::of(text!("{whole} ÷ {by} leaves {left} over", left, whole, by)),
    })
}

fn power(whole: i64, root: i64, times: usize) -> Grounds {
    if root.pow(times as u32) == whole {
        product(whole, "=", &vec![root; times])
    } else {
        between(whole, [root, root + 1].map(|root| joined(vec![root; times], " × ")))
    }
}

fn comparing(number: Num, target: Num) -> Option<Grounds> {
    if number.looks_like(target) {
        return None;
    }
    if number == target {
        let fact = equal_because(number, target);
        let calculations = rewriting(number, target);
        return Some(Grounds { fact, calculations, subject: Some(number) });
    }
    let ((top, bottom), (target_top, target_bottom)) = (number.terms(), target.terms());
    if let (Form::Fraction(_), Form::Fraction(_)) = (number.form, target.form)
        && top == target_top
    {
        return Some(Grounds::of(text!(
            "Sharing between {fewer} gives more each than sharing between {more}",
            fewer = bottom.min(target_bottom),
            more = bottom.max(target_bottom),
        )));
    }
    made_alike([number, target])
}

/// Three numbers in rising order.
fn placing(numbers: [Num; 3]) -> Option<Grounds> {
    let is_unit_fraction = |number: &Num| number.stacked().is_some() && number.terms().0 == 1;
    if numbers.iter().all(is_unit_fraction) {
        return Some(Grounds::of(Text::of("More parts make each part smaller")));
    }
    made_alike(numbers)
}

fn made_alike<const N: usize>(numbers: [Num; N]) -> Option<Grounds> {
    let bottoms = numbers.map(|number| number.stacked().map(|stacked| stacked.bottom));
    if bottoms.iter().all(|bottom| bottom.is_some() && *bottom == bottoms[0])
        && numbers.iter().all(|number| matches!(number.form, Form::Mixed(_)))
    {
        return Some(Grounds::of(Text::of("Compare the wholes first")));
    }
    let mut changes: Vec<(Num, Num)> = numbers.into_iter().zip(alike(numbers)).collect();
    changes.retain(|(old, new)| !old.looks_like(*new));
    let subject = match changes[..] {
        [] => return None,
        [(only, _)] => Some(only),
        _ => None,
    };
    Some(Grounds {
        fact: and(changes.iter().map(|&(old, new)| joined([old, new], " = "))),
        calculations: changes.iter().flat_map(|&(old, new)| rewriting(old, new)).collect(),
        subject,
    })
}

/// All written the same way: as percentages, to as many decimal places, or over one denominator.
fn alike<const N: usize>(numbers: [Num; N]) -> [Num; N] {
    let written = |form| numbers.map(|number| number.written_as(form));
    let ends = |numbers: &[Num; N]| numbers.iter().all(|number| number.stacked().is_none());
    let form = if numbers.iter().any(|number| number.form == Form::Percent) {
        Some(Form::Percent)
    } else if numbers.iter().all(|number| number.form.is_fraction()) {
        None
    } else if numbers.iter().all(|number| number.form == Form::Money) {
        Some(Form::Money)
    } else {
        numbers.into_iter().filter_map(decimal_places).max().map(Form::Decimal)
    };
    form.map(written).filter(ends).unwrap_or_else(|| {
        // Parts as they are written, so that 2/10 and 6/10 stay in tenths.
        let parts = numbers.map(|number| Num::new(Exact::new(1, number.terms().1), Form::WHOLE));
        common_denominator(parts).map_or(numbers, |common| written(Form::Fraction(common)))
    })
}
