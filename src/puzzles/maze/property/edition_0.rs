//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use num_integer::Integer;

use super::{Data, Property, Rule, Settings};
use crate::{
    board::Grid,
    num::{Exact, Form, Num, properties::factors},
    rng::Rng,
};

const CARVINGS: usize = 300;
const RICH_IN_FACTORS: [i64; 16] =
    [24, 30, 36, 40, 42, 48, 54, 56, 60, 72, 80, 84, 90, 96, 100, 120];

const PAIRS: [Rule; 12] = [
    Rule::CommonFactor { of: [24, 36] },
    Rule::CommonFactor { of: [36, 48] },
    Rule::CommonFactor { of: [36, 54] },
    Rule::CommonFactor { of: [40, 60] },
    Rule::CommonFactor { of: [48, 72] },
    Rule::CommonFactor { of: [60, 90] },
    Rule::CommonMultiple { of: [2, 3] },
    Rule::CommonMultiple { of: [3, 4] },
    Rule::CommonMultiple { of: [3, 5] },
    Rule::CommonMultiple { of: [4, 6] },
    Rule::CommonMultiple { of: [6, 8] },
    Rule::CommonMultiple { of: [6, 9] },
];

pub fn was_replaced(settings: &Settings) -> bool {
    use Property::*;
    matches!(
        (settings.mode, settings.year),
        (Compare | Percent | Factors | Common, _)
            | (Fractions, 3)
            | (Primes | Cubes | Fractions, 6)
    )
}

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let tree = (0..CARVINGS).find_map(|_| Tree::carve(grid, settings.level.of([0, 2, 4]), rng))?;
    let (rule, stock) = stock(settings, rng)?;
    let stock = rng.shuffled(stock.into_iter().map(Num::as_stored));
    let (mut fitting, mut decoys): (Vec<Num>, Vec<Num>) =
        stock.into_iter().partition(|&number| rule.holds(number));
    let mut numbers: Vec<Num> = Vec::new();
    for cell in grid.cells() {
        let pile = if tree.open[cell] { &mut fitting } else { &mut decoys };
        // Two ways on from one cell should not show the same number.
        let near = grid.beside(cell).flat_map(|next| grid.beside(next).chain([next]));
        let near: Vec<Num> = near.filter_map(|other| numbers.get(other).copied()).collect();
        let is_new =
            |number: &Num| !near.iter().any(|other| other == number && other.form == number.form);
        let place = pile.iter().position(is_new).unwrap_or(0);
        numbers.push(*pile.get(place)?);
        pile[place..].rotate_left(1);
    }
    let (start, finish) = (grid.place(*tree.route.first()?), grid.place(*tree.route.last()?));
    Some(Data { grid: grid.rows_of(|cell| numbers[cell]), start, finish, rule })
}

/// Open cells, each of which touched only one other when it was added, so that there is no loop.
struct Tree {
    grid: Grid,
    open: Vec<bool>,
    route: Vec<usize>,
}

impl Tree {
    /// A winding route from the left side to the right.
    fn carve(grid: Grid, dead_ends: usize, rng: &mut Rng) -> Option<Self> {
        let mut head = grid.cell(rng.below(grid.rows), 0);
        let mut tree = Self { grid, open: vec![false; grid.area()], route: Vec::new() };
        let shortest = if dead_ends == 0 { 2 * grid.cols - 1 } else { 3 * grid.cols / 2 + 1 };
        loop {
            tree.open[head] = true;
            tree.route.push(head);
            if grid.place(head)[1] == grid.cols - 1 && tree.route.len() >= shortest {
                break;
            }
            head = tree.onward(head, rng)?;
        }
        // Nobody turns aside with the finish one step away.
        let forks = rng.shuffled(tree.route[..tree.route.len() - 2].to_vec());
        let dug = forks.into_iter().filter(|&fork| tree.dig(fork, rng)).take(dead_ends).count();
        (dug == dead_ends).then_some(tree)
    }

    /// Adds a dead end of two or three cells, if there is room.
    fn dig(&mut self, fork: usize, rng: &mut Rng) -> bool {
        let Some(first) = self.onward(fork, rng) else { return false };
        self.open[first] = true;
        let Some(second) = self.onward(first, rng) else {
            self.open[first] = false;
            return false;
        };
        self.open[second] = true;
        if let Some(third) = self.onward(second, rng)
            && rng.chance(1, 2)
        {
            self.open[third] = true;
        }
        true
    }

