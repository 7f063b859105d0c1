//! Making up questions about fractions and percentages.

use super::{Question, Source, Subject};
use crate::{
    num::{Exact, Form, Num},
    rng::Rng,
};

impl Source {
    /// A fraction or a percentage of an amount that it divides exactly.
    pub(super) fn share(&self, rng: &mut Rng) -> Option<Question> {
        let part = match (self.subject, self.year) {
            (Subject::Percent, ..=5) => percent(rng.pick(&[10, 20, 25, 40, 50, 75, 80])?),
            (Subject::Percent, _) => {
                percent(rng.pick(&[5, 15, 30, 35, 45, 55, 60, 65, 70, 75, 85, 90])?)
            }
            (_, ..=2) => {
                let (top, bottom) = rng.pick(&[(1, 2), (1, 3), (1, 4), (2, 4), (3, 4)])?;
                Num::fraction(top, bottom)
            }
            (_, 3) => proper_fraction(&[2, 3, 4, 5, 8, 10], rng)?,
            (_, 4 | 5) => proper_fraction(&[3, 4, 5, 6, 7, 8, 9, 10, 12], rng)?,
            _ => proper_fraction(&[7, 8, 9, 11, 12, 15, 20], rng)?,
        };
        let bottom = part.terms().1;
        let one_part = rng.range(match self.year {
            ..=2 if bottom > 2 => 2..=6,
            ..=4 => 2..=12,
            5 => 6..=30,
            _ => 13..=45,
        });
        Some(Question::Of(part, Num::whole(bottom * one_part)))
    }

    /// Three ways to write one fraction.
    pub(super) fn fractions(&self, rng: &mut Rng) -> Option<[Num; 3]> {
        let scaled =
            |(top, bottom): (i64, i64), by: i64| Num::fraction(top * by, (bottom * by) as u32);
        let is_mixed = match self.year {
            ..=4 => false,
            5 => !self.turn.is_multiple_of(3),
            _ => self.turn.is_multiple_of(3),
        };
        if is_mixed {
            let (top, bottom) = proper_fraction(&[self.likeness.bottom], rng)?.terms();
            let terms = (top + bottom * rng.range(1..=4), bottom);
            let mixed = scaled(terms, 1).written_as(Form::Mixed(bottom as u32));
            return Some([mixed, scaled(terms, 1), scaled(terms, 2)]);
        }
        let bottoms: &[u32] =
            if self.year <= 3 { &[2, 3, 4, 5, 6] } else { &[2, 3, 4, 5, 6, 8, 10] };
        let terms = proper_fraction(bottoms, rng)?.terms();
        let by = match self.year {
            // Year 3 stops at twelfths.
            ..=3 => [vec![1], rng.shuffled(2..=12 / terms.1)].concat(),
            4 | 5 => [vec![1], rng.shuffled(2..=6)].concat(),
            // No denominator is a multiple of another, so both have to be simplified.
            _ => rng.shuffled([2, 3, 5, 7]),
        };
        Some([by[0], by[1], *by.last()?].map(|by| scaled(terms, by)))
    }

    /// Three ways to write one part of a whole. One of the first two is a percentage.
    pub(super) fn percentages(&self, alike: bool, rng: &mut Rng) -> Option<[Num; 3]> {
        let mut forms = [Form::Percent, Form::LOWEST_TERMS, Form::WHOLE];
        let value = if alike && self.turn.is_multiple_of(3) {
            // A decimal has its percentage's digits, so 0.4 comes with 0.04.
            forms.swap(1, 2);
            Exact::new(self.likeness.digits[0], rng.pick(&[10, 100])?)
        } else {
            let bottoms: &[u32] =
                if self.year <= 5 { &[2, 4, 5, 10, 20] } else { &[4, 5, 8, 20, 25] };
            proper_fraction(bottoms, rng)?.value
        };
        forms.swap(0, rng.below(2));
        // Any other decimal could be matched to its percentage by its digits alone.
        if forms[0] == Form::Percent {
            forms[2] = Form::LOWEST_TERMS;
        }
        Some(forms.map(|form| Num::new(value, form)))
    }
}

pub(super) fn percent(hundredths: i64) -> Num {
    Num::new(Exact::new(hundredths, 100), Form::Percent)
}

/// In lowest terms, over one of these.
pub(super) fn proper_fraction(bottoms: &[u32], rng: &mut Rng) -> Option<Num> {
    let bottom = rng.pick(bottoms)?;
    let mut fractions: Vec<Num> =
        (1..bottom.into()).map(|top| Num::fraction(top, bottom)).collect();
    fractions.retain(|fraction| *fraction.value.denom() == i64::from(bottom));
    rng.pick(&fractions)
}
