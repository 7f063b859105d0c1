//! Mistakes that come again. One slip is noise; the same slip twice, where it could have shown, is not.

use std::fmt;

use num_traits::CheckedAdd;

use super::Try;
use crate::{
    curriculum::skills,
    num::{Calculation, Num, Op},
    objectives::Objective,
    reason::{Answer, slips::Slip},
};

/// A pattern is looked for in the latest calculations that could have shown it.
const CHANCES: usize = 6;
/// The same, for a slip that any question of its objective might show.
const ANY_CHANCES: usize = 20;
/// Two named slips make a pattern, or three mistakes that could be anything.
const NAMED: usize = 3;
const UNNAMED: usize = 2;
const ENOUGH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Carrying,
    Exchange,
    AcrossZero,
    Denominators,
    CommonDenominator,
    LiningUp,
    CarryingInProducts,
    Placeholder,
    ZeroInQuotient,
    Operation,
    Table(i64),
    Other(Slip),
}

/// One child's pattern, and the answers that show it, the latest first.
#[derive(Clone)]
pub struct Need {
    pub pattern: Pattern,
    pub mistakes: Vec<Try>,
}

/// A wrong answer's place among the tries, and how surely it shows the pattern.
struct Sign {
    pattern: Pattern,
    place: usize,
    weight: usize,
}

impl Pattern {
    /// What a mistake with no name is put down to: the first of these that could have shown.
    const NARROWEST_FIRST: [Self; 9] = [
        Self::CommonDenominator,
        Self::Denominators,
        Self::LiningUp,
        Self::AcrossZero,
        Self::Exchange,
        Self::Carrying,
        Self::Placeholder,
        Self::CarryingInProducts,
        Self::ZeroInQuotient,
    ];

    /// `None` for a slip that anybody makes now and then.
    fn of(slip: Slip, op: Option<Op>) -> Option<Self> {
        use Slip::*;
        Some(match slip {
            OffByOne | OffByTen | DigitsReversed => return None,
            WrongOperation(_) => Self::Operation,
            CarryLost | CarryAddedFirst => Self::CarryingInProducts,
            ColumnsSideBySide if op == Some(Op::Multiply) => Self::CarryingInProducts,
            CarryForgotten | ColumnsSideBySide => Self::Carrying,
            SmallerFromLarger | ExchangeNotTaken | ZeroWritten => Self::Exchange,
            ExchangeAcrossZero => Self::AcrossZero,
            DenominatorsAdded | DenominatorsSubtracted => Self::Denominators,
            TopsNotScaled | DenominatorKept => Self::CommonDenominator,
            LinedUpOnTheRight => Self::LiningUp,
            NoPlaceholder => Self::Placeholder,
            ZeroDropped => Self::ZeroInQuotient,
            other => Self::Other(other),
        })
    }

    /// `None` if the numbers cannot tell.
    fn could_show_in(self, sum: Option<&Calculation>) -> Option<bool> {
        if matches!(self, Self::Operation | Self::Other(_)) {
            return None;
        }
        let Some(sum) = sum else { return Some(false) };
        let has_fractions = sum.operands.iter().any(|number| number.stacked().is_some());
        let is_in_columns = |op| {
            let has_two_digits = |number: &Num| number.as_whole().is_none_or(|whole| whole > 18);
            sum.op == op
                && !has_fractions
                && sum.numbers().any(|number| has_two_digits(&number))
                && skills::exchanges(sum)
        };
        let factors = sum.wholes().filter(|_| sum.op == Op::Multiply);
        let factors = factors.map(|[one, other]| [one.min(other), one.max(other)]);
        Some(match self {
            Self::Carrying => is_in_columns(Op::Add),
            Self::Exchange => is_in_columns(Op::Subtract),
            Self::AcrossZero => skills::exchanges_across_a_zero(sum),
            Self::Denominators => has_fractions && sum.op.is_adding(),
            Self::CommonDenominator => sum.over_common_denominator().is_some(),
            Self::LiningUp => {
                let places = |number: &Num| number.place_value();
                let is_ragged =
                    sum.operands.iter().any(|one| places(one) != places(&sum.operands[0]));
                sum.op.is_adding() && !has_fractions && is_ragged
            }
            Self::Placeholder => {
                factors.is_some_and(|[by, top]| by > 10 && top > 12 && by % 10 != 0)
            }
            Self::CarryingInProducts => {
                factors.is_some_and(|[by, top]| top > 12 && top % 10 * by > 9)
            }
            Self::ZeroInQuotient => {
                let has_a_zero =
                    |quotient: i64| quotient.to_string().trim_end_matches('0').contains('0');
                sum.op == Op::Divide && sum.result.as_whole().is_some_and(has_a_zero)
            }
            Self::Table(table) => skills::tables_of(sum).contains(&table),
            Self::Operation | Self::Other(_) => false,
        })
    }

