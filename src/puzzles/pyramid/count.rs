//! Counting a pyramid's solutions by algebra, which shares nothing with the techniques.
//!
//! The bottom row settles the wall, so its bricks are the unknowns. Each counts towards a higher
//! brick once for every way up to it, which gives a row of Pascal's triangle: the top of a, b, c is
//! a + 2b + c. So each given is one linear equation, and [`super::linear`] counts their solutions.
//!
//! In a product wall that top is a × b² × c. The power of any one prime then adds up just as bricks
//! do in a sum wall, so there is a set of equations for each prime. Only 0 has no powers, and it is
//! dealt with first.

use std::collections::BTreeSet;

use num_integer::binomial;

use super::{
    Pyramid,
    linear::{Equation, Wide, any_solutions, too_large, whole_solutions},
    wall::Wall,
};
use crate::{
    board::{Board, Slot},
    laws::{Count, Effort},
    num::{Exact, Num, Op, properties::prime_factors},
    refusal::Result,
};

/// `None` for a brick too large to hold.
type Bottom = Vec<Option<Exact>>;

pub fn solutions(pyramid: &Pyramid, effort: &mut Effort) -> Result<Count<Board>> {
    let givens: Vec<(Slot, Exact)> = (0..)
        .zip(pyramid.bricks())
        .filter_map(|(slot, brick)| Some((slot, brick?.value)))
        .collect();
    let count = if pyramid.op() == Op::Add { sums } else { products };
    let boards = count(pyramid.wall, &givens, pyramid.is_whole(), effort)?.map(|bottom| {
        let bricks = pyramid.wall.built_on(pyramid.op(), bottom).into_iter().zip(pyramid.bricks());
        Board::of_numbers(
            bricks.map(|(value, given)| given.or(value.map(|value| Num::new(value, pyramid.form)))),
        )
    });
    if let Count::One(only) = &boards
        && !only.slots().all(|slot| only.number(slot).is_some_and(Num::is_writable))
    {
        return Err(too_large());
    }
    Ok(boards)
}

/// How many times each brick of the bottom row counts towards this one.
fn weights(wall: Wall, slot: Slot) -> impl Iterator<Item = i128> {
    let [row, col] = Wall::place(slot);
    let height = wall.rows - 1 - row;
    (0..wall.rows).map(move |bottom| {
        bottom.checked_sub(col).map_or(0, |along| binomial(height, along) as i128)
    })
}

/// Each equation is multiplied by its given's denominator, which makes its terms whole.
fn sums(
    wall: Wall,
    givens: &[(Slot, Exact)],
    whole: bool,
    effort: &mut Effort,
) -> Result<Count<Bottom>> {
    let equation = |&(slot, value): &(Slot, Exact)| {
        weights(wall, slot)
            .map(|weight| weight * i128::from(*value.denom()))
            .chain([i128::from(*value.numer())])
            .collect()
    };
    let equations: Vec<Equation> = givens.iter().map(equation).collect();
    let narrowed = |value: Wide| {
        Some(Exact::new((*value.numer()).try_into().ok()?, (*value.denom()).try_into().ok()?))
    };
    let solve = if whole { whole_solutions } else { any_solutions };
    Ok(solve(wall.rows, &equations, effort)?
        .map(|bottom| bottom.into_iter().map(narrowed).collect()))
}

/// A bottom brick under a given other than 0 cannot be 0. The rest are loose: no such given says
/// anything of them. Each given 0 needs a loose brick under it, and making them all 0 meets every
/// such need. That is the only way just if each loose brick is some 0's only one.
fn products(
    wall: Wall,
    givens: &[(Slot, Exact)],
    whole: bool,
    effort: &mut Effort,
) -> Result<Count<Bottom>> {
    let (zeros, mut others): (Vec<_>, Vec<_>) =
        givens.iter().copied().partition(|&(_, value)| value == Exact::ZERO);
    let is_under = |brick, slot| weights(wall, slot).nth(brick).is_some_and(|weight| weight > 0);
    let is_loose = |&brick: &usize| !others.iter().any(|&(slot, _)| is_under(brick, slot));
    let loose: Vec<usize> = (0..wall.rows).filter(is_loose).collect();
    let loose_under = |slot| loose.iter().copied().filter(|&brick| is_under(brick, slot)).collect();
    let under_zeros: Vec<Vec<usize>> = zeros.iter().map(|&(slot, _)| loose_under(slot)).collect();
    if under_zeros.iter().any(Vec::is_empty) {
        return Ok(Count::None);
    }
    // The loose bricks are held at 1 while the rest are found, so that they add no solutions.
    others.extend(loose.iter().map(|&brick| (Wall::slot(wall.rows - 1, brick), Exact::ONE)));
    let found = positive_products(wall, &others, whole, effort)?.map(|mut bottom| {
        for &brick in &loose {
            bottom[brick] = Some(Exact::ZERO);
        }
        bottom
    });
    let free = loose.iter().find(|&&brick| !under_zeros.contains(&vec![brick]));
    Ok(match (found, free) {
        (Count::One(first), Some(&free)) => {
            let mut second = first.clone();
            second[free] = Some(Exact::from(2));
            Count::Many(first, second)
        }
        (found, _) => found,
    })
}

/// The primes do not affect one another, so the wall has no solution if any prime has none, and
/// many if any has many. Two bottom rows are multiplied up, which differ wherever a prime allows.
fn positive_products(
    wall: Wall,
    givens: &[(Slot, Exact)],
    whole: bool,
    effort: &mut Effort,
) -> Result<Count<Bottom>> {
    // A fraction has negative powers, but none below this. Counting up from it keeps the unknowns
    // from being negative.
    let least_power: i128 = if whole { 0 } else { -64 };
    let factorised: Vec<[Vec<i64>; 2]> = givens
        .iter()
        .map(|(_, value)| [*value.numer(), *value.denom()].map(prime_factors))
        .collect();
    // A prime that is in no given could still be in the bottom row. 2 stands for them all.
    let primes: BTreeSet<i64> = factorised.iter().flatten().flatten().copied().chain([2]).collect();
    let mut bottoms = [(); 2].map(|()| vec![Some(Exact::ONE); wall.rows]);
    let mut many = false;
    for prime in primes {
        let power =
            |factors: &[i64]| factors.iter().filter(|&&factor| factor == prime).count() as i128;
        let equations = givens.iter().zip(&factorised).map(|(&(slot, _), [top, bottom])| {
            let total =
                power(top) - power(bottom) - least_power * weights(wall, slot).sum::<i128>();
            weights(wall, slot).chain([total]).collect()
        });
        let powers =
            match whole_solutions(wall.rows, &equations.collect::<Vec<Equation>>(), effort)? {
                Count::None => return Ok(Count::None),
                Count::One(only) => [only.clone(), only],
                Count::Many(first, second) => [first, second],
            };
        many |= powers[0] != powers[1];
        for (brick, power) in bottoms.iter_mut().flatten().zip(powers.iter().flatten()) {
            *brick =
                brick.and_then(|brick| times_power(brick, prime, power.to_integer() + least_power));
        }
    }
    let [first, second] = bottoms;
    Ok(if many { Count::Many(first, second) } else { Count::One(first) })
}

fn times_power(brick: Exact, prime: i64, power: i128) -> Option<Exact> {
    let op = if power < 0 { Op::Divide } else { Op::Multiply };
    (0..power.abs()).try_fold(brick, |brick, _| op.apply(brick, prime.into()))
}
