//! The property that a maze asks for: whether a number has it, and how to show that.

use num_integer::Roots;
use serde::{Deserialize, Serialize};

use crate::{
    num::{
        Exact, Form, Num, common_denominator, equal_because,
        properties::{is_prime, least_factor},
    },
    phrase,
    refusal::{Result, require},
};

const LARGEST: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Rule {
    Prime,
    Square,
    Cube,
    Multiple { of: i64 },
    Factor { of: i64 },
    CommonMultiple { of: [i64; 2] },
    CommonFactor { of: [i64; 2] },
    Divisible { by: i64 },
    Equal { to: Num },
    Greater { than: Num },
    Less { than: Num },
}

pub fn check_number(number: Num) -> Result<()> {
    let fits = (Exact::ZERO..=LARGEST.into()).contains(&number.value);
    require!(fits, "a maze's numbers must be 0 to {LARGEST}, but one is {number}");
    Ok(())
}

impl Rule {
    pub fn check(self) -> Result<()> {
        let wholes = match self {
            Self::Multiple { of } | Self::Factor { of } | Self::Divisible { by: of } => [of; 2],
            Self::CommonMultiple { of } | Self::CommonFactor { of } => of,
            _ => return self.target().map_or(Ok(()), check_number),
        };
        for whole in wholes {
            require!(
                (1..=LARGEST).contains(&whole),
                "the rule's number must be 1 to {LARGEST}, not {whole}"
            );
        }
        Ok(())
    }

    /// The number that the others are compared with.
    pub fn target(self) -> Option<Num> {
        match self {
            Self::Equal { to: target }
            | Self::Greater { than: target }
            | Self::Less { than: target } => Some(target),
            _ => None,
        }
    }

    pub fn holds(self, number: Num) -> bool {
        match (self, number.as_whole()) {
            (Self::Equal { to }, _) => number == to,
            (Self::Greater { than }, _) => number.value > than.value,
            (Self::Less { than }, _) => number.value < than.value,
            (_, None) => false,
            (Self::Prime, Some(whole)) => is_prime(whole),
            (Self::Square, Some(whole)) => whole.isqrt().pow(2) == whole,
            (Self::Cube, Some(whole)) => whole.cbrt().pow(3) == whole,
            (Self::Multiple { of } | Self::Divisible { by: of }, Some(whole)) => divides(of, whole),
            (Self::Factor { of }, Some(whole)) => divides(whole, of),
            (Self::CommonMultiple { of }, Some(whole)) => of.iter().all(|&of| divides(of, whole)),
            (Self::CommonFactor { of }, Some(whole)) => of.iter().all(|&of| divides(whole, of)),
        }
    }

    /// What follows "it is", and what follows "step only on".
    pub fn names(self) -> (String, String) {
        let noun = |noun: &str, of: String| (format!("a {noun}{of}"), format!("{noun}s{of}"));
        let adjective = |adjective: String| (adjective.clone(), format!("numbers {adjective}"));
        match self {
            Self::Prime => ("prime".into(), "prime numbers".into()),
            Self::Square => noun("square number", String::new()),
            Self::Cube => noun("cube number", String::new()),
            Self::Multiple { of } => noun("multiple", format!(" of {of}")),
            Self::Factor { of } => noun("factor", format!(" of {of}")),
            Self::CommonMultiple { of } => {
                noun("common multiple", format!(" of {}", phrase::and(of)))
            }
            Self::CommonFactor { of } => noun("common factor", format!(" of {}", phrase::and(of))),
            Self::Divisible { by } => adjective(format!("divisible by {by}")),
            Self::Equal { to } => adjective(format!("equal to {to}")),
            Self::Greater { than } => adjective(format!("more than {than}")),
            Self::Less { than } => adjective(format!("less than {than}")),
        }
    }