    fn onward(&self, from: usize, rng: &mut Rng) -> Option<usize> {
        let is_clear = |&next: &usize| {
            !self.open[next] && self.grid.beside(next).all(|side| side == from || !self.open[side])
        };
        let mut clear = self.grid.beside(from).filter(is_clear);
        clear.nth(rng.below(clear.clone().count()))
    }
}

fn stock(settings: &Settings, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let year = settings.year;
    let (rule, range, traps) = match settings.mode {
        Property::Factors => {
            let usual = if year <= 4 { &RICH_IN_FACTORS[..10] } else { &RICH_IN_FACTORS };
            let of = settings.of.or_else(|| rng.pick(usual))?;
            (Rule::Factor { of }, 1..=of, vec![2 * of])
        }
        Property::Primes => (Rule::Prime, 1..=100, vec![1, 51, 57, 87, 91]),
        Property::Cubes => {
            (Rule::Cube, 1..=1_000, vec![3, 9, 16, 25, 36, 81, 100, 144, 256, 625, 900])
        }
        Property::Common => {
            let usual = &PAIRS[..if year <= 5 { 6 } else { 12 }];
            return common(settings.pair.or_else(|| rng.pick(usual))?);
        }
        Property::Compare => return compare(year, rng),
        Property::Fractions => return equal_fractions(year, rng),
        Property::Percent if rng.chance(1, 2) => return compare_percentages(year, rng),
        Property::Percent => return equal_percentages(year, rng),
        _ => return None,
    };
    let (fitting, others): (Vec<i64>, Vec<i64>) =
        range.partition(|&whole| rule.holds(Num::whole(whole)));
    let mut wholes = rng.shuffled(fitting);
    wholes.truncate(30);
    let misses: Vec<i64> = wholes.iter().flat_map(|&whole| near_misses(whole, &others)).collect();
    Some((rule, wholes.into_iter().chain(misses).chain(traps).map(Num::whole).collect()))
}

/// The two nearest that are odd, even, or end in 5 or 0 just as it does, so that a glance tells
/// nothing.
fn near_misses(whole: i64, others: &[i64]) -> Vec<i64> {
    let place = others.partition_point(|&other| other < whole);
    let mut near = others[place.saturating_sub(20)..others.len().min(place + 20)].to_vec();
    near.sort_by_key(|other| (other.gcd(&10) != whole.gcd(&10), other.abs_diff(whole)));
    // Where the last digit is the whole test, there are none, and a wider spread serves better.
    let alike = near.first().is_some_and(|other| other.gcd(&10) == whole.gcd(&10));
    near.truncate(if alike { 2 } else { 10 });
    near
}

/// Every decoy passes half of the test, but for a few small ones among common factors.
fn common(rule: Rule) -> Option<(Rule, Vec<Num>)> {
    let mut wholes: Vec<i64> = match rule {
        Rule::CommonFactor { of } => of.into_iter().flat_map(factors).collect(),
        Rule::CommonMultiple { of: [a, b] } => {
            (1..=(8 * a.lcm(&b)).max(72)).filter(|whole| whole % a == 0 || whole % b == 0).collect()
        }
        _ => return None,
    };
    wholes.sort_unstable();
    wholes.dedup();
    Some((rule, wholes.into_iter().map(Num::whole).collect()))
}

/// The way on is always the largest neighbour, or always the smallest.
fn compare(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let (than, numbers): (Num, Vec<Num>) = match year {
        ..=1 => (Num::whole(rng.range(8..=13)), (1..=20).map(Num::whole).collect()),
        2 => {
            let than = rng.range(32..=68);
            (Num::whole(than), (than - 18..=than + 18).map(Num::whole).collect())
        }
        3 if rng.chance(1, 2) => (
            Num::fraction(1, rng.pick(&[6, 7])?),
            (2..=12).map(|bottom| Num::fraction(1, bottom)).collect(),
        ),
        3 => {
            let bottom = rng.pick(&[10, 12])?;
            (Num::fraction(i64::from(bottom / 2), bottom), over(bottom).collect())
        }
        4 => {
            // Tenths among hundredths, since 0.45 looks larger than 0.5.
            let than = rng.pick(&[35, 40, 45, 50, 55, 60, 65])?;
            let hundredths = (1..=9)
                .map(|tenths| tenths * 10)
                .chain((0..12).map(|_| than + rng.range(-20..=20)));
            (decimal(than), hundredths.chain([7, 9]).map(decimal).collect())
        }
        _ => {
            let (top, bottom) = rng.pick(&[(1, 2), (1, 3), (2, 3), (3, 4), (2, 5), (3, 5)])?;
            let than = Num::fraction(top, bottom);
            let bottoms: Vec<u32> = if year == 5 {
                (2..=5).map(|by| by * bottom).collect()
            } else {
                (3..=12).collect()
            };
            let is_near = |number: &Num| {
                (Exact::new(-1, 4)..=Exact::new(1, 4)).contains(&(number.value - than.value))
            };
            (than, bottoms.into_iter().flat_map(over).filter(is_near).collect())
        }
    };
    Some((more_or_less(than, rng), numbers))
}

