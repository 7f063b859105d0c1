//! Making a pyramid whose calculations keep to one focus.
//!
//! The givens settle which bricks are added and which are taken away. Bottom rows drawn at random
//! would seldom suit, so one brick at a time is moved to a number from one of the focus's own facts.

use super::{Pyramid, Settings, build, deduce::Why, givens, wall::Wall};
use crate::{
    board::{Bits, Slot, Source},
    curriculum::{Facts, Focus, Manner, largest_number, skills::WallRules},
    engine::{Choices, Level, Reasoning, Surface},
    num::{Exact, Form, Op},
    rng::Rng,
};

const MOVES: usize = 400;
/// So many facts are drawn for one wall, and the moves share them.
const FACTS: usize = 40;

pub fn holds_in_whole_numbers(focus: Focus, year: u8) -> bool {
    use Focus::*;
    match focus {
        // Two sums that cross 10 make a top brick past 20.
        BridgeTen => year > 1,
        ScaledSums => year < 5,
        AddTo20 | SubtractTo20 | Ones | Tens | OnePlace => true,
        TwoDigits | AddTwoDigits | SubtractTwoDigits => true,
        AddInColumns | SubtractInColumns | AcrossZero => true,
        _ => false,
    }
}

/// A taller wall than these would outgrow the focus on its way up.
pub fn rows(focus: Focus, level: Level) -> Choices {
    use Focus::*;
    match focus {
        AddTo20 | SubtractTo20 => Choices::of([3, 4], level.of([3, 3, 4])),
        AddInColumns | SubtractInColumns | AcrossZero | MixedSums => {
            Choices::of([3, 4], level.of([3, 4, 4]))
        }
        _ => Choices::of([3], 3),
    }
}

/// The one way that a wall works, if its focus only adds or only subtracts.
pub fn only_rule(focus: Focus, year: u8) -> Option<WallRules> {
    match Facts::of(focus, year)?.ops {
        [Op::Add] => Some(WallRules::Add),
        [Op::Subtract] => Some(WallRules::Subtract),
        _ => None,
    }
}

pub fn pyramid(settings: &Settings, focus: Focus, rng: &mut Rng) -> Option<Pyramid> {
    let Settings { wall, year, .. } = *settings;
    // An Easy wall that works both ways has its top brick as one step of two, and that is no small fact.
    let adds_only =
        settings.level == Level::Easy && matches!(focus, Focus::BridgeTen | Focus::ScaledSums);
    let givens = match only_rule(focus, year).or(adds_only.then_some(WallRules::Add)) {
        Some(rule) => givens::for_one_rule(wall, rule, rng),
        None => givens::choose(settings, rng)?,
    };
    let (bottom, form) = match Facts::of(focus, year) {
        Some(facts) => (climb(settings, focus, &facts, givens, rng)?, Form::WHOLE),
        None => fractions(wall, focus, rng)?,
    };
    build::showing(settings, bottom, form, givens)
}

/// Tenths within one whole, or mixed numbers whose denominator cannot be simplified.
fn fractions(wall: Wall, focus: Focus, rng: &mut Rng) -> Option<(Vec<Exact>, Form)> {
    let (bottom, most, form) = if focus == Focus::Tenths {
        (10, 5, Form::Fraction(10))
    } else {
        let bottom = rng.pick(&[3, 5, 7])?;
        (i64::from(bottom), 2 * i64::from(bottom), Form::Mixed(bottom))
    };
    let tops = Vec::from_iter((1..most).filter(|top| top % bottom != 0));
    let row: Vec<i64> = (0..wall.rows).map(|_| rng.pick(&tops)).collect::<Option<_>>()?;
    let passes_one =
        row.windows(2).all(|pair| pair[0] + pair[1] > bottom && (pair[0] + pair[1]) % bottom != 0);
    (focus == Focus::Tenths || passes_one)
        .then(|| (row.into_iter().map(|top| Exact::new(top, bottom)).collect(), form))
}

