//! Making a pyramid: a bottom row for the year, and a set of givens for the level.

use super::{
    Data,
    deduce::{depth, level_of_depth},
    wall::Wall,
};
use crate::{
    board::Bits,
    curriculum::largest_number,
    engine::{Choices, Level, Recipe},
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

const MOST_SETS_TRIED: usize = 3000;

pub fn rows(recipe: &Recipe) -> Option<Choices> {
    let (most, usual) = match (recipe.mode.id, recipe.year) {
        ("algebra", _) => return Some(Choices::of(recipe.level.of([4, 4, 5])..=7, 5)),
        ("multiply", year) => {
            return Some(Choices::of(3..=if year < 5 { 3 } else { 4 }, 3).allowing(3..=4));
        }
        ("fraction", 3) | (_, 1) => (3, 3),
        ("fraction", _) | (_, 2) => (5, 4),
        ("decimal" | "money", _) | (_, 3) => (6, 4),
        _ => (7, 5),
    };
    Some(Choices::of(3..=most, usual).allowing(3..=7))
}

pub fn largest(recipe: &Recipe) -> Option<Choices> {
    const ROUND: [u32; 15] =
        [2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];
    let limit = largest_number(recipe.year);
    // The bottom row counts this many times over in the top brick.
    let weight = 1 << (recipe.value("rows") - 1);
    let usual = match recipe.mode.id {
        "fraction" => return None,
        "multiply" => {
            let usual =
                (2..=12).rfind(|&factor| i64::from(factor).pow(weight) <= limit).unwrap_or(2);
            return Some(Choices::of([3, 4, 5, 6, 10, 12], usual).allowing(2..=20));
        }
        "decimal" | "money" => 5,
        "algebra" => 20,
        _ => ROUND.into_iter().rfind(|&round| i64::from(round * weight) <= limit).unwrap_or(2),
    };
    Some(Choices::of([5, 10, 20, 50, 100, 500, 1000], usual).allowing(1..=1_000_000))
}

pub fn data(recipe: &Recipe, rng: &mut Rng) -> Option<Data> {
    let wall = Wall { rows: recipe.value("rows") as usize };
    let op = if recipe.mode.id == "multiply" { Op::Multiply } else { Op::Add };
    let (bottom, form) = bottom_row(recipe, wall.rows, rng)?;
    let bricks = wall.built_on(op, bottom.into_iter().map(Some));
    let givens = givens(wall, recipe, rng)?;
    let rows = wall.rows_of(|slot| {
        bricks[slot].filter(|_| givens.contains(slot)).map(|value| Num::new(value, form))
    });
    let mut parts: Vec<i64> = rows
        .iter()
        .flatten()
        .flatten()
        .map(|given| given.terms().1)
        .filter(|&parts| parts > 1)
        .collect();
    parts.dedup();
    let shows_its_mode = match recipe.mode.id {
        "fraction" if recipe.year == 3 && wall.rows == 3 => bricks[0]? <= Exact::ONE,
        "fraction" if recipe.year >= 5 => parts.len() > 1,
        "decimal" | "money" => !parts.is_empty(),
        _ => true,
    };
    shows_its_mode.then(|| Data { rows, op: (op != Op::Add).then_some(op) })
}

fn bottom_row(recipe: &Recipe, rows: usize, rng: &mut Rng) -> Option<(Vec<Exact>, Form)> {
    let largest = i64::from(recipe.value("largest"));
    // Each brick is a whole number of these parts of 1.
    let (parts, form) = match (recipe.mode.id, recipe.year) {
        ("decimal", 4) => (10, Form::WHOLE),
        ("decimal", _) => (100, Form::WHOLE),
        ("money", 4) => (20, Form::Money),
        ("money", _) => (100, Form::Money),
        ("fraction", 3) => {
            rng.pick(&[6, 7, 8, 9, 10, 12]).map(|parts| (parts, Form::Fraction(parts)))?
        }
        ("fraction", 4) => {
            rng.pick(&[5, 6, 7, 8, 9, 10, 12]).map(|parts| (parts, Form::Fraction(parts)))?
        }
        // In Year 5 one denominator is always a multiple of the other.
        ("fraction", 5) => (rng.pick(&[4, 8, 8, 9, 16])?, Form::Mixed(1)),
        ("fraction", _) => (rng.pick(&[6, 10, 12, 12, 15, 20, 24])?, Form::Mixed(1)),
        _ => (1, Form::WHOLE),
    };
    let parts = i64::from(parts);
    let range = match recipe.mode.id {
        "fraction" if recipe.year == 3 => 1..=parts / 2,
        "fraction" => 1..=parts - 1,
        "multiply" if largest > 2 => 2..=largest,
        _ => 1..=largest * parts,
    };
    Some(((0..rows).map(|_| Exact::new(rng.range(range.clone()), parts)).collect(), form))
}

/// A set of bricks that reaches the level, and needs both adding and subtracting.
fn givens(wall: Wall, recipe: &Recipe, rng: &mut Rng) -> Option<Bits> {
    let is_algebra = recipe.mode.id == "algebra";
    let (count, least_depth) = match recipe.level {
        Level::Easy if !is_algebra => [(4, 1), (6, 1), (7, 2), (8, 3), (9, 1)][wall.rows - 3],
        _ => (wall.rows, 1),
    };
    let Reach { up, down, corners } = Reach::of(wall);
    let corners = if is_algebra { corners } else { Vec::new() };
    let all = Bits::below(wall.bricks().len());
    let finishes = |rules: &[&[Rule]], givens| reach(rules, givens) == all;
    let sets = std::iter::repeat_with(|| {
        let mut givens = Bits::NONE;
        while givens.count() < count {
            givens |= Bits::only(rng.below(all.count()));
        }
        givens
    });
    sets.take(MOST_SETS_TRIED).find(|&givens| {
        let depth = || depth(wall, wall.bricks().map(|slot| givens.contains(slot)).collect());
        finishes(&[&up, &down, &corners], givens)
            && !finishes(&[&up, &corners], givens)
            && !finishes(&[&down, &corners], givens)
            && match depth() {
                Some(depth) => {
                    !is_algebra
                        && depth >= least_depth
                        && level_of_depth(wall.rows, depth) == recipe.level
                }
                None => true,
            }
    })
}

/// The bricks that a step needs, and the brick that it gives.
type Rule = (Bits, Bits);

/// The techniques with the numbers left out, for trying sets of givens quickly.
struct Reach {
    up: Vec<Rule>,
    down: Vec<Rule>,
    corners: Vec<Rule>,
}

impl Reach {
    fn of(wall: Wall) -> Self {
        let rule = |needs: &[usize], gives| (needs.iter().copied().collect(), Bits::only(gives));
        let down = wall.trios().flat_map(|trio| {
            [
                rule(&[trio.parent, trio.left], trio.right),
                rule(&[trio.parent, trio.right], trio.left),
            ]
        });
        let corners = Wall { rows: wall.rows - 1 }.trios().map(|trio| {
            let (left, right) = (Wall::trio(trio.left), Wall::trio(trio.right));
            rule(&[trio.parent, left.left, right.right], left.right)
        });
        let up = wall.trios().map(|trio| rule(&[trio.left, trio.right], trio.parent));
        Self { up: up.collect(), down: down.collect(), corners: corners.collect() }
    }
}

fn reach(rules: &[&[Rule]], mut known: Bits) -> Bits {
    loop {
        let before = known;
        for &(needs, gives) in rules.iter().copied().flatten() {
            if (needs - known).is_none() {
                known |= gives;
            }
        }
        if known == before {
            return known;
        }
    }
}