    /// The objectives that practise just this, the easiest first.
    pub fn steps(self) -> Vec<&'static Objective> {
        let ids = match self {
            Self::Carrying => "add-2-digits column-addition-3 column-addition-4 column-addition-5",
            Self::Exchange => {
                "subtract-2-digits column-subtraction-3 column-subtraction-4 column-subtraction-5"
            }
            Self::AcrossZero => "across-zero-3 across-zero-4",
            Self::Denominators => "add-fractions-within-1 add-like-fractions",
            Self::CommonDenominator => "add-related-fractions add-any-fractions",
            Self::LiningUp => "add-decimals",
            Self::CarryingInProducts => "short-multiplication-2 short-multiplication-3",
            Self::Placeholder => "long-multiplication-2 long-multiplication-3",
            Self::ZeroInQuotient => "divide-3-by-1 short-division",
            Self::Table(table) => &format!("times-{table}"),
            Self::Operation | Self::Other(_) => "",
        };
        ids.split_whitespace().filter_map(Objective::with_id).collect()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match *self {
            Self::Carrying => "Carrying in addition",
            Self::Exchange => "Exchange in subtraction",
            Self::AcrossZero => "Exchange across a zero",
            Self::Denominators => "What a denominator means",
            Self::CommonDenominator => "Finding a common denominator",
            Self::LiningUp => "Lining up decimals",
            Self::CarryingInProducts => "Carrying in multiplication",
            Self::Placeholder => "The zero in long multiplication",
            Self::ZeroInQuotient => "A zero in a division's answer",
            Self::Operation => "Choosing the operation",
            Self::Table(table) => return write!(out, "The {table} times table"),
            Self::Other(slip) => return out.write_str(&slip.name()),
        })
    }
}

/// The patterns in one child's tries, which come the latest first. The plainest is first.
pub fn needs(tries: &[&Try]) -> Vec<Need> {
    let wrong = tries.iter().enumerate().filter(|(_, tried)| !tried.answer.is_right());
    let wrong = Vec::from_iter(wrong);
    if wrong.len() * NAMED < ENOUGH {
        return Vec::new();
    }
    let mut signs =
        Vec::from_iter(wrong.into_iter().flat_map(|(place, tried)| signs(place, tried)));
    let mut needs: Vec<Need> = Vec::new();
    // 4 × 7 and 12 × 7 are signs of three tables, and the one that explains both takes both.
    while let Some((pattern, places)) = plainest(&signs, tries) {
        signs.retain(|sign| !places.contains(&sign.place) && sign.pattern != pattern);
        let mistakes = places.into_iter().map(|place| tries[place].clone()).collect();
        needs.push(Need { pattern, mistakes });
    }
    // A child who cannot exchange at all is not yet ready for zeros.
    if needs.iter().any(|need| need.pattern == Pattern::Exchange) {
        needs.retain(|need| need.pattern != Pattern::AcrossZero);
    }
    needs
}

