//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use num_integer::Integer;

use super::{
    Data, Property, Rule, Settings,
    edition_1::{
        Tree,
        numbers::{
            PAIRS, decimal, equal_percentages, near_misses, over, rich_in_factors, three_ways,
        },
    },
};
use crate::{
    board::Grid,
    num::{Exact, Num, properties::factors},
    rng::Rng,
};

const CARVINGS: usize = 300;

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

fn stock(settings: &Settings, rng: &mut Rng) -> Option<(Rule, Vec<Num>)> {
    let year = settings.year;
    let (rule, range, traps) = match settings.mode {
        Property::Factors => {
            let of = settings.of.or_else(|| rng.pick(rich_in_factors(year)).map(i64::from))?;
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
