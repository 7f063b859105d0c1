//! Fraction Match: split the grid into pairs, or trios, of neighbours that belong together.

mod edition_0;

use serde::{Deserialize, Serialize};

use super::{
    climb::{oblong, oblong_label},
    groups::{
        Goal, Groups, LONGEST_SIDE, MOST_SHADED_PARTS, SquareStyle, Terms,
        build::{Brief, Filled},
        deduce::{ONLY_GROUP, ONLY_PARTNER, WOULD_STRAND},
    },
};
use crate::{
    board::{Grid, Squares},
    engine::{
        Category, Choices, Edition, KindInfo, Mode, Modes, Puzzle, Recipe, Retired, Setting,
        Settings, modes,
    },
    num::{Exact, Form, Num, properties::is_prime},
    refusal::{Result, require},
    rng::Rng,
};

pub type FractionMatch = Groups<Data>;

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Num>>,
    rule: Rule,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<usize>,
    /// The squares that show their fraction as a shaded circle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shaded: Vec<[usize; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rule {
    Equal,
    OneWhole,
    PrimeSum,
}

modes! {
    /// What belongs together.
    pub enum Matching {
        Fractions => Mode::new("fractions", "Equal fractions")
            .years(3..=6, 4)
            .topics(&["3F2", "4F2", "5F2b"]),
        Percent => Mode::new("percent", "Decimals and percentages")
            .years(4..=6, 5)
            .topics(&["4F6a", "4F6b", "5F6a", "5F12", "6F11"]),
        OneWhole => Mode::new("one-whole", "Make one whole")
            .years(3..=6, 4)
            .topics(&["3F4", "4F4", "5F4", "6F4"]),
        Trios => Mode::new("trios", "Trios").years(3..=6, 5).topics(&["3F2", "4F2", "5F2b"]),
        PrimePairs => Mode::new("prime-pairs", "Prime pairs")
            .years(5..=6, 5)
            .topics(&["5C5c", "6C5"]),
    }
}