    /// A quick test that pupils are taught.
    pub fn tip(self) -> &'static str {
        match self {
            Self::Divisible { by: 2 | 5 | 10 } => " Look at the last digit.",
            Self::Divisible { by: 3 | 9 } => " Add up the digits.",
            Self::Divisible { by: 4 } => " Look at the last two digits.",
            Self::Divisible { by: 6 } => " It must be even, and divisible by 3.",
            Self::Divisible { by: 8 } => " Can you halve it three times?",
            _ => "",
        }
    }

    /// "51 is 3 × 17, so it is not prime."
    pub fn verdict(self, number: Num) -> String {
        let finding =
            format!("is {}{}", if self.holds(number) { "" } else { "not " }, self.names().0);
        let is_about_it = |evidence: &str| {
            let before_brackets = evidence.split('(').next().unwrap_or(evidence);
            evidence.starts_with(&format!("{number} ")) && !before_brackets.contains(" and ")
        };
        match self.evidence(number) {
            Some(evidence) if is_about_it(&evidence) => format!("{evidence}, so it {finding}."),
            Some(evidence) => format!("{evidence}, so {number} {finding}."),
            None => format!("{number} {finding}."),
        }
    }

    /// The fact that settles it, unless it can be seen at a glance.
    pub fn evidence(self, number: Num) -> Option<String> {
        if let Some(target) = self.target() {
            return comparing(number, target);
        }
        let Some(whole) = number.as_whole() else {
            return Some(format!("{number} is not a whole number"));
        };
        let holds = self.holds(number);
        Some(match self {
            Self::Prime => match least_factor(whole) {
                Some(factor) => format!("{whole} is {factor} × {}", whole / factor),
                None if holds => format!("{whole} has just two factors"),
                None if whole == 1 => "1 has only one factor".into(),
                None => return None,
            },
            Self::Square => power(whole, whole.isqrt(), 2),
            Self::Cube => power(whole, whole.cbrt(), 3),
            Self::Multiple { of } if holds => format!("{whole} = {} × {of}", whole / of),
            Self::Multiple { of } if whole < of => format!("{whole} is less than {of}"),
            Self::Multiple { of } => {
                format!("{whole} is between {} and {}", whole / of * of, whole / of * of + of)
            }
            Self::Divisible { by } => division(whole, by)?,
            Self::Factor { of } if holds => format!("{whole} × {} = {of}", of / whole),
            Self::Factor { of } => division(of, whole)?,
            Self::CommonMultiple { of: [a, b] } if holds => {
                format!("{whole} = {} × {a} = {} × {b}", whole / a, whole / b)
            }
            Self::CommonMultiple { of } => {
                division(whole, of.into_iter().find(|&of| !divides(of, whole))?)?
            }
            Self::CommonFactor { of } if holds => {
                phrase::and(of.map(|of| format!("{whole} × {} = {of}", of / whole)))
            }
            Self::CommonFactor { of } => {
                division(of.into_iter().find(|&of| !divides(whole, of))?, whole)?
            }
            Self::Equal { .. } | Self::Greater { .. } | Self::Less { .. } => return None,
        })
    }

    /// The calculation that shows that a number has the property.
    pub fn sum(self, number: Num) -> Option<String> {
        match (self, self.target()) {
            (Self::Prime, _) => None,
            (_, Some(target)) if number == target => Some(format!("{number} = {target}")),
            (_, Some(target)) => {
                let [left, right] =
                    if same_top(number, target) { [number, target] } else { alike(number, target) };
                Some(format!(
                    "{left} {} {right}",
                    if number.value < target.value { '<' } else { '>' }
                ))
            }
            (_, None) => self.evidence(number).filter(|evidence| !evidence.contains(" and ")),
        }
    }
}

fn divides(factor: i64, whole: i64) -> bool {
    whole.checked_rem(factor) == Some(0)
}

fn division(whole: i64, by: i64) -> Option<String> {
    Some(match whole.checked_rem(by)? {
        0 => format!("{whole} ÷ {by} = {}", whole / by),
        _ if by > whole => format!("{by} is more than {whole}"),
        left => format!("There is {left} left over from {whole} ÷ {by}"),
    })
}

fn power(whole: i64, root: i64, times: u32) -> String {
    let product = |root| phrase::joined((0..times).map(|_| root), " × ");
    if root.pow(times) == whole {
        format!("{whole} = {}", product(root))
    } else {
        format!("{whole} is between {} and {}", product(root), product(root + 1))
    }
}

fn same_top(number: Num, target: Num) -> bool {
    let is_fraction = |number: Num| matches!(number.form, Form::Fraction(_));
    is_fraction(number)
        && is_fraction(target)
        && number.terms().0 == target.terms().0
        && number != target
}

fn comparing(number: Num, target: Num) -> Option<String> {
    if number == target {
        return (number.to_string() != target.to_string()).then(|| equal_because(number, target));
    }
    if same_top(number, target) {
        let (fewer, more) =
            (number.terms().1.min(target.terms().1), number.terms().1.max(target.terms().1));
        return Some(format!(
            "Sharing between {fewer} gives more each than sharing between {more}"
        ));
    }
    let rewritten = [number, target].into_iter().zip(alike(number, target));
    let changes = rewritten.filter(|(old, new)| old.to_string() != new.to_string());
    Some(phrase::and(changes.map(|(old, new)| format!("{old} = {new}"))))
        .filter(|changes| !changes.is_empty())
}

/// Both written the same way: as percentages, to as many decimal places, or over one denominator.
fn alike(number: Num, target: Num) -> [Num; 2] {
    let both = [number, target];
    let written = |form| both.map(|number| number.written_as(form));
    let ends = |both: &[Num; 2]| both.iter().all(|number| !number.to_string().contains('/'));
    let places =
        |number: Num| number.to_string().split_once('.').map_or(0, |(_, part)| part.len() as u8);
    let form = if both.iter().any(|number| number.form == Form::Percent) {
        Some(Form::Percent)
    } else if both.iter().all(|number| number.form.is_fraction()) {
        None
    } else if both.iter().all(|number| number.form == Form::Money) {
        Some(Form::Money)
    } else {
        written(Form::WHOLE).map(places).into_iter().max().map(Form::Decimal)
    };
    form.map(written).filter(ends).unwrap_or_else(|| {
        // Parts as they are written, so that 2/10 and 6/10 stay in tenths.
        let parts = both.map(|number| Num::new(Exact::new(1, number.terms().1), Form::WHOLE));
        common_denominator(parts).map_or(both, |common| written(Form::Fraction(common)))
    })
}
