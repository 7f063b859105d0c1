//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{
    Data,
    Numbers::{self, *},
    Pyramid, Settings,
    build::ROWS,
    deduce::{depth, level_of_depth},
    wall::{Trio, Wall},
};
use crate::{
    board::{Bits, Slot},
    curriculum::largest_number,
    engine::{Choices, Edition, Level, Puzzle, Recipe, RetiredChoices},
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

pub const ROW_CHOICES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: rows };

pub const LARGEST_CHOICES: RetiredChoices =
    RetiredChoices { replaced_in: Edition::One, choices: largest };

pub const WRONG_BRICK_ROWS: RetiredChoices = RetiredChoices {
    replaced_in: Edition::One,
    choices: |recipe| Some(Choices::of(recipe.level.of([3, 3, 4])..=6, 4)),
};

const MOST_SETS_TRIED: usize = 3000;

fn rows(recipe: &Recipe) -> Option<Choices> {
    let (most, usual) = match (recipe.mode_as(), recipe.year) {
        (Algebra, _) => return Some(Choices::of(recipe.level.of([4, 4, 5])..=7, 5)),
        (Multiply, year) => {
            return Some(Choices::of(3..=if year < 5 { 3 } else { 4 }, 3).allowing(3..=4));
        }
        (Whole, 1) | (Fraction, 3) => (3, 3),
        (Whole, 2) | (Fraction, _) => (5, 4),
        (Whole, 3) | (Decimal | Money, _) => (6, 4),
        (Whole, _) => (7, 5),
    };
    Some(Choices::of(3..=most, usual).allowing(3..=7))
}

fn largest(recipe: &Recipe) -> Option<Choices> {
    const ROUND: [u32; 15] =
        [2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];
    let limit = largest_number(recipe.year);
    // The bottom row counts this many times over in the top brick.
    let weight = 1 << (recipe.get(&ROWS)? - 1);
    let usual = match recipe.mode_as() {
        Fraction => return None,
        Multiply => {
            let usual =
                (2..=12).rfind(|&factor| i64::from(factor).pow(weight) <= limit).unwrap_or(2);
            return Some(Choices::of([3, 4, 5, 6, 10, 12], usual).allowing(2..=20));
        }
        Decimal | Money => 5,
        Algebra => 20,
        Whole => ROUND.into_iter().rfind(|&round| i64::from(round * weight) <= limit).unwrap_or(2),
    };
    Some(Choices::of([5, 10, 20, 50, 100, 500, 1000], usual).allowing(1..=1_000_000))
}

pub fn pyramid(settings: &Settings, rng: &mut Rng) -> Option<Pyramid> {
    let (bottom, form) = bottom_row(settings, rng)?;
    showing(settings, bottom, form, choose(settings, rng)?)
}

/// The wall on this bottom row with only its givens, unless they would look like another mode's.
fn showing(settings: &Settings, bottom: Vec<Exact>, form: Form, givens: Bits) -> Option<Pyramid> {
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
    let data =
        Data { rows: wall.rows_of(given), op: (op != Op::Add).then_some(op), letters: false };
    Pyramid::new(shows_its_mode.then_some(data)?).ok()
}

fn bottom_row(settings: &Settings, rng: &mut Rng) -> Option<(Vec<Exact>, Form)> {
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

/// A set of bricks that reaches the level, and needs both working up and working down.
fn choose(settings: &Settings, rng: &mut Rng) -> Option<Bits> {
    let Settings { wall, level, .. } = *settings;
    let is_algebra = settings.mode == Numbers::Algebra;
    // As many givens as rows is the fewest that can settle a wall. An Easy one has some to spare.
    let (count, least_depth) = match level {
        Level::Easy if !is_algebra => [(4, 1), (6, 1), (7, 2), (8, 3), (9, 1)][wall.rows - 3],
        _ => (wall.rows, 1),
    };
    let (up, down) = (steps_up(wall), steps_down(wall));
    let corners = if is_algebra { steps_from_corners(wall) } else { Vec::new() };
    let all = Bits::below(wall.bricks().len());
    let needs_both = |givens| {
        reach(&[&up, &down, &corners], givens) == all
            && reach(&[&up, &corners], givens) != all
            && reach(&[&down, &corners], givens) != all
    };
    let suits_level = |givens: Bits| {
        match depth(wall, wall.bricks().map(|slot| givens.contains(slot)).collect()) {
            Some(depth) => {
                !is_algebra && depth >= least_depth && level_of_depth(wall.rows, depth) == level
            }
            // It needs the corners, and the engine grades it by how often.
            None => true,
        }
    };
    for _ in 0..MOST_SETS_TRIED {
        let mut givens = Bits::NONE;
        while givens.count() < count {
            givens |= Bits::only(rng.below(all.count()));
        }
        if needs_both(givens) && suits_level(givens) {
            return Some(givens);
        }
    }
    None
}

/// A use of a technique, with the numbers left out.
struct Step {
    needs: Bits,
    gives: Bits,
}

fn step(needs: &[Slot], gives: Slot) -> Step {
    Step { needs: needs.iter().copied().collect(), gives: Bits::only(gives) }
}

fn steps_up(wall: Wall) -> Vec<Step> {
    wall.trios().map(|trio| step(&[trio.left, trio.right], trio.parent)).collect()
}

fn steps_down(wall: Wall) -> Vec<Step> {
    let both =
        |Trio { parent, left, right }| [step(&[parent, left], right), step(&[parent, right], left)];
    wall.trios().flat_map(both).collect()
}

fn steps_from_corners(wall: Wall) -> Vec<Step> {
    let from_top = |top: Trio| {
        let (left, right) = (Wall::trio(top.left), Wall::trio(top.right));
        step(&[top.parent, left.left, right.right], left.right)
    };
    Wall { rows: wall.rows - 1 }.trios().map(from_top).collect()
}

/// Every brick that these steps lead to from the known ones.
fn reach(steps: &[&[Step]], mut known: Bits) -> Bits {
    loop {
        let before = known;
        for step in steps.iter().copied().flatten() {
            if (step.needs - known).is_empty() {
                known |= step.gives;
            }
        }
        if known == before {
            return known;
        }
    }
}