impl Puzzle for FractionMatch {
    const INFO: &'static KindInfo = &KindInfo {
        id: "fraction-match",
        name: "Fraction Match",
        number: 4,
        category: Category::Numbers,
        modes: Matching::INFO,
        settings: &[Setting::size("Size", sizes)],
        techniques: &[&ONLY_PARTNER, &ONLY_GROUP, &WOULD_STRAND],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| {
            !matches!(settings.mode, Matching::OneWhole | Matching::PrimePairs)
        },
        build: edition_0::puzzle,
    }];

    type Data = Data;
    type Settings = Settings<Matching>;

    fn new(data: Data) -> Result<Self> {
        Self::checked(data, |data| {
            let size = data.group.unwrap_or(2);
            require!(matches!(size, 2 | 3), "group must be 2 or 3, not {size}");
            let goal = match data.rule {
                Rule::Equal => Goal::Equal,
                Rule::OneWhole => Goal::Sum(Num::whole(1)),
                Rule::PrimeSum => Goal::PrimeSum,
            };
            Ok(Terms {
                rows: &data.grid,
                goal,
                sizes: size..=size,
                keeps_score: false,
                look: data.look()?,
            })
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let year = settings.year;
        let plan = |goal| plan(settings, goal);
        let equal = plan(Goal::Equal);
        let (rule, numbers) = match settings.mode {
            Matching::OneWhole => (Rule::OneWhole, one_whole(&plan(Goal::Sum(WHOLE)), year, rng)?),
            Matching::PrimePairs => {
                (Rule::PrimeSum, prime_pairs(&plan(Goal::PrimeSum), year, rng)?)
            }
            _ => return Self::new(equals_in_bands(settings, &equal, rng)?).ok(),
        };
        Self::new(Data::of(&equal, rule, &numbers)).ok()
    }
}

impl Data {
    fn of(plan: &Brief, rule: Rule, numbers: &[Num]) -> Self {
        let grid = plan.grid.rows_of(|square| numbers[square]);
        let size = *plan.sizes.end();
        Self { grid, rule, group: (size > 2).then_some(size), shaded: Vec::new() }
    }

    fn look(&self) -> Result<SquareStyle> {
        if self.shaded.is_empty() {
            return Ok(SquareStyle::Numbers);
        }
        let grid = Grid::of_rows(&self.grid, LONGEST_SIDE)?;
        let mut squares = Squares::NONE;
        for &[row, col] in &self.shaded {
            squares = squares.with(grid.checked_cell([row, col])?);
            let (top, bottom) = self.grid[row][col].terms();
            require!(
                (2..=MOST_SHADED_PARTS).contains(&bottom) && top <= bottom,
                "cell [{row}, {col}] cannot be shaded; a circle has 2 to {MOST_SHADED_PARTS} parts"
            );
        }
        Ok(SquareStyle::Shaded(squares))
    }
}

fn plan(settings: &Settings<Matching>, goal: Goal<i64>) -> Brief {
    let size = if settings.mode == Matching::Trios { 3 } else { 2 };
    Brief { grid: oblong(settings.size), level: settings.level, goal, sizes: size..=size }
}

fn sizes(recipe: &Recipe) -> Option<Choices> {
    let level = recipe.level;
    let choices = if recipe.mode_as::<Matching>() == Matching::Trios {
        Choices::of(level.of([vec![3, 5, 6], vec![5, 6], vec![5, 6]]), level.of([3, 5, 6]))
    } else {
        Choices::of(level.of([3, 4, 4])..=6, level.of([4, 5, 6]))
    };
    Some(choices.labelled(oblong_label))
}

/// One value in each of the ways that it may be written.
type Family = Vec<Num>;

/// Each band of the grid draws on three families, one of them shared with the next band. So a larger
/// grid has more values, and equal neighbours are still often not partners.
fn equals_in_bands(settings: &Settings<Matching>, plan: &Brief, rng: &mut Rng) -> Option<Data> {
    let year = settings.year;
    let size = *plan.sizes.end();
    let mut families: Vec<Family> = Vec::new();
    if settings.mode == Matching::Percent {
        for family in (0..4).filter_map(|_| conversions(year, rng)).flatten() {
            if !families.contains(&family) {
                families.push(family);
            }
        }
    } else {
        families.extend(equivalents(year, size, rng));
    }
    // A Challenge needs long chains of decoys, which a narrow band seldom holds.
    let groups_in_a_band = settings.level.of([4, 4, 6]);
    let filled = plan.fill_by_place(&[size], rng, |group, rng| {
        let band = group.first()? / (groups_in_a_band * size);
        Some(vec![((2 * band + rng.below(3)) % families.len()) as i64; size])
    })?;
    let mut data = Data::of(plan, Rule::Equal, &written_out(&filled, &families, rng)?);
    if year == 3 {
        // One in a group, since two equal circles could be matched by eye.
        let one_of = |group: &Squares| group.iter().nth(rng.below(size));
        data.shaded =
            filled.groups.iter().filter_map(one_of).map(|square| plan.grid.place(square)).collect();
        // The order must not give the groups away.
        data.shaded.sort_unstable();
    }
    Some(data)
}

/// Each group is of one family, and no two of its squares are written alike.
fn written_out(
    Filled { groups, values }: &Filled,
    families: &[Family],
    rng: &mut Rng,
) -> Option<Vec<Num>> {
    let mut numbers = vec![Num::whole(0); values.len()];
    for group in groups {
        let forms = rng.shuffled(families[values[group.first()?] as usize].iter().copied());
        for (square, form) in group.iter().zip(forms) {
            numbers[square] = form;
        }
    }
    Some(numbers)
}

/// The fraction with its top and bottom multiplied by 1, 2, 3 and so on, as far as the year goes.
fn multiples(value: Exact, year: u8) -> Family {
    let (top, bottom) = value.into_raw();
    let (most_times, largest) = match year {
        ..=3 => (6, 12),
        4 => (5, 20),
        5 => (6, 30),
        _ => (8, 48),
    };
    let times = (1..=most_times).filter(|times| bottom * times <= largest);
    // Year 5 meets the same fractions as hundredths.
    let hundredths = (year >= 5 && 100 % bottom == 0).then(|| 100 / bottom);
    times
        .chain(hundredths)
        .map(|times| Num::fraction(top * times, (bottom * times) as u32))
        .collect()
}

/// The fractions below 1 that this year simplifies to.
fn simplest_fractions(year: u8) -> Vec<Exact> {
    let bottoms: &[i64] = match year {
        ..=3 => &[2, 3, 4, 5],
        4 => &[2, 3, 4, 5, 6],
        5 => &[2, 3, 4, 5, 6, 8, 10],
        _ => &[3, 4, 5, 6, 7, 8, 9, 10, 12],
    };
    let over = |&bottom: &i64| {
        (1..bottom).map(move |top| Exact::new(top, bottom)).filter(move |f| *f.denom() == bottom)
    };
    bottoms.iter().flat_map(over).collect()
}

/// The families with enough forms for a group, in a random order.
fn equivalents(year: u8, group: usize, rng: &mut Rng) -> impl Iterator<Item = Family> + use<> {
    let families =
        rng.shuffled(simplest_fractions(year)).into_iter().map(move |value| multiples(value, year));
    families.filter(move |family| family.len() >= group)
}

/// Two pairs of values that pupils mix up, such as 3/4 and 0.34, or 0.7 and 7%.
fn conversions(year: u8, rng: &mut Rng) -> Option<Vec<Family>> {
    // In thousandths. The first of each is a half, a quarter, a fifth or an eighth.
    const LOOKALIKES: [[i64; 2]; 10] = [
        [500, 120],
        [500, 50],
        [250, 140],
        [250, 400],
        [750, 340],
        [200, 150],
        [800, 450],
        [600, 350],
        [125, 180],
        [375, 380],
    ];
    let first = rng.pick(&LOOKALIKES[..[5, 8, 10][usize::from(year.clamp(4, 6)) - 4]])?;
    let digits: Vec<i64> = (1..=9)
        .filter(|digit| !first.contains(&(digit * 100)) && !first.contains(&(digit * 10)))
        .collect();
    let digit = rng.pick(&digits)?;
    let family = |thousandths| {
        let number = Num::new(Exact::new(thousandths, 1000), Form::WHOLE);
        let simplest = *number.value.denom();
        let is_known = simplest <= [4, 25, 50][usize::from(year.clamp(4, 6)) - 4];
        let over = [10, 100].into_iter().find(|&over| i64::from(over) % simplest == 0);
        let fraction = match over {
            Some(over) if !is_known => Form::Fraction(over),
            _ => Form::LOWEST_TERMS,
        };
        let mut forms = vec![Form::Decimal(1), fraction];
        if year >= 5 {
            forms.push(Form::Percent);
        }
        forms.into_iter().map(|form| number.written_as(form)).collect()
    };
    Some(first.into_iter().chain([digit * 100, digit * 10]).map(family).collect())
}

/// One whole, in parts that every denominator up to 12 divides.
const WHOLE: i64 = 27_720;

/// Up to Year 4 a puzzle has one denominator. After that, partners have different ones.
fn one_whole(plan: &Brief, year: u8, rng: &mut Rng) -> Option<Vec<Num>> {
    let bottom = rng.range(if year <= 3 { 5..=10 } else { 7..=12 });
    let mut parts: Vec<Exact> = if year <= 4 {
        (1..bottom).map(|top| Exact::new(top, bottom)).collect()
    } else {
        simplest_fractions(year)
    };
    parts.retain(|part| part * 2 < Exact::from(1));
    let parts: Vec<i64> =
        rng.shuffled(parts).into_iter().take(3).map(|part| (part * WHOLE).to_integer()).collect();
    let Filled { groups, values } =
        plan.fill(rng, |_, rng| rng.pick(&parts).map(|part| vec![part, WHOLE - part]))?;
    let mut numbers: Vec<Num> = values
        .iter()
        .map(|&value| Num::new(Exact::new(value, WHOLE), Form::Fraction(bottom as u32)))
        .collect();
    if year <= 4 {
        return Some(numbers);
    }
    for group in groups {
        let mut forms = multiples(numbers[group.first()?].value, year - 1);
        // In Year 5 one denominator is a multiple of the other, since one is the simplest.
        let from = usize::from(year == 5);
        rng.shuffle(&mut forms[from..]);
        for (square, form) in rng.shuffled(group.iter()).into_iter().zip(forms) {
            numbers[square].form = form.form;
        }
    }
    Some(numbers)
}

fn prime_pairs(plan: &Brief, year: u8, rng: &mut Rng) -> Option<Vec<Num>> {
    let largest = if year <= 5 { 20 } else { 49 };
    let pair = |_, rng: &mut Rng| {
        let first = rng.range(1..=largest);
        let partners: Vec<i64> = (1..=largest).filter(|second| is_prime(first + second)).collect();
        Some(vec![first, rng.pick(&partners)?])
    };
    Some(plan.fill(rng, pair)?.values.into_iter().map(Num::whole).collect())
}