fn more_or_less(than: Num, rng: &mut Rng) -> Rule {
    if rng.chance(1, 2) { Rule::Greater { than } } else { Rule::Less { than } }
}

fn equal_fractions(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let targets =
        [(1, 2), (1, 3), (1, 4), (2, 3), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5), (5, 6), (3, 8)];
    let (targets, most) = match year {
        ..=3 => (&targets[..3], 6),
        4 => (&targets[1..7], 8),
        _ => (&targets[3..], 10),
    };
    let (top, bottom): (u32, u32) = rng.pick(targets)?;
    // A decoy pairs the same tops and bottoms wrongly, or adds to both instead of multiplying.
    let terms = (2..=most).flat_map(|by| {
        let (high, low) = (top * by, bottom * by);
        let near = if by % 2 == 0 { (high + 1, low) } else { (high - 1, low) };
        [(high, low), near, (high, low + bottom), (top + by, bottom + by)]
    });
    let fractions = terms
        .filter(|&(top, bottom)| top < bottom)
        .map(|(top, bottom)| Num::fraction(top.into(), bottom));
    Some((Rule::Equal { to: Num::fraction(top.into(), bottom) }, fractions.collect()))
}

/// With the same fault as [`compare`].
fn compare_percentages(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let than = rng.pick(if year <= 5 { &[40, 50, 60][..] } else { &[35, 40, 45, 55, 60, 65] })?;
    let near = (-5..=5).map(|fives| than + 5 * fives).flat_map(three_ways);
    Some((more_or_less(three_ways(than)[0], rng), near.chain([7, 9].map(decimal)).collect()))
}

fn equal_percentages(year: u8, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let equal = rng.pick(if year <= 5 {
        &[10, 20, 25, 40, 50, 80][..]
    } else {
        &[20, 25, 30, 40, 60, 70, 75, 80]
    })?;
    let every_way = |hundredths: i64| {
        let bottoms = [10, 20, 50, 100]
            .into_iter()
            .filter(move |&bottom| hundredths * i64::from(bottom) % 100 == 0);
        three_ways(hundredths).into_iter().chain(
            bottoms.map(move |bottom| decimal(hundredths).written_as(Form::Fraction(bottom))),
        )
    };
    // 3/4 misread as 0.34, and 40% as 0.04 or 1/40.
    let (top, bottom) = decimal(equal).terms();
    let misread = [if bottom < 10 { 10 * top + bottom } else { top }, (equal / 10).max(1)];
    let misread = misread.into_iter().flat_map(|hundredths| every_way(hundredths).take(2));
    let numbers = [equal, equal - 5, equal + 10].into_iter().flat_map(every_way).chain(misread);
    let to = rng.pick(&three_ways(equal))?;
    let numbers =
        numbers.chain([Num::fraction(1, equal as u32)]).filter(|number| !number.looks_like(to));
    Some((Rule::Equal { to }, numbers.collect()))
}

/// Every proper fraction with this denominator.
fn over(bottom: u32) -> impl Iterator<Item = Num> {
    (1..bottom.into()).map(move |top| Num::fraction(top, bottom))
}

fn three_ways(hundredths: i64) -> [Num; 3] {
    [Form::Percent, Form::WHOLE, Form::LOWEST_TERMS]
        .map(|form| decimal(hundredths).written_as(form))
}

fn decimal(hundredths: i64) -> Num {
    Num::new(Exact::new(hundredths, 100), Form::WHOLE)
}
