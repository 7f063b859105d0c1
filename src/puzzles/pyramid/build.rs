//! Making a pyramid: a bottom row for the year, and a set of givens for the level.

use super::{Data, Numbers::*, Pyramid, Settings, aimed, edition_0, focused, givens};
use crate::{
    board::Bits,
    curriculum::largest_number,
    engine::{Choices, Edition, Level, Puzzle, Recipe, Setting},
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

pub const ROWS: Setting = rows_setting(rows).replacing(&[edition_0::ROW_CHOICES]);
pub const LARGEST: Setting = Setting::new("largest", "Largest starting number", largest)
    .replacing(&[edition_0::LARGEST_CHOICES]);
pub const LETTERS: Setting =
    Setting::new("letters", "Letters on the bricks", letters).since(Edition::Two);

/// Every kind of wall has this setting, each with its own choices.
pub const fn rows_setting(choices: fn(&Recipe) -> Option<Choices>) -> Setting {
    Setting::new("rows", "Rows", choices)
}

/// A wall that needs algebra, and does not show where, is never Easy.
fn letters(recipe: &Recipe) -> Option<Choices> {
    let offered = u32::from(recipe.level == Level::Easy)..=1;
    let choices = Choices::of(offered, 1)
        .labelled(|shown| ["Left off", "Shown"][shown.min(1) as usize].into());
    (recipe.mode_as::<super::Numbers>() == Algebra).then_some(choices)
}

fn rows(recipe: &Recipe) -> Option<Choices> {
    if let Some(focus) = recipe.skills.focus {
        return Some(focused::rows(focus, recipe.level));
    }
    let (most, usual) = match (recipe.mode_as(), recipe.year) {
        (Algebra, _) => return Some(Choices::of(recipe.level.of([4, 4, 5])..=7, 5)),
        (Multiply, year) => {
            // Four rows need long multiplication and long division.
            return Some(Choices::of(3..=if year < 6 { 3 } else { 4 }, 3).allowing(3..=4));
        }
        (Whole, 1) | (Fraction, 3) => (3, 3),
        (Whole, 2) | (Fraction, _) => (5, 4),
        (Whole, 3) | (Decimal | Money, _) => (6, 4),
        (Whole, _) => (7, 5),
    };
    let (most, usual) = aimed::rows(recipe, most, usual);
    Some(Choices::of(3..=most, usual).allowing(3..=7))
}

fn largest(recipe: &Recipe) -> Option<Choices> {
    const ROUND: [u32; 15] =
        [2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];
    if recipe.skills.focus.is_some() {
        return None;
    }
    let limit = largest_number(recipe.year);
    let rows = recipe.get(&ROWS)?;
    // The bottom row counts this many times over in the top brick.
    let weight = 1 << (rows - 1);
    let usual = match recipe.mode_as() {
        Fraction => return None,
        Multiply => {
            let usual =
                (2..=12).rfind(|&factor| i64::from(factor).pow(weight) <= limit).unwrap_or(2);
            let choices = match rows {
                3 => Choices::of([5, 10, 12], if recipe.year == 3 { 12 } else { 20 }),
                _ => Choices::of([3, 4, 5, 6, 10, 12], usual),
            };
            return Some(choices.allowing(2..=20));
        }
        Whole if !recipe.skills.is_none() => {
            let label = |largest| if largest == 0 { "Any".into() } else { format!("{largest}") };
            return Some(Choices::of([], 0).allowing(1..=1_000_000).labelled(label));
        }
        Money if recipe.year == 6 => 50,
        Decimal | Money => 5,
        Algebra => 20,
        Whole => ROUND.into_iter().rfind(|&round| i64::from(round * weight) <= limit).unwrap_or(2),
    };
    Some(Choices::of([5, 10, 20, 50, 100, 500, 1000], usual).allowing(1..=1_000_000))
}

pub fn pyramid(settings: &Settings, rng: &mut Rng) -> Option<Pyramid> {
    let (bottom, form) = bottom_row(settings, rng)?;
    showing(settings, bottom, form, givens::choose(settings, rng)?)
}

/// The wall on this bottom row with only its givens, unless they would look like another mode's.
pub fn showing(
    settings: &Settings,
    bottom: Vec<Exact>,
    form: Form,
    givens: Bits,
) -> Option<Pyramid> {
    let Settings { mode, year, wall, .. } = *settings;
    let op = if mode == Multiply { Op::Multiply } else { Op::Add };
    let bricks = wall.built_on(op, bottom.into_iter().map(Some));
    let given =
        |slot| if givens.contains(slot) { Some(Num::new(bricks[slot]?, form)) } else { None };
    let mut denominators: Vec<i64> =
        wall.bricks().filter_map(given).map(|given| given.terms().1).collect();
    denominators.retain(|&denominator| denominator > 1);
    denominators.dedup();
    let shows_its_mode = match mode {
        Fraction if year == 3 && wall.rows == 3 => bricks[0]? <= Exact::ONE,
        Fraction if year >= 5 => denominators.len() > 1,
        Decimal | Money => !denominators.is_empty(),
        Whole | Fraction | Multiply | Algebra => true,
    };
    let data = Data {
        rows: wall.rows_of(given),
        op: (op != Op::Add).then_some(op),
        letters: settings.has_letters,
    };
    Pyramid::new(shows_its_mode.then_some(data)?).ok()
}

pub fn bottom_row(settings: &Settings, rng: &mut Rng) -> Option<(Vec<Exact>, Form)> {
    let Settings { mode, year, wall, largest, .. } = *settings;
    // Each brick is a whole number of these parts of 1.
    let (parts, form) = match (mode, year) {
        (Decimal, 4) => (10, Form::WHOLE),
        (Decimal, _) => (100, Form::WHOLE),
        (Money, 4) => (20, Form::Money),
        (Money, _) => (100, Form::Money),
        (Fraction, 3) => {
            rng.pick(&[6, 7, 8, 9, 10, 12]).map(|parts| (parts, Form::Fraction(parts)))?
        }
        (Fraction, 4) => {
            rng.pick(&[5, 6, 7, 8, 9, 10, 12]).map(|parts| (parts, Form::Fraction(parts)))?
        }
        // In Year 5 one denominator is always a multiple of the other.
        (Fraction, 5) => (rng.pick(&[4, 8, 8, 9, 16])?, Form::Mixed(1)),
        (Fraction, _) => (rng.pick(&[6, 10, 12, 12, 15, 20, 24])?, Form::Mixed(1)),
        (Whole | Multiply | Algebra, _) => (1, Form::WHOLE),
    };
    let parts = i64::from(parts);
    let range = match mode {
        Fraction if year == 3 => 1..=parts / 2,
        Fraction => 1..=parts - 1,
        Multiply if largest > 2 => 2..=largest,
        Whole | Decimal | Money | Multiply | Algebra => 1..=largest * parts,
    };
    Some(((0..wall.rows).map(|_| Exact::new(rng.range(range.clone()), parts)).collect(), form))
}