fn signs(place: usize, Try { answer, .. }: &Try) -> Vec<Sign> {
    let sum = answer.lone_calculation();
    let slip = answer.slip();
    let named = slip.and_then(|slip| Pattern::of(slip, sum.as_ref().map(|sum| sum.op)));
    let sign = |pattern, weight| Sign { pattern, place, weight };
    let tables = sum.as_ref().map(skills::tables_of).unwrap_or_default();
    if !tables.is_empty() && named != Some(Pattern::Operation) {
        let is_telling = answer.is_known() && (slip.is_none() || named.is_some());
        let weight = if is_telling { NAMED } else { UNNAMED };
        return tables.into_iter().map(|table| sign(Pattern::Table(table), weight)).collect();
    }
    if slip.is_some() {
        return Vec::from_iter(named.map(|pattern| sign(pattern, NAMED)));
    }
    let could_show = |pattern: &Pattern| pattern.could_show_in(sum.as_ref()) == Some(true);
    let narrowest = Pattern::NARROWEST_FIRST.into_iter().find(could_show);
    Vec::from_iter(narrowest.map(|pattern| sign(pattern, UNNAMED)))
}

/// Of two that show as much, the one that was met first.
fn plainest(signs: &[Sign], tries: &[&Try]) -> Option<(Pattern, Vec<usize>)> {
    let mut patterns = Vec::new();
    let mut best: Option<(usize, Pattern, Vec<usize>)> = None;
    for &Sign { pattern, .. } in signs {
        if patterns.contains(&pattern) {
            continue;
        }
        patterns.push(pattern);
        let own = Vec::from_iter(signs.iter().filter(|sign| sign.pattern == pattern));
        let weight = |signs: &[&Sign]| signs.iter().map(|sign| sign.weight).sum::<usize>();
        if weight(&own) < ENOUGH {
            continue;
        }
        let lately = lately(pattern, &own, tries);
        let weight = weight(&lately);
        if weight >= ENOUGH && best.as_ref().is_none_or(|(most, ..)| weight > *most) {
            best = Some((weight, pattern, lately.iter().map(|sign| sign.place).collect()));
        }
    }
    best.map(|(_, pattern, places)| (pattern, places))
}

/// Those of a pattern's signs that are among its latest chances to show.
fn lately<'a>(pattern: Pattern, signs: &[&'a Sign], tries: &[&Try]) -> Vec<&'a Sign> {
    let has_shown_on =
        |objective| signs.iter().any(|sign| tries[sign.place].objective == objective);
    let is_a_chance = |&place: &usize| {
        let Try { answer, objective, .. } = tries[place];
        signs.iter().any(|sign| sign.place == place)
            || pattern
                .could_show_in(answer.lone_calculation().as_ref())
                .unwrap_or_else(|| has_shown_on(*objective))
    };
    let most = if pattern.could_show_in(None).is_some() { CHANCES } else { ANY_CHANCES };
    // Reading a calculation is the slow part, and none after the last sign matters.
    let last_sign = signs.iter().map(|sign| sign.place).max().unwrap_or(0);
    let chances = Vec::from_iter((0..=last_sign).filter(is_a_chance).take(most));
    let oldest = chances.last().copied().unwrap_or(0);
    // A named slip counts anywhere on its day's sheet, unless every one could be mere carelessness.
    let last_day = chances.first().map(|&place| tries[place].when.date());
    let is_that_days =
        |sign: &Sign| sign.weight == NAMED && Some(tries[sign.place].when.date()) == last_day;
    let is_telling =
        signs.iter().any(|sign| is_that_days(sign) && !is_near(&tries[sign.place].answer));
    let is_lately = |sign: &&Sign| sign.place <= oldest || is_telling && is_that_days(sign);
    signs.iter().copied().filter(is_lately).collect()
}

/// Out by one or by ten, whatever else would explain it.
fn is_near(answer: &Answer) -> bool {
    let value = |text: &str| Some(text.parse::<Num>().ok()?.value);
    let values = value(&answer.entry).zip(answer.correction.as_deref().and_then(value));
    values.is_some_and(|(entry, right)| {
        [1, 10, -1, -10].into_iter().any(|gap| right.checked_add(&gap.into()) == Some(entry))
    })
}