fn climb(
    settings: &Settings,
    focus: Focus,
    facts: &Facts,
    givens: Bits,
    rng: &mut Rng,
) -> Option<Vec<Exact>> {
    let wall = settings.wall;
    let sums = sums(wall, givens)?;
    // A zero cannot stand in every brick, since two of them would carry into the one above.
    let is_method = facts.manner == Manner::Written && focus != Focus::AcrossZero;
    let wanted = if is_method { sums.len() } else { (2 * sums.len()).div_ceil(3) };
    let largest = largest_number(settings.year);
    let tops = match (focus, settings.level) {
        (Focus::AddTo20 | Focus::SubtractTo20, Level::Easy) => 11..=15,
        (Focus::AddTo20 | Focus::SubtractTo20, _) => 16..=20,
        _ => 1..=largest,
    };
    let score = |bricks: &[i64]| {
        let fits = bricks.iter().all(|brick| (1..=largest).contains(brick));
        fits.then(|| {
            sums.iter().filter(|(op, parts)| facts.has(*op, parts.map(|slot| bricks[slot]))).count()
        })
    };
    let drawn: Vec<[i64; 2]> = (0..FACTS).map(|_| facts.draw(rng)).collect::<Option<_>>()?;
    // Small parts leave room for the rows above.
    let small = |rng: &mut Rng| (0..wall.rows).filter_map(|_| rng.pick(&drawn)).flatten().min();
    let mut bottom: Vec<i64> = (0..wall.rows).map(|_| small(rng)).collect::<Option<_>>()?;
    let mut best = score(&built_on(wall, &bottom));
    for _ in 0..MOVES {
        // These climbs so often end with equal ends that one could be copied from the other.
        let is_mirrored = focus == Focus::ScaledSums && bottom.first() == bottom.last();
        if best >= Some(wanted) && tops.contains(&built_on(wall, &bottom)[0]) && !is_mirrored {
            return Some(bottom.into_iter().map(|count| facts.number(count).value).collect());
        }
        let [first, second] = rng.pick(&drawn)?;
        let slot = rng.below(wall.bricks().len());
        let [row, col] = Wall::place(slot);
        // The bricks at the two ends of what it stands on count just once in it.
        let end = rng.pick(&[col, col + wall.rows - 1 - row])?;
        let mut moved = bottom.clone();
        moved[end] += rng.pick(&[first, second, first + second])? - built_on(wall, &bottom)[slot];
        let reached = score(&built_on(wall, &moved));
        if reached >= best && reached.is_some() {
            bottom = moved;
            best = reached;
        }
    }
    None
}

fn built_on(wall: Wall, bottom: &[i64]) -> Vec<i64> {
    let mut bricks = vec![0; wall.bricks().len() - wall.rows];
    bricks.extend(bottom);
    for trio in wall.trios() {
        bricks[trio.parent] = bricks[trio.left] + bricks[trio.right];
    }
    bricks
}

/// Each step's operation and its two parts, which rest on the givens and not on their numbers.
fn sums(wall: Wall, givens: Bits) -> Option<Vec<(Op, [Slot; 2])>> {
    let bricks = built_on(wall, &vec![1; wall.rows]);
    let trial = Pyramid::of_rows(
        wall.rows_of(|slot| givens.contains(slot).then(|| bricks[slot].into())),
        None,
    )
    .ok()?;
    let mut board = trial.start();
    let mut sums = Vec::new();
    while let Some(step) = trial.first_deduction(&board) {
        sums.push(match step.why.0 {
            Why::Up { left, right } => (Op::Add, [left.0, right.0]),
            Why::Down { sibling, .. } => (Op::Subtract, [step.edits[0].slot, sibling.0]),
            Why::Corners { .. } => return None,
        });
        board.apply(&step.edits, Source::Shown);
    }
    Some(sums)
}
