//! Counting a pyramid's solutions by algebra, which shares nothing with the two rules.
//!
//! Each brick is a weighted sum of the bottom row. In a product wall the same holds of the power
//! of each prime.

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
    match boards {
        Count::One(only)
            if only
                .slots()
                .any(|slot| only.number(slot).is_none_or(|brick| !brick.is_writable())) =>
        {
            Err(too_large())
        }
        boards => Ok(boards),
    }
}

/// How many times each brick of the bottom row counts towards this one.
fn weights(wall: Wall, slot: Slot) -> impl Iterator<Item = i128> {
    let [row, col] = Wall::place(slot);
    let height = wall.rows - 1 - row;
    (0..wall.rows).map(move |bottom| {
        bottom.checked_sub(col).map_or(0, |along| binomial(height, along) as i128)
    })
}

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

fn products(
    wall: Wall,
    givens: &[(Slot, Exact)],
    whole: bool,
    effort: &mut Effort,
) -> Result<Count<Bottom>> {
    let (zeros, others): (Vec<_>, Vec<_>) =
        givens.iter().copied().partition(|&(_, value)| value == Exact::ZERO);
    let beneath = |slot| {
        (0..).zip(weights(wall, slot)).filter(|&(_, weight)| weight > 0).map(|(bottom, _)| bottom)
    };
    // Only a brick under no other given can be 0, and each 0 needs such a brick under it.
    let is_loose = |bottom: &usize| {
        !others.iter().any(|&(slot, _)| beneath(slot).any(|other| other == *bottom))
    };
    let under_zeros: Vec<Vec<usize>> =
        zeros.iter().map(|&(slot, _)| beneath(slot).filter(is_loose).collect()).collect();
    if under_zeros.iter().any(Vec::is_empty) {
        return Ok(Count::None);
    }
    let loose: Vec<usize> = (0..wall.rows).filter(is_loose).collect();
    let ones = loose.iter().map(|&bottom| (Wall::slot(wall.rows - 1, bottom), Exact::ONE));
    let zeroed = |mut bottom: Bottom| {
        loose.iter().for_each(|&brick| bottom[brick] = Some(Exact::ZERO));
        bottom
    };
    let found = positive_products(
        wall,
        &others.iter().copied().chain(ones).collect::<Vec<_>>(),
        whole,
        effort,
    )?
    .map(zeroed);
    Ok(match (found, loose.iter().find(|&&brick| !under_zeros.contains(&vec![brick]))) {
        (Count::One(first), Some(&free)) => {
            let mut second = first.clone();
            second[free] = Some(Exact::from(2));
            Count::Many(first, second)
        }
        (found, _) => found,
    })
}

fn positive_products(
    wall: Wall,
    givens: &[(Slot, Exact)],
    whole: bool,
    effort: &mut Effort,
) -> Result<Count<Bottom>> {
    // A fraction has negative powers, but none below this.
    let least_power: i128 = if whole { 0 } else { -64 };
    let factorised: Vec<[Vec<i64>; 2]> = givens
        .iter()
        .map(|(_, value)| [*value.numer(), *value.denom()].map(prime_factors))
        .collect();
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
            let power = power.to_integer() + least_power;
            let op = if power < 0 { Op::Divide } else { Op::Multiply };
            *brick = brick.and_then(|brick| {
                (0..power.abs()).try_fold(brick, |brick, _| op.apply(brick, prime.into()))
            });
        }
    }
    let [first, second] = bottoms;
    Ok(if many { Count::Many(first, second) } else { Count::One(first) })
}
